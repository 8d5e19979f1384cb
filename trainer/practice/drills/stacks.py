"""The drill of reading a stack."""

from trainer.game.chips import cut
from trainer.practice.drills.search import RoundSearch
from trainer.practice.items import Item, StackItem


def chips(search: RoundSearch) -> Item:
    rounds = [search.deal() for _ in range(2 if search.hard else 1)]
    return StackItem(round=max(rounds, key=lambda each: len(cut(each.scenario.seats[0].bet, search.house.chips))))
