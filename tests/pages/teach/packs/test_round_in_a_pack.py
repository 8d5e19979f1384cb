"""What a pack adds to the round editor."""

import re

import pytest

from tests.support.pack_pages import STANDS_ON_19, AtPacks
from trainer.formats.houses.reader import built_in_houses
from trainer.reports.answer_key import key_lines


def asked(at):
    (picker,) = at.blocks("picker")
    return picker["question"], [each["button"]["label"] for each in picker["rows"][0]["pieces"]]


def test_a_finished_round_offers_the_next_steps_and_a_key_starts_another(tmp_path):
    at = AtPacks(tmp_path).press("New pack").type(*STANDS_ON_19)
    assert asked(at) == ("The round is finished.", ["Write another round", "Deal me one like…", "Try it", "Done"])
    at.type("n", *STANDS_ON_19, "l").press("Split aces")
    assert [each.title[:10] for each in at.follow_only_pack().entries] == ["Hard 19 ag", "Hard 19 ag", "Split aces"]


def test_a_round_can_be_dealt_from_an_empty_felt_and_another_can_be_undone(tmp_path):
    at = AtPacks(tmp_path).press("New pack")
    at.fill("Title", "Mine")
    at.press("Deal me one like…").fill("House", "main-floor")
    (first,) = at.press("A side bet that wins").follow_only_pack().entries
    (second,) = at.press("Replace this round").pack.entries
    assert (first.title, second.key) == ("Mine", first.key) and second.round != first.round
    assert at.press("Undo").pack.entries == [first]


def test_the_side_bet_button_offers_the_houses_that_have_them(tmp_path):
    at = AtPacks(tmp_path).press("New pack").type("1", "5", "enter").press("Side bet")
    assert asked(at) == (
        "Shoe game has no side bets.",
        ["Main-floor game", "Australian game", "UK game", "Free Bet", "Spanish 21"],
    )
    at.press("Main-floor game", "21+3").type("5", "enter", "f")
    (entry,) = at.follow_only_pack().entries
    assert (at.pack.house.name, entry.round.scenario.seats[0].side_bets) == ("Main-floor game", (("21+3", 5_00),))


@pytest.mark.parametrize("keys", ["", "t97st"], ids=["unfinished", "saved"])
def test_a_house_chosen_there_changes_no_other_round(tmp_path, keys):
    at = AtPacks(tmp_path).press("New pack").type(*"135", "enter", *"ak98n125", "enter", *keys)
    at.press("Side bet", "Main-floor game", "21+3").type("5", "enter", "f")
    blackjack, other = at.follow_only_pack().entries
    assert blackjack.round.net() == {1: 52_50}  # at 3 to 2, where the main floor pays 6 to 5
    assert (other.round.house.name, other.round.scenario.seats[0].side_bets) == ("Main-floor game", (("21+3", 5_00),))


@pytest.mark.parametrize("house", [path.stem for path in built_in_houses().values()])
def test_the_answer_beside_the_felt_is_the_key_of_the_saved_file(tmp_path, house):
    at = AtPacks(tmp_path).press("New pack")
    assert at.fill("House", house) == ""
    at.type(*"135", "enter", *"88a+325", "enter", *"akf")
    (answer,), key = at.blocks("answersofar"), "\n".join(key_lines(at.follow_only_pack()))
    assert [order for order, _ in answer["steps"]] == re.findall(r"^ +\d+\. (.+) \[", key, re.MULTILINE)
    assert answer["ending"] == [f"{seat} {net}." for seat, net in re.findall(r"(Seat \d), bet .*\), (.+)", key)]
