"""Rounds from a shuffled shoe, played by believable players."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence

from trainer.formats.standards import BetRange
from trainer.game.cards import Card
from trainer.game.hands import Hand, first_hand
from trainer.game.house import House
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import closing_rule, refusal
from trainer.game.procedure.results import may_win_a_super_bonus
from trainer.game.procedure.side_bets import insurance_refusal
from trainer.game.rounds import Round
from trainer.game.scenario import STAND_SIGNALS, Request, Scenario, Seat, Signal
from trainer.game.value import replace
from trainer.game.wagers import SEATS, Wager
from trainer.practice.drills.players import Decisions, Habits
from trainer.practice.drills.stakes import Stakes

_A_STRANGER = Habits()
_DARING = 0.05  # of the players at a house that has calls for it


class EmptyShoe(Exception):
    """It has no card left, or not the one that is asked for."""


class CardShoe:
    def __init__(self, house: House, rng: random.Random) -> None:
        self.rng, self.cards = rng, list(house.one_deck) * house.decks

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

    def take_for(self, seat: Seat) -> Seat:
        """The seat with each card that is chosen for it, as this shoe gives it."""
        cards = tuple(map(self.take, seat.cards))
        play = (tuple(replace(each, cards=tuple(map(self.take, each.cards))) for each in part) for part in seat.play)
        return replace(seat, cards=cards, play=tuple(play))

    def _remove(self, index: int) -> Card:
        self.cards[index], self.cards[-1] = self.cards[-1], self.cards[index]
        return self.cards.pop()


def deal_round(house: House, rng: random.Random, seats: int = 1, level: int = 2, stakes: Stakes | None = None) -> Round:
    """Strangers at so many seats, and a fresh shoe."""
    stakes = stakes or Stakes(house, rng, level)
    habits = dict.fromkeys(SEATS, Habits(daring=_DARING)) if house.calls else {}

    def strangers() -> Iterator[Seat]:  # lazily: a seed draws the up card first, and then each seat with its cards
        yield from map(stakes.seat, sorted(rng.sample(SEATS, seats)))

    while True:
        table = _SimulatedTable(house, CardShoe(house, rng), level=level, stakes=stakes, habits=habits)
        try:
            return table.deal(Scenario((), ()), strangers())
        except EmptyShoe:  # seven seats can split their way through a single deck
            continue


def deal_out(
    house: House, begun: Scenario, shoe: CardShoe, *, level: int = 2, habits: Mapping[int, Habits] | None = None
) -> Round:
    """Finishes a scenario from this shoe, with the `habits` of its players by seat. Raises EmptyShoe.

    Its wagers, `before` and `incident` stand as given. The dealer and each seat may have some cards, with or without
    suits, or none. A seat's `play` is what each hand asks for first. A request with no cards gets the shoe's.
    """
    least = max(min(seat.bet for seat in begun.seats), house.min_bet)
    stakes = Stakes(house, shoe.rng, level, BetRange(least, max(least, min(4 * least, house.max_bet))))
    seats = [shoe.take_for(seat) for seat in sorted(begun.seats)]
    begun = replace(begun, dealer=tuple(map(shoe.take, begun.dealer)))
    return _SimulatedTable(house, shoe, level=level, stakes=stakes, habits=habits or {}).deal(begun, seats)


class _SimulatedTable:
    up: Card
    decisions: Decisions

    def __init__(
        self, house: House, shoe: CardShoe, *, level: int, stakes: Stakes, habits: Mapping[int, Habits]
    ) -> None:
        self.house, self.shoe, self.draw, self.level, self.stakes = house, shoe, shoe.draw, level, stakes
        self.habits = habits  # by seat
        self.asks_first: dict[Wager, list[Request]] = {}

    def deal(self, begun: Scenario, seats: Iterable[Seat]) -> Round:
        chosen = iter(begun.dealer)

        def dealers_card() -> Card:
            return next(chosen, None) or self.draw()

        self.up = dealers_card()
        self.decisions = Decisions(self.house, self.shoe.rng, self.up, level=self.level, stakes=self.stakes)
        dealt = replace(begun, dealer=(self.up,), seats=tuple(map(self.deal_to, seats)))
        return play_round(self.house, dealt, dealers_card, self.play)

    def deal_to(self, seat: Seat) -> Seat:
        self.decisions.habits = self.habits.get(seat.number, _A_STRANGER)
        for number, part in enumerate(seat.play, 1):
            self.asks_first[Wager(seat.number, number)] = list(part)
        cards = (*seat.cards, *(self.draw() for _ in range(2 - len(seat.cards))))
        hand = first_hand(seat.number, seat.bet, cards, held=False)
        if asked := seat.insurance or self.decisions.insurance(hand):
            asked = replace(asked, refused=insurance_refusal(self.house, hand, asked, self.up) is not None)
        return replace(seat, cards=cards, play=(), insurance=asked)

    def play(self, hand: Hand, hands: int, asked: Sequence[Request]) -> Request | None:
        decisions = self.decisions
        decisions.habits = self.habits.get(hand.seat, _A_STRANGER)
        closed = closing_rule(self.house, hand, hands)
        if self.asks_first and not closed and (chosen := self.asks_first.get(hand.wager)):
            request = chosen.pop(0)
            if refusal(self.house, hand, hands, request, self.up):
                return replace(request, cards=(), refused=not request.spoken)
            return request if request.cards else self.with_cards(hand, request)
        just_refused = bool(asked) and (asked[-1].refused or asked[-1].spoken)
        breaks_a_rule = not just_refused and decisions.chance(decisions.breaks_rules)
        if breaks_a_rule and (tried := decisions.forbidden_request(hand, hands)):
            return tried
        return None if closed else self.with_cards(hand, decisions.wish(hand, hands))

    def with_cards(self, hand: Hand, request: Request) -> Request:
        if request.signal in STAND_SIGNALS or request.signal is Signal.SURRENDER:
            return request
        cards = (self.draw(), self.draw()) if request.signal is Signal.SPLIT else (self.card_for(hand),)
        return replace(request, cards=cards)

    def card_for(self, hand: Hand) -> Card:
        """One that could win a super bonus stays in the shoe."""
        drawn = self.draw()
        if self.house.bonuses and may_win_a_super_bonus(self.house, replace(hand, cards=(*hand.cards, drawn)), self.up):
            other = self.card_for(hand)
            self.shoe.cards.append(drawn)
            return other
        return drawn
