"""Dealing for one item. A drill first picks the answer that it wants, evenly, and then deals until a round gives it.

That is how a fair shoe comes to lean toward what is hard, and why no one answer is worth guessing.
"""

import random
from collections.abc import Callable

from msgspec import Struct

from trainer.formats.standards import BetRange
from trainer.game.basis import Basis
from trainer.game.cards import card, count, total
from trainer.game.chips import cut
from trainer.game.floor import CallId
from trainer.game.house import Chip, House
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Scenario
from trainer.game.steps import Stage, Step, StepName, basis_of, cards_of
from trainer.game.value import replace
from trainer.game.wagers import SEATS, SideBet
from trainer.practice.drills.generator import CardShoe, deal_out, deal_round
from trainer.practice.drills.stakes import Stakes
from trainer.practice.items import PlainStepItem, RoundItem

MOST_DEALS = 600  # rounds dealt for one wish, before settling for less
_HARD_SHARE = {1: 0.25, 2: 0.6, 3: 0.85}
StepTest = Callable[[Step], bool]


class RoundSearch(Struct, kw_only=True):
    house: House
    rng: random.Random
    level: int
    seats: int
    bets: BetRange | None
    odd_bets: bool
    rule: Rule | None  # one that the step should cite
    bet: SideBet | None = None  # the only side bet to drill
    hard: bool = False  # whether this item should be. It is drawn by lot

    def __post_init__(self) -> None:
        self.hard = self.rng.random() < _HARD_SHARE[self.level]

    def deal(self, seats: int = 1) -> Round:
        return deal_round(self.house, self.rng, seats=seats, level=self.level, stakes=self.stakes())

    def stakes(self) -> Stakes:
        return Stakes(self.house, self.rng, self.level, self.bets, odd=self.odd_bets)

    def deal_out(self, begun: Scenario) -> Round:
        """From a fresh shoe, which must hold the cards that are chosen."""
        return deal_out(self.house, begun, CardShoe(self.house, self.rng), level=self.level)

    def deal_with_toke(self) -> Round:
        """One seat, and one time in three a natural."""
        stakes = self.stakes()
        seat = stakes.seat(self.rng.choice(SEATS))
        cards = (card("A"), card(self.rng.choice("JQK"))) if self.rng.random() < 1 / 3 else ()
        return self.deal_out(Scenario((), (replace(seat, cards=cards, toke=stakes.toke(seat.bet)),)))

    def plain_scenario(self, seats: int = 1) -> Scenario:
        """One in which nothing is sized by a bet, so that any bet may take its place."""
        while True:
            scenario = self.deal(seats).scenario
            sized = any(request.amount for seat in scenario.seats for part in seat.play for request in part)
            if not (sized or any(seat.insurance for seat in scenario.seats)):
                return replace(scenario, seats=tuple(replace(seat, stacks=()) for seat in scenario.seats))

    def find(
        self,
        kind: type[PlainStepItem],
        belongs: StepTest,
        wanted: StepTest = lambda _: True,
        deal: Callable[[], Round] | None = None,
    ) -> PlainStepItem | RoundItem:
        """A step that `belongs` in the drill: if it can be had, one that is also `wanted` and hard."""
        deal = deal or self.deal
        wishes: list[tuple[Callable[[Round, Step], bool], int]] = []  # each with the rounds to deal for it
        if self.rule:
            wishes.append((lambda _, step: step.rule is self.rule, MOST_DEALS))
        if self.hard:
            wishes.append((lambda round_, step: wanted(step) and is_hard(round_, step), MOST_DEALS))
        wishes += [(lambda _, step: wanted(step), MOST_DEALS), (lambda *_: True, 4 * MOST_DEALS + 1)]
        for wish, deals in wishes:
            for _ in range(deals):
                round_ = deal()
                if found := [n for n, step in enumerate(round_.steps) if belongs(step) and wish(round_, step)]:
                    return kind(round=round_, step=self.rng.choice(found))
        return RoundItem(round=self.deal())  # this house never gives such a step


def is_hard(round_: Round, step: Step) -> bool:
    """Soft 17 and its look-alikes, long hands, totals one apart, odd bets and whatever is forbidden."""
    if step.stage is Stage.OPENING:
        return False
    if step.spot.is_side_bet:
        return step.do is StepName.PAY
    best, soft = count(cards_of(step))
    if step.do in (StepName.DRAW, StepName.STOP):
        aces = any(card.value == 1 for card in cards_of(step))
        return (aces and best in (16, 17, 18)) or (len(cards_of(step)) >= 4 and best in (15, 16, 17, 22))
    if basis_of(step) is Basis.NATURAL or step.spot.is_insurance:
        return len(cut(round_.hands[step.spot.seat][0].bet, round_.house.chips)) > 1
    if step.stage is Stage.SETTLE:
        return abs(best - total(round_.dealer)) <= 1 and len(cards_of(step)) + len(round_.dealer) >= 6
    # A signal is hard where the cards suggest the other one.
    odd_signal = (step.do is StepName.HIT and best >= 15) or (step.do is StepName.STAND and (best <= 15 or soft))
    return odd_signal or step.do not in (StepName.HIT, StepName.STAND, StepName.REVEAL, StepName.PEEK)


def deals_for_a_bonus(house: House, rng: random.Random) -> int:
    """How often a whole round may be dealt again to get one. Left to the cards, most auditions would have none."""
    return 100 if house.bonuses and rng.random() < 0.2 else 0


def pays_a_bonus(round_: Round) -> bool:
    return any(step.rule is Rule.BONUS for step in round_.steps)


def without_calls(house: House) -> House:
    """For a drill of something else. The floor can always be called."""
    words = tuple((call, said) for call, said in house.call_words if call is CallId.FLOOR)
    return replace(house, calls=(), approvals=(), call_words=words)


def bet_limits(house: House, least: Money, most: Money) -> BetRange:
    """The smallest and the largest wager that can be made between two limits."""
    stakes = house.stakes_within(least, most)
    return BetRange(stakes[0], stakes[-1]) if stakes else BetRange(least, most)


def playing_chips(house: House) -> list[Chip]:
    """Those that players hold in numbers, lowest first: no coins, and nothing far below the minimum."""
    whole = [chip for chip in house.chips if chip.value % 100 == 0 and chip.value * 10 >= house.min_bet]
    return whole or list(house.chips)


def table_chip(house: House) -> Chip:
    """The one that the minimum is bet in."""
    chips = playing_chips(house)
    return next((chip for chip in reversed(chips) if chip.value <= house.min_bet), chips[0])
