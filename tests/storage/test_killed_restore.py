"""A restore is all or nothing wherever it is killed, and what it leaves is its owner's alone."""

import os
import shutil
import sys
import threading
from itertools import count
from pathlib import Path

import pytest

from tests.support.databases import contents, killed_after, sql
from tests.support.release_samples import lay_out
from tests.support.written_rounds import run
from trainer.formats.problems import Unusable
from trainer.storage import swap
from trainer.storage.backup import restore_from
from trainer.storage.swap import undo_killed_restores

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs POSIX processes and permissions")
KILLED = 9
CHANGES = ("os.rename", "os.mkdir", "os.rmdir", "os.remove")


@pytest.fixture
def backup(home, tmp_path):
    """Since it was made, every database has changed, one has a log that was never emptied, and a house has gone."""
    lay_out(home)
    run("backup", path := tmp_path / "b.zip")
    for database in home.rglob("*.sqlite"):
        sql(database, "CREATE TABLE later (x)")
    killed_after(home / "progress.sqlite", "INSERT INTO later VALUES (1)")
    shutil.rmtree(home / "houses")
    return path


def killed_at(step, action, events=CHANGES):
    """Whether a copy of this process, doing `action`, got to that change of the disk and died just before it."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, KILLED)
        return status == KILLED
    steps, status = count(), 1
    sys.addaudithook(lambda event, _: event in events and next(steps) == step and os._exit(KILLED))
    try:
        action()
        status = 0
    finally:
        os._exit(status)


def state(home):
    """Of a copy, as reading a database empties its log."""
    shutil.rmtree(copy := home.with_name("looked-at"), ignore_errors=True)
    shutil.copytree(home, copy, ignore=shutil.ignore_patterns("replaced"))
    return contents(copy)


def put_back(copy, home):
    shutil.rmtree(home)
    shutil.copytree(copy, home)


def test_wherever_a_restore_is_killed_the_next_command_finds_all_or_nothing(home, backup):
    start, before = shutil.copytree(home, home.with_name("start")), state(home)
    restore_from(backup)
    after, outcomes = state(home), []
    assert all(before.get(name) != after[name] for name in after if name.suffix == ".sqlite")
    for step in count():
        put_back(start, home)
        if not killed_at(step, lambda: restore_from(backup)):
            break
        warned = bool(undo_killed_restores())
        outcomes.append((warned, (before, after).index(state(home))))
        assert not list(home.glob(".*"))
    assert set(outcomes) == {(False, 0), (True, 0), (False, 1)}


def test_any_command_first_puts_back_what_a_killed_restore_had_moved_away(home, backup):
    before, start = run("progress", "--trainee", "Student A").stdout, shutil.copytree(home, home.with_name("start"))
    for step in count():
        put_back(start, home)
        assert killed_at(step, lambda: restore_from(backup), ("os.rename",))
        if not (home / "progress.sqlite").exists():
            break
    result = run("progress", "--trainee", "Student A")
    assert (result.stdout, "A restore was stopped" in result.stderr) == (before, True)


def test_the_undoing_may_be_killed_too(home, backup):
    before, start = state(home), shutil.copytree(home, home.with_name("start"))
    for step in count():  # as far as the last rename, when every new file is in
        put_back(start, home)
        assert killed_at(step, lambda: restore_from(backup), ("os.rename",))
        if (home / "replaced").exists():
            break
    half_done = shutil.copytree(home, home.with_name("half-done"))
    for step in count():
        put_back(half_done, home)
        if not killed_at(step, undo_killed_restores):
            break
        undo_killed_restores()
        assert state(home) == before
    assert step > 10


def test_a_command_does_not_undo_a_restore_that_is_running(home, monkeypatch):
    monkeypatch.setattr(swap, "_WAIT", 0.01)
    refusals, move = [], swap._move

    def another_command():
        with pytest.raises(Unusable, match="A restore has not finished") as refusal:
            undo_killed_restores()
        refusals.append(refusal)

    def move_and_be_seen(source, target):
        if threading.current_thread() is threading.main_thread():
            (other := threading.Thread(target=another_command)).start()
            other.join()
        move(source, target)

    monkeypatch.setattr(swap, "_move", move_and_be_seen)
    with swap.staging(home) as folder:
        (folder / "standards.yaml").write_text("new")
        swap.swap(folder, ["standards.yaml"])
    assert (len(refusals), contents(home)) == (2, {Path("standards.yaml"): b"new"})


def test_a_backup_and_what_is_restored_are_for_their_owner_alone(home, tmp_path, monkeypatch):
    usual = os.umask(0o022)
    try:
        lay_out(home)
        run("backup", backup := tmp_path / "b.zip")
        monkeypatch.setenv("DEALER_TRAINER_HOME", str(new := tmp_path / "new"))
        assert [run("restore", backup).exit_code for _ in range(2)] == [0, 0]
    finally:
        os.umask(usual)
    made = [backup, new, *new.rglob("*")]
    assert {path.name for path in made} >= {"progress.sqlite", "codes.sqlite", "replaced"}
    assert [path for path in made if path.stat().st_mode & 0o077] == []
