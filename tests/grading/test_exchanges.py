"""Buy-ins, change and colour-ups: which chips are right, which are a slip, and the answer that is shown."""

import random

import pytest

from tests.support.pit_rounds import cash, chips, heap, pit, results, table
from tests.support.written_rounds import house, seat
from trainer.game.chips import LOOSE, ChipGroup, cut, value_of
from trainer.game.exchanges import PutDown, Work
from trainer.game.house import Chip
from trainer.game.value import replace
from trainer.game.wagers import WagerKind
from trainer.grading.answers import Action, Answer, right_answer
from trainer.grading.referee import Referee
from trainer.text.feedback import slip_correction


def change(text):
    return heap(Work.CHANGE, text)


def colour_up(text):
    return heap(Work.COLOUR_UP, text)


def giving(round_, given):
    return Answer(Action.EXCHANGE, round_.steps[0].spot, chips=chips(given))


@pytest.mark.parametrize(
    ("put_down", "minimum", "bet", "given", "slip"),
    [
        (cash(100), 5, 0, "20 red", ""),
        (cash(100), 5, 0, "3 green 5 red", ""),
        (cash(100), 25, 0, "4 green", ""),
        (cash(100), 15, 0, "4 green", "minimum-not-given"),
        (cash(100), 15, 25, "4 green", ""),
        (cash(10), 15, 0, "2 red", ""),
        (cash(500), 15, 50, "20 green", ""),
        (cash(500), 15, 50, "4 black 20 red", ""),
        (cash(500), 15, 50, "500 white", "too-many-chips"),
        (cash(600), 15, 50, "6 black", "minimum-not-given"),
        (cash(600), 15, 200, "6 black", ""),
        (cash(300), 5, 5, "60 red", ""),
        (cash(305), 5, 5, "61 red", "too-many-chips"),
        (cash(70_000), 1000, 1000, "70 orange", ""),
        (cash(70_000), 1000, 1000, "69 orange 2 purple", "too-many-chips"),
        (cash(100), 15, 15, "19 red 5 white", ""),
        (cash(100), 15, 15, "19 red 2 pink", ""),
        (cash(100), 15, 15, "19 red 4 white 2 silver", "needless-coins"),
        (cash(100), 15, 15, "19 red 1 pink 2 white 1 silver", "needless-coins"),
        (cash(37.5), 5, 5, "7 red 2 white 1 silver", ""),
        (cash(37.5), 5, 5, "7 red 1 white 3 silver", "needless-coins"),
        (cash(20), 0.5, 0, "40 silver", ""),
        (change("1 black"), 10, 0, "2 green 10 red", ""),
        (change("1 purple"), 15, 50, "20 green", ""),
        (change("1 purple"), 15, 50, "5 black", "minimum-not-given"),
        (change("1 purple"), 5, 5, "100 red", "too-many-chips"),
        (change("2 black"), 5, 5, "1 black 20 red", ""),
        (change("1 white"), 5, 5, "2 silver", ""),
        (colour_up("24 green"), 5, 0, "6 black", ""),
        (colour_up("24 green"), 5, 0, "1 purple 1 black", ""),
        (colour_up("24 green"), 5, 0, "5 black 4 green", "not-fewest-chips"),
        (colour_up("24 green"), 5, 0, "1 purple 4 green", "not-fewest-chips"),
        (colour_up("24 green"), 5, 0, "24 green", "not-fewest-chips"),
        (colour_up("20 green 20 red"), 15, 0, "6 black", ""),
        (colour_up("20 green 20 red"), 15, 0, "24 green", ""),
        (colour_up("20 green 5 red"), 15, 0, "21 green", "not-fewest-chips"),
        (colour_up("23 red 7 green"), 5, 0, "2 black 3 green 3 red", ""),
        (colour_up("23 red 7 green"), 5, 0, "11 green 3 red", ""),
        (colour_up("23 red 7 green"), 5, 0, "2 black 18 red", "not-fewest-chips"),
        (colour_up("8 red 1 green 8 red"), 5, 0, "4 green 1 red", ""),
        (colour_up("2 purple 20 red"), 5, 0, "44 green", "not-fewest-chips"),
        (colour_up("3 green 2 pink"), 5, 0, "3 green 1 red", ""),
    ],
)
def test_chips_of_the_right_value_are_right_and_an_awkward_mix_is_a_slip(put_down, minimum, bet, given, slip):
    round_ = table(put_down, minimum, bet)
    assert results(Referee(round_), giving(round_, given)) == [f"{slip} (slip)"] * bool(slip) + ["right"]


@pytest.mark.parametrize(
    ("put_down", "given", "fault"),
    [
        (cash(100), "19 red", "exchange-wrong-sum"),
        (colour_up("24 green"), "5 black", "exchange-wrong-sum"),
        (change("1 black"), "1 black", "change-not-smaller"),
        (change("5 black"), "1 purple", "change-not-smaller"),
    ],
)
def test_the_wrong_value_is_a_fault_and_so_is_change_that_changes_nothing(put_down, given, fault):
    round_ = table(put_down, 100, 100)
    assert results(Referee(round_), giving(round_, given)) == [f"{fault} (fault)"]


@pytest.mark.parametrize(
    ("put_down", "minimum", "bet", "usual"),
    [
        (cash(100), 5, 0, "20 red"),
        (cash(100), 25, 0, "4 green"),
        (cash(100), 15, 15, "20 red"),
        (cash(500), 15, 50, "20 green"),
        (cash(600), 15, 50, "1 black 20 green"),
        (cash(500), 15, 65, "19 green 5 red"),
        (cash(1000), 5, 200, "10 black"),
        (cash(100), 5, 200, "20 red"),
        (change("1 purple"), 15, 50, "20 green"),
        (change("1 black"), 5, 100, "4 green"),
        (colour_up("24 green"), 5, 0, "1 purple 1 black"),
    ],
)
def test_the_answer_shown_is_mostly_the_chip_that_the_player_bets(put_down, minimum, bet, usual):
    assert table(put_down, minimum, bet).steps[0].usual == chips(usual)


def test_a_player_who_bets_fifty_in_reds_is_given_reds():
    player = replace(seat("10 9", bet=50, number=5), stacks=((WagerKind.HAND, chips("10 red")),))
    assert pit("9 9", player, before=(cash(100),)).steps[0].usual == chips("20 red")


def test_a_slip_says_what_was_awkward_and_what_is_usual():
    round_ = table(cash(500), 15, 50)
    answer = giving(round_, "500 white")
    slip = Referee(round_).answer(answer)[0]
    assert slip_correction(round_, slip.step, answer, slip.diagnosis) == (
        "The value is right, but that is more than 60 chips. It is better to give 20 green."
    )


def test_under_any_rack_the_answer_shown_is_right_and_is_made_of_chips():
    rng = random.Random(3)
    values = [*house().chips, Chip(2_00, "blue"), Chip(10_00, "gold"), Chip(20_00, "yellow")]
    for _ in range(600):
        rack = tuple(sorted(rng.sample(values, rng.randint(2, 7))))
        bet, minimum = (rng.choice(rack).value * rng.randint(1, 12) for _ in range(2))
        stack = tuple(ChipGroup(chip, rng.randint(1, 30)) for chip in rng.sample(rack, rng.randint(1, 2)))
        work = rng.choice(list(Work))
        put_down = PutDown(1, work, value_of(stack), () if work is Work.BUY_IN else stack)
        player = replace(seat("10 9"), bet=max(bet, minimum))
        round_ = pit("9 9", player, before=(put_down,), chips=rack, min_bet=minimum)
        assert results(Referee(round_), right_answer(round_.steps[0])) == ["right"]
        if work is Work.BUY_IN and cut(put_down.amount, rack)[-1].chip.colour != LOOSE:
            assert all(chip in rack for chip, _ in round_.steps[0].usual)
