"""The clocks of a class, and scoring each attempt at its deadline, with or without the student.

Assignments are timed by the class's clock. That is the wall clock, less the time for which the server was stopped or
could not save. Nothing that a student does can stop it. A student's own practice is timed by a clock of their own, as
it is outside a class.
"""

import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from itertools import islice
from typing import NamedTuple

from trainer.classroom import standings
from trainer.classroom.assignments import plan_as_dealt, source_of, with_extra_time
from trainer.classroom.records import class_store, folder_of
from trainer.classroom.standings import Standing
from trainer.library.classes import Assignment, Class
from trainer.practice.plans import Mode
from trainer.practice.scoring.score import Score
from trainer.practice.session import Session
from trainer.practice.stopwatch import HeartbeatClock
from trainer.storage.changes import changes_for
from trainer.storage.rows import Run
from trainer.storage.sittings import Running, Sittings
from trainer.storage.store import Store, Trainee

_GRACE = 5.0  # seconds without a beat, after which the server is taken to be asleep or hung
_LAST_ANSWER = 2  # seconds after a deadline, in which an answer that was in time may still be on its way to the disk
_AT_ONCE = 10  # attempts that are scored between two beats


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


class OpenAttempt(NamedTuple):
    run: Run
    assignment: Assignment  # as it is for its student
    left: float | None  # seconds, where there is a limit. Under 0 once it is overdue


class Timekeeper:
    def __init__(self, class_: Class, now: Callable[[], float] = time.monotonic) -> None:
        """Raises `Unusable`."""
        with ExitStack() as stack:
            self._store = stack.enter_context(class_store(class_))
            self._sittings = stack.enter_context(closing(Sittings(folder_of(class_))))
            self.clock = ClassClock(self._sittings.class_time(), now)
            self._sittings.running()
            self._sittings.require_readable()  # so that damage is found by the instructor, and not by each student
            self.close = stack.pop_all().close
        self.trouble = ""  # why answers cannot be saved
        self._given_up: set[str] = set()  # attempts that could not be scored

    def beat(self, elsewhere: str = "") -> None:
        """To be called every second. `elsewhere` is why some student's answer is waiting to be saved."""
        self._store.retry()
        self._sittings.retry()
        if not self._sittings.trouble:
            self._sittings.save_class_time(self.clock())
        self.trouble = self._store.why_not_saving or self._sittings.why_not_saving or elsewhere
        self.clock.beat(saving=not self.trouble)

    def score_overdue(self, class_: Class) -> None:
        """An attempt that raises an error, such as `Unusable`, is not tried again, so that it holds up no other."""
        if self.trouble:
            return
        running = self._sittings.running()
        finished = self._store.finished_among(each.id for each in running)
        self._sittings.stop_clocks(finished)
        passed_over = finished | self._given_up
        overdue = (self._overdue(class_, each) for each in running if each.id not in passed_over)
        for run, assignment, _ in islice(filter(None, overdue), _AT_ONCE):
            self._given_up.add(run.id)
            self._store.finish(run, score_so_far(class_, assignment, run))
            self._given_up.remove(run.id)

    def _overdue(self, class_: Class, running: Running) -> OpenAttempt | None:
        if running.seconds is None or self.clock() < running.began + running.seconds:  # so that most cost no query
            return None
        attempt = open_attempt(self._store, class_, running, self.clock())
        return attempt if attempt and attempt.left is not None and attempt.left <= -_LAST_ANSWER else None


def open_attempt(store: Store, class_: Class, running: Running, now: float) -> OpenAttempt | None:
    """None if it is finished, or its assignment has gone. `now` is on the class's clock."""
    run = store.run(running.id)
    as_set = next((each for each in class_.assignments if run and source_of(each) == run.source), None)
    if run is None or run.finished is not None or as_set is None:
        return None
    given = standings.as_given(as_set, changes_for(store, Trainee(run.trainee))).assignment
    return OpenAttempt(run, given, _left(running, given, now))


def _left(running: Running, given: Assignment, now: float) -> float | None:
    return running.began + running.seconds + 60 * given.extra_minutes - now if running.seconds else None


def score_so_far(class_: Class, assignment: Assignment, run: Run, *, closed: bool = False) -> Score:
    """Of an attempt that ends without its student. `assignment` is as it is for them. Raises `Unusable`.

    It has connections of its own, as damage that one of them meets puts it out of use.
    """
    with class_store(class_) as store, closing(Sittings(folder_of(class_))) as sittings:
        plan = with_extra_time(plan_as_dealt(sittings, class_, assignment, run), assignment)
        session = Session(plan, Mode(run.mode), standards=class_.standards, saved=store.given(run))
        session.end(closed=closed)
        store.require_readable()  # or the score may rest on a read that failed
        sittings.require_readable()
        return session.score()


def time_left(standing: Standing, running: Iterable[Running], clock: ClassClock) -> float | None:
    """Of the attempt that is begun, once its time limit has started to run."""
    begun = next((each for each in running if standing.begun and each.id == standing.begun.id), None)
    left = _left(begun, standing.assignment, clock()) if begun else None
    return None if left is None else max(left, 0)
