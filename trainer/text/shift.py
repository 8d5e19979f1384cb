"""What a trainee is told during a whole shift."""

from collections.abc import Sequence

SHUFFLED = "The cards have been shuffled."


def _at(seats: Sequence[int]) -> str:
    return f"seat {seats[0]}" if len(seats) == 1 else f"seats {seats[0]} and {seats[1]}"


def one_player(seats: Sequence[int]) -> str:
    return f"One player has {_at(seats)}."


def sits_down(seats: Sequence[int]) -> str:
    return f"A new player takes {_at(seats)}."


def leaves(seats: Sequence[int]) -> str:
    return f"{_at(seats).capitalize()} {'is' if len(seats) == 1 else 'are'} leaving."
