"""Settings, and the choice of trainee."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Footer, Input, Static

from trainer.faces.tui.base import WidgetScreen
from trainer.faces.tui.lists import ListScreen
from trainer.faces.tui.reading import notice, rail
from trainer.formats.houses.reader import known_houses
from trainer.formats.problems import Unusable
from trainer.practice.visit import Visit
from trainer.storage.store import named
from trainer.text.settings import A_HOUSE, DISPLAY, LEVELS, MODES, TRAINEE_FIELDS
from trainer.trainee.menu_items import MenuItem, MenuSection


class SettingsScreen(ListScreen):
    def __init__(self) -> None:
        super().__init__("Settings", self._sections)
        self.changes: dict[MenuItem[Visit], Callable[[], object]] = {}

    def _sections(self) -> list[MenuSection[Visit]]:
        account, now, look = self.trainer.account, self.trainer.account.settings(), self.trainer.look
        self.changes = {}

        def choice(label: str, detail: str, chosen: bool, change: Callable[[], object]) -> MenuItem[Visit]:
            offer: MenuItem[Visit] = MenuItem(f"({'*' if chosen else ' '}) {label}", detail)
            self.changes[offer] = change
            return offer

        modes = [
            choice(m.capitalize(), text, m == now.mode, partial(account.set, "mode", m)) for m, text in MODES.items()
        ]
        levels = [
            choice(f"Level {n}", text, n == now.level, partial(account.set, "level", str(n)))
            for n, text in LEVELS.items()
        ]
        houses = [
            choice("Each pack's own", "Drills use the shoe game.", not now.house, partial(account.set, "house", ""))
        ]
        houses += [
            choice(name, A_HOUSE, name == now.house_name, partial(account.set, "house", name))
            for name in known_houses()
        ]
        display = [
            choice(*DISPLAY["motion"], look.motion, partial(self._look, "motion")),
            choice(
                "ASCII only", "For a terminal that lacks suits and blocks.", look.ascii, partial(self._look, "ascii")
            ),
        ]
        if look.colour:
            display.append(choice(*DISPLAY["by_colour"], look.by_colour, partial(self._look, "by_colour")))
        sections = [MenuSection("Mode", modes), MenuSection("Drills", levels), MenuSection("Display", display)]
        people = account.trainees()
        trainees = [choice(t.label, t.email, t.key == now.trainee.key, partial(account.seat, t)) for t in people]
        trainees.append(choice("Someone new", "Each trainee has their own progress.", False, self._new_trainee))
        return [*sections, MenuSection("House", houses), MenuSection("Trainee", trainees)]

    def _look(self, name: str) -> None:
        trainer = self.trainer
        value = not getattr(trainer.look, name)
        trainer.look = trainer.look._replace(**{name: value})
        trainer.account.set(name, "yes" if value else "no")
        self.app.refresh(layout=True)

    def _new_trainee(self) -> None:
        self.app.push_screen(NewTraineeScreen())

    def open(self, offer: MenuItem[Visit]) -> None:
        try:
            self.changes[offer]()
        except Unusable as error:
            self.app.push_screen(notice("That house cannot be used", error.problems))
        self.fill()


class NewTraineeScreen(WidgetScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "save", "Save", key_display="Enter", priority=True),
        Binding("escape", "back", "Cancel", key_display="Esc"),
    ]

    def compose(self) -> ComposeResult:
        yield rail("A new trainee")
        for label in TRAINEE_FIELDS:
            yield Static(label, classes="body")
            yield Input(max_length=80)
        yield Footer()

    def action_save(self) -> None:
        trainee = named(*(field.value for field in self.query(Input)))
        if trainee.name:
            self.trainer.account.seat(trainee)
            self.action_back()
        else:
            self.query(Input).first().focus()
