"""The chart of time practised, and the payout ladder."""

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


def test_a_few_seconds_of_practice_show_as_a_minute():
    learner = SimulatedTrainee()
    learner.deal(learner.account.start(Drill("totals", house(), 1).plan(2)), seconds=3)
    assert page_at(learner.account, "Progress").shown()[0].figures[0].value == "1 min"


def test_a_missed_bet_is_not_counted_as_known():
    learner = SimulatedTrainee()
    learner.deal(learner.start("Payout ladder", "$5 to $14"), right=lambda n: n > 3)
    assert learner.button("Payout ladder", "$5 to $14").status == "7 of 10 known"
