"""Today's plan, sprints and the ladder, through the browser's window."""

from tests.account.pupils import Pupil

from trainer.faces.browser.window import Window
from trainer.practice.drills.drill import Drill
from trainer.trainee.front import FrontDesk


def window_of(pupil):
    pupil.account.set("toured", "yes")
    return Window(FrontDesk(pupil.account))


def press(window, name, *entered):
    window.press({"button": name, "entered": list(entered)})
    return str(window.screen())


def test_the_date_is_refused_or_kept():
    window = window_of(Pupil())
    press(window, "Audition date")
    assert "is not a date" in press(window, "Save", "soon")
    assert "12 days left" in press(window, "Save", "15 March")
    assert window.screen()["depth"] == 0


def test_a_sprint_ends_by_itself_and_leads_back_to_the_sprints():
    pupil = Pupil()
    window = window_of(pupil)
    press(window, "Sprints")
    press(window, "Totals")
    pupil.deal(window.visit._session, seconds=7)
    assert "Sprint score: 8. A personal best." in str(window.screen())
    assert "best 8" in press(window, "Done")


def test_progress_has_the_bests_the_days_and_the_pace():
    pupil = Pupil()
    pupil.deal(pupil.account.sprint("totals", 1), seconds=7)
    pupil.deal(pupil.account.start(Drill("table", pupil.account.drill_house, 1).plan(1)))
    page = press(window_of(pupil), "Progress")
    assert [each for each in ("Totals, level 2", "Days in a row: 1.", "Hands an hour") if each not in page] == []
