"""The call on a hand that wins a large amount, in each order in which a hand may be paid."""

import random

import pytest

from tests.support.pit_rounds import pit, results
from tests.support.varied_rounds import wagered_round
from tests.support.written_rounds import offering, seat, steps
from trainer.game.floor import CallId
from trainer.game.procedure import play_round
from trainer.game.steps import Call, Pay
from trainer.game.value import replace
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import Action, Answer, right_answer
from trainer.grading.referee import Referee

BIG = ((CallId.BIG_PAYOUT, 500_00),)
NATURAL, NINETEEN = seat("A K", bet=400), seat("10 9")  # the natural wins 600
REVEAL = Answer(Action.REVEAL)


def call(number=0, hand=1, what=CallId.BIG_PAYOUT):
    return Answer(Action.CALL, Wager(number, hand) if number else DEALER, call=what)


def pay(number, amount, hand=1):
    return Answer(Action.PAY, Wager(number, hand), amount * 100)


def move_on(number):
    return Answer(Action.MOVE_ON, Wager(number, 1))


def mistakes(round_, *answers):
    """A second referee takes the answers up as if they had been saved."""
    referee, restored, found = Referee(round_), Referee(round_), []
    for answer in answers:
        referee.move(answer.spot)
        found += results(referee, answer)
        restored.redo(answer, referee.queue.done)
        assert restored.pending == referee.pending
    return [each for each in found if each != "right"]


@pytest.mark.parametrize(
    ("dealer", "player", "settings", "called"),
    [
        ("9 9", seat("10 9", bet=500), {}, "call 1.1, pay 1.1 500.00"),
        ("9 9", seat("10 9", bet=499), {}, ""),
        ("9 9", seat("10 8", bet=900), {}, ""),
        ("9 9", seat("6 5", "double 9", bet=250), {}, "call 1.1, pay 1.1 500.00"),
        ("9 9", seat("A K", bet=334), {}, "call 1.1, pay 1.1 501.00"),
        ("A 9", seat("A K", bet=400, insurance="even-money"), {}, ""),
        ("A 9", seat("A K", bet=500, insurance="even-money"), {}, "call 1.1, pay 1.1 500.00"),
        ("9 9", seat("9 9", "split K K", bet=300), {}, ""),
        ("9 9", seat("9 9", "split K 2, stand / double 9", bet=300), {}, "call 1.2, pay 1.2 600.00"),
        ("A K", seat("10 9", bet=1000, insurance="500"), {}, ""),
        ("K A", NATURAL, {}, ""),
        ("K A", NATURAL, {"natural_tie": "wins"}, "call 1.1, pay 1.1 600.00"),
        ("9c 9", seat("7h 8h", side={"21+3": 100}), {"side_bets": offering("21+3")}, ""),
    ],
)
def test_it_is_called_on_what_one_hand_wins(dealer, player, settings, called):
    dealt = steps(pit(dealer, player, calls=BIG, **settings))
    assert (called in dealt, dealt.count("call")) == (True, 1 if called else 0)


@pytest.mark.parametrize(
    ("paid", "answers", "expected"),
    [
        ("in-turn", [call(2), pay(2, 600), move_on(1)], []),
        ("in-turn", [call(1), pay(2, 600), move_on(1)], []),
        ("in-turn", [move_on(1), pay(2, 600)], ["approval-missed (fault)"]),
        ("at-end", [move_on(1), call(2), pay(2, 600)], ["natural-out-of-turn (slip)"]),
        ("at-end", [move_on(1), pay(2, 600)], ["natural-out-of-turn (slip)", "approval-missed (fault)"]),
        ("in-turn", [move_on(1), REVEAL, call(2), pay(2, 600)], ["natural-out-of-turn (slip)"]),
        ("in-turn", [move_on(1), REVEAL, pay(2, 600)], ["natural-out-of-turn (slip)", "approval-missed (fault)"]),
        ("in-turn", [move_on(1), call(2), REVEAL, call(2), pay(2, 600)], ["natural-out-of-turn (slip)"]),
        ("before-play", [move_on(1), REVEAL, call(2), pay(2, 600)], ["natural-out-of-turn (slip)"]),
    ],
)
def test_a_naturals_call_goes_with_its_payment(paid, answers, expected):
    round_ = pit("9 9", NINETEEN, NATURAL, calls=BIG, approvals=(CallId.BIG_PAYOUT,), naturals_paid=paid)
    assert mistakes(round_, *answers) == expected


def test_a_natural_that_may_yet_be_tied_is_not_called():
    assert mistakes(pit("K 9", NATURAL, calls=BIG, hole_card="no-peek"), call(1)) == ["needless-call (slip)"]


def test_a_call_made_before_the_hand_is_marked_is_for_the_hand_that_is_then_paid():
    round_ = pit("9 9", NINETEEN, NATURAL, NATURAL, calls=BIG)
    assert mistakes(round_, call(1), pay(3, 600), call(1), pay(2, 600)) == []
    assert mistakes(round_, call(1), pay(3, 600), pay(2, 600)) == ["call-missed (slip)"]


def test_a_call_over_a_smaller_win_is_needless_though_a_big_one_is_waiting():
    round_ = pit("9 9", seat("10 9", bet=500), seat("10 9", bet=495), calls=BIG)
    answers = move_on(1), move_on(2), REVEAL, call(2), pay(2, 495), call(1), pay(1, 500)
    assert mistakes(round_, *answers) == ["needless-call (slip)"]


def test_the_next_seats_call_is_right_though_a_natural_was_passed_over():
    round_ = pit("9 9", NATURAL, seat("K Q", "split 9 9"), calls=((CallId.SPLIT_TENS, 0), *BIG))
    answers = call(2, what=CallId.SPLIT_TENS), Answer(Action.SPLIT, Wager(2, 1))
    assert mistakes(round_, *answers) == ["natural-out-of-turn (slip)"]


def test_a_dealer_who_calls_each_payment_is_marked_as_at_a_house_without_the_call():
    rng = random.Random(3)
    for _ in range(120):
        base = wagered_round(rng)
        written = replace(base.scenario, dealer=base.dealer)
        plain = Referee(play_round(base.house, written))
        calling = Referee(play_round(replace(base.house, calls=((CallId.BIG_PAYOUT, 0),)), written))
        while not plain.over:
            step = plain.pending[0] if rng.random() < 0.6 else rng.choice(plain.pending[:6])
            answer = right_answer(step)
            for referee in (plain, calling):
                referee.move(answer.spot)
            expected = results(plain, answer)
            is_paid = isinstance(step, Pay) and step.spot.is_hand and step not in plain.pending
            calls = [replace(call(), spot=answer.spot)] if is_paid else []
            found = results(calling, *calls, answer)
            if not any(each.endswith("(fault)") for each in expected):
                assert sorted(found) == sorted(expected + ["right"] * len(calls))
            if [each for each in calling.pending if not isinstance(each, Call)] != plain.pending:
                assert any(each.endswith("(fault)") for each in expected)
                break
