"""Writing a sheet that a spreadsheet can open safely."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

from trainer.formats.output import write_file
from trainer.formats.problems import Problem, Unusable, printable

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
# A spreadsheet set up for semicolons starts a new cell at each one, whatever the quotes say.
_FORMULA_AFTER_SEMICOLON = re.compile(r""";(?=[\s"]*[=+\-@])""")


def safe_cell(value: object) -> str:
    """Numbers stay numbers, also as text such as '-17.50'. Text that could start a formula gets an apostrophe."""
    text = "" if value is None else printable(str(value))
    if _NUMBER.fullmatch(text):
        return text
    text = _FORMULA_AFTER_SEMICOLON.sub(";'", text)
    start = unicodedata.normalize("NFKC", text).lstrip(' "\ufeff\u200b')
    return f"'{text}" if start.startswith(("=", "+", "-", "@")) else text


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 with the mark by which Excel knows it."""
    text = io.StringIO()
    csv.writer(text).writerows(map(safe_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def write_csv(path: Path, rows: Iterable[Iterable[object]], replaces: Callable[[bytes], bool]) -> None:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):  # a spreadsheet refuses CSV under a workbook's name
        raise Unusable(Problem(str(path), 0, "This is written as CSV, not as a workbook.", "End its name with .csv."))
    write_file(path, csv_bytes(rows), replaces)
