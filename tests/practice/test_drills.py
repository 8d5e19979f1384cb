import json
from collections import Counter

import pytest

from tests.support.pages import (
    figures_of,
)
from tests.support.trainees import Clock, answer, deal_session, send
from tests.support.written_rounds import HOUSES, deal, house, run, seat
from trainer.formats.packs.soundness import flaws
from trainer.formats.standards import Standards
from trainer.formats.values import DRILL_NAMES
from trainer.game.cards import count
from trainer.game.house import Chip
from trainer.game.money import Odds
from trainer.game.scenario import STAND_SIGNALS
from trainer.game.steps import StepName, amount_of
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import Action, Answer, right_answer
from trainer.grading.likely_mistakes import untrue_names
from trainer.grading.referee import Referee
from trainer.practice import exercises
from trainer.practice.commands import Choose, Proceed, Tick
from trainer.practice.drills.drill import DRILLS, Drill, audition_plan
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase
from trainer.practice.session import Session
from trainer.storage.items import read_item, write_item

ODD_HOUSE = house(
    decks=1, min_bet=100_000, max_bet=200_000, round_to=10_000, chips=(Chip(10_000, "teal"),), hole_card="no-peek",
    late_blackjack_takes="one-bet", naturals_paid="before-play", max_hands=2, hit_split_aces=True, resplit_aces=True,
    blackjack_pays=Odds(2, 1), settle_from="first-base",
)  # fmt: skip


def catches(score):
    return tuple(int(figures_of(score)[name]) for name in ("Mistakes found", "Mistakes not found", "False alarms"))


def test_the_command_offers_every_drill():
    assert tuple(DRILLS) == DRILL_NAMES


@pytest.mark.parametrize("name", DRILLS)
def test_a_drill_is_sound_under_any_house_and_right_answers_score_in_full(name):
    for seed, rules in enumerate([*map(house, HOUSES), ODD_HOUSE]):
        score = deal_session(Session(Drill(name, rules, seed, seed % 3 + 1, seats=7).plan(6)))
        assert (score.clean, score.out_of) == (6, 6)
        for attempt in score.attempts:
            assert flaws(attempt.item.round) == []
            assert write_item(read_item(write_item(attempt.item))) == write_item(attempt.item)
        assert deal_session(Session(Drill(name, rules, seed).plan(3)), wrong_every=1).clean == 0


@pytest.mark.parametrize("name", DRILLS)
def test_the_same_seed_gives_the_same_drill(name):
    first, again, other = ([write_item(Drill(name, house(), seed).item(n)) for n in (1, 2)] for seed in (5, 5, 6))
    assert first == again
    assert json.loads(first[0])["scenario"] != json.loads(other[0])["scenario"]


@pytest.mark.parametrize(
    ("name", "most"),
    [("totals", 0.25), ("signals", 0.38), ("draws", 0.6), ("outcomes", 0.45), ("blackjacks", 0.15), ("chips", 0.15),
     ("insurance", 0.15)],
)  # fmt: skip
@pytest.mark.parametrize("level", [1, 3])
def test_no_one_answer_dominates(name, most, level):
    def right(item):
        exercise = exercises.start(item)
        if exercise.referee is None:
            return exercise.right
        return right_answer(exercise.step).action if exercise.wants == "step" else amount_of(exercise.step)

    drill = Drill(name, house(), 1, level)
    assert max(Counter(right(drill.item(n)) for n in range(120)).values()) <= most * 120


def test_drills_lean_toward_what_is_hard():
    """A fair shoe gives the dealer a soft 17 in about one decision in forty."""

    def soft_17s(level):
        items = [Drill("draws", house(), 1, level).item(n) for n in range(100)]
        return sum(count(item.round.steps[item.step].cards) == (17, True) for item in items)

    assert soft_17s(3) >= 10
    assert soft_17s(3) > soft_17s(1)


def test_a_quick_drill_goes_straight_on_and_stops_when_time_is_up():
    clock = Clock()
    session = Session(Drill("draws", house(), 1).plan(seconds=10), clock=clock)
    for _ in range(3):
        clock.now += 3
        assert len(answer(session)) == 1
    assert (session.position, session.phase) == (4, Phase.ASKING)
    clock.now += 3
    send(session, Tick())
    assert (session.phase, session.score().clean, session.score().out_of) == (Phase.FINISHED, 3, 3)


@pytest.mark.parametrize("name", DRILLS)
def test_generate_prints_a_pack_that_passes_lint(name, tmp_path):
    (tmp_path / "own.yaml").write_text("name: 'Ours: #1'\ncurrency: €\nsoft_17: stand", encoding="utf-8")
    printed = run("generate", "--seed", 3, "--count", 12, "--drill", name, "--house", tmp_path / "own.yaml").stdout
    (tmp_path / "pack.yaml").write_text(printed, encoding="utf-8")
    assert run("lint", tmp_path / "pack.yaml").stdout == "1 file, 0 errors, 0 warnings\n"
    scenarios = json.loads(run("key", tmp_path / "pack.yaml", "--json").stdout)["scenarios"]
    dealt_at = {"bonuses": "Spanish 21", "free-bets": "Free Bet"}.get(name, "Ours: #1")
    assert [each["house"] for each in scenarios] == [dealt_at] * 12
    assert name != "table" or {len(each["net"]) for each in scenarios} == {7}


def test_every_mistake_that_the_program_makes_would_be_marked_at_the_table():
    items = [Drill("errors", house(name), 2, 3).item(n) for name in HOUSES for n in range(60)]
    wrong = [item for item in items if item.wrong]
    assert 0.55 < len(wrong) / len(items) < 0.78
    for item in wrong:
        referee = Referee(item.round)
        for step in item.round.steps[: item.step]:
            referee.answer(right_answer(step))
        assert referee.answer(item.wrong)[0].result != "right"
    assert len({item.options[item.right] for item in wrong}) >= 25


def test_catches_misses_and_false_alarms_are_scored_apart():
    plan = Drill("errors", house(), 4).plan(12)
    faulty = sum(item.wrong is not None for item in plan.items())
    asleep = Session(plan)
    while asleep.phase is not Phase.FINISHED:
        send(asleep, Choose(0))
        send(asleep, Proceed())
    assert catches(asleep.score()) == (0, faulty, 0)
    assert catches(deal_session(Session(plan))) == (faulty, 0, 0)
    jumpy = Session(plan)
    while jumpy.phase is not Phase.FINISHED:
        send(jumpy, Choose(1))
        send(jumpy, Proceed())
    at_once = sum(item.step == 0 for item in plan.items())
    assert catches(jumpy.score()) == (at_once, 0, 12 - at_once)


@pytest.mark.parametrize(("seconds", "passed"), [(2, True), (3.5, False)])
def test_an_audition_needs_the_pace_as_well_as_the_mark(seconds, passed):
    clock, standards = Clock(), Standards(rounds=2)
    session = Session(audition_plan(house(), standards, 1), Mode.EXAM, standards=standards, clock=clock)
    while session.phase is not Phase.FINISHED:
        clock.now += seconds * (session.phase is Phase.ASKING)
        answer(session)
    score = session.score()
    assert (score.tally.per_cent, score.passed, len(score.attempts[0].item.round.hands)) == (100, passed, 7)


@pytest.mark.parametrize(
    ("round_", "do", "action", "also_true"),
    [
        (deal("K 8", seat("10 2", "tap 5")), StepName.PEEK, Action.MOVE_ON, "hit-passed-over"),
        (deal("9 9 5", seat("10 6", "tap K")), StepName.STOP, Action.CARD, "drew-no-hand-left"),
        (deal("9 9", seat("10 2", "tap 4, tap 6")), StepName.TAKE, Action.MOVE_ON, "miscounted"),
        (deal("9 9", seat("10 2", "scrape refused, tap 5")), StepName.REFUSE, Action.MOVE_ON, "hit-passed-over"),
        (deal("9 9", seat("A 5", "tap 9, tap 4")), StepName.PAY, Action.TAKE, "taken-as-bust"),
    ],
)
def test_a_name_that_also_fits_is_never_offered_as_a_wrong_option(round_, do, action, also_true):
    step = next(each for each in round_.steps if each.do is do)
    untrue = untrue_names(round_, step, Answer(action, DEALER if do is StepName.STOP else Wager(1, 1)))
    assert (also_true in untrue, len(untrue) > 30) == (False, True)


def test_a_player_with_nothing_to_decide_is_never_refused_for_standing():
    rounds = [Drill("table", house(name), 7, 3, seats=7).item(n).round for name in HOUSES for n in range(25)]
    refused = [(round_, n) for round_ in rounds for n, step in enumerate(round_.steps) if step.do is StepName.REFUSE]
    stands = [
        (round_, n)
        for round_, n in refused
        if (asked := getattr(round_.steps[n], "request", None)) and asked.signal in STAND_SIGNALS
    ]
    assert len(stands) > 20
    assert [n for round_, n in stands if getattr(round_.steps[n + 1], "closed", False)] == []
