"""The clocks of a class.

Assignments are timed by the class's clock. That is the wall clock, less the time for which the server was stopped or
could not save. Nothing that a student does can stop it. A student's own practice is timed by a clock of their own, as
it is outside a class.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

from trainer.practice.stopwatch import HeartbeatClock

_GRACE = 5.0  # seconds without a beat, after which the server is taken to be asleep or hung


class ClassClock(HeartbeatClock):
    def __init__(self, seconds: float, now: Callable[[], float] = time.monotonic) -> None:
        """It goes on from `seconds`."""
        super().__init__(_GRACE, now, start=seconds)
        self.stopped = False  # no attempt may go on meanwhile, or it would have time for nothing

    def beat(self, *, saving: bool) -> None:
        self.stopped = not saving
        if saving:
            self.run()
        else:
            self.hold()


class Clocks(NamedTuple):
    class_: ClassClock
    own: Callable[[], float]
    delay: Callable[[], float]  # the seconds so far that this student's screens have spent on their way
