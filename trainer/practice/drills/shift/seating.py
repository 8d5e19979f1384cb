"""Who sits where, and what happens between two rounds: players buy in, change, colour up, leave and sit down."""

import random

from trainer.game.exchanges import PutDown
from trainer.game.wagers import SEATS
from trainer.practice.drills.shift import cashing
from trainer.practice.drills.shift.patrons import Patron, chips_in_play, new_patron
from trainer.practice.drills.stakes import Stakes

_MOST_EXCHANGES = 2  # before one deal; anybody else waits for the next
_SITS_DOWN = 0.7  # the chance in each round that a free place is taken
_COMES_WITH_CASH = 0.75  # rather than with chips from another table
_TWO_SPOTS = {1: 0.1, 2: 0.2, 3: 0.3}  # by level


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
            patron.purse.add(chips_in_play(patron))
            patron.rounds_left = rng.randint(3, patron.rounds_left)

    def between_rounds(self, *, first: bool) -> None:
        for patron, put_down in self.put_down.items():
            cashing.hand_over(patron, put_down)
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
            put_down = cashing.colour_up_to_leave(patron)
        elif patron.is_short and patron.rebuys:
            patron.rebuys -= 1
            put_down = cashing.buy_in(patron)
        else:
            put_down = cashing.change(patron) or cashing.colour_up_a_heap(patron)
        if put_down:
            self.put_down[patron] = put_down

    def _leave(self, patron: Patron) -> None:
        self.patrons.remove(patron)
        self.left.append(patron)

    def _arrive(self, *, with_cash: bool) -> None:
        patron = self._sit_down()
        self.came.append(patron)
        if with_cash and (cash := cashing.buy_in(patron)):
            self.put_down[patron] = cash
        else:
            patron.purse.add(chips_in_play(patron))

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
