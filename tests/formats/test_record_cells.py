"""Whatever is in a cell, and under every built-in house, a bad round is reported and the rest are read."""

import json
import random

import pytest

from tests.support.records import COLUMNS, WAGER_COLUMNS, Checked, rows_of, save, sheet_text
from tests.support.written_rounds import BUILT_IN_HOUSES, house, run
from trainer.formats.packs.sheet import read_sheet_pack
from trainer.practice.drills.generator import deal_round

ROUNDS = 150
SCRAPS = (
    "",
    "",
    "X",
    "10 X",
    "?",
    "? ?",
    "A",
    "BJ",
    "A K",
    "10 6 K",
    "bust",
    "0",
    "-5",
    "8",
    "2.50",
    "900000",
    "-",
    "yes",
    "even-money",
    "take",
    "W",
    "void",
    "10 / 10",
    "split",
    "split ? ?",
    "double",
    "double ? for 1",
    "surrender",
    "hit ?",
    "says hit 2",
    "buster 5",
    "21+3 5",
    "no-offer",
)
SPOILT = [column for column in COLUMNS + WAGER_COLUMNS if column not in ("round", "house")]


def spoilt_rounds(name):
    """Each is a list of rows. Most have one seat, so that a bad cell can leave none."""
    rng, rules = random.Random(name), house(name)
    for number in range(1, ROUNDS + 1):
        rows = [row | {"house": name} for row in rows_of(deal_round(rules, rng, rng.choice((1, 1, 3))), number)]
        for _ in range(rng.randint(1, 2)):
            rng.choice(rows)[rng.choice(SPOILT)] = rng.choice(SCRAPS)
        yield rows


def test_the_houses_are_found():
    assert {"shoe", "main-floor", "australian"} <= set(BUILT_IN_HOUSES)


@pytest.mark.parametrize("name", BUILT_IN_HOUSES)
def test_a_round_whose_only_seat_is_unreadable_is_left_out(name):
    checked = Checked(save("round,dealer,bet,cards,paid\n1,9 9,25,K 9,25\n2,K 9,25,K X,lots\n"), "--house", name)
    assert (checked.code, checked.json["rounds"], checked.json["unreadable_rounds"]) == (2, 1, 1)
    assert [line[:29] for line in checked.stderr.splitlines()] == [f"record.csv:3: error: Cell {at}3:" for at in "DE"]


@pytest.mark.parametrize("name", BUILT_IN_HOUSES)
def test_every_round_of_a_spoilt_sheet_is_checked_or_counted(name):
    path = save(sheet_text(row for rows in spoilt_rounds(name) for row in rows))
    checked = Checked(path, "--html", "page.html")
    assert (checked.code, checked.json["rounds"] + checked.json["unreadable_rounds"]) == (2, ROUNDS)
    assert 10 < checked.json["rounds"] < ROUNDS - 10
    assert 10 < len(read_sheet_pack(path).entries) < ROUNDS - 10


@pytest.mark.parametrize("name", BUILT_IN_HOUSES)
def test_every_round_of_a_spoilt_yaml_record_is_checked_or_counted(name):
    def written(rows):
        seats = [{key: row[key] for key in SPOILT if key in row and key != "dealer"} for row in rows]
        return json.dumps({"dealer": rows[0]["dealer"], "seats": seats})

    path = save(
        f"house: {name}\nscenarios:\n" + "".join(f"- {written(rows)}\n" for rows in spoilt_rounds(name)), "r.yaml"
    )
    checked = Checked(path)
    assert (checked.code, checked.json["rounds"] + checked.json["unreadable_rounds"]) == (2, ROUNDS)
    assert 10 < checked.json["rounds"] < ROUNDS - 10
    linted = run("lint", path)
    assert (linted.exit_code, linted.stdout.splitlines()[-1].startswith("1 file, ")) == (1, True)
