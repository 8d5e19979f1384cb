"""A round while it is being written: every choice that the instructor has made, each kept under its place.

A choice stays here when an earlier change leaves no room for it, and so comes back if that change is changed back.
`dealing.py` works out which of them are in the round.
"""

from collections.abc import Mapping
from typing import TypeVar

from trainer.game.cards import Card
from trainer.game.exchanges import PutDown
from trainer.game.floor import Incident
from trainer.game.scenario import Insurance, Request, Seat
from trainer.game.value import Value, field, replace


class HandAt(Value):
    """Unlike a hand's number, `splits` stays the same when another hand of the seat is split."""

    seat: int  # 0 is the dealer
    splits: str = ""  # the side, L or R, that it took at each split

    def halves(self) -> tuple["HandAt", "HandAt"]:
        return HandAt(self.seat, self.splits + "L"), HandAt(self.seat, self.splits + "R")

    def first_card(self) -> "CardAt":
        """After a split, that is one of the pair."""
        if not self.splits:
            return CardAt(self, 0)
        pair = HandAt(self.seat, self.splits[:-1])
        return pair.first_card() if self.splits[-1] == "L" else CardAt(pair, 1)


class CardAt(Value):
    hand: HandAt
    position: int


class RequestAt(Value):
    hand: HandAt
    position: int


class InsuranceAt(Value):
    hand: HandAt


Place = CardAt | RequestAt | InsuranceAt
DEALERS = HandAt(0)
UP_CARD = CardAt(DEALERS, 0)
_Place = TypeVar("_Place", CardAt, InsuranceAt)


def is_refused(request: Request | None) -> bool:
    return request is not None and (request.refused or request.spoken)


class Draft(Value):
    seats: tuple[Seat, ...] = ()  # for their wagers. A `play` here is as the file had it
    cards: Mapping[CardAt, Card] = field(default_factory=dict)
    # These have no cards. None is a stand that the file leaves unwritten.
    requests: Mapping[HandAt, tuple[Request | None, ...]] = field(default_factory=dict)
    insurance: Mapping[InsuranceAt, Insurance | None] = field(default_factory=dict)  # None is declined
    before: tuple[PutDown, ...] = ()
    incident: Incident | None = None

    def seat(self, number: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.number == number), None)

    def with_seat(self, seat: Seat) -> "Draft":
        others = (each for each in self.seats if each.number != seat.number)
        return replace(self, seats=tuple(sorted((*others, seat))))

    def with_card(self, place: CardAt, card: Card) -> "Draft":
        return replace(self, cards={**self.cards, place: card})

    def with_insurance(self, place: InsuranceAt, asked: Insurance | None) -> "Draft":
        return replace(self, insurance={**self.insurance, place: asked})

    def with_request(self, place: RequestAt, request: Request | None) -> "Draft":
        """A refusal changes no hand, so it goes in front of the request that was there, and gives way to it again."""
        made, at = list(self.requests.get(place.hand, ())), place.position
        if is_refused(request) and at < len(made) and not is_refused(made[at]):
            made.insert(at, request)
        elif not is_refused(request) and made[at + 1 : at + 2] == [request] and is_refused(made[at]):
            del made[at]
        else:
            made[at : at + 1] = [request]
        return replace(self, requests={**self.requests, place.hand: tuple(made)})

    def without_request(self, place: RequestAt) -> "Draft":
        made, at = self.requests[place.hand], place.position
        return replace(self, requests={**self.requests, place.hand: made[:at] + made[at + 1 :]})

    def with_exchange(self, position: int, put_down: PutDown | None) -> "Draft":
        changed = (put_down,) if put_down else ()
        return replace(self, before=self.before[:position] + changed + self.before[position + 1 :])

    def without_seat(self, number: int) -> "Draft":
        """Nothing of it is kept, as the next player to sit there is another."""
        return Draft(
            tuple(seat for seat in self.seats if seat.number != number),
            {place: card for place, card in self.cards.items() if place.hand.seat != number},
            {hand: made for hand, made in self.requests.items() if hand.seat != number},
            {place: asked for place, asked in self.insurance.items() if place.hand.seat != number},
            self.before,
            None if self.incident and self.incident.seat == number else self.incident,
        )

    def with_seats_swapped(self, one: int, other: int) -> "Draft":
        def number(seat: int) -> int:
            return {one: other, other: one}.get(seat, seat)

        def hand(at: HandAt) -> HandAt:
            return replace(at, seat=number(at.seat))

        def moved(place: _Place) -> _Place:
            return replace(place, hand=hand(place.hand))

        return Draft(
            tuple(sorted(replace(seat, number=number(seat.number)) for seat in self.seats)),
            {moved(place): card for place, card in self.cards.items()},
            {hand(at): made for at, made in self.requests.items()},
            {moved(place): asked for place, asked in self.insurance.items()},
            tuple(each._replace(seat=number(each.seat)) for each in self.before),
            self.incident and replace(self.incident, seat=number(self.incident.seat)),
        )
