"""Slips in writing a record down that would otherwise be put down to the dealer, or hide a fault."""

import pytest

from tests.support.records import Checked, save
from tests.support.sample_records import workbook
from tests.support.written_rounds import run

HEAD = "round,dealer,bet,cards,paid"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{HEAD},Moves\n1,10 7,25,10 2,25,hit 8", "'Moves' is ignored. Did you mean 'play'?"),
        (f"{HEAD},Ins. paid\n1,10 7,25,10 9,25,", "Did you mean 'insurance_paid'?"),
        ("round,dealer,bet,cards,Result,Payout\n1,10 7,25,10 9,win,25", "'Result' is ignored, as 'Payout' is read"),
        (f"{HEAD},play\n1,10 7,25,10 9,25,tuck", "It is taken as refused. If the dealer let it through"),
        (f"{HEAD},table\n1,10 7,25,10 9,25,T1\n1,10 7,25,10 9,25,T2", "Cell F3: 'T2' is not the table"),
    ],
)
def test_it_is_a_warning(text, said):
    (line,) = Checked(save(text)).stderr.splitlines()
    assert ("warning:" in line, said in line) == (True, True)


@pytest.mark.parametrize(
    ("header", "level", "code"),
    [("round,dealer,bet,cards,money", "error", 2), ("hand,up,wager,cards,won", "warning", 1)],
)
def test_a_worksheet_that_lacks_columns_is_named_and_costs_only_itself(header, level, code):
    row = ["1", "10 7", "25", "10 9", "take"]
    checked = Checked(workbook(One=[HEAD.split(","), row], Two=[header.split(","), row]))
    assert (checked.found, checked.code) == (["payout 1.1 -50.00"], code)
    assert f"{level}: The header of the sheet 'Two' has no column" in checked.stderr


def test_csv_is_not_written_under_a_workbooks_name():
    result = run("check", save(f"{HEAD}\n1,10 7,25,10 9,25"), "--csv", "found.xlsx")
    assert (result.exit_code, "End its name with .csv." in result.stderr) == (2, True)
