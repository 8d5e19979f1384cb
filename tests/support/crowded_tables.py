"""Rounds that crowd the felt, or bring something new to it."""

from tests.support.pit_rounds import chips, heap, pit, putting_out
from tests.support.written_rounds import deal, offering, seat
from trainer.game.exchanges import PutDown, Work
from trainer.game.floor import Incident, Mishap
from trainer.game.value import replace
from trainer.game.wagers import WagerKind

TWO_BETS = offering("21+3", "lucky-ladies")
_HANDS = ("10h 10s", "7h 8h", "Qh Qh", "10d 9c", "5s 6s", "Kc Ks", "10c 7d")
_STAKES = (
    (135, 5, 2, 1),
    (25, 12, 7, 5),
    (15, 25, 5, 2),
    (1250, 10, 1, 5),
    (60, 18, 23, 6),
    (85, 5, 5, 1),
    (5, 1, 1, 1),
)


def seven_with_side_bets(dealer="9h 8s", insurance="", **settings):
    seats = (
        seat(cards, bet=bet, insurance=insurance, side={"21+3": first, "lucky-ladies": second}, toke=toke)
        for cards, (bet, first, second, toke) in zip(_HANDS, _STAKES, strict=True)
    )
    return deal(dealer, *seats, side_bets=TWO_BETS, **settings)


def betting(stack, bet):
    return replace(seat("10 9", bet=bet), stacks=((WagerKind.HAND, chips(stack)),))


BUSY_START = pit(
    "9 9",
    putting_out(6000, "10 9", bet=5000),
    putting_out(2, "10h 8s", bet=5, number=3, side={"21+3": 5}),
    before=(PutDown(2, Work.BUY_IN, 260_00), heap(Work.COLOUR_UP, "23 red 7 green"), heap(Work.CHANGE, "1 black", 6)),
    side_bets=tuple(replace(table, least=1_00, most=25_00) for table in TWO_BETS),
)
_SEATS = {Mishap.CARD_EXPOSED: 0, Mishap.CARD_FACE_UP: 0, Mishap.HOLE_CARD_EXPOSED: 0, Mishap.LATE_BET: 5}


def with_incident(what):
    return pit("9 9", seat("10 9"), seat("10 7", bet=35), incident=Incident(what, _SEATS.get(what, 2)))


_SEVEN_LAMMERS = (
    "free split 8d 3c, free split 8c 2d, free split 2h 2s, "
    "free double 9h / free double 10s / free double 10d / free double 7c"
)
_GOLD_AND_22 = {"push-22": 5, "pot-of-gold": 6}
_STANDING = (("Qh 9s", 5), ("Kd Jd", 60), ("10c 7d", 15), ("9c 8d", 10), ("As 8c", 50))
FREE_BETS = deal(
    "6h 6d 10h",
    seat("8s 8h", _SEVEN_LAMMERS, bet=135, side=_GOLD_AND_22),
    seat("6s 4d", "free double Kc", bet=25, side=_GOLD_AND_22),
    *(seat(cards, bet=bet) for cards, bet in _STANDING),
    at="free-bet",
)
FIRST_HAND_BUSTS = deal("10h 9d", seat("8s 8h", "free split 6d 9c, tap Kh / wave", bet=35), at="free-bet")
SPANISH_HANDS = deal(
    "9h 8d",
    seat("2s 3h", "tap 5d, double 4c, rescue", bet=35, side={"match-the-dealer": 5}),
    seat("2d 2c", "tap 3s, tap Ah, tap 4h, tap 2h, tap Ac, tap 6s", bet=15),
    seat("6s 7s", "tap 8s", bet=25),
    seat("5c 6d", "double 7h, wave", bet=10),
    at="spanish-21",
)
