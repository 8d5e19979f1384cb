"""Wagers: what a step, an answer, a finding or a part of the view is about."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

SEATS = range(1, 8)  # from first base


class WagerKind(StrEnum):
    HAND = "hand"
    INSURANCE = "insurance"


class Wager(NamedTuple):
    seat: int
    hand: int = 0  # counts a seat's hands from the left; 0 where it is about no one hand
    kind: WagerKind = WagerKind.HAND

    @property
    def is_hand(self) -> bool:
        return self.kind is WagerKind.HAND

    @property
    def is_insurance(self) -> bool:
        return self.kind is WagerKind.INSURANCE


def insurance_at(seat: int) -> Wager:
    return Wager(seat, kind=WagerKind.INSURANCE)


@dataclass(frozen=True, slots=True)
class DealersHand:
    """The one place on the table where nothing is wagered."""

    seat: int = 0
    hand: int = 0
    is_hand = is_insurance = False


DEALER = DealersHand()
Spot = Wager | DealersHand  # wherever the marker can be
