"""A player's signal, or an incident. It is shown, or described, and never named."""

from rich.cells import cell_len

from trainer.faces.tui.drawing import gestures, palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, wrap
from trainer.faces.tui.drawing.cards import draw_card
from trainer.faces.tui.drawing.chips import LAMMER_WIDTH, lammer
from trainer.game.scenario import Signal
from trainer.game.view import Laid, Movement, TableView
from trainer.pages.table import seen_and_heard, shows_no_chips, signals_over_a_lammer
from trainer.text.controls import NO_CHIPS

_CARD_WIDTH, _CARD_HEIGHT, _SHOE_WIDTH = 7, 5, 12
_TURNING = (7, 5, 3, 3, 5, 7, 7, 7)  # a card's width in each frame; the first three show its back


def draw_still(canvas: Canvas, box: Box, table: TableView) -> Box | None:
    """Returns the box if something moves in it, and otherwise puts it into words."""
    seen, heard = seen_and_heard(table)
    if seen and canvas.display.motion:
        return box
    lines = wrap(f'{seen} "{heard}"' if seen and heard else seen or heard, min(box.width - 2, 30))
    width, top = max(map(cell_len, lines)) + 2, box.y + (box.height - len(lines)) // 2
    left = box.x + (box.width - width) // 2
    if not seen:
        canvas.frame(Box(left, top - 1, width, len(lines) + 2), palette.BUBBLE)
    for y, line in enumerate(lines, top):
        canvas.put(left + 1, y, line, palette.ON_FELT if seen else palette.BUBBLE)
    return None


def _far_side(box: Box, who: gestures.PlayerAppearance, width: int) -> int:
    """Where something of this width starts, if it is to be clear of the fingers."""
    return box.x if who.left_handed else box.right - width


def draw_no_chips(canvas: Canvas, box: Box, who: gestures.PlayerAppearance) -> None:
    words = f" {NO_CHIPS} "
    style = palette.BUBBLE if canvas.display.colour else palette.marker_style(canvas.display)
    canvas.put(_far_side(box, who, len(words)), box.y + max(box.height // 2 - 1, 0), words, style)


def draw_moving(canvas: Canvas, box: Box, table: TableView, who: gestures.PlayerAppearance, frame: int) -> None:
    if table.sight is None:
        assert table.gesture
        gestures.draw_gesture(canvas, box, table.gesture.signal, who, frame, chips=table.chips_in_sight())
        if signals_over_a_lammer(table) and table.gesture.signal in (Signal.DOUBLE, Signal.SPLIT):
            canvas.spans(_far_side(box, who, LAMMER_WIDTH), box.bottom - 2, lammer(canvas.display))
        if shows_no_chips(table):
            draw_no_chips(canvas, box, who)
        if heard := seen_and_heard(table)[1]:
            canvas.centre(box, box.bottom - 1, f' "{heard}" ', palette.BUBBLE)
        return
    movement, frame = table.sight.movement, frame % gestures.FRAMES
    x, y = box.x + (box.width - gestures.WIDTH) // 2, box.y + (box.height - _CARD_HEIGHT - 1) // 2
    if movement is Movement.HOLE_CARD_TURNS:
        draw_card(canvas, Box(x + 4, y, _CARD_WIDTH, _CARD_HEIGHT), table.dealer[0])
        width, face = _TURNING[frame], table.dealer[1] if frame >= 3 else Laid(None)
        draw_card(canvas, Box(x + 12 + (_CARD_WIDTH - width) // 2, y, width, _CARD_HEIGHT), face)
        canvas.centre(box, y + _CARD_HEIGHT, "Your hand", palette.PRINT)
    elif table.sight.card:
        leaves = movement is Movement.CARD_LEAVES_SHOE
        shoe = Box(x + gestures.WIDTH - _SHOE_WIDTH, y, _SHOE_WIDTH, _CARD_HEIGHT)
        out = min(6 + 2 * frame, 12) if leaves else min(2 + frame, 4)
        draw_card(canvas, Box(shoe.x - out, y, _CARD_WIDTH, _CARD_HEIGHT), Laid(table.sight.card))
        canvas.frame(shoe, palette.RAIL)
        canvas.centre(shoe, y + _CARD_HEIGHT // 2, "Shoe", palette.RAIL)
    else:
        gestures.draw_gesture(canvas, box, movement, who, frame, chips=table.chips_in_sight())
        left = box.x if who.left_handed else box.right - 8
        canvas.put(left, box.bottom - 1, f" Seat {table.sight.seat} ", palette.BUBBLE)
