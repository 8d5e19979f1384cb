"""What a fault makes unknowable is listed and never guessed, and one fault gives one finding."""

import pytest

from tests.support.records import at, judged, one_round

WINNER = at("10 K", paid="10")


def test_after_an_overdraw_the_total_that_should_have_stood_settles():
    assert judged("10 7 4", at("10 9", paid="10")) == (["draw"], [], 1)
    assert judged("10 7 4", at("10 9", paid="take")) == (["draw", "payout 1.1 -20.00"], [], 1)


def test_only_results_that_depend_on_a_missing_draw_are_unchecked():
    bust, natural = at("10 6", "hit K", "take"), at("A K", paid="10")
    assert judged("9 7", WINNER, bust, natural) == (["draw", "payout 3.1 -5.00"], ["1.1"], 2)


def test_a_missing_second_card_leaves_a_blackjack_and_insurance_open():
    seat = at("A K", paid="15", insurance="5", insurance_paid="take")
    assert judged("A", seat, house="european") == (["draw"], ["1.1", "1"], 0)


@pytest.mark.parametrize("paid", ["10", "push", "take", "999"])
def test_a_hand_with_a_fault_is_not_judged_but_its_neighbour_is(paid):
    found = judged("9 9", at("10 4", "wave 5", paid), at("10 9", paid="push"))
    assert found == (["signal 1.1", "payout 2.1 -10.00"], ["1.1"], 1)


def test_hands_split_from_a_faulty_one_are_unchecked():
    assert judged("9 9", at("10 9", "split K K", "take take")) == (["request 1.1"], ["1.1", "1.2"], 0)
    assert judged("9 9", at("9 9", "scratch, split K K", "take take")) == (["signal 1.1"], ["1.1", "1.2"], 0)


def test_the_other_hand_of_a_sound_split_is_still_judged():
    seat = at("9 9", "split K 2, wave / wave 5", "push take")
    assert judged("9 9", seat) == (["signal 1.2", "payout 1.1 -10.00"], ["1.2"], 1)


def test_play_goes_on_with_the_cards_as_given():
    # The 5 makes 21, so the next card is a second fault. It would not be on 16.
    assert judged("9 9", at("10 6", "says hit 5, hit 2", "take"))[0] == ["signal 1.1", "request 1.1"]
    assert judged("9 9", at("10 2", "says hit 5, hit 2", "10"))[0] == ["signal 1.1"]


@pytest.mark.parametrize(
    ("cards", "play"),
    [
        ("6 5", "double 2, hit 2, hit 3"),
        ("10 2", "wave 2, wave 3"),
        ("10 2", "scratch, scratch"),
        ("10 6", "hit K, hit 2, hit 3"),
        ("A 9", "split 2 9, hit 5 / wave"),  # the ace is a split ace only because of the fault
    ],
)
def test_one_fault_that_goes_on_is_one_finding(cards, play):
    assert len(judged("9 9", at(cards, play, "take"))[0]) == 1


def test_a_fault_that_changed_the_hands_excuses_the_number_of_entries():
    assert judged("9 9", at("9 9", "split refused", "10 10")) == (["request 1.1"], ["1.1"], 0)


@pytest.mark.parametrize("play", ["wave 5", "wave K"], ids=["left", "bust"])
def test_a_missing_draw_that_depends_only_on_a_faulty_hand_is_unchecked(play):
    faulty = at("10 4", play, "take")
    assert judged("9 5", faulty) == (["signal 1.1"], ["draw", "1.1"], 0)
    assert judged("9 5 4", faulty) == (["signal 1.1"], ["1.1"], 0)
    assert judged("9 5", faulty, WINNER) == (["signal 1.1", "draw"], ["1.1", "2.1"], 0)


def test_a_surrender_let_through_leaves_the_draw_unchecked():
    assert judged("9 5", at("10 6", "surrender", "-5")) == (["request 1.1"], ["draw", "1.1"], 0)


def test_insurance_without_an_ace_is_found_and_its_result_unchecked():
    seat = at("10 9", paid="take", insurance="5", insurance_paid="10")
    assert judged("K A", seat) == (["insurance 1"], ["1"], 1)


@pytest.mark.parametrize("saw", ["", "no-peek"])
def test_cards_past_a_blackjack_are_one_finding_a_round(saw):
    seats = at("10 2", "hit 5", "take", saw=saw), at("8 8", "split 3 K, double 9 / wave", "take take", saw=saw)
    checked = one_round("A K", *seats, at("10 9", paid="push"))
    assert (checked.found, checked.unchecked) == (["procedure", "payout 3.1 10.00"], ["1.1", "2.1"])
    assert checked.findings[0]["mistakes"] == ["no-peek"]


@pytest.mark.parametrize("hole_card", ["peek-ace", "no-peek", "none"])
def test_play_before_a_blackjack_that_no_peek_would_find_is_right(hole_card):
    assert judged("K A", at("10 2", "hit 5", "take"), hole_card=hole_card) == ([], [], 1)


def test_what_the_money_shows_is_not_found_again_through_saw():
    assert judged("9 9", at("10 8", paid="10", saw="push-paid"))[0] == ["payout 1.1 10.00"]


def test_what_the_record_leaves_out_is_unchecked():
    assert judged("9 9", at("10 9"), WINNER) == ([], ["1.1"], 1)
    assert judged("9 9", at("9 9", "split K 8", "10")) == ([], ["1.2"], 1)
    assert judged("9 9", at("9 9", "split K 8", "/ take")) == ([], ["1.1"], 1)
    assert judged("A 7", at("10 9", paid="10", insurance="5")) == ([], ["1"], 1)


def test_a_record_with_nothing_to_judge_is_not_called_clean():
    checked = one_round("9 9", at("10 9"))
    assert (checked.code, checked.unchecked) == (2, ["1.1"])
    assert "No hand could be checked." in checked.stderr
