"""Past results open as they were."""

import pytest

from tests.support.release_samples import lay_out
from tests.support.trainees import Clock, answer, deal_session, plan_of, send
from tests.support.written_rounds import deal, house, seat
from trainer.formats.standards import Standards
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.practice.commands import Leave, Tick
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase
from trainer.storage.store import Store, named
from trainer.trainee.account import Account
from trainer.trainee.sprints import start_sprint
from trainer.trainee.visit import Visit

SCHOOL = Standards(school="A school", own=True, rounds=2, seats=2, pass_mark=50, targets={"draws": 1, "payouts": 9})
ROUND, UNGRADED = deal("9 K", seat("10 10")), deal("9 8", seat("10 10"))


def account_at(clock, **options):
    return Account(Store(now=clock, clock=clock), **options)


def take_time(session, clock, answers=10_000):
    """Two seconds a step, with a fault now and then."""
    for number in range(answers):
        if session.phase is Phase.FINISHED:
            break
        clock.now += 2
        send(session, Tick())
        answer(session, right=number % 11 != 3)
    return session


def left_later(session, clock):
    clock.now += 70
    return send(session, Tick(), Leave())


WORK = {
    "audition": lambda account, clock: take_time(account.audition(1), clock),
    "exam with a round that is not graded": lambda account, clock: take_time(
        account.start(plan_of(UNGRADED, deal("A 8", seat("10 9")), UNGRADED, skills=(Skill.INSURANCE,)), Mode.EXAM),
        clock,
    ),
    "learn mode": lambda account, clock: take_time(account.start(plan_of(ROUND, ROUND), Mode.LEARN), clock),
    "shift": lambda account, clock: take_time(account.start(Drill("shift", house(), 1).plan(2)), clock),
    "errors": lambda account, clock: take_time(account.start(Drill("errors", house(), 1).plan(3)), clock),
    "endless": lambda account, clock: left_later(
        take_time(account.start(Drill("totals", house(), 1).plan()), clock, 6), clock
    ),
    "out of time": lambda account, clock: left_later(
        take_time(account.start(Drill("table", house(), 1).plan(4, 60), Mode.EXAM), clock, 5), clock
    ),
}


@pytest.mark.parametrize("work", WORK)
def test_results_are_as_they_were_under_other_standards_and_another_house(work):
    account = account_at(clock := Clock(1000), standards=SCHOOL)
    then = Visit(WORK[work](account, clock), account).scene().results
    later = Account(Store(), house=house(blackjack_pays="6:5"))
    (past,) = later.past_runs()
    assert then.skills
    assert Visit(later.review(past.run), later).scene().results == replace(then, finished=past.finished)


def test_a_sprint_is_shown_beside_the_best_that_there_was_before_it():
    account, said = account_at(clock := Clock(1000)), []
    for answers in (2, 3, 3):
        sprint = left_later(take_time(start_sprint(account, "totals", 1), clock, answers), clock)
        said.insert(0, replace(Visit(sprint, account).scene().results, finished=clock.now))
    assert [Visit(account.review(each.run), account).scene().results for each in account.past_runs()] == said
    assert said[0].headline != said[1].headline  # only the first score of that size was a new best


def test_the_list_has_only_this_trainees_finished_runs_and_the_latest_first():
    account = account_at(clock := Clock(1000), standards=SCHOOL)
    deal_session(account.tour())
    deal_session(account.audition(1), wrong_every=1)
    clock.now = 2000
    deal_session(account.start(plan_of(ROUND)))
    answer(account.start(plan_of(ROUND)))
    deal_session(Account(account.store, named("Student B")).start(plan_of(ROUND)))
    listed = [(each.title, each.finished, each.verdict.tally.per_cent, each.passed) for each in account.past_runs()]
    assert listed == [("A pack", 2000, 100, None), ("Mock audition", 1000, 0, False)]
    assert [each.finished for each in account.past_runs(1, skip=1)] == [1000]
    assert account.review(account.past_runs()[1].run).score().finished == 1000


@pytest.mark.parametrize("release", [1, 2])
def test_what_an_earlier_release_finished_opens_with_its_score(home, release):
    lay_out(home, release)
    store = Store()
    account = Account(store, store.find("Student A"))
    saved = store.database.read(
        "SELECT clean, out_of, passed FROM runs WHERE trainee = 'student a' AND out_of ORDER BY finished DESC"
    )
    listed = account.past_runs()
    assert [(*each.verdict.tally[:2], each.passed) for each in listed] == saved != []
    for each, (clean, out_of, passed) in zip(listed, saved, strict=True):
        session = account.review(each.run)
        assert len(session.score().missed) == out_of - clean
        results = Visit(session, account).scene().results
        assert results.printout.complete
        assert {"Passed": True, "Not passed": False}.get(results.headline.verdict) == passed
