"""Rounds from a shuffled shoe, played by believable players."""

import random
from collections.abc import Iterator, Sequence

from trainer.game.cards import DECK, Card, is_blackjack
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.requests import closing_rule, refusal
from trainer.game.rounds import Round
from trainer.game.scenario import STAND_SIGNALS, Insurance, Request, Scenario, Seat, Signal
from trainer.game.wagers import SEATS
from trainer.practice.drills.stakes import Stakes

_MISCHIEF = {1: 0.04, 2: 0.12, 3: 0.2}  # how often a player tries something that may not be allowed


class _EmptyShoe(Exception):
    pass


def deal_round(house: House, rng: random.Random, seats: int = 1, level: int = 2, stakes: Stakes | None = None) -> Round:
    stakes = stakes or Stakes(house, rng, level)
    while True:
        try:
            return _SimulatedTable(house, rng, level, stakes).deal(seats)
        except _EmptyShoe:  # seven seats can split their way through a single deck
            continue


class _SimulatedTable:
    def __init__(self, house: House, rng: random.Random, level: int, stakes: Stakes) -> None:
        self.house, self.rng, self.level, self.stakes = house, rng, level, stakes
        self.shoe = list(DECK) * house.decks
        self.up = self.draw()

    def draw(self) -> Card:
        if not self.shoe:
            raise _EmptyShoe
        index = self.rng.randrange(len(self.shoe))
        self.shoe[index], self.shoe[-1] = self.shoe[-1], self.shoe[index]
        return self.shoe.pop()

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds

    def deal(self, count: int) -> Round:
        seats = []
        for number in sorted(self.rng.sample(SEATS, count)):
            bet, cards = self.stakes.bet(), (self.draw(), self.draw())
            seats.append(Seat(number, bet, cards, play=(), insurance=self.insurance(bet, cards)))
        return play_round(self.house, Scenario((self.up,), tuple(seats)), self.draw, self.play)

    def insurance(self, bet: Money, cards: tuple[Card, ...]) -> Insurance | None:
        house, mischief, most = self.house, _MISCHIEF[self.level], self.house.most_insurance(bet)
        if self.up.value != 1:
            asks = self.up.value == 10 and most and self.chance(mischief / 4)
            return Insurance(most, refused=True) if asks else None
        natural = is_blackjack(cards)
        if self.chance(0.5 if natural else mischief / 5):
            return Insurance(even_money=True, refused=not (natural and house.even_money))
        if not most or self.chance(0.5):
            return None
        if self.chance(mischief * 2):
            return Insurance(self.stakes.in_chips(self.rng.choice((most + self.stakes.least // 2, bet * 3 // 4, bet))))
        return Insurance(most if self.chance(0.7) else min(most, self.stakes.in_chips(most // 2)))

    def play(self, hand: Hand, hands: int, asked: Sequence[Request]) -> Request | None:
        just_refused = bool(asked) and (asked[-1].refused or asked[-1].spoken)
        if not just_refused and self.chance(_MISCHIEF[self.level]) and (tried := self.mischief(hand, hands)):
            return tried
        return None if closing_rule(self.house, hand, hands) else self.with_cards(self.wish(hand, hands))

    def with_cards(self, request: Request) -> Request:
        none = request.signal in STAND_SIGNALS or request.signal is Signal.SURRENDER
        brings = 0 if none else 2 if request.signal is Signal.SPLIT else 1
        return request._replace(cards=tuple(self.draw() for _ in range(brings)))

    def wish(self, hand: Hand, hands: int) -> Request:
        """Roughly basic strategy, with the liberties that real players take."""
        for request in self.extras(hand):
            if refusal(self.house, hand, hands, request, self.up) is None:
                return request
        hit = self.rng.choice((Signal.SCRAPE,) * 3 * hand.held + (Signal.SCRATCH, Signal.SCRATCH, Signal.TAP))
        if self.wants_card(hand) and refusal(self.house, hand, hands, Request(hit), self.up) is None:
            return Request(hit)
        return Request(Signal.TUCK if hand.held and self.chance(0.8) else Signal.WAVE)

    def wants_card(self, hand: Hand) -> bool:
        if hand.soft:
            return hand.total <= 17 or (hand.total == 18 and self.chance(0.4))
        # On a stiff hand players differ, so the cards alone do not tell the signal.
        return hand.total <= 11 or (hand.total <= 16 and self.chance(0.25 if 2 <= self.up.value <= 6 else 0.75))

    def extras(self, hand: Hand) -> Iterator[Request]:
        if len(hand.cards) > 2:
            return
        value, weak = hand.cards[0].value, 2 <= self.up.value <= 6
        if value == hand.cards[1].value and self.chance({1: 1, 8: 1, 5: 0.15, 10: 0.08}.get(value, 0.7)):
            yield Request(Signal.SPLIT)
        eager = {9: 0.6 * weak, 10: 0.8, 11: 0.9, 12: 0.12 * self.level * weak}
        if self.chance(0.5 * weak * (hand.total <= 18) if hand.soft else eager.get(hand.total, 0)):
            if self.level > 1 and self.chance(0.25):
                yield Request(Signal.DOUBLE, amount=self.stakes.in_chips(hand.bet // 2))
            yield Request(Signal.DOUBLE)
        if hand.total in (15, 16) and not hand.soft and self.up.value in (1, 9, 10) and self.chance(0.6):
            yield Request(Signal.SURRENDER)

    def mischief(self, hand: Hand, hands: int) -> Request | None:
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
        if closing_rule(self.house, hand, hands):  # there is no decision to signal, so a refusal would be pedantry
            tries = [request for request in tries if request.signal not in STAND_SIGNALS]
        forbidden = [request for request in tries if refusal(self.house, hand, hands, request, self.up)]
        if not forbidden:
            return None
        request = self.rng.choice(forbidden)
        return request._replace(refused=not request.spoken)
