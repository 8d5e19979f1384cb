"""A scenario: what the players do and which cards come. It holds no answers."""

from collections import Counter
from collections.abc import Callable
from enum import StrEnum

from trainer.game.cards import SUITS, UNSEEN, Card, card
from trainer.game.chips import Stack, as_it_lies
from trainer.game.exchanges import PutDown
from trainer.game.floor import Incident
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.value import Value, replace
from trainer.game.wagers import AnyKind, SideBet, WagerKind


class Signal(StrEnum):
    SCRATCH = "scratch"
    TAP = "tap"
    SCRAPE = "scrape"
    WAVE = "wave"
    TUCK = "tuck"
    HIT = "hit"  # the usual signal for the way the cards lie
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


HIT_SIGNALS = frozenset({Signal.SCRATCH, Signal.TAP, Signal.SCRAPE, Signal.HIT})
STAND_SIGNALS = frozenset({Signal.WAVE, Signal.TUCK, Signal.STAND})


class Request(Value):
    signal: Signal
    cards: tuple[Card, ...] = ()
    amount: Money | None = None  # of a double or split; None matches the bet
    refused: bool = False
    spoken: bool = False  # words alone
    let_through: bool = False  # a record shows it carried out, though it brings no card
    free: bool = False  # a double or split with no chips

    @property
    def name(self) -> str:
        asked = f"free {self.signal}" if self.free else str(self.signal)
        return f"says {asked}" if self.spoken else asked


class Insurance(Value):
    amount: Money | None = None  # None is the most allowed
    even_money: bool = False
    refused: bool = False

    def put_up(self, house: House, bet: Money) -> Money:
        """The chips on the line, before any are cut back."""
        return 0 if self.even_money else self.amount or house.most_insurance(bet)


Play = tuple[tuple[Request, ...], ...]  # one part for each hand, left to right


class Seat(Value, order=True):
    number: int
    bet: Money
    cards: tuple[Card, ...]
    play: Play = ()
    insurance: Insurance | None = None
    side_bets: tuple[tuple[SideBet, Money], ...] = ()  # as written. One that the house does not offer is left out
    toke: Money = 0
    put_out: tuple[tuple[AnyKind, Money], ...] = ()  # what the player first bets, where that is outside the limits
    stacks: tuple[tuple[AnyKind, Stack], ...] = ()  # wagers that are written as chips; a double's is under the hand

    def bet_as_it_lies(self, house: House) -> Stack:
        return as_it_lies(self.bet, (stack for kind, stack in self.stacks if kind is WagerKind.HAND), house.chips)


class Scenario(Value):
    dealer: tuple[Card, ...]  # up card, hole card, then the draws
    seats: tuple[Seat, ...]  # from first base
    others: bool = False  # more seats were in play than a record has written
    before: tuple[PutDown, ...] = ()
    incident: Incident | None = None

    def seat(self, number: int) -> Seat:
        return next(seat for seat in self.seats if seat.number == number)

    def all_cards(self) -> list[Card]:
        cards = list(self.dealer)
        for seat in self.seats:
            cards += seat.cards
            for part in seat.play:
                for request in part:
                    cards += request.cards
        return cards


def excess_card(scenario: Scenario, decks: int) -> Card | None:
    """A card, or a rank, of which the scenario has more copies than the decks hold."""
    cards = scenario.all_cards()
    if len(cards) <= 4 * decks and len(cards) - len(set(cards)) < decks:  # too few repeats for any excess
        return None
    seen: dict[Card | str, int] = {}
    for each in filter(UNSEEN.__ne__, cards):
        seen[each.rank] = copies = seen.get(each.rank, 0) + 1
        if copies > 4 * decks:
            return card(each.rank)
        if each.suit:
            seen[each] = copies = seen.get(each, 0) + 1
            if copies > decks:
                return each
    return None


def from_deck(scenario: Scenario, ranks: tuple[str, ...]) -> Scenario:
    """Where the deck has no 10s, all become the picture that the round has fewest of, to keep its pairs."""
    if "10" in ranks:
        return scenario
    picture = min("KQJ", key=[each.rank for each in scenario.all_cards()].count)
    return _with_cards(scenario, lambda each: card(picture, each.suit) if each.rank == "10" else each)


def _with_cards(scenario: Scenario, changed: Callable[[Card], Card]) -> Scenario:
    """The up card is changed first, then each seat's, and last the dealer's that are hidden."""

    def in_play(play: Play) -> Play:
        return tuple(tuple(replace(each, cards=tuple(map(changed, each.cards))) for each in part) for part in play)

    up_card = tuple(map(changed, scenario.dealer[:1]))
    seats = [replace(seat, cards=tuple(map(changed, seat.cards)), play=in_play(seat.play)) for seat in scenario.seats]
    return replace(scenario, dealer=up_card + tuple(map(changed, scenario.dealer[1:])), seats=tuple(seats))


def with_suits(scenario: Scenario, decks: int) -> Scenario:
    """Fills in missing suits, the same way every time, and within what the decks hold.

    The choice starts from what is in view before anyone acts, so that a suit says nothing about a hidden card.
    """
    used = Counter(each for each in scenario.all_cards() if each.suit)
    turn = sum(each.value for each in scenario.dealer[:1]) + sum(seat.bet for seat in scenario.seats) % 997

    def suited(each: Card) -> Card:
        nonlocal turn
        turn = (turn * 31 + 7) % 1009
        if each.suit:
            return each
        copies = (card(each.rank, SUITS[(turn + n) % 4]) for n in range(4))
        filled = min(copies, key=lambda copy: max(used[copy] + 1 - decks, 0))
        used[filled] += 1
        return filled

    return _with_cards(scenario, suited)
