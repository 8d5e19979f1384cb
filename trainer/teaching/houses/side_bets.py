"""Changing a house's side bets. Each function gives the changed house, or raises `BadValue`."""

from typing import Any

from trainer.formats import values
from trainer.formats.problems import BadValue
from trainer.game.edges import house_edge
from trainer.game.house import House
from trainer.game.money import Odds
from trainer.game.pay_tables import Line, PayTable, line_names, usual_table
from trainer.game.value import replace
from trainer.game.wagers import SideBet
from trainer.teaching.houses.writing import read_typed
from trainer.text.cards import decks_in_words
from trainer.text.side_bets import bet_name

# Published tables, besides the usual one. The odds are to 1, in the order of `line_names`.
_KNOWN = {
    SideBet.TWENTY_ONE_PLUS_3: ((100, 40, 30, 10, 5), (100, 35, 33, 10, 5)),
    SideBet.PERFECT_PAIRS: ((30, 10, 5), (25, 12, 5), (25, 15, 5)),
    SideBet.LUCKY_LADIES: ((1000, 200, 25, 10, 4),),
    SideBet.MATCH_THE_DEALER: ((19, 4), (12, 4), (15, 3), (14, 3), (9, 4), (12, 3)),
    SideBet.LUCKY_LUCKY: ((200, 100, 50, 30, 10, 3, 2, 2),),
    SideBet.ROYAL_MATCH: ((10, 3),),
    SideBet.BUSTER: ((250, 50, 15, 4, 2, 2),),
}


def known_tables(bet: SideBet) -> dict[str, tuple[Line, ...]]:
    """By their odds, with the usual one first."""
    others = (
        tuple(Line(name, Odds(win, 1)) for name, win in zip(line_names(bet), wins, strict=True))
        for wins in _KNOWN.get(bet, ())
    )
    return {odds_in_short(lines): lines for lines in (usual_table(bet).lines, *others)}


def odds_in_short(lines: tuple[Line, ...]) -> str:
    return ", ".join(str(odds.win if odds.stake == 1 else odds) for _, odds in lines)


def edge_in_words(house: House, table: PayTable) -> str:
    if (edge := house_edge(house, table)) is None:
        return "The edge depends on the play"
    return f"{'Player' if edge < 0 else 'House'} edge {float(abs(edge)):.2%}"


def advantage_warning(house: House, table: PayTable) -> str:
    """Empty if the house has the edge."""
    if (edge := house_edge(house, table) or 0) >= 0:
        return ""
    return (
        f"The player has the advantage on {bet_name(table)}. With {decks_in_words(house)}, the house loses "
        f"{float(-edge):.2%} of what is bet on it. Check its odds."
    )


def offering(ticked: str, house: House) -> House:
    """Those that stay keep their tables and their order."""
    bets = ticked.split("\n")
    kept = {table.bet: table for table in house.side_bets if table.bet in bets}
    added = (_first_table(house, bet) for bet in SideBet if bet in bets and bet not in kept)
    return replace(house, side_bets=(*kept.values(), *added))


def _first_table(house: House, bet: SideBet) -> PayTable:
    """Spanish decks match more often, so the usual Match the Dealer would favour the player."""
    table = usual_table(bet)
    if bet is SideBet.MATCH_THE_DEALER and house.deck == "spanish":
        return replace(table, lines=known_tables(bet)["9, 4"])
    return table


def moved(bet: SideBet, by: int, house: House) -> House:
    tables = list(house.side_bets)
    place = tables.index(_table(house, bet))
    tables.insert(max(place + by, 0), tables.pop(place))
    return replace(house, side_bets=tuple(tables))


def with_known_table(bet: SideBet, odds: str, house: House) -> House:
    return _with(house, bet, lines=known_tables(bet).get(odds) or _table(house, bet).lines)


def with_odds(bet: SideBet, line: str, typed: str, house: House) -> House:
    """A line that is left empty does not pay."""
    lines = {each.name: each for each in _table(house, bet).lines if each.name != line}
    if typed:
        (lines[line],) = _read(bet, {"pays": {line: typed}}).lines
    if not lines:
        raise BadValue("At least one line must pay.", "Give another line its odds first.")
    return _with(house, bet, lines=tuple(lines[name] for name in line_names(bet) if name in lines))


def with_limit(bet: SideBet, which: str, typed: str, house: House) -> House:
    """`which` is least or most."""
    limit = values.positive_amount(typed, house.currency) if typed else None
    if which == "most" and limit:
        return _with(house, bet, most=limit, up_to_bet=False)
    return _with(house, bet, **{which: limit})


def with_main_bet_as_limit(bet: SideBet, ticked: str, house: House) -> House:
    if values.yes_no(ticked):
        return _with(house, bet, up_to_bet=True, most=None)
    return _with(house, bet, up_to_bet=False)


def with_name(bet: SideBet, typed: str, house: House) -> House:
    return _with(house, bet, name=_read(bet, {"name": typed}).name)


def _read(bet: SideBet, typed: dict[str, Any]) -> PayTable:
    table: PayTable = read_typed("side_bets", {bet: typed}, "")[0]
    return table


def _table(house: House, bet: SideBet) -> PayTable:
    if bet not in (table.bet for table in house.side_bets):
        raise BadValue("This house no longer offers this side bet.", "Tick it again first.")
    return house.pay_table(bet)


def _with(house: House, bet: SideBet, **changes: Any) -> House:
    new = replace(_table(house, bet), **changes)
    return replace(house, side_bets=tuple(new if table.bet is bet else table for table in house.side_bets))
