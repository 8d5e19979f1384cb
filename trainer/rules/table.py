"""The table as the dealer sees it. A view holds no card that is face down, and nothing about what is due."""

from dataclasses import dataclass, field
from typing import NamedTuple

from trainer.rules.cards import Card, is_blackjack, total
from trainer.rules.hands import Hand
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.rules.scenario import Request, Signal
from trainer.rules.steps import DEALER, SETTLEMENTS, Do, Round, Spot, Stage, Step

_TURNS_CARDS_OVER = (Signal.DOUBLE, Signal.SPLIT, Signal.SURRENDER)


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


class HandView(NamedTuple):
    spot: Spot
    cards: tuple[Laid, ...]
    bet: Money
    doubled: Money = 0
    settled: Settled | None = None


class SeatView(NamedTuple):
    number: int
    hands: tuple[HandView, ...]
    insurance: Money = 0
    insurance_settled: Settled | None = None
    says: str = ""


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

    def hand(self, spot: Spot) -> HandView | None:
        seat = self.seat(spot.seat)
        return seat.hands[spot.hand - 1] if seat and 0 < spot.hand <= len(seat.hands) else None


@dataclass(eq=False)
class Pile:
    """A hand as it lies at this moment."""

    hand: Hand
    cards: list[Laid]
    held: bool
    doubled: Money = 0
    face_down: int | None = None  # the index of a double card
    waiting: bool = False  # for its second card, after a split
    passed: bool = False  # its turn is over
    settled: Settled | None = None


@dataclass
class _Place:
    piles: list[Pile]
    insurance: Money = 0
    insurance_settled: Settled | None = None
    says: str = ""


@dataclass
class Table:
    round: Round
    places: dict[int, _Place] = field(init=False)
    dealer_cards: int = 1  # how many are face up
    offered: bool = False
    peeked: bool | None = None
    playing: bool = False  # some seat has begun its turn
    players_done: bool = False
    settling: bool = False

    def __post_init__(self) -> None:
        held = self.round.house.game == "hand-held"
        self.places = {}
        for seat in self.round.scenario.seats:
            hand = self.round.hands[seat.number][0]
            pile = Pile(hand, [Laid(card) for card in seat.cards], held and not is_blackjack(seat.cards))
            self.places[seat.number] = _Place([pile])
        if self.round.dealer[0].value != 1:
            self._lay_insurance()

    def _lay_insurance(self) -> None:
        for seat in self.round.scenario.seats:
            place, asked = self.places[seat.number], seat.insurance
            if asked and asked.even_money:
                place.says = "Even money"
            elif asked:
                place.insurance = asked.amount or self.round.house.most_insurance(seat.bet)
                place.says = "" if self.offered else "Insurance"

    def pile(self, spot: Spot) -> Pile | None:
        piles = self.places[spot.seat].piles if spot.seat in self.places else []
        return piles[spot.hand - 1] if 0 < spot.hand <= len(piles) else None

    def pile_of(self, hand: Hand) -> Pile:
        return next(pile for pile in self.places[hand.seat].piles if pile.hand is hand)

    def apply(self, step: Step) -> None:
        if step.stage is Stage.SETTLE and self.players_done:
            self.settling = self.settling or is_blackjack(self.round.dealer)
        if step.on_insurance:
            self._apply_to_insurance(step, self.places[step.seat])
        elif step.hand:
            self._apply_to_hand(step, self.pile_of(step.hand))
        elif step.do is Do.OFFER_INSURANCE:
            self.offered = True
            self._lay_insurance()
        elif step.do is Do.PEEK:
            self.peeked = is_blackjack(self.round.dealer)
        else:
            self.players_done = True
            self.settling = step.do is Do.STOP
            self.dealer_cards += step.do is not Do.STOP

    def _apply_to_insurance(self, step: Step, place: _Place) -> None:
        place.says = ""
        if step.do in SETTLEMENTS:
            place.insurance_settled = Settled(step.do, step.amount or 0)
        else:
            place.insurance = step.amount or 0

    def _apply_to_hand(self, step: Step, pile: Pile) -> None:
        place, request = self.places[step.seat], step.request
        pile.waiting = False
        self.playing = self.playing or (step.stage is Stage.PLAY and step.do is not Do.PAY)
        if step.do in SETTLEMENTS:
            pile.settled, pile.passed, pile.held = Settled(step.do, step.amount or 0), True, False
            place.says = ""
        elif step.do is Do.STAND:
            pile.passed = True
        elif step.do is Do.HIT and request:
            pile.cards.append(Laid(request.cards[0]))
            pile.held = pile.held and total((*step.cards, *request.cards)) <= 21
        elif step.do is Do.DOUBLE and request:
            pile.face_down = len(pile.cards) if step.face == "down" else None
            pile.cards.append(Laid(request.cards[0], sideways=step.face == "up"))
            pile.doubled, pile.held = request.amount or pile.hand.bet, False
        elif step.do is Do.SPLIT and request and step.new_hand:
            first, second = (
                [Laid(kept), Laid(dealt, sideways=kept.value == 1)]
                for kept, dealt in zip(step.cards, request.cards, strict=True)
            )
            pile.cards, pile.held = first, False
            place.piles.insert(place.piles.index(pile) + 1, Pile(step.new_hand, second, held=False, waiting=True))

    def insured(self) -> list[int]:
        """The seats with insurance still on the line."""
        return [seat for seat, place in self.places.items() if place.insurance and not place.insurance_settled]

    def spots(self) -> list[Spot]:
        """Where the marker can go among the seats, left to right: wherever chips are still at stake."""
        spots = []
        for seat, place in self.places.items():
            live = [Spot(seat, n) for n, pile in enumerate(place.piles, 1) if not pile.settled]
            spots += live or ([Spot(seat, 1)] if seat in self.insured() else [])
        return spots

    def first_to_settle(self) -> Spot:
        spots = self.spots() or [DEALER]
        return spots[-1] if self.round.house.settle_from == "third-base" else spots[0]

    def reached(self) -> Spot:
        """The hand that the dealer has reached. It follows from the steps done, never from the step that is due."""
        if self.settling:
            return self.first_to_settle()
        waiting = (spot for spot in self.spots() if (pile := self.pile(spot)) and not pile.passed)
        return DEALER if self.players_done else next(waiting, DEALER)

    def view(self, marker: Spot | None, request: Request | None) -> TableView:
        gesture, marked = None, self.pile(marker) if marker else None
        if request and marked:
            with_chips = request.signal in (Signal.DOUBLE, Signal.SPLIT) and not request.spoken
            gesture = Gesture(request.signal, request.spoken, (request.amount or marked.hand.bet) if with_chips else 0)
        shows = gesture is not None and gesture.signal in _TURNS_CARDS_OVER and not gesture.spoken
        seats, reached = [], self.pile(self.reached())
        for number, place in self.places.items():
            hands = []
            for position, pile in enumerate(place.piles, 1):
                shown = place.says == "Even money" or (shows and pile is marked)
                cards = self._visible(pile, shown=shown, marked=pile in (marked, reached))
                hands.append(HandView(Spot(number, position), cards, pile.hand.bet, pile.doubled, pile.settled))
            seats.append(SeatView(number, tuple(hands), place.insurance, place.insurance_settled, place.says))
        dealer = [Laid(card) for card in self.round.dealer[: self.dealer_cards]]
        if len(dealer) == 1 and self.round.house.hole_card != "none":
            dealer.append(Laid(None))
        return TableView(self.round.house, tuple(seats), tuple(dealer), marker, gesture, self.offered, self.peeked)

    def _visible(self, pile: Pile, *, shown: bool, marked: bool) -> tuple[Laid, ...]:
        # Everything is turned up with the dealer's second card. Any later, the moment would hint at the result.
        if self.players_done:
            return tuple(pile.cards)
        if pile.waiting and not marked:
            return (pile.cards[0],)
        hidden = (0, 1) if pile.held and not shown else (pile.face_down,)
        return tuple(Laid(None) if index in hidden else laid for index, laid in enumerate(pile.cards))
