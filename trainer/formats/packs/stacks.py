"""Amounts that are written as chips, from the bottom up: '2 green 3 red', or by value, '2x25 3x5'."""

import re
from copy import copy
from functools import lru_cache

from trainer.formats import values
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue, Problems, quoted, suggest
from trainer.formats.yaml.tree import Node
from trainer.game.chips import COLOURS, ChipGroup, Stack, drawn_as, value_of
from trainer.game.house import Chip

Rack = tuple[Chip, ...]
_MOST_CHIPS = 500


@lru_cache(maxsize=32)
def _patterns(rack: Rack) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """One group of chips, and a run of them."""
    colours = sorted({*COLOURS, *(chip.colour for chip in rack)}, key=len, reverse=True)
    colour = rf"(?:[x×]\s*)?({'|'.join(map(re.escape, colours))})s?(?:\s+chips?)?(?!\w)"
    group = rf"(\d{{1,9}})\s*(?:{colour}|[x×]\s*[^\w\s]?(\d[\d.]*))"
    run = rf"(?<![\w+.\-]){group}(?:(?:\s*[,+]\s*|\s+and\s+|\s+){group})*"
    return re.compile(group, re.IGNORECASE), re.compile(run, re.IGNORECASE)


def stack(text: str, rack: Rack) -> Stack:
    group, run = _patterns(rack)
    if not run.fullmatch(text.strip(values.QUOTES + " ")):
        names = " ".join(f"{n} {chip.colour}" for n, chip in zip((2, 3), rack[::-1], strict=False))
        raise BadValue(f"{quoted(text)} is not a stack of chips.", f"Give each number and colour, as in '{names}'.")
    read = tuple(ChipGroup(_chip(colour, value, rack), int(n)) for n, colour, value in group.findall(text) if int(n))
    if not can_be_written(read):
        raise BadValue(f"{quoted(text)} is not 1 to {_MOST_CHIPS} chips.", "Change its numbers, or write an amount.")
    return read


def can_be_written(chips: Stack) -> bool:
    return 0 < sum(each.number for each in chips) <= _MOST_CHIPS


def _chip(colour: str, value: str, rack: Rack) -> Chip:
    colour = colour.lower()
    found = [chip for chip in rack if chip.colour == colour or (value and chip.value == values.amount(value))]
    found = found or [chip for chip in rack if drawn_as(chip.colour) == colour]
    if not found:
        has = [write_amount(chip.value) if value else chip.colour for chip in rack]
        fix = suggest(colour or value, has, "'dealer-trainer rules' lists the rack.")
        raise BadValue(f"The rack has no {colour or value} chip.", fix)
    if len(found) > 1:
        fix = f"Write them by value, as in 3x{write_amount(found[0].value)}."
        raise BadValue(f"The rack has more than one {colour} chip.", fix)
    if colour and not drawn_as(found[0].colour):
        raise BadValue(f"The colour {quoted(colour)} cannot be drawn.", "Give that chip another in the house's rack.")
    return found[0]


def with_amounts(node: Node, rack: Rack, problems: Problems, found: list[Stack]) -> Node:
    """A copy with an amount in place of each stack, which is added to `found`. Any reader of amounts then reads it."""

    def amount(match: re.Match[str]) -> str:
        try:
            found.append(stack(match[0], rack))
        except BadValue as error:
            problems.error(node.line, error.cause, error.fix)
            return write_amount(rack[-1].value)
        return write_amount(value_of(found[-1]))

    copied = copy(node)
    if isinstance(node.value, str):
        copied.value = _patterns(rack)[1].sub(amount, node.value)
    elif isinstance(node.value, list):
        copied.value = [with_amounts(each, rack, problems, found) for each in node.value]
    else:
        copied.value = {name: with_amounts(each, rack, problems, found) for name, each in node.value.items()}
    return copied


def write_stack(written: Stack, rack: Rack) -> str:
    """By colour wherever that reads back as the same chips."""
    colours = [chip.colour for chip in rack]
    by_colour = all(colours.count(chip.colour) == 1 and chip.colour in COLOURS for chip, _ in written)
    return " ".join(f"{n} {chip.colour}" if by_colour else f"{n}x{write_amount(chip.value)}" for chip, n in written)
