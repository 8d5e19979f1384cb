"""A single step of a round: what to do, or how much to pay."""

from trainer.game.skills import Skill
from trainer.game.steps import Surrender, skill_of
from trainer.game.value import replace
from trainer.grading.answers import PLAYS, Action, Answer, right_answer
from trainer.grading.referee import Referee, Ruling
from trainer.practice.exercises.dealing import Dealing
from trainer.practice.items import PayoutItem, Reply, StepItem
from trainer.practice.scoring.marks import Mark
from trainer.text.asks import STEP_ASKS, TOKE, payout_ask

_ACTIONS = {
    Skill.SIGNALS: tuple(action for action in Action if action in PLAYS),
    Skill.DRAWS: (Action.CARD, Action.MOVE_ON),
    Skill.PAYOUTS: (Action.PAY, Action.TAKE, Action.PUSH),
}


class OneStep(Dealing):
    def __init__(self, item: StepItem | PayoutItem) -> None:
        super().__init__(item, Referee(item.round, only=item.step))
        self.step = self.referee.pending[0]
        # Without its amount, a surrender is only a signal to be read.
        self.skill = Skill.SIGNALS if isinstance(self.step, Surrender) else skill_of(self.step)
        self.actions, self.ask = _ACTIONS.get(self.skill, Dealing.actions), STEP_ASKS.get(self.skill, "")
        self.ask = TOKE if self.step.spot.is_toke else self.ask

    def needs_amount(self, action: Action) -> bool:
        """A toke's outcome is plain from its hand's, so its amount is asked for."""
        return action is Action.PAY and self.step.spot.is_toke

    def _mark(self, ruling: Ruling, answer: Answer) -> Mark:
        return super()._mark(replace(ruling, skill=self.skill), answer)

    def _as_answer(self, reply: Reply) -> Answer:
        spot = right_answer(self.step).spot
        return Answer(Action.PAY, spot, reply) if isinstance(reply, int) else replace(reply, spot=spot)


class Paying(OneStep):
    wants = "amount"

    def __init__(self, item: PayoutItem) -> None:
        super().__init__(item)
        self.actions, self.ask = (), payout_ask(self.step.spot)
