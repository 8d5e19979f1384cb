"""The table part way through a round. It only applies the steps that it is given."""

from dataclasses import dataclass, field
from typing import assert_never

from trainer.game import steps
from trainer.game.cards import could_be_blackjack, is_blackjack
from trainer.game.hands import Hand, first_hand
from trainer.game.rounds import Round
from trainer.game.scenario import Request, Signal
from trainer.game.steps import Settlement, Stage, Step, amount_of
from trainer.game.view import Asks, Gesture, HandView, Laid, SeatView, Settled, TableView, WagerView
from trainer.game.wagers import DEALER, Spot, Wager, insurance_at

_TURNS_CARDS_OVER = (Signal.DOUBLE, Signal.SPLIT, Signal.SURRENDER)


@dataclass(eq=False)
class Pile:
    """A hand as it lies at this moment."""

    hand: Hand
    waiting: bool = False  # for its second card, after a split
    passed: bool = False  # its turn is over
    settled: Settled | None = None

    @property
    def held(self) -> bool:
        return self.hand.held and not (self.hand.bust or self.settled)


@dataclass
class _Box:
    """All that lies at one seat."""

    piles: list[Pile]
    wagers: dict[Wager, WagerView] = field(default_factory=dict)
    asks: Asks | None = None


class Table:
    def __init__(self, round_: Round) -> None:
        self.round, held = round_, round_.house.game == "hand-held"
        self._boxes = {
            seat.number: _Box([Pile(first_hand(seat.number, seat.bet, seat.cards, held=held))])
            for seat in round_.scenario.seats
        }
        self.dealer_cards = 1  # how many are face up
        self.offered = False
        self.peeked: bool | None = None
        self.playing = False  # some seat has begun its turn
        self.players_done = False
        self.settling = False
        if not round_.dealer[0].is_ace:
            self._lay_insurance()

    # Steps

    def apply(self, step: Step) -> None:
        match step:
            case steps.OfferInsurance():
                self.offered = True
                self._lay_insurance()
            case steps.Peek():
                self.peeked = is_blackjack(self.round.dealer)
            case steps.Reveal() | steps.Draw():
                self.players_done, self.settling = True, False
                self.dealer_cards += 1
            case steps.Stop():
                self.players_done = self.settling = True
            case steps.LimitInsurance() | steps.RefuseInsurance():
                box = self._boxes[step.spot.seat]
                box.wagers[step.spot], box.asks = WagerView(step.spot, amount_of(step) or 0), None
            case steps.Refuse():
                self._turn_to(step.spot)
            case steps.Stand():
                self._turn_to(step.spot).passed = True
            case steps.Hit() | steps.Double():
                self._turn_to(step.spot).hand = step.after
            case steps.Split():
                self._turn_to(step.spot).hand = step.left
                self._boxes[step.spot.seat].piles.insert(step.spot.hand, Pile(step.right, waiting=True))
            case steps.Pay() | steps.Take() | steps.Push() | steps.Surrender():
                self._settle(step)
            case _:
                assert_never(step)

    def pass_by(self, wager: Wager) -> None:
        """The dealer goes on, and leaves the hand to be settled later."""
        self._turn_to(wager).passed = True

    def _turn_to(self, wager: Wager) -> Pile:
        pile = self._boxes[wager.seat].piles[wager.hand - 1]
        pile.waiting, self.playing = False, True
        return pile

    def _settle(self, step: Settlement) -> None:
        box, settled = self._boxes[step.spot.seat], Settled(step.do, abs(step.gain))
        box.asks = None
        if step.stage is Stage.SETTLE and self.players_done:
            self.settling = self.settling or is_blackjack(self.round.dealer)
        if not step.spot.is_hand:
            box.wagers[step.spot] = WagerView(step.spot, step.stake, settled)
            return
        pile = box.piles[step.spot.hand - 1]
        pile.settled, pile.passed, pile.waiting = settled, True, False
        self.playing = self.playing or (step.stage is Stage.PLAY and not isinstance(step, steps.Pay))

    def _lay_insurance(self) -> None:
        for seat in self.round.scenario.seats:
            box, asked, wager = self._boxes[seat.number], seat.insurance, insurance_at(seat.number)
            if asked and asked.even_money:
                box.asks = Asks.EVEN_MONEY
            elif asked:
                box.wagers[wager] = WagerView(wager, asked.put_up(self.round.house, seat.bet))
                box.asks = None if self.offered else Asks.INSURANCE

    # Where things are

    @property
    def blackjack_open(self) -> bool:
        """Whether the dealer may yet turn out to have one, or has peeked at one and not shown it."""
        return could_be_blackjack(self.round.dealer[: self.dealer_cards], peeked=self.peeked is False)

    def pile(self, spot: Spot | None) -> Pile | None:
        piles = self._boxes[spot.seat].piles if spot and spot.is_hand and spot.seat in self._boxes else []
        return piles[spot.hand - 1] if spot and 0 < spot.hand <= len(piles) else None

    def insured(self) -> list[int]:
        """The seats with insurance still on the line."""
        lying = (each for box in self._boxes.values() for each in box.wagers.values())
        return [each.wager.seat for each in lying if each.wager.is_insurance and each.amount and not each.settled]

    def spots(self) -> list[Wager]:
        """Where the marker can go among the seats, left to right: wherever chips are still at stake."""
        spots, insured = [], self.insured()
        for seat, box in self._boxes.items():
            live = [Wager(seat, n) for n, pile in enumerate(box.piles, 1) if not pile.settled]
            spots += live or ([Wager(seat, 1)] if seat in insured else [])
        return spots

    def first_to_settle(self) -> Spot:
        return next(iter(self.round.house.in_settling_order(self.spots())), DEALER)

    def reached(self) -> Spot:
        """The hand that the dealer has reached. It follows from the steps done, never from the step that is due."""
        if self.settling:
            return self.first_to_settle()
        waiting = (spot for spot in self.spots() if (pile := self.pile(spot)) and not pile.passed)
        return DEALER if self.players_done else next(waiting, DEALER)

    # What is seen

    def view(self, marker: Spot | None, request: Request | None) -> TableView:
        gesture, marked, reached = None, self.pile(marker), self.pile(self.reached())
        if request and marked:
            with_chips = request.signal in (Signal.DOUBLE, Signal.SPLIT) and not request.spoken
            gesture = Gesture(request.signal, request.spoken, (request.amount or marked.hand.bet) if with_chips else 0)
        shows = gesture is not None and gesture.signal in _TURNS_CARDS_OVER and not gesture.spoken
        seats = []
        for number, box in self._boxes.items():
            hands = []
            for position, pile in enumerate(box.piles, 1):
                shown = box.asks is Asks.EVEN_MONEY or (shows and pile is marked)
                cards = self._visible(pile, shown=shown, marked=pile in (marked, reached))
                hands.append(HandView(Wager(number, position), cards, pile.hand.bet, pile.hand.doubled, pile.settled))
            wagers = tuple(each for each in box.wagers.values() if each.amount)
            seats.append(SeatView(number, tuple(hands), wagers, box.asks))
        dealer = [Laid(card) for card in self.round.dealer[: self.dealer_cards]]
        if len(dealer) == 1 and self.round.house.hole_card != "none":
            dealer.append(Laid(None))
        view = TableView(self.round.house, tuple(seats), tuple(dealer))
        return view._replace(marker=marker, gesture=gesture, offered=self.offered, peeked=self.peeked)

    def _visible(self, pile: Pile, *, shown: bool, marked: bool) -> tuple[Laid, ...]:
        hand, last = pile.hand, len(pile.hand.cards) - 1
        sideways = (1 if hand.split_ace else None, last if hand.doubled and not hand.face_down else None)
        cards = [Laid(card, index in sideways) for index, card in enumerate(hand.cards)]
        # Everything is turned up with the dealer's second card. Any later, the moment would hint at the result.
        if self.players_done:
            return tuple(cards)
        if pile.waiting and not marked:
            return (cards[0],)
        hidden = (0, 1) if pile.held and not shown else (last,) if hand.face_down else ()
        return tuple(Laid(None) if index in hidden else laid for index, laid in enumerate(cards))
