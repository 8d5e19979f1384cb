"""The clock of a trainee at the far end of a network."""

import time
from collections.abc import Callable

BEAT = 1.0  # seconds between the server's pings
GRACE = 1.5  # seconds for which the clock runs on after the last word from the browser


class LinkClock:
    """It runs only while the browser is heard from. Nothing that a page says about time is believed.

    One thread steers it while another reads it, so its state changes in one assignment.
    """

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._state = 0.0, now()  # the time that has been left out, and when it stops

    def __call__(self) -> float:
        left_out, stops = self._state
        return min(self._now(), stops) - left_out

    def hold(self) -> None:
        left_out, stops = self._state
        self._state = left_out, min(self._now(), stops)

    def run(self) -> float:
        """Returns the seconds for which it had stood still."""
        (left_out, stops), now = self._state, self._now()
        still = max(now - stops, 0)
        self._state = left_out + still, now + GRACE
        return still

    def catch_up(self) -> None:
        """Undoes a hold, as if it had run all along."""
        self._state = self._state[0], self._now() + GRACE
