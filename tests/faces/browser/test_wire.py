"""Commands from JSON, and what a scene holds."""

import pytest

from tests.support.trainees import Clock, answer, held_by, scene, send, session_of
from tests.support.written_rounds import deal, house, seat
from trainer.faces.browser.wire import COMMANDS, BadCommand, read_command
from trainer.game.value import replace
from trainer.game.wagers import DEALER, SideBet, Wager, insurance_at
from trainer.grading.answers import Action
from trainer.library.finding import load_packs
from trainer.practice import commands
from trainer.practice.drills.drill import DRILLS, Drill
from trainer.practice.plans import Mode, pack_plan
from trainer.practice.scene import Again, Phase
from trainer.practice.session import Session

SENT = [
    ({"command": "move", "spot": {"seat": 2, "hand": 1, "kind": "hand"}}, commands.Move(Wager(2, 1))),
    ({"command": "move", "spot": {"seat": 2, "hand": 0, "kind": "insurance"}}, commands.Move(insurance_at(2))),
    ({"command": "move", "spot": {"seat": 2, "kind": "21+3"}}, commands.Move(Wager(2, kind=SideBet("21+3")))),
    ({"command": "move", "spot": {"seat": 0, "hand": 0}}, commands.Move(DEALER)),
    ({"command": "move-to-seat", "seat": 3}, commands.MoveToSeat(3)),
    ({"command": "move-by", "places": -1}, commands.MoveBy(-1)),
    ({"command": "act", "action": "move-on"}, commands.Act(Action.MOVE_ON)),
    ({"command": "act", "action": "pay", "typed": None}, commands.Act(Action.PAY)),
    ({"command": "act", "action": "pay", "typed": "€52,50"}, commands.Act(Action.PAY, "€52,50")),
    ({"command": "enter", "typed": ""}, commands.Enter("")),
    ({"command": "cut", "numbers": [0, 2]}, commands.Cut((0, 2))),
    ({"command": "choose", "option": 0}, commands.Choose(0)),
    ({"command": "dismiss"}, commands.Dismiss()),
    ({"command": "hint"}, commands.Hint()),
    ({"command": "proceed"}, commands.Proceed()),
    ({"command": "deal-shown"}, commands.DealShown()),
    ({"command": "pause", "paused": False}, commands.Pause(False)),
    ({"command": "tick"}, commands.Tick()),
    ({"command": "leave"}, commands.Leave()),
    ({"command": "redo", "which": "slow"}, commands.Redo(Again.SLOW)),
]


def sent(session):
    return repr(scene(session))


def test_every_command_is_read():
    assert [read_command(data) for data, _ in SENT] == [command for _, command in SENT]
    assert {data["command"] for data, _ in SENT} == set(COMMANDS)


@pytest.mark.parametrize(
    "data",
    [
        None,
        ["hint"],
        {},
        {"command": ["hint"]},
        {"command": "score"},
        {"command": "hint", "twice": True},
        {"command": "choose"},
        *({"command": "choose", "option": each} for each in (True, 1.0, "1", None, [], {}, 10**30)),
        *({"command": "act", "action": each} for each in ("win", 1, [], {}, None)),
        *({"command": "enter", "typed": each} for each in (5, None, "9" * 201, "\x1b[31m", "\ud800")),
        *({"command": "move", "spot": each} for each in (1, [1, 1], {}, {"seat": 8}, {"seat": 1, "kind": "x"})),
        *({"command": "cut", "numbers": each} for each in (1, "12", [1.5], [[1]], [10**9], [0] * 201)),
        {"command": "pause", "paused": 1},
    ],
)
def test_anything_else_is_refused(data):
    with pytest.raises(BadCommand):
        read_command(data)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("name", [*DRILLS, "quiz"])
def test_every_scene_holds_nothing_of_the_key(name, mode):
    quiz = name == "quiz"
    plan = pack_plan(load_packs("starter")[0], quiz=True) if quiz else Drill(name, house(), 1, seats=2).plan(2)
    session, modules = Session(replace(plan, intro="Begin"), mode, clock=Clock()), set()
    for n in range(30):
        modules |= {f"{kind.__module__}.{kind.__name__}" for kind in held_by(scene(session))}
        answer(session, right=n % 3 != 1)
    send(session, commands.Leave())
    assert scene(session).results
    modules |= {f"{kind.__module__}.{kind.__name__}" for kind in held_by(scene(session))}
    plain = ("game.steps.StepName", "grading.referee.Result", "scoring.score.SkillScore", "scoring.score.Wanted")
    hidden = ("game.rounds", "game.steps", "practice.items", "scoring.score", "practice.session", "grading.referee")
    assert [name for name in modules if any(each in name for each in hidden) and not name.endswith(plain)] == []


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(
    ("one", "other", "steps"),
    [
        (deal("9s Kd", seat("10s 9s")), deal("9s 2d 3d 4d", seat("10s 9s")), 1),
        (deal("As Kd", seat("10s 9s")), deal("As 6d Kd", seat("10s 9s")), 1),  # settling is next, or play
        (deal("9s Kd", seat("10s 6s", "tap Ks")), deal("9s Kd", seat("10s 6s", "tap 2s")), 0),
        (deal("9s 7d Kd", seat("10s 9s")), deal("9s 7d 5d", seat("10s 9s")), 2),  # to be paid, or taken
        (  # a double card that lies face down
            deal("9s Kd", seat("6s 5s", "double Ks"), at="hand-held"),
            deal("9s 8d", seat("6s 5s", "double 2s"), at="hand-held"),
            1,
        ),
    ],
)
def test_what_is_sent_is_the_same_whatever_is_hidden(one, other, steps, mode):
    one, other = session_of(one, mode=mode), session_of(other, mode=mode)
    for _ in range(steps):
        assert sent(one) == sent(other)
        answer(one)
        answer(other)
    for command in (commands.Tick(), commands.Act(Action.PAY), commands.Act(Action.SURRENDER), commands.MoveBy(1)):
        assert sent(send(one, command)) == sent(send(other, command))


def test_what_is_sent_is_the_same_whichever_step_is_due():
    """But for the one card that differs."""
    allowed = session_of(deal("9s Kd", seat("9h 9d", "split 9c 9s")))
    refused = session_of(deal("9s Kd", seat("9h 8d", "split refused")))
    shown = sent(refused).replace("rank='8', suit='d', value=8", "rank='9', suit='d', value=9")
    assert shown == sent(allowed) != sent(refused)


@pytest.mark.parametrize("command", [command for _, command in SENT], ids=repr)
def test_no_command_changes_a_finished_session(command):
    session = send(session_of(deal("9 8", seat("10 9"))), commands.Act(Action.MOVE_ON), commands.Leave())
    before = sent(session)
    assert (sent(send(session, command)), session.phase) == (before, Phase.FINISHED)
