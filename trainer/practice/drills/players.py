"""What believable players ask for: roughly basic strategy, with the liberties that real players take.

A seed must deal what it always has, so chance is asked about a setting only at a house that has that setting.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

from trainer.game.cards import Card
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.procedure.requests import closing_rule, doubles_free, refusal, splits_free
from trainer.game.procedure.results import may_earn_a_bonus
from trainer.game.scenario import STAND_SIGNALS, Insurance, Request, Signal
from trainer.game.value import replace
from trainer.practice.drills.stakes import Stakes

FREE_DOUBLE, FREE_SPLIT = Request(Signal.DOUBLE, free=True), Request(Signal.SPLIT, free=True)
_BREAKS_RULES = {1: 0.04, 2: 0.12, 3: 0.2}
_PAYS_ANYWAY = 0.04  # for a double or split that could have been free
# By total: how often a stiff hand is hit against a weak card, where the deck has no 10s to bust it.
_HITS_WITHOUT_TENS = {12: 0.85, 13: 0.7, 14: 0.45, 15: 0.2, 16: 0.1}


class Habits(NamedTuple):
    """One player's ways. What is None is left to chance, or to the level."""

    hit: Signal | None = None  # with the cards on the table: a scratch or a tap
    breaks_rules: float | None = None  # how often they try something that is not allowed
    daring: float = 0  # how often they split tens, double a stiff hand or hit a hard 17
    insures: float = 0.5  # how often, against an ace


class Decisions:
    """Those of one round's players. A request has no cards yet."""

    def __init__(self, house: House, rng: random.Random, up: Card, *, level: int, stakes: Stakes) -> None:
        self.house, self.stakes, self.rng, self.level, self.up = house, stakes, rng, level, up
        self.weak = 2 <= up.value <= 6
        self.habits = Habits()  # of the player who is deciding

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds

    def dares(self) -> bool:
        return bool(self.habits.daring) and self.chance(self.habits.daring)

    @property
    def breaks_rules(self) -> float:
        return _BREAKS_RULES[self.level] if self.habits.breaks_rules is None else self.habits.breaks_rules

    def insurance(self, hand: Hand) -> Insurance | None:
        bet, breaks_rules, most = hand.bet, self.breaks_rules, self.house.most_insurance(hand.bet)
        if self.up.value != 1:
            return Insurance(most) if self.up.value == 10 and most and self.chance(breaks_rules / 4) else None
        if self.chance(0.5 if hand.natural else breaks_rules / 5):
            return Insurance(even_money=True)
        may = hand.natural or self.house.insurance_for == "anyone"
        if not most or self.chance(1 - (self.habits.insures if may else breaks_rules)):
            return None
        if self.chance(breaks_rules * 2):
            return Insurance(self.stakes.in_chips(self.rng.choice((most + self.stakes.least // 2, bet * 3 // 4, bet))))
        return Insurance(most if self.chance(0.7) else min(most, self.stakes.in_chips(most // 2)))

    def wish(self, hand: Hand, hands: int) -> Request:
        """One that the house allows."""
        for request in self.extras(hand):
            if refusal(self.house, hand, hands, request, self.up) is None:
                return request
        hit = self.hit_signal(hand)
        if self.wants_card(hand) and refusal(self.house, hand, hands, Request(hit), self.up) is None:
            return Request(hit)
        return Request(Signal.TUCK if hand.held and self.chance(0.8) else Signal.WAVE)

    def hit_signal(self, hand: Hand) -> Signal:
        if self.habits.hit:
            return Signal.SCRAPE if hand.held else self.habits.hit
        scrapes = (Signal.SCRAPE,) * 3 if hand.held else ()
        return self.rng.choice((*scrapes, Signal.SCRATCH, Signal.SCRATCH, Signal.TAP))

    def wants_card(self, hand: Hand) -> bool:
        total = hand.total
        if len(hand.cards) == self.house.charlie - 1 and (hand.soft or total <= 15):
            return True
        if total == 17 and self.dares():
            return True
        if self.house.bonuses and self.draws_for_a_bonus(hand):
            return True
        if hand.free_bet and not hand.doubled and self.risks_a_lammer(hand):
            return True
        if hand.soft:
            return total <= 17 or (total == 18 and self.chance(0.4))
        # On a stiff hand players differ, so the cards alone do not tell the signal.
        return total <= 11 or (total <= 16 and self.chance(self.hits_a_stiff(total)))

    def hits_a_stiff(self, total: int) -> float:
        if self.house.deck == "spanish":
            return _HITS_WITHOUT_TENS[total] if self.weak else 0.9
        return 0.25 if self.weak else 0.75

    def draws_for_a_bonus(self, hand: Hand) -> bool:
        """Where the next card could make a line of the house's table, and the hand is not yet a good one."""
        if not may_earn_a_bonus(self.house, hand) or hand.total > (19 if hand.soft else 16):
            return False
        if len(hand.cards) >= 4:
            return self.chance(0.85)
        return 13 <= hand.total <= 15 and all(6 <= each.value <= 8 for each in hand.cards) and self.chance(0.5)

    def risks_a_lammer(self, hand: Hand) -> bool:
        """With no money on the hand a push is no better than a bust, so a hand that can hardly win is hit."""
        if hand.soft:
            return hand.total == 18 and self.chance(0.6)
        return not self.weak and hand.total <= 17 and self.chance(0.5 if hand.total == 17 else 0.9)

    def extras(self, hand: Hand) -> Iterator[Request]:
        """What the player would like before a hit or a stand, the best first. The house may not allow it."""
        if len(hand.cards) > 2:
            yield from self.later_extras(hand)
            return
        if self.house.has_free_bets:
            yield from self.free_bets(hand)
        value, weak = hand.cards[0].value, self.weak
        if value == hand.cards[1].value and self.chance(self.splits(value)):
            yield Request(Signal.SPLIT)
        if value == hand.cards[1].value == 10 and self.dares():
            yield Request(Signal.SPLIT)
        if hand.total in (12, 13) and self.dares():
            yield Request(Signal.DOUBLE)
        on_hard = {9: 0.6, 10: 0.8, 11: 0.9, 12: 0.12 * self.level} if weak else {10: 0.8, 11: 0.9}
        on_soft = 0.5 if weak and hand.total <= (19 if hand.free_bet else 18) else 0
        if self.chance(on_soft if hand.soft else on_hard.get(hand.total, 0)):
            if self.level > 1 and self.chance(0.25):
                yield Request(Signal.DOUBLE, amount=self.stakes.in_chips(hand.bet // 2))
            yield Request(Signal.DOUBLE)
        if hand.total in (15, 16) and not hand.soft and self.up.value in (1, 9, 10) and self.chance(self.surrenders):
            yield Request(Signal.SURRENDER)

    def splits(self, value: int) -> float:
        """How often a player pays to split a pair. One who has passed over a free split does not."""
        if self.house.free_splits != "no":
            return 0.03 if value == 10 else 0
        return {1: 1, 8: 1, 5: 0.15, 10: 0.08}.get(value, 0.7)

    @property
    def surrenders(self) -> float:
        return 0.15 if self.house.deck == "spanish" and not self.up.is_ace else 0.6

    def free_bets(self, hand: Hand) -> Iterator[Request]:
        """Nearly all that are on offer. Fives are better doubled, and fours are split only against a weak card."""
        first, second = (each.value for each in hand.cards)
        wanted = {4: 0.9 if self.weak else 0.3, 5: 0.03, 10: 0.5}.get(first, 1)
        if first == second and splits_free(self.house, hand) and self.chance(wanted):
            yield Request(Signal.SPLIT, free=not self.chance(_PAYS_ANYWAY))
        # A free double still costs a small hand its further cards, and may bust a large one.
        if doubles_free(self.house, hand) and (9 <= hand.total <= 11 or (self.weak and hand.total <= 12)):
            yield Request(Signal.DOUBLE, free=not self.chance(_PAYS_ANYWAY))

    def later_extras(self, hand: Hand) -> Iterator[Request]:
        """A rescue, or a double on three cards or more. A double gives up a bonus, so a long hand seldom does."""
        if hand.doubled:
            if self.house.rescue and self.chance(self.rescues(hand)):
                yield Request(Signal.SURRENDER)
        elif self.house.doubles_with(len(hand.cards)) and not hand.soft:
            strong = self.up.value in (1, 9, 10)
            often = {9: 0.4 if self.weak else 0, 10: 0.2 if strong else 0.8, 11: 0.5 if strong else 0.85}
            hopes = len(hand.cards) >= 4 and may_earn_a_bonus(self.house, hand)
            if self.chance(often.get(hand.total, 0) / (3 if hopes else 1)):
                yield Request(Signal.DOUBLE)

    def rescues(self, hand: Hand) -> float:
        if hand.total > 16:
            return 0.5 if hand.total == 17 and self.up.is_ace else 0
        return 0.85 if self.up.is_ace or self.up.value >= 8 else 0.08

    def forbidden_request(self, hand: Hand, hands: int) -> Request | None:
        """A believable request that the house does not allow here."""
        half = self.stakes.in_chips(hand.bet // 2)
        tries = [*self.extras(hand), Request(Signal.HIT if self.wants_card(hand) else Signal.STAND, spoken=True)]
        if hand.total < 17 and (hand.doubled or hand.split_ace):
            tries += [Request(Signal.SCRATCH), Request(Signal.TAP)] * 2
        elif not hand.natural:
            tries.append(Request(Signal.SCRAPE if self.wants_card(hand) else Signal.TUCK))
        if 8 <= hand.total <= 12:
            tries += [Request(Signal.DOUBLE, amount=amount) for amount in (None, hand.bet + half, half)]
        if hand.total in (15, 16) and not hand.soft:
            tries.append(Request(Signal.SURRENDER))
        if len(hand.cards) == 2 and abs(hand.cards[0].value - hand.cards[1].value) <= 1 and self.chance(0.5):
            tries += [Request(Signal.SPLIT), Request(Signal.SPLIT, amount=half)]
        if self.house.has_free_bets:
            tries += _hoped_to_be_free(hand) * 3
        if closing_rule(self.house, hand, hands):  # there is no decision to signal, so a refusal would be pedantry
            tries = [request for request in tries if request.signal not in STAND_SIGNALS]
        forbidden = [request for request in tries if refusal(self.house, hand, hands, request, self.up)]
        if not forbidden:
            return None
        request = self.rng.choice(forbidden)
        return replace(request, refused=not request.spoken)


def _hoped_to_be_free(hand: Hand) -> list[Request]:
    if len(hand.cards) == 2 and hand.cards[0].value == hand.cards[1].value:
        return [FREE_SPLIT]
    low = hand.total - 10 if hand.soft else hand.total  # an ace and an 8 are "a nine" to a hopeful player
    return [FREE_DOUBLE] if 8 <= low <= 12 and hand.total < 21 and not hand.doubled else []
