"""Cards and how they add up."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("s", "h", "d", "c")


class Card(NamedTuple):
    rank: str
    suit: str  # empty where the author named none
    value: int  # an ace is 1 here; `count` raises it

    def __str__(self) -> str:
        return self.rank + self.suit


_CARDS = {(rank, suit): Card(rank, suit, min(n, 10)) for n, rank in enumerate(RANKS, 1) for suit in ("", *SUITS)}
DECK = tuple(_CARDS[rank, suit] for suit in SUITS for rank in RANKS)
UNSEEN = Card("?", "", 0)  # only a record has it


def card(rank: str, suit: str = "") -> Card:
    return _CARDS[rank, suit]


def count(cards: Iterable[Card]) -> tuple[int, bool]:
    """The best total, and whether it is soft (an ace is counted as 11)."""
    hard, ace = 0, False
    for _, _, value in cards:
        hard += value
        if value == 1:
            ace = True
    return (hard + 10, True) if ace and hard <= 11 else (hard, False)


def total(cards: Iterable[Card]) -> int:
    return count(cards)[0]


def total_range(cards: Sequence[Card]) -> tuple[int, int]:
    """With aces as 1: the least and the most that the hand comes to, whatever its unseen cards are."""
    hard, unseen = sum(each.value for each in cards), cards.count(UNSEEN)
    return hard + unseen, hard + 10 * unseen


def is_blackjack(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and cards[0].value * cards[1].value == 10 and cards[0].value + cards[1].value == 11


def ranks(cards: Iterable[Card]) -> str:
    return " ".join(each.rank for each in cards)


def total_in_words(cards: Sequence[Card]) -> str:
    if UNSEEN in cards:
        return "bust" if total_range(cards)[0] > 21 else "total not known"
    best, soft = count(cards)
    if best > 21:
        return f"{best}, bust"
    return f"soft {best}" if soft and best < 21 else str(best)


def hand_in_words(cards: Sequence[Card], *, split: bool = False) -> str:
    return "blackjack" if is_blackjack(cards) and not split else total_in_words(cards)


def running_total(cards: Sequence[Card]) -> str:
    """The count as it is called card by card, soft totals both ways: 'A + 2 = 3 or 13, + 9 = 12'."""
    if len(cards) == 1 or UNSEEN in cards:
        return " + ".join(each.rank for each in cards)
    calls = []
    for n in range(2, len(cards) + 1):
        best, soft = count(cards[:n])
        calls.append(f"+ {cards[n - 1].rank} = {f'{best - 10} or {best}' if soft and best < 21 else best}")
    return f"{cards[0].rank} {', '.join(calls)}"
