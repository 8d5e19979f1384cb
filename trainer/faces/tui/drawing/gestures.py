"""The player's hand, drawn in half-cell pixels. The player sits at the top, so toward the player is up.

Every signal has the same number of frames, and a player's pace is the same for all of them: timing tells nothing.
"""

import zlib
from collections.abc import Callable
from functools import lru_cache

from trainer.faces.tui.drawing.canvas import Box, Canvas, CellStyle
from trainer.game.chips import Stack, in_order
from trainer.game.scenario import Signal
from trainer.game.value import Value
from trainer.game.view import Movement
from trainer.reports.chip_colours import chip_inks

WIDTH, HEIGHT, FRAMES = 24, 14, 8
_SKINS = (("#f3c9a5", "#cf9d76"), ("#dba87c", "#b27f55"), ("#b97f52", "#8f5a33"), ("#8d5a38", "#653c21"))
_CUFFS = ("#f4f1e8", "#28477d", "#8a2f3a", "#30343a", "#d9b44a")
_PACES = (0.13, 0.16, 0.2)  # seconds a frame
_PAINT = {"w": "#ffffff", "t": "#8fd0a8", "b": "#2f56b8", "n": "#fbe3d4"}
_SHADE_OF_BLACK = "#4a4f55"
_Pixels = list[list[str]]

_PALM = ("....cccccccc.", "....cccccccc.", "....ssssssss.", "..sssssssssss", "..sssssssssss", "..ssdssdssdss")
# A chip is r, its shade k and its spots o. Those of chips that move are capitals.
_CHIPS = (".rorror.", "rrrrrrrr", "rorrrror", ".rroorr.")
_SMALL_CHIPS = (".ror.", "rrrrr", "orkro", "rrrrr", ".ror.")
_SHORT_STACK = ("rorrorro", "kkkkkkkk", "rrorrorr", "kkkkkkkk")
_CIRCLE = ("w............w", ".ww........ww.", "...wwwwwwww...")
_REACH = (2, 13, 10, 7, 4, 2, 2, 2)  # of a hand that brings chips, frame by frame
_CARDS = ("wwwww.wwwww", "wbbbw.wbbbw", "wbbbw.wbbbw", "wbbbw.wbbbw", "wwwww.wwwww")
_FLAT_CARDS = (
    "wwwwwwwwwwww...",
    "wbbbbbbbbbbw...",
    "wbwwwwwwwwwwwww",
    "wbwbbbbbbbbbbbw",
    "wwwbbbbbbbbbbbw",
    "..wbbbbbbbbbbbw",
    "..wwwwwwwwwwwww",
)
_TALL_STACK = (".rrrrrr.", *_SHORT_STACK, "rorrorro", ".kkkkkk.")


class PlayerAppearance(Value):
    skin: int
    cuff: int
    left_handed: bool
    pace: float


def player(round_number: int, seat: int) -> PlayerAppearance:
    n = zlib.crc32(f"{round_number} {seat}".encode())
    return PlayerAppearance(n % len(_SKINS), n // 7 % len(_CUFFS), n // 61 % 2 == 0, _PACES[n // 131 % len(_PACES)])


def _stamp(pixels: _Pixels, x: int, y: int, sprite: tuple[str, ...]) -> None:
    for down, row in enumerate(sprite, y):
        for across, pixel in enumerate(row, x):
            if pixel != "." and 0 <= down < HEIGHT and 0 <= across < WIDTH:
                pixels[down][across] = pixel


def _moving(chips: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(row.upper() for row in chips)


def _hand(pixels: _Pixels, x: int, y: int, fingers: tuple[int, int, int, int], *, thumb: bool = False) -> None:
    """`fingers` are the lengths from the index finger on. A curled one is 1."""
    _stamp(pixels, x, y, _PALM)
    _stamp(pixels, x - thumb, y + 3, (".ss", "sss", "ss.", "ss.") if thumb else (".s", "ss", "ss"))
    for n, length in enumerate(fingers):
        if length:
            _stamp(pixels, x + 2 + 3 * n, y + len(_PALM), ("ss",) * (length - 1) + ("nn" if length > 2 else "ss",))


def _scratch(pixels: _Pixels, frame: int) -> None:
    pull = frame % 4
    length = 4 - min(pull, 2)
    for n in range(4):
        _stamp(pixels, 7 + 3 * n, 13 - 2 * pull, ("t",) * (2 * pull + 1))
    _hand(pixels, 5, 1 - pull, (length, length + 1, length, length - 1))


def _wave(pixels: _Pixels, frame: int) -> None:
    x = (1, 3, 6, 9, 11, 9, 6, 3)[frame]
    if frame % 4:
        for y in (5, 8, 11):
            _stamp(pixels, x - 6 if frame < 4 else x + 14, y, ("tttt",))
    _hand(pixels, x, 0, (6, 7, 6, 4), thumb=True)


def _tap(pixels: _Pixels, frame: int) -> None:
    down = frame in (1, 3, 5, 7)
    if down:
        _stamp(pixels, 3, 9, ("w..........w", ".w........w.", "............", "www......www", "...w....w..."))
    _hand(pixels, 6, 0 if down else -2, (7 if down else 5, 1, 1, 1))


def _one_finger(pixels: _Pixels, frame: int) -> None:
    _second_bet(pixels, frame)
    _hand(pixels, 0, min(frame - 2, 0), (7, 1, 1, 1))


def _two_fingers(pixels: _Pixels, frame: int) -> None:
    _second_bet(pixels, frame)
    y = min(frame - 2, 0)
    _hand(pixels, 0, y, (0, 0, 1, 1))
    _stamp(pixels, 0, y + 6, ("..ss.ss", "..ss.ss", ".ss...ss", ".ss...ss", "ss.....ss", "ss.....ss", "nn.....nn"))


def _second_bet(pixels: _Pixels, frame: int) -> None:
    _stamp(pixels, 19, 9, _SMALL_CHIPS)
    _stamp(pixels, 13, min(3 + 2 * frame, 9), _moving(_SMALL_CHIPS))


def _surrender(pixels: _Pixels, frame: int) -> None:
    x = min(2 * frame, 11)
    _stamp(pixels, 8, 10, _CHIPS)
    _stamp(pixels, 2, 8, ("w" * (x + 2),))
    _hand(pixels, x, -3, (5, 1, 1, 1))


def _scrape(pixels: _Pixels, frame: int) -> None:
    pull = (0, 1, 3, 4)[frame % 4]
    for x in (7, 10, 14, 17):
        _stamp(pixels, x, 14 - pull, ("t",) * pull)
    _stamp(pixels, 7, 8 - pull, _CARDS)
    _hand(pixels, 5, 1 - pull, (2, 2, 2, 1))


def _tuck(pixels: _Pixels, frame: int) -> None:
    """The cards slide in from the side, so that the hand hides neither them nor the chips, and then it lets go."""
    x, lifted = (0, 0, 2, 5, 8, 9, 9, 9)[frame], max(frame - 5, 0) * 2
    if frame < 6:
        _stamp(pixels, x - 6, 9, ("tttt", "", "", "tttt"))
    _stamp(pixels, x, 7, _FLAT_CARDS)
    _stamp(pixels, 14, 4, _TALL_STACK)
    _hand(pixels, x // 2 - 3, -1 - lifted, (3, 3, 3, 3))


def _bring(pixels: _Pixels, frame: int, *, down: int) -> None:
    """A hand comes with chips, lets go of them and draws back."""
    x = _REACH[frame]
    _stamp(pixels, x + 3, down, _moving(_SHORT_STACK))
    _hand(pixels, x, down - 9 - {7: 3, 0: 6}.get(frame, 0), (3, 3, 3, 3))


def _chips_on(pixels: _Pixels, frame: int) -> None:
    _stamp(pixels, 5, 10, _SHORT_STACK)
    _bring(pixels, frame, down=6)


def _chips_off(pixels: _Pixels, frame: int) -> None:
    _chips_on(pixels, (1 - frame) % FRAMES)


def _chips_down(pixels: _Pixels, frame: int) -> None:
    _stamp(pixels, 2, 11, _CIRCLE)
    _bring(pixels, frame, down=8)


_MOTIONS: dict[Signal | Movement, Callable[[_Pixels, int], None]] = {
    Signal.SCRATCH: _scratch,
    Signal.WAVE: _wave,
    Signal.TAP: _tap,
    Signal.DOUBLE: _one_finger,
    Signal.SPLIT: _two_fingers,
    Signal.SURRENDER: _surrender,
    Signal.SCRAPE: _scrape,
    Signal.TUCK: _tuck,
    Movement.CHIPS_GO_ON: _chips_on,
    Movement.CHIPS_COME_OFF: _chips_off,
    Movement.CHIPS_GO_DOWN: _chips_down,
}


def pixels_of(signal: Signal | Movement, frame: int) -> _Pixels:
    pixels = [["."] * WIDTH for _ in range(HEIGHT)]
    _MOTIONS[signal](pixels, (frame + 1) % FRAMES)  # the first picture is already in motion
    return pixels


def _doubled(pixels: _Pixels) -> _Pixels:
    """Twice the size. A corner takes the colour of the two pixels beside it if they agree, which rounds it off."""
    doubled: _Pixels = []
    for y, row in enumerate(pixels):
        above, below = pixels[max(y - 1, 0)], pixels[min(y + 1, HEIGHT - 1)]
        for near, far in ((above, below), (below, above)):
            doubled.append([])
            for x, pixel in enumerate(row):
                left, right = row[max(x - 1, 0)], row[min(x + 1, WIDTH - 1)]
                corner = near[x] != far[x] and left != right
                doubled[-1] += [side if corner and side == near[x] else pixel for side in (left, right)]
    return doubled


def _chip_paint(letters: str, stack: Stack) -> dict[str, str]:
    """A few pixels can show only one colour, which is the stack's commonest."""
    if not stack:
        return {}
    face, _ = chip_inks(max(in_order(stack), key=lambda group: group.number).chip)
    parts = bytes.fromhex(face[1:])
    shade = "#" + bytes(part * 3 // 5 for part in parts).hex() if any(parts) else _SHADE_OF_BLACK
    spots = _PAINT["b" if min(parts) > 200 else "w"]  # white ones would not show on a pale chip
    return dict(zip(letters, (face, shade, spots), strict=True))


@lru_cache(maxsize=48)
def _cells(
    signal: Signal | Movement,
    frame: int,
    who: PlayerAppearance,
    chips: tuple[Stack, Stack],
    *,
    scale: int,
    colour: bool,
    felt: str,
) -> list[list[tuple[str, CellStyle]]]:
    skin, shade = _SKINS[who.skin]
    paint = {**_PAINT, "s": skin, "d": shade, "c": _CUFFS[who.cuff], ".": felt}
    paint |= _chip_paint("rko", chips[0]) | _chip_paint("RKO", chips[1])
    rows = [[pixel if pixel in paint else "." for pixel in row] for row in pixels_of(signal, frame)]
    rows = [row[::-1] if who.left_handed else row for row in rows]
    rows = _doubled(rows) if scale > 1 else rows
    styles: dict[tuple[str, str], tuple[str, CellStyle]] = {}

    def cell(top: str, bottom: str) -> tuple[str, CellStyle]:
        if not colour:  # only shape is left, so shading and card backs are left open
            return " ▄▀█"[2 * (top not in ".dbkK") + (bottom not in ".dbkK")], CellStyle(_PAINT["w"], felt)
        if top == bottom:
            return " ", CellStyle(felt, paint[top])
        return "▀", CellStyle(paint[top], paint[bottom])

    return [
        [styles.get(pair) or styles.setdefault(pair, cell(*pair)) for pair in zip(top, bottom, strict=True)]
        for top, bottom in zip(rows[::2], rows[1::2], strict=True)
    ]


def draw_gesture(
    canvas: Canvas,
    box: Box,
    signal: Signal | Movement,
    who: PlayerAppearance,
    frame: int,
    *,
    chips: tuple[Stack, Stack],
) -> None:
    """`chips` are those that lie still, and those that move."""
    display, felt = canvas.display, canvas.styles[box.y][box.x].bg or ""
    rows = _cells(
        signal,
        frame % FRAMES,
        who,
        chips,
        scale=box.width // WIDTH,
        colour=display.colour and not display.ascii,
        felt=felt,
    )
    for y, row in enumerate(rows[-box.height :], box.y):
        canvas.chars[y][box.x : box.x + len(row)] = [char for char, _ in row]
        canvas.styles[y][box.x : box.x + len(row)] = [style for _, style in row]
