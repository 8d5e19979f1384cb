"""A record that was dropped on a page. It holds staff names, so it is only ever in memory."""

from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

from trainer.formats.files import MEGABYTE
from trainer.formats.houses.reader import WHERE_LISTED
from trainer.formats.places import YAML_SUFFIXES
from trainer.formats.problems import Problem, printable
from trainer.formats.records.check import Check
from trainer.formats.records.sheet import HEADINGS
from trainer.formats.records.yaml_file import parsed_record
from trainer.formats.sheets.by_hand import ByHand, RowPlace, with_changes
from trainer.formats.sheets.preview import SheetPreview, previews
from trainer.formats.sheets.rows import Row, RowProblem
from trainer.formats.values import name_of
from trainer.game.house import House
from trainer.game.value import replace
from trainer.teaching.checks.remembered import RememberedChecks
from trainer.teaching.houses.listed import listed_houses

LARGEST_SHEET = 5 * MEGABYTE
_PAGE_FIXES = {  # in place of a fix that holds these words, which are for the command line
    "--house": "Name a house that does, or add the bet to that house.",
    "headings that 'dealer-trainer new'": "If it should be read, press “Match the columns”.",
    WHERE_LISTED: "Write a name from the list of houses on this page, or press “Match the columns” to leave it out.",
    "'dealer-trainer ": "",
}


class BadRow(NamedTuple):
    row: Row
    faults: dict[str, str]  # what is wrong and what to write, by column. "" is the whole row


class Correction(NamedTuple):
    cell: str
    before: str
    after: str


class Outcome(NamedTuple):
    check: Check
    bad_rows: dict[RowPlace, BadRow]
    other_errors: list[Problem]


def place_of(row: Row) -> RowPlace:
    return row.header.worksheet, row.line


class DroppedSheet:
    def __init__(self, remembered: RememberedChecks, name: str, data: bytes) -> None:
        """Raises `Unusable` if it is no kind of record."""
        self.remembered, self.folder, self._data = remembered, remembered.folder, data
        self.name = printable(name.replace("\\", "/").rpartition("/")[2])[-120:].strip(". ") or "sheet"
        # Nothing is there. A house that the record names is looked for beside the folder's own.
        self._path = self.folder.root / "houses" / self.name
        self.is_yaml = self._path.suffix.lower() in YAML_SUFFIXES
        self._parsed = parsed_record(self._path, data) if self.is_yaml else None
        root = self._parsed.root if self._parsed else None
        self.names_house = root is not None and "house" in root.names()
        self.in_own_house = self.names_house  # the house that was remembered for other sheets must not replace it
        self.partial = False
        self._as_saved: dict[RowPlace, Row] = {}
        self._corrections: dict[RowPlace, dict[int, str]] = {}
        self._last: tuple[Hashable, Outcome] | None = None

    def choose_house(self, name: str) -> None:
        """With "", it is the one that the record names."""
        self.in_own_house = not name
        if name:
            self.remembered.choose_house(name)

    def house(self) -> House | None:
        """The one that was chosen. Raises `Unusable` if that has gone or has errors."""
        return None if self.in_own_house else self.remembered.load_house()

    def outcome(self) -> Outcome:
        """Raises `Unusable` as `house` does. It is the same object until something changes."""
        house, matches = self.house(), self.remembered.settings.matches
        key = house, matches, self.partial, repr(self._corrections), self.folder.stamp()
        if self._last is None or self._last[0] != key:
            self._last = None  # or a long record would be in memory twice
            check = Check(house, partial=self.partial)
            parsed, self._parsed = self._parsed, None  # it is far larger than its text, so it is not kept
            with self.folder.confined():
                check.add(self._path, None, ByHand(self._data, matches, self._corrections, self._houses(), parsed))
            self._last = key, _for_the_page(check, self.name)
        return self._last[1]

    def _houses(self) -> dict[str, House]:
        """By the names that the pages show, and by the paths that a sheet at the top of the folder would give."""
        listed = [(each, each.house) for each in listed_houses(self.folder) if each.house]
        by_path = {name_of(f"{each.path.parent.name}/{each.path.name}"): house for each, house in listed}
        return by_path | {name_of(each.title): house for each, house in listed}

    def previews(self) -> list[SheetPreview]:
        """Raises `Unusable` if it is not a sheet."""
        headings = replace(HEADINGS, matches=self.remembered.settings.matches)
        return [] if self.is_yaml else previews(self._path, self._data, headings)

    def texts_of(self, row: Row) -> list[str]:
        """Its cells as they are now, however long ago it was read."""
        return with_changes(self._as_saved.get(place_of(row), row).texts, self._corrections.get(place_of(row), {}))

    def correct(self, row: Row, column: str, text: str) -> None:
        place, at = place_of(row), row.header.columns[column]
        saved, changes = self._as_saved.setdefault(place, row), self._corrections.setdefault(place, {})
        changes[at] = text
        if text == saved.texts[at].strip() and column not in (saved.faults or ()):
            del changes[at]

    @property
    def corrections(self) -> list[Correction]:
        return [
            Correction(self._as_saved[place].cell_at(at), self._as_saved[place].texts[at].strip(), text)
            for place, changes in sorted(self._corrections.items())
            for at, text in sorted(changes.items())
        ]

    def undo_corrections(self) -> None:
        self._as_saved, self._corrections = {}, {}


def _for_the_page(check: Check, name: str) -> Outcome:
    rows: dict[RowPlace, BadRow] = {}
    others = []
    for problem in check.errors:
        if isinstance(problem, RowProblem):
            faults = rows.setdefault(place_of(problem.row), BadRow(problem.row, {})).faults
            said = (faults.get(problem.column), problem.bare_cause, _reworded(problem).fix)
            faults[problem.column] = printable(" ".join(filter(None, said)))
        else:
            others.append(_reworded(problem))
    check.problems = list(map(_reworded, check.problems))
    check.flagged = [replace(each, file=name) for each in check.flagged]
    return Outcome(check, rows, others)


def _reworded(problem: Problem) -> Problem:
    fix = next((fix for words, fix in _PAGE_FIXES.items() if words in problem.fix), problem.fix)
    return Problem(Path(problem.file).name, problem.line, problem.cause, fix, problem.warning)
