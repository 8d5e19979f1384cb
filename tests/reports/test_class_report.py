"""The report of a class whose every answer is known.

Student A paid the tie in a first attempt at the homework, and then dealt it cleanly: 16 answers.
Student B pushed the winner and paid the tie: 8 answers. Étudiante C did nothing.
"""

import re

import pytest

from tests.support.class_reports import gradebook, lines, page
from tests.support.classes import CLEAN, ONE_FAULT, PRACTICE, ROSTER, sit, write_class
from tests.support.written_rounds import run
from trainer.classroom.records import folder_of
from trainer.library.classes import load_class

# The same pack in plain mode, on a student's own machine.
AT_HOME = {
    "clean": "next,reveal,next,pay 10,next,reveal,next,push",
    "half": "next,reveal,next,pay 10,next,reveal,next,take",
}


@pytest.fixture
def path(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    for place, keys in ((0, ONE_FAULT), (0, CLEAN), (1, "sosx..sosp25...")):
        sit(path, place, keys)
    return path


@pytest.fixture
def exported(tmp_path, monkeypatch):
    def export(file, how, name, *details, mode="practice"):
        (tmp_path / "handed-in").mkdir(exist_ok=True)
        with monkeypatch.context() as patch:
            patch.setenv("DEALER_TRAINER_HOME", str(tmp_path / f"machine-{file}"))
            run("trainee", name, *details)
            answers = AT_HOME[how].replace(",", "\n") + "\n"
            run("play", tmp_path / "two.yaml", "--plain", "--trainee", name, "--mode", mode, input=answers)
            assert "Exported 8 answers" in run("export", tmp_path / "handed-in" / file, "--trainee", name).stdout
        return tmp_path / "handed-in" / file

    return export


def test_the_terminal_report(path):
    said = lines(run("report", path))
    assert said[1] == "2 of 3 students started. 1 completed every assignment."
    assert said[said.index("Ready") + 1] == "Student A"
    assert said[said.index("Not started") + 1] == "Étudiante C"
    # Payouts: A had 3 of 4 right and B 0 of 2, which makes 3 of 6. All else was right.
    at = said.index("Signals Draws Payouts Order")
    assert said[at + 1 : at + 4] == [
        "Student A (100) (100) (75) (100)",
        "Student B (100) (100) (0) (100)",
        "The class 100 100 50█ 100",
    ]
    at = said.index("1. Homework: 2 of 3 finished, 1 passed, mean 50%")
    assert said[at + 2 : at + 4] == ["Student A 100% pass", "Student B 0% fail"]
    at = said.index("Most frequent mistakes")
    assert said[at + 1 : at + 3] == ["2 Paying a push (2 students)", "1 Pushing a winning bet (1 student)"]
    hardest = [line for line in said if "Homework · " in line]
    assert hardest == ["2 of 2: Homework · A tie", "1 of 2: Homework · A winner"]


def test_the_page_stands_alone_and_has_a_part_for_each_student_who_began(path):
    text = page(path)
    assert re.findall(r'<script|<link|src=|url\(|@import|href="[^#]', text) == []
    assert re.findall(r'title="(\d+ of \d+)"', text)[2::4] == ["3 of 4", "0 of 2", "3 of 6"]
    _, first, second = text.split('<section class="student')
    assert re.findall(r"\d{4}: (\d+%, [a-z ]*passed)", first) == ["50%, not passed", "100%, passed"]
    assert ("16 answers" in first, "Pushing a winning bet" in first, "Student B" in first) == (True, False, False)
    assert ("8 answers" in second, "Pushing a winning bet" in second) == (True, True)


def test_a_class_that_has_not_begun_has_a_report_too(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    assert "3 of 3</span><b>Not started" in page(path)
    assert "0 of 0 students started." in run("report", write_class(tmp_path, roster="name\n")).stdout


def test_only_the_latest_forty_answers_make_a_skill(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    for keys in [ONE_FAULT] * 5 + [CLEAN] * 18:  # 46 payouts, of which the last 40 hold two faults
        sit(path, 0, keys)
    assert '<td class="band0" title="38 of 40">95</td>' in page(path)


def test_the_gradebook_has_a_row_of_bare_numbers_for_each_student(path):
    _, result = gradebook(path)
    assert path.with_name("grades.csv").read_bytes() == (
        b"\xef\xbb\xbfidnumber,email,student,Homework,Homework result,self-reported\r\n"
        b"001,a@example.com,Student A,100,Passed: the mark is 80%. 100%: 2 of 2 correct.,\r\n"
        b"002,b@example.com,Student B,0,Not passed: the mark is 80%. 0%: 0 of 2 correct.,\r\n"
        b"003,c@example.com,\xc3\x89tudiante C,no grade,,\r\n"
    )
    assert "map from 'idnumber'" in result.stderr


def test_the_gradebook_leaves_out_a_row_that_moodle_could_not_match(tmp_path):
    roster = "name,student id,email\nStudent A,1,a@example.com\nStudent B,,b@example.com\nStudent C,,\n"
    sit(path := write_class(tmp_path, PRACTICE, roster=roster), 0, CLEAN)
    rows, result = gradebook(path)
    assert [row[2] for row in rows[1:]] == ["Student A", "Student B"]
    assert "map from 'email'" in result.stderr
    assert "for want of an email: Student C." in result.stderr


def test_users_text_is_neither_a_formula_nor_markup_nor_an_escape(tmp_path):
    path = write_class(tmp_path, "{title: '@<u>Work', pack: two.yaml}", roster="name,id\n=1+1<u>\x1b[2J,-x\n")
    pack = tmp_path / "two.yaml"
    pack.write_text(pack.read_text().replace("A tie", "<u>A tie"))
    sit(path, 0, ONE_FAULT)
    rows, result = gradebook(path)
    assert (rows[0][3], rows[1]) == ("'@<u>Work", ["'-x", "", "'=1+1<u>[2J", "50", "50%: 1 of 2 correct.", ""])
    assert "\x1b" not in result.stdout
    assert "<u>" not in page(path)
    assert "@&lt;u&gt;Work · &lt;u&gt;A tie" in page(path)


def test_a_chosen_assignment_has_no_gaps(path, tmp_path):
    write_class(tmp_path, PRACTICE, "{title: Sums, id: week-2, drill: totals}")
    assert "so Moodle will refuse it" in gradebook(path)[1].stderr
    for name in ("homework", "1"):
        rows, result = gradebook(path, "--assignment", name)
        assert [row[2:4] for row in rows] == [["student", "Homework"], ["Student A", "100"], ["Student B", "0"]]
        assert "Moodle keeps any that it holds: Étudiante C." in result.stderr
        assert ("refuse" in result.stderr, "Sums" in result.stdout, "Ready" in lines(result)) == (
            False,
            False,
            False,
        )
    rows, result = gradebook(path, "--assignment", "week-2", "--assignment", "Homework")
    assert (rows[0][3:5], len(rows), "refuse" in result.stderr) == (["Homework", "Sums"], 3, True)
    result = run("report", path, "--assignment", "Home")
    assert (result.exit_code, "Use 'Homework' or 'Sums'." in result.stderr) == (2, True)


def test_who_names_everyone_the_neediest_first_and_tells_namesakes_apart(tmp_path):
    names = ["Student A,1", "student a,2", *(f"Student {letter},{letter}" for letter in "CDEFG")]
    path = write_class(tmp_path, PRACTICE, roster="\n".join(["name,student id", *names]))
    for place in (*range(7), 6, 6, 1):
        sit(path, place, ONE_FAULT)
    who = "Student G ×3; student a (2) ×2; Student A (1) ×1; Student C ×1; Student D ×1; Student E ×1; Student F ×1"
    assert f">{who}</td>" in page(path)


def test_long_names_that_begin_alike_are_not_cut_short(tmp_path):
    names = [f"A student with a very long name, {end}" for end in ("the first", "the second")]
    path = write_class(tmp_path, PRACTICE, roster="name\n" + "".join(f'"{name}"\n' for name in names))
    sit(path, 0, CLEAN), sit(path, 1, ONE_FAULT)
    assert {f"{names[0]} 100% pass", f"{names[1]} 50% fail"} <= set(lines(run("report", path)))


def test_a_name_that_cannot_be_used_is_refused_before_anything_is_written(path):
    slips, grades, report = (path.with_name(name) for name in ("slips.html", "grades.csv", "report.html"))
    assert run("codes", path, "--html", path.with_name("slips.pdf")).exit_code == 2
    assert "3 slips is saved" in run("codes", path, "--html", slips).stdout
    before = slips.read_bytes()
    for options in (
        ("--html", slips, "--csv", grades),
        ("--html", report, "--csv", slips),
        ("--html", report, "--csv", report),
        ("--html", path.with_name("report.pdf")),
        ("--html", report, "--csv", path.with_name("grades.xlsx")),
    ):
        assert run("report", path, *options).exit_code == 2
    assert run("codes", path, "--reset", "all", "--html", slips).exit_code == 2
    assert (slips.read_bytes(), grades.exists(), report.exists()) == (before, False, False)


@pytest.mark.parametrize(("option", "name"), [("--csv", "roster.csv"), ("--html", "class.yaml")])
def test_a_report_replaces_an_earlier_one_and_no_other_file(path, option, name):
    assert [run("report", path, option, path.with_name("out")).exit_code for _ in range(2)] == [0, 0]
    before = path.with_name(name).read_bytes()
    assert run("report", path, option, path.with_name(name)).exit_code == 2
    assert path.with_name(name).read_bytes() == before


def test_results_outlive_a_mended_roster_and_a_new_title(path, tmp_path):
    roster = ROSTER.replace("Student A,001", "Student Aa,001")
    rows, result = gradebook(write_class(tmp_path, "{title: Week 1, pack: two.yaml}", roster=roster))
    assert rows[1][3] == "no grade"
    assert 'id: "homework"' in result.stderr
    rows, result = gradebook(write_class(tmp_path, '{title: Week 1, id: "homework", pack: two.yaml}', roster=roster))
    assert rows[1][2:4] == ["Student Aa", "100"]
    assert "warning" not in result.stderr


def test_an_export_is_marked_self_reported_everywhere_and_changes_no_record(path, exported):
    file = exported("c.json", "half", "C", "--student-id", "3")
    rows, result = gradebook(path, file)
    feedback = "Not passed: the mark is 80%. 50%: 1 of 2 correct. Self-reported."
    assert rows[3] == ["003", "c@example.com", "Étudiante C", "50", feedback, "Homework"]
    assert "Étudiante C * 50%* fail" in lines(result)
    assert lines(result)[-1].startswith("* Self-reported")
    assert "Self-reported" in page(path, file).split('id="student-3"')[1]
    assert gradebook(path)[0][3][3:] == ["no grade", "", ""]


def test_an_export_never_betters_what_the_server_saw_nor_counts_in_an_easier_mode(path, exported):
    exported("b.json", "clean", "Student B")
    folder = exported("c.json", "clean", "Étudiante C", mode="learn").parent
    second, third = gradebook(path, folder)[0][2:]
    assert (second[3], second[-1]) == ("0", "")
    assert third[3:] == ["no grade", "Not counted: learn mode, not practice.", ""]


def test_a_strangers_a_copied_and_a_broken_export_each_cost_only_themselves(path, exported):
    file = exported("c.json", "clean", "Étudiante C")
    copied = file.read_text().replace("\\u00c9tudiante C", "Student D")
    file.with_name("d.json").write_text(copied)
    file.with_name("e.json").write_text(copied[:100])
    result = run("report", path, file.parent)
    assert result.exit_code == 2
    assert "d.json: warning: 'Student D' matches no one student on the roster" in result.stderr
    assert "also in the file of 'Étudiante C'" in result.stderr
    assert "e.json:1: error: This is not a whole" in result.stderr
    assert "Étudiante C * 100%* pass" in lines(result)
    assert "Student D (not on the roster)" in lines(result)


def test_exports_need_no_class_file_and_namesakes_stay_apart(path, exported):
    exported("1.json", "clean", "Student A", "--student-id", "1")
    folder = exported("2.json", "half", "Student A", "--student-id", "2").parent
    rows, result = gradebook(folder)
    assert [row[:4] for row in rows[1:]] == [["1", "", "Student A", "100"], ["2", "", "Student A", "50"]]
    assert {"Student A (1) * 100%*", "Student A (2) * 50%*"} <= set(lines(result))


@pytest.mark.parametrize("name", ["progress.sqlite", "sittings.sqlite"])
def test_damaged_records_are_an_error_and_not_an_idle_class(path, name):
    (file := folder_of(load_class(path)) / name).write_bytes(b"damaged" * 1000)
    result = run("report", path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"{file}: error: The class's records cannot be used" in result.stderr
    assert file.read_bytes() == b"damaged" * 1000
