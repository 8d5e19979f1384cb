"""What each kind of exercise makes of a reply, and what a drill or the coach asks for."""

from typing import get_args

import pytest

from tests.support.written_rounds import deal, house, seat
from trainer.game.rules import Rule
from trainer.game.skills import Skill
from trainer.practice import exercises
from trainer.practice.drills.drill import Drill
from trainer.practice.exercises import start
from trainer.practice.items import Item, MostInsuranceItem, QuestionItem, RoundItem, StackItem, TotalItem, WatchItem
from trainer.storage.store import Store
from trainer.trainee import coach
from trainer.trainee.account import Account
from trainer.trainee.coach import NeedReason

FOUR_CARDS = TotalItem(round=deal("9 K", seat("2 3", "tap 4, tap 9, wave")))
THREE_CARDS = TotalItem(round=deal("9 K", seat("5 4", "tap 9, wave")))
BUST = TotalItem(round=deal("9 K", seat("10 2", "tap K")))
BET_OF_35 = deal("9 K", seat("10 10", bet=35))  # one 25 and two 5s


@pytest.mark.parametrize(
    ("item", "said", "mistake"),
    [
        (FOUR_CARDS, 19, "MISCOUNTED"),
        (THREE_CARDS, 19, "WRONG_TOTAL"),
        (BUST, 21, "BUST_AS_21"),
        (StackItem(round=BET_OF_35), 2500, "COLOUR_MISSED"),
        (StackItem(round=BET_OF_35), 4000, "CHIP_MISCOUNTED"),
        (MostInsuranceItem(round=BET_OF_35), 2000, "INSURANCE_OVER_HALF"),
        (MostInsuranceItem(round=BET_OF_35), 1500, "INSURANCE_CUT_SHORT"),
    ],
)
def test_a_wrong_figure_is_named_for_its_likely_cause(item, said, mistake):
    (mark,) = start(item).reply(said)
    assert (mark.result, [each.name for each in mark.mistakes]) == ("fault", [mistake])


def test_a_questions_first_hint_rules_out_a_wrong_option():
    exercise = start(QuestionItem(ask="Which?", options=("Yes", "No"), right=0))
    assert exercise.hints() == ["The answer is not this: No", "The answer is: Yes."]


def test_a_clean_round_is_watched_to_its_last_step():
    exercise = start(WatchItem(round=BET_OF_35))
    marks = [exercise.reply(0) for _ in range(4)]  # stand, reveal, stop, pay
    assert [len(each) for each in marks] == [0, 0, 0, 1]


def test_a_drill_goes_for_the_rule_that_is_asked_for():
    items = [Drill("outcomes", house(), 1).item(n, Rule.DEALER_BUST) for n in range(6)]
    assert {item.round.steps[item.step].rule for item in items} == {Rule.DEALER_BUST}


def test_only_a_whole_table_has_seats_and_numbered_rounds():
    drills = [Drill(name, house(), 1, seats=2) for name in ("table", "totals")]
    assert [(each.plan().seats, each.item(3).title) for each in drills] == [(2, "Round 3"), (None, "")]


def test_the_coach_names_two_needs_at_most():
    needs = [coach.Need(topic, 5, NeedReason.SLOW) for topic in (Skill.DRAWS, Skill.CHIPS, Skill.TOTALS)]
    assert coach.summary(needs) == "Draws (slow lately), chips (slow lately)"


def test_a_newcomer_is_offered_a_little_of_everything():
    account = Account(Store())
    assert coach.summary(coach.needs(account)).startswith("A little of everything")


def test_a_level_is_kept_within_the_three():
    account = Account(Store())
    account.set("level", "9")
    assert account.level == 3


def test_every_kind_of_item_has_an_exercise():
    assert {RoundItem, *exercises._EXERCISES} == set(get_args(Item))
