"""Worksheets of Spanish 21 and Free Bet. The amounts are worked by hand."""

import re
from pathlib import Path

from tests.support.pack_files import write
from tests.support.worksheets import page_of, parts
from tests.support.written_rounds import run

SPANISH = """
title: Spanish
house: spanish-21
scenarios:
  - dealer: K 6 4
    seats:
      - {bet: 15, cards: 2 3 4 2 A 9}
      - {bet: 25, cards: 6 5, play: "double 2, rescue"}
      - {bet: 10, cards: 2 3 4 2 K, play: "hit, hit, double"}
      - {bet: 10, cards: K 9}
"""
FREE_BET = """
title: Free
house: free-bet
scenarios:
  - dealer: K 9
    seats:
      - {bet: 25, cards: 5 5, play: "free split 6 4, free double 9 / free double 2", side_bets: pot-of-gold 5}
  - {dealer: K 8, seats: [{bet: 10, cards: K K, play: "free split refused, stand"}]}
  - {dealer: K 8, seats: [{bet: 15, cards: 6 4, play: free double 9}]}
  - {dealer: K 8, seats: [{bet: 20, cards: 7 4, play: free double 9}]}
"""


def test_a_spanish_sheet_has_the_games_rules_and_no_hint_of_which_hand_has_a_bonus():
    work, key = parts(SPANISH)
    felt, _, asked = work.partition("Signals")
    assert "No 10s" in felt
    assert "21 with six cards or more: 2 to 1" in felt
    assert "bonus" not in asked.lower()
    assert "Seat 2, doubled, asks for a rescue" in asked
    assert "1. Surrender or rescue." in key
    assert re.search(r"Seat 1 \(21\): Pay \$30\. .*? Six cards make 21: 2 to 1 on \$15 is \$30\.", key)
    assert re.search(r"Seat 3 \(21\): Pay \$20\. .*? no bonus", key)
    assert "Seat 2 (13): Take $25." in key


def test_a_near_miss_that_is_settled_at_the_end_has_its_working():
    pack = "title: T\nhouse: {bonuses: yes}\nscenarios: [{dealer: K 8, seats: [{bet: 10, cards: 2 3 4 2 9}]}]"
    assert "Only a 21 gets a bonus" in parts(pack)[1]


def test_the_cards_in_a_spanish_shoe_are_never_10s():
    rounds = "".join(f"  - {{dealer: K 8, seats: [{{bet: {bet}, cards: K 9}}]}}\n" for bet in range(10, 40))
    page = page_of(write(f"title: T\nhouse: spanish-21\nscenarios:\n{rounds}"))
    assert set(re.findall(r'class="card.*?<span>(\w+)<', page)) == set("A23456789JQK")


def test_a_lammer_is_a_disc_with_no_amount_and_a_free_request_has_no_chips():
    work, key = parts(FREE_BET)
    assert re.search(r"K . K . 5 5 No chips The player shows two fingers", work)
    assert re.search(r"split hand 1, doubled 5 . 6 . 9 . 25 FREE Pay", work)
    assert re.search(r"split hand 2, doubled 5 . 4 . 2 . FREE FREE Pay", work)
    assert "Pot of Gold 5 Pay Take" in work
    assert "Seat 1, hand 1 (20): Pay $50." in key
    assert re.search(r"Seat 1, hand 2 \(11\): Take \$0\. .*? no money", key)
    assert "Pot of Gold: Pay $150." in key


def test_no_round_of_a_pack_is_both_asked_about_and_shown_with_its_lammers():
    work, key = parts(FREE_BET)
    asked, _, settled = work.partition("Settling")
    assert re.findall(r"(\w) . (\w) . [5 ]+No chips", asked) == [("K", "K"), ("7", "4")]
    assert re.findall(r"doubled (\w) . (\w) .", settled) == [("5", "6"), ("5", "4"), ("6", "4")]
    assert re.search(r"1\. Refuse.* 2\. Double", key)


def test_the_drill_of_free_bets_asks_once_about_each_round():
    assert re.findall(r"<h3>(\d+)\.", drill_sheet("free-bets", "--count", 20)[0])[-1] == "20"


def drill_sheet(*words):
    assert run("worksheet", "--seed", 3, "-o", "sheet.html", "--drill", *words).exit_code == 0
    return Path("sheet.html").read_text(encoding="utf-8").partition("Answer key")[::2]


def test_bonuses_are_short_sums_with_no_dealer_and_a_key_that_is_right():
    work, key = drill_sheet("bonuses", "--level", 3, "--bets", "10-20")
    assert "Spanish 21 · No 10s" in work
    assert "Dealer" not in work
    answers = re.findall(r'class="answer">([^<]+)', key)
    assert len(answers) == 24
    for asked, answer in zip(work.split('<div class="sum">')[1:], answers, strict=True):
        ranks, suits = zip(*re.findall(r"<span>(\w)</span><span>(.)<", asked), strict=True)
        odds = {5: 1.5, 6: 2, 7: 3, 8: 3}.get(len(ranks), 1)
        if "".join(sorted(ranks)) in ("678", "777"):
            odds = 3 if set(suits) == {"♠"} else 2 if len(set(suits)) == 1 else 1.5
        hard = sum(int(rank) if rank.isdigit() else 1 if rank == "A" else 10 for rank in ranks)
        has_bonus = (hard == 21 or (hard == 11 and "A" in ranks)) and "double" not in asked
        stake = sum(map(float, re.findall(r"\$([\d.]+)", asked)))
        wins = int(stake * (odds if has_bonus else 1) * 4) / 4  # down to a quarter
        assert answer == ("Take" if hard > 21 else f"${wins:.2f}".removesuffix(".00"))


def test_a_drills_free_request_is_not_answered_by_a_lammer_further_on():
    work, _ = drill_sheet("table", "--house", "free-bet", "--seats", 3, "--count", 12)
    asked, _, settled = work.partition("<h2>Settling")
    assert 'class="lammer"' in settled
    assert 0 < asked.partition("<h2>Calls")[0].count('class="no-chips"') == 12 - settled.count('class="block round"')
