"""The limit sign, which is read before the deal."""

from collections.abc import Sequence

from rich.cells import cell_len

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, clip
from trainer.game.house import House
from trainer.text.places import side_limits, table_limits

_LONGEST_NAME = 16


def draw_table_limits(canvas: Canvas, box: Box, house: House) -> None:
    two_lines = [f"Min {house.money(house.min_bet)}", f"Max {house.money(house.max_bet)}"]
    _sign(canvas, box, two_lines if box.height > 3 else [table_limits(house)])


def draw_all_limits(canvas: Canvas, box: Box, house: House) -> None:
    _sign(canvas, box, _columns([("Blackjack", table_limits(house)), *side_limits(house)], box.height))


def beside_side_limits(canvas: Canvas, box: Box, house: House) -> Box:
    """Draws the side bets' limits at the left, if there are any and they fit, and returns the room that is left."""
    limits = side_limits(house)
    if not 0 < len(limits) <= box.height:
        return box
    lines = _columns(limits, box.height)
    place = Box(box.x + 1 + max(box.width - 100, 0) // 4, box.y, cell_len(lines[0]) + 4, box.height)
    _sign(canvas, place, lines)
    return Box(place.right, box.y, box.right - place.right, box.height)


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
