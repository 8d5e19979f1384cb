"""A sheet's cells, row by row, before any column has a meaning; and how a CSV or TSV file is cut into them."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping
from typing import IO, cast

ROW_LIMIT = 20_000  # characters
PROGRESS_EVERY = 2048  # rows

Progress = Callable[[float], None]  # told the share of the file that has been read
Fault = tuple[str, str]  # a cause and its fix
Faults = Mapping[int, Fault]  # by column
GridRow = tuple[int, list[str], Faults | None]  # the line on which it starts, its cells, and what is wrong with them
WHOLE_ROW = -1
A_DATE = ("holds a date or a time, not what was typed.", "Format the column as Text, and type it again.")
TOO_LONG = (f"The row is over {ROW_LIMIT:,} characters long.", "Shorten it, or close the quote that it opens.")
_OPEN_QUOTE = ("The row opens a quote and does not close it.", 'Put a " at both ends of the cell.')


class _LongRow(Exception):
    pass


class _Lines:
    """Feeds the CSV parser, and keeps the current row's lines so that an open quote costs one row and no more."""

    def __init__(self, text: io.TextIOWrapper) -> None:
        self.text = text
        self.row: list[str] = []
        self.again: list[str] = []  # last first

    def __iter__(self) -> Iterator[str]:
        readline, row, again, length = self.text.readline, self.row, self.again, 0
        while line := again.pop() if again else readline(ROW_LIMIT + 2):
            length = length + len(line) if row else len(line)
            row.append(line)
            if length > ROW_LIMIT + 1:
                while len(line) > ROW_LIMIT + 1 and not line.endswith("\n"):
                    line = readline(ROW_LIMIT + 2)
                raise _LongRow
            yield line


def text_rows(text: io.TextIOWrapper, delimiter: str, progress: Progress | None = None) -> Iterator[GridRow]:
    file = cast(IO[bytes], text.buffer)
    size = file.seek(0, io.SEEK_END)
    text.seek(0)
    lines, line = _Lines(text), 1
    row = lines.row
    while True:
        try:
            for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
                yield line, cells, None
                line += len(row)
                row.clear()
                if progress and not line % PROGRESS_EVERY:
                    progress(file.tell() / size)
            return
        except (csv.Error, _LongRow):
            first = row[0]
            fault = _OPEN_QUOTE if len(row) > 1 or first.count('"') % 2 else None
            if len(first) > ROW_LIMIT:
                fault = TOO_LONG
            cells = next(csv.reader([first[:ROW_LIMIT].rstrip("\n")], delimiter=delimiter, skipinitialspace=True), [])
            yield line, cells, fault and {WHOLE_ROW: fault}
            line += 1
            lines.again += reversed(row[1:])
            row.clear()
