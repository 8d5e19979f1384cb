"""Driving the Textual app in a test."""

import asyncio
import functools

from textual import events
from textual.keys import _character_to_key

from trainer.faces.tui.app import TrainerApp
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.pages.menu import open_menu
from trainer.pages.navigator import Face, Navigator
from trainer.pages.results import deal
from trainer.practice.session import Session
from trainer.storage.store import Store
from trainer.trainee.account import Account

STILL = DisplayOptions(motion=False)


def app_for(first=None, display=STILL, *, toured=False, first_run=False, account=None):
    """`first` is a session, or makes a screen."""
    account = account or Account(Store())
    if toured:  # or a newcomer's round would be in front of the menu
        account.tour()
    elif not first_run:
        account.setup().leave()
    nav = Navigator(
        account, Face.TERMINAL, {"ascii": display.ascii, "motion": display.motion, "by_colour": display.by_colour}
    )
    if isinstance(first, Session):
        deal(nav, first)
    elif first is None:
        open_menu(nav)
    return TrainerApp(nav, colour=display.colour, first=None if isinstance(first, Session) else first)


def in_loop(test):
    @functools.wraps(test)
    def run(*arguments, **options):
        asyncio.run(test(*arguments, **options))

    return run


def screen_lines(app):
    return [strip.text for strip in app.screen._compositor.render_strips()]


def screen_text(app):
    return "\n".join(screen_lines(app))


async def burst(pilot, keys):
    """Keys as fast as a terminal can deliver them: all at once, with no pause for the screen."""
    for key in keys:
        pilot.app.post_message(events.Key(_character_to_key(key), key) if len(key) == 1 else events.Key(key, None))
    await pilot.pause()
    await pilot.pause()


async def click(pilot, text, times=1):
    """Clicks the last place on the screen where `text` stands."""
    y, line = [(y, line) for y, line in enumerate(screen_lines(pilot.app)) if text in line][-1]
    await pilot.click(offset=(line.index(text) + len(text) // 2, y), times=times)
    await pilot.pause()
