"""How rows become rounds, which house judges them, and what happens to input that cannot be used."""

import zipfile

import pytest

from tests.support.records import Checked, save
from tests.support.sample_records import FOUND, ROWS, YAML, text, with_cells, workbook
from tests.support.written_rounds import run

HEADER = "round,house,staff,table,dealer,bet,cards,paid\n"
NATURAL = "9 9,10,A K,15"  # right at 3 to 2, and $3 too much at 6 to 5


def rounds(*rows):
    return save(HEADER + "\n".join(rows))


def test_a_round_starts_where_its_number_changes():
    checked = Checked(rounds(f"1,,,,{NATURAL}", ",,,,,10,10 9,0", f"2,,,,{NATURAL}", "1,,,,10 K,10,10 9,0"))
    assert checked.json["rounds"] == 3
    assert [(each["round"], each["seat"]) for each in checked.findings] == [("1", 2), ("1", 1)]


def test_a_blank_house_staff_or_table_repeats_the_row_above():
    checked = Checked(rounds(f"1,six-to-five,Dealer A,T1,{NATURAL}", f"2,,,,{NATURAL}", f"3,,Dealer B,,{NATURAL}"))
    assert [(each["amount"], each["staff"], each["table"]) for each in checked.findings] == [
        ("3.00", "Dealer A", "T1"), ("3.00", "Dealer A", "T1"), ("3.00", "Dealer B", "T1"),
    ]  # fmt: skip


def test_nothing_is_repeated_from_one_worksheet_to_the_next():
    header = HEADER.strip().split(",")
    early, late = (f"1,{about},{NATURAL}".split(",") for about in ("six-to-five,Dealer A,", ",,"))
    checked = Checked(workbook(Early=[header, early], Late=[header, late]))
    assert [each["cell"] for each in checked.findings] == ["Early!H2"]
    assert [(each["staff"], each["rounds"]) for each in checked.json["by_staff"]] == [("Dealer A", 1), (None, 1)]


def test_a_rounds_own_house_beats_the_option():
    sheet = rounds(f"1,,,,{NATURAL}", f"2,shoe,,,{NATURAL}")
    seats = "dealer: 9 9, seats: [{bet: 10, cards: A K, paid: 15}]"
    record = save(f"house: shoe\nscenarios:\n- {{{seats}}}\n- {{house: shoe, {seats}}}", "record.yaml")
    for path in sheet, record:
        assert Checked(path).code == 0
        assert [each["round"] for each in Checked(path, "--house", "six-to-five").findings] == ["1"]


def test_a_yaml_round_is_named_by_its_id_its_title_or_its_position():
    seats = "dealer: 9 9, seats: [{bet: 10, cards: A K, paid: 10}]"
    record = f"scenarios:\n- {{id: a7, title: First, {seats}}}\n- {{title: Second, {seats}}}\n- {{{seats}}}"
    assert [each["round"] for each in Checked(save(record, "record.yaml")).findings] == ["a7", "Second", "3"]


def test_several_records_are_summed_and_none_counts_twice(tmp_path):
    checked = Checked(save(text()), save(YAML, "record.yaml"), tmp_path / ".." / tmp_path.name / "record.csv")
    assert (checked.json["rounds"], checked.found) == (8, FOUND * 2)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"F3": "8 X"}, "3: error: Cell F3: 'X' is not a card."),
        ({"E3": "1.125"}, "3: error: Cell E3: The amount '1.125' is ambiguous."),
        ({"E3": ""}, "3: error: Cell E3: 'bet' is empty."),
        ({"C2": ""}, "2: error: Cell C2: 'dealer' is empty."),
        ({"C3": "9 8"}, "3: error: Cell C3: The dealer has 9 8 here, but 9 9 in cell C2."),
        ({"D3": "1"}, "3: error: Cell D3: The round already has a seat 1, on line 2."),
        ({"G3": "x" * 20_001}, "3: error: The row is over 20,000 characters long."),
    ],
)
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_unreadable_round_is_reported_and_the_rest_are_checked(suffix, cells, message):
    rows = with_cells(**cells)
    checked = Checked(save(text(rows)) if suffix == "csv" else workbook(Pit=rows))
    assert (checked.code, checked.found, checked.json["unreadable_rounds"]) == (2, FOUND[1:], 1)
    assert checked.stderr.startswith(f"record.{suffix}:{message}")
    assert checked.stderr.count("\n") == 1


def test_an_unreadable_yaml_round_is_reported_and_the_rest_are_checked():
    checked = Checked(save(YAML.replace("[8, 8]", "[8, X]"), "record.yaml"))
    assert (checked.code, checked.found) == (2, FOUND[1:])
    assert checked.stderr.startswith("record.yaml:8: error: 'X' is not a card.")


def test_an_open_quote_costs_one_round():
    checked = Checked(save(text().replace(",10 6,", ',"10 6,')))
    assert (checked.code, checked.found) == (2, [*FOUND[:2], FOUND[3]])
    assert "record.csv:5: error: The row opens a quote and does not close it." in checked.stderr


def test_a_row_just_within_the_limit_is_read():
    row = f"1,,,,{NATURAL},"
    assert Checked(save(f"{HEADER.strip()},remarks\n{row.ljust(20_000, 'x')}\n")).code == 0


def test_a_round_has_one_house():
    checked = Checked(rounds(f"1,shoe,,,{NATURAL}", f"1,european,,,{NATURAL}"))
    assert checked.code == 2
    assert "Cell B3: 'european' is not the house of this round's first row." in checked.stderr


def test_rounds_under_an_unknown_house_are_not_judged_under_another():
    checked = Checked(rounds(f"1,europaen,,,{NATURAL}", f"2,,,,{NATURAL}", f"3,shoe,,,{NATURAL}"))
    assert (checked.code, checked.json["rounds"], checked.json["unreadable_rounds"]) == (2, 1, 2)
    assert "Cell B2" in checked.stderr
    assert "european" in checked.stderr


def test_a_near_miss_of_a_columns_name_is_a_warning():
    checked = Checked(save(text(with_cells(B1="staf"))))
    assert checked.found == FOUND
    assert checked.stderr == "record.csv:1: warning: Cell B1: the column 'staf' is ignored. Did you mean 'staff'?\n"


def test_a_total_below_the_table_is_passed_over():
    checked = Checked(save(text([*ROWS, ["Total", "", "", "", "1080"]])))
    assert (checked.code, checked.found) == (1, FOUND)
    assert "record.csv:7: warning: The row 'Total 1080' has no seat" in checked.stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "None of the first 50 rows is a header."),
        (bytes(range(256)) * 9, "None of the first 50 rows is a header."),
        (text(ROWS[:1]), "No hand could be checked."),
        (text(with_cells(I1="payd")), "The header has no column 'paid'. Rename 'payd' to 'paid'."),
        (text(with_cells(K1="Bet")), "Cells E1 and K1 both head 'bet'."),
        (b"PK\x03\x04 and no more", "The file is damaged"),
        (b"\xd0\xcf\x11\xe0", "an old or locked workbook"),
    ],
    ids=["empty", "binary", "only a header", "a column missing", "a column twice", "a broken workbook", "xls"],
)
def test_a_file_that_cannot_be_used(content, message):
    result = run("check", save(content))
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_missing_file_does_not_stop_the_others():
    checked = Checked("absent.csv", save(text()))
    assert (checked.code, checked.found) == (2, FOUND)
    assert "absent.csv: error: There is no such file." in checked.stderr


def test_a_workbook_that_unpacks_to_over_100_mb_is_refused():
    path = workbook(Pit=ROWS)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive, archive.open("pad", "w") as part:
        for _ in range(100):
            part.write(bytes(1_000_000))
    checked = Checked(path)
    assert (checked.code, checked.found) == (2, [])
    assert "The workbook unpacks to over 100 MB. Save the sheet as CSV" in checked.stderr


def test_a_workbook_that_defines_entities_is_refused_wherever_they_are():
    path = workbook(Pit=with_cells(I2="=E2"))
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("xl/later.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')
    assert "The file is damaged" in Checked(path).stderr
