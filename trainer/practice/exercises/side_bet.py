"""One side bet: paid with its amount, taken, or left to wait."""

from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.game.view import TableView
from trainer.game.wagers import SideBet, Wager
from trainer.grading.answers import Action, Answer, action_for
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Referee, Result
from trainer.practice.exercises.base import Exercise
from trainer.practice.exercises.dealing import Dealing
from trainer.practice.items import Reply, SideBetItem
from trainer.practice.scoring.marks import Mark, Saved, Wanted
from trainer.text import side_bet_drill as words
from trainer.text.instructions import instruction
from trainer.text.rulebook import cited
from trainer.text.working import working


class SettlingSideBet(Dealing):
    def __init__(self, item: SideBetItem) -> None:
        super().__init__(item, Referee(item.round, only=item.step))
        seat = item.round.scenario.seats[0]
        self.bet, _ = seat.side_bets[0]
        self.step, self.wager = self.referee.pending[0], Wager(seat.number, kind=self.bet)
        self.waits = self.step.spot != self.wager
        self.pay_table = item.round.house.pay_table(self.bet)
        self.actions, self.ask = (Action.PAY, Action.TAKE, Action.MOVE_ON), words.ask(self.pay_table)
        self.referee.move(self.wager)

    def hints(self) -> list[str]:
        return [words.NUDGE, words.leave_it(self.pay_table) if self.waits else super().hints()[-1]]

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
        house, buster = self.round.house, self.bet is SideBet.BUSTER
        rule = Rule.BUSTER if buster else Rule.QUEENS_WAIT if self.waits else Rule.SIDE_BET_TIMING
        due = words.leave_it(self.pay_table) if self.waits else instruction(house, self.step)
        mark = Mark(result=Result.RIGHT, skill=Skill.SIDE_BETS, topic=Skill.SIDE_BETS, rule=rule, table=table, due=due)
        if self.waits and answer.action is Action.MOVE_ON:
            return mark
        too_soon = Mistake.BUSTER_TOO_SOON if buster else Mistake.QUEENS_TOO_SOON
        return replace(
            mark,
            result=Result.FAULT,
            mistakes=(too_soon if self.waits else Mistake.SIDE_BET_LEFT,),
            text=words.too_soon(self.bet) if self.waits else words.left(working(self.round, self.step)),
            rule_text=cited(house, rule),
            wanted=Wanted(Action.MOVE_ON if self.waits else action_for(self.step), None),
        )
