"""The signs: the limits, which stand on the felt before the deal, and the page that has them all."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, clip, in_rows, wrap
from trainer.faces.tui.drawing.panel import Piece, Row, row_width
from trainer.game.house import House
from trainer.text.felt import Sign, limit_sign

_LONGEST_NAME = 16


def draw_table_limits(canvas: Canvas, box: Box, house: House) -> None:
    two_lines = [f"Min {house.money(house.min_bet)}", f"Max {house.money(house.max_bet)}"]
    _sign(canvas, box, two_lines if box.height > 3 else [limit_sign(house).rows[0][1]])


def draw_all_limits(canvas: Canvas, box: Box, house: House) -> None:
    _sign(canvas, box, _columns(limit_sign(house).rows, box.height))


def beside_side_limits(canvas: Canvas, box: Box, house: House) -> Box:
    """Draws the side bets' limits at the left, if there are any and they fit, and returns the room that is left."""
    limits = limit_sign(house).rows[1:]
    if not 0 < len(limits) <= box.height:
        return box
    lines = _columns(limits, box.height)
    place = Box(box.x + 1 + max(box.width - 100, 0) // 4, box.y, cell_len(lines[0]) + 4, box.height)
    _sign(canvas, place, lines)
    return Box(place.right, box.y, box.right - place.right, box.height)


def sign_rows(signs: Sequence[Sign], width: int) -> list[Row]:
    """Side by side where they fit."""
    blocks = [_block(sign, width) for sign in signs]
    rows: list[Row] = []
    for band in in_rows(blocks, lambda band: sum(row_width(block[0]) + 3 for block in band) - 3, width):
        rows.append([])
        for n in range(max(map(len, band))):
            cells = (
                block[n][0].spans if block[n:] else [(" " * row_width(block[0]), palette.ON_FELT)] for block in band
            )
            rows.append([Piece([*spans, ("  ", palette.ON_FELT)]) for spans in cells])
    return rows[1:]


def _block(sign: Sign, width: int) -> list[Row]:
    """Rows that are all of one width."""
    names = min(max(cell_len(name) for name, _ in sign.rows) + 2, width - 16)
    lines = [
        (set_cell_size("" if n else clip(name, names - 1), names), line)
        for name, text in sign.rows
        for n, line in enumerate(wrap(text, width - names))
    ]
    size = min(max(cell_len(sign.heading), *(cell_len(name + line) for name, line in lines)), width)
    rows = [
        [Piece([(name, palette.ON_FELT), (set_cell_size(line, size - names), palette.PRINT)])] for name, line in lines
    ]
    return [[Piece([(set_cell_size(sign.heading, size), palette.HEADLINE)])], *rows]


def _columns(limits: Sequence[tuple[str, str]], rows: int) -> list[str]:
    named = [(clip(name, _LONGEST_NAME), limit) for name, limit in limits]
    width = max(cell_len(name + limit) for name, limit in named) + 2
    lines = [name + " " * (width - cell_len(name + limit)) + limit for name, limit in named]
    rows = len(lines) if len(lines) <= rows else -(-len(lines) // 2)
    return ["   ".join(lines[n::rows]) for n in range(rows)]


def _sign(canvas: Canvas, box: Box, lines: Sequence[str]) -> None:
    framed = len(lines) + 2 <= box.height
    width, height = max(map(cell_len, lines)) + 4, len(lines) + 2 * framed
    sign = Box(box.x + (box.width - width) // 2, box.y + (box.height - height) // 2, width, height)
    if framed:
        canvas.frame(sign, palette.SIGN)
    else:
        canvas.fill(sign, palette.SIGN)
    for y, line in enumerate(lines, sign.y + framed):
        canvas.put(sign.x + 2, y, line, palette.SIGN)
