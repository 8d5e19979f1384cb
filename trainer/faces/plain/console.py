"""Lines out, and lines in."""

import re
import sys
from collections.abc import Iterable

from trainer.formats.problems import printable

QUITS = ("quit", "q", "exit")
RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
_CARD = re.compile(r"\b(10|[2-9AJQK])([♠♥♦♣])(?P<more> (?=(?:10|[2-9AJQK])[♠♥♦♣]))?")


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(_CARD.sub(_card_in_words, line)), flush=True)


def _card_in_words(card: re.Match[str]) -> str:
    """A screen reader may pass over a pip."""
    return f"{RANKS.get(card[1], card[1])} of {_SUITS[card[2]]}{', ' * bool(card['more'])}"


def complain(line: str) -> None:
    print(printable(line), file=sys.stderr)


def ask(prompt: str = ">", *, as_typed: bool = False) -> str | None:
    """None at the end of the input. It is in lower case, unless it is wanted `as_typed`."""
    print(printable(prompt), end=" ", flush=True)
    line = sys.stdin.readline()
    if not line or not sys.stdin.isatty():
        print(printable(line.strip()))
    return " ".join((line if as_typed else line.lower()).split()) if line else None
