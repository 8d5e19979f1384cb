"""A record gives one result in every format, and however a spreadsheet saved it."""

import re
from datetime import datetime

import pytest

from tests.support.records import Checked, at, one_round, save
from tests.support.sample_records import FOUND, ROWS, YAML, result, text, with_cells, workbook

HEADER, *BODY = ROWS
COMMAS = [[re.sub(r"(?<=\d)\.(?=\d)", ",", cell) for cell in row] for row in ROWS]
FORMS = {
    "tabs": text(delimiter="\t"),
    "semicolons and decimal commas": text(COMMAS, delimiter=";"),
    "quoted decimal commas": text(COMMAS),
    "a sep line": "sep=;\r\n" + text(delimiter=";"),
    "a BOM": text().encode("utf-8-sig"),
    "UTF-16": text(delimiter="\t").encode("utf-16"),
    "UTF-16 with no mark": text().encode("utf-16-be"),
    "Windows-1252": text(with_cells(E2="€35", I2="35 €")).encode("cp1252"),
    "old Mac line ends": text(lineterminator="\r"),
    "a title": text([["Pit 2; Friday, late"], [], ["Round", "all"], *ROWS]),
    "blank rows": text([row for each in ROWS for row in (each, [], [""] * 11)]),
    "headings as typed": " ROUND ,Staff,Dealer,Seat #,Bet ($),cards,play,insurance,Paid:,Insurance Paid,Saw\n"
    + text(BODY),
    "another order": text([row[::-1] for row in ROWS]),
    "empty columns": text([["", "remarks", *HEADER], *(["", " ", *row] for row in BODY)]),
    "the header again": text([*ROWS[:3], HEADER, *ROWS[3:]]),
    "a comma after every row": text([HEADER, *([*row, ""] for row in BODY)]),
    "short rows": re.sub(",+\r", "\r", text()),
    "currency signs": text(with_cells(E2="$35.00", I2="$ 35", E4="$1,000.00", I4="-$1,000", I3="$25 / $0", I5="$-25")),
    "brackets for minus": text(with_cells(I4="($1,000.00)", I5="(25)")),
    "spaces in thousands": text(with_cells(E4="1\xa0000", I4="−1\u202f000,00", J4="1 000"), delimiter=";"),
    "text kept from the spreadsheet": text(with_cells(C2='="9 9"', F3='="8 8"')),
    "dashes for nothing": text(with_cells(G2="-", H2=" $-  ", J2="–", K2="-", G4="none", H3="n/a", J3="—")),
    "unused lines of a form": text([*ROWS, ["5"], ["6", "Dealer B", "", "1"], ["6", "Dealer B", "", "2"]]),
}


@pytest.fixture
def clean():
    checked = Checked(save(text(), "clean.csv"))
    assert (checked.code, checked.found, checked.json["rounds"], checked.json["hands_checked"]) == (1, FOUND, 4, 6)
    return result(checked)


def test_every_format_gives_the_same_result(clean):
    paths = save(YAML, "record.yaml"), save(YAML, "RECORD.YML"), save(FORMS["tabs"], "record.tsv"), workbook(Pit=ROWS)
    assert [result(Checked(path)) for path in paths] == [clean] * 4


@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_as_people_save_it(form, clean):
    assert result(Checked(save(FORMS[form]))) == clean


def test_a_workbook_with_a_cover_and_a_title(clean):
    rows = [["Pit 2"], [], *([None, *row] for row in ROWS)]
    assert result(Checked(workbook(Cover=[["Read me"]], Pit=rows))) == clean


def test_a_finding_is_placed_at_the_value_at_fault():
    def places(path):
        return [(each["line"], each["cell"]) for each in Checked(path).findings]

    assert places(save(YAML, "record.yaml")) == [(5, None), (19, None), (20, None), (29, None)]
    assert places(workbook(Pit=ROWS)) == [(2, "I2"), (4, "K4"), (5, "C5"), (6, "I6")]
    two_lines = with_cells(G3="split 3 K\ndouble 10 / wave")
    assert places(save(text([["Pit 2"], *two_lines]))) == [(3, "I3"), (6, "K5"), (7, "C6"), (8, "I7")]


@pytest.mark.parametrize(
    ("paid", "findings"),
    [
        ("$10 -$10", []),
        ("10/-$10", []),
        ("10 € -€ 10", []),
        ("$10 ($10)", []),
        ("10,00 -10,00", []),
        ("10, take", []),
        ("10;TAKE", []),
        ("-$10 -$10", ["payout 1.1 -20.00"]),
    ],
)
def test_the_entries_of_a_split(paid, findings):
    checked = one_round("9 9", at("9 9", "split K 8", paid))
    assert (checked.found, checked.json["hands_checked"]) == (findings, 2)


@pytest.mark.parametrize(
    ("bet", "paid"),
    [
        ("25", "25,25"),
        ("25", "25.25"),
        ("10", "10,10"),
        ("10", "10.1"),
        ("25", "-25.5"),
        ("100", "100100"),
        ("500", "1 500"),
        ("10", "46305"),
    ],
)
def test_two_hands_entries_that_read_as_one_number_are_never_judged(bet, paid):
    checked = one_round("9 9", at("9 9", "split K K", paid, bet))
    assert (checked.code, checked.found) == (2, [])
    assert f"record.csv:2: error: Cell I2: '{paid}'" in checked.stderr


@pytest.mark.parametrize(
    ("cell", "value"),
    [("I3", "10-Oct"), ("I3", "10/10/2026"), ("F3", "08.08.2026"), ("C2", "Sep-09"), ("E2", "2026-01-05")],
)
def test_a_cell_turned_into_a_date_is_named(cell, value):
    checked = Checked(save(text(with_cells(**{cell: value}))))
    assert (checked.code, checked.found) == (2, FOUND[1:])
    assert (
        f"Cell {cell}: '{value}' is a date or a time, not what was typed. Format the column as Text" in checked.stderr
    )


@pytest.mark.parametrize(
    ("value", "message"),
    [(datetime(2026, 10, 10), "Cell I3 holds a date"), ("=E3*2", "Cell I3 holds a formula with no saved result")],
)
def test_a_workbooks_cell_without_its_value_is_named(value, message):
    checked = Checked(workbook(Pit=with_cells(I3=value)))
    assert (checked.code, checked.found) == (2, FOUND[1:])
    assert f"record.xlsx:3: error: {message}" in checked.stderr


@pytest.mark.parametrize(
    ("paid", "cause"), [("1.23E+03", "may have lost some of its figures."), ("-", "does not say what was paid.")]
)
def test_a_payout_that_could_mean_several_things_is_named(paid, cause):
    checked = Checked(save(text(with_cells(I2=paid))))
    assert (checked.code, checked.found) == (2, FOUND[1:])
    assert f"Cell I2: '{paid}' {cause}" in checked.stderr


def test_a_date_is_welcome_as_the_time():
    checked = Checked(workbook(Pit=[[*HEADER, "time"], [*BODY[0], datetime(2026, 3, 1, 21, 30)]]))
    assert (checked.stderr, checked.findings[0]["time"]) == ("", "2026-03-01 21:30:00")


@pytest.mark.parametrize(
    "row", ["25,A K,,,37,50,,", "25,10 9,,12,50,25,take,", "25,6 5,double 9 for 12,50,,25,,", "25,A K,,,37.50,,,late"]
)
def test_an_unquoted_comma_is_never_misread(row):
    checked = Checked(save(f"round,dealer,bet,cards,play,insurance,paid,insurance_paid,staff\n1,A 7,{row}\n"))
    assert (checked.code, checked.found) == (2, [])
    assert "record.csv:2: error: The row has more cells than the header." in checked.stderr


def test_a_comma_after_every_row_is_not_taken_for_a_cut_amount():
    rows = "1,9 9,10,10 9,,10,,\n2,A 7,10,10 9,5,10,take,\n"
    checked = Checked(save("round,dealer,bet,cards,insurance,paid,insurance_paid\n" + rows))
    assert (checked.code, checked.json["hands_checked"]) == (0, 2)
