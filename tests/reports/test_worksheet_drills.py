"""A drill on paper."""

import re
from decimal import Decimal

import pytest

from tests.support.written_rounds import run
from trainer.formats.values import DRILL_NAMES


@pytest.fixture
def sheet(tmp_path):
    def made(words):
        done = run("worksheet", *words.split(), "-o", tmp_path / "sheet.html")
        return (tmp_path / "sheet.html").read_text(encoding="utf-8") if done.exit_code == 0 else done.stderr

    return made


def key(page):
    found = re.findall(r'\d+\. ([^<$]*)\$([\d,.]+)[^<]*</span><b class="answer">\$([\d,.]+)', page)
    return [(ask, *(Decimal(each.replace(",", "")) for each in amounts)) for ask, *amounts in found]


def test_a_page_of_fifty_payouts_has_a_key_that_is_right(sheet):
    page = sheet("--drill blackjacks --seed 3 --bets 15 to 95 --house main-floor")
    assert len(key(page)) == 50
    assert all(15 <= bet <= 95 and paid == bet + bet // 5 for _, bet, paid in key(page))
    assert "Blackjack pays $6 for each $5. The rest pays 1 to 1." in page
    assert 'class="answer"' not in page.partition("Answer key")[0]


def test_insurance_is_half_the_bet_and_pays_double(sheet):
    found = key(sheet("insurance --seed 1 --level 1 --count 30"))
    assert {(ask, answer / amount) for ask, amount, answer in found} == {
        ("Most insurance on ", Decimal("0.5")),
        ("Insurance of ", 2),
    }


def test_a_seed_repeats_a_sheet(sheet):
    assert sheet("totals --seed 5") == sheet("totals --seed 5") != sheet("totals --seed 6")


def test_a_lessons_name_still_means_the_lesson(sheet):
    assert "<h1>Blackjacks and odd bets" in sheet("blackjacks")
    assert "<h1>Drill: blackjacks" in sheet("blackjacks --count 5")
    assert "<h1>Drill: totals" in sheet("totals")


@pytest.mark.parametrize("drill", DRILL_NAMES)
def test_each_drill_has_something_to_answer_or_says_why_not(sheet, drill):
    page = sheet(f"--drill {drill} --seed 2 --count 4")
    if drill in ("conversions", "errors"):
        assert "cannot be put on paper" in page
    else:
        assert re.search(r">4\.", page.partition("Answer key")[2])


@pytest.mark.parametrize(
    ("words", "why"),
    [("starter --seed 0", "Only a drill takes --seed"), ("", "Name a pack"), ("a --drill chips", "both")],
)
def test_flags_that_do_not_fit_are_explained(sheet, words, why):
    assert why in sheet(words)
