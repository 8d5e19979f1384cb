"""Stepping through a pack, and following it as it is saved."""

import os
from itertools import count
from pathlib import Path

from tests.support.pack_files import EXAMPLE, one_round, write
from tests.support.tui import app_for, burst, click, in_loop, screen_text
from tests.support.written_rounds import run
from trainer.faces.tui.preview import PreviewScreen
from trainer.practice.preview import Preview

_SECONDS = count(1)


def save(text, name="pack.yaml"):
    """With a later time each time, however coarse the disk's clock is."""
    path = write(text, name)
    os.utime(path, (seconds := next(_SECONDS), seconds))
    return str(path)


def test_every_step_comes_with_its_answer():
    preview = Preview(save(one_round("A K", bet="35")))
    said = []
    for _ in range(preview.frames):
        said.append(f"{preview.frame().heading} {preview.frame().text}".strip())
        preview.step_by(1)
    assert said == [
        "Step 1 of 3: Pay $52.50 to seat 1. A blackjack pays 3 to 2 ($35 + $17.50 = $52.50).",
        "Step 2 of 3: Turn over the hole card. The players have finished.",
        "Step 3 of 3: Stop drawing. Dealer: 9 + 9 = 18. The dealer's hand is 18, which is over 17.",
        "The round is over.",
    ]


def test_every_frame_of_the_starter_pack_can_be_shown():
    preview = Preview("starter")
    frames = [preview.frame() for _ in range(400) if preview.step_by(1) is None]
    assert all(frame.table.seats and frame.heading for frame in frames)


def test_a_save_turns_to_what_changed_and_keeps_the_step():
    preview = Preview(save(EXAMPLE))
    assert not preview.refresh()
    save(EXAMPLE.replace("insurance: 20", "insurance: 15"))
    assert (preview.refresh(), preview.stop.title) == (True, "Too much insurance")
    preview.step_by(1)
    save("# A comment moves every line.\n" + EXAMPLE.replace("insurance: 20", "insurance: 15"))
    assert (preview.refresh(), preview.stop.title, preview.step) == (True, "Too much insurance", 1)


def test_an_error_stands_in_its_rounds_place_until_it_is_mended():
    preview = Preview(save(EXAMPLE))
    save(EXAMPLE.replace("double 10", "dubble 10"))
    preview.refresh()
    assert (preview.at, preview.stop.line, preview.stops[2].title) == (1, 16, "Too much insurance")
    save(EXAMPLE)
    preview.refresh()
    assert (preview.stop.title, preview.problems) == ("Blackjack on an odd bet", [])


def test_a_file_that_goes_and_comes_back_is_followed():
    preview = Preview(save(one_round()))
    Path("pack.yaml").unlink()
    assert (preview.refresh(), "no such file" in preview.stop.cause) == (True, True)
    save(one_round(title="Back"))
    assert (preview.refresh(), preview.stop.title) == (True, "Back")


def test_the_packs_house_file_is_followed_too():
    save("blackjack_pays: 3:2", "mine.yaml")
    preview = Preview(save(one_round("A K", top="house: mine.yaml")))
    save("blackjack_pays: 6:5", "mine.yaml")
    assert (preview.refresh(), preview.frame().payout) == (True, 1200)


@in_loop
async def test_the_screen_shows_a_problem_on_its_line_and_reloads_by_itself():
    preview = Preview(save(one_round("A Z", title="'[bold]A [/]'")))
    app = app_for(lambda: PreviewScreen(preview))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        assert "►    7          cards: A Z" in screen_text(app)
        assert "'Z' is not a card" in screen_text(app)
        save(one_round("A K", title="'[bold]A [/]'"))
        while "Reloaded" not in screen_text(app):
            await pilot.pause(0.05)
        assert "[bold]A [/]" in screen_text(app)
        assert "Pay $15 to seat 1" in screen_text(app)
        await click(pilot, "→ Step")
        assert "Turn over the hole card" in screen_text(app)


@in_loop
async def test_any_item_can_be_reached_from_the_list():
    app = app_for(lambda: PreviewScreen(Preview(save(EXAMPLE))))
    async with app.run_test(size=(80, 24)) as pilot:
        await burst(pilot, "l")
        await click(pilot, "Which seat gets")
        await pilot.pause()
        assert "The answer: First base" in screen_text(app)


def test_with_no_terminal_it_prints_the_answers():
    result = run("preview", save(one_round("A K")))
    assert (result.exit_code, "Pay $15 to seat 1." in result.stdout) == (0, True)
    assert run("preview", "missing.yaml").exit_code == 2
