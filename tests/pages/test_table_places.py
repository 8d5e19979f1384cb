"""What lies at a place once it has been settled, and what the close-up sets beside it."""

import pytest

from tests.support.crowded_tables import FIRST_HAND_BUSTS, FREE_BETS
from tests.support.felt_page import view_at, views
from tests.support.written_rounds import house
from trainer.game.scenario import Signal
from trainer.game.steps import StepName
from trainer.game.view import Gesture, HandView, SeatView, Settled, TableView, WagerView
from trainer.game.wagers import SideBet, Wager, insurance_at
from trainer.pages.table import Shown, close_up, in_reading_order, places_at
from trainer.text.felt import signs

HAND, LAMMER = Wager(1, 1), "a lammer"


def amounts(piles):
    return [(pile.label, LAMMER if pile.lammers else pile.amount) for pile in piles]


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


@pytest.mark.parametrize(
    ("free_bet", "free_double", "settled", "left", "result"),
    [
        (False, True, None, [("Bet", 30_00), ("Double", LAMMER)], ""),
        (False, True, Settled(StepName.TAKE, 30_00), [], "taken"),
        (False, True, Settled(StepName.PUSH, 0), [("Bet", 30_00)], "push"),
        (True, False, Settled(StepName.TAKE, 30_00), [], "taken"),
        (True, False, Settled(StepName.PUSH, 0), [("Double", 30_00)], "push"),
        (True, True, Settled(StepName.TAKE, 0), [], "lost"),
        (True, True, Settled(StepName.PAY, 60_00), [("Bet", LAMMER), ("Double", LAMMER), ("Paid", 60_00)], "paid"),
        (False, False, Settled(StepName.SURRENDER, 30_00), [("Returned", 30_00)], "rescued"),
    ],
)
def test_what_is_left_of_a_double_with_lammers_or_a_rescue(free_bet, free_double, settled, left, result):
    seat = SeatView(1, (HandView(HAND, (), 30_00, 30_00, settled, free_bet, free_double),))
    (place,) = places_at(Shown(TableView(house(), (seat,), ())), seat)
    assert (amounts(place.piles), place.result) == (left, result)


def test_what_a_lammer_wins_is_in_view_after_the_first_hand_has_gone():
    *_, table = views(FIRST_HAND_BUSTS)
    assert table.hand(HAND).settled
    piles = close_up(Shown(table, working=True)).piles
    assert amounts(piles) == [("Bet", LAMMER), ("First bet", 35_00)]
    assert [pile.figure for pile in piles] == ["", "$35"]


def test_push_22_is_shown_with_the_dealers_cards_and_pot_of_gold_with_the_seats_lammers():
    near = {table.marker: close_up(Shown(table)) for table in views(FREE_BETS)}
    push_22, gold = (near[Wager(1, kind=bet)] for bet in (SideBet.PUSH_22, SideBet.POT_OF_GOLD))
    assert (push_22.cards, [laid.card.rank for laid in push_22.against]) == ((), ["6", "6", "10"])
    assert [(pile.label, pile.lammers) for pile in gold.piles] == [("Pot of Gold", 0), ("7 lammers given", 7)]


def test_the_bonuses_come_before_the_other_signs_while_a_hand_is_marked():
    printed = in_reading_order(signs(house("spanish-21")), view_at(FIRST_HAND_BUSTS, 1))
    assert [sign.heading for sign in printed] == ["Bonuses", "Match the Dealer pays", "Limits", "Calls"]
