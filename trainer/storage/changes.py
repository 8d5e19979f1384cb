"""What an instructor has changed for one student. A change is never edited: a later one overrides it."""

from enum import StrEnum
from typing import NamedTuple

from trainer.practice.plans import RunSource
from trainer.storage.rows import Run, finishing, insert
from trainer.storage.store import Store, Trainee


class ChangeKind(StrEnum):
    TICK = "tick"
    UNTICK = "untick"
    RESIT = "resit"
    MINUTES = "minutes"
    DUE = "due"
    CLOSE = "close"
    CODE = "code"


class Change(NamedTuple):
    at: float
    trainee: str
    kind: ChangeKind
    source: RunSource | None = None  # of the assignment's runs
    title: str = ""  # of the assignment, as it was then
    run: str = ""  # the attempt that was closed
    minutes: int = 0  # added to the time limit
    due: str = ""  # the student's own date; empty for the class's


def record(store: Store, change: Change, ended: Run | None = None) -> None:
    """With the result of the attempt that it ends, or not at all. Raises `Unusable`."""
    store.require_saving()  # or it may rest on a read that failed
    row = change._asdict() | {"source": change.source or ""}
    store.database.write(insert("changes", row, ""), *([finishing(ended)] if ended else []))
    store.database.forget_backlog()
    store.require_saving()


def changes_for(store: Store, trainee: Trainee) -> list[Change]:
    """The first first."""
    query = f"SELECT {', '.join(Change._fields)} FROM changes WHERE trainee = ? ORDER BY rowid"
    rows = store.database.read(query, trainee.key)
    try:
        return [
            Change(at, key, ChangeKind(kind), RunSource.read(source) if source else None, *rest)
            for at, key, kind, source, *rest in rows
        ]
    except ValueError:
        store.database.found_damaged()
        return []
