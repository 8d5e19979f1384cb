"""Whatever a drill deals is a sound pack, under any house that lints clean."""

import random
from itertools import islice

import pytest

from tests.support.pit_rounds import chips
from tests.support.written_rounds import house, offering, run
from trainer.game.floor import CallId
from trainer.game.house import Chip
from trainer.game.steps import Call
from trainer.game.value import replace
from trainer.practice.drills.drill import DRILLS, Drill
from trainer.practice.drills.shift.patrons import new_patron
from trainer.practice.drills.shift.seating import colour_up_to_leave
from trainer.practice.drills.stakes import Stakes

CALLS = "calls: {checks-play: 60, change: 33, colour-up: yes, double-for-less: yes, side-bet-win: 100, big-payout: 70}"
ODD_HOUSES = {
    "tens": "round_to: 10, min_bet: 25, chips: {5: red, 25: green, 100: black}, calls: {change: 100}",
    "a maximum between two units": f"round_to: 2, min_bet: 7.50, max_bet: 75, case_bets: yes, {CALLS}",
    "a minimum that chips cannot make": f"round_to: 10, chips: {{2: blue, 10: red, 50: green}}, {CALLS}",
    "side bets with odd limits": f"round_to: 5, side_bets: {{21+3: {{min: 3, max: 12}}, top-3: {{min: 52}}, "
    f"perfect-pairs: {{max: bet}}, buster: {{min: 20, max: bet}}}}, {CALLS}, call_words: {{change: Money in}}",
    "large chips only": "round_to: 100, min_bet: 500, chips: {100: black, 500: purple}, side_bets: [lucky-ladies]",
    "small chips only": "round_to: 1, min_bet: 600, max_bet: 1000, chips: {1: white}",
}


@pytest.mark.parametrize("settings", ODD_HOUSES.values(), ids=ODD_HOUSES)
def test_the_packs_of_every_drill_lint_clean(settings, tmp_path):
    odd, pack = tmp_path / "house.yaml", tmp_path / "pack.yaml"
    odd.write_text(f"{{name: Odd, {settings}}}")
    assert "0 errors, 0 warnings" in run("lint", odd).output
    for name in DRILLS:
        count = 25 if name in ("limits", "calls", "shift") else 3
        options = "--drill", name, "--seed", 1, "--level", 3, "--count", count, "--seats", 4
        pack.write_text(run("generate", "--house", odd, *options).stdout, encoding="utf-8")
        assert "0 errors, 0 warnings" in run("lint", pack).output, name


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("round_to: 100\nmax_bet: 75", "No bet within its limits is a multiple of $100"),
        ("round_to: 25\nside_bets: {21+3: {max: 5}}", "No bet on 21+3 within its limits is a multiple of $25"),
    ],
)
def test_limits_that_leave_no_bet_are_warned_of(settings, said, tmp_path):
    (tmp_path / "house.yaml").write_text(f"name: Odd\n{settings}")
    assert f"house.yaml:2: warning: {said}" in run("lint", tmp_path / "house.yaml").output


@pytest.mark.parametrize(("heap", "put_down"), [("500 red", True), ("501 red", False)])
def test_a_shift_has_no_heap_that_a_pack_could_not_hold(heap, put_down):
    patron = new_patron((1,), Stakes(house(), random.Random(1), 2), random.Random(1))
    patron.bankroll.add(chips(heap))
    assert bool(colour_up_to_leave(patron)) == put_down


def side_bets_dealt(at, names=DRILLS, count=4):
    items = (item for name in names for item in islice(Drill(name, at, seed=2, level=3).items(), count))
    return {amount for item in items for seat in item.round.scenario.seats for _, amount in seat.side_bets}


def test_where_a_house_sets_no_limit_every_drill_deals_side_bets_of_1_to_25():
    amounts = side_bets_dealt(house("main-floor", min_bet=100_00))
    assert (min(amounts), max(amounts)) == (1_00, 25_00)


@pytest.mark.parametrize(
    ("least", "most", "largest"), [(None, 100_00, 100_00), (5_00, None, 25_00), (50_00, None, 50_00)]
)
def test_a_houses_own_limits_on_a_side_bet_come_first(least, most, largest):
    table = replace(*offering("21+3"), least=least, most=most)
    assert max(side_bets_dealt(house(min_bet=100_00, side_bets=(table,)), ["table"], 40)) == largest


def test_a_usual_side_bet_is_made_of_the_houses_chips():
    at = house(min_bet=100_00, round_to=5_00, chips=(Chip(10_00, "blue"), Chip(50_00, "green")))
    assert side_bets_dealt(at, ["side-bets"], 40) == {10_00, 20_00}


def test_big_payouts_are_drilled_with_wins_that_fall_just_short():
    items = list(islice(Drill("calls", house(calls=((CallId.BIG_PAYOUT, 500_00),)), seed=1).items(), 30))
    paid = [(item.round.steps[item.step], item.round.steps[item.step - 1]) for item in items]
    assert all(450_00 <= step.amount <= 550_00 for step, _ in paid)
    assert {(step.amount >= 500_00, isinstance(before, Call)) for step, before in paid} == {
        (True, True),
        (False, False),
    }
    assert any(step.hand.bet < 500_00 <= step.amount for step, _ in paid)  # a double or a natural


def test_a_house_with_no_calls_is_not_lent_big_payout():
    assert CallId.BIG_PAYOUT not in next(Drill("calls", house(), seed=1).items()).round.house.call_list


def test_limits_are_drilled_with_side_bets_over_the_main_bet():
    at = house(side_bets=(replace(*offering("21+3"), up_to_bet=True),))
    rounds = [item.round for item in islice(Drill("limits", at, seed=1, level=3).items(), 30)]
    cut = [(each, step) for each in rounds for step in each.steps if step.do == "limit-bet" and step.spot.is_side_bet]
    assert cut
    assert all(step.put_out > step.amount == each.scenario.seat(step.spot.seat).bet for each, step in cut)


def test_small_side_bets_still_win_enough_to_be_called():
    at = house("main-floor", calls=((CallId.SIDE_BET_WIN, 500_00),), approvals=())
    items = list(islice(Drill("calls", at, seed=1).items(), 12))
    assert {isinstance(item.round.steps[item.step - 1], Call) for item in items} == {True, False}
    assert max(amount for item in items for _, amount in item.round.scenario.seats[0].side_bets) <= 25_00
