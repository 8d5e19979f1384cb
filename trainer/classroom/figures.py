"""The figures of a class's report."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

from trainer.classroom import assignments, misses
from trainer.classroom.assignments import Standing
from trainer.classroom.misses import Hard, Miss
from trainer.classroom.sources import Person, Source
from trainer.formats.classes import Assignment, Class
from trainer.formats.packs import Pack
from trainer.formats.roster import Student
from trainer.practice.plans import Mode
from trainer.practice.progress import RECENT, TOPIC_NAMES, recent
from trainer.practice.store import Run
from trainer.practice.verdict import per_cent
from trainer.rules.mistakes import MISTAKES, Mistake

FEW = 5  # answers, under which a share says little
_MODES = list(Mode)


class Skill(NamedTuple):
    """Of the latest answers on one topic."""

    right: int
    answers: int
    seconds: float | None  # their median, where they were timed

    @property
    def share(self) -> int:
        return per_cent(self.right, self.answers)


class Frequent(NamedTuple):
    mistake: Mistake
    times: int
    students: list[str]


@dataclass(frozen=True)
class StudentFigures:
    student: Student
    listed: bool
    self_reported: bool  # in whole or in part
    answers: int
    last_seen: float | None
    skills: dict[str, Skill]
    standings: list[Standing]
    mistakes: list[tuple[Mistake, int]]  # the most frequent first
    latest_misses: list[Miss]

    @property
    def started(self) -> bool:
        return bool(self.answers) or any(each.runs for each in self.standings)

    @property
    def done(self) -> int:
        return sum(each.done for each in self.standings)


@dataclass(frozen=True)
class Report:
    class_: Class
    assignments: list[Assignment]
    students: list[StudentFigures]
    hardest: list[Hard]
    breaks: Mapping[str, int]  # by run
    assigned: bool  # rather than just what the trainees happen to have finished

    @property
    def started(self) -> list[StudentFigures]:
        return [each for each in self.students if each.started]

    @property
    def not_started(self) -> list[StudentFigures]:
        return [each for each in self.students if not each.started]

    @property
    def ready(self) -> list[StudentFigures]:
        """Those who have finished every assignment, and passed each that has a mark."""
        return [each for each in self.started if self.assigned and each.done == len(self.assignments) > 0]

    @property
    def skills(self) -> dict[str, Skill]:
        """The students' latest answers, added up."""
        found = {}
        for topic in TOPIC_NAMES:
            if own := [each.skills[topic] for each in self.students if topic in each.skills]:
                found[topic] = Skill(sum(each.right for each in own), sum(each.answers for each in own), None)
        return found

    @property
    def mistakes(self) -> list[Frequent]:
        """The most frequent first."""
        times: Counter[Mistake] = Counter()
        who: dict[Mistake, list[str]] = {}
        for each in self.students:
            for mistake, count in each.mistakes:
                times[mistake] += count
                who.setdefault(mistake, []).append(each.student.name)
        found = [Frequent(mistake, count, who[mistake]) for mistake, count in times.items()]
        return sorted(found, key=lambda each: (-each.times, -len(each.students), each.mistake.id))

    def column(self, place: int) -> list[Standing]:
        return [each.standings[place] for each in self.students if each.listed]


def make_report(class_: Class, people: list[Person], breaks: Mapping[str, int] | None = None) -> Report:
    """With no assignments in `class_`, each pack or audition that someone has finished stands in for one."""
    work = class_.assignments or _finished_work(source for person in people for source in person.sources)
    students = [_figures(person, work, assigned=bool(class_.assignments)) for person in people]
    return Report(class_, work, students, misses.hardest(people), breaks or {}, bool(class_.assignments))


def _finished_work(sources: Iterable[Source]) -> list[Assignment]:
    query = """SELECT source, title FROM runs WHERE trainee = ? AND out_of > 0
               AND (source LIKE 'pack:%' OR source = 'audition') ORDER BY started"""
    titles = {name: title for each in sources for name, title in each.store.database.read(query, each.trainee.key)}
    packs = {name: None if name == "audition" else Pack(Path(), "", name.removeprefix("pack:")) for name in titles}
    return [Assignment(name, title, Mode.LEARN, packs[name]) for name, title in titles.items()]


def _figures(person: Person, work: list[Assignment], *, assigned: bool) -> StudentFigures:
    answers, seen, reported = 0, [], False
    counts: Counter[str] = Counter()
    for store, trainee, self_reported in person.sources:
        query = """SELECT mistakes, result, count(*), max(at) FROM answers WHERE trainee = ? AND result != ''
                   GROUP BY mistakes, result"""
        for names, result, times, last in store.database.read(query, trainee.key):
            answers, reported = answers + times * (result != "slip"), reported or self_reported
            seen.append(last)
            counts.update({name: times for name in names.split() if name in MISTAKES})
    return StudentFigures(
        person.student, person.listed, reported, answers, max(seen, default=None), _skills(person.sources),
        [_standing(person.sources, each, assigned=assigned) for each in work],
        [(MISTAKES[name], times) for name, times in counts.most_common()], misses.latest(person),
    )  # fmt: skip


def _skills(sources: list[Source]) -> dict[str, Skill]:
    skills = {}
    for topic in TOPIC_NAMES:
        answers = [answer for each in sources for answer in recent(each.store, each.trainee, topic)]
        if latest := sorted(answers, key=lambda answer: -answer.at)[:RECENT]:
            times = [answer.seconds for answer in latest if answer.seconds]
            seconds = round(median(times), 1) if times else None
            skills[topic] = Skill(sum(answer.known for answer in latest), len(latest), seconds)
    return skills


def _standing(sources: list[Source], assignment: Assignment, *, assigned: bool) -> Standing:
    """What the class's own server saw comes first: a file can never better it."""
    for source in sources:
        if assigned and not source.self_reported:
            found = assignments.standing(source.store, source.trainee, assignment)
        else:
            found = Standing(assignment, _like_runs(source, assignment), source.self_reported)
        if found.runs:
            return found
    return Standing(assignment, [])


def _like_runs(source: Source, assignment: Assignment) -> list[Run]:
    """On a student's own machine: the same pack or drill, in as strict a mode, and no shorter."""
    pack, drill = assignment.pack, assignment.drill
    name = f"pack:{pack.key}" if pack else f"drill:{drill}" if drill else "audition"
    runs = [
        run
        for run in reversed(source.store.runs(source.trainee, name))
        if _MODES.index(Mode(run.mode)) >= _MODES.index(Mode(assignment.mode))
        and (not drill or (run.out_of or 0) >= assignment.count)
    ]
    return runs[: assignment.attempts]
