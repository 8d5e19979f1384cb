"""One line to be typed in, for an offer of the menu."""

from functools import partial

from trainer.faces.browser.screens import blocks
from trainer.faces.browser.screens.usher import Json, Usher, page
from trainer.trainee.menu_items import Blank


def blank_page(usher: Usher, title: str, blank: Blank, refusal: str = "", typed: str = "") -> Json:
    def save() -> None:
        given = next(iter(usher.entered), "")
        if why := blank.fill(given):
            usher.open(partial(blank_page, title=title, blank=blank, refusal=why, typed=given), in_place=True)
        else:
            usher.back()

    said = blocks.text(refusal, tone="fault") if refusal else blocks.text(blank.ask)
    return page(usher, title, [said, blocks.form([title], usher.button("Save", save), [typed])])
