"""A round while the procedure is working it out. Nothing outside the procedure sees one."""

from collections.abc import Callable, Sequence

from trainer.game.cards import UNSEEN, Card, could_be_blackjack
from trainer.game.hands import Hand, first_hand, lammers_on
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.pay_tables import PayTable, deciding_cards, waits_for_blackjack
from trainer.game.procedure.results import settle_side_bet, settle_toke
from trainer.game.rounds import Note, Round
from trainer.game.scenario import Request, Scenario, Seat
from trainer.game.steps import Settlement, Stage, Step
from trainer.game.value import replace
from trainer.game.wagers import SETTLED_LAST

Shoe = Callable[[], Card]
# Given a hand, how many the seat has, and what it has asked for so far: its next request, if it has one.
Player = Callable[[Hand, int, Sequence[Request]], Request | None]


class RoundSoFar:
    def __init__(self, house: House, scenario: Scenario, shoe: Shoe | None, player: Player | None) -> None:
        self.house, self.scenario, self.shoe, self.player = house, scenario, shoe, player
        self.dealer = scenario.dealer[:1]
        self.up = self.dealer[0]
        self.ruled_out = not could_be_blackjack(self.dealer)  # a dealer blackjack, before play
        held = house.game == "hand-held"
        self.hands = {
            seat.number: [first_hand(seat.number, seat.bet, seat.cards, held=held)] for seat in scenario.seats
        }
        self.insurance: dict[int, Money] = {}
        self.waiting: list[tuple[Seat, PayTable]] = []  # side bets that are not yet settled, in settling order
        self.tokes = {seat.number: seat.toke for seat in scenario.seats if seat.toke}
        self.steps: list[Step] = []
        self.notes: list[Note] = []

    def put(self, hand: Hand) -> None:
        self.hands[hand.wager.seat][hand.wager.hand - 1] = hand

    def settle(self, step: Settlement) -> None:
        self.steps.append(step)
        if step.spot.is_hand:
            self.put(replace(step.hand, gain=step.gain))
            if step.spot.hand == 1 and step.spot.seat in self.tokes:
                self.steps.append(settle_toke(self.house, self.tokes[step.spot.seat], step))
            if step.spot.hand == 1 and self.house.side_bets_settled == "with-hand" and step.stage is not Stage.SETTLE:
                self.settle_decided(step.stage, only=step.spot.seat)

    def settle_decided(self, stage: Stage, only: int | None = None) -> None:
        """The side bets whose results are known before the dealer plays, at every seat or `only` at one."""
        for seat, table in self.waiting[:]:
            queens = waits_for_blackjack(table, seat.cards) and not self.ruled_out
            if only in (None, seat.number) and not (queens or table.bet in SETTLED_LAST):
                self.settle_side_bet(seat, table, stage)

    def settle_side_bet(self, seat: Seat, table: PayTable, stage: Stage) -> None:
        self.waiting.remove((seat, table))
        dealer = self.dealer if stage is Stage.SETTLE else self.dealer[:1]
        if UNSEEN not in deciding_cards(table.bet, seat.cards, dealer):
            lammers = lammers_on(self.hands[seat.number])
            self.steps.append(settle_side_bet(self.house, seat, table, dealer, lammers, stage))

    def unsettled(self) -> list[Hand]:
        """In settling order."""
        return self.house.in_settling_order(
            [hand for hands in self.hands.values() for hand in hands if hand.gain is None]
        )

    def finished(self) -> Round:
        return Round(
            house=self.house,
            scenario=replace(self.scenario, dealer=self.dealer) if self.player else self.scenario,
            steps=tuple(self.steps),
            hands={seat: tuple(hands) for seat, hands in self.hands.items()},
            dealer=self.dealer,
            insurance=self.insurance,
            notes=tuple(self.notes),
        )
