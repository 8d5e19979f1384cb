"""How accurate a trainee must be to be ready."""

import pytest

from tests.support.simulated_trainee import SimulatedTrainee
from tests.support.written_rounds import house
from trainer.formats.standards import Standards
from trainer.practice.drills.drill import Drill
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
