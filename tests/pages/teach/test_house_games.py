"""The house form's settings for Spanish 21, Free Bet and a house's own habits."""

import re

import pytest

from tests.support.house_forms import HouseTeacher, write
from trainer.formats.houses.reader import load_house
from trainer.game.money import Odds
from trainer.teaching.houses.form import FORM
from trainer.teaching.houses.words import OTHER_RULES
from trainer.text.side_bets import EDGE_UNKNOWN

BONUSES, RESCUE, FREE_DOUBLES = "Some hands of 21 win a bonus", "A double may be rescued", "Totals that double free"
LATE = "What a double or a split loses to a blackjack"


def test_every_setting_has_words_and_a_group():
    assert [each.name for each in FORM if each.group == OTHER_RULES] == []


def test_bonuses_are_switched_on_in_one_press_and_changed_line_by_line(tmp_path):
    teacher = HouseTeacher(tmp_path).set(BONUSES, "yes")
    assert teacher.saved == "name: Harbour\nbonuses: yes\n"
    teacher.press("Bonus table").set("7-7-7", "5:2").set("6-7-8", "")
    odds = dict(teacher.house.bonuses)
    assert (odds["777"], odds["spade-678"], len(odds)) == (Odds(5, 2), Odds(3, 1), 8)
    assert teacher.fill("7-7-7", "1").startswith("A bonus must pay more than 1 to 1.")
    (table,) = teacher.press("Done", "Differences").blocks("datatable")
    assert ["Bonus: 7-7-7", "5 to 2", "None"] in [[cell["text"] for cell in row] for row in table["rows"]]
    assert teacher.press("Rules").set(BONUSES, "no").house.bonuses == ()
    assert dict(teacher.press("Undo").house.bonuses) == odds


def test_three_sevens_alone_take_one_press_and_come_back_after_a_stray_tick(tmp_path):
    teacher = HouseTeacher(tmp_path).set(BONUSES, "yes").press("Bonus table").set("7-7-7", "2")
    assert teacher.press("Pay only for 7-7-7", "Done").saved == "name: Harbour\nbonuses:\n  777: 2 to 1\n"
    assert teacher.buttons["Bonus table"]["detail"].startswith("It pays 2 to 1.")
    assert teacher.set(BONUSES, "no").set(BONUSES, "yes").house.bonuses == (("777", Odds(2, 1)),)


def test_a_bonus_table_written_by_hand_keeps_its_other_lines(tmp_path):
    text = "name: Harbour\nbonuses:\n  777: 3:2  # since May\n  suited 777: 2\n"
    teacher = HouseTeacher(tmp_path, text).press("Bonus table").set("Suited 7-7-7", "3")
    assert teacher.saved == text.replace("777: 2", "777: 3 to 1")
    assert "At least one line" in teacher.set("Suited 7-7-7", "").fill("7-7-7", "")
    assert teacher.press("Use the usual Spanish 21 table").house.bonuses == load_house("spanish-21").bonuses


@pytest.mark.parametrize(
    ("base", "first", "second", "free_doubles"),
    [
        ("rescue: yes", (FREE_DOUBLES, "9 to 11"), (RESCUE, "no"), "9-11"),
        ("late_blackjack_takes: one-bet", (FREE_DOUBLES, "10 to 11"), (LATE, "all"), "10-11"),
        ("free_doubles: 9-11", (RESCUE, "yes"), (FREE_DOUBLES, ""), "no"),
    ],
)
def test_what_free_bets_cannot_go_with_waits_and_then_both_are_saved(tmp_path, base, first, second, free_doubles):
    teacher = HouseTeacher(tmp_path, text := f"name: Harbour\n{base}\n")
    problem = teacher.fill(*first)
    assert problem.startswith("The trainer cannot deal free bets at a table where a double")
    assert not re.search(r"\w_\w|\w: ", problem)
    assert (teacher.saved, teacher.fields[first[0]]["value"]) == (text, first[1])
    house = teacher.set(*second).house
    assert (house.free_doubles, house.rescue) == (free_doubles, free_doubles == "no")


def test_a_setting_that_another_overrides_says_so(tmp_path):
    teacher, card = HouseTeacher(tmp_path), "How the double card is dealt"
    assert teacher.fields[card]["help"] == ""
    assert "always face up" in teacher.set("When a player makes 21", "wins").fields[card]["help"]
    teacher.set(FREE_DOUBLES, "9 to 11")
    assert "still refused" not in teacher.fields[FREE_DOUBLES]["help"]
    assert "still refused" in teacher.set("Totals that may double", "10 to 11").fields[FREE_DOUBLES]["help"]


def test_match_the_dealer_starts_at_9_and_4_with_spanish_decks_and_pot_of_gold_has_no_edge(tmp_path):
    """Eliot Jacobson gives 3.0555% for six Spanish decks."""
    teacher = HouseTeacher(tmp_path).set("Kind of deck", "spanish").press("Side bets")
    teacher.set("Side bets on the felt", "match-the-dealer\npot-of-gold")
    assert "Pot of Gold can never win" in teacher.text
    assert teacher.buttons["Match the Dealer"]["status"] == "House edge 3.06%"
    assert teacher.buttons["Pot of Gold"]["status"] == "The edge depends on the play"
    assert EDGE_UNKNOWN in teacher.press("Pot of Gold").text


def test_eight_spanish_decks_have_a_known_match_the_dealer(tmp_path):
    """By hand: 2 x (7 x 12 + 24 x 3) / 383 is won, and 352 x 351 / (383 x 382) is lost."""
    teacher = HouseTeacher(tmp_path, "name: Harbour\nbased_on: spanish-21\ndecks: 8\n")
    assert "12, 3 (house edge 2.99%)" in teacher.press("Side bets", "Match the Dealer").text


def test_the_felt_beside_the_form_has_a_lammer_once_doubles_are_free(tmp_path):
    teacher = HouseTeacher(tmp_path)
    assert "'lammers': 1" not in str(teacher.blocks("feltview"))
    assert "'lammers': 1" in str(teacher.set(FREE_DOUBLES, "9 to 11").blocks("feltview"))


def test_a_change_is_tried_on_the_packs_that_use_the_house(tmp_path):
    rounds = "  - {dealer: 6 6 10, seats: [{bet: 10, cards: K 10}]}\n"
    write(tmp_path, "packs/week.yaml", f"house: ../houses/harbour.yaml\nscenarios:\n{rounds}")
    teacher = HouseTeacher(tmp_path)
    assert teacher.fill("Kind of deck", "spanish").count("round 1: A Spanish deck has no 10s.") == 1
    teacher.press("Chips", "Rules").fill("When the dealer makes 22", "pushes")
    assert "round 1: The dealer's steps or payouts change." in teacher.text
