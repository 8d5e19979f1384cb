"""The payout ladder: its bets, how a trainee stands on a blackjack at each, and a drill of them."""

import random
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from math import ceil, lcm
from typing import NamedTuple

from trainer.formats import values
from trainer.formats.problems import BadValue
from trainer.game.basis import Basis
from trainer.game.cards import card
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.scenario import Scenario, Seat
from trainer.game.skills import Skill
from trainer.game.steps import basis_of
from trainer.game.wagers import SEATS
from trainer.practice.items import Item, PayoutItem, suited
from trainer.practice.plans import Mode, Plan, RunKind, RunSource, fixed_plan
from trainer.practice.session import Session
from trainer.storage import history
from trainer.trainee.account import Account

_LOOK_BACK, _DRILL_LENGTH, _STRETCH = 5000, 20, 10
_RUNGS_BY_CHIP = (50, 30, 20)  # how many rungs go up by the smallest whole chip, by the next, and by the next


class RungState(StrEnum):
    MISSED = "missed"
    SLOW = "slow"
    UNTRIED = "not tried"
    KNOWN = "known"


class Ladder(NamedTuple):
    house: House
    target: float
    rungs: dict[Money, RungState]  # by bet, from the lowest

    def stretches(self) -> list[list[Money]]:
        bets = list(self.rungs)
        return [bets[start : start + _STRETCH] for start in range(0, len(bets), _STRETCH)]

    def gaps(self) -> list[Money]:
        """The lowest of the missed, the slow and the untried, in that order. With none left, a spread of the known."""
        states = (RungState.MISSED, RungState.SLOW, RungState.UNTRIED)
        gaps = [bet for state in states for bet, each in self.rungs.items() if each is state]
        return gaps[:_DRILL_LENGTH] or list(self.rungs)[:: ceil(len(self.rungs) / _DRILL_LENGTH)]


def ladder_of(account: Account) -> Ladder:
    """An answer counts if what was due then is what this house pays, so 3 to 2 says nothing of 6 to 5."""
    house, target, latest = account.drill_house, account.standards.targets[Skill.BLACKJACKS], {}
    for paid in reversed(history.blackjacks_paid(account.store, account.trainee, _LOOK_BACK)):
        with suppress(BadValue):  # a bet that is written as its chips
            bet = values.amount(paid.bet or "")
            if paid.due == house.natural_wins(bet):
                quick = 0 < paid.seconds <= target
                latest[bet] = (RungState.KNOWN if quick else RungState.SLOW) if paid.right else RungState.MISSED
    return Ladder(house, target, {bet: latest.get(bet, RungState.UNTRIED) for bet in ladder_bets(house)})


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


def climb(account: Account, bets: Sequence[Money], seed: int) -> Session:
    return account.start(ladder_plan(account.drill_house, bets, seed), Mode.PRACTICE)


def _blackjack(house: House, bet: Money, rng: random.Random) -> Item:
    seat = Seat(rng.choice(SEATS), bet, (card("A"), card(rng.choice("JQK"))))
    ten = next(each.rank for each in house.one_deck if each.value == 10)
    round_ = suited(play_round(house, Scenario((card(rng.choice("789")), card(ten)), (seat,))))
    step = next(n for n, each in enumerate(round_.steps) if basis_of(each) is Basis.NATURAL)
    return PayoutItem(key=f"ladder-{bet}", round=round_, step=step)
