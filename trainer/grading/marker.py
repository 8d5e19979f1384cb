"""The marker: the hand that the dealer has reached. Only what is visible moves it, or decides where a key applies."""

from trainer.game.wagers import DEALER, Spot, Wager
from trainer.grading.agenda import Agenda
from trainer.grading.answers import IGNORES_MARKER, SETTLES, Action


def marker_for(spot: Spot) -> Spot:
    """Insurance is reached from its seat's first hand."""
    return Wager(spot.seat, 1) if spot.is_insurance else spot


class Marker:
    def __init__(self, agenda: Agenda, *, picks_start: bool) -> None:
        self._agenda, self._table, self._picks_start = agenda, agenda.table, picks_start
        self._start: Spot | None = None  # picked before an offer or a peek
        self.at: Spot | None = None
        self.looked_at: set[Spot | None] = set()  # since the last answer

    def move(self, spot: Spot) -> None:
        if spot == DEALER or marker_for(spot) in self._table.spots():
            self.at = marker_for(spot)
            self.looked_at.add(self.at)

    def keep_as_start(self) -> None:
        if self.at != DEALER:
            self._start = self.at

    def follow(self) -> None:
        """Goes on to the hand that has now been reached."""
        self.at = self._table.reached() if self._agenda.pending else None
        if self.at not in (None, DEALER) and self._must_pick():
            stands = not self._table.players_done and self._start in self._table.spots()
            self.at = self._start if stands else None
        self.looked_at = {self.at}

    def aim(self, action: Action) -> Spot | None:
        """Where `action` would apply. None if the trainee must pick a seat first."""
        table = self._table
        if action in IGNORES_MARKER:
            return self.at or DEALER
        if action in (Action.CARD, Action.MOVE_ON):  # once the seats have played, these can only be for the dealer
            return DEALER if table.players_done else self.at
        if self.at != DEALER:
            return self.at
        # The marker is on the dealer's own hand, and the action is for a seat: take the one where settling starts.
        first = table.first_to_settle()
        if action not in SETTLES or not table.players_done or self._must_pick():
            return None if first != DEALER else DEALER
        return first if table.insured() in ([], [first.seat]) else None

    def _must_pick(self) -> bool:
        """In an exam the trainee says where each pass starts, if there is a choice."""
        begun = self._agenda.settling_begun if self._table.players_done else self._table.playing
        return self._picks_start and not begun and len(self._table.spots()) > 1
