"""An attempt that is over, put together again from its deal and its saved answers."""

from trainer.classroom.assignments import plan_of
from trainer.formats.standards import Standards
from trainer.game.value import replace
from trainer.library.classes import Assignment, Class
from trainer.practice.plans import Mode
from trainer.practice.score import Score
from trainer.practice.session import Session
from trainer.practice.verdict import Tally, Verdict
from trainer.storage.sittings import Sitting, Sittings
from trainer.storage.store import Run, Store


def sitting_of(sittings: Sittings, class_: Class, assignment: Assignment, run: Run) -> Sitting:
    if sitting := sittings.find(run.id):
        return sitting
    # The kept deal is lost. A seed that is given as practice's is used as it is, so this deals the same again.
    return Sitting(run, plan_of(class_, replace(assignment, seed=run.seed, mode="practice"), 1), 0)


class _ClosedScore(Score):
    """What was not reached counts as missed, in any mode, or one right answer would score 100%."""

    closed = True

    @property
    def out_of(self) -> int:
        return (self.plan.count or 0) - sum(each.finished and not each.marks for each in self.attempts)

    @property
    def out_of_time(self) -> int:
        return 0

    @property
    def tally(self) -> Tally:
        return super().tally._replace(unfinished=self.out_of - self.clean - len(self.missed))


class PastAttempt(Session):
    """To be looked at. It takes no answer."""

    def __init__(
        self,
        store: Store,
        sitting: Sitting,
        standards: Standards,
        verdict: Verdict | None = None,
        *,
        closed: bool = False,
    ) -> None:
        """It is shown under the mark and the targets of `verdict`, as the report shows it."""
        run, plan, _ = sitting
        if verdict:
            plan = replace(plan, pass_mark=verdict.mark)
        if verdict and plan.paced:
            standards = replace(standards, targets={pace.topic: pace.target for pace in verdict.tally.paces})
        self._closed = closed
        super().__init__(plan, Mode(run.mode), standards=standards, saved=store.given(run))
        self._finish(complete=True)

    def score(self) -> Score:
        kind = _ClosedScore if self._closed else Score
        return kind(self.plan, self.mode, self.attempts, self.standards, complete=True, seconds=self.elapsed)
