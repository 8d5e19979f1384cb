"""The words for each mistake."""

from trainer.game.value import Value
from trainer.grading.mistakes import Mistake


class MistakeWords(Value):
    name: str  # completes "The mistake was ..."
    advice: str

    @property
    def label(self) -> str:
        return self.name[0].upper() + self.name[1:]


MISTAKES = {
    Mistake.PUSH_PAID: MistakeWords("paying a push", "Say both totals before you take chips from the rack."),
    Mistake.PUSH_TAKEN: MistakeWords("taking a push", "The house does not win a tie."),
    Mistake.WINNER_PUSHED: MistakeWords("pushing a winning bet", "Say both totals before you call a push."),
    Mistake.LOSER_PUSHED: MistakeWords("pushing a losing bet", "Say both totals before you call a push."),
    Mistake.WINNER_TAKEN: MistakeWords(
        "taking a winning bet", "Remember your own total, and compare each hand with it."
    ),
    Mistake.LOSER_PAID: MistakeWords("paying a losing bet", "Add up every card before you pay."),
    Mistake.MISCOUNTED: MistakeWords("adding a long hand wrongly by one", "Say the total after every card."),
    Mistake.BUST_AS_21: MistakeWords("reading 22 as 21", "When a long hand seems to make 21, add it again."),
    Mistake.BUST_NOT_TAKEN: MistakeWords(
        "not taking a bust", "Add each card as you deal it. The player may say nothing."
    ),
    Mistake.TAKEN_AS_BUST: MistakeWords("taking a hand that has not bust", "Add it again first, with each ace as 1."),
    Mistake.SPLITS_NETTED: MistakeWords("settling split hands together", "Pay or take each hand by itself."),
    Mistake.SETTLED_EARLY: MistakeWords(
        "settling a bet too early", "Finish the players' hands first, and then your own."
    ),
    Mistake.STOOD_SHORT: MistakeWords("standing on 16 or less", "Always draw when your hand is under 17."),
    Mistake.STOOD_ON_SOFT_17: MistakeWords(
        "standing on soft 17 when the house hits it", "Read the felt at every new table."
    ),
    Mistake.DREW_ON_HARD_17: MistakeWords("drawing on hard 17, or on 18 or more", "Say your total before you draw."),
    Mistake.DREW_ON_SOFT_17: MistakeWords(
        "drawing on soft 17 when the house stands", "Read the felt at every new table."
    ),
    Mistake.HARD_READ_AS_SOFT: MistakeWords(
        "reading a hard 17 as soft", "A hand is soft only while an ace counts as 11."
    ),
    Mistake.STOPPED_AHEAD: MistakeWords(
        "stopping when the players are beaten", "The players' totals never change your draw."
    ),
    Mistake.DREW_NO_HAND_LEFT: MistakeWords("drawing when no hand is left", "Look at every seat before you draw."),
    Mistake.DREW_TO_BEAT: MistakeWords("drawing to beat a player", "The players' totals never change your draw."),
    Mistake.NATURAL_EVEN_MONEY: MistakeWords("paying a blackjack even money", "Match the bet, and then add the extra."),
    Mistake.NATURAL_WRONG_ODDS: MistakeWords("confusing 6 to 5 with 3 to 2", "Read the felt at every new table."),
    Mistake.STAKE_INCLUDED: MistakeWords(
        "adding the bet to the payout", "The bet stays where it is. Pay only the winnings."
    ),
    Mistake.ODD_CHIP_DROPPED: MistakeWords("forgetting the smallest chips", "Half of an odd bet ends in 0.50 or 2.50."),
    Mistake.COLOUR_MISSED: MistakeWords("missing one colour in the stack", "Sort a mixed stack by colour first."),
    Mistake.CHIP_MISCOUNTED: MistakeWords(
        "counting one chip too few or too many", "Count the payout again before you give it."
    ),
    Mistake.WRONG_AMOUNT: MistakeWords("giving a wrong amount", "Work out one colour at a time, and then check it."),
    Mistake.WRONG_ROUNDING: MistakeWords("rounding the wrong way", "The felt says how this house rounds."),
    Mistake.SPLIT_21_AS_NATURAL: MistakeWords(
        "paying a split 21 as a blackjack", "Only a seat's first two cards can be a blackjack."
    ),
    Mistake.DRAWN_21_AS_NATURAL: MistakeWords(
        "paying a drawn 21 as a blackjack", "Only a seat's first two cards can be a blackjack."
    ),
    Mistake.NATURAL_TOO_SOON: MistakeWords(
        "paying a blackjack that could still tie", "First be sure that you have no blackjack."
    ),
    Mistake.NATURAL_OUT_OF_TURN: MistakeWords(
        "paying a blackjack early or late", "The felt says when this house pays it."
    ),
    Mistake.ORIGINAL_BET_ONLY: MistakeWords("forgetting the double", "A doubled hand has two stacks. Settle both."),
    Mistake.LESS_IN_FULL: MistakeWords("settling a double for less as a full double", "Count the second stack too."),
    Mistake.MORE_THAN_ONE_BET: MistakeWords(
        "taking more than one bet for a dealer blackjack", "Read the felt: only one bet loses."
    ),
    Mistake.CARD_AFTER_DOUBLE: MistakeWords(
        "giving a second card after a double", "A doubled hand gets only one card."
    ),
    Mistake.CARD_ON_SPLIT_ACE: MistakeWords(
        "giving a second card to a split ace", "A sideways card means no more cards."
    ),
    Mistake.DOUBLE_CARD_WRONG_WAY: MistakeWords("dealing the double card the wrong way up", "Add up the hand first."),
    Mistake.DOUBLE_SPLIT_MIXED: MistakeWords(
        "confusing a double with a split", "One finger is a double. Two fingers are a split."
    ),
    Mistake.SURRENDER_NOT_HALF: MistakeWords(
        "not taking half for a surrender", "Cut the bet in two, and take one part."
    ),
    Mistake.NO_OFFER: MistakeWords("not offering insurance", "With an ace up, offer insurance first."),
    Mistake.OFFERED_WITHOUT_ACE: MistakeWords(
        "allowing insurance without an ace up", "There is no insurance against a ten."
    ),
    Mistake.PEEKED_FIRST: MistakeWords(
        "peeking before insurance is closed", "Offer insurance, check every bet, and then peek."
    ),
    Mistake.INSURANCE_OVER_HALF: MistakeWords("allowing too much insurance", "Insurance is at most half the bet."),
    Mistake.INSURANCE_CUT_SHORT: MistakeWords("cutting insurance back too far", "Exactly half the bet may stay."),
    Mistake.INSURANCE_LEFT: MistakeWords(
        "not taking lost insurance", "If you have no blackjack, take all insurance at once."
    ),
    Mistake.INSURANCE_WRONG_ODDS: MistakeWords(
        "paying insurance at the wrong odds", "The odds are printed on the felt."
    ),
    Mistake.INSURANCE_ON_MAIN_BET: MistakeWords(
        "paying insurance on the main bet", "Only the chips on the insurance line win."
    ),
    Mistake.EVEN_MONEY_AT_ODDS: MistakeWords("paying even money as a blackjack", "Even money pays 1 to 1."),
    Mistake.BUST_TAKEN_EARLY: MistakeWords(
        "taking a bust that must wait", "In this house a dealer blackjack takes only one bet."
    ),
    Mistake.DEALER_22_PAID: MistakeWords("paying on a dealer's 22", "Read the felt. At some tables your 22 is a push."),
    Mistake.CHARLIE_MISSED: MistakeWords("not paying a Charlie", "Count the number of cards, as well as the total."),
    Mistake.UNIT_IGNORED: MistakeWords(
        "paying blackjack odds on the odd chips", "Move the odd chips aside, and pay them 1 to 1."
    ),
    Mistake.SIDE_WINNER_TAKEN: MistakeWords(
        "taking a winning side bet", "Check the ranks, and then the suits, before you take it."
    ),
    Mistake.WRONG_LINE: MistakeWords(
        "paying the wrong odds on a side bet", "Read the pay table from the top. Pay the first that fits."
    ),
    Mistake.K_A_2_PAID: MistakeWords("paying K-A-2 as a straight", "An ace is high or low, but never in the middle."),
    Mistake.A_2_3_MISSED: MistakeWords("missing the straight A-2-3", "An ace can also be low."),
    Mistake.SOFT_20_MISSED: MistakeWords("missing a soft 20", "An ace and a nine make 20."),
    Mistake.SECOND_MATCH_MISSED: MistakeWords(
        "missing a second match", "Compare both cards with yours, and add the odds."
    ),
    Mistake.SIDE_BET_LEFT: MistakeWords("not settling a side bet", "Settle the side bets before you do anything else."),
    Mistake.QUEENS_TOO_SOON: MistakeWords(
        "paying two queens of hearts too early", "They win more if you have a blackjack."
    ),
    Mistake.BUSTER_TOO_SOON: MistakeWords("settling a Buster too early", "Finish your own hand first."),
    Mistake.NO_DRAW_FOR_BUSTER: MistakeWords(
        "not drawing for a Buster", "While a Buster waits, play your hand to the end."
    ),
    Mistake.TOKE_FORGOTTEN: MistakeWords("forgetting a toke", "Settle it right after the seat's first hand."),
    Mistake.TOKE_WRONG_ODDS: MistakeWords(
        "paying a toke at the wrong odds", "A toke wins at its hand's odds, but is not doubled."
    ),
    Mistake.CARD_ON_STAND: MistakeWords(
        "giving a card after a stand signal", "A wave means no more cards, whatever the total."
    ),
    Mistake.HIT_PASSED_OVER: MistakeWords("missing a hit signal", "Watch the player's hand, not the cards."),
    Mistake.REQUEST_PASSED_OVER: MistakeWords(
        "not answering a request", "Do what is asked, or refuse it, before you continue."
    ),
    Mistake.SIGNAL_MISREAD: MistakeWords("confusing two signals", "Wait until the player's hand has stopped moving."),
    Mistake.ACTED_ON_WORDS: MistakeWords("acting on words without a signal", "Ask for a hand signal first."),
    Mistake.CARDS_TOUCHED: MistakeWords("letting a player touch the cards", "In a shoe game, ask for a hand signal."),
    Mistake.FORBIDDEN_ALLOWED: MistakeWords(
        "allowing what the house does not allow", "Check the request against the felt."
    ),
    Mistake.ALLOWED_REFUSED: MistakeWords("refusing what the house allows", "A player may make a bad choice."),
    Mistake.WRONG_ORDER: MistakeWords(
        "going to the wrong seat first", "Play from first base. The felt says where settling starts."
    ),
    Mistake.NO_PEEK: MistakeWords("not peeking", "Look at your up card before you look at the first seat."),
    Mistake.NEEDLESS_PEEK: MistakeWords("peeking when the house does not peek", "The felt says when to peek."),
    Mistake.REVEALED_EARLY: MistakeWords(
        "showing the hole card too early", "It stays down until every seat has played."
    ),
    Mistake.NO_REVEAL: MistakeWords("not turning over the hole card", "Turn it over after the last seat."),
    Mistake.OUT_OF_PLACE: MistakeWords(
        "doing a step at the wrong time", "The players go first, then you, and then you settle."
    ),
    Mistake.SEAT_MISSED: MistakeWords(
        "missing a seat in the deal", "Count the cards at each seat before you continue."
    ),
    Mistake.BET_OUTSIDE_LIMITS: MistakeWords("accepting a bet outside the limits", "Check the bets before you deal."),
    Mistake.BET_CUT_WRONGLY: MistakeWords(
        "correcting a bet wrongly", "Cut a large bet back to the maximum. Refuse a small one."
    ),
    Mistake.LEGAL_BET_REFUSED: MistakeWords(
        "refusing a bet within the limits", "A bet may be exactly the minimum or maximum."
    ),
    Mistake.EXCHANGE_LEFT: MistakeWords("leaving a player waiting for chips", "Look at every seat before you deal."),
    Mistake.EXCHANGE_WRONG_SUM: MistakeWords(
        "giving chips of the wrong value", "Count what you take and what you give."
    ),
    Mistake.MINIMUM_NOT_GIVEN: MistakeWords(
        "giving chips that cannot make the bet", "Give mostly the chip that the player bets."
    ),
    Mistake.TOO_MANY_CHIPS: MistakeWords(
        "giving too many small chips", "Give one stack to bet with, and the rest in larger chips."
    ),
    Mistake.NEEDLESS_COINS: MistakeWords("giving coins that are not needed", "Give coins only for an odd amount."),
    Mistake.CHANGE_NOT_SMALLER: MistakeWords("giving change in the same chip", "Change is always in smaller chips."),
    Mistake.NOT_FEWEST_CHIPS: MistakeWords(
        "colouring up into too many chips", "Give as many of the larger chip as you can."
    ),
    Mistake.SIZED_MIXED_UP: MistakeWords(
        "sizing into a mixed-up stack", "Sort it first, with the highest chips at the bottom."
    ),
    Mistake.CALL_MISSED: MistakeWords("not making a call", "Make the call first, and then do the step."),
    Mistake.APPROVAL_MISSED: MistakeWords("not waiting for the floor", "Make the call, and wait for the answer."),
    Mistake.NEEDLESS_CALL: MistakeWords(
        "making a call that is not needed", "Learn the house's calls, and their amounts."
    ),
    Mistake.NEEDLESS_FLOOR: MistakeWords("calling the floor for no reason", "Look again before you stop the game."),
    Mistake.FLOOR_NOT_CALLED: MistakeWords("not calling the floor", "Never fix it yourself. Stop, and call the floor."),
    Mistake.INCIDENT_MISREPORTED: MistakeWords("telling the floor the wrong thing", "Say only what you saw."),
    Mistake.WRONG_TOTAL: MistakeWords("adding a hand wrongly", "Say the total after every card."),
    Mistake.NOT_CONVERTED: MistakeWords(
        "paying a conversion in small chips", "Pay in larger chips, and take change from the bet."
    ),
    Mistake.CONVERSION_SHORT: MistakeWords(
        "paying too little in a conversion", "Work out the winnings first, and then round up."
    ),
    Mistake.NO_CHANGE_IN_BET: MistakeWords(
        "needing change that the bet cannot make", "Pay odd amounts exactly. Round up the rest."
    ),
    Mistake.WRONG_CHANGE: MistakeWords(
        "taking the wrong change from the bet", "Take back what you gave, minus the winnings."
    ),
    Mistake.MISTAKE_MISSED: MistakeWords(
        "not seeing a dealer's mistake", "Decide what you would do, and then compare."
    ),
    Mistake.MISTAKE_MISNAMED: MistakeWords(
        "choosing the wrong name for a mistake", "Compare what was done with what is right."
    ),
    Mistake.FALSE_ALARM: MistakeWords("calling a right step a mistake", "Check again before you stop the game."),
    Mistake.QUESTION_MISSED: MistakeWords("answering a question wrongly", "Read the start of its lesson again."),
}
