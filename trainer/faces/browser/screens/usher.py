"""What a page may ask of the window that shows it."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from trainer.practice.visit import Visit
from trainer.trainee.front import FrontDesk

Json = dict[str, Any]
WebPage = Callable[["Usher"], Json]


class Usher(Protocol):
    front: FrontDesk
    entered: tuple[str, ...]  # the fields of the form whose button is being pressed

    def button(self, label: str, does: Callable[[], object], *keys: str, **more: object) -> Json:
        """A button of the page being drawn. Its first key is the one shown. `more` is drawn with it."""

    def link(self, label: str, page: WebPage, *keys: str, **more: object) -> Json:
        """A button that opens a page."""

    def open(self, page: WebPage, *, in_place: bool = False) -> None: ...
    def back(self) -> None: ...
    def deal(self, visit: Visit, *, in_place: bool = False) -> None: ...
    def download(self, name: str, html: str) -> None: ...


def page(usher: Usher, title: str, blocks: Sequence[Json], *, foot: Sequence[Json] = ()) -> Json:
    """A page that scrolls, under a way back. The buttons of its `foot` stay in view."""
    back = usher.button("Back", usher.back, "escape", "q")
    return {"kind": "page", "title": title, "back": back, "blocks": list(blocks), "foot": list(foot)}
