"""Looking into a data folder, and killing a program that is writing to it."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path


def contents(home):
    def read(path):
        if path.suffix != ".sqlite":
            return path.read_bytes()
        with closing(sqlite3.connect(path)) as connection:
            return list(connection.iterdump())

    return {path.relative_to(home): read(path) for path in list(home.rglob("*")) if path.is_file()}


DRILL = ["drill", "draws", "--seed", "1", "--plain"]


def sql(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def killed_after(file, statements):
    """Leaves what was written in the log beside the file."""
    code = f"import os, sqlite3; (c := sqlite3.connect({str(file)!r})).executescript({statements!r}); os._exit(0)"
    subprocess.run([sys.executable, "-c", code], check=True)
    assert Path(f"{file}-wal").stat().st_size
