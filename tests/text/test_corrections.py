"""Corrections and rules that must be worded for the house, or for what can be seen."""

import pytest

from tests.support.written_rounds import deal, house, seat
from trainer.game.rules import Rule
from trainer.grading.answers import Action, Answer
from trainer.grading.diagnosis import diagnose
from trainer.text.feedback import correction, with_reason
from trainer.text.rulebook import rulebook


def corrected(round_, due, action, amount=None):
    step = next(step for step in round_.steps if step.do == due)
    answer = Answer(action, step.spot, amount)
    return correction(round_, step, answer, diagnose(round_, step, answer, at_table=True))


@pytest.mark.parametrize(("at", "play"), [("hand-held", "scrape {}, tuck"), ("shoe", "double {}")])
def test_paying_a_hidden_hand_early_does_not_tell_whether_it_is_21(at, play):
    said = {corrected(deal("9 9", seat("6 5", play.format(card)), at=at), "stand", Action.PAY, 15_00) for card in "K9"}
    assert said == {"That bet has not won or lost yet. Move on from seat 1."}


def test_paying_a_face_up_21_early_says_that_it_is_no_blackjack():
    said = corrected(deal("9 9", seat("6 5", "tap K")), "stand", Action.PAY, 15_00)
    assert said.startswith("21 with three or more cards is not a blackjack.")


@pytest.mark.parametrize(
    ("hole_card", "said"),
    [("peek-ace", "does not peek under that up card"), ("no-peek", "never peeks"), ("none", "never peeks")],
)
def test_a_needless_peek_does_not_suggest_a_peek_that_the_house_lacks(hole_card, said):
    round_ = deal("K 9", seat("10 9"), hole_card=hole_card)
    assert corrected(round_, "stand", Action.PEEK) == f"This house {said}. Move on from seat 1."


@pytest.mark.parametrize(("cards", "why"), [("7 6", "7 and 6 are not a pair"), ("K Q", "are not a pair in this house")])
def test_only_equal_values_are_a_pair_in_some_other_house(cards, why):
    round_ = deal("9 9", seat(cards, "split refused"), split_by="rank")
    assert with_reason(round_, round_.steps[0]).endswith(f"{why}.")


def test_a_surrender_takes_only_part_of_the_toke():
    round_ = deal("9 9", seat("10 6", "surrender", toke=5), surrender=True, round_to=100)
    assert with_reason(round_, round_.steps[1]) == (
        "Take $3 of the toke at seat 1: half stays after a surrender, and half of $5, rounded down, is $2."
    )


@pytest.mark.parametrize(("at", "waits"), [("european", True), ("shoe", False)])
def test_the_rule_on_busts_says_where_one_must_wait(at, waits):
    assert ("must wait" in rulebook(house(at, late_blackjack_takes="original-bet"))[Rule.BUST].text) is waits
