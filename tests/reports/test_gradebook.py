"""The gradebook against the rules that each importer applies.

They are restated from Moodle's grade/import/csv/classes/load_data.php, and from Canvas's lib/gradebook_importer.rb and
`interpret_grade` in its model of an assignment.
"""

import csv
import io
import re
from typing import NamedTuple

import pytest

from tests.support.class_work import SHUFFLE, audition, audition_class, record_of
from tests.support.classes import CLEAN, ONE_FAULT, PACK, PRACTICE, ROSTER, sit, write_class
from tests.support.written_rounds import run


class User(NamedTuple):
    name: str
    school_id: str
    email: str
    own_id: str  # the system's
    login: str


A, B, C = USERS = [
    User("Student A", "001", "a@example.com", "003", "sa"),
    User("Student B", "002", "b@example.com", "001", "sb"),
    User("Étudiante C", "003", "c@example.com", "002", "sc"),
]
CANVAS_TOTALS = "Current Score|Current Points|Current Grade|Final Score|Final Points|Final Grade|Override (Score|Grade)"


class Refused(Exception):
    """The importer stops, and changes nothing."""


def number(cell):
    return float(cell) if re.fullmatch(r"\d+(\.\d+)?", cell) else None


def moodle_import(text, column="idnumber"):
    """By user and title, with every column of grades mapped to an item that exists."""
    grades, user = {}, None
    for row in csv.DictReader(io.StringIO(text)):
        if row[column] not in ("", "0"):  # a row without one goes to the user before
            user = next((each for each in USERS if each[{"idnumber": 1, "email": 2}[column]] == row[column]), None)
        for title in (each for each in row if f"{each} result" in row):
            if user is None or (row[title] not in ("", "-") and number(row[title]) is None):
                raise Refused
            grades[user, title] = number(row[title])
    return grades


def canvas_import(text):
    """By user and title. It checks no cell: whatever is not a number leaves the student with no score."""
    header, *rows = csv.reader(io.StringIO(text))
    if not ("Student" in header[0] and "ID" in header[1]):
        raise Refused
    assert (header[2], header[3], header[4]) == ("SIS User ID", "SIS Login ID", "Section")
    assert {len(row) for row in rows} == {len(header)}  # by which it tells the separator
    titles = [title for title in header[5:] if not re.search(CANVAS_TOTALS, title)]
    assert not any(re.search(r"\(\d+\)$", title) for title in titles)  # that would name an assignment by its id
    assert rows[0] == ["Points Possible", "", "", "", "", *["100"] * len(titles)]
    grades = {}
    for row in rows[1:]:
        user = next(each for at, cell in ((3, 1), (1, 2), (4, 3), (0, 0)) for each in USERS if each[at] == row[cell])
        grades |= {(user, title): number(row[header.index(title)]) for title in titles}
    return grades


IMPORTERS = {"moodle": moodle_import, "canvas": canvas_import}
layouts = pytest.mark.parametrize("layout", IMPORTERS)


def tick(path, *places, done=True):
    for place in places:
        with record_of(path, place, -1) as (record, shuffle):
            record.tick(shuffle, done=done)


@pytest.fixture
def path(tmp_path):
    path = write_class(tmp_path, PRACTICE, "{title: Sums, drill: totals}", SHUFFLE)
    sit(path, 0, CLEAN)
    sit(path, 1, ONE_FAULT)
    tick(path, 1)
    return path


def report(path, *options):
    return run("report", path, "--csv", path.parent / "grades.csv", *options)


def written(path, *options):
    """By name, every file of the gradebook. Each is named in what the command says."""
    result = report(path, *options)
    assert result.exit_code == 0, result.output
    files = sorted(path.parent.glob("grades*"))
    assert sorted(re.findall(r"^Grades are saved as (.*)\.$", result.stderr, re.MULTILINE)) == sorted(map(str, files))
    return {each.name: each.read_text("utf-8-sig") for each in files}


def gradebook(path, *options):
    return written(path, *options)["grades.csv"]


def test_moodle_is_the_default(path):
    assert written(path) == written(path, "--for", "Moodle")


@layouts
def test_a_table_with_gaps_is_refused_and_each_assignments_own_file_erases_nothing(path, layout):
    files, load = written(path, "--for", layout), IMPORTERS[layout]
    with pytest.raises(Refused):
        load(files.pop("grades.csv"))
    assert {name: load(text) for name, text in files.items()} == {
        "grades-part-1-homework.csv": {(A, "Homework"): 100, (B, "Homework"): 50},
        "grades-part-3-the-shuffle.csv": {(B, "The shuffle"): 100},
    }


@layouts
def test_a_table_with_no_gaps_is_the_only_file(path, layout):
    (text,) = written(path, "--for", layout, "--assignment", "3").values()
    assert IMPORTERS[layout](text) == {(B, "The shuffle"): 100}


@layouts
def test_the_files_of_an_earlier_gradebook_do_not_outlive_it(path, layout):
    written(path, "--for", layout)
    tick(path, 1, done=False)
    assert f"Removed {path.parent / 'grades-part-3-the-shuffle.csv'}" in report(path, "--for", layout).stderr
    write_class(path.parent, "{title: 'Week (1)', id: homework, pack: two.yaml}")
    assert list(written(path, "--for", layout)) == ["grades-part-1-week-1.csv", "grades.csv"]
    sit(path, 2, CLEAN)
    (text,) = written(path).values()
    assert list(moodle_import(text).values()) == [100, 50, 100]


def test_a_users_own_file_is_neither_replaced_nor_removed(path):
    (taken := path.with_name("grades-part-3-the-shuffle.csv")).write_text("My notes\n")
    result = report(path)
    assert (result.exit_code, f"{taken}: error: This file already exists" in result.stderr) == (2, True)
    assert list(path.parent.glob("grades*")) == [taken]

    report(path, "--assignment", "1", "--assignment", "2")
    copy = path.with_name("grades-part-1-homework.csv").rename(path.with_name("grades-part-1-homework-sent.csv"))
    said = report(path, "--assignment", "1").stderr
    assert (taken.read_text(), copy.exists()) == ("My notes\n", True)
    assert [f"{each} is no part of this gradebook" in said for each in (taken, copy)] == [True, True]


@layouts
def test_an_audition_that_was_too_slow_does_not_read_as_a_pass(tmp_path, layout):
    audition(path := audition_class(tmp_path), seconds=30)  # every round is right, and the mark is 80
    files = written(path, "--for", layout)
    assert IMPORTERS[layout](files["grades-part-1-audition.csv"]) == {(A, "Audition"): 79}
    assert re.search(r"Student A,.*\b79\b", files["grades.csv"])
    assert "just under the pass mark: Student A." in report(path, "--for", layout).stderr


@layouts
def test_a_pass_is_not_rounded_down_to_a_fail(tmp_path, layout):
    path = write_class(tmp_path, "{title: Homework, pack: two.yaml, pass_mark: 66.5}")
    (tmp_path / "two.yaml").write_text(PACK + "  - {dealer: 9 8, seats: [{bet: 10, cards: K 9, play: wave}]}\n")
    sit(path, 0, ONE_FAULT + "sosp10..")
    assert IMPORTERS[layout](gradebook(path, "--for", layout, "--assignment", "1")) == {(A, "Homework"): 66.66}


NAMESAKES = '    Points Possible,,,\n"A, Student",003,sa,Evening\n"A, Student",001,sb,Evening\n'
# Each system's own number for a user is the school's id of another.
EXPORTS = {
    "canvas without SIS ids": f"Student,ID,SIS Login ID,Section\n{NAMESAKES}",
    "canvas with an empty column of them": f"Student,ID,SIS Login ID,SIS User ID\n{NAMESAKES.replace('Evening', '')}",
    "canvas without logins": 'Student,ID,Section\nPoints Possible,,\n"A, Student",003,X\n"A, Student",001,X\n',
    "canvas without logins or points": "Student,ID,Section\nStudent A,7000003,X\nStudent B,7000001,X\n",
    "moodle's list of users": "id,firstname,lastname,idnumber\n003,Student,A,\n001,Student,B,\n",
    "canvas's columns moved": "ID,Student,SIS Login ID\n7000003,Student A,sa\n7000001,Student B,sb\n",
    "row numbers": "id,name\n002,Student A\n003,Student B\n",
    "row numbers beside a login": "ID,Student,SIS Login ID\n002,Student A,sa\n003,Student B,sb\n",
}


@pytest.mark.parametrize("form", EXPORTS)
def test_an_id_goes_back_only_in_the_column_that_it_came_from(tmp_path, form):
    path = write_class(tmp_path, SHUFFLE, roster=EXPORTS[form])
    tick(path, 0)
    assert canvas_import(gradebook(path, "--for", "canvas", "--assignment", "1")) == {(A, "The shuffle"): 100}
    tick(path, 1)
    assert canvas_import(gradebook(path, "--for", "canvas")) == {(A, "The shuffle"): 100, (B, "The shuffle"): 100}
    assert [row[:2] for row in csv.reader(gradebook(path).splitlines()[1:])] == [["", ""]] * 2


@pytest.mark.parametrize(
    ("roster", "said"),
    [
        ("id,name\n1,Student A\n", "Give the roster a column headed 'email' or 'student id'"),
        ("student id,name\n001,Student A\n,Student B\n", "a student id: Student B. Add it to the roster."),
    ],
)
def test_what_moodle_lacks_is_said_with_the_way_to_mend_it(tmp_path, roster, said):
    assert said in report(write_class(tmp_path, SHUFFLE, roster=roster)).stderr


def test_a_login_goes_back_to_canvas_though_the_roster_has_emails(tmp_path):
    tick(path := write_class(tmp_path, SHUFFLE, roster="name,email,SIS Login ID\nA,a@example.com,sa\n"), 0)
    assert canvas_import(gradebook(path, "--for", "canvas")) == {(A, "The shuffle"): 100}


def test_namesakes_whom_canvas_cannot_tell_apart_are_left_out(tmp_path):
    path = write_class(tmp_path, SHUFFLE, roster="id,name\n1,Student A\n2,Student A\n3,Student B\n")
    tick(path, 1, 2)
    assert canvas_import(gradebook(path, "--for", "canvas")) == {(B, "The shuffle"): 100}
    assert "apart: Student A (no. 1); Student A (no. 2)." in report(path, "--for", "canvas").stderr


@pytest.mark.parametrize("lacking", ["", "0"])
def test_moodle_never_gives_a_grade_to_the_student_in_the_row_above(tmp_path, lacking):
    tick(path := write_class(tmp_path, SHUFFLE, roster=ROSTER.replace("002", lacking)), 0, 1, 2)
    text = gradebook(path)
    assert len(moodle_import(text, "email")) == 3
    with pytest.raises(Refused):
        moodle_import(text, "idnumber")


def test_titles_that_canvas_would_misread_are_changed(tmp_path):
    path = write_class(tmp_path, *(f"{{title: {each}, check_off: yes}}" for each in ("Final Grade", "Test (2)", "ID")))
    for assignment in range(3):
        with record_of(path, 0, assignment) as (record, check_off):
            record.tick(check_off, done=True)
    *parts, _ = written(path, "--for", "canvas").values()
    assert [title for each in parts for _, title in canvas_import(each)] == ["Final grade", "Test [2]", "ID assignment"]


@pytest.mark.parametrize("points", ["    Points Possible,,,,,10\r\n", "Points Possible,,,,,10\r\n", ""])
def test_a_roster_exported_from_canvas_is_never_replaced(tmp_path, points):
    export = f'\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\r\n{points}"A, Student",51,001,a,Evening,\r\n'
    (file := tmp_path / "export.csv").write_bytes(export.encode())
    assert (
        run("report", write_class(tmp_path, PRACTICE, roster=ROSTER), "--csv", file, "--for", "canvas").exit_code == 2
    )
    assert file.read_bytes() == export.encode()


def test_a_layout_needs_a_file(path):
    assert "--csv" in run("report", path, "--for", "canvas").stderr


def test_with_no_grades_nothing_is_said_of_how_to_map_them(tmp_path):
    notes = report(write_class(tmp_path, PRACTICE)).stderr.splitlines()
    assert notes[-1] == "Nobody has a grade yet, so there is nothing to import."
