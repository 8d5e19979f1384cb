"""One trainee's place in the program: the pages that are open, and what a press does on the top one."""

from collections.abc import Callable
from functools import partial

from trainer.desk.front import FrontDesk
from trainer.faces.web.screens.menu import menu_page
from trainer.faces.web.screens.reading import notice_page
from trainer.faces.web.screens.results import results_page
from trainer.faces.web.screens.setup import open_setup
from trainer.faces.web.screens.table import TablePage
from trainer.faces.web.screens.usher import Json, WebPage
from trainer.formats.problems import Unusable
from trainer.practice.commands import Pause, Tick
from trainer.practice.visit import Visit
from trainer.practice.wire import BadCommand, read_command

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
        self._drawn: Json | None = None
        self._download: Json | None = None
        self._limit_shown: float | None = None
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
        return next((page.visit for page in self._pages if isinstance(page, TablePage)), None)

    def screen(self) -> Json:
        self._follow()
        page, self._limit_shown = self._pages[-1], self._limit()
        if self._drawn is None or isinstance(page, TablePage):  # its clock moves
            self._buttons, self._keys = {}, {}
            self._drawn = page(self)
        return self._drawn | {
            "moment": f"{self._turns}:{self._drawn.get('step', '')}",
            "depth": len(self._pages) - 1,
            "keys": self._keys | self._drawn.get("keys", {}),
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
        """Whether the screen has changed by itself, as time has run out or more has been given."""
        if visit := self.visit:
            visit.send(Tick())
        return self._follow() or self._limit() != self._limit_shown

    def _limit(self) -> float | None:
        return visit.time_limit if (visit := self.visit) else None

    def _press_button(self, name: object, entered: object) -> None:
        if not isinstance(name, str) or not isinstance(entered, list) or len(entered) > _MOST_FIELDS:
            raise BadCommand("There is no such button.")
        if not all(isinstance(each, str) for each in entered):
            raise BadCommand("A field must be text.")
        self.entered = tuple("".join(c if c.isprintable() else " " for c in each[:_LONGEST_FIELD]) for each in entered)
        if self._drawn is None:
            self.screen()
        if does := self._buttons.get(name):
            self._drawn = None
            try:
                does()
            except Unusable as error:
                self.open(partial(notice_page, title="That cannot be used", lines=error.problems))
            self._settings = self.front.settings()

    def _follow(self) -> bool:
        """A table that has finished gives way to its results, along with whatever lay over it."""
        visit = self.visit
        if visit is None or not visit.finished:
            return False
        scene = visit.scene()
        while not isinstance(self._pages.pop(), TablePage):
            pass
        if scene.overtaken or (scene.results and not scene.results.skippable):
            self._pages.append(partial(results_page, visit=visit))
        self._turn()
        return True

    def _turn(self) -> None:
        self._turns, self._drawn = self._turns + 1, None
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
