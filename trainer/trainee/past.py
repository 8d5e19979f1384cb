"""Finished runs, put together again from what was saved. No pack, house or class file is needed."""

from typing import NamedTuple

from trainer.formats.standards import Standards
from trainer.game.value import replace
from trainer.practice.plans import Mode, Plan, RunKind
from trainer.practice.scoring.verdict import Verdict, read_terms, sprint_score
from trainer.practice.session import Session
from trainer.storage.rows import Run
from trainer.storage.store import Store, Trainee


class PastRun(NamedTuple):
    """A line in the list of past results."""

    run: Run  # for `Account.review`
    title: str
    finished: float
    verdict: Verdict
    passed: bool | None  # the verdict's, or else what was saved, if the mark was not


def past_run(run: Run, verdict: Verdict) -> PastRun:
    as_saved = verdict.mark is None and run.passed is not None and not run.source.is_assigned
    return PastRun(run, run.title, run.finished or 0, verdict, bool(run.passed) if as_saved else verdict.passed)


def finished_session(store: Store, run: Run, verdict: Verdict, standards: Standards) -> Session:
    """Under the mark and the targets of `verdict`. Today's `standards` fill in only what was not saved."""
    terms, answered = read_terms(run.terms), store.given(run)
    targets = dict(terms.targets or standards.targets)
    paces = tuple(pace._replace(target=pace.target or targets.get(pace.topic, 0)) for pace in verdict.tally.paces)
    standards = replace(standards, targets=targets | {pace.topic: pace.target for pace in paces})
    if terms.targets is not None:
        standards = replace(standards, school=terms.school or "", own=terms.school is not None)
    timed = terms.seconds or any(mark.seconds for each in answered for saved in each.answers for mark in saved.marks)
    plan = Plan(
        title=run.title,
        source=run.source,
        items=lambda: iter(()),
        count=terms.length,
        pass_mark=verdict.mark,
        seconds=terms.seconds,
        self_paced=not timed,
        paced=bool(paces),
        to_beat=_best_before(store, run) if run.source.kind is RunKind.SPRINT else None,
        level=terms.level,
        seats=terms.seats,
        bets=terms.bets,
    )
    session = Session(plan, Mode(run.mode), standards=standards, saved=answered, clock=lambda: 0)
    session.end(closed=verdict.closed, saved=verdict.tally._replace(paces=paces), finished=run.finished)
    return session


def _best_before(store: Store, sprint: Run) -> int:
    runs = store.runs(Trainee(sprint.trainee), sprint.source)
    earlier = runs[[each.id for each in runs].index(sprint.id) + 1 :]
    return max((sprint_score(each.clean or 0, each.out_of or 0) for each in earlier), default=0)
