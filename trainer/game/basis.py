"""What a settlement rests on.

Whatever treats bases differently either reads the facts that each must give here, or ends its `match` in
`assert_never`. So a new basis cannot be left out unnoticed: mypy lists the places that must say something about it.
"""

from enum import Enum, auto

from trainer.game.rules import Rule


class OfPlayer(Enum):
    """How much must be known of the player's cards to be sure of the result."""

    NOTHING = auto()  # no further card could change it
    IN_PLAY = auto()  # only that they are neither a bust nor a blackjack
    CARDS = auto()


class OfDealer(Enum):
    """How much must be known of the dealer's."""

    NOTHING = auto()
    BLACKJACK = auto()  # only whether they are one
    CARDS = auto()


class WhenPaid(Enum):
    FIXED = auto()
    AT_ONCE = auto()  # later is only a slip, and sooner the hand has not been made
    FREE = auto()  # sooner or later than the house pays it is only a slip


class Basis(Enum):
    # Against the dealer's finished hand
    HIGHER = Rule.HIGHER_WINS, OfPlayer.CARDS, OfDealer.CARDS, WhenPaid.FIXED
    SPLIT_21 = Rule.SPLIT_21, OfPlayer.CARDS, OfDealer.CARDS, WhenPaid.FIXED
    LOWER = Rule.LOWER_LOSES, OfPlayer.CARDS, OfDealer.CARDS, WhenPaid.FIXED
    EQUAL = Rule.PUSH, OfPlayer.CARDS, OfDealer.CARDS, WhenPaid.FIXED
    DEALER_BUST = Rule.DEALER_BUST, OfPlayer.IN_PLAY, OfDealer.CARDS, WhenPaid.FIXED
    DEALER_22 = Rule.DEALER_22, OfPlayer.IN_PLAY, OfDealer.CARDS, WhenPaid.FIXED
    # Against the dealer's blackjack
    DEALER_BLACKJACK = Rule.DEALER_BLACKJACK, OfPlayer.IN_PLAY, OfDealer.BLACKJACK, WhenPaid.FIXED
    LATE_BLACKJACK = Rule.LATE_BLACKJACK, OfPlayer.CARDS, OfDealer.BLACKJACK, WhenPaid.FIXED
    NATURAL_TIE = Rule.NATURAL_PUSH, OfPlayer.CARDS, OfDealer.BLACKJACK, WhenPaid.FIXED
    # The hand on its own
    NATURAL = Rule.NATURAL_PAYS, OfPlayer.CARDS, OfDealer.BLACKJACK, WhenPaid.FREE
    EVEN_MONEY = Rule.EVEN_MONEY, OfPlayer.CARDS, OfDealer.NOTHING, WhenPaid.FIXED
    CHARLIE = Rule.CHARLIE, OfPlayer.IN_PLAY, OfDealer.NOTHING, WhenPaid.FIXED
    TWENTY_ONE = Rule.TWENTY_ONE_WINS, OfPlayer.CARDS, OfDealer.NOTHING, WhenPaid.AT_ONCE
    BUST = Rule.BUST, OfPlayer.NOTHING, OfDealer.NOTHING, WhenPaid.FIXED
    SURRENDER = Rule.SURRENDER, OfPlayer.NOTHING, OfDealer.BLACKJACK, WhenPaid.FIXED
    RESCUE = Rule.RESCUE, OfPlayer.NOTHING, OfDealer.BLACKJACK, WhenPaid.FIXED
    # The wagers beside a hand
    INSURANCE_WON = Rule.INSURANCE_PAYS, OfPlayer.NOTHING, OfDealer.BLACKJACK, WhenPaid.FIXED
    INSURANCE_LOST = Rule.INSURANCE_LOSES, OfPlayer.NOTHING, OfDealer.BLACKJACK, WhenPaid.FIXED
    SIDE_BET = Rule.SIDE_BET_PAYS, OfPlayer.CARDS, OfDealer.CARDS, WhenPaid.FIXED
    BUSTER = Rule.BUSTER, OfPlayer.NOTHING, OfDealer.CARDS, WhenPaid.FIXED
    PUSH_22 = Rule.PUSH_22, OfPlayer.NOTHING, OfDealer.CARDS, WhenPaid.FIXED
    POT_OF_GOLD = Rule.POT_OF_GOLD, OfPlayer.NOTHING, OfDealer.BLACKJACK, WhenPaid.FIXED
    TOKE = Rule.TOKE, OfPlayer.CARDS, OfDealer.CARDS, WhenPaid.FIXED

    def __init__(self, rule: Rule, of_player: OfPlayer, of_dealer: OfDealer, when_paid: WhenPaid) -> None:
        self.rule, self.of_player, self.of_dealer, self.when_paid = rule, of_player, of_dealer, when_paid
