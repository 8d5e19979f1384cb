"""The words for each mistake."""

from trainer.game.exchanges import MOST_CHIPS
from trainer.game.value import Value
from trainer.grading.mistakes import Area, Mistake


class MistakeWords(Value):
    name: str  # completes "The mistake was ..."
    advice: str
    but: str = ""  # completes "You did this, but ...". Without it, the mistake is told as a likely cause


AREAS = {
    Area.OUTCOME: "Outcome",
    Area.DEALER: "The dealer's hand",
    Area.AMOUNTS: "Blackjacks and amounts",
    Area.DOUBLES: "Doubles, splits and surrender",
    Area.INSURANCE: "Insurance",
    Area.SIDE_BETS: "Side bets and tokes",
    Area.SIGNALS: "Signals and order",
    Area.PIT: "Chips, limits, calls and incidents",
    Area.DRILLS: "In drills and questions",
}
MISTAKES = {
    Mistake.PUSH_PAID: MistakeWords(
        "a push paid", "Call both totals before your hand goes to the rack.", but="{wager} ties"
    ),
    Mistake.PUSH_TAKEN: MistakeWords("a push taken", "The house does not win ties.", but="{wager} ties"),
    Mistake.WINNER_PUSHED: MistakeWords("a winner pushed", "Only a tie is a push.", but="{wager} wins"),
    Mistake.LOSER_PUSHED: MistakeWords("a loser pushed", "Only a tie is a push.", but="{wager} loses"),
    Mistake.WINNER_TAKEN: MistakeWords(
        "a winner taken", "Fix your own total in mind, then read each hand against it.", but="{wager} wins"
    ),
    Mistake.LOSER_PAID: MistakeWords(
        "a loser paid", "Read the cards to the end before you go to the rack.", but="{wager} loses"
    ),
    Mistake.MISCOUNTED: MistakeWords("a long hand added wrongly by one", "Call the total after every card."),
    Mistake.BUST_AS_21: MistakeWords("22 read as 21", "Count again whenever a long hand seems to make 21."),
    Mistake.BUST_NOT_TAKEN: MistakeWords(
        "a bust not taken", "Add each card as you deal it: players may keep quiet.", but="{seat} has bust"
    ),
    Mistake.TAKEN_AS_BUST: MistakeWords(
        "a live hand taken as a bust", "Add it again first, with any ace as 1.", but="the hand has not bust"
    ),
    Mistake.SPLITS_NETTED: MistakeWords("split hands set against each other", "Pay one and take the other, in turn."),
    Mistake.SETTLED_EARLY: MistakeWords(
        "a bet settled before it was decided",
        "Finish the seats, then your own hand.",
        but="nothing is decided there yet",
    ),
    Mistake.STOOD_SHORT: MistakeWords(
        "a stand on 16 or less", "There is no choice: under 17, draw.", but="the dealer must draw to {dealer}"
    ),
    Mistake.STOOD_ON_SOFT_17: MistakeWords(
        "a stand on soft 17 where it draws",
        "Read the felt at every new table.",
        but="in this house the dealer draws to soft 17",
    ),
    Mistake.DREW_ON_HARD_17: MistakeWords(
        "a draw on hard 17 or on 18 or more",
        "Call your total before you draw.",
        but="the dealer takes no card on {dealer}",
    ),
    Mistake.DREW_ON_SOFT_17: MistakeWords(
        "a draw on soft 17 where it stands",
        "Read the felt at every new table.",
        but="in this house the dealer stands on soft 17",
    ),
    Mistake.HARD_READ_AS_SOFT: MistakeWords(
        "a hard 17 read as soft", "An ace makes a hand soft only while it counts 11."
    ),
    Mistake.STOPPED_AHEAD: MistakeWords("a stop because already ahead", "Players' totals never change your draw."),
    Mistake.DREW_NO_HAND_LEFT: MistakeWords(
        "a draw with no hand left", "Look along the table before you draw.", but="no hand is left to draw against"
    ),
    Mistake.DREW_TO_BEAT: MistakeWords("a draw to beat a player", "Players' totals never change your draw."),
    Mistake.NATURAL_EVEN_MONEY: MistakeWords("a blackjack paid even money", "Match the bet, then add the extra."),
    Mistake.NATURAL_WRONG_ODDS: MistakeWords("6 to 5 and 3 to 2 mixed up", "Read the felt at every new table."),
    Mistake.STAKE_INCLUDED: MistakeWords(
        "the stake counted in the payout", "The bet stays put; you bring only winnings."
    ),
    Mistake.ODD_CHIP_DROPPED: MistakeWords("the odd change dropped", "Half of an odd bet ends in 50 cents or 2.50."),
    Mistake.COLOUR_MISSED: MistakeWords("one colour of the stack missed", "Break a mixed stack down by colour first."),
    Mistake.CHIP_MISCOUNTED: MistakeWords("one chip too few or too many", "Prove the payout before you let go of it."),
    Mistake.WRONG_AMOUNT: MistakeWords(
        "a wrong amount", "Work it out colour by colour, then prove it.", but="{amount} was due"
    ),
    Mistake.WRONG_ROUNDING: MistakeWords(
        "rounding the wrong way", "The felt gives the direction and the smallest unit."
    ),
    Mistake.SPLIT_21_AS_NATURAL: MistakeWords(
        "a split 21 paid as a blackjack", "Only a seat's first two cards can be one."
    ),
    Mistake.DRAWN_21_AS_NATURAL: MistakeWords(
        "a drawn 21 paid as a blackjack", "Only a seat's first two cards can be one."
    ),
    Mistake.NATURAL_TOO_SOON: MistakeWords(
        "a blackjack paid while the dealer might tie it",
        "Rule yours out first.",
        but="the dealer might still have blackjack too",
    ),
    Mistake.NATURAL_OUT_OF_TURN: MistakeWords(
        "a blackjack paid early or late",
        "The felt says when this house pays.",
        but="this house pays blackjacks at another time",
    ),
    Mistake.ORIGINAL_BET_ONLY: MistakeWords("only the original bet settled", "A double has two stacks. Settle both."),
    Mistake.LESS_IN_FULL: MistakeWords("a double for less settled in full", "Read the second stack too."),
    Mistake.MORE_THAN_ONE_BET: MistakeWords(
        "more than one bet taken by a late blackjack", "Read the felt: one bet only."
    ),
    Mistake.CARD_AFTER_DOUBLE: MistakeWords(
        "a second card after a double", "A double buys one card, however poor.", but="a doubled hand gets only one card"
    ),
    Mistake.CARD_ON_SPLIT_ACE: MistakeWords(
        "a second card on a split ace", "The sideways card says: no more.", but="a split ace gets only one card"
    ),
    Mistake.DOUBLE_CARD_WRONG_WAY: MistakeWords(
        "the double card dealt the wrong way up", "Total the hand first.", but="on this hand it goes face {face}"
    ),
    Mistake.DOUBLE_SPLIT_MIXED: MistakeWords(
        "a double and a split mixed up", "One finger doubles; two fingers split.", but="the player asked for {request}"
    ),
    Mistake.SURRENDER_NOT_HALF: MistakeWords(
        "a surrender not halved", "Cut the bet in two and take one part.", but="a surrender loses half the bet"
    ),
    Mistake.NO_OFFER: MistakeWords(
        "insurance not offered",
        "An ace up means insurance before anything else.",
        but="with an ace up, insurance is offered first",
    ),
    Mistake.OFFERED_WITHOUT_ACE: MistakeWords(
        "insurance opened without an ace up",
        "Only an ace opens it: not even a ten does.",
        but="insurance is open only with an ace up",
    ),
    Mistake.PEEKED_FIRST: MistakeWords(
        "a peek before insurance was closed",
        "Offer it, check every bet, then peek.",
        but="insurance must be offered, and closed, before the peek",
    ),
    Mistake.INSURANCE_OVER_HALF: MistakeWords(
        "insurance of more than half accepted",
        "Halve each bet and compare.",
        but="{seat} may insure for no more than {amount}",
    ),
    Mistake.INSURANCE_CUT_SHORT: MistakeWords(
        "insurance cut back too far", "Exactly half the bet may stay.", but="{seat} may insure for up to {amount}"
    ),
    Mistake.INSURANCE_LEFT: MistakeWords(
        "lost insurance left on the line",
        "No blackjack: clear the line at once.",
        but="the lost insurance at {seat} is still on the line",
    ),
    Mistake.INSURANCE_WRONG_ODDS: MistakeWords("insurance paid at the wrong odds", "The line on the felt gives them."),
    Mistake.INSURANCE_ON_MAIN_BET: MistakeWords("insurance paid on the main bet", "Only the chips on the line win."),
    Mistake.EVEN_MONEY_AT_ODDS: MistakeWords(
        "even money paid as a blackjack", "The player gave up the extra to be sure."
    ),
    Mistake.BUST_TAKEN_EARLY: MistakeWords(
        "a bust taken that should wait",
        "Here a split or a double risks only one bet against a blackjack.",
        but="here that bust waits until a dealer blackjack is ruled out",
    ),
    Mistake.CHARLIE_MISSED: MistakeWords(
        "a Charlie not paid", "Count the cards as well as their total.", but="{seat} has a Charlie, which wins at once"
    ),
    Mistake.UNIT_IGNORED: MistakeWords(
        "the odd part of a blackjack paid at odds", "Set the odd chips aside, and match them."
    ),
    Mistake.SIDE_WINNER_TAKEN: MistakeWords(
        "a winning side bet taken", "Read ranks, then suits, before you reach for it.", but="{wager} wins"
    ),
    Mistake.WRONG_LINE: MistakeWords(
        "the wrong line of the pay table", "Read the table from the top, and stop at the first line that fits."
    ),
    Mistake.K_A_2_PAID: MistakeWords("K-A-2 paid as a straight", "An ace is high or low, never in the middle."),
    Mistake.A_2_3_MISSED: MistakeWords("the straight A-2-3 missed", "An ace is also low."),
    Mistake.SOFT_20_MISSED: MistakeWords("a soft 20 missed", "An ace and a nine make 20."),
    Mistake.SECOND_MATCH_MISSED: MistakeWords(
        "a second match missed", "Check both cards against yours, and add the odds."
    ),
    Mistake.SIDE_BET_LEFT: MistakeWords(
        "a side bet left unsettled",
        "Clear the side bets before you do anything else.",
        but="{wager} at {seat} is still to be settled",
    ),
    Mistake.QUEENS_TOO_SOON: MistakeWords(
        "the queens paid before the peek",
        "Against an ace or a ten they wait: a blackjack raises them.",
        but="a dealer blackjack would raise that bet, so it waits",
    ),
    Mistake.BUSTER_TOO_SOON: MistakeWords(
        "a Buster settled too soon",
        "Only your own finished hand decides it.",
        but="a Buster waits for the end of the dealer's hand",
    ),
    Mistake.NO_DRAW_FOR_BUSTER: MistakeWords(
        "no draw for a Buster",
        "While a Buster is out, play your hand to the end.",
        but="a Buster is out, so the dealer must draw to {dealer}",
    ),
    Mistake.TOKE_FORGOTTEN: MistakeWords(
        "a toke forgotten",
        "It goes with the first hand: settle the two together.",
        but="the toke at {seat} follows its hand",
    ),
    Mistake.TOKE_WRONG_ODDS: MistakeWords(
        "a toke paid at the wrong odds", "A toke wins as its hand does. A double on the hand does not double the toke."
    ),
    Mistake.CARD_ON_STAND: MistakeWords(
        "a card on a stand signal", "Sideways means stop, whatever the total.", but="the player signalled no more"
    ),
    Mistake.HIT_PASSED_OVER: MistakeWords(
        "a hit signal passed over", "Watch the player's hand, not the cards.", but="{seat} asked for a card"
    ),
    Mistake.REQUEST_PASSED_OVER: MistakeWords(
        "a request left unanswered",
        "Grant it or refuse it before you go on.",
        but="{seat} is waiting for an answer about {request}",
    ),
    Mistake.SIGNAL_MISREAD: MistakeWords(
        "one signal taken for another", "Let the movement finish before you act.", but="the player asked for {request}"
    ),
    Mistake.ACTED_ON_WORDS: MistakeWords(
        "acting on words alone", "No signal, no action. Ask for one.", but="words alone are not a signal"
    ),
    Mistake.CARDS_TOUCHED: MistakeWords(
        "a player let touch the cards",
        "In a shoe game, ask for a hand signal.",
        but="players may not touch the cards in a shoe game",
    ),
    Mistake.FORBIDDEN_ALLOWED: MistakeWords(
        "a forbidden request let through",
        "Check the request against the felt.",
        but="the house does not allow {request} there",
    ),
    Mistake.ALLOWED_REFUSED: MistakeWords(
        "an allowed request refused",
        "A poor play is still the player's to make.",
        but="the player had properly asked for {request}",
    ),
    Mistake.WRONG_ORDER: MistakeWords(
        "the wrong seat first",
        "Play from first base; the felt says where settling starts.",
        but="it is still the turn of {seat}",
    ),
    Mistake.NO_PEEK: MistakeWords(
        "a peek left out",
        "Look at your up card before you look at first base.",
        but="with that up card the peek comes first",
    ),
    Mistake.NEEDLESS_PEEK: MistakeWords(
        "a peek that the house does not make",
        "The felt says when to peek.",
        but="this house does not peek under that up card",
    ),
    Mistake.REVEALED_EARLY: MistakeWords(
        "the hole card shown too soon",
        "It stays down until every seat has played.",
        but="it stays down until every seat has played",
    ),
    Mistake.NO_REVEAL: MistakeWords(
        "going on with the hole card still down",
        "After the last seat, turn it over.",
        but="the hole card is still face down",
    ),
    Mistake.OUT_OF_PLACE: MistakeWords(
        "a step out of its place", "The seats, then your own hand, then the bets.", but="{doing}"
    ),
    Mistake.SEAT_MISSED: MistakeWords("a seat left a card short", "Count the cards at each seat before you go on."),
    Mistake.BET_OUTSIDE_LIMITS: MistakeWords(
        "a bet outside the limits accepted", "Check the bets before you deal.", but="{limit}"
    ),
    Mistake.BET_CUT_WRONGLY: MistakeWords(
        "a bet not brought to its limit",
        "Over the maximum, cut it back to that. Under the minimum, refuse it.",
        but="{limit}",
    ),
    Mistake.LEGAL_BET_REFUSED: MistakeWords(
        "a bet within the limits turned away",
        "A bet may be exactly the minimum, or exactly the maximum.",
        but="that bet is within the limits",
    ),
    Mistake.EXCHANGE_LEFT: MistakeWords(
        "cash or chips left waiting", "Look along the whole layout before you deal.", but="{seat} is waiting for chips"
    ),
    Mistake.EXCHANGE_WRONG_SUM: MistakeWords(
        "chips that do not add up to what was put down",
        "Prove both sides before you push either across.",
        but="{amount} was put down",
    ),
    Mistake.MINIMUM_NOT_GIVEN: MistakeWords(
        "chips from which the player cannot bet",
        "Give mostly the chip that the player bets.",
        but="those chips make neither the table minimum nor this player's bet",
    ),
    Mistake.TOO_MANY_CHIPS: MistakeWords(
        "too many small chips for cash or as change",
        "Give a stack of the chip that the player bets, and the rest in larger ones.",
        but=f"that is more than {MOST_CHIPS} chips, and fewer would do",
    ),
    Mistake.NEEDLESS_COINS: MistakeWords(
        "coins that were not needed", "Give coins only for an odd amount.", but="the coins are not needed"
    ),
    Mistake.CHANGE_NOT_SMALLER: MistakeWords(
        "change given in the same chip", "Change is always in smaller chips.", but="change must be in smaller chips"
    ),
    Mistake.NOT_FEWEST_CHIPS: MistakeWords(
        "a colour-up in too many chips",
        "Go up to a higher colour, and give as many of it as fit.",
        but="a colour-up needs fewer and larger chips",
    ),
    Mistake.SIZED_MIXED_UP: MistakeWords(
        "sizing into a mixed-up stack", "Sort the stack first, with the highest chips at the bottom."
    ),
    Mistake.CALL_MISSED: MistakeWords(
        "a call left out", "Say it first, then do it.", but="this house calls that first"
    ),
    Mistake.APPROVAL_MISSED: MistakeWords(
        "going on without the floor's approval",
        "Call it, and wait for the answer.",
        but="that waits for the floor's approval",
    ),
    Mistake.NEEDLESS_CALL: MistakeWords("a call that was not needed", "Learn the house's list, and its amounts."),
    Mistake.NEEDLESS_FLOOR: MistakeWords("the floor called for nothing", "Look once more before you stop the game."),
    Mistake.FLOOR_NOT_CALLED: MistakeWords(
        "going on without calling the floor",
        "Never mend it yourself: stop, and call.",
        but="something had gone wrong, and that stops the game",
    ),
    Mistake.INCIDENT_MISREPORTED: MistakeWords(
        "the floor told the wrong thing", "Say only what you saw.", but="that is not what happened"
    ),
    Mistake.WRONG_TOTAL: MistakeWords("a hand added wrongly", "Call the total after every card."),
    Mistake.NOT_CONVERTED: MistakeWords(
        "a conversion paid in small chips", "Go up to the next larger chip, and take the change from the bet."
    ),
    Mistake.CONVERSION_SHORT: MistakeWords(
        "a conversion short of the winnings", "Work out the winnings first, and round up, never down."
    ),
    Mistake.NO_CHANGE_IN_BET: MistakeWords(
        "a conversion whose change the bet cannot make", "Pay any odd amount exactly, and round up only the rest."
    ),
    Mistake.WRONG_CHANGE: MistakeWords(
        "the wrong change taken from the bet", "Take back what you gave, less the winnings."
    ),
    Mistake.MISTAKE_MISSED: MistakeWords("a dealer's mistake not noticed", "Decide what is due before you look."),
    Mistake.MISTAKE_MISNAMED: MistakeWords(
        "a mistake given the wrong name", "Compare what was done with what was due."
    ),
    Mistake.FALSE_ALARM: MistakeWords("a false alarm", "Check it once more before you stop the game."),
    Mistake.QUESTION_MISSED: MistakeWords("a question answered wrongly", "Read its lesson's introduction again."),
}
