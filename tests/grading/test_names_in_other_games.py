"""Under Spanish 21 and Free Bet, a wrong answer gets every name that is true of it, and no other."""

import pytest

from tests.support.refereeing import mistake
from tests.support.written_rounds import deal, offering, seat
from trainer.game.steps import Settlement
from trainer.grading.answers import Action, Answer
from trainer.grading.diagnosis import diagnose
from trainer.grading.likely_mistakes import likely_mistakes, untrue_names
from trainer.grading.mistakes import Mistake


def spanish(cards, play, dealer="9 9", toke=0, **settings):
    return deal(dealer, seat(cards, play, bet=40, toke=toke), at="spanish-21", **settings)


def free(cards, play, dealer="9c 9d", side=None):
    return deal(dealer, seat(cards, play, bet=40, side=side), at="free-bet")


SUITED, DOUBLED = spanish("6h 7h", "hit 8h", toke=8), spanish("6h 7c", "double 8c")
RESCUED, RESCUED_FOR_LESS = spanish("6 5", "double 2, rescue", toke=8), spanish("6 5", "double 2 for 10, rescue")
LAMMER_WINS, LAMMER_LOSES = free("8 8", "free split A A"), free("8 8", "free split A 9")  # the second hand
LAMMER_TIES, LAMMER_BUSTS = free("8 8", "free split A K"), free("8 8", "free split A 7, stand / hit K")
TWO_LAMMERS = free("8 8", "free split A 3, stand / free double 9")
LAMMER_AND_DOUBLE = free("8 8", "free split A 3, stand / double 2")
QUEENS = {"side_bets": offering("lucky-ladies"), "side_bets_settled": "with-hand"}


@pytest.mark.parametrize(
    ("round_", "due", "given", "names", "overpaid"),
    [
        (SUITED, "pay", "pay 40", "bonus-missed", -40),
        (SUITED, "pay", "pay 60", "bonus-wrong-line", -20),  # a blackjack's odds too, but that is not why
        (SUITED, "pay", "pay 120", "bonus-wrong-line stake-included", 40),
        (SUITED, "pay", "take", "twenty-one-not-paid winner-taken", -120),
        (SUITED, "pay toke", "pay 16", "toke-wrong-odds stake-included", 8),
        (spanish("6h 7h", "hit 8h", twenty_one="stands"), "stand", "pay 80", "settled-early", 0),
        (
            spanish("6h 7h", "hit 8h", "K 6 6", twenty_one="stands", dealer_22="pushes"),
            "push",
            "pay 80",
            "dealer-22-paid push-paid",
            80,
        ),
        (DOUBLED, "pay", "pay 120", "bonus-on-double", 40),
        (DOUBLED, "pay", "pay 100", "bonus-on-double", 20),  # on the first bet only
        (DOUBLED, "pay", "pay 40", "original-bet-only", -40),
        (spanish("2 3", "hit 4, hit 5, hit 6"), "pay", "pay 60", "bonus-not-earned", 20),  # five cards make 20
        (spanish("K 9", ""), "pay", "pay 60", "wrong-amount", 20),
        (
            spanish("7h 7c", "split 7d K, hit 7s / stand", bonus_after_split=False),
            "pay",
            "pay 60",
            "bonus-not-earned",
            20,
        ),
        (spanish("A A", "split K 9"), "pay", "pay 60", "split-21-as-natural", 20),
        (spanish("2 4", "hit 5, hit 9", "9 5 7"), "take", "pay 40", "miscounted loser-paid", 80),  # a 21 would not tie
        (RESCUED, "surrender", "surrender 20", "rescue-half", 20),
        (RESCUED, "surrender", "take", "rescue-in-full", -40),
        (RESCUED, "surrender", "push", "loser-pushed", 40),
        (RESCUED, "surrender", "card", "card-after-double", 0),
        (RESCUED, "take toke", "take-part 4", "rescue-half", 4),
        (RESCUED_FOR_LESS, "surrender", "surrender 25", "rescue-half", 15),
        (spanish("6 5", "double 2, stand"), "stand", "card", "card-after-double card-on-stand", 0),
        (free("6 5", "free double 9"), "pay", "pay 40", "lammer-not-paid", -40),
        (free("6 5", "free double 2"), "take", "take-part 80", "lammer-taken", -40),
        (free("6 5", "free double 9", "K 6 6"), "push", "pay 80", "dealer-22-paid push-paid", 80),
        (LAMMER_WINS, "pay", "take", "lammer-not-paid winner-taken", -40),
        (LAMMER_LOSES, "take", "take-part 40", "lammer-taken", -40),
        (LAMMER_LOSES, "take", "pay 40", "loser-paid", 40),
        (TWO_LAMMERS, "pay", "pay 40", "lammer-not-paid", -40),
        (LAMMER_AND_DOUBLE, "take", "take-part 80", "lammer-taken", -40),
        (free("K K", "free split refused"), "refuse", "split", "free-bet-not-allowed", 0),
        (free("6 5", "free double 9"), "double", "refuse", "free-bet-refused", 0),
        (free("6 5", "double 9"), "double", "refuse", "allowed-refused", 0),
        (free("10 6", "hit K", "9c 5d 8d", {"push-22": 5}), "draw", "move-on", "no-draw-for-push-22 stood-short", 0),
        (free("10 9", "", "9c 5c 8c", {"push-22": 5}), "pay push-22", "pay 100", "wrong-line", -150),
        (free("6 5", "free double 9", side={"pot-of-gold": 5}), "pay pot-of-gold", "pay 50", "wrong-line", 35),
        (
            deal("9c 9d", seat("Qh Qh", "split 9 9", side={"lucky-ladies": 5}), **QUEENS),
            "split",
            "take @lucky-ladies",
            "side-bet-too-soon",
            0,
        ),
        (
            deal("Kc 9d", seat("Qh Qh", side={"lucky-ladies": 5}), **QUEENS),
            "peek",
            "take @lucky-ladies",
            "queens-too-soon",
            0,
        ),
    ],
)
def test_the_names(round_, due, given, names, overpaid):
    diagnosis = mistake(round_, due, given)
    assert (" ".join(diagnosis.mistakes), diagnosis.overpaid) == (names, overpaid * 100)


def second_hand(round_):
    return next(step for step in round_.steps if isinstance(step, Settlement) and step.spot.hand == 2)


@pytest.mark.parametrize(
    ("round_", "action", "name"),
    [(LAMMER_LOSES, Action.PUSH, "loser-pushed"), (LAMMER_TIES, Action.TAKE, "push-taken")],
)
def test_an_outcome_that_moves_no_money_is_named_for_the_call_and_never_planted(round_, action, name):
    step = second_hand(round_)
    diagnosis = diagnose(round_, step, Answer(action, step.spot))
    assert (diagnosis.mistakes, diagnosis.overpaid) == ((name,), 0)
    assert {answer.action for answer, _ in likely_mistakes(round_, step)}.isdisjoint({Action.PUSH, Action.TAKE})


def planted(round_):
    return [(step, *each) for step in round_.steps for each in likely_mistakes(round_, step)]


@pytest.mark.parametrize(
    ("round_", "names"),
    [
        (SUITED, "twenty-one-not-paid bonus-missed bonus-wrong-line"),
        (DOUBLED, "bonus-on-double"),
        (spanish("2 4", "hit 5, hit K"), "bonus-not-earned"),
        (RESCUED, "rescue-half rescue-in-full"),
        (TWO_LAMMERS, "lammer-not-paid free-bet-refused"),
        (LAMMER_BUSTS, "lammer-taken"),
        (free("A 8", "free double refused"), "free-bet-not-allowed"),
        (free("10 6", "hit K", "9c 5d 8d", {"push-22": 5}), "push-22-too-soon no-draw-for-push-22"),
        (free("6 5", "free double 9", side={"pot-of-gold": 5}), "pot-of-gold-too-soon wrong-line"),
    ],
)
def test_what_is_planted_includes_the_games_own_mistakes_and_never_comes_out_right(round_, names):
    assert set(names.split()) <= {diagnosis.mistakes[0] for _, _, diagnosis in planted(round_)}
    assert all(diagnosis.overpaid for _, _, diagnosis in planted(round_) if diagnosis.methods)


def test_a_name_that_is_nearly_true_is_not_offered_as_a_wrong_one():
    step = second_hand(TWO_LAMMERS)
    untrue = untrue_names(TWO_LAMMERS, step, Answer(Action.PAY, step.spot, 40_00))
    assert Mistake.ORIGINAL_BET_ONLY not in untrue
    assert Mistake.LAMMER_TAKEN in untrue


def test_a_pot_of_gold_is_likely_to_be_paid_only_on_the_lines_next_to_its_own():
    round_ = free("8 8", "free split A 3, stand / free double 9", side={"pot-of-gold": 5})  # 10 to 1
    likely = likely_mistakes(round_, round_.steps[-1])
    assert [answer.amount for answer, why in likely if Mistake.WRONG_LINE in why.mistakes] == [150_00, 15_00]
    assert mistake(round_, "pay pot-of-gold", "pay 5000").mistakes == (Mistake.WRONG_LINE,)
