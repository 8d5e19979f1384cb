"""Spanish 21 and Free Bet as people write them in houses and packs."""

from pathlib import Path

import pytest

from tests.support.pack_files import CARDS, DEALER, PLAY, assert_problem, clean, one_round, only_round, only_steps
from tests.support.written_rounds import house, run
from trainer.formats.packs.notation import play, write_play
from trainer.formats.problems import BadValue
from trainer.game.value import replace

SPANISH, FREE_BET = "house: spanish-21", "house: free-bet"


def house_with(settings):
    return one_round("K 9", top=f"house: {{{settings}}}")


@pytest.mark.parametrize(
    ("plain", "usual"),
    [
        ("deck: 48 cards", "deck: spanish"),
        ("deck: no tens", "deck: spanish"),
        ("twenty one: always wins", "twenty_one: wins"),
        ("double_cards: any number of cards", "double_cards: any"),
        ("double_cards: up to three cards", "double_cards: 3"),
        ("rescue: allowed", "rescue: yes"),
        ("free_doubles: 'hard 9, 10 or 11'", "free_doubles: 9-11"),
        ("free_splits: all pairs except tens", "free_splits: not-tens"),
        ("free_splits: any pair", "free_splits: any"),
        ("based_on: free-bet, free_doubles: none", "based_on: free-bet, free_doubles: no"),
        ("side_bets_settled: with the hand", "side_bets_settled: with-hand"),
        ("bonuses: {five-card 21: 3 to 2, 7+ cards: 3}", "bonuses: {5-card-21: 1.5, 7-card-21: 3 to 1}"),
        ("bonuses: {6-7-8 mixed: 2, 6-7-8 suited: 3}", "bonuses: {678: 2, suited-678: 3}"),
        ("bonuses: {7-7-7 of spades: 4}", "bonuses: {spade-777: 4}"),
        ("bonuses: {three sevens: 3:2}", "bonuses: {777: 3 to 2}"),
        ("side_bets: [Push 22, Pot of Gold]", "side_bets: [push-22, pot-of-gold]"),
        ("deck: Spanish (48 cards)", "deck: spanish"),
        ("Spanish deck: yes, dealer hits soft 17: no", "deck: spanish, soft_17: stand"),
        ("dealer stands on soft 17: yes, push on 22: yes", "soft_17: stand, dealer_22: pushes"),
        ("based_on: uk, dealer stands on soft 17: no", "based_on: uk, soft_17: hit"),
        ("player 21 always wins: yes, blackjack always wins: yes", "twenty_one: wins, natural_tie: wins"),
        ("based_on: spanish-21, 21 wins: no", "based_on: spanish-21, twenty_one: stands"),
        ("double down rescue: yes, double any number of cards: yes", "rescue: yes, double_cards: any"),
        ("double_cards: 2 or 3, free double: 10-11", "double_cards: 3, free_doubles: 10-11"),
        ("bonus: {21 with 6 cards: 2, triple 7s (suited): 5}", "bonuses: {6-card-21: 2, suited-777: 5}"),
        (
            "side_bets: {MTD: {pays: {unsuited match: 3, suited match: 8}}}",
            "side_bets: {match-the-dealer: {pays: {match: 3, suited: 8}}}",
        ),
        (
            "side_bets: {push 22: {pays: {suited 22: 40, same color 22: 15, any 22: 7}}}",
            "side_bets: {push-22: {pays: {suited: 40, coloured: 15, 22: 7}}}",
        ),
        (
            "side_bets: {POG: {pays: {1 lammer: 3, 7+ free bets: 100}}}",
            "side_bets: {pot-of-gold: {pays: {1: 3, 7: 100}}}",
        ),
    ],
)
def test_the_trades_words_mean_the_setting(plain, usual):
    said, meant = (replace(only_round(house_with(each)).house, name="Shoe game") for each in (plain, usual))
    assert said == meant != house()


@pytest.mark.parametrize(
    ("settings", "cause", "fix"),
    [
        ("game: Spanish 21", "only whether", "based_on: spanish-21"),
        ("soft_17: yes", "not one of the choices", "'hit' or 'stand'"),
        ("natural_tie: yes", "not one of the choices", "'push' or 'wins'"),
        ("double_on: any number of cards", "not for the number of cards", "'double_cards: any'"),
        ("double_on: 2 or 3 cards", "not for the number of cards", "'double_cards: 3'"),
        ("bonus after double: no", "does not pay a bonus on a doubled hand", "Take it out"),
        ("bonus after split or double: no", "does not pay a bonus on a doubled hand", "'bonus_after_split: no'"),
        ("bonus on doubled or split hands: no", "does not pay a bonus on a doubled hand", "'bonus_after_split: no'"),
        ("side_bets: {pot of gold: {1 lammer: 3, 2 lammers: 10}}", "'1 lammer' is not a key", "under 'pays:'"),
        ("side_bets: [match]", "not a side bet", "'match-the-dealer' or 'royal-match'"),
        ("deck: 6", "'decks' is the number", "'decks: 6'"),
        ("decks: six Spanish", "'deck' is their kind", "'deck: spanish'"),
        ("free_doubles: yes", "not a range of totals", "9-11"),
        ("bonuses: 777", "not a table of bonuses", "Write yes"),
        ("bonuses: {777: 1 to 2}", "no more than any win", "whole odds"),
        ("bonuses: {red 777: 2}", "not one of the choices", "777"),
        ("bonuses: {777: 2, three sevens: 3}", "listed twice", "Keep one"),
        ("based_on: free-bet, rescue: yes", "not supported with 'rescue: yes'", "rescue: no"),
        ("based_on: australian, free_splits: any", "not supported with 'late_blackjack_takes: one-bet'", ": all"),
        ("super_bonus: 1000", "does not deal the super bonus", "Take it out"),
        ("redoubling: yes", "does not deal redoubles", "Take it out"),
        ("free_bets: yes", "only free doubles and splits", "based_on: free-bet"),
    ],
)
def test_a_house_that_cannot_be_dealt(settings, cause, fix):
    assert_problem(house_with(settings), 1, cause, fix)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Free double down 9", "free double 9"),
        ("free-split 3 K", "free split 3 K"),
        ("FD9", "free double 9"),
        ("free DD 9", "free double 9"),
        ("FP 3 K, FD 7 / S", "free split 3 K, free double 7 / stand"),
        ("free split, 3, free double 7 / K, stand", "free split 3 K, free double 7 / stand"),
        ("hit 2 and free double refused", "hit 2, free double refused"),
        ("double 2 and rescue", "double 2, surrender"),
        ("double 2, double down rescue", "double 2, surrender"),
        ("double 2, forfeit", "double 2, surrender"),
        ("FS 3 K, double for free 7 / double 9 (free)", "free split 3 K, free double 7 / free double 9"),
        ("split free, 3, double free 7 / K, stand", "free split 3 K, free double 7 / stand"),
        ("double for free refused", "free double refused"),
        ("says free split", "says free split"),
        ("says double for free, says FS", "says free double, says free split"),
    ],
)
def test_requests(written, meant):
    assert write_play(play(written)) == meant


def test_a_table_with_no_rescue_quotes_a_surrender_after_a_double_as_a_surrender():
    Path("pack.yaml").write_text(one_round("6 5", "play: double 2, surrender"), encoding="utf-8")
    said = run("lint", "pack.yaml").output
    assert "'surrender' on 6 5 2 (13) will be refused." in said
    assert "Write 'surrender refused' if meant." in said


def test_only_a_surrender_after_a_double_card_is_written_as_a_rescue():
    written = "split 3 K, double 2, rescue / double refused, surrender"
    assert write_play(play(written), rescues=True) == written


@pytest.mark.parametrize(
    ("written", "cause"),
    [("free hit 9", "Only a double or a split"), ("free double 9 for 5", "has no amount"), ("free", "not a request")],
)
def test_requests_that_cannot_be_free(written, cause):
    with pytest.raises(BadValue) as raised:
        play(written)
    assert cause in raised.value.cause


@pytest.mark.parametrize(
    ("text", "line", "cause", "fix"),
    [
        (one_round("10 9", top=SPANISH), CARDS, "has no 10s", "J, Q or K"),
        (one_round("K 9", dealer="9 T", top=SPANISH), DEALER, "has no 10s", "J, Q or K"),
        (one_round("5 4", "play: hit 10h", top=SPANISH), PLAY, "has no 10s", "J, Q or K"),
        (one_round("6 7", "play: hit 8", top=SPANISH), CARDS, "bonus for 6 7 8 depends on suits", "6h"),
        (one_round("6s 7s", "play: hit 8", top=SPANISH), PLAY, "there is none for 8", "8h"),
        (one_round("K 9", "side_bets: push-22 5", dealer="Kh 6d 6", top=FREE_BET), DEALER, "dealer's 6.", "6h"),
        (one_round("K 2", "play: free double 5", top=FREE_BET), PLAY, "not allowed", "'free double refused'"),
        (one_round("6 5", "play: double 2, rescue refused", top=SPANISH), PLAY, "'rescue refused' on", "Take out"),
        (one_round("6 5", "play: free double", top=FREE_BET), PLAY, "lacks its cards", "'free double 5'"),
    ],
)
def test_a_round_that_cannot_be_dealt(text, line, cause, fix):
    assert_problem(text, line, cause, fix)


@pytest.mark.parametrize(
    ("text", "step"),
    [
        (one_round("6s 7h", "play: hit 8", top=SPANISH), "pay 1.1 15.00"),
        (one_round("6 7", "play: double 8", top=SPANISH), "pay 1.1 20.00"),
        (one_round("7 7", "play: hit 7", top="house: {bonuses: {777: 2}}"), "pay 1.1 20.00"),
        (one_round("K 9", "side_bets: push-22 5", dealer="Kh 6s 6", top=FREE_BET), "pay 1 push-22 40.00"),
        (one_round("K 9", "side_bets: push-22 5", dealer="K 6 7", top=FREE_BET), "take 1 push-22 5.00"),
    ],
)
def test_a_suit_that_could_change_nothing_is_not_asked_for(text, step):
    assert step in only_steps(text)


def test_bj_is_an_ace_and_a_picture_in_a_spanish_deck():
    round_ = only_round(one_round("BJ", dealer="BJ", top=SPANISH))
    assert [each.rank for each in round_.scenario.all_cards()] == ["A", "K", "A", "K"]


def test_under_a_spanish_house_a_packs_10s_become_a_picture_and_its_pairs_stay():
    text = one_round("10 10h", "play: split K 9", dealer="Q 6 10", title="A round\n    note: Two 10s.")
    (moved,) = clean(text).under(house("spanish-21")).entries
    assert " ".join(map(str, moved.round.scenario.all_cards())) == "Q 6 J J Jh K 9"
    assert (moved.notice, moved.note) == ("", "")
