"""Numbers in sentences."""

from collections.abc import Sequence

_SMALL = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def spelt(number: int) -> str:
    return _SMALL[number] if number < len(_SMALL) else str(number)


def span(totals: Sequence[int]) -> str:
    """'9 to 11'"""
    return f"{totals[0]} to {totals[-1]}" if len(totals) > 1 else str(totals[0])


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
