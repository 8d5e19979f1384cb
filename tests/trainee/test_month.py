"""A month of following the plan, with two planted weaknesses."""

from tests.support.pages import page_at, words_on
from tests.support.simulated_trainee import SimulatedTrainee
from trainer.formats.standards import Standards
from trainer.trainee.progress import progress_of
from trainer.trainee.today import SkillDrill, day_plan, set_audition_date

PLANTED = {"blackjacks", "totals"}
CURED_ON = 17


def share(days):
    drills = [step.work for steps in days for step in steps if isinstance(step.work, SkillDrill)]
    return sum(each.minutes for each in drills if each.skill in PLANTED) / sum(each.minutes for each in drills)


def test_two_weaknesses_get_more_and_then_less_and_only_their_cure_makes_ready():
    """Of eight skills, two have an even share of a quarter."""
    learner = SimulatedTrainee(standards=Standards(rounds=3, seats=3, level=1))
    learner.account.packs = learner.account.course[:5]
    learner.wrong, learner.slow = {"blackjacks"}, {"totals"}
    set_audition_date(learner.account, "in 31 days")
    days, missing = [], []
    for day in range(30):
        if day == CURED_ON:
            learner.wrong, learner.slow = set(), set()
        days.append(learner.follow_the_plan())
        evening = day_plan(learner.account)
        assert [(step.label, step.done) for step in evening.steps] == [(step.label, True) for step in days[-1]]
        assert evening.days_left == 31 - day
        missing.append(
            {gap.skill for gap in evening.readiness.gaps} | {"audition"} if evening.readiness.missing else set()
        )
        learner.sleep()
    assert share(days[7:CURED_ON]) > 0.5
    assert share(days[-8:]) < 0.3
    assert all(each >= PLANTED for each in missing[:CURED_ON])
    assert missing[CURED_ON - 1] == PLANTED | {"audition"}
    assert missing[-8:] == [set()] * 8
    assert "\nReady. You meet" in words_on(page_at(learner.account, "Today's plan"))
    usual = [steps for steps in days if "Mock audition" not in [step.label for step in steps]]
    assert {sum(step.minutes for step in steps) for steps in usual} == {15}
    assert progress_of(learner.account).streak == (30, 30)
    learner.sleep(15)
    assert "Not ready yet" in words_on(page_at(learner.account, "Today's plan"))
