"""Limits, calls and incidents. The trainee has the table's own keys, and often there is nothing to catch."""

from trainer.game.skills import Skill
from trainer.game.steps import Call
from trainer.game.value import replace
from trainer.grading.answers import Action, Answer
from trainer.grading.mistakes import FALSE_ALARMS
from trainer.grading.referee import Referee, Result, Ruling
from trainer.practice.exercises.base import Exercise
from trainer.practice.exercises.dealing import Dealing
from trainer.practice.items import CallItem, IncidentItem, LimitsItem, Reply
from trainer.practice.scoring.marks import Mark, Saved
from trainer.text import pit_drills as words


class CasingBets(Dealing):
    """It is over with the deal, or with a false alarm."""

    ask = words.LIMITS_ASK

    def __init__(self, item: LimitsItem) -> None:
        super().__init__(item, Referee(item.round))

    def reply(self, reply: Reply) -> list[Mark]:
        return self._ending(super().reply(reply))

    def restore(self, saved: Saved) -> list[Mark]:
        return self._ending(super().restore(saved))

    def _ending(self, marks: list[Mark]) -> list[Mark]:
        self.over = self.referee.table.dealt or any(FALSE_ALARMS.intersection(mark.mistakes) for mark in marks)
        return marks


class _OnTheLookout(Dealing):
    """One step, without its amount. A slip in a call is a fault here, as that is all that is drilled."""

    skill: Skill
    nudge: str

    def __init__(self, item: CallItem | IncidentItem) -> None:
        super().__init__(item, Referee(item.round, only=item.step, with_calls=True))
        self._had_a_mark = False

    def needs_amount(self, action: Action) -> bool:
        return False

    def hints(self) -> list[str]:
        return [self.nudge, super().hints()[-1]]

    def reply(self, reply: Reply) -> list[Mark]:
        # To have gone on is right only where nothing was to be called, so it is not counted beside a call.
        marks = []
        for mark in super().reply(reply):
            if mark.result != Result.RIGHT or not self._had_a_mark or mark.step.startswith(Call.do):
                marks.append(mark)
            self._had_a_mark |= mark.result != Result.SLIP
        return marks

    def restore(self, saved: Saved) -> list[Mark]:
        return Exercise.restore(self, saved)

    def _mark(self, ruling: Ruling, answer: Answer) -> Mark:
        mark = super()._mark(ruling, answer)
        if mark.result == Result.SLIP and mark.skill is not Skill.CHIPS:
            return replace(mark, result=Result.FAULT)
        if mark.result == Result.RIGHT and not isinstance(ruling.step, Call):
            return replace(mark, skill=self.skill, topic=self.skill)
        return mark


class Calling(_OnTheLookout):
    ask, skill, nudge = words.CALLS_ASK, Skill.CALLS, words.CALLS_NUDGE


class KeepingWatch(_OnTheLookout):
    ask, skill, nudge = words.INCIDENTS_ASK, Skill.INCIDENTS, words.INCIDENTS_NUDGE
