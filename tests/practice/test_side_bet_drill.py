import json
from collections import Counter
from functools import cache

import pytest

from tests.support.pages import (
    button_at,
)
from tests.support.trainees import Clock, answer, deal_session, scene, send
from tests.support.written_rounds import HOUSES, deal, house, offering, run, seat
from trainer.classroom.assignments import plan_of, terms
from trainer.formats.packs.soundness import flaws
from trainer.formats.problems import Unusable
from trainer.formats.standards import load_standards
from trainer.game.pay_tables import line_names
from trainer.game.steps import Pay
from trainer.game.value import replace
from trainer.game.wagers import SideBet
from trainer.grading.answers import Action, right_answer
from trainer.grading.diagnosis import diagnose
from trainer.grading.likely_mistakes import likely_mistakes
from trainer.grading.mistakes import Area, Mistake
from trainer.grading.referee import Referee
from trainer.library.classes import load_class
from trainer.practice import exercises
from trainer.practice.commands import Act, Enter
from trainer.practice.drills.drill import Drill
from trainer.practice.items import RoundItem, SideBetItem, StepItem
from trainer.practice.plans import RunKind, RunSource, fixed_plan
from trainer.practice.scene import Phase
from trainer.practice.session import Session
from trainer.storage.store import Store
from trainer.text.mistakes import MISTAKES
from trainer.trainee import coach
from trainer.trainee.account import Account
from trainer.trainee.coach import what_next
from trainer.trainee.progress import progress_of


@cache
def dealt(bet):
    return list(Drill("side-bets", house(), 1, 3, bet=bet).plan(150).items())


def due(item):
    exercise = exercises.start(item)
    if exercise.waits:
        return "wait"
    answer = right_answer(exercise.step)
    return answer.action, answer.amount


@pytest.mark.parametrize("bet", SideBet)
def test_every_line_comes_up_and_no_one_answer_dominates(bet):
    steps = [item.round.steps[item.step] for item in dealt(bet)]
    assert {line.name for step in steps if isinstance(step, Pay) for line in step.lines} == set(line_names(bet))
    assert max(Counter(map(due, dealt(bet))).values()) < 75
    assert [flaw for item in dealt(bet) for flaw in flaws(item.round)] == []
    assert ("wait" in map(due, dealt(bet))) == (bet in ("buster", "lucky-ladies", "push-22", "pot-of-gold"))


@pytest.mark.parametrize(
    ("bet", "mistake"),
    [("21+3", "k-a-2-paid"), ("21+3", "a-2-3-missed"), ("top-3", "k-a-2-paid"), ("lucky-ladies", "soft-20-missed"),
     ("match-the-dealer", "second-match-missed")],
)  # fmt: skip
def test_the_known_traps_are_set(bet, mistake):
    tempting = (likely_mistakes(item.round, item.round.steps[item.step]) for item in dealt(SideBet(bet)))
    assert sum(any(mistake in diagnosis.mistakes for _, diagnosis in each) for each in tempting) >= 3


def test_it_deals_the_houses_own_bets_or_else_all_eight():
    def bets(rules):
        return {item.round.scenario.seats[0].side_bets[0] for item in Drill("side-bets", rules, 1).plan(70).items()}

    assert {bet for bet, _ in bets(house())} == set(SideBet) - {"push-22", "pot-of-gold"}
    assert {bet for bet, _ in bets(house("free-bet", side_bets=()))} == set(SideBet)
    (pairs,) = offering("perfect-pairs")
    own = house(decks=1, side_bets=(replace(pairs, least=300, most=300),))
    assert bets(own) == {("perfect-pairs", 300)}


STRAIGHT = deal("9c 9d", seat("7h 8h", side={"21+3": 5}), side_bets=offering("21+3"))
QUEENS = deal("Kc 9d", seat("Qh Qh", side={"lucky-ladies": 2}), side_bets=offering("lucky-ladies"))
BUSTER = deal("6c Kd 9s", seat("10h 9h", side={"buster": 5}), side_bets=offering("buster"))


@pytest.mark.parametrize(
    ("round_", "step", "commands", "mistake"),
    [
        (STRAIGHT, 0, [Act(Action.PAY), Enter("45")], None),
        (STRAIGHT, 0, [Act(Action.PAY), Enter("50")], "stake-included"),
        (STRAIGHT, 0, [Act(Action.TAKE)], "side-winner-taken"),
        (STRAIGHT, 0, [Act(Action.MOVE_ON)], "side-bet-left"),
        (QUEENS, 0, [Act(Action.MOVE_ON)], None),
        (QUEENS, 0, [Act(Action.PAY), Enter("250")], "queens-too-soon"),
        (QUEENS, 1, [Act(Action.PAY), Enter("250")], None),
        (BUSTER, 0, [Act(Action.TAKE)], "buster-too-soon"),
        (BUSTER, 5, [Act(Action.PAY), Enter("10")], None),
        (BUSTER, 5, [Act(Action.MOVE_ON)], "side-bet-left"),
    ],
)
def test_one_answer_settles_an_item_and_is_kept(round_, step, commands, mistake):
    account, plan = (
        Account(Store()),
        fixed_plan("One", RunSource(RunKind.REDO), [SideBetItem(round=round_, step=step, key="one")]),
    )
    session = account.start(plan)
    assert scene(session).table.marker.is_side_bet
    send(session, *commands)
    (run_,) = account.store.runs(account.trainee, plan.source)
    for each in (session, account.resume(run_, plan)):
        (mark,) = each.attempts[0].marks
        assert (mark.topic, mark.mistakes[:1]) == ("side-bets", (mistake,) if mistake else ())
    assert [each.recent.name for each in progress_of(account).topics] == ["Side bets"]


def test_the_command_takes_one_bet(tmp_path):
    printed = run("generate", "--drill", "side-bets", "--bet", "Lucky Ladies", "--count", 9).stdout
    (tmp_path / "pack.yaml").write_text(printed, encoding="utf-8")
    scenarios = json.loads(run("key", tmp_path / "pack.yaml", "--json").stdout)["scenarios"]
    assert [step["wager"] for each in scenarios for step in each["steps"] if "wager" in step] == ["lucky-ladies"] * 9
    assert "Pay or take the Buster" in run("drill", "side-bets", "--bet", "buster", "--plain", input="").output
    assert "lucky-ladies" in run("drill", "side-bets", "--bet", "lucky-laddies").output
    assert "Only the side-bets drill" in run("drill", "totals", "--bet", "buster").output


def test_a_class_can_set_one_bet(tmp_path):
    (tmp_path / "roster.csv").write_text("name\nAda")
    (path := tmp_path / "class.yaml").write_text("roster: roster.csv\nassignments:\n- {drill: side-bets, bet: top 3}")
    class_ = load_class(path)
    (work,) = class_.assignments
    assert {item.round.scenario.seats[0].side_bets[0][0] for item in plan_of(class_, work, 1).items()} == {"top-3"}
    assert terms(class_, work) == "20 questions of the side bets drill, on Top 3, in practice mode."
    path.write_text("roster: roster.csv\nassignments:\n- {drill: totals, bet: 25}")
    with pytest.raises(Unusable, match="Only the side-bets drill"):
        load_class(path)


def test_a_school_sets_the_new_time_targets(tmp_path):
    (tmp_path / "ours.yaml").write_text("targets: {side-bets: 30, Calls: 2}")
    targets = load_standards(tmp_path / "ours.yaml").targets
    assert [targets[name] for name in ("side-bets", "limits", "calls", "incidents")] == [30, 6, 2, 10]


def test_errors_are_planted_on_side_bets_and_tokes():
    rules = house(side_bets=offering("21+3", "lucky-ladies", "match-the-dealer", "buster"))
    wrong = [item for item in Drill("errors", rules, 1, 3).plan(300).items() if item.wrong]
    planted = {diagnose(item.round, item.round.steps[item.step], item.wrong).mistakes[0] for item in wrong}
    assert len([name for name in planted if name.area is Area.SIDE_BETS]) >= 8
    assert {"toke-forgotten", "toke-wrong-odds", "wrong-line"} <= planted
    for item in wrong:
        referee = Referee(item.round)
        for step in item.round.steps[: item.step]:
            referee.answer(right_answer(step))
        assert referee.answer(item.wrong)[0].result != "right"


@pytest.mark.parametrize("name", HOUSES)
def test_errors_offers_no_name_that_the_house_has_no_use_for(name):
    offered = {option for item in Drill("errors", house(name), 1).plan(80).items() for option in item.options}
    foreign = [each for each in Mistake if each.area is Area.SIDE_BETS or each in ("charlie-missed", "unit-ignored")]
    assert (offered & {MISTAKES[each].label for each in foreign}, len(offered) > 25) == (set(), True)


def missed(round_, command):
    """An account whose trainee has made this one mistake at the first side bet or toke."""
    account = Account(Store(clock=Clock()))
    session = account.start(fixed_plan("One", RunSource(RunKind.REDO), [RoundItem(round=round_, key="one")]))
    while session.exercise.referee.pending[0].spot.is_hand or not session.exercise.referee.pending[0].spot.seat:
        answer(session)
    send(session, command)
    assert session.phase is Phase.FEEDBACK
    deal_session(session)
    return account


def test_what_next_drills_side_bets_only_for_those_who_meet_them():
    def topics(rules):
        return [need.topic for need in coach.needs(Account(Store(), house=rules))]

    assert {"side-bets", "limits", "calls", "incidents"}.isdisjoint(topics(house()))
    assert "side-bets" in topics(STRAIGHT.house)
    account = missed(STRAIGHT, Act(Action.TAKE))
    assert button_at(account, "What next").detail.startswith("Side bets (missed lately)")
    assert sum(isinstance(item, SideBetItem) for item in what_next(account, 1).plan.items()) >= 5


def test_what_next_drills_a_missed_toke():
    account = missed(deal("9 9", seat("10 9", toke=1)), Act(Action.PUSH))
    items = [item for item in what_next(account, 1).plan.items() if isinstance(item, StepItem)]
    tokes = [item for item in items if item.round.steps[item.step].spot.is_toke]
    assert len(tokes) >= 2
    assert deal_session(Session(fixed_plan("Tokes", RunSource(RunKind.REDO), tokes))).clean == len(tokes)
    assert deal_session(Session(fixed_plan("Tokes", RunSource(RunKind.REDO), tokes)), wrong_every=1).clean == 0
