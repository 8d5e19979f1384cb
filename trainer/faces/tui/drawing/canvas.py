"""A grid of coloured cells, with places that can be clicked."""

from collections.abc import Callable, Iterable
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple, TypeVar

from rich.cells import cell_len, chop_cells, get_character_cell_size

from trainer.formats.problems import printable


class CellStyle(NamedTuple):
    fg: str
    bg: str | None = None  # None keeps what is there
    effects: str = ""  # bold, underline, reverse: these survive NO_COLOR

    def bold(self) -> "CellStyle":
        return CellStyle(self.fg, self.bg, f"{self.effects} bold".strip())


class DisplayOptions(NamedTuple):
    colour: bool = True
    ascii: bool = False
    motion: bool = True
    by_colour: bool = False  # chips on the felt carry no figures


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height


Span = tuple[str, CellStyle]
_Item = TypeVar("_Item")


class Canvas:
    def __init__(self, width: int, height: int, display: DisplayOptions, style: CellStyle) -> None:
        self.width, self.height, self.display = width, height, display
        self.chars = [[" "] * width for _ in range(height)]
        self.styles = [[style] * width for _ in range(height)]
        self.targets: list[tuple[Box, object]] = []

    def copy(self, rows: range) -> "Canvas":
        """A canvas on which `rows` can be drawn over without touching this one."""
        other = Canvas(self.width, 0, self.display, self.styles[0][0])
        other.height, other.targets = self.height, self.targets
        other.chars = [row[:] if y in rows else row for y, row in enumerate(self.chars)]
        other.styles = [row[:] if y in rows else row for y, row in enumerate(self.styles)]
        return other

    def put(self, x: int, y: int, text: str, style: CellStyle) -> int:
        """Clips at the edges. Returns the column after the text."""
        cells = _cells(text)
        start, end = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < end:
            if style.bg is None:
                style = CellStyle(style.fg, self.styles[y][start].bg, style.effects)
            self.chars[y][start:end] = cells[start - x : end - x]
            self.styles[y][start:end] = [style] * (end - start)
        return x + len(cells)

    def spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        for text, style in spans:
            x = self.put(x, y, text, style)
        return x

    def centre(self, box: Box, y: int, text: str, style: CellStyle) -> None:
        text = clip(text, box.width)
        self.put(box.x + (box.width - cell_len(text)) // 2, y, text, style)

    def fill(self, box: Box, style: CellStyle, char: str = " ") -> None:
        for y in range(box.y, box.bottom):
            self.put(box.x, y, char * box.width, style)

    def frame(self, box: Box, style: CellStyle) -> None:
        self.put(box.x, box.y, f"┌{'─' * (box.width - 2)}┐", style)
        for y in range(box.y + 1, box.bottom - 1):
            self.put(box.x, y, f"│{' ' * (box.width - 2)}│", style)
        self.put(box.x, box.bottom - 1, f"└{'─' * (box.width - 2)}┘", style)

    def clickable(self, box: Box, target: object) -> None:
        self.targets.append((box, target))

    def target_at(self, x: int, y: int) -> object:
        return next(
            (t for box, t in reversed(self.targets) if box.x <= x < box.right and box.y <= y < box.bottom), None
        )

    def row(self, y: int) -> list[Span]:
        runs = groupby(zip(self.styles[y], self.chars[y], strict=True), key=itemgetter(0))
        return [("".join(map(itemgetter(1), run)), style) for style, run in runs]

    def text(self) -> str:
        return "\n".join("".join(row).rstrip() for row in self.chars)


def _cells(text: str) -> "str | list[str]":
    """One entry for each column: a wide character is followed by an empty one."""
    if (text.isascii() and text.isprintable()) or _NARROW.issuperset(text):
        return text
    cells: list[str] = []
    for char in printable(text).replace("\ufe0f", "").replace("\u200d", ""):
        if size := get_character_cell_size(char):
            cells += [char, ""][:size]
        elif cells:
            cells[-1 if cells[-1] else -2] += char
    return cells


_NARROW = frozenset(map(chr, range(32, 127))) | frozenset("─│┌┐└┘┴▀▄█▌▐░♠♥♦♣×►◄·←→↑↓")


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(text) for text, _ in spans)


def in_rows(items: Iterable[_Item], width_of_row: Callable[[list[_Item]], int], width: int) -> list[list[_Item]]:
    """As many to a row as fit."""
    rows: list[list[_Item]] = []
    for item in items:
        if rows and width_of_row([*rows[-1], item]) <= width:
            rows[-1].append(item)
        else:
            rows.append([item])
    return rows


def flow(pieces: Iterable[list[Span]], width: int, gap: str = "") -> list[list[Span]]:
    """Lines of whole pieces, with `gap` between them."""
    spaced = ([(gap, CellStyle("#ffffff")), *piece] for piece in pieces)
    rows = in_rows(spaced, lambda row: sum(map(width_of, row)), width + len(gap))
    return [list(chain(*row))[1:] for row in rows]


def clip(text: str, width: int) -> str:
    return text if cell_len(text) <= max(width, 0) else chop_cells(text, max(width - 2, 2))[0] + ".."


def wrap(text: str, width: int) -> list[str]:
    """By columns rather than characters. Line breaks are kept, and a list item's later lines are indented."""
    lines = []
    for paragraph in text.split("\n"):
        words = paragraph.split()
        listed = bool(words) and (words[0] == "-" or (words[0][:-1].isdigit() and words[0][-1] == "."))
        indent, line = " " * (len(words[0]) + 1 if listed else 0), ""
        for word in (piece for each in words for piece in chop_cells(each, max(width - len(indent), 2))):
            if line and cell_len(line) + 1 + cell_len(word) > width:
                lines.append(line)
                line = indent + word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return lines
