"""A player's hand at one moment."""

from collections.abc import Iterable

from trainer.game.cards import Card, count, is_blackjack
from trainer.game.money import Money
from trainer.game.value import Value
from trainer.game.wagers import Wager


class Hand(Value):
    wager: Wager
    bet: Money  # the seat's, which is also what a lammer wins
    cards: tuple[Card, ...]
    held: bool = False  # its first two cards are in the player's hand
    split: bool = False
    doubled: Money = 0  # what a double added
    face_down: bool = False  # the double card
    gain: Money | None = None  # the player's, once it is settled
    spoiled: bool = False  # a departure from the procedure has made its right result unknowable
    free_bet: bool = False  # a lammer stands for the bet
    free_double: bool = False  # a lammer stands for the double

    @property
    def seat(self) -> int:
        return self.wager.seat

    @property
    def number(self) -> int:
        """A hand that waits after a split is numbered again when its turn begins."""
        return self.wager.hand

    @property
    def total(self) -> int:
        return count(self.cards)[0]

    @property
    def soft(self) -> bool:
        return count(self.cards)[1]

    @property
    def bust(self) -> bool:
        return len(self.cards) > 2 and count(self.cards)[0] > 21

    @property
    def natural(self) -> bool:
        return not self.split and is_blackjack(self.cards)

    @property
    def lammers(self) -> int:
        return self.free_bet + self.free_double

    @property
    def plays_for(self) -> Money:
        """What it is paid on: its money and its lammers together."""
        return self.bet + self.doubled

    @property
    def stake(self) -> Money:
        """The player's own money, which is all that it can lose."""
        return self.bet + self.doubled - self.bet * (self.free_bet + self.free_double)

    @property
    def split_ace(self) -> bool:
        return self.split and self.cards[0].value == 1

    @property
    def stiff(self) -> bool:
        return self.total >= 12 and not self.soft


def first_hand(seat: int, bet: Money, cards: tuple[Card, ...], *, held: bool) -> Hand:
    """A player turns a natural over at once."""
    return Hand(Wager(seat, 1), bet, cards, held=held and not is_blackjack(cards))


def lammers_on(hands: Iterable[Hand]) -> int:
    """Given a seat's hands, all that it has been given."""
    return sum(hand.lammers for hand in hands)
