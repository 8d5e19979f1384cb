"""Whose work a report is about, and where it is kept: the class's records, this machine's, or exported files."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.classroom.matching import identify
from trainer.formats import places
from trainer.formats.problems import Problem, Unusable, quoted
from trainer.formats.roster import Student, folded
from trainer.storage.store import Store, Trainee
from trainer.storage.transfer import Export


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
