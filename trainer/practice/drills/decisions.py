"""The drills that ask what to do at one step."""

from trainer.game.basis import Basis
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.steps import Stage, Step, StepName, basis_of, cards_of, skill_of
from trainer.grading.answers import Action, action_for
from trainer.practice.drills.search import RoundSearch
from trainer.practice.items import Item, StepItem


def signals(search: RoundSearch) -> Item:
    answers = [
        StepName.HIT,
        StepName.HIT,
        StepName.STAND,
        StepName.STAND,
        StepName.REFUSE,
        StepName.REFUSE,
        StepName.DOUBLE,
        StepName.SPLIT,
    ]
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
