"""Cards that are made to give a side bet a chosen result, as a fair shoe gives the rare ones too seldom."""

import random
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from trainer.game.cards import SUITS, Card, card, count, total
from trainer.game.house import House
from trainer.game.pay_tables import Cards, PayTable, Win, has_ranks, is_one_colour, win_on
from trainer.game.procedure.dealer import dealer_draws
from trainer.game.wagers import SideBet

_TRIES = 3000
_QUEEN_OF_HEARTS = card("Q", "h")
_NOTABLE_RANKS = ("7 7 7", "6 7 8", "K A 2", "A 2 3", "Q K A", "10 J K", "A 9", "K Q", "K J", "Q Q")


class FirstCards(NamedTuple):
    seat: Cards  # two
    dealer: Cards  # the up card and the next; for a bet on the dealer's hand, all of it

    @property
    def three(self) -> Cards:
        return (*self.seat, self.dealer[0])

    def has(self, ranks: str) -> bool:
        return has_ranks(self.three, *ranks.split())


ResultTest = Callable[[FirstCards, Win | None], bool]
CardTest = Callable[[FirstCards], bool]


def _suits(cards: Cards) -> int:
    return len({each.suit for each in cards})


def _unlike_tens(first: Card, second: Card) -> bool:
    return first.value == second.value and first.rank != second.rank


def _ten_jack_king(cards: FirstCards) -> bool:
    return cards.has("10 J K")


def _through_the_gap(cards: FirstCards) -> bool:
    return cards.has("8 9 J") or cards.has("9 J Q")


_ACE_AT_AN_END: tuple[CardTest, ...] = (lambda c: c.has("A 2 3"), lambda c: c.has("Q K A"))
# Winners that are easy to take, or to pay short.
EASILY_MISSED: dict[SideBet, tuple[CardTest, ...]] = {
    SideBet.TWENTY_ONE_PLUS_3: _ACE_AT_AN_END,
    SideBet.TOP_3: _ACE_AT_AN_END,
    SideBet.LUCKY_LADIES: (lambda c: count(c.seat)[1],),
    SideBet.MATCH_THE_DEALER: (lambda c: c.seat[0].rank == c.seat[1].rank,),
    SideBet.LUCKY_LUCKY: (lambda c: any(each.is_ace for each in c.three),),
    SideBet.PUSH_22: (
        lambda c: len(c.dealer) >= 5,
        lambda c: any(each.is_ace for each in c.dealer),
        lambda c: is_one_colour(c.dealer[:-1]) and not is_one_colour(c.dealer),
    ),
}
# Losers that are easy to pay.
_NEAR_MISSES: dict[SideBet, tuple[CardTest, ...]] = {
    SideBet.TWENTY_ONE_PLUS_3: (lambda c: c.has("K A 2"), _ten_jack_king, lambda c: is_one_colour(c.three)),
    SideBet.TOP_3: (
        lambda c: c.has("K A 2") and _suits(c.three) == 1,
        lambda c: _suits(c.three) == 1,
        lambda c: c.has("6 7 8") or c.has("Q K A"),
    ),
    SideBet.PERFECT_PAIRS: (lambda c: _unlike_tens(*c.seat), lambda c: c.seat[0].rank == c.dealer[0].rank),
    SideBet.LUCKY_LADIES: (lambda c: total(c.seat) == 19, lambda c: total(c.seat) == 21),
    SideBet.MATCH_THE_DEALER: (
        lambda c: _unlike_tens(c.seat[0], c.dealer[0]),
        lambda c: c.seat[0].rank == c.seat[1].rank,
    ),
    SideBet.LUCKY_LUCKY: (lambda c: total(c.three) == 18, lambda c: total(c.three) == 22),
    SideBet.ROYAL_MATCH: (lambda c: {each.rank for each in c.seat} == {"K", "Q"}, lambda c: is_one_colour(c.seat)),
    SideBet.BUSTER: (lambda c: total(c.dealer) == 21, lambda c: len(c.dealer) >= 5),
    SideBet.PUSH_22: (
        lambda c: total(c.dealer) == 23,
        lambda c: total(c.dealer) in (21, 23) and len(c.dealer) >= 3 and _suits(c.dealer) == 1,
        lambda c: total(c.dealer) in (21, 23) and len(c.dealer) >= 5,
    ),
}


def near_misses(house: House, bet: SideBet) -> tuple[CardTest, ...]:
    """With no 10s, the run that is easy to pay is the one through the gap."""
    if house.deck == "spanish" and bet is SideBet.TWENTY_ONE_PLUS_3:
        return tuple(_through_the_gap if each is _ten_jack_king else each for each in _NEAR_MISSES[bet])
    return _NEAR_MISSES[bet]


def cards_for(house: House, table: PayTable, wish: ResultTest, rng: random.Random) -> FirstCards | None:
    """None if the house's decks hold no such cards: one deck has no suited pair."""
    make = {SideBet.BUSTER: _drawn_out, SideBet.PUSH_22: _in_few_suits}.get(table.bet, _shaped)
    for _ in range(_TRIES):
        cards = make(house, rng)
        possible = max(Counter(cards.seat + cards.dealer).values()) <= house.decks
        if possible and wish(cards, win_on(table, cards.seat, cards.dealer)):
            return cards
    return None


def _shaped(house: House, rng: random.Random) -> FirstCards:
    """Far more often alike, or in a run, than cards from a shoe are."""
    if rng.random() < 0.03:
        dealer = [card("A", rng.choice(SUITS)), rng.choice(house.one_deck)]
        return FirstCards((_QUEEN_OF_HEARTS,) * 2, tuple(rng.sample(dealer, 2)))
    at = rng.randrange(len(house.ranks) - 2)
    one, notable = rng.choice(house.ranks), [rank for rank in rng.choice(_NOTABLE_RANKS).split() if rank in house.ranks]
    shaped = rng.choice(([], [], [], [one] * 2, [one] * 3, list(house.ranks[at : at + 3]), notable, notable))
    ranks = rng.sample([*shaped, *rng.choices(house.ranks, k=3 - len(shaped))], 3)
    suits = [rng.choice(SUITS)] * 3 if rng.random() < 0.25 else rng.choices(SUITS, k=3)
    first, second, up = map(card, ranks, suits)
    return FirstCards((first, second), (up, rng.choice(house.one_deck)))


def _drawn_out(house: House, rng: random.Random) -> FirstCards:
    """The smaller its first cards, the longer the dealer's hand."""
    length, highest = rng.choice(((2, 10), (3, 8), (4, 5), (5, 4), (6, 3), (7, 3)))
    small = [each for each in house.one_deck if each.value <= highest]
    dealer: list[Card] = []
    while dealer_draws(house, dealer)[0]:
        dealer.append(rng.choice(small if len(dealer) < length else house.one_deck))
    return FirstCards(tuple(rng.sample(house.one_deck, 2)), tuple(dealer))


def _in_few_suits(house: House, rng: random.Random) -> FirstCards:
    """The dealer's whole hand, far more often of one suit or one colour than a shoe gives it."""
    suits = rng.choice((rng.choice(SUITS), rng.choice(("hd", "sc")), SUITS))
    pool = [each for each in house.one_deck if each.suit in suits]
    dealer: list[Card] = []
    while dealer_draws(house, dealer)[0]:
        dealer.append(rng.choice(pool if rng.random() < 0.9 else house.one_deck))
    return FirstCards(tuple(rng.sample(house.one_deck, 2)), tuple(dealer))
