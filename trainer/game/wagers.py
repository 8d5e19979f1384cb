"""Wagers: what a step, an answer, a finding or a part of the view is about."""

from enum import StrEnum

from trainer.game.value import Value

SEATS = range(1, 8)  # from first base


class WagerKind(StrEnum):
    HAND = "hand"
    INSURANCE = "insurance"
    TOKE = "toke"  # a player's bet for the dealer
    EXCHANGE = "exchange"  # no bet, but it too lies at a seat until the dealer sees to it


class SideBet(StrEnum):
    TWENTY_ONE_PLUS_3 = "21+3"
    TOP_3 = "top-3"
    PERFECT_PAIRS = "perfect-pairs"
    LUCKY_LADIES = "lucky-ladies"
    MATCH_THE_DEALER = "match-the-dealer"
    LUCKY_LUCKY = "lucky-lucky"
    ROYAL_MATCH = "royal-match"
    BUSTER = "buster"
    PUSH_22 = "push-22"
    POT_OF_GOLD = "pot-of-gold"


ON_THE_DEALERS_HAND = frozenset({SideBet.BUSTER, SideBet.PUSH_22})  # so the dealer plays it out for them
SETTLED_LAST = ON_THE_DEALERS_HAND | {SideBet.POT_OF_GOLD}  # with the hands that are left, under every timing
AnyKind = WagerKind | SideBet


def kind_named(name: str) -> AnyKind:
    """Raises ValueError."""
    return WagerKind(name) if name in list(WagerKind) else SideBet(name)


class Wager(Value):
    seat: int
    hand: int = 0  # counts a seat's hands from the left; 0 where it is about no one hand. Exchanges count too
    kind: AnyKind = WagerKind.HAND

    @property
    def is_hand(self) -> bool:
        return self.kind is WagerKind.HAND

    @property
    def is_insurance(self) -> bool:
        return self.kind is WagerKind.INSURANCE

    @property
    def is_toke(self) -> bool:
        return self.kind is WagerKind.TOKE

    @property
    def is_exchange(self) -> bool:
        return self.kind is WagerKind.EXCHANGE

    @property
    def is_side_bet(self) -> bool:
        return isinstance(self.kind, SideBet)


def insurance_at(seat: int) -> Wager:
    return Wager(seat, kind=WagerKind.INSURANCE)


def toke_at(seat: int) -> Wager:
    return Wager(seat, kind=WagerKind.TOKE)


class DealersHand(Value):
    """The one place on the table where nothing is wagered."""

    seat: int = 0
    hand: int = 0
    is_hand = is_insurance = is_toke = is_exchange = is_side_bet = False


DEALER = DealersHand()
Spot = Wager | DealersHand  # wherever the marker can be
