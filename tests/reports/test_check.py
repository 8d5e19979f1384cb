"""What `check` prints and writes."""

import csv
import json
import re
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.support.records import Checked, at, save, sheet_text
from tests.support.sample_records import ROWS, text, with_cells
from tests.support.written_rounds import run


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.words = set(), set(), []
        self.source = Path(path).read_text(encoding="utf-8")
        self.feed(self.source)
        self.text = " ".join(self.words)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.words += data.split()


def written_findings():
    with Path("found.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def lines(*arguments):
    return [" ".join(line.split()) for line in run("check", *arguments).stdout.splitlines()]


def test_a_finding_says_where_what_happened_what_was_due_the_rule_and_the_mistake():
    finding = " ".join(lines(save(text(ROWS[:2]))))
    assert finding.startswith("record.csv:2: round 1, seat 1: payout (Dealer É) Happened")
    assert "Happened The dealer paid $35" in finding
    for part in "Due Pay $52.50 to seat 1.", "$35 + $17.50 = $52.50", "(natural-pays)", "(natural-even-money)":
        assert part in finding


def test_the_house_is_named_once_and_so_is_a_findings_mistake():
    printed = lines(save(text(ROWS[:2])))
    assert [line for line in printed if "Shoe game" in line] == printed[-1:] == ["House: Shoe game."]
    assert " ".join(printed).partition("Commonest mistakes")[0].count("even money") == 1


def test_the_summary_is_by_kind_and_by_staff_and_never_nets_money():
    printed = lines(save(text()))
    assert [line for line in printed if line.startswith("Wrong amount paid or taken (payout) 2 50.0%")]
    assert [line for line in printed if line.startswith("Too many or too few cards drawn (draw) 1 25.0%")]
    assert "Dealer B 2 2 100.0% $15 $0" in printed
    assert "Dealer É 2 2 100.0% $0 $17.50" in printed
    assert "Players were overpaid $15, and underpaid $17.50." in printed


def test_the_sums_as_json():
    rounds = [("Dealer A", "15"), ("dealer  a", "5"), ("", "10"), ("", "10"), ("Dealer B", "10")]
    rows = ({"round": n, "dealer": "9 9", "staff": who} | at("10 9", paid=paid) for n, (who, paid) in enumerate(rounds))
    sums = Checked(save(sheet_text(rows, ("round", "staff", "dealer", "bet", "cards", "play", "paid")))).json
    assert (sums["error_rate"], sums["by_kind"]) == (0.4, {"payout": {"findings": 2, "error_rate": 0.4}})
    assert sums["money"] == [{"currency": "$", "overpaid": "5.00", "underpaid": "5.00"}]
    staff = [(each["staff"], each["rounds"], each["error_rate"]) for each in sums["by_staff"]]
    assert staff == [("Dealer A", 4, 0.5), ("Dealer B", 1, 0)]


def test_currencies_are_not_added_together():
    save("currency: €", "euro.yaml")
    rows = (
        {"round": house, "house": house, "dealer": "9 9"} | at("10 8", paid="10") for house in ("shoe", "euro.yaml")
    )
    assert "Players were overpaid $10 and €10, and underpaid $0." in lines(save(sheet_text(rows)))


def test_what_was_not_judged_is_listed_with_its_reason_and_counted_beside_the_verdict():
    printed = lines(save(text([ROWS[0], with_cells(I2="")[1], ROWS[2]])))
    assert printed[:3] == ["Not judged", "The record does not say what was paid.", "record.csv:2: round 1, seat 1"]
    assert printed[-3:-1] == ["No fault found in 1 round.", "2 hands checked. 1 item could not be judged."]


def test_a_record_without_a_result_is_not_said_to_have_no_fault():
    assert "No hand could be judged in 1 round." in lines(save(text(with_cells(I2="")[:2])))


def test_the_sheet_of_findings_holds_what_the_json_does():
    findings = Checked(save(text()), "--csv", "found.csv").findings
    for each in findings:
        each["mistakes"] = " ".join(each["mistakes"])
        each.setdefault("wager", None)
    assert written_findings() == [{key: str(value or "") for key, value in each.items()} for each in findings]
    assert written_findings()[0]["amount"] == "-17.50"


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(A1)", "＝1+1", '"=1+1', "\u200b=1+1", "a;=1+1"])
def test_the_sheet_of_findings_holds_no_formula(name):
    run("check", save(text(with_cells(A6=name, B6=name))), "--csv", "found.csv")
    row = written_findings()[-1]
    assert row["round"] == row["staff"] == ("a;'=1+1" if name.startswith("a") else f"'{name}")


def test_the_page_has_the_sums_a_chart_and_the_cards_of_each_faulty_round():
    rows = [*with_cells(F2="Ah Ks"), ["5", "", "9 9", "1", "10", "10 9", "", "", "10"]]
    run("check", save(text(rows)), "--html", "page.html")
    page = Page("page.html")
    assert "4 findings in 4 of 5 rounds: an error rate of 80.0%." in page.text
    assert "$15 overpaid to players $17.50 underpaid to players" in page.text
    assert "Seat 1 A ♥ K ♠ blackjack · bet $35 paid $35" in page.text
    assert "Dealer 10 7 4 17 drew on" in page.text
    assert re.findall(r"Round (\d)", page.text) == ["1", "2", "3", "4"]
    assert re.findall(r'style="width: ([\d.]+)%', page.source)[:3] == ["100.0", "50.0", "50.0"]


def test_the_page_shows_hands_as_they_were_dealt_and_marks_no_payout_that_was_not_judged():
    seats = at("8 8", "split 3 K, double 9 / wave", "take take", saw="no-peak"), at("10 9", paid="push")
    run("check", save(sheet_text({"round": 1, "dealer": "A K"} | seat for seat in seats)), "--html", "page.html")
    page = Page("page.html")
    assert "8 3 9 20 · bet $10 + $10 taken, not judged 8 K 18 · bet $10 taken, not judged" in page.text
    assert re.findall('<div class="wrong">(.*?)<', page.source) == ["push"]
    assert "Warnings about the record record.csv, line 2: Cell K2: 'no-peak' is not the id of a mistake" in page.text


def test_the_page_is_self_contained_and_users_text_stays_text():
    markup = '<script src="x.js"></script><img src=x onerror=alert(1)>'
    save(f"name: '{markup}'", "own.yaml")
    rows = [[*row, "own.yaml", markup, markup] for row in with_cells(A6=markup, B6=markup, F5="<img>")]
    rows[0][-3:] = "house", "table", "time"
    run("check", save(text(rows), "a&b.csv"), "--html", "page.html")
    page = Page("page.html")
    assert f"Round {markup} {markup} · table {markup} · {markup} · {markup}" in page.text
    assert "Cell F5: '<img>' is not a card." in page.text
    assert not page.tags & {"script", "img", "link", "iframe", "object"}
    assert page.attributes <= {"lang", "charset", "name", "content", "http-equiv", "class", "style"}
    assert not re.search(r"url\(|@import|https?:", page.source)


def test_no_control_character_is_passed_on():
    name = "A\x1b[2J\x07\x9b\u202eB"
    path = save(text(with_cells(A6=name, B6=name, F5=name, K4=name)))
    result = run("check", path, "--html", "page.html", "--csv", "found.csv")
    as_json = run("check", path, "--json").stdout
    assert "round A?[2J???B" in result.stdout
    assert json.loads(as_json)["findings"][-1]["round"] == name
    for output in result.stdout, result.stderr, as_json, Page("page.html").source, str(written_findings()):
        assert not re.search("[\x1b\x07\x9b\u202e]", output)


@pytest.mark.parametrize("option", ["--html", "--csv"])
def test_a_report_replaces_an_earlier_one_and_never_the_record(option):
    record = save(text())
    assert [run("check", record, option, "report").exit_code for _ in range(2)] == [1, 1]
    refused = run("check", record, option, record)
    assert (refused.exit_code, record.read_bytes()) == (2, text().encode())
    assert "already exists" in refused.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_record_has_a_progress_bar_on_a_terminal_only(monkeypatch):
    from tests.benchmark.tools import TRAINER, Terminal

    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    record = save("round,dealer,bet,cards,paid\n" + "".join(f"{n},9 9,10,10 9,10\n" for n in range(7000)))
    shown = b""
    with Terminal([*TRAINER, "check", record]) as terminal:
        while b"House:" not in shown:
            more = terminal.read(60)
            assert more
            shown += more
    shares = [int(each) for each in re.findall(rb"Checking record\.csv.*?(\d+)%", shown)]
    assert shares == sorted(shares)
    assert len(set(shares)) >= 3
    assert b"\x1b[?25h" in shown.rpartition(b"%")[2].partition(b"No fault found in 7,000 rounds.")[0]  # the cursor
    assert run("check", record).stderr == ""
