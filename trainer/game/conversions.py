"""A conversion: a bet of many small chips is paid in larger ones, and the change is taken back out of the bet."""

from enum import Enum, auto
from typing import NamedTuple

from trainer.game.chips import LOOSE, Stack, cut, in_order, value_of
from trainer.game.house import Chip
from trainer.game.money import Money


class Misstep(Enum):
    NOT_CONVERTED = auto()  # the small chips, or smaller ones in their place, are given after all
    SHORT = auto()
    NO_CHANGE_IN_BET = auto()  # the bet's chips cannot make what would have to come back


class Conversion(NamedTuple):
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
