"""A place at the table as it is typed: 'seat 4', 'seat 4 hand 2', 'the 21+3 at seat 4', 'toke'."""

import re
from typing import NamedTuple

from trainer.game.view import TableView
from trainer.game.wagers import AnyKind, Wager, WagerKind
from trainer.text.side_bets import bet_name

_LEAD = r"(?<!\S)(?:(?:at|to|on|from|for) )?(?:the )?"
_SEAT = re.compile(_LEAD + r"seat ?([1-7])(?:,? hand (\d))?(?:'s)?,?(?!\S)")
_KINDS = {
    "bet": WagerKind.HAND,
    "insurance": WagerKind.INSURANCE,
    "toke": WagerKind.TOKE,
    "tip": WagerKind.TOKE,
    "cash": WagerKind.EXCHANGE,
}


class TypedPlace(NamedTuple):
    """As much of one as was named."""

    seat: int = 0
    hand: int = 0
    kind: AnyKind | None = None


def split_place(line: str, table: TableView) -> tuple[TypedPlace, str]:
    """The place that a line names, and the rest of the line."""
    place = TypedPlace()
    if seat := _SEAT.search(line):
        place, line = TypedPlace(int(seat[1]), int(seat[2] or 0)), _SEAT.sub("", line, count=1)
    kinds: dict[str, AnyKind] = dict(_KINDS)
    for each in table.house.side_bets:
        kinds |= dict.fromkeys((each.bet, each.bet.replace("-", " "), bet_name(each).lower()), each.bet)
    names = "|".join(map(re.escape, sorted(kinds, key=len, reverse=True)))
    if kind := re.search(rf"{_LEAD}({names})(?: bet)?,?(?!\S)", line):
        place, line = place._replace(kind=kinds[kind[1]]), line.replace(kind[0], "", 1)
    return place, " ".join(line.split())


def wager_at(place: TypedPlace, table: TableView) -> Wager | None:
    """The one that is meant, of those still at stake. With no seat named it is at the marker's, or the only one."""
    lying = [
        wager
        for seat in table.seats
        for wager in (
            *(each.wager for each in seat.hands if not each.settled),
            *(each.wager for each in seat.wagers if not each.settled),
            *(each.wager for each in seat.exchanges),
        )
        if place.kind in (None, wager.kind) and (not place.hand or wager == Wager(place.seat, place.hand))
    ]
    seat = place.seat or (table.marker.seat if table.marker else 0)
    here = [each for each in lying if each.seat == seat]
    if isinstance(table.marker, Wager) and table.marker in here:
        return table.marker
    return next(iter(here or (lying if len(lying) == 1 and not place.seat else [])), None)
