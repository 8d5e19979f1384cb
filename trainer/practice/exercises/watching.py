"""Watching the program deal, and calling its mistakes."""

from trainer.game.skills import Skill
from trainer.game.view import TableView
from trainer.grading.answers import right_answer
from trainer.grading.diagnosis import diagnose
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Referee, Result
from trainer.practice.exercises.base import Exercise
from trainer.practice.items import Reply, WatchItem
from trainer.practice.scoring.marks import Mark
from trainer.text import watching as words
from trainer.text.feedback import explain
from trainer.text.hints import nudge
from trainer.text.instructions import instruction
from trainer.text.rulebook import cited
from trainer.text.working import working

_OPTIONS, _CALLED = (words.RIGHT, words.MISTAKE), 1  # and the index of the second


class Watching(Exercise):
    """The program deals step by step. The round ends at its mistake, at a false alarm, or with the last step."""

    wants = "choice"
    options: tuple[str, ...] = _OPTIONS
    item: WatchItem

    def __init__(self, item: WatchItem) -> None:
        super().__init__(item)
        self.round = item.round
        self.naming = False  # the mistake has been caught, and its name is asked for
        self._show(0)

    def _show(self, index: int) -> None:
        self.index, self.step = index, self.round.steps[index]
        self.wrong = self.item.wrong if index == self.item.step else None
        self.picture = Referee(self.round, only=index).view()
        self.ask = words.dealer_did(self.round.house, self.wrong or right_answer(self.step), self.step)

    def table(self) -> TableView:
        return self.picture

    def hints(self) -> list[str]:
        return [nudge(self.step), words.due(self.round.house, self.step)]

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        if self.naming:
            return [self._name(reply)]
        return self._call() if reply == _CALLED else self._let_pass()

    def _call(self) -> list[Mark]:
        if not self.wrong:
            return [self._end(Skill.CLEAN_ROUNDS, Mistake.FALSE_ALARM, words.false_alarm(self.ask))]
        self.naming, self.ask, self.options = True, words.which_mistake(self.ask), self.item.options
        return [Mark(result=Result.RIGHT, skill=Skill.CATCHES, topic=Skill.CATCHES, table=self.picture)]

    def _let_pass(self) -> list[Mark]:
        if self.wrong:
            return [self._end(Skill.CATCHES, Mistake.MISTAKE_MISSED, words.MISSED)]
        if self.index + 1 < len(self.round.steps):
            self._show(self.index + 1)
            return []
        self.over, skill = True, Skill.CLEAN_ROUNDS
        return [Mark(result=Result.RIGHT, skill=skill, topic=skill, text=words.NO_MISTAKE, table=self.picture)]

    def _name(self, option: int) -> Mark:
        if option == self.item.right:
            return self._end(Skill.NAMING)
        return self._end(Skill.NAMING, Mistake.MISTAKE_MISNAMED, words.misnamed(self.options[option]))

    def _end(self, skill: Skill, mistake: Mistake | None = None, lead: str = "") -> Mark:
        """Explains the step that is on show. `mistake` is the trainee's own."""
        self.over = True
        why, rule = working(self.round, self.step), self.step.rule
        if self.wrong:
            diagnosis = diagnose(self.round, self.step, self.wrong)
            rule, why = diagnosis.rule, explain(self.round, self.step, self.wrong, diagnosis, words.THE_DEALER)
        return Mark(
            result=Result.FAULT if mistake else Result.RIGHT,
            skill=skill,
            topic=skill,
            rule=rule,
            mistakes=(mistake,) if mistake else (),
            text=f"{lead} {why}".strip(),
            due=instruction(self.round.house, self.step),
            rule_text=cited(self.round.house, rule),
            table=self.picture,
        )
