"""An endless drill, as it is dealt under one house, seed and level."""

import itertools
import random
from collections.abc import Iterator

from trainer.formats.bets import BetRange
from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.game.value import Value, replace
from trainer.game.wagers import SideBet
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.search import RoundSearch
from trainer.practice.drills.shift.table import shift_rounds
from trainer.practice.drills.side_bets import with_side_bets
from trainer.practice.items import Item
from trainer.practice.plans import Plan, RunKind, RunSource
from trainer.text.drills import drill_title, round_title


class Drill(Value):
    name: str
    house: House
    seed: int
    level: int = 2
    seats: int = 3  # of a drill that deals a whole table
    bets: BetRange | None = None  # None is what players bet at this house
    bet: SideBet | None = None  # the only one, in a drill that takes a side bet

    @property
    def dealt_bets(self) -> BetRange | None:
        return self.bets.under(self.house) if self.bets else None

    @property
    def title(self) -> str:
        bets = self.dealt_bets
        return drill_title(self.name, bets.in_words(self.house) if bets else "", self.bet)

    def item(self, number: int, rule: Rule | None = None) -> Item:
        """The same drill and number always give the same item. `rule` asks for a step that cites it."""
        kind = DRILLS[self.name]
        if kind.make is None:
            return next(itertools.islice(self.items(), number - 1, None))
        search = RoundSearch(
            house=with_side_bets(self.house, self.bet) if kind.takes_bet else self.house,
            rng=random.Random(f"{self.name} {self.seed} {number}"),
            level=self.level,
            seats=self.seats,
            bets=self.bets,
            odd_bets=kind.odd_bets,
            rule=rule,
            bet=self.bet,
        )
        title = round_title(number) if kind.whole_table else ""
        return replace(kind.make(search), key=f"{self.name}-{self.seed}-{number}", title=title)

    def dealt_house(self) -> House:
        """A drill may lend a house the side bets or the calls that it lacks."""
        round_ = self.item(1).round
        return round_.house if round_ else self.house

    def items(self) -> Iterator[Item]:
        if DRILLS[self.name].make is None:
            return shift_rounds(self.house, self.seed, level=self.level, seats=self.seats, bets=self.bets)
        return map(self.item, itertools.count(1))

    def plan(self, count: int | None = None, seconds: int | None = None) -> Plan:
        return Plan(
            title=self.title,
            source=drill_source(self.name, self.bet),
            items=DrillItems(self, count),
            count=count,
            seconds=seconds,
            seed=self.seed,
            level=self.level,
            seats=self.seats if DRILLS[self.name].whole_table else None,
            bets=str(self.dealt_bets) if self.dealt_bets else None,
        )


class DrillItems(Value):
    """A plan's items, each made only when it is reached. The drill is all that need be saved to deal them again."""

    drill: Drill
    count: int | None

    def __call__(self) -> Iterator[Item]:
        return itertools.islice(self.drill.items(), self.count)


def drill_source(name: str, bet: SideBet | None = None) -> RunSource:
    """What its history is kept under. A best score on one side bet is none on them all."""
    return RunSource(RunKind.DRILL, f"{name}:{bet}" if bet else name)


def new_seed() -> int:
    return random.SystemRandom().randrange(1_000_000)
