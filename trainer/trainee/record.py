"""What a trainee's record of training says."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from trainer.formats.packs.reader import Pack
from trainer.library import finding
from trainer.practice.plans import AUDITION, pack_plan
from trainer.practice.scoring import reasons
from trainer.practice.scoring.verdict import read_terms
from trainer.storage import history
from trainer.trainee.account import Account, PastRun
from trainer.trainee.days import day_of
from trainer.trainee.progress import saved_day, seconds_by_day


class PassedLesson(NamedTuple):
    number: int
    title: str
    day: date  # of its first pass
    best: str  # such as '90%'


class BestAudition(NamedTuple):
    score: str
    outcome: str
    day: date
    conditions: list[str]
    house: str


class TrainingRecord(NamedTuple):
    day: date
    house: str
    lessons: list[PassedLesson]
    course_length: int
    minutes: int
    days_active: list[date]
    audition: BestAudition | None


def record_of(account: Account) -> TrainingRecord:
    by_source, past = defaultdict(list), account.past_runs(most=-1)
    for each in past:
        by_source[each.run.source].append(each)
    lessons, course = [], _whole_course(account)
    for pack in course:
        passes = [each for each in by_source[pack_plan(pack).source] if each.passed]
        for each in (each for source in account.assigned_as(pack) for each in by_source[source] if each.passed):
            if own := account.passed_in(pack, each.run, each.verdict):
                passes.append(each._replace(verdict=own))
        if passes:
            lessons.append(_lesson(pack, passes))
    seconds = seconds_by_day(account.store, account.trainee)
    # Of a class's assignments, only an audition has targets for pace.
    auditions = [each for each in past if each.run.source == AUDITION or each.verdict.tally.paces]
    return TrainingRecord(
        day=day_of(account.store.now()),
        house=account.drill_house.name,
        lessons=lessons,
        course_length=len(course),
        minutes=round(sum(seconds.values()) / 60),
        days_active=list(seconds),
        audition=_audition(account, max(auditions, key=_merit)) if auditions else None,
    )


def _whole_course(account: Account) -> list[Pack]:
    """A lesson that a class has set as an exam is not among its students' packs."""
    held = {pack.path: [pack] for pack in account.course}
    paths = finding.course_at(account.drill_house)
    return [pack for path in paths for pack in held.get(path) or finding.packs_in(path)]


def _merit(past: PastRun) -> tuple[bool, float, int]:
    """A pass comes before a higher score, and of two equal scores the longer is better."""
    tally = past.verdict.tally
    return bool(past.passed), tally.clean / max(tally.out_of, 1), tally.out_of


def _lesson(pack: Pack, passes: list[PastRun]) -> PassedLesson:
    first = saved_day(min(each.finished for each in passes))
    return PassedLesson(finding.lesson_number(pack), pack.title, first, reasons.share(max(passes, key=_merit).verdict))


def _audition(account: Account, best: PastRun) -> BestAudition:
    first, mark = history.first_round(account.store, best.run), best.verdict.mark
    too_slow = " (too slow)" if best.verdict.too_slow and not best.verdict.under_mark else ""
    return BestAudition(
        score=reasons.share(best.verdict),
        outcome={True: "passed", False: f"not passed{too_slow}", None: ""}[best.passed],
        day=saved_day(best.finished),
        conditions=reasons.conditions(read_terms(best.run.terms)) + ([f"a pass mark of {mark:g}%"] if mark else []),
        house=first.round.house.name if first and first.round else "",
    )
