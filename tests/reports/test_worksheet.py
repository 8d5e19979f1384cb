"""The paper drill."""

import re
from pathlib import Path

import pytest

from tests.support.pack_files import EXAMPLE, one_round, write
from tests.support.worksheets import page_of, parts
from tests.support.written_rounds import HOUSES, run
from trainer.formats.packs.reader import read_pack
from trainer.reports.paper import worksheet


def test_the_key_is_on_its_own_page_and_has_every_answer():
    drill, key = parts(EXAMPLE.replace("skills: payouts, signals\n", ""))
    for answer in (
        "1. Split.",
        "2. Refuse.",
        "The dealer draws the 5, and has 21.",
        "Seat 1 (blackjack): Pay $52.50.",
        "Seat 4, hand 1 (21): Push.",
        "Seat 4, hand 2 (18): Take $25.",
        "The dealer draws nothing, and has soft 17.",
        "Seat 1 (19): Pay $25.",
        "Seat 1, insurance: $12.50 may stay. Take $12.50.",
        ": First base",
    ):
        assert answer in key
    assert not re.search(r"52\.50|12\.50|odd bet|Too much|soft 17\.", drill)


def test_the_keys_letter_is_the_right_options():
    page = page_of(write(EXAMPLE))
    options = re.findall("<li>(.*?)</li>", page)
    assert options["ABC".index(re.search(r"<b>(\w): First base", page)[1])] == "First base"


def test_the_cards_in_the_shoe_start_with_the_draws_and_never_tell_how_many():
    second = "  - {title: B, dealer: 2 3 2 2 4 5, seats: [{bet: 5, cards: 10 9}]}\n"
    none, four = worksheet(read_pack(write(one_round() + second))).rounds
    assert (len(none.shoe), len(four.shoe)) == (5, 5)
    assert [card.rank for card in (*four.dealt, *four.shoe[:4])] == ["2", "3", "2", "2", "4", "5"]


@pytest.mark.parametrize(
    ("dealer", "cards", "more", "asked", "answer"),
    [
        ("A 7", "A K", "insurance: even-money", "asks for even money", "Seat 1 (blackjack): Pay $10."),
        ("A 7", "10 9", "insurance: even-money refused", "asks for even money", "Seat 1 (19): Pay $10."),
        ("A K", "10 9", "insurance: yes", "Insurance put up", "insurance: $5 may stay. Pay $10."),
        ("9 9", "10 9", "insurance: 5 refused", "Insurance put up", "insurance: Refuse."),
        ("9 9", "10 6", "play: surrender", "surrenders", "Seat 1 (16): Take $5."),
        ("9 2", "10 6", "play: hit 10", "Seat 1", "draws nothing, and has 11. Seat 1 (26, bust): Take $10."),
    ],
)
def test_side_matters_are_asked_and_answered(dealer, cards, more, asked, answer):
    drill, key = parts(one_round(cards, more, dealer=dealer, top="house: hand-held"))
    assert (asked in drill, answer in key) == (True, True)


def test_only_the_packs_skills_are_asked():
    signals, payouts = (
        parts(one_round("10 2", "play: tap 5", top=f"skills: {each}"))[0] for each in ("signals", "payouts")
    )
    assert ("Settling" in signals, signals.count("Move on")) == (False, 2)
    assert ("Signals" in payouts, "Next in the shoe" in payouts, "Push" in payouts) == (False, False, True)


def test_another_house_changes_the_felt_and_the_key():
    drill, key = parts(one_round("A K"), "--house", "six-to-five")
    assert ("BLACKJACK PAYS 6 TO 5" in drill, "Pay $12." in key) == (True, True)


@pytest.mark.parametrize("house", HOUSES)
def test_the_whole_course_makes_a_sheet_with_one_answer_for_each_number(house):
    drill, key = page_of("course", "--house", house).split("Answer key")
    asked, answered = re.findall(r"<h3>(\d+)\.", drill), re.findall(r"<tr><td>(\d+)\.", key)
    assert asked == answered == [str(n) for n in range(1, len(asked) + 1)]
    assert len(asked) > 300


def test_a_packs_text_stays_text_and_the_page_loads_nothing():
    page = page_of(write(one_round(title="'<script>a</script>'", top="title: '<img src=x>'")))
    assert not re.search("<script|<img|<link|https?:|url\\(", page)
    assert "&lt;script&gt;a" in page


@pytest.mark.parametrize("name", ["pack.yaml", "mine.html"])
def test_no_file_of_the_users_is_replaced(name):
    pack, before = write(EXAMPLE), write(EXAMPLE, name).read_bytes()
    assert (run("worksheet", pack, "-o", name).exit_code, Path(name).read_bytes()) == (2, before)


def test_the_packs_intro_heads_the_drill():
    drill, key = parts(one_round(top="intro: Pay from the right."))
    assert ("Pay from the right." in drill, "Pay from the right." in key) == (True, False)
