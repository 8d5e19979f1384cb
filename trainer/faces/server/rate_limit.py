"""How many messages one trainee may send."""

import time
from collections.abc import Callable

RATE = 50  # a second. The quickest dealer sends a fifth of that
BURST = 500


class RateLimit:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._paid_off = now()  # when all that has been sent would have been allowed

    def charge(self, messages: int = 1) -> float:
        """Returns the seconds to wait before they are taken."""
        now = self._now()
        self._paid_off = max(self._paid_off, now) + messages / RATE
        return max(self._paid_off - now - BURST / RATE, 0)
