"""Who counts as stuck or away, and a round played again."""

import time
from contextlib import closing

import pytest

from tests.support.class_work import attempt, record_of
from tests.support.classes import ONE_FAULT, PRACTICE, account_of, press, sit, write_class
from tests.support.trainees import deal_session
from trainer.classroom.misses import replay
from trainer.classroom.records import folder_of
from trainer.classroom.watching import left_exams, student_status
from trainer.faces.server.instructor.views import replay_view, seat_view
from trainer.formats.values import DRILL_NAMES
from trainer.practice.commands import Leave
from trainer.storage.history import faulty_rounds
from trainer.storage.sittings import Sittings
from trainer.trainee.visit import Visit


def seen(path, *, after, connected=True):
    with record_of(path) as (record, _), closing(Sittings(folder_of(record.class_))) as sittings:
        record.store.now, key = lambda: time.time() + after, record.student.key
        exam = left_exams(record.store, record.class_, sittings, after).get(key)
        return student_status(record.store, record.student, sittings.seated().get(key), exam, connected=connected)


@pytest.mark.parametrize(
    ("keys", "after", "connected", "presence"),
    [
        ("s", 30, True, "working"),
        ("s", 100, True, "stuck"),
        ("s", 310, True, "away"),
        ("s", 0, False, "away"),
        ("s", 3700, False, "absent"),
        ("h.h.", 0, True, "working"),
        ("h.h.h.", 0, True, "stuck"),
        (None, 0, True, "menu"),
        (None, 0, False, "absent"),
    ],
)
def test_how_a_student_is_seen(tmp_path, keys, after, connected, presence):
    path = write_class(tmp_path, PRACTICE)
    if keys:
        sit(path, 0, keys)
    assert seen(path, after=after, connected=connected).presence == presence


def test_taking_up_old_work_is_not_being_away(tmp_path):
    sit(path := write_class(tmp_path, PRACTICE), 0, "s")
    with account_of(path) as account:
        account.store.now = lambda: time.time() + 86400
        account.opening()
    assert seen(path, after=86400).presence == "working"


def test_a_replay_has_each_answer_and_then_the_end(tmp_path):
    sit(path := write_class(tmp_path, PRACTICE), 0, ONE_FAULT)
    with record_of(path) as (record, _):
        (fault,) = faulty_rounds(record.store, record.student)
        assert faulty_rounds(record.store, record.student, since=fault.at) == []
        played = replay(record.store, fault.run, fault.position)
    assert played.title == "Homework · A tie"
    assert [step.result for step in played.steps] == ["right", "right", "right", "fault", ""]
    assert [step.table.dealer[1].card is None for step in played.steps] == [True, True, False, False, False]
    assert "$25" in played.steps[3].paragraphs[0].text
    assert "Student" not in str(replay_view(played))


@pytest.mark.parametrize("drill", DRILL_NAMES)
def test_every_drill_can_be_replayed(tmp_path, drill):
    with account_of(write_class(tmp_path, f"{{drill: {drill}, count: 1, seed: 1}}")) as account:
        deal_session(session := account.attempt(account.class_.assignments[0]))
        steps = replay_view(replay(account.store, account.standing(account.class_.assignments[0]).runs[0].id, 1))[
            "steps"
        ]
    assert [step["result"] for step in steps if step["result"]] == [mark.result for mark in session.score().marks]
    assert all(step["paragraphs"] for step in steps)


def card(path, **how):
    view = seat_view("", "", seen(path, **how), connected=True)
    return view["state"], view["work"], view["why"]


def test_a_student_who_has_left_an_exam_is_shown_with_its_time_left(tmp_path):
    path = write_class(tmp_path, "{title: Final, pack: two.yaml, mode: exam, minutes: 10}", "{drill: totals}")
    with account_of(path) as account:
        visit = Visit(press(attempt(account), ".1s"), account)
        assert seen(path, after=0).presence == "working"
        visit.send(Leave())
        assert card(path, after=180) == ("Left an exam", "Final", "Its clock is running, with 7 minutes left.")
        with record_of(path) as (record, final):
            record.give_minutes(final, "5", shown="", left=None)
        account.attempt(account.class_.assignments[1])
    assert card(path, after=180, connected=False)[2] == "Its clock is running, with 12 minutes left."
    assert card(path, after=870)[2] == "Its clock is running, with less than a minute left."
    with record_of(path) as (record, final):
        record.close_attempt(final, record.standing(final).begun.id)
    assert seen(path, after=0).presence == "working"


@pytest.mark.parametrize(
    ("terms", "connected", "presence"),
    [("mode: exam", True, "left-exam"), ("mode: exam", False, "absent"), ("minutes: 10", True, "menu")],
)
def test_other_work_that_is_left(tmp_path, terms, connected, presence):
    with account_of(path := write_class(tmp_path, f"{{pack: two.yaml, {terms}}}")) as account:
        Visit(press(attempt(account), ".1s"), account).send(Leave())
    assert seen(path, after=0, connected=connected).presence == presence
