"""Chips and cash: piles to be read, drawn as they lie, and small tokens."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, Ink, Look, Span
from trainer.game.chips import LOOSE, ChipGroup, Stack, in_order, value_of
from trainer.game.house import Chip, House
from trainer.game.money import Money, decimal
from trainer.game.value import Value
from trainer.game.wagers import Wager
from trainer.reports.chip_colours import chip_inks

_CASH = "cash"  # the colour of a note, which is laid out like a chip
_FULL_STACK, _CUT = 20, 5


class Placed(NamedTuple):
    """Chips in the close-up."""

    label: str
    stack: Stack
    figure: str = ""  # the amount in writing, where it may be shown
    wager: Wager | None = None  # that a click marks
    marked: bool = False


_Row = list[ChipGroup]


def as_notes(notes: Sequence[Money]) -> Stack:
    return tuple(ChipGroup(Chip(note, _CASH), len(list(run))) for note, run in groupby(notes))


def figure(chip: Chip) -> str:
    return decimal(chip.value).removesuffix(".00").removeprefix("0")


def chip_ink(chip: Chip) -> Ink:
    if chip.colour == _CASH:
        return palette.NOTE
    colour, text = chip_inks(chip)
    return Ink(text, colour, "bold")


def look_at(house: House, look: Look) -> Look:
    """Chips lose their figures only where their colours are enough to tell them apart."""
    enough = look.by_colour and look.colour and len({chip_inks(chip) for chip in house.chips}) == len(house.chips)
    return look._replace(by_colour=enough)


def tokens(stack: Stack, look: Look) -> list[list[Span]]:
    """One for each run of a colour, number first, as chips are typed: 3×25."""
    texts = ((group.chip, _counted(group, look) or "1×") for group in stack)
    return [[(text if look.colour else _bracketed(chip, text), chip_ink(chip))] for chip, text in texts]


def _bracketed(chip: Chip, text: str) -> str:
    return f"[{text}]" if chip.colour == _CASH else f"({text})"


def _counted(group: ChipGroup, look: Look) -> str:
    chip, number = group
    return f"{number}×" * (number > 1) + figure(chip) * (not look.by_colour or chip.colour in (LOOSE, _CASH))


def _in_lots(run: ChipGroup, lot: int) -> list[_Row]:
    return [[run._replace(number=min(lot, run.number - n))] for n in range(0, run.number, lot)]


def _rows(stack: Stack, height: int) -> list[_Row]:
    """From the bottom up, chip by chip.

    If that is too tall, the longest runs go in fives, then in full stacks, then on one row, and then colours pair up.
    """
    runs = stack if len(stack) <= height else in_order(stack)
    lots = [1] * len(runs)
    while sum(heights := [-(-run.number // lot) for run, lot in zip(runs, lots, strict=True)]) > max(height, len(runs)):
        n = heights.index(max(heights))
        lots[n] = {1: _CUT, _CUT: _FULL_STACK}.get(lots[n], runs[n].number)
    rows = [row for run, lot in zip(runs, lots, strict=True) for row in _in_lots(run, lot)]
    while len(rows) > height:
        n = min(range(len(rows) - 1), key=lambda n: _row_width(rows[n] + rows[n + 1]))
        rows[n : n + 2] = [rows[n] + rows[n + 1]]
    return rows


def _row_width(row: _Row) -> int:
    return sum(len(_counted(group, Look())) + 2 for group in row)


class _Pile(Value):
    placed: Placed
    columns: list[list[_Row]]
    chip_width: int
    labels: list[str]
    stepped: bool = False  # every five stand a little aside, so that the eye can count them

    @property
    def chips_width(self) -> int:
        return len(self.columns) * (self.chip_width + self.stepped + 1) - 1

    @property
    def width(self) -> int:
        return max(self.chips_width, *map(cell_len, self.labels))

    @property
    def height(self) -> int:
        return max(map(len, self.columns), default=0) + len(self.labels)

    def draw(self, canvas: Canvas, x: int, foot: int) -> None:
        top = foot - len(self.labels) + 1
        ink = palette.marker_ink(canvas.look) if self.placed.marked else palette.PRINT
        for y, label in enumerate(self.labels, top):
            canvas.centre(Box(x, y, self.width, 1), y, label, ink)
        if self.placed.wager:
            canvas.clickable(Box(x, foot - self.height + 1, self.width, self.height), self.placed.wager)
        x += (self.width - self.chips_width) // 2
        for column in self.columns:
            for up, row in enumerate(column):
                left, spare = x + self.stepped * (up // _CUT % 2), self.chip_width - _row_width(row)
                for n, group in enumerate(row):
                    width = _row_width([group]) + (spare + n) // len(row)
                    _draw_chip(canvas, Box(left, top - up - 1, width, 1), group)
                    left += width
            x += self.chip_width + self.stepped + 1


def _pile(placed: Placed, *, height: int, least: int) -> _Pile:
    """Among other wagers, each is one pile: a second beside it would be taken for a double.

    With no `least` width for a chip every cell counts, and the figure goes under the label.
    """
    labels = [each for each in (placed.label, placed.figure) if each]
    labels = [" ".join(labels)] if least else labels
    rows = _rows(placed.stack, height - len(labels))
    return _Pile(placed, [rows], max([least, *map(_row_width, rows)]), labels)


def _spread(placed: Placed, *, height: int, least: int) -> _Pile:
    """Every chip, to be counted: in full stacks if the height allows, and otherwise broken into tens or fives."""
    stack, labels = placed.stack, [f"{placed.label} {placed.figure}".strip()]
    number = sum(group.number for group in stack)
    tall = next((each for each in (_FULL_STACK, 10, _CUT) if min(each, number) < height), height - 1)
    by_colour = number > tall and len(in_order(stack)) == len(stack)
    runs = [_in_lots(group, 1) for group in stack]
    runs = runs if by_colour else [[row for run in runs for row in run]]
    columns = [run[n : n + tall] for run in runs for n in range(0, len(run), tall)]
    width = max([least, *(_row_width([ChipGroup(chip, 1)]) for chip, _ in stack)])
    return _Pile(placed, columns, width, labels, stepped=min(tall, number) > _CUT)


class Stacks:
    """Side by side over their labels, within `room` if they can be. Past `most_room`, the widest become figures.

    With `spread`, the first is laid out chip by chip if there is room.
    """

    def __init__(
        self, placed: Sequence[Placed], house: House, *, height: int, room: int, most_room: int, spread: bool = False
    ) -> None:
        countable = spread and sum(group.number for group in placed[0].stack) <= height * room
        for first in (_spread, _pile) if countable else (_pile,):
            for least in (10 if height > 8 else 8, 6, 0):
                self.piles = [
                    (_pile if n else first)(each, height=height, least=least) for n, each in enumerate(placed)
                ]
                self.gap = 2 if least else 1
                if self.width <= room:
                    return
        for n in sorted(range(len(placed)), key=lambda n: -self.piles[n].width):
            if self.width > most_room:
                self.piles[n] = _Pile(placed[n], [], 0, [placed[n].label, house.money(value_of(placed[n].stack))])

    @property
    def width(self) -> int:
        return max(sum(pile.width + self.gap for pile in self.piles) - self.gap, 0)

    @property
    def height(self) -> int:
        return max((pile.height for pile in self.piles), default=0)

    def draw(self, canvas: Canvas, x: int, foot: int) -> None:
        for pile in self.piles:
            pile.draw(canvas, x, foot)
            x += pile.width + self.gap


def _draw_chip(canvas: Canvas, box: Box, group: ChipGroup) -> None:
    """Seen from the side, with its edge spots. The underline parts it from the chip below."""
    ink, middle = chip_ink(group.chip), _counted(group, canvas.look).center(box.width - 2)
    if canvas.look.colour and not canvas.look.ascii and group.chip.colour != _CASH:
        spot = Ink("#3f6fd1" if ink.bg == palette.CHIP_COLOURS["white"][0] else palette.WHITE, ink.bg)
        canvas.spans(box.x, box.y, [("▄", spot), (middle, Ink(ink.fg, ink.bg, "bold underline")), ("▄", spot)])
    else:
        canvas.put(box.x, box.y, _bracketed(group.chip, middle), ink)
