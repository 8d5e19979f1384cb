"""Cards and totals in words."""

from collections.abc import Iterable, Sequence

from trainer.game.basis import Basis
from trainer.game.cards import UNSEEN, Card, count, is_blackjack, total_range
from trainer.game.house import House
from trainer.game.procedure.results import dealer_over_21
from trainer.text.numbers import counted

PIPS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}


def decks_in_words(house: House) -> str:
    return counted(house.decks, "Spanish deck" if house.deck == "spanish" else "deck")


def with_pips(cards: Iterable[Card]) -> str:
    return " ".join(each.rank + PIPS.get(each.suit, "") for each in cards)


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


def dealer_in_words(house: House, cards: Sequence[Card]) -> str:
    if dealer_over_21(house, count(cards)[0]) is Basis.DEALER_22:
        return "total not known" if UNSEEN in cards else "22, push"
    return hand_in_words(cards)


def running_total(cards: Sequence[Card]) -> str:
    """The count as it is called card by card, soft totals both ways: 'A + 2 = 3 or 13, + 9 = 12'."""
    if len(cards) == 1 or UNSEEN in cards:
        return " + ".join(each.rank for each in cards)
    calls = []
    for n in range(2, len(cards) + 1):
        best, soft = count(cards[:n])
        calls.append(f"+ {cards[n - 1].rank} = {f'{best - 10} or {best}' if soft and best < 21 else best}")
    return f"{cards[0].rank} {', '.join(calls)}"


def counted_out(cards: Sequence[Card]) -> str:
    """The running total, and what kind of total it is where that matters."""
    best, soft = count(cards)
    if best > 21:
        return f"{running_total(cards)}, a bust"
    if (soft and best < 21) or best == 17:
        return f"{running_total(cards)}, a {'soft' if soft else 'hard'} {best}"
    return running_total(cards)
