"""A shift at the keys: the figures at its end, and the audition that is one."""

import pytest

from tests.support.pages import (
    figures_of,
)
from tests.support.trainees import Clock, answer, deal_session, send
from tests.support.written_rounds import deal, house, run, seat
from trainer.formats.standards import Standards, load_standards
from trainer.game.steps import StepName
from trainer.game.value import replace
from trainer.grading.answers import Action
from trainer.practice.commands import Act, Enter
from trainer.practice.drills.drill import audition_plan
from trainer.practice.items import RoundItem
from trainer.practice.plans import Mode, RunKind, RunSource, fixed_plan
from trainer.practice.scene import Phase
from trainer.practice.scoring.results import whole_results
from trainer.practice.session import Session

TWO_WINS = deal("9 8", seat("10 9", bet=25), seat("10 10", bet=40))
A_SPLIT = deal("9 8", seat("8 8", "split 10 10 / ", bet=10))


def shift_of(*rounds, mode=Mode.PRACTICE, seats=2):
    items = [RoundItem(key=f"shift-1-{n}", round=round_) for n, round_ in enumerate(rounds, 1)]
    clock = Clock()
    return Session(
        replace(fixed_plan("A shift", RunSource(RunKind.DRILL, "shift"), items), seats=seats), mode, clock=clock
    ), clock


def deal_round(session, clock, seconds, pays=()):
    """Takes `seconds` over the first step, and pays the winners `pays` where those are given."""
    clock.now, pays = clock.now + seconds, list(pays)
    while session.phase is not Phase.ROUND_OVER:
        if pays and session.phase is Phase.ASKING and session.exercise.referee.pending[0].do is StepName.PAY:
            send(session, Act(Action.PAY), Enter(pays.pop(0)))
        else:
            answer(session)
    answer(session)


def test_a_split_is_one_hand_and_an_unfinished_round_is_left_out_with_its_time():
    session, clock = shift_of(TWO_WINS, A_SPLIT, TWO_WINS)
    deal_round(session, clock, 20)
    deal_round(session, clock, 16)
    clock.now += 50
    answer(session)
    session.leave()
    assert figures_of(session.score()) == {
        "Hands an hour": "300",
        "Time": "0:36",
        "Hands": "3",
        "Rounds": "2",
        "Mistakes": "0",
    }


def test_what_the_house_and_the_players_lose_is_never_netted():
    session, clock = shift_of(TWO_WINS)
    deal_round(session, clock, 10, pays=("60", "20"))  # third base first: 40 and 25 are due
    assert (
        figures_of(session.score()).items()
        >= {"Mistakes": "2", "Cost to the house": "$20", "Cost to the players": "$5"}.items()
    )


def test_learn_mode_has_no_clock_and_so_no_pace():
    session, clock = shift_of(TWO_WINS, mode=Mode.LEARN)
    deal_round(session, clock, 10)
    assert figures_of(session.score()) == {"Hands": "2", "Rounds": "1", "Mistakes": "0"}


def test_missed_rounds_that_are_dealt_again_are_no_shift():
    session, clock = shift_of(TWO_WINS, seats=None)
    deal_round(session, clock, 10)
    assert figures_of(session.score()) == {"Time": "0:10", "Overpaid": "$0", "Underpaid": "$0"}


@pytest.mark.parametrize("name", ["shoe", "main-floor", "double-deck", "uk"])
def test_right_answers_pass_an_audition_that_is_a_shift(name):
    plan = audition_plan(house(name), Standards(shift=True, rounds=15, level=3), 4)
    assert plan.intro.startswith("A shift of 15 rounds at a table of 7, in 15 minutes.")
    score = deal_session(Session(plan, Mode.EXAM, clock=Clock()))
    assert (score.clean, score.out_of, score.slips, score.passed) == (15, 15, 0, True)
    assert score.attempts[0].item.round.scenario.before
    assert whole_results(score).printout.terms.startswith("a whole shift, 15 rounds, 7 seats, level 3")


def test_the_default_audition_is_no_shift():
    score = deal_session(Session(audition_plan(house(), load_standards(), 4), Mode.EXAM, clock=Clock()))
    assert {len(each.item.round.scenario.seats) for each in score.attempts} == {7}
    assert not any(each.item.round.scenario.before or each.item.round.scenario.incident for each in score.attempts)
    assert "shift" not in whole_results(score).printout.terms


@pytest.mark.parametrize(
    ("text", "shift", "chips"),
    [("shift: yes", True, 15), ("shift: Yes\ntargets: {chips: 9}", True, 9), ("shift: no", False, 6)],
)
def test_a_shift_allows_longer_for_chips_unless_the_school_says(text, shift, chips, tmp_path):
    (tmp_path / "school.yaml").write_text(text, encoding="utf-8")
    standards = load_standards(tmp_path / "school.yaml")
    assert (standards.shift, standards.targets["chips"]) == (shift, chips)


def test_shift_takes_only_yes_or_no(tmp_path):
    (tmp_path / "school.yaml").write_text("rounds: 5\nshift: night", encoding="utf-8")
    result = run("audition", "--standards", tmp_path / "school.yaml", input="")
    assert result.exit_code and "school.yaml:2" in result.output and "night" in result.output


def test_a_slip_is_not_among_a_shifts_faults():
    session, clock = shift_of(deal("K 8", seat("10 2", "hit 7")), seats=1)
    send(session, Act(Action.CARD))  # with no peek under the ten
    deal_round(session, clock, 10, pays=("15",))  # 10 is due
    results = [mark.result for mark in session.score().marks]
    assert (results.count("slip"), results.count("fault")) == (1, 1)
    assert figures_of(session.score())["Mistakes"] == "1"
