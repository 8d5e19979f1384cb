"""Chips and cash as data for the page. It may be shared between screens, so it is never changed afterwards."""

from functools import lru_cache
from typing import Any

from trainer.game.chips import LOOSE, Stack
from trainer.game.house import Chip, House
from trainer.pages.table import CASH, ShownPile, chip_figure
from trainer.reports.chip_colours import chip_inks

Drawn = dict[str, Any]


@lru_cache(256)
def chip_picture(house: House, chip: Chip, *, by_colour: bool = False) -> Drawn:
    """For the page's `chipNode`. Loose change has no colour to be known by, so it keeps its figure."""
    colour, ink = chip_inks(chip)
    if by_colour and chip.colour != LOOSE:
        return {"colour": colour, "ink": ink, "figure": "", "name": chip.colour}
    return {
        "colour": colour,
        "ink": ink,
        "figure": chip_figure(chip),
        "name": f"{chip.colour} {house.money(chip.value)}",
    }


def stack_picture(house: House, stack: Stack, *, by_colour: bool = False) -> list[Drawn]:
    """For the page's `stackNode`: the runs of one colour, from the bottom up."""
    return [{"chip": chip_picture(house, chip, by_colour=by_colour), "number": number} for chip, number in stack]


def pile_picture(house: House, pile: ShownPile, *, by_colour: bool) -> Drawn:
    """Its role tells the page where it comes from."""
    runs = stack_picture(house, tuple(run for run in pile.stack if run.chip.colour != CASH), by_colour=by_colour)
    notes = [
        {"figure": house.money(note.value), "number": number, "coin": note.value % 100 != 0}
        for note, number in pile.stack
        if note.colour == CASH
    ]
    parts = [f"{run['number']} {run['chip']['name']}" for run in runs]
    parts += [
        f"{each['figure']} in coin" if each["coin"] else f"{each['number']} of {each['figure']}" for each in notes
    ]
    name = f"{pile.label}: {' and '.join(parts)}" + (f", making {pile.figure}" if pile.figure else "")
    return {"role": pile.role, "label": pile.label, "figure": pile.figure, "name": name, "stack": runs, "notes": notes}
