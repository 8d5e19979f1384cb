"""The gradebook: one row for each student, with bare numbers as Moodle imports them, and each result as feedback."""

from pathlib import Path

from trainer.classroom.figures import ClassReport, StudentFigures
from trainer.classroom.standings import Standing
from trainer.formats.output import check_file
from trainer.formats.sheets.writer import csv_bytes, write_csv
from trainer.practice import reasons
from trainer.text.numbers import counted

# Not as a roster is headed, so that one is never taken for an earlier gradebook and replaced.
_WHO = ("idnumber", "email", "student")


def _is_gradebook(start: bytes) -> bool:
    return start.startswith(csv_bytes([_WHO]).rstrip()) and (b",self-reported\r\n" in start or b"\n" not in start)


def check_gradebook(path: Path) -> None:
    """Raises `Unusable` if it could not be saved there."""
    check_file(path, _is_gradebook)


def save_gradebook(path: Path, report: ClassReport) -> list[str]:
    """Returns what the instructor needs to know to import it."""
    students = [each for each in report.students if each.listed]
    having = {
        "idnumber": [each for each in students if each.student.student_id],
        "email": [each for each in students if each.student.email],
    }
    column = max(having, key=lambda name: len(having[name]))
    notes = [f"Moodle: map from '{column}'." if having[column] else "Moodle would need each student's id or email."]
    notes.append("Map a result column only as feedback, and only with its grade: feedback alone erases the grades.")
    # Moodle gives the grades of a row with no identifier to the student in the row above.
    rows = having[column] or students
    if left_out := [each.name for each in students if each not in rows]:
        notes.append(f"Left out of the gradebook, for want of an {column}: {'; '.join(left_out)}.")
    if report.chosen and (ungraded := [each for each in rows if not any(s.best for s in _standings(report, each))]):
        rows = [each for each in rows if each not in ungraded]
        names = "; ".join(each.name for each in ungraded)
        notes.append(f"Left out for having no grade yet, so that Moodle keeps any that it holds: {names}.")
    if empty := sum(standing.best is None for each in rows for standing in _standings(report, each)):
        notes.append(
            f"The gradebook has {counted(empty, 'empty cell')} for grades, and an empty cell erases the grade that "
            "Moodle holds. To keep those, write one assignment at a time with --assignment."
        )
    titles = [report.assignments[place].title for place in report.places]
    header = [*_WHO, *titles, *(f"{title} result" for title in titles), "self-reported"]
    write_csv(path, [header, *(_row(each, _standings(report, each)) for each in rows)], replaces=_is_gradebook)
    return notes


def _standings(report: ClassReport, student: StudentFigures) -> list[Standing]:
    return [student.standings[place] for place in report.places]


def _row(figures: StudentFigures, standings: list[Standing]) -> list[object]:
    name, student_id, email = figures.student
    grades = [each.best and each.best.tally.per_cent for each in standings]
    reported = [each.assignment.title for each in standings if each.self_reported and each.best]
    return [student_id, email, name, *grades, *map(_feedback, standings), " | ".join(reported)]


def _feedback(standing: Standing) -> str:
    if best := standing.best:
        score = f"{reasons.share(best)}: {reasons.breakdown(best.tally)}."
        return " ".join(filter(None, (reasons.judgement(best), score, "Self-reported." * standing.self_reported)))
    if standing.uncounted:
        return f"Not counted: {standing.uncounted}."
    return "Begun, and not finished." if standing.begun else ""
