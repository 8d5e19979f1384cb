"""Chips, lammers and cash: piles to be read, drawn as they lie, and small tokens."""

from collections.abc import Sequence

from rich.cells import cell_len

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, CellStyle, DisplayOptions, Span, clip
from trainer.game.chips import LOOSE, ChipGroup, Stack, in_order
from trainer.game.house import Chip, House
from trainer.game.value import Value
from trainer.game.view import TableView
from trainer.pages.table import CASH, ShownPile, chip_figure
from trainer.reports.chip_colours import CHIP_INKS, chip_inks
from trainer.text.controls import ON_A_LAMMER

_FULL_STACK, _CUT = 20, 5
_LONGEST_LABEL = 18
LAMMER_WIDTH, _LAMMERS_HIGH = len(ON_A_LAMMER) + 2, 4
_Row = list[ChipGroup]


def chip_style(chip: Chip) -> CellStyle:
    if chip.colour == CASH:
        return palette.NOTE
    colour, text = chip_inks(chip)
    return CellStyle(text, colour, "bold")


def tokens(stack: Stack, house: House, *, by_colour: bool = False) -> list[Span]:
    """One for each run of a colour: $25, or 3×$25."""
    return [(_counted(run, house.currency, by_colour=by_colour) or "1×", chip_style(run.chip)) for run in stack]


def lammer(display: DisplayOptions) -> list[Span]:
    """A brass plate. Without colour it is pointed, where a chip is round and a note is square."""
    if not display.colour or display.ascii:
        return [(f"<{ON_A_LAMMER}>", palette.LAMMER)]
    rim = CellStyle(palette.BRASS)
    return [("▐", rim), (ON_A_LAMMER, palette.LAMMER), ("▌", rim)]


def _counted(run: ChipGroup, currency: str, *, by_colour: bool = False) -> str:
    times = f"{run.number}×" if run.number > 1 else ""
    return times if by_colour and run.chip.colour not in (LOOSE, CASH) else times + currency + chip_figure(run.chip)


def _on_chip(run: ChipGroup, house: House, *, by_colour: bool = False) -> str:
    """A single chip carries its bare figure, as a real one does."""
    return _counted(run, house.currency if run.number > 1 or run.chip.colour == CASH else "", by_colour=by_colour)


def _in_lots(run: ChipGroup, lot: int) -> list[_Row]:
    return [[run._replace(number=min(lot, run.number - n))] for n in range(0, run.number, lot)]


def _rows(stack: Stack, house: House, height: int) -> list[_Row]:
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
        n = min(range(len(rows) - 1), key=lambda n: _row_width(rows[n] + rows[n + 1], house))
        rows[n : n + 2] = [rows[n] + rows[n + 1]]
    return rows


def _row_width(row: _Row, house: House) -> int:
    return sum(len(_on_chip(group, house)) + 2 for group in row)


class _DrawnPile(Value):
    pile: ShownPile
    columns: list[list[_Row]]
    chip_width: int
    labels: list[str]
    stepped: bool = False  # every five stand a little aside, so that the eye can count them

    @property
    def chips_width(self) -> int:
        if self.pile.lammers:
            return -(-self.pile.lammers // _LAMMERS_HIGH) * LAMMER_WIDTH
        return len(self.columns) * (self.chip_width + self.stepped + 1) - 1

    @property
    def width(self) -> int:
        return self.aside + max(self.chips_width, *map(cell_len, self.labels))

    @property
    def aside(self) -> int:
        """The columns of the line that parts a reminder from what is staked."""
        return 2 if self.pile.role == "reminder" else 0

    @property
    def height(self) -> int:
        return max([min(self.pile.lammers, _LAMMERS_HIGH), *map(len, self.columns)]) + len(self.labels)

    def draw(self, canvas: Canvas, x: int, foot: int, table: TableView) -> None:
        top = foot - len(self.labels) + 1
        marked = self.pile.spot == table.marker and self.pile.role in ("side", "heap")
        style = palette.marker_style(canvas.display) if marked else palette.PRINT
        canvas.clickable(Box(x, foot - self.height + 1, self.width, self.height), self.pile.spot)
        if self.aside:
            canvas.fill(Box(x, foot - self.height + 1, 1, self.height), palette.PRINT, "│")
        x, width = x + self.aside, self.width - self.aside
        for y, label in enumerate(self.labels, top):
            canvas.centre(Box(x, y, width, 1), y, label, style)
        x += (width - self.chips_width) // 2
        for n in range(self.pile.lammers):
            across, up = divmod(n, _LAMMERS_HIGH)
            effects = "bold underline" if up else "bold"  # the line parts it from the one below
            plate = [(text, ink._replace(effects=effects)) for text, ink in lammer(canvas.display)]
            canvas.spans(x + across * LAMMER_WIDTH, top - up - 1, plate)
        for column in self.columns:
            for up, row in enumerate(column):
                left, spare = x + self.stepped * (up // _CUT % 2), self.chip_width - _row_width(row, table.house)
                for n, group in enumerate(row):
                    width = _row_width([group], table.house) + (spare + n) // len(row)
                    _draw_chip(canvas, Box(left, top - up - 1, width, 1), group, table.house)
                    left += width
            x += self.chip_width + self.stepped + 1


def _one_column(pile: ShownPile, house: House, *, height: int, least: int) -> _DrawnPile:
    """Among other wagers, each is one pile: a second beside it would be taken for a double.

    With no `least` width for a chip every cell counts, and the figure goes under the label.
    """
    labels = [each for each in (clip(pile.label, _LONGEST_LABEL), pile.figure) if each]
    labels = [" ".join(labels)] if least else labels
    if not pile.stack:
        return _DrawnPile(pile, [], 0, labels)
    rows = _rows(pile.stack, house, height - len(labels))
    return _DrawnPile(pile, [rows], max([least, *(_row_width(row, house) for row in rows)]), labels)


def _spread(pile: ShownPile, house: House, *, height: int, least: int) -> _DrawnPile:
    """Every chip, to be counted: in full stacks if the height allows, and otherwise broken into tens or fives."""
    stack, labels = pile.stack, [f"{pile.label} {pile.figure}".strip()]
    number = sum(group.number for group in stack)
    tall = next((each for each in (_FULL_STACK, 10, _CUT) if min(each, number) < height), height - 1)
    by_colour = number > tall and len(in_order(stack)) == len(stack)
    runs = [_in_lots(group, 1) for group in stack]
    runs = runs if by_colour else [[row for run in runs for row in run]]
    columns = [run[n : n + tall] for run in runs for n in range(0, len(run), tall)]
    width = max([least, *(_row_width([ChipGroup(chip, 1)], house) for chip, _ in stack)])
    return _DrawnPile(pile, columns, width, labels, stepped=min(tall, number) > _CUT)


class Stacks:
    """Side by side over their labels, within `room` if they can be. Past `most_room`, the widest become figures.

    With `spread`, the first is laid out chip by chip if there is room.
    """

    def __init__(
        self,
        piles: Sequence[ShownPile],
        table: TableView,
        *,
        height: int,
        room: int,
        most_room: int,
        spread: bool = False,
    ) -> None:
        self.table, house = table, table.house
        countable = spread and sum(group.number for group in piles[0].stack) <= height * room
        for first in (_spread, _one_column) if countable else (_one_column,):
            for least in (10 if height > 8 else 8, 6, 0):
                self.piles = [
                    (_one_column if n else first)(each, house, height=height, least=least)
                    for n, each in enumerate(piles)
                ]
                self.gap = 2 if least else 1
                if self.width <= room:
                    return
        for n in sorted(range(len(piles)), key=lambda n: -self.piles[n].width):
            if self.width > most_room and piles[n].stack:
                self.piles[n] = _DrawnPile(
                    piles[n], [], 0, [clip(piles[n].label, _LONGEST_LABEL), house.money(piles[n].amount)]
                )

    @property
    def width(self) -> int:
        return max(sum(pile.width + self.gap for pile in self.piles) - self.gap, 0)

    @property
    def height(self) -> int:
        return max((pile.height for pile in self.piles), default=0)

    def draw(self, canvas: Canvas, x: int, foot: int) -> None:
        for pile in self.piles:
            pile.draw(canvas, x, foot, self.table)
            x += pile.width + self.gap


def _draw_chip(canvas: Canvas, box: Box, group: ChipGroup, house: House) -> None:
    """Seen from the side, with its edge spots. The underline parts it from the chip below."""
    style = chip_style(group.chip)
    middle = _on_chip(group, house, by_colour=canvas.display.by_colour).center(box.width - 2)
    if canvas.display.colour and not canvas.display.ascii and group.chip.colour != CASH:
        spot = CellStyle("#3f6fd1" if style.bg == CHIP_INKS["white"][0] else palette.WHITE, style.bg)
        edge = style._replace(effects="bold underline")
        canvas.spans(box.x, box.y, [("▄", spot), (middle, edge), ("▄", spot)])
    else:
        canvas.put(box.x, box.y, f"[{middle}]" if group.chip.colour == CASH else f"({middle})", style)
