"""The menu, and the lists that it leads to."""

from functools import partial

from trainer.faces.browser.screens import blocks
from trainer.faces.browser.screens.blank import blank_page
from trainer.faces.browser.screens.progress import progress_page
from trainer.faces.browser.screens.reading import help_page, notice_page, rule_links
from trainer.faces.browser.screens.settings import mode_buttons, settings_page
from trainer.faces.browser.screens.setup import setup_blocks
from trainer.faces.browser.screens.usher import Json, Usher, page
from trainer.game.value import replace
from trainer.practice.visit import Visit
from trainer.text.settings import MODES
from trainer.trainee.menu_items import ANY_TIME, MenuItem


def menu_page(usher: Usher) -> Json:
    front, now = usher.front, usher.front.settings()
    listed = [
        blocks.buttons([_button(usher, each) for each in offers], "rows" if title else "lead", title)
        for title, offers in front.menu()
        if offers
    ]
    due = max(n for n, each in enumerate(listed) if each["title"] == ANY_TIME)  # a unit could have that name too
    tiles = [
        usher.link("Progress", progress_page, "p", icon="progress"),
        *rule_links(usher, now.drill_house),
        usher.link("Settings", settings_page, "s", icon="settings"),
        usher.link("Help", partial(help_page, rulebook=now.drill_house), "?", icon="help"),
    ]
    usher.button("Next mode", front.next_mode, "m")
    shown = [
        *[blocks.text(front.trouble(), tone="fault")] * bool(front.trouble()),
        *listed[:due],
        *setup_blocks(usher),
        blocks.buttons(tiles, "tiles"),
        blocks.buttons(mode_buttons(usher), "switch", "Mode") | {"about": MODES[now.mode]},
        blocks.contents(each["title"] for each in listed[due + 1 :]),
        *listed[due:],
    ]
    about = (now.trainee.name, now.house.name if now.house else "", f"Level {now.level}")
    return {
        "kind": "page",
        "title": "Dealer trainer",
        "subtitle": " · ".join(filter(None, about)),
        "blocks": shown,
        "foot": [],
    }


def _button(usher: Usher, offer: MenuItem[Visit], *, in_place: bool = False) -> Json:
    """The rest of a long detail is on the page that the offer opens."""
    opens = partial(_open, usher, offer, in_place=in_place)
    return usher.button(offer.label.strip(), opens, detail=offer.detail.partition("\n")[0], status=offer.status)


def _open(usher: Usher, offer: MenuItem[Visit], *, in_place: bool) -> None:
    if offer.start:
        usher.deal(offer.start(), in_place=in_place)
    elif offer.blank:
        usher.open(partial(blank_page, title=offer.label, blank=offer.blank))
    else:
        usher.open(partial(_offer_page, opened=offer), in_place=in_place and bool(offer.further))


def _offer_page(usher: Usher, opened: MenuItem[Visit]) -> Json:
    """What the offer leads to now, which may not be what it led to when it was opened."""
    title, offer = opened.label.strip(), opened.afresh() if opened.afresh else opened
    if offer is None:
        return notice_page(usher, title, ["This is no longer on the menu."])
    if not (offer.further or offer.start):
        return notice_page(usher, title, offer.problems or [offer.detail])
    about, *more = offer.detail.split("\n\n")
    further = [
        _button(usher, replace(each, detail="") if each.detail == offer.detail else each, in_place=not offer.is_folder)
        for each in (offer.further() if offer.further else [replace(offer, label="Start")])
    ]
    return page(usher, title, [blocks.text(about), blocks.buttons(further), blocks.text(*more)])
