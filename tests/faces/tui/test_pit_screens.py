"""Side bets, exchanges, calls and incidents, by key and by click."""

import re

import pytest

from tests.support.crowded_tables import BUSY_START, TWO_BETS, seven_with_side_bets, with_incident
from tests.support.pit_rounds import CALLS, RACK
from tests.support.trainees import answer, scene, send, session_of
from tests.support.tui import app_for, burst, click, in_loop, screen_text
from tests.support.tui_screens import picture, press
from tests.support.written_rounds import deal, house, offering, seat
from trainer.faces.tui.drawing import gestures
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.faces.tui.preview import PreviewScreen
from trainer.faces.tui.prompts import Handful, PutBack
from trainer.game.floor import CallId, Mishap
from trainer.game.house import Chip
from trainer.game.wagers import SideBet, Wager, insurance_at, toke_at
from trainer.practice.commands import Move
from trainer.practice.plans import Mode
from trainer.practice.preview import Preview
from trainer.practice.scene import Phase
from trainer.text.felt import felt
from trainer.text.pit import MISHAPS

PLAIN = DisplayOptions(colour=False, motion=False)
RED, GREEN = RACK["red"], RACK["green"]
TO_RED = ["right"] * 5


def close_up(session, display=PLAIN):
    text = picture(session, display=display).canvas.text()
    return text[text.index("INSURANCE PAYS") : text.index("Double on any")].partition("\n")[2]


def cards_close_up(session):
    """Each has its suit under its rank."""
    ranks, suits = [row for row in close_up(session).splitlines() if "│" in row][:2]
    return [rank[0] + suits[rank.start()] for rank in re.finditer(r"(?<=│)\w+", ranks)]


@pytest.mark.parametrize(
    ("bet", "cards"), [("21+3", ["7♥", "8♦", "9♣"]), ("perfect-pairs", ["7♥", "8♦"]), ("buster", ["9♣"])]
)
def test_a_side_bet_is_drawn_with_the_cards_that_decide_it(bet, cards):
    session = session_of(deal("9c 9d", seat("7h 8d", side={bet: 5}), side_bets=offering(bet)))
    send(session, Move(Wager(1, kind=SideBet(bet))))
    assert cards_close_up(session) == cards


def test_a_winning_side_bet_looks_like_a_losing_one():
    def drawn(cards):
        canvas = picture(session_of(deal("9s 9d", seat(cards, side={"21+3": 5}), side_bets=TWO_BETS))).canvas
        return canvas.text().replace("♣", "♠"), canvas.styles, canvas.targets

    assert drawn("2s 5s") == drawn("2s 5c")


def test_queens_wait_at_their_place_after_the_hand_has_gone():
    queens = seat("Qh Qh", "tap 5s", side={"lucky-ladies": 5})
    session = session_of(deal("Kc 9d", queens, seat("10s 9d"), side_bets=TWO_BETS, hole_card="no-peek"))
    while not scene(session).table.seats[0].hands[0].settled:
        answer(session)
    assert "Q♥Q♥ $5" in picture(session, display=PLAIN).canvas.text()
    send(session, Move(Wager(1, kind=SideBet.LUCKY_LADIES)))
    assert cards_close_up(session) == ["Q♥", "Q♥", "K♣"]


@in_loop
async def test_a_click_marks_a_toke_or_insurance_and_suits_are_letters_in_ascii():
    session = session_of(deal("Ac 9d", seat("10h 9s", insurance="5", toke=1)))
    answer(session)
    app = app_for(session, PLAIN._replace(ascii=True))
    async with app.run_test() as pilot:
        assert "10h 9s" in screen_text(app) or re.search(r"10 +9.*\n.* h +s", screen_text(app))
        for text, wager in (("Insurance", insurance_at(1)), ("Toke $1", toke_at(1))):
            await click(pilot, text)
            assert scene(session).table.marker == wager


@in_loop
async def test_the_pay_tables_are_one_key_away_in_an_exam_and_at_an_amount():
    session = session_of(deal("9c 9d", seat("7h 8h", side={"21+3": 5}), side_bets=TWO_BETS), mode=Mode.EXAM)
    app = app_for(session)
    async with app.run_test() as pilot:
        await burst(pilot, "py")
        assert re.search(r"Straight +9 to 1", screen_text(app))
        await burst(pilot, [*"45", "enter"])
    assert [mark.result for mark in session.score().marks] == ["right"]


@in_loop
async def test_the_marked_bets_pay_table_heads_a_long_list():
    round_ = deal("9c 9d", seat("7h 8h", side={"royal-match": 5}), side_bets=offering(*SideBet))
    app = app_for(session_of(round_))
    async with app.run_test() as pilot:
        await burst(pilot, "y")
        assert screen_text(app).splitlines()[1].split()[:3] == ["Royal", "Match", "pays"]


@in_loop
async def test_a_preview_shows_side_bets_and_their_pay_tables():
    app = app_for(lambda: PreviewScreen(Preview("side-bets")))
    async with app.run_test() as pilot:
        await burst(pilot, "n")
        assert re.search(r"Seat \d: 21\+3", screen_text(app))
        await burst(pilot, "y")
        assert re.search(r"Straight +9 to 1", screen_text(app))


def test_the_felt_prints_every_rule_of_the_most_unusual_house():
    round_ = seven_with_side_bets(
        hole_card="no-peek", late_blackjack_takes="original-bet", surrender=True, surrender_against="not-ace",
        insurance_for="naturals", blackjack_unit=5_00, natural_tie="wins", charlie=7, dealer_plays_out=True,
    )  # fmt: skip
    text = picture(session_of(round_)).canvas.text()
    assert [line for part in felt(round_.house) for line in part if line not in text] == []


@pytest.mark.parametrize(
    "keys",
    [
        [*TO_RED, "tab", "tab", "up", "up", "tab", "up", "up", "pageup", "pageup"],
        [*TO_RED, *["pageup"] * 11, "down", "down", "backspace"],
        [Handful(5), GREEN, GREEN, GREEN, *[PutBack(GREEN)] * 5, Handful(1), RED, RED],
        [*"10 green", RED, RED],
        [RED, RED, *"10 green"],
        [*"260", "enter", "delete", *"2 black 12 red"],
    ],
)
def test_a_buy_in_of_260_is_cut_or_typed(keys):
    assert press(session_of(BUSY_START), "e", *keys, "enter") == ["right"]


def test_the_chips_that_are_cut_are_graded_and_not_only_their_sum():
    assert press(session_of(BUSY_START), "5", "e", *[GREEN] * 11, *[RED] * 3, "enter") == ["right"]
    assert press(session_of(BUSY_START), "5", "e", *[GREEN] * 10, *[RED] * 8, "enter") == ["slip", "right"]


@in_loop
async def test_the_letters_of_a_colour_are_no_commands():
    app = app_for(session_of(BUSY_START))
    async with app.run_test() as pilot:
        await burst(pilot, "e1 turquoise 2 grey brown")
        assert "1 turquoise 2 grey brown_" in screen_text(app)


def test_equals_sizes_into_the_bet():
    assert press(session_of(deal("9 9", seat("10 10", bet=135))), *"sosp=") == ["right"] * 4


def test_before_the_deal_there_are_the_limits_and_chips_to_count_but_no_sum():
    session = session_of(BUSY_START)
    answer(session)
    text, heap = picture(session, display=PLAIN).canvas.text(), close_up(session)
    assert ("Min $5" in text, "Max $5,000" in text, "290" in text) == (True, True, False)
    assert sorted(re.findall(r"\( *(\d+) *\)", heap)) == ["25"] * 7 + ["5"] * 23


@in_loop
async def test_the_deal_is_shown_card_by_card_after_the_opening():
    session = session_of(BUSY_START)
    for _ in range(5):
        answer(session)
    app = app_for(session, DisplayOptions())
    async with app.run_test():
        app.screen.press("f")
        assert app.screen.page(80).shown.table.dealer == ()


def at_the_incident(what):
    session = session_of(with_incident(what))
    while session.exercise.referee.pending[0].do != "call":
        answer(session)
    return session


@pytest.mark.parametrize("motion", [True, False])
def test_each_incident_has_a_look_of_its_own_and_is_never_named(motion):
    films = set()
    for what in Mishap:
        drawn = picture(at_the_incident(what), display=DisplayOptions(colour=False, motion=motion))
        frames = tuple(drawn.at(n).text() for n in range(gestures.FRAMES))
        assert not any(re.search(f"(?i){MISHAPS[what]}|expos|missed|capp|pinch|late|dispute", each) for each in frames)
        films.add(tuple("\n".join(line[:26] for line in each.splitlines()[8:15]) for each in frames))
    assert len(films) == len(Mishap)


@in_loop
async def test_the_last_call_of_the_longest_list_is_shown_and_has_a_key():
    words = tuple((call, f"[b]{call}".ljust(30, "!")) for call in CallId)
    session = session_of(deal("9 9", seat("10 9"), calls=CALLS, call_words=words))
    async with (app := app_for(session)).run_test(size=(80, 24)) as pilot:
        await burst(pilot, "c")
        assert [said for _, said in words if said not in screen_text(app)] == []
        await burst(pilot, "-")
        assert scene(session).options == tuple(MISHAPS.values())


@in_loop
async def test_the_floor_is_called_with_one_button_and_replies():
    session = at_the_incident(Mishap.LATE_BET)
    app = app_for(session)
    async with app.run_test() as pilot:
        await burst(pilot, ["c", "h", "escape"])
        assert (scene(session).calling, session.phase, "Press Q" in screen_text(app)) == (False, Phase.ASKING, False)
        for text in ("C Call", "Floor", "A bet came after the first card"):
            await click(pilot, text)
        assert "That bet does not count. Give the chips back." in screen_text(app)
    assert {mark.result for mark in session.score().marks} == {"right"}


def test_chips_lose_their_figures_only_where_colour_tells_them_apart():
    def has_figures(display, **settings):
        return "25" in close_up(session_of(deal("9 9", seat("10 9", bet=30), **settings)), display)

    alone, two_reds = DisplayOptions(by_colour=True), (*house().chips, Chip(5000_00, "fire red"))
    assert not has_figures(alone)
    assert has_figures(DisplayOptions())
    assert has_figures(alone._replace(colour=False))
    assert has_figures(alone, chips=two_reds)
