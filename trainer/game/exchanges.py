"""Chips given for cash, for other chips or in a conversion, and what makes the chips right."""

from collections.abc import Iterator
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from trainer.game.chips import FULL_STACK, LOOSE, ChipGroup, Stack, cut, in_order, value_of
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


class Shortfall(Enum):
    WRONG_SUM = auto()
    NOT_SMALLER = auto()  # nothing was changed


class Awkward(Enum):
    """What a pit would frown at in chips of the right value."""

    NO_BET = auto()  # neither the table minimum nor the seat's bet can be made from them
    TOO_MANY = auto()
    NEEDLESS_COINS = auto()
    NOT_FEWEST = auto()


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
    rack = tuple(chip for chip in house.chips if chip.value < _too_large(put_down)) or house.chips
    amount, minimum = put_down.amount, min(house.min_bet, put_down.amount)
    bet = bet if value_of(bet) <= amount else ()
    bet = bet if all(chip in rack for chip, _ in bet) else cut(value_of(bet), rack)
    for mix in _mixes(amount, rack, minimum, bet):
        handy = _number(mix) <= MOST_CHIPS and not _has_needless_coins(mix, minimum)
        if handy and _is_of_the_rack(mix) and _makes_a_bet(mix, minimum, value_of(bet)):
            return mix
    plainest = _together(cut(minimum, rack), cut(amount - minimum, rack))
    return plainest if _is_of_the_rack(plainest) else cut(amount, rack)


def _mixes(amount: Money, rack: tuple[Chip, ...], minimum: Money, bet: Stack) -> Iterator[Stack]:
    """The most usual first: up to a stack of one chip, and the rest in larger ones."""

    def mostly(chip: Chip, to_bet: Money, aside: Stack = ()) -> Stack:
        rest = amount - value_of(aside)
        number = min(rest // chip.value, max(FULL_STACK, to_bet // chip.value))
        return _together(aside, (ChipGroup(chip, number),), cut(rest - number * chip.value, rack))

    if bet:
        own = max(in_order(bet), key=lambda group: value_of((group,))).chip
        yield mostly(own, value_of(bet))
        yield mostly(own, value_of(bet), aside=cut(minimum, rack))
    if tables_own := [chip for chip in rack if minimum % chip.value == 0]:
        yield mostly(tables_own[-1], minimum)
    for aside in (minimum, value_of(bet)):
        yield _together(cut(aside, rack), cut(amount - aside, rack))


def shortfall_in(put_down: PutDown, given: Stack, usual: Stack) -> Shortfall | None:
    """Nothing is asked of the chips that the usual ones do not do, so every exchange has a right answer."""
    if value_of(given) != put_down.amount:
        return Shortfall.WRONG_SUM
    large = _largest(put_down.stack)
    unbroken = _value_from(given, large) >= _value_from(put_down.stack, large) > _value_from(usual, large)
    return Shortfall.NOT_SMALLER if put_down.work is Work.CHANGE and unbroken else None


def awkward_in(house: House, put_down: PutDown, given: Stack, bet: Stack = ()) -> Awkward | None:
    """Of chips that have no shortfall. Here too the usual ones are always right."""
    usual, bets = usual_chips(house, put_down, bet), (house.min_bet, value_of(bet))
    if put_down.work is Work.COLOUR_UP:
        right = _number(given) <= _number(usual) or _goes_up_a_colour(house, put_down, given)
        return None if right else Awkward.NOT_FEWEST
    if _number(given) > max(MOST_CHIPS, _number(usual)):
        return Awkward.TOO_MANY
    if _makes_a_bet(usual, *bets) and not _makes_a_bet(given, *bets):
        return Awkward.NO_BET
    needless = _has_needless_coins(given, house.min_bet) and _in_coins(given) > _in_coins(usual)
    return Awkward.NEEDLESS_COINS if needless else None


def _goes_up_a_colour(house: House, put_down: PutDown, given: Stack) -> bool:
    """To any above the heap's commonest, with the fewest chips from there down. In a tie the lower colour counts."""
    commonest = max(reversed(in_order(put_down.stack)), key=lambda group: group.number).chip
    fewest = cut(put_down.amount, tuple(chip for chip in house.chips if chip.value <= _largest(given)))
    return _largest(given) > commonest.value and _number(given) <= min(_number(fewest), _number(put_down.stack))


def _has_needless_coins(stack: Stack, minimum: Money) -> bool:
    """At a table where coins are bet, they are chips like any other."""
    return minimum >= _COINS_UNDER and _in_coins(stack) > value_of(stack) % _COINS_UNDER


def _in_coins(stack: Stack) -> Money:
    return value_of(stack) - _value_from(stack, _COINS_UNDER)


def _value_from(stack: Stack, least: Money) -> Money:
    return value_of(tuple(group for group in stack if group.chip.value >= least))


def _is_of_the_rack(stack: Stack) -> bool:
    return all(chip.colour != LOOSE for chip, _ in stack)


def _makes_a_bet(stack: Stack, *bets: Money) -> bool:
    return any(_makes(stack, bet) for bet in bets if bet)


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
        right = [way for way in ways if all(chip.colour != LOOSE for chip, _ in way) and not self.misstep_in(way)]
        return min(right, key=self._chips_moved, default=None)

    def _chips_moved(self, given: Stack) -> int:
        return sum(number for _, number in given) + self.change_from(given) // self.small.value
