"""The words of a lesson that depend on the house. A pack with `fill_in: yes` names them in braces."""

import re
from collections.abc import Callable
from functools import lru_cache

from trainer.game.house import House
from trainer.game.money import SIX_TO_FIVE, THREE_TO_TWO, Money
from trainer.game.value import replace
from trainer.text.bonuses import bonus_words
from trainer.text.felt import felt
from trainer.text.rulebook import rulebook

LESSON_ELSEWHERE = "This lesson uses a different table from yours."
SOME_ELSEWHERE = "If a round uses different rules from your table, it tells you."
USUAL_RULES = "For this question, use the usual rules and not your table's."
NO_TENS = "Your table has no 10s. In a round's title, a ten means a jack, queen or king."
PRACTICE_TABLE = "Practice table"


def names_a_ten(title: str) -> bool:
    return bool(re.search(r"(?i)\btens?\b", title))


def round_elsewhere(house: House) -> str:
    return f"This round is at another table: {house.name}. Read its felt."


def rules_borrowed(table: House, own: House) -> str:
    """The lines of this table's felt that the trainee's own does not have."""
    in_words = {name: getattr(table, name) for name in ("game", "twenty_one", "double_cards")}
    printed = {line for house in (own, replace(own, **in_words)) for lines in felt(house) for line in lines}
    other = [line.removesuffix(".") for lines in felt(table) for line in lines if line not in printed]
    said = [] if table.game == own.game else ["This round is dealt face up, from a shoe."]
    if other:
        said.append(f"For this round only, the felt says: {'. '.join(other)}.")
    unprinted = {  # or easy to miss on a felt
        "a split hand may be doubled": table.double_after_split and not own.double_after_split,
        "a 21 is not paid at once": table.twenty_one == "stands" and own.twenty_one == "wins",
        "a 21 is paid at once": table.twenty_one == "wins" and own.twenty_one == "stands",
        "only two cards may double": table.double_cards == "2" and own.double_cards != "2",
        "any number of cards may double": table.double_cards == "any" and own.double_cards != "any",
        "a dealer's 22 is a bust": table.dealer_22 == "busts" and own.dealer_22 == "pushes",
        "the side bets are different from your table's": table.side_bets and table.side_bets != own.side_bets,
    }
    said += [f"In this round, {words}." for words, holds in unprinted.items() if holds]
    return " ".join(said) or round_elsewhere(table)


def in_currency(text: str, house: House) -> str:
    return re.sub(r"\$(?=\d)", lambda _: house.money(0).removesuffix("0"), text)


def filled_in(text: str, house: House, holds: Callable[[str], bool] = bool) -> str:
    """A part in [brackets] is about the round as it is written, and is kept only if it `holds`.

    Raises KeyError on a name that is not among the `phrases`.
    """
    text = in_currency(re.sub(r"\[(.*?)\]", lambda part: part[1] if holds(part[1]) else "", text), house)
    text = re.sub(r"\{(.*?)\}", lambda name: phrases(house)[name[1]], text)
    return "\n".join(" ".join(line.split()) for line in text.split("\n"))


@lru_cache(maxsize=32)
def phrases(house: House) -> dict[str, str]:
    """Each rule by its id, with no words for one that the house has no use for, and a few worked examples."""
    money, bet = house.money, _bet_near(house, 2000)
    bets = dict.fromkeys((bet, _bet_near(house, 1500, over_minimum=500)))
    ways = {THREE_TO_TWO: " That is the bet plus half.", SIX_TO_FIVE: f" That is {money(600)} for each {money(500)}."}
    odds = f"At this table a blackjack wins {house.blackjack_pays}.{ways.get(house.blackjack_pays, '')}"
    unit = f"Any part of the bet that is less than a full {money(house.blackjack_unit)} wins only 1 to 1."
    start = "third base, on your right" if house.settle_from == "third-base" else "first base, on your left"
    return {rule.value: each.text if each.applies else "" for rule, each in rulebook(house).items()} | {
        "blackjack-odds": f"{odds} {unit}" if house.blackjack_unit else odds,
        "blackjack-examples": ", and ".join(f"{money(each)} wins {money(house.natural_wins(each))}" for each in bets),
        "insurance-example": f"{money(1000)} of insurance wins {money(house.winnings(1000, house.insurance_pays))}",
        "a-bet": money(bet),
        "twice-that-bet": money(2 * bet),
        "show-second-card": "draw your second card" if house.hole_card == "none" else "turn over your hole card",
        "first-to-settle": start,
        **_of_other_games(house),
    }


def _of_other_games(house: House) -> dict[str, str]:
    spanish, by_odds = house.deck == "spanish", dict[str, list[str]]()
    for line in house.bonuses:
        by_odds.setdefault(str(line.odds), []).append(f"for {bonus_words(line.name)}")
    may_double, too_many = {
        "2": ("Only a hand of two cards may double.", "on three cards, or "),
        "3": ("A hand of two or three cards may double.", "on four cards, or "),
        "any": ("A hand of any number of cards may double.", ""),
    }[house.double_cards]
    return {
        "ten": "picture card" if spanish else "10",
        "the-deck": "The decks have no 10s, but they keep their jacks, queens and kings." if spanish else "",
        "paid-at-once": "At this table a 21 always wins, so pay it at once." if house.twenty_one == "wins" else "",
        "split-bonus": f"A split hand {'can win a' if house.bonus_after_split else 'gets no'} bonus here.",
        "cards-to-double": may_double,
        "double-to-refuse": f"A double {too_many}for more than the bet.",
        "after-the-double-card": "wait for a signal" if house.rescue else "the player's turn is over",
        "rescued-toke": "If the player rescues a double, take the whole toke." if house.rescue else "",
        "bonus-table": "\n".join(f"- Pay {odds} {', or '.join(hands)}." for odds, hands in by_odds.items()),
    }


def _bet_near(house: House, usual: Money, over_minimum: Money = 0) -> Money:
    return usual if house.within_limits(usual) else min(house.min_bet + over_minimum, house.max_bet)
