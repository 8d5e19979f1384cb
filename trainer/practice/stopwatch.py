"""A session's clock."""

from collections.abc import Callable

LONGEST_DEAL = 4.0  # seconds that a face may take to show a deal, at no cost to the first answer


class Stopwatch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._counted = self._lap_began = self._excused = 0.0
        self._running_since: float | None = None

    @property
    def elapsed(self) -> float:
        return self._counted + (0 if self._running_since is None else self._clock() - self._running_since)

    def run(self, running: bool) -> None:
        self._counted = self.elapsed
        self._running_since = self._clock() if running else None

    def set(self, elapsed: float) -> None:
        """Stopped, at the start of a lap."""
        self._counted, self._lap_began, self._running_since = elapsed, elapsed, None
        self._excused = 0

    def begin_lap(self, at: float | None = None) -> None:
        """A lap is the time that one answer takes."""
        self._lap_began, self._excused = self.elapsed if at is None else at, 0

    def excuse_deal(self) -> None:
        """The lap so far went on showing a deal. To say so late, or often, gains no more than a deal takes."""
        self._excused = min(self.elapsed - self._lap_began, LONGEST_DEAL)

    def lap(self, at: float) -> float:
        return round(at - self._lap_began - self._excused, 3)
