"""What every screen shares."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from textual.binding import Binding
from textual.screen import Screen

if TYPE_CHECKING:
    from trainer.faces.tui.app import TrainerApp


class TrainerScreen(Screen[None]):
    @property
    def trainer(self) -> "TrainerApp":
        return cast("TrainerApp", self.app)

    def action_back(self) -> None:
        self.trainer.back()


class WidgetScreen(TrainerScreen):
    """The styles are read when the first of these opens. The table needs none, and starts sooner without them."""

    CSS_PATH = Path(__file__).with_name("styles.tcss")


def keys(letter: str, action: str, label: str, also: str = "") -> list[Binding]:
    """A letter works in either case, as Caps Lock may be on."""
    others = ",".join(filter(None, (letter.upper(), also)))
    return [Binding(letter, action, label, key_display=letter.upper()), Binding(others, action, label, show=False)]
