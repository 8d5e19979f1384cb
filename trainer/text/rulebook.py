"""The rulebook, worded for a given house, and the glossary."""

from functools import lru_cache

from trainer.game.exchanges import MOST_CHIPS
from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.game.value import Value
from trainer.game.wagers import SideBet
from trainer.text.numbers import counted
from trainer.text.pit import call_words, occasion
from trainer.text.side_bets import bet_name

GAME, CONVENTION = "rule of the game", "house convention"  # what a house can set is never a rule of the game
_CONTENTS = {
    "The deal": {
        Rule.CARD_VALUES: ("Card values", GAME),
        Rule.BEST_TOTAL: ("How an ace counts", CONVENTION),
        Rule.DEAL_ORDER: ("The order of the deal", CONVENTION),
        Rule.DECKS: ("The number of decks", CONVENTION),
        Rule.TABLE_LIMITS: ("The table's limits", CONVENTION),
        Rule.PEEK: ("When to peek", CONVENTION),
    },
    "Insurance": {
        Rule.INSURANCE_OFFER: ("Offering insurance", GAME),
        Rule.INSURANCE_ACE_ONLY: ("Insurance needs an ace", GAME),
        Rule.INSURANCE_FOR: ("Who may take insurance", CONVENTION),
        Rule.INSURANCE_LIMIT: ("The largest insurance bet", CONVENTION),
        Rule.INSURANCE_PAYS: ("When insurance wins", CONVENTION),
        Rule.INSURANCE_LOSES: ("When insurance loses", GAME),
        Rule.EVEN_MONEY: ("Even money for a blackjack", CONVENTION),
    },
    "Blackjacks": {
        Rule.NATURAL_PAYS: ("What a blackjack wins", CONVENTION),
        Rule.NATURAL_TIMING: ("When to pay a blackjack", CONVENTION),
        Rule.NATURAL_CLOSED: ("No cards for a blackjack", CONVENTION),
        Rule.NATURAL_PUSH: ("Blackjack against blackjack", CONVENTION),
        Rule.DEALER_BLACKJACK: ("The dealer's blackjack", GAME),
        Rule.LATE_BLACKJACK: ("A dealer's blackjack after play", CONVENTION),
    },
    "Signals": {
        Rule.PLAY_ORDER: ("The order of play", GAME),
        Rule.REQUESTS: ("What players may ask for", GAME),
        Rule.HIT_SIGNAL: ("The signal to hit", GAME),
        Rule.STAND_SIGNAL: ("The signal to stand", GAME),
        Rule.WORDS_ALONE: ("Words without a signal", CONVENTION),
        Rule.NO_TOUCHING: ("Touching the cards", GAME),
        Rule.TWENTY_ONE_CLOSED: ("No cards on 21", CONVENTION),
        Rule.BUST: ("When a player busts", CONVENTION),
        Rule.CHARLIE: ("Winning with many cards", CONVENTION),
        Rule.TWENTY_ONE_WINS: ("A 21 wins at once", CONVENTION),
        Rule.SURRENDER: ("Surrender", CONVENTION),
    },
    "Doubles": {
        Rule.DOUBLE: ("The signal to double", GAME),
        Rule.DOUBLE_ON: ("Which hands may double", CONVENTION),
        Rule.DOUBLE_AMOUNT: ("The amount of a double", CONVENTION),
        Rule.DOUBLE_AFTER_SPLIT: ("Doubling after a split", CONVENTION),
        Rule.DOUBLE_CARD: ("How to deal the double card", CONVENTION),
        Rule.DOUBLE_ONE_CARD: ("One card for a double", GAME),
        Rule.RESCUE: ("Rescuing a double", CONVENTION),
        Rule.FREE_DOUBLE: ("A free double", CONVENTION),
    },
    "Splits": {
        Rule.SPLIT: ("The signal to split", GAME),
        Rule.SPLIT_PAIR: ("Which cards may be split", CONVENTION),
        Rule.SPLIT_AMOUNT: ("The bet for a split", GAME),
        Rule.MAX_HANDS: ("How many hands a player may have", CONVENTION),
        Rule.SPLIT_ACES: ("Cards for split aces", CONVENTION),
        Rule.RESPLIT_ACES: ("Splitting aces again", CONVENTION),
        Rule.SPLIT_21: ("21 after a split", GAME),
        Rule.FREE_SPLIT: ("A free split", CONVENTION),
    },
    "The dealer's hand": {
        Rule.REVEAL: ("Turning over the hole card", CONVENTION),
        Rule.SECOND_CARD: ("The dealer's second card", CONVENTION),
        Rule.DEALER_DRAWS: ("When the dealer draws", GAME),
        Rule.DEALER_SOFT_17: ("The dealer's soft 17", CONVENTION),
        Rule.DEALER_STANDS: ("When the dealer stands", GAME),
        Rule.DEALER_BUST: ("When the dealer busts", CONVENTION),
        Rule.DEALER_22: ("The dealer's 22", CONVENTION),
        Rule.NO_HAND_LEFT: ("When no hand is left", CONVENTION),
    },
    "Settling": {
        Rule.HIGHER_WINS: ("A higher hand wins", GAME),
        Rule.LOWER_LOSES: ("A lower hand loses", GAME),
        Rule.PUSH: ("Equal hands push", GAME),
        Rule.BONUS: ("A bonus for 21", CONVENTION),
        Rule.LAMMER: ("What a lammer wins", CONVENTION),
        Rule.SETTLING_ORDER: ("The order of settling", CONVENTION),
        Rule.ROUNDING: ("Rounding a payout", CONVENTION),
    },
    "Side bets and tokes": {
        Rule.SIDE_BET_TIMING: ("When to settle side bets", CONVENTION),
        Rule.SIDE_BET_PAYS: ("What a side bet wins", CONVENTION),
        Rule.QUEENS_WAIT: ("Two queens of hearts", CONVENTION),
        Rule.BUSTER: ("The Buster bet", CONVENTION),
        Rule.PUSH_22: ("The Push 22 bet", CONVENTION),
        Rule.POT_OF_GOLD: ("The Pot of Gold bet", CONVENTION),
        Rule.TOKE: ("A bet for the dealer", CONVENTION),
    },
    "Chips and the floor": {
        Rule.CASE_BETS: ("Checking the bets", CONVENTION),
        Rule.BUY_IN: ("Buy-ins and change", CONVENTION),
        Rule.COLOUR_UP: ("Colouring up", CONVENTION),
        Rule.CONVERSION: ("Paying with larger chips", CONVENTION),
        Rule.CALLS: ("What to call out", CONVENTION),
        Rule.APPROVALS: ("Waiting for the floor", CONVENTION),
        Rule.CALL_THE_FLOOR: ("When something goes wrong", CONVENTION),
    },
}
_PEEK = {
    "peek": "With an ace or a ten-value card up, the dealer peeks for blackjack before anyone plays. "
    "Insurance comes before the peek.",
    "peek-ace": "The dealer peeks for blackjack only with an ace up, after insurance and before anyone plays.",
    "no-peek": "The dealer does not look at the hole card until all the players have finished.",
    "none": "The dealer cannot check for blackjack before play, because there is no second card yet.",
}
_NATURAL_PAID = {
    "in-turn": "A blackjack is paid when the dealer reaches that seat, or before anyone plays.",
    "before-play": "A blackjack is paid before anyone plays.",
    "at-end": "A blackjack is paid at the end, with the other hands.",
}
_LATE_BLACKJACK = {
    "all": "all of a player's bets, with doubles and splits.",
    "one-bet": "one bet from each player, from any hand that is still on the table. "
    "The player's other hands push. A hand that busted has still lost.",
    "one-per-hand": "one bet from each hand that is still on the table. "
    "Chips added for a double go back to the player. A hand that busted has still lost.",
    "original-bet": "only the player's original bet, from any one hand. "
    "So a split or doubled hand that busts must wait while the dealer could still have a blackjack.",
}


class RuleText(Value):
    id: Rule
    section: str
    title: str
    kind: str
    text: str
    applies: bool  # to anything in this house. Printed rulebooks leave the others out


@lru_cache(maxsize=32)
def rulebook(house: House) -> dict[Rule, RuleText]:
    texts = _before_play(house) | _players_turns(house) | _after_play(house) | _side_bets_and_pit(house)
    texts |= _other_games(house)
    offered = {table.bet for table in house.side_bets}
    used = {
        Rule.INSURANCE_FOR: house.insurance_for != "anyone",
        Rule.CHARLIE: house.charlie,
        Rule.DEALER_22: house.dealer_22 == "pushes",
        Rule.SIDE_BET_TIMING: offered,
        Rule.SIDE_BET_PAYS: offered,
        Rule.QUEENS_WAIT: SideBet.LUCKY_LADIES in offered,
        Rule.CALLS: house.calls,
        Rule.APPROVALS: house.approvals,
        Rule.BUSTER: SideBet.BUSTER in offered,
        Rule.TWENTY_ONE_WINS: house.twenty_one == "wins",
        Rule.BONUS: house.bonuses,
        Rule.RESCUE: house.rescue,
        Rule.FREE_DOUBLE: house.free_double_totals,
        Rule.FREE_SPLIT: house.free_splits != "no",
        Rule.LAMMER: house.has_free_bets,
        Rule.PUSH_22: SideBet.PUSH_22 in offered,
        Rule.POT_OF_GOLD: SideBet.POT_OF_GOLD in offered,
    }
    return {
        rule: RuleText(rule, section, title, kind, texts[rule], bool(used.get(rule, True)))
        for section, rules in _CONTENTS.items()
        for rule, (title, kind) in rules.items()
    }


def cited(house: House, rule: Rule) -> str:
    return f"{rulebook(house)[rule].title}: {rulebook(house)[rule].text}"


def _before_play(house: House) -> dict[Rule, str]:
    money, timing, odds = house.money, _NATURAL_PAID[house.naturals_paid], f"It wins {house.blackjack_pays}"
    if house.naturals_paid != "at-end" and house.natural_tie == "push":
        timing += " But it must wait while the dealer could still have a blackjack."
    elif house.naturals_paid != "at-end" and house.hole_card in ("peek", "peek-ace"):
        timing += " If a peek is needed, the peek comes first."
    if house.blackjack_unit:
        odds += f" on each full {money(house.blackjack_unit)} of the bet, and 1 to 1 on the rest"
    return {
        Rule.CARD_VALUES: "A jack, queen or king counts 10. An ace counts 1 or 11. Other cards count their number.",
        Rule.BEST_TOTAL: "An ace counts 11. If that would take the hand over 21, it counts 1.",
        Rule.DEAL_ORDER: "Players bet first. Each seat gets one card, from first base, on the dealer's left. Then the "
        f"dealer gets one. Then each seat {'gets' if house.hole_card == 'none' else 'and the dealer get'} a second.",
        Rule.DECKS: f"The game is dealt from {counted(house.decks, 'deck')}.",
        Rule.TABLE_LIMITS: f"A bet must be from {money(house.min_bet)} to {money(house.max_bet)}."
        + _held_to_the_main_bet(house),
        Rule.PEEK: _PEEK[house.hole_card],
        Rule.INSURANCE_OFFER: "When the up card is an ace, the dealer offers insurance before anyone plays.",
        Rule.INSURANCE_ACE_ONLY: "Players may take insurance only when the dealer's up card is an ace.",
        Rule.INSURANCE_FOR: "Any player may take insurance."
        if house.insurance_for == "anyone"
        else "Only a player with a blackjack may take insurance. The dealer still offers it, and refuses the others.",
        Rule.INSURANCE_LIMIT: f"Insurance may be up to half of the bet, rounded down to {money(house.round_to)}. "
        "The dealer gives back any more than that.",
        Rule.INSURANCE_PAYS: f"If the dealer has blackjack, the insurance bet wins {house.insurance_pays}.",
        Rule.INSURANCE_LOSES: "If the dealer has no blackjack, insurance loses. It is taken as soon as that is known.",
        Rule.EVEN_MONEY: "When the up card is an ace, a player with a blackjack may ask for even money. "
        "The dealer pays 1 to 1 at once. No other hand may have it."
        if house.offers_even_money
        else "This table does not offer even money for a blackjack. The dealer refuses, and the hand is not insured.",
        Rule.NATURAL_PAYS: f"A blackjack is an ace and a ten-value card as a player's first two cards. {odds}. "
        "It beats a 21 of three or more cards.",
        Rule.NATURAL_TIMING: timing,
        Rule.NATURAL_CLOSED: "A player with a blackjack may not hit, double or surrender.",
        Rule.NATURAL_PUSH: "If a player and the dealer both have blackjack, the bet pushes."
        if house.natural_tie == "push"
        else "If a player and the dealer both have blackjack, the player wins at the usual odds.",
        Rule.DEALER_BLACKJACK: "The dealer's blackjack ends the round. It beats every hand that is not a blackjack.",
        Rule.LATE_BLACKJACK: "If the dealer finds a blackjack after the players have finished, it takes "
        + _LATE_BLACKJACK[house.late_blackjack_takes],
    }


def _players_turns(house: House) -> dict[Rule, str]:
    shoe = house.game == "shoe"
    surrender = "This table does not allow surrender."
    if house.surrender:
        surrender = "A player may give up the first two cards. The player draws a line behind the bet and says "
        surrender += '"surrender". The dealer takes half of the bet at once.'
        if house.surrender_against == "not-ace":
            surrender += " It is not allowed when the up card is an ace."
    bust = "A hand over 21 is a bust. It loses all of its bet at once, even if the dealer busts later."
    if _busts_can_wait(house):
        bust += " But a split or doubled hand must wait while the dealer could still have a blackjack."
    return {
        Rule.PLAY_ORDER: "Players take turns, starting at first base. Each hand is finished before the next begins.",
        Rule.REQUESTS: "The dealer does what a player asks if the house allows it, and refuses if it does not.",
        Rule.HIT_SIGNAL: "To ask for a card, a player scratches or taps the felt."
        if shoe
        else "To ask for a card, a player scrapes the cards on the felt. A scratch or a tap means the same.",
        Rule.STAND_SIGNAL: "To stand, a player waves a flat hand sideways. The dealer moves on."
        if shoe
        else "To stand, a player tucks the cards under the bet, or waves a flat hand sideways. The dealer moves on.",
        Rule.WORDS_ALONE: "Words are not enough, because the camera cannot see them. The dealer asks for a signal.",
        Rule.NO_TOUCHING: "Cards are dealt face up, and players may not touch them. A scrape or a tuck is refused."
        if shoe
        else "Players hold their first two cards. They show them when they have a blackjack or bust. "
        "They also show them to double, split, surrender or take even money.",
        Rule.TWENTY_ONE_CLOSED: "A face-up hand of 21 gets no more cards.",
        Rule.BUST: bust,
        Rule.CHARLIE: f"A hand that reaches {house.charlie} cards without a bust wins 1 to 1 at once."
        if house.charlie
        else "A hand does not win because it has many cards.",
        Rule.SURRENDER: surrender,
        Rule.DOUBLE: "To double, a player puts chips beside the bet and shows one finger. "
        "Only a hand of two cards may double.",
        Rule.DOUBLE_ON: f"Only a hard total from {house.double_on.replace('-', ' to ')} may be doubled."
        if house.double_totals
        else "Any two cards may be doubled, except a blackjack.",
        Rule.DOUBLE_AMOUNT: "A double may be the same as the bet or less, but never more."
        if house.double_for_less
        else "A double must be exactly the same as the bet.",
        Rule.DOUBLE_AFTER_SPLIT: f"A split hand {'may' if house.double_after_split else 'may not'} be doubled.",
        Rule.DOUBLE_CARD: "The double card is dealt face up and sideways."
        if house.double_card == "up"
        else "The double card is dealt face down. But a stiff hand (hard 12 or more) gets it face up and sideways.",
        Rule.DOUBLE_ONE_CARD: "A doubled hand gets only one more card. The bet and the double win or lose together.",
        Rule.SPLIT: "To split, a player puts chips beside the bet and shows two fingers. "
        "Each hand is played and settled separately.",
        Rule.SPLIT_PAIR: "Two cards of the same value may be split, even a king and a ten."
        if house.split_by == "value"
        else "Only two cards of the same rank may be split, such as two kings. A king and a ten may not be split.",
        Rule.SPLIT_AMOUNT: "The bet for the second hand of a split must be exactly the same as the first bet.",
        Rule.MAX_HANDS: f"A player who splits may have up to {house.max_hands} hands.",
        Rule.SPLIT_ACES: "Split aces may take more cards, like any other hand."
        if house.hit_split_aces
        else "Each split ace gets only one card, face up and sideways.",
        Rule.RESPLIT_ACES: f"Aces {'may' if house.resplit_aces else 'may not'} be split again.",
        Rule.SPLIT_21: "After a split, an ace and a ten-value card are 21, but not a blackjack. A win pays 1 to 1.",
    }


def _after_play(house: House) -> dict[Rule, str]:
    hole = house.hole_card != "none"
    start = "third base, on the dealer's right" if house.settle_from == "third-base" else "first base, on the left"
    return {
        Rule.REVEAL: "The dealer turns over the hole card when all the players have finished. "
        "If a peek finds a blackjack, the dealer turns it over at once."
        if hole
        else "There is no hole card to turn over.",
        Rule.SECOND_CARD: "The dealer's second card is dealt face down. It is called the hole card."
        if hole
        else "The dealer draws a second card when all the players have finished, if a result depends on it.",
        Rule.DEALER_DRAWS: "The dealer draws on 16 or less. The players' totals do not matter.",
        Rule.DEALER_SOFT_17: f"The dealer {'draws' if house.soft_17 == 'hit' else 'stands'} on soft 17.",
        Rule.DEALER_STANDS: "The dealer stands on hard 17, and on 18 or more. The players' totals do not matter.",
        Rule.DEALER_BUST: _dealer_bust(house),
        Rule.DEALER_22: "If the dealer makes exactly 22, each hand of 21 or less that is still on the table pushes. "
        "A blackjack still wins, and a bust still loses."
        if house.dealer_22 == "pushes"
        else "A dealer's 22 is a bust, like any other total over 21.",
        Rule.NO_HAND_LEFT: "The dealer always finishes the hand, even when no player's hand is left."
        if house.dealer_plays_out
        else "The dealer does not draw if no player's hand is left, or if only blackjacks are left.",
        Rule.HIGHER_WINS: "If both hands are 21 or less, a hand that is higher than the dealer's wins 1 to 1, "
        "on the bet and any double.",
        Rule.LOWER_LOSES: "If the dealer has 21 or less, a lower hand loses the bet and any double.",
        Rule.PUSH: "If the totals are equal, the bet pushes. The dealer pays nothing and takes nothing.",
        Rule.SETTLING_ORDER: f"Settling starts at {start}. Split hands are settled in the same direction.",
        Rule.ROUNDING: f"Winnings are rounded {house.rounding} to {house.money(house.round_to)}. "
        "The half that a player keeps after a surrender is rounded in the same way.",
    }


def _other_games(house: House) -> dict[Rule, str]:
    pairs = "Any pair" if house.free_splits == "any" else "Any pair but ten-value cards"
    return {
        Rule.TWENTY_ONE_WINS: "A hand that makes 21 is paid at once, whatever the dealer holds."
        if house.twenty_one == "wins"
        else "A 21 that is not a blackjack waits for the dealer's hand.",
        Rule.BONUS: "A winning 21 that is in the bonus table is paid at its best odds there, in place of 1 to 1. "
        f"A doubled hand gets no bonus{'' if house.bonus_after_split else ', and nor does a split hand'}."
        if house.bonuses
        else "This table pays no bonuses.",
        Rule.RESCUE: "After seeing the double card, a player may surrender. The dealer takes one bet, and the double "
        "goes back. So the dealer waits for a signal after the double card."
        if house.rescue
        else "A doubled hand may not be surrendered.",
        Rule.FREE_DOUBLE: f"Two cards that make hard {house.free_doubles.replace('-', ' to ')} may be doubled free. "
        "The player shows one finger and puts out no chips. The dealer puts down a lammer."
        if house.free_double_totals
        else "This table has no free doubles. A player who doubles must put out chips.",
        Rule.FREE_SPLIT: f"{pairs} may be split free. The player shows two fingers and puts out no chips. "
        "The dealer puts a lammer on the new hand."
        if house.free_splits != "no"
        else "This table has no free splits. A player who splits must put out chips.",
        Rule.LAMMER: "A lammer wins as much as the bet, and loses nothing. So a hand is paid on its chips and its "
        "lammers together, and loses only its chips.",
        Rule.PUSH_22: "Push 22 is settled at the end, even if the player's hand has gone. "
        "While it is on the table, the dealer must finish the hand.",
        Rule.POT_OF_GOLD: "Pot of Gold is settled at the end, on the number of lammers that the seat was given. "
        "It does not matter if their hands won or lost. With no lammer, it may be taken when the seat has finished.",
    }


def _busts_can_wait(house: House) -> bool:
    return house.late_blackjack_takes == "original-bet" and house.hole_card != "peek"


def _dealer_bust(house: House) -> str:
    wins = "Every hand still on the table wins"
    if _busts_can_wait(house):
        wins += ", unless it has bust too"
    if house.dealer_22 == "pushes":
        return f"At this table a dealer's 22 is a push. With 23 or more, the dealer busts. Then {wins.lower()}."
    return f"If the dealer goes over 21, the dealer busts. {wins}."


def _held_to_the_main_bet(house: House) -> str:
    names = " or ".join(bet_name(table) for table in house.side_bets if table.up_to_bet)
    return f" A bet on {names} may be no more than the main bet." if names else ""


def _side_bets_and_pit(house: House) -> dict[Rule, str]:
    said = (f'The dealer calls "{call_words(house, call)}" {occasion(house, call)}.' for call in house.call_list[:-1])
    calls = " ".join(said)
    waiting = " or ".join(f'"{call_words(house, call)}"' for call in house.approvals)
    return {
        Rule.SIDE_BET_TIMING: "Side bets are settled right after the deal, before insurance, starting at "
        f"{house.settle_from.replace('-', ' ')}. The dealer may take all the losing bets first. "
        "A side bet that depends on the dealer's hand must wait.",
        Rule.SIDE_BET_PAYS: "A side bet wins only the best hand in its pay table that its cards make. "
        "If they make none, it loses.",
        Rule.QUEENS_WAIT: "Two queens of hearts can win more if the dealer has blackjack. So with an ace or a "
        "ten-value card up, they wait for the peek. If there is no peek, they wait for the dealer's second card.",
        Rule.BUSTER: "A Buster is settled at the end, even if the player's hand has gone. "
        "While a Buster is on the table, the dealer must finish the hand."
        + (" For a Buster, a dealer's 22 counts as a bust." if house.dealer_22 == "pushes" else ""),
        Rule.TOKE: "A toke is a player's bet for the dealer. It wins, loses or pushes with the player's first hand. "
        "With a blackjack, it wins the same odds. It is never split or insured, and only the player may double it.",
        Rule.CASE_BETS: "Before the deal, the dealer changes any cash or chips and checks each bet. A bet over the "
        "maximum is cut back to the maximum. A bet under the minimum is refused. After the deal, every bet is settled "
        "in full. Before paying a mixed stack, the dealer sorts it, with the highest chips at the bottom.",
        Rule.BUY_IN: "Cash or a large chip buys chips of the same value. The player should be able to make the "
        f"minimum bet, or their own bet, from them. The dealer gives no more than {MOST_CHIPS} chips if fewer are "
        "enough, and gives coins only if they are needed.",
        Rule.COLOUR_UP: "A colour-up changes small chips for larger chips of the same value. The dealer picks any "
        "colour that is higher than the player's most common colour. Then the dealer gives as few chips as possible, "
        "in that colour and lower ones.",
        Rule.CONVERSION: "The dealer may pay a bet of many small chips with larger chips, and take the change from "
        "the bet. The chips given, minus the change, must equal the winnings.",
        Rule.CALLS: calls or "This table has no calls.",
        Rule.APPROVALS: f"After calling {waiting}, the dealer waits for the floor supervisor to agree."
        if waiting
        else "The dealer does not have to wait after a call.",
        Rule.CALL_THE_FLOOR: "When something goes wrong, the dealer stops, calls the floor supervisor and says what "
        "happened. The supervisor decides what to do.",
    }


GLOSSARY = {
    "Blackjack, natural": "An ace and a ten-value card as a player's first two cards.",
    "Bust, go broke": "To go over 21.",
    "Charlie": "A hand that wins because it has many cards and has not busted. Only some tables have this rule.",
    "Closed hand": "A hand that may not take more cards, such as a blackjack, a doubled hand or a face-up 21.",
    "Double down": "To add to the bet and get exactly one more card.",
    "Even money": "A win of 1 to 1. At some tables a blackjack may ask for it when the dealer shows an ace.",
    "Felt": "The cloth on the table. The table's rules are printed on it.",
    "First base": "Seat 1, on the dealer's left. It gets the first card and plays first.",
    "Floor": "The supervisor who watches the tables.",
    "Hand-held game": "A game in which the first two cards are dealt face down, and players pick them up.",
    "Hard hand": "A hand with no ace that counts 11.",
    "Hit": "To take another card.",
    "Hole card": "The dealer's face-down card.",
    "House": "The casino, and the rules that it uses at a table.",
    "Insurance": "A side bet that the dealer has blackjack. It is offered when the up card is an ace.",
    "Peek": "To check the hole card. A peek shows only if the dealer has a blackjack or not.",
    "Push, standoff": "A tie. The player keeps the bet and wins nothing.",
    "Rack": "The dealer's tray of chips.",
    "Ruled out": "Not possible. A dealer's blackjack is ruled out if the up card is 2 to 9, or a peek finds none.",
    "Scrape": "To brush the felt with the cards. It asks for a card.",
    "Scratch": "To pull the fingers back along the felt. It asks for a card.",
    "Settle": "To pay, take or push a bet.",
    "Shoe game": "A game with several decks. The cards are dealt face up, and players never touch them.",
    "Side bet": "An extra bet on the cards. It has its own place, and its own list of wins, called a pay table.",
    "Soft hand": "A hand with an ace that counts 11. Ace and 6 is soft 17. Ace, 4 and 2 is also soft 17.",
    "Split": "To make a pair into two hands, with a second bet.",
    "Stake": "All the money on a hand: the bet, and the double if there is one.",
    "Stand": "To take no more cards.",
    "Stiff": "A hand of hard 12 or more. One more card could bust it.",
    "Surrender": "To give up the first two cards and lose only half of the bet.",
    "Tap": "To knock on the felt with a finger. It asks for a card.",
    "Ten-value card": "A 10, jack, queen or king.",
    "Third base": "The last seat, on the dealer's right.",
    "Toke": "A tip. On the table, it is a bet that a player makes for the dealer.",
    "Tuck": "To slide the cards under the bet. It means that the player stands.",
    "Up card": "The dealer's first card, which is dealt face up.",
    "Wave": "To move a flat hand sideways over the cards. It means that the player stands.",
}

# What was chosen where written procedures are unclear.
READINGS = (
    "Some books say that players stand by sliding their cards under the bet, even where they may not touch the cards. "
    "Here a tuck is refused in a shoe game, and accepted in a hand-held game.",
    "Where the double card is dealt face down, a stiff hand gets it face up. This shows a bust at once.",
    '"Double on any two cards" does not include a blackjack. A blackjack is paid.',
    "At most tables the dealer does not draw after every player has busted. This is a custom, not a written rule. "
    "It is also a custom that a face-up 21 gets no card, and that an ace counts for the player's best total.",
    '"Stand on 17" includes soft 17, unless the rule says that it does not.',
    "If a house does not say what a pair is, any two cards of the same value may be split.",
)
