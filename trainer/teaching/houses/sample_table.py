"""What lies on the felt beside a house's form."""

from trainer.game.cards import card
from trainer.game.chips import FULL_STACK, ChipGroup, value_of
from trainer.game.house import House
from trainer.game.view import HandView, Laid, SeatView, TableView, WagerView
from trainer.game.wagers import Wager, WagerKind

_HAND = Wager(4, 1)


def sample_table(house: House) -> TableView:
    """The smallest bet, just dealt, with each side bet. Where an 11 doubles free, it has a lammer."""
    bet = min(house.min_bet, FULL_STACK * house.chips[-1].value)  # or the stack could be of any height
    hand = HandView(_HAND, (Laid(card("A", "s")), Laid(card("K", "h"))), bet)
    if 11 in house.free_double_totals:
        cards = Laid(card("6", "s")), Laid(card("5", "h")), Laid(card("9", "c"), sideways=True)
        hand = HandView(_HAND, cards, bet, doubled=bet, free_double=True)
    sides = tuple(WagerView(Wager(_HAND.seat, kind=each.bet), min(each.most or bet, bet)) for each in house.side_bets)
    hole_card = () if house.hole_card == "none" else (Laid(None),)
    return TableView(house, (SeatView(_HAND.seat, (hand,), sides),), (Laid(card("9", "d")), *hole_card), _HAND)


def rack_on_table(house: House) -> TableView:
    """A stack with every chip in it."""
    stack = tuple(ChipGroup(chip, 1) for chip in reversed(house.chips))
    seat = SeatView(_HAND.seat, (HandView(_HAND, (), value_of(stack)),), stacks=((WagerKind.HAND, stack),))
    return TableView(house, (seat,), (), _HAND, dealt=False)
