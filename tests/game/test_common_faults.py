"""Kinds of fault that blackjack programs often have."""

from itertools import product

import pytest

from tests.support.random_rounds import TENS, dealt, sound, won
from tests.support.written_rounds import HOUSES, seat
from trainer.formats.values import cards

HOLE_CARDS = ("peek", "peek-ace", "no-peek", "none")
TWENTY_ONES = [("5 6", "hit K"), ("7 7", "hit 7"), ("A 5", "hit 5"), ("2 3", "hit 6, hit 10"), ("K Q", "hit A")]


@pytest.mark.parametrize(("bet", "paid"), [(5, 7.5), (6, 9), (45, 67.5), (200, 300), (12.5, 18.75), (4995, 7492.5)])
@pytest.mark.parametrize("at", ["shoe", "hand-held"])
def test_a_blackjack_wins_three_to_two_without_its_stake(at, bet, paid):
    assert won("8 9", seat("J A", bet=bet), at=at) == paid


@pytest.mark.parametrize(("bet", "paid"), [(6, 7), (8, 9.5), (9, 10.5), (12, 14), (12.5, 15), (33, 39.5)])
def test_six_to_five_on_an_odd_bet_rounds_down(bet, paid):
    assert won("8 9", seat("J A", bet=bet), at="six-to-five") == paid


@pytest.mark.parametrize(("dealer", "hole_card"), list(product(["A J", "10 A"], HOLE_CARDS)))
def test_two_blackjacks_push_however_the_dealers_is_found(dealer, hole_card):
    written = dealt(dealer, seat("Q A"), hole_card=hole_card)
    assert written.endswith("push 1.1")
    assert "pay" not in written


@pytest.mark.parametrize("dealer", ["2 3", "6 10", "6 A", "10 2", "A 5"])
def test_the_dealer_does_not_draw_against_blackjacks_alone(dealer):
    for naturals_paid in ("in-turn", "before-play", "at-end"):
        assert "draw" not in dealt(dealer, seat("A 10"), seat("K A"), naturals_paid=naturals_paid)


@pytest.mark.parametrize("dealer", ["2 3", "6 10", "6 A", "10 2"])
def test_the_dealer_does_not_draw_when_every_hand_is_gone(dealer):
    seats = seat("9 7", "hit 9"), seat("9 9", "split 5 6, hit K / double Q"), seat("10 5", "surrender")
    assert dealt(dealer, *seats, surrender=True).endswith("surrender 3.1 5.00, reveal, stop")


@pytest.mark.parametrize(("hand", "play"), [*TWENTY_ONES, ("9 2", "double J"), ("A A", "split K Q")])
def test_any_21_but_a_blackjack_pushes_a_drawn_21(hand, play):
    assert won("8 8 5", seat(hand, play)) == 0


def test_a_blackjack_beats_a_drawn_21():
    assert won("8 8 5", seat("A K"), seat("10 7"), naturals_paid="at-end") == 15


@pytest.mark.parametrize(("hand", "play"), TWENTY_ONES)
def test_a_drawn_21_wins_one_to_one_and_waits_for_the_dealer(hand, play):
    assert dealt("8 10", seat(hand, play)).endswith("reveal, stop, pay 1.1 10.00")


@pytest.mark.parametrize("second", ["7", "8", "9", "10"])
@pytest.mark.parametrize("at", HOUSES)
def test_equal_totals_push(at, second):
    assert dealt(f"{second} K", seat(f"Q {second}"), at=at).endswith("push 1.1")


@pytest.mark.parametrize("ten", TENS)
def test_a_split_21_is_not_a_blackjack(ten):
    assert won("8 10", seat("A A", f"split {ten} {ten}")) == won("8 10", seat(f"{ten} {ten}", "split A A")) == 20
    assert won("K A", seat("A A", f"split {ten} {ten}"), hole_card="no-peek") == -20


@pytest.mark.parametrize("request_", ["scratch", "tap", "double"])
@pytest.mark.parametrize("at", HOUSES)
def test_neither_split_ace_takes_a_second_card(at, request_):
    round_ = sound("8 10", seat("A A", f"split 4 5, {request_} refused / {request_} refused"), at=at)
    assert [hand.total for hand in round_.hands[1]] == [15, 16]


@pytest.mark.parametrize(("first", "second"), list(product(TENS, TENS)))
def test_any_two_tens_split_by_value(first, second):
    hands = sound("8 10", seat(f"{first} {second}", "split 2 3")).hands[1]
    assert [hand.cards for hand in hands] == [cards(f"{first} 2"), cards(f"{second} 3")]


@pytest.mark.parametrize(
    ("play", "order"),
    [
        ("split 2 4, hit 5, hit 6 / hit 7", "split 1.1, hit 1.1, hit 1.1, stand 1.1, hit 1.2, stand 1.2"),
        ("split K 8, hit Q / double 2", "split 1.1, hit 1.1, take 1.1 10.00, double 1.2 down, stand 1.2"),
        ("split 3 9, split 4 5 / hit 2 /", "split 1.1, split 1.1, stand 1.1, hit 1.2, stand 1.2, stand 1.3"),
        ("split 9 3 / split 4 5 / hit 2", "split 1.1, stand 1.1, split 1.2, stand 1.2, hit 1.3, stand 1.3"),
    ],
)
def test_each_split_hand_is_finished_before_the_next(play, order):
    assert dealt("8 10", seat("3 3", play)).startswith(order + ", reveal")


@pytest.mark.parametrize(
    ("hand", "play", "best"),
    [
        ("A A", "hit A, hit A", 14),
        ("A A", "hit K, hit 9", 21),
        ("9 A", "hit A", 21),
        ("A 7", "hit 9, hit A, hit A", 19),
    ],
)
def test_several_aces_never_bust_a_live_hand(hand, play, best):
    round_ = sound("8 10", seat(hand, play))
    assert (round_.hands[1][0].total, round_.steps[-1].stage.name) == (best, "SETTLE")


@pytest.mark.parametrize(
    ("dealer", "gain"), [("2 A 9 8", -10), ("5 A 6 6", 0), ("A A K 5", 10), ("6 9 A A", 10), ("3 A K 2 6", 10)]
)
def test_the_dealers_ace_drops_to_one(dealer, gain):
    assert won(dealer, seat("10 8")) == gain


@pytest.mark.parametrize("soft_17", ["6 A", "A 6", "2 4 A", "3 A 3", "A A 5", "2 A 2 2"])
def test_soft_17_draws_in_the_shoe_game_and_stands_in_the_hand_held_one(soft_17):
    assert won(f"{soft_17} 3", seat("10 8")) == -10
    assert won(soft_17, seat("10 8"), at="hand-held") == 10


@pytest.mark.parametrize(("dealer", "hand"), [("9 7 K", "10 2"), ("9 4 9", "5 4"), ("8 8 6", "10 6")])
def test_the_dealer_draws_though_ahead_or_level(dealer, hand):
    assert won(dealer, seat(hand)) == 10


def test_the_dealer_stands_though_behind():
    assert "draw" not in dealt("9 8", seat("K K"), seat("10 9"))


@pytest.mark.parametrize(
    ("bet", "insured", "gain"), [(50, "25", 0), (50, "10", -30), (15, "yes", 0), (15, "2.50", -10)]
)
@pytest.mark.parametrize("hole_card", HOLE_CARDS)
def test_insurance_wins_twice_its_own_bet(hole_card, bet, insured, gain):
    assert won("A Q", seat("9 9", bet=bet, insurance=insured), hole_card=hole_card) == gain


@pytest.mark.parametrize("dealer", ["A 10", "A 7"])
@pytest.mark.parametrize("hole_card", HOLE_CARDS)
def test_a_fully_insured_blackjack_gains_one_bet_either_way(hole_card, dealer):
    assert won(dealer, seat("J A", bet=30, insurance="yes"), hole_card=hole_card) == 30


@pytest.mark.parametrize("dealer", ["A 10", "Q A"])
def test_a_blackjack_found_by_the_peek_ends_the_round(dealer):
    assert dealt(dealer, seat("8 3"), seat("A A")).endswith("peek, reveal, take 2.1 10.00, take 1.1 10.00")


@pytest.mark.parametrize(("bet", "taken"), [(5, 2.5), (15, 7.5), (7.5, 3.75), (5.25, 2.75)])
def test_a_surrender_on_an_odd_bet_keeps_its_cents(bet, taken):
    assert won("9 9", seat("9 7", "surrender", bet=bet), at="hand-held") == -taken


@pytest.mark.parametrize("at", ["shoe", "six-to-five", "european"])
def test_a_refused_surrender_leaves_the_hand_in_play(at):
    assert won("9 9", seat("9 7", "surrender refused, hit 4"), at=at) == 10
