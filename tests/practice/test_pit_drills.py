import json
from collections import Counter

import pytest

from tests.support.pages import (
    figures_of,
)
from tests.support.trainees import answer, deal_session, scene, send
from tests.support.written_rounds import HOUSES, deal, house, seat
from trainer.formats.packs.reader import read_pack
from trainer.formats.packs.soundness import flaws
from trainer.game.chips import ChipGroup, in_order
from trainer.game.exchanges import Conversion, Misstep
from trainer.game.floor import CallId, Mishap
from trainer.game.house import Chip
from trainer.game.rules import Rule
from trainer.game.steps import Call, LimitBet, RefuseBet
from trainer.game.value import replace
from trainer.grading.answers import Action
from trainer.practice import exercises
from trainer.practice.commands import Act, Choose, Enter, Proceed
from trainer.practice.drills.chips import with_stack
from trainer.practice.drills.drill import Drill
from trainer.practice.items import ConversionItem
from trainer.practice.plans import RunKind, RunSource, fixed_plan, pack_plan
from trainer.practice.scene import Phase
from trainer.practice.session import AnsweredItem, Session
from trainer.storage.items import read_item, read_reply, write_item, write_reply
from trainer.text.pit import stack_proved

NAMES = ("chips", "buy-ins", "colour-ups", "conversions", "limits", "calls", "incidents")
RACK = {chip.colour: chip for chip in house().chips}
ODD_RACKS = [
    house(chips=(Chip(200, "white"), Chip(2000, "yellow"), Chip(2500, "green")), min_bet=1000, round_to=100),
    house(chips=(Chip(500, "red"), Chip(10_000, "black")), min_bet=1500, max_bet=6000, round_to=500),
    house(min_bet=2500, max_bet=2500, calls=((CallId.SURRENDER, 0),), surrender=False),
]


def chips(words):
    numbers, colours = words.split()[::2], words.split()[1::2]
    return tuple(ChipGroup(RACK[colour], int(number)) for number, colour in zip(numbers, colours, strict=True))


def items(name, level=2, count=80, rules=None):
    return list(Drill(name, rules or house(), 1, level).plan(count).items())


def session_on(item):
    return Session(fixed_plan("One", RunSource(RunKind.REDO), [item]))


def due_in(item):
    """What the item needs besides going on."""
    referee = exercises.start(item).referee
    if item.kind == "limits":
        return next((step.do for step in referee.pending if isinstance(step, LimitBet | RefuseBet)), None)
    step = referee.pending[0]
    return (step.incident.what if step.incident else step.call) if isinstance(step, Call) else None


@pytest.mark.parametrize(
    ("stack", "words"),
    [
        ("17 red", "17 red (3 piles of $25 + $10)"),
        ("20 green", "20 green (5 piles of $100)"),
        ("45 black", "45 black (2 stacks of $2,000 + 1 pile of $500)"),
        ("2 red 1 green 4 red", "1 green ($25) + 6 red (1 pile of $25 + $5)"),
    ],
)
def test_a_stack_is_proved(stack, words):
    assert stack_proved(house(), chips(stack)) == words


def test_stacks_grow_tall_and_unsorted():
    def stacks(level):
        return [exercises.start(item).stack for item in items("chips", level)]

    assert all(stack == in_order(stack) and sum(n for _, n in stack) <= 20 for stack in stacks(1))
    hard = stacks(3)
    assert sum(sum(n for _, n in stack) >= 20 for stack in hard) > 40
    assert sum(stack != in_order(stack) for stack in hard) > 20
    assert sum(len(stack) == 1 for stack in hard) > 5


@pytest.mark.parametrize(
    ("winnings", "given", "misstep"),
    [
        (85_00, "1 black", None),
        (85_00, "4 green", None),
        (85_00, "1 black 2 green", None),
        (85_00, "3 green", Misstep.SHORT),
        (85_00, "3 green 2 red", Misstep.NOT_CONVERTED),
        (85_00, "3 green 10 white", Misstep.NOT_CONVERTED),
        (85_00, "2 black", Misstep.NO_CHANGE_IN_BET),
        (127_50, "1 black 1 green 1 pink", None),
        (127_50, "1 black 2 green 2 white 1 silver", None),
        (127_50, "1 black 2 green", Misstep.NO_CHANGE_IN_BET),
    ],
)
def test_converting_17_red(winnings, given, misstep):
    assert Conversion(RACK["red"], 17, winnings).misstep_in(chips(given)) is misstep


@pytest.mark.parametrize(
    ("typed", "mistakes"),
    [
        (["1 black", "15"], []),
        (["1 black 1 green", "40"], []),
        (["1 black 1 green", "15"], ["wrong-change"]),
        (["17 red"], ["not-converted"]),
        (["3 green"], ["conversion-short"]),
    ],
)
def test_the_change_follows_from_the_chips_that_were_given(typed, mistakes):
    round_ = with_stack(house(), deal("9 9", seat("10 10")).scenario, chips("17 red"))
    session = send(session_on(ConversionItem(round=round_, step=len(round_.steps) - 1)), *map(Enter, typed))
    assert session.exercise.over
    assert [name for mark in session.score().marks for name in mark.mistakes] == mistakes


@pytest.mark.parametrize("name", NAMES)
def test_items_are_sound_and_saved_whole_under_every_house_and_odd_racks(name):
    for number, rules in enumerate([*map(house, HOUSES), *ODD_RACKS]):
        dealt = items(name, number % 3 + 1, 8, rules)
        assert [flaw for item in dealt for flaw in flaws(item.round)] == []
        saved = [read_item(write_item(item)) for item in dealt]
        assert [exercises.start(item).table() for item in saved] == [exercises.start(item).table() for item in dealt]
        assert deal_session(Session(fixed_plan("Again", RunSource(RunKind.REDO), saved))).clean == 8


@pytest.mark.parametrize(("name", "kinds"), [("limits", 2), ("calls", 7), ("incidents", len(Mishap))])
def test_about_half_need_nothing_and_the_rest_vary(name, kinds):
    due = Counter(map(due_in, items(name, count=200)))
    assert 80 <= due.pop(None) <= 120
    assert len(due) >= kinds
    assert max(due.values()) <= 70


@pytest.mark.parametrize("name", ["limits", "calls", "incidents"])
def test_what_is_asked_and_on_offer_never_changes(name):
    scenes = [scene(session_on(item)) for item in items(name, count=40)]
    assert len({(each.ask, each.actions, each.prompt, each.performed, each.table.house) for each in scenes}) == 1


@pytest.mark.parametrize("name", ["calls", "incidents"])
def test_a_false_alarm_is_counted_and_can_be_redone(name):
    item = next(item for item in items(name, count=10) if due_in(item) is None)
    session = send(session_on(item), Act(Action.CALL), Choose(0), *[Choose(0)] * (name == "incidents"), Proceed())
    score = deal_session(session)
    assert (score.clean, score.missed) == (0, [item])
    assert figures_of(score)["False alarms"] == "1"


def test_a_missed_announcement_is_missed_in_the_drill():
    item = next(item for item in items("calls") if due_in(item) is CallId.SPLIT_TENS)
    score = send(session_on(item), Act(Action.SPLIT)).score()
    assert [(mark.result, mark.mistakes) for mark in score.marks] == [("fault", ("call-missed",))]


@pytest.mark.parametrize("level", [1, 3])
def test_a_player_buys_at_least_enough_for_the_bet_in_front_of_them(level):
    scenarios = [item.round.scenario for item in items("buy-ins", level, rules=house("main-floor"))]
    assert all(15_00 <= each.seats[0].bet <= each.before[0].amount for each in scenarios)
    assert len({each.seats[0].bet for each in scenarios}) > 10


def test_limits_end_with_the_deal():
    session = session_on(next(item for item in items("limits") if due_in(item) is None))
    assert answer(session) == [Act(Action.DEAL)]
    assert (session.exercise.over, session.score().clean) == (True, 1)


def test_a_missed_colour_up_comes_back_under_chips():
    item = Drill("chips", house(), 1).item(1, Rule.COLOUR_UP)
    assert item.round.steps[item.step].rule is Rule.COLOUR_UP


@pytest.mark.parametrize(("typed", "clean"), [("37.50", 1), ("$37.5", 1), ("35", 0)])
def test_a_question_may_ask_for_an_amount(tmp_path, typed, clean):
    (tmp_path / "pack.yaml").write_text("title: Sums\nquestions:\n  - ask: What does 25 win?\n    amount: 37.50\n")
    session = send(Session(pack_plan(read_pack(tmp_path / "pack.yaml"))), Enter(typed))
    assert (session.score().clean, session.score().out_of) == (clean, 1)
    assert read_item(write_item(session.exercise.item)) == session.exercise.item


class Notebook:
    """A journal that keeps what a store would."""

    def __init__(self):
        self.goes = []

    def record(self, item, saved):
        if saved.position > len(self.goes):
            self.goes.append(AnsweredItem(read_item(write_item(item)), []))
        reply = read_reply(json.loads(json.dumps(write_reply(saved.reply))))
        self.goes[-1].answers.append(replace(saved, reply=reply))

    def finish(self, score):
        pass


@pytest.mark.parametrize("name", NAMES)
def test_a_drill_resumes_after_any_answer(name):
    def state(session):
        marks = [(mark.result, mark.skill, mark.mistakes, mark.text) for mark in session.score().marks]
        return marks, session.position, scene(session).ask, scene(session).table

    plan, notebook = Drill(name, house(), 3, 3).plan(), Notebook()
    session = Session(plan, journal=notebook)
    for turn in range(14):
        answer(session, right=turn % 3 != 1)
        while session.phase is not Phase.ASKING:
            send(session, Proceed())
        assert state(Session(plan, saved=notebook.goes)) == state(session)
