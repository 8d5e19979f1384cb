"""What the observer did not see is never put down to the dealer, and what was seen still is."""

import random
import re

import pytest

from tests.support.records import COLUMNS, WAGER_COLUMNS, Checked, at, judged, one_round, rows_of, save, sheet_text
from tests.support.written_rounds import BUILT_IN_HOUSES
from trainer.formats.houses.reader import load_house
from trainer.practice.drills.generator import deal_round


@pytest.mark.parametrize("house", BUILT_IN_HOUSES)
@pytest.mark.parametrize("hidden", [0.1, 0.5])
def test_right_dealing_has_no_finding_however_little_of_it_was_seen(house, hidden):
    rng, rows, rules = random.Random(7), [], load_house(house)
    for number in range(1, 301):
        round_ = deal_round(rules, rng, seats=3)
        written = list(rows_of(round_, number))
        dealer = " ".join("?" if rng.random() < hidden else card for card in written[0]["dealer"].split())
        watched = [row for row in written if rng.random() > hidden] or written
        for row in watched:
            for key in row.keys() & {"cards", "play"}:
                row[key] = re.sub(
                    r"\b(10|[2-9AJQK])[shdc]\b", lambda m: "?" if rng.random() < hidden else m[0], row[key]
                )
            if rng.random() < hidden:
                gain = sum(hand.gain for hand in round_.hands[int(row["seat"])])
                row["paid"] = "W" if gain > 0 else f"{gain / 100:.2f}"
            rows.append(row | {"dealer": dealer, "others": "yes" if len(watched) < len(written) else ""})
    checked = Checked(save(sheet_text(rows, (*COLUMNS, *WAGER_COLUMNS, "others"))), "--house", house)
    assert (checked.findings, checked.json["rounds"], "error" in checked.stderr) == ([], 300, False)
    assert sum("?" in row["cards"] for row in rows) > 50


@pytest.mark.parametrize(
    ("dealer", "seat", "expected"),
    [
        ("9 ?", at("10 9", paid="take"), ([], ["draw", "1.1"], 0)),
        ("9 ?", at("10 6", "hit K", "10"), (["payout 1.1 20.00"], ["draw"], 1)),
        ("9 ?", at("A K", paid="10"), (["payout 1.1 -5.00"], ["draw"], 1)),
        ("K ?", at("A K", paid="push"), ([], ["draw", "1.1"], 0)),
        ("? 9", at("10 9", paid="10", insurance="5", insurance_paid="L"), ([], ["draw", "1.1", "1"], 0)),
        ("10 7 ?", at("10 9", paid="10"), (["draw"], [], 1)),
        ("9 9", at("10 ?", paid="take"), ([], ["1.1"], 0)),
        ("9 9", at("10 ?", "wave 5", "take"), (["signal 1.1"], ["1.1"], 0)),
        ("9 9", at("10 ?", "hit K, hit 5", "10"), (["payout 1.1 20.00"], [], 1)),
        ("9 9", at("8 ?", "split K K", "L L"), ([], ["1.1", "1.2"], 0)),
        ("6 10 K", at("6 5", "double ?", "10"), (["payout 1.1 -10.00"], [], 1)),
        ("6 10 K", at("10 5", "hit ?", "take"), ([], ["1.1"], 0)),
        ("6 10", at("6 5", "double ?", "20"), (["draw"], ["1.1"], 0)),
        ("6 10", at("10 5", "hit ?", "take"), ([], ["draw", "1.1"], 0)),
        ("9 9", at("10 9", paid="win"), ([], ["1.1"], 0)),
        ("9 9", at("10 8", paid="W"), (["payout 1.1 10.00"], [], 1)),
        ("9 9", at("6 5", "DD 2", "won"), (["payout 1.1 40.00"], [], 1)),
        ("A 9", at("10 9", paid="L", insurance="5", insurance_paid="W"), (["payout 1 10.00"], [], 1)),
        ("9 9", at("9 9", "split K K", "20"), ([], ["1.1", "1.2"], 0)),
        ("9 9", at("9 9", "split K 8", "push"), ([], ["1.1", "1.2"], 0)),
        ("9 9", at("9 9", "split K ?", "20"), ([], ["1.1", "1.2"], 0)),
        ("9 9", at("9 9", "split K K", "30"), (["payout 1.1 20.00"], ["1.2"], 1)),
        ("9 9", at("9 9", "split K K", "20 ?"), (["payout 1.1 10.00"], ["1.2"], 1)),
        ("9 9", at("6 5", "double", "20"), (["signal 1.1"], ["1.1"], 0)),
        ("9 5", at("10 9", paid="void"), ([], ["draw", "1.1"], 0)),
        ("9 9", at("10", paid="void"), (["procedure 1.1"], ["1.1"], 0)),
    ],
)  # fmt: skip
def test_only_what_is_certain_is_judged(dealer, seat, expected):
    found, unchecked, hands = judged(dealer, seat, at("10 6", "hit K", "take"))
    assert (found, unchecked, hands - 1) == expected


def test_a_bare_blackjack_does_not_say_that_the_ace_was_up():
    seat = at("10 2", "hit 5", "take")
    assert one_round("BJ", seat, hole_card="peek-ace").found == []
    assert one_round("A BJ", seat, hole_card="peek-ace").found == ["procedure"]
    assert one_round("BJ", seat).found == ["procedure"]


def test_a_draw_for_seats_that_are_not_written():
    def found(dealer, others="", *options):
        return Checked(save(f"round,dealer,bet,cards,paid,others\n1,{dealer},10,10 4 K,L,{others}"), *options).findings

    assert found("10 4 5", "yes") == found("10 4 5", "", "--partial") == found("10 4", "yes") == []
    assert [each["rule"] for each in found("10 4 5 2", "yes")] == ["dealer-stands"]
    (finding,) = found("10 4 5", "no")
    assert "--partial" in finding["message"]


def test_others_in_yaml_goes_on_a_round_or_at_the_top():
    round_ = "dealer: 10 4 5, seats: [{bet: 10, cards: 10 4 K, paid: L}]"
    for top, first, second in ("", "others: yes,", ""), ("others: yes", "", "others: no,"):
        record = save(f"{top}\nscenarios:\n- {{{first} {round_}}}\n- {{{second} {round_}}}", "record.yaml")
        assert [each["round"] for each in Checked(record).findings] == ["2"]


def test_insurance_against_a_blackjack():
    assert judged("A K", at("10 9", paid="L", insurance="5", insurance_paid="W")) == ([], ["1"], 1)
    assert judged("A K", at("10 9", paid="push", insurance="5"), at("10 9", paid="L")) == ([], ["1.1", "1"], 1)
    dealt_to = at("10 2", "hit 3", "L", insurance="5", insurance_paid="L")
    assert judged("A K", dealt_to) == (["procedure", "payout 1 -15.00"], ["1.1"], 0)


def test_a_double_without_its_card_is_named_and_says_how_to_write_an_unseen_one():
    (finding,) = one_round("9 9", at("6 5", "DD", "20")).findings
    assert (finding["mistakes"], "write ? for it" in finding["message"]) == (["request-passed-over"], True)


def test_a_hole_card_that_no_hand_waited_for_need_not_be_written():
    checked = one_round("T", at("T 6 K", paid="L"))
    assert (checked.code, checked.found, checked.unchecked) == (0, [], ["draw"])
    assert one_round("T", at("T 6", paid="L")).found == ["draw"]


@pytest.mark.parametrize("seat", [at("T 6 ? bust"), at("T 6", "H ? bust")])
@pytest.mark.parametrize(("paid", "found"), [("W", ["payout 1.1 20.00"]), ("P", ["payout 1.1 10.00"]), ("bust", [])])
@pytest.mark.parametrize("dealer", ["7 T", "6 T"])
def test_a_hand_that_was_seen_to_bust_has_lost_whatever_the_card(dealer, seat, paid, found):
    checked = one_round(dealer, seat | {"paid": paid})
    assert (checked.found, checked.unchecked, checked.stderr) == (found, [], "")


@pytest.mark.parametrize(("cards", "play", "paid"), [("65", "DD9", "20"), ("92", "H3 H5 S", "10"), ("88", "H3", "10")])
def test_cards_run_together_are_read_where_they_can_be_no_total(cards, play, paid):
    checked = one_round("99", at(cards, play, paid))
    assert (checked.code, checked.json["hands_checked"], checked.stderr) == (0, 1, "")


@pytest.mark.parametrize(("cards", "play"), [("26", ""), ("40", ""), ("8 8", "split 75")])
def test_a_number_that_may_be_a_total_or_an_amount_is_not_read_as_cards(cards, play):
    assert "is not a card" in one_round("9 9", at(cards, play, "10")).stderr
