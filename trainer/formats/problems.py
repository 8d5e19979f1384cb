"""Problems in users' files: where, what, and how to mend it."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

T = TypeVar("T")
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


class Problems:
    """Collects a file's problems, so that one run reports them all."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.found: list[Problem] = []
        self.errors = 0

    def error(self, line: int, cause: str, fix: str) -> None:
        self.add(Problem(self.file, line, cause, fix))

    def warn(self, line: int, cause: str, fix: str) -> None:
        self.add(Problem(self.file, line, cause, fix, warning=True))

    def add(self, *problems: Problem) -> None:
        self.found += problems
        self.errors += sum(not problem.warning for problem in problems)

    def in_order(self) -> list[Problem]:
        # An aliased value is read once for each use, but is wrong only once.
        return sorted(dict.fromkeys(self.found), key=lambda problem: (problem.file != self.file, problem[:2]))

    def raise_errors(self) -> None:
        if self.errors:
            raise Unusable(*self.in_order())


def quoted(text: str) -> str:
    return f"'{text if len(text) <= 40 else text[:37] + '...'}'"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:60], list(known), 1, cutoff)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    """The fix for an unknown word: the nearest known one, or else all of them."""
    known = list(known)
    match = nearest(word, known)
    return f"Did you mean '{match}'?" if match else f"Use one of: {', '.join(known)}."
