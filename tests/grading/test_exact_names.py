"""A wrong answer gets every name that fits it and no other. Each case stands at the edge of a name."""

import pytest

from tests.support.refereeing import mistake
from tests.support.written_rounds import deal, offering, seat
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import Action, Answer
from trainer.grading.diagnosis import diagnose
from trainer.grading.likely_mistakes import likely_mistakes, untrue_names
from trainer.grading.mistakes import Mistake


def names(round_, due, given):
    return " ".join(sorted(mistake(round_, due, given).mistakes))


@pytest.mark.parametrize(
    ("dealer", "cards", "play", "due", "given", "named"),
    [
        ("9 9", "2 3", "hit 5, hit 9", "pay", "push", "miscounted winner-pushed"),
        ("9 9", "5 5", "hit 9", "pay", "push", "winner-pushed"),
        ("9 9", "2 3", "hit 4, hit 8", "take", "push", "loser-pushed miscounted"),
        ("9 9", "2 3", "hit 4, hit 8", "take", "pay 10", "loser-paid"),
        ("2 3 4 9", "10 9", "", "pay", "push", "miscounted winner-pushed"),
        ("2 3 4 8", "10 6", "", "take", "push", "loser-pushed"),  # no dealer stands on 16
        ("9 9", "10 6", "hit 9", "take", "push", "bust-not-taken"),
        ("9 9", "10 6", "hit 6", "take", "move-on", "bust-as-21 bust-not-taken"),
        ("9 9", "A A", "split 9 5, hit refused /", "refuse", "card", "card-on-split-ace"),
        ("9 9", "6 5", "double 2", "stand", "card", "card-after-double"),
        ("9 9", "10 9", "", "reveal", "push", "no-reveal"),
        ("9 9", "10 6", "hit 9", "take", "offer", "offered-without-ace"),
        ("9 9", "10 6", "hit 5", "stand", "take", "taken-as-bust"),
        ("9 9", "10 9", "", "pay", "pay 15", "chip-miscounted"),
        ("9 9", "8 8", "split K A", "pay", "push", "winner-pushed"),  # a win and a push are not netted
        ("2 3 4 7 5", "10 9", "", "draw", "move-on", "stood-short"),
        ("9 7 5", "10 6", "", "draw", "move-on", "stood-short"),  # level is not ahead
        ("9 7 5", "10 5", "", "draw", "move-on", "stood-short stopped-ahead"),
        ("9 9", "10 6", "hit 9", "take", "peek", "needless-peek"),
        ("9 9", "A A", "split 9 5", "stand", "card", "card-on-split-ace"),
        ("2 3 4 8", "10 2", "", "stop", "card", "drew-on-hard-17 miscounted"),
        ("2 3 4 9", "10 2", "", "stop", "card", "drew-on-hard-17"),
        ("7 A", "10 2", "", "stop", "card", "drew-on-hard-17"),
        ("9 8", "10 7", "", "stop", "card", "drew-on-hard-17"),
        ("9 8", "10 8", "", "stop", "card", "drew-on-hard-17 drew-to-beat"),
        ("9 9", "8 8", "split 5 A", "pay", "push", "splits-netted winner-pushed"),
        ("K 9", "10 9", "", "peek", "reveal", "revealed-early"),
        ("9 9", "10 2", "says stand, wave", "refuse", "card", "acted-on-words"),
        ("9 9", "6 5", "double 2, hit refused", "refuse", "card", "card-after-double"),
        ("9 9", "10 2", "hit 5", "hit", "split", "signal-misread"),
        ("9 9", "10 2", "hit 5", "hit", "push", "settled-early"),
    ],
)
def test_in_the_shoe_game(dealer, cards, play, due, given, named):
    assert names(deal(dealer, seat(cards, play)), due, given) == named


def test_under_other_rules():
    late = deal("K A", seat("6 5", "double 9"), at="european")
    assert names(late, "take", "take-part 10") == "original-bet-only"
    charlie = deal("9 9", seat("2 3", "hit 2, hit 3, hit 4"), charlie=5)
    assert names(charlie, "pay", "push") == "charlie-missed winner-pushed"
    assert names(charlie, "pay", "move-on") == "charlie-missed"
    assert names(deal("6 A", seat("10 2"), soft_17="stand"), "stop", "card") == "drew-on-soft-17"
    assert names(deal("K 9", seat("5 4"), at="european"), "draw", "move-on") == "stood-short"  # one card beats nobody
    # At 6 to 5 on each full 5, a bet of 7 wins 6 + 2. Rounding 6 to a multiple of 4 gives 4, or 8 the other way.
    unit = deal("9 9", seat("A K", bet=7), at="six-to-five", blackjack_unit=5_00, round_to=4_00)
    assert "wrong-rounding" in names(unit, "pay", "pay 10")
    waits = deal("K A", seat("7 5", "double K"), hole_card="none", late_blackjack_takes="original-bet")
    assert names(waits, "stand", "take") == "bust-taken-early"
    assert names(waits, "take", "take") == "bust-taken-early more-than-one-bet"
    # Half of 5.25 goes back as 2.50, so 2.75 is taken.
    odd = deal("9 9", seat("10 6", "surrender", bet="5.25"), surrender=True)
    assert names(odd, "surrender", "surrender 2.50") == "surrender-not-half wrong-rounding"


def test_on_the_bets_beside_a_hand():
    plain, doubled = deal("9 9", seat("10 9", toke=2)), deal("9 9", seat("6 5", "double 9", toke=2))
    assert names(plain, "pay toke", "push") == "toke-forgotten winner-pushed"
    assert names(plain, "pay toke", "pay 4") == "stake-included"
    assert names(doubled, "pay toke", "pay 4") == "stake-included toke-wrong-odds"
    assert names(deal("A 9", seat("10 9", insurance="8")), "limit-insurance", "refuse") == "allowed-refused"
    hard_20 = deal("9c 9", seat("Kh Qs", side={"lucky-ladies": 5}), side_bets=offering("lucky-ladies"))
    assert names(hard_20, "pay", "take") == "side-winner-taken"
    buster = deal("9 9", seat("10 2", "hit 5", side={"buster": 5}), side_bets=offering("buster"))
    assert names(buster, "hit", "take @buster") == "buster-too-soon"
    assert "buster-too-soon" not in names(buster, "hit", "refuse @buster")


def test_names_that_depend_on_the_other_seats():
    assert names(deal("9 8", seat("10 2"), seat("10 6", "hit K")), "stop", "card") == "drew-on-hard-17"
    assert names(deal("9 8", seat("10 2"), seat("A K"), naturals_paid="at-end"), "stop", "card") == "drew-on-hard-17"
    assert names(deal("9 9", seat("10 6", "hit K"), seat("10 9")), "take", "seat-2 move-on") == "bust-not-taken"
    assert "wrong-order" in names(deal("9 9", seat("10 2", "hit 5"), seat("10 9")), "hit", "seat-2 card")
    assert names(deal("9 7 5", seat("10 9"), seat("10 8")), "draw", "seat-2 move-on") == "out-of-place"


def test_a_long_hand_of_16_may_have_been_read_as_17():
    round_ = deal("2 3 4 7 5", seat("10 9"))
    last_draw = [step for step in round_.steps if step.do == "draw"][-1]
    assert diagnose(round_, last_draw, Answer(Action.MOVE_ON)).mistakes == ("stood-short", "miscounted")


def test_insurance_of_8_on_10_is_cut_to_5_and_no_other_amount():
    round_ = deal("A 9", seat("10 9", insurance="8"))
    given = [names(round_, "limit-insurance", f"limit {amount}") for amount in ("5.25", "4.75")]
    assert given == ["insurance-over-half", "insurance-cut-short"]


def test_the_odds_or_the_chip_of_a_faulty_method_is_told():
    assert "paying 6 to 5" in mistake(deal("9 9", seat("A K", bet=50)), "pay", "pay 60", in_words=True)
    assert "one red chip too many" in mistake(deal("9 9", seat("10 9")), "pay", "pay 15", in_words=True)
    assert "missing the red chips" in mistake(deal("9 9", seat("10 9", bet=35)), "pay", "pay 25", in_words=True)


def invited(round_, do):
    step = next(step for step in round_.steps if step.do == do)
    return {(answer.action, answer.amount): set(found.mistakes) for answer, found in likely_mistakes(round_, step)}


def test_the_mistakes_that_a_step_invites():
    assert invited(deal("9 9", seat("10 8")), "push") == {
        (Action.PAY, 10_00): {"push-paid"},
        (Action.TAKE, None): {"push-taken"},
    }
    assert invited(deal("9 9", seat("10 6", "hit 9")), "take") == {(Action.MOVE_ON, None): {"bust-not-taken"}}
    assert invited(deal("9 7 5", seat("10 9")), "draw") == {(Action.MOVE_ON, None): {"stood-short"}}
    assert invited(deal("A 9", seat("10 9")), "offer-insurance") == {(Action.PEEK, None): {"peeked-first", "no-offer"}}
    assert invited(deal("K 9", seat("10 9")), "peek") == {
        (Action.OFFER, None): {"offered-without-ace"},
        (Action.MOVE_ON, None): {"no-peek"},
    }
    assert invited(deal("9 9", seat("10 6", "hit 5")), "stand")[Action.PAY, 15_00] == {"drawn-21-as-natural"}
    assert invited(deal("9 9", seat("6 5", "double 2")), "take") == {
        (Action.TAKE_PART, 10_00): {"original-bet-only"},
        (Action.PAY, 20_00): {"loser-paid"},
        (Action.PUSH, None): {"loser-pushed"},
    }


def test_the_wrong_answers_that_are_invited_are_aimed_where_a_dealer_would_aim_them():
    def answers(round_, do):
        return [answer for answer, _ in likely_mistakes(round_, next(step for step in round_.steps if step.do == do))]

    hand = Wager(3, 1)
    assert answers(deal("9 9", seat("10 6", "hit 9", number=3)), "take") == [Answer(Action.MOVE_ON, hand)]
    assert answers(deal("9 9", seat("10 9", number=3)), "stop") == [Answer(Action.CARD, DEALER)]
    assert Answer(Action.CARD, hand) in answers(deal("9 9", seat("10 9", number=3)), "stand")
    assert Action.PAY not in [each.action for each in answers(deal("9 9", seat("10 9")), "stand")]
    no_peek = deal("A 9", seat("10 9", number=3), hole_card="no-peek")
    assert answers(no_peek, "offer-insurance") == [Answer(Action.MOVE_ON, hand)]
    waits = deal("K 9", seat("7 5", "double K", number=3), hole_card="none", late_blackjack_takes="original-bet")
    assert Answer(Action.TAKE, hand) in answers(waits, "stand")


def test_no_name_that_could_fairly_be_given_is_offered_as_a_wrong_one():
    round_ = deal("9 9", seat("10 6", "hit 6"))
    bust = round_.steps[1]
    [(answer, _)] = likely_mistakes(round_, bust)
    untrue = untrue_names(round_, bust, answer)
    assert {Mistake.PUSH_PAID, Mistake.STOOD_SHORT} <= set(untrue)
    assert not {"bust-not-taken", "bust-as-21", "miscounted", "wrong-amount", "call-missed"} & set(untrue)
