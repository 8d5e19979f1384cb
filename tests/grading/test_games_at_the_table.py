"""A 21 that wins at once, a rescue, free bets and the timings of side bets, as a trainee deals them."""

import pytest

from tests.support.refereeing import all_right, faces, mistake, play
from tests.support.trainees import session_of
from tests.support.written_rounds import deal, house, offering, seat
from trainer.game.floor import CallId
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.game.wagers import DEALER, SideBet, Wager
from trainer.grading.answers import Action, Answer
from trainer.grading.referee import Referee
from trainer.pages.buttons import action_buttons
from trainer.pages.table import Shown, close_up
from trainer.text.feedback import correction

THREE = {"21+3": 5}  # against the 9 of clubs, or the ace or the king, two clubs win 45
BETS = offering("21+3", "lucky-ladies", "push-22", "pot-of-gold")
WINS, LOSES = "Kc 7c", "Kh 7s"
BIG = ((CallId.BIG_PAYOUT, 15_00),)


def spanish(dealer, *seats, **settings):
    return deal(dealer, *seats, at="spanish-21", side_bets=BETS, **settings)


def free_bet(dealer, *seats, **settings):
    return deal(dealer, *seats, at="free-bet", **settings)


def timed(timing, dealer, *seats, **settings):
    return deal(dealer, *seats, side_bets=BETS, side_bets_settled=timing, **settings)


def marks(round_, script):
    return " ".join(play(round_, script)[1])


# A 21 that wins at once

MADE = spanish("9c 9d", seat("K 6", "hit 5", toke=1), seat("K 9"))
ALONE = spanish("9c 3d", seat("K 6", "hit 5"))
SPLIT = spanish("9c 9d", seat("A A", "split 9 K"))
WITH_BETS = spanish("9c 9d", seat("Kc 6c", "hit 5", toke=1, side=THREE), seat("K 9"), side_bets_settled="with-hand")


@pytest.mark.parametrize(
    ("round_", "script", "expected"),
    [
        (MADE, "card, pay 10, pay 1", "right right right"),
        (MADE, "pay 10", "fault"),
        (MADE, "card, move-on, reveal, pay 10, pay 10, pay 1", "right slip right+right right+right right right"),
        (MADE, "card, 2 move-on, 1 pay 10, pay 1, reveal", "right slip+right right right right"),
        (MADE, "card, move-on, 1 push", "right slip fault"),
        (MADE, "card, move-on, reveal, pay 10, take", "right slip right+right right+right fault"),
        (ALONE, "card, reveal, pay 10", "right slip+right right+right"),
        (ALONE, "card, reveal, card, pay 10", "right slip+right fault right"),
        (SPLIT, "split, 1.2 pay 10", "right right+right"),
        (spanish("9c 9d", seat("A A", "split 2 K, hit 5 / stand")), "split, 1.2 pay 10", "right fault"),
        (spanish("K A", seat("K 6", "hit 5"), hole_card="no-peek"), "card, reveal, take", "right slip+right fault"),
        (spanish("K A", seat("K 6", "hit 5"), hole_card="no-peek"), "card, reveal, pay 10", "right slip+right right"),
        (WITH_BETS, "card, pay 10, pay 1, pay 45", "right right right right"),
        (WITH_BETS, "card, move-on, 1 pay 10, pay 1, pay 45, reveal", "right slip right right right right+right"),
        (WITH_BETS, "card, move-on, 1 pay 10, pay 1, 2 move-on", "right slip right right fault"),
        (WITH_BETS, "card, move-on, reveal, pay 10, pay 10, pay 1, pay 45",
         "right slip right+right right+right right right right"),
    ],
)  # fmt: skip
def test_a_21_may_be_paid_late_for_a_slip_but_never_early_and_it_always_wins(round_, script, expected):
    assert marks(round_, script) == expected


def test_to_pay_a_21_that_was_left_does_not_tell_whether_the_dealer_must_draw():
    for dealer in ("9c 9d", "9c 3d K"):
        round_ = spanish(dealer, seat("K 6", "hit 5"), seat("K 9"))
        referee, results = play(round_, "card, move-on, reveal, 1 pay 10")
        assert (results[-1], referee.marker) == ("right", DEALER)


@pytest.mark.parametrize("hole_card", ["peek", "none"])
def test_a_dealer_who_draws_against_a_21_that_was_left_is_told_that_it_has_won(hole_card):
    round_ = spanish("9c 3d" if hole_card == "peek" else "9c", seat("K 6", "hit 5"), hole_card=hole_card)
    referee, _ = play(round_, "card, reveal" if hole_card == "peek" else "card, move-on")
    [ruling] = referee.answer(draw := Answer(Action.CARD))
    assert correction(round_, ruling.step, draw, ruling.diagnosis) == (
        "Stop drawing: a 21 has already won, and no other hand is left to play against."
    )


@pytest.mark.parametrize(
    ("round_", "script", "expected"),
    [
        (spanish("Kc 9d", seat("A K")), "pay 15", "slip+right"),
        (spanish("Kc 9d", seat("A K")), "pay 10", "slip+fault"),
        (spanish("Kc Ad", seat("A K")), "pay 15, reveal, pay 15", "slip right right"),
        (spanish("Ac 9d", seat("A K")), "offer, pay 15", "right fault"),
        (spanish("Kc 9d", seat("K 9")), "pay 10", "fault"),
        (deal("K 9", seat("A K")), "pay 15", "fault"),
    ],
)
def test_to_pay_a_blackjack_that_always_wins_before_the_peek_under_a_ten_is_only_a_missed_peek(
    round_, script, expected
):
    assert marks(round_, script) == expected


def test_the_call_for_a_big_payout_goes_with_a_21_that_is_left():
    round_ = spanish("9c 9d", seat("6h 7s", "hit 8d"), seat("K 9"), calls=BIG)
    assert marks(round_, "card, move-on, move-on, 1 pay 15") == "right slip right slip+right"
    referee, _ = play(round_, "card, move-on")
    answers = Answer(Action.CALL, Wager(2, 1), call=CallId.BIG_PAYOUT), Answer(Action.PAY, Wager(1, 1), 15_00)
    assert [ruling.result for each in answers for ruling in referee.answer(each)] == ["right", "right"]


def test_where_calls_are_not_graded_the_table_does_not_announce_a_win_that_is_still_to_be_paid():
    referee, _ = play(
        spanish("9c 9d", seat("6h 7s", "hit 8d"), calls=BIG), "card", skills=(Skill.SIGNALS, Skill.PAYOUTS)
    )
    assert (referee.performed, referee.pending[0].do) == ([], "pay")


def test_a_resumed_round_goes_on_as_it_would_have():
    round_ = deal("9 9", *[seat("10 9")] * 3)
    first, resumed = Referee(round_), Referee(round_)
    moves = [Answer(Action.MOVE_ON, Wager(n, 1)) for n in (1, 2, 3)]
    for answer in (*moves, Answer(Action.REVEAL), Answer(Action.PAY, Wager(2, 1), 10_00)):
        first.answer(answer)
        resumed.redo(answer, first.queue.done)
    assert [each.result for each in resumed.answer(Answer(Action.PAY, Wager(1, 1), 10_00))] == ["right"]


def test_a_resumed_round_pictures_the_seat_that_was_skipped_and_keeps_the_seat_that_was_picked():
    round_ = deal("K 9", *[seat("10 9")] * 3)
    first, resumed = (Referee(round_, picks_start=True) for _ in range(2))

    def both(answer):
        first.answer(answer)
        return resumed.redo(answer, first.queue.done)

    both(Answer(Action.PEEK, Wager(1, 1)))
    assert resumed.marker == Wager(1, 1)
    for answer in (*(Answer(Action.MOVE_ON, Wager(n, 1)) for n in (1, 2, 3)), Answer(Action.REVEAL)):
        both(answer)
    _, table = both(Answer(Action.PUSH, Wager(2, 1)))["push 3.1"]
    assert table.marker == Wager(3, 1)


@pytest.mark.parametrize(("may_hit", "laid"), [(False, "A 5~"), (True, "A 5")])
def test_a_split_aces_card_lies_sideways_only_where_it_gets_no_more(may_hit, laid):
    referee, _ = play(deal("9 9", seat("A A", "split 5 6"), hit_split_aces=may_hit), "split")
    assert faces(referee.view().hand(Wager(1, 1))) == laid


def test_a_hand_that_wins_at_once_is_turned_up():
    held = play(spanish("9c 9d", seat("K 6", "scrape 5"), game="hand-held"), "card")[0]
    charlie = play(
        deal("9 9", seat("2 2", "hit 2, hit 3, double 4"), charlie=5, double_cards="any"), "card, card, double-down"
    )[0]
    assert [faces(each.view().seats[0].hands[0]) for each in (held, charlie)] == ["K 6 5", "2 2 2 3 4"]


# A rescue, and free bets

RESCUE = spanish("9c 9d", seat("6 5", "double 2, rescue", toke=2), seat("K 9"))


@pytest.mark.parametrize(
    ("round_", "script", "expected"),
    [
        (RESCUE, "double-up, surrender 10, take", "right right right"),
        (RESCUE, "double-up, take-part 10, take", "right right right"),
        (RESCUE, "double-up, surrender 5", "right fault"),
        (RESCUE, "double-up, take", "right fault"),
        (RESCUE, "double-up, 2 move-on", "right fault"),
        (RESCUE, "double-down", "fault"),
        (spanish("9c 9d", seat("6 5", "double 9"), seat("K 9")), "double-up, 2 move-on", "right right+right"),
        (free_bet("9 9", seat("8 8", "free split 9 3, stand / free double 2")),
         "split, move-on, double-up, reveal, take, take", "right right right right+right right+right right"),
        (free_bet("9 9", seat("8 8", "free split 9 9")), "split, move-on, reveal, take-part 10",
         "right right right+right right+fault"),
    ],
)  # fmt: skip
def test_a_rescue_and_a_free_bet_take_the_usual_keys(round_, script, expected):
    assert marks(round_, script) == expected


def test_a_house_whose_only_surrender_is_a_rescue_has_the_button():
    view = Referee(deal("9 9", seat("10 9"), rescue=True)).view()
    assert not house().surrender
    assert Action.SURRENDER in action_buttons(view, tuple(Action)).small


def test_sizing_into_a_hand_pays_its_lammers_too():
    session = session_of(free_bet("9 8", seat("5 5", "free split 6 6, free double 9 / free double 9", bet=25)))
    for action in (Action.SPLIT, Action.DOUBLE_UP, Action.MOVE_ON, Action.DOUBLE_UP, Action.REVEAL):
        session.act(action)
    for _ in range(2):
        session.act(Action.PAY, "=")
    paid = [(mark.result, mark.payout) for mark in session.attempts[0].marks[-2:]]
    assert paid == [("right", 50_00)] * 2


# When side bets are settled

INSURED = timed("after-peek", "Ac 9d", seat(LOSES, side=THREE, insurance="5"), seat(WINS, side=THREE))
TEN_UP = timed("after-peek", "Kc 9d", seat(LOSES, side=THREE), seat(WINS, side=THREE))
BUSTS = seat("Kh Qh", "hit 5", side={"21+3": 5, "lucky-ladies": 5}, toke=1)  # a suited 20 wins 45


@pytest.mark.parametrize(
    ("round_", "script"),
    [
        (INSURED, "offer, peek, pay 45, take, 1 take, move-on, reveal, take, take"),
        (INSURED, "offer, peek, 1 take, pay 45, take, move-on, reveal, take, take"),
        (INSURED, "offer, peek, 1.21+3 take, pay 45, 1 take, move-on, reveal, take, take"),
        (timed("after-peek", "Ac 9d", seat(LOSES, side=THREE, insurance="9"), hole_card="no-peek"),
         "offer, limit 5, take, reveal, 1 take, take"),
        (timed("after-peek", "9c 9d", seat(LOSES, side=THREE)), "take, reveal, take"),
        (timed("after-peek", "Kc Ad", seat(WINS, side=THREE)), "peek, reveal, take, pay 45"),
        (timed("with-hand", "9c 9d", BUSTS), "card, take, take, take, pay 45, reveal, move-on"),
        (timed("with-hand", "9c 9d", BUSTS), "card, 1.21+3 take, take, take, pay 45, reveal, move-on"),
        (timed("with-hand", "9c 9d", seat(WINS, "surrender", side=THREE), surrender=True),
         "surrender 5, pay 45, reveal, move-on"),
        (timed("with-hand", "9c 9d", seat("2c 3c", "hit 2, hit 2, hit 2", side=THREE), charlie=5),
         "card, card, card, pay 10, pay 45, reveal, move-on"),
        (timed("with-hand", "Ac 9d", seat("Ah Ks", side=THREE, insurance="even money")),
         "offer, pay 10, take, peek, reveal, move-on"),
        (timed("with-hand", "9c 9d", seat("K 9"), seat("Ac Kc", side=THREE)), "2 pay 15, pay 45, reveal, pay 10"),
        (timed("with-hand", "9c 9d", *[seat("Ac Kc", side=THREE)] * 2, naturals_paid="before-play"),
         "2 pay 15, pay 45, 1 pay 15, pay 45, reveal, move-on"),
        (timed("with-hand", "9c 9d", *(seat(cards, side=THREE) for cards in (WINS, LOSES, WINS))),
         "move-on, move-on, reveal, move-on, 2.21+3 take, 3.21+3 pay 45, 1.21+3 pay 45, take, take, take"),
    ],
)  # fmt: skip
def test_what_a_pit_accepts_under_each_timing_is_right(round_, script):
    all_right(round_, script)


@pytest.mark.parametrize(
    ("round_", "script", "expected"),
    [
        (TEN_UP, "pay 45", "slip+right"),
        (timed("after-peek", "Ac 9d", seat(WINS, side=THREE, insurance="5"), hole_card="no-peek"),
         "offer, 1.insurance take", "right fault"),
        (timed("with-hand", "9c 9d", BUSTS), "card, 1.21+3 move-on, take", "right - right"),
        (timed("with-hand", "Kc 9d", seat("Qh Qh", "hit 5", side={"lucky-ladies": 5}), hole_card="no-peek"),
         "card, 1.lucky-ladies pay 625", "right fault"),
        (timed("with-hand", "9c 9d", seat("K 9", "hit 2"), seat("Ac Kc", side=THREE), naturals_paid="at-end"),
         "2 pay 15, 1 pay 10", "slip+right fault"),
        (timed("with-hand", "9c 9d", seat(LOSES, side=THREE), seat(WINS, side=THREE), seat("K 9")),
         "move-on, move-on, reveal, 2.21+3 pay 45", "right right right+right right+slip+right"),
        (INSURED, "offer, pay 45", "right fault"),
        (timed("after-peek", "Kc 9d", seat("Qh Qh", side={"lucky-ladies": 5})), "pay 625", "fault"),
        (timed("after-peek", "9c 9d", *[seat(WINS, side=THREE)] * 2), "1.21+3 pay 45", "slip+right"),
        (INSURED, "offer, peek, 1 move-on, move-on", "right right fault right"),
        (timed("with-hand", "9c 9d", seat(LOSES, side=THREE)), "1.21+3 take", "right+fault"),
        (timed("with-hand", "9c 9d", BUSTS, seat("K 9")), "card, take, take, 2 move-on, move-on",
         "right right right fault right"),
        (timed("with-hand", "9c 9d", seat("K 9"), seat("Ac Kc", side=THREE), naturals_paid="at-end"),
         "2 pay 15, pay 45, move-on", "slip+right right right"),
        (timed("with-hand", "Kc 9d", seat("Qh Qh", "hit 5", side={"lucky-ladies": 5}), seat("K 9"),
               hole_card="no-peek"),
         "card, take, move-on, move-on, reveal, push, pay 625", "right right - right right right+right right"),
    ],
)  # fmt: skip
def test_side_bets_out_of_their_time(round_, script, expected):
    assert marks(round_, script) == expected


def test_winning_side_bets_may_go_before_the_hands_and_their_tokes_but_not_before_a_toke_that_was_left():
    round_ = timed("with-hand", "9c 9d", seat(WINS, side=THREE), seat("K 9", toke=1))
    assert marks(round_, "move-on, reveal, 1.21+3 pay 45").endswith(" right+right")
    assert marks(round_, "move-on, reveal, pay 10, 1.21+3 pay 45").endswith(" slip+right")


def test_a_side_bet_settled_after_a_peek_that_found_a_blackjack_is_not_called_too_soon():
    round_ = timed("after-peek", "Kc Ad", seat(LOSES, side=THREE))
    assert mistake(round_, "peek", "take @21+3").mistakes == ("no-peek",)
    assert mistake(round_, "reveal", "take @21+3").mistakes == ("no-reveal",)


@pytest.mark.parametrize(("others", "names"), [((), ()), ((seat("K 9"),), ("revealed-early",))])
def test_the_hole_card_is_shown_early_only_while_a_seat_has_yet_to_play(others, names):
    round_ = timed("with-hand", "9c 9d", BUSTS, *others)
    assert mistake(round_, "take 21+3", "reveal").mistakes == ("side-bet-left", *names)


def test_nor_is_it_early_where_that_side_bet_was_cut_back_before_the_deal():
    over = replace(seat("Kh Qh", "hit 5", side=THREE), put_out=((SideBet("21+3"), 100_00),))
    round_ = deal("9c 9d", over, side_bets=(replace(BETS[0], most=5_00),), side_bets_settled="with-hand")
    assert [str(step.do) for step in round_.steps[:2]] == ["limit-bet", "deal"]
    assert mistake(round_, "take 21+3", "reveal").mistakes == ("side-bet-left",)


def test_a_peek_that_finds_a_blackjack_takes_the_marker_off_the_side_bets():
    round_ = timed("after-peek", "Kc Ad", seat(WINS, side=THREE))
    assert (Referee(round_).marker.kind, play(round_, "peek")[0].marker) == ("21+3", Wager(1, 1))


def test_a_side_bet_that_goes_with_its_hand_shows_its_cards_only_once_they_have_been_seen():
    round_ = timed("with-hand", "9c 9d", seat("8h 8s", "split 2 3", side=THREE), at="hand-held")
    bet = Wager(1, kind=SideBet.TWENTY_ONE_PLUS_3)
    assert Referee(round_).view().wager(bet).cards == ()
    assert [str(each) for each in play(round_, "split")[0].view().wager(bet).cards] == ["8h", "8s"]


def test_a_side_bet_whose_hand_was_split_is_shown_with_the_up_card_alone():
    round_ = timed("with-hand", "9c 2d 8s", seat("8h 8s", "split 9 9", side=THREE))
    referee, _ = play(round_, "split, move-on, reveal, card, take, take")
    near = close_up(Shown(referee.view()))
    assert [str(laid.card) for laid in (*near.cards, *near.against)] == ["8h", "8s", "9c"]


# Pot of Gold and Push 22

POT = {"pot-of-gold": 5}
NO_LAMMER = free_bet("9 7 2", seat("K 9", side=POT), seat("K 9", side=POT))
A_LAMMER = free_bet("9 9", seat("8 8", "free split 6 7, hit K / hit K", side=POT))


@pytest.mark.parametrize(
    ("round_", "script", "expected"),
    [
        (NO_LAMMER, "move-on, 1.pot-of-gold take, move-on", "right right right"),
        (NO_LAMMER, "1.pot-of-gold take, move-on", "right+right right"),
        (NO_LAMMER, "2.pot-of-gold take", "right+fault"),
        (NO_LAMMER, "move-on, 1.pot-of-gold pay 15", "right fault"),
        (NO_LAMMER, "move-on, reveal, 1.pot-of-gold take, card", "right right+right right right"),
        (NO_LAMMER, "move-on, reveal, card, move-on, 1.pot-of-gold take", "right right+right right right right"),
        (free_bet("9 9", seat("6 5", "free double 9", side=POT)), "1.pot-of-gold take", "fault"),
        (free_bet("K A", seat("6 5", "free double 9", side=POT), hole_card="no-peek"),
         "double-up, move-on, 1.pot-of-gold take", "right right fault"),
        (A_LAMMER, "split, card, take, card, take, 1.pot-of-gold pay 15", "right right right right right fault"),
        (free_bet("9 7 6", seat("K 6", "hit K", side={"push-22": 5})), "card, take, reveal, 1.push-22 take",
         "right right right fault"),
    ],
)  # fmt: skip
def test_only_a_pot_of_gold_with_no_lammer_may_go_when_its_seat_has_finished(round_, script, expected):
    assert marks(round_, script) == expected


def test_a_pot_of_gold_counts_the_lammers_given_so_far_even_when_their_hands_have_gone():
    pot = Wager(1, kind=SideBet.POT_OF_GOLD)
    assert Referee(A_LAMMER).view().wager(pot).lammers == 0
    assert play(A_LAMMER, "split, card, take, card, take")[0].view().wager(pot).lammers == 1
