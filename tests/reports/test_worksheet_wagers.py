"""Side bets, tokes and the floor's work on paper."""

import re

from tests.support.pack_files import write
from tests.support.worksheets import page_of, parts
from tests.support.written_rounds import deal, offering, seat
from trainer.game.floor import Incident, Mishap
from trainer.game.procedure import play_round
from trainer.game.value import replace
from trainer.grading.referee import Referee
from trainer.reports.html.render import _environment

WAGERS = """
house: {side_bets: [21+3, buster, top-3]}
scenarios:
  - dealer: 9c 7d Ks
    seats:
      - {bet: 7 red, cards: 7h 8h, side_bets: "21+3 5, buster 2"}
      - {bet: 10, cards: As Kd, toke: 2}
      - {bet: 10, cards: 8s 8d, play: "split 10 9, stand / stand", side_bets: 21+3 1}
"""
PIT = """
house: {calls: {colour-up: yes, split-tens: yes, double-for-less: yes, double-hard-12: yes}, approvals: colour-up}
skills: chips, limits, calls, incidents
scenarios:
  - before: [{seat: 2, cash: 200}, {seat: 5, colour_up: 23 red 7 green}]
    dealer: 9 9
    seats:
      - {seat: 1, put_out: 6000, bet: 5000, cards: 10 9}
      - {seat: 3, put_out: 2, bet: 5, cards: 10 8}
      - {seat: 4, bet: 5, cards: 10 8}
  - {dealer: 9 9, seats: [{bet: 10, cards: 10 2, play: double 7 for 5}]}
  - {dealer: 9 9, seats: [{bet: 10, cards: 9 2, play: double 7}]}
  - {dealer: 9 9, seats: [{bet: 10, cards: 10 9}], incident: {what: bet-capped, seat: 1}}
"""


def test_side_bets_and_tokes_are_asked_with_their_pay_tables_and_answered():
    drill, key = parts(WAGERS)
    for answer in (
        "Seat 1, 21+3: Pay $45. 7♥ 8♥ 9♣ is a straight",
        "Seat 1, Buster: Pay $4.",
        "Seat 2, toke: Pay $3.",
        "Seat 3, 21+3: Take $1.",
    ):
        assert answer in key
    assert ("Straight: 9 to 1" in drill, "Top 3" in drill, "$45" in drill) == (True, False, False)
    assert "21+3, on the cards first dealt 8 ♠ 8 ♦" in drill
    assert "7 ♥ 8 ♥ 5 5 5 5 5 5 5" in drill


def test_a_pack_about_side_bets_asks_nothing_else():
    drill, _ = parts(WAGERS + "skills: side-bets\n")
    assert (drill.count("Amount"), "Push" in drill) == (3, False)


def test_the_floors_work_is_asked_and_answered():
    drill, key = parts(PIT)
    for answer in (
        "Give $200 in chips to seat 2",
        "Give $290 in chips to seat 5, such as 2 black, 3 green and 3 red.",
        "Cut the bet at seat 1 back to $5,000.",
        "Refuse the bet at seat 3",
        "Every other bet stands.",
        '2. Call "Colour coming in" and wait for the floor.',
        '3. Call "Double for less".',
        'Call "Doubling a hard 12 or more". It is called when a player doubles on hard 12 or more. 4. No call.',
        '5. Stop, call the floor, and say: "A bet got larger after the deal."',
    ):
        assert answer in key
    assert ("Bets: $5 to $5,000" in drill, "$100 × 2" in drill, "leaves $5 on it" in drill) == (True, True, True)
    assert not re.search("290|grown|Settling", drill)


def test_an_answer_that_is_an_amount_has_a_blank():
    drill, key = page_of(write("questions:\n  - {ask: 'What is 7 green?', amount: 175}")).split("Answer key")
    assert ("What is 7 green?" in drill, "175" in drill.partition("<body>")[2], "$175" in key) == (True, False, True)


def test_a_reports_picture_names_side_bets_and_shows_an_incident():
    round_ = deal("9 9", seat("10 9", side={"lucky-ladies": 5}, toke=1), side_bets=offering("lucky-ladies"))
    round_ = play_round(round_.house, replace(round_.scenario, incident=Incident(Mishap.BET_CAPPED, 1)))
    picture = _environment().get_template("pieces.html").module.marked_hand(Referee(round_, only=1).view())
    assert all(words in picture for words in ("Lucky Ladies", "Toke", "leaves $5 on it"))
