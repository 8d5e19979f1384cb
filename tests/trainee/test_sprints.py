"""Sprints, hands an hour, and the payout ladder."""

import pytest

from tests.support.classes import PRACTICE, account_of, write_class
from tests.support.pages import (
    page_at,
    words_on,
)
from tests.support.simulated_trainee import SimulatedTrainee
from tests.support.trainees import answer, scene
from tests.support.written_rounds import HOUSES, house, run
from trainer.faces.cli.progress import progress_json
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase
from trainer.text.drills import DRILL_SUMMARIES
from trainer.trainee.ladder import climb, ladder_bets, ladder_of, ladder_plan
from trainer.trainee.progress import progress_of
from trainer.trainee.sprints import start_sprint


def sprint(learner, name="totals", **how):
    headline = scene(learner.deal(start_sprint(learner.account, name, 1), **how)).results.headline
    return headline.verdict, headline.figure, headline.reasons[-1]


def test_a_best_is_the_most_right_in_a_minute_and_guessing_fast_is_none():
    learner = SimulatedTrainee()
    assert sprint(learner, seconds=7) == ("Your best sprint", "8", "This is your first score.")
    assert sprint(learner, seconds=0.7, right=lambda n: n % 2)[:2] == ("No sprint score", "")
    assert sprint(learner, seconds=11) == ("Sprint score", "5", "Your best is 8.")
    assert sprint(learner, seconds=5.9, right=lambda n: n != 4) == ("Your best sprint", "9", "Your best was 8.")
    assert learner.button("Sprints", "Totals").status == "best 9"
    progress = progress_of(learner.account)
    assert progress_json(progress)["sprints"] == [{"drill": "totals", "level": 2, "score": 9, "day": "2031-03-03"}]
    assert "Totals, level 2: 9 right, on 3 Mar" in words_on(page_at(learner.account, "Progress"))
    learner.account.level = 1
    assert learner.button("Sprints", "Totals").status == ""


@pytest.mark.parametrize("name", DRILL_SUMMARIES)
def test_every_drill_has_a_sprint_that_ends_after_a_minute(name):
    learner = SimulatedTrainee()
    learner.account.mode = Mode.LEARN
    session = learner.deal(start_sprint(learner.account, name, 1), seconds=4)
    assert session.elapsed == 60
    assert [(best.drill, best.score) for best in progress_of(learner.account).bests] == [(name, session.score().clean)]


def test_a_student_can_sprint(tmp_path):
    with account_of(write_class(tmp_path, PRACTICE)) as account:
        session = start_sprint(account, "totals", 1)
        while session.answered < 2:
            answer(session)
        account.clocks.own.now += 60
        session.tick()
        assert (session.phase, progress_of(account).bests[0].score) == (Phase.FINISHED, 2)


def test_hands_an_hour_count_whole_timed_rounds_day_by_day():
    learner, expected = SimulatedTrainee(), []
    for seconds in (4, 2):
        session = learner.deal(learner.account.start(Drill("table", house(), 1, seats=3).plan(2)), seconds=seconds)
        expected.append((6, session.answered * seconds, round(6 * 3600 / (session.answered * seconds))))
        learner.deal(learner.account.start(Drill("table", house(), 1).plan(1), Mode.LEARN))
        learner.deal(learner.account.start(Drill("draws", house(), 1).plan(2)))
        answer(left := learner.account.start(Drill("table", house(), 1).plan()))
        left.leave()
        learner.sleep()
    data = progress_json(progress_of(learner.account))
    assert [(day["hands"], day["seconds"], day["hands_an_hour"]) for day in data["pace"]] == expected
    assert (data["days_in_a_row"], data["most_days_in_a_row"]) == (2, 2)


def test_a_day_of_progress_has_its_answers_and_the_mean_of_those_that_were_timed():
    learner = SimulatedTrainee()
    learner.deal(learner.account.start(Drill("totals", house(), 1).plan(3)), seconds=2)
    learner.deal(learner.account.start(Drill("draws", house(), 1).plan(1)), right=lambda _: False, seconds=6)
    learner.deal(learner.account.start(Drill("totals", house(), 2).plan(2), Mode.LEARN))
    data = progress_json(progress_of(learner.account))
    assert data["days"] == [{"day": "2031-03-03", "answers": 6, "right": 5, "seconds": 3}]  # 12 seconds for 4
    totals = next(skill for skill in data["skills"] if skill["skill"] == "totals")
    assert totals["days"] == [{"day": "2031-03-03", "answers": 5, "right": 5, "seconds": 2}]


def test_the_ladder_climbs_from_the_minimum_within_the_limits():
    dollars = [*range(5, 55), *range(55, 201, 5), *range(225, 701, 25)]
    assert ladder_bets(house()) == [100 * each for each in dollars]
    assert ladder_bets(house(min_bet=750, max_bet=1000)) == [750, 800, 900, 1000]


@pytest.mark.parametrize("name", [*HOUSES, "main-floor", "double-deck", "uk", "australian"])
def test_every_house_can_be_climbed(name):
    learner = SimulatedTrainee(house=house(name))
    learner.deal(learner.start("Payout ladder", "Practise what you do not know"))
    assert list(ladder_of(learner.account).rungs.values()).count("known") == 20


def test_a_rung_is_known_slow_or_missed_under_the_houses_odds():
    learner = SimulatedTrainee()
    account = learner.account
    learner.deal(climb(account, [500, 600, 700], 1))
    learner.deal(climb(account, [600], 1), seconds=6.5)
    learner.deal(climb(account, [700, 3500], 1), right=lambda _: False)
    learner.deal(account.start(ladder_plan(house(), [800], 1), Mode.LEARN))
    ladder = ladder_of(account)
    assert list(ladder.rungs.values())[:4] == ["known", "slow", "missed", "not tried"]
    assert ladder.gaps()[:5] == [700, 3500, 600, 800, 900]
    assert "Known: $5.\nSlow: $6.\nMissed: $7, $35.\nNot tried: $8, $9" in words_on(page_at(account, "Payout ladder"))
    account.house = house("six-to-five", min_bet=500)
    assert set(ladder_of(account).rungs.values()) == {"not tried"}


def test_the_blackjacks_drill_counts_on_the_ladder():
    learner = SimulatedTrainee()
    session = learner.deal(learner.account.start(Drill("blackjacks", house(), 1).plan(30)))
    paid = {each.item.round.scenario.seats[0].bet for each in session.attempts} & set(ladder_bets(house()))
    assert {bet for bet, footing in ladder_of(learner.account).rungs.items() if footing == "known"} == paid != set()


def test_the_commands():
    assert "No sprint score" in run("sprint", "totals", "--plain", input="99\n").stdout
    run("ladder", "--drill", "--plain", "--seed", 1, input="1\n")
    assert "✗ Missed: 1   · Not tried: 99" in run("ladder").stdout
