import random
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.support.every_setting import any_house
from tests.support.written_rounds import house
from trainer.formats import places
from trainer.formats.records.check import Check
from trainer.formats.sheets.by_hand import ByHand
from trainer.teaching.checks.blank_sheet import blank_sheet

HOUSES = {
    **{path.stem: house(path.stem) for path in places.files_in(places.BUILT_IN / "houses")},
    "high limits": house(min_bet=100_00),
    "low limits": house(min_bet=1_00, max_bet=10_00),
    "no insurance or second double": house(insurance_for="naturals", double_after_split=False),
    **{f"by lot {seed}": any_house(random.Random(seed)) for seed in range(12)},
}


@pytest.mark.parametrize("name", HOUSES)
def test_the_examples_are_right_under_the_house(name):
    check = Check(HOUSES[name])
    check.add(Path("blank.xlsx"), None, ByHand(blank_sheet(HOUSES[name])))
    assert (check.flagged, check.problems) == ([], [])
    assert (check.summary.all.rounds, check.summary.all.hands_checked) == (2, 5)


@pytest.mark.parametrize(
    ("name", "play", "told"),
    [
        ("shoe", "split 3 K, double Q / wave", []),
        ("free-bet", "free split 3 K, free double Q / wave", ["lammer"]),
        ("spanish-21", "split 3 K, double Q / wave", ["rescue", "bonus"]),
    ],
)
def test_the_sheet_shows_how_to_write_the_houses_own_hands(name, play, told):
    cells = [cell for row in load_workbook(BytesIO(blank_sheet(HOUSES[name]))).active.values for cell in row if cell]
    assert play in cells
    assert [word for word in ("lammer", "rescue", "bonus") if word in " ".join(cells)] == told
