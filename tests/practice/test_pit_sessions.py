"""Exchanges, calls, incidents, side bets and tokes, as a face meets them."""

import random

import pytest

from tests.support.crowded_tables import betting
from tests.support.pit_rounds import BUSY, CALLS, cash, chips, pit, table, troubled
from tests.support.trainees import answer, deal_session, plan_of, scene, send, session_of
from tests.support.varied_rounds import varied_round
from tests.support.written_rounds import deal, house, offering, seat
from trainer.formats.problems import BadValue
from trainer.formats.standards import Standards, load_standards
from trainer.game.chips import value_of
from trainer.game.floor import CallId, Incident, Mishap
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.game.value import replace
from trainer.game.wagers import DEALER, Wager, insurance_at, toke_at
from trainer.grading.answers import Action, Answer
from trainer.grading.mistakes import Mistake
from trainer.practice.commands import Act, Choose, Cut, Dismiss, Enter, Leave, Move, MoveBy, MoveToSeat, Proceed
from trainer.practice.items import CallItem, ExchangeItem, PayoutItem
from trainer.practice.plans import Mode, RunKind, RunSource, fixed_plan
from trainer.practice.prompts import read_chips, write_chips
from trainer.practice.scene import Phase
from trainer.practice.scoring.score import Saved, SavedMark, Wanted
from trainer.practice.session import AnsweredItem, Session

CALL, STAND = Act(Action.CALL), Act(Action.MOVE_ON)
WAGERED = deal("9c 9d", seat("7h 8h", side={"21+3": 5}, toke=2, number=4), side_bets=offering("21+3"))


def results(session):
    return [mark.result for mark in session.score().marks]


@pytest.mark.parametrize(
    "typed",
    ["2 green 10 red", "2x25 10x5", "10 Reds, and 2 GREEN", "2 x $25 + 10×5", "2gr 10r", "2gr10r", "2*25 4 red 6 red"],
)
def test_chips_are_typed_by_colour_or_by_value(typed):
    assert read_chips(typed, house()) == chips("2 green 10 red")


@pytest.mark.parametrize("typed", ["100", "red", "2 mauve", "25x2", "0 red", "2 red 5", "-2 red", "2.5 red", "2 p"])
def test_what_names_no_chips_is_never_guessed_at(typed):
    with pytest.raises(BadValue):
        read_chips(typed, house())


def test_coin_can_be_given_and_written():
    given = read_chips("2 red 1x0.10", house())
    assert (value_of(given), write_chips(given)) == (10_10, "2x5 1x0.10")


def test_an_exchange_takes_chips_and_never_a_sum():
    session = send(session_of(BUSY), Act(Action.EXCHANGE), Enter("200"), Enter("="), Cut((1,)), Proceed())
    prompt = scene(session).prompt
    assert (prompt.text, prompt.in_chips, results(session)) == ("Chips to give seat 2:", True, [])
    assert results(send(session, Cut(tuple(40 * (chip.value == 5_00) for chip in prompt.rack)))) == ["right"]


@pytest.mark.parametrize(
    ("round_", "command", "said"),
    [
        (BUSY, Act(Action.CARD), "not dealt yet"),
        (BUSY, Act(Action.REVEAL), "not dealt yet"),
        (BUSY, Proceed(), "not dealt yet"),
        (WAGERED, Act(Action.DEAL), "already dealt"),
        (WAGERED, Act(Action.EXCHANGE), "Nobody is waiting for chips"),
    ],
)
def test_what_cannot_be_done_is_said_and_costs_nothing(round_, command, said):
    session = send(session_of(round_), command)
    assert (said in scene(session).message, results(session)) == (True, [])


def test_the_deal_is_fresh_once_and_only_after_the_deal_step():
    session, fresh = session_of(pit("9 9", seat("10 9"), case_bets=True)), []
    while session.phase is Phase.ASKING:
        fresh.append(scene(session).fresh_deal)
        answer(session)
    assert fresh == [False, True, False, False, False]


def test_keys_reach_every_wager_and_the_prompt_names_it():
    session, seen = send(session_of(WAGERED), Move(DEALER)), []
    for _ in range(3):
        seen.append(scene(send(session, MoveToSeat(4), Act(Action.PAY))).prompt.text)
    assert seen == ["Pay seat 4:", "Pay the toke at seat 4:", "Pay the 21+3 at seat 4:"]
    assert scene(send(session, MoveBy(-1))).table.marker == toke_at(4)


def test_the_arrows_go_on_from_insurance_that_was_clicked():
    session = session_of(deal("A 9", seat("10 9", insurance="5"), seat("10 8")))
    send(session, Act(Action.OFFER), Move(insurance_at(1)), MoveBy(1))
    assert scene(session).table.marker == Wager(2, 1)


@pytest.mark.parametrize(
    ("round_", "steps", "result"),
    [
        (deal("9 9", seat("6 5", "double 9 for 15", bet=35)), 4, "right"),
        (deal("9 9", seat("A K", bet=35)), 0, "fault"),
        (WAGERED, 0, "fault"),
    ],
)
def test_sizing_in_pays_as_much_as_the_wager(round_, steps, result):
    session = session_of(round_)
    for _ in range(steps):
        answer(session)
    assert results(send(session, Act(Action.PAY), Enter("=")))[steps:] == [result]


@pytest.mark.parametrize(
    ("stack", "typed", "marks"),
    [
        ("1 green 3 red", "=", ["right"]),
        ("2 red 1 green 1 red", "=", ["slip", "right"]),
        ("3 red 1 green", "=", ["slip", "right"]),
        ("3 red 1 green", "40", ["right"]),
    ],
)
def test_sizing_into_a_mixed_up_stack_is_a_slip(stack, typed, marks):
    round_ = deal("9 9", betting(stack, 40))
    session = send(session_of(round_), STAND, Act(Action.REVEAL), STAND, Act(Action.PAY), Enter(typed))
    assert results(session)[3:] == marks
    drill = Session(fixed_plan("A drill", RunSource(RunKind.DRILL, "test"), [PayoutItem(round=round_, step=3)]))
    assert results(send(drill, Enter(typed))) == marks
    assert [mark.mistakes for mark in drill.score().marks[:-1]] == [("sized-mixed-up",)] * (len(marks) - 1)


@pytest.mark.parametrize("kind", [ExchangeItem, CallItem])
def test_an_awkward_mix_is_a_slip_in_a_drill_too(kind):
    session = Session(
        fixed_plan("A drill", RunSource(RunKind.DRILL, "test"), [kind(round=table(cash(500), 15, 50), step=0)])
    )
    send(session, Act(Action.EXCHANGE), Enter("500 white"))
    assert results(session) == ["slip", "right"]


def test_chips_that_were_saved_as_a_fault_keep_that_mark_and_its_reason():
    round_ = table(cash(600), 15, 50)
    plan, given = plan_of(round_), Answer(Action.EXCHANGE, round_.steps[0].spot, chips=chips("6 black"))
    step = "exchange 5 exchange"
    kept = SavedMark("fault", Skill.CHIPS, Skill.CHIPS, Rule.BUY_IN, (Mistake.MINIMUM_NOT_GIVEN,), 0, 0, step)
    session = Session(
        plan, saved=[AnsweredItem(next(iter(plan.items())), [Saved(0, 1, given, False, 0, (kept,), (step,))])]
    )
    (mark,) = session.score().marks
    assert (mark.result, session.exercise.referee.pending[0].do) == ("fault", "deal")
    assert "neither the table minimum" in mark.text


def test_a_school_can_turn_sizing_off(tmp_path):
    (tmp_path / "school.yaml").write_text("sizing: no")
    session = Session(plan_of(deal("9 9", seat("A K"))), standards=load_standards(tmp_path / "school.yaml"))
    send(session, Act(Action.PAY), Enter("="))
    assert (Standards().sizing, scene(session).prompt.sizes, results(session)) == (True, False, [])


def test_a_call_can_be_given_up_and_enter_never_makes_it():
    session = send(session_of(troubled(None)), CALL, Proceed(), Choose(5), Choose(0), Proceed(), Choose(8))
    assert (scene(session).calling, len(scene(session).options)) == (True, 8)
    assert (scene(send(session, Dismiss())).options, results(session)) == ((), [])


def test_a_verdict_tells_the_wager_and_the_call():
    wagered = send(session_of(WAGERED), Move(Wager(4, 1)), Act(Action.CARD))
    missed = send(session_of(troubled(Incident(Mishap.SEAT_MISSED, 2))), STAND)
    said = [scene(each).feedback[0].paragraphs[0] for each in (wagered, missed)]
    assert [each.wanted for each in said] == [Wanted(Action.PAY, elsewhere=True), Wanted(Action.CALL)]
    assert ("on the 21+3" in said[0].text, "A seat is missing a card" in said[1].text) == (True, True)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("right", [True, False])
def test_a_remedy_is_heard_once_however_the_incident_was_met(mode, right):
    session = session_of(troubled(Incident(Mishap.SEAT_MISSED, 2)), mode=mode)
    answer(session, right)
    shown = scene(session)
    heard = [shown.floor, *(each.text for feedback in shown.feedback for each in feedback.paragraphs)]
    assert " ".join(heard).count("Give that seat its second card before anyone plays.") == 1


def test_the_floor_approves_only_what_it_was_asked():
    round_ = pit("9 9", seat("K Q", "split 9 9"), calls=((CallId.SPLIT_TENS, 0),), approvals=(CallId.SPLIT_TENS,))
    ways = ([CALL, Choose(0)], [Act(Action.SPLIT)], [CALL, Choose(1), Choose(0)])
    assert [scene(send(session_of(round_), *way)).floor for way in ways] == [
        'The floor says: "Go ahead."',
        "",
        'The floor says: "I see nothing wrong. Continue."',
    ]


def test_false_alarms_are_counted_and_tokes_are_summed_apart():
    session = session_of(deal("9 9", seat("10 10", toke=2)))
    send(session, CALL, Choose(0), Choose(0), Proceed(), STAND, Act(Action.REVEAL), STAND)
    send(session, Act(Action.PAY, "9"), Proceed(), Act(Action.PAY, "5"), Leave())
    assert scene(session).results.figures[1:6] == (
        ("False alarms", "1"),
        ("Overpaid", "$0"),
        ("Underpaid", "$1"),
        ("Overpaid on tokes", "$3"),
        ("Underpaid on tokes", "$0"),
    )


def test_the_signs_are_open_in_an_exam():
    shown = scene(session_of(WAGERED, mode=Mode.EXAM))
    assert (shown.rulebook, [sign.heading for sign in shown.signs]) == (None, ["Limits", "21+3 pays", "Calls"])


def glances(session):
    """The scene, and all that can be opened from it at no cost."""
    floor = len(scene(session).table.house.call_list) - 1
    opening = (Dismiss(), CALL, Choose(floor), Dismiss(), Act(Action.PAY), Dismiss())
    return [replace(scene(send(session, each)), answered=0, last=None) for each in opening]


def without_seats(session):
    return [replace(each, table=replace(each.table, seats=())) for each in glances(session)]


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.EXAM])
@pytest.mark.parametrize("what", Mishap)
def test_a_round_with_an_incident_cannot_be_told_until_it_happens(what, mode):
    incident = Incident(what, 5 if what is Mishap.LATE_BET else 2)
    with_it, without = session_of(troubled(incident), mode=mode), session_of(troubled(None), mode=mode)
    while with_it.exercise.referee.pending[0].do != "call":
        assert glances(with_it) == glances(without)
        answer(with_it)
        answer(without)
    seen, usual = glances(with_it), glances(without)
    assert seen[0].table != usual[0].table
    assert [(each.ask, each.options, each.actions) for each in seen] == [
        (each.ask, each.options, each.actions) for each in usual
    ]


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.EXAM])
@pytest.mark.parametrize(
    ("called", "plain"),
    [
        (seat("10s 9s", bet=100), seat("10s 9s", bet=95)),
        (seat("Ks Kh", "split 9c 9d"), seat("9s 9h", "split 9c 9d")),
        (seat("10s 7h", "tap 2c"), seat("10s 6h", "tap 2c")),
    ],
)
def test_only_the_cards_and_chips_tell_that_a_call_is_due(called, plain, mode):
    one, other = (session_of(pit("9c 9d", each, calls=CALLS), mode=mode) for each in (called, plain))
    while True:
        assert without_seats(one) == without_seats(other)
        if one.exercise.referee.pending[0].do == "call":
            break
        answer(one)
        answer(other)
    assert other.exercise.referee.pending[0].do != "call"


@pytest.mark.parametrize("mode", Mode)
def test_the_stand_in_trainee_deals_all_of_it_rightly_or_wrongly(mode):
    rounds = [varied_round(random.Random(seed)) for seed in range(25)]
    assert {mark.result for mark in deal_session(session_of(*rounds, mode=mode)).marks} == {"right"}
    assert deal_session(session_of(*rounds, mode=mode), wrong_every=3).tally.per_cent == 0
