"""The actions that a lesson has. They are the same from its first round to its last, so they give nothing away."""

from collections.abc import Iterable, Iterator

from trainer.game.scenario import Signal
from trainer.game.skills import Skill
from trainer.game.steps import Step, TurnStep, skill_of
from trainer.grading.answers import DOUBLES, Action, action_for
from trainer.practice.items import Item, RoundItem

# Those that a skill always has. Any other is there only if the lesson has a use for it, or a player asks for it.
_OF_SKILL = {
    Skill.SIGNALS: (Action.CARD, Action.MOVE_ON, Action.REFUSE),
    Skill.DRAWS: (Action.CARD, Action.MOVE_ON),
    Skill.PAYOUTS: (Action.PAY, Action.TAKE, Action.PUSH),
    Skill.INSURANCE: (Action.OFFER, Action.LIMIT, Action.REFUSE, Action.PAY, Action.TAKE),
    Skill.SIDE_BETS: (Action.PAY, Action.TAKE),
    Skill.LIMITS: (Action.LIMIT, Action.REFUSE, Action.DEAL),
}
_ASKED_FOR = {Signal.DOUBLE: DOUBLES, Signal.SPLIT: {Action.SPLIT}, Signal.SURRENDER: {Action.SURRENDER}}


def actions_in(items: Iterable[Item]) -> tuple[Action, ...]:
    rounds = (item for item in items if isinstance(item, RoundItem))
    graded = (step for item in rounds for step in item.round.steps if skill_of(step) in item.skills)
    used = {action for step in graded for action in _at(step)}
    return tuple(action for action in Action if action in used)


def _at(step: Step) -> Iterator[Action]:
    yield action_for(step)
    yield from _OF_SKILL.get(skill_of(step), ())
    if isinstance(step, TurnStep):
        yield from _ASKED_FOR.get(step.request.signal, ())
