"""What a person has said about a sheet, and the file does not: what its headings mean, and what a cell should hold."""

import re
from collections.abc import Iterator, Mapping, Sequence

from trainer.formats.problems import Problem, printable
from trainer.formats.sheets.grids import GridRow
from trainer.formats.yaml.tree import Node
from trainer.game.house import House
from trainer.game.value import Value, field

LEFT_OUT = ""
_LONGEST_HEADING = 200

RowPlace = tuple[str, int]  # the worksheet, if it is in a workbook, and the line
Corrections = Mapping[RowPlace, Mapping[int, str]]  # each row's new texts, by column


def tidy_heading(text: str) -> str:
    return " ".join(printable(re.sub("[\ufeff\u200b]", "", text)).split())[:_LONGEST_HEADING].strip()


def _in_order(texts: Sequence[str]) -> list[tuple[str, int]]:
    """Each heading with its place, in an order that does not depend on the sheet's."""
    return sorted((heading.casefold(), at) for at, text in enumerate(texts) if text and (heading := tidy_heading(text)))


class HeadingMatch(Value):
    """It is for a row with these headings and no others, with any capitals, and in any order unless `needs_order`."""

    headings: tuple[str, ...]  # a column without one has ""
    columns: tuple[str, ...]  # for each heading, the column that it is read as, or `LEFT_OUT`

    @property
    def needs_order(self) -> bool:
        """Only its place tells a column that has no heading, or that shares its heading with another."""
        meant = {"": LEFT_OUT}
        pairs = zip(self.headings, self.columns, strict=True)
        return any(meant.setdefault(heading.casefold(), column) != column for heading, column in pairs)

    def has_headings(self, texts: Sequence[str]) -> bool:
        """In any order. Only one match is kept for them."""
        return [heading for heading, _ in _in_order(self.headings)] == [heading for heading, _ in _in_order(texts)]

    def in_row(self, texts: Sequence[str]) -> dict[int, str] | None:
        """What each heading of that row is read as, by its place. None if this match is not for that row."""
        if not self.has_headings(texts):
            return None
        own, found = _in_order(self.headings), _in_order(texts)
        if self.needs_order:
            return (
                {at: each for at, each in enumerate(self.columns) if each or self.headings[at]}
                if own == found
                else None
            )
        return dict(sorted((at, self.columns[n]) for (_, n), (_, at) in zip(own, found, strict=True)))

    def columns_in(self, texts: Sequence[str]) -> set[str]:
        """Those whose headings a row has, though it may have gained or lost others."""
        found = {heading for heading, _ in _in_order(texts)}
        return {self.columns[n] for heading, n in _in_order(self.headings) if heading in found}


def match_for(texts: Sequence[str], matches: Sequence[HeadingMatch]) -> HeadingMatch | None:
    return next((each for each in matches if each.in_row(texts)), None)


class ParsedRecord(Value):
    root: Node | None
    problems: Sequence[Problem]


class ByHand(Value):
    data: bytes | None = None  # the file's contents, where it was handed over and is on no disk
    matches: Sequence[HeadingMatch] = ()
    corrections: Corrections = field(default_factory=dict)
    houses: Mapping[str, House] = field(default_factory=dict)  # by `name_of` what else a sheet may call them
    parsed: ParsedRecord | None = None  # `data`, if it is YAML and that has been done already

    def corrected(self, sheet: str, grid: Iterator[GridRow]) -> Iterator[GridRow]:
        for line, texts, faults in grid:
            if changes := self.corrections.get((sheet, line)):
                yield (
                    line,
                    with_changes(texts, changes),
                    {at: fault for at, fault in (faults or {}).items() if at not in changes} or None,
                )
            else:
                yield line, texts, faults


AS_SAVED = ByHand()


def with_changes(texts: Sequence[str], changes: Mapping[int, str]) -> list[str]:
    padded = [*texts, *[""] * (max(changes, default=0) + 1 - len(texts))]
    return [changes.get(at, text) for at, text in enumerate(padded)]
