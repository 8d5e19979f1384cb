"""The chips that a player has in front of them."""

from collections import Counter
from collections.abc import Sequence

from trainer.game.chips import LOOSE, ChipGroup, Stack, cut, in_order, made_from, value_of
from trainer.game.house import Chip
from trainer.game.money import Money


class Bankroll:
    def __init__(self, rack: tuple[Chip, ...], stack: Stack = ()) -> None:
        self.rack = rack
        self._chips = Counter[Chip]()
        self._coins: Money = 0
        self.add(stack)

    @property
    def chips(self) -> Stack:
        """Highest first, without the coins."""
        return in_order(tuple(ChipGroup(*each) for each in self._chips.items()))

    @property
    def value(self) -> Money:
        return value_of(self.chips) + self._coins

    def add(self, stack: Stack) -> None:
        for chip, number in stack:
            if chip.colour == LOOSE:
                self._coins += chip.value * number
            else:
                self._chips[chip] += number

    def remove(self, stack: Stack) -> None:
        for chip, number in stack:
            self._chips[chip] -= number

    def stack_for(self, amount: Money, first: Chip | None = None) -> Stack | None:
        """Exactly that amount, if these chips make it: as many of `first` as will do, and then the highest."""
        stack = made_from(amount, tuple(sorted(self.chips, key=lambda group: group.chip != first)))
        return None if stack is None else in_order(stack)

    def spend(self, amount: Money) -> None:
        """Where the chips do not make the amount, the smallest that is left is broken."""
        if (stack := self.stack_for(amount)) is not None:
            self.remove(stack)
            return
        from_coins = min(amount, self._coins)
        self._coins, amount = self._coins - from_coins, amount - from_coins
        while amount > 0:
            held = [chip for chip, _ in self.chips]
            chip = next((chip for chip in held if chip.value <= amount), held[-1])
            self._chips[chip] -= 1
            amount -= chip.value
        self.add(cut(-amount, self.rack))

    def settle(self, laid: Sequence[Stack], net: Money) -> None:
        """Takes back the stacks that were laid at one seat, the main bet's first, with what the seat won or lost."""
        bet = value_of(laid[0])
        if net > 0 and net % bet == 0:  # sized into, so paid in the bet's own chips
            self.add(laid[0] * (net // bet))
        elif net > 0:
            self.add(cut(net, self.rack))
        owed = max(-net, 0)
        for stack in laid:
            if value_of(stack) <= owed:
                owed -= value_of(stack)
            else:
                self.add(stack)
        self.spend(owed)
