"""Today's plan in the terminal's menu."""

import asyncio

from tests.support.trainees import Clock, deal_session, session_behind
from tests.support.tui import app_for, in_loop, screen_text
from tests.support.tui_screens import pick
from trainer.faces.tui import page_screen
from trainer.storage.store import Store
from trainer.trainee.account import Account
from trainer.trainee.today import day_plan, set_audition_date


@in_loop
async def test_all_is_in_sight_and_the_date_can_be_set():
    app = app_for(toured=True)
    async with app.run_test(size=(80, 24)) as pilot:
        assert [each.label for each in app.screen.stops if each.label not in screen_text(app)] == []
        await pick(pilot, "Today's plan")
        await pick(pilot, "Audition date")
        await pilot.press(*"[/]", "enter")
        assert "'[/]' is not a date" in screen_text(app)
        await pilot.press("delete", *"9 days", "enter", "escape")
        assert "9 days left" in screen_text(app)
    assert day_plan(Account(Store())).days_left == 9


@in_loop
async def test_enter_starts_one_step_after_another():
    app = app_for(toured=True)
    async with app.run_test() as pilot:
        await pilot.press("enter")
        deal_session(session_behind(app.screen.visit))
        app.screen._tick()
        await pilot.pause()
        await pilot.press("q")
        assert "step 2 of" in screen_text(app)
        await pilot.press("enter")
        assert app.screen.visit.scene().title == "Drill: totals"


@in_loop
async def test_a_menu_that_is_left_open_overnight_has_the_new_days_plan(monkeypatch):
    monkeypatch.setattr(page_screen, "_LOOK", 0.01)
    account = Account(Store(now=(now := Clock(1_700_000_000))))
    account.tour()
    set_audition_date(account, "9 days")
    app = app_for(account=account)
    async with app.run_test(size=(80, 24)) as pilot, asyncio.timeout(30):
        assert "9 days left" in screen_text(app)
        now.now += 86400
        while "8 days left" not in screen_text(app):
            await pilot.pause(0.01)
