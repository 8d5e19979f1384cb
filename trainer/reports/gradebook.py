"""The gradebook: one row for each student, with bare numbers, laid out as Moodle or Canvas imports it."""

import re
from pathlib import Path
from typing import NamedTuple

from trainer.classroom import wording
from trainer.classroom.figures import ClassReport, StudentFigures
from trainer.classroom.standings import Standing
from trainer.formats.output import check_file
from trainer.formats.sheets.writer import csv_bytes, write_csv
from trainer.practice import reasons
from trainer.text.numbers import counted

# Not as a roster is headed, so that one is never taken for an earlier gradebook and replaced.
_MOODLE = ("idnumber", "email", "student")
_CANVAS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_OPTION = "with --assignment"  # how one assignment is chosen, unless the caller has its own way
_POINTS = ("Points Possible", "", "", "", "")
# Canvas passes over a column whose heading holds one of these, as a total of its own.
_CANVAS_TOTAL = re.compile(r"(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade)")


class Gradebook(NamedTuple):
    rows: list[list[object]]
    notes: list[str]  # what the instructor needs to know to import it


def _is_gradebook(start: bytes) -> bool:
    if start.startswith(csv_bytes([_CANVAS]).rstrip()):
        # Canvas's own export, which may be the roster, indents its points and gives every student an ID.
        _, points, first, *_ = [*start.split(b"\r\n"), b"", b""]
        has_no_id = not first or re.match(rb'("([^"]|"")*"|[^,"]*),,', first) is not None
        return points.startswith(",".join(_POINTS).encode()) and has_no_id
    return start.startswith(csv_bytes([_MOODLE]).rstrip()) and (b",self-reported\r\n" in start or b"\n" not in start)


def check_gradebook(path: Path) -> None:
    """Raises `Unusable` if it could not be saved there."""
    check_file(path, _is_gradebook)


def save_gradebook(path: Path, book: Gradebook) -> None:
    write_csv(path, book.rows, replaces=_is_gradebook)


def for_moodle(report: ClassReport, *, narrowing: str = _OPTION) -> Gradebook:
    students = [each for each in report.students if each.listed]
    having = {
        "idnumber": [each for each in students if each.student.student_id],
        "email": [each for each in students if each.student.email],
    }
    column = max(having, key=lambda name: len(having[name]))
    notes = [f"Moodle: map from '{column}'." if having[column] else "Moodle would need each student's id or email."]
    notes.append("Map a result column only as feedback, and only with its grade: feedback alone erases the grades.")
    # Moodle gives the grades of a row with no identifier to the student in the row above.
    named = having[column] or students
    if left_out := [each.name for each in students if each not in named]:
        notes.append(f"Left out of the gradebook, for want of an {column}: {'; '.join(left_out)}.")
    graded, warnings = _sparing_grades(report, named, "Moodle", narrowing)
    titles = [report.assignments[place].title for place in report.places]
    rows: list[list[object]] = [[*_MOODLE, *titles, *(f"{title} result" for title in titles), "self-reported"]]
    return Gradebook(rows + [_moodle_row(each, _standings(report, each)) for each in graded], notes + warnings)


def for_canvas(report: ClassReport, *, narrowing: str = _OPTION) -> Gradebook:
    """Any further column would become an assignment, so there are no results in words."""
    graded, warnings = _sparing_grades(report, [each for each in report.students if each.listed], "Canvas", narrowing)
    titles = [report.assignments[place].title for place in report.places]
    rows: list[list[object]] = [[*_CANVAS, *map(_canvas_title, titles)], [*_POINTS, *[100] * len(titles)]]
    for each in graded:
        name, student_id, email = each.student
        # ID is Canvas's own number for a user. A school's id there could be somebody else's.
        rows.append([name, "", student_id, email, "", *(standing.grade for standing in _standings(report, each))])
    notes = ["Canvas matches a student by SIS User ID, then SIS Login ID, then name. Grades are out of 100 points."]
    notes += [f"Canvas would not take '{title}' as a heading, so it is '{_canvas_title(title)}'."
              for title in titles if _canvas_title(title) != title]  # fmt: skip
    standings = [standing for each in graded for standing in _standings(report, each)]
    if any(each.late or (each.self_reported and each.best) for each in standings):
        notes.append("This layout cannot mark a grade as late or self-reported. The report does.")
    return Gradebook(rows, notes + warnings)


LAYOUTS = {"moodle": for_moodle, "canvas": for_canvas}


def _canvas_title(title: str) -> str:
    """Canvas also reads a number in brackets at the end as the id of one of its assignments."""
    title = _CANVAS_TOTAL.sub(lambda found: found[0].capitalize(), title)
    return f"{title} assignment" if title in _CANVAS else re.sub(r"\((\d+)\)$", r"[\1]", title)


def _sparing_grades(
    report: ClassReport, students: list[StudentFigures], system: str, narrowing: str
) -> tuple[list[StudentFigures], list[str]]:
    """Who gets a row, and what is to be said of it. In both systems, an empty cell erases a grade."""
    notes = []
    ungraded = [each for each in students if all(standing.grade is None for standing in _standings(report, each))]
    if report.chosen and ungraded:
        students = [each for each in students if each not in ungraded]
        names = "; ".join(each.name for each in ungraded)
        notes.append(f"Left out for having no grade yet, so that {system} keeps any that it holds: {names}.")
    if empty := sum(standing.grade is None for each in students for standing in _standings(report, each)):
        notes.append(
            f"The gradebook has {counted(empty, 'empty cell')} for grades, and an empty cell erases the grade that "
            f"{system} holds. To keep those, write one assignment at a time {narrowing}."
        )
    return students, notes


def _standings(report: ClassReport, student: StudentFigures) -> list[Standing]:
    return [student.standings[place] for place in report.places]


def _moodle_row(figures: StudentFigures, standings: list[Standing]) -> list[object]:
    name, student_id, email = figures.student
    grades = [each.grade for each in standings]
    reported = [each.assignment.title for each in standings if each.self_reported and each.best]
    return [student_id, email, name, *grades, *map(_feedback, standings), " | ".join(reported)]


def _feedback(standing: Standing) -> str:
    if best := standing.best:
        score = f"{reasons.share(best)}: {reasons.breakdown(best.tally)}."
        parts = (reasons.judgement(best), score, wording.lateness(standing), "Self-reported." * standing.self_reported)
        return " ".join(filter(None, parts))
    if standing.ticked:
        return f"Ticked off {wording.moment(standing.ticked)}."
    if standing.uncounted:
        return f"Not counted: {standing.uncounted}."
    return "Begun, and not finished." if standing.begun else ""
