"""Where a student stands with an assignment: each attempt's verdict, and the one attempt that counts."""

from collections.abc import Mapping
from statistics import median
from typing import NamedTuple

from trainer.classroom.assignments import source_of, wanted_terms
from trainer.library.classes import Assignment, Class
from trainer.practice.plans import Mode
from trainer.practice.verdict import Pace, Tally, Terms, Verdict, read_tally, read_terms
from trainer.storage import history
from trainer.storage.store import Run, Store, Trainee


class Standing(NamedTuple):
    assignment: Assignment
    runs: list[Run]  # the attempts, the first first
    verdicts: Mapping[str, Verdict]  # of the finished ones, by id
    self_reported: bool = False
    uncounted: str = ""  # why the latest self-reported go is no attempt, where none is

    @property
    def begun(self) -> Run | None:
        return self.runs[-1] if self.runs and self.runs[-1].finished is None else None

    @property
    def may_start(self) -> bool:
        allowed = self.assignment.attempts
        return self.begun is None and (allowed is None or len(self.runs) < allowed)

    @property
    def best(self) -> Verdict | None:
        """Of one finished attempt. A pass comes before a higher score that was too slow."""
        return max(self.verdicts.values(), key=lambda each: (bool(each.passed), each.tally.per_cent), default=None)

    @property
    def done(self) -> bool:
        return self.best is not None and self.best.passed is not False


def standing(
    store: Store, trainee: Trainee, class_: Class, assignment: Assignment, kept: Mapping[str, Terms]
) -> Standing:
    """`kept` is `Sittings.terms`. Practice from before an assignment was made an exam is no attempt at the exam."""
    runs = reversed(store.runs(trainee, source_of(assignment)))
    attempts = [run for run in runs if run.mode == Mode.EXAM or not assignment.is_exam]
    wanted, targets = wanted_terms(class_, assignment), class_.standards.targets
    verdicts = {}
    for run in attempts:
        if run.finished is not None:
            terms = read_terms(run.terms) if run.terms else kept.get(run.id, wanted)
            # The first release kept no targets, so a pass stands as it was given.
            tally = tally_of(store, run, terms, assignment, {} if run.passed else targets)
            paces = tuple(pace._replace(target=max(pace.target, targets.get(pace.topic, 0))) for pace in tally.paces)
            verdicts[run.id] = Verdict(tally._replace(paces=paces), kinder_mark(terms.pass_mark, assignment.pass_mark))
    return Standing(assignment, attempts, verdicts)


def kinder_mark(then: float | None, now: float | None) -> float | None:
    """A mark that is raised takes no pass away. One that is lowered, added or removed applies to earlier attempts."""
    return now if then is None or now is None else min(then, now)


def tally_of(store: Store, run: Run, terms: Terms, assignment: Assignment, targets: Mapping[str, float]) -> Tally:
    """Of a finished run. The first release saved only the score, so the rest is then worked out from the answers."""
    if run.tally:
        return read_tally(run.tally)
    marks = history.marks(store, run)
    fails = ("fault", "slip") if assignment.pack and assignment.pack.strict else ("fault",)
    faulty = {mark.position for mark in marks if mark.result in fails}
    hinted = {mark.position for mark in marks if mark.hinted} - faulty
    clean, out_of = run.clean or 0, run.out_of or 0
    if run.mode == Mode.PRACTICE and terms.seconds and terms.length:  # it left out what time ran out on
        reached = max((mark.position for mark in marks), default=0)
        out_of = out_of + max(terms.length - reached, 0) if assignment.pack else terms.length
    unfinished = max(out_of - clean - len(faulty) - len(hinted), 0)
    times: dict[str, list[float]] = {}
    paced = not (assignment.pack or assignment.drill)
    for mark in marks:
        if paced and mark.result != "slip":
            times.setdefault(mark.topic, []).append(mark.seconds)
    paces = (Pace(topic, round(median(times[topic]), 2), aim) for topic, aim in targets.items() if topic in times)
    return Tally(clean, out_of, len(hinted), unfinished, tuple(paces))
