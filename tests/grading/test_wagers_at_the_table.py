"""Side bets, tokes and late blackjacks as a trainee deals them."""

import random

import pytest

from tests.support.refereeing import all_right, faces, play
from tests.support.varied_rounds import wagered_round
from tests.support.written_rounds import deal, offering, seat
from trainer.game.value import replace
from trainer.game.wagers import DEALER, SideBet, Wager
from trainer.grading.answers import NEEDS_AMOUNT, Action, Answer, right_answer
from trainer.grading.referee import Referee
from trainer.text.feedback import correction

BOTH = offering("21+3", "lucky-ladies")
LOSERS = {"21+3": 5, "lucky-ladies": 2}
QUEENS = deal("Kc 9d", seat("Qh Qh", side={"lucky-ladies": 5}), seat("10s 9d"), side_bets=BOTH)
LATE = {"hole_card": "none", "late_blackjack_takes": "one-bet"}
SPLIT = seat("8 8", "split 9 10", toke=1)


def two_seats(first="10s 9d", second="10h 8c", dealer="2c Kd 5h", **settings):
    return deal(dealer, seat(first, side=LOSERS), seat(second, side=LOSERS), side_bets=BOTH, **settings)


@pytest.mark.parametrize(
    ("round_", "script"),
    [
        pytest.param(two_seats(), "take, take, take, take, move-on, reveal, card, pay 10, pay 10", id="one key each"),
        pytest.param(two_seats(), "2.lucky-ladies take, take, take, take, move-on, reveal, card, pay 10, pay 10",
                     id="any order within a seat"),
        pytest.param(two_seats(), "2 take, take, take, take, move-on, reveal, card, pay 10, pay 10",
                     id="from the seat's hand"),
        pytest.param(QUEENS, "peek, pay 625, move-on, reveal, push, pay 10", id="queens after the peek"),
        pytest.param(deal("Ac 9d", seat("Qh Qh", side={"lucky-ladies": 5}, insurance="5"), side_bets=BOTH),
                     "offer, peek, take, pay 625, reveal, push", id="the insurance before the queens"),
        pytest.param(deal("9 9", seat("10 6", "hit K", toke=1)), "card, take, take, reveal, move-on",
                     id="a toke after a bust"),
        pytest.param(deal("9 9", seat("10 6", "hit K", toke=1)), "card, 1.toke take, take, reveal, move-on",
                     id="a toke before its bust"),
        pytest.param(deal("9 9", seat("10 9"), seat("A K", toke=2)), "2 pay 15, pay 3, reveal, pay 10",
                     id="a toke on a blackjack that is paid before play"),
        pytest.param(deal("9 9", seat("10 9", toke=2)), "reveal, 1.toke pay 2, pay 10", id="a toke before its hand"),
        pytest.param(deal("9 7 K", seat("10 6", "hit K", side={"buster": 5}), side_bets=offering("buster")),
                     "card, take, reveal, card, pay 10", id="a Buster after its hand has gone"),
        pytest.param(deal("K A", SPLIT, **LATE), "split, move-on, 0 card, push, take, take", id="the key's hand"),
        pytest.param(deal("K A", SPLIT, **LATE), "split, move-on, 0 card, take, push, take", id="the other hand"),
        pytest.param(deal("K A", seat("A K"), natural_tie="wins", hole_card="no-peek"), "pay 15, reveal",
                     id="a blackjack that cannot be tied"),
    ],
)  # fmt: skip
def test_what_a_pit_accepts_is_right(round_, script):
    all_right(round_, script)


def test_only_one_hand_gives_up_the_bet():
    assert play(deal("K A", SPLIT, **LATE), "split, move-on, 0 card, take, take")[1][-2:] == ["right", "fault"]
    assert play(deal("K A", SPLIT, **LATE), "split, move-on, 0 card, push, push")[1][-2:] == ["right", "fault"]


def test_seats_out_of_order_are_a_slip():
    assert play(two_seats(), "1.21+3 take, take")[1] == ["slip+right", "right"]


def with_21_plus_3(*hands):
    """Against the 9 of clubs, two clubs win 45 on 5. Settling starts at the last seat."""
    return deal("9c 9d", *(seat(cards, side={"21+3": 5}) for cards in hands), side_bets=BOTH)


WINS, LOSES = "Kc 7c", "Kh 7s"


@pytest.mark.parametrize(
    ("hands", "script", "marks"),
    [
        ((LOSES, WINS, LOSES, WINS), "3 take, 1 take, pay 45, pay 45", "right right right right"),
        ((LOSES, WINS, LOSES, WINS), "pay 45, take, pay 45, take", "right right right right"),
        ((LOSES, WINS, LOSES, WINS), "move-on, take, move-on, take, pay 45, pay 45", "- right - right right right"),
        ((WINS, LOSES, WINS), "move-on, take, move-on, pay 45, pay 45", "- right - right right"),
        ((LOSES, LOSES, WINS), "1 take", "slip+right"),
        ((WINS, LOSES), "1 pay 45", "slip+right"),
        ((WINS, LOSES, WINS), "2 take, 1 pay 45", "right slip+right"),
        ((WINS, LOSES), "move-on", "fault"),
        ((WINS, WINS), "move-on", "fault"),
        ((LOSES, WINS), "move-on, take, 1 move-on", "- right fault"),
    ],
)
def test_the_losing_side_bets_may_be_taken_before_the_winners_are_paid(hands, script, marks):
    assert play(with_21_plus_3(*hands), script)[1] == marks.split()


def test_losing_busters_may_be_taken_before_the_hands_are_paid():
    round_ = deal("9 9", *[seat("10 9", side={"buster": 5})] * 2, side_bets=offering("buster"))
    all_right(round_, "move-on, reveal, move-on, 2.buster take, 1.buster take, pay 10, pay 10")


def test_a_toke_that_is_skipped_is_one_slip():
    round_ = deal("6 10 9", *[seat("10 9", toke=1)] * 3)
    script = "move-on, move-on, reveal, card, pay 10, 2 pay 10, 2.toke pay 1, 1 pay 10, 1.toke pay 1, pay 1"
    assert play(round_, script)[1][-5:] == ["slip+right", *["right"] * 4]


def test_side_bets_left_lying_are_one_fault():
    referee, results = play(two_seats(), "1 move-on, move-on")
    assert (results, referee.marker) == (["fault", "right"], Wager(2, 1))


def test_the_marker_stops_at_queens_like_any_other_bet_and_may_move_on():
    assert Referee(QUEENS).marker == Wager(1, kind=SideBet.LUCKY_LADIES)
    referee, results = play(QUEENS, "move-on")
    assert (results, referee.marker) == (["-"], Wager(1, 1))
    assert [str(each) for each in referee.view().seats[0].wagers[0].cards] == ["Qh", "Qh"]


def test_nothing_but_the_cards_tells_a_winning_side_bet_from_a_losing_one():
    def without_cards(view):
        return replace(view, seats=[replace(each, hands=()) for each in view.seats])

    assert without_cards(Referee(two_seats()).view()) == without_cards(Referee(two_seats("Kc Qc", "3c 4c")).view())


def test_held_cards_are_shown_until_their_side_bets_are_settled():
    view = play(two_seats(at="hand-held"), "take, take")[0].view()
    assert [faces(each.hands[0]) for each in view.seats] == ["10 9", "# #"]


def test_after_any_answers_every_wager_is_settled_and_saved_answers_do_the_same_again():
    rng = random.Random(11)
    for _ in range(300):
        round_, exam = wagered_round(rng), rng.random() < 0.5
        referee, again = Referee(round_, picks_start=exam), Referee(round_, picks_start=exam)
        for _ in range(2000):
            if referee.over:
                break
            answer = right_answer(rng.choice(referee.pending[:3])) if rng.random() < 0.6 else None
            if answer is None:
                action = rng.choice(list(Action))
                spot = rng.choice([DEALER, *referee.table.at_stake()])
                answer = Answer(action, spot, 500 if action in NEEDS_AMOUNT else None)
            in_order = answer == right_answer(referee.pending[0])
            rulings = referee.answer(answer)
            assert not in_order or [each.result for each in rulings] == ["right"]
            for each in rulings:
                assert each.result != "fault" or correction(round_, each.step, answer, each.diagnosis)[0].isalnum()
            again.redo(answer, referee.queue.done)
            assert again.pending == referee.pending
        assert (referee.over, again.over, referee.table.at_stake()) == (True, True, [])
