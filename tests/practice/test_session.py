from dataclasses import replace

import pytest

from tests.support import deal, seat
from tests.trainees import Clock, answer, deal_session, plan_of, session_of
from trainer.faces.tui.controls import Controls
from trainer.formats.packs.reader import read_pack
from trainer.game.house import Chip
from trainer.grading.answers import Action
from trainer.practice.plans import Mode, pack_plan
from trainer.practice.session import Phase, Session
from trainer.text.controls import feedback_lines

NATURAL = deal("9 9", seat("A K", bet=35))
TWO_SEATS = deal("9 9", seat("10 9", bet=20), seat("10 7", bet=50))


def press(session, *keys):
    controls = Controls(session)
    for key in keys:
        controls.press(key)
    return controls


@pytest.mark.parametrize("typed", ["", "5o", "52.500", "-52.50", "0", "1e9", "52..5"])
def test_a_mistyped_amount_is_asked_for_again(typed):
    session = session_of(NATURAL)
    controls = press(session, "p", *typed, "enter")
    assert "Not counted" in session.scene().message
    assert (session.score().marks, controls.entry.action) == ([], Action.PAY)


@pytest.mark.parametrize("typed", ["52.50", "52.5", "52,50", "$52.50", " 52.50 "])
def test_an_amount_is_right_however_it_is_typed(typed):
    session = session_of(NATURAL)
    press(session, "p", *typed, "enter")
    assert [mark.result for mark in session.score().marks] == ["right"]


def test_a_payout_can_be_cut_from_the_rack():
    by_mouse, by_keys = session_of(NATURAL), session_of(NATURAL)
    press(by_mouse, "p", Chip(2500, "green"), Chip(2500, "green"), Chip(250, "pink"), "enter")
    press(by_keys, "p", *["right"] * 4, "up", "right", "right", "up", "up", "up", "down", "enter")
    assert [mark.result for each in (by_mouse, by_keys) for mark in each.score().marks] == ["right", "right"]


def test_keys_pressed_during_feedback_answer_nothing():
    session = session_of(TWO_SEATS)
    press(session, "h", "s", "s", "o", "enter", "enter", "enter")
    assert [mark.result for mark in session.score().marks] == ["fault"]
    assert session.phase is Phase.ASKING


def test_the_score_is_the_share_of_rounds_without_a_fault_and_money_is_never_netted():
    session = session_of(TWO_SEATS, NATURAL, NATURAL)
    press(session, "s", "s", "o", "s", "x", "enter", "x", "enter", "enter")  # pushes a $50 loser and a $20 winner
    score = deal_session(session)
    assert (score.clean, score.out_of, score.per_cent) == (2, 3, 66)
    assert (score.overpaid, score.underpaid) == ({"$": 5000}, {"$": 2000})
    assert [skill[:3] for skill in score.skills] == [
        ("signals", 2, 2),
        ("draws", 3, 3),
        ("payouts", 2, 4),
        ("order", 3, 3),
    ]
    assert [item.key for item in score.missed] == ["round-0"]


@pytest.mark.parametrize(("strict", "clean"), [(False, 1), (True, 0)])
def test_a_slip_fails_a_round_only_in_a_strict_pack(strict, clean):
    session = session_of(deal("K 9", seat("10 9")), strict=strict)
    press(session, "s")
    score = deal_session(session)
    assert (score.clean, score.slips) == (clean, 1)


@pytest.mark.parametrize(("mark", "passed"), [(66, True), (66.67, False), (None, None)])
def test_the_pass_mark(mark, passed):
    session = Session(replace(plan_of(NATURAL, NATURAL, NATURAL), pass_mark=mark))
    answer(session, right=False)
    assert deal_session(session).passed is passed


def test_a_hinted_step_is_not_known_and_learn_mode_has_no_clock():
    session = session_of(NATURAL, mode=Mode.LEARN)
    press(session, "n")
    assert "52.50" not in session.scene().hint
    press(session, "n")
    assert "$35 + $17.50 = $52.50" in session.scene().hint
    score = deal_session(session)
    assert (score.clean, score.hinted, score.timed, score.skills[1][:3]) == (0, 1, False, ("payouts", 0, 1))


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.EXAM])
def test_only_learn_mode_gives_hints(mode):
    session = session_of(NATURAL, mode=mode)
    press(session, "n", "n")
    assert (session.scene().hint, session.scene().shows_working) == ("", False)


def test_an_exam_looks_the_same_after_a_wrong_answer_as_after_a_right_one():
    right, wrong = (session_of(TWO_SEATS, mode=Mode.EXAM, note="It pays $20.") for _ in range(2))
    while right.phase is not Phase.FINISHED:
        assert right.scene() == wrong.scene()
        assert right.scene().note == ""
        answer(right)
        answer(wrong, right=False)
    assert (right.score().clean, wrong.score().clean) == (1, 0)


@pytest.mark.parametrize(("mode", "seconds"), [(Mode.PRACTICE, 3), (Mode.EXAM, 63)])
def test_the_clock_stops_for_help_but_never_in_an_exam(mode, seconds):
    clock = Clock()
    session = session_of(NATURAL, mode=mode, clock=clock)
    clock.now += 1
    session.pause(True)
    clock.now += 60
    session.pause(False)
    clock.now += 2
    answer(session)
    assert session.score().marks[0].seconds == seconds


def test_reading_feedback_is_not_timed_and_slow_rounds_can_be_redone():
    clock = Clock()
    session = session_of(NATURAL, NATURAL, NATURAL, clock=clock)
    answer(session, right=False)
    clock.now += 30
    while session.position < 3:
        answer(session)
    clock.now += 6.5  # a blackjack's target is 6
    score = deal_session(session)
    assert ([item.key for item in score.slow], score.seconds) == (["round-2"], 6.5)


def test_rounds_that_an_exam_had_no_time_for_count_against_it():
    clock = Clock()
    session = Session(replace(plan_of(NATURAL, NATURAL, NATURAL, NATURAL), seconds=60), Mode.EXAM, clock=clock)
    while session.position < 2:
        answer(session)
    clock.now = 61
    answer(session)
    assert (session.phase, session.score().clean, session.score().out_of) == (Phase.FINISHED, 1, 4)


def test_a_quiz_shuffles_its_options_and_explains_after_each(tmp_path):
    path = tmp_path / "quiz.yaml"
    path.write_text(
        "title: Q\nquestions:\n- {ask: A tie is, answer: a push, wrong: [a win, a loss], explain: No one wins.}"
    )
    sessions = [Session(pack_plan(read_pack(path), quiz=True, seed=seed)) for seed in range(20)]
    assert {session.scene().options.index("a push") for session in sessions} == {0, 1, 2}
    for session in sessions:
        session.choose(session.scene().options.index("a push"))
        (mark,) = session.scene().feedback
        assert (mark.result, mark.rule_text, session.timed) == ("right", "No one wins.", False)


def test_enter_in_an_unfinished_round_says_so_and_costs_nothing():
    session = session_of(deal("9 K", seat("10 10")))
    session.proceed()
    assert ("not finished" in session.scene().message, session.score().marks) == (True, [])


def test_with_nothing_at_stake_enter_picks_up_the_cards():
    session = session_of(deal("9 5", seat("10 6", "hit K")))
    for action in (Action.CARD, Action.TAKE, Action.REVEAL):
        session.act(action)
    session.proceed()
    assert (session.phase, session.score().clean) == (Phase.ROUND_OVER, 1)


def test_a_verdict_names_the_seat_and_the_key_that_were_wanted():
    session = session_of(deal("A 8", seat("10 9"), seat("10 8", insurance="5")))
    for action in (Action.OFFER, Action.PEEK, Action.MOVE_ON):
        session.act(action)
    first, due, rule = feedback_lines(session.scene().feedback[0])
    assert first[1].startswith("You moved on at seat 1, but the lost insurance at seat 2 is still on the line.")
    assert ("Press 2, then T (Take)." in due[1], rule[1].endswith("(insurance-loses)")) == (True, True)
