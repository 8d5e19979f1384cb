"""What the menu, the plan, the progress page, a class's report and the instructor's page ask about saved answers.

The menu's questions read only recent rows.
"""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime
from statistics import median
from typing import NamedTuple

from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.grading.mistakes import Mistake
from trainer.practice.items import Item
from trainer.practice.plans import AUDITION, RunKind, RunSource
from trainer.practice.scoring.score import SkillScore
from trainer.practice.scoring.verdict import per_cent
from trainer.storage.items import item_hash, write_item
from trainer.storage.rows import Run
from trainer.storage.store import Store, Trainee

RECENT = 40  # answers on one topic
_GRADED = "result IN ('right', 'fault')"  # a slip, or a step that was only watched, is kept too, but is no answer
_DAY = 86400
_UNTIMED = 5  # seconds that count for the first answer after a break, if it had no clock
_A_BREAK = 120  # seconds between two answers, after which the trainee has been away
# Learn mode shows the totals and amounts, a redo follows its own explanation, and a class's exam is kept secret.
_UNAIDED = f"""{_GRADED} AND NOT hinted AND mode != 'learn' AND source != '{RunKind.REDO}'
               AND NOT (mode = 'exam' AND source LIKE '{RunKind.ASSIGNMENT}:%')"""
_WITH_RUNS = "answers CROSS JOIN runs ON id = run"  # in this order, so that an index on the answers is used


class RecentAnswer(NamedTuple):
    known: bool
    seconds: float  # 0 where there was no clock
    at: float
    helped: bool = False  # right, but only with a hint


def recent(store: Store, trainee: Trainee, topic: Skill) -> list[RecentAnswer]:
    """The latest first."""
    query = f"""SELECT result = 'right' AND NOT hinted, seconds, at, result = 'right' AND hinted FROM answers
                WHERE trainee = ? AND topic = ? AND {_GRADED} ORDER BY at DESC LIMIT {RECENT}"""
    return [RecentAnswer(*row) for row in store.database.read(query, trainee.key, topic)]


def skill_score(topic: Skill, answers: list[RecentAnswer]) -> SkillScore:
    times = [answer.seconds for answer in answers if answer.seconds]
    known, helped = sum(answer.known for answer in answers), sum(answer.helped for answer in answers)
    return SkillScore(topic, known, len(answers), round(median(times), 1) if times else None, helped)


class PracticeAnswer(NamedTuple):
    item: str  # its hash
    run: str
    topic: Skill
    rule: Rule | None
    fault: bool


def latest_practice(store: Store, trainee: Trainee, *, runs: int, most: int) -> list[PracticeAnswer]:
    """The answers of the last few runs, the latest first. Assignments are left out."""
    query = f"""SELECT item, run, topic, rule, result = 'fault' FROM answers WHERE run IN
                (SELECT id FROM runs WHERE trainee = ? AND source NOT LIKE '{RunKind.ASSIGNMENT}:%'
                 AND source NOT LIKE '{RunKind.LINK}:%' ORDER BY coalesce(turn, started) DESC LIMIT ?)
                AND {_GRADED}
                ORDER BY (SELECT coalesce(turn, started) FROM runs WHERE id = run) DESC, number DESC LIMIT ?"""
    return [
        PracticeAnswer(item, run, Skill(topic), Rule(rule) if rule else None, bool(fault))
        for item, run, topic, rule, fault in store.database.read(query, trainee.key, runs, most)
        if topic
    ]


def still_missed(store: Store, answers: list[PracticeAnswer], most: int) -> Iterator[Item]:
    """The items whose latest go among `answers` had a fault, the latest first. No more than `most` are read."""
    latest_run: dict[str, str] = {}
    missed = [each.item for each in answers if latest_run.setdefault(each.item, each.run) == each.run and each.fault]
    for hash_ in list(dict.fromkeys(missed))[:most]:
        if item := store.item(hash_):
            today = item_hash(write_item(item))  # what an earlier release saved has since been dealt under this
            if today == hash_ or today not in latest_run:
                yield item


class Day(NamedTuple):
    day: date
    answers: int
    right: int  # without a hint
    timed: int
    all_seconds: float  # of the timed answers

    @property
    def per_cent(self) -> int:
        return per_cent(self.right, self.answers)

    @property
    def seconds(self) -> float | None:
        """Their mean."""
        return round(self.all_seconds / self.timed, 1) if self.timed else None


def by_day(store: Store, trainee: Trainee, topic: Skill) -> list[Day]:
    """The earliest first."""
    query = f"""SELECT CAST((at + ?) / {_DAY} AS INTEGER) AS day, count(*), sum(result = 'right' AND NOT hinted),
                sum(seconds > 0), sum(seconds)
                FROM answers WHERE trainee = ? AND topic = ? AND {_GRADED} GROUP BY day ORDER BY day"""
    rows = store.database.read(query, time.localtime().tm_gmtoff, trainee.key, topic)
    return [Day(datetime.fromtimestamp(day * _DAY, UTC).date(), *sums) for day, *sums in rows]


def answer_times(store: Store, trainee: Trainee, *, since: float) -> list[tuple[float, float]]:
    """When each was given, and its seconds on the clock, the earliest first. Naming the topics lets the index serve."""
    topics = ", ".join("?" for _ in Skill)
    query = f"""SELECT at, max(seconds) FROM answers WHERE trainee = ? AND topic IN ({topics}) AND at >= ?
                GROUP BY at ORDER BY at"""
    return [(at, seconds) for at, seconds in store.database.read(query, trainee.key, *Skill, since)]


def time_spent(times: Iterable[tuple[float, float]]) -> Iterator[tuple[float, float]]:
    """For each of `answer_times`: when it was, and the seconds of practice that it stands for.

    They are the time from one answer to the next, so learn mode and reading count.
    """
    before = 0.0
    for at, seconds in times:
        yield at, at - before if at - before <= _A_BREAK else min(max(seconds, 0) or _UNTIMED, _A_BREAK)
        before = at


def mistakes(store: Store, trainee: Trainee) -> Counter[Mistake]:
    query = "SELECT mistakes, count(*) FROM answers WHERE trainee = ? AND result IN ('fault', 'slip') GROUP BY mistakes"
    counts: Counter[Mistake] = Counter()
    for names, times in store.database.read(query, trainee.key):
        counts.update({Mistake(name): times for name in names.split()})
    return counts


class Activity(NamedTuple):
    answers: int
    last_seen: float | None


def activity(store: Store, trainee: Trainee) -> Activity:
    query = f"SELECT coalesce(sum({_GRADED}), 0), max(at) FROM answers WHERE trainee = ? AND result != ''"
    return next((Activity(*row) for row in store.database.read(query, trainee.key)), Activity(0, None))


def best_scores(store: Store, trainee: Trainee) -> dict[RunSource, tuple[int, bool]]:
    """By source, of one finished run: its per cent, and whether it passed. A pass comes before a higher score."""
    query = """SELECT source, max(100 * clean / out_of), coalesce(passed, 0) AS pass FROM runs
               WHERE trainee = ? AND out_of > 0 GROUP BY source, pass ORDER BY pass"""
    rows = store.database.read(query, trainee.key)
    return {RunSource.read(source): (best, bool(passed)) for source, best, passed in rows}


def runs_finished(store: Store, trainee: Trainee) -> int:
    rows = store.database.read("SELECT count(finished) FROM runs WHERE trainee = ?", trainee.key)
    return sum(count for (count,) in rows)


def finished_titles(store: Store, trainee: Trainee) -> dict[RunSource, str]:
    """By source, of the packs and the audition, in the order in which they were first begun."""
    query = f"""SELECT source, title FROM runs WHERE trainee = ? AND out_of > 0
               AND (source LIKE '{RunKind.PACK}:%' OR source = '{AUDITION}') ORDER BY started"""
    return {RunSource.read(source): title for source, title in store.database.read(query, trainee.key)}


def assignment_sources(store: Store) -> set[RunSource]:
    """Those that anybody has attempted."""
    rows = store.database.read("SELECT DISTINCT source FROM runs WHERE source LIKE ?", f"{RunKind.ASSIGNMENT}:%")
    return {RunSource.read(source) for (source,) in rows}


def seconds_taken(store: Store, run: Run, items: int | None) -> float:
    """Over its first so many items."""
    rows = store.database.read("SELECT max(elapsed) FROM answers WHERE run = ? AND position <= ?", run.id, items)
    return next((took for (took,) in rows if took), 0)


def items_dealt(store: Store, run: Run) -> Iterator[Item]:
    """In order. Each is read only when it is reached."""
    rows = store.database.read("SELECT item FROM answers WHERE run = ? GROUP BY item ORDER BY min(number)", run.id)
    return (item for (hash_,) in rows if (item := store.item(hash_)))


def outcomes(store: Store, run: Run) -> list[tuple[str, bool]]:
    """In order: each marked item's key, and whether it had a fault or a hint. No item is read, and no answer told."""
    query = """SELECT json_extract(body, '$.key'), max(result = 'fault' OR hinted)
               FROM main.answers CROSS JOIN items ON hash = item WHERE run = ? AND result != ''
               GROUP BY position ORDER BY position"""
    return [(str(key), bool(missed)) for key, missed in store.database.read(query, run.id)]


def first_round(store: Store, run: Run) -> Item | None:
    """The first of its items that is no question."""
    return next((item for item in items_dealt(store, run) if item.round), None)


class GoSummary(NamedTuple):
    run: str
    position: int
    item: str  # its hash
    dealer: str | None  # its dealer's cards, as every release writes them
    first_fault: str | None  # the ids of its mistakes, of which a fault may have none


def goes(store: Store, trainee: Trainee) -> list[GoSummary]:
    """Every go at an item that was marked, the earliest first."""
    query = """SELECT run, position, item, json_extract(body, '$.scenario.dealer'),
               substr(min(CASE result WHEN 'fault' THEN printf('%09d %s', number, mistakes) END), 11)
               FROM answers JOIN items ON hash = item WHERE trainee = ? AND result != ''
               GROUP BY run, position ORDER BY min(at)"""
    return [GoSummary(*row) for row in store.database.read(query, trainee.key)]


class LastAnswer(NamedTuple):
    at: float
    position: int
    result: str


def last_answers(store: Store, run: str, most: int) -> list[LastAnswer]:
    """The latest first."""
    query = "SELECT at, position, result FROM answers WHERE run = ? ORDER BY number DESC, part DESC LIMIT ?"
    return [LastAnswer(*row) for row in store.database.read(query, run, most)]


class FaultyRound(NamedTuple):
    at: float
    run: str
    position: int
    title: str  # the run's
    mode: str
    mistakes: tuple[Mistake, ...]  # each once, the first first


def faulty_rounds(store: Store, trainee: Trainee, *, since: float = 0, most: int = -1) -> list[FaultyRound]:
    """The latest first."""
    query = """SELECT max(at), run, position, title, mode, group_concat(mistakes, ' ')
               FROM answers JOIN runs ON runs.id = run
               WHERE answers.trainee = ? AND at > ? AND result IN ('fault', 'slip') AND result != 'slip'
               GROUP BY run, position ORDER BY max(at) DESC LIMIT ?"""  # the IN is what its index is for
    return [
        FaultyRound(at, run, position, title, mode, tuple(dict.fromkeys(map(Mistake, names.split()))))
        for at, run, position, title, mode, names in store.database.read(query, trainee.key, since, most)
    ]


def unaided(store: Store, trainee: Trainee, topic: Skill, *, since: float, until: float) -> list[RecentAnswer]:
    """The latest first."""
    query = f"""SELECT result = 'right', seconds, at FROM {_WITH_RUNS}
                WHERE answers.trainee = ? AND topic = ? AND at >= ? AND at < ? AND {_UNAIDED}
                ORDER BY at DESC LIMIT {RECENT}"""
    return [RecentAnswer(*row) for row in store.database.read(query, trainee.key, topic, since, until)]


def unaided_times(store: Store, trainee: Trainee, topic: Skill, *, since: float, until: float) -> list[float]:
    """Of the latest answers that were timed, however many have come since with no clock."""
    query = f"""SELECT seconds FROM {_WITH_RUNS}
                WHERE answers.trainee = ? AND topic = ? AND at >= ? AND at < ? AND {_UNAIDED} AND seconds > 0
                ORDER BY at DESC LIMIT {RECENT}"""
    return [seconds for (seconds,) in store.database.read(query, trainee.key, topic, since, until)]


def unaided_in_drill(store: Store, trainee: Trainee, drill: str, *, since: float, until: float) -> list[RecentAnswer]:
    """The latest first, whether the menu, the plan or a class set the drill. Naming the topics lets the index serve."""
    query = f"""SELECT result = 'right', seconds, at FROM {_WITH_RUNS} CROSS JOIN items ON hash = item
                WHERE answers.trainee = ? AND topic IN (?, ?) AND at >= ? AND at < ? AND {_UNAIDED}
                AND source NOT LIKE '{RunKind.PACK}:%' AND json_extract(body, '$.key') GLOB ?
                ORDER BY at DESC LIMIT {RECENT}"""
    asked = trainee.key, Skill.PAYOUTS, Skill.SIGNALS, since, until, f"{drill}-[0-9]*"
    return [RecentAnswer(*row) for row in store.database.read(query, *asked)]


class ItemGo(NamedTuple):
    item: str  # its hash
    key: str | None
    at: float


def missed_goes(store: Store, trainee: Trainee, *, since: float, until: float, most: int) -> list[ItemGo]:
    """The latest first, and none of an exam."""
    query = f"""SELECT item, (SELECT json_extract(body, '$.key') FROM items WHERE hash = item), at FROM {_WITH_RUNS}
                WHERE answers.trainee = ? AND result IN ('fault', 'slip') AND at >= ? AND at < ?
                AND result != 'slip' AND mode != 'exam' ORDER BY at DESC LIMIT ?"""
    return [ItemGo(*row) for row in store.database.read(query, trainee.key, since, until, most)]


def clean_goes(store: Store, trainee: Trainee, source: RunSource, *, since: float, until: float) -> list[ItemGo]:
    """Dealt to the end, with no fault and no hint."""
    query = """SELECT item, (SELECT json_extract(body, '$.key') FROM items WHERE hash = item), max(at)
               FROM runs CROSS JOIN answers ON id = run
               WHERE runs.trainee = ? AND source = ? AND started >= ? AND at < ?
               AND (finished IS NOT NULL OR position < (SELECT max(position) FROM answers WHERE run = id))
               GROUP BY run, position HAVING NOT max(result = 'fault' OR hinted)"""
    return [ItemGo(*row) for row in store.database.read(query, trainee.key, source, since, until)]


def sources_passed(store: Store, trainee: Trainee, *, until: float) -> set[RunSource]:
    query = "SELECT DISTINCT source FROM runs WHERE trainee = ? AND passed AND finished < ?"
    return {RunSource.read(source) for (source,) in store.database.read(query, trainee.key, until)}


def has_finished(store: Store, trainee: Trainee, source: RunSource, *, since: float) -> bool:
    query = "SELECT 1 FROM runs WHERE trainee = ? AND source = ? AND finished >= ? AND out_of > 0 LIMIT 1"
    return bool(store.database.read(query, trainee.key, source, since))


class RunScore(NamedTuple):
    source: RunSource
    clean: int
    out_of: int
    finished: float


def sprint_scores(store: Store, trainee: Trainee) -> list[RunScore]:
    """Of the finished ones, the earliest first."""
    query = """SELECT source, clean, out_of, finished FROM runs WHERE trainee = ? AND source GLOB ?
               AND out_of > 0 AND clean IS NOT NULL AND finished IS NOT NULL ORDER BY finished"""
    rows = store.database.read(query, trainee.key, f"{RunKind.SPRINT}:*")
    return [RunScore(RunSource.read(source), *score) for source, *score in rows]


class PaidBlackjack(NamedTuple):
    bet: str  # as a pack writes it
    due: int
    right: bool
    seconds: float


def blackjacks_paid(store: Store, trainee: Trainee, most: int) -> list[PaidBlackjack]:
    """Those that were asked by themselves, and so timed by themselves. The latest first."""
    query = f"""SELECT CAST(json_extract(body, '$.scenario.seats[0].bet') AS TEXT), CAST(reply AS INTEGER) - overpaid,
                result = 'right', seconds FROM {_WITH_RUNS} CROSS JOIN items ON hash = item
                WHERE answers.trainee = ? AND topic = ? AND {_UNAIDED} AND json_extract(body, '$.kind') = 'payout'
                ORDER BY at DESC LIMIT ?"""
    return [PaidBlackjack(*row) for row in store.database.read(query, trainee.key, Skill.BLACKJACKS, most)]


class TableRound(NamedTuple):
    run: str
    hands: int
    elapsed: float  # on its run's clock, at its last answer
    at: float
    ends_run: bool  # it was the last that was to be dealt, and was dealt to the end


def table_rounds(store: Store, trainee: Trainee, *, runs: int) -> list[TableRound]:
    """Of the last so many timed runs at a whole table, each run's in order."""
    query = """WITH latest AS (
                   SELECT id, finished, nullif(terms, '') AS saved FROM runs WHERE trainee = ? AND mode != 'learn'
                   AND json_extract(nullif(terms, ''), '$.seats')
                   ORDER BY started DESC LIMIT ?)
               SELECT run, (SELECT json_array_length(body, '$.scenario.seats') FROM items WHERE hash = item),
               max(elapsed), max(at), coalesce(finished - max(at) < 1 AND position = json_extract(saved, '$.length'), 0)
               FROM latest CROSS JOIN answers ON id = run GROUP BY run, position ORDER BY run, position"""
    return [TableRound(*row) for row in store.database.read(query, trainee.key, runs)]
