"""An endless drill, as it is dealt under one house, seed and level."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.formats.bets import BetRange
from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.search import RoundSearch
from trainer.practice.items import Item
from trainer.practice.plans import Plan
from trainer.text.drills import drill_title, round_title


@dataclass(frozen=True)
class Drill:
    name: str
    house: House
    seed: int
    level: int = 2
    seats: int = 3  # of a drill that deals a whole table
    bets: BetRange | None = None  # None is what players bet at this house

    @property
    def dealt_bets(self) -> BetRange | None:
        return self.bets.under(self.house) if self.bets else None

    @property
    def title(self) -> str:
        bets = self.dealt_bets
        return drill_title(self.name, bets.in_words(self.house) if bets else "")

    def item(self, number: int, rule: Rule | None = None) -> Item:
        """The same drill and number always give the same item. `rule` asks for a step that cites it."""
        kind = DRILLS[self.name]
        search = RoundSearch(
            house=self.house,
            rng=random.Random(f"{self.name} {self.seed} {number}"),
            level=self.level,
            seats=self.seats,
            bets=self.bets,
            odd_bets=kind.odd_bets,
            rule=rule,
        )
        title = round_title(number) if kind.whole_table else ""
        return replace(kind.make(search), key=f"{self.name}-{self.seed}-{number}", title=title)

    def plan(self, count: int | None = None, seconds: int | None = None) -> Plan:
        def items() -> Iterator[Item]:
            return map(self.item, itertools.islice(itertools.count(1), count))

        return Plan(
            title=self.title,
            source=f"drill:{self.name}",
            items=items,
            count=count,
            seconds=seconds,
            seed=self.seed,
            level=self.level,
            seats=self.seats if DRILLS[self.name].whole_table else None,
            bets=str(self.dealt_bets) if self.dealt_bets else None,
        )


def new_seed() -> int:
    return random.SystemRandom().randrange(1_000_000)
