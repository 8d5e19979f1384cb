"""Slips in the handling of chips, where the money itself is right."""

from trainer.game.chips import is_mixed_up
from trainer.game.exchanges import Awkward, awkward_in
from trainer.game.steps import Exchange, Step
from trainer.game.view import TableView
from trainer.game.wagers import Wager
from trainer.grading.answers import Answer
from trainer.grading.diagnosis import Diagnosis
from trainer.grading.mistakes import Mistake

_AWKWARD = {
    Awkward.NO_BET: Mistake.MINIMUM_NOT_GIVEN,
    Awkward.TOO_MANY: Mistake.TOO_MANY_CHIPS,
    Awkward.NEEDLESS_COINS: Mistake.NEEDLESS_COINS,
    Awkward.NOT_FEWEST: Mistake.NOT_FEWEST_CHIPS,
}


def chip_slip(table: TableView, step: Step, answer: Answer) -> Diagnosis | None:
    """`answer` is right for `step`, and `table` is as it was before it."""
    if isinstance(step, Exchange) and (awkward := awkward_in(table.house, step.put_down, answer.chips, step.bet)):
        return Diagnosis((_AWKWARD[awkward],), step.rule)
    if answer.sized and isinstance(step.spot, Wager) and any(map(is_mixed_up, table.stacks_at(step.spot))):
        return Diagnosis((Mistake.SIZED_MIXED_UP,), Mistake.SIZED_MIXED_UP.rule)
    return None
