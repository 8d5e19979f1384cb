"""A drill on paper. One that asks for figures is a page of short sums, and any other is set out as a pack is."""

from pathlib import Path
from typing import NamedTuple

from trainer.formats.packs.reader import Pack, PackRound
from trainer.game.cards import Card
from trainer.game.chips import Stack
from trainer.game.house import House
from trainer.game.steps import Pay
from trainer.practice import exercises
from trainer.practice.drills.drill import Drill
from trainer.practice.exercises.figures import TypingFigure
from trainer.practice.items import Item, MostInsuranceItem, PayoutItem, StackItem, TotalItem, skills_of

# What to do, on the page of each drill that asks for a figure.
_LEADS = {
    "totals": "Write each hand's best total.",
    "blackjacks": "Each bet has a blackjack. Write what you pay: the winnings alone.",
    "insurance": "Write the most insurance that a bet may take, or what winning insurance is paid.",
    "chips": "Write what each stack is worth.",
}
NOT_ON_PAPER = ("conversions", "errors")  # each needs a table that answers back
_TO_A_PAGE = {"totals": 50, "blackjacks": 50, "insurance": 50, "chips": 35}  # a stack is tall
_ROUNDS = 10


class Sum(NamedTuple):
    answer: str
    ask: str = ""
    cards: tuple[Card, ...] = ()
    stack: Stack = ()


class SumSheet(NamedTuple):
    title: str
    terms: str
    lead: str
    house: House
    sums: list[Sum]


def drill_sheet(drill: Drill, count: int | None = None) -> SumSheet | Pack:
    """The same drill always gives the same sheet, with the items that it would deal at the table."""
    count = count or _TO_A_PAGE.get(drill.name, _ROUNDS)
    items = [drill.item(number) for number in range(1, count + 1)]
    terms = f"Level {drill.level}, seed {drill.seed}."
    if drill.name in _LEADS:
        return SumSheet(drill.title, terms, _LEADS[drill.name], drill.house, list(map(_sum, items)))
    entries = [PackRound(item.key, item.title, item.round, skills=skills_of(item)) for item in items if item.round]
    return Pack(Path(drill.name), drill.title, key=f"{drill.name} {drill.seed}", intro=terms, entries=entries)


def _sum(item: Item) -> Sum:
    if isinstance(item, PayoutItem):
        paid, money = item.round.steps[item.step], item.round.house.money
        assert isinstance(paid, Pay)
        stake = money(paid.stake)
        return Sum(money(paid.amount), f"Insurance of {stake} wins" if paid.spot.is_insurance else stake)
    figure = exercises.start(item)
    assert isinstance(figure, TypingFigure)
    hand, money = figure.hand, figure.house.money
    if isinstance(item, TotalItem):
        return Sum(str(figure.right), cards=hand.cards)
    if isinstance(item, StackItem):
        return Sum(money(figure.right), stack=figure.table().stack(hand.wager, hand.bet))
    assert isinstance(item, MostInsuranceItem)
    return Sum(money(figure.right), f"Most insurance on {money(hand.bet)}")
