import openpyxl
import pytest

from trainer.classroom.matching import identify, match
from trainer.formats.problems import Problems
from trainer.formats.roster import Student, read_roster

BOTH = [Student("Student A", "001", "a@example.com"), Student("Étudiante B", "002", "b@example.com")]


def read(tmp_path, content):
    path = tmp_path / "roster.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    problems = Problems(str(path))
    return [Student(*each[:3]) for each in read_roster(path, problems)], problems.found


EXPORTS = {
    "moodle": '\ufeff"First name","Last name","ID number",Institution,"Email address"\n'
    "Student,A,001,,a@example.com\nÉtudiante,B,002,,b@example.com\n",
    "excel in europe": "Name;Student ID;E-mail\r\nStudent A;001;a@example.com\r\n"
    "Étudiante B;002;b@example.com\r\n;;\r\n".encode("cp1252"),
    "unicode text": "Email\tFull name\tStudent No.\na@example.com\tStudent A\t001\n"
    "b@example.com\tÉtudiante B\t002\n".encode("utf-16"),
    "a title and padding": 'Autumn intake\n\nName , Student ID , Email\n Student\xa0 A ,="001",mailto:a@example.com\n'
    "\nE\u0301tudiante B,002, b@example.com\n",
    "a role, and a title that looks like a heading": "Name:,Evening class\nLast Name,First Name,Student ID,Email,Role\n"
    "A,Student,001,a@example.com,Student\nB,Étudiante,002,b@example.com,Student\n",
    "a row number too": "ID,Name,Surname,Student number,Mail\n7,Student,A,001,a@example.com\n"
    "8,Étudiante,B,002,b@example.com\n",
}


@pytest.mark.parametrize("form", EXPORTS)
def test_a_roster_is_read_as_schools_export_it(tmp_path, form):
    assert read(tmp_path, EXPORTS[form]) == (BOTH, [])


def test_a_workbook_is_a_roster_too(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "Student id"], ["Student A", 20260001]):
        book.active.append(row)
    book.save(path := tmp_path / "roster.xlsx")
    assert [each[:3] for each in read_roster(path, Problems(str(path)))] == [("Student A", "20260001", "")]


def test_rows_that_are_no_further_student_are_left_out_with_a_warning(tmp_path):
    students, problems = read(
        tmp_path, 'Student,ID,SIS User ID\n  Points Possible,,\n"A, Student",5,x1\n"A, Student",5,x1'
    )
    assert students == [Student("A, Student", "x1")]
    assert [(each.line, each.warning) for each in problems] == [(2, True), (4, True)]


def test_a_ruling_is_no_student_and_a_note_under_the_table_is_pointed_out(tmp_path):
    students, problems = read(tmp_path, "name,id\n-----,---\nStudent A,S4711\nPrinted on Monday\n")
    assert [each.name for each in students] == ["Student A", "Printed on Monday"]
    assert [(each.line, each.warning) for each in problems] == [(2, True), (4, True)]


@pytest.mark.parametrize(
    ("row", "cause", "fix"),
    [
        (",002,b@example.com", "no name", "Add it"),
        ("Student B,001,b@example.com", "student id '001' is also on line 2", "their own"),
        ("Student B,002,A@example.com", "email 'A@example.com' is also on line 2", "their own"),
        ("Student A,,", "name 'Student A' is also on line 2", "student id"),
        ("Student B,2.02601E+11,b@example.com", "Cell B3: a spreadsheet has shortened the id", "as text"),
        ("B, Student,002", "Cell C3: '002' is not an email address", "needs quotes"),
        ("B, Student,002,b@example.com", "more cells than the header", "Put quotes"),
    ],
)
def test_a_bad_row_is_reported_with_its_line_and_a_fix(tmp_path, row, cause, fix):
    students, (problem,) = read(tmp_path, f"name,student id,email\nStudent A,001,a@example.com\n{row}\n")
    assert students == BOTH[:1]
    assert (problem.file, problem.line, problem.warning) == (str(tmp_path / "roster.csv"), 3, False)
    assert cause in problem.cause
    assert fix in problem.fix


def test_a_roster_with_no_header_is_refused_rather_than_guessed_at(tmp_path):
    students, (problem,) = read(tmp_path, "Student A,001,a@example.com\n")
    assert (students, problem.line) == ([], 1)
    assert "names its columns" in problem.fix


def people(text):
    return [Student(*each.split(",")) for each in text.split()]


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [
        ("A,1,a@x", "Aa,1,a@x", {0: 0}),
        ("A,1,a@x", "A,7,a@x", {0: 0}),
        ("A,1", "A,7", {0: 0}),
        ("A,1", "Aa,1", {}),  # it is asked about
        ("A,001 A,002", "A,2 A,1", {0: 1, 1: 0}),
        ("A", "a,1,a@x", {0: 0}),
        ("A,1,a@x B,2,b@x", "A,1,b@x B,2,a@x", {0: 0, 1: 1}),
        ("A,1 A,2", "A,2 A,1", {0: 1, 1: 0}),
        ("A,1,a@x", "B,1,b@x", {}),
        ("A,1,a@x", "A,2,b@x", {}),
        ("A,1 C,2 D,3", "A,1 B,2 C,3 D,4", {0: 0, 2: 1, 3: 2}),  # row numbers, and a row is added
        ("A,1 B,2 C,3", "A,1 C,2", {0: 0, 1: 2}),
    ],
)
def test_results_stay_with_their_student_when_the_roster_is_edited(before, after, same):
    assert match(people(after), people(before)) == same


@pytest.mark.parametrize(
    ("made_by", "place"), [("a", 0), ("Nickname,2", 1), ("A,9,a@x", 0), ("A,2", None), ("A,9", None), ("C", None)]
)
def test_a_file_is_credited_only_where_there_is_no_doubt(made_by, place):
    assert identify(*people(made_by), people("A,1,a@x B,2,b@x C,3 C,4")) == place


def test_a_file_is_credited_to_a_name_that_canvas_has_turned_round():
    assert identify(Student("Student B"), [Student("A, Student"), Student("B, Student")]) == 1
