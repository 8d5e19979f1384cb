"""A house's bonuses: the lines that a 21 can make, and which of them pays best."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from trainer.game.cards import total
from trainer.game.hands import Hand
from trainer.game.money import THREE_TO_TWO, TWO_TO_ONE, Odds
from trainer.game.pay_tables import Cards, Line, has_ranks, is_suited

_THREE_TO_ONE = Odds(3, 1)


def _three_cards(*ranks: str) -> dict[str, tuple[Odds, Callable[[Cards], bool]]]:
    name = "".join(ranks)
    return {
        name: (THREE_TO_TWO, lambda c: has_ranks(c, *ranks)),
        f"suited-{name}": (TWO_TO_ONE, lambda c: has_ranks(c, *ranks) and is_suited(c)),
        f"spade-{name}": (_THREE_TO_ONE, lambda c: has_ranks(c, *ranks) and is_suited(c) and c[0].suit == "s"),
    }


# Each line's usual odds, and what it asks of a 21. Of lines that are alike, the rarest comes last.
_USUAL: dict[str, tuple[Odds, Callable[[Cards], bool]]] = {
    "5-card-21": (THREE_TO_TWO, lambda c: len(c) >= 5),
    "6-card-21": (TWO_TO_ONE, lambda c: len(c) >= 6),
    "7-card-21": (_THREE_TO_ONE, lambda c: len(c) >= 7),
    **_three_cards("6", "7", "8"),
    **_three_cards("7", "7", "7"),
}
USUAL_BONUSES = tuple(Line(name, odds) for name, (odds, _) in _USUAL.items())


def bonuses_made(table: tuple[Line, ...], cards: Cards) -> Iterator[Line]:
    """Cards make every line that describes them."""
    return (line for line in table if total(cards) == 21 and _USUAL[line.name][1](cards))


def best_bonus(table: tuple[Line, ...], cards: Cards) -> Line | None:
    """Of two lines at the same odds, the rarer."""
    return max(reversed(list(bonuses_made(table, cards))), key=lambda line: Fraction(*line.odds), default=None)


def is_near_a_bonus(hand: Hand) -> bool:
    """It has the total of one, or the number of cards."""
    return len(hand.cards) >= (3 if hand.total == 21 else 5)
