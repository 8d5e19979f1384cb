"""The payout ladder's bets, and a blackjack on each."""

import random
from collections.abc import Sequence
from math import lcm

from trainer.game.basis import Basis
from trainer.game.cards import card
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.scenario import Scenario, Seat
from trainer.game.steps import basis_of
from trainer.game.wagers import SEATS
from trainer.practice.items import Item, PayoutItem, suited
from trainer.practice.plans import Plan, RunKind, RunSource, fixed_plan

_RUNGS_BY_CHIP = (50, 30, 20)  # how many rungs go up by the smallest whole chip, by the next, and by the next


def ladder_bets(house: House) -> list[Money]:
    chips = sorted({lcm(chip.value, house.round_to) for chip in house.chips})
    steps = [chip for chip in chips if chip % 100 == 0] or chips
    bets, rungs = [house.min_bet], 0
    for step, more in zip(steps, _RUNGS_BY_CHIP, strict=False):
        rungs += more
        bets += range((bets[-1] // step + 1) * step, house.max_bet + 1, step)[: rungs - len(bets)]
    return bets


def ladder_plan(house: House, bets: Sequence[Money], seed: int) -> Plan:
    """Shuffled, or each payout could be had by adding to the last."""
    rng = random.Random(seed)
    items = [_blackjack(house, bet, rng) for bet in rng.sample(bets, len(bets))]
    return fixed_plan("Payout ladder", RunSource(RunKind.LADDER), items)


def _blackjack(house: House, bet: Money, rng: random.Random) -> Item:
    seat = Seat(rng.choice(SEATS), bet, (card("A"), card(rng.choice("JQK"))))
    round_ = suited(play_round(house, Scenario((card(rng.choice("789")), card("10")), (seat,))))
    step = next(n for n, each in enumerate(round_.steps) if basis_of(each) is Basis.NATURAL)
    return PayoutItem(key=f"ladder-{bet}", round=round_, step=step)
