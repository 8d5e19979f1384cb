"""The drills of chips: buy-ins and change, colour-ups, conversions, and reading a stack."""

from trainer.formats.standards import BetRange
from trainer.game.basis import Basis
from trainer.game.chips import ChipGroup, Stack, cut, has_loose_change, height_of, in_order, value_of
from trainer.game.exchanges import Conversion, PutDown, Work, usual_chips
from trainer.game.house import Chip, House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.procedure.results import bonus_of
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Scenario
from trainer.game.value import replace
from trainer.game.wagers import WagerKind
from trainer.practice.drills.search import MOST_DEALS, RoundSearch, bet_limits, playing_chips, table_chip, without_calls
from trainer.practice.drills.stakes import with_main_bet
from trainer.practice.items import ConversionItem, ExchangeItem, Item, StackItem

# By level
_CASH = {  # at a table whose minimum is 5
    1: (20, 40, 50, 60, 80, 100, 150, 200),
    2: (30, 45, 60, 70, 85, 100, 120, 140, 160, 180, 200, 240, 300, 400, 500),
    3: (37, 65, 95, 115, 135, 175, 188, 235, 260, 345, 380, 475, 560, 640, 785, 1000, 1250),
}
_HEAPS = {1: (5, 20), 2: (8, 30), 3: (12, 45)}
_HEIGHTS = {1: (4, 20), 2: (8, 28), 3: (14, 45)}
_COLOURS = {1: (1, 1, 2), 2: (1, 2, 2, 3), 3: (1, 2, 3, 3, 4)}
_UNSORTED_SHARE = {1: 0, 2: 0.35, 3: 0.6}
_NATURAL_SHARE = {1: 0, 2: 0.25, 3: 0.6}
_CHANGE_SHARE = 0.3
_TRIES = 60  # few, as the drill of calls makes its own search over this one


def buy_ins(search: RoundSearch) -> Item:
    return _exchange(search, put_down(search, Work.CHANGE if search.rng.random() < _CHANGE_SHARE else Work.BUY_IN))


def colour_ups(search: RoundSearch) -> Item:
    return _exchange(search, put_down(search, Work.COLOUR_UP))


def _exchange(search: RoundSearch, offered: PutDown) -> Item:
    scenario = search.deal().scenario
    if offered.work is not Work.COLOUR_UP and scenario.seats[0].bet > offered.amount:
        # No mix could make that bet, so to give the chip that the player bets would often be a slip.
        scenario, least = search.plain_scenario(), bet_limits(search.house, search.house.min_bet, offered.amount).least
        scenario = replace(scenario, seats=(with_main_bet(search.house, scenario.seats[0], least),))
    before = (offered._replace(seat=scenario.seats[0].number),)
    house = without_calls(search.house)  # only the chips are asked for
    return ExchangeItem(round=play_round(house, replace(scenario, before=before)), step=0)


def put_down(search: RoundSearch, work: Work) -> PutDown:
    """At no seat yet. Where the rack allows no such work, it is a buy-in."""
    house = search.house
    for _ in range(_TRIES):
        if work is Work.BUY_IN:
            offered = PutDown(0, work, search.rng.choice(_CASH[search.level]) * 100 * max(house.min_bet // 10_00, 1))
        else:
            stack = _heap(search) if work is Work.COLOUR_UP else _large_chips(search)
            offered = PutDown(0, work, value_of(stack), stack)
        if _is_worth_doing(house, offered):
            return offered
    if work is not Work.BUY_IN:
        return put_down(search, Work.BUY_IN)
    chip = table_chip(house).value
    return PutDown(0, work, chip * (house.min_bet // chip + search.rng.randint(1, 20)))


def _is_worth_doing(house: House, offered: PutDown) -> bool:
    usual = usual_chips(house, offered)
    if offered.amount < house.min_bet or has_loose_change(usual):
        return False
    if offered.work is Work.COLOUR_UP:
        return height_of(usual) < height_of(offered.stack)
    return offered.work is Work.BUY_IN or usual[0].chip.value < offered.stack[0].chip.value


def _large_chips(search: RoundSearch) -> Stack:
    house = search.house
    large = [chip for chip in house.chips if chip.value > table_chip(house).value] or [house.chips[-1]]
    return (ChipGroup(search.rng.choice(large[: search.level + 1]), search.rng.randint(1, search.level + 1)),)


def _heap(search: RoundSearch) -> Stack:
    rng, level, main = search.rng, search.level, _common_chip(search)
    rack = playing_chips(search.house)
    near = [chip for chip in rack if abs(rack.index(chip) - rack.index(main)) == 1]
    others = rng.sample(near, min(rng.randint(level // 3, level - 1), len(near)))
    groups = [ChipGroup(main, rng.randint(*_HEAPS[level])), *(ChipGroup(chip, rng.randint(2, 12)) for chip in others)]
    rng.shuffle(groups)
    return tuple(groups) if level == 3 else in_order(tuple(groups))


def conversions(search: RoundSearch) -> Item:
    natural = search.rng.random() < _NATURAL_SHARE[search.level]
    house, basis = without_calls(search.house), Basis.NATURAL if natural else Basis.HIGHER
    while True:  # until a single hand wins on its first bet alone
        won = play_round(house, search.plain_scenario())
        hand, *split = won.all_hands
        paid = won.settlement(hand.wager)
        if paid and paid.basis is basis and not (split or hand.doubled or bonus_of(house, hand)):
            break
    scenario, step = won.scenario, won.steps.index(paid)
    for _ in range(MOST_DEALS):
        small, number = _common_chip(search), search.rng.randint(6, 14 + 5 * search.level)
        bet = small.value * number
        conversion = Conversion(small, number, house.natural_wins(bet) if natural else bet)
        usual = conversion.usual(house.chips) if _may_be_bet(search, bet) else None
        if usual and conversion.change_from(usual):
            return ConversionItem(round=with_stack(house, scenario, (ChipGroup(small, number),)), step=step)
    # This rack has no larger chip to convert to.
    return StackItem(round=with_stack(house, scenario, cut(scenario.seats[0].bet, house.chips)))


def stacks(search: RoundSearch) -> Item:
    """Tall stacks of one colour, mixed ones, and unsorted ones."""
    other_work = {Rule.BUY_IN: buy_ins, Rule.COLOUR_UP: colour_ups, Rule.CONVERSION: conversions}
    if search.rule in other_work:  # "What next" goes for a rule that was missed under this topic
        return other_work[search.rule](search)
    for _ in range(MOST_DEALS):
        if _may_be_bet(search, value_of(stack := _stack(search))):
            return StackItem(round=with_stack(search.house, search.plain_scenario(), stack))
    return StackItem(round=search.deal())  # the bets that are asked for leave no room for a tall stack


def _stack(search: RoundSearch) -> Stack:
    rng, level, main = search.rng, search.level, _common_chip(search)
    rack = playing_chips(search.house)
    near = [chip for chip in rack if 0 < abs(rack.index(chip) - rack.index(main)) <= min(level, 2)]
    if level == 3:
        near += [chip for chip in search.house.chips if chip.value % 100 and main.value > chip.value > main.value / 20]
    near = list(dict.fromkeys(near))
    others = rng.sample(near, min(rng.choice(_COLOURS[level]) - 1, len(near)))
    groups = [ChipGroup(chip, rng.randint(1, 2 + level)) for chip in others]
    height = rng.randint(*_HEIGHTS[level]) - sum(number for _, number in groups)
    stack = in_order((*groups, ChipGroup(main, max(height, 3))))
    if not groups or rng.random() >= _UNSORTED_SHARE[level]:
        return stack
    # The other colours lie in among the main one.
    rng.shuffle(groups)
    below = rng.randint(1, max(height, 3) - 1)
    return (ChipGroup(main, below), groups[0], ChipGroup(main, max(height, 3) - below), *groups[1:])


def with_stack(house: House, scenario: Scenario, stack: Stack) -> Round:
    """The scenario's one seat bets these chips."""
    seat = replace(with_main_bet(house, scenario.seats[0], value_of(stack)), stacks=((WagerKind.HAND, stack),))
    return play_round(house, replace(scenario, seats=(seat,)))


def _may_be_bet(search: RoundSearch, amount: Money) -> bool:
    house = search.house
    least, most = (search.bets and search.bets.under(house)) or BetRange(house.min_bet, house.max_bet)
    return least <= amount <= most and amount % house.round_to == 0


def _common_chip(search: RoundSearch) -> Chip:
    """The table's own or, the more so at a higher level, one of its neighbours."""
    chips = playing_chips(search.house)
    own = chips.index(table_chip(search.house))
    steps = search.rng.choice(((0, 0, 1), (-1, 0, 0, 0, 1, 1, 2), (-1, 0, 0, 1, 1, 2, 3))[search.level - 1])
    return chips[min(max(own + steps, 0), len(chips) - 1)]
