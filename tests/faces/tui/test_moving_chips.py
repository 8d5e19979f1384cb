"""The chips under a player's moving hand are that player's own, in the terminal and in the browser."""

import pytest

from tests.support.crowded_tables import betting
from tests.support.pit_rounds import pit
from tests.support.trainees import session_of
from tests.support.tui_screens import picture
from trainer.faces.browser.picture import picture as web_picture
from trainer.faces.tui.drawing.gestures import FRAMES
from trainer.formats.packs import notation
from trainer.game.floor import Incident, Mishap
from trainer.game.value import replace
from trainer.pages.table import Shown
from trainer.reports.chip_colours import CHIP_INKS

CAPPED, PINCHED = Incident(Mishap.BET_CAPPED, 1), Incident(Mishap.BET_PINCHED, 1)


def doubling(stack, bet, play="double 2"):
    return pit("9 9", replace(betting(stack, bet), play=notation.play(play)))


def in_words(stack):
    return " ".join(f"{run['number']} {run['chip']['name']}" for run in stack)


@pytest.mark.parametrize(
    ("round_", "still", "moving"),
    [
        (doubling("8 green", 200), "8 green", "8 green"),
        (doubling("1 purple", 500, "double 2 for 100"), "1 purple", "1 black"),
        (pit("9 9", betting("8 green", 200), incident=CAPPED), "8 green", "1 green"),
        (pit("9 9", betting("2 black", 200), incident=CAPPED), "2 black", "1 black"),
        (pit("9 9", betting("8 green", 200), incident=PINCHED), "7 green", "1 green"),
        (pit("9 9", betting("1 green", 25), incident=PINCHED), "", "1 green"),
        (pit("9 9", betting("1 black", 100), incident=Incident(Mishap.LATE_BET, 3), min_bet=25_00), "", "1 green"),
    ],
)
def test_the_chips_that_move_are_the_wagers_own(round_, still, moving):
    drawn = picture(session_of(round_))
    pictured = web_picture(drawn.page.shown)["moving"]
    assert (in_words(pictured["bet"]), in_words(pictured["chips"])) == (still, moving)
    box = drawn.hand_box
    rows = (row for frame in range(FRAMES) for row in drawn.at(frame).styles[box.y : box.bottom])
    used = {colour for row in rows for style in row[box.x : box.right] for colour in (style.fg, style.bg)}
    seen = {name for name in ("red", "green", "black", "purple") if CHIP_INKS[name][0] in used}
    assert seen == set(f"{still} {moving}".split()[1::2])


@pytest.mark.parametrize(("incident", "lies"), [(CAPPED, "9 green"), (PINCHED, "7 green")])
def test_a_bet_that_is_tampered_with_keeps_its_other_chips(incident, lies):
    table = picture(session_of(pit("9 9", betting("8 green", 200), incident=incident))).page.shown.table
    assert in_words(web_picture(Shown(table), by_colour=True)["closeUp"]["piles"][0]["stack"]) == lies
