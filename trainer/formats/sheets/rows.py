"""A table in a CSV, TSV or .xlsx file, as people save them: the header is found, and the rows are streamed."""

import io
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import IO

from trainer.formats.files import RECEIVED_LIMIT, cannot_read, likely_encodings, open_to_read
from trainer.formats.places import is_received
from trainer.formats.problems import MOST_ERRORS, Problem, Problems, Unusable, nearest, quoted, refusal
from trainer.formats.sheets.by_hand import AS_SAVED, ByHand, HeadingMatch, match_for, tidy_heading
from trainer.formats.sheets.grids import ROW_LIMIT, WHOLE_ROW, Fault, GridRow, Progress, text_rows
from trainer.formats.values import name_of
from trainer.game.value import Value, replace

HEADER_WITHIN = 50  # rows
_DELIMITERS = ",;\t|"
_NEAR = 0.75
_MOST_ROWS_KEPT = 20 * MOST_ERRORS  # for errors that are only counted, a long sheet would fill the memory
_HELP = "help"  # the heading of the advice in a sheet that `new` writes
_UNIT = re.compile(r"\(.*\)|\[.*\]|[#:*?.$€£\ufeff\u200b]")  # as in 'Bet ($)' and 'Seat #'
_CENTS = r"\d,\d{1,3}(\.\d\d)?"
_CUT_AMOUNT = {  # a cell and the next, joined again by their comma
    "bet": re.compile(rf"[^,]*{_CENTS}"),
    "play": re.compile(rf".*\bfor [^a-z/]*{_CENTS}(?!\d).*", re.IGNORECASE),
} | dict.fromkeys(
    ("paid", "insurance", "insurance_paid", "side_bets", "side_paid", "toke", "toke_paid"),
    re.compile(rf".*{_CENTS}(?!\d).*"),
)
_OTHER_WORDS = {  # too far from a column's name for spelling to tell, and too loose to be taken for it
    **dict.fromkeys(("actions", "decision", "decisions", "moves", "requests", "signal", "signals"), "play"),
    **dict.fromkeys(("ins", "ins_bet", "insured"), "insurance"),
    **dict.fromkeys(("ins_paid", "ins_payout", "ins_result"), "insurance_paid"),
    **dict.fromkeys(("side", "sides"), "side_bets"),
    **dict.fromkeys(("side_payout", "side_result", "side_bet_result", "side_bet_payout"), "side_paid"),
    **dict.fromkeys(("tip", "tips", "dealer_bet"), "toke"),
    **dict.fromkeys(("tip_paid", "tips_paid"), "toke_paid"),
}
_TABLE_WIDTH = 5  # cells in each of two rows. A worksheet with fewer is taken for notes
_SPILT = ("The row has more cells than the header.", "Put quotes round a cell that holds a comma or a semicolon.")


class Header(Value):
    line: int
    row: int  # as a spreadsheet counts: a cell may hold several lines
    texts: list[str]
    columns: dict[str, int]
    sheet: str = ""  # named only where a workbook has several with this table
    delimiter: str = ""
    worksheet: str = ""  # named in every workbook


_NO_HEADER = Header(0, 0, [], {})


class Headings(Value):
    """The columns of a table. Each mapping is from the `name_of` a heading to its column's name."""

    known: Mapping[str, str]
    required: Collection[str]
    also: Mapping[str, str] = {}  # stand for a column only where none of `known` does, the better ones first
    beside: Mapping[str, str] = {}  # of `known`: what one stands for where one of `also` has taken its column
    matches: Sequence[HeadingMatch] = ()  # a row that one of these is for is read by it alone

    def by_hand(self, texts: list[str]) -> dict[int, str]:
        match = match_for(texts, self.matches)
        return (match and match.in_row(texts)) or {}

    def as_in(self, texts: list[str]) -> "Headings":
        """What the headings mean in this row: 'Dealer' is not the cards where there is 'Dealer cards' too."""
        named = {_column(text, self.also) for text in texts if text} if self.beside else ()
        moved = {name: other for name, other in self.beside.items() if name in named}
        if not moved:
            return self
        known = {spelling: name for spelling, name in self.known.items() if spelling not in moved}
        return replace(self, known=known, also={**self.also, **moved}, beside={})

    def header(self, line: int, row: int, texts: list[str]) -> Header:
        """A row taken as the header. It may stop short of a column that was matched by hand."""
        columns = self.as_in(texts).columns(texts)
        return Header(line, row, texts + [""] * (max(columns.values(), default=-1) + 1 - len(texts)), columns)

    def nearly_match(self, texts: list[str]) -> bool:
        found = (len(each.columns_in(texts).intersection(self.required)) for each in self.matches)
        return max(found, default=0) > len(self.required) / 2

    def fit(self, header: Header) -> tuple[int, int]:
        return sum(name in header.columns for name in self.required), len(header.columns)

    def are_in(self, header: Header) -> bool:
        return all(name in header.columns for name in self.required)

    def columns(self, texts: list[str]) -> dict[str, int]:
        """Where each column is, in a row taken as the header."""
        if matched := self.by_hand(texts):
            return {name: at for at, name in matched.items() if name}
        columns: dict[str, int] = {}
        spellings = {spelling: spelling for spelling in self.also}
        others: dict[str, int] = {}
        for at, text in enumerate(texts):
            if text and (name := _column(text, self.known)):
                columns.setdefault(name, at)
            elif text and (spelling := _column(text, spellings)):
                others.setdefault(spelling, at)
        for spelling, name in self.also.items():
            if spelling in others:
                columns.setdefault(name, others[spelling])
        return columns


class Row(Value):
    line: int
    cells: dict[str, str]  # of every known column that the header has, without spaces round them
    header: Header
    number: int  # as a spreadsheet counts
    texts: list[str]  # every cell, as the sheet has it
    faults: Mapping[str, Fault] | None = None  # by column: a date in a workbook, say. "" is the whole row

    def cell(self, column: str) -> str:
        """As a spreadsheet names it: C14."""
        return _cell_name(self.header, self.header.columns[column], self.number)

    def cell_at(self, at: int) -> str:
        return _cell_name(self.header, at, self.number)

    def report(self, column: str, cause: str, fix: str, problems: Problems, *, warning: bool = False) -> None:
        """`column` is "" for the whole row."""
        said = f"Cell {self.cell(column)}: {cause}" if column else cause
        self.add(Problem(problems.file, self.line, said, fix, warning), column, cause, problems)

    def add(self, problem: Problem, column: str, cause: str, problems: Problems) -> None:
        """As `report`, for a problem that names its cell in other words."""
        if not problem.warning and problems.errors < _MOST_ROWS_KEPT:
            problem = RowProblem(*problem)
            problem.row, problem.column, problem.bare_cause = self, column, cause
        problems.add(problem)


class RowProblem(Problem):
    """An error that can be shown in its row."""

    row: Row
    column: str
    bare_cause: str  # without the cell's name


def column_letters(column: int) -> str:
    letters, column = "", column + 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


def _cell_name(header: Header, column: int, row: int) -> str:
    letters = column_letters(column)
    return f"{header.sheet}!{letters}{row}" if header.sheet else f"{letters}{row}"


def read_rows(
    path: Path,
    headings: Headings,
    problems: Problems,
    progress: Progress | None = None,
    if_ignored: Callable[[str], str] | None = None,
    by_hand: ByHand = AS_SAVED,
) -> Iterator[Row]:
    """The rows that are not blank, for the caller to report their faults. Raises `Unusable` if there is no table.

    With `if_ignored`, which gives the fix for a heading, each column that holds anything and is not read is warned of.
    """
    headings = replace(headings, matches=by_hand.matches)
    try:
        with open_to_read(path) if by_hand.data is None else io.BytesIO(by_hand.data) as file:
            for header, grid in _tables(file, path, headings, problems, progress, tells_ignored=bool(if_ignored)):
                here = headings.as_in(header.texts)
                told = set(here.by_hand(header.texts)) or _check_header(header, here, problems)
                rows = by_hand.corrected(header.worksheet, grid) if by_hand.corrections else grid
                rows = _telling_ignored(header, rows, told, if_ignored, problems) if if_ignored else rows
                yield from _rows(header, rows, {**here.also, **here.known})
    except (OSError, ValueError) as error:
        raise cannot_read(path, error) from None


def _tables(
    file: IO[bytes],
    path: Path,
    headings: Headings,
    problems: Problems,
    progress: Progress | None,
    *,
    tells_ignored: bool,
) -> list[tuple[Header, Iterator[GridRow]]]:
    room = 2 * RECEIVED_LIMIT

    def counted(grid: Iterator[GridRow]) -> Iterator[GridRow]:
        """A small file can stand for millions of empty cells, or have each row read again up to `ROW_LIMIT`."""
        nonlocal room
        for row in grid:
            _, texts, faults = row
            room -= 1 + len(texts) + sum(map(len, texts)) + (ROW_LIMIT if faults and WHOLE_ROW in faults else 0)
            if room < 0:
                cause = "The sheet has too many cells, or too many rows that cannot be read."
                raise Unusable(Problem(str(path), row[0], cause, "Keep only the rounds, and close every quote."))
            yield row

    limited = counted if is_received(path.parent) else iter
    if text := _as_text(file, path):
        headers = [replace(_best_header(text_rows(text, each), headings), delimiter=each) for each in _DELIMITERS]
        if not headings.are_in(header := max(headers, key=headings.fit)):
            raise Unusable(_no_header(path, header, headings))
        return [(header, islice(limited(text_rows(text, header.delimiter, progress)), header.row, None))]
    from trainer.formats.sheets.xlsx import worksheets  # openpyxl is slow to load

    grids = [(name, limited(grid)) for name, grid in worksheets(file, path, progress)]
    tops = {name: list(islice(grid, HEADER_WITHIN)) for name, grid in grids}
    grids = [(name, chain(tops[name], grid)) for name, grid in grids]
    sheets = [(replace(_best_header(grid, headings), sheet=name, worksheet=name), grid) for name, grid in grids]
    tables = [(header, grid) for header, grid in sheets if headings.are_in(header)]
    others = [header for header, _ in sheets if not headings.are_in(header)]
    if not tables:
        nearest_header = max((each for each in others if each.columns), key=headings.fit, default=_NO_HEADER)
        raise Unusable(_no_header(path, nearest_header, headings))
    for header in others:  # a sheet that has most of the columns was meant to be read too
        top = [texts for _, texts, _ in tops[header.sheet]]
        is_meant = headings.fit(header)[0] > len(headings.required) / 2 or any(map(headings.nearly_match, top))
        is_table = sum(sum(map(bool, texts)) >= _TABLE_WIDTH for texts in top) > 1
        if header.columns:
            problem = _no_header(path, header, headings)
            problems.add(problem._replace(cause=f"{problem.cause} It is left out.", warning=not is_meant))
        elif is_meant or (is_table and tells_ignored):
            cause = f"The headings of the sheet {quoted(header.sheet)} are not known. It is left out."
            fix = "If it should be read, give it the headings that 'dealer-trainer new' writes."
            problems.add(Problem(str(path), 0, cause, fix, not is_meant))
    return tables if len(tables) > 1 else [(replace(header, sheet=""), grid) for header, grid in tables]


def _as_text(file: IO[bytes], path: Path) -> io.TextIOWrapper | None:
    """None for a workbook."""
    start = file.read(8)
    file.seek(0)
    if start.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        cause = "This is an old or locked workbook, or a document."
        raise refusal(path, cause, "Save it as .xlsx or CSV, without a password.")
    if start.startswith(b"PK\x03\x04"):
        return None
    return io.TextIOWrapper(file, likely_encodings(file)[0], errors="replace")


def every_grid(file: IO[bytes], path: Path) -> Iterator[tuple[str, str, Iterator[GridRow]]]:
    """The worksheet, the delimiter and the rows of each way to read the file. Finish with one before the next."""
    if text := _as_text(file, path):
        yield from (("", each, text_rows(text, each)) for each in _DELIMITERS)
    else:
        from trainer.formats.sheets.xlsx import worksheets  # openpyxl is slow to load

        yield from ((name, "", grid) for name, grid in worksheets(file, path))


def _column(heading: str, known: Mapping[str, str]) -> str | None:
    return known.get(name_of(heading[:80])) or known.get(name_of(_UNIT.sub(" ", heading[:80])))


def _best_header(grid: Iterator[GridRow], headings: Headings) -> Header:
    """The first row with every required column, which leaves `grid` at the row below; or else the nearest to one."""
    best = _NO_HEADER
    for row, (line, texts, _) in enumerate(islice(grid, HEADER_WITHIN), 1):
        if headings.are_in(header := headings.header(line, row, texts)):
            return header
        best = max(best, header, key=headings.fit)
    return best


def _no_header(path: Path, best: Header, headings: Headings) -> Problem:
    needed = ", ".join(headings.required)
    if not best.columns:
        cause = f"None of the first {HEADER_WITHIN} rows is a header."
        return Problem(str(path), 1, cause, f"Put a row above the table that names its columns: {needed}.")
    missing = [name for name in headings.required if name not in best.columns]
    others = {
        name_of(text[:80]): text
        for at, text in enumerate(best.texts)
        if text.strip() and at not in best.columns.values()
    }
    renames = [f"Rename {quoted(others[near])} to '{name}'." for name in missing if (near := nearest(name, others))]
    where = f" of the sheet {quoted(best.sheet)}" if best.sheet else ""
    cause = f"The header{where} has no column {' or '.join(map(quoted, missing))}."
    return Problem(str(path), best.line, cause, " ".join(renames) or f"The table needs: {needed}.")


def _check_header(header: Header, headings: Headings, problems: Problems) -> set[int]:
    """Returns the columns that it has warned of."""
    known, told = headings.known, set()
    absent = [spelling for spelling, name in known.items() if name not in header.columns]
    for at, text in enumerate(header.texts):
        cell = _cell_name(header, at, header.row)
        if (name := _column(text, known)) and header.columns[name] != at:
            cause = f"Cells {_cell_name(header, header.columns[name], header.row)} and {cell} both head '{name}'."
            raise Unusable(Problem(problems.file, header.line, cause, "Rename one of them, or take it out."))
        if not name and (name := _column(text, headings.also)):
            used = header.texts[header.columns[name]]
            if header.columns[name] != at and not _column(used, known):
                cause = f"Cell {cell}: the column {quoted(text.strip())} is ignored, as {quoted(used.strip())} is read."
                problems.warn(header.line, cause, f"Head the one that is meant '{name}'.")
                told.add(at)
        word = name_of(_UNIT.sub(" ", text[:80]))
        if not name and word and (meant := nearest(_OTHER_WORDS.get(word, word), absent, _NEAR)):
            cause = f"Cell {cell}: the column {quoted(text.strip())} is ignored."
            problems.warn(header.line, cause, f"Did you mean '{known[meant]}'?")
            told.add(at)
    return told


def _telling_ignored(
    header: Header, grid: Iterator[GridRow], told: set[int], fix: Callable[[str], str], problems: Problems
) -> Iterator[GridRow]:
    """The same rows, with a warning at the first thing written in each column that is not read."""
    passed, width = {*told, *header.columns.values()}, len(header.texts)
    watched = [at for at in range(width) if at not in passed and name_of(header.texts[at][:80]) != _HELP]
    for number, row in enumerate(grid, header.row + 1):
        line, texts, faults = row
        # In a text file, a cell past the header's last is an error of its row.
        beyond = range(width, len(texts)) if len(texts) > width and not header.delimiter else ()
        for at in (*watched, *beyond) if watched or beyond else ():
            text = texts[at].strip() if at < len(texts) else ""
            heading = header.texts[at].strip() if at < width else ""
            if at not in passed and (text not in ("", heading) or (faults and at in faults)):
                passed.add(at)
                if heading:
                    cause = f"Cell {_cell_name(header, at, header.row)}: the column {quoted(heading)} is ignored."
                    problems.warn(header.line, cause, fix(heading))
                else:
                    cause = f"Cell {_cell_name(header, at, number)}: this column has no heading, and is ignored."
                    problems.warn(line, cause, "Give it a heading, if it is meant to be read.")
        yield row


def _rows(header: Header, grid: Iterator[GridRow], known: Mapping[str, str]) -> Iterator[Row]:
    columns, width = tuple(header.columns.items()), len(header.texts)
    first, first_at = columns[0]
    heading = header.texts[first_at].strip().lower()
    usual = width  # some programs end every row but the header with a delimiter
    for number, (line, texts, faults) in enumerate(grid, header.row + 1):
        found = len(texts)
        if found < width:
            texts += [""] * (width - found)
        elif found > width and header.delimiter:
            if "".join(texts[width:]).strip() or (found != usual and _may_be_cut(texts, header)):
                faults = faults or {WHOLE_ROW: _SPILT}
            elif any(texts):
                usual = found
        else:
            usual = width
        cells = {name: texts[at].strip() for name, at in columns}
        joined = "".join(cells.values())
        if '="' in joined:  # how exports keep a spreadsheet from reading text as a number or a date
            cells = {name: re.sub(r'^="(.*)"$', r"\1", text) for name, text in cells.items()}
        if faults:
            named = {name: faults[at] for name, at in (*columns, ("", WHOLE_ROW)) if at in faults}
            if joined or named:
                yield Row(line, cells, header, number, texts, named or None)
        elif cells[first].lstrip("\ufeff").lower() == heading and _is_header_again(cells, header, known):
            continue  # the header again, at the top of a page or of a second file pasted below the first
        elif joined and joined != "\x1a":
            yield Row(line, cells, header, number, texts)


def _is_header_again(cells: Mapping[str, str], header: Header, known: Mapping[str, str]) -> bool:
    return all(
        _column(text, known) == name or tidy_heading(text).lower() == tidy_heading(header.texts[at]).lower()
        for (name, at), text in zip(header.columns.items(), cells.values(), strict=True)
    )


def _may_be_cut(texts: list[str], header: Header) -> bool:
    """Empty cells past the header's are harmless, unless an unquoted 12,50 has pushed them out there."""
    pairs = ((name, f"{texts[at]},{texts[at + 1]}") for name, at in header.columns.items() if name in _CUT_AMOUNT)
    return header.delimiter == "," and any(_CUT_AMOUNT[name].fullmatch(pair) for name, pair in pairs)
