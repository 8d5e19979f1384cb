"""A progress file that is full, read-only, damaged, or on a network folder."""

import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import chdir, closing, contextmanager
from pathlib import Path

import pytest

from tests.support.databases import DRILL, killed_after, sql
from tests.support.release_samples import lay_out
from tests.support.written_rounds import run
from trainer.formats import places
from trainer.storage.database import Database
from trainer.storage.schema import MIGRATIONS

QUIZ = ["quiz", "starter", "--plain"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and users")


@pytest.fixture
def file(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return home / "progress.sqlite"


@pytest.fixture
def public_home(monkeypatch):
    """One that another user can reach, as pytest's own folders are private."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path(folder).chmod(0o755)
        monkeypatch.setenv("DEALER_TRAINER_HOME", str(home := Path(folder, "home")))
        yield home


def setting(name):
    return "INSERT INTO settings VALUES ('', ?, '')", (name,)


def names(database):
    return [name for (name,) in database.read("SELECT name FROM settings ORDER BY name")]


@contextmanager
def full_disk():
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@posix_only
@pytest.mark.parametrize("old", [[], ["a"]])
@pytest.mark.parametrize("later", [[], ["c"]])
def test_what_is_written_on_a_disk_that_was_full_from_the_start_is_saved_once_there_is_room(file, old, later):
    if old:
        with closing(Database(file)) as database:
            database.write(setting("a"))
    with full_disk():
        database = Database(file)
        database.write(setting("b"))
        trouble, seen = database.trouble, names(database)
    assert ("disk is full" in trouble, seen) == (True, [*old, "b"])
    for name in later:
        database.write(setting(name))
    database.close()
    assert (database.trouble, names(Database(file))) == ("", [*old, "b", *later])


@posix_only
def test_a_clash_in_what_was_waiting_costs_nothing_else(file):
    with full_disk():
        database = Database(file)
        for name in "abc":
            database.write(setting(name))
    Database(file).write(setting("b"))
    database.close()
    assert names(Database(file)) == ["a", "b", "c"]


def test_a_mistake_in_a_query_is_not_put_down_to_the_file(file):
    database = Database(file)
    with pytest.raises(sqlite3.OperationalError, match="no such column"):
        database.read("SELECT nmae FROM settings")
    with pytest.raises(sqlite3.OperationalError, match="no such table"):
        database.write(("DELETE FROM setings", ()))
    database.write(setting("a"))
    assert database.read("SELECT name AS started FROM settings") == [("a",)]
    assert (database.trouble, names(Database(file))) == ("", ["a"])
    failed = Database(file, (*MIGRATIONS, "UPDATE settings SET value = NULL"))
    assert ("dealer-trainer failed" in failed.trouble, "damaged" in failed.trouble) == (True, False)


@pytest.mark.parametrize(
    "harm",
    [
        "DROP TABLE answers",
        "ALTER TABLE runs RENAME started TO stXrted",
        "UPDATE answers SET reply = '[\"pa'",
        "UPDATE answers SET reply = '[1, 2]'",
        "UPDATE answers SET at = 'noon'",
        "UPDATE answers SET at = -1e300",
        "UPDATE answers SET seconds = x'00ff'",
        "UPDATE answers SET mistakes = CAST(x'ff41' AS TEXT)",
        "UPDATE runs SET mode = 'ex?m'",
        "UPDATE runs SET started = 9e999",
        "UPDATE items SET body = substr(body, 9)",
        "UPDATE answers SET skill = 'juggling'",
        "UPDATE answers SET topic = 'juggling'",
        "UPDATE answers SET rule = 'no-juggling'",
        "UPDATE answers SET mistakes = 'juggled'",
        "UPDATE answers SET result = 'maybe'",
    ],
)
def test_garbage_in_the_file_is_called_damage_and_practice_goes_on(file, harm):
    run(*QUIZ, input="card\n" * 3)
    sql(file, harm)
    before, exported = file.read_bytes(), run("export", "out.json")
    assert (exported.exit_code, "damaged" in exported.stderr, "restore" in exported.stderr) == (2, True, True)
    assert (file.read_bytes(), Path("out.json").exists()) == (before, False)
    assert {run(*command).exit_code for command in (["progress"], ["report"])} <= {0, 2}
    for command in (QUIZ, ["next", "--plain"], ["--plain"]):
        assert run(*command, input="card\n").exit_code == 0


def test_damage_to_any_page_is_never_a_traceback_or_other_advice(file):
    run(*QUIZ, input="card\n" * 6)
    sound, found = file.read_bytes(), 0
    for start in range(0, len(sound), 4096):
        file.write_bytes(sound[: start + 3900] + b"\xff" * 196 + sound[start + 4096 :])
        for command in (["progress"], ["report"], QUIZ):
            said = run(*command, input="").stderr
            assert "damaged" in said or str(file) not in said
            found += "damaged" in said
    assert found


@posix_only
@pytest.mark.parametrize("log", ["none", "whole", "without its index"])
def test_a_read_only_folder_can_be_read(public_home, log):
    home, file = public_home, public_home / "progress.sqlite"
    class_file = lay_out(home).class_file
    run(*DRILL, input="card\n" * 3)
    commands = [["progress", "--json"], ["trainee"], ["report"], ["report", class_file], ["export", "out/a.json"]]
    Path("out").mkdir()
    for command in commands:  # which also loads what another user might not be able to
        run(*command)
    if log != "none":
        killed_after(file, "UPDATE answers SET result = 'right'")
    if log == "without its index":
        Path(f"{file}-shm").unlink()
    with read_only(home):
        seen = [run(*command) for command in commands]
        refused = [run(*command) for command in (["trainee", "New"], ["codes", class_file, "--reset", "all"])]
    assert [each.stderr for each in seen if each.exit_code] == []
    assert [(each.exit_code, each.stdout) for each in seen] == [(0, run(*command).stdout) for command in commands]
    assert json.loads(seen[0].stdout)["answers"] >= 3
    assert [(each.exit_code, "cannot be written" in each.stderr) for each in refused] == [(2, True)] * 2


@contextmanager
def read_only(home):
    """Permissions do not bind root, so it becomes nobody for the while."""
    import trainer.storage.codes  # noqa: F401

    root, inside = os.geteuid() == 0, [home, *home.rglob("*")]
    for path in (Path("out"), Path("out/a.json")):
        path.chmod(0o777)
    for path in inside:
        path.chmod(0o555)
    if root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        for path in inside:
            path.chmod(0o755)


def test_a_copy_put_beside_another_files_log_is_not_mixed_with_it(file):
    run(*DRILL, input="card\n" * 3)
    shutil.copy(file, "copy.sqlite")
    run(*DRILL, input="card\n" * 90)
    killed_after(file, "UPDATE answers SET seconds = 5 WHERE number > 60; UPDATE runs SET title = 'x'")
    shutil.copy("copy.sqlite", file)
    assert json.loads(run("progress", "--json").stdout)["answers"] == 3
    assert sql(file, "PRAGMA integrity_check") == [("ok",)]
    assert len(list(file.parent.glob("*-wal.stray-*"))) == 1


def test_a_files_own_log_is_kept_when_the_file_has_been_touched(file):
    run(*DRILL, input="card\n")
    killed_after(file, "INSERT INTO settings VALUES ('', 'late', '')")
    file.touch()
    assert "late" in names(Database(file))


@posix_only
def test_on_a_network_folder_there_is_no_log_and_two_copies_both_save(file, monkeypatch):
    Database(file).close()
    killed_after(file, "INSERT INTO settings VALUES ('', 'a', '')")
    monkeypatch.setattr(places, "_mounts", lambda: [("/", "ext4"), (str(file.parent.resolve()), "nfs4")])
    first, second = Database(file), Database(file)
    first.write(setting("b"))
    second.write(setting("c"))
    assert (first.trouble, second.trouble, names(first)) == ("", "", ["a", "b", "c"])
    assert (sql(file, "PRAGMA journal_mode"), Path(f"{file}-wal").exists()) == ([("delete",)], False)
    assert Database(file.parent.parent / "local.sqlite").read("PRAGMA journal_mode") == [("wal",)]


def test_mounts_are_read_as_linux_and_macos_list_them():
    assert places.read_mounts("//nas/a /mnt/my\\040share cifs rw,vers=3 0 0\n") == [("/mnt/my share", "cifs")]
    assert places.read_mounts("//a@nas/b on /Volumes/My Share (smbfs, nodev)\n") == [("/Volumes/My Share", "smbfs")]
