"""The progress screen."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Footer, Static

from trainer.faces.tui.base import WidgetScreen, keys
from trainer.faces.tui.drawing import palette
from trainer.faces.tui.reading import rail
from trainer.reports.progress import progress_lines


class ProgressScreen(WidgetScreen):
    BINDINGS: ClassVar[list[BindingType]] = [*keys("q", "back", "Back", also="escape")]

    def compose(self) -> ComposeResult:
        account, text = self.trainer.account, Text()
        for line, heading in progress_lines(account.progress(), min(self.app.size.width, 120) - 6):
            text.append(f"{line}\n", f"bold {palette.GOLD}" if heading else "")
        text.highlight_regex("[▁▂▃▄▅▆▇█■]+", palette.RIGHT.fg)
        yield rail(f"Progress: {account.settings().trainee.label}")
        with VerticalScroll(classes="column"):
            yield Static(text, classes="body")
        yield Footer()
