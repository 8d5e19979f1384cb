"""How accurate a trainee must be to be ready."""

import pytest

from tests.support.simulated_trainee import SimulatedTrainee
from tests.support.written_rounds import house
from trainer.formats.standards import Standards
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import pack_plan
from trainer.trainee.readiness import Weakness
from trainer.trainee.today import day_plan


@pytest.mark.parametrize(
    ("mark", "faults", "weakness"),
    [(80, 2, Weakness.NONE), (80, 3, Weakness.INACCURATE), (95, 1, Weakness.NONE), (95, 2, Weakness.INACCURATE)],
)
def test_a_skill_needs_90_per_cent_or_the_schools_mark_if_that_is_higher(mark, faults, weakness):
    learner = SimulatedTrainee(standards=Standards(pass_mark=mark))
    learner.deal(learner.account.start(Drill("totals", house(), 1).plan(20)), right=lambda number: number > faults)
    assert [each.weakness for each in day_plan(learner.account).readiness.skills if each.skill == "totals"] == [
        weakness
    ]


def test_lessons_with_no_clock_do_not_undo_the_timed_answers_before_them():
    learner = SimulatedTrainee()
    learner.deal(learner.account.start(Drill("signals", house(), 1).plan(30)))
    for lesson in (learner.account.course[1], learner.account.course[10]):
        learner.deal(learner.account.start(pack_plan(lesson)))
    (check,) = (each for each in day_plan(learner.account).readiness.skills if each.skill == "signals")
    assert check.weakness is Weakness.NONE
