"""Every signal, moving, with its meaning."""

from trainer.faces.tui.drawing import gestures, palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, Look, wrap
from trainer.faces.tui.drawn_screen import CanvasView
from trainer.game.chips import ChipGroup
from trainer.game.house import Chip
from trainer.game.view import Gesture
from trainer.text.controls import MEANINGS, movement

_WIDTH, _HEIGHT = gestures.WIDTH + 2, gestures.HEIGHT // 2 + 3
_PLAYER = gestures.Mannerisms(skin=1, cuff=0, left_handed=False, pace=0.18)
_RED = (ChipGroup(Chip(5_00, "red"), 4),)


def draw_signals(width: int, look: Look, frame: int) -> Canvas:
    across = min(max(width // _WIDTH, 1), 4)
    canvas = Canvas(width, -(-len(MEANINGS) // across) * _HEIGHT, look, palette.FELT)
    left = max(width - across * _WIDTH, 0) // 2
    for n, (signal, means) in enumerate(MEANINGS.items()):
        cell = Box(left + n % across * _WIDTH, n // across * _HEIGHT, _WIDTH, _HEIGHT)
        picture = Box(cell.x + 1, cell.y, gestures.WIDTH, gestures.HEIGHT // 2)
        if look.motion and picture.right <= width:
            gestures.draw_gesture(canvas, picture, signal, _PLAYER, frame, chips=(_RED, _RED))
        else:
            lines = wrap(movement(Gesture(signal)), picture.width - 2)
            for y, line in enumerate(lines, picture.bottom - len(lines)):
                canvas.centre(picture, y, line, palette.ON_FELT)
        canvas.centre(cell, picture.bottom, signal.capitalize(), palette.HEADLINE)
        canvas.centre(cell, picture.bottom + 1, means, palette.ON_FELT.bold())
    return canvas


class SignalsView(CanvasView):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._frame = look, 0

    def on_mount(self) -> None:
        if self._look.motion:
            self.set_interval(_PLAYER.pace, self._move)

    def on_resize(self) -> None:
        canvas = draw_signals(self.size.width, self._look, self._frame)
        self.styles.height = canvas.height
        self.show(canvas)

    def _move(self) -> None:
        if self.screen.is_active:
            self._frame += 1
            self.show(draw_signals(self.size.width, self._look, self._frame))
