"""A few whole screens. After a change, run with --snapshot-update, and look at each before committing it."""

from itertools import count

import pytest

from tests.support.crowded_tables import BUSY_START, FREE_BETS, SPANISH_HANDS, seven_with_side_bets
from tests.support.trainees import answer, deal_session, session_of
from tests.support.tui import STILL, app_for
from tests.support.written_rounds import deal, seat
from trainer.practice.plans import Mode
from trainer.storage.store import Store
from trainer.trainee.account import Account

FULL_TABLE = deal(
    "A 6 4",
    seat("8 8", "split 3 K, double 10 / wave", bet=135, insurance="60"),
    seat("A K", bet=35, insurance="even-money"),
    *(seat(cards, bet=bet) for cards, bet in (("10 9", 5), ("Q 2", 1250), ("7 A", 60), ("J J", 25), ("5 9", 15))),
)


@pytest.mark.parametrize("size", [(80, 24), (140, 40)], ids=["80x24", "140x40"])
def test_a_full_table(snap_compare, size):
    assert snap_compare(app_for(session_of(FULL_TABLE)), press="i", terminal_size=size)


def test_an_amount_being_typed_in_ascii_without_colour(snap_compare):
    app = app_for(session_of(FULL_TABLE, mode=Mode.LEARN), STILL._replace(ascii=True, colour=False))
    assert snap_compare(app, press="i2p35", terminal_size=(80, 24))


def test_side_bets_and_tokes_at_seven_seats(snap_compare):
    assert snap_compare(app_for(session_of(seven_with_side_bets())), press="t", terminal_size=(80, 24))


def test_a_colour_up_being_cut(snap_compare):
    keys = ["5", "e", "left", "left", "left", "up", "up"]
    assert snap_compare(app_for(session_of(BUSY_START)), press=keys, terminal_size=(80, 24))


@pytest.mark.parametrize(("round_", "steps"), [(FREE_BETS, 7), (SPANISH_HANDS, 10)], ids=["free-bet", "spanish-21"])
def test_another_game(snap_compare, round_, steps):
    session = session_of(round_, clock=lambda: 0)
    for _ in range(steps):
        answer(session)
    assert snap_compare(app_for(session), terminal_size=(80, 24))


def test_the_results(snap_compare):
    deal_session(session := session_of(FULL_TABLE, clock=count(step=0.5).__next__), wrong_every=6)
    assert snap_compare(app_for(session), terminal_size=(80, 24))


def test_the_menu(snap_compare):
    Account(Store()).tour()  # or a newcomer's round would be in front of it
    assert snap_compare(app_for(), press=["down", "down"], terminal_size=(80, 24))
