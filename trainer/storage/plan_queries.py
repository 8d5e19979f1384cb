"""What the plan, the sprints and the ladder ask about saved answers. The menu's questions read only recent rows."""

from typing import NamedTuple

from trainer.game.skills import Skill
from trainer.practice.plans import RunKind, RunSource
from trainer.storage.history import RECENT
from trainer.storage.store import Store, Trainee

# Learn mode shows the totals and amounts, a redo follows its own explanation, and a class's exam is kept secret.
_UNAIDED = f"""result IN ('right', 'fault') AND NOT hinted AND mode != 'learn' AND source != '{RunKind.REDO}'
               AND NOT (mode = 'exam' AND source LIKE '{RunKind.ASSIGNMENT}:%')"""
_WITH_RUNS = "answers CROSS JOIN runs ON id = run"  # in this order, so that an index on the answers is used


class UnaidedAnswer(NamedTuple):
    right: bool
    seconds: float  # 0 where there was no clock
    at: float


def unaided(store: Store, trainee: Trainee, topic: Skill, *, since: float, until: float) -> list[UnaidedAnswer]:
    """The latest first."""
    query = f"""SELECT result = 'right', seconds, at FROM {_WITH_RUNS}
                WHERE answers.trainee = ? AND topic = ? AND at >= ? AND at < ? AND {_UNAIDED}
                ORDER BY at DESC LIMIT {RECENT}"""
    return [UnaidedAnswer(*row) for row in store.database.read(query, trainee.key, topic, since, until)]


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
