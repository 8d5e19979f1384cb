"""The clock of a trainee at the far end of a network."""

import time
from collections.abc import Callable

from trainer.practice.stopwatch import HeartbeatClock

BEAT = 1.0  # seconds between the server's pings
GRACE = 1.5  # seconds for which the clock runs on after the last word from the browser


class LinkClock(HeartbeatClock):
    """It runs only while the browser is heard from. Nothing that a page says about time is believed."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(GRACE, now)
        self._delay: tuple[float, float | None] = 0, None  # so far, and when the press came that is being replied to

    def delay(self) -> float:
        """The seconds from each press until the step that it led to had arrived."""
        total, since = self._delay
        return total + (0 if since is None else self._now() - since)

    def pressed(self) -> None:
        self.hold()
        self._delay = self._delay[0], self._now()

    def heard(self) -> None:
        """The browser has the latest step."""
        self.run()
        self._delay = self.delay(), None

    def cut_off(self) -> None:
        """The step may have arrived, so none of the wait for it is a delay."""
        self.hold()
        self._delay = self._delay[0], None

    def catch_up(self) -> None:
        """The press led to no new step, so the same one was in sight all the while."""
        self._state = self._state[0], self._now() + GRACE
        self._delay = self._delay[0], None
