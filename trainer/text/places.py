"""What the felt prints at a wager's own place, where there are few columns."""

from typing import NamedTuple

from trainer.game.house import House
from trainer.game.pay_tables import deciding_cards
from trainer.game.view import Laid, TableView, WagerView
from trainer.game.wagers import SideBet

_SHORT_NAMES = {
    SideBet.TWENTY_ONE_PLUS_3: "21+3",
    SideBet.TOP_3: "Top 3",
    SideBet.PERFECT_PAIRS: "Pairs",
    SideBet.LUCKY_LADIES: "Ladies",
    SideBet.MATCH_THE_DEALER: "Match",
    SideBet.LUCKY_LUCKY: "Lucky",
    SideBet.ROYAL_MATCH: "Royal",
    SideBet.BUSTER: "Buster",
}


def short_name(house: House, bet: SideBet) -> str:
    """From the house's own name for the bet, unless two of its bets would then look alike."""
    names = {each.bet: each.name.strip().partition(" ")[0][:6] or _SHORT_NAMES[each.bet] for each in house.side_bets}
    return names[bet] if len(set(names.values())) == len(names) else _SHORT_NAMES[bet]


class Deciders(NamedTuple):
    """The cards in view that decide a side bet."""

    seat: tuple[Laid, ...]
    dealer: tuple[Laid, ...]
    dealers_label: str


def deciders(table: TableView, lying: WagerView, bet: SideBet) -> Deciders:
    if lying.cards or bet is SideBet.BUSTER:
        return Deciders(tuple(map(Laid, lying.cards)), table.dealer, "Your hand")
    seat = table.seat(lying.wager.seat)
    own = seat.hands[0].cards[:2] if seat else ()
    dealt, up = (tuple(laid.card for laid in cards if laid.card) for cards in (own, table.dealer[:1]))
    with_up_card = len(dealt) == 2 and len(deciding_cards(bet, dealt, up)) > 2
    return Deciders(own, table.dealer[:1] if with_up_card else (), "Up card")
