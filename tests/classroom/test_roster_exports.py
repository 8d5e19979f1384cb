"""Rosters as a school's systems export them, and classes that were stored when they were read otherwise."""

import csv
from contextlib import closing

import openpyxl
import pytest

from tests.support.classes import CLEAN, PRACTICE, account_of, class_account, press, saved, sit, write_class
from tests.support.written_rounds import run
from trainer.classroom.records import class_store, folder_of
from trainer.formats.problems import Problems
from trainer.formats.roster import read_roster
from trainer.library.classes import load_class
from trainer.storage.codes import Codes
from trainer.storage.store import Trainee

A, B = "a@example.com", "b@example.com"
ROW_NUMBERS = f"ID,Name,Email\n1,Student A,{A}\n2,Student B,{B}\n"
CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"
MAC = "Name\rÉlève Muñoz\rFrançois Côté\r".encode("mac_roman")
MOODLE = f'"First name","Last name","ID number","Email address","ITEM"\nStudent,A,001,{A},85.00\n'


def save(path, content):
    """A list is the names, ids and number formats of a workbook."""
    if isinstance(content, list):
        book = openpyxl.Workbook()
        book.active.append(["Name", "Student ID"])
        for row, (name, number, code) in enumerate(content, 2):
            book.active.append([name, number])
            book.active.cell(row, 2).number_format = code
        book.save(path)
    else:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(tmp_path, content):
    problems = Problems("roster")
    students = read_roster(save(tmp_path / "roster.csv", content), problems)
    assert not problems.errors, problems.found
    return [each[:3] for each in students], [(each.line, each.cause) for each in problems.in_order()]


@pytest.mark.parametrize(
    ("content", "students", "warned"),
    [
        (ROW_NUMBERS, [("Student A", "", A), ("Student B", "", B)], [1]),
        (f"Id,Name,Email\n5,Student A,{A}\n2,Student B,{B}\n", [("Student A", "", A), ("Student B", "", B)], [1]),
        (f"ID,Name,Email\n001,Student A,{A}\n", [("Student A", "", A)], [1]),
        (f"ID,Name,Email\n999999,Student A,{A}\n", [("Student A", "", A)], [1]),
        (f"ID,Name,Email\n2026001,Student A,{A}\n", [("Student A", "2026001", A)], []),
        (f"ID,Name,Email,ID number\n7000001,Student A,{A},\n", [("Student A", "", A)], []),
        (f"ID,Name,Email\nS1,Student A,{A}\n", [("Student A", "S1", A)], []),
        (f"Student ID,Name,Email\n1,Student A,{A}\n", [("Student A", "1", A)], []),
        ("ID,Name\n1,Student A\n2,Student A\n", [("Student A", "", ""), ("Student A", "", "")], [1, 2, 3]),
        (f'{CANVAS}"A, B",101,,{A},X\n"A, B",103,,{B},X\n', [("A, B", "", A), ("A, B", "", B)], [2]),
        (f'{CANVAS}"A, B",101,,ab1,X\n"A, B",103,,ab2,X\n', [("A, B", "", ""), ("A, B", "", "")], [2]),
        (
            f"LastName,FirstName,ID,SIS Login ID,Last (12)\n  Points Possible,,,,10\nA,Student,101,{A},9\n"
            "Student,Test,999,3f786850e387,\n",
            [("Student A", "", A)],
            [2, 4],
        ),
        ("Name,Student ID\nTest Student,1\nDate,2\n", [("Test Student", "1", ""), ("Date", "2", "")], []),
        (
            f"Last Name,First Name,Email Address,Quiz\nDate,,,Sep 1\nPoints,,,100\nClass average,,,88\n"
            f"A,Student,{A},88\n",
            [("Student A", "", A)],
            [2, 3, 4],
        ),
        *(
            (MOODLE.replace("ITEM", item), [("Student A", "001", A)], [])
            for item in ("First (Real)", "Name (Real)", "Last (Percentage)", "Email (Letter)", "Student (Feedback)")
        ),
        ("Name (25),Student ID (2026)\nStudent A,7\n", [("Student A", "7", "")], []),
        (MAC, [("Élève Muñoz", "", ""), ("François Côté", "", "")], []),
    ],
)
def test_an_export_gives_its_students_and_nobody_else(tmp_path, content, students, warned):
    found, warnings = read(tmp_path, content)
    assert (found, [line for line, _ in warnings]) == (students, warned)


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (123, "00000", "00123"),
        (1234567, "00000", "1234567"),
        (123, '"S-"00000', "S-00123"),
        (12345678, "000\\-00\\-0000", "012-34-5678"),
        (123, "0.00", "123"),
        (20260000000012.0, "General", "20260000000012"),
    ],
)
def test_an_id_in_a_workbook_is_read_as_it_is_shown(tmp_path, number, code, shown):
    assert read(tmp_path, [("Student A", number, code)]) == ([("Student A", shown, "")], [])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("José", "mac_roman"), ("Müller", "cp850"), ("JosÃ©", "utf-8"), ("Nguy?n", "utf-8")],
)
def test_a_garbled_name_is_pointed_out(tmp_path, name, encoding):
    _, ((line, cause),) = read(tmp_path, f"Name\r\n{name}\r\n".encode(encoding))
    assert (line, cause.endswith("looks garbled.")) == (2, True)


def test_a_name_that_could_be_read_two_ways_is_pointed_out(tmp_path):
    names = ["Anna Petrović", "Tom Kovač", "Eva Szabó", "Mark Bălan", "Maria Tóth"]
    _, ((line, cause),) = read(tmp_path, "\r\n".join(["Name", *names]).encode("cp1250"))
    assert (line, "could also be 'Anna Petrović'" in cause) == (2, True)


def test_a_real_name_is_not_taken_for_a_garbled_one(tmp_path):
    names = ["O’Brien", "Þórður", "Žižek", "McDonald", "Mª José", "Gal·la", "Nguyễn", "Jääskeläinen", "王芳", "Иван"]
    assert read(tmp_path, "\n".join(["Name", *names])) == ([(name, "", "") for name in names], [])


def test_row_numbers_are_not_offered_to_moodle(tmp_path):
    sit(path := write_class(tmp_path, PRACTICE, roster=ROW_NUMBERS), 0, CLEAN)
    result = run("report", path, "--csv", sheet := tmp_path / "out.csv")
    assert "map from 'email'" in result.output
    rows = csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines())
    assert [(row["idnumber"], row["email"]) for row in rows] == [("", A), ("", B)]


STORED = {  # a roster, and the students that an earlier release made of it
    "row numbers": (ROW_NUMBERS, [("Student A", "1", A), ("Student B", "2", B)]),
    "padded ids": ([("A", 123, "00000"), ("A", 4567, "00000")], [("A", "123"), ("A", "4567")]),
    "ids with a prefix": ([("A", 123, '"S"00000'), ("A", 4567, '"S"00000')], [("A", "123"), ("A", "4567")]),
    "logins": (f"{CANVAS}Student A,101,,{A},X\nStudent B,102,,{B},X\n", [("Student A",), ("Student B",)]),
    "mac roman": (MAC, [("ƒl\ufffdve Mu–oz",), ("Fran\ufffdois C™tŽ",)]),
    "windows-1250": ("name\nŘehoř Č\nŠtěpán Ž\n".encode("cp1250"), [("Øehoø È",), ("Štìpán Ž",)]),
    "windows-1254": (
        "name,student id\nÖğrenci Işık,7001\nÖğrenci Şişli,7002\n".encode("cp1254"),
        [("Öðrenci Iþýk", "7001"), ("Öðrenci Þiþli", "7002")],
    ),
    "gbk": ("name\n学生甲\n学生乙\n", [("Ñ§Éú¼×",), ("Ñ§ÉúÒÒ",)]),
    "namesakes by row number": ("id,name\n1,A\n2,A\n", [("A", "1"), ("A", "2")]),
    "namesakes by Canvas's own ids": (f"{CANVAS}A,4101,,a1,X\nA,4102,,a2,X\n", [("A", "4101"), ("A", "4102")]),
    "a grade for a name": (
        MOODLE.replace("ITEM", "Name (Real)") + f"Student,B,002,{B},-\n",
        [("85.00", "001", A), ("Student B", "002", B)],
    ),
}


@pytest.mark.parametrize("form", STORED)
def test_a_stored_student_keeps_their_results_and_code_though_their_row_is_read_otherwise(tmp_path, form):
    content, then = STORED[form]
    path = write_class(tmp_path, PRACTICE)
    class_ = load_class(path)
    with class_store(class_) as store:
        first, second = (Trainee(key, *each) for key, each in zip("ba", then, strict=True))
        store.save_trainees([first, second])
    with closing(Codes(folder_of(class_))) as codes:
        codes.give({first.key: "AAAAA-AAAAA", second.key: "CCCCC-CCCCC"})
    with closing(class_account(class_, second)) as account:
        press(account.attempt(class_.assignments[0]), CLEAN)
    answers = len(saved(path))

    save(tmp_path / "roster.csv", content)
    now = load_class(path).students
    assert [each[:3] for each in now] != [each[1:] for each in (first, second)]
    for place, code in enumerate(["AAAAA-AAAAA", "CCCCC-CCCCC"]):
        with closing(Codes(folder_of(class_))) as codes, account_of(path, place) as account:
            assert codes.owner(code) == account.trainee.key
    assert answers
    assert [name for name, _ in saved(path)] == [now[1].name] * answers
    assert "1 of 2 finished" in run("report", path).stdout
