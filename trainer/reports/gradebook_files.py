"""Saving a gradebook's files in place of an earlier one's, and of no others."""

import csv
import glob
import io
import re
from contextlib import suppress
from pathlib import Path

from trainer.formats.output import START, write_file
from trainer.formats.places import is_file
from trainer.formats.sheets.writer import check_csv, csv_bytes
from trainer.reports import gradebook
from trainer.reports.gradebook import CANVAS_HEADINGS, MOODLE_HEADINGS, Gradebook, part_name, part_prefix


def check_gradebook(path: Path) -> None:
    """Raises `Unusable` if the whole table could not be saved there."""
    check_csv(path, _is_gradebook)


def save_gradebook(path: Path, book: Gradebook) -> list[str]:
    """The whole table as `path`, and the rest beside it. Returns what is to be said. Raises `Unusable`."""
    files = {path.with_name(each.name): each.rows for each in book.files}
    for each in files:  # all of them, so that a name that is taken leaves no mixture of old and new
        check_csv(each, _is_gradebook)
    earlier = sorted(path.parent.glob(f"{glob.escape(part_prefix(path.name))}[0-9]*.csv"))
    removed = [_remove(each, path.name) for each in earlier if each not in files]
    for each, rows in files.items():
        write_file(each, csv_bytes(rows), _is_gradebook)
    return [*(f"Grades are saved as {each}." for each in files), *removed]


def _remove(part: Path, whole: str) -> str:
    """An earlier gradebook's file would put old grades back. It is ours only under the very name that we give it."""
    with suppress(OSError):
        if is_file(part):
            with part.open("rb") as file:
                start = file.read(START)
            titles = gradebook.headed_titles(_rows(start)[0]) if _is_gradebook(start) else []
            number = re.match(r"\d+", part.name[len(part_prefix(whole)) :])
            if number and len(titles) == 1 and part.name == part_name(whole, int(number[0]), titles[0]):
                part.unlink()
                return f"Removed {part}, which was part of the earlier gradebook."
    return f"{part} is no part of this gradebook, and may be out of date. It is left as it is."


def _rows(start: bytes) -> list[list[str]]:
    """Those that are whole, of a file that starts with the mark that we write."""
    if not start.startswith(b"\xef\xbb\xbf"):
        return []
    lines = start[: start.rfind(b"\r\n") + 1].decode("utf-8-sig", "replace")
    return list(csv.reader(io.StringIO(lines, newline="")))


def _is_gradebook(start: bytes) -> bool:
    rows: list[list[str]] = [*_rows(start), [], []]
    header, points, *students = rows
    if tuple(header[: len(MOODLE_HEADINGS)]) == MOODLE_HEADINGS:
        return header[-1] == "self-reported"
    width = len(CANVAS_HEADINGS)
    is_headed = tuple(header[:width]) in (CANVAS_HEADINGS, (gradebook.NOT_FOR_CANVAS, *CANVAS_HEADINGS[1:]))
    # Canvas's own export, which may be the roster, indents its points and gives every student a section.
    has_section = any("".join(row[width - 1 : width]) for row in students)
    return is_headed and tuple(points[:width]) == gradebook.CANVAS_POINTS and not has_section
