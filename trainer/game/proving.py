"""Proving a stack: each colour is broken down into piles that can be counted at a glance."""

from trainer.game.chips import ChipGroup
from trainer.game.house import Chip
from trainer.game.value import Value

FULL_STACK = 20


class Proof(Value):
    stacks: int  # full ones
    piles: int
    pile: int  # how many chips are in each
    odd: int


def pile_of(chip: Chip) -> int:
    """25s go in fours, to make hundreds. So do 500s, 2.50s and quarters."""
    return 4 if str(chip.value).rstrip("0") == "25" or chip.value == 500_00 else 5


def proof_of(group: ChipGroup) -> Proof:
    """A single full stack is broken down too, as that is how it is known to be full."""
    stacks = group.number // FULL_STACK if group.number > FULL_STACK else 0
    pile = pile_of(group.chip)
    piles, odd = divmod(group.number - stacks * FULL_STACK, pile)
    return Proof(stacks=stacks, piles=piles, pile=pile, odd=odd)
