"""A class's records as version 1 wrote them, which every later release must open.

Student A has the code ACDEF-HJKMN, and is ten minutes into an exam of 100 with the first round's winner pushed.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.classes import account_of, press, write_class
from tests.support.trainees import scene
from tests.support.written_rounds import run
from trainer.storage.codes import Codes

SAMPLES = Path(__file__).parent / "samples"
SIGNED_IN_AT, TOKEN = 1_790_000_000, "EPFa38WakzuNpSmwUZ-Ql-Rwe9uKpwWhRUxNpg25k2U"


@pytest.fixture
def folder(home):
    (folder := home / "classes" / "evening-class-a191e914").mkdir(parents=True)
    for name in ("codes", "sittings", "progress"):
        with closing(sqlite3.connect(folder / f"{name}.sqlite")) as connection:
            connection.executescript((SAMPLES / f"{name}-1.sql").read_text(encoding="utf-8"))
    return folder


@pytest.fixture
def path(tmp_path):
    # Its pack is another now, so the exam can go on only from the stored deal.
    return write_class(tmp_path, "{title: Final, pack: starter, mode: exam}", roster="name,id\nStudent A,001\n")


def test_a_stored_code_and_sign_in_still_work(folder, path):
    with closing(Codes(folder, lambda: SIGNED_IN_AT + 60)) as codes, account_of(path) as account:
        assert codes.owner("ACDEF-HJKMN") == codes.signed_in(TOKEN) == account.trainee.key


def test_a_stored_exam_goes_on(folder, path):
    with account_of(path) as account:
        session = account.opening()
        assert scene(session).subtitle == "A tie"
        assert 0 < session.time_left <= 5400
        press(session, "1sos1x.")
    assert "1 of 1 finished" in (said := run("report", path).stdout)
    assert "mean 50%" in said


@pytest.mark.parametrize(("name", "command"), [("codes", "codes"), ("sittings", "serve")])
def test_a_file_of_a_later_version_is_refused_and_left_alone(folder, path, name, command):
    with closing(sqlite3.connect(file := folder / f"{name}.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before, result = file.read_bytes(), run(command, path)
    assert result.exit_code == 2
    assert "from a newer dealer-trainer" in result.stderr
    assert file.read_bytes() == before
