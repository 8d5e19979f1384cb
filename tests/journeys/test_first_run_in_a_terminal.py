"""A newcomer's way in: setup, the first lesson and help."""

import pytest

from tests.support.tui import app_for, burst, click, in_loop, screen_text
from tests.support.written_rounds import run
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.faces.tui.drawing.gestures import FRAMES, pixels_of
from trainer.faces.tui.drawing.signals import draw_signals
from trainer.formats.houses.reader import load_house
from trainer.game.scenario import Signal
from trainer.game.value import replace
from trainer.grading.answers import Action
from trainer.library.finding import load_packs
from trainer.pages.blocks import Signals
from trainer.practice.plans import Mode, pack_plan
from trainer.practice.session import Session
from trainer.storage.store import Store
from trainer.text.controls import gestures_at
from trainer.trainee.account import Account


def lesson(name="card-values", house=None):
    return pack_plan(load_packs(name)[0].under(house))


@in_loop
async def test_a_first_run_sets_up_a_table_and_deals_the_tour_at_it():
    async with app_for(first_run=True).run_test(size=(80, 24)) as pilot:
        await click(pilot, "Set up my casino")
        await burst(pilot, [*"11222111111", *"20 to", *"9", "backspace", *" 900", "enter", "1", "enter", "enter"])
        await burst(pilot, [*"Big Q", *"uay", "enter"])
        assert "You are now training for Big Quay." in screen_text(pilot.app)
        assert "Bets are $20 to $900" in " ".join(screen_text(pilot.app).split())
        await burst(pilot, ["enter"])
        await burst(pilot, ["enter"])
        assert "BLACKJACK PAYS 6 TO 5" in screen_text(pilot.app)
        assert "Press H." in screen_text(pilot.app)


@in_loop
async def test_one_key_skips_setup_and_the_menu_has_it_later(home):
    async with app_for(first_run=True).run_test(size=(80, 24)) as pilot:
        await pilot.press("escape")
        assert "You are the dealer." in screen_text(pilot.app)
        await pilot.press("q")
        assert "Q Quit" in screen_text(pilot.app)
        await pilot.press("c")
        assert "Which table are you training for?" in screen_text(pilot.app)
    assert not (home / "houses").exists()


@in_loop
async def test_the_first_lesson_opens_with_a_picture_and_has_three_keys_and_another_costs_nothing():
    session = Session(lesson())
    async with app_for(session).run_test(size=(80, 24)) as pilot:
        assert "Example. The player has 19" in screen_text(pilot.app)
        assert "Suits do not matter." not in screen_text(pilot.app)
        await pilot.press("r")
        assert "Suits do not matter." in screen_text(pilot.app)
        await pilot.press("enter", "enter", "h")
        assert all(each in screen_text(pilot.app) for each in ("P Pay", "T Take", "X Push"))
        assert "H Card" not in screen_text(pilot.app)
        assert "does not count" in screen_text(pilot.app)
    assert session.answered == 0


@in_loop
async def test_a_lesson_on_calling_has_the_key_for_it_in_view():
    async with app_for(Session(lesson("the-floor"))).run_test(size=(80, 24)) as pilot:
        await pilot.press("enter")
        assert "C Call" in screen_text(pilot.app)


def test_plain_mode_names_its_own_words():
    intro = run("play", "card-values", input="").output.partition("What you can type in this lesson:\n")[2]
    assert [line.partition(":")[0] for line in intro.splitlines()[:4]] == ["pay AMOUNT", "take", "push", ""]


def test_a_request_that_is_always_refused_still_has_its_key():
    assert Action.SURRENDER in Session(lesson("refusals", load_house("shoe"))).lesson_actions
    assert {Action.DOUBLE_UP, Action.DOUBLE_DOWN} <= set(Session(lesson("doubles", load_house("uk"))).lesson_actions)


@pytest.mark.parametrize("session", [lambda: Session(lesson(), Mode.EXAM), lambda: Session(lesson("starter"))])
def test_an_exam_and_any_other_pack_have_every_key(session):
    assert session().exercise.actions == tuple(Action)


def test_a_lesson_has_no_clock_until_it_has_been_finished():
    account = Account(Store())
    assert account.start(lesson(), Mode.EXAM).timed
    assert account.start(replace(lesson(), seconds=60)).time_left == 60
    assert account.start(lesson("starter")).timed
    run("play", "card-values", input="take\n")
    assert not account.start(lesson()).timed
    assert not account.resume(account.store.unfinished(account.trainee, lesson().source), lesson()).timed
    run("play", "card-values", input="take\n1\n" * 40)
    assert account.start(lesson()).timed


@pytest.mark.parametrize(("mode", "shown"), [(Mode.PRACTICE, True), (Mode.EXAM, False)])
@in_loop
async def test_help_explains_the_signals_except_in_an_exam(mode, shown):
    async with app_for(Session(lesson("signals"), mode), DisplayOptions()).run_test(size=(80, 24)) as pilot:
        await pilot.press("enter", "?")
        await pilot.pause()
        assert ("Stand: move on" in screen_text(pilot.app)) is shown
        await pilot.press(*["down"] * (9 if shown else 0))
        assert "Split the marked pair" in screen_text(pilot.app)
    assert ("Wave. A flat hand" in run("play", "starter", "--mode", mode, input="help\n").output) is shown


def test_all_eight_signals_are_named_and_move_or_are_described():
    block = Signals("", gestures_at(None), explained=True)
    still, first, second = (draw_signals(block, 80, DisplayOptions(motion=bool(n)), n) for n in range(3))
    for name in ("Scratch", "Tap", "Wave", "Double", "Split", "Surrender", "Scrape", "Tuck"):
        assert name in first.text()
    assert first.styles != second.styles
    assert "under the" in still.text()


def test_a_tuck_never_hides_its_cards_or_its_chips():
    for frame in range(FRAMES):
        pixels = "".join(map("".join, pixels_of(Signal.TUCK, frame)))
        assert pixels.count("b") >= 20
        assert pixels.count("r") >= 15
