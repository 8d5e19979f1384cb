"""The application: it holds the desk and the look, and moves between screens. Each is imported when it is opened."""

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

from trainer.desk.desk import Desk
from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Look
from trainer.faces.tui.filters import AsciiOnly
from trainer.faces.tui.table_screen import TableScreen
from trainer.practice.plans import Mode
from trainer.practice.session import Phase, Session

_THEME = Theme(
    "felt", primary=palette.GOLD, accent=palette.GOLD, foreground=palette.WHITE, background=palette.ROOM,
    surface=palette.ROOM, panel=palette.WOOD,
)  # fmt: skip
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

    def __init__(self, desk: Desk, look: Look, first: Session | Callable[[], Screen[None]] | None = None) -> None:
        """It opens at the menu, unless it is given a session or another screen; leaving that ends the program."""
        super().__init__()
        self.desk, self.look, self._first = desk, look, first
        self.register_theme(_THEME)
        # Assigning the theme would have every style parsed a second time before the first frame.
        self.set_reactive(App.theme, _THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.animation_level = "none"

    @property
    def trouble(self) -> str:
        if self.desk.shared and self.desk.store.trouble:
            return "Your answers are not being saved. Tell your instructor."
        return self.desk.store.trouble

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [_ASCII] * self.look.ascii + [_NO_COLOUR] * (not self.look.colour)

    async def on_event(self, event: events.Event) -> None:
        if not (isinstance(event, events.Key) and _SILENT_KEY.fullmatch(event.key.rpartition("+")[2])):
            await super().on_event(event)

    def on_load(self) -> None:
        """A signal to stop ends the program in good order, so that the terminal is put back as it was."""
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, partial(self.exit, return_code=128 + number))

    def on_mount(self) -> None:
        self.set_class(not self.look.colour, "no-colour")
        if isinstance(self._first, Session):
            self.deal(self._first)
        elif self._first:
            self.push_screen(self._first())
        else:
            from trainer.faces.tui.menu import MenuScreen

            self.push_screen(MenuScreen())
            if session := self.desk.opening():
                self.deal(session)

    def back(self) -> None:
        if len(self.screen_stack) > 2:  # the first is Textual's own blank one
            self.pop_screen()
        else:
            self.exit()

    def deal(self, session: Session, *, in_place: bool = False) -> None:
        screen: Screen[None] = self._results(session) if session.phase is Phase.FINISHED else TableScreen(session)
        if in_place:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def show_results(self, session: Session) -> None:
        score = session.score()
        if not session.overtaken and (session.plan.guided or not (score.marks or score.out_of_time)):
            self.back()
        else:
            self.deal(session, in_place=True)

    def _results(self, session: Session) -> Screen[None]:
        from trainer.faces.tui.reading import notice
        from trainer.faces.tui.results import ResultsScreen

        if session.overtaken:
            return notice(
                "Open elsewhere", ["That step has already been answered in another window, which has the round."]
            )
        return ResultsScreen(session.score())

    def show_help(self, session: Session | None = None) -> None:
        from trainer.faces.tui.reading import HelpScreen

        self.push_screen(HelpScreen(session, closed_book=session is not None and session.mode is Mode.EXAM))

    def show_rules(self, session: Session | None = None, *, glossary: bool = False) -> None:
        from trainer.faces.tui.reading import ReadingScreen
        from trainer.reports.rules import glossary_section, rule_sections

        round_ = session.exercise.item.round if session else None
        house = round_.house if round_ else self.desk.drill_house
        sections = [glossary_section()] if glossary else rule_sections(house)
        self.push_screen(ReadingScreen("Glossary" if glossary else f"Rulebook: {house.name}", sections))
