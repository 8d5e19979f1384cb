"""Saved progress: resuming, moving it, and everything that can go wrong with the file."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.trainees import Clock, answer, deal_session, plan_of, scene, send
from tests.support.written_rounds import deal, house, run, seat
from trainer.grading.answers import Action
from trainer.practice.commands import Act, Proceed
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import RunKind, RunSource
from trainer.practice.scene import Phase
from trainer.storage.database import Database
from trainer.storage.schema import MIGRATIONS
from trainer.storage.store import FILE_NAME, Store, Trainee, named
from trainer.trainee.account import Account

SAMPLES = Path(__file__).parent / "samples"
NATURAL = deal("9 9", seat("A K", bet=35))
DRILL = ["drill", "draws", "--seed", "1", "--plain"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits and users")


def answers_in(home):
    with sqlite3.connect(home / FILE_NAME) as connection:
        return connection.execute("SELECT count(*) FROM answers").fetchone()[0]


def start(*arguments, prelude=""):
    code = f"from trainer.faces.cli import main\n{prelude}\nmain()"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", code, *arguments], text=True, **pipes)


def graded(output):
    return sum(line.startswith(("Right.", "Wrong.")) for line in output.splitlines())


def test_a_session_resumes_at_the_same_step_after_any_answer():
    account, plan = Account(Store()), Drill("table", house(), 3, seats=4).plan(2)
    run_ = account.store.new_run(account.trainee, plan, account.mode)
    session, steps = account.resume(run_, plan), 0
    while session.phase is not Phase.FINISHED:
        steps += 1
        answer(session, right=steps % 4 != 0)
        while session.phase in (Phase.FEEDBACK, Phase.ROUND_OVER):
            send(session, Proceed())
        resumed = account.resume(run_, plan)
        assert (resumed.phase, scene(resumed).table) == (session.phase, scene(session).table)
        assert resumed.score().marks == session.score().marks


def test_a_step_cannot_be_answered_twice():
    account, plan = Account(Store()), plan_of(NATURAL)
    run_ = account.store.new_run(account.trainee, plan, account.mode)
    first, second = account.resume(run_, plan), account.resume(run_, plan)
    answer(first, right=False)
    answer(second)
    assert second.overtaken
    assert [mark.result for mark in account.resume(run_, plan).score().marks] == ["fault"]


def test_a_quiz_is_left_and_resumed_even_after_its_pack_has_changed(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("title: P\nscenarios:\n- {title: One, dealer: 9 9, seats: [{bet: 35, cards: A K}]}")
    run("quiz", pack, input="pay 35\n")
    pack.write_text("title: P\nscenarios:\n- {title: One, dealer: 5 5 9, seats: [{bet: 5, cards: 2 2}]}")
    output = run("quiz", pack, input="reveal\nnext\n").stdout
    assert "Seat 1 has ace, king. Paid." in output
    assert "Underpaid: $17.50" in output
    assert "Seat 1 has 2, 2." in run("quiz", pack, input="").stdout  # it was finished, so it starts again


def test_progress_by_skill_for_each_trainee():
    clock = Clock(1_700_000_000)
    store = Store(now=clock, clock=clock)
    account = Account(store, store.enrol(named("Trainee A", "17", "a@example.com")))
    for day in range(2):
        session = account.start(plan_of(*[NATURAL] * 10, skills=("payouts",)))
        for n in range(10):
            clock.now += 2
            send(session, Act(Action.PAY, "35" if n < 3 and day == 0 else "52.50"))
            while session.phase in (Phase.FEEDBACK, Phase.ROUND_OVER):
                send(session, Proceed())
        clock.now += 86400
    shown = json.loads(run("progress", "--json", "--trainee", "trainee a").stdout)
    (skill,) = shown["skills"]
    assert [skill[key] for key in ("skill", "answers", "accuracy", "seconds", "mastery")] == [
        "blackjacks",
        20,
        85,
        2,
        "learning",
    ]
    assert [day["right"] for day in shown["days"]] == [7, 10]
    assert [(each["id"], each["count"]) for each in shown["mistakes"]] == [("natural-even-money", 3)]
    assert json.loads(run("progress", "--json").stdout)["answers"] == 0
    mistyped = run("progress", "--trainee", "Trainee B")
    assert (mistyped.exit_code, "Did you mean 'Trainee A'?" in mistyped.stderr) == (2, True)


def test_export_and_import_move_a_trainee_and_twice_adds_nothing(tmp_path, monkeypatch):
    run("trainee", "Zoë", "--student-id", "007")
    run(*DRILL, "--trainee", "Zoë", input="card\n" * 9)
    before, file = run("progress", "--json", "--trainee", "Zoë").stdout, tmp_path / "moved.json"
    assert run("export", file, "--trainee", "Zoë").exit_code == 0
    monkeypatch.setenv("DEALER_TRAINER_HOME", str(tmp_path / "other"))
    assert run("import", file).stdout == "Added 9 of 9 answers for Zoë.\n"
    assert run("import", file).stdout == "Added 0 of 9 answers for Zoë.\n"
    assert run("progress", "--json", "--trainee", "Zoë").stdout == before


def test_export_never_overwrites_another_kind_of_file(tmp_path):
    (tmp_path / "pack.yaml").write_text("title: Mine")
    assert run("export", tmp_path / "pack.yaml").exit_code == 2
    assert (tmp_path / "pack.yaml").read_text() == "title: Mine"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-40],
        lambda text: "[]",
        lambda text: text.replace("35", "36"),
        lambda text: "[" * 100_000,
        lambda text: text.replace('"practice"', "null"),
        lambda text: text.replace('"format":1', '"format":99'),
    ],
)
def test_a_spoiled_export_is_refused_whole(spoil, tmp_path):
    (tmp_path / "bad.json").write_text(spoil((SAMPLES / "export-1.json").read_text()))
    result = run("import", tmp_path / "bad.json")
    assert (result.exit_code, "bad.json" in result.stderr) == (2, True)
    assert Store().trainees() == []


def restore_sample(home):
    home.mkdir()
    with sqlite3.connect(home / FILE_NAME) as connection:
        connection.executescript((SAMPLES / "progress-1.sql").read_text())
    connection.close()


def holds_the_sample(store):
    """Trainee A paid a $35 blackjack even money, then turned the hole card over and stopped."""
    (run_,) = store.runs(named("Trainee A"), RunSource(RunKind.PACK, "test"))
    score = store.session(run_, plan_of()).score()
    return [mark.result for mark in score.marks] == ["fault", "right", "right"] and score.underpaid == {"$": 1750}


def test_a_kept_database_of_version_1_opens_whole(home):
    restore_sample(home)
    assert holds_the_sample(Store())


def test_a_kept_export_of_format_1_opens_whole():
    run("import", SAMPLES / "export-1.json")
    assert holds_the_sample(Store())


def test_a_migration_keeps_everything_and_one_that_fails_changes_nothing(home):
    restore_sample(home)
    failed = Database(
        home / FILE_NAME, (*MIGRATIONS, "DELETE FROM answers WHERE number = 0; CREATE UNIQUE INDEX i ON answers (run)")
    )
    assert failed.trouble
    assert answers_in(home) == 3
    migrated = Database(home / FILE_NAME, (*MIGRATIONS, "ALTER TABLE answers ADD note TEXT DEFAULT 'new'"))
    assert migrated.read("SELECT note FROM answers") == [("new",)] * 3
    assert migrated.read("PRAGMA user_version") == [(len(MIGRATIONS) + 1,)]


def newer(path):
    with sqlite3.connect(path) as connection:
        connection.execute("PRAGMA user_version = 99")
    connection.close()


def overwritten(path):
    path.write_bytes(b"not a database " * 500)


def damaged_inside(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


@pytest.mark.parametrize(("harm", "message"), [(newer, "newer"), (overwritten, "damaged"), (damaged_inside, "damaged")])
def test_a_newer_or_damaged_file_is_left_untouched_and_practice_goes_on(harm, message, home):
    run(*DRILL, input="card\n")
    harm(home / FILE_NAME)
    before = (home / FILE_NAME).read_bytes()
    result = run(*DRILL, input="card\n" * 5)
    assert (result.exit_code, graded(result.stdout), message in result.stderr) == (0, 5, True)
    assert run("progress").exit_code == 2
    assert (home / FILE_NAME).read_bytes() == before


@posix_only
def test_kill_9_loses_no_graded_answer(home):
    process, seen = start(*DRILL), 0
    process.stdin.write("card\n" * 2000)
    process.stdin.flush()
    while seen < 25:
        seen += graded(process.stdout.readline())
    process.send_signal(signal.SIGKILL)
    seen += graded(process.stdout.read())
    process.wait()
    assert seen <= answers_in(home) <= seen + 1
    assert Store().trouble == ""


def test_two_running_copies_do_not_block_each_other(home):
    idle = Store()
    answer(Account(idle).start(plan_of(NATURAL)))
    copies = [start(*DRILL, "--level", "1") for _ in range(2)]
    for copy in copies:
        copy.stdin.write("card\n" * 60)
        copy.stdin.flush()
    assert [copy.communicate()[1] for copy in copies] == ["", ""]
    assert answers_in(home) == 121


@posix_only
def test_a_full_disk_is_reported_and_what_was_saved_stays(home):
    run(*DRILL, input="card\n" * 3)
    prelude = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (120_000, 120_000))"
    output, errors = start(*DRILL, prelude=prelude).communicate("card\n" * 40)
    assert (graded(output), "the disk is full" in errors, "Traceback" in errors) == (40, True, False)
    assert 3 <= answers_in(home) < 43
    assert Store().database.read("PRAGMA integrity_check") == [("ok",)]


def test_answers_given_while_the_disk_was_full_are_saved_once_there_is_room(home):
    store = Store()
    ((pages,),) = store.database.read("PRAGMA page_count")
    store.database.read(f"PRAGMA max_page_count = {pages}")
    session = Account(store).start(Drill("chips", house(), 1).plan(30))
    for _ in range(29):
        answer(session)
    assert "disk is full" in store.trouble
    store.database.read("PRAGMA max_page_count = 100000")
    deal_session(session)
    assert (store.trouble, answers_in(home)) == ("", 30)


@posix_only
@pytest.mark.parametrize("has_file", [False, True])
def test_a_read_only_folder_is_reported_and_practice_goes_on(has_file, home):
    home.mkdir()
    if has_file:
        run(*DRILL, input="card\n")
        (home / FILE_NAME).chmod(0o444)
    before = {path.name: path.read_bytes() for path in home.iterdir()}
    home.chmod(0o555)
    # Permissions do not bind root, so it becomes nobody, once it has loaded what nobody might not be able to read.
    prelude = """
import hashlib, os, trainer.faces.cli.planning, trainer.faces.plain.dealing, trainer.pages.results
import trainer.formats.houses.reader as houses
houses.load_house()
if os.geteuid() == 0: os.seteuid(65534)
"""
    output, errors = start(*DRILL, prelude=prelude).communicate("card\n" * 4)
    home.chmod(0o755)
    assert (graded(output), "cannot be written" in errors, "Traceback" in errors) == (4, True, False)
    assert {path.name: path.read_bytes() for path in home.iterdir()} == before


def test_settings_are_kept_for_each_trainee():
    account = Account(Store())
    account.set("mode", "learn")
    account.set("house", "european")
    again = Account(Store())
    again.seat(Trainee())
    assert (again.mode, again.house.hole_card) == ("learn", "none")
    again.seat(named("Trainee A"))
    assert (again.mode, again.house) == ("practice", None)
