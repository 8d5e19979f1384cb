import pytest

from tests.support.trainees import Clock, answer, deal_session, plan_of, scene, send, session_of
from tests.support.written_rounds import deal, house, seat
from trainer.formats.packs.reader import read_pack
from trainer.game.rules import Rule
from trainer.game.value import replace
from trainer.grading.answers import Action
from trainer.practice.commands import Act, Choose, DealShown, Dismiss, Enter, Hint, Leave, Pause, Proceed, Redo
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Mode, pack_plan
from trainer.practice.scene import Again, Phase
from trainer.practice.scoring.score import Wanted
from trainer.practice.session import Session
from trainer.storage.store import Store
from trainer.text.rulebook import rulebook
from trainer.trainee.account import Account
from trainer.trainee.visit import Visit

NATURAL = deal("9 9", seat("A K", bet=35))
TWO_SEATS = deal("9 9", seat("10 9", bet=20), seat("10 7", bet=50))
MOVE_ON, PUSH = Act(Action.MOVE_ON), Act(Action.PUSH)


@pytest.mark.parametrize("typed", ["", "5o", "52.500", "-52.50", "0", "1e9", "52..5"])
def test_a_mistyped_amount_is_asked_for_again(typed):
    session = session_of(NATURAL)
    send(session, Act(Action.PAY), Enter(typed))
    assert "That does not count" in scene(session).message
    assert (session.score().marks, scene(session).prompt.action) == ([], Action.PAY)


@pytest.mark.parametrize("typed", ["52.50", "52.5", "52,50", "$52.50", " 52.50 "])
def test_an_amount_is_right_however_it_is_typed(typed):
    session = session_of(NATURAL)
    send(session, Act(Action.PAY), Enter(typed))
    assert [mark.result for mark in session.score().marks] == ["right"]


def test_the_prompt_for_an_amount_is_put_away_at_no_cost():
    session = send(session_of(NATURAL), Act(Action.PAY))
    assert scene(session).prompt.text == "Pay seat 1:"
    send(session, Dismiss(), Enter("52.50"))
    assert (scene(session).prompt, session.score().marks) == (None, [])


def test_commands_sent_during_feedback_answer_nothing():
    session = send(session_of(TWO_SEATS), Act(Action.CARD), MOVE_ON, Act(Action.PAY, "20"), Enter("20"), Choose(0))
    send(session, Proceed(), Proceed())
    assert ([mark.result for mark in session.score().marks], session.phase) == (["fault"], Phase.ASKING)


def test_the_score_is_the_share_of_rounds_without_a_fault_and_money_is_never_netted():
    session = session_of(TWO_SEATS, NATURAL, NATURAL)
    send(session, MOVE_ON, MOVE_ON, Act(Action.REVEAL), MOVE_ON)
    send(session, PUSH, Proceed(), PUSH, Proceed(), Proceed())  # pushes a $50 loser and a $20 winner
    score = deal_session(session)
    assert (score.clean, score.out_of, score.tally.per_cent) == (2, 3, 66)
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
    send(session, MOVE_ON)
    score = deal_session(session)
    assert (score.clean, score.slips) == (clean, 1)


@pytest.mark.parametrize(("mark", "passed"), [(66, True), (66.67, False), (None, None)])
def test_the_pass_mark(mark, passed):
    session = Session(replace(plan_of(NATURAL, NATURAL, NATURAL), pass_mark=mark))
    answer(session, right=False)
    assert deal_session(session).passed is passed


def test_a_hinted_step_is_not_known_and_learn_mode_has_no_clock():
    session = session_of(NATURAL, mode=Mode.LEARN)
    send(session, Hint())
    assert "52.50" not in scene(session).hint
    send(session, Hint())
    assert "$35 + $17.50 = $52.50" in scene(session).hint
    score = deal_session(session)
    assert (score.clean, score.hinted, score.timed, score.skills[1][:3]) == (0, 1, False, ("payouts", 0, 1))


def test_a_hint_takes_the_place_of_a_message():
    session = session_of(NATURAL, mode=Mode.LEARN)
    session.proceed()
    assert scene(session).message
    send(session, Hint())
    assert (scene(session).message, bool(scene(session).hint)) == ("", True)


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.EXAM])
def test_only_learn_mode_gives_hints(mode):
    session = session_of(NATURAL, mode=mode)
    send(session, Hint(), Hint())
    assert (scene(session).hint, scene(session).shows_working) == ("", False)


def test_an_exam_looks_the_same_after_a_wrong_answer_as_after_a_right_one():
    right, wrong = (session_of(TWO_SEATS, mode=Mode.EXAM, note="It pays $20.") for _ in range(2))
    while right.phase is not Phase.FINISHED:
        assert scene(right) == scene(wrong)
        assert scene(right).note == ""
        answer(right)
        answer(wrong, right=False)
    assert (right.score().clean, wrong.score().clean) == (1, 0)


@pytest.mark.parametrize(("mode", "seconds"), [(Mode.PRACTICE, 3), (Mode.EXAM, 63)])
def test_the_clock_stops_for_help_but_never_in_an_exam(mode, seconds):
    clock = Clock()
    session = session_of(NATURAL, mode=mode, clock=clock)
    clock.now += 1
    send(session, Pause(True))
    clock.now += 60
    send(session, Pause(False))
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
    assert {scene(session).options.index("a push") for session in sessions} == {0, 1, 2}
    for session in sessions:
        send(session, Choose(scene(session).options.index("a push")))
        (said,) = scene(session).feedback
        assert (said.result, said.paragraphs[-1].text, scene(session).clock) == ("right", "No one wins.", None)


def test_enter_in_an_unfinished_round_says_so_and_costs_nothing():
    session = session_of(deal("9 K", seat("10 10")))
    send(session, Proceed())
    assert ("not finished" in scene(session).message, session.score().marks) == (True, [])


def test_with_nothing_at_stake_enter_picks_up_the_cards():
    session = session_of(deal("9 5", seat("10 6", "hit K")))
    for action in (Action.CARD, Action.TAKE, Action.REVEAL):
        send(session, Act(action))
    send(session, Proceed())
    assert (session.phase, session.score().clean) == (Phase.ROUND_OVER, 1)


def test_a_verdict_names_the_seat_and_the_action_that_were_wanted():
    session = session_of(deal("A 8", seat("10 9"), seat("10 8", insurance="5")))
    for action in (Action.OFFER, Action.PEEK, Action.MOVE_ON):
        send(session, Act(action))
    said = scene(session).feedback[0].paragraphs[0]
    assert said.text == "Take the $5 insurance from seat 2 first: your hand is not a blackjack."
    assert said.wanted == Wanted(Action.TAKE, elsewhere=True)
    assert scene(session).feedback[0].rule == rulebook(house())[Rule.INSURANCE_LOSES].text


def test_the_showing_of_the_deal_is_not_the_trainees_time():
    clock = Clock()
    session = session_of(TWO_SEATS, clock=clock)
    for _ in range(2):  # once the round is under way, there is no deal to show
        clock.now += 2
        send(session, DealShown())
        clock.now += 3
        send(session, MOVE_ON)
    assert [mark.seconds for mark in session.score().marks] == [3, 5]


@pytest.mark.parametrize(("count", "complete"), [(None, True), (5, False)])
def test_leaving_completes_an_endless_drill_and_no_other(count, complete):
    account, plan = Account(Store()), Drill("totals", house(), 1).plan(count)
    answer(session := account.start(plan))
    send(session, Leave())
    assert scene(session).results.headline.verdict == ("No mistakes" if complete else "Stopped early")
    assert (account.store.unfinished(account.trainee, plan.source) is None) is complete


def test_only_what_the_results_offer_is_redone():
    account = Account(Store())
    visit = Visit(session := account.start(plan_of(NATURAL, TWO_SEATS)), account)
    answer(session, right=False)
    visit.send(Redo(Again.MISSED))
    assert visit.scene().phase is Phase.FEEDBACK
    deal_session(session)
    visit.send(Redo(Again.SLOW))
    assert visit.scene().results.redo == (Again.MISSED,)
    visit.send(Redo(Again.MISSED))
    again = visit.scene()
    assert (again.title, again.length, again.table.seats[0].hands[0].bet) == ("What you missed", 1, 3500)


@pytest.mark.parametrize("mode", Mode)
def test_only_an_exam_closes_the_rulebook(mode):
    assert scene(session_of(NATURAL, mode=mode)).rulebook == (None if mode is Mode.EXAM else NATURAL.house)
