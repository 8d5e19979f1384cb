"""The table as the dealer sees it. A view holds no card that is face down, and nothing about what is due."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from trainer.game.cards import Card
from trainer.game.chips import Stack, as_it_lies, cut, value_of
from trainer.game.exchanges import Work
from trainer.game.floor import Incident, Mishap
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.scenario import Signal
from trainer.game.steps import StepName
from trainer.game.value import Value, replace
from trainer.game.wagers import AnyKind, Spot, Wager, WagerKind


class Laid(NamedTuple):
    card: Card | None  # None is face down
    sideways: bool = False


class Settled(Value):
    do: StepName
    amount: Money


class Gesture(Value):
    signal: Signal
    spoken: bool = False
    chips: Money = 0  # put beside the bet
    free: bool = False  # the signal for a double or a split, with no chips


class Asks(StrEnum):
    """What a player is asking for aloud."""

    INSURANCE = "insurance"
    EVEN_MONEY = "even-money"


class HandView(Value):
    wager: Wager
    cards: tuple[Laid, ...]
    bet: Money
    doubled: Money = 0
    settled: Settled | None = None
    free_bet: bool = False  # a lammer lies in place of the bet, and wins as much
    free_double: bool = False

    @property
    def money(self) -> tuple[Money, Money]:
        """The chips of its bet and of its double."""
        return 0 if self.free_bet else self.bet, 0 if self.free_double else self.doubled


class WagerView(Value):
    """A wager that has no cards of its own."""

    wager: Wager
    amount: Money
    settled: Settled | None = None
    cards: tuple[Card, ...] = ()  # that a side bet is marked with, once its hand may no longer show them
    lammers: int = 0  # on a Pot of Gold: all that its seat has been given so far


class ExchangeView(Value):
    wager: Wager
    work: Work
    notes: tuple[Money, ...]
    stack: Stack


class Movement(StrEnum):
    CARD_LEAVES_SHOE = "card-leaves-shoe"
    CARD_SHOWS_IN_SHOE = "card-shows-in-shoe"
    HOLE_CARD_TURNS = "hole-card-turns"
    CHIPS_GO_ON = "chips-go-on"
    CHIPS_COME_OFF = "chips-come-off"
    CHIPS_GO_DOWN = "chips-go-down"
    PLAYER_OBJECTS = "player-objects"


class IncidentView(Value):
    """Something that is happening at the table, other than a signal."""

    movement: Movement
    seat: int = 0
    card: Card | None = None
    moved: Stack = ()
    unmoved: Stack = ()  # of the bet that those chips go on or come off

    @property
    def chips(self) -> Money:
        return value_of(self.moved)


class SeatView(Value, cache_hash=True):
    number: int
    hands: tuple[HandView, ...]  # none where the player is not betting; without cards before the deal
    wagers: tuple[WagerView, ...] = ()
    asks: Asks | None = None
    exchanges: tuple[ExchangeView, ...] = ()  # that are waiting
    stacks: tuple[tuple[AnyKind, Stack], ...] = ()  # for `TableView.stack`


class TableView(Value):
    house: House
    seats: tuple[SeatView, ...]
    dealer: tuple[Laid, ...]
    marker: Spot | None = None
    gesture: Gesture | None = None  # of the marked hand
    offered: bool = False
    peeked: bool | None = None  # whether the peek found a blackjack
    dealt: bool = True
    sight: IncidentView | None = None

    def stack(self, wager: Wager, amount: Money) -> Stack:
        """The chips of an amount at a wager's place, as they lie."""
        seat = self.seat(wager.seat)
        written = (stack for kind, stack in (seat.stacks if seat else ()) if kind is wager.kind)
        return as_it_lies(amount, written, self.house.chips)

    def stacks_at(self, spot: Wager) -> list[Stack]:
        """All that is staked on a wager. A double lies beside its bet."""
        hand, lying = self.hand(spot), self.wager(spot)
        amounts = hand.money if hand else (lying.amount,) if lying else ()
        return [self.stack(spot, amount) for amount in amounts if amount]

    def plays_for(self, spot: Wager) -> Money:
        """What sizing into a wager pays: its chips, and a bet for each lammer."""
        hand, lying = self.hand(spot), self.wager(spot)
        return hand.bet + hand.doubled if hand else lying.amount if lying else 0

    def chips_in_sight(self) -> tuple[Stack, Stack]:
        """Under a player's moving hand: the bet's chips that lie still, and the chips that move."""
        if self.sight:
            return self.sight.unmoved, self.sight.moved
        hand = self.hand(self.marker) if self.marker else None
        if not (self.gesture and hand):
            return (), ()
        return self.stack(hand.wager, hand.money[0]), self.stack(hand.wager, self.gesture.chips)

    def seat(self, number: int) -> SeatView | None:
        return next((seat for seat in self.seats if seat.number == number), None)

    def wager(self, spot: Spot | None) -> WagerView | None:
        return next((each for seat in self.seats for each in seat.wagers if each.wager == spot), None)

    def hand(self, spot: Spot) -> HandView | None:
        return next((hand for seat in self.seats for hand in seat.hands if hand.wager == spot), None)


def showing_incident(view: TableView, round_: Round, incident: Incident) -> TableView:
    """As the dealer sees it happen. It is shown, and never named."""
    seat, minimum = incident.seat, cut(view.house.min_bet, view.house.chips)
    used = round_.scenario.all_cards()
    deck = view.house.one_deck
    stray = min(deck[len(used) % len(deck) :] + deck, key=used.count)
    bet = next(iter(view.stacks_at(Wager(seat, 1))), minimum)
    *below, top = bet
    one_chip = (top._replace(number=1),)
    match incident.what:
        case Mishap.CARD_EXPOSED:
            sight = IncidentView(Movement.CARD_LEAVES_SHOE, card=stray)
        case Mishap.CARD_FACE_UP:
            sight = IncidentView(Movement.CARD_SHOWS_IN_SHOE, card=stray)
        case Mishap.HOLE_CARD_EXPOSED:
            view = replace(view, dealer=tuple(map(Laid, round_.dealer[:2])))
            sight = IncidentView(Movement.HOLE_CARD_TURNS)
        case Mishap.SEAT_MISSED:
            return _with_hand(view, seat, lambda hand: replace(hand, cards=hand.cards[:1]))
        case Mishap.BET_CAPPED:
            view = _with_bet(view, seat, (*below, top._replace(number=top.number + 1)))
            sight = IncidentView(Movement.CHIPS_GO_ON, seat, moved=one_chip, unmoved=bet)
        case Mishap.BET_PINCHED:
            left = (*below, top._replace(number=top.number - 1)) if top.number > 1 else tuple(below)
            view = _with_bet(view, seat, left)
            sight = IncidentView(Movement.CHIPS_COME_OFF, seat, moved=one_chip, unmoved=left)
        case Mishap.LATE_BET:
            sight = IncidentView(Movement.CHIPS_GO_DOWN, seat, moved=minimum)
        case Mishap.DISPUTE:
            sight = IncidentView(Movement.PLAYER_OBJECTS, seat)
    return replace(view, sight=sight)


def _with_bet(view: TableView, number: int, stack: Stack) -> TableView:
    view = _with_hand(view, number, lambda hand: replace(hand, bet=value_of(stack)))
    lies = (WagerKind.HAND, stack)
    seats = (replace(each, stacks=(lies, *each.stacks)) if each.number == number else each for each in view.seats)
    return replace(view, seats=tuple(seats))


def _with_hand(view: TableView, number: int, changed: Callable[[HandView], HandView]) -> TableView:
    def seat(each: SeatView) -> SeatView:
        return replace(each, hands=tuple(map(changed, each.hands))) if each.number == number else each

    here = view.marker is not None and view.marker.seat == number
    return replace(view, seats=tuple(map(seat, view.seats)), gesture=None if here else view.gesture)
