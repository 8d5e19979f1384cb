"""Chips as a trainee types them: '2 green 10 red', or by value, '2x25 10x5'. The number comes first."""

import re

from trainer.formats import values
from trainer.formats.problems import BadValue, quoted
from trainer.game.chips import LOOSE, ChipGroup, Stack, in_order
from trainer.game.house import Chip, House
from trainer.game.money import decimal

_BETWEEN = re.compile(r"(?:[\s,;+&.]|\band\b|\bchips?\b)*")
_BY_VALUE = re.compile(r"(\d{1,6})\s*[x×*]\s*(\d+(?:,\d{3})*(?:[.,]\d\d?)?|\.\d\d?)(?!\d|\s*[x×*])", re.ASCII)
_BY_COLOUR = re.compile(r"(\d{1,6})\s*(?:[x×*]\s+)?([^\W\d](?:(?!\band\b|\bchips?\b)[^\d,;+&.])*)")


def read_chips(typed: str, house: House) -> Stack:
    """Raises `BadValue`, whose cause says how to put it right."""
    rest, groups = values.without_currency(typed, house.currency), []
    while rest := rest[_skipped(rest) :]:
        if match := _BY_VALUE.match(rest):
            chip = _worth(match[2], house)
        elif match := _BY_COLOUR.match(rest):
            chip = _coloured(match[2].strip(), house)
        else:
            break
        groups.append(ChipGroup(chip, int(match[1])))
        rest = rest[match.end() :]
    if rest or not in_order(tuple(groups)):
        raise BadValue(f"Name the chips, such as {example_chips(house)}.", "")
    return in_order(tuple(groups))


def write_chips(stack: Stack) -> str:
    """By value, as two chips of a rack may share a colour."""
    return " ".join(f"{number}x{decimal(chip.value).removesuffix('.00')}" for chip, number in stack if number)


def example_chips(house: House) -> str:
    """It is the same whatever is due."""
    chip = next((chip for chip in sorted(house.chips) if chip.value >= 5_00), max(house.chips))
    return f"3 {chip.colour} or {write_chips((ChipGroup(chip, 3),))}"


def _skipped(text: str) -> int:
    match = _BETWEEN.match(text)
    return match.end() if match else 0


def _worth(text: str, house: House) -> Chip:
    """Anything under the smallest chip is coin."""
    value = values.positive_amount(text)
    if value < min(house.chips).value:
        return Chip(value, LOOSE)
    if chip := next((chip for chip in house.chips if chip.value == value), None):
        return chip
    raise BadValue(f"The rack has no {house.money(value)} chip. The number comes first: {example_chips(house)}.", "")


def _coloured(word: str, house: House) -> Chip:
    """By its colour, the plural of that, or as much of it as no other shares."""
    whole = [chip for chip in house.chips if chip.colour.lower() in (word, word.removesuffix("s"))]
    fits = whole or [chip for chip in house.chips if f" {word}" in f" {chip.colour.lower()}"]
    if len(fits) == 1:
        return fits[0]
    if fits:
        raise BadValue(f"That could be {' or '.join(f'{c.colour} {house.money(c.value)}' for c in fits)}.", "")
    raise BadValue(f"The rack has no {quoted(word[:12])} chip.", "")
