"""Units, dates, an assignment's own house, check-offs, and what an open exam keeps back."""

from datetime import datetime

import pytest

from tests.support.class_work import DATED, attempt, choices, offers, sit_on, status
from tests.support.classes import CLEAN, EXAM, EXAM_ONE_FAULT, ONE_FAULT, account_of, press, sit, write_class
from tests.support.pages import (
    button_at,
    lists_on,
    page_at,
    words_on,
)
from tests.support.trainees import deal_session
from tests.support.written_rounds import run
from trainer.formats.problems import Unusable
from trainer.trainee.progress import progress_of
from trainer.trainee.today import day_plan


def test_students_see_assignments_by_unit(tmp_path):
    listed = [
        "{drill: totals, unit: Week 1}",
        "{drill: chips, unit: 2}",
        "{drill: draws, unit: week  1}",
        "pack: starter",
    ]
    with account_of(write_class(tmp_path, *listed)) as account:
        sections = [(title, len(lines)) for title, lines in lists_on(page_at(account)).items()][2:5]
    assert sections == [("Week 1", 2), ("Unit 2", 1), ("Assignments", 1)]


def test_an_assignment_cannot_be_started_nor_its_own_pack_seen_until_it_opens(tmp_path):
    with account_of(write_class(tmp_path, DATED)) as account:
        account.store.now = datetime(2021, 1, 10, 23, 59).timestamp
        line = offers(account)["Homework"]
        assert (line.status, choices(account, "Homework")) == ("opens 11 Jan", [])
        assert "This opens on Mon 11 Jan 2021." in words_on(page_at(account, "Homework"))
        assert "Two rounds" not in offers(account)
        with pytest.raises(Unusable):
            attempt(account)
        account.store.now = datetime(2021, 1, 11).timestamp
        assert offers(account)["Homework"].status == "due 15 Jan"
        assert "Two rounds" in offers(account)
        assert attempt(account).plan.count == 2


def test_the_plan_moves_on_from_a_lesson_that_was_passed_as_an_assignment(tmp_path):
    with account_of(write_class(tmp_path, "{title: Homework, pack: card-values}")) as account:
        account.store.now = datetime(2021, 1, 11, 12).timestamp
        deal_session(attempt(account))
        assert day_plan(account).steps[0].label.startswith("Lesson 1:")  # the plan holds still all day
        account.store.now = datetime(2021, 1, 12, 12).timestamp
        assert day_plan(account).steps[0].label.startswith("Lesson 2:")


def test_late_work_counts_and_is_marked_late(tmp_path):
    path = write_class(tmp_path, DATED)
    sit_on(path, "2021-01-15 23:59:59", CLEAN)
    sit_on(path, "2021-01-16 00:00:00", CLEAN, place=1)
    assert [status(path, place=n) for n in range(3)] == ["100%, passed", "100%, passed, late", "overdue"]
    said = run("report", path, "--csv", tmp_path / "grades.csv", "--html", tmp_path / "report.html").stdout
    assert "Homework (due 15 Jan): 2 of 3 finished, 2 passed, 1 late" in said
    late = "Late: finished Sat 16 Jan 2021, 00:00, and due Fri 15 Jan 2021."
    assert [late in row for row in (tmp_path / "grades.csv").read_text("utf-8").splitlines()[1:]] == [
        False,
        True,
        False,
    ]
    assert late in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(("mark", "shown"), [(50, "100%, passed"), (80, "100%, passed, late")])
def test_bettering_a_result_afterwards_is_late_only_if_it_had_not_passed(tmp_path, mark, shown):
    path = write_class(tmp_path, DATED.replace("80", str(mark)))
    sit_on(path, "2021-01-12", ONE_FAULT)
    sit_on(path, "2021-01-20", CLEAN)
    assert status(path) == shown
    assert "By then it was 50%" in " ".join(run("report", path).stdout.split())


@pytest.mark.parametrize("kind", ["pack: two.yaml", "drill: blackjacks", "audition: yes"])
def test_an_assignment_has_its_own_house(tmp_path, kind):
    path = write_class(tmp_path, f"{{{kind}, house: six-to-five}}", "{drill: totals}", more="house: european\n")
    with account_of(path) as account:
        own, usual = (next(account.attempt(each).plan.items()).round.house for each in account.class_.assignments)
    assert (tuple(own.blackjack_pays), usual) == ((6, 5), account.class_.house)


@pytest.mark.parametrize(
    ("assignment", "said"),
    [
        ("{drill: totals, due: 03/04/2027}", "is ambiguous"),
        ("{drill: totals, opens: 2027-02-01, due: 2027-01-31}", "before it opens"),
        ("{drill: totals, house: sho}", "shoe"),
        ("{check_off: yes}", "needs 'title'"),
        ("{title: Shuffle, check_off: yes, pass_mark: 80}", "only ticked"),
        ("{title: Shuffle, check_off: yes, drill: totals}", "'drill' and 'check_off'"),
    ],
)
def test_a_bad_term_is_reported_at_its_line(tmp_path, assignment, said):
    result = run("lint", write_class(tmp_path, assignment))
    assert result.exit_code
    assert "class.yaml:4" in result.output
    assert said in result.output


def test_setting_a_lesson_as_an_exam_does_not_renumber_the_others(tmp_path):
    with account_of(write_class(tmp_path, "{title: Test, pack: card-values, mode: exam}")) as account:
        course = lists_on(page_at(account, "The course"))[""]
    assert [line.label.split(".")[0].strip() for line in course[:3]] == ["2", "3", "4"]


def seen_of_answers(account):
    """What the student is shown, and what any reader of the table would get."""
    lines = [words_on(page_at(account, label)) for label in ("Today's plan", "Progress", "Payout ladder")]
    lines.append(button_at(account, "What next").detail)
    return progress_of(account)[1:], lines, account.store.database.read("SELECT count(*) FROM answers")


@pytest.mark.parametrize("keys", [".1h", EXAM_ONE_FAULT], ids=["part way", "with an attempt left"])
def test_an_open_exam_leaves_no_trace_that_the_student_can_see(tmp_path, keys):
    path = write_class(tmp_path, EXAM)
    with account_of(path) as account:
        before = seen_of_answers(account)
        press(attempt(account), keys)
        assert progress_of(account).mistakes == []
        assert seen_of_answers(account) == before
    with account_of(path) as account:
        assert progress_of(account).topics == []


def test_an_exams_mistakes_reach_progress_once_it_is_over(tmp_path):
    path = write_class(tmp_path, EXAM)
    sit(path, 0, EXAM_ONE_FAULT)
    with account_of(path) as account:
        press(attempt(account), EXAM_ONE_FAULT)
        account.leave_table()
        assert [times for _, times in progress_of(account).mistakes] == [2]


def test_practice_is_not_hidden_and_the_instructor_sees_an_open_exam(tmp_path):
    path = write_class(tmp_path, "{drill: table, mode: exam, seats: 1, seed: 1}", "pack: two.yaml")
    sit(path, 0, "sosx", assignment=1)
    sit(path, 0, ".1t")
    with account_of(path) as account:
        assert sum(times for _, times in progress_of(account).mistakes) == 1
    listed = run("report", path).stdout.partition("Most frequent mistakes")[2].partition("\n\n")[0]
    assert sum(int(line.split()[0]) for line in listed.strip().splitlines()) == 2
