"""Chips as they lie, what comes before the deal, calls and incidents, in packs and houses."""

import json

import pytest

from tests.support.written_rounds import run
from trainer.formats.packs.reader import read_pack
from trainer.formats.packs.scenarios import pack_text
from trainer.practice.items import RoundItem
from trainer.storage.items import read_item, write_item

BUSY = """\
house:
  calls: {checks-play: 100, change: $100, color up: yes}
  approvals: colour-up
  remedies: {bet-capped: Take those chips off.}
  side_bets: {21+3: {min: 5, max: 25}}
scenarios:
  - before:
      - {seat: 2, cash: 200}
      - {seat: 5, colour_up: 23 red 7 green}
      - {seat: 6, change: 1 black}
    incident: {what: bet-capped, seat: 3}
    dealer: 9c 9
    seats:
      - {seat: 1, put_out: 6000, bet: 5000, cards: 10 9}
      - seat: 3
        put_out: 2 white
        bet: 3 Red, 2 greens
        cards: 6h 5s
        side_put_out: 21+3 6 red
        side_bets: 21+3 5 red
        toke: 2x1
        play: double 9 for 13 red
"""


def pack(tmp_path, text):
    path = tmp_path / "pack.yaml"
    path.write_text(text, encoding="utf-8")
    return path


def as_dealt(round_):
    return round_.house, round_.steps, [set(seat.stacks) for seat in round_.scenario.seats]


def test_the_key_lists_before_as_written_then_the_seats_then_the_call_then_the_deal(tmp_path):
    steps = json.loads(run("key", pack(tmp_path, BUSY), "--json").stdout)["scenarios"][0]["steps"]
    assert [{key: value for key, value in step.items() if key != "rule"} for step in steps[:14]] == [
        {"do": "call", "seat": 2, "call": "change"},
        {"do": "exchange", "seat": 2, "amount": "200.00"},
        {"do": "call", "seat": 5, "call": "colour-up"},
        {"do": "exchange", "seat": 5, "amount": "290.00"},
        {"do": "call", "seat": 6, "call": "change"},
        {"do": "exchange", "seat": 6, "amount": "100.00"},
        {"do": "limit-bet", "seat": 1, "amount": "5000.00"},
        {"do": "refuse", "seat": 3},
        {"do": "limit-bet", "seat": 3, "wager": "21+3", "amount": "25.00"},
        {"do": "call", "call": "checks-play"},
        {"do": "deal"},
        {"do": "take", "seat": 3, "wager": "21+3", "amount": "25.00"},
        {"do": "stand", "seat": 1, "hand": 1},
        {"do": "call", "seat": 3, "call": "floor", "incident": "bet-capped"},
    ]


def test_any_wager_may_be_chips_and_they_are_kept_from_the_bottom_up(tmp_path):
    seat = read_pack(pack(tmp_path, BUSY)).entries[0].round.scenario.seat(3)
    assert (seat.bet, seat.toke, seat.play[0][0].amount) == (65_00, 2_00, 65_00)
    assert [(kind, [(n, chip.colour) for chip, n in stack]) for kind, stack in seat.stacks] == [
        ("hand", [(2, "white")]),
        ("hand", [(3, "red"), (2, "green")]),
        ("21+3", [(6, "red")]),
        ("21+3", [(5, "red")]),
        ("toke", [(2, "white")]),
        ("hand", [(13, "red")]),
    ]


def test_it_is_the_same_round_once_saved_or_written_as_a_pack(tmp_path):
    round_ = read_pack(pack(tmp_path, BUSY.replace("13 red", "10 red"))).entries[0].round
    assert as_dealt(read_item(write_item(RoundItem(round=round_))).round) == as_dealt(round_)
    text = "".join(pack_text("Again", round_.house, [(round_.scenario, ("signals",))]))
    assert read_pack(pack(tmp_path, text)).entries[0].round.steps == round_.steps


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("3 Red, 2 greens", "13 blue", 17, "The rack has no blue chip."),
        ("cash: 200", "cash: 200, change: 1 black", 8, "This is not one exchange."),
        ("23 red 7 green", "290", 9, "is not a stack of chips."),
        ("23 red 7 green", "2 black", 8, "is already in the chips"),
        ("bet: 5000", "bet: 4000", 14, "$6,000 is put out, so the bet is $5,000, not $4,000."),
        ("put_out: 6000, bet: 5000", "bet: 6000", 14, "would not be dealt to."),
        ("what: bet-capped, seat: 3", "what: late-bet, seat: 3", 11, "seat 3 has a bet."),
        ("what: bet-capped, seat: 3", "what: dispute, seat: 4", 11, "Nobody is betting at seat 4."),
        ("what: bet-capped, seat: 3", "what: bet-caped, seat: 3", 11, "bet-caped"),
        ("what: bet-capped, seat: 3", "what: dispute", 11, "seat"),
        ("color up: yes", "split-tens: 50", 2, "takes no amount."),
        ("approvals: colour-up", "approvals: cash-in", 3, "cash-in"),
    ],
)
def test_what_cannot_be_dealt_is_an_error_at_its_line(tmp_path, old, new, line, cause):
    errors = read_pack(pack(tmp_path, BUSY.replace(old, new))).errors
    assert [(each.line, cause in each.cause) for each in errors] == [(line, True)], errors


def test_a_bet_under_the_minimum_of_a_house_that_cases_its_bets_is_shown_as_dealt(tmp_path):
    text = "house: {case_bets: yes, min_bet: 15}\nscenarios:\n- {dealer: 9 9, seats: [{bet: %s, cards: 10 9}]}"
    assert [read_pack(pack(tmp_path, text % bet)).entries[0].round.steps[0].do for bet in (15, 10)] == ["deal", "stand"]


def test_a_question_may_ask_for_an_amount(tmp_path):
    (question,) = read_pack(pack(tmp_path, "questions:\n- {ask: Pay 25, amount: $37.50}")).questions
    assert (question.amount, question.answer, question.wrong) == (37_50, "$37.50", ())
