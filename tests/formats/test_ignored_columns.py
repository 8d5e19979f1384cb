"""No column that holds anything is left out of a record or a pack without a word."""

import re

import pytest

from tests.support.records import Checked, save
from tests.support.sample_records import FOUND, ROWS, text, workbook
from tests.support.written_rounds import run

HEADER, *BODY = ROWS


def causes(output):
    return re.findall(r":(\d+): warning: (.*?(?:ignored|ignores it)\.)", output)


@pytest.mark.parametrize("saved", [lambda rows: save(text(rows)), lambda rows: workbook(Pit=rows)], ids=["csv", "xlsx"])
def test_each_filled_column_is_named_once_and_changes_no_finding(saved):
    header = [*HEADER, "Notes", "Unused", "", "Camera", " Help"]
    own = [["fine, really", "", "", ""]] * 3 + [["", " ", "late", ""], ["", "", "late", "7"]]
    first, *rest = ([*row, *more, "What to write"] for row, more in zip(BODY, own, strict=True))
    checked = Checked(saved([header, first, header, *rest]))
    assert (checked.code, checked.found) == (1, FOUND)
    assert causes(checked.stderr) == [
        ("1", "Cell L1: the column 'Notes' is ignored."),
        ("1", "Cell O1: the column 'Camera' is ignored."),
        ("6", "Cell N6: this column has no heading, and is ignored."),
    ]


def test_a_workbooks_column_past_the_last_heading_is_named():
    checked = Checked(workbook(Pit=[HEADER, *([*row, "", "=A1"] for row in BODY)]))
    assert causes(checked.stderr) == [("2", "Cell M2: this column has no heading, and is ignored.")]


def test_a_column_that_is_filled_only_below_the_rounds_is_named():
    sheet = save("round,dealer,bet,cards,question\n1,9 9,25,10 9,\n,,,,Who is dealt first?\n", "pack.csv")
    assert causes(run("lint", sheet).stdout) == [("1", "Cell E1: the column 'question' is ignored.")]


def test_a_pack_names_what_only_yaml_or_a_record_can_hold():
    rows = "round,dealer,bet,cards,incident,buy_in,Payout,saw,note\n" + "1,9 9,25,10 9,bet-capped,200,25,,Hello\n" * 2
    output = run("lint", save(rows, "pack.csv")).stdout
    assert [cause for _, cause in causes(output)] == [
        "Cell E1: the column 'incident' is ignored.",
        "Cell F1: the column 'buy_in' is ignored.",
        "The column 'Payout' belongs to a record, and a pack ignores it.",
    ]
    assert (output.count("write the pack as YAML"), output.endswith("0 errors, 3 warnings\n")) == (2, True)


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Dealer,Dealer cards", "Dealer A,9 9"),
        ("Dealer's cards,DEALER:", "9 9,Dealer A"),
        ("Dealer name,Dealer", "Dealer A,9 9"),
    ],
)
def test_dealer_beside_dealer_cards_is_the_staff(header, cells):
    header = f"round,{header},bet,cards,paid\n"
    checked = Checked(save(f"{header}1,{cells},10,A K,10\n{header}"))
    assert (checked.found, checked.findings[0]["staff"], checked.stderr) == (["payout 1.1 -5.00"], "Dealer A", "")


def test_staff_is_read_before_dealer():
    checked = Checked(save("round,Dealer,Dealer cards,staff,bet,cards,paid\n1,4471,9 9,Dealer A,10,A K,10\n"))
    assert checked.findings[0]["staff"] == "Dealer A"
    assert causes(checked.stderr) == [("1", "Cell B1: the column 'Dealer' is ignored.")]
