"""Shifts, auditions and packs that were left mid-round go on at the step that the code which saved them showed."""

import json
from contextlib import closing

import pytest

from tests.support.classes import account_of
from tests.support.databases import sql
from tests.support.release_samples import expected, lay_out
from tests.support.trainees import deal_session
from tests.support.written_rounds import run
from trainer.game.steps import amount_of
from trainer.practice.plans import pack_plan
from trainer.storage.items import read_item, write_item
from trainer.storage.store import Store
from trainer.trainee.account import Account

RELEASES = ("2-shift", "3-early")
ATTEMPTS = [
    pytest.param(release, begun, id=f"{release}, {begun['assignment']}")
    for release in RELEASES
    for begun in expected(release)["class"]
]


def assert_goes_on(session, begun):
    pending = session.exercise.referee.pending
    rounds = (item.round for item in session.plan.items() if item.round)
    now = {
        "position": session.position,
        "pending": [[step.do, step.spot.seat, step.spot.hand, step.rule, amount_of(step)] for step in pending],
        "marks": [[mark.result for mark in attempt.marks] for attempt in session.attempts if attempt.marks],
        "deal": [[[seat.bet, *(card.rank for card in seat.cards)] for seat in each.scenario.seats] for each in rounds],
    }
    assert now == {name: begun[name] for name in now}


@pytest.mark.parametrize(("release", "begun"), ATTEMPTS)
def test_a_begun_attempt_goes_on(home, release, begun):
    with account_of(lay_out(home, release).class_file, begun["student"]) as account:
        assignment = next(each for each in account.class_.assignments if each.title == begun["assignment"])
        assert_goes_on(session := account.attempt(assignment), begun)
        assert deal_session(session).complete


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize("release", RELEASES)
def test_a_begun_lesson_goes_on(home, release, imported):
    samples, (begun,) = lay_out(home, release), expected(release)["home"]
    if imported:
        (home / "progress.sqlite").unlink()
        assert run("import", samples.export).exit_code == 0
    with closing(Store()) as store:
        account = Account(store, store.find("Student A"))
        plan = pack_plan(next(each for each in account.packs if each.key == begun["pack"]))
        assert_goes_on(account.resume(store.unfinished(account.trainee, plan.source), plan), begun)


def test_an_item_that_uses_nothing_new_keeps_its_text(home):
    bodies = list(json.loads(lay_out(home, "3-early").export.read_text(encoding="utf-8"))["items"].values())
    assert len(bodies) == 21
    assert [write_item(read_item(body)) for body in bodies] == bodies


def test_files_from_before_the_other_games_are_marked_as_newer_once_opened(home):
    samples = lay_out(home, "3-early")
    with account_of(samples.class_file):
        for name, was in (("progress.sqlite", 5), ("sittings.sqlite", 4)):
            assert sql(samples.class_records / name, "PRAGMA user_version")[0][0] > was
