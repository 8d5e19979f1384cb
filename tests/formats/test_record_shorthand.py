"""Shorthand is read like the plain spelling, in records and in packs."""

import json
import re

import pytest

from tests.support.records import Checked, at, one_round, save
from tests.support.written_rounds import run
from trainer.formats.packs import notation, written_cards
from trainer.formats.problems import BadValue


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("AK", "A K"),
        ("T9", "10 9"),
        ("A10", "A 10"),
        ("AsKd", "As Kd"),
        ("A-K", "A K"),
        ("A/K", "A K"),
        ("[10, 6]", "10 6"),
        ("Ace of Hearts, ten of clubs", "Ah 10c"),
        ("1 11", "A A"),
        ("BJ", "A 10"),
        ("Blackjack", "A 10"),
        ("K BJ", "K A"),
        ("A Q bj", "A Q"),
        ("10 6 K BUST", "10 6 K"),
        ("K6Q (bust)", "K 6 Q"),
        ("9?", "9 ?"),
        ("10 6 ? bust", "10 6 ?"),
        ("AD", "Ad"),
        ("7♠️8♥️", "7s 8h"),
    ],
)
def test_cards(written, plain):
    assert notation.write_cards(written_cards.hand(written)) == plain


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("12", "not the total"),
        ("10 7 17", "not the total"),
        ("106", "not the total"),
        ("A17", "not a card"),
        ("10 6 5 bust", "10 6 5 is 21"),
        ("6 ? bust", "cannot be over 21"),
        ("bust", "no cards"),
        ("9 BJ", "not a blackjack"),
        ("jak", "not a card"),
        ("10/06", "not a card"),
    ],
)
def test_what_is_not_cards(written, said):
    with pytest.raises(BadValue, match=said):
        written_cards.hand(written)


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("H 3, S", "hit 3, stand"),
        ("stay", "stand"),
        ("Stick", "stand"),
        ("says stay", "says stand"),
        ("D 9", "double 9"),
        ("DD 9 for 5", "double 9 for 5"),
        ("Double down 9", "double 9"),
        ("R", "surrender"),
        ("P 3K", "split 3 K"),
        ("SP 1 11", "split A A"),
        ("SUR refused", "surrender refused"),
        ("hit 2 3", "hit 2, hit 3"),
        ("tap Ace of Hearts", "tap Ah"),
        ("H K, bust", "hit K"),
    ],
)
def test_requests(written, plain):
    assert notation.write_play(notation.play(written)) == plain


def key(dealer, seat):
    return run("key", save(f"scenarios:\n- dealer: {dealer}\n  seats: [{{bet: 10, {seat}}}]", "pack.yaml"), "--json")


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("cards: T-2-3-4", "cards: 10 2, play: 'hit 3, hit 4'"),
        ("cards: 10 4 K, play: bust", "cards: 10 4, play: hit K"),
        ("cards: 10 2 7, play: stay", "cards: 10 2, play: hit 7"),
        ("cards: 6 5 9, play: DD", "cards: 6 5, play: double 9"),
        ("cards: 8/8, play: 'P 8 K, P 10 9, H 9 bust / / S'", "cards: 8 8, play: 'split 8 K, split 10 9, hit 9 / /'"),
    ],
)
def test_a_pack_in_shorthand_has_the_same_key(written, plain):
    assert json.loads(key("6TK bust", written).stdout) == json.loads(key("6 10 K", plain).stdout)


@pytest.mark.parametrize(
    ("seat", "said"),
    [
        ("cards: 10 2 7, play: hit 7", "'cards' has 3 cards"),
        ("cards: 10 2, play: hit 7 bust", "10 2 7 is 19"),
        ("cards: 8 8, play: 'P K K, H 9 / bust'", "8 K is 18"),
        ("cards: 10 2, play: 'hit ?'", "A pack needs every card"),
        ("cards: 10, paid: void", "'cards' has 1 card"),
    ],
)
def test_a_pack_is_told_what_does_not_fit(seat, said):
    result = key("10 7", seat)
    assert (result.exit_code, said in result.stderr, result.stderr.count("error:")) == (2, True, 1)


@pytest.mark.parametrize(
    ("words", "amount"),
    [("lose,lost,LOSS,L,lost 10", "-20.00"), ("tie,standoff,Stand-off,P", "-10.00"), ("won 15", "5.00")],
)
def test_words_for_what_was_paid(words, amount):
    for word in words.split(","):
        assert one_round("9 9", at("10 9", paid=word)).found == [f"payout 1.1 {amount}"]


def test_other_headings():
    header = "Hand #,Dealer cards,Box,Wager,Player cards,Action,Result\n"
    checked = Checked(save(f"{header}1,9 9,3,10,10 2,H 7,L\n{header}"))
    assert (checked.found, checked.stderr) == (["payout 3.1 -20.00"], "")
    assert run("lint", "record.csv").exit_code == 0


def test_the_plain_heading_wins():
    checked = Checked(save("Hand #,round,dealer,Wager,bet,cards,Result,paid\n7,1,9 9,x,10,10 9,lose,10"))
    assert (checked.code, checked.json["hands_checked"]) == (0, 1)
    assert re.findall("the column '(.*?)' is ignored", checked.stderr) == ["Hand #", "Wager", "Result"]


def test_a_fault_in_a_whole_hand_is_placed_at_its_cards():
    assert [each["cell"] for each in one_round("9 9", at("10 6 5 2", paid="L")).findings] == ["F2"]
    record = "scenarios:\n- dealer: 9 9\n  seats:\n  - bet: 10\n    cards: 10 6 5 2\n"
    assert [each["line"] for each in Checked(save(record, "record.yaml")).findings] == [5]


def test_a_request_after_a_double_hit_keeps_its_line():
    seat = "  - bet: 10\n    cards: 2 3\n    play:\n    - hit 2 3\n    - wave 4\n    - stand\n"
    checked = Checked(save(f"scenarios:\n- dealer: 9 9\n  seats:\n{seat}", "record.yaml"))
    assert [each["line"] for each in checked.findings] == [8]


def test_every_problem_of_a_row_is_told_in_one_run():
    bad = at("10 X", "hti", "wim", "5o", insurance="maybe", insurance_paid="zz", saw="no-peak")
    stderr = one_round("18", bad, at("10 9", paid="10 10")).stderr
    cells = sorted(line.split("Cell ")[1][:2] for line in stderr.splitlines())
    assert cells == ["C2", "C3", "E2", "F2", "G2", "H2", "I2", "I3", "J2", "K2"]


def test_every_problem_of_a_yaml_seat_is_told_in_one_run():
    checked = Checked(save("scenarios:\n- dealer: 9 9\n  seats: [{bet: x, cards: 10, paid: wim}]", "record.yaml"))
    assert (checked.code, checked.stderr.count("error:")) == (2, 3)
