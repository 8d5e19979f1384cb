"""The order of a round's steps where the houses' conventions decide it."""

import pytest

from tests.support.random_rounds import dealt, sound, won
from tests.support.written_rounds import seat
from trainer.game.steps import Stand, TurnStep, skill_of


def test_insurance_is_heard_from_first_base_and_taken_from_third():
    seats = (
        seat("9 9", insurance="8"),
        seat("A K", insurance="even-money"),
        seat("10 9", insurance="even-money refused"),
        seat("10 10", insurance="yes"),
    )
    assert dealt("A 8", *seats) == (
        "offer-insurance, limit-insurance 1 insurance 5.00, pay 2.1 10.00, refuse 3 insurance, peek, "
        "take 4 insurance 5.00, take 1 insurance 5.00, stand 1.1, stand 3.1, stand 4.1, reveal, stop, "
        "pay 4.1 10.00, push 3.1, take 1.1 10.00"
    )


def test_winning_insurance_is_paid_after_its_own_seat():
    assert dealt("A K", seat("9 9", insurance="5"), seat("A J", insurance="2")).endswith(
        "reveal, push 2.1, pay 2 insurance 4.00, take 1.1 10.00, pay 1 insurance 10.00"
    )


def test_without_a_peek_insurance_is_taken_before_the_dealer_draws():
    assert dealt("A 2 5", seat("9 9", insurance="5"), hole_card="no-peek") == (
        "offer-insurance, stand 1.1, reveal, take 1 insurance 5.00, draw, stop, push 1.1"
    )


def test_the_most_insurance_is_rounded_down_even_where_the_house_rounds_up():
    assert sound("A 8", seat("9 9", bet=15, insurance="yes"), round_to=100, rounding="up").insurance == {1: 700}


def test_rounding_up_gives_a_surrender_the_larger_half_back():
    assert won("9 9", seat("10 6", "surrender", bet=15), surrender=True, round_to=100, rounding="up") == -7


@pytest.mark.parametrize(
    ("dealer", "only", "expected"),
    [
        ("9", seat("10 6", "hit K"), "hit 1.1, take 1.1 10.00, stop"),
        ("9", seat("A K"), "pay 1.1 15.00, stop"),
        ("K 2", seat("A K"), "stand 1.1, draw, stop, pay 1.1 15.00"),
        ("K A", seat("A K"), "stand 1.1, draw, push 1.1"),
        ("A", seat("A K", insurance="even-money"), "offer-insurance, pay 1.1 10.00, stop"),
        ("A 2", seat("10 6", "hit K", insurance="5"), "take 1.1 10.00, draw, take 1 insurance 5.00, stop"),
        ("A K", seat("10 6", "hit K", insurance="5"), "take 1.1 10.00, draw, pay 1 insurance 10.00"),
    ],
)
def test_without_a_hole_card_the_second_is_drawn_only_if_it_matters(dealer, only, expected):
    assert dealt(dealer, only, at="european").endswith(expected)


def test_a_late_blackjack_takes_one_bet_from_the_first_hand_left():
    split = seat("9 9", "split 9 2, split 5 K, hit J / wave / double 4")
    assert dealt("Q A", split, hole_card="no-peek", late_blackjack_takes="one-bet").endswith(
        "reveal, push 1.3, take 1.2 10.00"
    )
    assert won("Q A", split, hole_card="no-peek") == -40


def test_surrender_is_early_without_a_peek_and_late_with_one():
    assert won("K A", seat("10 6", "surrender"), at="hand-held", hole_card="no-peek") == -5
    assert won("K A", seat("10 6"), at="hand-held") == -10


@pytest.mark.parametrize(("hand", "play"), [("8 8", "split 8 7, surrender refused /"), ("A K", "surrender refused")])
def test_a_split_hand_or_a_blackjack_may_not_surrender(hand, play):
    assert "refuse 1.1" in dealt("9 9", seat(hand, play), at="hand-held")


@pytest.mark.parametrize("hand", ["A 8", "A 9", "6 2", "10 2"])
def test_only_hard_totals_in_range_double_in_the_european_game(hand):
    assert dealt("9 9", seat(hand, "double refused"), at="european").startswith("refuse 1.1")


@pytest.mark.parametrize("word", ["hit", "stand", "double", "split", "surrender"])
def test_words_alone_are_never_acted_on(word):
    first = sound("9 9", seat("8 8", f"says {word}"), at="hand-held").steps[0]
    assert (first.do, first.rule) == ("refuse", "words-alone")


def test_a_face_up_21_is_closed_but_a_held_one_may_draw():
    assert dealt("9 9", seat("7 7", "hit 7, hit refused")).startswith("hit 1.1, refuse 1.1")
    assert won("9 9", seat("7 7", "hit 7, hit 2"), at="hand-held") == -10
    assert "refuse 1.1" in dealt("9 9", seat("7 7", "split 4 K, hit K, hit refused /"), at="hand-held")


@pytest.mark.parametrize(
    ("at", "play", "seen"),
    [
        ("shoe", "hit 2, stand", ["scratch", "wave"]),
        ("hand-held", "hit 2, stand", ["scrape", "tuck"]),
        ("hand-held", "surrender", ["surrender"]),
        ("hand-held", "split for 5 refused", ["split", "tuck"]),
        ("hand-held", "split 2 3, hit 4 / stand", ["split", "scratch", "wave", "wave"]),
    ],
)
def test_the_usual_signal_follows_the_way_the_cards_lie(at, play, seen):
    assert [
        step.request.signal for step in sound("9 9", seat("8 8", play), at=at).steps if isinstance(step, TurnStep)
    ] == seen


def test_a_stand_says_whether_its_hand_is_closed():
    seats = seat("9 9"), seat("6 5", "double 2"), seat("A A", "split A 5"), seat("7 7", "hit 7")
    round_ = sound("6 K Q", *seats, resplit_aces=True)
    assert [(step.spot.seat, step.spot.hand) for step in round_.steps if isinstance(step, Stand) and step.closed] == [
        (2, 1),
        (3, 2),
        (4, 1),
    ]


def test_a_step_holds_its_hand_as_it_was_and_cannot_be_changed():
    first, second, *_ = sound("9 9", seat("10 2", "hit 3, hit 4")).steps
    assert [first.hand.total, first.after.total, second.hand.total, second.after.total] == [12, 15, 15, 19]
    with pytest.raises(AttributeError):
        first.hand = second.hand


def test_a_payment_carries_its_reason_and_odds():
    round_ = sound("A K", seat("10 9", bet=20, insurance="10"))
    assert [(step.spot.kind, step.rule, step.odds, step.stake) for step in round_.steps if step.do == "pay"] == [
        ("insurance", "insurance-pays", (2, 1), 1000)
    ]


def test_each_step_belongs_to_its_skill():
    round_ = sound("A 2 5", seat("A K", insurance="even-money"), seat("10 2", "says hit, hit 7", insurance="5"))
    assert [f"{step.do} {skill_of(step)}" for step in round_.steps] == [
        "offer-insurance insurance", "pay insurance", "peek order", "take insurance", "refuse signals", "hit signals",
        "stand signals", "reveal order", "draw draws", "stop draws", "pay payouts",
    ]  # fmt: skip
