"""The picture has every amount whole, and nothing that the dealer could not see."""

import json

import pytest

from tests.support.crowded_tables import TWO_BETS, with_incident
from tests.support.felt_page import CROWDED, view_at, views
from tests.support.written_rounds import deal, house, seat
from trainer.faces.browser.picture import picture, seat_drawer, signals
from trainer.game.floor import Mishap
from trainer.game.house import Chip
from trainer.game.value import replace
from trainer.game.wagers import Wager
from trainer.pages.table import Shown
from trainer.text.controls import gestures_at


def drawn(table, shows_working=False, payout=0, close_up=None, **options):
    return picture(Shown(table, shows_working, payout, close_up), **options)


def runs(pile):
    return [(run["number"], run["chip"]["figure"]) for run in pile["stack"]]


def cents(pile):
    return round(100 * sum(number * float(figure) for number, figure in runs(pile)))


def faces(cards):
    return [card["rank"] + card["suit"] for card in cards]


@pytest.mark.parametrize("name", CROWDED)
def test_the_chips_of_every_wager_at_stake_come_to_its_amount(name):
    checked = 0
    for table in views(CROWDED[name]):
        places = {tuple(each["spot"].values()): each for seat in drawn(table)["seats"] for each in seat["places"]}
        for at in table.seats:
            amounts = [(each.wager, each.bet + each.doubled) for each in at.hands if not each.settled]
            for wager, amount in amounts + [(each.wager, each.amount) for each in at.wagers if not each.settled]:
                assert sum(map(cents, places[wager.seat, wager.hand, wager.kind]["piles"])) == amount
                checked += 1
    assert checked > 3


@pytest.mark.parametrize("name", CROWDED)
def test_seats_that_are_kept_from_picture_to_picture_are_as_if_drawn_afresh(name):
    draw_seat = seat_drawer()
    for n, table in enumerate(views(CROWDED[name])):
        options = {"payout": 15_00 * (n % 2), "shows_working": n % 5 == 0}
        assert drawn(table, draw_seat=draw_seat, **options) == drawn(table, **options)


def test_only_the_marked_place_and_its_seat_are_marked():
    table = replace(view_at(deal("9 9", seat("10 9"), seat("10 8"))), marker=Wager(2, 1))
    seats = drawn(table)["seats"]
    assert [each["number"] for each in seats if each["marked"]] == [2]
    assert [place["key"] for each in seats for place in each["places"] if place["marked"]] == ["2-1-hand"]


def test_chips_and_cash_are_drawn_as_they_lie():
    cash, heap = (drawn(view_at(CROWDED["heaps"], step)) for step in (0, 1))
    (bet,) = cash["seats"][0]["places"][0]["piles"]
    assert runs(bet) == [(2, "5"), (1, "25"), (3, "5"), (1, "100"), (2, "1"), (1, "25"), (4, "5"), (1, "1")]
    notes = [(each["number"], each["figure"]) for each in cash["closeUp"]["piles"][0]["notes"]]
    assert notes == [(18, "$100"), (1, "$50"), (1, "$20"), (1, "$10"), (1, "$5")]
    assert runs(heap["closeUp"]["piles"][0]) == [(63, "5"), (27, "25"), (12, "1"), (4, "100")]
    assert heap["closeUp"]["says"] == "Colour me up."


def test_totals_and_sums_are_given_only_with_the_working():
    table = view_at(deal("9 9", seat("10h 7s", bet=135)))
    assert "135" not in json.dumps(drawn(table))
    assert drawn(table)["closeUp"]["total"] == ""
    assert drawn(table, shows_working=True)["closeUp"]["name"] == (
        "Seat 1. 10 of hearts, 7 of spades. Bet: 1 black $100 and 1 green $25 and 2 red $5, making $135. Total: 17."
    )


def test_a_payout_lies_beside_the_hand_that_stays_in_view():
    table = replace(view_at(deal("9 9", seat("A K", bet=35))), marker=None)
    assert drawn(table)["closeUp"] is None
    piles = drawn(table, payout=52_50, close_up=Wager(1, 1))["closeUp"]["piles"]
    assert [(pile["label"], cents(pile)) for pile in piles] == [("Bet", 35_00), ("Due", 52_50)]


def test_chips_lose_their_figures_only_where_their_colours_differ():
    table = view_at(deal("9 9", seat("10 7", bet=30)))
    (bet,) = drawn(table, by_colour=True)["closeUp"]["piles"]
    assert (runs(bet), bet["name"]) == ([(1, ""), (1, "")], "Bet: 1 green and 1 red")
    alike = replace(table, house=replace(house(), chips=(Chip(5_00, "red"), Chip(25_00, "fire red"))))
    assert runs(drawn(alike, by_colour=True)["closeUp"]["piles"][0]) == [(1, "25"), (1, "5")]


@pytest.mark.parametrize("shows_working", [False, True])
def test_rounds_that_differ_in_their_hidden_cards_look_the_same_until_those_are_turned(shows_working):
    def until_turned(hole, held, doubled):
        round_ = deal(f"9h {hole}", seat("5s 6s", f"double {doubled}"), seat(held, "tuck"), at="hand-held")
        tables = [table for table in views(round_) if not all(laid.card for laid in table.dealer)]
        return [drawn(table, shows_working=shows_working) for table in tables]

    first = until_turned("10c", "10d 9d", "Kd")
    assert len(first) >= 3
    assert first == until_turned("8s", "7c 6h", "2c")
    assert faces(first[-1]["seats"][1]["places"][0]["cards"]) == ["", ""]


def test_a_side_bet_that_has_won_looks_like_one_that_has_lost_but_for_its_cards():
    def without_cards(cards):
        table = view_at(deal("9h 9s", seat(cards, side={"21+3": 5}), side_bets=TWO_BETS))
        shown = drawn(table, shows_working=True)["closeUp"]
        assert (faces(shown["cards"]), faces(shown["against"])) == (cards.split(), ["9h"])
        return shown | {"cards": None, "name": None}

    assert without_cards("7h 8h") == without_cards("2c Kd")


def test_a_seat_keeps_its_player_until_others_sit_down():
    def looks(table, players):
        return [drawn(table, players=players)["moving"][each] for each in ("skin", "sleeve", "left")]

    first, second = view_at(deal("9 9", seat("10 7"))), view_at(deal("5 9 8", seat("10 2", "tap 7")))
    assert looks(first, 1) == looks(second, 1) != looks(second, 2)


@pytest.mark.parametrize("what", [each for each in Mishap if each is not Mishap.SEAT_MISSED])
def test_an_incident_is_shown_and_never_named(what):
    shown = drawn(next(table for table in views(with_incident(what)) if table.sight))
    assert shown["moving"]["words"] or shown["moving"]["says"]
    assert what.value not in json.dumps(shown)


def test_help_has_the_eight_signals_in_several_skins_and_either_hand():
    eight = signals(gestures_at(house()))
    assert {each["movement"]: each["means"] for each in eight} == {
        "scratch": "Hit", "tap": "Hit", "scrape": "Hit", "wave": "Stand", "tuck": "Stand",
        "double": "Double", "split": "Split", "surrender": "Surrender",
    }  # fmt: skip
    assert len({each["skin"] for each in eight}) > 3
    assert {each["left"] for each in eight} == {False, True}


def test_help_adds_the_requests_with_no_chips_where_there_are_free_bets():
    added = signals(gestures_at(house("free-bet")))[8:]
    assert [(each["name"], each["lacks"], each["chips"]) for each in added] == [
        ("Free double", "No chips", []),
        ("Free split", "No chips", []),
    ]


def test_a_pile_of_a_million_chips_is_named_whole_but_not_drawn_whole():
    table = next(iter(views(deal("10 8", seat("10 9", "stand", bet=1_000_000), chips=(Chip(100, "white"),)))))
    (pile,) = next(each for each in drawn(table)["seats"] if each["places"])["places"][0]["piles"]
    assert (runs(pile), "1000000 white" in pile["name"]) == ([(2000, "1")], True)
