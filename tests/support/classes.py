"""A small class to test with, and a server for it on loopback."""

import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager

from tests.support.trainees import Clock, send
from tests.support.written_rounds import run
from trainer.classroom.account import StudentAccount, open_packs
from trainer.classroom.clocks import Clocks
from trainer.classroom.enrolment import enrol
from trainer.classroom.records import class_store
from trainer.library.classes import load_class
from trainer.pages.keys import HINT_KEY, KEYS
from trainer.practice.commands import Act, Hint, MoveToSeat, Proceed

ROSTER = """\
name,student id,email
Student A,001,a@example.com
Student B,002,b@example.com
Étudiante C,003,c@example.com
"""
# By the rules: move on, reveal, stop, and pay 10 on the 19; then move on, reveal, stop, and push the 18s.
PACK = """\
title: Two rounds
scenarios:
  - title: A winner
    dealer: 9 8
    seats: [{bet: 10, cards: K 9, play: wave}]
  - title: A tie
    dealer: 8 K
    seats: [{bet: 25, cards: Q 8, play: wave}]
"""
PRACTICE = "{title: Homework, pack: two.yaml, pass_mark: 80}"
EXAM = "{title: Final, pack: two.yaml, mode: exam, pass_mark: 50, attempts: 2}"
# Keys for the whole pack. In an exam there is an introduction to pass, and a seat to pick for each pass.
CLEAN, ONE_FAULT = "sosp10..sosx.", "sosp10..sosp25..."
EXAM_CLEAN, EXAM_ONE_FAULT, EXAM_TWO_FAULTS = ".1sos1p10..1sos1x.", ".1sos1x.1sos1x.", ".1sos1x.1sos1t."


def write_class(folder, *assignments, roster=ROSTER, more=""):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "roster.csv").write_text(roster, encoding="utf-8")
    (folder / "two.yaml").write_text(PACK, encoding="utf-8")
    listed = "".join(f"  - {each}\n" for each in assignments)
    path = folder / "class.yaml"
    path.write_text(f"title: Evening class\nroster: roster.csv\n{more}assignments:\n{listed}", encoding="utf-8")
    return path


def make_codes(path, *options):
    """In the roster's order."""
    result = run("codes", path, *options)
    assert result.exit_code == 0, result.output
    return re.findall(r"^(\w{5}-\w{5})  ", result.stdout, re.MULTILINE)


class ClassTime(Clock):
    """Stands in for the class's clock, and for the student's own."""

    stopped = False


def class_account(class_, student, clock=None, delay=lambda: 0):
    clock = clock or ClassTime()
    return StudentAccount(class_, student, open_packs(class_), Clocks(clock, clock, delay))


def account_of(path, place=0, **options):
    """As the server makes it. Closing it is that server's end."""
    class_ = load_class(path)
    with class_store(class_) as store:
        student = enrol(store, class_.students)[place]
    return closing(class_account(class_, student, **options))


def saved(path, columns="result"):
    """Every saved answer, with its student's name first."""
    query = f"SELECT name, {columns} FROM answers JOIN trainees ON key = trainee WHERE part = 0 ORDER BY at, number"
    with class_store(load_class(path)) as store:
        return store.database.read(query)


def served(path, *options, port=0):
    return serving("serve", path, "--port", port, *options)


@contextmanager
def serving(*arguments):
    """The real command. Yields its address on loopback, and its process."""
    command = [sys.executable, "-m", "trainer", *map(str, arguments)]
    # As it is imported, aiohttp reads every certificate authority twice, for a client that no server uses.
    environment = os.environ | {"PYTHONUTF8": "1", "SSL_CERT_FILE": os.devnull}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as process:
        try:
            said = ""
            while "Ctrl+C" not in said:
                said += (line := process.stdout.readline())
                assert line, f"the server did not start: {said}"
            yield re.search(r"http://127\.0\.0\.1:\d+\S*", said)[0], process
        finally:
            process.terminate()


def press(session, keys):
    """The commands that these keys stand for. A full stop is Enter."""
    actions = {key: action for action, key in KEYS.items()}
    for key, amount in re.findall(r"(.)((?<=p)\d+\.|)", keys):
        if key in actions:
            send(session, Act(actions[key], amount.rstrip(".") or None))
        else:
            send(session, {".": Proceed(), HINT_KEY: Hint()}.get(key) or MoveToSeat(int(key)))
    return session


def sit(path, place, keys, assignment=0):
    """One process's life: it opens the assignment, takes these keys, and ends."""
    with account_of(path, place) as account:
        return press(account.attempt(account.class_.assignments[assignment]), keys)
