"""Today's plan: its misses, its verdict, and where it is kept."""

import json

import pytest

from tests.support.classes import EXAM, PRACTICE, account_of, sit, write_class
from tests.support.release_samples import lay_out
from tests.support.simulated_trainee import DAY, SimulatedTrainee
from tests.support.written_rounds import house, run
from trainer.formats.standards import Standards
from trainer.game.value import replace
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Mode, RunKind, RunSource, fixed_plan, pack_plan
from trainer.storage.store import Store
from trainer.storage.transfer import Export, export_text
from trainer.trainee.account import Account
from trainer.trainee.progress import progress_of
from trainer.trainee.sprints import start_sprint
from trainer.trainee.today import day_plan, set_audition_date
from trainer.trainee.topics import called_for

SHORT = Standards(rounds=2, seats=2)


def drill(learner, name="totals", count=20, mode=Mode.PRACTICE, **how):
    return learner.deal(learner.account.start(Drill(name, house(), 1).plan(count), mode), **how)


def misses(account):
    return next((step.work for step in day_plan(account).steps if isinstance(step.work, list)), [])


def said_of(learner, skill):
    return next((gap.said for gap in day_plan(learner.account).readiness.gaps if gap.skill == skill), "")


def days_with_a_review(learner, days, missed_on=()):
    found = []
    for day in range(1, days + 1):
        learner.sleep()
        if misses(learner.account):
            found.append(day)
            learner.deal(
                learner.start("Today's plan", "Redo 1 earlier mistake"), right=lambda _, day=day: day not in missed_on
            )
    return found


@pytest.mark.parametrize(("missed_on", "due"), [((), [1, 4, 11, 25]), ((4,), [1, 4, 5, 8, 15, 29])])
def test_a_miss_comes_back_at_growing_intervals(missed_on, due):
    learner = SimulatedTrainee()
    learner.account.packs = []
    missed = drill(learner, count=3, right=lambda number: number != 2).score().missed
    assert misses(learner.account) == []
    learner.sleep()
    assert [item.round for item in misses(learner.account)] == [item.round for item in missed]
    learner.sleep(-1)
    assert days_with_a_review(learner, 50, missed_on) == due


def test_an_exams_miss_never_comes_back():
    learner = SimulatedTrainee()
    drill(learner, count=3, mode=Mode.EXAM, right=lambda _: False)
    learner.sleep()
    assert misses(learner.account) == []


@pytest.mark.parametrize(("sat", "then", "due"), [(PRACTICE, PRACTICE, 1), (EXAM, EXAM, 0), (PRACTICE, EXAM, 0)])
def test_a_classs_practice_comes_back_but_no_round_of_its_exams(tmp_path, sat, then, due):
    sit(write_class(tmp_path, sat), 0, "." * (sat is EXAM) + "1h")
    with account_of(write_class(tmp_path, then)) as account:
        tomorrow = account.store.now() + DAY
        account.store.now = lambda: tomorrow
        assert len(misses(account)) == due


def test_the_verdict_gives_the_figures():
    learner = SimulatedTrainee()
    drill(learner, count=19)
    assert said_of(learner, "totals") == "You have given 19 of the 20 answers."
    drill(learner, count=1)
    assert said_of(learner, "totals") == ""
    drill(learner, count=3, right=lambda _: False)
    assert said_of(learner, "totals") == "86% of your last 23 answers were right. You need 90%."
    drill(learner, count=40, seconds=4.5)
    assert said_of(learner, "totals") == "You take 4.5 seconds for an answer. The target is 4."


def test_learn_mode_and_redoing_prove_nothing():
    learner = SimulatedTrainee()
    items = [each.item for each in drill(learner, mode=Mode.LEARN).attempts]
    learner.deal(learner.account.redo("Again", items))
    assert said_of(learner, "totals").startswith("You have given 0 of the 20 answers. Answers do")
    assert "not count in learn mode, after a hint, when you redo a mistake" in said_of(learner, "totals")
    learner.deal(
        learner.account.start(replace(fixed_plan("A quiz", RunSource(RunKind.QUIZ, "x"), items), self_paced=True))
    )
    assert said_of(learner, "totals").startswith("You have given 0 of the 10 timed answers. Drills are timed")


def test_a_step_of_the_plan_counts_what_was_done_today():
    learner = SimulatedTrainee()
    before = [step.label for step in day_plan(learner.account).steps]
    learner.deal(learner.start("Lesson 1: Card values and soft hands"))  # 14 rounds, of one hand each
    assert learner.button("Today's plan", "Drill: payouts").detail == "You have given 14 of the 20 answers."
    assert [step.label for step in day_plan(learner.account).steps] == before


def test_only_what_the_house_and_the_standards_call_for_is_asked():
    plain = set(called_for(house(), Standards()))
    assert plain == {"totals", "signals", "draws", "payouts", "blackjacks", "insurance", "chips", "order"}
    assert set(called_for(house("main-floor"), Standards())) - plain == {"side-bets", "limits", "calls", "incidents"}
    assert set(called_for(house(), Standards(shift=True))) - plain == {"limits", "incidents"}


@pytest.mark.parametrize(("name", "after_13"), [("shoe", "Lesson 17"), ("main-floor", "Lesson 14")])
def test_the_next_lesson_is_one_that_the_house_has_a_use_for(name, after_13):
    account = SimulatedTrainee(house=house(name)).account
    for lesson in account.course[:13]:
        begun = account.store.new_run(account.trainee, pack_plan(lesson), Mode.PRACTICE)
        account.store.save_run(begun._replace(finished=begun.started - DAY, clean=1, out_of=1, passed=True))
    assert day_plan(account).steps[0].label.startswith(after_13)


@pytest.mark.parametrize(("name", "shift"), [("shoe", False), ("main-floor", False), ("uk", True)])
def test_the_latest_mock_audition_counts_and_only_on_the_real_terms(name, shift):
    standards = replace(SHORT, shift=shift)
    learner = SimulatedTrainee(standards=standards, house=house(name))
    account = learner.account
    learner.deal(account.audition(1))
    assert day_plan(account).readiness.audition == ""
    for harder in ({"rounds": 3}, {"seats": 3}, {"level": 3}, {"minutes": 5}):
        account.standards = replace(standards, **harder)
        assert day_plan(account).readiness.audition.startswith("You have not finished")
    account.standards = replace(standards, targets=dict.fromkeys(SHORT.targets, 1))
    assert "too slow" in day_plan(account).readiness.audition
    account.standards, account.house = standards, house("six-to-five")
    assert day_plan(account).readiness.audition.startswith("You have not finished")
    account.house = house(name)
    learner.deal(account.audition(2), right=lambda _: False)
    assert day_plan(account).readiness.audition == "Your last score was 0%. The pass mark is 80%."


def test_the_last_days_bring_a_mock_audition():
    account = SimulatedTrainee().account
    for typed, first in (("in 4 days", "Lesson 1"), ("in 3 days", "Mock audition")):
        set_audition_date(account, typed)
        assert day_plan(account).steps[0].label.startswith(first)


def test_the_plan_and_the_bests_travel_in_an_export(tmp_path):
    here, there = SimulatedTrainee(), SimulatedTrainee(tmp_path / "other.sqlite")
    set_audition_date(here.account, "20 March")
    drill(here, "blackjacks", right=lambda number: number % 3)
    here.deal(start_sprint(here.account, "totals", 1), seconds=7)
    drill(here, "table", 2)
    (tmp_path / "export.json").write_text(export_text(here.account.store, here.account.trainee)[0])
    Export(tmp_path / "export.json").add_to(there.account.store)
    here.sleep()
    there.sleep()
    assert (len(misses(there.account)), day_plan(there.account).days_left, len(progress_of(there.account).bests)) == (
        6,
        16,
        1,
    )
    assert day_plan(there.account) == day_plan(here.account)
    assert progress_of(there.account) == progress_of(here.account)


def test_the_first_releases_progress_gives_a_plan_whose_misses_can_be_cleared(home):
    lay_out(home)
    store = Store()
    ((last, key),) = store.database.read(
        "SELECT max(at), trainee FROM answers WHERE result = 'fault' GROUP BY trainee ORDER BY count(*) DESC LIMIT 1"
    )
    learner = SimulatedTrainee(trainee=store.find(key))
    learner.clock.now = last
    learner.sleep()
    steps = learner.follow_the_plan()
    assert [type(step.work).__name__ for step in steps[:3]] == ["BuiltInPack", "list", "SkillDrill"]
    assert sum(step.minutes for step in steps) == 15
    assert progress_of(learner.account).paces
    learner.sleep()
    assert not {item.key for item in steps[1].work} & {item.key for item in misses(learner.account)}
    assert (day_plan(learner.account).readiness.missing > 0, store.trouble, learner.account.trouble) == (True, "", "")


def test_the_command_keeps_the_date_and_the_menus_house():
    Account(Store()).set("house", "main-floor")
    assert "in 21 days" in run("plan", "--audition", "in", "3", "weeks").stdout
    refused = run("plan", "--audition", "soonish")
    assert (refused.exit_code, "is not a date" in refused.stderr) == (2, True)
    printed = run("plan").stdout
    assert all(each in printed for each in ("in 21 days", "Today's 15 minutes", "Not ready yet", "Side bets"))
    assert "Side bets" not in run("plan", "--house", "shoe").stdout
    assert "No date is set" in run("plan", "--audition", "none").stdout
    assert run("plan", "--trainee", "nobody").exit_code == 2


def test_a_stored_date_that_is_no_date_is_passed_over():
    account = SimulatedTrainee().account
    account.set("audition", "2031-99")
    assert day_plan(account).audition is None


def test_plain_mode_sets_the_date_and_starts_the_plan():
    printed = run("--plain", input="2\naudition date\nsoon\n9 days\nback\nnext\nquit\n").stdout
    expected = ("'soon' is not a date", "2: Today's plan (9 days left)", "Card values and soft hands. Type help")
    assert [each for each in (*expected, "Not enough practice yet:") if each not in printed] == []
    assert json.loads(run("progress", "--json").stdout)["days_in_a_row"] == 0
