"""Chips: stacks to be read, highest at the bottom, and small tokens. Every chip carries its value."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, Ink, Look, Span
from trainer.rules.chips import cut
from trainer.rules.house import Chip, House
from trainer.rules.money import Money, decimal


class Stack(NamedTuple):
    label: str
    amount: Money


_Columns = list[list[tuple[Chip, str]]]  # each from the bottom up


def figure(chip: Chip) -> str:
    return decimal(chip.value).removesuffix(".00").removeprefix("0")


def chip_ink(chip: Chip) -> Ink:
    named = (palette.CHIP_COLOURS.get(word) for word in reversed(chip.colour.split()))
    colour, text = next(filter(None, named), palette.CHIP_COLOURS["grey"])
    return Ink(text, colour, "bold")


def tokens(amount: Money, house: House, look: Look) -> list[list[Span]]:
    """One for each colour: 25×3."""
    texts = ((chip, figure(chip) + f"×{number}" * (number > 1)) for chip, number in cut(amount, house.chips))
    return [[(text if look.colour else f"({text})", chip_ink(chip))] for chip, text in texts]


def _columns(amount: Money, house: House, rows: int, *, singly: bool) -> _Columns:
    runs = cut(amount, house.chips)
    if singly:
        chips = [(chip, figure(chip)) for chip, number in runs for _ in range(min(number, 100))]
    else:
        chips = [(chip, figure(chip) + f"×{number}" * (number > 1)) for chip, number in runs]
    return [chips[n : n + rows] for n in range(0, len(chips), rows)]


def _chip_widths(columns: _Columns, least: int) -> list[int]:
    """A stack's columns match, unless every cell counts."""
    own = [max(len(text) + 2 for _, text in column) for column in columns]
    return [max(least, *own)] * len(own) if least and own else own


class Stacks:
    """Side by side over their labels: chip by chip where there is room, and otherwise a colour to a row."""

    def __init__(self, stacks: Sequence[Stack], house: House, room: int, height: int) -> None:
        self.stacks = stacks
        for singly, least in ((True, 10 if height > 8 else 8), (True, 6), (False, 6), (False, 0)):
            self.columns = [_columns(stack.amount, house, height - 1, singly=singly) for stack in stacks]
            self.chip_widths = [_chip_widths(each, least) for each in self.columns]
            self.widths = [
                max(sum(each) + len(each) - 1, len(stack.label))
                for stack, each in zip(stacks, self.chip_widths, strict=True)
            ]
            self.gap = 2 if least else 1
            self.width = max(sum(self.widths) + self.gap * (len(stacks) - 1), 0)
            if self.width <= room and all(len(each) <= 4 for each in self.columns):
                break

    def draw(self, canvas: Canvas, x: int, label_row: int) -> None:
        for stack, columns, chip_widths, width in zip(
            self.stacks, self.columns, self.chip_widths, self.widths, strict=True
        ):
            left = x + (width - sum(chip_widths) - len(columns) + 1) // 2
            for column, chip_width in zip(columns, chip_widths, strict=True):
                for up, (chip, text) in enumerate(column, 1):
                    draw_chip(canvas, Box(left, label_row - up, chip_width, 1), chip, text)
                left += chip_width + 1
            # A stack too tall for one column is bracketed, so that its parts are read together.
            label = f"└{stack.label.center(width - 2, '─')}┘" if len(columns) > 1 else stack.label
            canvas.centre(
                Box(x, label_row, width, 1), label_row, label if len(label) <= width else stack.label, palette.PRINT
            )
            x += width + self.gap


def draw_chip(canvas: Canvas, box: Box, chip: Chip, text: str) -> None:
    """Seen from the side, with its edge spots. The underline parts it from the chip below."""
    ink, middle = chip_ink(chip), text.center(box.width - 2)
    if canvas.look.colour and not canvas.look.ascii:
        spot = Ink("#3f6fd1" if ink.bg == palette.CHIP_COLOURS["white"][0] else palette.WHITE, ink.bg)
        canvas.spans(box.x, box.y, [("▄", spot), (middle, Ink(ink.fg, ink.bg, "bold underline")), ("▄", spot)])
    else:
        canvas.put(box.x, box.y, f"({middle})", ink)
