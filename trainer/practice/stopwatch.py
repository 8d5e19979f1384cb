"""What times a session, and a clock for it to read that can be made to stand still."""

from collections.abc import Callable
from typing import NamedTuple

LONGEST_DEAL = 4.0  # seconds that a face may take to show a deal, at no cost to the first answer
LONGEST_DELAY = 3.0  # seconds of one answer's time that may be put down to the network, as a page could feign more
LONGEST_STEP = 300.0  # seconds that one step of homework can count for, however long it is left


class HeartbeatClock:
    """It stands still from `grace` seconds after it was last told to run.

    One thread steers it while another reads it, so its state changes in one assignment.
    """

    def __init__(self, grace: float, now: Callable[[], float], start: float = 0) -> None:
        self._grace, self._now = grace, now
        made = now()
        self._state = made - start, made  # the time that has been left out, and when it stops

    def __call__(self) -> float:
        left_out, stops = self._state
        return min(self._now(), stops) - left_out

    def hold(self) -> None:
        left_out, stops = self._state
        self._state = left_out, min(self._now(), stops)

    def run(self) -> None:
        (left_out, stops), now = self._state, self._now()
        self._state = left_out + max(now - stops, 0), now + self._grace


class Stopwatch:
    stops = True  # outside an exam, for feedback
    waits = True  # for a trainee who is not at the table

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

    def step_shown(self, step: int) -> None:
        """`step` counts the answers so far."""

    def lap(self, at: float) -> float:
        return round(at - self._lap_began - self._excused, 3)


class Times(NamedTuple):
    """What an `AttemptWatch` needs to go on in another process."""

    began: float  # on its clock
    step: int  # the last that was shown
    shown: float  # when that step's lap began, in seconds from the start


class AttemptWatch(Stopwatch):
    """Its time is all that has passed on `clock` since it was first run, with or without the student.

    `delay` is a total of the time that screens have spent on their way. It is left out of laps, but not of the limit.
    """

    stops = waits = False

    def __init__(
        self, clock: Callable[[], float], delay: Callable[[], float], kept: Times | None, keep: Callable[[Times], None]
    ) -> None:
        super().__init__(clock)
        self._delay, self._kept, self._keep = delay, kept, keep
        self._delay_before = delay()
        self._began: float | None = None
        self._step: int | None = None

    def run(self, running: bool) -> None:
        if running and self._began is None:
            now = self._clock()
            self._began = min(now - self._counted, self._kept.began if self._kept else now)
            self._counted = now - self._began
        super().run(running)

    def begin_lap(self, at: float | None = None) -> None:
        super().begin_lap(at)
        self._delay_before = self._delay()

    def excuse_deal(self) -> None:
        super().excuse_deal()
        self._delay_before = self._delay()

    def step_shown(self, step: int) -> None:
        if self._began is None or step == self._step:
            return
        if self._step is None:  # a step that was shown before has been the student's to think about ever since
            self.begin_lap(self._kept.shown if self._kept and self._kept.step == step else None)
        self._step = step
        self._keep(Times(self._began, step, self._lap_began))

    def lap(self, at: float) -> float:
        delay = min(max(self._delay() - self._delay_before, 0), LONGEST_DELAY)
        return max(round(super().lap(at) - delay, 3), 0.001)  # 0 would mean that it was not timed


class HomeworkWatch(AttemptWatch):
    """It stops for feedback, but a step that was shown is timed with or without the student."""

    stops = True

    @property
    def elapsed(self) -> float:
        return min(super().elapsed, self._lap_began + LONGEST_STEP)

    def run(self, running: bool) -> None:
        Stopwatch.run(self, running)

    def begin_lap(self, at: float | None = None) -> None:
        self.run(self._running_since is not None)  # so that time beyond the last lap's limit is dropped
        super().begin_lap(at)

    def step_shown(self, step: int) -> None:
        if self._step is None and self._kept and self._kept.step == step:
            self._counted = max(self._counted, self._clock() - self._kept.began)
        self._began = self._clock() - self.elapsed
        super().step_shown(step)
