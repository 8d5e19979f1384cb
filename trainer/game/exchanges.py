"""Chips given for cash, for other chips or in a conversion, and what makes the chips right."""

from collections.abc import Iterator
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from trainer.game.chips import (
    FULL_STACK,
    LOOSE,
    ChipGroup,
    Stack,
    cut,
    has_loose_change,
    height_of,
    in_order,
    made_from,
    value_of,
)
from trainer.game.house import Chip, House
from trainer.game.money import Money

_NOTES = (100_00, 50_00, 20_00, 10_00, 5_00, 1_00)
MOST_CHIPS = 3 * FULL_STACK  # that a player wants to be handed
_COINS_UNDER = 1_00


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


def notes_for(amount: Money) -> tuple[Money, ...]:
    """Largest first. What notes cannot make comes last, as coin."""
    notes: list[Money] = []
    for note in _NOTES:
        number, amount = divmod(amount, note)
        notes += [note] * number
    return (*notes, amount) if amount else tuple(notes)


def usual_chips(house: House, put_down: PutDown, bet: Stack = ()) -> Stack:
    """One right answer. For cash or change it is mostly the chip that the player's `bet` is made of."""
    if put_down.work is Work.COLOUR_UP:
        return cut(put_down.amount, house.chips)
    too_large = largest_in(put_down.stack) if put_down.stack else put_down.amount + 1
    rack = tuple(chip for chip in house.chips if chip.value < too_large) or house.chips
    amount, minimum = put_down.amount, min(house.min_bet, put_down.amount)
    bet = bet if value_of(bet) <= amount else ()
    bet = bet if all(chip in rack for chip, _ in bet) else cut(value_of(bet), rack)
    for mix in _mixes(amount, rack, minimum, bet):
        handy = height_of(mix) <= MOST_CHIPS and not has_needless_coins(mix, minimum)
        if handy and not has_loose_change(mix) and makes_a_bet(mix, minimum, value_of(bet)):
            return mix
    plainest = in_order(cut(minimum, rack) + cut(amount - minimum, rack))
    return cut(amount, rack) if has_loose_change(plainest) else plainest


def _mixes(amount: Money, rack: tuple[Chip, ...], minimum: Money, bet: Stack) -> Iterator[Stack]:
    """The most usual first: up to a stack of one chip, and the rest in larger ones."""

    def mostly(chip: Chip, to_bet: Money, aside: Stack = ()) -> Stack:
        rest = amount - value_of(aside)
        number = min(rest // chip.value, max(FULL_STACK, to_bet // chip.value))
        return in_order((*aside, ChipGroup(chip, number), *cut(rest - number * chip.value, rack)))

    if bet:
        own = max(in_order(bet), key=lambda group: value_of((group,))).chip
        yield mostly(own, value_of(bet))
        yield mostly(own, value_of(bet), aside=cut(minimum, rack))
    if tables_own := [chip for chip in rack if minimum % chip.value == 0]:
        yield mostly(tables_own[-1], minimum)
    for aside in (minimum, value_of(bet)):
        yield in_order(cut(aside, rack) + cut(amount - aside, rack))


def has_needless_coins(stack: Stack, minimum: Money) -> bool:
    """At a table where coins are bet, they are chips like any other."""
    return minimum >= _COINS_UNDER and value_in_coins(stack) > value_of(stack) % _COINS_UNDER


def value_in_coins(stack: Stack) -> Money:
    return value_of(tuple(group for group in stack if group.chip.value < _COINS_UNDER))


def makes_a_bet(stack: Stack, *bets: Money) -> bool:
    chips = tuple(group for group in in_order(stack) if group.chip.colour != LOOSE)
    return any(made_from(bet, chips) for bet in bets)


def largest_in(stack: Stack) -> Money:
    return max((chip.value for chip, number in stack if number), default=0)


class Misstep(Enum):
    NOT_CONVERTED = auto()  # the small chips, or smaller ones in their place, are given after all
    SHORT = auto()
    NO_CHANGE_IN_BET = auto()  # the bet's chips cannot make what would have to come back


class Conversion(NamedTuple):
    """A bet of many small chips is paid in larger ones, and the change is taken back out of the bet."""

    small: Chip  # the bet is all of these
    number: int
    winnings: Money

    def change_from(self, given: Stack) -> Money:
        return value_of(given) - self.winnings

    def misstep_in(self, given: Stack) -> Misstep | None:
        """Any larger chips will do, with smaller ones for an odd amount, so long as the bet holds the change."""
        change = self.change_from(given)
        if change < 0:
            return Misstep.SHORT
        if change % self.small.value or change > self.small.value * self.number:
            return Misstep.NO_CHANGE_IN_BET
        not_larger = tuple(group for group in given if group.chip.value <= self.small.value)
        return Misstep.NOT_CONVERTED if value_of(not_larger) >= self.small.value else None

    def usual(self, rack: tuple[Chip, ...]) -> Stack | None:
        """The right answer with the fewest chips to move, if this rack has one."""
        odd, larger = self.winnings % self.small.value, tuple(chip for chip in rack if chip.value > self.small.value)
        totals = (self.winnings - odd + back * self.small.value for back in range(self.number + 1))
        ways = (in_order(cut(total, larger) + cut(odd, rack)) for total in totals)
        right = [way for way in ways if not (has_loose_change(way) or self.misstep_in(way))]
        return min(right, key=lambda way: height_of(way) + self.change_from(way) // self.small.value, default=None)
