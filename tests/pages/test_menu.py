"""The menu opens on one next step."""

from tests.support.classes import CLEAN, PRACTICE, account_of, sit, write_class
from tests.support.pages import lists_on, page_at, session_at, walk, words_on
from tests.support.simulated_trainee import SimulatedTrainee
from trainer.pages.navigator import Face, Navigator
from trainer.pages.settings import settings_page
from trainer.practice.drills.drill import Drill
from trainer.storage.store import Store
from trainer.trainee.account import Account
from trainer.trainee.today import day_plan, set_audition_date


def next_step(account):
    (lead,) = lists_on(page_at(account))["Your next step"]
    return lead.label


def test_the_next_step_follows_the_plan_to_its_end():
    learner = SimulatedTrainee()
    for step in day_plan(learner.account).steps:
        assert next_step(learner.account) == step.label
        learner.deal(learner.start(step.label))
    assert next_step(learner.account) == "Practise some more"


def test_a_newcomer_is_not_told_the_same_thing_of_every_skill():
    account = SimulatedTrainee().account
    assert "0 of the 20" not in words_on(page_at(account)) + words_on(page_at(account, "Today's plan"))


def test_a_students_next_step_is_what_is_started_then_what_is_left_then_the_plan(tmp_path):
    later = "{title: Later, pack: starter, opens: 1 Jan 2099}"
    exam = "{title: Final, drill: totals, count: 5, mode: exam}"
    path = write_class(tmp_path, later, "{title: The shuffle, check_off: yes}", PRACTICE, exam)
    sit(path, 1, ".", assignment=3)
    sit(path, 2, CLEAN, assignment=2)
    for place, expected in enumerate(["Homework", "Final", "Final"]):
        with account_of(path, place) as account:
            assert next_step(account) == expected
    with account_of(write_class(tmp_path, later)) as account:
        assert next_step(account).startswith("Lesson 1")


def test_the_modes_key_goes_round_them():
    nav, seen = walk(Account(Store())), []
    for _ in range(3):
        nav.press(nav.top(nav).button_for("m").does)
        seen.append(nav.account.mode)
    assert seen == ["exam", "learn", "practice"]


def test_a_flag_holds_until_its_setting_is_changed():
    nav = Navigator(Account(Store()), Face.TERMINAL, {"motion": False})
    switch = {each.label: each for each in lists_on(settings_page(nav))["Display"]}
    nav.press(switch["Simple characters"].does)
    assert (nav.display["motion"], nav.display["ascii"]) == (False, True)
    nav.press(switch["Motion"].does)
    assert nav.display["motion"] is Navigator(Account(Store()), Face.BROWSER).display["motion"] is True


def test_the_plan_redoes_mistakes_in_practice_mode_whatever_the_menu_is_set_to():
    learner = SimulatedTrainee()
    learner.deal(learner.start("Drills", "Totals"), right=lambda n: n > 2)
    learner.sleep()
    assert learner.start("Learn", "Today's plan", "Redo 2 earlier mistakes").mode == "practice"


def test_the_days_left_are_counted_until_the_audition_and_not_after():
    learner = SimulatedTrainee()
    set_audition_date(learner.account, "in 2 days")
    assert learner.button("Today's plan").status == "2 days left"
    learner.sleep(3)
    assert learner.button("Today's plan").status == ""


def test_a_lesson_counts_as_passed_only_at_its_mark():
    learner = SimulatedTrainee()
    for right, expected in ((lambda n: n % 2, "0 of 24 passed"), (lambda _: True, "1 of 24 passed")):
        learner.deal(learner.start("The course", "1. Card values and soft hands"), right=right)
        assert learner.button("The course").status == expected


def test_a_drill_is_dealt_at_the_chosen_level(monkeypatch):
    monkeypatch.setattr("trainer.pages.practice.new_seed", lambda: 1)
    account = Account(Store())
    dealt = session_at(account, "Settings", "Level 3", "Back", "Drills", "Blackjacks").plan.items()
    assert list(dealt) == list(Drill("blackjacks", account.drill_house, 1, level=3).plan(20).items())


def test_the_course_counts_only_the_lessons_that_are_passed():
    learner = SimulatedTrainee()
    first, second = (each.label for each in lists_on(page_at(learner.account, "The course"))[""][:2])
    learner.deal(learner.start("The course", first))
    learner.deal(learner.start("The course", second), right=lambda _: False)
    assert learner.button("The course").status == "1 of 24 passed"
