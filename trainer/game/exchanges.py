"""Chips given for cash or for other chips, and what makes the chips right."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from trainer.game.chips import LOOSE, ChipGroup, Stack, cut, in_order, value_of
from trainer.game.house import House
from trainer.game.money import Money

_NOTES = (100_00, 50_00, 20_00, 10_00, 5_00, 1_00)
_A_STACK = 20


class Work(StrEnum):
    BUY_IN = "buy-in"
    CHANGE = "change"
    COLOUR_UP = "colour-up"


class PutDown(NamedTuple):
    """What a player puts down before the deal."""

    seat: int
    work: Work
    amount: Money
    stack: Stack = ()  # a buy-in is in notes


class Shortfall(Enum):
    WRONG_SUM = auto()
    NO_MINIMUM = auto()  # the table minimum cannot be bet from them
    NOT_SMALLER = auto()
    NOT_FEWEST = auto()


def notes_for(amount: Money) -> tuple[Money, ...]:
    """Largest first. What notes cannot make comes last, as coin."""
    notes: list[Money] = []
    for note in _NOTES:
        number, amount = divmod(amount, note)
        notes += [note] * number
    return (*notes, amount) if amount else tuple(notes)


def usual_chips(house: House, put_down: PutDown) -> Stack:
    """One right answer: for cash or change, up to a stack of the table's own chip, and the rest in larger ones."""
    if put_down.work is Work.COLOUR_UP:
        return cut(put_down.amount, house.chips)
    rack = tuple(chip for chip in house.chips if chip.value < _too_large(put_down)) or house.chips
    minimum = min(house.min_bet, put_down.amount)
    working = [chip for chip in rack if minimum % chip.value == 0]
    if not working:
        return _together(cut(minimum, rack), cut(put_down.amount - minimum, rack))
    chip = working[-1]
    most = min(put_down.amount // chip.value, max(_A_STACK, minimum // chip.value))
    return _together((ChipGroup(chip, most),), cut(put_down.amount - most * chip.value, rack))


def shortfall_in(put_down: PutDown, given: Stack, usual: Stack, minimum: Money) -> Shortfall | None:
    """Nothing is asked of the chips that the usual ones do not do, so every exchange has a right answer."""
    if value_of(given) != put_down.amount:
        return Shortfall.WRONG_SUM
    if put_down.work is Work.COLOUR_UP:
        return Shortfall.NOT_FEWEST if _number(given) > _number(usual) else None
    if _largest(given) >= _too_large(put_down) > _largest(usual):
        return Shortfall.NOT_SMALLER
    return Shortfall.NO_MINIMUM if _makes(usual, minimum) and not _makes(given, minimum) else None


def _too_large(put_down: PutDown) -> Money:
    return _largest(put_down.stack) if put_down.stack else put_down.amount + 1


def _largest(stack: Stack) -> Money:
    return max((chip.value for chip, number in stack if number), default=0)


def _number(stack: Stack) -> int:
    return sum(number for _, number in stack)


def _makes(stack: Stack, amount: Money) -> bool:
    sums = {0}
    for chip, number in stack:
        if chip.colour != LOOSE:
            some = range(min(number, amount // chip.value) + 1)
            sums = {made + n * chip.value for made in sums for n in some if made + n * chip.value <= amount}
    return amount in sums


def _together(*stacks: Stack) -> Stack:
    return in_order(tuple(group for stack in stacks for group in stack))
