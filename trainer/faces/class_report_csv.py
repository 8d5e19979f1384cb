"""The gradebook: one row for each student, with bare numbers, as Moodle imports them."""

from pathlib import Path

from trainer.classroom.figures import Report, StudentFigures
from trainer.formats.sheet_writer import csv_bytes, write_csv

# Not as a roster is headed, so that one is never taken for an earlier gradebook and replaced.
_WHO = ("idnumber", "email", "student")


def save_gradebook(path: Path, report: Report) -> list[str]:
    """Returns what the instructor needs to know to import it."""
    students = [each for each in report.students if each.listed]
    having = {
        "idnumber": [each for each in students if each.student.student_id],
        "email": [each for each in students if each.student.email],
    }
    column = max(having, key=lambda name: len(having[name]))
    # Moodle gives the grades of a row with no identifier to the student in the row above.
    rows = having[column] or students
    header = [*_WHO, *(each.title for each in report.assignments), "self-reported"]
    ours = csv_bytes([_WHO]).rstrip()
    write_csv(
        path,
        [header, *map(_row, rows)],
        replaces=lambda start: start.startswith(ours) and (b",self-reported\r\n" in start or b"\n" not in start),
    )
    notes = [f"Moodle: map from '{column}'." if having[column] else "Moodle would need each student's id or email."]
    if left_out := [each.student.name for each in students if each not in rows]:
        notes.append(f"Left out of the gradebook, for want of an {column}: {'; '.join(left_out)}.")
    return notes


def _row(figures: StudentFigures) -> list[object]:
    name, student_id, email = figures.student
    reported = [each.assignment.title for each in figures.standings if each.self_reported and each.best is not None]
    return [student_id, email, name, *(each.best for each in figures.standings), " | ".join(reported)]
