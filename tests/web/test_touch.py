"""Whole rounds, dealt by touch at a phone's size."""

import pytest

from tests.support import deal, seat
from tests.trainees import session_of
from tests.web.harness import chromium
from tests.web.thumb import seated


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


def test_a_round_is_dealt_by_hand_to_its_results(browser):
    with seated(browser, session_of(deal("9 7 5", seat("5 6", "tap 9, wave", bet="15")))) as thumb:
        thumb.tap("Card", "Move on", "Reveal", "Card", "Move on", "Take", "Next")
        assert "100%" in thumb.text(".headline")
