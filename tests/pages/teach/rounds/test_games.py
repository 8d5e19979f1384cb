"""Writing rounds of Spanish 21 and Free Bet, and of houses that have one of their rules."""

from random import Random

import pytest

from tests.support.round_editor import AtEditor
from tests.support.teaching import parts_of
from trainer.formats.houses.reader import load_house
from trainer.formats.packs.soundness import flaws
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.pay_tables import usual_table
from trainer.game.procedure import play_round
from trainer.game.value import replace
from trainer.game.wagers import SideBet
from trainer.teaching.packs.round_text import scenario_in
from trainer.teaching.rounds.dealing import deal_draft
from trainer.teaching.rounds.finishing import any_card, finished
from trainer.teaching.rounds.opening import draft_of

SPANISH, FREE = "spanish-21", "free-bet"


@pytest.fixture
def at(tmp_path):
    return lambda keys, house: AtEditor(tmp_path, house).keys(keys)


def lammers(editor):
    pieces = (each for each in parts_of(editor.blocks("draftfelt")) if isinstance(each, dict))
    return sum(each.get("lammer", False) for each in pieces)


def test_a_spanish_deck_offers_no_10_and_says_so_to_its_key(at):
    editor = at("1 10 ⏎ t", SPANISH)
    assert [each["button"]["label"] for each in editor.picker["rows"][0]["pieces"]] == list("A23456789JQK")
    assert editor.picker["problem"].startswith("A Spanish deck has no 10s.")


def test_a_10_is_asked_for_again_under_a_spanish_deck_and_chance_never_gives_one():
    shoe, spanish = load_house(), load_house(SPANISH)
    draft = draft_of(shoe, scenario_in({"dealer": "10 10", "seats": [{"bet": "10", "cards": "10 10"}]}, shoe))
    dealt = deal_draft(spanish, draft)
    assert (dealt.needed.card, dealt.draft) == (None, draft)
    assert {any_card(dealt, dealt.needed, Random(seed)).rank for seed in range(200)} == set("A23456789JQK")
    for seed in range(5):
        assert "10" not in [
            each.rank for each in deal_draft(spanish, finished(dealt, Random(seed))).scenario.all_cards()
        ]


def test_a_21_ends_the_turn_and_is_paid_with_its_working(at):
    editor = at("1 15 ⏎ 2 3 9 h 4 h 2 h 4 h 6", SPANISH)
    assert editor.question == "What is the dealer's hole card?"
    assert "2 to 1 on $15 is $30" in dict(editor.answer["steps"])["Pay $30 to seat 1."]
    assert editor.keys("5").answer["ending"] == ["Seat 1 wins $30."]


def test_split_hands_that_make_21_with_their_second_cards_are_asked_for_in_order_and_can_be_changed(at):
    editor, asked = at("1 10 ⏎ a a + 2 10 ⏎ k 9 6 p", SPANISH), []
    for key in "kqs":
        asked.append(editor.question)
        editor.keys(key)
    assert asked == [*(f"What is the second card of seat 1, hand {n}?" for n in (1, 2)), "What does this player do?"]
    assert editor.keys("k 2").answer["ending"] == ["Seat 1 wins $20.", "Seat 2 wins $10."]
    editor.tap("The second card of seat 1, hand 2").keys("5 s")
    assert editor.seats[0]["play"] == "split K 5 / stand"


def test_the_last_hand_at_the_table_keeps_the_second_card_that_made_its_21(at):
    assert "The second card of seat 1, hand 2: Q" in at("1 10 ⏎ a a 6 p k q 9", SPANISH).buttons


@pytest.mark.parametrize(
    ("keys", "suits", "wins"),
    [
        ("6 7 9 h 8", "sss", 30),
        ("6 7 9 h 8", "hhh", 20),
        ("6 7 9 h 8", "hs", 15),  # the third suit no longer matters
        ("6 7 9 d 8", "", 20),
        ("5 7 9 h 9", "", 10),
    ],
)
def test_a_suit_is_asked_for_only_while_the_bonus_rests_on_it(at, keys, suits, wins):
    editor = at(f"1 10 ⏎ {keys}", SPANISH)
    for suit in suits:
        assert editor.picker["hint"] == "The bonus for this 21 depends on it."
        assert not any(step.startswith("Pay") for step in editor.steps)
        editor.keys(suit)
    assert editor.keys("k").answer["ending"] == [f"Seat 1 wins ${wins}."]


def test_a_split_hands_bonus_asks_for_the_suit_of_the_card_that_it_took_along(at):
    editor = at("1 10 ⏎ 7 7 9 p k s 6 h 8 d d d k", SPANISH)
    assert (editor.seats[0]["cards"], editor.seats[0]["play"]) == ("7 7d", "split K 6d, stand / hit 8d")
    assert editor.answer["ending"] == ["Seat 1 wins $10."]  # 17 loses 10, and the suited 6-7-8 wins 20


def test_where_a_21_stands_its_suits_are_asked_for_only_once_it_has_won(at):
    house = replace(load_house(), bonuses=USUAL_BONUSES)
    editor = at("1 10 ⏎ 7 7 9 h 7 2 k", house)
    assert editor.answer["ending"] == ["Seat 1 breaks even."]
    assert editor.tap("The dealer's third card").keys("9").question.startswith("Which suit is the 7")


def test_the_super_bonus_is_said_not_to_be_paid(at):
    assert "super bonus" in at("1 10 ⏎ 7 7 7 h 7 h h h k", SPANISH).answer["notes"][0]


def test_after_a_double_on_three_cards_the_player_stands_or_rescues(at):
    editor = at("1 10 ⏎ 2 4 k 9 h 5 d 2", SPANISH)
    assert editor.picker["hint"].endswith("The player stands, or rescues it and loses $10.")
    assert (editor.buttons["Rescue"]["status"], editor.buttons["Double"]["status"]) == ("", "To be refused")
    assert editor.press("Rescue").answer["ending"] == ["Seat 1 loses $10."]
    assert editor.tap("What seat 1 does on 2 4 5 2: Rescue").keys("s").answer["ending"] == ["Seat 1 loses $20."]


def test_a_side_bets_limits_are_given_in_a_sentence(at):
    assert "This bet may be $1 to $25." in at("1 25 ⏎ b 2", FREE).picker["hint"]


def test_free_bets_put_down_lammers_and_pot_of_gold_counts_them(at):
    editor = at("1 25 ⏎ b 2 5 ⏎ 8 8 k 9 i 3 u 9 k s", FREE)
    assert (editor.seats[0]["play"], lammers(editor)) == ("free split 3 K, free double 9 / stand", 2)
    # 20 wins 50, the 18 on a lammer loses nothing, and two lammers win 10 to 1 on 5.
    assert editor.answer["ending"] == ["Seat 1 wins $100."]


def test_a_free_bet_that_does_not_qualify_is_refused_and_has_no_lammer(at):
    editor = at("1 25 ⏎ k k 9", FREE)
    assert [editor.buttons[name]["status"] for name in ("Free split", "Paid split")] == ["To be refused", ""]
    editor.keys("i u s k")
    assert (editor.seats[0]["play"], lammers(editor)) == ("free split refused, free double refused, stand", 0)
    assert "Free split" not in at("1 25 ⏎ 8 8 9", "shoe").buttons


@pytest.mark.parametrize(
    ("draws", "suits", "ending"),
    [("6 k", "hhh", "wins $250"), ("6 k", "hdd", "wins $100"), ("6 k", "hs", "wins $40"), ("7 k", "", "wins $20")],
)
def test_the_dealers_suits_are_asked_for_only_while_push_22_rests_on_them(at, draws, suits, ending):
    editor = at(f"1 25 ⏎ b 1 5 ⏎ k k 6 s {draws}", FREE)
    for suit in suits:
        assert editor.picker["hint"] == "The result of Push 22 depends on it."
        editor.keys(suit)
    assert editor.answer["ending"] == [f"Seat 1 {ending}."]


def test_suits_are_needed_where_only_a_suited_22_pays(at):
    table = usual_table(SideBet.PUSH_22)
    house = replace(load_house(FREE), side_bets=(replace(table, lines=table.lines[:1]),))
    editor = at("1 25 ⏎ b 5 ⏎ k k 6 s 6 k", house)
    assert editor.question == "Which suit is the 6, the dealer's up card?"
    written = {"dealer": "6 6 K", "seats": [{"bet": "25", "cards": "K K", "side_bets": "push-22 5"}]}
    assert [each.key for each in flaws(play_round(house, scenario_in(written, house)))] == ["dealer"]
