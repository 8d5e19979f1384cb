"""One trainee's side of a browser: which screen is shown, and what a press on it does."""

from collections.abc import Callable
from functools import partial

import msgspec

from trainer.faces.browser.blocks import BlockWriter
from trainer.faces.browser.controls import ScreenControls
from trainer.faces.browser.refusals import UNFINISHED, FieldRefusals
from trainer.faces.browser.table import TablePage
from trainer.faces.browser.wire import BadCommand, Json, read_command
from trainer.pages.blocks import FileChoice, Form, Page
from trainer.pages.menu import open_menu
from trainer.pages.navigator import AtTable, Face, Navigator
from trainer.trainee.account import Account
from trainer.trainee.visit import Visit

_MOST_FIELDS = 20


class BrowserFace:
    def __init__(self, account: Account, opening: Callable[[Navigator], object] = open_menu) -> None:
        self.nav = Navigator(account, Face.BROWSER)
        self._table: TablePage | None = None
        self._controls = ScreenControls()
        self._entered: list[str] = []  # the fields of the form whose button is being pressed
        self._refusals = FieldRefusals(self.nav)
        self.received: tuple[str, bytes] | None = None  # the name and contents of the file that the next press is for
        self._drawn_under: object = None  # the stamp of the screen that the buttons are from
        opening(self.nav)

    @property
    def visit(self) -> Visit | None:
        return self.nav.visit

    def screen(self) -> Json:
        nav = self.nav
        nav.follow_table()
        with nav.drawing():
            self._controls, self._drawn_under = ScreenControls(), nav.stamp()
            # Nothing lies over a table that is waiting to save, as Help would offer no way on.
            if nav.visit and nav.visit.waiting:
                drawn: Json = self._page(TablePage.WAITING) | {"step": "waiting"}
            elif isinstance(nav.top, AtTable):
                drawn = self._table_of(nav.top).screen(nav, self._controls.button)
            else:
                drawn = self._page(nav.top(nav))
        return drawn | {
            "moment": f"{nav.turns}:{drawn.get('step', '')}",
            "depth": len(nav.opened) - 1,
            "keys": self._controls.keys | drawn.get("keys", {}),
            "signs_out": nav.account.shared,
            "motion": nav.display["motion"],
            "sound": nav.display["sound"],
            "download": nav.download and msgspec.to_builtins(nav.download),
        }

    def press(self, data: object) -> None:
        """A button of the page, or a command for the table. One that is no longer there does nothing."""
        self.nav.download = None
        match data:
            case {"after": str(field)} if field in self._refusals:
                pass  # the tap that left the field would leave the page too, with the reason unread
            case {"button": name, **rest}:
                self._press_button(name, rest.get("entered", []))
            case {"field": str(name), "unfinished": str(kind)} if kind in UNFINISHED and name in self._controls.fields:
                self._refusals.refuse_unfinished(name, kind)
            case {"field": str(name), **rest} if isinstance(text := rest.get("text"), str | None):
                self._fill(name, text, outdated=rest.get("outdated") is True)
            case {"key": str(key)}:
                self._type(key)
            case _:
                command = read_command(data)
                if isinstance(self.nav.top, AtTable):
                    self._table_of(self.nav.top).send(command)
                self.nav.follow_table()
                return
        self.received = None

    def is_row_tool(self, data: object) -> bool:
        """Whether a press may bring another row's button, perhaps of the same name, under the finger."""
        return isinstance(data, dict) and data.get("button") in self._controls.row_tools

    def tick(self) -> bool:
        """Whether the screen may have changed by itself since it was drawn."""
        self.nav.keep_up()
        return self.nav.stamp() != self._drawn_under

    def _page(self, page: Page) -> Json:
        writer = BlockWriter(self._controls, self._refusals, self._submit, self._take_file)
        return writer.page(page, teaching=self.nav.teaching)

    def _table_of(self, place: AtTable) -> TablePage:
        if self._table is None or self._table.place is not place:
            self._table = TablePage(place)
        return self._table

    def _press_button(self, name: object, entered: object) -> None:
        if not isinstance(name, str) or not isinstance(entered, list) or len(entered) > _MOST_FIELDS:
            raise BadCommand("There is no such button.")
        if not all(isinstance(each, str) for each in entered):
            raise BadCommand("A field must be text.")
        self._entered = ["".join(c if c.isprintable() else " " for c in each) for each in entered]
        if self.tick():  # so that a button that has gone since does nothing
            self.screen()
        if does := self._controls.buttons.get(name):
            self._do(does)

    def _do(self, does: Callable[[], object]) -> None:
        self._drawn_under = None
        self.nav.press(does)

    def _type(self, key: str) -> None:
        if press := self._controls.keys.get(key):
            self._press_button(press["button"], [])
        elif takes := self._controls.takes_key:
            self._do(partial(takes, key))

    def _fill(self, name: str, text: str | None, *, outdated: bool) -> None:
        """A text that is too long for a press comes before it, as a file."""
        if text is None and self.received:
            text = self.received[1].decode(errors="replace")
        if text is not None and (takes := self._controls.fields.get(name)):
            self._do(partial(self._refusals.take_or_refuse, name, takes, text, outdated=outdated))

    def _submit(self, form: Form) -> None:
        form.submit(
            [self._entered[n][: form.longest] if n < len(self._entered) else "" for n in range(len(form.labels))]
        )

    def _take_file(self, choice: FileChoice) -> None:
        if self.received:
            self.nav.take_file(choice, *self.received)
        else:
            self.nav.notice("The file could not be read", "Choose it again.")
