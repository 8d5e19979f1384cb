"""Random keys, clicks, resizes and jumps of the clock, over every screen and mode. Any traceback fails.

MONKEY_SEEDS=500 runs it for longer.
"""

import os
import random

import pytest
from textual import events

from tests.support.crowded_tables import BUSY_START, seven_with_side_bets, with_incident
from tests.support.trainees import Clock, deal_session, plan_of, session_behind, session_of
from tests.support.tui import app_for, burst, in_loop, screen_text
from tests.support.tui_keys import keys_for
from tests.support.written_rounds import HOUSES, deal, house, seat
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.faces.tui.preview import PreviewScreen
from trainer.faces.tui.table_screen import TableScreen
from trainer.game.floor import Mishap
from trainer.game.value import replace
from trainer.library.finding import load_packs
from trainer.pages.results import deal as sit_down
from trainer.practice.drills.drill import DRILLS, Drill
from trainer.practice.plans import Mode, pack_plan
from trainer.practice.preview import Preview
from trainer.practice.scene import Phase
from trainer.practice.session import Session

KEYS = [
    *"hsvdugrptaxilkonbwmzeqcfy=?0123457. ",
    "pageup",
    "f1",
    "tab",
    "home",
    "end",
    "pagedown",
    "backspace",
    "delete",
]
KEYS += ["enter", "escape", "left", "right", "up", "down"] * 3
SIZES = [(80, 24), (80, 24), (81, 25), (100, 30), (140, 40), (200, 24), (80, 60), (79, 23), (20, 5), (4, 24), (1, 1)]
STARTS = [*DRILLS, "pack", "quiz", "results", "preview", "menu", "opening", "side bets", "incident"]
ROUND = deal("9 9", seat("10 6", "tap 4"))


def first_screen(start, mode, rng, clock):
    if start == "menu":
        return None
    if start == "preview":
        return lambda: PreviewScreen(Preview("starter", None))
    if start == "opening":
        plan = plan_of(BUSY_START)
    elif start == "side bets":
        plan = plan_of(seven_with_side_bets("Ah 8s", "yes"))
    elif start == "incident":
        plan = plan_of(*map(with_incident, rng.sample(list(Mishap), 3)))
    elif start in ("pack", "quiz"):
        plan = pack_plan(load_packs("starter")[0], quiz=start == "quiz")
    else:
        name = "table" if start == "results" else start
        drill = Drill(
            name,
            house(rng.choice([*HOUSES, "main-floor", "uk"])),
            rng.randrange(999),
            rng.randint(1, 3),
            rng.randint(1, 7),
        )
        plan = drill.plan(2 if start == "results" else rng.choice([None, 3]))
    session = Session(replace(plan, seconds=rng.choice([None, 60])), mode, clock=clock)
    if start == "results":
        deal_session(session, wrong_every=3)
    return session


async def meddle(pilot, rng, clock):
    app, roll = pilot.app, rng.random()
    if roll < 0.12:
        await pilot.resize_terminal(*rng.choice(SIZES))
    elif roll < 0.2:
        clock.now += rng.choice([1, 30, 61])
        if isinstance(app.screen, TableScreen):
            app.screen._tick()
    elif roll < 0.32:
        await pilot.click(offset=(rng.randrange(app.size.width), rng.randrange(app.size.height)))
    elif roll < 0.35:
        app.post_message(events.Paste(rng.choice(["$52.50", "9" * 40, "[/]\n十", ""])))
    elif roll < 0.6 and isinstance(app.screen, TableScreen) and app.screen.visit.scene().phase is not Phase.FINISHED:
        await burst(pilot, keys_for(session_behind(app.screen.visit), right=rng.random() < 0.7))
    else:
        await burst(pilot, rng.choices(KEYS, k=rng.randint(1, 5)))


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", len(STARTS)))))
@in_loop
async def test_nothing_that_a_user_does_ends_in_a_traceback(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where a result is saved
    for page in ("practice", "plan", "progress"):
        monkeypatch.setattr(f"trainer.pages.{page}.new_seed", lambda: seed)
    rng, clock = random.Random(seed), Clock()
    first = first_screen(STARTS[seed % len(STARTS)], list(Mode)[seed % len(Mode)], rng, clock)
    app = app_for(None, DisplayOptions(*(rng.random() < 0.5 for _ in DisplayOptions._fields)), toured=True)
    async with app.run_test() as pilot:  # from the menu, so that leaving a screen does not end the test
        if first:
            app.do(lambda: sit_down(app.nav, first)) if isinstance(first, Session) else app.push_screen(first())
        await pilot.pause()
        for _ in range(20):
            await meddle(pilot, rng, clock)
            if app.return_code is not None:
                break
            screen_text(app)
    assert not app.return_code


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("name", ["totals", "table", "errors"])
@in_loop
async def test_leaving_before_any_answer(name, mode):
    app = app_for(Session(Drill(name, house(), 1).plan(), mode), DisplayOptions())
    async with app.run_test() as pilot:
        await burst(pilot, "qq")
    assert app.return_code == 0


@pytest.mark.parametrize("keys", [["?"], ["?", "escape", "?"]])
@in_loop
async def test_time_runs_out_with_help_open(keys):
    clock = Clock()
    app = app_for(Session(replace(plan_of(ROUND), seconds=60), Mode.EXAM, clock=clock))
    async with app.run_test() as pilot:
        for key in keys:
            await burst(pilot, [key])
        clock.now = 61
        next(each for each in app.screen_stack if isinstance(each, TableScreen))._tick()
        await pilot.pause()
        await pilot.pause()
        assert "Results" in screen_text(app)


@pytest.mark.parametrize("width", [1, 4, 5])
@in_loop
async def test_results_in_a_sliver_of_a_window(width):
    deal_session(session := session_of(ROUND), wrong_every=2)
    app = app_for(session)
    async with app.run_test(size=(width, 24)) as pilot:
        await pilot.pause()
        await pilot.resize_terminal(80, 24)
        await pilot.pause()
        assert "Results" in screen_text(app)


@in_loop
async def test_a_figure_is_asked_for_in_a_window_one_column_wide():
    app = app_for(Session(Drill("totals", house(), 1).plan()))
    async with app.run_test(size=(1, 24)) as pilot:
        await pilot.resize_terminal(80, 24)
        assert "Drill: totals" in screen_text(app)


@pytest.mark.parametrize("keys", ["sq", "qs", "qp", "q?", "qb"])
@in_loop
async def test_a_screen_is_opened_as_the_program_ends(keys):
    app = app_for(toured=True)
    async with app.run_test() as pilot:
        await burst(pilot, [*keys, "ctrl+c"])
    assert app.return_code == 0
