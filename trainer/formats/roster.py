"""A class's roster: a sheet of students, as a school's own system exports it."""

import re
import unicodedata
from collections import Counter
from itertools import islice, product
from pathlib import Path
from typing import Any, NamedTuple

from trainer.formats.problems import CONTROL, Problems, Unusable, quoted
from trainer.formats.sheets.rows import Row, read_table
from trainer.formats.values import name_of

HEADER = "name,student id,email"
MOST_STUDENTS = 1000
_HEADINGS = {
    "name": "name, names, full name, student, student name, trainee, trainee name, learner, display name",
    "first name": "first name, firstname, first, given name, forename",
    "last name": "last name, lastname, last, surname, family name",
    "student id": "student id, studentid, id number, idnumber, student number, student no, sis user id, trainee id",
    "id": "id",  # often a system's own row number, so it counts only where there is no other
    "email": "email, e-mail, email address, e-mail address, mail, student email",
    "login": "sis login id",  # Canvas has no column of emails, but this is often one
}
_KNOWN = {name_of(heading): column for column, headings in _HEADINGS.items() for heading in headings.split(", ")}
_HEADERS = (("name",), ("first name", "last name"), ("name", "student id"), ("name", "id"), ("name", "email"))
_LONGEST = 200
# Rows that an export adds. The labels could be surnames, so they count only on a row with no id.
_NOT_STUDENTS = ("points possible", "student, test", "total", "totals")
_LABELS = ("date", "due date", "points", "max points", "out of", "average", "class average", "overall average")
_GRADE_COLUMN = re.compile(r"(.+?)_?\((real|percentage|letter|feedback|\d+)\)")  # as Moodle and Canvas head one
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
# What letters turn into when they are read in the wrong encoding, or saved in one that lacks them.
_GARBLED = re.compile(r"\ufffd|\w\?\w|\?\?|[¡-©¬®-³µ¶¸¹¼-¿×÷‚ƒ…†‡ˆ‰‹›•˜™€]|[a-z][–—][a-z]|[a-z][À-ÞŠŒŽŸ]|[À-ÿ]{4}")


class Student(NamedTuple):
    name: str
    student_id: str = ""
    email: str = ""


class _BesideGrades(dict[str, str]):
    """The known headings, where a gradebook's 'First (Real)' is a column of its own and nobody's first name."""

    def get(self, heading: str, default: Any = None, /) -> Any:
        grades = _GRADE_COLUMN.fullmatch(heading)
        if grades and grades[1] in self and (grades[2].isalpha() or "name" in self[grades[1]]):
            return heading
        return super().get(heading, default)


def folded(text: str) -> str:
    """For telling whether two spellings are the same."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def read_roster(path: Path, problems: Problems) -> list[Student]:
    """Never raises. `problems` is the roster's own."""
    students: dict[Student, int] = {}
    try:
        rows = _rows(path, problems)
    except Unusable as error:
        problems.add(*error.problems)
        return []
    if len(rows) > MOST_STUDENTS:
        problems.error(rows[-1].line, f"There are over {MOST_STUDENTS:,} students.", "List one class only.")
        return []
    rows = [row for row in rows if _is_student(row, problems)]
    id_column = _id_column(rows, problems)
    for row in rows:
        if (student := _student(row, id_column, problems)) and _is_new(student, row.line, students, problems):
            students[student] = row.line
    bare = [student for student in students if not any(student[1:])]
    for student in bare if len(bare) < len(students) else ():  # often a note under the table
        cause = f"{quoted(student.name)} has no student id or email, so is left out of the gradebook."
        problems.warn(students[student], cause, "Add one, or take the row out if it is no student.")
    return list(students)


def _rows(path: Path, problems: Problems) -> list[Row]:
    """Under the fullest header. One word proves little: 'Student' is also a role, and 'Name' may start a title."""
    readings, refusals = [], []
    for known, required in product((_BesideGrades(_KNOWN), _KNOWN), _HEADERS):  # 'Name (25)' may hold names after all
        own = Problems(problems.file)
        try:
            rows = list(islice(read_table(path, known, required, own), MOST_STUDENTS + 1))
            readings.append((len(rows[0].cells if rows else required), rows, own))
        except Unusable as error:
            refusals.append(error)
    if not readings:
        raise refusals[0]
    _, rows, own = max(readings, key=lambda each: each[0])
    problems.add(*own.found)
    return rows


def _cell(row: Row, column: str) -> str:
    return _tidy(row.cells.get(column, ""))


def _name(row: Row) -> str:
    name, first, last = (_cell(row, column) for column in ("name", "first name", "last name"))
    if not name or (not first and last not in name):  # 'Name' beside 'Surname' is the first name
        return f"{name or first} {last}".strip()
    return name


def _email(row: Row) -> str:
    login = _cell(row, "login")
    return _cell(row, "email").removeprefix("mailto:") or (login if _EMAIL.fullmatch(login) else "")


def _is_student(row: Row, problems: Problems) -> bool:
    name, student_id = _name(row), _cell(row, "student id" if "student id" in row.cells else "id")
    plain = folded(name)
    is_ruling = name and not re.search(r"[^\W_]", name + student_id)
    is_label = plain in _NOT_STUDENTS or (plain in _LABELS and not student_id)
    is_canvas_dummy = plain == "test student" and "login" in row.cells
    if ((is_ruling or is_label or is_canvas_dummy) and not _email(row)) or "_previewuser" in plain:
        problems.warn(row.line, f"{quoted(name)} is not taken as a student.", "Take the row out.")
        return False
    return True


def _id_column(rows: list[Row], problems: Problems) -> str:
    """Where the ids are, or "" for nowhere. A gradebook keyed on row numbers would give grades to other students."""
    ids = [text for row in rows if (text := _cell(row, "id"))]
    names = Counter(folded(_name(row)) for row in rows)
    has_namesakes = any(names[folded(_name(row))] > 1 and not _email(row) for row in rows)
    if any("student id" in row.cells for row in rows):
        is_blank = not any(_cell(row, "student id") for row in rows)
        if not (is_blank and ids and has_namesakes):
            return "student id"
    # With room for the gaps that leavers make.
    if not ids or not all(re.fullmatch(r"0|[1-9][0-9]{0,3}", text) and int(text) <= 2 * len(ids) + 5 for text in ids):
        return "id"
    line, rename = rows[0].header.line, "If they are the school's own ids, head the column 'student id'."
    if has_namesakes or not any(map(_email, rows)):  # nothing else tells who is who
        cause = "The ids look like row numbers, and Moodle would match them to the wrong students or to none."
        problems.warn(line, cause, f"Add a column of emails. {rename}")
        return "id"
    problems.warn(line, "The ids look like row numbers, so students are known by their emails.", rename)
    return ""


def _student(row: Row, id_column: str, problems: Problems) -> Student | None:
    errors = problems.errors
    for column, (cause, fix) in (row.faults or {}).items():
        if column in _HEADINGS:
            problems.error(row.line, f"Cell {row.cell(column)}: {cause}", fix)
    if id_column and id_column not in row.cells:  # the sheets of a workbook may differ
        id_column = "id"
    student = Student(name := _name(row), _cell(row, id_column), _email(row))
    if _GARBLED.search(name):
        cause = f"The name {quoted(name)} looks garbled."
        problems.warn(row.line, cause, "Mend it if it is, and save the roster as 'CSV UTF-8' or .xlsx.")
    if not name and problems.errors == errors:
        problems.error(row.line, "This student has no name.", "Add it, or take the row out.")
    if any(len(text) > _LONGEST for text in student):
        problems.error(row.line, f"A cell has over {_LONGEST} characters.", "Check for a quote that is never closed.")
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", student.student_id, re.IGNORECASE):
        cause = f"Cell {row.cell(id_column)}: a spreadsheet has shortened the id to {quoted(student.student_id)}."
        problems.error(row.line, cause, "Format the column as text, and enter the ids again.")
    if student.email and not _EMAIL.fullmatch(student.email):
        cause = f"Cell {row.cell('email')}: {quoted(student.email)} is not an email address."
        problems.error(row.line, cause, "Mend it, or empty the cell. A name that holds a comma needs quotes.")
    elif "@" in student.student_id and "email" in row.cells and not student.email:
        cause = f"Cell {row.cell(id_column)}: the student id {quoted(student.student_id)} looks like an email address."
        problems.warn(row.line, cause, "Check that the row has a cell for each column.")
    return student if problems.errors == errors else None


def _tidy(text: str) -> str:
    text = " ".join(CONTROL.sub("", " ".join(text.split())).replace("\u200b", "").replace("\ufeff", "").split())
    return "" if text.lower() in ("-", "n/a", "#n/a") else unicodedata.normalize("NFC", text)


def _is_new(student: Student, line: int, earlier: dict[Student, int], problems: Problems) -> bool:
    """Results follow the id, or else the email, or else the name, so no two students may share what tells them."""
    if student in earlier and (student.student_id or student.email):
        problems.warn(line, f"{quoted(student.name)} is also on line {earlier[student]}.", "Take one row out.")
        return False
    for what, at in (("student id", 1), ("email", 2), ("name", 0)):
        mine = folded(student[at])
        for other in earlier if mine else ():
            if folded(other[at]) == mine and (what != "name" or not (any(student[1:]) and any(other[1:]))):
                fix = "Give each their own student id." if what == "name" else "Each student needs their own."
                problems.error(line, f"The {what} {quoted(student[at])} is also on line {earlier[other]}.", fix)
                return False
    return True
