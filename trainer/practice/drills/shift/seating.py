"""Who sits where, and what happens between two rounds: players buy in, change, colour up, leave and sit down."""

import random

from trainer.formats.packs.pit import can_be_written
from trainer.game.chips import FULL_STACK, ChipGroup, Stack, cut, has_loose_change, height_of, in_order, value_of
from trainer.game.exchanges import PutDown, Work, usual_chips
from trainer.game.value import replace
from trainer.game.wagers import SEATS
from trainer.practice.drills.shift.patrons import Patron, chips_in_play, new_patron
from trainer.practice.drills.stakes import Stakes

_MOST_EXCHANGES = 2  # before one deal; anybody else waits for the next
_SITS_DOWN = 0.7  # the chance in each round that a free place is taken
_COMES_WITH_CASH = 0.75  # rather than with chips from another table
_TWO_SPOTS = {1: 0.1, 2: 0.2, 3: 0.3}  # by level
_HEAP = 3 * FULL_STACK  # of one colour: more than anybody wants in front of them
_WORTH_COLOURING = 5  # chips saved
_ROUND_SUMS = tuple(each * 10**power for power in range(2, 15) for each in (1, 2, 3, 4, 5, 6, 8))


class Seating:
    """At most `size` spots are played. A bet is always made from chips that the player had before the round."""

    def __init__(self, stakes: Stakes, rng: random.Random, size: int) -> None:
        self.stakes, self.rng, self.size = stakes, rng, size
        self.patrons: list[Patron] = []
        self.put_down: dict[Patron, PutDown] = {}
        self.left: list[Patron] = []
        self.came: list[Patron] = []
        # The dealer comes to a game that is going on, with some of its players near the end of their stay.
        while self._spots_free() > (size > 2):
            patron = self._sit_down()
            patron.bankroll.add(chips_in_play(patron))
            patron.rounds_left = rng.randint(3, patron.rounds_left)

    def between_rounds(self, *, first: bool) -> None:
        for patron, put_down in self.put_down.items():
            _hand_over(patron, put_down)
        self.put_down, self.left, self.came = {}, [], []
        room = self._spots_free()  # a seat that is left now stays empty for this round
        for patron in self.rng.sample(self.patrons, len(self.patrons)):
            if len(self.put_down) < _MOST_EXCHANGES:
                self._see_to(patron)
        if not any(patron.can_bet for patron in self.patrons):
            self._keep_the_game_going()
        elif room and len(self.put_down) < _MOST_EXCHANGES and (first or self.rng.random() < _SITS_DOWN):
            self._arrive(with_cash=first or self.rng.random() < _COMES_WITH_CASH)

    def empty_seats(self) -> list[int]:
        taken = {seat for patron in (*self.patrons, *self.left) for seat in patron.seats}
        return [seat for seat in SEATS if seat not in taken]

    def _see_to(self, patron: Patron) -> None:
        if patron.rounds_left <= 0 or not (patron.can_bet or patron.rebuys):
            self._leave(patron)
            put_down = colour_up_to_leave(patron)
        elif patron.is_short and patron.rebuys:
            patron.rebuys -= 1
            put_down = _buy_in(patron)
        else:
            put_down = _change(patron) or _colour_up_a_heap(patron)
        if put_down:
            self.put_down[patron] = put_down

    def _leave(self, patron: Patron) -> None:
        self.patrons.remove(patron)
        self.left.append(patron)

    def _arrive(self, *, with_cash: bool) -> None:
        patron = self._sit_down()
        self.came.append(patron)
        if with_cash and (cash := _buy_in(patron)):
            self.put_down[patron] = cash
        else:
            patron.bankroll.add(chips_in_play(patron))

    def _keep_the_game_going(self) -> None:
        """A round needs a bet, so somebody comes with chips, if need be in place of a player who has none."""
        if not self._spots_free():
            self.put_down.pop(self.patrons[-1], None)
            self._leave(self.patrons[-1])
        if not self.empty_seats():
            self.put_down.pop(self.left.pop(), None)
        self._arrive(with_cash=False)

    def _spots_free(self) -> int:
        return self.size - sum(len(patron.seats) for patron in self.patrons)

    def _sit_down(self) -> Patron:
        empty = self.empty_seats()
        pairs = [(seat, seat + 1) for seat in empty if seat + 1 in empty and self._spots_free() > 1]
        plays_two = pairs and self.rng.random() < _TWO_SPOTS[self.stakes.level]
        patron = new_patron(self.rng.choice(pairs) if plays_two else (self.rng.choice(empty),), self.stakes, self.rng)
        self.patrons.append(patron)
        return patron


def _buy_in(patron: Patron) -> PutDown | None:
    wanted = patron.usual_bet * len(patron.seats) * patron.rng.uniform(4, 12)
    cash = next(each for each in _ROUND_SUMS if each >= wanted)
    return _if_it_can_be_done(patron, PutDown(patron.seats[0], Work.BUY_IN, cash))


def _change(patron: Patron) -> PutDown | None:
    """A chip that is too large to bet, once the others are nearly gone."""
    most = patron.usual_bet * 3 // 2
    small = value_of(tuple(group for group in patron.bankroll.chips if group.chip.value <= most))
    large = [chip for chip, _ in patron.bankroll.chips if chip.value > most]
    if not large or small >= most * len(patron.seats):
        return None
    return _put_down(patron, Work.CHANGE, (ChipGroup(large[-1], 1),))


def _colour_up_a_heap(patron: Patron) -> PutDown | None:
    heap = next((chip for chip, number in patron.bankroll.chips if number >= _HEAP), None)
    return _colour_up(patron, (ChipGroup(heap, 2 * FULL_STACK),)) if heap else None


def colour_up_to_leave(patron: Patron) -> PutDown | None:
    """The colours that they have most of, as many as the level. A chip or two is carried away as it is."""
    piles = sorted((group for group in patron.bankroll.chips if group.number > 2), key=lambda group: -group.number)
    return _colour_up(patron, in_order(tuple(piles[: patron.stakes.level])))


def _hand_over(patron: Patron, put_down: PutDown) -> None:
    """Chips that they can bet, whichever the dealer cut, so that the same seed gives the same shift."""
    house, largest = patron.stakes.house, max(patron.usual_bet, 5 * patron.stakes.usual)
    if put_down.work is not Work.COLOUR_UP:
        house = replace(house, chips=tuple(chip for chip in house.chips if chip.value <= largest) or house.chips)
    patron.bankroll.add(usual_chips(house, put_down))


def _colour_up(patron: Patron, stack: Stack) -> PutDown | None:
    saved = height_of(stack) - height_of(cut(value_of(stack), patron.bankroll.rack))
    return _put_down(patron, Work.COLOUR_UP, stack) if saved >= _WORTH_COLOURING and can_be_written(stack) else None


def _put_down(patron: Patron, work: Work, stack: Stack) -> PutDown | None:
    put_down = _if_it_can_be_done(patron, PutDown(patron.seats[0], work, value_of(stack), stack))
    patron.bankroll.remove(stack if put_down else ())
    return put_down


def _if_it_can_be_done(patron: Patron, put_down: PutDown) -> PutDown | None:
    usual = usual_chips(patron.stakes.house, put_down)
    return None if usual == put_down.stack or has_loose_change(usual) else put_down
