"""The table of drills, a drill as it is dealt under one house, seed and level, and the mock audition.

A new drill needs its row here, and its name and summary in `text/drills.py`.
"""

import itertools
import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from trainer.formats.standards import BetRange, Standards
from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.value import Value, replace
from trainer.game.wagers import SideBet
from trainer.practice.drills import bonuses, chips, dealing, free_bets, lending, pit, side_bets
from trainer.practice.drills.search import RoundSearch
from trainer.practice.drills.shift.table import shift_rounds
from trainer.practice.drills.side_bets import with_side_bets
from trainer.practice.items import Item
from trainer.practice.plans import AUDITION, Plan, RunKind, RunSource
from trainer.text.drills import drill_title, game_lent, round_title
from trainer.text.numbers import counted


class DrillKind(NamedTuple):
    make: Callable[[RoundSearch], Item] | None  # None for the shift, whose rounds follow from one another
    topic: Skill | None = None  # "What next" deals this drill to a trainee who is weak on that
    odd_bets: bool = False  # more mixed stacks than players really bet
    whole_table: bool = False  # it deals numbered rounds, at as many seats as are asked for
    takes_bet: bool = False  # it is about side bets, and can be held to one
    subject: lending.Subject | None = None  # what it needs of a house


DRILLS = {
    "totals": DrillKind(dealing.totals, Skill.TOTALS),
    "signals": DrillKind(dealing.signals, Skill.SIGNALS),
    "draws": DrillKind(dealing.draws, Skill.DRAWS),
    "outcomes": DrillKind(dealing.outcomes, Skill.PAYOUTS),
    "blackjacks": DrillKind(dealing.blackjacks, Skill.BLACKJACKS, odd_bets=True),
    "insurance": DrillKind(dealing.insurance, Skill.INSURANCE, odd_bets=True),
    "side-bets": DrillKind(side_bets.side_bets, Skill.SIDE_BETS, takes_bet=True),
    "bonuses": DrillKind(bonuses.bonuses, odd_bets=True, subject=lending.BONUSES),
    "free-bets": DrillKind(free_bets.free_bets, odd_bets=True, subject=lending.FREE_BETS),
    "chips": DrillKind(chips.stacks, Skill.CHIPS, odd_bets=True),
    "buy-ins": DrillKind(chips.buy_ins),
    "colour-ups": DrillKind(chips.colour_ups),
    "conversions": DrillKind(chips.conversions),
    "limits": DrillKind(pit.limits, Skill.LIMITS),
    "calls": DrillKind(pit.calls, Skill.CALLS),
    "incidents": DrillKind(pit.incidents, Skill.INCIDENTS),
    "table": DrillKind(dealing.table, Skill.ORDER, whole_table=True),
    "shift": DrillKind(None, whole_table=True),
    "errors": DrillKind(dealing.errors),
}
DRILL_FOR_TOPIC = {kind.topic: name for name, kind in DRILLS.items() if kind.topic}
# A missed rule of another game is practised in that game, whichever topic it was missed under.
_FOR_RULE = {
    Rule.BONUS: DRILLS["bonuses"],
    Rule.TWENTY_ONE_WINS: DrillKind(bonuses.winning_21, subject=lending.WINNING_21),
    Rule.RESCUE: DrillKind(bonuses.rescues, odd_bets=True, subject=lending.RESCUES),
    **dict.fromkeys((Rule.FREE_DOUBLE, Rule.FREE_SPLIT, Rule.LAMMER), DRILLS["free-bets"]),
}
_BET_FOR_RULE = {Rule.PUSH_22: SideBet.PUSH_22, Rule.POT_OF_GOLD: SideBet.POT_OF_GOLD}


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

    @property
    def lent(self) -> str:
        """What to tell the trainee, where another game is dealt than the house's own."""
        subject = _subject(DRILLS[self.name], self.bet)
        if subject is None or subject.is_at(self.house):
            return ""
        return game_lent(subject.words, subject.house_for(self.house).name)

    def item(self, number: int, rule: Rule | None = None) -> Item:
        """The same drill and number always give the same item. `rule` asks for a step that cites it."""
        kind = _FOR_RULE.get(rule, DRILLS[self.name]) if rule else DRILLS[self.name]
        if kind.make is None:
            return next(itertools.islice(self.items(), number - 1, None))
        bet = self.bet or (_BET_FOR_RULE.get(rule) if rule else None)
        subject = _subject(kind, bet)
        house = subject.house_for(self.house) if subject else self.house
        search = RoundSearch(
            house=with_side_bets(house, bet) if kind.takes_bet else house,
            rng=random.Random(f"{self.name} {self.seed} {number}"),
            level=self.level,
            seats=self.seats,
            bets=self.bets,
            odd_bets=kind.odd_bets,
            rule=rule,
            bet=bet,
        )
        title = round_title(number) if kind.whole_table else ""
        return replace(kind.make(search), key=f"{self.name}-{self.seed}-{number}", title=title)

    def dealt_house(self) -> House:
        """A drill may lend a house the side bets, the calls or the game that it lacks."""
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
            intro=self.lent,
            seconds=seconds,
            seed=self.seed,
            level=self.level,
            seats=self.seats if DRILLS[self.name].whole_table else None,
            bets=str(self.dealt_bets) if self.dealt_bets else None,
        )


def _subject(kind: DrillKind, bet: SideBet | None) -> lending.Subject | None:
    return lending.FREE_BETS if kind.takes_bet and bet is SideBet.POT_OF_GOLD else kind.subject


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


def audition_plan(house: House, standards: Standards, seed: int) -> Plan:
    """The table drill or a whole shift, on a school's standards."""
    rounds, seats, minutes, shift = standards.rounds, standards.seats, standards.minutes, standards.shift
    drill = Drill("shift" if shift else "table", house, seed, level=standards.level, seats=seats, bets=standards.bets)
    setting = f"{rounds_dealt(rounds, seats, shift=shift)}, in {counted(minutes, 'minute')}. {house.name}."
    if shift:
        setting += " Players buy chips, come and go. Check the limits, and call the floor if anything goes wrong."
    if standards.bets:
        setting += " " + _about_bets(standards.bets, house)
    conduct = (
        "There are no hints, and mistakes are explained only at the end. The clock does not stop. "
        "You choose the seat at which play starts, and the seat at which you start to pay and take."
    )
    whose = f"set by {standards.school or 'your school'}" if standards.own else "this program's defaults"
    to_pass = (
        f"To pass, deal {standards.pass_mark:g}% of the rounds correctly, and be fast enough at each kind of step. "
        f"These standards are {whose}."
    )
    return replace(
        drill.plan(rounds, minutes * 60),
        title="Mock audition",
        source=AUDITION,
        intro="\n\n".join((setting, conduct, to_pass)),
        pass_mark=standards.pass_mark,
        paced=True,
    )


def _about_bets(asked: BetRange, house: House) -> str:
    """A standards file is written for no one house, so its bets may not suit this one."""
    bets = asked.under(house)
    if bets is None:
        return f"This table does not take the standards' bets of {asked.in_words(house)}, so you get its usual ones."
    return f"Bets are {bets.in_words(house)}."


def rounds_dealt(rounds: int, seats: int, *, shift: bool) -> str:
    dealt = f"{counted(rounds, 'round')} at a table of {seats}"
    return f"A shift of {dealt}" if shift else dealt
