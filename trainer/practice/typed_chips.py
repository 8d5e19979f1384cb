"""Chips as a trainee types them: as a pack writes them, or in a hurry, as in '2g 10r'."""

import re
from contextlib import suppress

from trainer.formats import values
from trainer.formats.packs import stacks
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue
from trainer.game.chips import LOOSE, ChipGroup, Stack, in_order
from trainer.game.house import Chip, House

_COLOUR = re.compile(r"(?<=\d)\s*([a-wyz][a-z]*)")
_VALUE = re.compile(r"[x×]\s*(\d[\d.]*)")


def read_chips(typed: str, house: House) -> Stack:
    """Raises `BadValue`, whose cause says how to put it right."""
    text = values.without_currency(typed, house.currency).replace("*", "x").replace(", and ", " and ").rstrip(".,")
    text = _COLOUR.sub(lambda word: f" {_in_full(word[1], house)} ", text)
    try:
        return in_order(stacks.stack(text, house.chips + _coins(text, house)))
    except BadValue as error:
        cause = f"{error.cause} " if len(typed) < 30 else ""
        raise BadValue(f"{cause}Type the number before each colour, such as {example_chips(house)}.", "") from None


def write_chips(stack: Stack) -> str:
    """By value, as two chips of a rack may share a colour."""
    return " ".join(f"{number}x{write_amount(chip.value)}" for chip, number in stack if number)


def example_chips(house: House) -> str:
    """It is the same whatever is due."""
    chip = next((chip for chip in sorted(house.chips) if chip.value >= 5_00), max(house.chips))
    return f"3 {chip.colour} or {write_chips((ChipGroup(chip, 3),))}"


def _in_full(word: str, house: House) -> str:
    """As much of a colour as no other shares."""
    firsts = {chip.colour.split()[0] for chip in house.chips}
    fits = [colour for colour in firsts if colour.startswith(word)]
    return fits[0] if len(fits) == 1 else word


def _coins(text: str, house: House) -> tuple[Chip, ...]:
    """What is under the smallest chip is given as coin."""
    amounts = set()
    for written in _VALUE.findall(text):
        with suppress(BadValue):
            amounts.add(values.positive_amount(written))
    return tuple(Chip(amount, LOOSE) for amount in amounts if amount < min(house.chips).value)
