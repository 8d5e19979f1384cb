"""What lies at each seat, and how a round sets it out."""

from msgspec import Struct

from trainer.game import steps
from trainer.game.exchanges import notes_for
from trainer.game.hands import Hand, first_hand
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.scenario import Seat
from trainer.game.value import field
from trainer.game.view import Asks, ExchangeView, SeatView, Settled, WagerView
from trainer.game.wagers import Wager, toke_at


class Pile(Struct, eq=False):
    """A hand as it lies at this moment."""

    hand: Hand
    waiting: bool = False  # for its second card, after a split
    passed: bool = False  # its turn is over
    settled: Settled | None = None
    finished: bool = False  # by its own cards, so it is turned up

    @property
    def held(self) -> bool:
        return self.hand.held and not (self.finished or self.settled)


class SeatBox(Struct):
    """All that lies at one seat."""

    number: int
    piles: list[Pile]
    wagers: dict[Wager, WagerView] = field(default_factory=dict)
    asks: Asks | None = None
    exchanges: dict[Wager, ExchangeView] = field(default_factory=dict)
    put_out: dict[Wager, Money] = field(default_factory=dict)  # bets that are not yet within their limits
    # Worked out when they are asked for, and kept until a step touches the seat: most steps touch only one.
    at_stake: list[Wager] | None = None
    view: SeatView | None = None

    def hands_left(self) -> list[Wager]:
        return [Wager(self.number, n) for n, pile in enumerate(self.piles, 1) if not pile.settled]

    def others_left(self) -> list[Wager]:
        lying = (wager for wager, view in self.wagers.items() if view.amount and not view.settled)
        return sorted(lying, key=lambda wager: wager.is_side_bet) + list(self.exchanges)


def set_out(round_: Round, *, dealt: bool) -> dict[int, SeatBox]:
    """By seat, from first base. Before the deal there may also be chips to exchange, and bets to correct."""
    boxes = {seat.number: _box_of(round_.house, seat) for seat in round_.scenario.seats}
    for step in () if dealt else round_.steps:
        if isinstance(step, steps.LimitBet | steps.RefuseBet):
            boxes[step.spot.seat].put_out[step.spot] = step.put_out
        elif isinstance(step, steps.Exchange):
            _, work, amount, stack = step.put_down
            view = ExchangeView(step.spot, work, () if stack else notes_for(amount), stack)
            boxes.setdefault(step.spot.seat, SeatBox(step.spot.seat, [])).exchanges[step.spot] = view
    return dict(sorted(boxes.items()))


def _box_of(house: House, seat: Seat) -> SeatBox:
    staked = dict(seat.side_bets)
    amounts = {toke_at(seat.number): seat.toke} | {
        Wager(seat.number, kind=table.bet): staked.get(table.bet, 0) for table in house.side_bets
    }
    hand = first_hand(seat.number, seat.bet, seat.cards, held=house.game == "hand-held")
    wagers = {wager: WagerView(wager, amount) for wager, amount in amounts.items() if amount}
    return SeatBox(seat.number, [Pile(hand)], wagers)
