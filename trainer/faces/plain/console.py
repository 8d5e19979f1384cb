"""Lines out, and lines in."""

import sys
from collections.abc import Iterable

from trainer.formats.problems import printable

QUITS = ("quit", "q", "exit")


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line), flush=True)


def complain(line: str) -> None:
    print(printable(line), file=sys.stderr)


def ask(prompt: str = ">") -> str | None:
    """None at the end of the input."""
    print(printable(prompt), end=" ", flush=True)
    line = sys.stdin.readline()
    if not line or not sys.stdin.isatty():
        print(printable(line.strip()))
    return " ".join(line.lower().split()) if line else None
