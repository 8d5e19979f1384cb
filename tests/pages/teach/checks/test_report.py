"""Dropping a sheet, and reading, printing and saving its report."""

import gc
import io
import tempfile
from base64 import b64decode

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from tests.support.checking import ONE_BAD_CELL, at_check, cells, choose, drop, verdict, words_of, workbook
from tests.support.servers import chromium
from tests.support.teaching import teaching
from trainer.faces.cli.root import cli
from trainer.formats.records import yaml_file
from trainer.teaching.checks.dropped_sheet import DroppedSheet

# Round 1: a blackjack on $50 is paid $60, which is right at 6 to 5 and $15 short at 3 to 2. Round 2: 20 beats 19.
SHEET = "round,staff,dealer,bet,cards,paid\n1,Dealer Q,9 9,50,A K,60\n2,,10 9,25,K Q,25\n"
YAML = """staff: Dealer Q
scenarios:
  - {dealer: 9 9, seats: [{bet: 50, cards: A K, paid: 60}]}
  - {dealer: 10 9, seats: [{bet: 25, cards: K Q, paid: 25}]}
"""
SHORT = [
    "1 finding in 1 of 2 rounds: an error rate of 50.0%.",
    "Players were overpaid $0, and underpaid $15.",
    "2 hands checked.",
    "Checked under the house: Shoe game.",
]
RIGHT = ["No fault found in 2 rounds.", "2 hands checked.", "Checked under the house: Riverside."]


@pytest.fixture
def root(tmp_path):
    (tmp_path / "work/houses").mkdir(parents=True)
    (tmp_path / "work/houses/river.yaml").write_text("name: Riverside\nblackjack_pays: 6:5\n")
    (tmp_path / "work/check-settings.yaml").write_text("house: shoe\n")
    return tmp_path / "work"


@pytest.mark.parametrize(
    ("name", "contents"),
    [
        ("a.csv", SHEET),
        ("a.tsv", SHEET.replace(",", "\t").encode("utf-16")),
        ("a.xlsx", workbook(Friday=cells(SHEET))),
        ("a.YML", YAML),
        ("../../..", SHEET),
    ],
    ids=["csv", "tsv", "xlsx", "yaml", "odd name"],
)
def test_every_kind_of_record_gets_its_verdict_first_and_then_its_findings(root, name, contents):
    teacher = drop(at_check(root), contents, name)
    assert verdict(teacher) == SHORT
    assert "Due Pay $75 to seat 1." in words_of(teacher.blocks("shownreport")[0]["html"])


def test_the_house_can_be_changed_on_the_report_and_is_remembered(root):
    teacher = drop(at_check(root), SHEET)
    choose(teacher, "House", "Riverside")
    assert verdict(teacher) == RIGHT
    assert verdict(drop(at_check(root), SHEET)) == RIGHT


def test_no_other_house_stands_in_for_one_that_has_gone(root):
    choose(at_check(root), "House", "Riverside")
    (root / "houses/river.yaml").unlink()
    teacher = drop(at_check(root), SHEET)
    assert verdict(teacher)[0] == "Choose a house."
    assert "Print" not in teacher.buttons
    choose(teacher, "House", "Shoe game")
    assert verdict(teacher) == SHORT


def test_a_house_that_the_record_names_is_used(root):
    teacher = drop(at_check(root), f"house: river\n{YAML}", "a.yaml")
    assert verdict(teacher) == RIGHT
    choose(teacher, "House", "Shoe game")
    assert verdict(teacher) == SHORT
    drop(teacher, SHEET.replace("staff", "house").replace("Dealer Q", "river"))
    assert (
        verdict(teacher)[-1] == f"{RIGHT[-1]} Where the sheet names a house, that one is used in place of your choice."
    )


def test_a_records_house_is_found_however_the_record_is_laid_out(root):
    record = '{"house": "river", "scenarios": [{"dealer": "9 9", "seats": [{"bet": 50, "cards": "A K", "paid": 60}]}]}'
    assert verdict(drop(at_check(root), record, "a.yaml"))[0] == "No fault found in 1 round."


@pytest.mark.parametrize("name", ["RIVERSIDE", "houses/river.yaml", "Six-to-five game"])
def test_a_sheet_may_call_a_house_by_the_name_that_the_pages_show(root, name):
    teacher = drop(at_check(root), SHEET.replace("staff", "house").replace("Dealer Q", name))
    assert verdict(teacher)[:2] == RIGHT[:2]


@pytest.mark.parametrize("way", ["../../outside.yaml", "{root}/../outside.yaml"])
def test_a_record_can_name_no_file_outside_the_folder(root, way):
    (root.parent / "outside.yaml").write_text("name: Secret\n")
    named = way.format(root=root)
    sheet = SHEET.replace("staff", "house").replace("Dealer Q", named)
    for name, contents in (("a.yaml", f"house: {named}\n{YAML}"), ("a.csv", sheet)):
        teacher = drop(at_check(root), contents, name)
        assert verdict(teacher)[0] == "No round could be checked."
        assert "Secret" not in teacher.text


def test_a_draw_for_seats_that_are_not_written_is_no_fault_once_that_is_ticked(root):
    teacher = drop(at_check(root), "round,dealer,bet,cards,paid\n1,10 4 5,25,10 6 K,take\n")
    assert verdict(teacher)[0].startswith("1 finding in 1 of 1 round")  # the only hand is bust, so no card was due
    teacher.fill("The sheet leaves out some seats that were playing", "yes")
    assert verdict(teacher) == ["No fault found in 1 round.", "1 hand checked.", SHORT[-1]]


def test_the_saved_findings_are_those_of_the_command(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "friday.csv").write_text(SHEET)
    assert CliRunner().invoke(cli, ["check", "friday.csv", "--csv", "found.csv"]).exit_code == 1
    saved = drop(at_check(root), SHEET).press("Download for Excel").screen["download"]
    assert (saved["name"], saved["text"].encode()) == ("friday-findings.csv", (tmp_path / "found.csv").read_bytes())
    assert ",payout,-15.00," in saved["text"]


@pytest.mark.parametrize(("button", "prints"), [("Print", True), ("Download the report", False)])
def test_the_report_on_paper_has_the_verdict_the_house_and_what_was_left_out(root, button, prints):
    file = drop(at_check(root), ONE_BAD_CELL).press(button).screen["download"]
    assert file["prints"] is prints
    for said in ("House: Shoe game.", "1 finding in 1 of 1 round", "Left out: 1 round", "Cell D3: 'X' is not a card."):
        assert said in words_of(file["text"])
    assert str(root) not in file["text"]


def test_markup_and_formulas_stay_text(root):
    teacher = drop(at_check(root), SHEET.replace("Dealer Q", "=1+<i>2</i>"), "<b>.csv")
    for html in (teacher.blocks("shownreport")[0]["html"], teacher.press("Print").screen["download"]["text"]):
        assert "=1+&lt;i&gt;2&lt;/i&gt;" in html
        assert "<i>" not in html and "<b>.csv" not in html
    assert ",'=1+<i>2</i>," in teacher.press("Download for Excel").screen["download"]["text"]


def test_a_long_record_is_summed_whole_and_shown_in_part(root):
    faulty = "".join(f"{n},Dealer {n},9 9,50,A K,60\n" for n in range(1, 121))
    unreadable = "".join(f"{n},,9 9,50,A X,60\n" for n in range(121, 1321))
    teacher = drop(at_check(root), f"round,staff,dealer,bet,cards,paid\n{faulty}{unreadable}")
    assert verdict(teacher)[1:3] == [
        "Players were overpaid $0, and underpaid $1,800.",
        "120 hands checked. Left out: 1,200 rounds that could not be read.",
    ]
    shown = words_of(teacher.blocks("shownreport")[0]["html"])
    assert shown.count("Pay $75") == 50
    assert "These are the first 50." in shown and "has all 120 names" in shown and "--" not in shown
    assert [row[0]["text"] for row in teacher.blocks("datatable")[0]["rows"]] == ["122", "123", "124", "125", "126"]
    assert len(teacher.text) < 150_000
    assert teacher.press("Download the report").screen["download"]["text"].count("Pay $75") == 120


@pytest.mark.parametrize(
    ("contents", "said"),
    [
        (b" " * 5_000_001, "Choose a file of 5 MB or less."),
        (b"%PDF-1.7", "Save it as .xlsx or CSV"),
        (b"PK\x03\x04 cut short", "The file is damaged"),
        (b"\x89PNG\r\nab,cd,ef\n" + bytes(range(1, 32)) * 9, "No round could be checked."),
        (b"", "No round could be checked."),
        (b"round,dealer,bet,cards,paid\n", "No hand could be checked."),
    ],
    ids=["large", "pdf", "damaged", "picture", "empty", "unfilled"],
)
def test_a_file_that_cannot_be_checked_is_told_why(root, contents, said):
    teacher = drop(at_check(root), contents)
    assert said in teacher.text
    assert "Print" not in teacher.buttons


def test_nothing_of_a_sheet_is_written_and_it_goes_when_its_page_is_left(root, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    teacher = at_check(root)
    before = {*tmp_path.rglob("*")}
    drop(teacher, workbook(Friday=cells(SHEET)), "private.xlsx")
    choose(teacher, "House", "Riverside")
    teacher.press("Match the columns", "Use these columns", "Print")
    assert drop(teacher, SHEET, "private.csv").screen["title"] == "Check"  # a browser keeps titles in its history
    assert {*tmp_path.rglob("*")} == before
    assert [each.name for each in tmp_path.rglob("*") if each.is_file() and b"Dealer Q" in each.read_bytes()] == []

    def held():
        gc.collect()
        return [each.name for each in gc.get_objects() if type(each) is DroppedSheet and "private" in each.name]

    assert held() == ["private.csv"]
    teacher.press("Back")
    assert held() == []


def test_the_sheet_to_fill_in_is_a_workbook_that_passes(root):
    teacher = at_check(root)
    file = teacher.press("Download a sheet to fill in").screen["download"]
    assert verdict(drop(teacher, b64decode(file["text"]), file["name"]))[0] == "No fault found in 2 rounds."


def test_the_sheet_to_fill_in_is_paid_as_the_chosen_house_pays(root):
    teacher = at_check(root)
    choose(teacher, "House", "Riverside")
    data = b64decode(teacher.press("Download a sheet to fill in").screen["download"]["text"])
    header, first, *_ = load_workbook(io.BytesIO(data)).active.values
    assert [first[header.index(each)] for each in ("bet", "cards", "paid")] == ["35", "A K", "42"]
    assert verdict(drop(teacher, data, "sheet.xlsx"))[0] == "No fault found in 2 rounds."


def test_the_report_of_one_round_says_round(root):
    teacher = drop(at_check(root), SHEET.rpartition("2,,")[0])
    assert " 1 round checked " in words_of(teacher.press("Print").screen["download"]["text"])


def test_a_record_in_yaml_is_parsed_once_and_its_syntax_errors_are_still_told(root, monkeypatch):
    parsed, parse = [], yaml_file.parse_tree
    monkeypatch.setattr(yaml_file, "parse_tree", lambda text, problems: parsed.append(text) or parse(text, problems))
    teacher = drop(at_check(root), f"{YAML}title: Friday: late\n", "friday.yaml")
    assert len(parsed) == 1
    assert "line 5" in teacher.text.lower()


def test_in_a_browser_the_workbook_is_saved_whole_and_a_dropped_sheet_is_corrected(root):
    with chromium() as browser, teaching(browser, root) as teacher:
        page = teacher.page

        def drop_file(name, data):
            made = "([name, bytes]) => { const held = new DataTransfer(); "
            made += "held.items.add(new File([new Uint8Array(bytes)], name)); return held; }"
            page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(made, [name, list(data)])})

        page.get_by_role("button", name="Check").press("Enter")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download a sheet to fill in").press("Enter")
        drop_file("blank.xlsx", download.value.path().read_bytes())
        page.get_by_text("No fault found in 2 rounds.").wait_for()
        drop_file("friday.csv", ONE_BAD_CELL.replace("10 X", "<i>X</i>").encode())
        page.get_by_role("cell", name="✕ <i>X</i>").wait_for()
        page.get_by_role("button", name="Correct row 3").press("Enter")
        teacher.fill("cards", "10 9")
        page.get_by_role("button", name="Back to the report").press("Enter")
        page.get_by_text("2 findings in 2 of 2 rounds").wait_for()
        assert page.frame_locator("iframe.document").locator("dd.due").nth(1).inner_text() == "Push seat 1."
