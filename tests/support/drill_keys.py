"""The keys of a seven-seat drill, each with what it brings to the screen."""

import random
from typing import NamedTuple

from tests.support.trainees import scene, visit_of
from tests.support.tui_keys import keys_for
from tests.support.written_rounds import house
from trainer.faces.tui.controls import Controls
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.faces.tui.drawing.page import draw_page
from trainer.faces.tui.table_layouts import scene_page
from trainer.practice.drills.drill import Drill
from trainer.practice.scene import Phase
from trainer.practice.session import Session

ROUNDS = 20


class Key(NamedTuple):
    key: str
    shows: str  # a row that only this key's repaint holds, so that a moving hand is not taken for it
    answers: int  # that have been given once it is pressed


class Twin:
    """The same session in this process, to tell what a student will type and see. Each errs at other steps."""

    def __init__(self, number, size, saved=()):
        self.number, self.size, self.given = number, size, list(saved)
        self.session = Session(Drill("table", house(), 1, seats=7).plan(ROUNDS), journal=self, saved=saved)
        self.controls = Controls(visit_of(self.session))

    def record(self, given, marks):
        self.given.append(given)

    def finish(self, score):
        pass

    def _rows(self):
        page = scene_page(scene(self.session), self.controls.typed, width=self.size[0])
        picture = draw_page(page, *self.size, DisplayOptions())
        moving = range(picture.hand_box.y, picture.hand_box.bottom) if picture.hand_box else ()
        return ["".join(row).strip() * (y > 0 and y not in moving) for y, row in enumerate(picture.canvas.chars)]

    def script(self, answers):
        """The keys up to that many more answers. It is worked out first, to leave both cores to the class."""
        keys, rows, last = [], self._rows(), len(self.given) + answers
        while len(self.given) < last and self.session.phase is not Phase.FINISHED:
            right = random.Random(f"{self.number} {len(self.given)}").random() > 0.15
            for key in keys_for(self.session, right):
                self.controls.press(key)
                before, rows = rows, self._rows()
                shows = next((row for row, old in zip(rows[::-1], before[::-1], strict=True) if row and row != old), "")
                keys.append(Key("\r" if key == "enter" else key, shows, len(self.given)))
        return keys
