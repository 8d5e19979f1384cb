"""The gradebook against the rules that each importer applies.

They are restated from Moodle's grade/import/csv/classes/load_data.php and Canvas's lib/gradebook_importer.rb.
"""

import csv
import io
import re

import pytest

from tests.classroom.school import CLEAN, ONE_FAULT, PRACTICE, ROSTER, sit, write_class
from tests.classroom.test_changes import SHUFFLE, record_of
from tests.support import run

USERS = [("Student A", "001", "a@example.com"), ("Student B", "002", "b@example.com"), ("Étudiante C", "003", "")]
CANVAS_TOTALS = "Current Score|Current Points|Current Grade|Final Score|Final Points|Final Grade|Override (Score|Grade)"


def moodle_import(text, column, titles):
    """By user. Anything that would stop the import fails here."""
    grades, user = {}, None
    for row in csv.DictReader(io.StringIO(text)):
        if row[column]:  # a row without one goes to the user before
            (user,) = (each[0] for each in USERS if each[{"idnumber": 1, "email": 2}[column]] == row[column])
        grades[user] = [None if row[title] in ("", "-") else float(row[title]) for title in titles]
        assert all(grade is None or grade <= 100 for grade in grades[user])
    return grades


def canvas_import(text):
    """The assignments with their points, and the grades by user. Canvas's own ids are 3, 2 and 1."""
    header, *rows = csv.reader(io.StringIO(text))
    assert "Student" in header[0]
    assert "ID" in header[1]
    assert (header[2], header[3], header[4]) == ("SIS User ID", "SIS Login ID", "Section")
    assert {len(row) for row in rows} == {len(header)}  # by which it tells the separator
    titles = [title for title in header[5:] if not re.search(CANVAS_TOTALS, title)]
    assert not any(re.search(r"\(\d+\)$", title) for title in titles)  # that would name an assignment by its id
    places, points, grades = [header.index(title) for title in titles], {}, {}
    for row in rows:
        cells = [float(row[place]) if row[place] else None for place in places]
        if "Points Possible" in row[0]:
            points = dict(zip(titles, cells, strict=True))
            continue
        found = [USERS[-int(row[1])]] if row[1] else []
        found += [
            each for at, cell in ((1, 2), (2, 3), (0, 0)) for each in USERS if row[cell] and each[at] == row[cell]
        ]
        grades[found[0][0]] = cells
    return points, grades


@pytest.fixture
def path(tmp_path):
    path = write_class(tmp_path, PRACTICE, SHUFFLE)
    sit(path, 0, CLEAN)
    sit(path, 1, ONE_FAULT)
    with record_of(path, 1, 1) as (record, shuffle):
        record.tick(shuffle, done=True)
    return path


def gradebook(path, *options):
    result = run("report", path, "--csv", path.parent / "grades.csv", *options)
    assert result.exit_code == 0, result.output
    return (path.parent / "grades.csv").read_text("utf-8-sig")


GRADES = {"Student A": [100, None], "Student B": [50, 100], "Étudiante C": [None, None]}


def test_moodle_is_the_default_and_takes_the_grades(path):
    assert moodle_import(text := gradebook(path), "idnumber", ["Homework", "The shuffle"]) == GRADES
    assert gradebook(path, "--for", "moodle") == text


def test_canvas_takes_the_grades_and_no_other_column(path):
    assert canvas_import(gradebook(path, "--for", "Canvas")) == ({"Homework": 100, "The shuffle": 100}, GRADES)


def test_one_assignment_erases_nothing_in_canvas(path):
    gradebook(path, "--for", "canvas")
    assert canvas_import(gradebook(path, "--for", "canvas", "--assignment", "2"))[1] == {"Student B": [100]}


def test_titles_that_canvas_would_misread_are_changed(tmp_path):
    path = write_class(tmp_path, *(f"{{title: {each}, drill: totals}}" for each in ("Final Grade", "Test (2)", "ID")))
    assert list(canvas_import(gradebook(path, "--for", "canvas"))[0]) == ["Final grade", "Test [2]", "ID assignment"]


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
