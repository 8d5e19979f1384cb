"""The table, through Textual's pilot: real keys and real clicks."""

import re
from pathlib import Path

import pytest
from textual import events

from tests.support.trainees import Clock, plan_of, scene, session_of
from tests.support.tui import app_for, burst, click, in_loop, screen_text
from tests.support.tui_keys import keys_for_session
from tests.support.written_rounds import HOUSES, deal, house, seat
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.game.scenario import Signal
from trainer.game.value import replace
from trainer.game.wagers import Wager
from trainer.library.finding import load_packs
from trainer.practice.drills.drill import Drill
from trainer.practice.items import WatchItem
from trainer.practice.plans import Mode, pack_plan
from trainer.practice.scene import Phase
from trainer.practice.session import Session

NATURAL = deal("9 9", seat("A K", bet=35))
LONG_HAND = deal("9 9", seat("2 2", "tap 2, tap 3, tap A, tap 4, tap 5"))


def results(session):
    return [mark.result for mark in session.score().marks]


@pytest.mark.parametrize("name", HOUSES)
@in_loop
async def test_a_few_hundred_varied_rounds_dealt_rightly_are_never_marked_wrong(name):
    """80 rounds under each house: short tables in practice, full ones in an exam."""
    for mode, seats, rounds, level in ((Mode.PRACTICE, 1, 45, 3), (Mode.PRACTICE, 3, 27, 2), (Mode.EXAM, 7, 8, 3)):
        plan = Drill("table", house(name), seats, level, seats).plan(rounds)
        session = Session(plan, mode)
        app = app_for(session, DisplayOptions())
        async with app.run_test() as pilot:
            await burst(pilot, keys_for_session(Session(plan, mode), rounds))
            assert set(results(session)) == {"right"}
            assert f"{rounds} of {rounds} correct" in screen_text(app)


@in_loop
async def test_the_walk_in_the_manual():
    page = (Path(__file__).parents[3] / "docs" / "first-round.md").read_text(encoding="utf-8")
    (name,) = re.findall(r"dealer-trainer play (\S+)", page)
    steps = re.findall(r"^\d+\. (.*)", page, re.MULTILINE)
    session = Session(pack_plan(load_packs(name)[0]))
    app = app_for(session)
    async with app.run_test() as pilot:
        assert len(scene(session).table.seats) == 3
        for number, step in enumerate(steps, 1):
            for key in re.findall(r"`([^`]+)`", step):
                await pilot.press(*(["enter"] if key == "Enter" else key))
            assert results(session) == ["right"] * number, step
    assert len(steps) > 10
    assert (set(results(session)), session.phase) == ({"right"}, Phase.ROUND_OVER)


@in_loop
async def test_a_wrong_round_is_explained_reviewed_and_redone():
    app = app_for(session_of(NATURAL, LONG_HAND))
    async with app.run_test() as pilot:
        await pilot.press("p", "3", "5", "enter")
        for part in ("Pay $52.50 to seat 1, not $35", "a blackjack pays 3 to 2", "Due $52.50"):
            assert part in screen_text(app)
        await burst(pilot, ["enter", "o", "s", "enter", *"hhhhhsosp10", "enter", "enter"])
        assert "1 of 2 correct" in screen_text(app)
        assert re.search(r"Overpaid +Underpaid *\n.* \$0 +\$17.50", screen_text(app))
        await pilot.press("enter")
        assert "Seat 1: blackjack" in screen_text(app)
        await pilot.press("q", "m")
        await burst(pilot, [*"p52.50", "enter", "o", "s", "enter"])
        assert "1 of 1 correct" in screen_text(app)


@in_loop
async def test_a_round_by_mouse_alone():
    session = session_of(deal("A 8", seat("10 9", bet=30), seat("10 9", insurance="5")))
    app = app_for(session)
    async with app.run_test() as pilot:
        steps = ["Offer insurance", "K Peek", "Seat 2", "T Take", "Move on", "Move on", "O Reveal", "Move on", "X Push"]
        for label in [*steps, "P Pay", " 3 ", " 0 ", "Delete", "Delete", " 25 ", " 2.50 ", " 2.50 "]:
            await click(pilot, label)
        assert "$30_" in screen_text(app)
        for label in ("Cancel", "X Push", "Enter Next"):
            await click(pilot, label)
        assert "1 of 1 correct" in screen_text(app)
        await click(pilot, "Done")
        assert app.return_code == 0


@in_loop
async def test_a_double_click_that_dismisses_feedback_answers_nothing():
    session = session_of(LONG_HAND)
    async with app_for(session).run_test() as pilot:
        await pilot.press("s")
        await click(pilot, "Go on", times=2)
        assert (results(session), session.phase) == (["fault"], Phase.ASKING)
        await click(pilot, "H Card", times=2)
        assert results(session) == ["fault", "right", "right"]


@in_loop
async def test_caps_lock_the_numpad_and_a_pasted_amount():
    session = session_of(NATURAL, NATURAL)
    app = app_for(session)
    async with app.run_test() as pilot:
        await burst(pilot, ["P", "5", "2", "decimal", "5", "enter", "O", "S", "enter", "p"])
        app.post_message(events.Paste("$52.50\n"))
        await burst(pilot, ["enter"])
        assert results(session) == ["right"] * 4


@in_loop
async def test_a_resize_loses_nothing_and_a_small_window_gets_a_message():
    clock = Clock()
    session = session_of(NATURAL, clock=clock)
    app = app_for(session)
    async with app.run_test() as pilot:
        await pilot.press("p", "5", "2")
        await pilot.resize_terminal(60, 20)
        clock.now += 50
        await pilot.press("9", "enter")
        assert "at least 80 by 24" in screen_text(app)
        await pilot.resize_terminal(140, 40)
        await pilot.press("full_stop", "5", "enter")
        assert [(mark.result, mark.seconds) for mark in session.score().marks] == [("right", 0)]


@pytest.mark.parametrize(("mode", "seconds", "book"), [(Mode.PRACTICE, 0, True), (Mode.EXAM, 9, False)])
@in_loop
async def test_help_the_rulebook_and_the_glossary(mode, seconds, book):
    clock = Clock()
    session = session_of(LONG_HAND, mode=mode, clock=clock)
    app = app_for(session)
    async with app.run_test() as pilot:
        for keys, text in ((["b"], "Card values"), (["w"], "Bust, go broke"), (["question_mark", "b"], "Card values")):
            await pilot.press(*keys)
            assert (text in screen_text(app)) is book
            while len(app.nav.opened) > 1:
                await pilot.press("escape")
        await pilot.press("question_mark")
        clock.now += 9
        await pilot.press("escape", "h")
        assert session.score().marks[0].seconds == seconds


@in_loop
async def test_the_deal_is_shown_card_by_card_and_a_step_key_both_skips_it_and_counts():
    session = session_of(LONG_HAND)
    app = app_for(session, DisplayOptions())
    async with app.run_test() as pilot:
        app.screen._dealing.pause()
        app.screen._dealt = 2
        app.screen.redraw()
        table = app.screen.picture.page.shown.table
        assert (len(table.seats[0].hands[0].cards), len(table.dealer), table.gesture) == (1, 1, None)
        await pilot.press("h")
        assert results(session) == ["right"]
        assert app.screen.picture.hand_box


@in_loop
async def test_the_deals_animation_is_not_the_trainees_time(monkeypatch):
    monkeypatch.setattr("trainer.faces.tui.table_screen._CARD_TIME", 3600)  # the test deals the cards
    clock = Clock()
    session = session_of(LONG_HAND, clock=clock)
    async with app_for(session, DisplayOptions()).run_test() as pilot:
        for _ in range(4):
            clock.now += 1
            pilot.app.screen._deal_card()
        clock.now += 2
        await pilot.press("h")
    assert session.score().marks[0].seconds == 2


@in_loop
async def test_an_exam_is_not_left_by_one_stray_key():
    session = session_of(LONG_HAND, mode=Mode.EXAM)
    async with app_for(session).run_test() as pilot:
        await pilot.press("q", "h", "escape", "escape")
        assert session.phase is Phase.ASKING
        await pilot.press("q")
        assert session.phase is Phase.FINISHED


@in_loop
async def test_an_exam_that_runs_out_with_no_answer_given_says_so():
    clock = Clock()
    app = app_for(Session(replace(plan_of(NATURAL, LONG_HAND), seconds=60, pass_mark=80), Mode.EXAM, clock=clock))
    async with app.run_test() as pilot:
        clock.now = 61
        await pilot.press("s")
        said = " ".join(screen_text(app).split())
        assert "0 of 2 correct, 2 not finished, none wrong." in said
        assert "NOT PASSED" in said


@pytest.mark.parametrize("mode", Mode)
@in_loop
async def test_enter_in_an_unfinished_round_says_so(mode):
    session = session_of(LONG_HAND, mode=mode)
    app = app_for(session)
    async with app.run_test() as pilot:
        await pilot.press("enter")
        assert ("This round is not finished." in screen_text(app), results(session)) == (True, [])


@in_loop
async def test_a_seat_is_enlarged_while_the_program_deals_and_nothing_else_changes():
    round_ = deal("9 8", seat("K 9", "wave"), seat("7 6", "tap 5, wave"))
    session = Session(replace(plan_of(round_), items=lambda: [WatchItem(key="w", title="", round=round_)]))
    before, app = scene(session), app_for(session)
    async with app.run_test() as pilot:
        await click(pilot, "Seat 2")
        assert (scene(session).table.marker, scene(session).table.gesture) == (Wager(2, 1), None)
        assert screen_text(app).count("Seat 2") == 2
        await pilot.press("left")
        assert (scene(session).table, scene(session).ask, results(session)) == (before.table, before.ask, [])
        await pilot.press("left", "1")
        assert scene(session).table.gesture.signal is Signal.TAP
