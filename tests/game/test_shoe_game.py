"""The face-up shoe game, one statement of its written procedure at a time."""

from itertools import combinations_with_replacement

import pytest

from tests.support.random_rounds import TENS, dealt, sound, won
from tests.support.written_rounds import house, seat
from trainer.formats.values import cards
from trainer.game.cards import RANKS, count, total
from trainer.text.rulebook import rulebook
from trainer.text.rulebook.glossary import GLOSSARY

WORDS = "bust, go broke, first base, hit, hole card, push, scratch, soft hand, stand, stiff, third base"


@pytest.mark.parametrize("word", WORDS.split(", "))
def test_the_glossary_has_each_table_word(word):
    assert word in [name for heading in GLOSSARY for name in heading.lower().split(", ")]


@pytest.mark.parametrize(("rank", "value"), [("J", 10), ("Q", 10), ("K", 10), *((str(n), n) for n in range(2, 11))])
def test_pictures_count_ten_and_the_rest_their_number(rank, value):
    assert total(cards(f"{rank} 2")) == value + 2


@pytest.mark.parametrize(
    ("hand", "counted"),
    [("A 6", (17, True)), ("A 4 2", (17, True)), ("A A 5", (17, True)), ("A 6 10", (17, False)), ("10 7", (17, False))],
)
def test_a_hand_is_soft_while_an_ace_counts_eleven(hand, counted):
    assert count(cards(hand)) == counted


def test_twenty_two_is_bust_and_twenty_one_is_not():
    assert dealt("9 9", seat("10 5", "scratch 7")) == "hit 1.1, take 1.1 10.00, reveal, stop"
    assert won("9 9", seat("10 5", "scratch 6")) == 10


def test_a_bust_loses_even_if_the_dealer_busts_too():
    assert sound("6 10 K", seat("10 5", "scratch 7"), seat("10 2")).net() == {1: -1000, 2: 1000}


@pytest.mark.parametrize(("hand", "gain"), [("10 9", 10), ("10 7", -10), ("10 8", 0)])
def test_nearer_to_21_wins_further_loses_and_level_pushes(hand, gain):
    assert won("9 9", seat(hand)) == gain


@pytest.mark.parametrize("ten", TENS)
def test_an_ace_with_any_ten_is_paid_one_and_a_half(ten):
    assert won("9 9", seat(f"A {ten}", bet=20)) == won("9 9", seat(f"{ten} A", bet=20)) == 30


@pytest.mark.parametrize("dealer", ["A K", "K A"])
def test_blackjack_pushes_the_dealers(dealer):
    assert dealt(dealer, seat("A Q")).endswith("peek, reveal, push 1.1")


def test_the_game_has_several_decks_and_face_up_hands():
    assert house().decks > 1
    assert not sound("9 9", seat("10 8")).hands[1][0].held


def test_the_dealer_shows_one_card_until_the_other_is_turned():
    reveal, stop = sound("9 8", seat("10 8")).steps[1:3]
    assert (reveal.do, reveal.cards, stop.cards) == ("reveal", cards("9"), cards("9 8"))


def test_play_runs_from_first_base_to_third_before_the_hole_card_is_turned():
    seats = seat("10 2", "scratch 5, wave"), seat("10 6", "scratch K", number=4), seat("10 9", "wave", number=7)
    assert dealt("9 9", *seats).startswith("hit 1.1, stand 1.1, hit 4.1, take 4.1 10.00, stand 7.1, reveal")


def test_first_base_is_on_the_dealers_left():
    assert "first base, on the dealer's left" in rulebook(house())["deal-order"].text


def test_a_scratch_brings_one_card_and_a_wave_none():
    round_ = sound("9 9", seat("2 3", "scratch 4, scratch 5, wave"))
    assert [step.do for step in round_.steps[:3]] == ["hit", "hit", "stand"]
    assert round_.hands[1][0].cards == cards("2 3 4 5")


@pytest.mark.parametrize("signal", ["tuck", "scrape"])
def test_players_may_not_touch_their_cards(signal):
    first = sound("9 9", seat("10 6", f"{signal} refused, wave")).steps[0]
    assert (first.do, first.rule) == ("refuse", "no-touching")


@pytest.mark.parametrize(
    ("dealer", "draws"),
    [
        ("9 7 2", 1), ("9 3 4 A", 2), ("2 2 2 2 2 2 2 2 2", 7), ("5 A 2", 1),
        ("9 8", 0), ("9 9", 0), ("9 A", 0), ("7 A", 0), ("6 10 A", 1),
        ("6 A 2", 1), ("4 A 2 3", 2), ("6 A K", 1), ("6 A 5 9", 2),
    ],
)  # fmt: skip
def test_the_dealer_draws_to_16_and_on_soft_17_and_then_stands(dealer, draws):
    assert dealt(dealer, seat("10 8")).startswith("stand 1.1, reveal, " + "draw, " * draws + "stop")


@pytest.mark.parametrize(("request_", "gain"), [("double 9", 50), ("double 9 for 25", 50), ("double 9 for 1", 26)])
def test_a_double_is_for_any_amount_up_to_the_bet(request_, gain):
    assert won("9 9", seat("6 5", request_, bet=25)) == gain


def test_a_double_for_more_is_refused():
    assert dealt("9 9", seat("6 5", "double for 26 refused", bet=25)).startswith("refuse 1.1, stand 1.1")


def test_any_two_cards_may_double_and_only_a_stiff_gets_its_card_face_up():
    for first, second in combinations_with_replacement(RANKS, 2):
        if first == "A" and second in TENS:
            continue
        pips = sum(10 if rank in TENS else 1 if rank == "A" else int(rank) for rank in (first, second))
        face = "up" if pips + 10 > 21 else "down"
        assert dealt("9 9", seat(f"{first} {second}", "double A")).startswith(f"double 1.1 {face}"), (first, second)


def test_three_cards_may_not_double():
    assert dealt("9 9", seat("2 3", "scratch 6, double refused")).startswith("hit 1.1, refuse 1.1")


def test_a_double_gets_one_card_only():
    assert dealt("9 9", seat("2 3", "double 2, scratch refused")).startswith("double 1.1 down, refuse 1.1, stand 1.1")


@pytest.mark.parametrize("pair", ["2 2", "9 9", "K K", "10 J", "Q K"])
def test_two_cards_of_one_value_may_split(pair):
    assert [hand.bet for hand in sound("9 9", seat(pair, "split 5 6", bet=25)).hands[1]] == [2500, 2500]


@pytest.mark.parametrize(
    ("hand", "play"), [("9 10", "split"), ("A K", "split"), ("8 8", "split for 5"), ("8 8", "split for 15")]
)
def test_a_split_needs_a_pair_and_a_matching_bet(hand, play):
    assert dealt("9 9", seat(hand, f"{play} refused")).startswith("refuse 1.1")


def test_split_aces_get_one_card_each():
    round_ = sound("9 9", seat("A A", "split 2 3, scratch refused / double refused"))
    assert [hand.cards for hand in round_.hands[1]] == [cards("A 2"), cards("A 3")]
    assert "face up and sideways" in rulebook(house())["split-aces"].text


def test_other_split_hands_draw_as_often_as_they_like_and_may_double():
    play = "split 2 9, scratch 2, scratch 3, scratch 4, scratch 6 / double 9"
    assert won("9 9", seat("2 2", play)) == 10 + 20


def test_insurance_is_offered_under_an_ace_before_the_peek():
    assert dealt("A 9", seat("10 10")).startswith("offer-insurance, peek")


@pytest.mark.parametrize("up", RANKS[1:])
def test_no_other_up_card_opens_insurance(up):
    assert dealt(f"{up} 9", seat("10 6", "scratch K", insurance="5 refused")).startswith("refuse 1 insurance")


@pytest.mark.parametrize(("asked", "paid"), [("1", "2.00"), ("7.50", "15.00"), ("20", "40.00")])
def test_insurance_of_up_to_half_the_bet_pays_two_to_one(asked, paid):
    written = dealt("A K", seat("10 9", bet=40, insurance=asked))
    assert written == f"offer-insurance, peek, reveal, take 1.1 40.00, pay 1 insurance {paid}"


def test_insurance_over_half_is_cut_back():
    assert dealt("A K", seat("10 9", bet=40, insurance="20.25")) == (
        "offer-insurance, limit-insurance 1 insurance 20.00, peek, reveal, take 1.1 40.00, pay 1 insurance 40.00"
    )
