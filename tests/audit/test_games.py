"""Records of Spanish 21, Free Bet and a house's own habits. Every bet is $10, and the amounts are worked by hand."""

from pathlib import Path

import pytest

from tests.support.checking import words_of
from tests.support.records import Checked, at, one_round, save
from tests.support.written_rounds import run

SPANISH, FREE = {"house": "spanish-21"}, {"house": "free-bet"}
FREE_SPLIT = "free split K 9, wave / wave"  # of 8 8: 18 on the money, and 17 on the lammer


def judged(dealer, *seats, **settings):
    """The findings, what is unchecked, and the number of hands checked, which may be none."""
    checked = one_round(dealer, *seats, **settings)
    assert checked.json["unreadable_rounds"] == 0
    return checked.found, checked.unchecked, checked.json["hands_checked"]


def pot(paid):
    return {"side_bets": "pot-of-gold 2", "side_paid": paid}


@pytest.mark.parametrize(
    ("dealer", "paid", "found"),
    [
        *(("K 9", f"take {entry}", []) for entry in ("take", "push", "0", "L")),
        ("K 9", "take -10", ["payout 1.2 -10.00"]),
        ("K 9", "take win", ["payout 1.2 10.00"]),
        ("K 6 K", "10 10", []),
        *(("K 6 K", f"10 {entry}", ["payout 1.2 -10.00"]) for entry in ("take", "push")),
        ("K 6 6", "push push", []),
        ("K 6 6", "push 10", ["payout 1.2 10.00"]),
    ],
)
def test_a_lammer_wins_a_bet_and_loses_nothing(dealer, paid, found):
    assert judged(dealer, at("8 8", FREE_SPLIT, paid), **FREE) == (found, [], 2)


@pytest.mark.parametrize(
    ("dealer", "play", "paid", "found"),
    [
        ("K 8", "FD 9", "20", []),
        ("K 8", "free dd 9", "10", ["payout 1.1 -10.00"]),
        ("K 8", "free double 2", "take", []),
        ("K 8", "free double 2", "-20", ["payout 1.1 -10.00"]),
        ("K 8", "free double 2", "win", ["payout 1.1 30.00"]),
    ],
)
def test_a_free_double_wins_two_bets_and_loses_one(dealer, play, paid, found):
    assert judged(dealer, at("6 5", play, paid), **FREE) == (found, [], 1)


@pytest.mark.parametrize(("dealer", "paid"), [("K 9", "-10"), ("K 9", "take"), ("K 6 K", "20"), ("K 6 K", "win")])
def test_one_sum_for_a_free_split_is_not_put_down_to_its_first_hand(dealer, paid):
    assert judged(dealer, at("8 8", FREE_SPLIT, paid), **FREE) == ([], ["1.1", "1.2"], 0)


@pytest.mark.parametrize(
    ("seat", "note"),
    [
        (at("6 5", "double 2", "-10"), "If the double was free, this was right: write 'free double'."),
        (
            at("8 8", "split K 9, wave / wave", "take push"),
            "write 'free split'.",
        ),
        (at("6 5", "double 2", "take", **pot("6")), "write 'free double'."),
        (at("5 5", "split 5 K, double 2 / wave", "take take", **pot("20")), "write 'free double'."),
        (at("6 5", "double 2", "-5"), "$15 too much."),
        (at("6 6", "double 2", "-10"), "$10 too much."),
    ],
)
def test_a_plain_double_or_split_is_money_and_the_finding_says_if_a_free_one_would_fit(seat, note):
    (finding,) = one_round("K 9", seat, **FREE).findings
    assert finding["message"].endswith(note)


@pytest.mark.parametrize(
    ("seat", "happened", "unchecked"),
    [
        (at("6 6", "free double 8", "20", **pot("6")), "let 6 6 (12) double for free", ["1.1", "1 pot-of-gold"]),
        (
            at("6 5", "free double refused, double 9", "20", **pot("6")),
            "refused to let 6 5 (11) double for free",
            ["1.1", "1 pot-of-gold"],
        ),
        (
            at("K K", "free split 9 9, wave / wave", "10 10", **pot("take")),
            "let K K (20) split for free",
            ["1.1", "1.2", "1 pot-of-gold"],
        ),
        (at("6 5", "free double 2, hit 7", "20", **pot("6")), "dealt the 7 to 6 5 2 (13)", ["1.1"]),
    ],
)
def test_a_fault_with_a_free_bet_leaves_its_hands_and_the_pot_of_gold_unchecked(seat, happened, unchecked):
    checked = one_round("K 8", seat, **FREE)
    assert ([each["happened"] for each in checked.findings], checked.unchecked) == (
        [f"The dealer {happened}."],
        unchecked,
    )


def test_a_blackjack_takes_the_pot_of_gold_whatever_the_lammers_should_have_been():
    seat = at("6 6", "free double 8", "take", **pot("6"))
    assert judged("K A", seat, **FREE, hole_card="none")[0] == ["request 1.1", "payout 1 pot-of-gold 8.00"]


def test_a_free_double_on_an_unseen_card_is_a_fault_only_if_no_card_would_qualify():
    assert judged("K 8", at("? 4", "free double 9", "20"), **FREE)[0] == []
    assert judged("K 8", at("? 4", "hit 2, free double 9", "20"), **FREE, double_cards="any")[0] == ["request 1.1"]
    assert judged("K 8", at("? 4", "free double 9", "20"))[0] == ["request 1.1"]


BUST = at("K 6", "hit K", "take")
BUST_WITH_A_LAMMER = at("8 8", "free split 8 8, hit K / hit K", "take take", **pot("6"))
PUSH_22 = {"side_bets": "push-22 2"}


@pytest.mark.parametrize(
    ("dealer", "seat", "settings", "found", "unchecked"),
    [
        ("Ks 6d", BUST | PUSH_22 | {"side_paid": "take"}, {}, ["draw"], ["1 push-22"]),
        ("Ks 6d 6c", BUST | PUSH_22 | {"side_paid": "16"}, {}, [], []),
        ("Ks 6s 6c", BUST | PUSH_22 | {"side_paid": "16"}, {}, ["payout 1 push-22 -24.00"], []),
        ("K 6 6", BUST | PUSH_22 | {"side_paid": "16"}, {}, [], ["1 push-22"]),
        ("Ks 6d 6", BUST | PUSH_22 | {"side_paid": "16"}, {}, [], []),
        ("K 6 7", BUST | PUSH_22 | {"side_paid": "16"}, {}, ["payout 1 push-22 18.00"], []),
        ("Ks 6d 6c 2c", BUST | PUSH_22 | {"side_paid": "16"}, {}, ["draw"], []),
        ("K 6", BUST_WITH_A_LAMMER, {}, [], []),
        ("K 6 5", BUST_WITH_A_LAMMER, {}, ["draw"], []),
        ("K", BUST_WITH_A_LAMMER, {}, [], ["draw", "1 pot-of-gold"]),
        ("K", BUST_WITH_A_LAMMER, {"hole_card": "none"}, ["draw"], ["1 pot-of-gold"]),
        ("K 6", BUST_WITH_A_LAMMER, {"hole_card": "none"}, [], []),
        ("K", BUST | pot("take"), {"hole_card": "none"}, [], []),
    ],
)
def test_the_dealer_draws_for_push_22_and_only_looks_for_a_blackjack_for_lammers(
    dealer, seat, settings, found, unchecked
):
    assert judged(dealer, seat, **FREE, **settings)[:2] == (found, unchecked)


def test_a_draw_for_a_push_22_that_the_house_lacks_is_not_judged():
    sheet = save("round,dealer,bet,cards,paid,side_bets,side_paid\n1,K 6 6,10,K 6 K,take,push-22 2,16\n")
    checked = Checked(sheet, "--house", "shoe")
    assert (checked.found, checked.unchecked) == ([], ["draw", "1 push-22"])


@pytest.mark.parametrize(
    ("dealer", "paid", "found", "unchecked"),
    [
        ("K 6", "10", [], []),
        ("K 6 3", "10", [], ["draw"]),
        ("K 2 ?", "10", [], ["draw"]),
        ("K 6 5", "push", ["payout 1.1 -10.00"], ["draw"]),
        ("K 6 3 2", "10", ["draw"], []),
        ("K 2 3", "10", ["draw"], []),
    ],
)
def test_the_dealer_may_have_played_out_for_a_21_that_was_left_to_the_end(dealer, paid, found, unchecked):
    assert judged(dealer, at("K 5 6", paid=paid), **SPANISH) == (found, unchecked, 1)


@pytest.mark.parametrize(
    ("dealer", "seat", "expected"),
    [
        ("K 8", at("6s 7d 8", paid="15"), ([], [], 1)),
        ("K 8", at("6s 7d 8", paid="10"), (["payout 1.1 -5.00"], [], 1)),
        ("K 8", at("6s 7s 8s", paid="20"), (["payout 1.1 -10.00"], [], 1)),
        ("K 8", at("6s 7s 8", paid="20"), ([], ["1.1"], 0)),
        ("K 8", at("6 7 8", paid="30", toke="2", toke_paid="6"), (["payout 1 toke 4.00"], ["1.1"], 0)),
        ("K 8", at("6 7 8", "double", "20"), ([], [], 1)),
        ("K 8", at("2 3 4 5 7", paid="15"), ([], [], 1)),
        ("K 8", at("7 7", "split 7 K, hit 7 / wave", "20"), ([], ["1.1", "1.2"], 0)),
        ("8 K", at("7s 7s 7s", paid="1030"), (["payout 1.1 1000.00"], [], 1)),
        ("7 K", at("7s 7s 7s", paid="1030"), ([], ["1.1"], 0)),
        ("? K", at("7s 7s 7s", paid="1030"), ([], ["draw", "1.1"], 0)),
        ("7 K", at("7s 7s 7d", paid="1030"), (["payout 1.1 1015.00"], [], 1)),
    ],
)
def test_a_bonus_is_judged_unless_it_rests_on_a_suit_or_may_be_a_super_bonus(dealer, seat, expected):
    assert judged(dealer, seat, **SPANISH) == expected


@pytest.mark.parametrize(("paid", "wrong"), [("15", False), ("30", False), ("10", True), ("push", True)])
def test_the_reason_says_when_no_suits_would_make_a_bonus_right(paid, wrong):
    (entry,) = one_round("K 8", at("6 7 8", paid=paid), **SPANISH).json["unchecked"]
    assert ("wrong whatever the suits were" in entry["reason"]) is wrong


@pytest.mark.parametrize(
    ("cards", "paid", "wrong"),
    [("7h 7h 7h", "take", True), ("7h 7h 7h", "15", True), ("7h 7h 7h", "20", False), ("7 7 7", "push", True)],
)
def test_the_reason_says_when_sevens_got_too_little_even_without_a_super_bonus(cards, paid, wrong):
    (entry,) = one_round("7 K", at(cards, paid=paid), **SPANISH).json["unchecked"]
    assert ("too little" in entry["reason"] or "wrong whatever" in entry["reason"]) is wrong


def test_with_no_hole_card_the_dealer_may_have_looked_for_a_blackjack_before_paying_a_21():
    assert judged("K 5", at("K 5 6", paid="10"), **SPANISH, hole_card="none") == ([], ["draw"], 1)
    assert judged("9 5", at("K 5 6", paid="10"), **SPANISH, hole_card="none") == (["draw"], [], 1)


@pytest.mark.parametrize(("paid", "as_bust"), [("take", True), ("push", False)])
def test_a_winning_lammer_was_taken_for_a_bust_only_if_it_was_taken(paid, as_bust):
    (finding,) = one_round("K 7", at("8 8", "free split K 5, wave / hit A, hit 5", f"10 {paid}"), **FREE).findings
    assert ("taken-as-bust" in finding["mistakes"]) is as_bust


def test_a_21_that_pushes_needs_no_suits():
    assert judged("K 5 6", at("6 7 8", paid="15"), bonuses="yes") == (["payout 1.1 15.00"], [], 1)


@pytest.mark.parametrize(
    ("dealer", "seat", "settings", "expected"),
    [
        ("K 6", at("5 5 ?", paid="10"), SPANISH, ([], ["draw", "1.1"], 0)),  # an ace would have made 21
        ("K 6", at("5 4 ?", paid="10"), SPANISH, (["draw"], ["1.1"], 0)),
        ("K 6 3", at("A 2 ? 8", paid="take"), SPANISH, ([], ["1.1"], 0)),  # the cards that were seen make 21
        ("K 6 K", at("2 2 3 4 ?", paid="15"), {"bonuses": "yes"}, ([], ["1.1"], 0)),
        ("K 6 K", at("2 2 2 2 ?", paid="15"), {"bonuses": "yes"}, (["payout 1.1 5.00"], [], 1)),
        ("K 6 6", at("5 5 ?", paid="10"), SPANISH | {"dealer_22": "pushes"}, ([], ["1.1"], 0)),
    ],
)
def test_an_unseen_card_may_have_made_21(dealer, seat, settings, expected):
    assert judged(dealer, seat, **settings) == expected


@pytest.mark.parametrize(
    ("paid", "expected"),
    [
        *((entry, ([], [], 1)) for entry in ("-10", "(10)", "lost 10", "rescue -10")),
        *((entry, ([], ["1.1"], 0)) for entry in ("rescue", "Surrendered")),
        *((entry, (["payout 1.1 -10.00"], [], 1)) for entry in ("take", "-20")),
        ("-5", (["payout 1.1 5.00"], [], 1)),
    ],
)
def test_a_rescue_takes_one_bet(paid, expected):
    assert judged("K 6", at("6 5", "double 2, rescue", paid), **SPANISH) == expected


def test_take_on_a_rescue_is_explained():
    (finding,) = one_round("K 6", at("6 5", "double 2, rescue", "take"), **SPANISH).findings
    assert finding["happened"] == "The dealer took $20."
    assert finding["message"].endswith("'take' is the whole stake. If only the bet was taken, write -$10.")


@pytest.mark.parametrize(("card", "settings", "told"), [("2", SPANISH, True), ("K", SPANISH, False), ("2", {}, False)])
def test_one_bet_taken_from_a_double_may_be_a_rescue_that_was_not_written(card, settings, told):
    (finding,) = one_round("K 9", at("7 5", f"double {card}", "-10"), **settings).findings
    assert ("If the hand was rescued" in finding["message"]) is told


def test_a_stand_signal_on_a_21_that_wins_is_no_slip_of_the_pen():
    checked = one_round("K 6", at("K 5", "hit 6, wave", "10"), **SPANISH)
    assert (checked.code, checked.stderr) == (0, "")


@pytest.mark.parametrize(
    ("play", "paid", "settings", "happened"),
    [
        ("double 2, rescue", "-10", {}, "let 6 5 2 (13) be rescued"),
        ("double 2 for 4, rescue", "-10", {}, "let 6 5 2 (13) be rescued"),
        ("double 2, rescue", "rescue", {}, "let 6 5 2 (13) be rescued"),
        ("double 2, rescue refused", "take", SPANISH, "refused to let 6 5 2 (13) be rescued"),
        ("double 2, rescue, hit 3", "-10", SPANISH, "dealt to 6 5 2 (13) after it had been rescued"),
    ],
)
def test_a_rescue_that_is_wrongly_allowed_or_refused(play, paid, settings, happened):
    (finding,) = one_round("K 9", at("6 5", play, paid), **settings).findings
    assert finding["happened"] == f"The dealer {happened}."


def test_a_hand_that_is_given_up_only_under_paid_is_an_error():
    checked = one_round("K 6", at("K 6", paid="surrender"), **SPANISH)
    assert (checked.code, checked.found) == (2, [])
    assert "'paid' says that a hand was given up, but 'play' does not." in checked.stderr


def test_a_spanish_deck_has_no_10_but_has_blackjacks():
    assert judged("BJ", at("BJ", paid="15"), at("A BJ", paid="15"), **SPANISH) == ([], [], 2)
    checked = one_round("K 8", at("10 9", paid="10"), **SPANISH)
    assert checked.code == 2
    assert "Spanish deck" in checked.stderr


def test_a_blackjack_from_a_spanish_deck_cannot_be_the_10_of_a_straight():
    seat = at("BJ", paid="15", side_bets="top-3 2", side_paid="take")
    assert judged("9s 8d", seat, **SPANISH, side_bets="[top-3]") == ([], [], 1)


@pytest.mark.parametrize(
    ("heading", "fix"),
    [
        ("Push 22", "as in 'push-22 5'"),
        ("Pot of Gold paid", "as in 'pot-of-gold 5'"),
        ("Bonus paid", "whole winnings under 'paid'"),
        ("Lammers", "as in 'free double 9'"),
        ("Free bet?", "as in 'free double 9'"),
        ("Rescued", "as in 'double 3, rescue'"),
    ],
)
def test_a_column_of_a_pits_own_is_told_where_it_belongs(heading, fix):
    checked = Checked(save(f"round,dealer,bet,cards,paid,{heading}\n1,K 8,10,K 9,10,1\n"), "--house", "free-bet")
    assert fix in checked.stderr


@pytest.mark.parametrize(
    ("paid", "fix"), [("10 + 5 bonus", "with the bonus in it"), ("3:1", "not the odds"), ("lammer", "lammers included")]
)
def test_a_word_for_a_bonus_or_a_lammer_is_no_amount(paid, fix):
    assert fix in one_round("K 8", at("K 9", paid=paid), **SPANISH).stderr


def test_a_bonus_and_a_win_that_a_spreadsheet_ran_together_are_not_one_amount():
    checked = one_round("K 8", at("6s 6d", "split 7c K, hit 8s / hit 4", "15.1"), **SPANISH)
    assert "could be one amount or two" in checked.stderr


def test_the_report_shows_lammers_bonuses_and_rescues():
    rows = (
        "round,house,dealer,bet,cards,play,paid",
        "1,spanish-21,K 6,10,2 3 4 2 A 9,,15",
        '1,,,10,6 5,"double 2, rescue",-10',
        "1,,,10,6 7 8,,15",
        '2,free-bet,K 9,25,8 8,"free split 3 K, free double 9 / stand",25 push',
    )
    run("check", save("\n".join(rows)), "--html", "page.html")
    page = words_of(Path("page.html").read_text(encoding="utf-8"))
    assert "21, bonus of 2 to 1 · bet $10 paid $15" in page
    assert "13, rescued · bet $10 + $10 $10 taken" in page
    assert "6 7 8 21 · bet $10 paid $15, not judged" in page
    assert "20 · bet $25 + lammer paid $25" in page
    assert "18 · lammer push" in page


def test_the_report_speaks_of_no_rescue_at_a_table_that_has_none():
    record = save('round,dealer,bet,cards,play,paid\n1,K 9,10,6 5,"double 2, surrender",-10')
    run("check", record, "--html", "page.html")
    assert "double 2, surrender" in words_of(Path("page.html").read_text(encoding="utf-8"))
