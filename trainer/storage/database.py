"""The SQLite file that holds progress. Nothing that goes wrong with it stops practice, or costs what it holds."""

import errno
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from trainer.formats.problems import Problem, Unusable
from trainer.practice.plans import RunSource
from trainer.storage import damage, opening
from trainer.storage.opening import Migration, Refused
from trainer.storage.rows import Statement
from trainer.storage.schema import MIGRATIONS

_FAILURES = (*damage.ERRORS, OSError, Refused)
_DAMAGED = (
    "the progress file is damaged. It is left as it is; put a backup in its place with 'dealer-trainer restore', or"
    " move it away to start afresh"
)


class Database:
    """`trouble` is empty while answers are being saved, and otherwise says why not.

    A file that cannot be opened for writing is read into memory, and tried again with each write: `is_copy` says that
    reading still gives all that it holds. A mistake in a query is the program's fault, not the file's, and is raised.
    """

    def __init__(self, path: Path, migrations: Sequence[Migration] = MIGRATIONS) -> None:
        self.path = path
        self._migrations = migrations
        self.why_not_saving = ""
        self.is_copy = False
        self._in_memory = self._given_up = False
        self.backlog: list[Sequence[Statement]] = []  # the writes that have not reached the file
        self._cleared: set[str] = set()  # queries that gave odd values from a sound file
        self._views: dict[str, str] = {}
        self._has_views: sqlite3.Connection | None = None
        try:
            self._connection = opening.connect(path, migrations)
        except _FAILURES as error:
            self._connection, self._in_memory = self._blank(), True
            self._cannot_open(error)
            if not self._given_up and not _is_held(error):
                self._read_into_memory()

    @property
    def trouble(self) -> str:
        return self.why_not_saving and f"Progress is not being saved: {self.why_not_saving} ({self.path})."

    def stamp(self, *, others: bool) -> tuple[object, ...]:
        """It changes with each write of this connection's, and with `others` of anyone's."""
        theirs = self.read("PRAGMA data_version") if others else []
        return self.why_not_saving, self._connection.total_changes, *theirs

    def _blank(self) -> sqlite3.Connection:
        connection = opening.open_connection(":memory:")
        opening.migrate(connection, self._migrations, self.path.parent)
        return connection

    def _read_into_memory(self) -> None:
        copy = opening.open_connection(":memory:")
        try:
            with suppress(FileNotFoundError):  # nothing has been saved yet
                self.path.stat()
                opening.copy_into(copy, self.path)
            opening.migrate(copy, self._migrations, self.path.parent)
        except _FAILURES as error:
            copy.close()
            self._cannot_open(error)
        else:
            self._connection.close()
            self._connection, self.is_copy = copy, True

    def _cannot_open(self, error: Exception) -> None:
        if isinstance(error, Refused):
            self._give_up(str(error))
        elif damage.is_plain_damage(error):
            self._give_up(_DAMAGED)
        elif damage.may_be_damage(error) or isinstance(error, sqlite3.IntegrityError):
            ours = f"dealer-trainer failed to bring the progress file up to date ({error}). It is left as it is"
            self._give_up(_DAMAGED if self._file_is_damaged() else ours)
        else:
            self.why_not_saving = _hindrance(error)

    def _file_is_damaged(self) -> bool:
        with closing(sqlite3.connect(":memory:")) as copy:
            try:
                opening.copy_into(copy, self.path)
            except _FAILURES as error:
                return damage.is_plain_damage(error) or damage.may_be_damage(error)
            return damage.is_damaged(copy, self._migrations)

    def found_damaged(self) -> None:
        """For what only a reader of the values can tell."""
        self._give_up(_DAMAGED)

    def _give_up(self, why: str) -> None:
        """Leaves the file alone from here on, and keeps this sitting's answers in memory."""
        self.why_not_saving = why
        self._connection.close()
        self._connection, self.backlog = self._blank(), []
        self._in_memory, self._given_up, self.is_copy = True, True, False

    def set_view(self, name: str, query: str) -> None:
        """For this connection alone. It stands in for any table of that name."""
        if self._views.get(name) != query:
            self._views[name], self._has_views = query, None

    def _make_views(self) -> None:
        for name, query in self._views.items():
            self._connection.execute(f"DROP VIEW IF EXISTS temp.{name}")
            self._connection.execute(f"CREATE TEMP VIEW {name} AS {query}")
        self._has_views = self._connection

    def read(self, query: str, *values: Any) -> list[Any]:
        stored = list(map(_storable, values))
        try:
            if self._has_views is not self._connection:
                self._make_views()
            cursor = self._connection.execute(query, stored)
            rows = cursor.fetchall()
            names = [column[0] for column in cursor.description or ()]
            if query not in self._cleared and not damage.looks_sound(names, rows, self._migrations):
                if damage.is_damaged(self._connection, self._migrations):
                    self._give_up(_DAMAGED)
                    return self._connection.execute(query, stored).fetchall()
                self._cleared.add(query)
        except damage.ERRORS as error:
            self._fail(error)
            # In its place is an empty database, where a count still gives a row.
            return self._connection.execute(query, stored).fetchall() if self._given_up else []
        return rows

    def write(self, *statements: Statement) -> None:
        """All or nothing. What cannot be written now is tried again with the next write. Raises IntegrityError."""
        if self._in_memory and not self._given_up:
            self._try_the_file()
        try:
            _commit(self._connection, [] if self._in_memory else self.backlog, statements)
        except sqlite3.IntegrityError:
            raise
        except damage.ERRORS as error:
            self._fail(error)
        else:
            if not self._in_memory:
                self._saved()
                opening.empty_full_log(self._connection, self.path)
                return
        if statements and not self._given_up:
            self.backlog.append(statements)

    def retry(self) -> None:
        """Writes what is waiting, if it now can."""
        if self.why_not_saving and not self._given_up:
            self.write()

    def forget_backlog(self) -> None:
        """For a write whose user is told that it failed, and so must not take effect later."""
        self.backlog = []

    def _try_the_file(self) -> None:
        connection = None
        try:
            connection = opening.connect(self.path, self._migrations, wait=0)
            _commit(connection, self.backlog, ())
        except _FAILURES as error:
            if connection:
                connection.close()
            self._cannot_open(error)
        else:
            self._connection.close()
            self._connection, self._in_memory, self.is_copy = connection, False, False
            self._saved()

    def _saved(self) -> None:
        self.backlog = []
        if self.why_not_saving:
            self.why_not_saving = ""
            self._connection.execute(f"PRAGMA busy_timeout = {int(opening.WAIT * 1000)}")

    def _fail(self, error: Exception) -> None:
        doubtful = damage.may_be_damage(error)
        if damage.is_plain_damage(error) or (doubtful and damage.is_damaged(self._connection, self._migrations)):
            self._give_up(_DAMAGED)
        elif isinstance(error, sqlite3.OperationalError) and not doubtful:
            self.why_not_saving = _hindrance(error)
            self._connection.execute("PRAGMA busy_timeout = 0")  # do not make every key wait
        else:
            raise error

    def close(self) -> None:
        if self.backlog:
            self.write()
        self._connection.close()


def _commit(
    connection: sqlite3.Connection, backlog: Sequence[Sequence[Statement]], statements: Sequence[Statement]
) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for earlier in backlog:
            connection.execute("SAVEPOINT earlier")
            try:
                _execute(connection, earlier)
            except sqlite3.IntegrityError:  # another copy has answered that step since, which must not cost the rest
                connection.execute("ROLLBACK TO earlier")
            connection.execute("RELEASE earlier")
        _execute(connection, statements)


def _execute(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    for query, values in statements:
        connection.execute(query, list(map(_storable, values)))


def _storable(value: Any) -> Any:
    text = str(value) if isinstance(value, RunSource) else value
    if isinstance(text, str) and not text.isascii():  # a file's name may hold bytes that are not text
        return text.encode(errors="backslashreplace").decode()
    return text


def _is_held(error: Exception) -> bool:
    return damage.error_name(error).startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


def _hindrance(error: Exception) -> str:
    """Something that may pass."""
    no_room = getattr(error, "errno", 0) in (errno.ENOSPC, errno.EDQUOT)
    if no_room or damage.error_name(error).startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return "the disk is full, or failing. Free some space"
    if _is_held(error):
        return "another program is holding the progress file. Close it"
    return "the data folder cannot be written to. Set DEALER_TRAINER_HOME to one that can"


class Records:
    """What the store, a class's sittings and its codes have in common.

    Practice goes on when nothing can be saved, but a class must not. What is required here raises `Unusable`.
    """

    database: Database

    @property
    def trouble(self) -> str:
        """It is empty while all is being saved."""
        return self.database.trouble

    @property
    def is_readable(self) -> bool:
        """All that the file holds can be read, though its folder may be read-only."""
        return self.database.is_copy or not self.database.why_not_saving

    @property
    def why_not_saving(self) -> str:
        """With the file's name, as a class has several."""
        return self.trouble and f"{self.database.why_not_saving} ({self.database.path.name})"

    @property
    def waiting_to_save(self) -> str:
        """Why a write that is to be tried again has not been made."""
        return self.why_not_saving if self.database.backlog else ""

    def retry(self) -> None:
        self.database.retry()

    def close(self) -> None:
        self.database.close()

    def require_readable(self) -> None:
        """Enough for a report."""
        if not self.is_readable:
            self.require_saving()

    def require_saving(self) -> None:
        if why := self.database.why_not_saving:
            raise Unusable(Problem(str(self.database.path), 0, f"The class's records cannot be used: {why}.", ""))
