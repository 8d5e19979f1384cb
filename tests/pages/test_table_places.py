"""What lies at a place once it has been settled, and what the close-up sets beside it."""

import pytest

from tests.support.written_rounds import house
from trainer.game.scenario import Signal
from trainer.game.steps import StepName
from trainer.game.view import Gesture, HandView, SeatView, Settled, TableView, WagerView
from trainer.game.wagers import Wager, insurance_at
from trainer.pages.table import Shown, close_up, places_at

HAND = Wager(1, 1)


def amounts(piles):
    return [(pile.label, pile.amount) for pile in piles]


@pytest.mark.parametrize(
    ("doubled", "settled", "left"),
    [
        (0, Settled(StepName.TAKE, 30_00), []),
        (0, Settled(StepName.SURRENDER, 15_00), [("Bet", 15_00)]),
        (0, Settled(StepName.PUSH, 0), [("Bet", 30_00)]),
        (20_00, Settled(StepName.TAKE, 30_00), [("Double", 20_00)]),
        (20_00, Settled(StepName.TAKE, 50_00), []),
        (20_00, Settled(StepName.PAY, 50_00), [("Bet", 30_00), ("Double", 20_00), ("Paid", 50_00)]),
    ],
)
def test_what_is_left_of_a_bet_of_30(doubled, settled, left):
    seat = SeatView(1, (HandView(HAND, (), 30_00, doubled, settled),))
    (place,) = places_at(Shown(TableView(house(), (seat,), ())), seat)
    assert amounts(place.piles) == left


@pytest.mark.parametrize(
    ("settled", "insurance"),
    [
        (None, [("Insurance", 15_00)]),
        (Settled(StepName.TAKE, 15_00), []),
        (Settled(StepName.PAY, 30_00), [("Insurance", 15_00), ("Paid", 30_00)]),
    ],
)
def test_the_close_up_has_the_added_chips_the_insurance_and_what_is_due(settled, insurance):
    seat = SeatView(1, (HandView(HAND, (), 30_00),), (WagerView(insurance_at(1), 15_00, settled),))
    table = TableView(house(), (seat,), (), HAND, Gesture(Signal.DOUBLE, chips=20_00))
    piles = close_up(Shown(table, payout=45_00)).piles
    assert amounts(piles) == [("Bet", 30_00), ("Added", 20_00), *insurance, ("Due", 45_00)]
    assert [pile.figure for pile in piles if pile.figure] == ["$45"]
