"""What a trainee is told during a whole shift, and at its end."""

from collections.abc import Sequence

from trainer.text.numbers import counted

TERM = "a whole shift"
SHUFFLED = "The cards have been shuffled."


def _at(seats: Sequence[int]) -> str:
    return f"seat {seats[0]}" if len(seats) == 1 else f"seats {seats[0]} and {seats[1]}"


def one_player(seats: Sequence[int]) -> str:
    return f"One player has {_at(seats)}."


def sits_down(seats: Sequence[int]) -> str:
    return f"A new player takes {_at(seats)}."


def leaves(seats: Sequence[int]) -> str:
    return f"{_at(seats).capitalize()} {'is' if len(seats) == 1 else 'are'} leaving."


def pace(*, hands: int, rounds: int, time: str, an_hour: int | None) -> str:
    dealt = f"{counted(hands, 'hand')} in {counted(rounds, 'round')}"
    if an_hour is None:
        return f"You dealt {dealt}."
    return f"Hands an hour, at the keys: {an_hour:,} ({dealt}, in {time})."


def cost(faults: int, *, house: str, players: str) -> str:
    if not faults:
        return "Faults: none."
    return f"Faults: {faults}. {'It' if faults == 1 else 'They'} cost the house {house} and the players {players}."
