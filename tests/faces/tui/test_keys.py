"""What the table's keys do with an amount, and while there is feedback to read."""

import pytest

from tests.support.trainees import scene, session_of
from tests.support.tui_screens import press
from tests.support.written_rounds import deal, seat
from trainer.game.house import Chip
from trainer.practice.scene import Phase

NATURAL = deal("9 9", seat("A K", bet=35))


@pytest.mark.parametrize(
    "keys",
    [
        [Chip(2500, "green"), Chip(2500, "green"), Chip(250, "pink")],
        [*["right"] * 4, "up", "right", "right", "up", "up", "up", "down"],
        [*"5o", "enter", *"52.50"],
        [*"35", "escape", *"p52.50"],
        [*"35", "delete", *"52.59", "backspace"],
    ],
)
def test_a_payout_is_cut_from_the_rack_or_typed_and_put_right(keys):
    assert press(session_of(NATURAL), "p", *keys, "enter") == ["right"]


def test_keys_pressed_during_feedback_answer_nothing():
    session = session_of(deal("9 9", seat("10 9"), seat("10 7")))
    assert press(session, "h", "s", "s", "o", "enter", "enter", "enter") == ["fault"]
    assert scene(session).phase is Phase.ASKING
