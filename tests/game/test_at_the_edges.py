"""Calls, conversions, stakes and suits, each on both sides of its limit."""

import pytest

from tests.support.pit_rounds import CALLS, RACK, chips, heap, pit, putting_out
from tests.support.written_rounds import house, offering, scenario, seat, steps
from trainer.formats import values
from trainer.game.exchanges import Conversion, Misstep, Work
from trainer.game.floor import CallId, Mishap
from trainer.game.money import spoken
from trainer.game.pay_tables import rests_on_unknown
from trainer.game.rules import Rule
from trainer.game.scenario import excess_card, with_suits
from trainer.game.steps import Stage
from trainer.game.value import replace
from trainer.game.wagers import SideBet, WagerKind


@pytest.mark.parametrize(
    ("cards", "play", "called"),
    [
        ("6 5", "double 9", []),
        ("6 5", "double 9 for 5", ["double-for-less"]),
        ("7 5", "double 9", ["double-hard-12"]),
        ("10 6", "hit 2", []),
        ("10 7", "hit 2", ["hit-hard-17"]),
        ("K Q", "split 9 9", ["split-tens"]),
        ("10 6", "surrender", ["surrender"]),
    ],
)
def test_the_calls_that_a_request_needs(cards, play, called):
    round_ = pit("9 9", seat(cards, play), calls=CALLS, surrender=True)
    assert [step.call for step in round_.steps if step.do == "call"] == called
    assert [name for name in round_.step_ids() if "call" in name] == [f"call 1.1 {call}" for call in called]


def test_a_side_bet_is_called_from_the_amount_that_it_wins():
    def calls(stake):  # a straight wins 9 to 1, and the call is from 100
        round_ = pit("9c 9", seat("7h 8h", side={"21+3": stake}), calls=CALLS, side_bets=offering("21+3"))
        return [name for name in round_.step_ids() if "call" in name]

    assert (calls(11), calls(12)) == ([], ["call 1 21+3 side-bet-win"])


def test_what_a_house_has_decides_its_calls_and_its_mishaps():
    assert house(calls=((CallId.SURRENDER, 0),)).call_list == (CallId.SURRENDER, CallId.FLOOR)
    lacking = [
        [each for each in Mishap if not house(name).can_have(each)] for name in ("shoe", "european", "hand-held")
    ]
    assert lacking == [[], [Mishap.HOLE_CARD_EXPOSED], [Mishap.CARD_FACE_UP]]


def test_a_colour_up_and_change_cite_their_own_rules():
    round_ = pit("9 9", seat("10 9"), before=(heap(Work.COLOUR_UP, "20 red"), heap(Work.CHANGE, "1 black", 6)))
    assert [step.rule for step in round_.steps[:2]] == [Rule.COLOUR_UP, Rule.BUY_IN]


def test_a_conversion():
    conversion = Conversion(RACK["red"], 18, 90_00)
    assert conversion.usual(house().chips) == chips("1 black")  # and two reds come back
    assert conversion.change_from(chips("1 black")) == 10_00
    given = ("1 black", "4 green", "7 green", "8 green", "3 green", "1 black 1 white", "3 green 3 red", "1 black 1 red")
    assert [conversion.misstep_in(chips(each)) for each in given] == [
        *(None, None, None),
        Misstep.NO_CHANGE_IN_BET,
        Misstep.SHORT,
        Misstep.NO_CHANGE_IN_BET,
        Misstep.NOT_CONVERTED,
        Misstep.NOT_CONVERTED,
    ]
    assert Conversion(RACK["red"], 5, 25_00).misstep_in(chips("1 green")) is None
    assert Conversion(RACK["red"], 5, 25_00).misstep_in(chips("2 green")) is None  # the whole bet is the change
    assert Conversion(RACK["red"], 13, 97_50).usual(house().chips) == chips("1 black 1 pink")


def test_stakes_reach_both_limits():
    assert list(house(round_to=1_00).stakes_within(1_50, 4_00)) == [2_00, 3_00, 4_00]


def test_a_currency_that_ends_in_a_letter_has_a_space_after_it():
    assert [spoken(5_00, each) for each in ("R", "kr", "kr.", "A$")] == ["R 5", "kr 5", "kr.5", "A$5"]


def test_a_surrender_takes_half_of_the_toke():
    assert "take 1 toke 2.00" in steps(pit("9 9", seat("10 6", "surrender", toke=4), surrender=True))


def test_one_deck_holds_four_of_a_rank_and_one_of_each_suit():
    four = scenario("8 8h", seat("8 2", "hit 8"))
    assert excess_card(four, 1) is None
    assert str(excess_card(scenario("8 8", seat("8 8", "hit 8")), 1)) == "8"
    filled = list(with_suits(four, 1).all_cards())
    assert str(filled[1]) == "8h"
    assert sorted(each.suit for each in filled if each.rank == "8") == ["c", "d", "h", "s"]


@pytest.mark.parametrize(
    ("bet", "cards", "dealer", "decks", "unknown"),
    [
        ("perfect-pairs", "8h 8", "9", 6, True),
        ("21+3", "2h 2h", "9h", 2, False),
        ("lucky-ladies", "Qh Q", "A", 1, False),  # one deck has no second queen of hearts
        ("lucky-ladies", "Qh Q", "A", 2, True),
        ("perfect-pairs", "8h 9", "9", 6, False),
        ("21+3", "2h 7h", "9", 1, True),
    ],
)
def test_a_missing_suit_matters_only_where_it_could_change_the_line(bet, cards, dealer, decks, unknown):
    assert rests_on_unknown(*offering(bet), values.cards(cards), values.cards(dealer), decks) is unknown


def test_when_each_result_falls_due():
    def last(round_):
        step = round_.steps[-1]
        return step.do, step.stage, step.rule

    waits = pit("K 9", seat("7 5", "double K"), hole_card="none", late_blackjack_takes="original-bet")
    assert last(waits) == ("take", Stage.SETTLE, Rule.BUST)
    assert pit("9 9", seat("2 3", "hit 2, hit 3, hit 4"), charlie=5).steps[3].stage is Stage.PLAY
    assert pit("A 9", seat("A K", insurance="even-money")).steps[1].stage is Stage.INSURING
    assert pit("9 9", seat("10 6", "hit 5, wave")).steps[1].rule is Rule.TWENTY_ONE_CLOSED
    assert steps(pit("K 9", seat("A K"), hole_card="no-peek", naturals_paid="before-play")).endswith("pay 1.1 15.00")
    buster = pit("6 10 7", seat("10 9", side={"buster": 5}), side_bets=offering("buster"))
    assert steps(buster).endswith("pay 1 buster 10.00")


def test_a_side_bet_under_its_minimum_is_refused_and_a_bet_at_the_minimum_is_not():
    table = replace(*offering("21+3"), least=2_00)
    put_out = ((SideBet.TWENTY_ONE_PLUS_3, 1_00), (WagerKind.HAND, 5_00))
    round_ = pit("9 9", replace(seat("10 9", bet=5, side={"21+3": 2}), put_out=put_out), side_bets=(table,))
    assert steps(round_).startswith("refuse 1 21+3, deal")


def test_a_double_may_match_the_bet_and_three_cards_may_not_be_split():
    assert steps(pit("9 9", seat("6 5", "double 9 for 10"), double_for_less=False)).startswith("double 1.1")
    assert steps(pit("9 9", seat("2 2", "hit 3, split refused"))).startswith("hit 1.1, refuse 1.1")


def test_a_bet_at_the_maximum_is_not_cut_back():
    assert steps(pit("9 9", putting_out(5000, "10 9", bet=5000))).startswith("deal")
