"""The application: it keeps its screens in step with the navigator."""

import asyncio
import re
import signal
import sys
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import groupby
from operator import is_not
from typing import ClassVar

from rich.cells import get_character_cell_size
from rich.segment import Segment
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.filter import LineFilter, NoColor
from textual.screen import Screen
from textual.theme import Theme

from trainer.faces import collector
from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.faces.tui.table_screen import TableScreen
from trainer.pages.navigator import AtTable, Navigator

_STAND_INS = {
    **dict(zip("─━–—│┃┌┐└┘┴┬├┤┼", "----||+++++++++", strict=True)),
    **dict(zip("▁▂▃▄▅▆▇█■▀░", '___o#####"/', strict=True)),
    **dict(zip("×►◄·←→↑↓✓✗…", "x><-<>^v+x.", strict=True)),
    **dict(zip("♠♥♦♣€£‘’“”", "shdcEL''\"\"", strict=True)),
}
_THEME = Theme(
    name="felt",
    primary=palette.GOLD,
    accent=palette.GOLD,
    foreground=palette.WHITE,
    background=palette.ROOM,
    surface=palette.ROOM,
    panel=palette.WOOD,
)
# Under the Kitty keyboard protocol these arrive as keys of their own, at times with a letter attached.
_SILENT_KEY = re.compile(
    r"(left|right)_(shift|control|alt|super|hyper|meta)|iso_level\d_shift|(caps|num|scroll)_lock"
    r"|media_\w+|\w+_volume|print_screen|pause|menu|<ignore>"
)


class TrainerApp(App[None]):
    TITLE = "dealer-trainer"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, nav: Navigator, *, colour: bool = True, first: Callable[[], Screen[None]] | None = None) -> None:
        """A `first` screen lies under the navigator's. Without one, the program ends when the navigator is empty."""
        super().__init__()
        self.nav, self._colour, self._first = nav, colour, first
        self._screens: list[AtTable | None] = []  # what each open one is for: a table, or else pages
        self._ascii, self._no_colour = AsciiOnly(), NoColor()
        self.register_theme(_THEME)
        # Assigning the theme would have every style parsed a second time before the first frame.
        self.set_reactive(App.theme, _THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.animation_level = "none"

    @property
    def display_options(self) -> DisplayOptions:
        chosen = self.nav.display
        return DisplayOptions(self._colour, chosen["ascii"], chosen["motion"], chosen["by_colour"])

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [
            each
            for each, wanted in ((self._ascii, self.display_options.ascii), (self._no_colour, not self._colour))
            if wanted
        ]

    async def on_event(self, event: events.Event) -> None:
        if not (isinstance(event, events.Key) and _SILENT_KEY.fullmatch(event.key.rpartition("+")[2])):
            await super().on_event(event)

    def on_load(self) -> None:
        if self.is_headless:
            return
        collector.for_a_terminal()
        if sys.platform != "win32":  # a signal to stop ends the program in good order, with the terminal put back
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, partial(self.exit, return_code=128 + number))

    def on_mount(self) -> None:
        if self._first:
            self.push_screen(self._first())
        self.follow()

    def do(self, does: Callable[[], object]) -> None:
        display = self.display_options
        self.nav.press(does)
        self.follow()
        if self.display_options != display:
            self.refresh(layout=True)

    def follow(self) -> None:
        """Pages that lie on each other share a screen, so that keys typed ahead go from one to the next."""
        if not (self.nav.opened or self._first):
            self.exit()
            return
        wanted = [
            table for table, _ in groupby(place if isinstance(place, AtTable) else None for place in self.nav.opened)
        ]
        while len(self._screens) > len(wanted) or any(map(is_not, self._screens, wanted)):
            self._screens.pop()
            self.pop_screen()
        for table in wanted[len(self._screens) :]:
            self._screens.append(table)
            self.push_screen(TableScreen(table.visit) if table else _page_screen())


def _page_screen() -> Screen[None]:
    from trainer.faces.tui.page_screen import PageScreen  # so that a pack is dealt sooner

    return PageScreen()


@lru_cache(maxsize=512)
def _stand_in(char: str) -> str:
    size = get_character_cell_size(char)
    plain = _STAND_INS.get(char) or unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode() or "?"
    return plain[:size].ljust(size)


class AsciiOnly(LineFilter):
    """The setting of simple characters, applied to every line that any screen draws."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            each if each.text.isascii() else Segment("".join(map(_stand_in, each.text)), each.style)
            for each in segments
        ]
