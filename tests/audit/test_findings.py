"""Each kind of finding. Unless a test says otherwise, the bet is $10 and the house is the shoe game."""

import pytest

from tests.support.records import at, one_round
from tests.support.written_rounds import house
from trainer.grading.mistakes import Mistake, Shows
from trainer.text.rulebook import rulebook


def found(dealer, *seats, **settings):
    checked = one_round(dealer, *seats, **settings)
    assert checked.code == (1 if checked.found else 0), checked.stderr
    return checked.found


@pytest.mark.parametrize(
    ("seat", "finding"),
    [
        (at("10 9", paid="10"), None),
        (at("10 9", paid="push"), "payout 1.1 -10.00"),
        (at("10 9", paid="take"), "payout 1.1 -20.00"),
        (at("10 8", paid="push"), None),
        (at("10 8", paid="0"), None),
        (at("10 8", paid="10"), "payout 1.1 10.00"),
        (at("10 7", paid="take"), None),
        (at("10 7", paid="-10"), None),
        (at("10 7", paid="-4"), "payout 1.1 6.00"),
        (at("10 7", paid="-25"), "payout 1.1 -15.00"),
        (at("10 7", paid="0"), "payout 1.1 10.00"),
        (at("A K", bet="35", paid="52.50"), None),
        (at("A K", bet="35", paid="35"), "payout 1.1 -17.50"),
        (at("6 5", "double 9", paid="20"), None),
        (at("6 5", "double 9 for 5", paid="20"), "payout 1.1 5.00"),
        (at("6 5", "double 2", paid="take"), None),
        (at("6 5", "double 2", paid="-10"), "payout 1.1 10.00"),
        (at("9 9", "split K 8", paid="10 take"), None),
        (at("9 9", "split K 8", paid="10/push"), "payout 1.2 10.00"),
        (at("A A", "split K 7", paid="15 push"), "payout 1.1 5.00"),
        (at("10 6", "hit 6", paid="push"), "payout 1.1 10.00"),
    ],
)
def test_a_payout_against_18(seat, finding):
    assert found("9 9", seat) == [finding] * bool(finding)


def test_the_house_decides_the_amount():
    natural = at("A K", bet="7", paid="8.50")  # 8.40 at 6 to 5
    assert found("9 9", natural, house="six-to-five") == ["payout 1.1 0.50"]
    assert found("9 9", natural, house="six-to-five", rounding="up") == []
    assert found("9 9", at("10 6", "surrender", "-12.50", bet="25"), house="hand-held") == []
    assert found("9 9", at("10 6", "surrender", "take", bet="25"), house="hand-held") == ["payout 1.1 -12.50"]
    doubled = at("6 5", "double 9", "take")
    assert found("K A", doubled, house="european") == []
    assert found("K A", doubled, house="european", late_blackjack_takes="one-bet") == ["payout 1.1 -10.00"]


@pytest.mark.parametrize(
    ("dealer", "insurance", "insurance_paid", "findings"),
    [
        ("A K", "5", "10", []),
        ("A K", "yes", "10", []),
        ("A K", "5", "5", ["payout 1 -5.00"]),
        ("A K", "5", "take", ["payout 1 -15.00"]),
        ("A 9", "5", "take", []),
        ("A 9", "5", "-5", []),
        ("A 9", "4", "push", ["payout 1 4.00"]),
        ("A K", "8", "16", ["insurance 1"]),  # rightly paid on the bet that stood
        ("A K", "8", "10", ["insurance 1", "payout 1 -6.00"]),
        ("A 9", "8", "take", ["insurance 1"]),
        ("A 9", "5.25", "-5.25", ["insurance 1"]),
        ("K Q", "5", "take", ["insurance 1"]),
        ("K Q", "5 refused", "", []),
        ("A 9", "5 refused", "", ["request 1"]),
    ],
)
def test_insurance(dealer, insurance, insurance_paid, findings):
    assert found(dealer, at("10 9", paid="take", insurance=insurance, insurance_paid=insurance_paid)) == findings


def test_even_money():
    assert found("A K", at("A K", paid="10", insurance="even-money")) == []
    assert found("A 9", at("A K", paid="15", insurance="even-money")) == ["payout 1.1 5.00"]
    assert found("A 9", at("A K", paid="15", insurance="even-money refused")) == ["request 1.1"]
    assert found("A 9", at("A K", paid="12", insurance="even-money refused"), house="six-to-five") == []
    assert found("A 9", at("A K", paid="10", insurance="even-money"), house="six-to-five") == ["payout 1.1 -2.00"]


@pytest.mark.parametrize(
    ("house_name", "dealer", "wrong"),
    [
        ("shoe", "10 6 2", False), ("shoe", "10 6", True), ("shoe", "10 7 2", True), ("shoe", "10 7 A 2", True),
        ("shoe", "6 A", True), ("shoe", "6 A 2", False), ("hand-held", "6 A", False), ("hand-held", "6 A 2", True),
        ("shoe", "6 9 A A", False), ("shoe", "9", True), ("european", "9", True), ("european", "9 9", False),
    ],
)  # fmt: skip
def test_the_dealers_draw(house_name, dealer, wrong):
    assert found(dealer, at("10 K", paid="10"), house=house_name) == ["draw"] * wrong


def test_no_card_is_due_with_no_hand_left():
    bust, natural = at("10 6", "hit K", "take"), at("A K", paid="15")
    assert found("9 5", bust, natural) == []
    assert found("9 5 4", bust, natural) == ["draw"]
    assert found("9", bust, natural, house="european") == []
    assert found("9 5", bust, natural, house="european") == ["draw"]
    assert found("K 5", bust, natural, house="european") == []
    assert found("K", bust, natural, house="european") == ["draw"]


@pytest.mark.parametrize(
    ("cards", "play", "kind"),
    [
        ("10 4", "wave 5", "signal"), ("10 4", "stand 5", "signal"), ("10 4", "says hit 5", "signal"),
        ("6 5", "says double 9", "signal"), ("10 4", "scratch", "signal"), ("10 4", "tap refused", "signal"),
        # Where both kinds fit.
        ("10 4", "tuck 5", "signal"), ("6 5", "double 2, wave 5", "signal"), ("10 6", "hit K, says hit 5", "signal"),
        # Forbidden, and carried out.
        ("10 4", "scrape 5", "request"), ("2 3", "hit 4, double 9", "request"), ("6 5", "double 9 for 15", "request"),
        ("10 9", "split 9 K", "request"), ("6 5", "double 2, hit 5", "request"), ("A K", "hit 5", "request"),
        ("A A", "split 2 9, hit 5 / wave", "request"), ("7 4", "hit K, hit 2", "request"),
        # After the hand had finished.
        ("10 4", "wave, hit 5", "request"), ("10 6", "hit K, hit 2", "request"),
        # Allowed, and refused.
        ("6 5", "double refused, hit 9", "request"), ("9 9", "split refused", "request"),
    ],
)  # fmt: skip
def test_a_fault_in_a_turn(cards, play, kind):
    assert found("9 9", at(cards, play, "take")) == [f"{kind} 1.1"]


@pytest.mark.parametrize("play", ["says hit, wave", "tuck refused", "split refused", "surrender refused", "surrender"])
def test_a_right_refusal_is_no_finding(play):
    assert found("9 9", at("10 6", play, "take")) == []


def test_a_surrender_is_told_by_the_money():
    assert found("9 9", at("10 6", "surrender", "-5")) == ["request 1.1"]
    assert found("9 9", at("10 6", "surrender refused", "-5")) == ["payout 1.1 5.00"]
    assert found("9 9", at("10 2", "hit 4, surrender", "-5"), house="hand-held") == ["request 1.1"]
    assert found("9 9", at("10 6", "surrender refused", "take"), house="hand-held") == ["request 1.1"]
    assert found("9 9", at("10 6", "surrender, hit 5", "-5"), house="hand-held") == ["request 1.1"]


@pytest.mark.parametrize(("bet", "outside"), [("4.75", True), ("5", False), ("5000", False), ("5000.25", True)])
def test_a_bet_outside_the_limits_is_still_settled(bet, outside):
    checked = one_round("9 9", at("10 9", bet=bet, paid=bet))
    assert (checked.found, checked.json["hands_checked"]) == (["limit 1"] * outside, 1)


@pytest.mark.parametrize("saw", ["no-offer, wrong-order", "no-offer wrong-order", "No offer; WRONG_ORDER"])
def test_each_entry_of_saw_is_a_finding(saw):
    checked = one_round("A 7", at("10 9", paid="10", saw=saw))
    assert checked.found == ["procedure", "procedure"]
    assert [each["mistakes"] for each in checked.findings] == [["no-offer"], ["wrong-order"]]


def test_any_mistake_of_dealing_can_be_seen_and_cites_a_rule():
    names = [each for each in Mistake if each.shows is not Shows.DRILL]
    checked = one_round("9 9", at("10 9", paid="10", saw=" ".join(names)))
    assert [each["mistakes"] for each in checked.findings] == [[name] for name in names]
    assert {each["rule"] for each in checked.findings} <= set(rulebook(house()))


def test_an_unknown_entry_of_saw_is_a_warning():
    checked = one_round("9 9", at("10 9", paid="10", saw="no-peak"))
    assert (checked.code, checked.found) == (0, [])
    assert "record.csv:2: warning: Cell K2: 'no-peak'" in checked.stderr
    assert "Did you mean 'no-peek'?" in checked.stderr


@pytest.mark.parametrize(
    ("seat", "message"),
    [
        (at("10 9", paid="10 10"), "Cell I2: 'paid' has 2 entries, and the seat has 1 hand."),
        (at("8 8", "split", "take"), "Cell G2: 'split' on 8 8 (16) is allowed, but lacks its cards."),
        (at("10 9", "wave, split", "10"), "Cell G2: 'split' comes after the hand has finished"),
        (at("9 9", "split K K, wave", "10 10"), "Cell G2: Seat 1 ends with 2 hands, but 'play' has 1 part."),
        (at("10 9", bet="10.10", paid="10"), "Cell E2: $10.10 is not a multiple of $0.25."),
        (at("10 9", bet="0", paid="10"), "Cell E2: The amount '0' is not above 0."),
        (at("10 9", paid="10", seat="8"), "Cell D2: '8' is not a number from 1 to 7."),
        (at("10 9", paid="10", insurance_paid="10"), "Cell J2: 'insurance_paid' is '10', but the seat has no"),
        (at("10 9", paid="took"), "Cell I2: 'took' does not say what was paid. Did you mean 'take'?"),
        (at("2h 2h", "hit 2h" + ", hit 2h" * 4, "take"), "more copies of 2h than 6 decks hold"),
    ],
)  # fmt: skip
def test_a_slip_of_the_pen_is_an_error_and_not_the_dealers_fault(seat, message):
    checked = one_round("9 9", seat)
    assert (checked.code, checked.found) == (2, [])
    assert message in checked.stderr
