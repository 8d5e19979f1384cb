"""The house's rules, as printed on the felt."""

from collections.abc import Sequence

from rich.cells import cell_len

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, CellStyle, clip, in_rows
from trainer.game.value import Value
from trainer.text.felt import Felt

COLUMN_WIDTH = 30
_BETWEEN = " · "


class RulesLayout(Value):
    """A column on each side of the dealer's hand, and rows across the felt for what those cannot hold."""

    headlines: Sequence[str]
    left: Sequence[str]
    right: Sequence[str]
    across: Sequence[Sequence[str]]
    features: Sequence[str]  # which stand out among those


def lay_out(printed: Felt, *, width: int, column_rows: int, spare_rows: int) -> RulesLayout:
    headlines = list(printed.headlines)
    while headlines and max(map(cell_len, headlines)) + 2 > width // len(headlines):
        headlines.pop()
    rest = [*printed.headlines[len(headlines) :], *printed.features]
    left: list[str] = []
    right: list[str] = []
    for lines, own, other in ((printed.requests, left, right), (printed.conventions, right, left)):
        for line in lines:
            has_room = [column for column in (own, other) if len(column) < column_rows]
            (has_room[0] if has_room and cell_len(line) <= COLUMN_WIDTH else rest).append(line)
    rows = in_rows(rest, lambda row: cell_len(_BETWEEN.join(row)), width - 2)
    if len(rows) > spare_rows:
        rows = [*rows[: spare_rows - 1], ["A larger window shows the rest of the rules"]] if spare_rows > 0 else []
    return RulesLayout(headlines, left, right, rows, printed.features)


def draw_headlines(canvas: Canvas, box: Box, printed: RulesLayout) -> None:
    """The gold line, with the further rows under it."""
    canvas.fill(box._replace(height=1), CellStyle(palette.GOLD), "─")
    share, odd = divmod(box.width, max(len(printed.headlines), 1))
    for n, text in enumerate(printed.headlines):
        canvas.centre(Box(box.x + n * share + odd // 2, box.y, share, 1), box.y, f" {text} ", palette.HEADLINE)
    for y, row in enumerate(printed.across, box.y + 1):
        x = box.x + max(box.width - cell_len(_BETWEEN.join(row)), 0) // 2
        for n, line in enumerate(row):
            x = canvas.put(x, y, _BETWEEN if n else "", palette.PRINT)
            x = canvas.put(x, y, clip(line, box.width), palette.HEADLINE if line in printed.features else palette.PRINT)


def draw_columns(canvas: Canvas, box: Box, printed: RulesLayout) -> None:
    top = box.y + (box.height - max(len(printed.left), len(printed.right)) + 1) // 2
    for y, line in enumerate(printed.left, top):
        canvas.put(box.x, y, line, palette.PRINT)
    for y, line in enumerate(printed.right, top):
        canvas.put(box.right - cell_len(line), y, line, palette.PRINT)
