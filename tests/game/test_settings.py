"""Each house setting, changed alone, changes a result."""

import pytest

from tests.support.written_rounds import deal, house, offering, seat, steps
from trainer.formats.houses.settings import SETTINGS
from trainer.formats.packs.soundness import flaws
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.chips import cut
from trainer.game.floor import CallId, Mishap
from trainer.game.house import Chip
from trainer.game.money import Odds
from trainer.text.instructions import instruction
from trainer.text.pit import remedy


def shows(dealer, *seats, **others):
    return lambda **setting: steps(deal(dealer, *seats, **others, **setting))


def answer(cards, play):
    """What is due on the request that is written without cards."""
    return lambda **setting: deal("9 9", seat(cards, play), **setting).notes[0].due.do


def complaints(dealer, *seats):
    return lambda **setting: " ".join(flaw.cause for flaw in flaws(deal(dealer, *seats, **setting))) or "none"


def first_order(**setting):
    round_ = deal("9 9", seat("A K"), **setting)
    return instruction(round_.house, round_.steps[0])


def stack_of_ten(**setting):
    return " ".join(f"{run.number} {run.chip.colour}" for run in cut(1000, house(**setting).chips))


TENS_CALLED = ((CallId.SPLIT_TENS, 0),)


def order_on_split_tens(**setting):
    round_ = deal("9 9", seat("K Q", "split 9 9"), calls=TENS_CALLED, **setting)
    return instruction(round_.house, round_.steps[0])


def remedy_for_late_bet(**setting):
    return remedy(house(**setting), Mishap.LATE_BET)


# setting, another value, what to look at, what it shows in the shoe game, what it shows with the other value
CASES = [
    ("currency", "€", first_order, "$15", "€15"),
    ("game", "hand-held", shows("9 9", seat("10 9", "tuck")), "refuse 1.1, stand", "stand 1.1, reveal"),
    ("decks", 1, complaints("9s 9s", seat("10 9")), "none", "more copies of 9s"),
    ("soft_17", "stand", shows("6 A 4", seat("10 8")), "draw, stop, take", "reveal, stop, pay"),
    ("blackjack_pays", Odds(6, 5), shows("9 9", seat("A K")), "pay 1.1 15.00", "pay 1.1 12.00"),
    ("insurance_pays", Odds(3, 1), shows("A K", seat("9 9", insurance="5")), "insurance 10.00", "insurance 15.00"),
    ("even_money", False, shows("A K", seat("A K", insurance="even-money")), "pay 1.1 10.00", "refuse 1 insurance"),
    ("hole_card", "peek-ace", shows("K 9", seat("A K")), "peek, pay", "stand 1.1, reveal, stop, pay"),
    ("hole_card", "no-peek", shows("A 9", seat("9 9")), "offer-insurance, peek", "offer-insurance, stand"),
    ("hole_card", "none", shows("9 9", seat("9 9")), "reveal, stop", "stand 1.1, draw, stop"),
    ("late_blackjack_takes", "one-bet", shows("K A", seat("6 5", "double 9"), hole_card="none"), "20.00", "10.00"),
    ("naturals_paid", "before-play", shows("9 9", seat("9 9"), seat("A K")), "stand 1.1, pay", "15.00, stand 1.1"),
    ("naturals_paid", "at-end", shows("9 9", seat("A K")), "15.00, reveal", "stop, pay 1.1 15.00"),
    ("double_on", "9-11", answer("5 3", "double"), "double", "refuse"),
    ("double_on", "10-11", answer("5 4", "double"), "double", "refuse"),
    ("double_for_less", False, answer("6 5", "double for 5"), "double", "refuse"),
    ("double_after_split", False, answer("8 8", "split 3 K, double /"), "double", "refuse"),
    ("double_card", "up", shows("9 9", seat("6 5", "double 9")), "double 1.1 down", "double 1.1 up"),
    ("split_by", "rank", answer("K Q", "split"), "split", "refuse"),
    ("max_hands", 2, answer("8 8", "split 8 K, split /"), "split", "refuse"),
    ("resplit_aces", True, answer("A A", "split A K, split /"), "refuse", "split"),
    ("hit_split_aces", True, answer("A A", "split 2 K, hit /"), "refuse", "hit"),
    ("surrender", True, shows("9 9", seat("10 6", "surrender")), "refuse 1.1", "surrender 1.1 5.00"),
    ("settle_from", "first-base", shows("9 9", seat("9 9"), seat("9 9")), "push 2.1, push 1.1", "push 1.1, push 2.1"),
    ("round_to", 100, shows("9 9", seat("A K", bet=5)), "pay 1.1 7.50", "pay 1.1 7.00"),
    ("rounding", "up", shows("9 9", seat("A K", bet=5.25)), "pay 1.1 7.75", "pay 1.1 8.00"),
    ("min_bet", 1500, complaints("9 9", seat("10 9")), "none", "limits, $15 to $5,000"),
    ("max_bet", 900, complaints("9 9", seat("10 9")), "none", "limits, $5 to $9"),
    ("late_blackjack_takes", "one-per-hand", shows("K A", seat("8 8", "split 3 7, double K /"), hole_card="none"),
     "take 1.1 20.00", "take 1.2 10.00, take 1.1 10.00"),
    ("late_blackjack_takes", "original-bet", shows("K A", seat("7 5", "double K"), hole_card="none"),
     "take 1.1 20.00", "stand 1.1, draw, take 1.1 10.00"),
    ("double_on", "4-20", answer("A 6", "double"), "double", "refuse"),
    ("surrender_against", "not-ace", shows("A 9", seat("10 6", "surrender"), surrender=True), "surrender", "refuse"),
    ("insurance_for", "naturals", shows("A 9", seat("10 6", insurance="5")), "take 1 insurance", "refuse 1 insurance"),
    ("blackjack_unit", 500, shows("9 9", seat("A K", bet=8), at="six-to-five"), "pay 1.1 9.50", "pay 1.1 9.00"),
    ("natural_tie", "wins", shows("K A", seat("A K")), "push 1.1", "pay 1.1 15.00"),
    ("charlie", 5, shows("K K", seat("2 3", "hit 2, hit 3, hit 4")), "take 1.1 10.00", "hit 1.1, pay 1.1 10.00"),
    ("dealer_22", "pushes", shows("10 6 6", seat("10 6", "hit 5")), "pay 1.1 10.00", "stop, push 1.1"),
    ("dealer_plays_out", True, shows("9 5 4", seat("10 6", "hit K")), "reveal, stop", "reveal, draw, stop"),
    ("side_bets", offering("21+3"), shows("9c 9", seat("7h 8h", side={"21+3": 5})), "stand 1.1", "pay 1 21+3 45.00"),
    ("case_bets", True, shows("9 9", seat("10 9")), "stand 1.1", "deal, stand 1.1"),
    ("calls", TENS_CALLED, shows("9 9", seat("K Q", "split 9 9")), "split 1.1", "call 1.1, split 1.1"),
    ("approvals", (CallId.SPLIT_TENS,), order_on_split_tens, 'Call "Splitting tens".', "wait for the floor"),
    ("call_words", ((CallId.SPLIT_TENS, "Tens apart"),), order_on_split_tens, "Splitting tens", 'Call "Tens apart".'),
    ("remedies", ((Mishap.LATE_BET, "It plays."),), remedy_for_late_bet, "does not count", "It plays."),
    ("deck", "spanish", complaints("9 9", seat("10 9")), "none", "no 10s"),
    ("twenty_one", "wins", shows("9 2 K", seat("K 6", "hit 5")), "stop, push 1.1", "hit 1.1, pay 1.1 10.00"),
    ("bonuses", USUAL_BONUSES, shows("9 9", seat("7h 7s", "hit 7d")), "pay 1.1 10.00", "pay 1.1 15.00"),
    ("bonus_after_split", False, shows("9 9", seat("7h 7s", "split 7d K, hit 7c /"), bonuses=USUAL_BONUSES),
     "pay 1.1 15.00", "pay 1.1 10.00"),
    ("double_cards", "3", answer("2 3", "hit 4, double"), "refuse", "double"),
    ("double_cards", "any", answer("2 3", "hit 4, hit 2, double"), "refuse", "double"),
    ("rescue", True, shows("9 9", seat("6 5", "double 2, rescue")), "refuse 1.1", "up, surrender 1.1 10.00"),
    ("free_doubles", "9-11", answer("6 5", "free double"), "refuse", "double"),
    ("free_splits", "not-tens", answer("8 8", "free split"), "refuse", "split"),
    ("free_splits", "any", answer("K K", "free split"), "refuse", "split"),
    ("side_bets_settled", "after-peek", shows("Kc 9", seat("7h 8h", side={"21+3": 5}), side_bets=offering("21+3")),
     "take 1 21+3 5.00, peek", "peek, take 1 21+3 5.00"),
    ("side_bets_settled", "with-hand", shows("Kc 9", seat("7h 8h", side={"21+3": 5}), side_bets=offering("21+3")),
     "take 1 21+3 5.00, peek", "take 1.1 10.00, take 1 21+3 5.00"),
    ("chips", (Chip(1000, "blue"),), stack_of_ten, "2 red", "1 blue"),
]  # fmt: skip


@pytest.mark.parametrize(("setting", "value", "result", "usual", "changed"), CASES, ids=[case[0] for case in CASES])
def test_the_setting_changes_the_result(setting, value, result, usual, changed):
    before, after = result(), result(**{setting: value})
    assert before != after
    assert usual in before
    assert changed in after


def test_no_setting_is_left_out():
    assert {case[0] for case in CASES} == set(SETTINGS) - {"name"}


SHOE = {
    "currency": "$", "game": "shoe", "decks": 6, "soft_17": "hit", "blackjack_pays": (3, 2), "insurance_pays": (2, 1),
    "even_money": True, "hole_card": "peek", "late_blackjack_takes": "all", "naturals_paid": "in-turn",
    "double_on": "any", "double_for_less": True, "double_after_split": True, "double_card": "down-unless-stiff",
    "split_by": "value", "max_hands": 4, "resplit_aces": False, "hit_split_aces": False, "surrender": False,
    "settle_from": "third-base", "round_to": 25, "rounding": "down", "min_bet": 500, "max_bet": 500_000,
    "surrender_against": "any", "insurance_for": "anyone", "blackjack_unit": 0, "natural_tie": "push", "charlie": 0,
    "dealer_22": "busts", "dealer_plays_out": False, "side_bets": (), "case_bets": False, "calls": (), "approvals": (),
    "call_words": (), "remedies": (), "deck": "standard", "twenty_one": "stands", "bonuses": (),
    "bonus_after_split": True, "double_cards": "2", "rescue": False, "free_doubles": "no", "free_splits": "no",
    "side_bets_settled": "after-deal",
    "chips": (
        (25, "bronze"), (50, "silver"), (100, "white"), (250, "pink"), (500, "red"), (2500, "green"),
        (10_000, "black"), (50_000, "purple"), (100_000, "orange"),
    ),
}  # fmt: skip
DIFFERENCES = {
    "shoe": {},
    "hand-held": {"game": "hand-held", "decks": 2, "soft_17": "stand", "double_for_less": False, "surrender": True},
    "six-to-five": {
        "blackjack_pays": (6, 5), "even_money": False, "double_card": "up", "round_to": 50, "chips": SHOE["chips"][1:],
    },
    "european": {
        "soft_17": "stand", "hole_card": "none", "double_on": "9-11", "double_for_less": False, "double_card": "up",
    },
}  # fmt: skip


@pytest.mark.parametrize("name", DIFFERENCES)
def test_the_built_in_houses(name):
    assert {key: getattr(house(name), key) for key in SETTINGS if key != "name"} == SHOE | DIFFERENCES[name]
