"""Rounds whose bets a drill chooses itself."""

from trainer.formats.bets import BetRange
from trainer.game.chips import Stack, value_of
from trainer.game.house import Chip, House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.rounds import Round
from trainer.game.scenario import Scenario
from trainer.game.value import replace
from trainer.game.wagers import WagerKind
from trainer.practice.drills.search import RoundSearch


def plain_scenario(search: RoundSearch, seats: int = 1) -> Scenario:
    """One in which nothing is sized by a bet, so that any bet may take its place."""
    while True:
        scenario = search.deal(seats).scenario
        sized = any(request.amount for seat in scenario.seats for part in seat.play for request in part)
        if not (sized or any(seat.insurance for seat in scenario.seats)):
            return replace(scenario, seats=tuple(replace(seat, stacks=()) for seat in scenario.seats))


def with_stack(house: House, scenario: Scenario, stack: Stack) -> Round:
    """The scenario's one seat bets these chips."""
    seat = replace(scenario.seats[0], bet=value_of(stack), stacks=((WagerKind.HAND, stack),))
    return play_round(house, replace(scenario, seats=(seat,)))


def may_be_bet(search: RoundSearch, amount: Money) -> bool:
    house = search.house
    least, most = (search.bets and search.bets.under(house)) or BetRange(house.min_bet, house.max_bet)
    return least <= amount <= most and amount % house.round_to == 0


def bet_limits(house: House, least: Money, most: Money) -> BetRange:
    """The smallest and the largest wager that can be made between two limits."""
    stakes = house.stakes_within(least, most)
    return BetRange(stakes[0], stakes[-1]) if stakes else BetRange(least, most)


def playing_chips(house: House) -> list[Chip]:
    """Those that players hold in numbers, lowest first: no coins, and nothing far below the minimum."""
    whole = [chip for chip in house.chips if chip.value % 100 == 0 and chip.value * 10 >= house.min_bet]
    return whole or list(house.chips)


def table_chip(house: House) -> Chip:
    """The one that the minimum is bet in."""
    chips = playing_chips(house)
    return next((chip for chip in reversed(chips) if chip.value <= house.min_bet), chips[0])


def common_chip(search: RoundSearch) -> Chip:
    """The table's own or, the more so at a higher level, one of its neighbours."""
    chips = playing_chips(search.house)
    own = chips.index(table_chip(search.house))
    steps = search.rng.choice(((0, 0, 1), (-1, 0, 0, 0, 1, 1, 2), (-1, 0, 0, 1, 1, 2, 3))[search.level - 1])
    return chips[min(max(own + steps, 0), len(chips) - 1)]
