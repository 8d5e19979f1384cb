"""The house's rules, as printed on the felt."""

from collections.abc import Sequence

from rich.cells import cell_len

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, Ink
from trainer.game.value import Value
from trainer.text.felt import Felt

COLUMN_WIDTH = 30
_BETWEEN = " · "


class Print(Value):
    """A column on each side of the dealer's hand, and rows across the felt for what those cannot hold."""

    headlines: Sequence[str]
    left: Sequence[str]
    right: Sequence[str]
    across: Sequence[str]


def lay_out(printed: Felt, *, width: int, column_rows: int, spare_rows: int) -> Print:
    headlines = list(printed.headlines)
    while headlines and max(map(cell_len, headlines)) + 2 > width // len(headlines):
        headlines.pop()
    rest = list(printed.headlines[len(headlines) :])
    left: list[str] = []
    right: list[str] = []
    for lines, own, other in ((printed.requests, left, right), (printed.conventions, right, left)):
        for line in lines:
            has_room = [column for column in (own, other) if len(column) < column_rows]
            (has_room[0] if has_room and cell_len(line) <= COLUMN_WIDTH else rest).append(line)
    rows = _packed(rest, width - 2)
    if len(rows) > spare_rows:
        rows = [*rows[: spare_rows - 1], "A larger window shows the rest of the rules"] if spare_rows > 0 else []
    return Print(headlines, left, right, rows)


def _packed(lines: Sequence[str], width: int) -> list[str]:
    rows: list[str] = []
    for line in lines:
        if rows and cell_len(rows[-1] + _BETWEEN + line) <= width:
            rows[-1] += _BETWEEN + line
        else:
            rows.append(line)
    return rows


def draw_headlines(canvas: Canvas, box: Box, printed: Print) -> None:
    """The gold line, with the further rows under it."""
    canvas.fill(box._replace(height=1), Ink(palette.GOLD), "─")
    share, odd = divmod(box.width, max(len(printed.headlines), 1))
    for n, text in enumerate(printed.headlines):
        canvas.centre(Box(box.x + n * share + odd // 2, box.y, share, 1), box.y, f" {text} ", palette.HEADLINE)
    for y, row in enumerate(printed.across, box.y + 1):
        canvas.centre(box, y, row, palette.PRINT)


def draw_columns(canvas: Canvas, box: Box, printed: Print) -> None:
    top = box.y + (box.height - max(len(printed.left), len(printed.right)) + 1) // 2
    for y, line in enumerate(printed.left, top):
        canvas.put(box.x, y, line, palette.PRINT)
    for y, line in enumerate(printed.right, top):
        canvas.put(box.right - cell_len(line), y, line, palette.PRINT)
