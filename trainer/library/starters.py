"""Files to begin from. Each explains itself, and passes as it stands."""

import csv
import io
import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from textwrap import indent
from typing import ClassVar

import yaml

from trainer.formats import roster
from trainer.formats.files import write_file
from trainer.formats.houses.reader import DEFAULT, load_house
from trainer.formats.houses.settings import settings_that_differ, write_setting
from trainer.formats.places import SHEET_SUFFIXES, YAML_SUFFIXES
from trainer.formats.problems import Unusable, printable, refusal
from trainer.formats.yaml.editing import put_whole
from trainer.game.house import House

_FILES = Path(__file__).parent / "starter_files"


def write_starter(kind: str, path: Path, *, house: str = DEFAULT, assignments: Sequence[object] = ()) -> list[Path]:
    """The files written, the named one first. Raises `Unusable`, and then has written none.

    `house` and `assignments` are a class's, as in `class_files`. A new house starts with the values of `house`.
    """
    if not path.suffix and path.name:
        path = path.with_name(path.name + (".xlsx" if kind == "record" else ".yaml"))
    suffixes = (*YAML_SUFFIXES, *SHEET_SUFFIXES) if kind in ("record", "pack") else YAML_SUFFIXES
    if path.suffix.lower() not in suffixes:
        fix = f"End its name with {' or '.join(each for each in suffixes if each != '.yml')}."
        raise refusal(path, f"This is not a name for a {kind} file.", fix)
    written: list[Path] = []
    try:
        contents = class_files(path, house, assignments) if kind == "class" else _contents(kind, path, house)
        for each, content in contents.items():
            write_file(each, content)
            written.append(each)
    except Unusable:
        for each in written:
            each.unlink()
        raise
    return written


def _contents(kind: str, path: Path, house: str) -> dict[Path, str | bytes]:
    if path.suffix.lower() in SHEET_SUFFIXES:
        return {path: starter_sheet(kind, path.suffix.lower())}
    text = (_FILES / f"{kind}.yaml").read_text(encoding="utf-8").replace("NAME", _title(path))
    return {path: _with_values_of(load_house(house, path.parent), text) if kind == "house" else text}


def _with_values_of(house: House, text: str) -> str:
    """The starter house lists every setting, so a `based_on` in it would change nothing."""
    for name in settings_that_differ(house, load_house()):
        text = put_whole(put_whole(text, (name,), "none"), (name,), write_setting(house, name))  # in the house's order
    return re.sub(r"(?m)^(\w+:[^#\n]*?)  +#", lambda line: f"{line[1]:<30}  #", text)  # the comments line up again


class _TextDumper(yaml.SafeDumper):
    """Our readers take every value as text, so `yes`, 20 and a date need no quotes."""

    yaml_implicit_resolvers: ClassVar[dict[object, object]] = {}  # type: ignore[misc]


def class_files(path: Path, house: str = DEFAULT, assignments: Sequence[object] = ()) -> dict[Path, str]:
    """A class file, and its empty roster. `house` is as the file names it. With no `assignments`, it has examples."""
    students = path.with_name(f"{path.stem}-roster.csv")
    name, template = students.name.replace("'", "''"), (_FILES / "class.yaml").read_text(encoding="utf-8")
    house = house if re.fullmatch(r"\w[\w./-]*", house) else json.dumps(house, ensure_ascii=False)
    text = template.format(id=os.urandom(4).hex(), roster=f"'{name}'", house=f"{house:<19}")
    if assignments:
        dumped = (
            yaml.dump([each], Dumper=_TextDumper, sort_keys=False, allow_unicode=True, width=999)
            for each in assignments
        )
        listed = "\n".join(indent(each, "  ") for each in dumped)
        text = "".join(text.partition("\nassignments:\n")[:2]) + listed
    return {path: text, students: f"{roster.HEADER}\n"}


def house_named_from(path: Path, house: str) -> str:
    """How the file at `path` must name the house that `house` names from the working folder. Raises `Unusable`."""
    meant = load_house(house)
    with suppress(Unusable):
        if load_house(house, path.parent) == meant:
            return house
    with suppress(ValueError):  # it is on another drive
        return Path(os.path.relpath(os.path.realpath(house), path.parent.resolve())).as_posix()
    return Path(house).resolve().as_posix()


def _title(path: Path) -> str:
    """From the file's name, so that two new packs do not share a history."""
    words = " ".join(re.sub("[-_]", " ", printable(path.stem)).split()) or "Untitled"
    words = words[0].upper() + words[1:]
    return words if re.fullmatch(r"\w[\w ]*", words) else json.dumps(words, ensure_ascii=False)


def starter_rows(kind: str) -> list[list[str]]:
    return list(csv.reader((_FILES / f"{kind}.csv").read_text(encoding="utf-8").splitlines()))


def starter_sheet(kind: str, suffix: str) -> bytes:
    rows = starter_rows(kind)
    if suffix == ".xlsx":
        return workbook_of(rows)
    text = io.StringIO()
    csv.writer(text, delimiter="\t" if suffix == ".tsv" else ",").writerows(rows)
    return text.getvalue().encode()


def workbook_of(rows: list[list[str]]) -> bytes:
    """Its cells are formatted as text, or a spreadsheet would turn cards such as 10 5 into dates."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    for row in rows:
        sheet.append([cell or None for cell in row])
    for letter, column in zip(ascii_uppercase, sheet.iter_cols(), strict=False):
        whole = sheet.column_dimensions[letter]
        whole.width = max(10, *(len(str(cell.value or "")) + 2 for cell in column))
        whole.number_format = "@"
        column[0].font = Font(bold=True)
        for cell in column:
            cell.number_format = "@"
    sheet.freeze_panes = "A2"
    book.save(data := io.BytesIO())
    return data.getvalue()
