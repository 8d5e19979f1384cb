"""The presses of a seven-seat drill."""

import random
from typing import NamedTuple

from msgspec.structs import asdict

from tests.support.trainees import commands_for, visit_of
from tests.support.written_rounds import house
from trainer.faces.browser.wire import COMMANDS
from trainer.practice.drills.drill import Drill
from trainer.practice.scene import Phase
from trainer.practice.session import AnsweredItem, Session

ROUNDS = 20
_NAMES = {kind: name for name, kind in COMMANDS.items()}


class Tap(NamedTuple):
    press: dict
    answers: int  # that have been given once it is made


class Given(NamedTuple):
    item: object
    saved: object

    @property
    def reply(self):
        return self.saved.reply


class Twin:
    """The same session in this process, to tell what a student will press. Each errs at other steps."""

    def __init__(self, number, given=()):
        self.number, self.given = number, list(given)
        goes = {}
        for item, saved in given:
            goes.setdefault(saved.position, AnsweredItem(item, [])).answers.append(saved)
        plan = Drill("table", house(), 1, seats=7).plan(ROUNDS)
        self.session = Session(plan, journal=self, saved=list(goes.values()))

    def record(self, item, saved):
        self.given.append(Given(item, saved))

    def finish(self, score):
        pass

    def script(self, answers):
        """The taps up to that many more answers. It is worked out first, to leave both cores to the class."""
        taps, visit, last = [], visit_of(self.session), len(self.given) + answers
        while len(self.given) < last and self.session.phase is not Phase.FINISHED:
            right = random.Random(f"{self.number} {len(self.given)}").random() > 0.15
            for command in commands_for(self.session, right):
                visit.send(command)
                taps.append(Tap({"command": _NAMES[type(command)], **asdict(command)}, len(self.given)))
        return taps
