"""The rulebook, worded for a given house, and the glossary."""

from collections.abc import Iterator
from functools import lru_cache

from trainer.game.exchanges import MOST_CHIPS
from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.game.value import Value
from trainer.game.wagers import SideBet
from trainer.text.pit import CALLS, occasion

GAME, CONVENTION = "rule of the game", "house convention"


class RuleText(Value):
    id: Rule
    section: str
    kind: str
    text: str
    applies: bool = True  # to anything in this house. Printed rulebooks leave the others out


# Its id, whether it is a rule of the game, and its text. What a house can set is never a rule of the game.
_Entries = Iterator[tuple[Rule, bool, str]]


@lru_cache(maxsize=32)
def rulebook(house: House) -> dict[Rule, RuleText]:
    sections = {
        "The deal": _deal, "Insurance": _insurance, "Blackjacks": _naturals, "Signals": _signals,
        "Doubles": _doubles, "Splits": _splits, "The dealer's hand": _dealer, "Settling": _settling,
        "Side bets and tokes": _side_bets, "Chips and the floor": _pit,
    }  # fmt: skip
    unused = _unused(house)
    return {
        rule_id: RuleText(rule_id, section, GAME if of_the_game else CONVENTION, text, rule_id not in unused)
        for section, entries in sections.items()
        for rule_id, of_the_game, text in entries(house)
    }


def _unused(house: House) -> set[Rule]:
    offered = {table.bet for table in house.side_bets}
    used = {
        Rule.INSURANCE_FOR: house.insurance_for != "anyone",
        Rule.CHARLIE: house.charlie,
        Rule.SIDE_BET_TIMING: offered,
        Rule.SIDE_BET_PAYS: offered,
        Rule.QUEENS_WAIT: SideBet.LUCKY_LADIES in offered,
        Rule.CALLS: house.calls,
        Rule.APPROVALS: house.approvals,
        Rule.BUSTER: SideBet.BUSTER in offered,
    }
    return {rule for rule, is_used in used.items() if not is_used}


def cited(house: House, rule: Rule) -> str:
    text = rulebook(house)[rule]
    return f"{text.kind.capitalize()}: {text.text} ({rule})"


def _deal(house: House) -> _Entries:
    yield Rule.CARD_VALUES, True, "Jack, queen and king are worth 10, an ace 1 or 11, and the rest their number."
    yield (
        Rule.BEST_TOTAL,
        False,
        "An ace counts 11 unless that would bust the hand: a player always has the best total.",
    )
    yield Rule.DEAL_ORDER, False, (
        "Bets go down first. Each seat gets a card from first base, on the dealer's left, then the dealer; "
        + ("then each seat gets a second." if house.hole_card == "none" else "then the same again.")
    )  # fmt: skip
    yield Rule.DECKS, False, f"The game is dealt from {house.decks} deck{'s' * (house.decks > 1)}."
    yield Rule.TABLE_LIMITS, False, f"A bet is from {house.money(house.min_bet)} to {house.money(house.max_bet)}."
    yield Rule.PEEK, False, {
        "peek": "Under an ace or a ten the dealer peeks for blackjack before any seat plays, and after any insurance.",
        "peek-ace": "The dealer peeks for blackjack under an ace only, after insurance and before any seat plays.",
        "no-peek": "The dealer never peeks: the hole card stays unseen until every seat has played.",
        "none": "There is no hole card, so there is nothing to peek at.",
    }[house.hole_card]  # fmt: skip


def _insurance(house: House) -> _Entries:
    yield Rule.INSURANCE_OFFER, True, "With an ace up, the dealer offers insurance to the table before anything else."
    yield Rule.INSURANCE_ACE_ONLY, True, "Insurance is open only when the dealer's up card is an ace."
    yield Rule.INSURANCE_FOR, False, (
        "Any seat may insure."
        if house.insurance_for == "anyone"
        else "Only a blackjack may insure. The offer is still made, and any other seat that asks is refused."
    )  # fmt: skip
    yield Rule.INSURANCE_LIMIT, False, (
        f"Insurance is at most half the bet, rounded down to {house.money(house.round_to)}. More is cut back."
    )  # fmt: skip
    yield Rule.INSURANCE_PAYS, False, (
        f"If the dealer has blackjack, the insurance bet wins {house.insurance_pays}."
    )  # fmt: skip
    yield Rule.INSURANCE_LOSES, True, "Insurance is taken as soon as the dealer is known not to have blackjack."
    yield Rule.EVEN_MONEY, False, (
        "Against an ace, a blackjack may ask for even money: it is paid 1 to 1 at once. No other hand may."
        if house.offers_even_money
        else "This house has no even money. The request is refused, and the seat is not insured."
    )  # fmt: skip


def _naturals(house: House) -> _Entries:
    yield Rule.NATURAL_PAYS, False, (
        f"An ace and a ten-value card as a seat's first two are a blackjack. It wins {house.blackjack_pays}, "
        "even against a drawn 21."
        + f" Those odds are paid on each whole {house.money(house.blackjack_unit)}, and 1 to 1 on the rest."
        * bool(house.blackjack_unit)
    )  # fmt: skip
    yield Rule.NATURAL_TIMING, False, {
        "in-turn": "Once dealer blackjack is ruled out, a blackjack is paid in its turn or before play. "
        "Until then it waits.",
        "before-play": "Once dealer blackjack is ruled out, blackjacks are paid before any seat plays. "
        "Until then they wait.",
        "at-end": "A blackjack waits, and is paid when the other hands are settled.",
    }[house.naturals_paid] if house.natural_tie == "push" else (
        f"A blackjack cannot be tied, so after any peek it is paid {house.naturals_paid.replace('-', ' ')}."
    )  # fmt: skip
    yield Rule.NATURAL_CLOSED, False, "A blackjack takes no card, and is not doubled or surrendered."
    yield Rule.NATURAL_PUSH, False, (
        "A blackjack pushes against the dealer's blackjack."
        if house.natural_tie == "push"
        else "A blackjack beats the dealer's blackjack, at its usual odds."
    )  # fmt: skip
    yield Rule.DEALER_BLACKJACK, True, "The dealer's blackjack beats every hand but a blackjack, and ends the round."
    yield Rule.LATE_BLACKJACK, False, "A dealer blackjack found after play takes " + {
        "all": "the whole stake, doubles and splits included.",
        "one-bet": "one bet, from any one of the seat's hands still on the table. "
        "Its other hands push; busted ones stay lost.",
        "one-per-hand": "one bet from each hand still on the table. Doubles go back; busted hands stay lost.",
        "original-bet": "only the seat's original bet, from any one of its hands. So until a blackjack is ruled out, "
        "a split or doubled hand that busts is left to wait.",
    }[house.late_blackjack_takes]  # fmt: skip


def _signals(house: House) -> _Entries:
    shoe = house.game == "shoe"
    yield Rule.PLAY_ORDER, True, "Seats play in order from first base. Each hand is finished before the next."
    yield Rule.REQUESTS, True, "The dealer carries out any request that the house allows, and refuses any other."
    yield Rule.HIT_SIGNAL, True, (
        "A scratch toward the player, or a tap on the felt, asks for a card."
        if shoe
        else "Scraping the cards on the felt asks for a card. So does a scratch or a tap."
    )  # fmt: skip
    yield Rule.STAND_SIGNAL, True, (
        "A flat hand waved sideways stands: the dealer moves on."
        if shoe
        else "Tucking the cards under the bet stands, and so does a sideways wave: the dealer moves on."
    )  # fmt: skip
    yield (
        Rule.WORDS_ALONE,
        False,
        "Words alone decide nothing, as no camera can see them. The dealer asks for a signal.",
    )
    yield Rule.NO_TOUCHING, True, (
        "Cards are dealt face up and players never touch them, so a scrape or a tuck is refused."
        if shoe
        else "Players hold their first two cards, and turn them over on a blackjack or a bust, or to double, "
        "split, surrender or take even money."
    )  # fmt: skip
    yield Rule.TWENTY_ONE_CLOSED, False, "A face-up hand of 21 gets no more cards."
    yield Rule.BUST, True, "A hand over 21 loses its whole stake at once, whatever the dealer goes on to make."
    yield Rule.CHARLIE, False, (
        f"A hand of {house.charlie} cards that has not bust is turned up and wins 1 to 1 at once."
        if house.charlie
        else "No number of cards wins by itself."
    )  # fmt: skip
    yield Rule.SURRENDER, False, (
        "A seat may give up its first two cards with a line drawn behind the bet, and the word. "
        f"The dealer takes half at once.{' It is refused against an ace.' * (house.surrender_against == 'not-ace')}"
        if house.surrender
        else "This house has no surrender."
    )  # fmt: skip


def _either(totals: range) -> str:
    if len(totals) > 3:
        return f"{totals[0]} to {totals[-1]}"
    return " or ".join(filter(None, (", ".join(map(str, totals[:-1])), str(totals[-1]))))


def _doubles(house: House) -> _Entries:
    yield Rule.DOUBLE, True, "Chips beside the bet and one finger ask for a double. Only a two-card hand may double."
    yield Rule.DOUBLE_ON, False, (
        "Any two cards may be doubled."
        if house.double_totals is None
        else f"Only a hard {_either(house.double_totals)} may be doubled."
    )  # fmt: skip
    yield Rule.DOUBLE_AMOUNT, False, (
        "A double is for the amount of the bet or less, never more."
        if house.double_for_less
        else "A double is for exactly the amount of the bet."
    )  # fmt: skip
    yield Rule.DOUBLE_AFTER_SPLIT, False, (
        f"A split hand may {'' if house.double_after_split else 'not '}be doubled."
    )  # fmt: skip
    yield Rule.DOUBLE_CARD, False, (
        "The double card is dealt face up and sideways."
        if house.double_card == "up"
        else "The double card is dealt face down, but face up and sideways to a stiff hand (hard 12 or more)."
    )  # fmt: skip
    yield Rule.DOUBLE_ONE_CARD, True, "A doubled hand gets one card and no more. It wins or loses both stacks."


def _splits(house: House) -> _Entries:
    yield Rule.SPLIT, True, (
        "Chips beside the bet and two fingers ask for a split. Each hand is played, and then settled, by itself."
    )  # fmt: skip
    yield Rule.SPLIT_PAIR, False, (
        "Only two cards of the same value may be split, so a king and a ten may be."
        if house.split_by == "value"
        else "Only two cards of the same rank may be split, so a king and a ten may not be."
    )  # fmt: skip
    yield Rule.SPLIT_AMOUNT, True, "The second hand of a split carries exactly the same bet as the first."
    yield Rule.MAX_HANDS, False, f"A seat may split to at most {house.max_hands} hands."
    yield Rule.SPLIT_ACES, False, (
        "Split aces may draw like any other hand."
        if house.hit_split_aces
        else "Each split ace gets one card, face up and sideways, and no more."
    )  # fmt: skip
    yield Rule.RESPLIT_ACES, False, f"Aces may {'' if house.resplit_aces else 'not '}be split again."
    yield Rule.SPLIT_21, True, "An ace and a ten-value card after a split are a plain 21, which wins 1 to 1."


def _dealer(house: House) -> _Entries:
    hole = house.hole_card != "none"
    yield Rule.REVEAL, False, (
        "The hole card is turned over when every seat has played, or at once if the peek finds a blackjack."
        if hole
        else "There is no hole card to turn over."
    )  # fmt: skip
    yield Rule.SECOND_CARD, False, (
        "The dealer's second card is dealt face down with the others: it is the hole card."
        if hole
        else "The dealer draws a second card after every seat has played, and only if a result depends on it."
    )  # fmt: skip
    yield Rule.DEALER_DRAWS, True, "The dealer draws on 16 or less, whatever the players hold."
    yield Rule.DEALER_SOFT_17, False, f"The dealer {'draws' if house.soft_17 == 'hit' else 'stands'} on soft 17."
    yield Rule.DEALER_STANDS, True, "The dealer stands on hard 17 and on any 18 or more, whatever the players hold."
    yield Rule.DEALER_BUST, True, "Over 21 the dealer has bust, and every hand still on the table wins."
    yield Rule.NO_HAND_LEFT, False, (
        "The dealer plays the hand out even when no hand is left to play against."
        if house.dealer_plays_out
        else "The dealer draws only while a hand other than a blackjack is left to play against."
    )  # fmt: skip


def _settling(house: House) -> _Entries:
    yield Rule.HIGHER_WINS, True, "A hand closer to 21 than the dealer's wins 1 to 1 on its whole stake."
    yield Rule.LOWER_LOSES, True, "A hand lower than the dealer's loses its whole stake."
    yield Rule.PUSH, True, "Equal totals push: nothing is paid and nothing is taken."
    yield Rule.SETTLING_ORDER, False, (
        f"Hands are settled from {house.settle_from.replace('-', ' ')}, split hands in the same direction."
    )  # fmt: skip
    yield Rule.ROUNDING, False, (
        f"Winnings at odds, and the half returned on a surrender, are rounded {house.rounding} "
        f"to {house.money(house.round_to)}."
    )  # fmt: skip


def _side_bets(house: House) -> _Entries:
    yield Rule.SIDE_BET_TIMING, False, (
        f"Side bets are settled from {house.settle_from.replace('-', ' ')} as soon as the deal ends, before insurance. "
        "The losers may all be taken first. One that depends on the dealer's hand waits for it."
    )  # fmt: skip
    yield Rule.SIDE_BET_PAYS, False, "A side bet wins the highest line of its pay table that its cards make, or loses."
    yield Rule.QUEENS_WAIT, False, (
        "Where a dealer blackjack raises two queens of hearts, they wait against an ace or a ten: "
        "for the peek, or else for the dealer's second card."
    )  # fmt: skip
    yield Rule.BUSTER, False, (
        "A Buster is settled last, whatever became of its hand. While one is out, the dealer plays the hand to its end."
    )  # fmt: skip
    yield Rule.TOKE, False, (
        "A toke is a bet for the dealer. It wins, loses or pushes with the seat's first hand, at a blackjack's odds "
        "on a blackjack. It is never split or insured, and only the player may double it."
    )  # fmt: skip


def _pit(house: House) -> _Entries:
    yield Rule.CASE_BETS, False, (
        "Before the deal the dealer looks along the layout: cash and chips are exchanged, a bet over its maximum is "
        "cut back to it, and one under its minimum is refused. A bet that has been dealt to is settled in full. "
        "A mixed-up stack is sorted before it is paid, with the highest chips at the bottom."
    )  # fmt: skip
    yield Rule.BUY_IN, False, (
        "Cash, or a large chip, buys chips of the same value. They should make the table minimum or the player's bet, "
        f"with no more than {MOST_CHIPS} chips where fewer would do, and with no needless coins."
    )  # fmt: skip
    yield Rule.COLOUR_UP, False, (
        "A colour-up gives the same value. The dealer goes up to any colour above the commonest in the heap, "
        "and gives the fewest chips from that colour down."
    )  # fmt: skip
    yield Rule.CONVERSION, False, (
        "A winning bet of many small chips may be paid in larger ones, with the change taken back out of the bet. "
        "What is given, less what is taken back, is the winnings."
    )  # fmt: skip
    listed = "; ".join(f'"{CALLS[call]}" {occasion(house, call)}' for call in house.call_list[:-1])
    yield Rule.CALLS, False, f"The dealer calls, and then goes on: {listed}." if listed else "This house has no calls."
    waiting = " and ".join(f'"{CALLS[call]}"' for call in house.approvals)
    yield Rule.APPROVALS, False, (
        f"After {waiting} the dealer waits for the floor." if waiting else "No call waits for the floor."
    )  # fmt: skip
    yield Rule.CALL_THE_FLOOR, False, (
        "When anything goes wrong the dealer stops, calls the floor and says what happened. The floor gives the remedy."
    )  # fmt: skip


GLOSSARY = {
    "Blackjack, natural": "An ace and a ten-value card as a seat's first two cards.",
    "Bust, go broke": "To pass 21.",
    "Charlie": "A hand that wins at once by its number of cards, in a house that has the rule.",
    "Closed hand": "One that can take no more cards: a blackjack, a double, a face-up 21, a split ace with its card.",
    "Double down": "To add to the bet in exchange for exactly one more card.",
    "Even money": "A win of 1 to 1. A blackjack may ask for it against an ace, in place of waiting.",
    "First base": "Seat 1, on the dealer's left. It is dealt to first and plays first.",
    "Hand-held game": "A game in which players pick up their first two cards, which are dealt face down.",
    "Hard hand": "A hand with no ace counted as 11.",
    "Hit": "To take another card.",
    "Hole card": "The dealer's face-down card.",
    "Insurance": "A side bet, against an ace, that the dealer has blackjack.",
    "Peek": "The dealer's check of the hole card. It shows only whether there is a blackjack.",
    "Push, standoff": "A tie. The bet stays with the player.",
    "Rack": "The dealer's tray of chips.",
    "Ruled out": "Dealer blackjack is ruled out when the up card is 2 to 9, or a peek has found none.",
    "Scrape": "Held cards drawn across the felt: a hit.",
    "Scratch": "Fingers drawn along the felt toward the player: a hit.",
    "Shoe game": "A game of several decks, dealt face up, in which players never touch the cards.",
    "Side bet": "A separate bet on the cards, with its own place and its own pay table.",
    "Soft hand": "A hand with an ace counted as 11. Ace and 6 is soft 17, and so is ace, 4 and 2.",
    "Split": "To make two hands of a pair, with a second bet.",
    "Stake": "Everything riding on a hand: the bet, and the double if there is one.",
    "Stand": "To take no more cards.",
    "Stiff": "A hand that a ten would bust: hard 12 or more.",
    "Surrender": "To give up the first two cards for half the bet.",
    "Tap": "A finger knocked on the felt: a hit.",
    "Third base": "The last seat, on the dealer's right.",
    "Toke": "A tip. On the layout, a player's bet for the dealer.",
    "Tuck": "Held cards slid under the bet: a stand.",
    "Up card": "The dealer's first card, dealt face up.",
    "Wave": "A flat hand moved sideways over the cards: a stand.",
}

READINGS = (
    "Some glossaries describe a stand as cards slid under the bet, even for a game in which cards may not be "
    "touched. Here a tuck is refused in a shoe game and accepted in a hand-held one.",
    "Where the double card goes face down, a stiff hand gets it face up, so that a bust is seen at once.",
    "'Double on any two cards' does not reach a blackjack, which is paid.",
    "'Draw to 17' does not apply once every player has bust. That, no card on a face-up 21, and aces counted for "
    "the player's best total are conventions.",
    "'Stand on 17' with no exception named covers soft 17. A house that does not define a pair splits by value.",
)
