"""What counts as right at the table, what is a slip, and where the marker goes."""

import random

import pytest

from tests.support.refereeing import all_right, faces, play
from tests.support.written_rounds import HOUSES, deal, house, seat
from trainer.game.steps import amount_of
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import NEEDS_AMOUNT, Action, Answer, right_answer
from trainer.grading.referee import Referee
from trainer.practice.drills.generator import deal_round
from trainer.text.feedback import correction
from trainer.text.mistakes import MISTAKES

DOUBLED = deal("9 8", seat("6 5", "double 9"), seat("10 2", "hit 7"))
INSURED = (seat("10 9", bet=20, insurance="10"), seat("10 8", bet=20, insurance="5"))
NATURAL_SECOND = (seat("10 9"), seat("A K"), seat("10 8"))


@pytest.mark.parametrize(
    ("round_", "script"),
    [
        pytest.param(DOUBLED, "double-down, move-on, card, move-on, reveal, move-on, pay 10, pay 20", id="the key"),
        pytest.param(DOUBLED, "double-down, 2 card, move-on, reveal, move-on, pay 10, pay 20",
                     id="no stand on a double"),
        pytest.param(deal("9 8", seat("6 5", "hit K")), "card, reveal, move-on, pay 10", id="no stand on 21"),
        pytest.param(deal("9 8", seat("A A", "split 9 5")), "split, reveal, move-on, take, pay 10",
                     id="no stands on aces"),
        pytest.param(deal("9 7 K", seat("10 2")), "move-on, reveal, card, pay 10", id="no stop on a dealer bust"),
        pytest.param(deal("9 K", seat("10 10")), "move-on, reveal, pay 10", id="no stop on 19"),
        pytest.param(deal("9 5", seat("10 6", "hit K"), seat("A K"), naturals_paid="at-end"),
                     "card, take, reveal, pay 15", id="no stop with only a blackjack left"),
        pytest.param(deal("9 8", seat("10 9")), "reveal, pay 10", id="a reveal after the last wave"),
        pytest.param(deal("9 8", seat("10 9"), seat("10 2", "hit 5")), "2 card, reveal, push, pay 10",
                     id="on to the next seat after a wave"),
        pytest.param(deal("9 8", seat("10 9"), at="european"), "0 card, pay 10", id="a draw after a wave"),
        pytest.param(deal("9 5 5", seat("10 10")), "reveal, 1 card, 1 move-on, pay 10",
                     id="the dealer's keys with the marker on a seat"),
        pytest.param(
            deal("9 8", seat("6 5", "double 9"), at="european"), "double-up, 0 card, move-on, pay 20", id="no hole card"
        ),
        pytest.param(
            deal("A 8", *INSURED), "offer, peek, take, 2 take, move-on, move-on, reveal, move-on, take, push",
            id="insurance taken from first base",
        ),
        pytest.param(deal("A K", *INSURED), "offer, peek, reveal, 1 pay 20, 2 pay 10, take, take",
                     id="insurance first"),
        pytest.param(deal("A K", *INSURED), "offer, peek, reveal, 2 take, 1 take, 1 pay 20, pay 10",
                     id="insurance last"),
        pytest.param(
            deal("A 9", seat("10 10", insurance="9"), seat("A K", insurance="even-money")),
            "offer, 2 pay 10, limit 5, peek, take, move-on, reveal, move-on, push", id="requests in any order",
        ),
        pytest.param(
            deal("9 8", *NATURAL_SECOND), "2 pay 15, move-on, move-on, reveal, move-on, pay 10, pay 10",
            id="a natural before play",
        ),
        pytest.param(deal("9 K", seat("10 2")), "move-on, reveal, move-on, take-part 10",
                     id="the whole stake as a part"),
        pytest.param(
            deal("9 K", seat("10 6", "surrender"), at="hand-held"), "take-part 5, reveal, move-on", id="half as a part"
        ),
        pytest.param(
            deal("K A", seat("6 5", "double 9"), hole_card="no-peek", late_blackjack_takes="one-bet"),
            "double-down, reveal, take-part 10", id="one bet of a double",
        ),
    ],
)  # fmt: skip
def test_every_order_that_a_pit_accepts_is_right(round_, script):
    all_right(round_, script)


@pytest.mark.parametrize(
    ("round_", "script"),
    [
        pytest.param(DOUBLED, "double-down, card", id="a card for the next seat goes to the marked hand"),
        pytest.param(deal("9 8", seat("10 9"), seat("10 8")), "reveal", id="a seat's signal was never seen"),
        pytest.param(deal("9 8", seat("10 2", "hit 5")), "reveal", id="reveal on a hit signal"),
        pytest.param(deal("9 7 5", seat("10 9")), "move-on, reveal, pay 10", id="settling on 16"),
        pytest.param(deal("9 8", seat("6 5", "double 2, hit refused")), "double-down, reveal", id="a request unheard"),
        pytest.param(deal("A 8", seat("10 9")), "offer, move-on", id="no peek under an ace"),
        pytest.param(deal("K 8", seat("A K")), "pay 15", id="a natural before the peek"),
        pytest.param(deal("K A", seat("10 9")), "reveal", id="a reveal that happens to find blackjack"),
        pytest.param(deal("A 8", *INSURED), "offer, peek, move-on", id="lost insurance left on the line"),
        pytest.param(deal("9 8", seat("A K")), "pay 15.25", id="a quarter over"),
        pytest.param(deal("9 K", seat("10 2")), "move-on, reveal, move-on, take-part 5", id="part of a lost stake"),
        pytest.param(deal("9 K", seat("10 6", "surrender"), at="hand-held"), "take", id="all of a surrender"),
        pytest.param(
            deal("K A", seat("6 5", "double 9"), hole_card="no-peek", late_blackjack_takes="one-bet"),
            "double-down, reveal, take", id="all of a double where one bet is due",
        ),
    ],
)  # fmt: skip
def test_what_a_pit_would_not_accept_is_a_fault(round_, script):
    *before, last = play(round_, script)[1]
    assert ({*"+".join(before).split("+")} - {"right", ""}, last) == (set(), "fault")


@pytest.mark.parametrize(
    ("round_", "script", "expected"),
    [
        (deal("K 8", seat("10 2", "hit 7")), "card, move-on", ["slip+right", "right"]),
        (deal("K 8", seat("10 2", "hit 7")), "move-on, move-on", ["slip+fault", "right"]),
        (deal("K A", seat("10 2")), "move-on, reveal, take", ["slip", "right", "right"]),
        (deal("9 8", *NATURAL_SECOND), "move-on, move-on, move-on, reveal, move-on, pay 10, pay 15, pay 10",
         ["right", "slip", *["right"] * 6]),
        (deal("9 8", *NATURAL_SECOND), "move-on, move-on, 2 pay 10", ["right", "slip", "fault"]),
        (deal("9 8", *NATURAL_SECOND, naturals_paid="at-end"),
                     "move-on, pay 15, move-on", ["right", "slip+right", "right"]),
        (deal("9 8", *NATURAL_SECOND, naturals_paid="before-play"), "move-on, 2 pay 15", ["slip+right", "right"]),
        (deal("9 8", seat("10 9"), seat("10 8"), seat("10 2")),
         "move-on, move-on, move-on, reveal, move-on, 1 pay 10, take, pay 10",
         [*["right"] * 5, "slip+right", "right", "right"]),
    ],
)  # fmt: skip
def test_slips_of_convention_are_counted_apart_and_cause_no_more(round_, script, expected):
    assert play(round_, script)[1] == expected


def test_moving_on_from_a_dealer_blackjack_only_moves_the_marker():
    referee, results = play(deal("K A", seat("10 9"), seat("10 8")), "peek, reveal, move-on")
    assert (results, referee.marker) == (["right", "right", "-"], Wager(2, 1))


def test_a_bust_looks_like_any_other_hit():
    bust, live = (play(deal("9 8", seat("10 6", f"hit {card}"), seat("9 9")), "card")[0].view() for card in "K4")
    assert (bust.marker, bust.gesture) == (live.marker, live.gesture)
    assert bust.seats[0].hands[0].settled is None


def test_the_first_seat_signals_while_an_offer_is_due():
    view = Referee(deal("A 8", seat("10 2", "tap 5"))).view()
    assert (view.marker, view.gesture.signal) == (Wager(1, 1), "tap")


def test_an_exam_leaves_the_start_of_each_pass_to_the_trainee():
    round_ = deal("9 8", seat("10 9"), seat("10 8"))
    assert Referee(round_, picks_start=True).aim(Action.MOVE_ON) is None
    referee, _ = play(round_, "1 move-on, move-on, reveal, move-on", picks_start=True)
    assert referee.marker is None
    assert play(round_, "2 move-on", picks_start=True)[1] == ["fault"]
    all_right(round_, "1 move-on, move-on, reveal, move-on, 2 pay 10, pay 10", picks_start=True)


def test_an_exam_asks_once_for_the_first_seat_around_an_offer_and_a_peek():
    referee, results = play(deal("A 8", *INSURED), "1 offer, peek, 2 take, take", picks_start=True)
    assert (set(results), referee.marker) == ({"right"}, Wager(1, 1))


def test_in_an_exam_a_payment_after_the_reveal_counts_as_the_stand_and_the_payment():
    round_ = deal("9 K", seat("10 10"), seat("10 8"))
    assert play(round_, "1 move-on, reveal, 2 take, pay 10", picks_start=True)[1][2:] == ["right+right", "right"]


def test_settling_on_16_is_stopping_short_and_the_table_then_draws():
    referee, _ = play(deal("9 7 2", seat("10 9")), "move-on, reveal")
    (verdict,) = referee.answer(Answer(Action.PAY, Wager(1, 1), 1000))
    assert (verdict.diagnosis.mistakes[0], len(referee.view().dealer), referee.marker) == ("stood-short", 3, DEALER)


def test_take_after_the_peek_is_for_the_insurance_wherever_it_lies():
    round_ = deal("A 8", seat("10 9"), *INSURED)
    assert play(round_, "offer, peek, take, take, move-on")[1] == ["right"] * 5


def test_take_after_a_dealer_blackjack_starts_at_third_base_whoever_is_insured():
    all_right(deal("A K", INSURED[0], seat("10 9")), "offer, peek, reveal, take, take, pay 20")


def test_an_exam_keeps_the_picked_seat_when_the_table_has_to_draw():
    round_ = deal("6 K 9", seat("10 9"), seat("10 8"))
    results = play(round_, "1 move-on, move-on, reveal, 2 pay 10, pay 10", picks_start=True)[1]
    assert results[-2:] == ["fault", "right+right"]


def test_lost_insurance_left_on_the_line_is_one_fault():
    assert play(deal("A 8", *INSURED), "offer, peek, move-on, move-on")[1] == ["right", "right", "fault", "right"]


@pytest.mark.parametrize("script", ["offer, offer", "offer, peek, peek", "offer, peek, reveal, reveal"])
def test_what_is_done_already_is_no_answer(script):
    assert play(deal("A K", seat("10 9")), script)[1][-1] == "-"


def test_the_table_performs_the_skills_that_are_not_graded():
    round_ = deal("A 6 4", seat("10 2", "hit K", insurance="yes"), seat("A K"), seat("10 9"))
    all_right(round_, "take, pay 15, take", skills=["payouts"])
    all_right(round_, "card, move-on", skills=["draws"])


@pytest.mark.parametrize(
    ("round_", "script", "expected"),
    [
        (deal("9 8", seat("10 2", "hit 5"), at="hand-held"), "card", ["# # 5"]),
        (deal("9 8", seat("10 2", "hit K"), at="hand-held"), "card", ["10 2 K"]),
        (deal("K 8", seat("A K"), seat("9 9"), at="hand-held"), "peek", ["A K", "# #"]),
        (deal("K 8", seat("6 5", "double 9"), at="hand-held"), "peek", ["6 5"]),
        (deal("9 8", seat("6 5", "split refused"), at="hand-held"), "refuse", ["# #"]),
        (deal("A 8", seat("9 9", insurance="even-money refused"), at="hand-held"), "offer", ["9 9"]),
        (deal("9 8", seat("9 9"), at="hand-held"), "move-on, reveal", ["9 9"]),
        (deal("9 8", seat("6 5", "double 9")), "double-down", ["6 5 #"]),
        (deal("9 8", seat("7 5", "double 9")), "double-up", ["7 5 9~"]),
        (deal("9 8", seat("A A", "split 5 6")), "split", ["A 5~", "A"]),
        (deal("9 8", seat("A A", "split 5 6")), "split, move-on", ["A 5~", "A 6~"]),
    ],
)
def test_what_is_visible(round_, script, expected):
    view = play(round_, script)[0].view()
    assert [faces(hand) for each in view.seats for hand in each.hands] == expected


def test_a_peek_shows_only_whether_there_is_a_blackjack():
    view = play(deal("K A", seat("10 9")), "peek")[0].view()
    assert (view.peeked, view.dealer[1].card) == (True, None)


@pytest.mark.parametrize("name", HOUSES)
def test_after_any_answers_at_all_the_right_path_is_still_right(name):
    rng = random.Random(name)
    for _ in range(150):
        settings = {"naturals_paid": rng.choice(["in-turn", "before-play", "at-end"])}
        round_ = deal_round(house(name, **settings), rng, rng.randint(1, 7), 3)
        referee = Referee(round_, picks_start=rng.random() < 0.5)
        for _ in range(1000):
            if referee.over:
                break
            if rng.random() < 0.5:
                assert [verdict.result for verdict in referee.answer(right_answer(referee.pending[0]))] == ["right"]
                continue
            action, spot = rng.choice(list(Action)), rng.choice([DEALER, *referee.table.spots()])
            amount = rng.choice([500, amount_of(referee.pending[0]) or 100]) if action in NEEDS_AMOUNT else None
            for verdict in referee.answer(Answer(action, spot, amount)):
                assert verdict.result == "right" or set(verdict.diagnosis.mistakes) & set(MISTAKES)
            referee.view()
        assert referee.over
        settled = [hand.settled for each in referee.view().seats for hand in each.hands]
        assert [each.amount for each in settled] == [abs(hand.gain) for each in round_.hands.values() for hand in each]


def test_three_to_two_at_an_insured_blackjack_is_named_both_ways():
    referee = Referee(deal("A K", seat("A K", bet=20, insurance="10")), skills=("payouts", "insurance"))
    referee.answer(Answer(Action.OFFER))
    (verdict,) = referee.answer(Answer(Action.PAY, Wager(1, 1), 3000))
    assert verdict.diagnosis.mistakes == ("stake-included", "push-paid")


@pytest.mark.parametrize(
    ("play", "at", "told"), [("tap 9", "shoe", True), ("double 9", "shoe", False), ("tap 9", "hand-held", False)]
)
def test_a_live_hand_taken_as_a_bust_is_given_its_total_unless_a_card_is_hidden(play, at, told):
    referee = Referee(deal("9 9", seat("8 3", play), at=at))
    referee.answer(right_answer(referee.pending[0]))
    (verdict,) = referee.answer(Answer(Action.TAKE, Wager(1, 1)))
    assert (
        "20" in correction(referee.round, verdict.step, Answer(Action.TAKE, Wager(1, 1)), verdict.diagnosis)
    ) is told


@pytest.mark.parametrize(
    ("script", "expected"),
    [("3 pay 15", ["right"]), ("move-on, 3 pay 15", ["right", "slip+right"])],
    ids=["before play", "once play has begun"],
)
def test_to_pay_a_blackjack_out_of_turn_is_a_slip_except_before_play(script, expected):
    round_ = deal("9 8", seat("10 9"), seat("10 2", "hit 7"), seat("A K"), naturals_paid="in-turn")
    assert play(round_, script)[1] == expected


@pytest.mark.parametrize(("natural_tie", "expected"), [("push", "fault"), ("wins", "slip+right")])
def test_a_blackjack_that_cannot_be_tied_may_be_paid_before_the_dealers_second_card(natural_tie, expected):
    round_ = deal("K 9", seat("A K"), at="european", naturals_paid="at-end", natural_tie=natural_tie)
    assert play(round_, "pay 15")[1] == [expected]
