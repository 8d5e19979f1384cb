"""One line to be typed in, for an offer of the menu."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Footer, Input, Static

from trainer.faces.tui.base import WidgetScreen
from trainer.faces.tui.reading import rail
from trainer.formats.problems import printable
from trainer.trainee.menu_items import Blank


class BlankScreen(WidgetScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "save", "Save", key_display="Enter", priority=True),
        Binding("escape", "back", "Cancel", key_display="Esc"),
    ]

    def __init__(self, title: str, blank: Blank) -> None:
        super().__init__()
        self.heading, self.blank = title, blank

    def compose(self) -> ComposeResult:
        yield rail(self.heading)
        yield Static(self.blank.ask, classes="body", markup=False)
        yield Input(max_length=80)
        yield Static(classes="trouble", markup=False)
        yield Footer()

    def action_save(self) -> None:
        if refusal := self.blank.fill(self.query_one(Input).value):
            self.query_one(".trouble", Static).update(printable(refusal))
        else:
            self.action_back()
