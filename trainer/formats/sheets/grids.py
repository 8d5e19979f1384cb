"""The cells of a CSV, TSV or .xlsx file, row by row, before any column has a meaning."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from trainer.formats.problems import Problem, Unusable
from trainer.formats.text import MEGABYTE

if TYPE_CHECKING:
    from trainer.formats.sheets.xlsx import FilledRow, Value

ROW_LIMIT = 20_000  # characters
UNPACKED_LIMIT = 100 * MEGABYTE
_PROGRESS_EVERY = 2048  # rows

Progress = Callable[[float], None]  # told the share of the file that has been read
Fault = tuple[str, str]  # a cause and its fix
Faults = Mapping[int, Fault]  # by column
GridRow = tuple[int, list[str], Faults | None]  # the line on which it starts, its cells, and what is wrong with them
WHOLE_ROW = -1
A_DATE = ("holds a date or a time, not what was typed.", "Format the column as Text, and type it again.")
_NO_VALUE = ("holds a formula with no saved result.", "Open the workbook in a spreadsheet, and save it again.")
_TOO_LONG = (f"The row is over {ROW_LIMIT:,} characters long.", "Shorten it, or close the quote that it opens.")
_OPEN_QUOTE = ("The row opens a quote and does not close it.", 'Put a " at both ends of the cell.')
_SAVE_AGAIN = "Open it in a spreadsheet, and save it as .xlsx or CSV, without a password."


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
                if progress and not line % _PROGRESS_EVERY:
                    progress(file.tell() / size)
            return
        except (csv.Error, _LongRow):
            first = row[0]
            fault = (
                _TOO_LONG if len(first) > ROW_LIMIT else _OPEN_QUOTE if len(row) > 1 or first.count('"') % 2 else None
            )
            cells = next(csv.reader([first[:ROW_LIMIT].rstrip("\n")], delimiter=delimiter, skipinitialspace=True), [])
            yield line, cells, fault and {WHOLE_ROW: fault}
            line += 1
            lines.again += reversed(row[1:])
            row.clear()


def worksheets(file: IO[bytes], path: Path, progress: Progress | None = None) -> list[tuple[str, Iterator[GridRow]]]:
    """The name and the rows of each worksheet that is not hidden."""
    from zipfile import ZipFile

    from trainer.formats.sheets.xlsx import Workbook

    try:
        archive = ZipFile(file)
        if sum(part.file_size for part in archive.infolist()) > UNPACKED_LIMIT:
            cause = f"The workbook unpacks to over {UNPACKED_LIMIT // MEGABYTE} MB."
            raise Unusable(Problem(str(path), 0, cause, "Save the sheet as CSV, which may be of any size."))
        book = Workbook(archive)
        return [(name, _sheet_rows(book.rows(name), path, progress)) for name in book.shown]
    except Unusable:
        raise
    except Exception:  # a damaged workbook fails in the zip, the XML or a cell, each in its own ways
        raise _damaged(path) from None


def _damaged(path: Path) -> Unusable:
    return Unusable(Problem(str(path), 0, "The file is damaged, or is not an .xlsx workbook.", _SAVE_AGAIN))


def _sheet_rows(filled: "Iterator[FilledRow]", path: Path, progress: Progress | None) -> Iterator[GridRow]:
    """Every row down to the last that holds anything."""
    last = 0
    try:
        for line, cells, share in filled:
            if line <= last:
                raise _damaged(path)
            yield from ((blank, [], None) for blank in range(last + 1, line))
            yield line, *_texts(cells)
            last = line
            if progress and not line % _PROGRESS_EVERY:
                progress(share)
    except Exception:
        raise _damaged(path) from None


def _texts(cells: "Mapping[int, Value]") -> tuple[list[str], Faults | None]:
    texts = [""] * (max(cells) + 1)
    faults: dict[int, Fault] = {}
    for column, value in cells.items():
        if isinstance(value, str):
            texts[column] = value
        elif value is None:
            faults[column] = _NO_VALUE
        else:
            faults[column] = A_DATE
            texts[column] = str(value).removesuffix(" 00:00:00" if isinstance(value, datetime) else "")
    if sum(len(texts[column]) for column in cells) > ROW_LIMIT:
        faults[WHOLE_ROW] = _TOO_LONG
    return texts, faults or None
