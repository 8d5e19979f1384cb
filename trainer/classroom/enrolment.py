"""Giving each row of the roster its trainee in the class's records."""

import json
import os
from collections import Counter
from collections.abc import Sequence

from trainer.classroom.matching import doubts, match
from trainer.formats.problems import Problem, Unusable, quoted
from trainer.formats.roster import Student, folded
from trainer.storage.store import Store, Trainee

_LAST_ROSTER = "last roster"  # a setting of the class's: by key, each student's id at Canvas and row number
_LEAVERS = "leavers"  # the same of those who were on an earlier one, whose row numbers no longer mean anything
_SETTLE = (
    "Nothing is lost. If the row is wrong, correct it. If not, run 'dealer-trainer roster' followed by the name of the "
    "class's .yaml file, and it will ask you. While the class is served, do that in a second window."
)


class Enrolment:
    """A roster beside the class's records, which change only on `save`. A row is known by its place in `students`."""

    def __init__(self, store: Store, students: Sequence[Student]) -> None:
        self.store, self.students = store, students
        self.trainees = store.trainees()
        self._saved = store.settings(Trainee())
        # Until a roster has been saved, anyone in the records may have been on the last one.
        everyone = {each.key: ["", ""] for each in self.trainees}
        last = json.loads(self._saved[_LAST_ROSTER]) if _LAST_ROSTER in self._saved else everyone
        ids = everyone | json.loads(self._saved.get(_LEAVERS, "{}")) | last
        self.known = [_as_listed(each, *ids[each.key]) for each in self.trainees]
        self._leavers = {place for place, each in enumerate(self.trainees) if each.key not in last}
        self.found = match(students, self.known, self._leavers)
        self._new: set[int] = set()

    def doubts(self) -> dict[int, list[int]]:
        """For each row that may or may not be a new student, the places in `known` of those whom it may be."""
        doubted = doubts(self.students, self.known, self._leavers, self.found)
        return {row: places for row, places in doubted.items() if row not in self._new}

    def unlisted(self) -> list[int]:
        """The places in `known` of those who have no row."""
        return sorted(set(range(len(self.known))) - set(self.found.values()))

    def settle(self, row: int, place: int | None) -> None:
        """With no `place` in `known`, the row is a new student."""
        if place is None:
            self.found.pop(row, None)
            self._new.add(row)
        else:
            self.found[row] = place

    def save(self) -> list[Trainee]:
        """Each row's trainee. A key is never made from the details, so mending one of them loses no result."""
        if doubted := self.doubts():
            raise Unusable(*(self._refusal(row, places) for row, places in doubted.items()))
        names = Counter(folded(each.name) for each in self.students)
        trainees, listed = [], {}
        for row, student in enumerate(self.students):
            key = self.trainees[self.found[row]].key if row in self.found else os.urandom(8).hex()
            shown_id = _shown_id(student, has_namesake=names[folded(student.name)] > 1)
            trainees.append(Trainee(key, student.name, shown_id, student.email))
            listed[key] = [student.canvas_id, student.number]
        left = {self.trainees[at].key: [id_, ""] for at in self.unlisted() if (id_ := self.known[at].canvas_id)}
        if changed := set(trainees) - set(self.trainees):
            self.store.save_trainees(changed)
        for setting, ids in ((_LEAVERS, left), (_LAST_ROSTER, listed)):
            if (text := json.dumps(ids, sort_keys=True)) != self._saved.get(setting):
                self.store.remember(Trainee(), setting, text)
        self.store.require_readable()
        return trainees

    def _refusal(self, row: int, places: list[int]) -> Problem:
        student, other = self.students[row], self.known[places[0]]
        earlier = quoted(other.name) if other.name != student.name else "an earlier student of that name"
        cause = f"It is not clear whether {quoted(student.name)} is the same person as {earlier}."
        return Problem(student.file, student.line, cause, _SETTLE)


def enrol(store: Store, students: list[Student]) -> list[Trainee]:
    """Each student's trainee. Raises `Unusable`, and changes nothing, where it is not clear who a row is."""
    return Enrolment(store, students).save()


def _as_listed(trainee: Trainee, canvas_id: str, number: str) -> Student:
    student_id = "" if number or trainee.student_id == canvas_id else trainee.student_id  # see `_shown_id`
    return Student(trainee.name, student_id, trainee.email, canvas_id=canvas_id, number=number)


def _shown_id(student: Student, *, has_namesake: bool) -> str:
    """For slips and reports. Only the school's id is shown as one, unless nothing else tells namesakes apart."""
    if student.student_id or student.email or not has_namesake:
        return student.student_id
    return student.canvas_id or f"no. {student.number}"
