"""The README's picture is the running program's. `python -m tests.manual.test_screenshot` takes it again."""

import asyncio
from html import escape
from itertools import groupby
from pathlib import Path

from tests.support.manual import ROUND
from tests.support.trainees import Clock, plan_of
from tests.support.tui import app_for, burst
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.game.value import replace
from trainer.practice.session import Session
from trainer.storage.store import Store
from trainer.trainee.account import Account

PICTURE = Path(__file__).resolve().parents[2] / "docs" / "screenshot.svg"
WIDE, HIGH = 9, 18  # of a cell
BLOCKS = {"▀": (0, 9), "▄": (9, 9), "█": (0, 18)}  # drawn as shapes, since fonts leave gaps between them


async def caught_mistake():
    plan = replace(plan_of(ROUND, title="Four players"), title="Blackjacks and odd bets")
    account = Account(Store(Path(":memory:")))
    app = app_for(Session(plan, clock=Clock()), DisplayOptions(), account=account)
    async with app.run_test(size=(96, 30)) as pilot:
        await burst(pilot, [*"hsp35", "enter"])
        return app.screen.picture.at(0)  # the player's hand may have moved on by now


def shapes(canvas):
    def box(x, y, cells, colour, top=0, height=HIGH):
        return f'<rect x="{x * WIDE}" y="{y * HIGH + top}" width="{cells * WIDE}" height="{height}" fill="{colour}"/>'

    for y, (styles, chars) in enumerate(zip(canvas.styles, canvas.chars, strict=True)):
        for colour, run in groupby(range(canvas.width), key=lambda x, styles=styles: styles[x].bg):
            xs = list(run)
            yield box(xs[0], y, len(xs), colour)
        for (style, block), run in groupby(
            range(canvas.width), key=lambda x, i=styles, c=chars: (i[x], BLOCKS.get(c[x]))
        ):
            xs = [x for x in run if chars[x].strip()]
            if block:
                yield box(xs[0], y, len(xs), style.fg, *block)
            elif xs:
                yield from letters(xs, y, chars, style)


def letters(xs, y, chars, style):
    """Word by word and stretched to fit, so that any font keeps to the columns."""
    bold = ' font-weight="bold"' * ("bold" in style.effects)
    for _, run in groupby(enumerate(xs), key=lambda each: each[1] - each[0]):
        word = [x for _, x in run]
        place = f'x="{word[0] * WIDE}" y="{y * HIGH + 14}" textLength="{len(word) * WIDE}"'
        yield f'<text {place} fill="{style.fg}"{bold}>{escape("".join(chars[x] for x in word))}</text>'


def picture(canvas):
    size = f'viewBox="0 0 {canvas.width * WIDE} {canvas.height * HIGH}" width="{canvas.width * WIDE}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font} shape-rendering="crispEdges">'
    return "\n".join([head, *shapes(canvas), "</svg>\n"])


def test_the_picture_is_current_and_shows_a_caught_mistake():
    canvas = asyncio.run(caught_mistake())
    shown = " ".join(canvas.text().split())
    assert "Pay $52.50 to seat 3, not $35: a blackjack pays 3 to 2 ($35 + $17.50 = $52.50)." in shown
    assert PICTURE.read_text(encoding="utf-8") == picture(canvas), "Run: python -m tests.manual.test_screenshot"


if __name__ == "__main__":
    PICTURE.write_text(picture(asyncio.run(caught_mistake())), encoding="utf-8", newline="\n")
