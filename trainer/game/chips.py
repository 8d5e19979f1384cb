"""Stacks of chips: cutting an amount from the rack."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from trainer.game.house import Chip
from trainer.game.money import Money

LOOSE = "change"  # the colour of what a rack cannot make
# Every face can draw these.
COLOURS = (  # noqa: SIM905
    "beige black blue bronze brown burgundy charcoal chocolate cranberry cream gold gray green grey ivory lavender "
    "lime magenta maroon mustard navy orange peach pink purple red silver tan teal turquoise violet white yellow"
).split()
_MOST_PUT_BACK = 60  # bounds the search on an odd rack
FULL_STACK = 20


class ChipGroup(NamedTuple):
    """Chips of one colour in a stack."""

    chip: Chip
    number: int


Stack = tuple[ChipGroup, ...]  # from the bottom up


def value_of(stack: Stack) -> Money:
    return sum(chip.value * number for chip, number in stack)


def height_of(stack: Stack) -> int:
    return sum(number for _, number in stack)


def has_loose_change(stack: Stack) -> bool:
    return any(chip.colour == LOOSE for chip, _ in stack)


def in_order(stack: Stack) -> Stack:
    """Sorted, as it is before it is paid: each colour together, and the highest at the bottom."""
    numbers = Counter[Chip]()
    for chip, number in stack:
        numbers[chip] += number
    return tuple(ChipGroup(chip, number) for chip, number in sorted(numbers.items(), reverse=True) if number)


def is_mixed_up(stack: Stack) -> bool:
    """Whether a chip lies on a lower one."""
    return any(below.chip.value < above.chip.value for below, above in pairwise(stack))


def as_it_lies(amount: Money, written: Iterable[Stack], rack: tuple[Chip, ...]) -> Stack:
    """The stack that is written for this amount, if there is one of this rack's chips, and otherwise the fewest."""
    fits = (each for each in written if value_of(each) == amount and all(chip in rack for chip, _ in each))
    return next(fits, None) or cut(amount, rack)


def drawn_as(colour: str) -> str | None:
    """The one of `COLOURS` that a house's name for a colour stands for: 'fire red' is red."""
    return next((word for word in reversed(colour.split()) if word in COLOURS), None)


@lru_cache(maxsize=1024)
def cut(amount: Money, rack: tuple[Chip, ...]) -> Stack:
    """The stack for `amount`, highest chips first. What the rack cannot make comes last, as loose change."""
    highest_first = tuple(sorted(rack, reverse=True))
    # A dealer pays 3 with three whites, not with a pink and a coin.
    whole = tuple(chip for chip in highest_first if chip.value % 100 == 0)
    for chips in (whole, highest_first):
        plenty = tuple(ChipGroup(chip, amount // chip.value) for chip in chips)
        if (stack := made_from(amount, plenty, _MOST_PUT_BACK)) is not None:
            return stack
    runs = []
    for chip in highest_first:
        number, amount = divmod(amount, chip.value)
        if number:
            runs.append(ChipGroup(chip, number))
    return (*runs, ChipGroup(Chip(amount, LOOSE), 1))


def made_from(amount: Money, held: Stack, most_put_back: int | None = None) -> Stack | None:
    """Exactly that amount, if these chips make it: the earliest first, put back where the rest could not be made."""

    @cache
    def search(rest: Money, index: int) -> Stack | None:
        if rest == 0:
            return ()
        if not 0 < rest <= value_of(held[index:]) or rest % gcd(*(chip.value for chip, _ in held[index:])):
            return None
        chip, most = held[index]
        for number in range(min(most, rest // chip.value), -1, -1)[:most_put_back]:
            if (later := search(rest - number * chip.value, index + 1)) is not None:
                return (ChipGroup(chip, number), *later) if number else later
        return None

    return search(amount, 0)
