"""A split that is written as it is dealt, with each second card in its own hand: 'split, 3, double 10 / K, stand'."""

import re
from collections import deque

from trainer.formats import values

_SPLIT = ("split", "splits", "p", "sp")
_FREE_SHORTHAND = r"^(?:free[_-](double|split)|f(dd?|sp?|p))(?![^\s\d])"  # free-double, FD9, FS
_FREE_AFTER = r"^(?!free )(.+?) (?:(?:for )?free|\(free\))(?!\S)"  # double for free 9, split 3 K (free)
_Words = list[str]  # of one request


def with_free_first(request: str) -> str:
    """A request in lower case, with its word for a free bet where the notation has it: 'free double 9'."""
    says = "says " if request.startswith("says ") else ""
    request = request.removeprefix(says).lstrip()
    request = re.sub(_FREE_SHORTHAND, lambda at: f"free {at[1] or ('double' if 'd' in at[2] else 'split')} ", request)
    return says + re.sub(_FREE_AFTER, r"free \1", request)


def with_cards_after_split(hands: list[list[str]]) -> list[list[str]] | None:
    """Each hand's requests as the notation has them: 'split 3 K, double 10 / stand'. None unless every card fits."""
    moved: list[list[_Words]] = []
    waiting: list[_Words | None] = []  # for each hand that is still to come, its split, if that lacks its second card
    for position, hand in enumerate(hands):
        left = deque(_words(request) for request in hand)
        if position and not waiting:
            return None
        if position and (split := waiting.pop()) and not _takes_card(split, 2, left):
            return None
        moved.append([])
        while left:
            moved[-1].append(words := left.popleft())
            if words[0].lower().removeprefix("free ") not in _SPLIT or words[-1].lower() == "refused":
                continue
            has = sum(values.maybe_card(word) is not None for word in words[1:3] if words[1].lower() != "for")
            if not has and not _takes_card(words, 1, left):
                return None
            waiting.append(words if has < 2 else None)
    return None if any(waiting) else [[" ".join(words) for words in hand] for hand in moved]


def _words(request: str) -> _Words:
    """'free split' counts as one."""
    free, *rest = with_free_first(request.lower()).split()
    return [f"free {rest[0]}", *rest[1:]] if free == "free" and rest else request.split()


def _takes_card(split: _Words, place: int, left: deque[_Words]) -> bool:
    if not left or values.maybe_card(left[0][0]) is None:
        return False
    split.insert(place, left[0].pop(0))
    if not left[0]:
        left.popleft()
    return True
