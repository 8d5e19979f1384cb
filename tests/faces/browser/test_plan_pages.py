"""Today's plan, sprints and the ladder, through the browser's window."""

from tests.support.simulated_trainee import SimulatedTrainee
from trainer.faces.browser.face import BrowserFace
from trainer.practice.drills.drill import Drill
from trainer.trainee.sprints import start_sprint


def window_of(learner):
    learner.account.set("toured", "yes")
    return BrowserFace(learner.account)


def press(window, name, *entered):
    window.press({"button": name, "entered": list(entered)})
    return str(window.screen())


def test_the_date_is_refused_or_kept():
    window = window_of(SimulatedTrainee())
    press(window, "Today's plan")
    press(window, "Audition date")
    assert "is not a date" in press(window, "Save", "soon")
    assert "in 12 days" in press(window, "Save", "15 March")
    assert "12 days left" in press(window, "Back")
    assert window.screen()["depth"] == 0


def test_a_sprint_ends_by_itself_and_leads_back_to_the_sprints():
    learner = SimulatedTrainee()
    window = window_of(learner)
    press(window, "Sprints")
    press(window, "Totals")
    learner.deal(window.visit._session, seconds=7)
    assert window.screen()["blocks"][0].items() >= {"headline": "Your best sprint", "figure": "8"}.items()
    assert "best 8" in press(window, "Done")


def test_progress_has_the_bests_the_days_and_the_pace():
    learner = SimulatedTrainee()
    learner.deal(start_sprint(learner.account, "totals", 1), seconds=7)
    learner.deal(learner.account.start(Drill("table", learner.account.drill_house, 1).plan(1)))
    page = press(window_of(learner), "Progress")
    assert [each for each in ("Totals, level 2", "Days in a row", "Hands an hour") if each not in page] == []
