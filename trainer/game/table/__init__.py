"""The table part way through a round. It only applies the steps that it is given."""

from typing import assert_never

from trainer.game import steps
from trainer.game.cards import could_be_blackjack, is_blackjack
from trainer.game.procedure.results import in_its_turn
from trainer.game.rounds import Round
from trainer.game.scenario import Request, Signal
from trainer.game.steps import Settlement, Stage, Step, amount_of
from trainer.game.table.boxes import Pile, set_out
from trainer.game.table.visibility import Visibility
from trainer.game.view import Asks, Gesture, Laid, Settled, TableView, WagerView
from trainer.game.wagers import DEALER, SETTLED_LAST, Spot, Wager, insurance_at

_TURNS_CARDS_OVER = (Signal.DOUBLE, Signal.SPLIT, Signal.SURRENDER)


class Table:
    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.dealt = not any(isinstance(step, steps.Deal) for step in round_.steps)
        self._boxes = set_out(round_, dealt=self.dealt)
        self.dealer_cards = 1  # how many are face up
        self.offered = False
        self.peeked: bool | None = None
        self.playing = False  # some seat has begun its turn
        self.players_done = False
        self.settling = False
        self._timing = round_.house.side_bets_settled
        # Side bets that the dealer has yet to come to. They are reached at once even where a peek must come first,
        # or the marker would tell whether one is due.
        self._to_read = [] if self._timing == "with-hand" else self._on_first_cards(*self._boxes)
        if self.dealt and not round_.dealer[0].is_ace:
            self._lay_insurance()

    # Steps

    def apply(self, step: Step) -> None:
        self._touch(step.spot)
        if self._to_read and step.stage > Stage.OPENING and not isinstance(step, steps.Call):
            self._to_read = [] if self._ends_reading(step) else [each for each in self._to_read if each != step.spot]
        if self._timing == "after-peek" and isinstance(step, steps.OfferInsurance | steps.Peek):
            found = isinstance(step, steps.Peek) and is_blackjack(self.round.dealer)
            self._to_read = [] if found else self._on_first_cards(*self._boxes)  # any that were passed by, too
        match step:
            case steps.Call():
                pass
            case steps.Exchange():
                del self._boxes[step.spot.seat].exchanges[step.spot]
            case steps.LimitBet() | steps.RefuseBet():
                del self._boxes[step.spot.seat].put_out[step.spot]
            case steps.Deal():
                self.dealt = True
                if not self.round.dealer[0].is_ace:
                    self._lay_insurance()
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
                pile = self._turn_to(step.spot)
                pile.hand, pile.finished = step.after, in_its_turn(self.round.house, step.after) is not None
            case steps.Split():
                pile = self._turn_to(step.spot)
                pile.hand, pile.finished = step.left, in_its_turn(self.round.house, step.left) is not None
                right = Pile(step.right, waiting=True, finished=in_its_turn(self.round.house, step.right) is not None)
                self._boxes[step.spot.seat].piles.insert(step.spot.hand, right)
            case steps.Pay() | steps.Take() | steps.Push() | steps.Surrender():
                self._settle(step)
            case _:
                assert_never(step)

    def pass_by(self, wager: Wager) -> None:
        """The dealer goes on, and leaves the wager to be settled later."""
        self._touch(wager)
        if wager.is_hand:
            self._turn_to(wager).passed = True
        self._to_read = [each for each in self._to_read if each != wager]

    def come_back_to(self, wager: Wager) -> None:
        """The dealer goes on to the other side bets, and then returns to this one."""
        self._to_read.sort(key=lambda each: each == wager)

    def _ends_reading(self, step: Step) -> bool:
        """Whether the dealer has gone on from the side bets, and left any that wait."""
        if self._timing == "with-hand":
            return isinstance(step, steps.TurnStep | steps.DealersStep)
        last = Stage.SIDE_BETS if self._timing == "after-deal" else Stage.NO_BLACKJACK
        return step.stage > last and not (step.spot.is_side_bet and step.stage is Stage.SETTLE)

    def _touch(self, spot: Spot) -> None:
        """The dealer's own steps may show at every seat, and so may any while side bets are being read."""
        for seat, box in self._boxes.items():
            if spot.seat in (seat, DEALER.seat) or self._to_read:
                box.at_stake = box.view = None

    def _turn_to(self, wager: Wager) -> Pile:
        pile = self._boxes[wager.seat].piles[wager.hand - 1]
        pile.waiting, self.playing = False, True
        return pile

    def _settle(self, step: Settlement) -> None:
        box, settled = self._boxes[step.spot.seat], Settled(step.do, abs(step.gain))
        box.asks = None if step.stage > Stage.SIDE_BETS else box.asks
        if step.stage is Stage.SETTLE and self.players_done:
            self.settling = self.settling or is_blackjack(self.round.dealer)
        if not step.spot.is_hand:
            box.wagers[step.spot] = WagerView(step.spot, step.stake, settled)
            return
        pile = box.piles[step.spot.hand - 1]
        pile.settled, pile.passed, pile.waiting = settled, True, False
        self.playing = self.playing or (step.stage is Stage.PLAY and not isinstance(step, steps.Pay))
        if step.spot.hand == 1 and not self.players_done:
            self._to_read += self.settled_with_hand(step.spot.seat)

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

    def at_stake(self) -> list[Wager]:
        """Every wager that is still to be settled, left to right."""
        wagers = []
        for box in self._boxes.values():
            if box.at_stake is None:
                box.at_stake = box.hands_left() + box.others_left()
            wagers += box.at_stake
        return wagers

    def spots(self) -> list[Wager]:
        """Where keys take the marker, left to right. Insurance beside nothing but hands is reached from them."""
        spots = []
        for seat, box in self._boxes.items():
            hands, others = box.hands_left(), box.others_left()
            spots += hands if hands and others == [insurance_at(seat)] else hands + others
        return spots

    def _on_first_cards(self, *seats: int) -> list[Wager]:
        """The side bets still lying there that the deal decides, in settling order."""
        boxes = self.round.house.in_settling_order([self._boxes[seat] for seat in seats])
        lying = (each for box in boxes for each in box.others_left())
        return [each for each in lying if each.is_side_bet and each.kind not in SETTLED_LAST]

    def settled_with_hand(self, seat: int) -> list[Wager]:
        """The side bets that are looked at when this seat's first hand leaves."""
        return self._on_first_cards(seat) if self._timing == "with-hand" else []

    def still_to_play(self, seat: int) -> list[Wager]:
        return [Wager(seat, n) for n, pile in enumerate(self._boxes[seat].piles, 1) if not pile.passed]

    def first_to_settle(self) -> Spot:
        order = self.round.house.in_settling_order
        wagers = (
            each for box in order(list(self._boxes.values())) for each in order(box.hands_left()) + box.others_left()
        )
        return next(wagers, DEALER)

    def reached(self) -> Spot:
        """Where the dealer has got to. It follows from the steps done, never from the step that is due."""
        at_stake = self.at_stake()
        if not self.dealt:
            return next((each for each in at_stake if each.is_exchange), DEALER)
        left_behind = (each for each in at_stake if each.is_toke and Wager(each.seat, 1) not in at_stake)
        if wager := next(left_behind, None) or next(iter(self._to_read), None):
            return wager
        if self.settling:
            return self.first_to_settle()
        waiting = (spot for spot in at_stake if (pile := self.pile(spot)) and not pile.passed)
        return DEALER if self.players_done else next(waiting, DEALER)

    # What is seen

    def view(self, marker: Spot | None, request: Request | None) -> TableView:
        gesture, marked = None, self.pile(marker)
        if request and marked:
            with_chips = request.signal in (Signal.DOUBLE, Signal.SPLIT) and not (request.spoken or request.free)
            chips = (request.amount or marked.hand.bet) if with_chips else 0
            gesture = Gesture(request.signal, request.spoken, chips, request.free)
        shows = gesture is not None and gesture.signal in _TURNS_CARDS_OVER and not gesture.spoken
        seats, seen = [], Visibility(self.round, self.dealt, self.players_done, self._to_read)
        for box in self._boxes.values():
            waiting = len(box.piles) > 1 and any(pile.waiting for pile in box.piles)
            if waiting or (shows and marked in box.piles):  # what can be seen depends on the marker
                reached = self.pile(self.reached())
                seats.append(seen.seat_view(box, shown=marked if shows else None, marked=(marked, reached)))
            elif box.piles or box.exchanges:
                box.view = box.view or seen.seat_view(box, shown=None, marked=())
                seats.append(box.view)
        dealer = [Laid(card) for card in self.round.dealer[: self.dealer_cards]]
        if len(dealer) == 1 and self.round.house.hole_card != "none":
            dealer.append(Laid(None))
        return TableView(
            house=self.round.house,
            seats=tuple(seats),
            dealer=tuple(dealer) if self.dealt else (),
            marker=marker,
            gesture=gesture,
            offered=self.offered,
            peeked=self.peeked,
            dealt=self.dealt,
        )
