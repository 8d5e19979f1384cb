"""The felt's print: what it says, and what a lesson leaves out."""

import pytest

from tests.support.tui_screens import picture
from tests.support.written_rounds import house, offering
from trainer.game.money import Odds
from trainer.game.procedure import play_round
from trainer.game.skills import Skill
from trainer.game.steps import amount_of, skill_of
from trainer.game.value import replace
from trainer.grading.answers import action_for
from trainer.library.finding import load_packs
from trainer.practice.plans import Mode, pack_plan
from trainer.practice.session import Session
from trainer.text.felt import felt, signs

# Each printed setting, with a value for it that the shoe game does not have.
OTHER_RULES = {
    "game": "hand-held",
    "even_money": False,
    "hole_card": "no-peek",
    "late_blackjack_takes": "one-bet",
    "naturals_paid": "at-end",
    "double_on": "10-11",
    "double_for_less": False,
    "double_after_split": False,
    "double_card": "up",
    "split_by": "rank",
    "max_hands": 2,
    "resplit_aces": True,
    "hit_split_aces": True,
    "surrender": True,
    "settle_from": "first-base",
    "round_to": 100,
    "insurance_for": "naturals",
    "blackjack_unit": 500,
    "natural_tie": "wins",
    "charlie": 5,
    "dealer_22": "pushes",
    "dealer_plays_out": True,
    "twenty_one": "wins",
    "double_cards": "any",
    "rescue": True,
    "free_doubles": "9-11",
    "free_splits": "any",
    "side_bets_settled": "with-hand",
}


def actions_of(pack):
    return Session(pack_plan(pack), Mode.PRACTICE).lesson_actions


def graded(round_, skills):
    steps = [(action_for(step), step.spot, amount_of(step)) for step in round_.steps if skill_of(step) in skills]
    return steps if Skill.ORDER in skills else sorted(steps, key=repr)


def test_the_first_lesson_prints_only_the_headlines_and_the_second_no_doubles_or_splits():
    for name in ("card-values", "signals"):
        assert felt(house(), actions_of(load_packs(name)[0]))[1:] == ((), (), ())
    assert felt(house(), actions_of(load_packs("doubles")[0])).requests == (
        "Double on any two cards",
        "Double for less is allowed",
        "Double card down unless stiff",
    )


def test_a_lesson_prints_every_rule_that_would_change_one_of_its_answers():
    for pack in load_packs("course"):
        actions = actions_of(pack)
        for entry in pack.entries:
            table = entry.round.house
            for setting, value in OTHER_RULES.items():
                other = replace(table, **{setting: value})
                if felt(other) != felt(table) and felt(other, actions) == felt(table, actions):
                    there = play_round(other, entry.round.scenario)
                    assert graded(there, entry.skills) == graded(entry.round, entry.skills), (entry.key, setting)


@pytest.mark.parametrize(
    ("odds", "unit", "printed"),
    [
        (Odds(6, 5), 500, "$6 for each $5"),
        (Odds(3, 2), 500, "$7.50 for each $5"),
        (Odds(3, 2), 25, "3 to 2 for each $0.25"),  # 37.5 cents is no amount
    ],
)
def test_odds_on_whole_units_are_printed_as_money(odds, unit, printed):
    table = house(blackjack_pays=odds, blackjack_unit=unit)
    assert f"Blackjack pays {printed}. The rest pays 1 to 1." in felt(table).conventions


@pytest.mark.parametrize(("mode", "printed"), [(Mode.PRACTICE, False), (Mode.EXAM, True)])
def test_the_table_of_the_first_lesson_has_the_rule_for_splits_only_in_an_exam(mode, printed):
    plan = replace(pack_plan(load_packs("card-values")[0]), intro="")
    assert ("Split equal values" in picture(Session(plan, mode)).canvas.text()) is printed


@pytest.mark.parametrize(
    ("settings", "printed", "gone"),
    [
        ({"deck": "spanish"}, ["No 10s"], []),
        (
            {"twenty_one": "wins", "naturals_paid": "at-end"},
            ["21 always wins", "Double card is face up", "Pay a 21 at once", "Pay blackjacks at the end"],
            ["Double card down unless stiff", "Pay blackjacks in turn"],
        ),
        ({"double_cards": "3"}, ["Double on two or three cards"], ["Double on any two cards"]),
        (
            {"double_cards": "any", "double_on": "10-11"},
            ["Double on any number of cards", "Double only hard 10 to 11"],
            ["Double on any two cards"],
        ),
        (
            {"rescue": True},
            ["Double card is face up", "Rescue, but no surrender"],
            ["Double card down unless stiff", "No surrender"],
        ),
        ({"free_doubles": "10-11"}, ["Free double on hard 10 to 11"], []),
        ({"free_splits": "any"}, ["Free split on any pair"], []),
        ({"side_bets_settled": "with-hand", "side_bets": offering("21+3")}, ["Settle side bets with the hand"], []),
        ({"side_bets_settled": "with-hand", "side_bets": offering("buster")}, [], []),  # which it does not move
    ],
)
def test_a_setting_prints_its_lines_and_takes_away_those_that_it_makes_false(settings, printed, gone):
    usual, lines = ({line for part in felt(each) for line in part} for each in (house(), house(**settings)))
    assert (sorted(lines - usual), sorted(usual - lines)) == (printed, gone)


def test_the_bonus_table_is_a_sign_even_with_no_side_bets():
    _, bonuses, _ = signs(house("spanish-21", side_bets=()))
    assert (bonuses.heading, len(bonuses.rows), bonuses.rows[-1]) == ("Bonuses", 9, ("7-7-7 in spades", "3 to 1"))
