"""Setup, a question to a page."""

from collections.abc import Callable
from functools import partial

from trainer.faces.browser.screens import blocks
from trainer.faces.browser.screens.usher import Json, Usher
from trainer.pages.keys import OPTION_KEYS
from trainer.text.setup import STANDARD, TITLE
from trainer.trainee.setup import Setup


def setup_blocks(usher: Usher) -> list[Json]:
    """The menu's way in, which a class's students do not have."""
    now = usher.front.settings()
    if now.shared:
        return []
    at = now.house.name if now.house else STANDARD
    return [blocks.buttons([usher.button(TITLE, lambda: open_setup(usher, usher.front.setup()), "c", detail=at)])]


def open_setup(usher: Usher, setup: Setup | None, then: Callable[[], object] = lambda: None) -> None:
    if setup:
        usher.open(partial(_setup_page, setup=setup, then=then))


def _setup_page(usher: Usher, setup: Setup, then: Callable[[], object], *, typing: bool = False) -> Json:
    """A field brings up a phone's keyboard, so beside options it waits until it is asked for."""
    asked = setup.page()
    typing = bool(asked.typed) and (typing or bool(asked.text) or not asked.options)

    def button(label: str, does: Callable[[], object], *keys: str, **more: object) -> Json:
        def press() -> None:
            does()
            if setup.finished:
                usher.back()
                then()
            elif setup.page().ask != asked.ask:  # as a new page, so that a late tap cannot answer the next question
                usher.open(partial(_setup_page, setup=setup, then=then), in_place=True)

        return usher.button(label, press, *keys, **more)

    options = []
    for n, option in enumerate(asked.options):
        tick = {} if asked.ticked is None else {"chosen": n in asked.ticked, "toggles": True}
        options.append(button(option, partial(setup.choose, n), *OPTION_KEYS[n : n + 1] * (not asked.figures), **tick))
    if asked.typed and not typing:
        field = partial(_setup_page, setup=setup, then=then, typing=True)
        options.append(usher.button(asked.typed, partial(usher.open, field, in_place=True)))
    shown = [blocks.headline(asked.ask), blocks.text(*asked.notes), *[blocks.buttons(options)] * bool(options)]
    foot = [button("Skip setup", setup.leave)] if asked.can_go_back else []
    if typing:  # only the field's own button is given its text, so no other may go on
        enter = button(asked.go_on or "OK", lambda: setup.enter("".join(usher.entered[:1])))
        shown.insert(2, blocks.form([asked.typed], enter, [asked.text], required=not asked.go_on))
    elif asked.go_on:
        foot.append(button(asked.go_on, setup.enter, "enter", main=True))
    shown[2:2] = [blocks.text(asked.problem, tone="fault")] * bool(asked.problem)
    back = button("Back", setup.back if asked.can_go_back else setup.leave, "escape")
    return {"kind": "page", "title": TITLE, "subtitle": asked.place, "back": back, "blocks": shown, "foot": foot}
