"""Telling a damaged database from a sound one. SQLite checks its pages, but not the values on them."""

import json
import re
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.grading.mistakes import Mistake
from trainer.grading.referee import Result
from trainer.practice.plans import Mode, RunSource
from trainer.practice.scoring.verdict import read_tally, read_terms
from trainer.storage.items import item_hash, read_reply

# A message that quotes a damaged schema cannot be decoded.
ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)

_TYPES: dict[str, set[type]] = {"TEXT": {str}, "INTEGER": {int}, "REAL": {int, float}}
LARGEST = 2 * 10**11  # as a time, it is in the year 8307
_EXTREME = re.compile(r"(?:max|min)\((\w+)\)")


# Text that has a form of its own, with what reads it. An id that this release does not know is damage too.
_READERS: dict[str, Callable[[str], object]] = {
    "answers.reply": lambda text: read_reply(json.loads(text)),
    "answers.done": lambda text: text and list(json.loads(text)),
    "answers.result": lambda text: text and Result(text),
    "answers.skill": lambda text: text and Skill(text),
    "answers.topic": lambda text: text and Skill(text),
    "answers.rule": lambda text: text and Rule(text),
    "answers.mistakes": lambda text: [Mistake(name) for name in text.split()],
    "items.body": json.loads,
    "runs.source": RunSource.read,
    "runs.mode": Mode,
    "runs.terms": lambda text: text and read_terms(text),
    "runs.tally": lambda text: text and [Skill(pace.topic) for pace in read_tally(text).paces],
    "changes.due": lambda text: text and datetime.fromisoformat(text),
    "sittings.run": json.loads,
    "sittings.plan": json.loads,
    "deals.drill": lambda text: text and json.loads(text),
    "deals.items": lambda text: [json.loads(line) for line in text.splitlines()],
}


class _Column(NamedTuple):
    name: str
    types: set[type]
    reader: Callable[[str], object] | None

    def holds(self, values: Sequence[Any]) -> bool:
        if not set(map(type, values)) <= self.types:
            return False
        if float in self.types and str not in self.types and max(map(abs, filter(None, values)), default=0) > LARGEST:
            return False
        if self.reader:
            try:
                for text in set(values):
                    self.reader(text)
            except (ValueError, TypeError, OverflowError, RecursionError):
                return False
        return True


_COMPUTED = [_Column("", {str, type(None)}, None), _Column("", {int, float, type(None)}, None)]


def error_name(error: BaseException) -> str:
    return getattr(error, "sqlite_errorname", "")


def is_plain_damage(error: BaseException) -> bool:
    return isinstance(error, UnicodeDecodeError) or error_name(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def may_be_damage(error: BaseException) -> bool:
    """A missing table or text that is not UTF-8; but a mistake in a query raises the same."""
    return isinstance(error, sqlite3.OperationalError) and error_name(error) in ("", "SQLITE_ERROR")


def looks_sound(names: Sequence[str], rows: Sequence[Any], migrations: Sequence[object]) -> bool:
    """A quick look at what a query gave. It goes by the columns' names, so only `is_damaged` can say no for sure."""
    columns = _columns(tuple(migrations))
    for name, values in zip(names, zip(*rows, strict=True), strict=False):
        extreme = _EXTREME.fullmatch(name)
        if not any(column.holds(values) for column in columns.get(extreme[1] if extreme else name, _COMPUTED)):
            return False
    return True


def fits(table: str, name: str, values: Sequence[Any], migrations: Sequence[object]) -> bool:
    """Whether these values could be put in this column without later passing for damage."""
    return all(column.holds(values) for column in _tables(tuple(migrations))[table] if column.name == name)


def is_damaged(connection: sqlite3.Connection, migrations: Sequence[object] = ()) -> bool:
    """Reads the whole file. Without its `migrations`, or if a later release wrote it, only the pages are checked."""
    try:
        if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            return True
        ((version,),) = connection.execute("PRAGMA user_version").fetchall()
        if version > len(migrations):
            return False
        for table, columns in _tables(tuple(migrations[:version])).items():
            names = ", ".join(f"[{column.name}]" for column in columns)
            with closing(connection.execute(f"SELECT {names} FROM [{table}]")) as cursor:
                while rows := cursor.fetchmany(5000):
                    if not all(map(_Column.holds, columns, zip(*rows, strict=True))):
                        return True
                    if table == "items" and any(item_hash(body) != hash_ for hash_, body in rows):
                        return True
    except ERRORS as error:
        if is_plain_damage(error) or may_be_damage(error):
            return True
        raise
    return False


@cache
def _tables(migrations: tuple[object, ...]) -> dict[str, list[_Column]]:
    query = """SELECT t.name, c.name, c.type, c."notnull" OR c.pk
               FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"""
    tables: dict[str, list[_Column]] = {}
    with closing(sqlite3.connect(":memory:")) as model:
        for script in migrations:
            if isinstance(script, str):  # any other kind of migration changes only rows
                model.executescript(script)
        for table, name, declared, required in model.execute(query):
            types = _TYPES.get(declared, {str, bytes, int, float}) | (set() if required else {type(None)})
            tables.setdefault(table, []).append(_Column(name, types, _READERS.get(f"{table}.{name}")))
    return tables


@cache
def _columns(migrations: tuple[object, ...]) -> dict[str, list[_Column]]:
    named: dict[str, list[_Column]] = {}
    for columns in _tables(migrations).values():
        for column in columns:
            named.setdefault(column.name, []).append(column)
    return named
