"""The working, the instructions and the rules of Spanish 21 and Free Bet, word for word where the words matter."""

import pytest

from tests.support.refereeing import mistake
from tests.support.written_rounds import deal, house, offering, run, seat
from trainer.game.rules import Rule
from trainer.text.bonuses import bonus_rows
from trainer.text.feedback import with_reason
from trainer.text.rulebook import rulebook


def spanish(cards, play, bet=15, toke=0, **settings):
    return deal("9 9", seat(cards, play, bet=bet, toke=toke), at="spanish-21", **settings)


def free(cards, play, dealer="9c 9d", side=None, **settings):
    return deal(dealer, seat(cards, play, bet=25, side=side), at="free-bet", **settings)


def said(round_, step_id):
    return with_reason(round_, round_.steps[round_.step_ids().index(step_id)])


SIX_CARDS = "hit 2, hit 3, hit 4, hit 7"
GOLD, PUSH_22 = {"pot-of-gold": 5}, {"push-22": 5}


@pytest.mark.parametrize(
    ("round_", "step_id", "words"),
    [
        (spanish("2 3", SIX_CARDS), "pay 1.1", "Pay $30 to seat 1. Six cards make 21: 2 to 1 on $15 is $30."),
        (deal("K A", seat("A K"), at="spanish-21"), "pay 1.1", "beats your blackjack, and pays 3 to 2"),
        (spanish("8s 6s", "hit 7s"), "pay 1.1", "8♠ 6♠ 7♠ make a 6-7-8 in spades: 3 to 1 on $15 is $45."),
        (spanish("7s 7h", "hit 7s", round_to=100), "pay 1.1", "a 7-7-7: 3 to 2 on $15, rounded down, is $22."),
        (spanish("7s 7h", "double 7s"), "pay 1.1", "the doubled bet is $15 + $15. A doubled hand gets no bonus."),
        (spanish("7s 7h", "split 7s K, hit 7h /", bonus_after_split=False), "pay 1.1", "a split hand gets no bonus."),
        (spanish("2 3", SIX_CARDS, toke=5), "pay 1 toke", "the toke wins 1 to 1, with no bonus."),
        (spanish("2 3", "hit 5, double 9, stand"), "double 1.1", "in this house three cards may double."),
        (spanish("2 3", "hit 2, hit 3, double refused", double_cards="3"), "refuse 1.1", "three cards may double."),
        (spanish("6 5", "double 2, rescue"), "surrender 1.1", "Take $15 for the rescue at seat 1: a rescue loses"),
        (spanish("K 6", "surrender refused", surrender=False), "refuse 1.1", "only a doubled hand may be given up."),
        (free("6 5", "free double 9"), "pay 1.1", "20 beats your 18. $25 and a lammer win $50."),
        (free("6 5", "free double 2"), "take 1.1", "Pick up the lammer, and take $25 from seat 1"),
        (free("8 8", "free split A 9"), "take 1.2", "Pick up the lammer at seat 1, hand 2: 17 loses to your 18."),
        (free("8 8", "free split A 9"), "take 1.2", "loses no money, so only the lammer is picked up."),
        (free("6 5", "free double 9"), "double 1.1", "the player showed one finger and put out no chips"),
        (free("7 5", "free double refused"), "refuse 1.1", "Refuse the free double at seat 1"),
        (free("7 5", "free double refused"), "refuse 1.1", "hard 12 is not 9 to 11"),
        (free("A 8", "free double refused"), "refuse 1.1", "a soft hand gets no free double."),
        (free("2 3", "hit 5, free double refused", double_cards="3"), "refuse 1.1", "three cards gets no free"),
        (free("K Q", "free split refused"), "refuse 1.1", "ten-value cards get no free split."),
        (free("8 8", "free split refused", free_splits="no"), "refuse 1.1", "this house has no free splits."),
        (free("K 9", "", "9h 5d 8h", PUSH_22), "pay 1 push-22", "is a 22 of one colour, and 20 to 1 on $5 is $100."),
        (free("K 9", "", "9h 5d 9h", PUSH_22), "take 1 push-22", "your 9♥ 5♦ 9♥ is 23, not 22."),
        (free("5 5", "free split 5 K, free double 2 /", side=GOLD), "pay 1 pot-of-gold", "2 lammers, and 10 to 1"),
        (free("K 9", "", side=GOLD), "take 1 pot-of-gold", "the seat was given no lammer."),
        (free("6 5", "free double 9", "K A", GOLD, hole_card="none"), "take 1 pot-of-gold", "to your blackjack."),
    ],
)
def test_the_step_is_explained(round_, step_id, words):
    assert words in said(round_, step_id)


@pytest.mark.parametrize(("given", "did"), [("pay 10", "paid $10"), ("take", "took the bet")])
def test_even_money_that_is_not_refused_is_not_told_as_insurance(given, did):
    round_ = deal("A 9", seat("A K", insurance="even money refused"), at="spanish-21")
    assert mistake(round_, "refuse", given, in_words=True).startswith(f"The dealer {did}, but")


def test_a_rescue_that_is_taken_in_full_is_not_told_as_taking_the_bet():
    told = mistake(spanish("6 5", "double 2, rescue"), "surrender", "take", in_words=True)
    assert told.startswith("The dealer took the bet and the double, but a rescue loses the first bet of $15")


@pytest.mark.parametrize(
    ("settings", "rule", "now", "no_longer"),
    [
        ({"deck": "spanish"}, Rule.DECKS, "no 10s", "6 decks"),
        ({"deck": "spanish"}, Rule.SPLIT_PAIR, "a king and a queen", "a ten"),
        ({"double_cards": "3"}, Rule.DOUBLE, "two or three cards", "of two cards"),
        ({"double_cards": "any"}, Rule.DOUBLE_ON, "Any total", "two cards"),
        ({"rescue": True}, Rule.DOUBLE_CARD, "face up", "face down"),
        ({"twenty_one": "wins"}, Rule.DOUBLE_CARD, "face up", "face down"),
        ({"rescue": True}, Rule.SURRENDER, "a rescue", "does not allow surrender"),
        ({"side_bets_settled": "after-peek"}, Rule.SIDE_BET_TIMING, "after any peek", "right after the deal"),
        ({"side_bets_settled": "with-hand"}, Rule.SIDE_BET_TIMING, "after its first hand", "right after the deal"),
        ({"side_bets": offering("push-22")}, Rule.SIDE_BET_TIMING, "at the end", "right after the deal"),
        ({"free_doubles": "9-11", "double_on": "10-11"}, Rule.FREE_DOUBLE, "hard 10 to 11", "no free doubles"),
    ],
)
def test_a_rule_follows_the_setting(settings, rule, now, no_longer):
    before, after = (rulebook(each)[rule].text for each in (house(), house(**settings)))
    assert no_longer in before
    assert (now in after, no_longer in after) == (True, False)


def test_the_bonus_table_is_printed_only_where_there_is_one():
    rows = bonus_rows(house("spanish-21"))
    assert rows[1::3] == [
        ("21 with six cards or more", "2 to 1"),
        *((f"Suited {n}", "2 to 1") for n in ("6-7-8", "7-7-7")),
    ]
    printed = run("rules", "spanish-21").output
    assert all(f"{line}: {odds}" in printed for line, odds in rows)
    assert "Bonus table" not in run("rules", "free-bet").output
