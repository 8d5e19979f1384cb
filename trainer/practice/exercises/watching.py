"""Watching the program deal, and calling its mistakes."""

from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.game.view import TableView
from trainer.game.wagers import DEALER, Spot
from trainer.grading.answers import right_answer
from trainer.grading.diagnosis import diagnose
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Referee
from trainer.practice.exercises.base import Exercise
from trainer.practice.exercises.dealing import nudge_for
from trainer.practice.items import Reply, WatchItem
from trainer.practice.scoring.score import Mark, mark_on
from trainer.text.feedback import correction, for_a_watcher, with_reason
from trainer.text.instructions import done_at
from trainer.text.working import THE_DEALERS

_OPTIONS, _CALLED = ("That is right", "That is a mistake"), 1  # and the index of the second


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
        referee = Referee(self.round, only=index)
        self.picture, self.spots = referee.view(), referee.table.spots()
        self._enlarged = self.picture.marker
        self.did = f"The dealer {done_at(self.round.house, self.wrong or right_answer(self.step), self.step)}."
        self.ask, self.nudge = self.did, nudge_for(self.step)

    def table(self) -> TableView:
        if self._enlarged == self.picture.marker:
            return self.picture
        return replace(self.picture, marker=self._enlarged, gesture=None)

    def enlarge(self, spot: Spot) -> None:
        """Another place, until the next step. It changes nothing about what is asked."""
        if spot == DEALER or self.picture.hand(spot) or self.picture.wager(spot) or spot in self.spots:
            self._enlarged = spot

    def solution(self) -> str:
        return for_a_watcher(with_reason(self.round, self.step, THE_DEALERS))

    def reply(self, reply: Reply) -> list[Mark]:
        assert isinstance(reply, int)
        if self.naming:
            return [self._name(reply)]
        return self._call() if reply == _CALLED else self._let_pass()

    def _call(self) -> list[Mark]:
        if not self.wrong:
            return [self._end(Skill.CLEAN_ROUNDS, Mistake.FALSE_ALARM, lead="That step was right.")]
        self.naming, self.ask, self.options = True, f"{self.did} Which mistake is that?", self.item.options
        return [mark_on(Skill.CATCHES, table=self.picture)]

    def _let_pass(self) -> list[Mark]:
        if self.wrong:
            return [self._end(Skill.CATCHES, Mistake.MISTAKE_MISSED, lead="That step was a mistake.")]
        if self.index + 1 < len(self.round.steps):
            self._show(self.index + 1)
            return []
        self.over = True
        return [mark_on(Skill.CLEAN_ROUNDS, text="The dealer made no mistake.", table=self.picture)]

    def _name(self, option: int) -> Mark:
        if option == self.item.right:
            return self._end(Skill.NAMING)
        name = self.options[self.item.right]
        return self._end(Skill.NAMING, Mistake.MISTAKE_MISNAMED, lead=f'The mistake was "{name}".')

    def _end(self, skill: Skill, *mistakes: Mistake, lead: str = "") -> Mark:
        """Explains the step that is on show. `mistakes` are the trainee's own."""
        self.over = True
        why, rule = self.solution(), self.step.rule
        if self.wrong:
            diagnosis = diagnose(self.round, self.step, self.wrong)
            rule, why = diagnosis.rule, correction(self.round, self.step, self.wrong, diagnosis, watching=True)
        return mark_on(skill, *mistakes, rule=rule, given=self.did, text=f"{lead} {why}".strip(), table=self.picture)
