"""The cells of a CSV, TSV or .xlsx file, row by row, before any column has a meaning."""

import codecs
import csv
import io
import warnings
from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime, time, timedelta
from itertools import repeat
from pathlib import Path
from typing import IO, Any, cast

from trainer.formats.problems import Problem, Unusable
from trainer.formats.text import MEGABYTE, unicode_encoding

ROW_LIMIT = 20_000  # characters
UNPACKED_LIMIT = 100 * MEGABYTE
_LAST_ROW = 1_048_576  # of a worksheet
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


def open_text(file: IO[bytes]) -> io.TextIOWrapper:
    """In whichever encoding it was saved. One byte anywhere can rule out UTF-8, so the whole file is looked at."""
    encoding = unicode_encoding(file.read(400))
    if encoding is None:
        file.seek(0)
        encoding, decoder = "utf-8", codecs.getincrementaldecoder("utf-8")()
        try:
            while block := file.read(1 << 16):
                decoder.decode(block)
            decoder.decode(b"", final=True)
        except UnicodeDecodeError:
            encoding = "cp1252"
    file.seek(0)
    return io.TextIOWrapper(file, encoding, errors="replace")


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
    import openpyxl

    try:
        has_formulas = _inspect(file, path)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            typed = openpyxl.load_workbook(file, read_only=True, keep_links=False) if has_formulas else None
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return [(each.title, _sheet_rows(each, typed and typed[each.title], path, progress)) for each in shown]
    except Unusable:
        raise
    except Exception:  # a damaged workbook fails in the zip, the XML or the library, each in its own ways
        raise _damaged(path) from None


def _damaged(path: Path) -> Unusable:
    return Unusable(Problem(str(path), 0, "The file is damaged, or is not an .xlsx workbook.", _SAVE_AGAIN))


def _inspect(file: IO[bytes], path: Path) -> bool:
    """Refuses a workbook that unpacks to too much. True if it may hold formulas."""
    import zipfile

    with zipfile.ZipFile(file) as archive:
        if sum(part.file_size for part in archive.infolist()) > UNPACKED_LIMIT:
            cause = f"The workbook unpacks to over {UNPACKED_LIMIT // MEGABYTE} MB."
            raise Unusable(Problem(str(path), 0, cause, "Save the sheet as CSV, which may be of any size."))
        has_formulas = False
        for name in archive.namelist():
            with archive.open(name) as part:
                tail = b""
                while block := part.read(1 << 16):
                    if b"<!ENTITY" in (both := tail + block):  # no spreadsheet writes one, and it can expand
                        raise _damaged(path)
                    has_formulas |= "worksheets/" in name and (b"</f>" in both or b":f>" in both)
                    tail = block[-8:]
    return has_formulas


def _sheet_rows(sheet: Any, typed: Any, path: Path, progress: Progress | None) -> Iterator[GridRow]:
    """`typed` is the same sheet with its formulas in place of their results."""
    try:
        stated = sheet.max_row
        for each in filter(None, (sheet, typed)):
            each.reset_dimensions()  # some programs state too few rows, and the rest would be dropped
        rows = zip(sheet.iter_rows(), typed.iter_rows(values_only=True) if typed else repeat(()), strict=False)
        for line in range(1, _LAST_ROW + 1):
            with warnings.catch_warnings(action="ignore"):
                cells, formulas = next(rows, (None, ()))
            if cells is None:
                return
            yield line, *_texts(cells, formulas)
            if progress and stated and not line % _PROGRESS_EVERY:
                progress(min(line / stated, 1))
    except Exception:
        raise _damaged(path) from None


def _texts(cells: tuple[Any, ...], formulas: tuple[object, ...]) -> tuple[list[str], Faults | None]:
    texts: list[str] = []
    faults: dict[int, Fault] = {}
    for column, cell in enumerate(cells):
        value = cell.value
        if value is None:
            # A formula whose result is empty text has the type "str"; one that was never worked out has none.
            if column < len(formulas) and formulas[column] is not None and cell.data_type == "n":
                faults[column] = _NO_VALUE
            value = ""
        elif isinstance(value, float):
            value = f"{value:.12g}"  # without the binary dust that a sum leaves
        elif isinstance(value, date | time | timedelta):
            faults[column] = A_DATE
            value = str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else value
        texts.append(str(value))
    if sum(map(len, texts)) > ROW_LIMIT:
        faults[WHOLE_ROW] = _TOO_LONG
    return texts, faults or None
