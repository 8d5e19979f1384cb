"""What a player puts down before the deal, and the chips that they have for it afterwards."""

from trainer.formats.packs.stacks import can_be_written
from trainer.game.chips import FULL_STACK, ChipGroup, Stack, cut, has_loose_change, height_of, in_order, value_of
from trainer.game.exchanges import PutDown, Work, usual_chips
from trainer.game.value import replace
from trainer.practice.drills.shift.patrons import Patron

_HEAP = 3 * FULL_STACK  # of one colour: more than anybody wants in front of them
_WORTH_COLOURING = 5  # chips saved
_ROUND_SUMS = tuple(each * 10**power for power in range(2, 15) for each in (1, 2, 3, 4, 5, 6, 8))


def buy_in(patron: Patron) -> PutDown | None:
    wanted = patron.usual_bet * len(patron.seats) * patron.rng.uniform(4, 12)
    cash = next(each for each in _ROUND_SUMS if each >= wanted)
    return _if_it_can_be_done(patron, PutDown(patron.seats[0], Work.BUY_IN, cash))


def change(patron: Patron) -> PutDown | None:
    """A chip that is too large to bet, once the others are nearly gone."""
    most = patron.usual_bet * 3 // 2
    small = value_of(tuple(group for group in patron.purse.chips if group.chip.value <= most))
    large = [chip for chip, _ in patron.purse.chips if chip.value > most]
    if not large or small >= most * len(patron.seats):
        return None
    return _put_down(patron, Work.CHANGE, (ChipGroup(large[-1], 1),))


def colour_up_a_heap(patron: Patron) -> PutDown | None:
    heap = next((chip for chip, number in patron.purse.chips if number >= _HEAP), None)
    return _colour_up(patron, (ChipGroup(heap, 2 * FULL_STACK),)) if heap else None


def colour_up_to_leave(patron: Patron) -> PutDown | None:
    """The colours that they have most of, as many as the level. A chip or two is carried away as it is."""
    piles = sorted((group for group in patron.purse.chips if group.number > 2), key=lambda group: -group.number)
    return _colour_up(patron, in_order(tuple(piles[: patron.stakes.level])))


def hand_over(patron: Patron, put_down: PutDown) -> None:
    """Chips that they can bet, whichever the dealer cut, so that the same seed gives the same shift."""
    house, largest = patron.stakes.house, max(patron.usual_bet, 5 * patron.stakes.usual)
    if put_down.work is not Work.COLOUR_UP:
        house = replace(house, chips=tuple(chip for chip in house.chips if chip.value <= largest) or house.chips)
    patron.purse.add(usual_chips(house, put_down))


def _colour_up(patron: Patron, stack: Stack) -> PutDown | None:
    saved = height_of(stack) - height_of(cut(value_of(stack), patron.purse.rack))
    return _put_down(patron, Work.COLOUR_UP, stack) if saved >= _WORTH_COLOURING and can_be_written(stack) else None


def _put_down(patron: Patron, work: Work, stack: Stack) -> PutDown | None:
    put_down = _if_it_can_be_done(patron, PutDown(patron.seats[0], work, value_of(stack), stack))
    patron.purse.remove(stack if put_down else ())
    return put_down


def _if_it_can_be_done(patron: Patron, put_down: PutDown) -> PutDown | None:
    usual = usual_chips(patron.stakes.house, put_down)
    return None if usual == put_down.stack or has_loose_change(usual) else put_down
