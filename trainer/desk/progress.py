"""What a trainee's saved answers add up to."""

import time
from collections import Counter
from datetime import UTC, date, datetime
from statistics import median
from typing import NamedTuple

from trainer.game.skills import Skill
from trainer.grading.mistakes import Mistake
from trainer.practice.verdict import per_cent
from trainer.storage.store import Store, Trainee
from trainer.text.mistakes import MISTAKES
from trainer.text.skills import SKILL_NAMES

RECENT = 40  # answers on one topic
_ENOUGH, _MASTERED = 20, 90
_GRADED = "result IN ('right', 'fault')"


class Recent(NamedTuple):
    known: bool
    seconds: float  # 0 where there was no clock
    at: float
    helped: bool = False  # right, but only with a hint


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


def recent(store: Store, trainee: Trainee, topic: Skill) -> list[Recent]:
    """The latest first."""
    query = f"""SELECT result = 'right' AND NOT hinted, seconds, at, result = 'right' AND hinted FROM answers
                WHERE trainee = ? AND topic = ? AND {_GRADED} ORDER BY at DESC LIMIT {RECENT}"""
    return [Recent(*row) for row in store.database.read(query, trainee.key, topic)]


def progress(store: Store, trainee: Trainee, targets: dict[str, float]) -> Progress:
    query = f"""SELECT CAST((at + ?) / 86400 AS INTEGER) AS day, count(*), sum(result = 'right' AND NOT hinted),
                sum(seconds), sum(seconds > 0)
                FROM answers WHERE trainee = ? AND topic = ? AND {_GRADED} GROUP BY day"""
    topics = []
    overall: dict[int, list[float]] = {}
    for topic in SKILL_NAMES:
        rows = store.database.read(query, time.localtime().tm_gmtoff, trainee.key, topic)
        latest = recent(store, trainee, topic)
        if not rows or not latest:
            continue
        for day, *sums in rows:
            overall[day] = [a + b for a, b in zip(overall.get(day, [0] * 4), sums, strict=True)]
        times = [answer.seconds for answer in latest if answer.seconds]
        accuracy = per_cent(sum(answer.known for answer in latest), len(latest))
        seconds, days = round(median(times), 1) if times else None, [_day(*row) for row in rows]
        answers, hinted = sum(day.answers for day in days), sum(answer.helped for answer in latest)
        topics.append(TopicProgress(topic, answers, accuracy, seconds, targets.get(topic), days, hinted))
    return Progress(trainee, topics, [_day(day, *overall[day]) for day in sorted(overall)], _mistakes(store, trainee))


def _day(day: float, answers: float, right: float, seconds: float, timed: float) -> Day:
    mean = round(seconds / timed, 1) if timed else None
    return Day(datetime.fromtimestamp(day * 86400, UTC).date(), int(answers), int(right), mean)


def _mistakes(store: Store, trainee: Trainee) -> list[tuple[Mistake, int]]:
    query = "SELECT mistakes, count(*) FROM answers WHERE trainee = ? AND result IN ('fault', 'slip') GROUP BY mistakes"
    counts: Counter[Mistake] = Counter()
    for names, times in store.database.read(query, trainee.key):
        counts.update({Mistake(name): times for name in names.split() if name in MISTAKES})
    return counts.most_common()


def best_scores(store: Store, trainee: Trainee) -> dict[str, tuple[int, bool]]:
    """By source, of one finished run: its per cent, and whether it passed. A pass comes before a higher score."""
    query = """SELECT source, max(100 * clean / out_of), coalesce(passed, 0) AS pass FROM runs
               WHERE trainee = ? AND out_of > 0 GROUP BY source, pass ORDER BY pass"""
    return {source: (best, bool(passed)) for source, best, passed in store.database.read(query, trainee.key)}
