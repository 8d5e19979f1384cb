"""The exercise on one side bet."""

from typing import NamedTuple

from trainer.game.cards import could_be_blackjack
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.game.view import TableView
from trainer.game.wagers import SideBet, Wager
from trainer.grading.answers import Action, Answer, action_for
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Referee
from trainer.practice import items
from trainer.practice.exercises.base import Exercise
from trainer.practice.exercises.dealing import Dealing
from trainer.practice.items import Reply
from trainer.practice.scoring.score import Mark, Saved, Wanted, mark_on
from trainer.text.feedback import with_reason
from trainer.text.instructions import done
from trainer.text.side_bets import bet_name


class _Wait(NamedTuple):
    """Why a side bet is not settled yet."""

    rule: Rule
    too_soon: Mistake
    reason: str  # after "must wait"


_TO_THE_END = {
    SideBet.BUSTER: _Wait(Rule.BUSTER, Mistake.BUSTER_TOO_SOON, " until your hand is finished"),
    SideBet.PUSH_22: _Wait(Rule.PUSH_22, Mistake.PUSH_22_TOO_SOON, " until your hand is finished"),
    SideBet.POT_OF_GOLD: _Wait(Rule.POT_OF_GOLD, Mistake.POT_OF_GOLD_TOO_SOON, " until you settle the hands"),
}
_QUEENS = _Wait(Rule.QUEENS_WAIT, Mistake.QUEENS_TOO_SOON, ", because it wins more if your hand is a blackjack")
_AFTER_PEEK = _Wait(Rule.SIDE_BET_TIMING, Mistake.SIDE_BET_TOO_SOON, ", because this table settles it after the peek")
_WITH_HAND = _Wait(Rule.SIDE_BET_TIMING, Mistake.SIDE_BET_TOO_SOON, ", because this table settles it with the hand")


class SettlingSideBet(Dealing):
    """It is paid with its amount, taken, or left to wait."""

    actions = (Action.PAY, Action.TAKE, Action.MOVE_ON)
    nudge = "Which cards decide this bet? If you can see them all, compare them with its pay table."

    def __init__(self, item: items.SideBetItem) -> None:
        super().__init__(item, Referee(item.round, only=item.step))
        seat = item.round.scenario.seats[0]
        self.bet, _ = seat.side_bets[0]
        self.step, self.wager = self.referee.pending[0], Wager(seat.number, kind=self.bet)
        self.waits = self.step.spot != self.wager
        self.name = bet_name(item.round.house.pay_table(self.bet))
        self.ask = f"Pay or take the {self.name}. Move on if it must wait."
        self.referee.move(self.wager)

    def solution(self) -> str:
        if not self.waits:
            return with_reason(self.round, self.step)
        return f"Move on: the {self.name} must wait{self._wait.reason}."

    @property
    def _wait(self) -> _Wait:
        timing = self.round.house.side_bets_settled
        if self.bet in _TO_THE_END:
            return _TO_THE_END[self.bet]
        if self.referee.queue.may_wait(self.wager) and could_be_blackjack(self.round.dealer[:1]):
            return _QUEENS
        return _WITH_HAND if timing == "with-hand" else _AFTER_PEEK

    def reply(self, reply: Reply) -> list[Mark]:
        answer, table = self._as_answer(reply), self.table()
        if self.waits or answer.action is Action.MOVE_ON:
            self.over = True
            return [self._on_timing(answer, table)]
        return super().reply(answer)

    def done(self) -> tuple[str, ...]:
        return ()

    def restore(self, saved: Saved) -> list[Mark]:
        return Exercise.restore(self, saved)

    def _as_answer(self, reply: Reply) -> Answer:
        return replace(super()._as_answer(reply), spot=self.wager)

    def _on_timing(self, answer: Answer, table: TableView) -> Mark:
        """At a table a bet is left by doing the next step, so the referee has no ruling on that."""
        rule = self._wait.rule if self.waits or self.bet in _TO_THE_END else Rule.SIDE_BET_TIMING
        given = f"You {done(self.round.house, answer)}."
        if self.waits and answer.action is Action.MOVE_ON:
            return mark_on(Skill.SIDE_BETS, rule=rule, table=table, given=given)
        if self.waits:
            mistake, wanted = self._wait.too_soon, Wanted(Action.MOVE_ON)
        else:
            mistake, wanted = Mistake.SIDE_BET_LEFT, Wanted(action_for(self.step))
        text = self.solution()
        return mark_on(Skill.SIDE_BETS, mistake, rule=rule, table=table, given=given, text=text, wanted=wanted)
