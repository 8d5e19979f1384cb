"""Days in a row, and hands an hour."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from trainer.storage import plan_queries
from trainer.storage.store import Store, Trainee
from trainer.trainee.days import day_of

_RUNS_BACK = 300
_A_DAY = timedelta(days=1)


class Streak(NamedTuple):
    days: int = 0  # up to today, or to yesterday while today's practice is still to come
    longest: int = 0


def streak(days: Iterable[date], today: date) -> Streak:
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - _A_DAY, 0) + 1
    return Streak(runs.get(today) or runs.get(today - _A_DAY, 0), max(runs.values(), default=0))


class DayPace(NamedTuple):
    day: date
    hands: int
    seconds: float

    @property
    def hands_an_hour(self) -> int:
        return round(3600 * self.hands / self.seconds)


def paces(store: Store, trainee: Trainee) -> list[DayPace]:
    """The earliest first. A run's last round is left out unless it is known to have been dealt to the end."""
    days: dict[date, DayPace] = {}
    for _, of_run in groupby(plan_queries.table_rounds(store, trainee, runs=_RUNS_BACK), lambda each: each.run):
        rounds, clock = list(of_run), 0.0
        for each in rounds if rounds[-1].ends_run else rounds[:-1]:
            if each.hands and each.elapsed > clock:
                day = day_of(each.at)
                _, hands, seconds = days.get(day, DayPace(day, 0, 0))
                days[day] = DayPace(day, hands + each.hands, seconds + each.elapsed - clock)
            clock = each.elapsed
    return sorted(days.values())
