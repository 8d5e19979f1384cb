"""The plan that each student is being dealt, kept so that another process can take it up whatever has changed since.

A drill is kept as its house, seed and options, so that a room need not wait while every round is made. Any other plan
is kept item by item.
"""

import json
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import msgspec

from trainer.formats.houses.settings import write_house
from trainer.formats.standards import BetRange
from trainer.game.value import replace
from trainer.game.wagers import SideBet
from trainer.practice.drills.drill import DRILLS, Drill, DrillItems
from trainer.practice.plans import Plan, RunSource
from trainer.practice.stopwatch import Times
from trainer.storage.database import Database, Records
from trainer.storage.items import read_house, read_item, write_item
from trainer.storage.rows import Run, insert, read_run

FILE_NAME = "sittings.sqlite"
_MIGRATIONS = (
    """
    CREATE TABLE sittings (
        id TEXT PRIMARY KEY, trainee TEXT NOT NULL, assigned INTEGER NOT NULL, at_table INTEGER NOT NULL,
        elapsed REAL NOT NULL, breaks INTEGER NOT NULL, run TEXT NOT NULL, plan TEXT NOT NULL
    );
    CREATE INDEX sittings_by_trainee ON sittings (trainee);
    CREATE TABLE deals (id TEXT PRIMARY KEY, items TEXT NOT NULL);
    """,
    # An attempt that was under way goes on with the time that it had used. `breaks` is as version 1 counted them.
    """
    CREATE TABLE class_clock (only INTEGER PRIMARY KEY, seconds REAL NOT NULL);
    INSERT INTO class_clock (only, seconds) VALUES (1, 0);
    CREATE TABLE running (id TEXT PRIMARY KEY, began REAL NOT NULL, step INTEGER NOT NULL, shown REAL NOT NULL);
    INSERT INTO running (id, began, step, shown)
        SELECT id, -elapsed, -1, 0 FROM sittings WHERE assigned AND elapsed > 0;
    ALTER TABLE sittings RENAME TO earlier;
    CREATE TABLE sittings (
        id TEXT PRIMARY KEY, trainee TEXT NOT NULL, assigned INTEGER NOT NULL, at_table INTEGER NOT NULL,
        breaks INTEGER NOT NULL DEFAULT 0, run TEXT NOT NULL, plan TEXT NOT NULL
    );
    INSERT INTO sittings (id, trainee, assigned, at_table, breaks, run, plan)
        SELECT id, trainee, assigned, at_table, breaks, run, plan FROM earlier;
    DROP TABLE earlier;
    CREATE INDEX sittings_by_trainee ON sittings (trainee);
    """,
    "ALTER TABLE deals ADD drill TEXT NOT NULL DEFAULT ''",
    # No table changes. An earlier release would take a question that shows a round for damage.
    "",
    # Nor here. It would take the houses, requests and drills of Spanish 21 and Free Bet for damage.
    "",
)
_TERMS = [name for name in Plan.__struct_fields__ if name not in ("items", "example", "part_intros")]


class Running(NamedTuple):
    """An attempt whose clock has been started."""

    id: str
    began: float  # on the class's clock
    seconds: int | None  # its time limit, before any extra time


class Seated(NamedTuple):
    run: Run
    length: int | None  # in items


class Sittings(Records):
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder / FILE_NAME, _MIGRATIONS)

    def keep(self, run: Run, plan: Plan) -> None:
        """An attempt's first deal stands. Of practice, only the latest is kept."""
        terms = json.dumps({name: getattr(plan, name) for name in _TERMS}, default=str)
        drill = _write_drill(plan.items.drill) if isinstance(plan.items, DrillItems) else ""
        items = "" if drill else "\n".join(map(write_item, plan.items()))
        practice = "FROM sittings WHERE trainee = ? AND NOT assigned"
        row = {
            "id": run.id,
            "trainee": run.trainee,
            "assigned": run.source.is_assigned,
            "at_table": False,
            "run": json.dumps(run, default=str),
            "plan": terms,
        }
        self.database.write(
            (f"DELETE FROM deals WHERE id IN (SELECT id {practice})", (run.trainee,)),
            (f"DELETE {practice}", (run.trainee,)),
            insert("sittings", row),
            insert("deals", {"id": run.id, "items": items, "drill": drill}),
        )

    def run(self, run_id: str) -> Run | None:
        """As it was first kept, perhaps by another copy that began it under the same id."""
        rows = self.database.read("SELECT run FROM sittings WHERE id = ?", run_id)
        return read_run(json.loads(rows[0][0])) if rows else None

    def find(self, run_id: str) -> tuple[Run, Plan] | None:
        query = "SELECT run, plan, items, drill FROM sittings JOIN deals USING (id) WHERE id = ?"
        for run, terms, items, drill in self.database.read(query, run_id):
            try:
                return read_run(json.loads(run)), _read_plan(terms, items, drill)
            except (ValueError, TypeError, KeyError, AttributeError, msgspec.ValidationError):
                self.database.found_damaged()
        return None

    def interrupted(self, trainee: str) -> tuple[Run, Plan] | None:
        """The one that the student was at, and did not leave."""
        rows = self.database.read("SELECT id FROM sittings WHERE trainee = ? AND at_table", trainee)
        return self.find(rows[0][0]) if rows else None

    def seated(self) -> dict[str, Seated]:
        """By trainee: what each is at, or was cut off from."""
        rows = self.database.read("SELECT trainee, run, plan FROM sittings WHERE at_table")
        return {key: Seated(read_run(json.loads(run)), json.loads(terms)["count"]) for key, run, terms in rows}

    def sit(self, run: Run) -> None:
        self.database.write(("UPDATE sittings SET at_table = (id = ?) WHERE trainee = ?", (run.id, run.trainee)))

    def leave_table(self, trainee: str) -> None:
        self.database.write(("UPDATE sittings SET at_table = 0 WHERE trainee = ?", (trainee,)))

    # Clocks

    def class_time(self) -> float:
        """As it was last saved. An attempt may have begun a moment after that."""
        query = "SELECT seconds FROM class_clock UNION ALL SELECT began FROM running"
        return max((seconds for (seconds,) in self.database.read(query)), default=0)

    def save_class_time(self, seconds: float) -> None:
        self.database.write(("UPDATE class_clock SET seconds = max(seconds, ?)", (seconds,)))

    def times(self, run: Run) -> Times | None:
        rows = self.database.read("SELECT began, step, shown FROM running WHERE id = ?", run.id)
        return Times(*rows[0]) if rows else None

    def save_times(self, run: Run, times: Times) -> None:
        self.database.write(insert("running", {"id": run.id, **times._asdict()}, "OR REPLACE"))

    def running(self) -> list[Running]:
        query = "SELECT id, began, json_extract(plan, '$.seconds') FROM running JOIN sittings USING (id)"
        return [Running(*row) for row in self.database.read(query)]

    def stop_clocks(self, run_ids: Collection[str]) -> None:
        if run_ids:
            self.database.write(*(("DELETE FROM running WHERE id = ?", (each,)) for each in run_ids))


def _write_drill(drill: Drill) -> str:
    return json.dumps(msgspec.structs.asdict(drill) | {"house": write_house(drill.house)})


def _read_drill(text: str) -> Drill:
    saved = json.loads(text)
    name, seed, level, seats, bets, bet = msgspec.convert(
        [saved[key] for key in ("name", "seed", "level", "seats", "bets", "bet")],
        tuple[str, int, int, int, BetRange | None, SideBet | None],
    )
    if name not in DRILLS:
        raise ValueError("not a saved drill")
    return Drill(name, read_house(json.dumps(saved["house"])), seed, level=level, seats=seats, bets=bets, bet=bet)


def _read_plan(terms: str, items: str, drill: str) -> Plan:
    known = {name: value for name, value in json.loads(terms).items() if name in _TERMS}
    dealt = list(map(read_item, items.splitlines()))
    plan = Plan(items=dealt.__iter__, source=RunSource.read(known.pop("source")), **known)
    return replace(plan, items=DrillItems(_read_drill(drill), plan.count)) if drill else plan
