"""Suits for cards whose author named none, so that they can be drawn as real cards."""

from collections import Counter
from collections.abc import Sequence

from trainer.game.cards import RANKS, SUITS, card
from trainer.game.view import Laid, SeatView, TableView


def with_suits(table: TableView) -> TableView:
    """Not where a side bet is out: there a suit that was made up could seem to win it."""
    if any(lying.wager.is_side_bet for seat in table.seats for lying in seat.wagers):
        return table
    return table._replace(seats=tuple(map(_seat, table.seats)), dealer=_suited(table.dealer, 0, Counter()))


def _seat(seat: SeatView) -> SeatView:
    seen = Counter[str]()  # across its hands, so that a pair keeps its suits when it is split
    hands = tuple(hand._replace(cards=_suited(hand.cards, seat.number, seen)) for hand in seat.hands)
    return seat._replace(hands=hands)


def _suited(cards: Sequence[Laid], seat: int, seen: Counter[str]) -> tuple[Laid, ...]:
    def one(laid: Laid) -> Laid:
        if laid.card is None or laid.card.suit:
            return laid
        rank = laid.card.rank
        seen[rank] += 1
        return laid._replace(card=card(rank, SUITS[(RANKS.index(rank) + seat + seen[rank]) % len(SUITS)]))

    return tuple(map(one, cards))
