"""The hand-held game, one statement of its written procedure at a time."""

from functools import partial

import pytest

from tests.support import random_rounds
from tests.support.random_rounds import TENS
from tests.support.written_rounds import house, seat
from trainer.formats.values import cards
from trainer.game.cards import total
from trainer.game.steps import cards_of
from trainer.text.rulebook import rulebook

sound, dealt, won = (
    partial(each, at="hand-held") for each in (random_rounds.sound, random_rounds.dealt, random_rounds.won)
)


def test_twenty_one_is_the_most_that_a_hand_may_hold():
    assert won("9 9", seat("10 5", "scrape 6, tuck")) == 10
    assert won("9 9", seat("10 5", "scrape 7")) == -10


@pytest.mark.parametrize(("cards_", "play"), [("10 10", ""), ("A K", ""), ("10 6", "scrape K"), ("8 8", "split 2 3")])
def test_a_neighbours_hand_changes_nothing(cards_, play):
    assert won("9 9", seat("10 9"), seat(cards_, play)) == 10


def test_bets_come_before_cards_and_the_dealer_has_a_hole_card():
    book = rulebook(house("hand-held"))
    assert book["deal-order"].text.startswith("Players bet first.")
    reveal = sound("9 8", seat("10 9")).steps[1]
    assert (reveal.do, reveal.cards) == ("reveal", cards("9"))


@pytest.mark.parametrize(
    ("hand", "best"), [("K Q", 20), ("J 2", 12), ("3 4 9", 16), ("A 5", 16), ("A 5 9", 15), ("A A", 12), ("A A 9", 21)]
)
def test_pictures_are_ten_and_an_ace_is_one_or_eleven(hand, best):
    assert total(cards(hand)) == best


def test_an_ace_changes_value_as_the_hand_grows():
    round_ = sound("9 9", seat("A 2", "scrape A, scrape 8, scrape 7, tuck"))
    assert [total(cards_of(step)) for step in round_.steps[:4]] == [13, 14, 12, 19]


@pytest.mark.parametrize("ten", TENS)
def test_blackjack_wins_three_to_two(ten):
    assert won("9 9", seat(f"{ten} A", bet=30)) == 45


@pytest.mark.parametrize(("dealer", "hand"), [("A K", "A J"), ("9 8", "10 7"), ("K Q", "A 9")])
def test_every_tie_is_a_standoff(dealer, hand):
    assert dealt(dealer, seat(hand)).endswith("push 1.1")
    assert won(dealer, seat(hand)) == 0


@pytest.mark.parametrize("signal", ["scrape", "scratch", "tap"])
def test_a_scrape_or_a_like_motion_is_a_hit(signal):
    assert dealt("9 9", seat("10 2", f"{signal} 7")) == "hit 1.1, stand 1.1, reveal, stop, pay 1.1 10.00"


@pytest.mark.parametrize("signal", ["tuck", "wave"])
def test_a_tuck_or_a_wave_is_a_stand(signal):
    assert dealt("9 9", seat("10 2", signal)) == "stand 1.1, reveal, stop, take 1.1 10.00"


def test_a_bust_is_taken_before_the_next_seat_plays():
    assert dealt("9 9", seat("10 6", "scrape 6"), seat("10 8")).startswith("hit 1.1, take 1.1 10.00, stand 2.1")


def test_a_double_is_for_the_whole_bet_on_any_first_two_cards():
    assert won("9 9", seat("10 4", "double 5", bet=15)) == 30
    assert dealt("9 9", seat("6 5", "double for 5 refused")).startswith("refuse 1.1")
    assert dealt("9 9", seat("3 2", "scrape 6, double refused")).startswith("hit 1.1, refuse 1.1")


def test_the_double_card_ends_the_turn():
    assert dealt("9 9", seat("4 5", "double 2, scrape refused")) == (
        "double 1.1 down, refuse 1.1, stand 1.1, reveal, stop, take 1.1 20.00"
    )


def test_a_pair_splits_into_two_hands_with_equal_bets_and_their_own_results():
    assert dealt("9 9", seat("8 8", "split 2 9, scrape K, tuck / tuck", bet=15)) == (
        "split 1.1, hit 1.1, stand 1.1, stand 1.2, reveal, stop, take 1.2 15.00, pay 1.1 15.00"
    )
    assert dealt("9 9", seat("8 8", "split for 5 refused")).startswith("refuse 1.1")
    assert dealt("9 9", seat("8 7", "split refused")).startswith("refuse 1.1")


@pytest.mark.parametrize("request_", ["scrape", "double", "split"])
def test_split_aces_get_one_card_only(request_):
    assert dealt("9 9", seat("A A", f"split A 4, {request_} refused /")).startswith("split 1.1, refuse 1.1, stand 1.1")


def test_ace_and_ten_after_a_split_is_a_plain_21():
    assert won("9 9", seat("A A", "split K 10")) == 10 + 10
    assert won("9 7 5", seat("10 10", "split A A")) == 0


@pytest.mark.parametrize("hole", TENS)
def test_insurance_wins_two_to_one_on_any_ten(hole):
    assert dealt(f"A {hole}", seat("10 9", bet=30, insurance="10")).endswith("take 1.1 30.00, pay 1 insurance 20.00")


@pytest.mark.parametrize("hole", "A23456789")
def test_insurance_loses_on_any_other_card(hole):
    written = dealt(f"A {hole}", seat("10 9", "scrape K", bet=30, insurance="10"))
    assert written.startswith("offer-insurance, peek, take 1 insurance 10.00")


def test_insurance_needs_an_ace_and_is_half_the_bet_at_most():
    assert sound("A 8", seat("10 9", bet=30, insurance="16")).insurance == {1: 1500}
    assert sound("K 8", seat("10 9", bet=30, insurance="10 refused")).insurance == {}


def test_surrender_costs_half_on_the_first_two_cards_where_it_is_permitted():
    assert won("9 9", seat("10 6", "surrender", bet=30)) == -15
    assert won("9 9", seat("10 2", "scrape 4, surrender refused", bet=30)) == -30
    assert won("9 9", seat("10 6", "surrender refused", bet=30), surrender=False) == -30


@pytest.mark.parametrize(("dealer", "draws"), [("9 7 2", 1), ("5 A 2", 1), ("9 8", 0), ("6 A", 0), ("4 2 A", 1)])
def test_the_dealer_draws_on_16_and_stands_on_every_17(dealer, draws):
    assert dealt(dealer, seat("10 8")).startswith("stand 1.1, reveal, " + "draw, " * draws + "stop")
