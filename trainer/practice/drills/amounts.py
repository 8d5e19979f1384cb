"""The drills that ask for a figure."""

from trainer.game.basis import Basis
from trainer.game.cards import card
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Scenario
from trainer.game.steps import basis_of
from trainer.game.value import replace
from trainer.game.wagers import SEATS
from trainer.practice.drills.search import PATIENCE, RoundSearch
from trainer.practice.items import Item, MostInsuranceItem, PayoutItem, StepItem, TotalItem


def totals(search: RoundSearch) -> Item:
    fewest_cards = search.level + (2 if search.hard else 1)
    with_ace = search.rng.random() < 0.5
    for _ in range(PATIENCE + 1):
        round_ = search.deal()
        cards = next(iter(round_.hands.values()))[0].cards
        if len(cards) >= fewest_cards and with_ace == any(each.is_ace for each in cards):
            return TotalItem(round=round_)
    return TotalItem(round=search.deal())


def blackjacks(search: RoundSearch) -> Item:
    return search.find(PayoutItem, lambda step: basis_of(step) is Basis.NATURAL)


def insurance(search: RoundSearch) -> Item:
    def natural_against_an_ace() -> Round:
        seat = search.stakes().seat(search.rng.choice(SEATS))
        return search.deal_out(Scenario((card("A"),), (replace(seat, cards=(card("A"), card("K"))),)))

    deal = natural_against_an_ace if search.house.insurance_for == "naturals" else None
    if search.rule is Rule.INSURANCE_PAYS or (search.rule is not Rule.INSURANCE_LIMIT and search.rng.random() < 0.5):
        return search.find(PayoutItem, lambda step: basis_of(step) is Basis.INSURANCE_WON, deal=deal)
    found = search.find(StepItem, lambda step: step.rule is Rule.INSURANCE_LIMIT, deal=deal)
    return MostInsuranceItem(round=found.round) if isinstance(found, StepItem) else found
