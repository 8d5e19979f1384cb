"""The drills that ask for a figure."""

from trainer.game.rules import Rule
from trainer.practice.drills.search import PATIENCE, RoundSearch
from trainer.practice.items import Item, MostInsuranceItem, PayoutItem, StepItem, TotalItem


def totals(search: RoundSearch) -> Item:
    fewest_cards = search.level + (2 if search.hard else 1)
    with_ace = search.rng.random() < 0.5
    for _ in range(PATIENCE + 1):
        round_ = search.deal()
        cards = next(iter(round_.hands.values()))[0].cards
        if len(cards) >= fewest_cards and with_ace == any(card.value == 1 for card in cards):
            return TotalItem(round=round_)
    return TotalItem(round=search.deal())


def blackjacks(search: RoundSearch) -> Item:
    return search.find(PayoutItem, lambda step: step.rule is Rule.NATURAL_PAYS)


def insurance(search: RoundSearch) -> Item:
    if search.rule is Rule.INSURANCE_PAYS or (search.rule is not Rule.INSURANCE_LIMIT and search.rng.random() < 0.5):
        return search.find(PayoutItem, lambda step: step.rule is Rule.INSURANCE_PAYS)
    found = search.find(StepItem, lambda step: step.rule is Rule.INSURANCE_LIMIT)
    return MostInsuranceItem(round=found.round) if isinstance(found, StepItem) else found
