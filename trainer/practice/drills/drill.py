"""Endless drills. Each item first picks the answer that it wants, evenly, and then deals until a round gives it.

That is how a fair shoe comes to lean toward what is hard, and why no one answer is worth guessing.
"""

import itertools
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from trainer.formats.bets import BetRange
from trainer.formats.standards import Standards
from trainer.game.cards import count, total
from trainer.game.chips import cut
from trainer.game.house import House
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.steps import Do, Stage, Step, cards_of, skill_of
from trainer.grading.temptations import temptations, untrue_names
from trainer.practice.drills.generator import deal_round
from trainer.practice.drills.stakes import Stakes
from trainer.practice.items import (
    Item,
    MostInsuranceItem,
    PayoutItem,
    RoundItem,
    StackItem,
    StepItem,
    TotalItem,
    WatchItem,
)
from trainer.practice.plans import Plan
from trainer.text.mistakes import MISTAKES
from trainer.text.numbers import counted

DRILLS = {
    "totals": "Add up hands, aces included",
    "signals": "Read the player's signal, or refuse it",
    "draws": "Draw or stand on the dealer's hand",
    "outcomes": "Call win, lose or push",
    "blackjacks": "Pay blackjacks",
    "insurance": "The most insurance allowed, and its payout",
    "chips": "Read a stack of chips",
    "table": "Deal whole rounds, 1 to 7 seats",
    "errors": "Watch the program deal, and call its mistakes",
}
_PATIENCE = 600  # rounds dealt for one wish, before settling for less
_HARD_SHARE = {1: 0.25, 2: 0.6, 3: 0.85}
_ON_AMOUNTS = ("blackjacks", "insurance", "chips")
Wish = Callable[[Round, Step], bool]


@dataclass(frozen=True)
class Drill:
    name: str
    house: House
    seed: int
    level: int = 2
    seats: int = 3  # of the `table` drill
    bets: BetRange | None = None  # None is what players bet at this house

    @property
    def dealt_bets(self) -> BetRange | None:
        return self.bets.under(self.house) if self.bets else None

    @property
    def title(self) -> str:
        bets = self.dealt_bets
        return f"Drill: {self.name}" + (f", bets {bets.in_words(self.house)}" if bets else "")

    def item(self, number: int, rule: Rule | None = None) -> Item:
        """The same drill and number always give the same item. `rule` asks for a step that cites it."""
        maker = _Maker(self, random.Random(f"{self.name} {self.seed} {number}"), rule)
        item: Item = getattr(maker, self.name)()
        return replace(item, key=f"{self.name}-{self.seed}-{number}", title=f"Round {number}" * (self.name == "table"))

    def plan(self, count: int | None = None, seconds: int | None = None) -> Plan:
        def items() -> Iterator[Item]:
            return map(self.item, itertools.islice(itertools.count(1), count))

        return Plan(
            self.title, f"drill:{self.name}", items, count, seconds=seconds, seed=self.seed, level=self.level,
            seats=self.seats if self.name == "table" else None, bets=str(self.dealt_bets) if self.dealt_bets else None,
        )  # fmt: skip


def new_seed() -> int:
    return random.SystemRandom().randrange(1_000_000)


def audition_plan(house: House, standards: Standards, seed: int) -> Plan:
    drill = Drill("table", house, seed, level=standards.level, seats=standards.seats, bets=standards.bets)
    plan = drill.plan(standards.rounds, standards.minutes * 60)
    whose = f"set by {standards.school or 'your school'}" if standards.own else "this program's defaults"
    intro = (
        f"{counted(standards.rounds, 'round')} at a table of {standards.seats}, "
        f"in {counted(standards.minutes, 'minute')}. {house.name}.{_about_bets(standards.bets, house)}\n\n"
        "There are no hints and no comment until the end, and the clock does not stop. You pick the seat at which "
        "play starts, and the seat at which settling starts.\n\n"
        f"To pass, deal {standards.pass_mark:g}% of the rounds without a fault, and keep your median time for each "
        f"kind of step within its target. These standards are {whose}."
    )
    return replace(
        plan, title="Mock audition", source="audition", intro=intro, pass_mark=standards.pass_mark, paced=True
    )


def _about_bets(asked: BetRange | None, house: House) -> str:
    """A standards file is written for no one house, so its bets may not suit this one."""
    if asked is None:
        return ""
    if bets := asked.under(house):
        return f" Bets are {bets.in_words(house)}."
    return f" It does not take the standards' bets of {asked.in_words(house)}, so you get its usual ones."


def is_hard(round_: Round, step: Step) -> bool:
    """Soft 17 and its look-alikes, long hands, totals one apart, odd bets and whatever is forbidden."""
    best, soft = count(cards_of(step))
    if step.do in (Do.DRAW, Do.STOP):
        aces = any(card.value == 1 for card in cards_of(step))
        return (aces and best in (16, 17, 18)) or (len(cards_of(step)) >= 4 and best in (15, 16, 17, 22))
    if step.rule is Rule.NATURAL_PAYS or step.spot.is_insurance:
        return len(cut(round_.hands[step.spot.seat][0].bet, round_.house.chips)) > 1
    if step.stage is Stage.SETTLE:
        return abs(best - total(round_.dealer)) <= 1 and len(cards_of(step)) + len(round_.dealer) >= 6
    # A signal is hard where the cards suggest the other one.
    odd_signal = (step.do is Do.HIT and best >= 15) or (step.do is Do.STAND and (best <= 15 or soft))
    return odd_signal or step.do not in (Do.HIT, Do.STAND, Do.REVEAL, Do.PEEK)


class _Maker:
    def __init__(self, drill: Drill, rng: random.Random, rule: Rule | None) -> None:
        self.house, self.level, self.seats, self.rng, self.rule = drill.house, drill.level, drill.seats, rng, rule
        self.bets, self.odd = drill.bets, drill.name in _ON_AMOUNTS
        self.hard = rng.random() < _HARD_SHARE[drill.level]

    def deal(self, seats: int = 1) -> Round:
        stakes = Stakes(self.house, self.rng, self.level, self.bets, odd=self.odd)
        return deal_round(self.house, self.rng, seats, self.level, stakes)

    def find(
        self, kind: type[StepItem | PayoutItem], belongs: Wish, wanted: Wish = lambda *_: True, seats: int = 1
    ) -> Item:
        """A step that `belongs` in the drill: if it can be had, one that is also `wanted` and hard."""
        wishes: list[Wish] = [lambda _, step: step.rule is self.rule] * bool(self.rule)
        wishes += [lambda round_, step: wanted(round_, step) and is_hard(round_, step)] * self.hard
        wishes.append(wanted)
        for tries in itertools.count():
            round_, rank = self.deal(seats), tries // _PATIENCE
            wish = wishes[rank] if rank < len(wishes) else belongs
            found = [n for n, step in enumerate(round_.steps) if belongs(round_, step) and wish(round_, step)]
            if found:
                return kind(round=round_, step=self.rng.choice(found))
            if rank > len(wishes) + 3:  # this house never gives such a step
                break
        return RoundItem(round=self.deal())

    def totals(self) -> Item:
        least = self.level + 1 + self.hard
        ace = self.rng.random() < 0.5
        for tries in itertools.count():
            round_ = self.deal()
            hand = next(iter(round_.hands.values()))[0]
            fits = len(hand.cards) >= least and ace == any(card.value == 1 for card in hand.cards)
            if fits or tries > _PATIENCE:
                break
        return TotalItem(round=round_)

    def signals(self) -> Item:
        answers = [Do.HIT, Do.HIT, Do.STAND, Do.STAND, Do.REFUSE, Do.REFUSE, Do.DOUBLE, Do.SPLIT]
        do = self.rng.choice(answers + [Do.SURRENDER] * self.house.surrender)
        return self.find(
            StepItem,
            lambda _, step: skill_of(step) is Skill.SIGNALS or step.do is Do.SURRENDER,
            lambda _, step: step.do is do,
        )

    def draws(self) -> Item:
        do = self.rng.choice((Do.DRAW, Do.STOP))
        return self.find(
            StepItem,
            lambda _, step: skill_of(step) is Skill.DRAWS and len(cards_of(step)) > 1,
            lambda _, step: step.do is do,
            self.level,
        )

    def outcomes(self) -> Item:
        do = self.rng.choice((Do.PAY, Do.TAKE, Do.PUSH))

        def belongs(_: Round, step: Step) -> bool:
            return step.stage is Stage.SETTLE and step.spot.is_hand and step.rule is not Rule.LATE_BLACKJACK

        return self.find(StepItem, belongs, lambda _, step: step.do is do)

    def blackjacks(self) -> Item:
        return self.find(PayoutItem, lambda _, step: step.rule is Rule.NATURAL_PAYS)

    def insurance(self) -> Item:
        if self.rule is Rule.INSURANCE_PAYS or (self.rule is not Rule.INSURANCE_LIMIT and self.rng.random() < 0.5):
            return self.find(PayoutItem, lambda _, step: step.rule is Rule.INSURANCE_PAYS)
        found = self.find(StepItem, lambda round_, step: step.rule is Rule.INSURANCE_LIMIT)
        return MostInsuranceItem(round=found.round) if isinstance(found, StepItem) else found

    def chips(self) -> Item:
        rounds = [self.deal() for _ in range(1 + self.hard)]
        mixed = max(rounds, key=lambda each: len(cut(each.scenario.seats[0].bet, self.house.chips)))
        return StackItem(round=mixed)

    def table(self) -> Item:
        def interest(round_: Round) -> int:
            return len({step.rule for step in round_.steps if is_hard(round_, step)})

        rounds = [self.deal(self.seats) for _ in range(1 + self.level * self.hard)]
        return RoundItem(round=max(rounds, key=interest))

    def errors(self) -> Item:
        """Two rounds in three have a mistake. Its name is drawn first, so that rare ones come up too."""
        round_ = max(
            (self.deal(min(self.level, 2)) for _ in range(3)), key=lambda each: len({s.rule for s in each.steps})
        )
        item = WatchItem(round=round_)
        tempted = [(n, *each) for n, step in enumerate(round_.steps) for each in temptations(round_, step)]
        if not tempted or self.rng.random() < 1 / 3:
            return item
        mistake = self.rng.choice(sorted({diagnosis.mistakes[0] for _, _, diagnosis in tempted}))
        index, answer, _ = self.rng.choice([each for each in tempted if each[2].mistakes[0] == mistake])
        others = untrue_names(round_, round_.steps[index], answer)
        self.rng.shuffle(others)
        others.sort(key=lambda name: name.area != mistake.area)
        names = [mistake, *others[:3]]
        self.rng.shuffle(names)
        options = tuple(MISTAKES[name].name.capitalize() for name in names)
        return replace(item, step=index, wrong=answer, options=options, right=names.index(mistake))
