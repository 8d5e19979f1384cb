"""What lies on the table, and what can be seen of it."""

import pytest

from tests.support.pit_rounds import chips, pit, putting_out, troubled
from tests.support.refereeing import faces, play
from tests.support.written_rounds import deal, offering, seat
from trainer.game.exchanges import PutDown, Work
from trainer.game.floor import Incident, Mishap
from trainer.game.table import Table
from trainer.game.view import Asks, Movement, Settled
from trainer.game.wagers import Wager, insurance_at
from trainer.grading.answers import right_answer
from trainer.grading.referee import Referee


def after(round_, steps):
    table = Table(round_)
    for step in round_.steps[:steps]:
        table.apply(step)
    return table.view(None, None)


def test_before_the_deal_each_bet_lies_as_it_was_put_out():
    round_ = pit("9 9", putting_out(2, "10 9", bet=5), seat("10 8", toke=1), before=(PutDown(3, Work.BUY_IN, 20_50),))
    view = after(round_, 0)
    assert not view.dealt
    assert [hand.bet for each in view.seats for hand in each.hands] == [2_00, 10_00]
    assert [(each.wager.seat, each.notes) for each in view.seat(3).exchanges] == [(3, (20_00, 50))]
    assert round_.step_ids()[:3] == ["exchange 3 exchange", "refuse 1.1 bet", "deal"]
    assert round_.steps[1].spot == Wager(1, 1)


def test_insurance_lies_as_it_was_put_up_until_it_is_cut_back_and_taken():
    round_ = deal("A 9", seat("10 9", insurance="8"))
    seen = [after(round_, steps).wager(insurance_at(1)) for steps in (1, 2, 4)]
    assert [(each.amount, each.settled) for each in seen] == [(8_00, None), (5_00, None), (5_00, Settled("take", 5_00))]
    assert after(round_, 1).seat(1).asks is None


def test_a_player_asks_until_the_dealer_answers():
    even = deal("A 9", seat("A K", insurance="even-money"))
    assert [after(even, steps).seat(1).asks for steps in (0, 1, 2)] == [None, Asks.EVEN_MONEY, None]
    no_ace = seat("10 9", insurance="5 refused", side={"21+3": 5})
    round_ = deal("9 9", no_ace, side_bets=offering("21+3"))
    assert [after(round_, steps).seat(1).asks for steps in (0, 1, 2)] == [Asks.INSURANCE, Asks.INSURANCE, None]


def test_the_chips_of_a_double_are_seen_with_its_signal():
    view = Referee(deal("9 9", seat("6 5", "double 9 for 5", bet=25))).view()
    assert (view.gesture.chips, view.chips_in_sight()) == (5_00, (chips("1 green"), chips("1 red")))


def test_each_hand_of_a_split_shows_its_own_signal():
    referee, _ = play(deal("9 9", seat("8 8", "split 8 2, split 3 K, tap 9 / wave / double 9")), "split")
    referee.move(Wager(1, 2))  # which will be the third hand by its turn
    assert referee.view().gesture.signal == "double"


@pytest.mark.parametrize(
    ("mishap", "at", "movement", "in_sight", "bet"),
    [
        (Mishap.BET_CAPPED, 1, Movement.CHIPS_GO_ON, ("2 red", "1 red"), "3 red"),
        (Mishap.BET_PINCHED, 1, Movement.CHIPS_COME_OFF, ("1 red", "1 red"), "1 red"),
        (Mishap.LATE_BET, 5, Movement.CHIPS_GO_DOWN, ("", "1 red"), "2 red"),
        (Mishap.DISPUTE, 1, Movement.PLAYER_OBJECTS, ("", ""), "2 red"),
        (Mishap.CARD_EXPOSED, 0, Movement.CARD_LEAVES_SHOE, ("", ""), "2 red"),
        (Mishap.CARD_FACE_UP, 0, Movement.CARD_SHOWS_IN_SHOE, ("", ""), "2 red"),
    ],
)
def test_an_incident_is_seen_as_it_happens(mishap, at, movement, in_sight, bet):
    referee = Referee(troubled(Incident(mishap, at)))
    while not referee.queue.interruption:
        referee.answer(right_answer(referee.pending[0]))
    view = referee.view()
    assert (view.sight.movement, view.sight.seat, bool(view.sight.card)) == (movement, at, not at)
    assert view.chips_in_sight() == tuple(map(chips, in_sight))
    assert view.stacks_at(Wager(1, 1)) == [chips(bet)]
    assert referee.pending[0].waits


def test_a_seat_that_was_missed_shows_one_card():
    view = Referee(troubled(Incident(Mishap.SEAT_MISSED, 2))).view()
    assert [len(each.hands[0].cards) for each in view.seats] == [2, 1]


def test_a_held_hand_stays_face_up_once_it_has_doubled():
    view = after(deal("9 9", seat("6 5", "double 9"), at="hand-held"), 1)
    assert faces(view.hand(Wager(1, 1))) == "6 5 #"
