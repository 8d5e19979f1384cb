"""Before the deal, calls and incidents: the steps, and how they are graded."""

import json
import random

import pytest

from tests.support.pit_rounds import BUSY, CALLS, chips, heap, pit, putting_out, results, troubled
from tests.support.varied_rounds import wagered_round
from tests.support.written_rounds import offering, seat
from trainer.game.exchanges import PutDown, Work
from trainer.game.floor import CallId, Incident, Mishap
from trainer.game.pay_tables import usual_table
from trainer.game.procedure import play_round
from trainer.game.skills import TABLE_SKILLS
from trainer.game.steps import amount_of
from trainer.game.value import replace
from trainer.game.wagers import DEALER, SideBet, Wager, WagerKind
from trainer.grading.answers import Action, Answer, right_answer
from trainer.grading.referee import Referee
from trainer.storage.items import read_reply, write_reply
from trainer.text.feedback import correction


def listed(round_):
    return ", ".join(f"call {step.call}" if step.do == "call" else step.do for step in round_.steps)


def test_the_opening_comes_as_written_then_from_first_base_then_the_deal():
    assert [(step.do, step.spot.seat, amount_of(step)) for step in BUSY.steps[:6]] == [
        ("exchange", 2, 200_00), ("exchange", 5, 290_00), ("exchange", 6, 100_00),
        ("limit-bet", 1, 5000_00), ("refuse", 3, None), ("deal", 0, None),
    ]  # fmt: skip


def test_before_the_deal_there_are_bets_as_put_out_and_no_cards():
    view = Referee(BUSY).view()
    assert [(hand.bet, hand.cards) for each in view.seats for hand in each.hands] == [(6000_00, ()), (2_00, ())]
    assert (view.dealer, view.seat(2).exchanges[0].notes) == ((), (100_00, 100_00))


def test_the_opening_may_be_done_in_any_order():
    referee = Referee(BUSY)
    assert results(referee, *map(right_answer, [*BUSY.steps[4::-1], BUSY.steps[5]])) == ["right"] * 6
    assert referee.view().seat(1).hands[0].bet == 5000_00


def test_a_side_bet_is_held_to_its_own_limits():
    table = replace(usual_table(SideBet.TOP_3), most=25_00)
    over = replace(seat("10s 9d", side={"top-3": 25}), put_out=((SideBet.TOP_3, 30_00),))
    step = pit("9c 9", over, side_bets=(table,)).steps[0]
    assert (step.do, step.spot.kind, step.amount) == ("limit-bet", "top-3", 25_00)


def test_dealing_to_a_bet_outside_the_limits_is_a_fault_and_so_is_turning_a_good_one_away():
    referee = Referee(pit("9 9", putting_out(2, "10 9", bet=5), seat("10 8", bet=5)))
    answers = Answer(Action.REFUSE, Wager(2, 1)), Answer(Action.DEAL), Answer(Action.DEAL)
    assert results(referee, *answers) == ["legal-bet-refused (fault)", "bet-outside-limits (fault)", "right"]


def test_a_bet_cut_to_the_wrong_amount_and_cash_left_lying_have_their_names():
    answers = Answer(Action.LIMIT, Wager(1, 1), 4000_00), Answer(Action.DEAL)
    assert results(Referee(BUSY), *answers) == ["bet-cut-wrongly (fault)", "exchange-left (fault)"]


@pytest.mark.parametrize(
    ("round_", "expected"),
    [
        (pit("9 9", seat("10 9", bet=100), calls=CALLS), "call checks-play, deal, stand"),
        (pit("9 9", seat("10 9", bet=95), calls=CALLS), "deal, stand"),
        (pit("9 9", seat("10 9"), before=(PutDown(2, Work.BUY_IN, 100_00),), calls=CALLS), "call change, exchange"),
        (pit("9 9", seat("10 9"), before=(PutDown(2, Work.BUY_IN, 80_00),), calls=CALLS), "exchange, deal"),
        (pit("9 9", seat("10 2", "double 5 for 5"), calls=CALLS),
         "deal, call double-for-less, call double-hard-12, double"),
        (pit("9 9", seat("10 7", "hit 2"), calls=CALLS), "deal, call hit-hard-17, hit"),
        (pit("9 9", seat("A 6", "hit 2"), calls=CALLS), "deal, hit"),
        (pit("9 9", seat("10 7", "hit 2"), at="hand-held", calls=CALLS), "deal, hit"),
        (pit("9 9", seat("K Q", "split 9 9"), calls=CALLS), "deal, call split-tens, split"),
        (pit("9 9", seat("10 6", "surrender refused"), calls=CALLS), "deal, refuse, stand"),
        (pit("9c 9", seat("7h 8h", side={"21+3": 15}), side_bets=offering("21+3"), calls=CALLS),
         "deal, call side-bet-win, pay"),
    ],
)  # fmt: skip
def test_a_call_comes_just_before_its_step(round_, expected):
    assert listed(round_).startswith(expected)


SPLIT, SPLIT_TENS = Answer(Action.SPLIT, Wager(1, 1)), Answer(Action.CALL, call=CallId.SPLIT_TENS)


@pytest.mark.parametrize(
    ("approvals", "answers", "expected"),
    [
        ((), (SPLIT_TENS, SPLIT), ["right", "right"]),
        ((), (SPLIT,), ["call-missed (slip)", "right"]),
        ((), (SPLIT, SPLIT_TENS), ["call-missed (slip)", "right"]),
        ((CallId.SPLIT_TENS,), (SPLIT,), ["approval-missed (fault)", "right"]),
        ((), (Answer(Action.CALL, call=CallId.SURRENDER), SPLIT_TENS), ["needless-call (slip)", "right"]),
        ((), (Answer(Action.CALL, call=CallId.FLOOR, mishap=Mishap.DISPUTE),), ["needless-floor (slip)"]),
    ],
)
def test_how_calls_are_marked(approvals, answers, expected):
    round_ = pit("9 9", seat("K Q", "split 9 9"), calls=((CallId.SPLIT_TENS, 0),), approvals=approvals)
    assert results(Referee(round_), *answers) == expected


def test_a_call_leaves_the_marker_where_it_is():
    before = (PutDown(2, Work.BUY_IN, 40_00), heap(Work.COLOUR_UP, "20 red"))
    referee = Referee(pit("9 9", seat("10 9"), before=before, calls=CALLS))
    referee.move(Wager(5, 2, WagerKind.EXCHANGE))
    referee.answer(Answer(Action.CALL, referee.marker, call=CallId.COLOUR_UP))
    assert results(referee, Answer(Action.EXCHANGE, referee.aim(Action.EXCHANGE), chips=chips("1 black"))) == ["right"]


def test_the_floor_called_just_after_a_missed_incident_is_no_false_alarm():
    late = Answer(Action.CALL, call=CallId.FLOOR, mishap=Mishap.SEAT_MISSED)
    referee = Referee(troubled(Incident(Mishap.SEAT_MISSED, 2)))
    assert results(referee, Answer(Action.MOVE_ON, Wager(1, 1)), late) == ["floor-not-called (fault)"]


@pytest.mark.parametrize("what", Mishap)
def test_a_round_looks_no_different_until_its_incident_happens_and_goes_on_as_written(what):
    incident = Incident(what, 5 if what is Mishap.LATE_BET else 2)
    with_it, without = Referee(troubled(incident)), Referee(troubled(None))
    happened = 0
    while not with_it.over:
        if with_it.pending[0].do == "call":
            assert with_it.view() != without.view()
            happened += 1
        else:
            assert with_it.view() == without.view()
            without.answer(right_answer(without.pending[0]))
        assert results(with_it, right_answer(with_it.pending[0])) == ["right"]
    assert (happened, without.over) == (1, True)


@pytest.mark.parametrize(
    ("answer", "result"),
    [
        (Answer(Action.MOVE_ON, Wager(1, 1)), "floor-not-called (fault)"),
        (Answer(Action.CALL, call=CallId.FLOOR, mishap=Mishap.DISPUTE), "incident-misreported (fault)"),
        (Answer(Action.CALL, call=CallId.FLOOR, mishap=Mishap.SEAT_MISSED), "right"),
    ],
)
def test_the_floor_is_called_first_and_told_what_happened(answer, result):
    assert results(Referee(troubled(Incident(Mishap.SEAT_MISSED, 2))), answer) == [result]


def test_a_key_pressed_before_an_incident_could_be_seen_is_not_judged():
    referee = Referee(troubled(Incident(Mishap.BET_CAPPED, 2)))
    referee.move(Wager(2, 1))
    assert results(referee, Answer(Action.CARD, Wager(2, 1))) == ["right"]  # for leaving seat 1
    assert (referee.view().seat(2).hands[0].bet, referee.view().sight.chips) == (50_00, 25_00)


def test_chips_are_shown_as_they_are_written():
    written = replace(seat("10 9", bet=65), stacks=((WagerKind.HAND, chips("3 red 2 green")),))
    assert Referee(pit("9 9", written)).view().stack(Wager(1, 1), 65_00) == chips("3 red 2 green")


def test_after_any_answers_the_round_ends_and_saved_answers_do_the_same_again():
    rng = random.Random(12)
    for _ in range(300):
        base = wagered_round(rng)
        seats = [replace(each, put_out=((WagerKind.HAND, 100),) * (rng.random() < 0.2)) for each in base.scenario.seats]
        incident = Incident(rng.choice(list(Mishap)), rng.choice(seats).number)
        before = (PutDown(rng.randint(1, 7), Work.BUY_IN, 100_00), heap(Work.COLOUR_UP, "23 red"))[: rng.randint(0, 2)]
        written = replace(base.scenario, dealer=base.dealer, seats=tuple(seats), before=before, incident=incident)
        round_ = play_round(replace(base.house, calls=CALLS, approvals=(CallId.COLOUR_UP,)), written)
        skills = TABLE_SKILLS if rng.random() < 0.6 else rng.sample(TABLE_SKILLS, 5)
        referee, again = Referee(round_, skills), Referee(round_, skills)
        for _ in range(3000):
            if referee.over:
                break
            answer = right_answer(rng.choice(referee.pending[:3]))
            if rng.random() < 0.4:
                action, spot = rng.choice(list(Action)), rng.choice([DEALER, *referee.table.at_stake()])
                answer = Answer(action, spot, 500, call=rng.choice(list(CallId)) if action is Action.CALL else None)
            in_order = answer == right_answer(referee.pending[0])
            rulings = referee.answer(answer)
            assert not in_order or [each.result for each in rulings] == ["right"]
            for each in rulings:
                assert each.result != "fault" or correction(round_, each.step, answer, each.diagnosis)[0].isalnum()
            again.redo(read_reply(write_reply(answer)), referee.queue.done)
            assert again.pending == referee.pending
            assert read_reply(json.loads(json.dumps(write_reply(answer)))) == answer
        assert (referee.over, referee.table.at_stake()) == (True, [])
