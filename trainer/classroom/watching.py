"""The room as it is now: who is working on what, and who is stuck or away."""

from enum import StrEnum
from math import inf
from typing import NamedTuple

from trainer.classroom.clocks import OpenAttempt, open_attempt
from trainer.grading.referee import Result
from trainer.library.classes import Class
from trainer.practice.plans import Mode
from trainer.storage import history
from trainer.storage.sittings import Seated, Sittings
from trainer.storage.store import Store, Trainee

SAT_DOWN = "sat down"  # the setting that has when a student last came to a table
STUCK_AFTER, AWAY_AFTER, GONE_AFTER = 90, 5 * 60, 60 * 60  # seconds without an answer
RECENT_MINUTES = 10
_LAST, _TOO_MANY = 5, 3  # answers, and faults among them


class Presence(StrEnum):
    """The most in need of the instructor first."""

    LEFT_EXAM = "left-exam"
    STUCK = "stuck"
    AWAY = "away"
    WORKING = "working"
    IN_MENU = "menu"
    ABSENT = "absent"


class StudentStatus(NamedTuple):
    presence: Presence
    seated: Seated | None = None
    position: int = 0  # of the last item that they answered
    quiet: float = 0  # seconds since then
    faults: int = 0  # among the last answers, where that is why they are stuck
    answers: int = 0
    exam: OpenAttempt | None = None  # the one that they have left


def left_exams(store: Store, class_: Class, sittings: Sittings, now: float) -> dict[str, OpenAttempt]:
    """By trainee: an exam that is begun, and that they are not at. Of several, the one with the least time left."""
    at_table = {each.run.id for each in sittings.seated().values()}
    attempts = (open_attempt(store, class_, each, now) for each in sittings.running() if each.id not in at_table)
    exams = [each for each in attempts if each and each.run.mode == Mode.EXAM]
    exams.sort(key=lambda each: inf if each.left is None else each.left, reverse=True)
    return {each.run.trainee: each for each in exams}


def student_status(
    store: Store, student: Trainee, seated: Seated | None, exam: OpenAttempt | None, *, connected: bool
) -> StudentStatus:
    """An `exam` that they have left comes before all else if it has a time limit. Without one, it may wait for days."""
    saved = store.run(seated.run.id) if seated else None
    at_menu = seated is None or (saved is not None and saved.finished is not None)
    if exam and (exam.left is not None or (at_menu and connected)):
        return StudentStatus(Presence.LEFT_EXAM, exam=exam)
    if seated is None or at_menu:
        return StudentStatus(Presence.IN_MENU if connected else Presence.ABSENT)
    answers = history.last_answers(store, seated.run.id, 4 * _LAST)
    sat_down = float(store.settings(student).get(SAT_DOWN, 0))
    quiet = max(store.now() - max([seated.run.started, sat_down, *(each.at for each in answers)]), 0)
    if not connected and quiet > GONE_AFTER:
        return StudentStatus(Presence.ABSENT)
    seen = StudentStatus(Presence.WORKING, seated, answers[0].position if answers else 0, quiet)
    if not connected or quiet > AWAY_AFTER:
        return seen._replace(presence=Presence.AWAY)
    results = [each.result for each in answers if each.result in (Result.RIGHT, Result.FAULT)][:_LAST]
    if results.count(Result.FAULT) >= _TOO_MANY:
        return seen._replace(presence=Presence.STUCK, faults=results.count(Result.FAULT), answers=len(results))
    return seen._replace(presence=Presence.STUCK) if quiet > STUCK_AFTER else seen
