"""Misses that are due again. The schedule is worked out from the saved answers, so it travels with them."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from trainer.game.value import replace
from trainer.practice.items import Item, WatchItem
from trainer.practice.plans import RunKind, RunSource
from trainer.storage import plan_queries
from trainer.storage.store import Store, Trainee
from trainer.trainee.days import DAY, day_of, start_of

SOURCE = RunSource(RunKind.REVIEW)
INTERVALS = (1, 3, 7, 14)  # in days: after the miss, and then after each clean review
_KEY = "review-"  # and the hash of the item that was first missed, so that its reviews can be found
_DAYS_BACK, _MOST_MISSES = 60, 400


class _Schedule(NamedTuple):
    cleared: int  # clean reviews since the last miss
    last: float

    @property
    def due(self) -> date:
        if self.cleared >= len(INTERVALS):
            return date.max
        return day_of(self.last) + timedelta(days=INTERVALS[self.cleared])


def _origin(go: plan_queries.ItemGo) -> str:
    return go.key.removeprefix(_KEY) if go.key and go.key.startswith(_KEY) else go.item


def due_items(store: Store, trainee: Trainee, today: date) -> Iterator[Item]:
    """As things stood when the day began. Those that have just come due go first, so a backlog delays nothing new."""
    until = start_of(today)
    since = until - _DAYS_BACK * DAY
    schedules: dict[str, _Schedule] = {}
    for go in plan_queries.missed_goes(store, trainee, since=since, until=until, most=_MOST_MISSES):
        schedules.setdefault(_origin(go), _Schedule(0, go.at))
    for go in sorted(plan_queries.clean_goes(store, trainee, SOURCE, since=since, until=until), key=lambda go: go.at):
        if (schedule := schedules.get(_origin(go))) and day_of(go.at) >= schedule.due:
            schedules[_origin(go)] = _Schedule(schedule.cleared + 1, go.at)
    due = [hash_ for hash_, schedule in schedules.items() if schedule.due <= today]
    for hash_ in sorted(due, key=lambda each: schedules[each].due, reverse=True):
        if (item := store.item(hash_)) and not isinstance(item, WatchItem):  # its mistake is no surprise a second time
            yield replace(item, key=_KEY + hash_)
