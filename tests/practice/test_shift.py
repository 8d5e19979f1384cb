"""A whole shift: its players and their chips, its rounds, and the figures at its end."""

import itertools
import random
from collections import Counter

import pytest

from tests.support.written_rounds import house, offering
from trainer.formats.packs.soundness import flaws
from trainer.formats.standards import BetRange
from trainer.game.chips import ChipGroup, value_of
from trainer.game.exchanges import Work
from trainer.game.floor import Mishap
from trainer.game.house import Chip
from trainer.game.scenario import Signal
from trainer.game.steps import Hit, LimitBet, RefuseBet
from trainer.game.value import replace
from trainer.game.wagers import WagerKind
from trainer.practice.drills.drill import Drill
from trainer.practice.drills.shift.patrons import Bankroll
from trainer.practice.drills.shift.table import ShiftTable, shift_rounds
from trainer.storage.items import read_item, write_item

RACK = house().chips
COLOURS = {chip.colour: chip for chip in RACK}
HOUSES = {
    **{name: house(name) for name in ("shoe", "european", "main-floor", "double-deck", "uk")},
    "one deck": house(decks=1),
    "one chip": house(min_bet=1000_00, max_bet=2000_00, round_to=100_00, chips=(Chip(100_00, "teal"),)),
    "odd chips": house(min_bet=3_00, max_bet=40_00, chips=(Chip(3_00, "blue"), Chip(7_00, "red"))),
    "large chips": house(min_bet=5_00, max_bet=20_00, chips=(Chip(25_00, "green"),)),
    "one bet": house(min_bet=10_00, max_bet=10_00),
    "side limits": house(side_bets=tuple(replace(each, least=5_00, most=10_00) for each in offering("21+3", "buster"))),
}


def stack(**numbers):
    return tuple(ChipGroup(COLOURS[colour], number) for colour, number in numbers.items())


def table_of(rules, seed=1, level=2, seats=7, bets=None):
    return ShiftTable(rules, random.Random(seed), level=level, seats=seats, bets=bets)


def items_of(rules, count, seed=1, level=2, seats=7, bets=None):
    return list(itertools.islice(shift_rounds(rules, seed, level=level, seats=seats, bets=bets), count))


def test_a_bet_is_made_of_the_chips_that_the_player_has():
    bankroll = Bankroll(RACK, stack(green=2, red=17))
    assert bankroll.stack_for(85_00) == stack(green=2, red=7)
    assert bankroll.stack_for(85_00, first=COLOURS["red"]) == stack(red=17)
    assert bankroll.stack_for(86_00) is bankroll.stack_for(140_00) is None


@pytest.mark.parametrize(
    ("net", "after"),
    [
        (35_00, stack(green=1, red=14)),  # sized into: seven red beside seven red
        (0, stack(green=1, red=7)),
        (-35_00, stack(green=1)),
        (52_50, stack(green=3, red=7, pink=1)),
        (-17_50, stack(green=1, red=3, pink=1)),  # a surrender, which breaks a red
        (-45_00, stack(red=3)),  # doubled for 10, which breaks the green
    ],
)
def test_a_players_chips_follow_the_result(net, after):
    bankroll = Bankroll(RACK, stack(green=1))
    bankroll.settle([stack(red=7)], net)
    assert bankroll.chips == after


@pytest.mark.parametrize("name", HOUSES)
def test_every_round_is_sound_and_is_saved_whole(name):
    for seats, level in ((1, 2), (2, 1), (7, 3)):
        for item in items_of(HOUSES[name], 40, seed=seats, level=level, seats=seats):
            assert flaws(item.round) == []
            assert 1 <= len(item.round.scenario.seats) <= seats
            assert read_item(write_item(item)).round.steps == item.round.steps


@pytest.mark.parametrize("name", HOUSES)
def test_players_keep_their_seats_and_never_bet_more_than_they_have(name):
    """Each player's money is followed here from the rounds alone."""
    table, money, seats = table_of(HOUSES[name], level=3), {}, {}
    for _ in range(120):
        round_ = table.deal()
        for patron in table.seating.patrons:
            own = [seat for seat in round_.scenario.seats if seat.number in patron.seats]
            gain = sum(round_.net()[seat.number] - seat.toke for seat in own)
            put_down = [each for each in round_.scenario.before if each.seat in patron.seats]
            with_the_dealer = sum(value_of(each.stack) for each in put_down)
            if patron in money:
                hands = sum(hand.stake for seat in own for hand in round_.hands[seat.number])
                beside = sum(seat.toke + sum(dict(seat.side_bets).values()) for seat in own)
                assert hands + beside <= money[patron] - with_the_dealer
                assert patron.bankroll.value == money[patron] + gain - with_the_dealer
            assert all(number > 0 for _, number in patron.bankroll.chips)
            assert seats.setdefault(patron, patron.seats) == patron.seats
            money[patron] = patron.bankroll.value + sum(each.amount for each in put_down)
        taken = [seat for patron in table.seating.patrons for seat in patron.seats]
        assert len(taken) == len(set(taken))
    assert len(money) > 7


def test_a_player_keeps_one_way_of_asking_for_a_card():
    table, signals = table_of(house()), {}
    for _ in range(60):
        hits = [step for step in table.deal().steps if isinstance(step, Hit)]
        for patron in table.seating.patrons:
            signals.setdefault(patron, set()).update(
                hit.request.signal for hit in hits if hit.spot.seat in patron.seats
            )
    assert {frozenset(each) for each in signals.values() if each} == {
        frozenset({Signal.TAP}),
        frozenset({Signal.SCRATCH}),
    }


@pytest.mark.parametrize("name", ["one deck", "double-deck"])
def test_no_card_comes_again_until_the_trainee_is_told_of_a_shuffle(name):
    seen, shuffles = Counter(), 0
    for item in items_of(HOUSES[name], 60, seats=3):
        if "shuffled" in item.notice:
            seen, shuffles = Counter(), shuffles + 1
        seen.update(item.round.scenario.all_cards())
        assert max(seen.values()) <= HOUSES[name].decks
    assert 5 < shuffles < 30


def test_a_long_shift_has_all_of_the_job_and_most_rounds_are_plain():
    table, rounds, two_spots = table_of(house("main-floor"), seats=6), [], 0
    for _ in range(600):
        rounds.append(table.deal())
        two_spots += any(len(patron.seats) == 2 for patron in table.seating.patrons)
    scenarios = [each.scenario for each in rounds]
    seats = [seat for each in scenarios for seat in each.seats]
    assert {put_down.work for each in scenarios for put_down in each.before} == set(Work)
    assert {each.incident.what for each in scenarios if each.incident} == set(Mishap)
    assert {LimitBet, RefuseBet} <= {type(step) for each in rounds for step in each.steps}
    assert two_spots and any(seat.toke for seat in seats) and any(seat.side_bets for seat in seats)
    assert any(number > 10 for seat in seats for _, number in dict(seat.stacks).get(WagerKind.HAND, ()))
    assert sum(bool(each.incident) for each in scenarios) < 70
    assert sum(bool(each.before) for each in scenarios) < 300


@pytest.mark.parametrize("level", [1, 2, 3])
def test_bets_keep_to_the_range_that_is_asked_for(level):
    items = items_of(house(), 80, level=level, bets=BetRange(15_00, 95_00))
    bets = {seat.bet for item in items for seat in item.round.scenario.seats}
    assert min(bets) >= 15_00 and max(bets) <= 95_00 and len(bets) > 8


def test_the_same_seed_gives_the_same_shift():
    first, again, other = ([each.round for each in items_of(house("main-floor"), 25, seed)] for seed in (5, 5, 6))
    assert first == again != other


@pytest.mark.parametrize("name", ["shift", "table"])
def test_whole_rounds_at_a_house_with_bonuses_have_a_few(name):
    for seed in range(3):
        items = itertools.islice(Drill(name, house("spanish-21"), seed, level=2, seats=4).items(), 25)
        assert 2 <= sum(step.rule == "bonus" for item in items for step in item.round.steps) <= 12
