"""Rounds from a shuffled shoe, played by believable players."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from trainer.formats.standards import BetRange
from trainer.game.cards import DECK, Card
from trainer.game.hands import Hand, first_hand
from trainer.game.house import House
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import closing_rule, refusal
from trainer.game.procedure.side_bets import insurance_refusal
from trainer.game.rounds import Round
from trainer.game.scenario import STAND_SIGNALS, Insurance, Request, Scenario, Seat, Signal
from trainer.game.value import replace
from trainer.game.wagers import SEATS
from trainer.practice.drills.stakes import Stakes

_BREAKS_RULES = {1: 0.04, 2: 0.12, 3: 0.2}
_DARING = 0.05  # of the players at a house that has calls for it


class EmptyShoe(Exception):
    """It has no card left, or not the one that is asked for."""


class CardShoe:
    def __init__(self, decks: int, rng: random.Random) -> None:
        self.rng, self.cards = rng, list(DECK) * decks

    def draw(self) -> Card:
        if not self.cards:
            raise EmptyShoe
        return self._remove(self.rng.randrange(len(self.cards)))

    def take(self, wanted: Card) -> Card:
        """A card without a suit is any of its rank."""
        found = [n for n, each in enumerate(self.cards) if each.rank == wanted.rank and wanted.suit in ("", each.suit)]
        if not found:
            raise EmptyShoe
        return self._remove(self.rng.choice(found))

    def _remove(self, index: int) -> Card:
        self.cards[index], self.cards[-1] = self.cards[-1], self.cards[index]
        return self.cards.pop()


class Habits(NamedTuple):
    """One player's ways. What is None is left to chance, or to the level."""

    hit: Signal | None = None  # with the cards on the table: a scratch or a tap
    breaks_rules: float | None = None  # how often they try something that is not allowed
    daring: float = 0  # how often they split tens, double a stiff hand or hit a hard 17
    insures: float = 0.5  # how often, against an ace


def deal_round(house: House, rng: random.Random, seats: int = 1, level: int = 2, stakes: Stakes | None = None) -> Round:
    """Strangers at so many seats, and a fresh shoe."""
    stakes = stakes or Stakes(house, rng, level)
    habits = dict.fromkeys(SEATS, Habits(daring=_DARING)) if house.calls else {}

    def strangers() -> Iterator[Seat]:  # lazily: a seed draws the up card first, and then each seat with its cards
        yield from map(stakes.seat, sorted(rng.sample(SEATS, seats)))

    while True:
        table = _SimulatedTable(house, CardShoe(house.decks, rng), level=level, stakes=stakes, habits=habits)
        try:
            return table.deal(Scenario((), ()), strangers())
        except EmptyShoe:  # seven seats can split their way through a single deck
            continue


def deal_out(
    house: House, begun: Scenario, shoe: CardShoe, *, level: int = 2, habits: Mapping[int, Habits] | None = None
) -> Round:
    """Finishes a scenario from this shoe, with the `habits` of its players by seat. Raises EmptyShoe.

    Its wagers, `before` and `incident` stand as given. The dealer and each seat may have some cards, with or without
    suits, or none. A seat's `play` is what its first hand asks for first, written without cards.
    """
    least = max(min(seat.bet for seat in begun.seats), house.min_bet)
    stakes = Stakes(house, shoe.rng, level, BetRange(least, max(least, min(4 * least, house.max_bet))))
    seats = [replace(seat, cards=tuple(map(shoe.take, seat.cards))) for seat in sorted(begun.seats)]
    begun = replace(begun, dealer=tuple(map(shoe.take, begun.dealer)))
    return _SimulatedTable(house, shoe, level=level, stakes=stakes, habits=habits or {}).deal(begun, seats)


class _SimulatedTable:
    up: Card

    def __init__(
        self, house: House, shoe: CardShoe, *, level: int, stakes: Stakes, habits: Mapping[int, Habits]
    ) -> None:
        self.house, self.rng, self.draw, self.level, self.stakes = house, shoe.rng, shoe.draw, level, stakes
        self.by_seat, self.habits = habits, Habits()  # the second are of the player who is deciding
        self.asks_first: dict[int, list[Request]] = {}

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds

    def dares(self) -> bool:
        return bool(self.habits.daring) and self.chance(self.habits.daring)

    @property
    def breaks_rules(self) -> float:
        return _BREAKS_RULES[self.level] if self.habits.breaks_rules is None else self.habits.breaks_rules

    def deal(self, begun: Scenario, seats: Iterable[Seat]) -> Round:
        chosen = iter(begun.dealer)

        def dealers_card() -> Card:
            return next(chosen, None) or self.draw()

        self.up = dealers_card()
        dealt = replace(begun, dealer=(self.up,), seats=tuple(map(self.deal_to, seats)))
        return play_round(self.house, dealt, dealers_card, self.play)

    def deal_to(self, seat: Seat) -> Seat:
        self.habits = self.by_seat.get(seat.number, Habits())
        self.asks_first[seat.number] = list(seat.play[0]) if seat.play else []
        cards = (*seat.cards, *(self.draw() for _ in range(2 - len(seat.cards))))
        hand = first_hand(seat.number, seat.bet, cards, held=False)
        if asked := seat.insurance or self.insurance(hand):
            asked = replace(asked, refused=insurance_refusal(self.house, hand, asked, self.up) is not None)
        return replace(seat, cards=cards, play=(), insurance=asked)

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

    def play(self, hand: Hand, hands: int, asked: Sequence[Request]) -> Request | None:
        self.habits = self.by_seat.get(hand.seat, Habits())
        closed = closing_rule(self.house, hand, hands)
        if self.asks_first[hand.seat] and hand.number == 1 and not closed:
            request = self.asks_first[hand.seat].pop(0)
            forbidden = refusal(self.house, hand, hands, request, self.up)
            return replace(request, refused=not request.spoken) if forbidden else self.with_cards(request)
        just_refused = bool(asked) and (asked[-1].refused or asked[-1].spoken)
        if not just_refused and self.chance(self.breaks_rules) and (tried := self.forbidden_request(hand, hands)):
            return tried
        return None if closed else self.with_cards(self.wish(hand, hands))

    def with_cards(self, request: Request) -> Request:
        none = request.signal in STAND_SIGNALS or request.signal is Signal.SURRENDER
        brings = 0 if none else 2 if request.signal is Signal.SPLIT else 1
        return replace(request, cards=tuple(self.draw() for _ in range(brings)))

    def wish(self, hand: Hand, hands: int) -> Request:
        """Roughly basic strategy, with the liberties that real players take."""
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
        if len(hand.cards) == self.house.charlie - 1 and (hand.soft or hand.total <= 15):
            return True
        if hand.total == 17 and self.dares():
            return True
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
        if value == hand.cards[1].value == 10 and self.dares():
            yield Request(Signal.SPLIT)
        if hand.total in (12, 13) and self.dares():
            yield Request(Signal.DOUBLE)
        on_hard = {9: 0.6, 10: 0.8, 11: 0.9, 12: 0.12 * self.level} if weak else {10: 0.8, 11: 0.9}
        on_soft = 0.5 if weak and hand.total <= 18 else 0
        if self.chance(on_soft if hand.soft else on_hard.get(hand.total, 0)):
            if self.level > 1 and self.chance(0.25):
                yield Request(Signal.DOUBLE, amount=self.stakes.in_chips(hand.bet // 2))
            yield Request(Signal.DOUBLE)
        if hand.total in (15, 16) and not hand.soft and self.up.value in (1, 9, 10) and self.chance(0.6):
            yield Request(Signal.SURRENDER)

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
        if closing_rule(self.house, hand, hands):  # there is no decision to signal, so a refusal would be pedantry
            tries = [request for request in tries if request.signal not in STAND_SIGNALS]
        forbidden = [request for request in tries if refusal(self.house, hand, hands, request, self.up)]
        if not forbidden:
            return None
        request = self.rng.choice(forbidden)
        return replace(request, refused=not request.spoken)
