"""One trainee's place in the program: the pages that are open, and what a press does on the top one."""

from collections.abc import Callable
from functools import partial

from trainer.faces.browser.screens.menu import menu_page
from trainer.faces.browser.screens.reading import notice_page
from trainer.faces.browser.screens.results import results_page
from trainer.faces.browser.screens.setup import open_setup
from trainer.faces.browser.screens.table import TablePage
from trainer.faces.browser.screens.usher import Json, WebPage
from trainer.faces.browser.wire import BadCommand, read_command
from trainer.formats.problems import Unusable
from trainer.practice.commands import Pause, Tick
from trainer.practice.visit import Visit
from trainer.trainee.front import FrontDesk

_MOST_FIELDS, _LONGEST_FIELD = 20, 80


class Window:
    """The server uses `screen`, `press`, `tick` and `visit`. The rest is the `Usher` that pages are given."""

    def __init__(self, front: FrontDesk) -> None:
        self.front = front
        self.entered: tuple[str, ...] = ()
        self._pages: list[WebPage] = [menu_page]
        self._turns = 0  # how often another page has come to the top
        self._buttons: dict[str, Callable[[], object]] = {}
        self._keys: dict[str, Json] = {}
        self._drawn_under: object = None  # the `_stamp` of the screen that the buttons are from
        self._download: Json | None = None
        self._settings = front.settings()
        if setup := front.first_setup():
            open_setup(self, setup, then=self._deal_opening)
        else:
            self._deal_opening()

    def _deal_opening(self) -> None:
        if visit := self.front.opening():
            self.deal(visit)

    @property
    def visit(self) -> Visit | None:
        """The one at the table, even while help lies over it."""
        return self._table.visit if self._table else None

    @property
    def _table(self) -> TablePage | None:
        return next((page for page in self._pages if isinstance(page, TablePage)), None)

    def screen(self) -> Json:
        """It is worked out afresh each time."""
        self._follow()
        self._buttons, self._keys, self._drawn_under = {}, {}, self._stamp()
        # Nothing lies over a table that is waiting to save, as Help would offer no way on.
        drawn = (self._table if self._table and self._table.visit.waiting else self._pages[-1])(self)
        return drawn | {
            "moment": f"{self._turns}:{drawn.get('step', '')}",
            "depth": len(self._pages) - 1,
            "keys": self._keys | drawn.get("keys", {}),
            "signs_out": self._settings.shared,
            "motion": self._settings.motion,
            "sound": self._settings.sound,
            "download": self._download,
        }

    def press(self, data: object) -> None:
        """A button of the page, or a command for the table. One that is no longer there does nothing."""
        self._download = None
        if isinstance(data, dict) and "button" in data:
            self._press_button(data["button"], data.get("entered", []))
        else:
            command = read_command(data)
            if isinstance(page := self._pages[-1], TablePage):
                page.send(command)
        self._follow()

    def tick(self) -> bool:
        """Whether the screen may have changed by itself since it was drawn."""
        if visit := self.visit:
            visit.send(Tick())
        else:
            self.front.keep_up()
        self._follow()
        return self._stamp() != self._drawn_under

    def _stamp(self) -> object:
        visit = self.visit
        return self._turns, (visit.time_limit, visit.waiting, self.front.trouble()) if visit else self.front.stamp()

    def _press_button(self, name: object, entered: object) -> None:
        if not isinstance(name, str) or not isinstance(entered, list) or len(entered) > _MOST_FIELDS:
            raise BadCommand("There is no such button.")
        if not all(isinstance(each, str) for each in entered):
            raise BadCommand("A field must be text.")
        self.entered = tuple("".join(c if c.isprintable() else " " for c in each[:_LONGEST_FIELD]) for each in entered)
        if self.tick():  # so that a button that has gone since does nothing
            self.screen()
        if does := self._buttons.get(name):
            self._drawn_under = None
            try:
                does()
            except Unusable as error:
                self.open(partial(notice_page, title="That cannot be used", lines=error.problems))
            self._settings = self.front.settings()

    def _follow(self) -> None:
        """A table that has finished gives way to its results, along with whatever lay over it."""
        visit = self.visit
        if visit is None or not visit.finished:
            return
        scene = visit.scene()
        while not isinstance(self._pages.pop(), TablePage):
            pass
        if scene.overtaken or (scene.results and not scene.results.skippable):
            self._pages.append(partial(results_page, visit=visit))
        self._turn()

    def _turn(self) -> None:
        self._turns += 1
        if visit := self.visit:
            visit.send(Pause(not isinstance(self._pages[-1], TablePage)))

    # For pages

    def button(self, label: str, does: Callable[[], object], *keys: str, **more: object) -> Json:
        """It goes by its label, so that a late press cannot land on another that has taken its place in a list."""
        name = label[:_LONGEST_FIELD]
        while name in self._buttons:
            name += "'"
        self._buttons[name] = does
        press = {"button": name}
        self._keys = dict.fromkeys(keys, press) | self._keys
        return {"label": label, "press": press, "key": keys[0] if keys else "", **more}

    def link(self, label: str, page: WebPage, *keys: str, **more: object) -> Json:
        return self.button(label, partial(self.open, page), *keys, **more)

    def open(self, page: WebPage, *, in_place: bool = False) -> None:
        if in_place:
            self._pages.pop()
        self._pages.append(page)
        self._turn()

    def back(self) -> None:
        if len(self._pages) > 1:
            self._pages.pop()
        self._turn()

    def deal(self, visit: Visit, *, in_place: bool = False) -> None:
        if visit.finished:
            self.open(partial(results_page, visit=visit), in_place=in_place)
        else:
            self.open(TablePage(visit, by_colour=self._settings.by_colour), in_place=in_place)

    def download(self, name: str, html: str) -> None:
        self._download = {"name": name, "html": html}
