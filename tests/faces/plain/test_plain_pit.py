"""Plain mode with side bets, tokes, exchanges, limits, calls and incidents."""

import pytest

from tests.support.written_rounds import run

HOUSE = """
based_on: shoe
name: Busy
min_bet: 5
max_bet: 500
side_bets: {21+3: {max: 25}, buster: yes}
calls: {checks-play: 100, colour-up: yes, split-tens: yes}
approvals: colour-up
remedies: {bet-capped: Put it back.}
"""
PACK = """
title: A busy table
house: busy.yaml
scenarios:
  - title: Everything
    before:
      - {seat: 2, cash: 140}
      - {seat: 5, colour_up: 23 red 7 green}
    dealer: 9c 9d
    incident: {what: bet-capped, seat: 3}
    seats:
      - {seat: 1, put_out: 600, bet: 500, cards: 7h 8h, side_bets: "21+3 5, buster 2", toke: 1}
      - {seat: 3, put_out: 2, bet: 3 red 1 green, cards: Ks Qd, side_bets: 21+3 5}
"""
OPENING = ["exchange 4 green 8 red", "call colour up", "color up", "2x100 3x25 3x5", "cut seat 1 to 500", "seat 3",
           "refuse", "checks play", "deal"]  # fmt: skip
PLAY = ["take", "pay 45 on the 21+3 at seat 1", "seat 1", "stand", "floor", "5", "next", "reveal", "stop"]
SETTLING = ["pay 40", "take seat 1", "take toke", "take buster"]


@pytest.fixture
def played(tmp_path):
    (tmp_path / "busy.yaml").write_text(HOUSE)
    (tmp_path / "pack.yaml").write_text(PACK)

    def play(lines, *options):
        return run("play", tmp_path / "pack.yaml", "--plain", *options, input="\n".join(lines) + "\n").stdout

    return play


@pytest.mark.parametrize("mode", ["learn", "practice"])
def test_all_of_it_is_dealt_in_words_that_people_would_guess(played, mode):
    output = played(OPENING + PLAY + SETTLING, "--mode", mode)
    assert "100%. 1 of 1 correct." in output
    assert ("Small mistake" in output, "That does not count" in output, output.isascii()) == (False, False, True)


def test_sizing_into_the_green_that_lies_on_reds_is_a_slip(played):
    output = played(OPENING + PLAY + ["=", *SETTLING[1:]])
    assert "Sort a stack before you size into it" in output
    assert "100%. 1 of 1 correct." in output


def test_the_losing_side_bet_may_be_taken_first(tmp_path):
    (tmp_path / "pack.yaml").write_text("""
house: {side_bets: [21+3]}
skills: side-bets
scenarios:
  - dealer: 9c 9d
    seats: [{bet: 10, cards: Kh 7s, side_bets: 21+3 5}, {bet: 10, cards: Kc 7c, side_bets: 21+3 5}]
""")
    output = run("play", tmp_path / "pack.yaml", "--plain", input="take the 21+3 at seat 1\npay 45\n").stdout
    assert ("100%. 1 of 1 correct." in output, "slip" in output) == (True, False)


def test_the_table_is_read_as_it_lies_and_nothing_is_added_up_or_named(played):
    output = played(OPENING + PLAY[:4])
    for line in (
        "Limits. Bets: $5 to $500. 21+3: up to $25.",
        'Seat 2 puts down cash: 1 note of $100 and 2 notes of $20. Says "Chips, please."',
        "Seat 5 puts down 23 red $5 and 7 green $25.",
        "Seat 3 has king of spades, queen of diamonds. Bet: 3 red $5 and 1 green $25.",
        "Seat 1's Buster is 2 white $1.",
        "Marker: the 21+3 at seat 3.",
        "At seat 3 a hand passes over the bet",
    ):
        assert line in output
    assert "capped" not in output


def test_the_signs_stay_open_in_an_exam_and_only_a_remedy_is_heard(played):
    lines = ["pays", "calls", *OPENING, *PLAY[:6]]
    practice, exam = played(lines), played(lines, "--mode", "exam")
    for heard in (
        "Straight flush: 9 to 1.",
        "for a colour-up, then wait for the floor",
        'The floor says: "Put it back."',
    ):
        assert (practice.count(heard), exam.count(heard)) == (1, 1)
    assert ("Go ahead." in practice, "Go ahead." in exam) == (True, False)


def test_what_is_not_understood_or_is_given_up_costs_nothing(played):
    noise = ["call", "", "call nonsense", "cancel", "floor", "99", "", "exchange 140", "exchange 2 mauve", "give 25x2",
             "hit", "", "take toke at seat 3", "cut seat 6 to 5", "look", "limits", "seat 1 hand 3"]  # fmt: skip
    output = played(noise + OPENING + ["deal", "exchange", "pay 21+3 lots"] + PLAY + SETTLING)
    assert "100%. 1 of 1 correct." in output
    assert "False alarms: 0." in output


def test_a_verdict_is_in_the_past_and_names_the_wager(played):
    output = played([*OPENING, "take", "seat 3", "stand"])
    assert 'The table moved the marker and typed "pay" for you.' in output
    assert "7 of hearts, 8 of hearts, 9 of clubs is a straight" in played([*OPENING, "take", "take"])
