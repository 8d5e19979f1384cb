"""What the second release saved opens whole: the same steps, marks, clocks, grades and codes."""

import json
from contextlib import closing

import pytest

from tests.support.classes import account_of
from tests.support.release_samples import counted_mistakes, expected, lay_out
from tests.support.trainees import Clock, deal_session
from tests.support.written_rounds import run
from trainer.game.steps import amount_of
from trainer.practice.plans import pack_plan
from trainer.storage.codes import INSTRUCTOR, Codes, instructor_codes
from trainer.storage.store import Store
from trainer.trainee.account import Account

HOME, CLASS = expected(2)["home"], expected(2)["class"]
STUDENTS = ["Student A", "Student B", "Student C"]


@pytest.fixture
def samples(home):
    return lay_out(home, release=2)


def assert_goes_on(session, begun):
    pending = [
        {"do": step.do, "seat": step.spot.seat, "hand": step.spot.hand, "rule": step.rule, "amount": amount_of(step)}
        for step in session.exercise.referee.pending
    ]
    marks = [[mark.result for mark in attempt.marks] for attempt in session.attempts if attempt.marks]
    assert (session.position, pending, marks) == (begun["position"], begun["pending"], begun["marks"])
    assert session.elapsed == pytest.approx(begun["elapsed"])
    assert deal_session(session).complete


def resumed(begun):
    store = Store(clock=Clock())
    account = Account(store, store.find(begun["trainee"]))
    pack = next(each for each in account.packs if f"pack:{each.key}" == begun["source"])
    return account.resume(store.unfinished(account.trainee, pack_plan(pack).source), pack_plan(pack))


@pytest.mark.parametrize("begun", HOME["begun"], ids=lambda each: each["source"])
def test_a_begun_pack_goes_on(samples, begun):
    assert_goes_on(resumed(begun), begun)


def test_an_export_goes_on_elsewhere(samples, tmp_path, monkeypatch):
    monkeypatch.setenv("DEALER_TRAINER_HOME", str(tmp_path / "other"))
    assert run("import", samples.export).exit_code == run("add", samples.home / "packs").exit_code == 0
    assert_goes_on(resumed(HOME["begun"][0]), HOME["begun"][0])


def test_items_and_progress_are_as_they_were(samples):
    with closing(Store()) as store:
        items = [store.item(each["hash"]) for each in HOME["items"]]
    assert [(item.kind, item.key) for item in items] == [(each["kind"], each["key"]) for each in HOME["items"]]
    now = json.loads(run("progress", "--json", "--trainee", "Student A").stdout)
    assert counted_mistakes(now) == counted_mistakes(HOME["progress"])
    others = {name: was for name, was in HOME["progress"].items() if name != "mistakes"}
    assert {name: now[name] for name in others} == others


@pytest.mark.parametrize("begun", CLASS["begun"], ids=lambda each: each["assignment"])
def test_a_begun_assignment_goes_on_with_the_time_that_it_had(samples, begun):
    with account_of(samples.class_file, STUDENTS.index(begun["trainee"])) as account:
        session = account.attempt(
            next(each for each in account.class_.assignments if each.title == begun["assignment"])
        )
        assert session.time_left == begun["time_left"]
        assert_goes_on(session, begun)


def test_grades_are_as_they_were(samples):
    found = []
    for place, name in enumerate(STUDENTS):
        with account_of(samples.class_file, place) as account:
            for standing in map(account.standing, account.class_.assignments):
                for run_id, verdict in standing.verdicts.items():
                    tally, closed = verdict.tally, run_id in standing.closed
                    scores = tally.clean, tally.out_of, tally.unfinished, verdict.passed, closed
                    found.append([name, standing.assignment.title, *scores])
    assert found == [list(each.values()) for each in CLASS["finished"]]


def test_codes_still_sign_in(samples):
    with account_of(samples.class_file) as account, closing(Codes(samples.class_records)) as codes:
        assert codes.owner(CLASS["codes"][0]) == account.trainee.key
    with closing(instructor_codes(samples.class_records)) as codes:
        assert codes.owner(CLASS["instructor"]) == INSTRUCTOR
