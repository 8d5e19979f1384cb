"""Every signal, moving, with its meaning."""

from trainer.faces.tui.drawing import gestures, palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, DisplayOptions, wrap
from trainer.faces.tui.drawing.movements import draw_no_chips
from trainer.game.chips import ChipGroup
from trainer.game.house import Chip
from trainer.pages.blocks import Signals
from trainer.text.controls import meaning, movement, signal_name

_WIDTH, _ROWS_OF_WORDS = gestures.WIDTH + 2, 4
PACE = 0.18  # seconds
_PLAYER = gestures.PlayerAppearance(skin=1, cuff=0, left_handed=False, pace=PACE)
_RED = (ChipGroup(Chip(5_00, "red"), 4),)


def draw_signals(block: Signals, width: int, display: DisplayOptions, frame: int) -> Canvas:
    across = min(max(width // _WIDTH, 1), 4)
    height = (gestures.HEIGHT // 2 if display.motion else _ROWS_OF_WORDS) + 3
    canvas = Canvas(width, -(-len(block.gestures) // across) * height, display, palette.FELT)
    left = max(width - across * _WIDTH, 0) // 2
    for n, gesture in enumerate(block.gestures):
        cell = Box(left + n % across * _WIDTH, n // across * height, _WIDTH, height)
        picture = Box(cell.x + 1, cell.y, gestures.WIDTH, height - 3)
        if display.motion and picture.right <= width:
            chips = (_RED, () if gesture.free else _RED)
            gestures.draw_gesture(canvas, picture, gesture.signal, _PLAYER, frame, chips=chips)
            if gesture.free:
                draw_no_chips(canvas, picture, _PLAYER)
        else:
            lines = wrap(movement(gesture), picture.width - 2)
            for y, line in enumerate(lines, picture.bottom - len(lines)):
                canvas.centre(picture, y, line, palette.ON_FELT)
        if block.explained:
            canvas.centre(cell, picture.bottom, signal_name(gesture), palette.HEADLINE)
            canvas.centre(cell, picture.bottom + 1, meaning(gesture), palette.ON_FELT.bold())
    return canvas
