"""The SQLite file that holds progress. Nothing that goes wrong with it stops practice, or costs what it holds."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from trainer.practice.schema import MIGRATIONS

Statement = tuple[str, Sequence[Any]]

APPLICATION_ID = 0x44545231
_WAIT = 5.0  # seconds for another copy's write, which takes a millisecond


class _Refused(Exception):
    pass


class Database:
    """`trouble` is empty while answers are being saved, and otherwise says why not."""

    def __init__(self, path: Path, migrations: Sequence[str] = MIGRATIONS) -> None:
        self.path = path
        self._migrations = migrations
        self.trouble = ""
        self._in_memory = False
        self._backlog: list[Statement] = []
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(path, timeout=_WAIT, isolation_level=None)
            _prepare(self._connection, self._migrations)
        except (sqlite3.Error, OSError, _Refused) as error:
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        """Leaves the file alone from here on, and keeps this sitting's answers in memory."""
        if hasattr(self, "_connection"):
            self._connection.close()
        self.trouble = self._explain(error)
        self._connection = sqlite3.connect(":memory:", isolation_level=None)
        self._in_memory = True
        _prepare(self._connection, self._migrations)

    def _explain(self, error: Exception) -> str:
        code = getattr(error, "sqlite_errorname", "")
        if isinstance(error, _Refused):
            why = str(error)
        elif _is_damage(error):
            why = "the progress file is damaged. It is left as it is; move it away to start afresh"
        elif code.startswith(("SQLITE_FULL", "SQLITE_IOERR")) or getattr(error, "errno", 0) == 28:
            why = "the disk is full, or failing. Free some space"
        elif code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            why = "another program is holding the progress file. Close it"
        else:
            why = "the data folder cannot be written to. Set DEALER_TRAINER_HOME to one that can"
        return f"Progress is not being saved: {why} ({self.path})."

    def read(self, query: str, *values: Any) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            self._fail(error)
            return []

    def write(self, *statements: Statement) -> None:
        """All or nothing. What cannot be written now is tried again with the next write. Raises IntegrityError."""
        self._backlog += statements
        try:
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                for query, values in self._backlog:
                    self._connection.execute(query, values)
        except sqlite3.IntegrityError:
            self._backlog = []
            raise
        except sqlite3.DatabaseError as error:
            self._fail(error)
        else:
            self._backlog = []
            if self.trouble and not self._in_memory:
                self.trouble = ""
                self._connection.execute(f"PRAGMA busy_timeout = {int(_WAIT * 1000)}")

    def _fail(self, error: sqlite3.DatabaseError) -> None:
        if _is_damage(error):
            self._give_up(error)
        elif isinstance(error, sqlite3.OperationalError):
            self.trouble = self._explain(error)
            self._connection.execute("PRAGMA busy_timeout = 0")  # do not make every key wait
        else:
            raise error

    def close(self) -> None:
        if self._backlog:
            self.write()
        self._connection.close()


def _is_damage(error: Exception) -> bool:
    # SQLITE_ERROR here is a table that is missing, as the queries themselves are fixed.
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))


def _version(connection: sqlite3.Connection, latest: int) -> int:
    version, owner, tables = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise _Refused("the progress file belongs to another program. Move it away")
    if version > latest:
        raise _Refused("the progress file is from a newer dealer-trainer, and is left as it is. Upgrade")
    return int(version)


def _prepare(connection: sqlite3.Connection, migrations: Sequence[str]) -> None:
    latest = len(migrations)
    version = _version(connection, latest)  # before anything is written
    try:
        connection.execute("PRAGMA journal_mode = WAL")  # readers and a writer do not wait for each other
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith("SQLITE_BUSY"):  # another copy is making the same change
            raise
    connection.execute("PRAGMA synchronous = NORMAL")
    if version < latest:
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            for script in migrations[_version(connection, latest) :]:
                for statement in script.split(";"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {latest}")
