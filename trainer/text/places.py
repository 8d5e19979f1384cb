"""What the felt prints at a wager's own place, where there are few columns."""

from typing import NamedTuple

from trainer.game.house import House
from trainer.game.pay_tables import deciding_cards
from trainer.game.view import Laid, TableView, WagerView
from trainer.game.wagers import SideBet


class ShortName(NamedTuple):
    word: str
    letters: str


_SHORT_NAMES = {
    SideBet.TWENTY_ONE_PLUS_3: ShortName("21+3", "21:"),
    SideBet.TOP_3: ShortName("Top3", "T3:"),
    SideBet.PERFECT_PAIRS: ShortName("Pairs", "PP"),
    SideBet.LUCKY_LADIES: ShortName("Ladies", "LL"),
    SideBet.MATCH_THE_DEALER: ShortName("Match", "MD"),
    SideBet.LUCKY_LUCKY: ShortName("Lucky", "LK"),
    SideBet.ROYAL_MATCH: ShortName("Royal", "RM"),
    SideBet.BUSTER: ShortName("Buster", "BU"),
}


def short_name(house: House, bet: SideBet) -> ShortName:
    """From the house's own name for the bet, unless two of its bets would then look alike."""
    names = {table.bet: _shortened(table.name) or _SHORT_NAMES[table.bet] for table in house.side_bets}
    distinct = all(len(set(each)) == len(names) for each in zip(*names.values(), strict=True))
    return names[bet] if distinct else _SHORT_NAMES[bet]


def _shortened(name: str) -> ShortName | None:
    words = name.split()
    if not words:
        return None
    letters = (words[0][0] + words[1][0] if len(words) > 1 else words[0][:2]).upper()
    return ShortName(words[0][:6], letters if letters.isalpha() else f"{letters}:")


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
