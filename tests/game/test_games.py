"""Spanish 21, Free Bet and the timing of side bets. Each expected step is worked out by hand from the rules."""

import pytest

from tests.support.written_rounds import deal, house, offering, seat, steps
from trainer.game.cards import UNSEEN, card
from trainer.game.hands import first_hand
from trainer.game.money import Odds
from trainer.game.pay_tables import Line
from trainer.game.procedure.results import bonus_rests_on_suits, in_its_turn, may_win_a_super_bonus
from trainer.game.rules import Rule
from trainer.game.steps import Pay, Refuse, Stand


def spanish(dealer, *seats, **settings):
    return deal(dealer, *seats, at="spanish-21", **settings)


def free_bet(dealer, *seats, **settings):
    return deal(dealer, *seats, at="free-bet", **settings)


def refusals(round_):
    return [step.rule for step in round_.steps if isinstance(step, Refuse)]


def test_a_spanish_deck_has_48_cards_and_keeps_its_pictures():
    game = house("spanish-21")
    assert (len(game.one_deck), " ".join(game.ranks)) == (48, "A 2 3 4 5 6 7 8 9 J Q K")


@pytest.mark.parametrize(
    ("cards", "play", "line", "wins"),
    [
        ("2 3", "hit 4, hit 5, hit 7", "5-card-21", 22_50),
        ("2 3", "hit 4, hit 2, hit 3, hit 7", "6-card-21", 30_00),
        ("2 2", "hit 3, hit 3, hit 2, hit 4, hit 5", "7-card-21", 45_00),
        ("2 2", "hit 2, hit 2, hit 3, hit 3, hit 3, hit 4", "7-card-21", 45_00),
        ("8h 6d", "hit 7h", "678", 22_50),
        ("8h 6h", "hit 7h", "suited-678", 30_00),
        ("7s 8s", "hit 6s", "spade-678", 45_00),
        ("7s 7s", "hit 7c", "777", 22_50),
        ("7c 7c", "hit 7c", "suited-777", 30_00),
        ("7s 7s", "hit 7s", "spade-777", 45_00),
        ("2 3", "hit 7, hit 9", None, 15_00),
        ("5s 8s", "hit 8s", None, 15_00),
        ("2 3", "hit 4, hit 2, double K", None, 30_00),
        ("7s 7s", "double 7s for 5", None, 20_00),
    ],
)
def test_what_a_21_wins_on_15(cards, play, line, wins):
    (paid,) = (step for step in spanish("K 9", seat(cards, play, bet=15)).steps if isinstance(step, Pay))
    assert (paid.bonus and paid.bonus.name, paid.amount) == (line, wins)
    assert paid.rule is (Rule.BONUS if line else Rule.TWENTY_ONE_WINS)


def test_a_bonus_is_the_best_line_that_the_table_has_and_is_rounded():
    table = (Line("678", Odds(5, 2)), Line("suited-678", Odds(2, 1)))
    assert "pay 1.1 12.00" in steps(deal("K 9", seat("6s 7s", "hit 8s", bet=5), bonuses=table, round_to=100))


def test_a_charlie_is_paid_its_bonus():
    dealt = spanish("K 9", seat("2 3", "hit 4, hit 5, hit 7"), twenty_one="stands", charlie=5)
    assert "hit 1.1, pay 1.1 15.00, reveal" in steps(dealt)


@pytest.mark.parametrize(
    ("cards", "third", "up", "rests_on_suits", "super_bonus"),
    [
        ("7h 7h", "7", "7c", True, True),
        ("7h 7h", "7h", "7c", False, True),
        ("7h 7h", "7h", "8c", False, False),
        ("7h 7c", "7", "7c", False, False),
        ("6 7", "8", "7c", True, False),
        ("5 8", "8", "7c", False, False),
    ],
)
def test_where_an_amount_cannot_be_known(cards, third, up, rests_on_suits, super_bonus):
    dealt = spanish(f"{up} K", seat(cards, f"hit {third}"))
    (hand,) = dealt.all_hands
    assert bonus_rests_on_suits(dealt.house, hand) == rests_on_suits
    assert may_win_a_super_bonus(dealt.house, hand, dealt.dealer[0]) == super_bonus


def test_a_hand_with_a_card_that_was_not_seen_is_not_paid_as_a_21():
    hand = first_hand(1, 10_00, (*map(card, "K65"), UNSEEN), held=False)
    assert (hand.total, in_its_turn(house("spanish-21"), hand)) == (21, None)


def test_a_bonus_needs_a_win():
    assert steps(spanish("9 2 K", seat("7h 7s", "hit 7d"), twenty_one="stands")).endswith("stop, push 1.1")


def test_a_21_is_paid_before_a_late_blackjack_and_its_toke_wins_even_money():
    dealt = spanish("K A", seat("6s 7s", "hit 8s", toke=2), hole_card="no-peek")
    assert steps(dealt) == "hit 1.1, pay 1.1 30.00, pay 1 toke 2.00, reveal"


def test_a_split_hand_that_is_dealt_21_is_paid_when_its_turn_comes():
    assert steps(spanish("9 9", seat("A A", "split 5 K, hit 2 /"))) == (
        "split 1.1, hit 1.1, stand 1.1, pay 1.2 10.00, reveal, stop, push 1.1"
    )
    assert steps(spanish("9 9", seat("A A", "split K 7"))).startswith("split 1.1, pay 1.1 10.00, stand 1.2")


def test_a_split_hand_that_is_dealt_21_gets_no_other_step_even_if_it_signals():
    assert "split 1.1, pay 1.1 10.00, pay 1.2 10.00," in steps(spanish("9 9", seat("A A", "split K K, stand / stand")))


def test_a_rescue_takes_one_bet_and_the_whole_toke():
    dealt = spanish("A 9", seat("6 5", "double 2, rescue", toke=2), surrender=False)
    assert steps(dealt).endswith("double 1.1 up, surrender 1.1 10.00, take 1 toke 2.00, reveal, stop")


def test_a_rescued_hand_is_not_the_bet_that_a_late_blackjack_takes():
    late = {"hole_card": "none", "late_blackjack_takes": "one-bet"}
    assert spanish("K A", seat("8 8", "split 3 9, double 2, rescue /"), **late).net() == {1: -20_00}


@pytest.mark.parametrize(("card", "rescue", "closed"), [("2", True, False), ("K", True, True), ("2", False, True)])
def test_the_dealer_waits_for_a_signal_after_a_double_that_could_be_rescued(card, rescue, closed):
    dealt = deal("9 9", seat("6 5", f"double {card}"), rescue=rescue)
    assert [step.closed for step in dealt.steps if isinstance(step, Stand)] == [closed]


@pytest.mark.parametrize("setting", [{"rescue": True}, {"twenty_one": "wins"}])
def test_the_double_card_is_face_up_where_it_decides_something_at_once(setting):
    assert "double 1.1 up" in steps(deal("9 9", seat("6 5", "double 2"), **setting))


def test_a_double_on_three_cards_goes_by_its_total_then():
    hand = seat("2 3", "hit 3, double refused, hit 2, double refused")
    assert refusals(deal("9 9", hand, double_cards="3", double_on="9-11")) == [Rule.DOUBLE_ON, Rule.DOUBLE]


@pytest.mark.parametrize(
    ("play", "wins", "loses"),
    [
        ("free split 3 K, free double 7 /", ("50.00", "25.00"), ("25.00", "0.00")),
        ("free split K 3 / free double 7", ("25.00", "50.00"), ("25.00", "0.00")),
        ("free split K 3 / double 7", ("25.00", "50.00"), ("25.00", "25.00")),
        ("split K 3 / free double 7", ("25.00", "50.00"), ("25.00", "25.00")),
    ],
)
def test_a_lammer_wins_one_bet_and_loses_nothing(play, wins, loses):
    hands = seat("8 8", play, bet=25)
    assert steps(free_bet("9 8", hands)).endswith(f"pay 1.2 {wins[1]}, pay 1.1 {wins[0]}")
    assert steps(free_bet("K K", hands)).endswith(f"take 1.2 {loses[1]}, take 1.1 {loses[0]}")


def test_after_a_split_the_old_hand_keeps_what_it_had():
    dealt = free_bet("K K", seat("8 8", "free split K 8 / split K K /"))
    assert [hand.stake for hand in dealt.hands[1]] == [10_00, 0, 10_00]


@pytest.mark.parametrize(
    ("cards", "play", "rule"),
    [
        ("5 3", "free double", Rule.FREE_DOUBLE),
        ("K 2", "free double", Rule.FREE_DOUBLE),
        ("A 9", "free double", Rule.FREE_DOUBLE),
        ("2 3", "hit 5, free double", Rule.FREE_DOUBLE),
        ("K Q", "free split", Rule.FREE_SPLIT),
        ("8 9", "free split", Rule.SPLIT_PAIR),
    ],
)
def test_a_free_bet_that_does_not_qualify_is_refused(cards, play, rule):
    assert refusals(free_bet("9 9", seat(cards, f"{play} refused"), double_cards="any")) == [rule]


def test_a_free_double_is_refused_wherever_a_paid_one_would_be():
    dealt = free_bet("9 9", seat("8 8", "split 3 K, free double refused"), double_after_split=False)
    assert refusals(dealt) == [Rule.DOUBLE_AFTER_SPLIT]


def test_a_soft_total_is_never_a_free_double():
    assert refusals(free_bet("9 9", seat("A 2", "free double refused"), free_doubles="9-13")) == [Rule.FREE_DOUBLE]


def test_a_bonus_is_paid_on_a_lammer():
    dealt = spanish("9 9", seat("7h 7s", "free split K 7d / hit 7c"), rescue=False, free_splits="any")
    assert "pay 1.2 15.00" in steps(dealt)


@pytest.mark.parametrize(
    ("dealer", "result"),
    [
        ("Kh 6h 6h", "pay 1 push-22 250.00"),
        ("Kh 6d 6h", "pay 1 push-22 100.00"),
        ("Kh 6s 6h", "pay 1 push-22 40.00"),
        ("Kh 6h 7h", "take 1 push-22 5.00"),
    ],
)
def test_the_dealer_plays_out_for_push_22(dealer, result):
    assert steps(free_bet(dealer, seat("K 6", "hit K", side={"push-22": 5}))).endswith(f"draw, stop, {result}")


def test_pot_of_gold_counts_lammers_whether_their_hands_won_or_lost():
    hands = seat("8 8", "free split 3 K, free double 2 / hit K", side={"pot-of-gold": 5})
    assert steps(free_bet("K K", hands)).endswith("pay 1 pot-of-gold 50.00")
    assert steps(free_bet("K A", hands, hole_card="none")).endswith("take 1 pot-of-gold 5.00")


@pytest.mark.parametrize(
    ("play", "ending"),
    [
        ("free split K K, hit K / hit K", "take 1.2 0.00, draw, stop, pay 1 pot-of-gold 15.00"),
        ("split K K, hit K / hit K", "take 1.2 10.00, stop, take 1 pot-of-gold 5.00"),
    ],
)
def test_pot_of_gold_calls_only_for_the_second_card_and_only_with_a_lammer(play, ending):
    assert steps(free_bet("K 2", seat("8 8", play, side={"pot-of-gold": 5}), hole_card="none")).endswith(ending)


@pytest.mark.parametrize(("up", "settled"), [("K", False), ("9", True)])
def test_without_the_dealers_second_card_a_pot_of_gold_is_settled_only_if_no_blackjack_could_take_it(up, settled):
    dealt = free_bet(up, seat("6 5", "free double 9", side={"pot-of-gold": 5}), hole_card="none")
    assert steps(dealt).endswith("pay 1 pot-of-gold 15.00") == settled


FLUSH, QUEENS = {"21+3": 5}, {"lucky-ladies": 1}


@pytest.mark.parametrize(
    ("timing", "hole_card", "dealer", "hand", "expected"),
    [
        (
            "after-peek",
            "peek",
            "Ah 9",
            seat("Kh 9h", insurance="5", side=FLUSH),
            "offer-insurance, peek, pay 1 21+3 45.00, take 1 insurance 5.00, stand 1.1",
        ),
        ("after-peek", "peek", "Ah K", seat("Kh 9h", side=FLUSH), "reveal, take 1.1 10.00, pay 1 21+3 45.00"),
        ("after-peek", "none", "Ah 9", seat("Kh 9h", side=FLUSH), "offer-insurance, pay 1 21+3 45.00, stand 1.1"),
        ("after-peek", "none", "Ah 9", seat("Qh Qh", side=QUEENS), "push 1.1, pay 1 lucky-ladies 125.00"),
        (
            "with-hand",
            "peek",
            "2h 9",
            seat("Kh 9h", "hit K", side=FLUSH, toke=1),
            "take 1.1 10.00, take 1 toke 1.00, pay 1 21+3 45.00, reveal",
        ),
        (
            "with-hand",
            "peek",
            "Ah 9",
            seat("Kh Ah", insurance="even-money", side=FLUSH),
            "pay 1.1 10.00, pay 1 21+3 45.00, peek",
        ),
        (
            "with-hand",
            "peek",
            "9h 9",
            seat("8h 8h", "split K K / hit K", side=FLUSH),
            "stop, push 1.1, pay 1 21+3 45.00",
        ),
        ("with-hand", "peek", "Kh 9", seat("Qh Qh", "hit K", side=QUEENS), "pay 1 lucky-ladies 125.00, reveal"),
        ("with-hand", "none", "Kh A", seat("Qh Qh", "hit K", side=QUEENS), "draw, pay 1 lucky-ladies 1000.00"),
    ],
)
def test_when_side_bets_are_settled(timing, hole_card, dealer, hand, expected):
    bets = offering("21+3", "lucky-ladies")
    assert expected in steps(deal(dealer, hand, side_bets=bets, side_bets_settled=timing, hole_card=hole_card))


def test_a_push_22_is_not_settled_without_the_dealers_whole_hand():
    assert steps(free_bet("9 3", seat("K 9", side={"push-22": 5}))).endswith("reveal, draw")


def test_with_the_hand_only_that_seats_bets_are_settled_and_at_the_end_they_follow_all_its_hands():
    seats = seat("Kh 9h", "hit K", side=FLUSH), seat("8h 8h", "split K K", side=FLUSH)
    dealt = deal("9h 9", *seats, side_bets=offering("21+3"), side_bets_settled="with-hand", settle_from="first-base")
    assert "pay 1 21+3 45.00, split 2.1" in steps(dealt)
    assert steps(dealt).endswith("push 2.1, push 2.2, pay 2 21+3 45.00")
