"""Giving each row of the roster its trainee in the class's records."""

import os

from trainer.classroom.matching import match
from trainer.formats.roster import Student
from trainer.storage.class_records import require_readable
from trainer.storage.store import Store, Trainee


def enrol(store: Store, students: list[Student]) -> list[Trainee]:
    """Each student's trainee. A key is never made from the details, so mending one of them loses no result."""
    known = store.trainees()
    found = match(students, [Student(each.name, each.student_id, each.email) for each in known])
    trainees = [
        Trainee(known[found[place]].key if place in found else os.urandom(8).hex(), *student)
        for place, student in enumerate(students)
    ]
    if changed := set(trainees) - set(known):
        store.save_trainees(changed)
    require_readable(store)
    return trainees
