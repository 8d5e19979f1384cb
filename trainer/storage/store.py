"""Trainees, and the sessions that they have dealt. Each answer is saved as it is given."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from trainer.formats import places
from trainer.formats.standards import Standards
from trainer.practice.items import Item
from trainer.practice.plans import Mode, Plan, RunKind, RunSource
from trainer.practice.scoring.score import Saved, Score
from trainer.practice.scoring.verdict import write_fields
from trainer.practice.session import AnsweredItem, Overtaken, Session
from trainer.practice.stopwatch import Stopwatch
from trainer.storage.database import Database, Records
from trainer.storage.items import item_hash, read_item, write_item, write_reply
from trainer.storage.rows import ANSWER_COLUMNS, RUN_COLUMNS, AnswerRow, Run, finishing, insert, read_answers, read_run

FILE_NAME = "progress.sqlite"


class Trainee(NamedTuple):
    key: str = ""  # empty for the one who has never given a name
    name: str = ""
    student_id: str = ""
    email: str = ""

    @property
    def label(self) -> str:
        return self.name or "You"


_TRAINEE_COLUMNS = ", ".join(Trainee._fields)


def named(name: str, student_id: str = "", email: str = "") -> Trainee:
    name = " ".join(name.split())
    return Trainee(name.casefold(), name, student_id.strip(), email.strip())


class Store(Records):
    def __init__(
        self,
        path: Path | None = None,
        now: Callable[[], float] = time.time,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`now` dates the answers, and `clock` times them."""
        self.database = Database(path or places.data_folder() / FILE_NAME)
        self.now, self.clock = now, clock

    def stamp(self, *, others: bool) -> object:
        return self.database.stamp(others=others)

    def trainees(self) -> list[Trainee]:
        query = f"SELECT {_TRAINEE_COLUMNS} FROM trainees WHERE key != '' ORDER BY key"
        return [Trainee(*row) for row in self.database.read(query)]

    def _trainee(self, key: str) -> Trainee | None:
        rows = self.database.read(f"SELECT {_TRAINEE_COLUMNS} FROM trainees WHERE key = ?", key)
        return Trainee(*rows[0]) if rows else None

    def find(self, name: str) -> Trainee | None:
        return self._trainee(named(name).key) or (None if name.strip() else Trainee())

    def save_trainees(self, trainees: Iterable[Trainee]) -> None:
        self.database.write(*(insert("trainees", each._asdict(), "OR REPLACE") for each in trainees))

    def enrol(self, trainee: Trainee) -> Trainee:
        """Adds the trainee, or fills in an id or email that is now given."""
        known = self._trainee(trainee.key)
        if known:
            trainee = known._replace(
                student_id=trainee.student_id or known.student_id, email=trainee.email or known.email
            )
        if trainee != known:
            self.save_trainees([trainee])
        return trainee

    def settings(self, trainee: Trainee) -> dict[str, str]:
        return dict(self.database.read("SELECT name, value FROM settings WHERE trainee = ?", trainee.key))

    def remember(self, trainee: Trainee, name: str, value: str) -> None:
        self.database.write(insert("settings", {"trainee": trainee.key, "name": name, "value": value}, "OR REPLACE"))

    def has_answers(self, trainee: Trainee) -> bool:
        return bool(self.database.read("SELECT 1 FROM answers WHERE trainee = ? LIMIT 1", trainee.key))

    def runs(self, trainee: Trainee, source: RunSource, limit: int = -1) -> list[Run]:
        """The latest first."""
        query = f"""SELECT {RUN_COLUMNS} FROM runs WHERE trainee = ? AND source = ?
                    ORDER BY coalesce(turn, started) DESC, rowid DESC LIMIT ?"""
        return [read_run(row) for row in self.database.read(query, trainee.key, source, limit)]

    def run(self, run_id: str) -> Run | None:
        rows = self.database.read(f"SELECT {RUN_COLUMNS} FROM runs WHERE id = ?", run_id)
        return read_run(rows[0]) if rows else None

    def finished_runs(self, trainee: Trainee, most: int, skip: int) -> list[Run]:
        """Those that have a score, the latest first."""
        query = f"""SELECT {RUN_COLUMNS} FROM runs WHERE trainee = ? AND finished IS NOT NULL AND out_of > 0
                    ORDER BY finished DESC, rowid DESC LIMIT ? OFFSET ?"""
        return [read_run(row) for row in self.database.read(query, trainee.key, most, skip)]

    def finished_among(self, run_ids: Iterable[str]) -> set[str]:
        query = "SELECT id FROM runs WHERE finished IS NOT NULL AND id IN (SELECT value FROM json_each(?))"
        return {id_ for (id_,) in self.database.read(query, json.dumps(list(run_ids)))}

    def save_run(self, run: Run) -> None:
        """Before its first answer. One that is already saved stands."""
        self.database.write(insert("runs", run._asdict()))

    def finish(self, run: Run, score: Score) -> None:
        self.database.write(finishing(self.scored(run, score)))

    def scored(self, run: Run, score: Score) -> Run:
        """An assignment that was cut short is dated by its last answer, as it may be scored long after that."""
        finished = self.now()
        if run.source.is_assigned and (score.out_of_time or score.closed):
            rows = self.database.read("SELECT max(at) FROM main.answers WHERE run = ?", run.id)
            finished = next((at for (at,) in rows if at), run.started)
        return run._replace(
            finished=finished,
            clean=score.clean,
            out_of=score.out_of,
            passed=score.passed,
            terms=write_fields(score.terms),
            tally=write_fields(score.tally),
        )

    def unfinished(self, trainee: Trainee, source: RunSource) -> Run | None:
        return next((run for run in self.runs(trainee, source, 1) if run.finished is None), None)

    def item(self, hash_: str) -> Item | None:
        """None if it is missing or damaged, or a later release saved it."""
        for (body,) in self.database.read("SELECT body FROM items WHERE hash = ?", hash_):
            if item_hash(body) != hash_:
                self.database.found_damaged()
                return None
            with suppress(ValueError):
                return read_item(body)
        return None

    def given(self, run: Run, position: int | None = None) -> list[AnsweredItem]:
        """Its items with their answers, or only the one at `position`. Even an exam that is hidden has them."""
        query = f"""SELECT {ANSWER_COLUMNS} FROM main.answers WHERE run = ? AND position = coalesce(?, position)
                    ORDER BY number, part"""
        rows = (AnswerRow(*row) for row in self.database.read(query, run.id, position))
        by_item = (list(of_item) for _, of_item in groupby(rows, lambda row: row.position))
        try:
            return [AnsweredItem(item, read_answers(each)) for each in by_item if (item := self.item(each[0].item))]
        except ValueError:
            self.database.found_damaged()
            return []

    def new_run(self, trainee: Trainee, plan: Plan, mode: Mode) -> Run:
        """It is saved with its first answer, so that merely looking leaves no trace."""
        rows = self.database.read("SELECT max(coalesce(turn, started)) FROM runs WHERE trainee = ?", trainee.key)
        started = self.now()
        turn = max([started, *(last + 0.001 for (last,) in rows if last)])
        return Run(
            id=os.urandom(12).hex(),
            trainee=trainee.key,
            source=plan.source,
            title=plan.title,
            mode=mode,
            seed=plan.seed,
            started=started,
            turn=turn,
        )

    def session(
        self, run: Run, plan: Plan, standards: Standards | None = None, watch: Stopwatch | None = None
    ) -> Session:
        """The run's session, at the step after its last saved answer."""
        mode, standards, clock = Mode(run.mode), standards or Standards(), watch or self.clock
        journal = _Journal(self, run._replace(terms=write_fields(plan.terms(mode, standards))))
        return Session(plan, mode, standards=standards, journal=journal, saved=self.given(run), clock=clock)


def hide_open_exams(store: Store, open_sources: Iterable[RunSource]) -> None:
    """From here on, `answers` in this store's queries leaves out exams that are unfinished or among `open_sources`.

    So a new reader is safe without knowing of exams. The few that must have every answer name `main.answers`.
    """
    sources = ", ".join(f"'{str(each).encode(errors='backslashreplace').hex().upper()}'" for each in open_sources)
    store.database.set_view(
        "answers",
        f"""SELECT rowid AS rowid, {", ".join(AnswerRow._fields)} FROM main.answers WHERE run NOT IN
            (SELECT id FROM runs WHERE mode = '{Mode.EXAM}' AND source LIKE '{RunKind.ASSIGNMENT}:%'
             AND (finished IS NULL OR hex(source) IN ({sources})))""",
    )


class _Journal:
    def __init__(self, store: Store, run: Run) -> None:
        self.store, self.run = store, run
        self.item: Item | None = None
        self.hash = ""

    def record(self, item: Item, saved: Saved) -> None:
        statements = []
        if item is not self.item:
            body = write_item(item)
            self.item, self.hash = item, item_hash(body)
            statements += [insert("runs", self.run._asdict()), insert("items", {"hash": self.hash, "body": body})]
        answer = AnswerRow(
            run=self.run.id,
            number=saved.number,
            part=0,
            trainee=self.run.trainee,
            position=saved.position,
            item=self.hash,
            reply=json.dumps(write_reply(saved.reply)),
            at=self.store.now(),
            seconds=0,
            elapsed=saved.elapsed,
            hinted=saved.hinted,
            done=json.dumps(saved.done),
        )
        graded = []
        for part, mark in enumerate(saved.marks):
            columns: dict[str, Any] = mark._asdict() | {"rule": mark.rule or "", "mistakes": " ".join(mark.mistakes)}
            graded.append(answer._replace(part=part, **columns))
        # An answer with no mark is kept too: resuming needs it. The primary key refuses a second try at a step.
        statements += [insert("main.answers", row._asdict(), "") for row in graded or [answer]]
        try:
            self.store.database.write(*statements)
        except sqlite3.IntegrityError:
            raise Overtaken from None

    def finish(self, score: Score) -> None:
        self.store.finish(self.run, score)
