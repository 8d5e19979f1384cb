"""Who can read a database, and how its log is emptied."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.classes import CLEAN, PRACTICE, account_of, make_codes, press, write_class
from tests.support.release_samples import lay_out
from trainer.storage import opening
from trainer.storage.database import Database

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX rights")


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(paths):
    return [path.name for path in paths if path.stat().st_mode & 0o077]


@posix_only
def test_a_new_classs_folders_databases_and_logs_are_their_owners_alone(tmp_path, home, usual_umask):
    make_codes(path := write_class(tmp_path, PRACTICE))
    with account_of(path) as account:
        press(account.attempt(account.class_.assignments[0]), CLEAN)
        assert list(home.rglob("*-wal"))
        assert open_to_others([home, *home.rglob("*")]) == []


@posix_only
def test_what_an_earlier_release_left_open_is_closed_to_others(home, usual_umask):
    samples = lay_out(home, release=2)
    assert open_to_others(samples.class_records.iterdir())
    Database(home / "progress.sqlite").close()
    assert open_to_others([home / "progress.sqlite", home / "classes"]) == []


def test_no_connection_can_write_while_the_log_is_emptied_and_the_log_stays_small(home, monkeypatch):
    monkeypatch.setattr(opening, "LOG_BYTES", 100_000)
    file, could_write, sizes = home / "progress.sqlite", [], []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(file, timeout=0)) as other:
                try:
                    could_write.append(bool(other.execute("BEGIN IMMEDIATE")))
                except sqlite3.OperationalError:
                    could_write.append(False)

    with closing(Database(file)) as one, closing(Database(file)) as two:
        assert one.read("PRAGMA wal_autocheckpoint") == [(0,)]
        for database in (one, two):
            database._connection.set_trace_callback(try_to_write)
        for n in range(200):
            (one, two)[n % 2].write(("INSERT INTO settings VALUES ('', ?, '')", (n,)))
            sizes.append(Path(f"{file}-wal").stat().st_size)
        assert one.read("SELECT count(*) FROM settings") == [(200,)]
    assert (set(could_write), max(sizes) < 150_000) == ({False}, True)
