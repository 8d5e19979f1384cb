"""The menu."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import Static

from trainer.faces.tui.base import keys
from trainer.faces.tui.lists import ListScreen
from trainer.formats.problems import printable


class MenuScreen(ListScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        *keys("m", "mode", "Mode"),
        *keys("s", "settings", "Settings"),
        *keys("c", "setup", "Casino"),
        *keys("p", "progress", "Progress"),
        *keys("b", "rules(False)", "Rules"),
        Binding("w,W", "rules(True)", show=False),  # the footer has no room for it; help has
        Binding("question_mark,f1", "help", "Help", key_display="?"),
        *keys("q", "back", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__("dealer-trainer", lambda: self.trainer.account.menu(), in_place=False)

    def fill(self) -> None:
        super().fill()
        self.show_settings()

    def show_settings(self) -> None:
        account = self.trainer.account.settings()
        parts = (
            "dealer-trainer",
            account.trainee.name,
            f"{account.mode} mode",
            account.house and account.house.name,
            f"level {account.level}",
        )
        self.query_one(".rail", Static).update(printable(" · ".join(part for part in parts if part)))

    def action_mode(self) -> None:
        self.trainer.account.next_mode()
        self.show_settings()

    def action_settings(self) -> None:
        from trainer.faces.tui.settings import SettingsScreen

        self.app.push_screen(SettingsScreen())

    def action_setup(self) -> None:
        from trainer.faces.tui.setup import SetupScreen

        if setup := self.trainer.account.setup():
            self.app.push_screen(SetupScreen(setup))

    def action_progress(self) -> None:
        from trainer.faces.tui.progress import ProgressScreen

        self.app.push_screen(ProgressScreen())

    def action_rules(self, glossary: bool) -> None:
        self.trainer.show_rules(self.trainer.account.settings().drill_house, glossary=glossary)

    def action_help(self) -> None:
        self.trainer.show_help(self.trainer.account.settings().drill_house)
