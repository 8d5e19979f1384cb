"""The verdict comes first, and a result can be opened and saved again."""

import pytest

from tests.support.classes import EXAM, EXAM_ONE_FAULT, account_of, sit, write_class
from tests.support.pages import buttons_on, lists_on, page_at, walk, words_on
from tests.support.simulated_trainee import SimulatedTrainee
from tests.support.trainees import answer, plan_of, send
from tests.support.written_rounds import deal, house, seat
from trainer.formats.standards import Standards
from trainer.game.value import replace
from trainer.pages import results
from trainer.pages.blocks import Figures, Meters
from trainer.practice.commands import Tick
from trainer.practice.drills.drill import Drill


def shown(learner, session):
    nav = walk(learner.account)
    results.deal(nav, session)
    return nav.top(nav)


def verdict(page):
    banner = page.shown()[0]
    return banner.headline, banner.figure, banner.tone


@pytest.mark.parametrize(
    ("mark", "wrong", "expected"),
    [
        (80, 1, ("Passed", "80%", "right")),
        (80, 2, ("Not passed", "60%", "fault")),
        (None, 0, ("No mistakes", "100%", "right")),
        (None, 1, ("Finished", "80%", "")),
    ],
)
def test_only_a_pass_or_a_clean_run_is_green(mark, wrong, expected):
    learner = SimulatedTrainee()
    plan = replace(Drill("totals", house(), 1).plan(5), pass_mark=mark)
    assert verdict(shown(learner, learner.deal(learner.account.start(plan), right=lambda n: n > wrong))) == expected


def test_running_out_of_time_with_no_fault_is_not_called_faultless():
    learner = SimulatedTrainee()
    answer(session := learner.account.start(Drill("totals", house(), 1).plan(4, 60)))
    answer(session)
    learner.clock.now += 60
    page = shown(learner, send(session, Tick()))
    assert (verdict(page)[::2], "No mistakes" in words_on(page)) == (("Not finished", "slip"), False)


def test_an_audition_that_is_right_but_slow_is_red_and_names_the_slow_step():
    learner = SimulatedTrainee(standards=Standards(rounds=2, seats=2))
    learner.slow = {"draws"}
    page = shown(learner, learner.deal(learner.account.audition(1)))
    (*_, paces) = (block for block in page.shown() if isinstance(block, Figures))
    assert verdict(page) == ("Not passed", "100%", "fault")
    assert [each.label for each in paces.figures if each.tone == "fault"] == ["Draws"]


def test_a_withheld_exam_says_nothing_of_its_mistakes(tmp_path):
    sit(path := write_class(tmp_path, EXAM), 0, EXAM_ONE_FAULT)
    with account_of(path) as account:
        for way in (["Final", "See attempt 1"], ["Progress", "Past results", "Final"]):
            page = page_at(account, *way)
            assert (verdict(page)[1], list(buttons_on(page))) == ("50%", ["Done"])
            assert ("after your last attempt" in words_on(page), "No mistakes" in words_on(page)) == (True, False)


def test_a_past_result_is_opened_with_its_mistakes_and_saved_with_its_own_date(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    learner = SimulatedTrainee()
    plan = plan_of(deal("9 9", seat("A K", bet=35)), skills=("payouts",), title="Odd bet")
    learner.deal(learner.account.start(plan), right=lambda _: False)
    learner.sleep(9)
    (listed,) = lists_on(page_at(learner.account, "Progress", "Past results"))[""]
    assert (listed.label, listed.status, listed.detail[:14]) == ("A pack", "0%", "Mon 3 Mar 2031")
    way = ["Progress", "Past results", "A pack"]
    assert "3 to 2" in words_on(page_at(learner.account, *way, "Odd bet", "Why?"))
    walk(learner.account, *way, "Save a page")
    (saved,) = (path.read_text(encoding="utf-8") for path in tmp_path.glob("*.html"))
    assert ("Mon 3 Mar 2031" in saved, "$52.50" in saved) == (True, True)


def test_older_results_are_on_further_pages():
    learner = SimulatedTrainee()
    for _ in range(61):
        learner.deal(learner.account.start(Drill("totals", house(), 1).plan(1)))
    way = ["Progress", "Past results"]
    assert len(lists_on(page_at(learner.account, *way))[""]) == 31  # with the button that leads on
    way += ["Older results", "Older results"]
    assert [each.label for each in lists_on(page_at(learner.account, *way))[""]] == ["Drill: totals"]


def test_a_list_of_results_colours_only_those_with_a_pass_mark():
    learner = SimulatedTrainee()
    for mark in (80, 90, None):
        plan = replace(Drill("totals", house(), 1).plan(5), pass_mark=mark)
        learner.deal(learner.account.start(plan), right=lambda n: n > 1)
    listed = lists_on(page_at(learner.account, "Progress", "Past results"))[""]
    expected = [("80%", ""), ("80%, not passed", "fault"), ("80%, passed", "right")]
    assert [(each.status, each.tone) for each in listed] == expected


def test_a_student_reads_of_the_clock_before_the_button_that_starts_it(tmp_path):
    with account_of(write_class(tmp_path, "{title: Final, pack: two.yaml, mode: exam, minutes: 5}")) as account:
        words = words_on(page_at(account, "Final"))
    assert words.index("the clock keeps running") < words.index("Start attempt 1")


def test_next_and_previous_go_round_the_mistakes():
    learner = SimulatedTrainee()
    learner.deal(learner.account.start(Drill("blackjacks", house(), 1).plan(3)), right=lambda _: False)
    way = ["Progress", "Past results", "Drill: blackjacks", "Mistake 1"]
    assert page_at(learner.account, *way, "Next").subtitle == "Mistake 2 of 3"
    assert page_at(learner.account, *way, "Previous").subtitle == "Mistake 3 of 3"


@pytest.mark.parametrize(("wrong", "expected"), [(1, ("90%", "right")), (2, ("80%", ""))])
def test_a_skill_is_green_from_90_per_cent(wrong, expected):
    learner = SimulatedTrainee()
    session = learner.deal(learner.account.start(Drill("totals", house(), 1).plan(10)), right=lambda n: n > wrong)
    (skills,) = (block for block in shown(learner, session).shown() if isinstance(block, Meters))
    assert [(each.figure, each.tone) for each in skills.meters] == [expected]
