"""Starter files."""

import json
from pathlib import Path

import pytest

from tests.support.written_rounds import house, run
from trainer.formats.houses.reader import load_house
from trainer.formats.houses.settings import SETTINGS
from trainer.formats.packs.reader import read_pack
from trainer.formats.standards import Standards, load_standards
from trainer.game.skills import TABLE_SKILLS
from trainer.game.value import replace


@pytest.mark.parametrize(
    "words",
    ["pack a.yaml", "pack a.YML", "pack a.csv", "pack a.xlsx", "house a.yaml", "class a.yaml", "standards a.yaml"],
)
def test_a_starter_passes_as_it_stands(words):
    kind, name = words.split()
    assert run("new", kind, name).exit_code == 0
    assert run("lint", name).stdout == "1 file, 0 errors, 0 warnings\n"


@pytest.mark.parametrize(("name", "hands"), [("a.yaml", 4), ("a.csv", 5), ("a.tsv", 5), ("a.xlsx", 5)])
def test_a_starter_record_is_checked_in_full_and_has_no_fault(name, hands):
    run("new", "record", name)
    result = run("check", name, "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (found["rounds"], found["hands_checked"], found["findings"], found["unchecked"]) == (2, hands, [], [])


def test_a_workbook_keeps_what_is_typed_into_it_as_text():
    from openpyxl import load_workbook

    run("new", "record", "shift")
    sheet = load_workbook("shift.xlsx").active
    assert {cell.number_format for row in sheet for cell in row} == {"@"}
    assert sheet.column_dimensions["F"].number_format == "@"


def test_the_starter_house_spells_out_the_shoe_game():
    run("new", "house", "my_casino.yaml")
    assert load_house("my_casino.yaml") == replace(house(), name="My casino")
    assert [name for name in SETTINGS if f"\n{name}:" not in Path("my_casino.yaml").read_text()] == []


@pytest.mark.parametrize("base", ["spanish-21", "free-bet", "main-floor", "uk"])
def test_a_new_house_may_start_from_the_values_of_another(base):
    run("new", "house", "ours.yaml", "--house", base)
    assert load_house("ours.yaml") == replace(house(base), name="Ours")
    assert "0 errors, 0 warnings" in run("lint", "ours.yaml").output


def test_a_base_that_the_starters_lines_undo_is_pointed_out():
    run("new", "house", "ours.yaml")
    Path("ours.yaml").write_text(f"based_on: free-bet\n{Path('ours.yaml').read_text()}")
    assert "ours.yaml:1: warning: The lines for double_card, resplit_aces, dealer_22" in run("lint", "ours.yaml").output


def test_the_starter_standards_are_the_defaults():
    run("new", "standards", "north.yaml")
    assert load_standards(Path("north.yaml")) == replace(Standards(), school="North", own=True)


@pytest.mark.parametrize(("name", "title"), [("week-2", "Week 2"), ("a #1, [b]", "A #1, [b]"), ("été", "Été")])
def test_a_pack_is_titled_after_its_file(name, title):
    run("new", "pack", name)
    pack = read_pack(Path(f"{name}.yaml"))
    assert (pack.title, pack.problems) == (title, [])


@pytest.mark.parametrize("kind", ["pack", "house", "record", "class", "standards"])
@pytest.mark.parametrize("content", ["", "mine"])
def test_no_file_is_ever_replaced(kind, content):
    Path("a.yaml").write_text(content)
    result = run("new", kind, "a.yaml")
    assert (result.exit_code, Path("a.yaml").read_text(), list(Path().iterdir())) == (2, content, [Path("a.yaml")])
    assert "already exists" in result.stderr


def test_a_class_whose_roster_is_in_the_way_leaves_nothing_behind():
    Path("a-roster.csv").write_text("mine")
    assert run("new", "class", "a.yaml").exit_code == 2
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"a-roster.csv": "mine"}


@pytest.mark.parametrize(
    ("kind", "name", "said"),
    [
        ("house", "a.csv", ".yaml"),
        ("pack", "a.txt", ".xlsx"),
        ("pack", "no/a.yaml", "folder exists"),
        ("pack", ".", ""),
    ],
)
def test_a_name_that_cannot_be_used_says_why(kind, name, said):
    result = run("new", kind, name)
    assert (result.exit_code, said in result.stderr, list(Path().iterdir())) == (2, True, [])


def test_the_starter_pack_names_every_skill():
    run("new", "pack", "a.yaml")
    comment = Path("a.yaml").read_text(encoding="utf-8").partition("# skills:")[2].partition("# example:")[0]
    assert [skill for skill in TABLE_SKILLS if skill not in comment] == []
