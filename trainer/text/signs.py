"""What is printed at a table besides its rules. A dealer can always read it, so an exam shows it too."""

from functools import lru_cache
from typing import NamedTuple

from trainer.game.floor import CallId
from trainer.game.house import House
from trainer.game.pay_tables import PayTable
from trainer.text.pit import CALLS, occasion
from trainer.text.side_bets import bet_name, pay_table_rows


class Sign(NamedTuple):
    heading: str
    rows: tuple[tuple[str, str], ...]


@lru_cache(maxsize=32)
def signs(house: House) -> tuple[Sign, ...]:
    """The limits, each pay table, and the list of calls."""
    pay_tables = (Sign(f"{bet_name(table)} pays", tuple(pay_table_rows(table))) for table in house.side_bets)
    calls = tuple((CALLS[call], _when(house, call)) for call in house.call_list)
    return (limit_sign(house), *pay_tables, Sign("Calls", calls))


def limit_sign(house: House) -> Sign:
    side_bets = ((bet_name(table), _limits(house, table)) for table in house.side_bets if table.least or table.most)
    return Sign("Limits", (("Bets", f"{house.money(house.min_bet)} to {house.money(house.max_bet)}"), *side_bets))


def _limits(house: House, table: PayTable) -> str:
    if not table.most:
        return f"{house.money(table.least or 0)} or more"
    return f"{house.money(table.least) if table.least else 'up'} to {house.money(table.most)}"


def _when(house: House, call: CallId) -> str:
    return occasion(house, call) + "; wait for the floor" * (call in house.approvals)
