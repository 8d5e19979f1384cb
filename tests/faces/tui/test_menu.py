"""The menu and the screens around the table."""

import pytest

from tests.support.trainees import session_behind, session_of
from tests.support.tui import STILL, app_for, burst, click, in_loop, screen_text
from tests.support.tui_screens import pick
from tests.support.written_rounds import deal, seat
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.trainee.setup_questions import SIDE_BETS

MARKUP = "[/] [b]A[/b] [@click=app.quit]K"
TOUR = ["enter", *"hssohstp10", "enter", "enter"]


def toured_app(display=STILL):
    return app_for(display=display, toured=True)


@in_loop
async def test_a_newcomer_is_shown_the_keys_once():
    app = app_for()
    async with app.run_test() as pilot:
        await pilot.press("enter")
        assert "Press H." in screen_text(app)
        await burst(pilot, TOUR[1:])
        assert "Your next step" in screen_text(app)
    app = app_for()
    async with app.run_test():
        assert "The course" in screen_text(app)


@in_loop
async def test_a_broken_pack_is_listed_with_its_problems_and_stops_no_other(home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "bad.yaml").write_text("title: Mine\nscenarios:\n- {dealer: 9 9, seats: [{bet: x, cards: A K}]}")
    app = toured_app()
    async with app.run_test(size=(140, 40)) as pilot:
        assert "broken" in screen_text(app)
        await click(pilot, "Mine")
        assert "bad.yaml:3:error" in "".join(screen_text(app).split())
        await pilot.press("q")
        await click(pilot, "Starter pack")
        assert "A first round" in screen_text(app)


@in_loop
async def test_a_packs_text_is_never_markup(home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "odd.yaml").write_text(f"""
title: '{MARKUP}'
intro: '{MARKUP}'
house: {{name: '{MARKUP}'}}
scenarios:
- {{title: '{MARKUP}', note: '{MARKUP}', dealer: 9 9, seats: [{{bet: 10, cards: A K}}]}}
questions:
- {{ask: '{MARKUP}?', answer: '{MARKUP}', wrong: ['[/]'], explain: '{MARKUP}'}}
""")
    app = toured_app()
    async with app.run_test(size=(140, 40)) as pilot:

        async def shown(times, *keys):
            await pilot.press(*keys)
            assert screen_text(app).count(MARKUP) >= times

        await shown(1, "end")
        await shown(2, "enter")
        await shown(1, "enter", "b")
        await shown(4, "q", "x", "enter", "o", "s")
        await shown(3, "enter")
        await shown(2, "1")
        await shown(2, "enter")  # the results
        await shown(1, "enter")


@in_loop
async def test_a_pack_that_was_left_is_taken_up_again():
    app = toured_app()
    async with app.run_test() as pilot:
        await pick(pilot, "Starter pack")
        await pilot.press("s", "q", "q")
        assert "started" in screen_text(app)
        await pick(pilot, "Starter pack")
        await pick(pilot, "Go on")
        await pilot.press("o")
        assert [mark.result for mark in session_behind(app.screen.visit).score().marks] == ["right", "right"]


@in_loop
async def test_settings_a_new_trainee_and_progress():
    app = toured_app()
    async with app.run_test() as pilot:
        await pilot.press("M", "s")
        for label in ("European game", "Level 3", "Someone new"):
            await pick(pilot, label)
        now = app.nav.account
        assert (now.mode, now.level, now.house.name) == ("exam", 3, "European game")
        await pilot.press(*"Ann", "tab", "7", "enter", "q")
        assert "Ann · practice mode" in screen_text(app)
        await pick(pilot, "Drills")
        await pick(pilot, "Draws")
        await pilot.press("h", "q", "q", "q", "p")
        assert "Progress: Ann" in screen_text(app)
        assert "Draws" in screen_text(app)


@in_loop
async def test_every_offer_of_the_menu_opens():
    app = toured_app()
    async with app.run_test() as pilot:
        menu = app.screen
        for label in [stop.label for stop in menu.stops]:
            await pick(pilot, label)
            assert len(app.nav.opened) == 2, label
            await pilot.press("q")
            if len(app.nav.opened) > 1:  # an exam asks first
                await pilot.press("q")
            assert app.screen.shown.title == "Dealer trainer", label


@pytest.mark.parametrize("keys", [[], ["s"], ["question_mark"], ["b"], ["p"], ["down", "enter"]])
@in_loop
async def test_ascii_only_on_every_screen(keys):
    app = toured_app(DisplayOptions(ascii=True))
    async with app.run_test() as pilot:
        await pilot.press(*keys)
        await pilot.press("space")
        assert screen_text(app).isascii()


@in_loop
async def test_no_color_draws_no_colour():
    app = app_for(session_of(deal("9 9", seat("10 9"))), DisplayOptions(colour=False))
    async with app.run_test() as pilot:
        for key in ("space", "question_mark"):
            await pilot.press(key)
            styles = [segment.style for strip in app.screen._compositor.render_strips() for segment in strip]
            assert all(colour is None or colour.is_default for s in styles if s for colour in (s.color, s.bgcolor))


@in_loop
async def test_a_result_is_saved_as_a_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app = app_for(session_of(deal("9 9", seat("A K", bet=35)), title="<script>x</script>"))
    async with app.run_test() as pilot:
        await burst(pilot, [*"p35", "enter", "enter", "o", "s", "enter"])
        await pilot.press("f")
    page = next(tmp_path.glob("*.html")).read_text(encoding="utf-8")
    assert "Pay $52.50 to seat 1, not $35" in page
    assert "&lt;script&gt;x" in page
    assert "<script" not in page


@in_loop
async def test_without_colour_the_chosen_line_still_stands_out():
    app = toured_app(STILL._replace(colour=False))
    async with app.run_test() as pilot:
        await pilot.press("end")
        pieces = (piece for strip in app.screen._compositor.render_strips() for piece in strip)
        assert "► Starter pack" in "".join(piece.text for piece in pieces if piece.style.reverse)


@in_loop
async def test_quit_may_be_pressed_too_often():
    app = toured_app()
    async with app.run_test():
        app.screen.press("q")
        app.screen.press("q")
    assert app.return_code == 0


TO_THE_LIMITS = "1" * 11


@in_loop
async def test_setup_says_why_it_refuses_what_is_typed():
    async with app_for(first_run=True).run_test() as pilot:
        await burst(pilot, [*TO_THE_LIMITS, "7", "enter"])
        assert "Give the smallest bet and then the largest" in screen_text(pilot.app)


@in_loop
async def test_the_arrow_keys_tick_a_box_and_then_reach_go_on():
    async with app_for(first_run=True).run_test() as pilot:
        await burst(pilot, [*TO_THE_LIMITS, "enter"])
        assert ("►" in screen_text(pilot.app), "Enter None, or" in screen_text(pilot.app)) == (False, True)
        await burst(pilot, ["down", "down", "enter"])
        assert ("► 2) [x]" in screen_text(pilot.app), "↓ Go on" in screen_text(pilot.app)) == (True, True)
        await burst(pilot, ["down"] * (len(SIDE_BETS.options) - 3))  # two are only for Free Bet
        assert "Enter Go on" in screen_text(pilot.app)
        await burst(pilot, ["enter"])
        assert SIDE_BETS.ask not in screen_text(pilot.app)


@in_loop
async def test_a_double_click_answers_one_question():
    async with app_for(first_run=True).run_test() as pilot:
        await burst(pilot, "1")
        await click(pilot, "Blackjack", times=2)
        assert "2 of 13" in screen_text(pilot.app)
