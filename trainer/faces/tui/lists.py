"""A list of offers: the menu is one, and leads to others."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.cells import set_cell_size
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from trainer.faces.tui.base import WidgetScreen, keys
from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import clip
from trainer.faces.tui.reading import notice, rail
from trainer.formats.problems import printable
from trainer.practice.visit import Visit
from trainer.trainee.menu_items import MenuItem, MenuSection

_LINE = 43  # columns of the list
_LOOK = 2  # seconds between looks at whether it has changed by itself


class ListScreen(WidgetScreen):
    """Offers on the left, and what the highlighted one is on the right."""

    BINDINGS: ClassVar[list[BindingType]] = [*keys("q", "back", "Back", also="escape")]

    def __init__(
        self, title: str, sections: Callable[[], Sequence[MenuSection[Visit]]], *, in_place: bool = True
    ) -> None:
        """With `in_place`, a session takes this screen's place."""
        super().__init__()
        self.heading, self.sections, self.in_place = title, sections, in_place
        self.offers: list[MenuItem[Visit] | None] = []
        self._filled_under: object = None

    def compose(self) -> ComposeResult:
        yield rail(self.heading)
        yield Static(classes="trouble", markup=False)
        with Horizontal():
            yield OptionList(id="offers")
            yield Static(id="detail")
        yield Footer()

    def on_mount(self) -> None:
        self.set_interval(_LOOK, self.keep_fresh)

    def keep_fresh(self) -> None:
        """A new day brings a new plan, and another window may have done some of it."""
        if self.is_active and self.offers:
            self.trainer.account.keep_up()
            if self.trainer.account.stamp() != self._filled_under:
                self.fill()

    def on_screen_resume(self) -> None:
        if self.query(OptionList):  # keys typed ahead can end the program before this screen has its widgets
            self.fill()

    def fill(self) -> None:
        listing = self.query_one(OptionList)
        options: list[Option] = []
        highlighted, was = listing.highlighted, self._next()
        self.offers, self._filled_under = [], self.trainer.account.stamp()
        for title, offers in self.sections():
            if title and offers:
                options.append(Option(Text("\n" * bool(options) + printable(title)), disabled=True))
                self.offers.append(None)
            for offer in offers:
                room = _LINE - len(offer.status)
                options.append(Option(Text(set_cell_size(clip(printable(offer.label), room - 1), room) + offer.status)))
                self.offers.append(offer)
        listing.set_options(options)
        if highlighted in (None, was) and self._next() is not None:
            listing.highlighted = self._next()
        elif highlighted is not None and highlighted < len(options) and self.offers[highlighted]:
            listing.highlighted = highlighted
        else:
            listing.action_first()
        trouble = self.query_one(".trouble", Static)
        trouble.update(printable(self.trainer.account.trouble()))
        trouble.display = bool(self.trainer.account.trouble())

    def _next(self) -> int | None:
        return next((n for n, offer in enumerate(self.offers) if offer and offer.is_next), None)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index < len(self.offers) and (offer := self.offers[event.option_index]):
            detail = "\n".join(map(printable, offer.detail.split("\n")))
            title = Text(printable(offer.label.strip()), f"bold {palette.GOLD}")
            self.query_one("#detail", Static).update(Text.assemble(title, "\n\n", detail))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active and (offer := self.offers[event.option_index]):
            self.open(offer)

    def open(self, offer: MenuItem[Visit]) -> None:
        if offer.start:
            self.trainer.deal(offer.start(), in_place=self.in_place)
            return
        if offer.blank:
            from trainer.faces.tui.blank import BlankScreen

            self.app.push_screen(BlankScreen(offer.label, offer.blank))
            return
        further = offer.further
        screen = (
            ListScreen(offer.label.strip(), lambda: [MenuSection("", further())], in_place=not offer.is_folder)
            if further
            else notice(offer.label.strip(), offer.problems or [offer.detail])
        )
        if self.in_place and further:
            self.app.switch_screen(screen)
        else:
            self.app.push_screen(screen)
