"""What every screen shares."""

from pathlib import Path
from typing import Protocol, cast

from textual.binding import Binding
from textual.screen import Screen

from trainer.faces.tui.drawing.canvas import Look
from trainer.game.house import House
from trainer.practice.visit import Visit
from trainer.trainee.front import FrontDesk


class Navigator(Protocol):
    """What a screen may ask of the application, which alone knows the other screens."""

    account: FrontDesk
    look: Look

    def back(self) -> None: ...
    def deal(self, visit: Visit, *, in_place: bool = False) -> None: ...
    def show_results(self, visit: Visit) -> None: ...
    def show_help(self, rulebook: House | None) -> None: ...
    def show_rules(self, house: House, *, glossary: bool = False) -> None: ...


class TrainerScreen(Screen[None]):
    @property
    def trainer(self) -> Navigator:
        return cast(Navigator, self.app)

    def action_back(self) -> None:
        self.trainer.back()


class WidgetScreen(TrainerScreen):
    """The styles are read when the first of these opens. The table needs none, and starts sooner without them."""

    CSS_PATH = Path(__file__).with_name("styles.tcss")


def keys(letter: str, action: str, label: str, also: str = "") -> list[Binding]:
    """A letter works in either case, as Caps Lock may be on."""
    others = ",".join(filter(None, (letter.upper(), also)))
    return [Binding(letter, action, label, key_display=letter.upper()), Binding(others, action, label, show=False)]
