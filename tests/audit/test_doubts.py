"""Records that are one detail away from a finding, and the sums over those that have one."""

import pytest

from tests.support.records import at, one_round

ONE_BET = {"hole_card": "none", "late_blackjack_takes": "one-bet"}
SIDE = {"side_bets": "[21+3, perfect-pairs]"}
TWO_BETS = {"side_bets": "21+3 5, perfect-pairs 5"}


@pytest.mark.parametrize(
    ("dealer", "seat", "settings", "expected"),
    [
        # One entry for two hands: 19 and 17 against 18 come to nothing, and 17 and 17 to a loss.
        ("9 9", at("8 8", "split A 9", "0"), {}, ([], ["1.1", "1.2"], 0)),
        ("9 9", at("8 8", "split 9 9", "take"), {}, ([], ["1.1", "1.2"], 0)),
        ("9 9", at("8 8", "split A 9", "take"), {}, (["payout 1.1 -20.00"], ["1.2"], 1)),
        ("9 9", at("8 8", "split A K", "win"), {}, ([], ["1.1", "1.2"], 0)),
        # 10 won and a side bet of 5 lost come to 5.
        ("9c 9d", at("Kh Qs", paid="5", side_bets="21+3 5"), SIDE, ([], ["1.1", "1 21+3"], 0)),
        ("9c 9d", at("7h 8h", paid="35", side_bets="21+3 5"), SIDE, ([], ["1.1", "1 21+3"], 0)),  # 45 won, 10 lost
        ("9c 9d", at("Kh Qs", paid="15", side_bets="21+3 5"), SIDE, (["payout 1.1 5.00"], ["1 21+3"], 1)),
        ("9c 9d", at("Kh Qs", paid="10", side_paid="take void", **TWO_BETS), SIDE, ([], ["1 perfect-pairs"], 1)),
        ("9c 9d", at("7h 8h", paid="take", side_paid="win", **TWO_BETS), SIDE, ([], ["1 21+3", "1 perfect-pairs"], 1)),
        ("9 9", at("10 9", paid="10", toke="2", toke_paid="void"), {}, ([], ["1 toke"], 1)),
        ("9 9", at("10 9", paid="void", toke="2", toke_paid="0"), {}, ([], ["1.1", "1 toke"], 0)),
        ("A 9", at("10 9", paid="void", insurance="5", insurance_paid="0"), {}, ([], ["1.1", "1"], 0)),
        ("A 9", at("10 9", paid="take", insurance="5", insurance_paid="void"), {}, ([], ["1"], 1)),
        # The dead hand may have been the one to give up the bet, unless more than a bet went already.
        ("K A", at("8 8", "split 9 9", "void push"), ONE_BET, ([], ["1.1", "1.2"], 0)),
        ("K A", at("8 8", "split 9 9", "void take"), ONE_BET, ([], ["1.1", "1.2"], 0)),
        ("K A", at("8 8", "split 9 9", "void -15"), ONE_BET, (["payout 1.2 -5.00"], ["1.1"], 1)),
        # Even money that was paid against a nine is one fault, and the amount is no second one.
        ("9 9", at("A K", paid="10", insurance="even-money"), {}, (["insurance 1"], ["1.1"], 0)),
        ("9 9", at("A K", paid="12", insurance="even-money"), {}, (["insurance 1", "payout 1.1 -3.00"], [], 1)),
        ("A 9", at("A K", paid="15", insurance="even-money refused"), {}, (["request 1.1"], ["1.1"], 0)),
        ("9 9", at("A K", "hit 5", "15"), {"naturals_paid": "before-play"}, (["request 1.1"], ["1.1"], 0)),
        # A fault on each hand of a split is two faults.
        (
            "9 9",
            at("8 8", "split 2 3, wave 9 / wave 9"),
            {},
            (["signal 1.1", "signal 1.2"], ["1.1", "1.2"], 0),
        ),
        # The hands of a forbidden split are no split aces, but a card on a real split ace is a fault of its own.
        ("9 9", at("A 9", "split 2 3, hit 5 / wave"), {}, (["request 1.1"], ["1.1", "1.2"], 0)),
        ("9 9", at("A A", "split 2 3, hit 5 / hit 5"), {}, (["request 1.1", "request 1.2"], ["1.1", "1.2"], 0)),
        # 4.75 is not half of 10, so the forbidden surrender was not let through.
        ("9 9", at("10 6", "surrender", "-4.75"), {}, (["payout 1.1 5.25"], [], 1)),
    ],
)
def test_what_is_found_and_what_is_left_unchecked(dealer, seat, settings, expected):
    checked = one_round(dealer, seat, **settings)
    assert checked.json["rounds"] == 1
    assert (checked.found, checked.unchecked, checked.json["hands_checked"]) == expected


@pytest.mark.parametrize(
    ("dealer", "seat", "settings", "rule", "mistakes"),
    [
        ("9 9", at("A 8", "hit K", "take"), {}, "higher-wins", ["winner-taken", "taken-as-bust"]),
        ("9 9", at("10 9", paid="take"), {}, "higher-wins", ["winner-taken"]),
        ("K A", at("8 8", "split 9 9", "push push"), ONE_BET, "late-blackjack", ["loser-pushed"]),
        ("K A", at("8 8", "split 9 9", "-5 push"), ONE_BET, "late-blackjack", ["wrong-amount"]),
        ("K A", at("A K", paid="15"), {}, "natural-push", ["push-paid", "natural-too-soon"]),
        ("9 9", at("10 6", "surrender, hit 5", "-5"), {"surrender": "yes"}, "surrender", ["forbidden-allowed"]),
        ("A 9", at("10 9", paid="take", insurance="5 refused"), {}, "insurance-offer", ["allowed-refused"]),
        ("K A", at("8 8", "split 9 9", "take take"), ONE_BET, "late-blackjack", ["more-than-one-bet"]),
        (
            "K A",
            at("8 8", "split 9 9, hit K / wave", "take take"),
            ONE_BET | {"late_blackjack_takes": "original-bet"},
            "late-blackjack",
            ["bust-taken-early", "more-than-one-bet"],
        ),
    ],
)
def test_the_rule_and_the_names_of_a_finding(dealer, seat, settings, rule, mistakes):
    [finding] = one_round(dealer, seat, **settings).findings
    assert (finding["rule"], finding["mistakes"]) == (rule, mistakes)


def test_the_sums_add_every_finding():
    short, split = at("10 9", paid="10", toke="3", toke_paid="1"), at("8 8", "split 9 9", "take push")
    found = one_round("9 9", short, short).json
    assert (found["faulty_rounds"], found["error_rate"], found["by_kind"]["payout"]["findings"]) == (1, 1, 2)
    assert found["tokes"] == [{"currency": "$", "overpaid": "0.00", "underpaid": "4.00"}]
    money = one_round("9 9", at("10 9", paid="15"), at("10 9", paid="8")).json["money"]
    assert money == [{"currency": "$", "overpaid": "5.00", "underpaid": "2.00"}]
    assert one_round("K A", split, split, **ONE_BET).json["hands_checked"] == 4


def test_what_the_observer_saw_is_at_its_seat_unless_it_is_of_the_round():
    seen = at("10 9", paid="10", saw="double-card-wrong-way"), at("10 9", paid="10", saw="revealed-early")
    assert sorted(one_round("9 9", *seen).found) == ["procedure", "procedure 1"]


@pytest.mark.parametrize(("stake", "due"), [(1, "Accept no less than $2"), (30, "Accept no more than $25")])
def test_a_side_bet_outside_its_limits_names_the_limit_that_it_broke(stake, due):
    seat = at("Kh Qs", paid="10", side_bets=f"21+3 {stake}", side_paid="take")
    [finding] = one_round("9c 9d", seat, side_bets="{21+3: {min: 2, max: 25}}").findings
    assert finding["due"] == f"{due} on the 21+3."


@pytest.mark.parametrize(
    ("dealer", "seat", "happened"),
    [
        ("9 9", at("10 2", "tap refused", "take"), "gave no card to 10 2 (12) on a hit signal"),
        ("9 9", at("8 8", "split refused", "take"), "refused to let 8 8 (16) split"),
        ("9 9", at("10 2", "wave 5", "take"), "dealt the 5 to 10 2 (12) on a wave"),
        ("9 7", at("10 9", paid="10"), "stopped on 9 7 (16)"),
        ("9 9", at("10 9", paid="10", insurance="5"), "allowed insurance of $5 with 9 up"),
    ],
)
def test_a_finding_says_what_the_dealer_did(dealer, seat, happened):
    assert [each["happened"] for each in one_round(dealer, seat).findings] == [f"The dealer {happened}."]


@pytest.mark.parametrize(
    ("paid", "did", "cost"),
    [("take take", "took $20", "is $10 short"), ("10 push", "paid $10", "has $20 too much")],
)
def test_two_hands_that_share_one_bet_are_told_as_one_sum(paid, did, cost):
    [finding] = one_round("K A", at("8 8", "split 9 9", paid), **ONE_BET).findings
    assert finding["happened"] == f"The dealer {did} on the 2 hands that were left."
    assert finding["message"].endswith(f"The player {cost}.")
