"""Payouts that dealers learn by heart, and cutting them from the rack."""

import pytest

from tests.support.random_rounds import won
from tests.support.written_rounds import house, seat
from trainer.formats.values import cards
from trainer.game.chips import LOOSE, cut
from trainer.game.house import Chip
from trainer.game.money import decimal, spoken
from trainer.text.cards import running_total

NO_COINS = (Chip(100, "white"), Chip(250, "pink"), Chip(500, "red"))


def stack(amount, rack):
    return ", ".join(f"{run.number} {run.chip.colour}" for run in cut(amount, rack))


@pytest.mark.parametrize(
    ("bet", "paid"),
    [
        (15, 22.5), (25, 37.5), (35, 52.5), (75, 112.5), (90, 135), (150, 225),
        (49, 73.5), (133, 199.5), (807, 1210.5), (579, 868.5),
    ],
)  # fmt: skip
def test_three_to_two(bet, paid):
    assert won("9 9", seat("A K", bet=bet)) == paid


@pytest.mark.parametrize(("bet", "paid"), [(5, 6), (25, 30), (100, 120), (500, 600)])
def test_six_to_five(bet, paid):
    assert won("9 9", seat("A K", bet=bet), at="six-to-five") == paid


@pytest.mark.parametrize(
    ("amount", "plain", "said"),
    [(0, "0.00", "$0"), (5, "0.05", "$0.05"), (-1750, "-17.50", "-$17.50"), (121_050, "1210.50", "$1,210.50")],
)
def test_amounts_are_written_exactly(amount, plain, said):
    assert (decimal(amount), spoken(amount, "$")) == (plain, said)


def test_a_currency_of_letters_stands_apart():
    assert spoken(2500, "CHF") == "CHF 25"


def test_soft_totals_are_called_both_ways():
    assert running_total(cards("A 2 9")) == "A + 2 = 3 or 13, + 9 = 12"


@pytest.mark.parametrize(
    ("amount", "chips"),
    [(300, "3 white"), (400, "4 white"), (350, "1 pink, 1 white"), (750, "1 red, 1 pink"), (550, "1 pink, 3 white")],
)
def test_a_rack_without_coins_puts_a_chip_back_where_it_must(amount, chips):
    assert stack(amount, NO_COINS) == chips


@pytest.mark.parametrize(
    ("amount", "chips"),
    [
        (3750, "1 green, 2 red, 1 pink"),
        (300, "3 white"),
        (121_050, "1 orange, 2 black, 2 red, 1 silver"),
        (1875, "3 red, 1 pink, 1 white, 1 bronze"),
        (0, ""),
    ],
)
def test_the_highest_chips_come_first(amount, chips):
    assert stack(amount, house().chips) == chips


def test_a_rack_of_awkward_chips_is_searched():
    assert stack(6000, (Chip(2000, "yellow"), Chip(2500, "green"))) == "3 yellow"


def test_what_no_chip_can_make_is_loose_change():
    assert cut(150, NO_COINS) == ((Chip(100, "white"), 1), (Chip(50, LOOSE), 1))


@pytest.mark.parametrize("name", ["shoe", "six-to-five"])
def test_a_built_in_rack_makes_every_amount_that_its_house_pays(name):
    at = house(name)
    for amount in range(0, 15_000, at.round_to):
        runs = cut(amount, at.chips)
        assert sum(run.chip.value * run.number for run in runs) == amount
        assert {run.chip for run in runs} <= set(at.chips)
