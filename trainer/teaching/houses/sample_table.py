"""What lies on the felt beside a house's form."""

from collections.abc import Iterator

from trainer.game.cards import card
from trainer.game.chips import FULL_STACK, ChipGroup, value_of
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.view import HandView, Laid, SeatView, TableView, WagerView
from trainer.game.wagers import Wager, WagerKind

_HAND = Wager(4, 1)


def sample_table(house: House) -> TableView:
    """The smallest bet, just dealt, with each side bet. A free split beside it shows a lammer."""
    bet = min(house.min_bet, FULL_STACK * house.chips[-1].value)  # or the stack could be of any height
    hand = HandView(_HAND, (Laid(card("A", "s")), Laid(card("K", "h"))), bet)
    sides = tuple(WagerView(Wager(_HAND.seat, kind=each.bet), min(each.most or bet, bet)) for each in house.side_bets)
    hole_card = () if house.hole_card == "none" else (Laid(None),)
    seats = (*_with_a_lammer(house, bet), SeatView(_HAND.seat, (hand,), sides))
    return TableView(house, seats, (Laid(card("9", "d")), *hole_card), _HAND)


def _with_a_lammer(house: House, bet: Money) -> Iterator[SeatView]:
    if house.free_splits != "no":
        halves = (Laid(card("8", "c")), Laid(card("K", "d"))), (Laid(card("8", "h")), Laid(card("9", "s")))
        yield SeatView(2, tuple(HandView(Wager(2, n), cards, bet, free_bet=n > 1) for n, cards in enumerate(halves, 1)))


def rack_on_table(house: House) -> TableView:
    """A stack with every chip in it."""
    stack = tuple(ChipGroup(chip, 1) for chip in reversed(house.chips))
    seat = SeatView(_HAND.seat, (HandView(_HAND, (), value_of(stack)),), stacks=((WagerKind.HAND, stack),))
    return TableView(house, (seat,), (), _HAND, dealt=False)
