"""Taking a picture of the running program.

To add one, write a function in any module of this folder, and mark it with `@picture("NAME.svg")` or
`@picture("NAME.png")`. The first kind returns `terminal(...)`. The second is given Chromium, and returns a screenshot.
Each runs in an empty working folder, with an empty data folder and with fixed seeds.
"""

import asyncio
import os
import pkgutil
import random
from contextlib import chdir
from html import escape
from importlib import import_module
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from tests.support.manual import DOCS
from tests.support.tui import burst
from tests.support.tui_screens import pick
from trainer.faces.tui.drawn_screen import DrawnScreen

FOLDER = DOCS / "pictures"
_PICTURES = {}
_WIDE, _HIGH = 9, 18  # of a cell
# These are drawn as shapes, since fonts leave gaps between them. Each has its top and its height, in eighths of a cell.
_BLOCKS = {"▀": (0, 4)} | {block: (8 - eighths, eighths) for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)}
_AT_REST = """for (const each of document.getAnimations()) {
    if (each instanceof CSSAnimation) { each.pause(); each.currentTime = 1500; } else each.finish();
}"""


def picture(name):
    return lambda function: _PICTURES.setdefault(name, function)


def names(suffix=""):
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if module.name != "__main__":
            import_module(f"{__package__}.{module.name}")
    return sorted(name for name in _PICTURES if name.endswith(suffix))


def take(name, *browser):
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        chdir(folder),
        mock.patch.dict(os.environ, DEALER_TRAINER_HOME=str(Path(folder, "home"))),
        mock.patch("trainer.practice.drills.drill.random", wraps=random, SystemRandom=lambda: random.Random(1)),
    ):
        return _PICTURES[name](*browser)


def terminal(app, *steps, size=(80, 24)):
    """The screen as SVG. A step is a list of keys, or the label of a page's button."""

    async def run():
        async with app.run_test(size=size) as pilot:
            for step in steps:
                await (pick(pilot, step) if isinstance(step, str) else burst(pilot, step))
            await pilot.pause()
            return app.screen.picture.at(0)

    with mock.patch.object(DrawnScreen, "set_interval"):  # nothing moves, however slow the machine is
        return _svg(asyncio.run(run())).encode()


def screenshot(page, **options):
    """Of a Playwright page, once its cards have landed."""
    page.evaluate(_AT_REST)
    return page.screenshot(**options)


def _svg(canvas):
    size = f'viewBox="0 0 {canvas.width * _WIDE} {canvas.height * _HIGH}" width="{canvas.width * _WIDE}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14.95"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font} shape-rendering="crispEdges">'
    rows = ("".join(_row(y, *row)) for y, row in enumerate(zip(canvas.styles, canvas.chars, strict=True)))
    return "\n".join([head, *rows, "</svg>\n"])


def _row(y, styles, chars):
    def box(xs, colour, top=0, height=8):
        place = f'x="{xs[0] * _WIDE}" y="{(y + top / 8) * _HIGH:g}"'
        return f'<rect {place} width="{len(xs) * _WIDE}" height="{height / 8 * _HIGH:g}" fill="{colour}"/>'

    columns = range(len(chars))
    for colour, run in groupby(columns, key=lambda x: styles[x].bg):
        yield box(list(run), colour)
    # Text goes word by word and is stretched to fit, so that any font keeps to the columns.
    for (style, block, is_space), run in groupby(
        columns, lambda x: (styles[x], _BLOCKS.get(chars[x]), chars[x] == " ")
    ):
        xs = list(run)
        if block:
            yield box(xs, style.fg, *block)
        elif not is_space:
            place = f'x="{xs[0] * _WIDE}" y="{y * _HIGH + 14}" textLength="{len(xs) * _WIDE}"'
            bold = ' font-weight="bold"' if "bold" in style.effects else ""
            yield f'<text {place} fill="{style.fg}"{bold}>{escape("".join(chars[x] for x in xs))}</text>'
