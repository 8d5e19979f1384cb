"""The results screen, however small the window and however little was answered."""

import pytest

from tests.support.trainees import Clock, deal_session, scene, send, session_of
from tests.support.tui import app_for, in_loop, screen_text
from tests.support.written_rounds import deal, house, seat
from trainer.practice.commands import Tick
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Mode
from trainer.practice.session import Session


def timed_out():
    session = Session(Drill("totals", house(), 1).plan(3, 60), Mode.EXAM, clock=(clock := Clock()))
    clock.now += 60
    send(session, Tick())
    return session


def faulty():
    deal_session(session := Session(Drill("totals", house(), 1).plan(3)), wrong_every=1)
    return session


@in_loop
async def test_a_mistake_is_listed_whole():
    deal_session(session := session_of(deal("9 9", seat("A K", bet=35))), wrong_every=1)
    (mistake, *_) = scene(session).results.mistakes
    text = mistake.feedback.paragraphs[0].text
    app = app_for(session)
    async with app.run_test() as pilot:
        await pilot.pause()
        assert (len(text) > 70, text in " ".join(screen_text(app).split())) == (True, True)


@pytest.mark.parametrize("width", [1, 4, 5])
@pytest.mark.parametrize(("finished", "said"), [(timed_out, "3 not finished"), (faulty, "0 of 3")])
@in_loop
async def test_results_outlive_the_narrowest_window(width, finished, said):
    app = app_for(finished())
    async with app.run_test(size=(width, 24)) as pilot:
        await pilot.press("down", "up")
        await pilot.resize_terminal(80, 24)
        await pilot.pause()
        assert said in screen_text(app)
