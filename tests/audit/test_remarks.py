"""What is written under `saw`: the rule that each id cites, and the observer's own words."""

import csv
from pathlib import Path

import pytest

from tests.support.records import Checked, at, one_round, save, sheet_text
from tests.support.written_rounds import run
from trainer.formats.houses.reader import load_house
from trainer.text.mistakes import MISTAKES


@pytest.mark.parametrize(
    ("saw", "mistakes", "remarks"),
    [
        ("Flashed hole card", [], ["Flashed hole card"]),
        ("slow, then rude; 1/2 asleep", [], ["slow, then rude; 1/2 asleep"]),
        ("no offer of change", [], ["no offer of change"]),
        ("player miscounted", [], ["player miscounted"]),
        ("no offer, slow, tired", ["no-offer"], ["slow, tired"]),
        ("slow, wrong-order, tired", ["wrong-order"], ["slow", "tired"]),
        ("no-offer until asked", ["no-offer"], ["until asked"]),
        ("false alarm", [], ["false alarm"]),
        ("n/a", [], []),
        ("-", [], []),
    ],
)
def test_what_is_not_an_id_is_kept_whole(saw, mistakes, remarks):
    checked = one_round("A 7", at("10 9", paid="10", saw=saw))
    assert [name for each in checked.findings for name in each["mistakes"]] == mistakes
    assert [each["text"] for each in checked.json["remarks"]] == remarks
    assert (checked.code, checked.stderr) == (len(mistakes), "")


def test_each_item_of_a_list_is_a_remark():
    record = "scenarios:\n- dealer: A 7\n  seats: [{bet: 10, cards: 10 9, paid: 10, saw: [slow, no-offer, rude, late]}]"
    assert [each["text"] for each in Checked(save(record, "record.yaml")).json["remarks"]] == ["slow", "rude", "late"]


def remarked():
    texts = "Flashed hole card", "=slow <b>", "flashed  hole card."
    return save(
        sheet_text({"round": n, "dealer": "9 9", **at("10 9", paid="10", saw=saw)} for n, saw in enumerate(texts, 1))
    )


def test_remarks_are_shown_with_their_round_and_counted():
    counts = Checked(remarked()).json["remark_counts"]
    assert counts == [{"text": "Flashed hole card", "times": 2}, {"text": "=slow <b>", "times": 1}]
    printed = run("check", remarked(), "--csv", "out.csv").stdout
    assert "record.csv:3: round 2, seat 1: =slow <b>" in printed
    assert "2  Flashed hole card" in printed
    rows = list(csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert (rows[1]["round"], rows[1]["kind"], rows[1]["message"]) == ("2", "remark", "'=slow <b>")


def test_only_a_fault_of_order_cites_the_order_of_seats():
    findings = one_round("9 9", at("10 9", paid="10", saw=" ".join(MISTAKES))).findings
    rules = {each["mistakes"][0]: each["rule"] for each in findings}
    assert [name for name, rule in rules.items() if rule == "play-order"] == [
        "settled-early",
        "wrong-order",
        "out-of-place",
    ]
    assert rules["insurance-left"] == "insurance-loses"
    assert rules["forbidden-allowed"] == rules["allowed-refused"] == "requests"


def test_the_page_names_the_house_and_shows_remarks_as_text():
    run("check", remarked(), "--house", "european", "--html", "out.html")
    page = Path("out.html").read_text(encoding="utf-8")
    assert page.index(f"House: {load_house('european').name}.") < page.index("No fault found")
    assert "Round 2, seat 1: =slow &lt;b&gt;" in page
    assert 'Flashed hole card</td><td class="figure">2<' in page
