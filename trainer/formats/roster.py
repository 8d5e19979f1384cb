"""A class's roster: a sheet of students, as a school's own system exports it."""

import re
import unicodedata
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from trainer.formats.problems import CONTROL, Problems, Unusable, quoted
from trainer.formats.sheets import Row, read_table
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
}
_KNOWN = {name_of(heading): column for column, headings in _HEADINGS.items() for heading in headings.split(", ")}
_HEADERS = (("name",), ("first name", "last name"), ("name", "student id"), ("name", "id"), ("name", "email"))
_LONGEST = 200
_NOT_STUDENTS = ("points possible", "student, test", "total", "totals")  # rows that an export adds


class Student(NamedTuple):
    name: str
    student_id: str = ""
    email: str = ""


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
    for row in rows:
        if (student := _student(row, problems)) and _is_new(student, row.line, students, problems):
            students[student] = row.line
    bare = [student for student in students if not any(student[1:])]
    for student in bare if len(bare) < len(students) else ():  # often a note under the table
        cause = f"{quoted(student.name)} has no student id or email, so is left out of the gradebook."
        problems.warn(students[student], cause, "Add one, or take the row out if it is no student.")
    return list(students)


def _rows(path: Path, problems: Problems) -> list[Row]:
    """Under the fullest header. One word proves little: 'Student' is also a role, and 'Name' may start a title."""
    readings, refusals = [], []
    for required in _HEADERS:
        own = Problems(problems.file)
        try:
            rows = list(islice(read_table(path, _KNOWN, required, own), MOST_STUDENTS + 1))
            readings.append((len(rows[0].cells if rows else required), rows, own))
        except Unusable as error:
            refusals.append(error)
    if not readings:
        raise refusals[0]
    _, rows, own = max(readings, key=lambda each: each[0])
    problems.add(*own.found)
    return rows


def _student(row: Row, problems: Problems) -> Student | None:
    errors = problems.errors
    for column, (cause, fix) in (row.faults or {}).items():
        problems.error(row.line, f"Cell {row.cell(column)}: {cause}", fix)
    cells = {column: _tidy(text) for column, text in row.cells.items()}
    name, first, last = (cells.get(column, "") for column in ("name", "first name", "last name"))
    if not name or (not first and last not in name):  # 'Name' beside 'Surname' is the first name
        name = f"{name or first} {last}".strip()
    id_column = "student id" if "student id" in cells else "id"
    student = Student(name, cells.get(id_column, ""), cells.get("email", "").removeprefix("mailto:"))
    is_ruling = name and not re.search(r"[^\W_]", name + student.student_id)
    if (is_ruling or folded(name) in _NOT_STUDENTS) and not student.email:
        problems.warn(row.line, f"{quoted(name)} is not taken as a student.", "Take the row out.")
        return None
    if not name and problems.errors == errors:
        problems.error(row.line, "This student has no name.", "Add it, or take the row out.")
    if any(len(text) > _LONGEST for text in student):
        problems.error(row.line, f"A cell has over {_LONGEST} characters.", "Check for a quote that is never closed.")
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", student.student_id, re.IGNORECASE):
        cause = f"Cell {row.cell(id_column)}: a spreadsheet has shortened the id to {quoted(student.student_id)}."
        problems.error(row.line, cause, "Format the column as text, and enter the ids again.")
    if student.email and not re.fullmatch(r"[^@\s]+@[^@\s]+", student.email):
        cause = f"Cell {row.cell('email')}: {quoted(student.email)} is not an email address."
        problems.error(row.line, cause, "Mend it, or empty the cell. A name that holds a comma needs quotes.")
    elif "@" in student.student_id and "email" in cells and not student.email:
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
