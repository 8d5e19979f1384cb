"""What a ruling is about and counts under, and the order of what is left after it."""

import pytest

from tests.support.pit_rounds import BUSY, CALLS, cash, chips, heap, pit, results
from tests.support.refereeing import play
from tests.support.written_rounds import brief, deal, seat
from trainer.game.exchanges import Work
from trainer.game.floor import CallId
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.game.wagers import DEALER, Wager, WagerKind, toke_at
from trainer.grading.answers import Action, Answer, right_answer
from trainer.grading.referee import Referee


def rulings(referee, answer):
    return [(each.result, brief(each.step), each.skill, each.implied) for each in referee.answer(answer)]


def test_to_leave_a_hand_that_stands_is_right_though_the_next_answer_is_wrong():
    referee = Referee(deal("9 9", seat("10 9"), seat("10 8"), seat("10 2", "hit 5")))
    assert rulings(referee, Answer(Action.CARD, Wager(3, 1))) == [
        ("right", "stand 1.1", Skill.SIGNALS, True),
        ("fault", "stand 2.1", Skill.ORDER, False),
    ]


def test_a_wrong_amount_counts_under_payouts_and_a_slip_under_order():
    referee, _ = play(deal("9 9", seat("10 9"), seat("10 K")), "move-on, move-on, reveal, move-on")
    assert rulings(referee, Answer(Action.PAY, Wager(1, 1), 15_00)) == [
        ("slip", "pay 2.1 10.00", Skill.ORDER, False),
        ("fault", "pay 1.1 10.00", Skill.PAYOUTS, False),
    ]
    [ruling] = referee.answer(Answer(Action.PAY, Wager(2, 1), 10_00))
    assert (ruling.result, ruling.skill, ruling.table.marker) == ("right", Skill.PAYOUTS, Wager(2, 1))


@pytest.mark.parametrize(
    ("paid", "script", "expected"),
    [
        ("in-turn", "move-on, 3 move-on", ["right", "slip+right"]),
        ("in-turn", "move-on, move-on, move-on", ["right", "slip", "right"]),
        ("before-play", "1 move-on, 3 move-on", ["slip+right", "right"]),
    ],
)
def test_a_blackjack_that_is_passed_over_is_a_slip_and_waits_for_settling_with_its_toke(paid, script, expected):
    referee, said = play(deal("9 9", seat("10 9"), seat("A K", toke=2), seat("10 8"), naturals_paid=paid), script)
    assert said == expected
    left = ["reveal", "stop", "push 3.1", "pay 2.1 15.00", "pay 2 toke 3.00", "pay 1.1 10.00"]
    assert list(map(brief, referee.pending)) == left


def test_going_on_to_a_step_that_the_table_does_is_to_stand():
    round_ = deal("9 9", seat("10 9"))
    assert play(round_, "reveal", skills=(Skill.SIGNALS,))[1] == ["right"]


def test_what_cannot_be_done_is_no_answer():
    before, after = Referee(BUSY), Referee(deal("9 9", seat("10 9")))
    assert (before.cannot(Action.CARD), before.cannot(Action.DEAL), after.cannot(Action.DEAL)) == (True, False, True)


def test_with_the_marker_on_the_dealer_only_settling_goes_to_a_seat_unasked():
    referee = Referee(deal("9 9", seat("10 9")))
    referee.move(DEALER)
    assert referee.aim(Action.PAY) is None
    referee, _ = play(deal("9 9", seat("10 9")), "move-on, reveal")
    assert (referee.aim(Action.PAY), referee.aim(Action.SPLIT)) == (Wager(1, 1), None)
    referee, _ = play(deal("9 9", seat("10 6", "hit K")), "card, take, reveal")
    assert referee.aim(Action.PAY) == DEALER


def test_sizing_into_a_stack_that_is_mixed_up_is_a_slip():
    def sized(stack, wager, amount):
        player = replace(seat("10 9", bet=30, toke=6), stacks=((wager.kind, chips(stack)),))
        referee = Referee(pit("9 9", player), skills=(Skill.PAYOUTS,))
        if wager.kind is WagerKind.TOKE:
            referee.answer(right_answer(referee.pending[0]))
        return results(referee, Answer(Action.PAY, wager, amount, sized=True))

    assert sized("1 red 1 green", Wager(1, 1), 30_00) == ["sized-mixed-up (slip)", "right"]
    assert sized("1 green 1 red", Wager(1, 1), 30_00) == ["right"]
    assert sized("1 white 1 red", toke_at(1), 6_00) == ["sized-mixed-up (slip)", "right"]


def test_a_drills_one_step_may_come_with_its_call():
    round_ = pit("9 9", seat("K Q", "split 9 9"), calls=((CallId.SPLIT_TENS, 0),))
    assert results(Referee(round_, only=1, with_calls=True), Answer(Action.SPLIT, Wager(1, 1))) == [
        "call-missed (slip)",
        "right",
    ]
    assert results(Referee(round_, only=1), Answer(Action.SPLIT, Wager(1, 1))) == ["right"]


def test_chips_of_the_wrong_value_are_an_overpayment():
    referee = Referee(BUSY)  # seat 2 buys in for 200
    [ruling] = referee.answer(Answer(Action.EXCHANGE, referee.pending[0].spot, chips=chips("9 green")))
    assert (ruling.diagnosis.mistakes, ruling.diagnosis.overpaid) == (("exchange-wrong-sum",), 25_00)


def test_either_hand_of_a_split_may_give_up_the_one_bet():
    split = seat("8 8", "split 3 9, double 9 / wave")
    round_ = deal("K A", split, hole_card="none", late_blackjack_takes="one-bet", double_card="up")
    referee, said = play(round_, "split, double-up, move-on, move-on, 0 card, 1.2 take")
    assert set(said) == {"right"}
    [push] = referee.pending
    assert (push.do, push.spot, push.stake) == ("push", Wager(1, 1), 20_00)


def test_a_needless_call_counts_under_calls():
    [ruling] = Referee(pit("9 9", seat("10 9"), calls=CALLS[3:])).answer(Answer(Action.CALL, call=CallId.SURRENDER))
    assert (ruling.result, ruling.skill) == ("slip", Skill.CALLS)


def test_saved_answers_are_done_again_by_the_ids_of_their_steps():
    round_ = deal("9 9", seat("A K"), seat("10 2", "hit 2, hit 5"))
    first, again, saved = Referee(round_), Referee(round_), []
    for answer in [Answer(Action.CARD, Wager(2, 1))] * 2:
        first.answer(answer)
        saved.append(first.queue.done)
        pictured = again.redo(answer, first.queue.done)
    assert saved == [["later pay 1.1", "hit 2.1"], ["hit 2.1 #2"]]
    assert (again.pending, again.view()) == (first.pending, first.view())
    step, table = pictured["hit 2.1 #2"]
    assert (step, table.marker, len(table.hand(Wager(2, 1)).cards)) == (round_.steps[2], Wager(2, 1), 3)


def test_two_blackjacks_that_are_passed_over_together_are_one_slip():
    round_ = deal("9 9", seat("10 9"), seat("A K"), seat("A Q"), naturals_paid="before-play")
    assert play(round_, "1 move-on")[1] == ["slip+right"]


def test_a_blackjack_may_be_paid_out_of_turn_only_once_the_peek_has_ruled_a_tie_out():
    round_ = deal("K 9", seat("10 2", "hit 2, hit 5"), seat("A K"))
    assert play(round_, "peek, 2 pay 15")[1] == ["right", "right"]
    assert play(round_, "peek, card, 2 pay 15")[1][2] == "slip+right"
    assert play(round_, "2 pay 15")[1] == ["fault"]


def test_play_has_begun_once_a_hand_surrenders_but_not_once_a_blackjack_is_paid():
    assert play(deal("9 9", seat("A K"), seat("10 9"), seat("A Q")), "pay 15, 3 pay 15")[1] == ["right", "right"]
    surrendered = deal("9 9", seat("10 6", "surrender"), seat("10 2", "hit 5"), seat("A Q"), surrender=True)
    assert play(surrendered, "surrender 5, 3 pay 15")[1] == ["right", "slip+right"]


def test_moving_on_from_a_hand_that_has_had_its_turn_decides_nothing():
    assert play(deal("9 9", seat("10 9"), seat("10 2", "hit 5")), "move-on, 1 move-on")[1] == ["right", "-"]


def test_a_call_is_missed_with_its_own_action_and_forgiven_with_a_wrong_one():
    round_ = pit("9 9", seat("10 6", "surrender"), calls=((CallId.SURRENDER, 0),), surrender=True)
    assert play(round_, "surrender 4")[1] == ["slip+fault"]
    assert play(round_, "card")[1] == ["fault"]


def test_cutting_back_a_bet_that_is_within_the_limits_is_a_false_alarm():
    [ruling] = Referee(pit("9 9", seat("10 9"), case_bets=True)).answer(Answer(Action.LIMIT, Wager(1, 1), 5_00))
    assert (ruling.diagnosis.mistakes, ruling.false_alarm) == (("legal-bet-refused",), True)


def test_a_push_of_the_hand_that_was_to_give_up_the_bet_moves_it_to_the_other_and_is_saved():
    round_ = deal("K A", seat("8 8", "split 9 9"), hole_card="none", late_blackjack_takes="one-bet")
    first, again = (play(round_, "split, move-on, move-on, 0 card")[0] for _ in range(2))
    answer = Answer(Action.PUSH, Wager(1, 1))
    assert results(first, answer)[-1] == "right"
    again.redo(answer, first.queue.done)
    assert list(map(brief, first.pending)) == list(map(brief, again.pending)) == ["take 1.2 10.00"]
    assert first.pending[0].hand.wager == Wager(1, 2)


def test_a_ruling_shows_the_marker_on_the_step_that_was_due():
    referee = Referee(deal("9 9", seat("10 2", "hit 5"), seat("10 2", "hit 5")))
    referee.move(Wager(2, 1))
    assert [each.table.marker for each in referee.answer(Answer(Action.CARD, Wager(2, 1)))] == [Wager(1, 1)]
    referee, _ = play(deal("A 9", seat("10 9"), seat("10 9", insurance="5")), "offer, peek")
    assert [each.table.marker for each in referee.answer(Answer(Action.TAKE, Wager(2, 1)))] == [Wager(2, 1)]


def test_an_exchange_goes_to_the_marked_seat_or_else_to_the_first_that_is_waiting():
    referee = Referee(
        pit("9 9", seat("10 9"), seat("10 9", number=5), before=(heap(Work.CHANGE, "1 black", 2), cash(50)))
    )
    seats = []
    for marked in (Wager(5, 1), Wager(1, 1)):
        referee.move(marked)
        seats.append(referee.aim(Action.EXCHANGE).seat)
    assert seats == [5, 2]


def test_where_the_table_settles_any_settling_key_is_to_stop_drawing():
    for key in ("pay 10", "pay 99", "take"):
        referee, said = play(deal("9 9", seat("10 9")), key, skills=(Skill.DRAWS,))
        assert (said, referee.over) == (["right"], True)


def test_a_call_may_follow_a_stand_that_is_left_out():
    round_ = pit("9 9", seat("10 9"), seat("K Q", "split 9 9"), calls=((CallId.SPLIT_TENS, 0),))
    assert results(Referee(round_), Answer(Action.CALL, call=CallId.SPLIT_TENS)) == ["right", "right"]
