"""Side bets, tokes and the further house rules in a record. Every amount is worked out by hand."""

import csv
from pathlib import Path

import pytest

from tests.support import sample_records
from tests.support.records import Checked, at, one_round, save
from tests.support.written_rounds import run

BETS = "[21+3, top-3, perfect-pairs, lucky-ladies, match-the-dealer, buster]"
BUST = at("10 6 K", paid="take")
ROWS = [
    ["round", "house", "staff", "dealer", "bet", "cards", "paid", "Side bets", "Side paid", "Toke", "Toke paid"],
    ["1", "h.yaml", "A", "9c 9d", "10", "7h 8h", "take", "buster 2, 21+3 5", "take 50", "2", "2"],
    ["1", "", "", "", "10", "As Kd", "15", "perfect-pairs 5", "L", "2", "2"],
]
YAML = """\
house: h.yaml
staff: A
scenarios:
  - dealer: 9c 9d
    seats:
      - {bet: 10, cards: 7h 8h, paid: take, toke: 2, toke_paid: 2,
         side_bets: {buster: 2, 21+3: 5}, side_paid: [take, 50]}
      - {bet: 10, cards: As Kd, paid: 15, side_bets: perfect-pairs 5, side_paid: L, toke: 2, toke_paid: 2}
"""


def judged(dealer, *seats, **settings):
    checked = one_round(dealer, *seats, **{"side_bets": BETS} | settings)
    assert checked.json["rounds"] == 1, checked.stderr
    return checked.found, checked.unchecked


def stood(cards, side_bets, side_paid, paid="take"):
    return at(cards, paid=paid, side_bets=side_bets, side_paid=side_paid)


@pytest.fixture
def record():
    save(f"side_bets: {BETS}", "h.yaml")
    return save(sample_records.text(ROWS))


def test_every_format_gives_the_same_findings(record):
    checked = Checked(record)
    assert sorted(checked.found) == ["payout 1 21+3 5.00", "payout 1 toke 4.00", "payout 2 toke -1.00"]
    assert checked.json["money"] == [{"currency": "$", "overpaid": "5.00", "underpaid": "0.00"}]
    assert checked.json["tokes"] == [{"currency": "$", "overpaid": "4.00", "underpaid": "1.00"}]
    for other in (save(YAML, "record.yaml"), sample_records.workbook(Friday=ROWS)):
        assert sample_records.result(Checked(other)) == sample_records.result(checked)


def test_every_report_names_the_wager_and_sums_tokes_apart(record):
    printed = run("check", record, "--csv", "found.csv", "--html", "page.html").stdout
    for text in (printed, Path("page.html").read_text(encoding="utf-8")):
        assert "Tokes were overpaid $4, and underpaid $1." in text
        assert "eat 1, 21+3: " in text
        assert "9 to 1 on $5 is $45" in text
    assert "Players were overpaid $5, and underpaid $0." in printed
    with Path("found.csv").open(encoding="utf-8-sig") as file:
        assert sorted(row["wager"] for row in csv.DictReader(file)) == ["21+3", "toke", "toke"]


def test_a_sheet_of_findings_with_no_wager_column_is_replaced(record):
    run("check", record, "--csv", "found.csv")
    save(Path("found.csv").read_bytes().splitlines(keepends=True)[0].replace(b",wager", b""), "found.csv")
    assert run("check", record, "--csv", "found.csv").exit_code == 1
    assert b"toke" in Path("found.csv").read_bytes()


@pytest.mark.parametrize(
    ("dealer", "seat", "found", "unchecked"),
    [
        ("9c 9", stood("7h 8h", "21+3 5", "win"), [], ["1 21+3"]),
        ("Kc 9", stood("7h 8h", "21+3 5", "W"), ["payout 1 21+3 10.00"], []),
        ("9c 9", stood("7h 8h", "21+3 5", "L"), ["payout 1 21+3 -50.00"], []),
        ("9c 9", stood("7h 8h", "21+3 5", "won 45"), [], []),
        *(("9c 9", stood("7h 8h", "21+3 5", entry), [], ["1 21+3"]) for entry in ("void", "?", "", "-")),
        ("9c 9", stood("7h 8h", "21+3 5", "take", paid="void"), [], ["1.1", "1 21+3"]),
        # One entry for two bets is the first's only if it fits
        ("9c 9", stood("7h 8h", "top-3 5, 21+3 5", "45"), [], ["1 top-3", "1 21+3"]),
        ("9c 9", stood("7h 8h", "top-3 5, 21+3 5", "take"), [], ["1 21+3"]),
        ("9c 9", stood("7h 8h", "top-3 5, 21+3 5", "? 40"), ["payout 1 21+3 -5.00"], ["1 top-3"]),
        ("9c 9", stood("7h 8h", "21+3 5", "", paid="35"), [], ["1.1", "1 21+3"]),
        # A missing suit matters only where it could change the result
        ("9 9", stood("7 8", "21+3 5", "take"), ["payout 1 21+3 -50.00"], []),
        ("K 9", stood("7 8", "21+3 5", "45"), [], ["1 21+3"]),
        ("K 9", stood("7h 8s", "21+3 5", "45"), ["payout 1 21+3 50.00"], []),
        ("K 9", stood("8 8", "perfect-pairs 5", "125"), [], ["1 perfect-pairs"]),
        ("K 9", stood("8h ?", "perfect-pairs 5", "125"), [], ["1.1", "1 perfect-pairs"]),
        # BJ names no ten, and no up card
        ("Ks 9", stood("BJ", "match-the-dealer 5", "20", paid="15"), [], ["1 match-the-dealer"]),
        ("7s K", stood("BJ", "match-the-dealer 5", "20", paid="15"), ["payout 1 match-the-dealer 25.00"], []),
        ("BJ", stood("Ks 9d", "match-the-dealer 5", "20"), [], ["1 match-the-dealer"]),
        ("As ?", stood("Qh Qh", "lucky-ladies 1", "1000"), [], ["draw", "1.1", "1 lucky-ladies"]),
        # A Buster is settled on the cards that should have stood
        ("10 7 K", stood("10 6", "buster 5", "10"), ["draw", "payout 1 buster 15.00"], []),
        ("10 6", stood("10 6 K", "buster 5", "take"), ["draw"], ["1 buster"]),
        ("10 6 ?", stood("10 6 K", "buster 5", "10"), [], ["draw", "1 buster"]),
        # A toke follows the first hand
        ("10 8", at("8 8", "split K 2, wave / hit K", "0 10", toke="5", toke_paid="P"), [], []),
        ("10 8", at("10 9", paid="10", toke="5", toke_paid="W"), [], ["1 toke"]),
        ("10 8", at("10 7", paid="L", toke="5", toke_paid="W"), ["payout 1 toke 10.00"], []),
        ("10 8", at("10 7", "wave 2", "10", toke="5", toke_paid="5"), ["signal 1.1"], ["1.1", "1 toke"]),
        ("10 8", at("10 ?", paid="10", toke="5", toke_paid="5"), [], ["1.1", "1 toke"]),
    ],
)
def test_only_what_is_certain_is_judged(dealer, seat, found, unchecked):
    assert judged(dealer, seat) == (found, unchecked)


@pytest.mark.parametrize(
    ("play", "paid", "toke_paid", "found", "unchecked"),
    [
        ("double K", "20", "5", [], []),
        ("double K", "20", "8", [], ["1 toke"]),
        ("double K", "20", "10", [], ["1 toke"]),
        ("double K", "20", "11", ["payout 1 toke 6.00"], []),
        ("double K", "20", "4", ["payout 1 toke -1.00"], []),
        ("double K", "20", "-10", ["payout 1 toke -15.00"], []),
        ("hit K", "10", "10", ["payout 1 toke 5.00"], []),
        ("double 2", "take", "-10", [], ["1 toke"]),
        ("double 2", "take", "10", ["payout 1 toke 15.00"], []),
        ("double 8", "push", "10", ["payout 1 toke 10.00"], []),
    ],
)
def test_a_player_may_have_doubled_the_toke_with_the_hand(play, paid, toke_paid, found, unchecked):
    seat = at("6 5", play=play, paid=paid, toke="5", toke_paid=toke_paid)
    assert judged("K 9", seat) == (found, unchecked)


def test_a_side_bet_has_its_own_limits_and_a_toke_none():
    limits = "{21+3: {min: 2, max: 25}}"
    for stake, found in (("1", ["limit 1 21+3"]), ("2", []), ("25", []), ("26", ["limit 1 21+3"])):
        seat = stood("7h 8s", f"21+3 {stake}", "take") | {"toke": "1", "toke_paid": "take"}
        assert judged("K 9", seat, side_bets=limits) == (found, [])


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({"side_bets": "royal-match 5"}, "does not offer royal-match"),
        ({"side_paid": "45"}, "the seat has no side bet"),
        ({"toke_paid": "5"}, "the seat has no toke"),
        ({"side_bets": "21+3 5", "side_paid": "45 take"}, "has 2 entries, and the seat has 1 side bet"),
        ({"side_bets": "21+3 5, buster 5", "side_paid": "45,10"}, "ambiguous"),
        ({"side_bets": "buster 5", "side_paid": "bust"}, "does not say what a side bet got"),
    ],
)
def test_a_row_that_cannot_be_as_written_is_an_error(cells, said):
    checked = one_round("K 9", at("10 8", paid="take", **cells), side_bets=BETS)
    assert (checked.code, checked.stderr.count("error")) == (2, 1)
    assert said in checked.stderr


def test_under_another_house_a_bet_that_it_lacks_is_left_out():
    record = save("round,dealer,bet,cards,paid,side_bets,side_paid\n1,10 6 K,10,10 6 K,take,buster 5,10\n")
    checked = Checked(record, "--house", "shoe")
    assert (checked.code, checked.found, checked.unchecked) == (0, [], ["draw", "1 buster"])


@pytest.mark.parametrize("heading", ["21+3", "Lucky Ladies", "perfect_pair paid", "21 plus 3 ($)", "BUSTER"])
def test_a_column_named_after_a_side_bet_gets_a_warning(heading):
    checked = Checked(save(f"round,dealer,bet,cards,paid,{heading},pit\n1,10 7,10,10 8,10,5,\n"))
    assert (checked.code, checked.stderr.count("warning")) == (0, 1)
    assert f"Cell F1: the column '{heading}' is ignored. Write the bet under 'side_bets'" in checked.stderr


@pytest.mark.parametrize("takes", ["one-bet", "original-bet"])
@pytest.mark.parametrize(
    ("paid", "found", "unchecked"),
    [
        ("take push", [], []),
        ("push -10", [], []),
        ("take take", ["payout 1.2 -20.00"], []),
        ("push push", ["payout 1.1 10.00"], []),
        ("10 20", ["payout 1.1 40.00"], []),
        ("push ?", [], ["1.2", "1.1"]),
        ("? take", ["payout 1.2 -10.00"], ["1.1"]),
    ],
)
def test_any_hand_may_give_up_the_one_bet(takes, paid, found, unchecked):
    seat = at("8 8", "split K 3 / double 9", paid, toke="1", toke_paid="take")
    assert judged("K A", seat, hole_card="none", late_blackjack_takes=takes) == (found, unchecked)


CHARLIE, TIE_WINS = {"charlie": 5}, {"natural_tie": "wins", "hole_card": "none"}
PUSHES = {"dealer_22": "pushes"}
NATURALS = {"insurance_for": "naturals", "hole_card": "none"}
NOT_ACE = {"surrender": "yes", "surrender_against": "not-ace", "hole_card": "no-peek"}
ORIGINAL = {"late_blackjack_takes": "original-bet", "hole_card": "none"}
INSURED = {"insurance": "5", "insurance_paid": "take"}


@pytest.mark.parametrize(
    ("settings", "dealer", "seat", "found", "unchecked"),
    [
        (CHARLIE, "10 6 4", at("2 3 4 2 5", paid="take"), ["payout 1.1 -20.00"], ["draw"]),
        (CHARLIE, "10 6 4", at("2 3 4 2 5", paid="10"), ["draw"], []),
        (CHARLIE, "10 9", at("2 3 4 2 5 K 2", paid="take"), ["request 1.1"], ["1.1"]),
        (CHARLIE, "10 9", at("2 3 4 2 5", "stand", "10"), [], []),
        (CHARLIE, "10 9", at("2 3 4 7 ?", paid="take"), [], ["1.1"]),
        (CHARLIE, "10 9", at("2 3 2 2 ?", paid="take"), ["payout 1.1 -20.00"], []),
        (TIE_WINS, "K", at("A K", paid="15"), [], []),
        (TIE_WINS, "K A", at("A K", paid="push"), ["payout 1.1 -15.00"], ["draw"]),
        (PUSHES, "10 6 6", at("10 6 5", paid="10"), ["payout 1.1 10.00"], []),
        (PUSHES, "10 6 6", at("10 ?", paid="10"), [], ["1.1"]),
        (PUSHES, "10 6 6", at("9 ?", paid="10"), ["payout 1.1 10.00"], []),
        (PUSHES, "10 6 7", at("10 2", paid="push"), ["payout 1.1 -10.00"], []),
        (NATURALS, "A 9", at("10 9", paid="take", **INSURED), ["insurance 1"], []),
        (NATURALS, "A 9", BUST | INSURED, ["insurance 1"], ["draw"]),
        (NATURALS, "A 9", at("10 ?", paid="15", **INSURED), [], ["1.1"]),
        (NATURALS, "A 9", at("10 9", paid="take", insurance="5 refused"), [], []),
        (NOT_ACE, "A 9", at("10 6", "surrender", "-5"), ["request 1.1"], ["1.1"]),
        (NOT_ACE, "? 9", at("10 6", "surrender refused", "take"), [], ["draw", "1.1"]),
        (NOT_ACE, "BJ", at("10 6", "surrender", "-5"), [], []),
        ({"dealer_plays_out": "yes"}, "10 6", BUST, ["draw"], []),
        ({"dealer_plays_out": "yes"}, "10 6 5", BUST, [], []),
        (ORIGINAL, "K", at("10 2", "double K", "take"), ["draw"], ["1.1"]),
        (ORIGINAL, "K 5", at("10 2", "double K", "take"), [], []),
        (ORIGINAL, "K A", at("10 2", "double K", "take"), ["payout 1.1 -10.00"], []),
        (ORIGINAL, "K A", at("10 2", "double ? bust", "-10"), [], ["1.1"]),
        ({"hole_card": "none"}, "K 5", stood("Q Q 5", "lucky-ladies 1", "125"), [], ["draw", "1 lucky-ladies"]),
        ({"hole_card": "none"}, "K", stood("Qh Qh 5", "lucky-ladies 1", "125"), ["draw"], ["1 lucky-ladies"]),
    ],
)
def test_one_fault_under_a_house_rule_is_one_finding(settings, dealer, seat, found, unchecked):
    assert judged(dealer, seat, **settings) == (found, unchecked)
