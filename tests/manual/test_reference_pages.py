"""The pages on packs and houses say what the program does."""

import json
import re

import pytest

from tests.support.manual import DOCS, blocks, rows
from tests.support.pack_files import one_round, read, write
from tests.support.written_rounds import house, offering, run
from trainer.formats import standards
from trainer.formats.houses.reader import known_houses, load_house
from trainer.formats.houses.settings import SETTINGS, write_setting
from trainer.formats.packs.reader import PACK_KEYS, ROUND_RECORD_KEYS, SCENARIO_KEYS
from trainer.formats.packs.scenarios import RECORD_KEYS, SEAT_KEYS
from trainer.formats.values import DRILL_NAMES
from trainer.game.edges import house_edge
from trainer.game.floor import CallId, Mishap
from trainer.game.pay_tables import line_names
from trainer.game.rules import Rule
from trainer.game.scenario import Signal
from trainer.game.skills import TABLE_SKILLS
from trainer.game.steps import StepName
from trainer.game.value import replace
from trainer.game.wagers import SideBet
from trainer.text.lessons import phrases

PACKS, PACK_REFERENCE, HOUSE_PAGE, SIDE_BETS = (
    (DOCS / f"{name}.md").read_text(encoding="utf-8") for name in ("packs", "pack-reference", "houses", "side-bets")
)


@pytest.mark.parametrize("page", [PACKS, HOUSE_PAGE, SIDE_BETS], ids=["packs", "houses", "side-bets"])
def test_the_examples_are_sound(page):
    assert {run("lint", write(text)).stdout for text in blocks(page, "yaml")} == {"1 file, 0 errors, 0 warnings\n"}


def test_the_example_plays_are_sound():
    for cards, play, _ in rows(PACKS, "Cards | `play`"):
        assert read(one_round(cards.strip("`"), f"play: {play.strip('`')}")).problems == []


def test_the_json_is_the_examples_key():
    key = json.loads(run("key", write(blocks(PACKS, "yaml")[0]), "--json").stdout)
    del key["scenarios"][0]
    assert json.loads(blocks(PACK_REFERENCE, "json")[0]) == key


def test_every_key_skill_and_step_is_in_the_reference():
    keys = {*PACK_KEYS, *SCENARIO_KEYS, *SEAT_KEYS} - {*ROUND_RECORD_KEYS, *RECORD_KEYS}
    fill_ins = set(phrases(house())) - set(Rule)
    assert [word for word in (*keys, *fill_ins, *TABLE_SKILLS, *StepName) if f"`{word}`" not in PACK_REFERENCE] == []


def test_every_request_incident_and_call_is_named():
    assert [word for word in (*Signal, *Mishap) if f"`{word}`" not in PACKS] == []
    (calls,) = (line for line in HOUSE_PAGE.splitlines() if line.startswith("| `calls` |"))
    assert set(re.findall(r"`([\w-]+)[`:]", calls)) - {"calls", "none"} == set(CallId) - {CallId.FLOOR}


def test_the_manual_lists_every_pay_table_line_drill_and_standard():
    """An error shows only the nearest few choices, and says that the manual lists them all."""
    manual = "".join(path.read_text(encoding="utf-8") for path in DOCS.glob("*.md"))
    lines = (line for bet in SideBet for line in line_names(bet))
    names = (*lines, *DRILL_NAMES, *standards.KEYS, *standards.Standards().targets)
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_every_setting_is_listed_with_its_default():
    settings = (row for part in HOUSE_PAGE.split("\n### ")[1:] for row in rows(f"{part}\n", "Setting"))
    listed = {name.strip("`"): default.strip("`") for name, default, _ in settings}
    assert listed == {name: write_setting(house(), name) for name in SETTINGS} | {"chips": "", "based_on": ""}


def test_the_built_in_houses_differ_as_listed():
    listed = {name.strip("`"): re.findall("`(.*?)`", cell) for name, _, cell in rows(HOUSE_PAGE, "Name")}
    assert set(listed) == set(known_houses())
    for name, settings in listed.items():
        described = load_house(str(write("\n".join(["based_on: shoe", *settings]))))
        assert replace(described, name=house(name).name, chips=house(name).chips) == house(name)


def test_the_side_bets_are_as_listed():
    listed = rows(SIDE_BETS, "Bet | Decided by")
    for table, (bet, _, lines, edge) in zip(offering(*SideBet), listed, strict=True):
        usual = [(line.name, str(line.odds).removesuffix(" to 1")) for line in table.lines]
        assert (bet, re.findall(r"`(.*?)` (\d+(?: to \d+)?)", lines)) == (f"`{table.bet}`", usual)
        exact = house_edge(house(), table)
        assert edge == ("It depends on the play" if exact is None else f"{float(exact):.2%}")
