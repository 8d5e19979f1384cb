"""Problems in users' files: where, what, and how to mend it."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")
MOST_ERRORS = 50  # listed for one file: one habit, repeated on every row, would otherwise fill the screen
MOST_WARNINGS = 20  # of one record or sheet: a habit of the writer's would otherwise bury the findings
_MOST_CHOICES = 6  # listed whole in an error
_MOST_FAULTS = 20  # in one value; past that it is some other text altogether

# Control characters, and the invisible ones that reorder a line or end it.
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Users' text made safe to put on a terminal line."""
    return CONTROL.sub("?", text.replace("\r\n", " ").replace("\n", " ").replace("\t", " "))


class Problem(NamedTuple):
    file: str
    line: int  # 0 where it is about the whole file
    cause: str
    fix: str
    warning: bool = False

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return printable(f"{place}: {'warning' if self.warning else 'error'}: {self.cause} {self.fix}".rstrip())


class _Unlisted(Problem):
    """Stands for the errors of a file that are past `MOST_ERRORS`."""

    number: int


def count_errors(problems: Iterable[Problem]) -> int:
    """With those that are not listed one by one."""
    return sum(each.number if isinstance(each, _Unlisted) else not each.warning for each in problems)


def _capped(of_one_file: list[Problem]) -> list[Problem]:
    rest = [each for each in of_one_file if not each.warning][MOST_ERRORS:]
    if len(rest) < 2:  # counting one error would take as much room as showing it
        return of_one_file
    cause = f"There are {count_errors(rest):,} more errors, from this line on."
    summary = _Unlisted(rest[0].file, rest[0].line, cause, "Mend those above, and try again.")
    summary.number, unlisted = count_errors(rest), set(rest)
    return sorted([*(each for each in of_one_file if each not in unlisted), summary], key=lambda each: each.line)


class BadValue(ValueError):
    """A value that cannot be read. Whoever knows the file and line turns it into a `Problem`."""

    def __init__(self, cause: str, fix: str, *more: "BadValue") -> None:
        super().__init__(f"{cause} {fix}")
        self.cause = cause
        self.fix = fix
        self.more = more  # the other faults of a value with several parts

    def each(self) -> tuple["BadValue", ...]:
        return (self, *self.more)


def read_each(read: Callable[[str], T], parts: Iterable[str]) -> tuple[T, ...]:
    """`read` of every part. The `BadValue` is about the first bad one, and carries the rest."""
    found: list[T] = []
    faults: list[BadValue] = []
    for part in parts:
        try:
            found.append(read(part))
        except BadValue as error:
            faults += error.each()
            if len(faults) >= _MOST_FAULTS:
                break
    if faults:
        raise BadValue(faults[0].cause, faults[0].fix, *faults[1:])
    return tuple(found)


class Unusable(Exception):
    """Input that a command cannot go on with."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def refusal(name: Path | str, cause: str, fix: str = "Choose another name.") -> Unusable:
    """Of a whole file, or of something that the user has named."""
    return Unusable(Problem(str(name), 0, cause, fix))


class Problems:
    """Collects a file's problems, so that one run reports them all."""

    def __init__(self, file: str, most_warnings: float = float("inf")) -> None:
        self.file, self.most_warnings = file, most_warnings
        self.found: list[Problem] = []
        self.errors = self.warnings = 0

    def error(self, line: int, cause: str, fix: str) -> None:
        self.add(Problem(self.file, line, cause, fix))

    def warn(self, line: int, cause: str, fix: str) -> None:
        self.add(Problem(self.file, line, cause, fix, warning=True))

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            self.errors += not problem.warning
            self.warnings += problem.warning
            if not problem.warning or self.warnings <= self.most_warnings:
                self.found.append(problem)

    def in_order(self) -> list[Problem]:
        """As they are shown: by line, with the errors of a file that are past `MOST_ERRORS` only counted."""
        # An aliased value is read once for each use, but is wrong only once.
        found = sorted(dict.fromkeys(self.found), key=lambda each: (each.file != self.file, each.file, each.line))
        shown = [each for _, of_one_file in groupby(found, lambda each: each.file) for each in _capped([*of_one_file])]
        if (more := self.warnings - self.most_warnings) > 0:
            cause = "There is 1 more warning." if more == 1 else f"There are {more:,} more warnings."
            shown.append(Problem(self.file, 0, cause, "", warning=True))
        return shown

    def raise_errors(self) -> None:
        if self.errors:
            raise Unusable(*self.in_order())


def quoted(text: str) -> str:
    return f"'{text if len(text) <= 40 else text[:37] + '...'}'"


def nearest(word: str, known: Iterable[str], likeness: float | None = None) -> str | None:
    """The known word that `word` is a slip of the fingers for: one slip in four letters, and three at most.

    With a `likeness` from 0 to 1, any word that alike will do: for where saying nothing is worse than a poor guess.
    """
    if likeness is not None:
        from difflib import get_close_matches

        return next(iter(get_close_matches(word[:60], list(known), 1, likeness)), None)
    typed, close = word.casefold(), {}
    for each in known:
        meant = each.casefold()
        longest = max(len(typed), len(meant))
        allowed = 0 if longest < 3 else min(max(longest // 4, 1), 3)
        may_be_close = abs(len(typed) - len(meant)) <= allowed and len(set(typed) - set(meant)) <= allowed
        if may_be_close and (slips := _slips(typed, meant)) <= allowed:
            close[each] = slips
    return min(close, key=close.__getitem__, default=None)


def _slips(typed: str, meant: str) -> int:
    """How many letters are added, dropped, changed, or swapped with the next."""
    rows = [list(range(len(meant) + 1))]
    for i, letter in enumerate(typed):
        row = [i + 1]
        for j, other in enumerate(meant):
            fewest = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (letter != other))
            if i and j and letter == meant[j - 1] and other == typed[i - 1]:
                fewest = min(fewest, rows[i - 1][j - 1] + 1)
            row.append(fewest)
        rows.append(row)
    return rows[-1][-1]


def suggest(word: str, known: Iterable[str], whole_list: str = "The manual lists them all.") -> str:
    """The fix for an unknown word: the one that it is a slip for, or a short list whole, or the nearest of a long one.

    `whole_list` is a sentence that says where to find the rest.
    """
    known = list(dict.fromkeys(known))
    if match := nearest(word, known):
        return f"Did you mean '{match}'?"
    if len(known) <= _MOST_CHOICES:
        return f"Use {_listed(known, 'or')}."
    typed = _word_starts(word[:60])
    shared = {each: len(typed & (starts := _word_starts(each))) / (len(typed | starts) or 1) for each in known}
    closest = sorted(known, key=shared.__getitem__, reverse=True)[:3]
    if alike := [each for each in closest if shared[each] > shared[closest[0]] / 2]:
        return f"Did you mean {_listed(alike, 'or')}? {whole_list}"
    return f"The choices include {_listed(closest, 'and')}. {whole_list}"


def slip_or_list(word: str, known: Iterable[str], page: str) -> str:
    """As `suggest`, where the trade has many more than the trainer: one that is merely alike is another thing."""
    known = list(known)
    if match := nearest(word, known) or nearest(word.replace(" ", "-"), known):
        return f"Did you mean '{match}'?"
    return f"Take it out, or use one of those that the manual lists under {page}, such as '{known[0]}'."


@lru_cache(maxsize=1024)
def _word_starts(name: str) -> frozenset[str]:
    """Three letters of each word: 'minimum' is then like min_bet, and 'hit_soft_17' like soft_17."""
    return frozenset(word[:3] for word in re.findall(r"[^\W\d_]+|\d+", name.casefold()))


def _listed(names: list[str], conjunction: str) -> str:
    *most, last = (f"'{name}'" for name in names)
    return f"{', '.join(most)} {conjunction} {last}" if most else last
