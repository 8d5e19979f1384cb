"""A page that is sent only what has changed has the whole screen."""

import json
from functools import reduce

from tests.support.link_client import changed
from tests.support.touch import OpensWith
from tests.support.trainees import commands_for
from tests.support.written_rounds import house
from trainer.faces.browser.backend import ScreenDiffer
from trainer.faces.browser.face import BrowserFace
from trainer.practice.drills.drill import Drill
from trainer.practice.scene import Phase
from trainer.practice.session import Session
from trainer.storage.store import Store


def sent(differ, screen):
    return json.loads(differ.written({"step": 1, "screen": screen}))["changes"]


def test_the_first_screen_goes_whole_and_then_only_what_differs():
    differ = ScreenDiffer()
    first = {"title": "A", "clock": 1, "picture": {"dealer": ["9"], "seats": [{"bet": 5}, {"bet": 10}]}}
    second = {"title": "A", "clock": 2, "picture": {"dealer": ["9"], "seats": [{"bet": 5}, {"bet": 0}]}}
    assert sent(differ, first) == [[[], first]]
    assert sent(differ, second) == [[["clock"], 2], [["picture", "seats", 1], {"bet": 0}]]
    assert sent(differ, second) == []
    assert sent(differ, second | {"picture": None}) == [[["picture"], None]]
    assert sent(differ, {"title": "A"}) == [[[], {"title": "A"}]]


def test_a_name_with_bytes_that_are_not_text_is_sent():
    assert ScreenDiffer().written({"screen": {"title": "caf\udce9"}}).isascii()


def test_the_page_keeps_up_through_a_shift_and_its_results():
    account = OpensWith(Store())
    account.first = session = Session(Drill("shift", house("main-floor"), 3, seats=5).plan(4))
    face, differ, held, kinds = BrowserFace(account), ScreenDiffer(), None, set()
    while session.phase is not Phase.FINISHED:
        for command in commands_for(session, session.answered % 4 != 1):
            face.visit.send(command)
            screen = face.screen()
            held = reduce(changed, sent(differ, screen), held)
            assert held == json.loads(json.dumps(screen))
            kinds.add(held["kind"])
    assert kinds == {"table", "page"}
