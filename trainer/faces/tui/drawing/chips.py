"""Chips: stacks to be read, highest at the bottom, and small tokens. Every chip carries its value."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, Ink, Look, Span
from trainer.game.chips import cut
from trainer.game.house import Chip, House
from trainer.game.money import Money, decimal


class Stack(NamedTuple):
    label: str
    amount: Money
    figure: str = ""  # the amount in writing, where it may be shown


_Row = list[tuple[Chip, str]]


def figure(chip: Chip) -> str:
    return decimal(chip.value).removesuffix(".00").removeprefix("0")


def chip_ink(chip: Chip) -> Ink:
    named = (palette.CHIP_COLOURS.get(word) for word in reversed(chip.colour.split()))
    colour, text = next(filter(None, named), palette.CHIP_COLOURS["grey"])
    return Ink(text, colour, "bold")


def tokens(amount: Money, house: House, look: Look) -> list[list[Span]]:
    """One for each colour: 25×3."""
    texts = ((chip, _counted(chip, number)) for chip, number in cut(amount, house.chips))
    return [[(text if look.colour else f"({text})", chip_ink(chip))] for chip, text in texts]


def _counted(chip: Chip, number: int) -> str:
    return figure(chip) + f"×{number}" * (number > 1)


def _rows(amount: Money, house: House, height: int) -> list[_Row]:
    """From the bottom up, chip by chip. If that is too tall, the longest runs take a row each, then colours pair up."""
    runs = cut(amount, house.chips)
    singly = sorted(runs, key=lambda run: run.number)
    while singly and len(runs) + sum(run.number - 1 for run in singly) > height:
        singly.pop()
    rows: list[_Row] = []
    for run in runs:
        rows += [[(run.chip, figure(run.chip))]] * run.number if run in singly else [[(run.chip, _counted(*run))]]
    while len(rows) > height:
        n = min(range(len(rows) - 1), key=lambda n: _row_width(rows[n] + rows[n + 1]))
        rows[n : n + 2] = [rows[n] + rows[n + 1]]
    return rows


def _row_width(row: _Row) -> int:
    return sum(len(text) + 2 for _, text in row)


class _Pile(NamedTuple):
    """One wager is always one pile: a second beside it would be taken for a double."""

    rows: list[_Row]
    chip_width: int
    labels: list[str]

    @property
    def width(self) -> int:
        return max(self.chip_width, *map(cell_len, self.labels))

    def draw(self, canvas: Canvas, x: int, foot: int) -> None:
        top = foot - len(self.labels) + 1
        for y, label in enumerate(self.labels, top):
            canvas.centre(Box(x, y, self.width, 1), y, label, palette.PRINT)
        for up, row in enumerate(self.rows, 1):
            left, spare = x + (self.width - self.chip_width) // 2, self.chip_width - _row_width(row)
            for n, (chip, text) in enumerate(row):
                width = len(text) + 2 + (spare + n) // len(row)
                draw_chip(canvas, Box(left, top - up, width, 1), chip, text)
                left += width


def _pile(stack: Stack, house: House, *, height: int, least: int) -> _Pile:
    """With no `least` width for a chip every cell counts, and the figure goes under the label."""
    labels = [each for each in (stack.label, stack.figure) if each]
    labels = [" ".join(labels)] if least else labels
    rows = _rows(stack.amount, house, height - len(labels))
    return _Pile(rows, max(least, *map(_row_width, rows)), labels)


class Stacks:
    """Side by side over their labels, within `room` if they can be. Past `most_room`, the widest become figures."""

    def __init__(self, stacks: Sequence[Stack], house: House, *, height: int, room: int, most_room: int) -> None:
        for least in (10 if height > 8 else 8, 6, 0):
            self.piles = [_pile(stack, house, height=height, least=least) for stack in stacks]
            self.gap = 2 if least else 1
            if self.width <= room:
                return
        for n in sorted(range(len(stacks)), key=lambda n: -self.piles[n].width):
            if self.width > most_room:
                self.piles[n] = _Pile([], 0, [stacks[n].label, house.money(stacks[n].amount)])

    @property
    def width(self) -> int:
        return max(sum(pile.width + self.gap for pile in self.piles) - self.gap, 0)

    def draw(self, canvas: Canvas, x: int, foot: int) -> None:
        for pile in self.piles:
            pile.draw(canvas, x, foot)
            x += pile.width + self.gap


def draw_chip(canvas: Canvas, box: Box, chip: Chip, text: str) -> None:
    """Seen from the side, with its edge spots. The underline parts it from the chip below."""
    ink, middle = chip_ink(chip), text.center(box.width - 2)
    if canvas.look.colour and not canvas.look.ascii:
        spot = Ink("#3f6fd1" if ink.bg == palette.CHIP_COLOURS["white"][0] else palette.WHITE, ink.bg)
        canvas.spans(box.x, box.y, [("▄", spot), (middle, Ink(ink.fg, ink.bg, "bold underline")), ("▄", spot)])
    else:
        canvas.put(box.x, box.y, f"({middle})", ink)
