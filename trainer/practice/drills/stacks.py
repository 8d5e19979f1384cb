"""The drill of reading a stack: tall ones of one colour, mixed ones, and unsorted ones."""

from trainer.game.chips import ChipGroup, Stack, in_order, value_of
from trainer.game.rules import Rule
from trainer.practice.drills import exchanging
from trainer.practice.drills.restaking import common_chip, may_be_bet, plain_scenario, playing_chips, with_stack
from trainer.practice.drills.search import PATIENCE, RoundSearch
from trainer.practice.items import Item, StackItem

# By level
_HEIGHTS = {1: (4, 20), 2: (8, 28), 3: (14, 45)}
_COLOURS = {1: (1, 1, 2), 2: (1, 2, 2, 3), 3: (1, 2, 3, 3, 4)}
_UNSORTED_SHARE = {1: 0, 2: 0.35, 3: 0.6}
_OTHER_WORK = {
    Rule.BUY_IN: exchanging.buy_ins,
    Rule.COLOUR_UP: exchanging.colour_ups,
    Rule.CONVERSION: exchanging.conversions,
}


def chips(search: RoundSearch) -> Item:
    if search.rule in _OTHER_WORK:  # "What next" goes for a rule that was missed under this topic
        return _OTHER_WORK[search.rule](search)
    for _ in range(PATIENCE):
        if may_be_bet(search, value_of(stack := _stack(search))):
            return StackItem(round=with_stack(search.house, plain_scenario(search), stack))
    return StackItem(round=search.deal())  # the bets that are asked for leave no room for a tall stack


def _stack(search: RoundSearch) -> Stack:
    rng, level, main = search.rng, search.level, common_chip(search)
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
