"""The floor supervisor's part: the calls that a dealer makes, and the incidents that stop the game."""

from enum import StrEnum

from trainer.game.value import Value


class CallId(StrEnum):
    CHECKS_PLAY = "checks-play"
    CHANGE = "change"
    COLOUR_UP = "colour-up"
    DOUBLE_FOR_LESS = "double-for-less"
    DOUBLE_HARD_12 = "double-hard-12"
    HIT_HARD_17 = "hit-hard-17"
    SPLIT_TENS = "split-tens"
    SURRENDER = "surrender"
    SIDE_BET_WIN = "side-bet-win"
    BIG_PAYOUT = "big-payout"
    FLOOR = "floor"  # every house has this one, and it is always waited for


FROM_AN_AMOUNT = frozenset({CallId.CHECKS_PLAY, CallId.CHANGE, CallId.SIDE_BET_WIN, CallId.BIG_PAYOUT})


class Mishap(StrEnum):
    CARD_EXPOSED = "card-exposed"
    CARD_FACE_UP = "card-face-up"
    HOLE_CARD_EXPOSED = "hole-card-exposed"
    SEAT_MISSED = "seat-missed"
    BET_CAPPED = "bet-capped"
    BET_PINCHED = "bet-pinched"
    LATE_BET = "late-bet"
    DISPUTE = "dispute"


NEEDS_A_PLAYER = frozenset({Mishap.SEAT_MISSED, Mishap.BET_CAPPED, Mishap.BET_PINCHED, Mishap.DISPUTE})


class Incident(Value):
    what: Mishap
    seat: int = 0  # 0 where it is at no seat
