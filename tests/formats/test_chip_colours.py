import re
from pathlib import Path

import pytest

from tests.support.pack_files import assert_problem, one_round, only_steps, write
from tests.support.written_rounds import run, steps
from trainer.faces.tui.drawing.chips import chip_style
from trainer.game.chips import COLOURS
from trainer.game.house import Chip
from trainer.reports.chip_colours import CHIP_INKS

PAGE = Path(__file__).parents[2] / "docs" / "houses.md"


def test_the_table_draws_every_listed_colour_in_a_shade_of_its_own():
    assert sorted(CHIP_INKS) == sorted(COLOURS)
    shades = [chip_style(Chip(100, colour)).bg for colour in COLOURS if colour != "gray"]
    assert len(set(shades)) == len(shades)


def test_the_manual_lists_the_same_colours():
    listed = re.search(r"These colours can be drawn: ([^.]*)\.", PAGE.read_text(encoding="utf-8"))[1]
    assert listed.replace(",", "").split() == list(COLOURS)


@pytest.mark.parametrize("colour", ["chocolate", "Cranberry", "fire red", "red edged"])
def test_a_colour_that_passes_lint_is_not_drawn_grey(colour):
    result = run("lint", write(f"chips: {{0.25: bronze, 5000: {colour}}}", "club.yaml"))
    assert "0 errors, 0 warnings" in result.stdout
    assert chip_style(Chip(500_000, colour.lower())) != chip_style(Chip(500_000, "grey"))


@pytest.mark.parametrize(
    ("colour", "fix"), [("choclate", "Did you mean 'chocolate'?"), ("plaid", "The manual lists them all.")]
)
def test_a_colour_that_cannot_be_drawn_is_pointed_out_and_still_deals(colour, fix):
    text = one_round(top=f"house: {{chips: {{0.25: bronze, 5: {colour}}}}}")
    pack = assert_problem(text, 1, f"'{colour}' cannot be drawn, so the 5 chip is grey", fix, warning=True)
    assert steps(pack.entries[0].round) == only_steps(one_round())


@pytest.mark.parametrize("colour", COLOURS)
def test_a_printed_page_draws_a_chip_as_the_table_does(colour):
    pack = write(one_round(top=f"house: {{chips: {{5: {colour}}}}}"))
    assert run("worksheet", pack, "-o", "page.html").exit_code == 0
    style = chip_style(Chip(500, colour))
    assert f'style="background: {style.bg}; color: {style.fg}">5<' in Path("page.html").read_text(encoding="utf-8")
