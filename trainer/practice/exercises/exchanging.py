"""Cutting the chips for one buy-in, change or colour-up."""

from trainer.game.steps import Exchange
from trainer.grading.referee import Referee
from trainer.practice.exercises.dealing import Dealing
from trainer.practice.items import ExchangeItem
from trainer.text import pit_drills as words


class Exchanging(Dealing):
    wants = "chips"
    actions = ()

    def __init__(self, item: ExchangeItem) -> None:
        super().__init__(item, Referee(item.round, only=item.step))
        step = self.referee.pending[0]
        assert isinstance(step, Exchange)
        self.ask, self._nudge = words.EXCHANGE_ASKS[step.put_down.work], words.EXCHANGE_NUDGES[step.put_down.work]

    def hints(self) -> list[str]:
        return [self._nudge, super().hints()[-1]]
