"""What an instructor changes for one student: it takes effect, touches nobody else, and is on record."""

import shutil

import pytest

from tests.support import release_samples
from tests.support.class_work import DATED, SHUFFLE, attempt, choices, record_of, sit_on, status
from tests.support.classes import (
    CLEAN,
    EXAM,
    EXAM_CLEAN,
    EXAM_TWO_FAULTS,
    account_of,
    make_codes,
    press,
    sit,
    write_class,
)
from tests.support.pages import (
    session_at,
)
from tests.support.written_rounds import run
from trainer.classroom.changes import StudentRecord
from trainer.classroom.enrolment import enrol
from trainer.classroom.records import class_store
from trainer.formats.problems import BadValue
from trainer.library.classes import load_class
from trainer.practice.scene import Phase
from trainer.practice.scoring.results import Disclosure, results_of

TIMED = "{title: Final, pack: two.yaml, mode: exam, minutes: 100}"


def report(path, *options):
    result = run("report", path, *options)
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


def test_a_check_off_is_ticked_into_the_report_and_the_gradebook(tmp_path):
    path = write_class(tmp_path, SHUFFLE)
    for place, ticks in enumerate([[True, True], [True, False]]):
        with record_of(path, place) as (record, shuffle):
            for done in ticks:
                record.tick(shuffle, done=done)
    said = report(path, "--csv", tmp_path / "grades.csv", "--html", tmp_path / "report.html")
    assert "Ready Student A Not started" in said
    assert "The shuffle: 1 of 3 ticked off" in said
    assert said.count("Student A. The shuffle: ticked off.") == 1
    for text in (said, (tmp_path / "report.html").read_text("utf-8")):
        assert "Student B. The shuffle: tick taken back." in text
    assert [row.split(",")[3] for row in (tmp_path / "grades.csv").read_text("utf-8").splitlines()[1:]] == [
        "100",
        "no grade",
        "no grade",
    ]
    assert [status(path, "The shuffle", place) for place in (0, 1)] == ["ticked off", "to do"]


def test_a_resit_is_one_more_attempt_for_one_student(tmp_path):
    path = write_class(tmp_path, EXAM.replace("attempts: 2", "attempts: 1"))
    for place in (0, 1):
        sit(path, place, EXAM_TWO_FAULTS)
    with record_of(path) as (record, final):
        record.give_resit(final)
        with pytest.raises(BadValue):
            record.give_resit(final)
    with account_of(path) as account, account_of(path, 1) as other:
        assert choices(account, "Final") == ["Start attempt 2 of 2", "See attempt 1"]
        assert choices(other, "Final") == ["See attempt 1"]
        press(session_at(account, "Final", "Start attempt 2 of 2"), EXAM_CLEAN)
        assert choices(account, "Final") == ["See attempt 2", "See attempt 1"]
    assert status(path, "Final") == "100%, passed"
    assert "Student A. Final: resit given." in report(path)


def test_more_time_reaches_an_exam_under_way_and_outlasts_a_reload(tmp_path):
    path = write_class(tmp_path, TIMED)
    with account_of(path) as account, record_of(path) as (record, final):
        session = press(attempt(account), ".1s")
        for typed, seconds in (("30", 7800), ("0", 6000), ("50", 9000)):
            record.give_minutes(final, typed, shown="", left=None)
            account.keep_up()
            assert session.plan.seconds == seconds
    assert [sit(path, place, "").plan.seconds for place in (0, 1)] == [9000, 6000]
    assert "Student A. Final: 50 extra minutes given." in report(path)


def test_a_later_due_date_is_one_students(tmp_path):
    path = write_class(tmp_path, DATED)
    for place in (0, 1):
        sit_on(path, "2021-01-18", CLEAN, place)
    with record_of(path) as (record, homework):
        with pytest.raises(BadValue):
            record.move_due(homework, "14 Jan 2021")
        record.move_due(homework, "18 Jan 2021")
    assert [status(path, place=place) for place in (0, 1)] == ["100%, passed", "100%, passed, late"]
    assert "Student A. Homework: due date moved to Mon 18 Jan 2021." in report(path)


@pytest.mark.parametrize(("mode", "keys"), [("exam", ".1sos1p10.."), ("practice", "sosp10.."), ("learn", "sosp10..")])
def test_a_closed_attempt_counts_what_was_left_as_missed(tmp_path, mode, keys):
    path = write_class(tmp_path, f"{{title: Final, pack: two.yaml, mode: {mode}, pass_mark: 80}}")
    with account_of(path) as account, record_of(path) as (record, final):
        session = press(attempt(account), keys)
        record.close_attempt(final, shown := record.standing(final).begun.id)
        account.keep_up()
        assert (session.phase, session.score().tally[:4]) == (Phase.FINISHED, (1, 2, 0, 1))
        with pytest.raises(BadValue):
            record.close_attempt(final, shown)
    with account_of(path) as account:
        score = account.opening().score()
        assert score.tally[:4] == (1, 2, 0, 1)
        assert "closed this attempt" in results_of(score, Disclosure.SCORE_ALONE).headline.reasons[1]
    report(path, "--html", page := tmp_path / "report.html")
    assert "50%, not passed (closed by the instructor)" in page.read_text(encoding="utf-8")
    assert "out of time" not in page.read_text(encoding="utf-8") + report(path)
    assert status(path, "Final") == "50%, not passed, closed by the instructor"
    assert "Student A. Final: unfinished attempt closed." in report(path)


def test_only_the_reset_of_a_code_is_a_change(tmp_path):
    make_codes(path := write_class(tmp_path, SHUFFLE))
    assert "Changes by" not in report(path)
    make_codes(path, "--reset", "Student B")
    assert "Student B. Sign-in code reset." in report(path)


def test_a_backup_carries_the_changes(tmp_path, home):
    with record_of(path := write_class(tmp_path, SHUFFLE)) as (record, shuffle):
        record.tick(shuffle, done=True)
    assert run("backup", tmp_path / "all.zip").exit_code == 0
    shutil.rmtree(home)
    assert run("restore", tmp_path / "all.zip").exit_code == 0
    assert status(path, "The shuffle") == "ticked off"


def test_a_class_of_the_first_release_opens_whole_and_takes_changes(home):
    path = release_samples.lay_out(home).class_file
    class_, before = load_class(path), report(path)
    with class_store(class_) as store:
        records = [StudentRecord(store, class_, each) for each in enrol(store, class_.students)]
        open_ = [(record, each) for record in records for each in class_.assignments if record.standing(each).begun]
        assert open_
        assert "begun" in before
        answers = store.database.read("SELECT count(*) FROM answers")
        for record, assignment in open_:
            record.close_attempt(assignment, record.standing(assignment).begun.id)
        assert store.database.read("SELECT count(*) FROM answers") == answers
    assert "begun" not in report(path)
    assert report(path).count("unfinished attempt closed") == len(open_)


def test_a_students_own_due_date_gives_way_to_a_later_one_for_the_class(tmp_path):
    with record_of(path := write_class(tmp_path, DATED)) as (record, homework):
        record.move_due(homework, "18 Jan 2021")
    write_class(tmp_path, DATED.replace("15 Jan", "22 Jan"))
    sit_on(path, "2021-01-20", CLEAN)
    assert status(path) == "100%, passed"
