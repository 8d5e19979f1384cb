"""The words of a lesson that depend on the house. A pack with `fill_in: yes` names them in braces."""

import re
from collections.abc import Callable
from functools import lru_cache

from trainer.game.house import House
from trainer.game.money import SIX_TO_FIVE, THREE_TO_TWO, Money
from trainer.game.value import replace
from trainer.text.felt import felt
from trainer.text.rulebook import rulebook

LESSON_ELSEWHERE = "This lesson uses a different table from yours."
SOME_ELSEWHERE = "If a round uses different rules from your table, it tells you."
USUAL_RULES = "For this question, use the usual rules and not your table's."
PRACTICE_TABLE = "Practice table"


def round_elsewhere(house: House) -> str:
    return f"This round is at another table: {house.name}. Read its felt."


def rules_borrowed(table: House, own: House) -> str:
    """The lines of this table's felt that the trainee's own does not have."""
    printed = {line for lines in felt(replace(own, game=table.game)) for line in lines}
    other = [line.removesuffix(".") for lines in felt(table) for line in lines if line not in printed]
    said = [] if table.game == own.game else ["This round is dealt face up, from a shoe."]
    if other:
        said.append(f"For this round only, the felt says: {'. '.join(other)}.")
    if table.double_after_split and not own.double_after_split:  # the felt says so only where it is not allowed
        said.append("In this round, a split hand may be doubled.")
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
    }


def _bet_near(house: House, usual: Money, over_minimum: Money = 0) -> Money:
    return usual if house.within_limits(usual) else min(house.min_bet + over_minimum, house.max_bet)
