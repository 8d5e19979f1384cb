"""Cards and how they add up."""

from collections.abc import Iterable, Sequence

from trainer.game.value import Value

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("s", "h", "d", "c")


class Card(Value, order=True, cache_hash=True):
    rank: str
    suit: str  # empty where the author named none
    value: int  # an ace is 1 here; `count` raises it

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def is_ace(self) -> bool:
        return self.value == 1


_CARDS = {(rank, suit): Card(rank, suit, min(n, 10)) for n, rank in enumerate(RANKS, 1) for suit in ("", *SUITS)}
DECK = tuple(_CARDS[rank, suit] for suit in SUITS for rank in RANKS)  # to deal, ask the house for its own
SPANISH_DECK = tuple(each for each in DECK if each.rank != "10")
UNSEEN = Card("?", "", 0)  # only a record has it


def card(rank: str, suit: str = "") -> Card:
    return _CARDS[rank, suit]


def count(cards: Iterable[Card]) -> tuple[int, bool]:
    """The best total, and whether it is soft (an ace is counted as 11)."""
    hard, ace = 0, False
    for each in cards:
        hard += each.value
        if each.value == 1:
            ace = True
    return (hard + 10, True) if ace and hard <= 11 else (hard, False)


def total(cards: Iterable[Card]) -> int:
    return count(cards)[0]


def total_range(cards: Sequence[Card]) -> tuple[int, int]:
    """With aces as 1: the least and the most that the hand comes to, whatever its unseen cards are."""
    hard, unseen = sum(each.value for each in cards), cards.count(UNSEEN)
    return hard + unseen, hard + 10 * unseen


def is_blackjack(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and (cards[0].value, cards[1].value) in ((1, 10), (10, 1))


def could_be_blackjack(shown: Sequence[Card], *, peeked: bool = False) -> bool:
    """Whether a dealer blackjack is not yet ruled out, by the cards that are face up or by a peek that found none."""
    return len(shown) == 1 and not peeked and (shown[0].is_ace or shown[0].value == 10 or shown[0] == UNSEEN)
