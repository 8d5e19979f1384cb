"""Something happening at the table that is no signal. It is shown, or described, and never named."""

from trainer.faces.tui.drawing import gestures, palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, wrap
from trainer.faces.tui.drawing.cards import draw_card
from trainer.game.house import House
from trainer.game.view import IncidentView, Laid, Movement, TableView
from trainer.text.pit import sight_words

_CARD_WIDTH, _CARD_HEIGHT, _SHOE_WIDTH = 7, 5, 12
_TURNING = (7, 5, 3, 3, 5, 7, 7, 7)  # a card's width in each frame; the first three show its back


def draw_still(canvas: Canvas, box: Box, house: House, sight: IncidentView) -> Box | None:
    """Returns the box if the sight moves, and otherwise puts it into words."""
    spoken = sight.movement is Movement.PLAYER_OBJECTS
    if canvas.look.motion and not spoken:
        return box
    lines = wrap(sight_words(house, sight), min(box.width - 2, 30))
    top = box.y + (box.height - len(lines)) // 2
    if spoken:
        canvas.frame(Box(box.x, top - 1, max(map(len, lines)) + 2, len(lines) + 2), palette.BUBBLE)
    for y, line in enumerate(lines, top):
        canvas.put(box.x + 1, y, line, palette.BUBBLE if spoken else palette.ON_FELT)
    return None


def draw_moving(canvas: Canvas, box: Box, table: TableView, who: gestures.Mannerisms, frame: int) -> None:
    assert table.sight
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
        canvas.put(
            box.x + (box.width - 8) * (not who.left_handed),
            box.bottom - 1,
            f" Seat {table.sight.seat} ",
            palette.BUBBLE,
        )
