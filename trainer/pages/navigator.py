"""Where one trainee is in the program: the pages that are open, and the table if they are at one."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from enum import Enum, auto
from functools import partial

from trainer.formats.problems import Problem, Unusable, printable
from trainer.game.value import Value
from trainer.pages.blocks import Block, Button, FileChoice, Page, prose
from trainer.practice.commands import Pause, Tick
from trainer.trainee.account import Account
from trainer.trainee.visit import Visit

_DISPLAY = {"motion": True, "sound": False, "ascii": False, "by_colour": False}  # until a trainee chooses
_BAD_FILE = "That file cannot be used"


class Face(Enum):
    TERMINAL = auto()
    PLAIN = auto()
    BROWSER = auto()


# A page is worked out from the state whenever it is asked for.
PageMaker = Callable[["Navigator"], Page]


class AtTable(Value, gc=True):
    visit: Visit
    results: PageMaker  # what takes its place when it has finished


class Download(Value):
    """A file that a browser is given in reply to a press."""

    name: str
    text: str
    media_type: str = "text/html"
    prints: bool = False  # it goes to the browser's print window, and not to its downloads
    in_base64: bool = False  # the file is not text, such as a workbook


class Navigator:
    """A face draws `top`, and calls `press` for a button. The rest is for pages."""

    def __init__(self, account: Account, face: Face, flags: Mapping[str, bool] | None = None) -> None:
        """`flags` are display settings from the command line. Each holds until the trainee changes that setting."""
        self.account, self.face, self._flags = account, face, dict(flags or {})
        self.opened: list[PageMaker | AtTable] = []
        self.turns = 0  # how often something else has come to the top
        self.download: Download | None = None
        self.display = self._saved_display()

    @property
    def top(self) -> PageMaker | AtTable:
        return self.opened[-1]

    @property
    def teaching(self) -> bool:
        return self.account.teaches

    @property
    def visit(self) -> Visit | None:
        """The one at the table, even while help lies over it."""
        return next((each.visit for each in self.opened if isinstance(each, AtTable)), None)

    def press(self, does: Callable[[], object]) -> None:
        try:
            does()
        except Unusable as error:
            self._refuse(error)
        self.display = self._saved_display()
        self.follow_table()

    def take_file(self, choice: FileChoice, name: str, data: bytes) -> None:
        """What the press of a `FileChoice` does."""
        if len(data) > choice.limit:
            self.notice(_BAD_FILE, choice.too_large)
            return
        try:
            choice.takes(name, data)
        except Unusable as error:
            self.notice(_BAD_FILE, *map(without_terminal, error.problems))

    def keep_up(self) -> None:
        """Time passes, and other windows and the instructor change things."""
        if visit := self.visit:
            visit.send(Tick())
        else:
            self.account.keep_up()
        self.follow_table()

    def stamp(self) -> object:
        """A page that was drawn under another stamp may be out of date."""
        visit = self.visit
        return self.turns, (visit.time_limit, visit.waiting, self.account.trouble) if visit else self.account.stamp()

    def drawing(self) -> AbstractContextManager[None]:
        """A page that is made inside this may change no file."""
        return nullcontext() if self.visit else self.account.holding_stamp()

    def follow_table(self) -> None:
        """A table that has finished gives way to its results, along with whatever lay over it."""
        for depth, table in enumerate(self.opened):
            if isinstance(table, AtTable) and table.visit.finished:
                scene = table.visit.scene()
                to_show = scene.overtaken or (scene.results and not scene.results.skippable)
                self.opened[depth:] = [table.results] if to_show else []
                self._turn()

    def open(self, page: PageMaker | AtTable, *, in_place: bool = False) -> None:
        if in_place:
            self.opened.pop()
        self.opened.append(page)
        self._turn()

    def back(self) -> None:
        """Leaving the first page ends the program."""
        self.opened.pop()
        self._turn()

    def opens(self, page: Callable[..., Page], *arguments: object, in_place: bool = False) -> Callable[[], None]:
        """What a button does to open a page, which is given this navigator and then `arguments`."""
        return lambda: self.open(lambda nav: page(nav, *arguments), in_place=in_place)

    def page(self, title: str, blocks: Sequence[Block], *, foot: Sequence[Button] = (), subtitle: str = "") -> Page:
        return Page(title, blocks, Button("Back", self.back, ("escape", "q")), foot, subtitle)

    def done(self, *keys: str) -> Button:
        return Button("Done", self.back, keys or ("enter",), main=True)

    def notice(self, title: str, *lines: object) -> None:
        self.open(partial(notice_page, title=title, lines=lines))

    def switch(self, name: str) -> None:
        self._flags.pop(name, None)
        self.account.set(name, "no" if self.display[name] else "yes")

    def _refuse(self, error: Unusable) -> None:
        if self.teaching:
            self.notice("That could not be done", *map(without_terminal, error.problems))
        else:
            self.notice("That cannot be used", *error.problems)

    def _saved_display(self) -> dict[str, bool]:
        saved = self.account.store.settings(self.account.trainee)
        return _DISPLAY | {name: saved[name] == "yes" for name in _DISPLAY if name in saved} | self._flags

    def _turn(self) -> None:
        self.turns += 1
        if visit := self.visit:
            visit.send(Pause(not isinstance(self.top, AtTable)))


def without_terminal(problem: Problem) -> str:
    """One who picked a file in a browser knows which it is, and may have nowhere to type a command."""
    fix = "" if "'dealer-trainer " in problem.fix else problem.fix
    return printable(" ".join(filter(None, (f"Line {problem.line}:" if problem.line else "", problem.cause, fix))))


def notice_page(nav: Navigator, title: str, lines: Sequence[object]) -> Page:
    return nav.page(title, [prose(*lines)], foot=[nav.done()])
