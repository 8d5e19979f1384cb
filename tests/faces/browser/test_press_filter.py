"""Which presses count, and whose time passes."""

import itertools
from contextlib import contextmanager

import pytest

from tests.support.classes import EXAM, PRACTICE, ClassTime, account_of, saved, write_class
from tests.support.link_client import PROCEED, act, seat
from tests.support.trainees import Clock, send, session_of
from tests.support.written_rounds import deal
from tests.support.written_rounds import seat as seat_with
from trainer.faces.browser.face import BrowserFace
from trainer.faces.browser.press_filter import Press, PressFilter, read_press
from trainer.faces.server.threads_and_clocks import LinkClock
from trainer.grading.answers import Action
from trainer.practice.commands import Act, DealShown, Pause

MOVE_ON, CARD, REVEAL = act("move-on"), act("card"), act("reveal")


class Page:
    def __init__(self, account):
        self.press_filter, self.ids = PressFilter(BrowserFace(account)), itertools.count()
        self.step = self.press_filter.show()["step"]

    def press(self, data, *, step=None, id_=None, **more):
        self.step = self.press_filter.take(Press(id_ or str(next(self.ids)), step or self.step, data, **more))["step"]

    @property
    def scene(self):
        return self.press_filter.face.visit.scene()


@contextmanager
def at_table(path, clock=None):
    with account_of(path, clock=clock) as account:
        account.attempt(account.class_.assignments[0])
        page = Page(account)
        if page.scene.intro:
            page.press(PROCEED)
            page.press(seat(1))
        yield page


@pytest.fixture
def exam(tmp_path):
    with at_table(write_class(tmp_path, EXAM)) as page:
        yield page


def test_a_press_that_is_sent_again_counts_once(exam):
    step = exam.step
    for _ in range(3):
        exam.press(MOVE_ON, id_="the same", step=step, ahead=True)
    assert exam.scene.answered == 1


def test_a_press_on_a_step_that_has_passed_or_never_was_does_not_count(exam):
    step = exam.step
    exam.press(MOVE_ON)
    for other in (step, exam.step + 1):
        exam.press(REVEAL, step=other)
    assert exam.scene.answered == 1


@pytest.mark.parametrize(
    ("first", "second", "gap", "answers"),
    [(MOVE_ON, MOVE_ON, 200, 1), (MOVE_ON, CARD, 200, 1), (MOVE_ON, MOVE_ON, 500, 2), (MOVE_ON, REVEAL, None, 2),
     (CARD, CARD, 150, 1), (CARD, CARD, 349, 1), (CARD, CARD, 350, 2), (seat(1), MOVE_ON, 100, 1)],
)  # fmt: skip
def test_a_bounce_is_ignored_on_every_button(exam, first, second, gap, answers):
    exam.press(first)
    exam.press(second, gap=gap)
    assert exam.scene.answered == answers


def test_a_quick_dealer_may_be_a_step_ahead_but_not_past_a_correction(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    with at_table(path) as page:
        step = page.step
        for press in (MOVE_ON, REVEAL, CARD, PROCEED):  # the dealer has 17
            page.press(press, step=step, ahead=True)
        assert page.scene.feedback
    assert [result for _, result in saved(path)] == ["right", "right", "fault"]


def test_an_early_tap_counts_in_its_own_round_of_an_exam_and_never_in_the_next(exam):
    first_step = exam.step
    for press in (MOVE_ON, REVEAL, MOVE_ON, seat(1)):
        exam.press(press, step=first_step, ahead=True)
    last_step = exam.step
    exam.press(act("push"))
    between_rounds = exam.step
    exam.press(PROCEED)
    exam.press(seat(1))
    answered = exam.scene.answered
    for step in (first_step, last_step, between_rounds):
        exam.press(MOVE_ON, step=step, ahead=True)
    assert (answered, exam.scene.answered) == (4, 4)
    exam.press(MOVE_ON, ahead=True)
    assert exam.scene.answered == 5


def test_nor_does_it_count_in_a_drills_exam_whose_hands_follow_with_no_pause(tmp_path):
    with at_table(write_class(tmp_path, "{title: Final, drill: draws, mode: exam, count: 3, seed: 1}")) as page:
        step = page.step
        for _ in range(2):
            page.press(CARD, step=step, ahead=True)
        assert (page.scene.position, page.scene.answered) == (2, 1)


def test_neither_a_hidden_page_nor_help_stops_the_clock_of_an_assignment(tmp_path):
    path, clock = write_class(tmp_path, PRACTICE), ClassTime()
    with at_table(path, clock) as page:
        page.press({"command": "pause", "paused": True})
        clock.now += 30
        page.press({"button": "Help"})
        clock.now += 100
        page.press({"button": "Back"})
        page.press(MOVE_ON)
    assert saved(path, "seconds") == [("Student A", 130)]


@pytest.mark.parametrize("text", ["", "[", "null", "[" * 5000, '{"id": 1, "step": 1, "press": 1}', '{"id": "a"}'])
def test_nonsense_is_no_press(text):
    assert read_press(text) is None


def test_the_clock_runs_while_the_browser_is_heard_and_a_silence_costs_a_second_and_a_half():
    now = Clock(100)
    clock = LinkClock(now)
    start = clock()
    for _ in range(10):
        clock.run()
        now.now += 1
    assert clock() - start == 10
    clock.run()
    now.now += 30
    assert clock() - start == 11.5
    clock.run()
    assert clock() - start == 11.5


def test_a_hold_is_left_out_unless_it_is_caught_up():
    now = Clock()
    clock = LinkClock(now)
    for release in (clock.run, clock.run, clock.catch_up):
        clock.hold()
        now.now += 1
        release()
    assert clock() == 1


def test_only_the_wait_for_a_step_that_arrived_is_a_delay():
    now = Clock()
    clock = LinkClock(now)
    for seconds, end in ((1, clock.heard), (2, clock.catch_up), (4, clock.cut_off), (8, clock.heard)):
        clock.pressed()
        now.now += seconds
        end()
        now.now += 100
        clock.heard()
    assert clock.delay() == 9


def test_a_late_word_of_the_deal_and_a_pause_that_is_never_ended_give_little_time_back():
    clock = Clock()
    session = session_of(deal("9 8", seat_with("K 9", "wave")), clock=clock)
    clock.now += 60
    send(session, DealShown(), Pause(True), Act(Action.MOVE_ON))
    clock.now += 7
    send(session, Act(Action.REVEAL))
    assert [mark.seconds for mark in session.score().marks] == [56, 7]
