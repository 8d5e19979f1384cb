"""The lines of the lessons' explanations that depend on the house. The packs have them for the shoe game."""

import re
from collections.abc import Iterator

from trainer.game.house import House
from trainer.game.money import SIX_TO_FIVE, THREE_TO_TWO, Money
from trainer.game.rules import Rule
from trainer.game.value import replace
from trainer.text.felt import felt
from trainer.text.rulebook import rulebook

SOME_ELSEWHERE = "Any round that is dealt under other rules says so."
PRACTICE_TABLE = "Practice table"
_NATURAL_PAID = {
    "in-turn": "when you reach that seat",
    "before-play": "before anyone plays",
    "at-end": "at the end, with the other hands",
}
_Lines = Iterator[tuple[str, str]]  # how a line begins in its pack, and the whole line that takes its place


def lesson_elsewhere(house: House) -> str:
    return f"This lesson is not dealt at your table, {house.name}. Other rules and limits apply, so read the felt."


def round_elsewhere(house: House) -> str:
    return f"This round is at another table: {house.name}. Read its felt."


def rules_borrowed(table: House, own: House) -> str:
    """The lines of this table's felt that the trainee's own does not have."""
    printed = {line for lines in felt(replace(own, game=table.game)) for line in lines}
    other = [line for lines in felt(table) for line in lines if line not in printed]
    said = [] if table.game == own.game else ["This round is dealt face up, from a shoe."]
    if other:
        said.append(f"For this round only, the felt says: {'. '.join(other)}.")
    return " ".join(said) or round_elsewhere(table)


def in_currency(text: str, house: House) -> str:
    return re.sub(r"\$(?=\d)", lambda _: house.money(0).removesuffix("0"), text)


def intro_under(intro: str, house: House) -> str:
    topics = (_signals, _draws, _settling, _blackjacks, _doubles, _splits, _insurance, _refusals, _routine)
    changes = [change for topic in topics for change in topic(house)]

    def reworded(line: str) -> str:
        return next((new for opening, new in changes if line.startswith(opening)), in_currency(line, house))

    return "\n".join(map(reworded, intro.split("\n")))


def _rules(house: House, *rules: Rule) -> str:
    return " ".join(rulebook(house)[rule].text for rule in rules)


def _example(house: House, usual: Money, over_minimum: Money = 0) -> Money:
    """A bet that this table takes."""
    return usual if house.within_limits(usual) else min(house.min_bet + over_minimum, house.max_bet)


def _start(house: House) -> tuple[str, str]:
    """The seat that settling starts from, and its side."""
    return ("third base", "right") if house.settle_from == "third-base" else ("first base", "left")


def _second_card(house: House) -> str:
    return "draw your second card" if house.hole_card == "none" else "turn over your hole card"


def _peeked_under(house: House) -> str:
    return {"peek": "an ace or a ten-value card", "peek-ace": "an ace"}.get(house.hole_card, "")


def _signals(house: House) -> _Lines:
    if house.game == "hand-held":
        yield "- Tap (", "- Tap (a knock on the felt) or scrape (cards drawn across it): give one card."
        yield "- Wave (", "- Wave (a flat hand moved sideways) or tuck (cards under the bet): move on."


def _draws(house: House) -> _Lines:
    if house.hole_card == "none":
        yield (
            "You start with an up card",
            "You start with one card, the up card. When all the players have acted, you draw your second card and "
            "play your hand. You never have a choice:",
        )
    hits = house.soft_17 == "hit"
    yield "- Soft 17:", f"- Soft 17: {'draw' if hits else 'stop'}, as this table's felt says. Other tables differ."
    if house.dealer_plays_out:
        count = "Count again after each card, because an ace can drop from 11 to 1."
        yield "Count again after", f"{count} {_rules(house, Rule.NO_HAND_LEFT)}"


def _settling(house: House) -> _Lines:
    (seat, side), bet = _start(house), house.money(_example(house, 2500))
    charlie = f" {_rules(house, Rule.CHARLIE)}" if house.charlie else ""
    yield (
        "Now you run the whole round",
        "Now you run the whole round. Answer the signals from first base. Take a bust the moment it happens, even if "
        f"the player waves as if all were well.{charlie} Then {_second_card(house)}, and finish your hand.",
    )
    yield (
        "Settle the hands that are left",
        f"Settle the hands that are left one by one, starting from {seat}, on your {side}. "
        "Compare each with your hand only:",
    )
    yield (
        "The amount you pay",
        f"The amount you pay is the winnings alone. A {bet} bet wins {bet}, and the player keeps the bet as well.",
    )


def _blackjacks(house: House) -> _Lines:
    money, odds, under = house.money, house.blackjack_pays, _peeked_under(house)
    bets = dict.fromkeys((_example(house, 2000), _example(house, 1500, 500)))
    examples = ", and ".join(f"{money(bet)} wins {money(house.natural_wins(bet))}" for bet in bets)
    ways = {THREE_TO_TWO: ", which is the bet plus half", SIX_TO_FIVE: f", which is {money(600)} for each {money(500)}"}
    if house.blackjack_unit:
        odd_bets = f"What is left over from each whole {money(house.blackjack_unit)} wins only 1 to 1."
    else:
        odd_bets = f"Work out a mixed stack colour by colour, and round {house.rounding} to {money(house.round_to)}."
    yield (
        "An ace and a ten-value card as",
        "An ace and a ten-value card as a seat's first two cards are a blackjack, or natural. It takes no card, and at "
        f"this table it wins {odds}{ways.get(odds, '')}: {examples}. {odd_bets}",
    )
    if not under:
        found = f"You find out only after the players have acted, when you {_second_card(house)}."
    else:
        late = " Under a ten-value card, you find out only after play." if house.hole_card == "peek-ace" else ""
        found = f"With {under} up, peek at your hole card before anyone plays, and turn a blackjack over.{late}"
    tie = "pushes" if house.natural_tie == "push" else "still wins"
    yield (
        "You can have a blackjack too",
        f"You can have a blackjack too. {found} Against it, a player's blackjack {tie}, and any other hand loses.",
    )
    ruled_out = "With 2 to 9 up, or after a peek finds nothing" if under else "With 2 to 9 up"
    waits = "" if house.hole_card == "peek" else " Otherwise it waits until you know."
    yield (
        "With 2 to 9 up",
        f"{ruled_out}, your blackjack is ruled out. Then pay a player's blackjack "
        f"{_NATURAL_PAID[house.naturals_paid]}.{waits}",
    )


def _doubles(house: House) -> _Lines:
    yield "In the shoe game, any two", _rules(house, Rule.DOUBLE_ON, Rule.DOUBLE_AMOUNT)
    yield "That game deals the double", f"{_rules(house, Rule.DOUBLE_CARD)} A bust is taken at once."
    bet = _example(house, 2000)
    yield (
        "The bet and the added chips",
        "The bet and the added chips together are the stake. A doubled hand wins or loses all of it: "
        f"{house.money(bet)} doubled for {house.money(bet)} wins or loses {house.money(2 * bet)}.",
    )


def _splits(house: House) -> _Lines:
    yield (
        "A second, equal bet",
        f"A second, equal bet and two fingers ask to split a pair into two hands. {_rules(house, Rule.SPLIT_PAIR)} "
        "Each hand gets a second card, and the first hand is finished before the next begins.",
    )
    limits = _rules(house, Rule.MAX_HANDS, Rule.DOUBLE_AFTER_SPLIT, Rule.SPLIT_ACES, Rule.RESPLIT_ACES)
    yield "In the shoe game a split hand", limits
    yield (
        "Settle every hand by itself",
        f"Settle every hand by itself, from your {_start(house)[1]}. A win never cancels a loss.",
    )


def _insurance(house: House) -> _Lines:
    if house.insurance_for == "naturals":
        yield "1. Offer insurance", "1. Offer insurance. Only a blackjack may take it, so refuse any other seat."
    if not _peeked_under(house):
        yield "3. Peek.", f"3. Let the players act, and then {_second_card(house)}."
        yield "4. No blackjack", "4. No blackjack: take the insurance bets, and finish your hand."
    odds, wins = house.insurance_pays, house.money(house.winnings(1000, house.insurance_pays))
    yield (
        "5. Blackjack:",
        f"5. Blackjack: {'show it, ' if _peeked_under(house) else ''}settle each hand, and pay its insurance {odds}. "
        f"So {house.money(1000)} of insurance wins {wins}.",
    )
    even_money = (
        "A player with a blackjack may ask for even money against your ace. Pay 1 to 1 at once, and that seat is done. "
        "No other hand may have it."
        if house.offers_even_money
        else "A blackjack may ask to be paid 1 to 1 at once. This is even money, and this table refuses it."
    )
    yield "Where the house allows it, a player", even_money


def _refusals(house: House) -> _Lines:
    if house.game == "hand-held":
        yield "- Words with no signal, or", "- Words with no signal."
    if house.hit_split_aces:
        yield "- A card for a closed", "- A card for a closed hand: a blackjack, a face-up 21, or a doubled hand."
    if house.surrender:
        yield "- Anything that the felt", "- Anything else that the felt rules out."


def _routine(house: House) -> _Lines:
    under = _peeked_under(house)
    peek = f"With {under} up, peek. Clear lost insurance." if under else "Leave insurance until you know your hand."
    yield "3. Ace or ten up", f"3. {peek}"
    taken = "busts and surrenders" if house.surrender else "busts"
    yield (
        "4. From first base",
        f"4. From first base, finish each hand before the next. Take {taken} at once. "
        f"Once yours is ruled out, pay a blackjack {_NATURAL_PAID[house.naturals_paid]}.",
    )
    yield "5. Turn over your hole", f"5. {_second_card(house).capitalize()}, and finish your hand by the rule."
    yield "6. From third base", f"6. From {_start(house)[0]}, settle one hand at a time."
