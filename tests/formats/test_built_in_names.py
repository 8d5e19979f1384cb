"""A name that was built in after the first release stays with the user who has it too."""

import shutil

import pytest

from tests.support.pack_files import one_round, only_round, write
from tests.support.written_rounds import house, run
from trainer.formats import places
from trainer.formats.houses.reader import known_houses, load_house
from trainer.formats.packs.scenarios import pack_text
from trainer.library.finding import load_packs

NEW_HOUSES = ("main-floor", "double-deck", "uk", "australian")
MINE = "name: Mine\ndecks: 3\n"


@pytest.mark.parametrize("name", NEW_HOUSES)
def test_an_added_house_keeps_its_name(name, home):
    assert load_house(name).name != "Mine"
    path = write(MINE, home / "houses" / f"{name.upper().replace('-', '_')}.yml")
    assert load_house(name).name == "Mine"
    assert only_round(one_round(top=f"house: {{based_on: {name}, surrender: yes}}")).house.decks == 3
    assert (known_houses()[path.stem], len(known_houses())) == (path, 10)


@pytest.mark.parametrize("file", ["uk.yaml", "UK.yml", "uk"])
def test_a_house_beside_a_pack_keeps_its_name(file):
    write(MINE, f"school/{file}")
    (pack,) = load_packs(str(write(one_round(top="house: uk"), "school/pack.yaml")))
    assert pack.entries[0].round.house.name == "Mine"


def test_such_a_house_can_still_be_added_and_replaced():
    assert run("add", write(MINE, "in/uk.yaml")).exit_code == 0
    assert run("add", "--replace", write("decks: 4", "in/uk.yaml")).exit_code == 0
    assert load_house("uk").decks == 4


def test_the_first_four_names_always_mean_the_built_in_houses(home):
    write(MINE, "european.yaml")
    write(MINE, home / "houses" / "european.yaml")
    assert load_house("european").name == "European game"


def test_a_pack_or_a_variation_may_be_named_after_the_house_that_it_uses():
    (pack,) = load_packs(str(write(one_round(top="house: uk"), "packs/uk.yaml")))
    assert pack.entries[0].round.house.name == "UK game"
    write("based_on: uk\ndecks: 8", "uk.yaml")
    assert (load_house("uk").decks, load_house("uk").currency) == (8, "£")


def test_a_written_pack_does_not_rely_on_a_name_that_may_be_taken(home):
    built_in = house("uk")
    text = "".join(pack_text("Mine", built_in, [(only_round(one_round()).scenario, ("payouts",))]))
    write(MINE, home / "houses" / "uk.yaml")
    assert only_round(text).house == built_in


@pytest.fixture
def new_lesson(tmp_path, monkeypatch):
    shutil.copytree(places.BUILT_IN, tmp_path / "built-in")
    monkeypatch.setattr(places, "BUILT_IN", tmp_path / "built-in")
    return write(one_round(top="title: Tipping\nhouse: uk"), places.BUILT_IN / "course" / "99-tipping.yaml")


def test_an_added_pack_keeps_its_name_from_a_new_lesson(new_lesson, home):
    assert load_packs("tipping")[0].path == new_lesson
    mine = write(one_round(top="title: Tipping"), home / "packs" / "tipping.yaml")
    assert load_packs("tipping")[0].path == mine
    assert run("add", "--replace", write(one_round(bet="15", top="title: Tipping"), "tipping.yaml")).exit_code == 0


def test_a_lesson_is_dealt_under_the_built_in_house(new_lesson, home):
    write(MINE, home / "houses" / "uk.yaml")
    assert load_packs("tipping")[0].entries[0].round.house.name == "UK game"


def test_the_first_lessons_keep_their_names(home):
    write(one_round(), home / "packs" / "doubles.yaml")
    assert load_packs("doubles")[0].key == "course-doubles"
