"""The chart of time practised."""

from tests.support.pages import page_at
from tests.support.simulated_trainee import SimulatedTrainee
from tests.support.written_rounds import house
from trainer.pages.blocks import Chart
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Mode


def test_each_of_the_last_14_days_has_its_minutes_with_learn_mode_and_without_breaks():
    learner = SimulatedTrainee()

    def practise(answers, mode=Mode.PRACTICE):
        learner.deal(learner.account.start(Drill("totals", house(), 1).plan(answers), mode), seconds=30)

    practise(2)  # which has dropped off the chart
    learner.sleep(12)
    practise(6)
    learner.clock.now += 3600
    practise(4)
    learner.sleep(2)
    practise(5, Mode.LEARN)  # 125 seconds, as its first answer has no clock and none before it
    chart = next(block for block in page_at(learner.account, "Progress").shown() if isinstance(block, Chart))
    assert (chart.span, [each.value for each in chart.columns]) == ("4 Mar to 17 Mar", [0] * 11 + [5, 0, 2])
