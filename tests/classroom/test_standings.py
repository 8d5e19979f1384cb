"""Which attempt a result is, under which mark, and what counts of work that is handed in."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.class_reports import gradebook, lines, page
from tests.support.class_work import audition, audition_class, deal_at
from tests.support.classes import CLEAN, ONE_FAULT, account_of, sit, write_class
from tests.support.pages import (
    lists_on,
    page_at,
    result_lines,
)
from tests.support.trainees import Clock, answer, send
from tests.support.written_rounds import house, run
from trainer.classroom.records import folder_of
from trainer.formats.standards import BetRange, Standards
from trainer.game.value import replace
from trainer.library.classes import load_class
from trainer.practice.commands import Proceed, Tick
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Mode
from trainer.storage.store import FILE_NAME, Store, named
from trainer.storage.transfer import export_text
from trainer.trainee.account import Account

SCHOOL = Standards(rounds=5, seats=2, minutes=240, level=2, targets={"draws": 20})


def as_the_first_release_saved_it(path, **changed):
    with closing(sqlite3.connect(folder_of(load_class(path)) / FILE_NAME)) as connection, connection:
        for column, value in {"terms": "", "tally": "", "version": 1, **changed}.items():
            connection.execute(f"UPDATE runs SET {column} = ?", (value,))
        connection.execute("PRAGMA user_version = 3")


def result(path, *more):
    return gradebook(path, *more)[0][1][3:5]


def reviewed(path, attempt=0):
    with account_of(path) as account:
        assignment = account.class_.assignments[0]
        return result_lines(account.review(account.standing(assignment).runs[attempt]).score())[0]


@pytest.mark.parametrize("first_release", [False, True])
def test_one_right_answer_and_a_wait_is_not_ready(tmp_path, first_release):
    path = write_class(tmp_path, "{title: Sums, drill: totals, count: 20, minutes: 1, pass_mark: 90}")
    with account_of(path) as account:
        answer(session := send(account.attempt(account.class_.assignments[0]), Proceed()))
        account.clocks.own.now += 60
        send(session, Tick())
    if first_release:
        as_the_first_release_saved_it(path, out_of=1, passed=1)
    score = "5%: 1 of 20 correct, 19 not finished, none wrong. Out of time."
    assert result(path) == ["5", f"Not passed: the mark is 90%. {score}"]
    assert reviewed(path).startswith("Not passed. 5%. 1 of 20 correct, 19 not finished, none wrong. Time ran")
    assert "Ready" not in lines(run("report", path))
    assert "<small>out of time</small>" in page(path)


@pytest.mark.parametrize("first_release", [False, True])
def test_a_slow_hundred_says_why_and_gives_way_to_a_passing_eighty(tmp_path, first_release):
    audition(path := audition_class(tmp_path), seconds=30)
    if first_release:
        as_the_first_release_saved_it(path)
    grade, feedback = result(path)
    assert (grade, feedback.startswith("Not passed: too slow on draws (30"), "target 20 s" in feedback) == (
        "79",
        True,
        True,
    )
    assert "Not passed: too slow on draws" in " ".join(lines(run("report", path)))
    assert "<small>too slow</small>" in page(path)
    audition(path, seconds=1, faults=1)
    if first_release:
        as_the_first_release_saved_it(path)
    assert result(path) == ["80", "Passed: the mark is 80%. 80%: 4 of 5 correct."]
    assert "Student A 80% pass" in lines(run("report", path))
    with account_of(path) as account:
        (offer,) = lists_on(page_at(account))["Assignments"]
        assert [each.status for each in (offer, *lists_on(page_at(account, offer.label))["Your attempts"])] == [
            "80%, passed"
        ] * 2 + ["100%, not passed"]


@pytest.mark.parametrize("first_release", [False, True])
@pytest.mark.parametrize(
    ("then", "now", "said"),
    [
        (50, 90, "Passed: the mark is 50%."),
        (90, 50, "Passed: the mark is 50%."),
        (80, 90, "Not passed: the mark is 80%."),
        (None, 90, "Not passed: the mark is 90%."),
        (90, None, ""),
    ],
)
def test_the_report_and_the_student_see_the_same_mark_after_it_is_changed(tmp_path, then, now, said, first_release):
    def marked(mark):
        return write_class(tmp_path, "{pack: two.yaml%s}" % ("" if mark is None else f", pass_mark: {mark}"))

    sit(path := marked(then), 0, ONE_FAULT)
    if first_release:
        as_the_first_release_saved_it(path)
    marked(now)
    assert result(path)[1] == f"{said} 50%: 1 of 2 correct.".strip()
    verdict, _, mark = said.partition(": the ")
    expected = f"{verdict or 'Finished'}. 50%. 1 of 2 correct."
    assert reviewed(path) == (f"{expected} The pass {mark}" if mark else expected)


@pytest.mark.parametrize("first_release", [False, True])
def test_a_target_that_is_tightened_takes_no_pass_away(tmp_path, first_release):
    audition(path := audition_class(tmp_path), seconds=10)
    if first_release:
        as_the_first_release_saved_it(path)
    audition_class(tmp_path, draws=2)
    assert result(path)[1].startswith("Passed")
    assert reviewed(path).startswith("Passed. 100%.")


@pytest.mark.parametrize("first_release", [False, True])
def test_hints_are_not_reported_as_faults(tmp_path, first_release):
    sit(path := write_class(tmp_path, "{pack: two.yaml, mode: learn, pass_mark: 80}"), 0, "n" + CLEAN)
    if first_release:
        as_the_first_release_saved_it(path)
    assert result(path)[1].endswith("50%: 1 of 2 correct, 1 more with a hint, none wrong.")


def hand_in(folder, start, seconds=1, *, format_=2, **account):
    clock = Clock()
    with closing(Store(folder / "own.sqlite", clock=clock)) as store:
        own = Account(store, store.enrol(named("Student A", "001")), **account)

        def wait():
            clock.now += seconds

        deal_at(start(own), wait)
        data = json.loads(export_text(store, own.trainee)[0])
    if format_ == 1:
        kept = data["columns"]["runs"].index("terms")
        data |= {"format": 1, "runs": [row[:kept] for row in data["runs"]]}
        data["answers"] = [row[: data["columns"]["answers"].index("overpaid") + 1] for row in data["answers"]]
    (file := folder / "a.json").write_text(json.dumps(data))
    return file


@pytest.mark.parametrize(
    ("own", "format_", "why"),
    [
        ({"rounds": 1}, 2, "1 round, not 5"),
        ({"rounds": 1}, 1, "1 round, not 5"),
        ({"seats": 1}, 2, "1 seat, not 2"),
        ({"seats": 1}, 1, "1 seat, not 2"),
        ({"level": 1}, 2, "level 1, not 2"),
    ],
)
def test_an_easier_audition_is_not_counted_and_the_report_says_why(tmp_path, own, format_, why):
    path = audition_class(tmp_path)
    file = hand_in(tmp_path, lambda account: account.audition(1), format_=format_, standards=replace(SCHOOL, **own))
    assert result(path, file) == ["no grade", f"Not counted: {why}."]
    assert f"Student A, Audition: {why}." in lines(run("report", path, file))
    assert f"Not counted: {why}." in page(path, file)


@pytest.mark.parametrize("format_", [1, 2])
@pytest.mark.parametrize(("seconds", "said"), [(20, "Passed: the mark is 80%."), (21, "Not passed: too slow on draws")])
def test_a_handed_in_audition_is_judged_by_the_classs_mark_and_targets(tmp_path, format_, seconds, said):
    own = replace(SCHOOL, rounds=6, level=3, pass_mark=10, targets={"draws": 100})
    file = hand_in(tmp_path, lambda account: account.audition(1), seconds, format_=format_, standards=own)
    assert result(audition_class(tmp_path), file)[1].startswith(said)


@pytest.mark.parametrize(
    ("seconds", "rules", "said"),
    [
        (20, {}, "100%"),
        (20, {"name": "Renamed"}, "100%"),
        (21, {}, "Not counted: took 1 minute 3 seconds, over the limit of 1 minute."),
        (1, {"name": "Other", "soft_17": "stand"}, "Not counted: under 'Other', whose rules are not the assignment's."),
    ],
)
def test_a_handed_in_drill_must_keep_to_the_time_limit_and_the_house(tmp_path, seconds, rules, said):
    plan = Drill("totals", replace(house(), **rules), 1).plan(3)
    file = hand_in(tmp_path, lambda account: account.start(plan, Mode.PRACTICE), seconds)
    assert result(write_class(tmp_path, "{drill: totals, count: 3, minutes: 1}"), file)[1].startswith(said)


def test_an_assignments_bets_are_dealt_and_shown(tmp_path):
    with account_of(write_class(tmp_path, "{drill: table, count: 10, bets: 15-35}")) as account:
        items = account.attempt(account.class_.assignments[0]).plan.items()
        assert all(1500 <= seat.bet <= 3500 for item in items for seat in item.round.scenario.seats)
        assert "Bets are $15 to $35." in lists_on(page_at(account))["Assignments"][0].detail


@pytest.mark.parametrize(
    ("level", "bets", "said"),
    [
        (2, BetRange(1500, 9500), "100%"),
        (1, BetRange(1500, 9500), "Not counted: level 1, not 2."),
        (2, BetRange(1000, 2000), "Not counted: bets of 10-20, not 15-95."),
        (2, None, "Not counted: bets of the usual range, not 15-95."),
    ],
)
def test_a_handed_in_drill_must_have_the_level_and_the_bets(tmp_path, level, bets, said):
    plan = Drill("blackjacks", house(), 1, level=level, bets=bets).plan(2)
    file = hand_in(tmp_path, lambda account: account.start(plan))
    assert result(write_class(tmp_path, "{drill: blackjacks, count: 2, bets: 15-95}"), file)[1].startswith(said)


@pytest.mark.parametrize("harm", [Path.unlink, lambda file: file.write_bytes(b"damaged" * 1000)])
def test_a_slow_audition_of_the_first_release_is_not_passed_even_if_its_deal_is_lost(tmp_path, harm):
    audition(path := audition_class(tmp_path), seconds=30)
    as_the_first_release_saved_it(path)
    harm(folder_of(load_class(path)) / "sittings.sqlite")
    assert "but you were too slow on draws" in reviewed(path)
