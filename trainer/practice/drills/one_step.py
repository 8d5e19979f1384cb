"""The drills of one step of a round: what to do there, or a figure."""

from trainer.game.basis import Basis
from trainer.game.cards import card
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Scenario
from trainer.game.skills import Skill
from trainer.game.steps import Stage, Step, StepName, basis_of, cards_of, skill_of
from trainer.game.value import replace
from trainer.game.wagers import SEATS
from trainer.grading.answers import Action, action_for
from trainer.practice.drills.search import MOST_DEALS, RoundSearch
from trainer.practice.items import Item, MostInsuranceItem, PayoutItem, StepItem, TotalItem


def signals(search: RoundSearch) -> Item:
    answers = [StepName.HIT] * 2 + [StepName.STAND] * 2 + [StepName.REFUSE] * 2 + [StepName.DOUBLE, StepName.SPLIT]
    do = search.rng.choice([*answers, StepName.SURRENDER] if search.house.surrender else answers)
    return search.find(
        StepItem,
        belongs=lambda step: skill_of(step) is Skill.SIGNALS or step.do is StepName.SURRENDER,
        wanted=lambda step: step.do is do,
    )


def draws(search: RoundSearch) -> Item:
    do = search.rng.choice((StepName.DRAW, StepName.STOP))
    return search.find(
        StepItem,
        belongs=lambda step: skill_of(step) is Skill.DRAWS and len(cards_of(step)) > 1,
        wanted=lambda step: step.do is do,
        deal=lambda: search.deal(search.level),
    )


def _is_whole_toke(step: Step) -> bool:
    return step.spot.is_toke and action_for(step) is not Action.TAKE_PART


def outcomes(search: RoundSearch) -> Item:
    def belongs(step: Step) -> bool:
        return step.stage is Stage.SETTLE and step.spot.is_hand and basis_of(step) is not Basis.LATE_BLACKJACK

    if search.rule is Rule.TOKE:
        return search.find(StepItem, _is_whole_toke, deal=search.deal_with_toke)
    do = search.rng.choice((StepName.PAY, StepName.TAKE, StepName.PUSH))
    return search.find(StepItem, belongs, wanted=lambda step: step.do is do)


def totals(search: RoundSearch) -> Item:
    fewest_cards = search.level + (2 if search.hard else 1)
    with_ace = search.rng.random() < 0.5
    for _ in range(MOST_DEALS + 1):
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
