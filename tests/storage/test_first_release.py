"""What the first release saved resumes at the same step, with the marks that it had."""

import json
from contextlib import closing

import pytest

from tests.support.classes import class_account
from tests.support.databases import contents, sql
from tests.support.release_samples import EXPECTED, counted_mistakes, lay_out
from tests.support.trainees import Clock, answer, deal_session, plan_of, scene, send
from tests.support.written_rounds import deal, run, seat
from trainer.game.steps import amount_of
from trainer.grading.answers import Action
from trainer.library.classes import load_class
from trainer.practice.commands import Act
from trainer.practice.plans import pack_plan
from trainer.storage.items import read_item, write_item
from trainer.storage.store import Store
from trainer.trainee.account import Account


@pytest.fixture
def samples(home):
    return lay_out(home)


# That release made a student pick a seat again after a draw that they had missed. The last saved answer is at seat 4.
PICKED = {"Final": {"marker": [4, 1]}}


def brief(step):
    return {"do": step.do, "seat": step.spot.seat, "hand": step.spot.hand, "rule": step.rule, "amount": amount_of(step)}


def assert_as_it_was(session, begun):
    marks = [
        [
            {"result": m.result, "skill": m.skill, "rule": m.rule, "mistakes": list(m.mistakes), "hinted": m.hinted}
            for m in attempt.marks
        ]
        for attempt in session.attempts
    ]
    referee = session.exercise.referee
    assert (session.position, [each for each in marks if each]) == (
        begun["position"],
        list(filter(None, begun["marks"])),
    )
    assert [brief(step) for step in referee.pending] == begun["pending"]
    assert (referee.marker and [referee.marker.seat, referee.marker.hand]) == begun["marker"]


def resumed(begun):
    store = Store()
    account = Account(store, store.find(begun["trainee"]))
    pack = next(each for each in account.packs if f"pack:{each.key}" == begun["source"])
    return account.resume(store.unfinished(account.trainee, pack_plan(pack).source), pack_plan(pack))


@pytest.mark.parametrize("begun", EXPECTED["home"]["begun"], ids=lambda each: each["trainee"])
def test_a_begun_pack_resumes_and_can_be_left_and_resumed_again(samples, begun):
    session = resumed(begun)
    assert_as_it_was(session, begun)
    answer(session)
    again = resumed(begun)
    assert (again.score().marks, scene(again).table) == (session.score().marks, scene(session).table)
    assert deal_session(again).complete


def test_a_begun_pack_resumes_from_an_export(samples, tmp_path, monkeypatch):
    monkeypatch.setenv("DEALER_TRAINER_HOME", str(tmp_path / "other"))
    assert run("import", samples.export).exit_code == run("add", samples.home / "packs").exit_code == 0
    assert_as_it_was(resumed(EXPECTED["home"]["begun"][0]), EXPECTED["home"]["begun"][0])


@pytest.mark.parametrize("begun", EXPECTED["class"]["begun"], ids=lambda each: each["assignment"])
def test_a_begun_assignment_resumes_with_its_rounds(samples, begun):
    class_ = load_class(samples.class_file)
    student = next(
        each for each in Store(samples.class_records / "progress.sqlite").trainees() if each.name == begun["trainee"]
    )
    account = class_account(class_, student)
    session = account.attempt(next(each for each in class_.assignments if each.title == begun["assignment"]))
    assert_as_it_was(session, begun | PICKED.get(begun["assignment"], {}))
    bets = [[each.bet for each in item.round.scenario.seats] if item.round else [] for item in session.plan.items()]
    assert bets == [each["bets"] or [] for each in begun["deal"]]


def test_every_saved_item_asks_the_same_step_also_once_saved_again(samples):
    store = Store()
    for saved in EXPECTED["home"]["items"]:
        item = store.item(saved["hash"])
        for each in (item, read_item(write_item(item))):
            assert (None if getattr(each, "step", None) is None else brief(each.round.steps[each.step])) == saved[
                "asks"
            ]
            assert (each.kind, each.key) == (saved["kind"], saved["key"])


def test_progress_is_as_it_was(samples):
    for name, was in EXPECTED["home"]["progress"].items():
        now = json.loads(run("progress", "--json", "--trainee", name).stdout)
        assert (now["answers"], counted_mistakes(now)) == (was["answers"], counted_mistakes(was))


def test_a_saved_item_names_its_step(samples):
    item = next(Store().item(each["hash"]) for each in EXPECTED["home"]["items"] if each["kind"] == "payout")
    saved = json.loads(write_item(item))
    assert (saved["version"], saved["step"].split()[0]) == (2, "pay")


def test_a_saved_mark_stands_however_its_answer_would_be_judged_today():
    account, plan = Account(Store()), plan_of(deal("9 K", seat("10 10"), seat("10 9")))
    run_ = account.store.new_run(account.trainee, plan, account.mode)
    send(account.resume(run_, plan), Act(Action.MOVE_ON))
    account.store.database.write(("UPDATE answers SET result = 'fault', mistakes = 'wrong-order'", ()))
    (mark,) = account.resume(run_, plan).score().marks
    assert (mark.result, mark.mistakes) == ("fault", ("wrong-order",))


def test_the_latest_run_is_resumed_after_the_clock_is_set_back():
    clock, plan = Clock(2_000_000_000), plan_of(deal("9 K", seat("10 10")))
    account = Account(Store(now=clock))
    deal_session(account.start(plan))
    clock.now -= 86400
    answer(account.start(plan))
    assert account.store.unfinished(account.trainee, plan.source).started == clock.now


def test_old_rows_are_brought_up_to_date_as_the_file_is_opened(samples):
    for file in (samples.home / "progress.sqlite", samples.class_records / "progress.sqlite"):
        Store(file).close()
        assert sql(file, "SELECT id FROM runs WHERE version = 1 OR terms = '' OR (finished AND tally = '')") == []
        assert sql(file, "SELECT DISTINCT done = '' FROM answers") == [(0,)]


def test_an_old_file_with_a_damaged_answer_is_left_as_it_is(samples):
    sql(file := samples.home / "progress.sqlite", "UPDATE answers SET skill = 'juggling' WHERE rowid = 9")
    before = contents(samples.home)
    with closing(Store(file)) as store:
        assert "damaged" in store.trouble
    assert contents(samples.home) == before
