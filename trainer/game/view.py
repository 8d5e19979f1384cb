"""The table as the dealer sees it. A view holds no card that is face down, and nothing about what is due."""

from enum import StrEnum
from typing import NamedTuple

from trainer.game.cards import Card
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.scenario import Signal
from trainer.game.steps import Do
from trainer.game.wagers import Spot, Wager


class Laid(NamedTuple):
    card: Card | None  # None is face down
    sideways: bool = False


class Settled(NamedTuple):
    do: Do
    amount: Money


class Gesture(NamedTuple):
    signal: Signal
    spoken: bool = False
    chips: Money = 0  # put beside the bet


class Asks(StrEnum):
    """What a player is asking for aloud."""

    INSURANCE = "insurance"
    EVEN_MONEY = "even-money"


class HandView(NamedTuple):
    wager: Wager
    cards: tuple[Laid, ...]
    bet: Money
    doubled: Money = 0
    settled: Settled | None = None


class WagerView(NamedTuple):
    """A wager that has no cards of its own."""

    wager: Wager
    amount: Money
    settled: Settled | None = None
    cards: tuple[Card, ...] = ()  # that a side bet is marked with once it has been left to wait


class SeatView(NamedTuple):
    number: int
    hands: tuple[HandView, ...]
    wagers: tuple[WagerView, ...] = ()
    asks: Asks | None = None


class TableView(NamedTuple):
    house: House
    seats: tuple[SeatView, ...]
    dealer: tuple[Laid, ...]
    marker: Spot | None = None
    gesture: Gesture | None = None  # of the marked hand
    offered: bool = False
    peeked: bool | None = None  # whether the peek found a blackjack

    def seat(self, number: int) -> SeatView | None:
        return next((seat for seat in self.seats if seat.number == number), None)

    def wager(self, spot: Spot | None) -> WagerView | None:
        return next((each for seat in self.seats for each in seat.wagers if each.wager == spot), None)

    def hand(self, spot: Spot) -> HandView | None:
        return next((hand for seat in self.seats for hand in seat.hands if hand.wager == spot), None)
