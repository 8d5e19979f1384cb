"""The marker: the hand that the dealer has reached. Only what is visible moves it, or decides where a key applies."""

from collections.abc import Sequence

from trainer.game.cards import is_blackjack
from trainer.game.wagers import DEALER, Spot, Wager
from trainer.grading.answers import IGNORES_MARKER, SETTLES, Action, Answer
from trainer.grading.step_queue import StepQueue


class Marker:
    def __init__(self, queue: StepQueue, *, picks_start: bool) -> None:
        self._queue, self._table, self._picks_start = queue, queue.table, picks_start
        self._starts: dict[bool, Spot] = {}  # picked, and not yet begun at: by whether the seats have played
        self.at: Spot | None = None
        self.looked_at: set[Spot | None] = set()  # since the last answer

    def move(self, spot: Spot) -> None:
        """A seat whose hands have gone is marked at whatever it has left."""
        left = [each for each in self._table.at_stake() if each.seat == spot.seat]
        if spot == DEALER or spot in left:
            self.at = spot
        elif left and spot == Wager(spot.seat, 1) and not left[0].is_hand:
            self.at = left[0]
        self.looked_at.add(self.at)

    def note(self, answer: Answer) -> None:
        """A seat stays picked through an offer or a peek, and through a draw that the table has to make."""
        done = self._table.players_done
        if self._table.dealt and answer.spot.is_hand and answer.action in (SETTLES if done else IGNORES_MARKER):
            self._starts[done] = answer.spot

    def follow(self) -> None:
        """Goes on to the hand that has now been reached."""
        self.at = self._table.reached() if self._queue.pending else None
        if self.at and self._must_pick() and (self.at.is_hand or (self._table.settling and self.at != DEALER)):
            self.at = self._start()
        self.looked_at = {self.at}

    def aim(self, action: Action) -> Spot | None:
        """Where `action` would apply. None if the trainee must pick a seat first."""
        table = self._table
        if action in IGNORES_MARKER:
            return self.at or DEALER
        if action is Action.EXCHANGE:  # it is plain to see what that key is for
            waiting = [each for each in table.at_stake() if each.is_exchange]
            here = [each for each in waiting if self.at and each.seat == self.at.seat]
            return self.at if self.at in waiting else next(iter(here + waiting), None)
        if action in (Action.CARD, Action.MOVE_ON):  # once the seats have played, these can only be for the dealer
            return DEALER if table.players_done else self.at
        if self.at != DEALER:
            return self.at
        # The marker is on the dealer's own hand, and the action is for a seat: take the one where settling starts.
        first = table.first_to_settle()
        if action not in SETTLES or not table.players_done or first == DEALER:
            return None if first != DEALER else DEALER
        if self._must_pick():
            return self._start()
        # Insurance at another seat might be what is meant: to pay it on a blackjack, and otherwise to take it.
        might_be_meant = (action is Action.PAY) == is_blackjack(table.round.dealer[: table.dealer_cards])
        elsewhere = any(each.is_insurance and each.seat != first.seat for each in table.at_stake())
        return None if might_be_meant and elsewhere else first

    def _start(self) -> Spot | None:
        start = self._starts.get(self._table.players_done)
        return start if start in self._table.spots() else None

    def _must_pick(self) -> bool:
        """In an exam the trainee says where each pass starts, if there is a choice."""
        begun = self._queue.settling_begun if self._table.players_done else self._table.playing
        starts = {(each.seat, each.hand or 1) for each in self._table.at_stake()}
        return self._picks_start and not begun and len(starts) > 1


def next_at_seat(spots: Sequence[Wager], marker: Spot | None, seat: int) -> Spot | None:
    """The seat's first place, or from there its next: its hands, then whatever lies beside them.

    `spots` are those that keys reach, from left to right.
    """
    here: list[Spot] = [DEALER] if seat == DEALER.seat else [spot for spot in spots if spot.seat == seat]
    after = here.index(marker) + 1 if marker in here else 0
    return here[after % len(here)] if here else None


def along(spots: Sequence[Wager], marker: Spot | None, places: int) -> Spot:
    """A marker that was put where keys do not reach goes on from its seat."""
    ring: list[Spot] = [*spots, DEALER]
    start = marker if marker in ring else next((each for each in spots if marker and each.seat == marker.seat), DEALER)
    return ring[(ring.index(start) + places) % len(ring)]
