"""The whole screen: the rail with the titles, the felt, and the panel under it."""

from collections.abc import Sequence

from rich.cells import cell_len

from trainer.faces.tui.drawing import gestures, movements, palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, CellStyle, DisplayOptions, clip, wrap
from trainer.faces.tui.drawing.felt import LEAST_HEIGHT, draw_felt
from trainer.faces.tui.drawing.panel import FILLER, Piece, Row, button, draw_rows
from trainer.game.value import Value
from trainer.pages.table import Shown, colours_differ

LEAST_SIZE = (80, 24)


class Layout(Value):
    title: str
    subtitle: str = ""
    status: str = ""
    shown: Shown | None = None
    sheet: str = ""  # text in place of a table
    options: Sequence[str] = ()  # under the sheet, to be picked by number
    reading: Sequence[Row] = ()  # scrolls if it must
    buttons: Sequence[Row] = ()  # always in view
    scroll: int = 0
    round_number: int = 0
    right: int | None = None  # of the options, once it may be shown
    listing: Sequence[Row] = ()  # lines of a file, in place of a table


class Picture(Value):
    canvas: Canvas
    page: Layout
    hand_box: Box | None = None
    most_scroll: int = 0

    @property
    def player(self) -> gestures.PlayerAppearance:
        table = self.page.shown.table if self.page.shown else None
        at = (table.sight or table.marker) if table else None
        return gestures.player(self.page.round_number, at.seat if at else 0)

    def at(self, frame: int) -> Canvas:
        """With the player's hand, or whatever else moves, at this frame of its motion."""
        box, table = self.hand_box, self.page.shown.table if self.page.shown else None
        if box is None or table is None:
            return self.canvas
        canvas = self.canvas.copy(range(box.y, box.bottom))
        movements.draw_moving(canvas, box, table, self.player, frame)
        return canvas


def text_width(width: int) -> int:
    return min(width - 2, 116)


def too_small(width: int, height: int) -> bool:
    return width < LEAST_SIZE[0] or height < LEAST_SIZE[1]


def draw_page(page: Layout, width: int, height: int, display: DisplayOptions) -> Picture:
    if display.by_colour and page.shown:
        display = display._replace(by_colour=display.colour and colours_differ(page.shown.table.house))
    canvas = Canvas(width, max(height, 1), display, palette.PANEL)
    if too_small(width, height):
        text = f"This window is {width} by {height}. Make it at least 80 by 24 to go on. Nothing is lost."
        for y, line in enumerate(wrap(text, max(width - 2, 4)), max(height // 2 - 2, 0)):
            canvas.centre(Box(0, y, width, 1), y, line, palette.NOTICE)
        return Picture(canvas, Layout(page.title))
    _rail(canvas, page)
    tall = height >= 32
    spaced = tall and len(page.buttons) <= 4
    buttons = [each for row in page.buttons for each in ([], row)] if spaced else list(page.buttons)
    room = max(height - 1 - LEAST_HEIGHT - len(buttons), 2)
    reading, most = _window(list(page.reading), room, page.scroll)
    panel = max(len(reading) + len(buttons), 7 if tall else 4 if page.shown else 0)
    felt, hand_box = Box(0, 1, width, height - 1 - panel), None
    if page.shown:
        hand_box = draw_felt(canvas, felt, page.shown)
    else:
        most = max(most, _sheet(canvas, felt, page, 0 if most else page.scroll))
    left = (width - text_width(width)) // 2
    draw_rows(canvas, Box(left, felt.bottom, text_width(width), panel), reading)
    draw_rows(canvas, Box(left, height - len(buttons), text_width(width), panel), buttons)
    return Picture(canvas, page, hand_box, most)


def _more() -> Row:
    return [FILLER, Piece([("More to read:", palette.NOTICE)]), button("↑", "Up", "up"), button("↓", "Down", "down")]


def _window(rows: list[Row], room: int, scroll: int) -> tuple[list[Row], int]:
    if len(rows) <= room:
        return rows, 0
    most = len(rows) - room + 1
    return [*rows[min(scroll, most) :][: room - 1], _more()], most


def _rail(canvas: Canvas, page: Layout) -> None:
    canvas.fill(Box(0, 0, canvas.width, 1), palette.RAIL)
    room = canvas.width - len(page.status) - 4
    title = clip(page.title, max(room - cell_len(page.subtitle) - 3, room // 4) if page.subtitle else room)
    x = canvas.put(1, 0, title, CellStyle(palette.GOLD, palette.WOOD, "bold"))
    if page.subtitle:
        canvas.put(x, 0, clip(f" · {page.subtitle}", room - x + 1), palette.RAIL)
    canvas.put(canvas.width - len(page.status) - 1, 0, page.status, palette.RAIL)


def _sheet(canvas: Canvas, box: Box, page: Layout, scroll: int) -> int:
    canvas.fill(box, palette.FELT)
    width, style = min(box.width - 4, 84), palette.ON_FELT.bold() if page.options else palette.ON_FELT
    rows: list[Row] = [[Piece([(line, style)])] for line in wrap(page.sheet, width) if page.sheet]
    rows += page.listing
    options = [wrap(option, width - 4) for option in page.options]
    spaced = len(rows) + sum(len(lines) + 1 for lines in options) <= box.height
    for number, lines in enumerate(options, 1):
        if spaced or number == 1:
            rows.append([])
        rows += [[_option(page, number, line.ljust(width - 4), first=not n)] for n, line in enumerate(lines)]
    rows, most = _window(rows, box.height, scroll)
    draw_rows(canvas, Box((box.width - width) // 2, box.y + (box.height - len(rows)) // 2, width, len(rows)), rows)
    return most


def _option(page: Layout, number: int, line: str, *, first: bool) -> Piece:
    if page.right is None:
        key = (f" {number} ", palette.MARKER) if first else ("   ", palette.ON_FELT)
        return Piece([key, (f" {line}", palette.ON_FELT)], str(number))
    right = number == page.right + 1
    sign = f"{'►' if right else ' '}{number}" if first else "  "
    return Piece([(f"{sign}  {line}", palette.MARKER if right else palette.ON_FELT)])
