"""What a student is offered, and what is left of it when their process ends."""

import pytest

from tests.support.class_work import attempt, choices, offers
from tests.support.classes import (
    CLEAN,
    EXAM,
    EXAM_CLEAN,
    EXAM_ONE_FAULT,
    EXAM_TWO_FAULTS,
    ONE_FAULT,
    PACK,
    PRACTICE,
    account_of,
    press,
    saved,
    sit,
    write_class,
)
from tests.support.pages import (
    lists_on,
    page_at,
    session_at,
    words_on,
)
from tests.support.trainees import answer, deal_session, scene
from trainer.classroom.records import folder_of
from trainer.library.finding import load_packs
from trainer.practice.commands import Leave, Redo
from trainer.practice.plans import pack_plan
from trainer.practice.scene import Again, Phase
from trainer.trainee.coach import what_next
from trainer.trainee.visit import Visit

DRILL_EXAM = "{title: Final, drill: table, seats: 2, count: 2, mode: exam, attempts: 3%s}"


def cards(session):
    return [item.round.scenario for item in session.plan.items()]


def test_assignments_come_first_with_how_the_student_stands(tmp_path):
    path = write_class(tmp_path, PRACTICE, "{title: Sums, drill: totals}", "{title: Final, drill: chips, mode: exam}")
    sit(path, 0, CLEAN)
    sit(path, 0, "", assignment=1)
    for place, statuses in enumerate([["100%, passed", "started", "exam"], ["to do", "to do", "exam"]]):
        with account_of(path, place) as account:
            listed = lists_on(page_at(account))["Assignments"]
            assert [each.status for each in listed] == statuses


def test_an_exam_goes_on_after_its_last_answer_even_a_wrong_one(tmp_path):
    path = write_class(tmp_path, EXAM)
    sit(path, 0, ".1h")
    with account_of(path) as account:
        session = press(account.opening(), "os1p10..1sos1x.")
    assert (session.score().clean, session.score().out_of) == (1, 2)
    assert [result for _, result in saved(path)] == ["fault"] + ["right"] * 7


def test_of_two_processes_at_one_step_only_the_first_is_heard(tmp_path):
    path = write_class(tmp_path, EXAM)
    with account_of(path) as one, account_of(path) as other:
        first, second = press(attempt(one), "."), press(attempt(other), ".")
        press(first, "1h")
        press(second, "1s")
        assert second.overtaken
        assert len(other.standing(other.class_.assignments[0]).runs) == 1
    assert saved(path) == [("Student A", "fault")]


def test_a_deal_that_was_only_looked_at_stands_even_if_the_class_file_changes(tmp_path):
    path = write_class(tmp_path, DRILL_EXAM % "")
    seen = cards(sit(path, 0, "."))
    write_class(tmp_path, DRILL_EXAM % ", level: 3", more="house: european\n")
    with account_of(path) as account:
        assert cards(account.opening()) == seen
        account.leave_table()
        assert account.opening() is None
        assert choices(account, "Final") == ["Go on where you stopped"]
        assert cards(attempt(account)) == seen


def test_an_attempt_is_dealt_the_same_again_if_its_kept_deal_is_lost(tmp_path):
    path = write_class(tmp_path, DRILL_EXAM % "")
    with account_of(path) as account:
        seen = cards(attempt(account))
    (folder_of(account.class_) / "sittings.sqlite").unlink()
    with account_of(path) as account:
        assert cards(attempt(account)) == seen


@pytest.mark.parametrize(("seed", "deals"), [("", 6), (", seed: 5", 3)])
def test_each_attempt_at_a_generated_exam_is_dealt_afresh(tmp_path, seed, deals):
    """With a seed, the two students share the deal of each attempt."""
    path, dealt = write_class(tmp_path, DRILL_EXAM % seed), set()
    for place in (0, 0, 0, 1, 1, 1):
        with account_of(path, place) as account:
            deal_session(session := attempt(account))
            dealt.add(repr(cards(session)))
    assert len(dealt) == deals


def test_no_attempt_is_given_past_the_last(tmp_path):
    path = write_class(tmp_path, EXAM)
    sit(path, 0, EXAM_TWO_FAULTS)
    with account_of(path) as account:
        assert choices(account, "Final") == ["Start attempt 2 of 2", "See attempt 1"]
    sit(path, 0, EXAM_ONE_FAULT)
    assert sit(path, 0, EXAM_CLEAN).score().clean == 1  # the second attempt again, to look at
    assert len(saved(path)) == 16
    with account_of(path) as account:
        assert choices(account, "Final") == ["See attempt 2", "See attempt 1"]
        assert offers(account)["Final"].status == "50%, passed"


def test_practice_from_the_menu_resumes_too(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    with account_of(path) as account:
        session = session_at(account, "Drills", "Totals")
        answer(session)
        before = session.position, scene(session).table
    with account_of(path) as account:
        session = account.opening()
        assert (session.position, scene(session).table) == before
    with account_of(path, 1) as account:
        assert account.opening() is None


def test_a_reload_after_the_last_answer_shows_the_result_once(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    sit(path, 0, CLEAN[:-1])
    with account_of(path) as account:
        session = account.opening()
        assert (session.phase, session.score().clean) == (Phase.FINISHED, 2)
        assert account.opening() is None


def test_a_pack_that_is_an_exam_is_not_on_the_menu_nor_is_one_never_assigned(tmp_path, home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "private.yaml").write_text(PACK.replace("Two rounds", "Private").replace("10", "15"))
    with account_of(write_class(tmp_path, EXAM, "{title: Entry test, pack: starter, mode: exam}")) as account:
        assert {"Two rounds", "Starter pack", "Private"} & offers(account).keys() == set()
        assert {"Totals", "1. Card values and soft hands"} <= offers(account).keys()


def test_rounds_missed_in_practice_are_not_dealt_again_once_they_are_an_exam(tmp_path):
    path = write_class(tmp_path, PRACTICE)

    def titles(account):
        return {item.title for item in what_next(account, 1).plan.items()} - {""}

    with account_of(path) as account:
        press(session_at(account, "Two rounds"), "sosx..sost..")
        assert titles(account) == {"A winner", "A tie"}
    with account_of(write_class(tmp_path, EXAM)) as account:
        assert titles(account) == set()


def test_practice_that_was_cut_off_is_not_taken_up_once_its_pack_is_an_exam(tmp_path):
    with account_of(write_class(tmp_path, PRACTICE)) as account:
        press(session_at(account, "Two rounds"), "s")
    with account_of(write_class(tmp_path, EXAM)) as account:
        assert account.opening() is None


def test_practice_is_no_attempt_at_the_exam_that_it_becomes(tmp_path):
    sit(write_class(tmp_path, "{title: Final, pack: two.yaml}"), 0, CLEAN)
    with account_of(write_class(tmp_path, EXAM)) as account:
        assert account.opening() is None
        assert choices(account, "Final") == ["Start attempt 1 of 2"]


def test_a_packs_answers_stay_hidden_until_its_last_attempt(tmp_path):
    path = write_class(tmp_path, EXAM)
    for shown in (False, True):
        session = sit(path, 0, EXAM_ONE_FAULT)
        with account_of(path) as account:
            visit = Visit(session, account)
            visit.send(Redo(Again.MISSED))
            results = visit.scene().results
        assert (results.headline.figure, results.redo, bool(results.withheld)) == ("50%", (), not shown)
        assert [bool(each) for each in (results.mistakes, results.figures, results.printout)] == [shown] * 3


@pytest.mark.parametrize(("assignment", "keys", "said"), [(EXAM, ".1h", False), (PRACTICE, "h", True)])
def test_an_exam_that_is_left_part_way_has_no_results(tmp_path, assignment, keys, said):
    with account_of(write_class(tmp_path, assignment)) as account:
        visit = Visit(press(attempt(account), keys), account)
        visit.send(Leave())
        assert (visit.scene().results is not None, account.opening()) == (said, None)


@pytest.mark.parametrize("currency", ["$", "£", "CHF"])
@pytest.mark.parametrize(("of_class", "of_exam"), [("house: ours\n", ""), ("", ", house: ours")])
def test_a_lesson_that_is_an_exam_at_another_table_cannot_be_practised(tmp_path, currency, of_class, of_exam):
    (tmp_path / "ours.yaml").write_text(
        f"name: Ours\nmin_bet: 25\nnatural_tie: wins\ncurrency: {currency}\n", encoding="utf-8"
    )
    with account_of(write_class(tmp_path, f"{{pack: blackjacks, mode: exam{of_exam}}}", more=of_class)) as account:
        assert "course-blackjacks" not in [pack.key for pack in account.packs]
        (lesson,) = load_packs("blackjacks")
        assert account.start(pack_plan(lesson.under(account.house))).plan.count == 0


def test_a_students_own_lessons_are_within_the_limits_of_the_classs_table(tmp_path):
    (tmp_path / "ours.yaml").write_text("name: Ours\nmin_bet: 25\n")
    with account_of(write_class(tmp_path, PRACTICE, more="house: ours\n")) as account:
        second = lists_on(page_at(account, "The course"))[""][1]
        rounds = [item.round for item in session_at(account, "The course", second.label).plan.items() if item.round]
    assert min(seat.bet for each in rounds for seat in each.scenario.seats) >= 25_00


def past_results(path):
    with account_of(path) as account:
        return [Visit(account.review(each.run), account).scene().results for each in account.past_runs()]


def test_past_homework_keeps_its_mistakes_once_its_pack_has_become_an_exam(tmp_path):
    sit(path := write_class(tmp_path, PRACTICE), 0, ONE_FAULT)
    assert [len(each.mistakes) for each in past_results(path)] == [1]
    write_class(tmp_path, "{title: Homework, pack: starter}", EXAM)
    assert [(each.mistakes, each.printout) for each in past_results(path)] == [((), None)]


def test_a_past_exam_keeps_its_mistakes_while_it_can_be_sat_again(tmp_path):
    sit(path := write_class(tmp_path, EXAM), 0, EXAM_ONE_FAULT)
    (first,) = past_results(path)
    assert (first.mistakes, first.printout, first.redo, bool(first.withheld)) == ((), None, (), True)
    sit(path, 0, EXAM_TWO_FAULTS)
    assert [(len(each.mistakes), each.withheld, each.redo) for each in past_results(path)] == [(2, "", ()), (1, "", ())]
    write_class(tmp_path, EXAM.replace("Final", "Renamed"))
    assert [each.mistakes for each in past_results(path)] == [(), ()]


def test_earlier_practice_on_what_is_now_an_exam_keeps_its_mistakes_too(tmp_path):
    with account_of(write_class(tmp_path, PRACTICE)) as account:
        press(account.start(pack_plan(account.class_.assignments[0].pack)), ONE_FAULT)
    sit(path := write_class(tmp_path, PRACTICE), 0, ONE_FAULT)
    assert [len(each.mistakes) for each in past_results(path)] == [1, 1]
    write_class(tmp_path, EXAM)
    assert [(each.mistakes, bool(each.withheld)) for each in past_results(path)] == [((), True)] * 2


def test_an_exam_that_keeps_its_mistakes_back_does_not_say_that_there_were_none(tmp_path):
    sit(path := write_class(tmp_path, "{title: Final, pack: two.yaml, mode: exam, attempts: 2}"), 0, EXAM_ONE_FAULT)
    with account_of(path) as account:
        said = words_on(page_at(account, "Final", "See attempt 1")).lower()
    assert ("50%" in said, "after your last attempt" in said, "no mistakes" in said) == (True, True, False)
