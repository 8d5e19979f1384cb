"""The payout ladder: how a trainee stands on a blackjack at each bet."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from trainer.formats import values
from trainer.formats.problems import BadValue
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.skills import Skill
from trainer.practice.drills.ladder import ladder_bets
from trainer.storage import plan_queries
from trainer.text.plan import LADDER_COUNTS
from trainer.text.sprints import ladder_terms
from trainer.trainee.readiness import TraineeProfile

_LOOK_BACK, _DRILL_LENGTH, _STRETCH = 5000, 20, 10


class RungState(StrEnum):
    """In the order in which they are drilled."""

    MISSED = "missed"
    SLOW = "slow"
    UNTRIED = "not tried"
    KNOWN = "known"


class Rung(NamedTuple):
    bet: Money
    footing: RungState


class Ladder(NamedTuple):
    house: House
    target: float
    rungs: Sequence[Rung]

    @property
    def terms(self) -> str:
        odds = self.house.blackjack_pays
        terms = ladder_terms(house=self.house.name, odds=f"{odds.win} to {odds.stake}", target=self.target)
        return f"{terms} {LADDER_COUNTS}"

    @property
    def span(self) -> str:
        return " to ".join(dict.fromkeys(self.house.money(self.rungs[end].bet) for end in (0, -1)))

    @property
    def status(self) -> str:
        return f"{len(self._at(RungState.KNOWN))} of {len(self.rungs)} known"

    @property
    def counts(self) -> str:
        return " ".join(f"{each.capitalize()}: {len(self._at(each))}." for each in RungState if self._at(each))

    @property
    def in_words(self) -> str:
        """'Missed: $7. Known: $5, $6.'"""
        found = {each: ", ".join(map(self.house.money, self._at(each))) for each in RungState}
        return " ".join(f"{footing.capitalize()}: {bets}." for footing, bets in found.items() if bets)

    def stretches(self) -> Iterator["Ladder"]:
        for start in range(0, len(self.rungs), _STRETCH):
            yield self._replace(rungs=self.rungs[start : start + _STRETCH])

    def gaps(self) -> list[Money]:
        """The lowest of the missed, the slow and the untried, in that order. With none left, a spread of the known."""
        gaps = [bet for footing in RungState if footing is not RungState.KNOWN for bet in self._at(footing)]
        return gaps[:_DRILL_LENGTH] or self._at(RungState.KNOWN)[:: -(-len(self.rungs) // _DRILL_LENGTH)]

    def _at(self, footing: RungState) -> list[Money]:
        return [rung.bet for rung in self.rungs if rung.footing is footing]


def ladder_of(who: TraineeProfile) -> Ladder:
    """An answer counts if what was due then is what this house pays, so 3 to 2 says nothing of 6 to 5."""
    target, latest = who.standards.targets[Skill.BLACKJACKS], {}
    for paid in reversed(plan_queries.blackjacks_paid(who.store, who.trainee, _LOOK_BACK)):
        with suppress(BadValue):  # a bet that is written as its chips
            bet = values.amount(paid.bet or "")
            if paid.due == who.house.natural_wins(bet):
                quick = 0 < paid.seconds <= target
                latest[bet] = (RungState.KNOWN if quick else RungState.SLOW) if paid.right else RungState.MISSED
    return Ladder(who.house, target, [Rung(bet, latest.get(bet, RungState.UNTRIED)) for bet in ladder_bets(who.house)])
