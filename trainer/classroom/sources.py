"""Whose work a report is about, where it is kept, and whether what was done away from the server counts.

It is kept in the class's records, this machine's, or exported files.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.classroom.assignments import drill_of, house_of, plan_of, with_extra_time
from trainer.classroom.matching import identify
from trainer.classroom.standings import Standing
from trainer.formats import places
from trainer.formats.problems import Problem, Unusable, quoted
from trainer.formats.roster import Student, folded
from trainer.game.house import House
from trainer.game.value import replace
from trainer.library.built_in import houses_of
from trainer.library.classes import Assignment, Class
from trainer.practice.drills.drill import drill_source
from trainer.practice.items import Item, is_of_a_shift
from trainer.practice.plans import AUDITION, Mode, RunKind, RunSource
from trainer.practice.scoring.reasons import duration
from trainer.practice.scoring.verdict import Tally, Terms, Verdict, read_tally, read_terms
from trainer.storage import history
from trainer.storage.rows import Run
from trainer.storage.store import Store, Trainee
from trainer.storage.transfer import Export
from trainer.text.numbers import counted

_MODES = list(Mode)  # the strictest last


class WorkSource(NamedTuple):
    store: Store
    trainee: Trainee
    self_reported: bool = False


class Person(NamedTuple):
    student: Student
    sources: list[WorkSource]
    listed: bool = True  # on the roster, where there is one


def people_in(store: Store, trainees: Iterable[Trainee]) -> list[Person]:
    return [
        Person(Student(each.name or "Unnamed", each.student_id, each.email), [WorkSource(store, each)])
        for each in trainees
    ]


def tags(people: Sequence[Person]) -> list[str]:
    """What tells each from a namesake: the id, else the email, else a number. It is empty for a name that is unique."""
    students, found = [person.student for person in people], []
    names = [folded(each.name) for each in students]
    for place, student in enumerate(students):
        others = [each for n, each in enumerate(students) if names[n] == names[place] and n != place]
        taken = {"", *(detail for each in others for detail in (each.student_id, each.email))}
        number = f"no. {names[: place + 1].count(names[place])}"
        own = next(detail for detail in (student.student_id, student.email, number) if detail not in taken)
        found.append(own if others else "")
    return found


def export_files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        found = places.files_in(path, (".json",), deep=True) if places.is_folder(path) else [path]
        if not found:
            raise Unusable(Problem(str(path), 0, "The folder holds no .json files.", "Name the exported files."))
        yield from found


def _leavers(people: Sequence[Person]) -> list[Student]:
    """Those whom the class's records hold, and the roster no longer names."""
    names = {folded(person.student.name) for person in people}
    stored = [each for store in {person.sources[0].store for person in people} for each in store.trainees()]
    return [Student(each.name, each.student_id, each.email) for each in stored if folded(each.name) not in names]


def add_exports(people: list[Person], paths: Sequence[Path], scratch: Store, *, roster: bool) -> list[Problem]:
    """Reads the files into `scratch`, so that no record is changed by them. One bad file costs only itself."""
    problems: list[Problem] = []
    owners: dict[str, int] = {}  # of each session, as a file may be a classmate's under another name
    leavers = _leavers(people) if roster else []
    for path in export_files(paths):
        try:
            export = Export(path)
        except Unusable as error:
            problems += error.problems
            continue
        student = Student(export.trainee.name or path.stem, export.trainee.student_id, export.trainee.email)
        place = identify(student, [person.student for person in people], leavers)
        if place is None:
            place = len(people)
            people.append(Person(student, [], listed=not roster))
            if roster:
                cause = f"{quoted(student.name)} matches no one student on the roster, so is not in the gradebook."
                fix = "Have it exported from a trainee with the roster's student id or email."
                problems.append(Problem(str(path), 0, cause, fix, warning=True))
        if others := {owners.setdefault(run.id, place) for run in export.runs} - {place}:
            cause = f"It holds sessions that are also in the file of {quoted(people[min(others)].student.name)}."
            problems.append(Problem(str(path), 0, cause, "They count for that student only.", warning=True))
        source = WorkSource(scratch, Trainee(str(place), people[place].student.name), self_reported=True)
        export.add_to(scratch, source.trainee)
        if source not in people[place].sources:
            people[place].sources.append(source)
    return problems


def handed_in(source: WorkSource, class_: Class, assignment: Assignment) -> Standing:
    """Only goes on the assignment's terms, or harder ones, are attempts. The class's mark and targets judge them."""
    store, houses = source.store, _houses(class_, assignment)
    wanted = with_extra_time(plan_of(class_, assignment, 1), assignment).terms(Mode(assignment.mode), class_.standards)
    runs, uncounted = [], ""
    for run in _runs(source, assignment):
        first = history.first_round(store, run)
        easier = [*_easier_terms(store, run, wanted, assignment), *_other_work(first, class_, assignment, houses)]
        if not easier:
            runs.append(run)
        elif run.finished is not None:
            uncounted = "; ".join(easier)
    runs = runs[: assignment.attempts]
    verdicts = {run.id: _as_set(read_tally(run.tally), class_, assignment) for run in runs if run.finished is not None}
    return Standing(assignment, runs, verdicts, source.self_reported, "" if verdicts else uncounted)


def unassigned(source: WorkSource, work: Assignment) -> Standing:
    """With no class to set the terms, each go is judged by its own."""
    runs = _runs(source, work)
    verdicts = {run.id: run.verdict for run in runs if run.finished is not None}
    return Standing(work, runs, verdicts, source.self_reported)


def _as_set(tally: Tally, class_: Class, assignment: Assignment) -> Verdict:
    targets = class_.standards.targets
    paces = tuple(pace._replace(target=targets[pace.topic]) for pace in tally.paces if pace.topic in targets)
    return Verdict(tally._replace(paces=paces), assignment.pass_mark)


def _runs(source: WorkSource, assignment: Assignment) -> list[Run]:
    pack, drill = assignment.pack, assignment.drill
    name = RunSource(RunKind.PACK, pack.key) if pack else drill_source(drill, assignment.bet) if drill else AUDITION
    return source.store.runs(source.trainee, name)[::-1]


def _easier_terms(store: Store, run: Run, wanted: Terms, assignment: Assignment) -> Iterator[str]:
    sat = read_terms(run.terms or "{}")
    if _MODES.index(Mode(run.mode)) < _MODES.index(Mode(assignment.mode)):
        yield f"{run.mode} mode, not {assignment.mode}"
    length = sat.length if assignment.pack else sat.length or run.out_of or 0  # a drill may have been endless
    if length is not None and wanted.length and length < wanted.length:
        yield f"{counted(length, 'round' if wanted.seats else 'item')}, not {wanted.length}"
    if sat.seats and wanted.seats and sat.seats < wanted.seats:
        yield f"{counted(sat.seats, 'seat')}, not {wanted.seats}"
    if sat.level and wanted.level and sat.level < wanted.level:
        yield f"level {sat.level}, not {wanted.level}"
    if sat.bets != wanted.bets:
        yield f"bets of {sat.bets or 'the usual range'}, not {wanted.bets or 'the usual range'}"
    if wanted.seconds and round(took := history.seconds_taken(store, run, wanted.length)) > wanted.seconds:
        yield f"took {duration(took)}, over the limit of {duration(wanted.seconds)}"


def _houses(class_: Class, assignment: Assignment) -> list[House]:
    if assignment.pack:
        return houses_of(assignment.pack)
    if assignment.drill:
        return [drill_of(class_, assignment, 0).dealt_house()]
    return [house_of(class_, assignment)]


def _other_work(first: Item | None, class_: Class, assignment: Assignment, houses: list[House]) -> Iterator[str]:
    """A house is its rules, whatever it is called."""
    if first is None or first.round is None:
        return
    house, shift = first.round.house, class_.standards.shift
    if houses and not any(replace(house, name=each.name) == each for each in houses):
        yield f"under '{house.name}', whose rules are not the assignment's"
    # Neither kind of audition stands in for the other: a shift has more kinds of work, and separate rounds more hands.
    if not (assignment.pack or assignment.drill) and is_of_a_shift(first) != shift:
        yield "separate rounds, not a shift" if shift else "a shift, not separate rounds"
