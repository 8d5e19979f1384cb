"""The payout ladder: how a trainee stands on a blackjack at each bet."""

from contextlib import suppress
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from trainer.formats import values
from trainer.formats.problems import BadValue
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.skills import Skill
from trainer.practice.drills.ladder import ladder_bets
from trainer.storage import plan_queries
from trainer.trainee.readiness import TraineeProfile

_LOOK_BACK, _DRILL_LENGTH, _STRETCH = 5000, 20, 10


class RungState(StrEnum):
    """In the order in which they are drilled."""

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
        gaps = [bet for state in RungState if state is not RungState.KNOWN for bet in self._bets(state)]
        return gaps[:_DRILL_LENGTH] or self._bets(RungState.KNOWN)[:: ceil(len(self.rungs) / _DRILL_LENGTH)]

    def _bets(self, state: RungState) -> list[Money]:
        return [bet for bet, each in self.rungs.items() if each is state]


def ladder_of(who: TraineeProfile) -> Ladder:
    """An answer counts if what was due then is what this house pays, so 3 to 2 says nothing of 6 to 5."""
    target, latest = who.standards.targets[Skill.BLACKJACKS], {}
    for paid in reversed(plan_queries.blackjacks_paid(who.store, who.trainee, _LOOK_BACK)):
        with suppress(BadValue):  # a bet that is written as its chips
            bet = values.amount(paid.bet or "")
            if paid.due == who.house.natural_wins(bet):
                quick = 0 < paid.seconds <= target
                latest[bet] = (RungState.KNOWN if quick else RungState.SLOW) if paid.right else RungState.MISSED
    return Ladder(who.house, target, {bet: latest.get(bet, RungState.UNTRIED) for bet in ladder_bets(who.house)})
