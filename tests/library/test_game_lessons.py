"""The lessons on Spanish 21 and Free Bet: what they pay, and whose course they are in."""

import re
import time
from contextlib import closing
from datetime import date

import pytest

from tests.support.classes import account_of, write_class
from tests.support.pages import button_at, lists_on, page_at
from tests.support.simulated_trainee import SimulatedTrainee
from tests.support.written_rounds import house, offering
from trainer.classroom.scorm.account import ScormAccount
from trainer.classroom.scorm.launch import Launch
from trainer.classroom.scorm.required import required_in
from trainer.classroom.site.contents import gather
from trainer.game.money import Odds
from trainer.game.steps import Settlement, amount_of
from trainer.game.value import replace
from trainer.library import finding
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Mode, pack_plan
from trainer.storage.store import Store
from trainer.teaching.term import term
from trainer.trainee.account import Account
from trainer.trainee.readiness import Weakness
from trainer.trainee.record import record_of
from trainer.trainee.today import day_plan

SEVENS = tuple(line for line in house("spanish-21").bonuses if "777" in line.name)
# Each house, the games' lessons in its course, and the drills that it adds.
TABLES = {
    "shoe": (house(), [], []),
    "spanish-21": (house("spanish-21"), [25, 26], ["bonuses"]),
    "free-bet": (house("free-bet"), [27, 28], ["free-bets"]),
    "a name alone": (replace(house(), name="Spanish 21"), [], []),
    "sevens alone": (house(bonuses=SEVENS), [], ["bonuses"]),
    "22 alone": (house(dealer_22="pushes", side_bets=offering("push-22")), [], []),
    "three cards alone": (house(double_cards="3"), [], []),
    "no bonuses": (house("spanish-21", bonuses=()), [25], []),
    "free splits alone": (house(free_splits="any"), [27, 28], ["free-bets"]),
}
each_table = pytest.mark.parametrize(("table", "lessons", "drills"), TABLES.values(), ids=TABLES)


def lesson(number, table=None):
    return finding.load_packs(f"lesson {number}")[0].under(table)


def notes(number, table):
    return {each.key: each.note for each in lesson(number, table).entries}


@pytest.mark.parametrize(
    ("number", "dollars"),
    [
        (25, "20 | 0 | 25 -10 | 15 -30 | 10 10 | -10 45 | 30 | 30 | 50 | -20 | -50 | -15 | -50 | -20 | 35 -15 -20 20"),
        (26, "15 | 20 | 30 | 25 | 30 | 30 | 50 | 45 | 52.5 | 30 | 67.5 | 20 60 | 50 | 30 | 30 -20 | 40 37.5 10"),
        (
            28,
            "50 | -15 | 10 10 | 0 -20 | 30 -15 | -25 -25 | 0 0 | 60 | 30 -10 0 | 0 40 | -10 40 | 25 -5 10 | "
            "20 -5 -10 15 | 20 20 60",
        ),
    ],
)
def test_each_round_moves_the_money_that_was_worked_out_by_hand(number, dollars):
    for entry, by_hand in zip(lesson(number).entries, dollars.split(" | "), strict=True):
        settled = [step for step in entry.round.steps if isinstance(step, Settlement)]
        assert [step.gain / 100 for step in settled] == list(map(float, by_hand.split())), entry.key
        if said := set(re.findall(r"\$(\d+(?:\.\d\d)?)", entry.note)):
            assert not {amount_of(step) for step in settled}.isdisjoint(float(each) * 100 for each in said), entry.key


def test_about_half_of_the_rounds_have_a_free_request_to_refuse():
    refused = [each.key for each in lesson(27).entries if any(step.do == "refuse" for step in each.round.steps)]
    assert refused == ["eight", "twelve", "soft-hand", "three-cards", "pictures", "no-pair", "three-players"]


def test_a_bonus_is_worked_out_again_at_a_table_with_other_odds():
    lines = tuple(
        line._replace(odds=Odds(5, 1)) if "6-card" in line.name else line for line in TABLES["spanish-21"][0].bonuses
    )
    table = house("spanish-21", bonuses=lines, bonus_after_split=False, currency="£")
    said = notes(26, table)
    assert ("5 to 1 on £15 is £75" in said["six-cards"], "2 to 1" in said["six-cards"]) == (True, False)
    assert said["after-a-split"].endswith("A split hand gets no bonus here.")
    assert "- Pay 5 to 1 for 21 with six cards or more." in lesson(26, table).intro


def test_each_bonus_of_a_round_is_worked_out_again():
    no_suits = tuple(line for line in house("spanish-21").bonuses if line.name in ("678", "777"))
    said = notes(26, house("spanish-21", bonuses=no_suits))["suited-777"]
    assert re.findall(r"3 to 2 on \$(\d+) is \$(\d+)", said) == [("10", "15"), ("20", "30")]


def test_a_rescue_that_the_table_refuses_is_not_explained_as_a_surrender():
    said = notes(25, house("spanish-21", rescue=False))
    assert {said["rescue"], said["rescue-for-less"]} == {"A doubled hand may not be surrendered."}


def test_a_round_never_borrows_its_way_to_a_house_that_is_not_supported():
    table = house("free-bet", deck="spanish", twenty_one="wins")
    houses = {each.round.house for each in lesson(25, table).entries}
    assert {(each.has_free_bets, each.rescue) for each in houses} == {(True, False)}


def test_a_table_without_the_side_bets_is_lent_them_and_told():
    entry = lesson(28, house("free-bet", side_bets=())).entries[-1]
    assert entry.notice == "In this round, the side bets are different from your table's."


@each_table
def test_the_course_the_record_and_readiness_have_a_game_only_where_the_house_does(table, lessons, drills):
    account = Account(Store(), house=table)
    assert button_at(account, "The course").status == f"0 of {24 + len(lessons)} passed"
    assert record_of(account).course_length == 24 + len(lessons)
    others = lists_on(page_at(account, "The course")).get("Other games", [])
    assert [int(each.label[:2]) for each in others] == [n for n in range(25, 29) if n not in lessons]
    checked = [each.skill for each in day_plan(account).readiness.skills]
    assert [each for each in checked if each in ("bonuses", "free-bets")] == drills


@each_table
def test_a_term_teaches_a_game_before_its_drill_and_before_whole_rounds(table, lessons, drills):
    for weeks in (1, 6):
        work = [each.get("pack") or each.get("drill") or "" for each in term(table, date(2027, 1, 11), weeks)]
        of_games = [n for n, name in enumerate(work) if re.match("2[5-8]", name)]
        assert [int(work[n][:2]) for n in of_games] == lessons
        assert [name for name in ("bonuses", "free-bets") if name in work] == drills
        assert all(n < work.index(drill) for n in of_games for drill in (*drills, "table", "full-table"))


@pytest.mark.parametrize(
    ("name", "label"), [("shoe", "Lesson 13"), ("spanish-21", "Lesson 25"), ("free-bet", "Lesson 27")]
)
def test_the_plan_sets_a_games_lessons_before_the_full_table(monkeypatch, name, label):
    account = Account(Store(), house=house(name))
    monkeypatch.setattr(account, "lessons_to_plan", lambda: account.course[12:])
    assert day_plan(account).steps[0].label.startswith(label)


@pytest.mark.parametrize(
    ("name", "drill", "label"), [("spanish-21", "bonuses", "Bonuses"), ("free-bet", "free-bets", "Free bets")]
)
def test_only_unaided_work_in_a_games_drill_makes_a_trainee_ready_for_it(name, drill, label):
    learner = SimulatedTrainee(house=house(name))

    def weakness():
        return next(each.weakness for each in day_plan(learner.account).readiness.skills if each.skill == drill)

    learner.deal(learner.account.start(Drill("outcomes", house(name), 1).plan(20)))
    learner.deal(learner.account.start(Drill(drill, house(name), 1).plan(20), Mode.LEARN))
    assert weakness() is Weakness.UNPROVEN
    learner.deal(learner.start("Today's plan", label))
    assert weakness() is Weakness.NONE
    learner.deal(learner.account.start(Drill(drill, house(name), 2).plan(6)), right=lambda _: False)
    assert weakness() is Weakness.INACCURATE


def test_a_pass_in_another_game_leaves_the_record_as_it_was():
    learner = SimulatedTrainee()
    assert learner.deal(learner.account.start(pack_plan(lesson(27)))).score().passed
    assert record_of(learner.account).lessons == []
    learner.account.set("house", "free-bet")
    assert [each.number for each in record_of(learner.account).lessons] == [27]


@pytest.mark.parametrize(("names", "more"), [([], []), (["uk"], []), (["free-bet"], ["27", "28"])])
def test_a_package_requires_the_course_at_its_house(names, more):
    published = gather(names).published
    assert [each.title.partition(".")[0] for each in required_in(published)] == [*map(str, range(1, 25)), *more]
    with closing(ScormAccount(published, time.monotonic, Launch())) as account:
        assert "Other games" in lists_on(page_at(account, "The course"))


@pytest.mark.parametrize("more", ["", "house: spanish-21\n"])
def test_the_whole_course_is_still_24_lessons(tmp_path, more):
    """By the count of names that `test_course` pins: 514, less 25 titles and the starter pack's 24 rounds."""
    with account_of(write_class(tmp_path, "{pack: whole-course}", more=more)) as account:
        pack = account.class_.assignments[0].pack
    assert len(pack.entries) + len(pack.questions) == 465


def test_a_lesson_that_is_an_exam_is_closed_though_its_tens_are_dealt_as_pictures(tmp_path):
    with account_of(write_class(tmp_path, "{pack: splits, mode: exam}", more="house: spanish-21\n")) as account:
        assert [n for n in range(1, 29) if n not in map(finding.lesson_number, account.lessons)] == [7]
