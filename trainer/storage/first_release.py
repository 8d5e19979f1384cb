"""Answers saved by the first release, which did not say which steps they did.

This matches them to steps as that release did, so that what it began resumes at the same step. It is a migration:
it never follows the referee's changes.
"""

from collections.abc import Iterator, Sequence

from trainer.game.cards import is_blackjack
from trainer.game.rules import Rule
from trainer.game.steps import Pay, Stage, Stand, Step, StepName, Stop, amount_of, skill_of
from trainer.game.value import replace
from trainer.grading.agenda import PUT_OFF
from trainer.grading.answers import SETTLES, Action, Answer, is_aimed_at, is_right
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Result
from trainer.practice.items import Item, PayoutItem, RoundItem, StepItem, skills_of
from trainer.practice.scoring.marks import Saved

_ANY_ORDER = (Stage.INSURING, Stage.NO_BLACKJACK, Stage.NATURALS, Stage.SETTLE)


def with_steps(item: Item, answers: Sequence[Saved]) -> Iterator[Saved]:
    """One item's answers, with the steps filled in where they are missing."""
    table = _Replay(item) if isinstance(item, RoundItem | StepItem | PayoutItem) else None
    for saved in answers:
        yield saved if table is None or saved.done is not None or not table.pending else table.take(saved)


def _optional(step: Step) -> bool:
    return step.closed if isinstance(step, Stand) else isinstance(step, Stop) and step.rule is Rule.DEALER_BUST


class _Replay:
    def __init__(self, item: RoundItem | StepItem | PayoutItem) -> None:
        self.round = round_ = item.round
        self.skills = skills_of(item)
        self.pending = dict(zip(round_.step_ids(), round_.steps, strict=True))
        self.only = None if isinstance(item, RoundItem) else round_.steps[item.step]
        self.ruled_out = 1 < round_.dealer[0].value < 10
        self.done: list[str] = []
        self.carry_on()

    def take(self, saved: Saved) -> Saved:
        self.done, marks, first = [], list(saved.marks), next(iter(self.pending))
        if marks and marks[0].result == Result.SLIP and Mistake.NO_PEEK in marks[0].mistakes:
            self.perform(first)
            marks.pop(0)
        judged = ""
        if marks and self.only:
            self.perform(judged := first)
        elif marks and isinstance(saved.reply, Answer):
            judged = self.judge(saved.reply)
        self.carry_on()
        steps = (first if mark.result == Result.SLIP else judged for mark in saved.marks)
        placed = tuple(mark._replace(step=step) for mark, step in zip(saved.marks, steps, strict=True))
        return replace(saved, marks=placed, done=tuple(self.done))

    def judge(self, answer: Answer) -> str:
        passed: list[str] = []
        paid = (
            name for name, step in self.pending.items() if step.rule is Rule.NATURAL_PAYS and step.spot == answer.spot
        )
        early = next(filter(self.graded, paid), None) if answer.action is Action.PAY and self.ruled_out else None
        for name, step in list(self.pending.items()):
            natural = step.rule is Rule.NATURAL_PAYS and step.stage in (Stage.NATURALS, Stage.PLAY)
            if natural and answer == Answer(Action.MOVE_ON, step.spot):
                self.pass_over([*passed, name])
                return name
            target = self.target(answer, name)
            if early and target:
                payment = self.pending[early]
                target = (
                    early
                    if self.pending[target].spot == payment.spot or answer.amount == amount_of(payment)
                    else target
                )
            if target and self.graded(target):
                self.pass_over(passed)
                self.perform(target)
                return target
            left_out = bool(passed) and _optional(self.pending[passed[0]])
            if target and left_out and is_right(replace(answer, amount=None), self.pending[target]):
                self.pass_over(passed)
                return passed[0]
            if target or not (_optional(step) or natural):
                break
            passed.append(name)
        self.perform(due := early or next(iter(self.pending)))
        return due

    def target(self, answer: Answer, name: str) -> str | None:
        due = self.pending[name]
        if due.stage not in _ANY_ORDER or (due.stage in _ANY_ORDER[2:] and answer.action not in SETTLES):
            return name if is_aimed_at(answer, due) else None
        here = [each for each, step in self.pending.items() if step.stage is due.stage and is_aimed_at(answer, step)]
        return min(
            here, key=lambda each: self.pending[each].spot.is_insurance != (answer.action is Action.PAY), default=None
        )

    def pass_over(self, names: list[str]) -> None:
        naturals = [name for name in names if not _optional(self.pending[name])]
        if naturals and self.pending[naturals[0]].stage is Stage.NATURALS:
            naturals = [name for name, step in self.pending.items() if step.stage is Stage.NATURALS]
        for name in [name for name in names if _optional(self.pending[name])]:
            self.perform(name)
        direction = -1 if self.round.house.settle_from == "third-base" else 1
        for name in naturals:
            step, order = self.pending.pop(name), list(self.pending.items())
            assert isinstance(step, Pay)
            later = (
                n
                for n, (_, each) in enumerate(order)
                if each.stage is Stage.SETTLE and (each.spot.seat - step.spot.seat) * direction > 0
            )
            order.insert(next(later, len(order)), (name, replace(step, stage=Stage.SETTLE)))
            self.pending = dict(order)
            self.done.append(PUT_OFF + name)

    def graded(self, name: str) -> bool:
        return self.pending[name] is self.only if self.only else skill_of(self.pending[name]) in self.skills

    def perform(self, name: str) -> None:
        step = self.pending.pop(name)
        self.done.append(name)
        cleared = step.do is StepName.PEEK and not is_blackjack(self.round.dealer)
        self.ruled_out = self.ruled_out or cleared or step.do in (StepName.REVEAL, StepName.DRAW)
        if step.rule is Rule.NATURAL_PAYS:
            self.pending = {name: each for name, each in self.pending.items() if each.spot != step.spot}

    def carry_on(self) -> None:
        asked = self.only is None or any(step is self.only for step in self.pending.values())
        while asked and self.pending and not self.graded(name := next(iter(self.pending))):
            self.perform(name)
