"""What a trainee's saved answers add up to."""

from datetime import date
from itertools import groupby
from statistics import median
from typing import NamedTuple

from trainer.game.skills import Skill
from trainer.grading.mistakes import Mistake
from trainer.practice.scoring.verdict import per_cent
from trainer.storage import history
from trainer.storage.store import Store, Trainee
from trainer.text.skills import SKILL_NAMES
from trainer.trainee.days import day_of
from trainer.trainee.habits import DayPace, Streak, paces, streak
from trainer.trainee.sprints import PersonalBest, personal_bests

_ENOUGH, _MASTERED = 20, 90


class Day(NamedTuple):
    day: date
    answers: int
    right: int
    seconds: float | None  # the mean of the timed answers


class TopicProgress(NamedTuple):
    topic: Skill
    answers: int
    accuracy: int  # per cent, of the recent answers
    seconds: float | None  # their median
    target: float | None
    days: list[Day]
    hinted: int = 0  # of the recent answers: right, but only with a hint

    @property
    def name(self) -> str:
        return SKILL_NAMES[self.topic]

    @property
    def mastery(self) -> str:
        """Accuracy comes before speed."""
        if self.answers < _ENOUGH:
            return "started"
        if self.accuracy < _MASTERED:
            return "learning"
        return "mastered" if self.target is None or (self.seconds or self.target + 1) <= self.target else "accurate"


class Progress(NamedTuple):
    trainee: Trainee
    topics: list[TopicProgress]
    days: list[Day]
    mistakes: list[tuple[Mistake, int]]  # the most frequent first
    streak: Streak
    bests: list[PersonalBest]
    paces: list[DayPace]


def progress(store: Store, trainee: Trainee, targets: dict[str, float]) -> Progress:
    topics, every_topic = [], []
    for topic in SKILL_NAMES:
        totals, latest = history.by_day(store, trainee, topic), history.recent(store, trainee, topic)
        if not totals or not latest:
            continue
        every_topic += totals
        times = [answer.seconds for answer in latest if answer.seconds]
        figures = TopicProgress(
            topic=topic,
            answers=sum(each.answers for each in totals),
            accuracy=per_cent(sum(answer.known for answer in latest), len(latest)),
            seconds=round(median(times), 1) if times else None,
            target=targets.get(topic),
            days=_days(totals),
            hinted=sum(answer.helped for answer in latest),
        )
        topics.append(figures)
    days = _days(every_topic)
    return Progress(
        trainee=trainee,
        topics=topics,
        days=days,
        mistakes=history.mistakes(store, trainee).most_common(),
        streak=streak((each.day for each in days), day_of(store.now())),
        bests=personal_bests(store, trainee),
        paces=paces(store, trainee),
    )


def _days(totals: list[history.DayTotals]) -> list[Day]:
    days = []
    for day, group in groupby(sorted(totals, key=lambda each: each.day), lambda each: each.day):
        same = list(group)
        timed = sum(each.timed for each in same)
        mean = round(sum(each.seconds for each in same) / timed, 1) if timed else None
        days.append(Day(day, sum(each.answers for each in same), sum(each.right for each in same), mean))
    return days
