"""Backing up the data folder, and putting it back."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.support.classes import CLEAN, PRACTICE, account_of, make_codes, press, saved, served, sit, write_class
from tests.support.databases import DRILL, contents, killed_after, sql
from tests.support.release_samples import lay_out
from tests.support.written_rounds import run


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def answers():
    return json.loads(run("progress", "--json").stdout)["answers"]


def backed_up(count=3):
    run(*DRILL, input="card\n" * count)
    assert run("backup", "b.zip").exit_code == 0
    return Path("b.zip")


def test_everything_comes_back_on_a_new_machine(home, tmp_path, monkeypatch):
    class_file = lay_out(home).class_file
    reports = [run("report").stdout, run("report", class_file).stdout]
    before = contents(home)
    assert "progress, 3 added files, the records of 1 class" in run("backup", "b.zip").stdout
    monkeypatch.setenv("DEALER_TRAINER_HOME", str(tmp_path / "new"))
    assert run("restore", "b.zip").exit_code == 0
    assert contents(tmp_path / "new") == before
    assert [run("report").stdout, run("report", class_file).stdout] == reports


def test_a_restore_over_a_leftover_log_is_whole_and_can_be_undone(home):
    backed_up(3)
    run(*DRILL, input="card\n" * 50)
    killed_after(home / "progress.sqlite", "DELETE FROM answers WHERE number >= 40")
    kept = re.search('restore "(.*)"', run("restore", "b.zip").stdout)[1]
    assert (answers(), sql(home / "progress.sqlite", "PRAGMA integrity_check")) == (3, [("ok",)])
    assert (run("restore", kept).exit_code, answers()) == (0, 43)


def test_a_damaged_file_is_kept_when_a_backup_replaces_it_and_never_spoils_the_backup(home):
    before = backed_up().read_bytes()
    run("new", "standards", home / "standards.yaml")
    (home / "progress.sqlite").write_bytes(b"garbage" * 999)
    assert (run("backup", "b.zip").exit_code, Path("b.zip").read_bytes()) == (2, before)
    partial = run("backup", "c.zip")
    assert (partial.exit_code, "progress.sqlite: error: It is damaged" in partial.stderr) == (2, True)
    assert (run("restore", "b.zip").exit_code, answers()) == (0, 3)
    assert [path.read_bytes() for path in home.glob("replaced/*/*")] == [b"garbage" * 999]


def test_a_backup_replaces_only_a_backup_that_it_holds_whole(home):
    backed_up(3)
    before = backed_up(2).read_bytes()
    shutil.rmtree(home)
    assert run("backup", "b.zip").exit_code == 2
    run(*DRILL, input="card\n" * 9)
    assert (run("backup", "b.zip").exit_code, Path("b.zip").read_bytes()) == (2, before)
    with zipfile.ZipFile("mine.zip", "w") as archive:
        archive.writestr("notes.txt", "mine")
    assert "already exists" in run("backup", "mine.zip").stderr


def test_while_serving_a_backup_has_the_latest_answer_and_a_restore_changes_nothing(tmp_path, monkeypatch):
    path = write_class(tmp_path, PRACTICE)
    make_codes(path)
    sit(path, 1, CLEAN)
    with served(path):
        with account_of(path) as account:
            session = press(account.attempt(account.class_.assignments[0]), CLEAN[:7])
            at_backup = saved(path)
            assert run("backup", "b.zip").exit_code == 0
            press(session, CLEAN[7:])
        later, refused = saved(path), run("restore", "b.zip")
        assert (refused.exit_code, "Stop serving" in refused.stderr, saved(path)) == (2, True, later)
    assert len(later) > len(at_backup) > 0
    assert (run("restore", "b.zip").exit_code, saved(path)) == (0, at_backup)


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-40], lambda data: b"", lambda data: data[:400] + bytes(50) + data[450:]]
)
def test_a_spoiled_backup_is_refused_whole(spoil):
    file = backed_up(3)
    run(*DRILL, input="card\n")
    file.write_bytes(spoil(file.read_bytes()))
    result = run("restore", file)
    assert (result.exit_code, "not a whole backup" in result.stderr, answers()) == (2, True, 4)


def test_a_backup_from_a_newer_release_is_refused(home):
    run(*DRILL, input="card\n")
    shutil.copytree(home, "copy")
    sql("copy/progress.sqlite", "PRAGMA user_version = 99")
    result = run("restore", "copy")
    assert (result.exit_code, "newer" in result.stderr, answers()) == (2, True, 1)


def test_newer_progress_with_new_ids_is_backed_up_and_is_not_called_damaged(home):
    run(*DRILL, input="card\n")
    sql(home / "progress.sqlite", "PRAGMA user_version = 99")
    sql(home / "progress.sqlite", "UPDATE answers SET rule = 'juggling'")
    assert run("backup", "b.zip").exit_code == 0
    result = run("restore", "b.zip")
    assert (result.exit_code, "from a newer dealer-trainer" in result.stderr) == (2, True)


def test_a_backup_of_the_second_release_is_restored():
    """Commit d7c200b saved it, after two answers."""
    assert (run("restore", Path(__file__).parent / "samples" / "backup-1.zip").exit_code, answers()) == (0, 2)


def test_a_new_backup_is_not_in_the_format_that_earlier_releases_restore():
    with zipfile.ZipFile(backed_up()) as archive:
        assert archive.read("dealer-trainer-backup.txt") == b"dealer-trainer backup, format 2\n"


def test_a_restore_that_fails_part_way_puts_everything_back(home):
    lay_out(home)
    run("backup", "b.zip")
    shutil.rmtree(home / "houses")
    (home / "houses").write_text("in the way")
    before = contents(home)
    assert (run("restore", "b.zip").exit_code, contents(home)) == (2, before)
