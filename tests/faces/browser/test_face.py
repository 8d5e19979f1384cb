"""The browser's pages, without a browser."""

import json

import pytest

from tests.support.classes import EXAM, account_of, write_class
from tests.support.pit_rounds import pit
from tests.support.touch import OpensWith
from tests.support.trainees import Clock, plan_of, session_of
from tests.support.written_rounds import deal, house, seat
from trainer.faces.browser.face import BrowserFace
from trainer.faces.browser.wire import BadCommand
from trainer.game.exchanges import PutDown, Work
from trainer.game.value import replace
from trainer.grading.answers import Action
from trainer.pages.keys import KEYS
from trainer.practice.plans import Mode
from trainer.practice.session import Session
from trainer.storage.store import Store

TWO_SEATS = deal("9 8", seat("K 9", "wave"), seat("K 8", "wave"))
STAND = {"command": "act", "action": Action.MOVE_ON.value}


def window_at(session=None):
    account = OpensWith(Store())
    account.first = session
    return BrowserFace(account)


def press(window, *names):
    for name in names:
        window.press({"button": name})
    return window.screen()


def key(window, name):
    window.press(window.screen()["keys"][name])
    return window.screen()


def test_the_moment_changes_with_a_step_or_a_page_but_not_with_the_marker_or_the_clock():
    clock = Clock()
    window = window_at(session_of(TWO_SEATS, clock=clock))
    first = window.screen()["moment"]
    clock.now += 5
    assert key(window, "2")["moment"] == key(window, "1")["moment"] == first
    moments = [first, *(key(window, each)["moment"] for each in ("s", "p", "?", "escape"))]
    assert len(set(moments)) == 5


def test_every_step_has_a_button_and_the_terminals_key():
    screen = window_at(session_of(TWO_SEATS)).screen()
    buttons = [each for row in ("large", "medium", "small", "more") for each in screen["panel"][row]]
    assert {each["press"]["action"] for each in buttons} == set(Action) - {Action.DEAL}  # the cards are out
    assert {screen["keys"][letter]["action"]: letter for letter in KEYS.values()} == KEYS


def test_help_stops_a_practice_clock_and_a_deal_gives_time_back_only_once():
    clock = Clock()
    session = session_of(TWO_SEATS, clock=clock)
    window = window_at(session)
    for seconds, sent in ((2, {"command": "deal-shown"}), (3, {"command": "deal-shown"}), (0, {"button": "Help"})):
        clock.now += seconds
        window.press(sent)
    clock.now += 60
    assert not press(window, "Back")["deal"]
    window.press(STAND)
    assert session.attempts[0].marks[0].seconds == 3


def test_a_screen_reader_hears_once_what_a_player_asks_and_a_finger_is_not_told_to_type():
    window = window_at(session_of(pit("9 9", seat("10 9"), before=(PutDown(2, Work.BUY_IN, 100_00),))))
    assert window.screen()["said"].count("Chips, please.") == 1
    window.press({"command": "act", "action": "exchange"})
    window.press({"command": "enter", "typed": ""})
    assert window.screen()["notes"][0]["text"] == "You gave no chips. That does not count. Try again."


def test_more_time_is_shown_without_a_press():
    session = Session(replace(plan_of(TWO_SEATS), seconds=60), Mode.EXAM, clock=Clock())
    window = window_at(session)
    assert (window.screen()["clock"]["left"], window.tick()) == (60, False)
    session.plan = replace(session.plan, seconds=180)
    assert (window.tick(), window.screen()["clock"]["left"], window.tick()) == (True, 180, False)


def test_an_exam_runs_out_under_its_help():
    clock = Clock()
    window = window_at(Session(replace(plan_of(TWO_SEATS), seconds=60), Mode.EXAM, clock=clock))
    press(window, "Help")
    assert not window.tick()
    clock.now += 61
    assert window.tick()
    assert (window.screen()["title"], window.screen()["depth"], window.visit) == ("Results", 1, None)


@pytest.mark.parametrize(("mode", "open_book"), [(Mode.PRACTICE, True), (Mode.EXAM, False)])
def test_an_exams_help_shows_the_signals_without_their_meaning_and_no_rules(mode, open_book):
    window = window_at(session_of(TWO_SEATS, mode=mode))
    assert ("b" in window.screen()["keys"]) == open_book
    screen = press(window, "Help")
    (signals,) = (block["signals"] for block in screen["blocks"] if block["kind"] == "signals")
    assert len(signals) == 8
    assert ('"Stand"' in json.dumps(signals)) == open_book
    assert press(window, "Rules")["title"].startswith("Rulebook") == open_book


def test_q_leaves_a_practice_at_once_and_an_exam_only_when_it_is_pressed_again():
    assert key(window_at(session_of(TWO_SEATS)), "q")["title"] == "Dealer trainer"
    window = window_at(session_of(TWO_SEATS, mode=Mode.EXAM))
    assert key(window, "q")["title"] == "Leave?"
    assert key(window, "enter")["kind"] == "table"
    assert [key(window, "q")["title"] for _ in range(2)] == ["Leave?", "Dealer trainer"]


def test_a_command_does_nothing_while_a_page_lies_over_the_table():
    session = session_of(TWO_SEATS)
    window = window_at(session)
    press(window, "Help")
    window.press(STAND)
    assert session.answered == 0


@pytest.mark.parametrize(
    "data", [None, [], {}, {"button": 3}, {"button": "Save", "entered": "A"}, {"button": "Save", "entered": [1]}]
)
def test_nonsense_is_refused(data):
    with pytest.raises(BadCommand):
        window_at().press(data)


def test_settings_are_kept_for_a_new_trainee():
    window = window_at()
    press(window, "Settings", "Someone new")
    window.press({"button": "Save", "entered": [" "]})
    assert window.screen()["title"] == "A new trainee"
    window.press({"button": "Save", "entered": ["Trainee\nA", "007", ""]})
    screen = press(window, "Exam", "Level 3", house("uk").name, "Motion", "Sound", "Back")
    now = window.nav.account
    assert (now.trainee.student_id, now.mode, now.level, now.house_name) == ("007", Mode.EXAM, 3, "uk")
    assert screen["subtitle"].startswith("Trainee A · ")
    assert (screen["motion"], screen["sound"], screen["signs_out"]) == (False, True, False)


def test_a_lesson_opens_with_a_picture_and_keeps_the_rest_a_tap_away():
    window = window_at()
    opening = press(window, "The course", "1. Card values and soft hands")
    assert (bool(opening["picture"]), "Suits do not matter" in str(opening)) == (True, False)
    assert "Suits do not matter" in str(press(window, "Read more"))
    assert press(window, "Done")["phase"] == "intro"


def test_a_student_sees_their_name_and_assignments_but_no_other_trainee(tmp_path):
    with account_of(write_class(tmp_path, EXAM)) as account:
        window = BrowserFace(account)
        menu = window.screen()
        assert (menu["subtitle"].split(" · ")[0], menu["signs_out"]) == ("Student A", True)
        assert [block["title"] for block in press(window, "Settings")["blocks"]] == ["Mode", "Drills", "Display"]
        assert press(window, "Back", "Final", "Start attempt 1 of 2")["phase"] == "intro"


def spanish_21(cards, play):
    return window_at(session_of(deal("9 8", seat(cards, play, bet=25), at="spanish-21")))


def test_a_bonus_is_asked_for_like_any_other_21():
    def asked(window):
        screens = [key(window, each) for each in "hp"]
        assert screens[-1]["panel"]["kind"] == "amount"
        return [[screen[part] for part in ("panel", "tools", "keys", "notes")] for screen in screens]

    assert asked(spanish_21("6s 7s", "tap 8s")) == asked(spanish_21("5s 7s", "tap 9s"))


def test_the_bonus_table_has_a_button_with_its_name_and_comes_first():
    page = json.dumps(press(spanish_21("K 9", "wave"), "Bonuses"))
    assert page.index("7-7-7 in spades") < page.index("Suited match")
