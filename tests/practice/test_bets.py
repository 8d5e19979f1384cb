"""The bets that drills deal."""

import json
import random
from statistics import median

import pytest

from tests.support.written_rounds import house, run
from trainer.formats.packs.soundness import flaws
from trainer.formats.standards import BetRange, Standards, read_bets
from trainer.game.chips import LOOSE, cut
from trainer.game.house import Chip
from trainer.practice.drills.drill import Drill, audition_plan
from trainer.practice.drills.stakes import Stakes


def rack(*values):
    return tuple(Chip(round(value * 100), "red") for value in values)


HOUSES = {
    **{f"minimum {least}": house(min_bet=least * 100) for least in (1, 3, 5, 10, 15, 25, 100, 1000)},
    "narrow": house(min_bet=1200, max_bet=1400),
    "one bet": house(min_bet=1000, max_bet=1000),
    "pennies": house(min_bet=50, max_bet=2000),
    "euros": house(min_bet=1000, round_to=50, chips=rack(0.5, 1, 2, 5, 10, 20, 50, 100)),
    "yen": house(min_bet=100_000, max_bet=50_000_000, round_to=10_000, chips=rack(100, 500, 1000, 5000, 10_000)),
    "no small chip": house(min_bet=1000, round_to=2500, chips=rack(25, 100)),
}


def tables(rules, level, bets=None):
    rng = random.Random(1)
    return [[stakes.bet() for _ in range(7)] for stakes in (Stakes(rules, rng, level, bets) for _ in range(300))]


def flat(tables):
    return [bet for table in tables for bet in table]


def dealt(plan):
    return [seat.bet for item in plan.items() for seat in item.round.scenario.seats]


def share(bets, fits):
    return sum(map(fits, bets)) / len(bets)


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("name", HOUSES)
def test_bets_keep_near_the_minimum_and_to_one_scale_at_a_table(name, level):
    rules = HOUSES[name]
    bets = flat(found := tables(rules, level))
    assert all(rules.within_limits(bet) and bet % rules.round_to == 0 for bet in bets)
    assert LOOSE not in {each.chip.colour for bet in bets for each in cut(bet, rules.chips)}
    assert share(bets, lambda bet: bet <= 10 * rules.min_bet) > 0.6
    assert all(max(table) <= 10 * min(table) for table in found)
    assert level == 3 or median(bets) <= 5 * rules.min_bet


@pytest.mark.parametrize("level", [1, 2])
def test_a_15_table_is_played_in_red_with_some_white_on_top(level):
    bets = dealt(Drill("table", house(min_bet=1500), 1, level, seats=7).plan(40))
    assert median(bets) <= 7500
    assert share(bets, lambda bet: bet % 2500 == 0) < 0.3
    assert 0.05 < share(bets, lambda bet: bet % 500 > 0) < 0.5
    assert 1500 in bets


@pytest.mark.parametrize("name", ["blackjacks", "insurance"])
def test_a_drill_on_amounts_brings_odd_and_mixed_bets(name):
    rules = house(min_bet=1500)
    bets = dealt(Drill(name, rules, 1).plan(60))
    assert median(bets) <= 7500
    assert share(bets, lambda bet: bet % 500 > 0) > 0.5
    assert share(bets, lambda bet: len(cut(bet, rules.chips)) > 1) > 0.75


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize(("least", "most"), [(15, 95), (100, 200), (6, 9), (5, 5000)])
def test_a_range_is_kept_to_and_used_from_end_to_end(least, most, level):
    found = tables(house(), level, BetRange(least * 100, most * 100))
    assert least * 100 == min(flat(found))
    assert most * 90 <= max(flat(found)) <= most * 100
    assert len(set(flat(found))) >= 4
    assert all(max(table) <= 10 * min(table) for table in found)


@pytest.mark.parametrize("name", HOUSES)
def test_side_bets_are_sound_under_any_rack(name):
    items = Drill("table", HOUSES[name], 1, 3, seats=7).plan(15).items()
    assert [flaw for item in items for flaw in flaws(item.round)] == []


@pytest.mark.parametrize(
    "typed", ["15-95", "$15-$95", "15 to 95", "15–95", "15 — 95", " $15 TO $95 ", "15..95", "15.00-95,00", "15€-95€"]
)
def test_a_range_is_read_as_people_type_it(typed):
    assert read_bets(typed) == (1500, 9500)


def test_a_range_may_have_cents_thousands_and_the_currency_of_the_house():
    assert str(read_bets("R7.50-R1,000", house(currency="R"))) == "7.50-1000"


@pytest.mark.parametrize("command", [("drill", "chips"), ("generate",), ("audition",)])
@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("15", "like 15-95"),
        ("", "like 15-95"),
        ("-15-95", "like 15-95"),
        ("95-15", "from a smaller amount to a larger one"),
        ("5-5", "If you typed $ signs"),  # what a shell makes of $15-$95
        ("ten-95", "'ten' is not an amount"),
        ("0-95", "not above 0"),
        ("1-95", "outside the limits of 'Shoe game', which are $5 to $5,000"),
        ("15-6000", "outside the limits"),
        ("5.05-5.20", "no multiple of $0.25"),
    ],
)
def test_a_bad_range_stops_the_command_with_the_reason(command, typed, said):
    result = run(*command, f"--bets={typed}", input="")
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


@pytest.mark.parametrize("between", ["to", "-", "–"])
def test_a_range_with_spaces_needs_no_quotes(between):
    assert "bets $15 to $95, seed 1" in run("generate", "--bets", 15, between, 95, "--seed", 1, "--count", 1).stdout


def test_generate_deals_the_range(tmp_path):
    printed = run("generate", "--seed", 1, "--count", 5, "--bets", "$200 to $300").stdout
    (tmp_path / "pack.yaml").write_text(printed, encoding="utf-8")
    assert "bets $200 to $300" in printed
    steps = [
        step for each in json.loads(run("key", tmp_path / "pack.yaml", "--json").stdout)["scenarios"]
        for step in each["steps"]
    ]  # fmt: skip
    assert 200 <= median(float(step["amount"]) for step in steps if step["do"] == "take") <= 300


def test_the_command_line_overrides_the_bets_of_the_standards(tmp_path):
    (school := tmp_path / "school.yaml").write_text("bets: $15-$95\n")
    assert "Bets are $15 to $95." in run("audition", "--standards", school, input="").stdout
    assert "Bets are $20 to $40." in run("audition", "--standards", school, "--bets", "20-40", input="").stdout


@pytest.mark.parametrize(
    ("minimum", "term", "most", "said"),
    [
        (15, "15-95", 95, "Bets are $15 to $95."),
        (25, "25-95", 95, "Bets are $25 to $95."),
        (100, None, 1000, "does not take the standards' bets of $15 to $95"),
    ],
)
def test_an_audition_deals_the_part_of_the_range_that_its_house_takes(minimum, term, most, said):
    plan = audition_plan(house(min_bet=minimum * 100), Standards(level=1, seats=5, bets=BetRange(1500, 9500)), 1)
    assert (plan.level, plan.seats, plan.bets) == (1, 5, term)
    assert said in plan.intro
    assert all(minimum * 100 <= bet <= most * 100 for bet in dealt(plan))
