"""The cards that are still to be dealt."""

import random

from trainer.game.cards import DECK, Card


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
