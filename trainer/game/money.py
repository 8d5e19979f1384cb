"""Exact money: every amount is a whole number of cents."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

Money: TypeAlias = int


class Odds(NamedTuple):
    win: int
    stake: int

    def __str__(self) -> str:
        return f"{self.win} to {self.stake}"


THREE_TO_TWO = Odds(3, 2)
SIX_TO_FIVE = Odds(6, 5)
TWO_TO_ONE = Odds(2, 1)
EVEN = Odds(1, 1)
HALF = Odds(1, 2)


def at_odds(amount: Money, odds: Odds, unit: Money, *, up: bool = False) -> Money:
    """`amount` at `odds`, as a multiple of `unit`."""
    units, rest = divmod(amount * odds.win, odds.stake * unit)
    return (units + 1 if up and rest else units) * unit


def decimal(amount: Money) -> str:
    """As JSON and spreadsheets take it: -17.50."""
    whole, cents = divmod(abs(amount), 100)
    return f"{'-' if amount < 0 else ''}{whole}.{cents:02}"


def spoken(amount: Money, currency: str = "") -> str:
    """As a dealer would write it: $35, $1,210.50."""
    whole, cents = divmod(abs(amount), 100)
    figure = f"{whole:,}.{cents:02}" if cents else f"{whole:,}"
    gap = " " if currency[-1:].isalpha() else ""
    return f"{'-' if amount < 0 else ''}{currency}{gap}{figure}"


def sums(amounts: Mapping[str, Money]) -> str:
    """By currency, which are never added together."""
    shown = {currency: amount for currency, amount in amounts.items() if amount} or {next(iter(amounts), ""): 0}
    return " and ".join(spoken(amount, currency) for currency, amount in shown.items())
