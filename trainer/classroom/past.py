"""An attempt that is over, put together again from its deal and its saved answers."""

from trainer.classroom.assignments import plan_of, with_extra_time
from trainer.formats.standards import Standards
from trainer.game.value import replace
from trainer.library.classes import Assignment, Class
from trainer.practice.plans import Mode
from trainer.practice.scoring.verdict import Verdict
from trainer.practice.session import Session
from trainer.storage.rows import Run
from trainer.storage.sittings import Sitting, Sittings
from trainer.storage.store import Store


def sitting_of(sittings: Sittings, class_: Class, assignment: Assignment, run: Run) -> Sitting:
    if sitting := sittings.find(run.id):
        return sitting
    # The kept deal is lost. A seed that is given as practice's is used as it is, so this deals the same again.
    return Sitting(run, plan_of(class_, replace(assignment, seed=run.seed, mode="practice"), 1))


def sitting_as_given(sittings: Sittings, class_: Class, assignment: Assignment, run: Run) -> Sitting:
    """With the extra time of `assignment`, which is as it is for this student."""
    sitting = sitting_of(sittings, class_, assignment, run)
    return sitting._replace(plan=with_extra_time(sitting.plan, assignment))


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
        run, plan = sitting
        if verdict:
            plan = replace(plan, pass_mark=verdict.mark)
        if verdict and plan.paced:
            standards = replace(standards, targets={pace.topic: pace.target for pace in verdict.tally.paces})
        super().__init__(plan, Mode(run.mode), standards=standards, saved=store.given(run))
        self._closed = closed
        self._finish(complete=True)
