"""The drills of bonuses and free bets, and what those games add to the other drills."""

from collections import Counter
from functools import cache

import pytest

from tests.support.trainees import scene, send
from tests.support.written_rounds import deal, house, offering, seat
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.cards import total
from trainer.game.rules import Rule
from trainer.game.steps import Pay, Refuse
from trainer.game.wagers import SideBet
from trainer.grading.answers import Action
from trainer.grading.diagnosis import diagnose
from trainer.practice import exercises
from trainer.practice.commands import Act, Enter
from trainer.practice.drills.drill import Drill
from trainer.practice.items import SideBetItem, WholeStepItem
from trainer.practice.plans import RunKind, RunSource, fixed_plan
from trainer.practice.session import Session
from trainer.storage.store import Store
from trainer.trainee.account import Account
from trainer.trainee.sprints import start_sprint

SPANISH, FREE_BET = house("spanish-21"), house("free-bet")


@cache
def steps_of(name, rules, count):
    return [item.round.steps[item.step] for item in Drill(name, rules, 1, level=3).plan(count).items()]


def ranks(hand):
    return "".join(sorted(each.rank for each in hand.cards))


def marks_after(item, *commands):
    session = send(Session(fixed_plan("One", RunSource(RunKind.REDO), [item])), *commands)
    return [(mark.result, mark.mistakes[:1], mark.text) for mark in session.attempts[0].marks]


def test_every_bonus_comes_up_and_about_half_of_the_hands_have_none():
    steps = steps_of("bonuses", SPANISH, 240)
    lines = Counter(step.bonus if isinstance(step, Pay) else None for step in steps)
    assert set(lines) == {None, *USUAL_BONUSES}
    assert 0.35 < lines[None] / len(steps) < 0.65
    assert any(step.amount % 100 for step in steps if step.rule is Rule.BONUS)
    assert any(step.hand.split for step in steps if step.rule is Rule.BONUS)


def test_the_bonus_drill_has_near_misses_and_plain_winners():
    steps = steps_of("bonuses", SPANISH, 240)
    plain = [step.hand for step in steps if isinstance(step, Pay) and not step.bonus]
    seen = {(len(hand.cards), hand.total, bool(hand.doubled)) for hand in plain}
    assert {(5, 20, False), (4, 21, False), (5, 21, True), (3, 21, True), (3, 19, False)} <= seen
    assert {step.do for step in steps if ranks(step.hand) == "778"} == {"take"}
    suits = [{each.suit for each in step.hand.cards} for step in steps if ranks(step.hand) == "678"]
    assert {"s", "c"} in suits


def test_only_the_houses_own_lines_are_drilled_and_a_split_hand_may_be_barred():
    rules = house(bonuses=USUAL_BONUSES[-3:], bonus_after_split=False, decks=1)
    paid = [step for step in steps_of("bonuses", rules, 100) if isinstance(step, Pay)]
    assert {step.bonus.name for step in paid if step.bonus} == {"777"}  # one deck has no suited sevens
    assert {step.bonus for step in paid if step.hand.split} == {None}


def test_free_requests_qualify_or_just_miss():
    asked = [step for step in steps_of("free-bets", FREE_BET, 400) if hasattr(step, "request")]

    def facts(refused):
        return {
            (step.request.name, len(step.hand.cards), step.hand.total, step.hand.soft)
            for step in asked
            if isinstance(step, Refuse) == refused
        }

    hard = [("free double", 2, total, False) for total in (8, 9, 10, 11, 12)]
    assert {hard[0], hard[4], ("free double", 2, 19, True), ("free double", 3, 11, False)} <= facts(refused=True)
    assert ("free split", 2, 20, False) in facts(refused=True)
    assert {*hard[1:4], ("free split", 2, 12, True), ("split", 2, 20, False)} <= facts(refused=False)
    assert {hard[0], hard[4]}.isdisjoint(facts(refused=False))
    assert any(step.hand.split and step.do == "split" for step in asked)
    assert max(Counter(step.do for step in asked).values()) < len(asked) / 2


def test_chosen_players_do_not_pay_for_a_double_that_makes_no_sense():
    long_hands = [step.hand for step in steps_of("bonuses", SPANISH, 240) if len(step.hand.cards) > 3]
    assert {total(hand.cards[:-1]) for hand in long_hands if hand.doubled} == {11}
    asked = [step for step in steps_of("free-bets", FREE_BET, 400) if step.do == "double" and not step.request.free]
    assert max(step.hand.total for step in asked) <= 18


def test_a_player_with_a_pot_of_gold_seldom_pays_for_what_would_be_free():
    rounds = [item.round for item in Drill("side-bets", FREE_BET, 1, level=3, bet=SideBet.POT_OF_GOLD).plan(60).items()]
    paid = [step for each in rounds for step in each.steps if step.do in ("double", "split") and not step.request.free]
    needless = [step for step in paid if not step.hand.soft and step.hand.total != 20]
    assert (len(paid) > 20, len(needless) < len(paid) / 5) == (True, True)


def test_every_kind_of_hand_is_settled_against_every_result():
    """In bets: what the hand wins or loses, by whether its bet and its double are lammers."""
    seen = {
        (step.hand.free_bet, step.hand.doubled and 1 + step.hand.free_double, step.gain / step.hand.bet, step.rule)
        for step in steps_of("free-bets", FREE_BET, 400)
        if hasattr(step, "gain")
    }
    no_double, paid, free = 0, 1, 2
    rows = {(False, free): (2, -1), (True, no_double): (1, 0), (True, free): (2, 0), (True, paid): (2, -1)}
    for row, (wins, loses) in rows.items():
        results = {each[2:] for each in seen if each[:2] == row}
        assert {(loses, Rule.LOWER_LOSES), (0, Rule.PUSH), (0, Rule.DEALER_22)} <= results
        assert {gain for gain, _ in results} == {wins, loses, 0}


@pytest.mark.parametrize(
    ("commands", "marked"),
    [
        ([Act(Action.PAY), Enter("22.50")], ("right", ())),
        ([Act(Action.PAY), Enter("15")], ("fault", ("bonus-missed",))),
    ],
)
def test_a_bonus_is_asked_for_with_its_amount(commands, marked):
    round_ = deal("9c Kd", seat("6h 7d", "hit 8c", bet="15"), bonuses=USUAL_BONUSES, twenty_one="wins")
    assert [each[:2] for each in marks_after(WholeStepItem(round=round_, step=1), *commands)] == [marked]


@pytest.mark.parametrize(
    ("name", "bet", "said"),
    [
        ("bonuses", None, "This table has no bonuses, so the drill deals Spanish 21"),
        ("free-bets", None, "This table has no free bets, so the drill deals Free Bet"),
        ("side-bets", SideBet.POT_OF_GOLD, "This table has no free bets, so the drill deals Free Bet"),
    ],
)
def test_a_house_without_the_subject_is_lent_the_game_and_keeps_its_money(name, bet, said):
    own = house("uk", min_bet=25_00)
    drill = Drill(name, own, 1, bet=bet)
    assert scene(Session(drill.plan(1))).intro.startswith(said)
    lent = drill.dealt_house()
    assert (lent.currency, lent.chips, lent.min_bet, lent.hole_card) == ("£", own.chips, 25_00, "peek")
    at_home = Drill(name, lent, 1, bet=bet)
    assert (at_home.plan(1).intro, at_home.dealt_house()) == ("", lent)


def test_a_sprint_says_that_its_game_is_lent():
    assert "so the drill deals Spanish 21" in start_sprint(Account(Store()), "bonuses", 1).plan.intro


def test_a_users_own_house_of_the_same_name_is_not_what_is_lent(tmp_path, monkeypatch):
    monkeypatch.setenv("DEALER_TRAINER_HOME", str(tmp_path))
    (tmp_path / "houses").mkdir()
    (tmp_path / "houses" / "spanish-21.yaml").write_text("name: Mine", encoding="utf-8")
    assert Drill("bonuses", house(), 1).dealt_house().bonuses == USUAL_BONUSES


@pytest.mark.parametrize(
    ("name", "rule", "found"),
    [
        ("outcomes", Rule.BONUS, lambda step: step.rule is Rule.BONUS),
        ("outcomes", Rule.TWENTY_ONE_WINS, lambda step: step.rule is Rule.TWENTY_ONE_WINS),
        ("outcomes", Rule.RESCUE, lambda step: step.rule is Rule.RESCUE),
        ("outcomes", Rule.LAMMER, lambda step: step.hand.lammers and step.do == "pay"),
        ("signals", Rule.FREE_DOUBLE, lambda step: step.request.name == "free double"),
        ("signals", Rule.FREE_SPLIT, lambda step: step.request.name == "free split"),
        ("side-bets", Rule.PUSH_22, lambda step: step.rule is Rule.PUSH_22),
        ("side-bets", Rule.POT_OF_GOLD, lambda step: step.rule is Rule.POT_OF_GOLD),
    ],
)
def test_practice_can_go_for_a_missed_rule_of_these_games_at_any_house(name, rule, found):
    for rules in (house("main-floor"), SPANISH, FREE_BET):
        items = [Drill(name, rules, 1).item(number, rule) for number in range(4)]
        assert any(found(item.round.steps[item.step]) for item in items)


@pytest.mark.parametrize(
    ("timing", "reason"), [("after-peek", "settles it after the peek."), ("with-hand", "settles it with the hand.")]
)
def test_a_side_bet_waits_for_the_time_that_the_house_says(timing, reason):
    settings = {"side_bets": offering("21+3"), "side_bets_settled": timing}
    item = SideBetItem(round=deal("Kc 9d", seat("Qh Jh", side={"21+3": 5}), **settings), step=0)
    assert marks_after(item, Act(Action.MOVE_ON))[0][0] == "right"
    ((result, _, text),) = marks_after(item, Act(Action.PAY), Enter("45"))
    assert (result, text.endswith(reason)) == ("fault", True)
    dealt = Drill("side-bets", house(**settings), 1).plan(30).items()
    assert {exercises.start(each).waits for each in dealt} == {True, False}


@pytest.mark.parametrize(
    ("rules", "names"),
    [
        (
            SPANISH,
            "bonus-missed bonus-wrong-line bonus-on-double bonus-not-earned twenty-one-not-paid rescue-half "
            "rescue-in-full",
        ),
        (FREE_BET, "lammer-not-paid lammer-taken free-bet-not-allowed free-bet-refused dealer-22-paid"),
    ],
)
def test_the_drill_of_errors_plants_each_games_mistakes(rules, names):
    items = [item for item in Drill("errors", rules, 1).plan(150).items() if item.wrong]
    planted = {diagnose(item.round, item.round.steps[item.step], item.wrong).mistakes[0] for item in items}
    assert set(names.split()) <= planted
