"""The work that a package reports on, and the score and status that come of a student's results at it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.classroom.assignments import source_of
from trainer.classroom.site.contents import Published
from trainer.formats.packs.reader import Pack
from trainer.game.value import replace
from trainer.library.classes import Assignment, Class
from trainer.library.finding import course_at, is_lesson, lesson_number
from trainer.practice.plans import RunKind, RunSource
from trainer.practice.scoring.verdict import Verdict


class Required(NamedTuple):
    source: RunSource
    title: str
    work: Pack | Assignment


class BestResult(NamedTuple):
    """Of finished runs."""

    per_cent: int
    done: bool  # passed; or, where there is no pass mark, dealt to its end


BestBySource = Mapping[RunSource, BestResult]


def undated(class_: Class) -> Class:
    """The learning system has its own dates. A limit on attempts could not be held from one device to the next."""
    return replace(class_, assignments=[replace(a, opens=None, due=None, attempts=None) for a in class_.assignments])


def required_in(published: Published) -> list[Required]:
    """The class's homework and the packs that were named, or else the course. A link has no score to report."""
    homework = [each for each in undated(published.homework).assignments if each.is_dealt]
    assigned = {pack.key for each in homework for pack in each.packs}
    packs = [pack for pack in published.named if pack.key not in assigned]
    if not (homework or packs):
        course = course_at(published.starting_house)
        packs = [pack for pack in published.built_in if pack.path in course]
    return [
        *(Required(source_of(each), each.title, each) for each in homework),
        *(Required(RunSource(RunKind.PACK, pack.key), _title(pack), pack) for pack in packs),
    ]


def _title(pack: Pack) -> str:
    return f"{lesson_number(pack)}. {pack.title}" if is_lesson(pack.path) else pack.title


def best_of(results: Sequence[BestResult], pass_mark: float | None) -> BestResult:
    """A pass mark that is raised takes no pass away, and one that is lowered applies to earlier runs."""
    per_cent = max(each.per_cent for each in results)
    return BestResult(per_cent, any(each.done for each in results) or (pass_mark is not None and per_cent >= pass_mark))


def result_of(verdict: Verdict, pass_mark: float | None) -> BestResult:
    """`pass_mark` is today's. A run that was finished with no mark has not passed one that was added since."""
    return BestResult(verdict.tally.per_cent, not verdict.cut_short if pass_mark is None else bool(verdict.passed))


def for_summary(required: Sequence[Required], best: BestBySource) -> BestBySource:
    """There, `done` is only ever a pass. Work with no pass mark is left out until it is finished."""
    unmarked = {each.source for each in required if each.work.pass_mark is None}
    return {
        source: BestResult(each.per_cent, each.done and source not in unmarked)
        for source, each in best.items()
        if each.done or source not in unmarked
    }


def left_to_do(required: Sequence[Required], best: BestBySource) -> list[Required]:
    return [each for each in required if not (each.source in best and best[each.source].done)]


def average_score(required: Sequence[Required], best: BestBySource) -> int:
    """What has no result counts as 0. It is rounded down, as every score is."""
    return sum(best[each.source].per_cent for each in required if each.source in best) // len(required)


def final_status(required: Sequence[Required]) -> str:
    """Once nothing is left to do."""
    return "completed" if all(each.work.pass_mark is None for each in required) else "passed"
