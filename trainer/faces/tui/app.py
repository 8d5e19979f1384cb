"""The application: it holds the account and the look, and moves between screens. Each is imported when it is opened."""

import asyncio
import re
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter, NoColor
from textual.screen import Screen
from textual.theme import Theme

from trainer.faces import collector
from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Look
from trainer.faces.tui.filters import AsciiOnly
from trainer.faces.tui.table_screen import TableScreen
from trainer.game.house import House
from trainer.practice.scene import Phase
from trainer.practice.visit import Visit
from trainer.trainee.front import FrontDesk

_THEME = Theme(
    name="felt",
    primary=palette.GOLD,
    accent=palette.GOLD,
    foreground=palette.WHITE,
    background=palette.ROOM,
    surface=palette.ROOM,
    panel=palette.WOOD,
)
_ASCII, _NO_COLOUR = AsciiOnly(), NoColor()
# Under the Kitty keyboard protocol these arrive as keys of their own, at times with a letter attached.
_SILENT_KEY = re.compile(
    r"(left|right)_(shift|control|alt|super|hyper|meta)|iso_level\d_shift|(caps|num|scroll)_lock"
    r"|media_\w+|\w+_volume|print_screen|pause|menu|<ignore>"
)


class TrainerApp(App[None]):
    TITLE = "dealer-trainer"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, account: FrontDesk, look: Look, first: Visit | Callable[[], Screen[None]] | None = None) -> None:
        """It opens at the menu, unless it is given a visit or another screen; leaving that ends the program."""
        super().__init__()
        self.account, self.look, self._first = account, look, first
        self.register_theme(_THEME)
        # Assigning the theme would have every style parsed a second time before the first frame.
        self.set_reactive(App.theme, _THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.animation_level = "none"

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [_ASCII] * self.look.ascii + [_NO_COLOUR] * (not self.look.colour)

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
        self.set_class(not self.look.colour, "no-colour")
        if isinstance(self._first, Visit):
            self.deal(self._first)
        elif self._first:
            self.push_screen(self._first())
        else:
            from trainer.faces.tui.menu import MenuScreen

            self.push_screen(MenuScreen())
            if setup := self.account.first_setup():
                from trainer.faces.tui.setup import SetupScreen

                self.push_screen(SetupScreen(setup, then=self._open))
            else:
                self._open()

    def _open(self) -> None:
        if visit := self.account.opening():
            self.deal(visit)

    def back(self) -> None:
        if len(self.screen_stack) > 2:  # the first is Textual's own blank one
            self.pop_screen()
        else:
            self.exit()

    def deal(self, visit: Visit, *, in_place: bool = False) -> None:
        screen: Screen[None]
        if visit.scene().phase is Phase.FINISHED:
            from trainer.faces.tui.results import closing_screen

            screen = closing_screen(visit)
        else:
            screen = TableScreen(visit)
        if in_place:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def show_results(self, visit: Visit) -> None:
        scene = visit.scene()
        if scene.overtaken or (scene.results and not scene.results.skippable):
            self.deal(visit, in_place=True)
        else:
            self.back()

    def show_help(self, rulebook: House | None) -> None:
        from trainer.faces.tui.reading import HelpScreen

        self.push_screen(HelpScreen(rulebook))

    def show_rules(self, house: House, *, glossary: bool = False) -> None:
        from trainer.faces.tui.reading import ReadingScreen
        from trainer.reports.rules import glossary_section, rule_sections

        sections = [glossary_section()] if glossary else rule_sections(house)
        self.push_screen(ReadingScreen("Glossary" if glossary else f"Rulebook: {house.name}", sections))
