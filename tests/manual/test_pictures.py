"""The manual's pictures are those of the running program."""

import re

import pytest

from tests.manual.pictures.camera import FOLDER, names, take
from tests.support.chromium import chromium
from tests.support.manual import DOCS

SHOWN = [
    (alt, (page.parent / file).resolve())
    for page in (DOCS.parent / "README.md", *DOCS.glob("*.md"))
    for alt, file in re.findall(r"!\[(.*?)\]\((.*?)\)", page.read_text(encoding="utf-8"), re.DOTALL)
]


def test_every_picture_is_generated_and_saved_and_shown():
    assert sorted(path.name for path in FOLDER.iterdir()) == names()
    assert {path for _, path in SHOWN} == {FOLDER / name for name in names()}


def test_every_picture_is_described():
    assert [path.name for alt, path in SHOWN if len(alt.split()) < 4] == []


@pytest.mark.parametrize("name", names(".svg"))
def test_a_picture_of_the_terminal_is_current(name):
    is_current = (FOLDER / name).read_bytes().splitlines() == take(name).splitlines()
    assert is_current, "Run `python -m tests.manual.pictures .svg`, and look at what has changed."


def test_the_readme_shows_a_caught_mistake():
    words = " ".join(re.findall(r">([^<]+)</text>", (FOLDER / "correction.svg").read_text(encoding="utf-8")))
    assert "Pay $52.50 to seat 3, not $35: a blackjack pays 3 to 2 ($35 + $17.50 = $52.50)." in words


def test_a_picture_of_a_phone_can_still_be_taken():
    """Fonts differ between machines, so the pixels are not compared: only the size in the file's header."""
    with chromium() as browser:
        assert (FOLDER / "phone-table.png").read_bytes()[:24] == take("phone-table.png", browser)[:24]
