"""Making sign-in codes, and slowing anyone who guesses at them."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from trainer.storage.codes import Codes

INSTRUCTOR = "instructor"  # whom the one code of `instructor_codes` is given to
LENGTH = 10
ALPHABET = "34679ACDEFHJKMNPRTWXY"  # no two look alike on paper, and 10 of them hold 44 bits


def new_code() -> str:
    letters = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    return f"{letters[: LENGTH // 2]}-{letters[LENGTH // 2 :]}"


def instructor_codes(folder: Path) -> Codes:
    """In a file of their own, so that nothing of a student's can be taken for the instructor's. Raises `Unusable`."""
    return Codes(folder, file="instructor.sqlite")


class Guesses:
    """Wrong codes lately, by address, so that one guesser cannot lock the room out."""

    MOST, WITHIN = 8, 60  # guesses, seconds

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._wrong: dict[str, deque[float]] = {}

    def wait(self, address: str) -> float:
        """Seconds until this address may try again."""
        times = self._wrong.get(address, ())
        return max(times[0] + self.WITHIN - self._clock(), 0) if times and len(times) == self.MOST else 0

    def count(self, address: str) -> None:
        now = self._clock()
        self._wrong = {each: times for each, times in self._wrong.items() if times[-1] > now - self.WITHIN}
        self._wrong.setdefault(address, deque(maxlen=self.MOST)).append(now)
