"""A house while its pages are open: each change is saved, waits for another, or is asked about first."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from trainer.formats.problems import BadValue, refusal
from trainer.game.house import House
from trainer.game.value import replace
from trainer.pages.blocks import Button, Page, Prose, prose
from trainer.pages.navigator import Navigator
from trainer.pages.teach.blocks import Input
from trainer.pages.teach.frame import teach_page, undo_buttons
from trainer.teaching.houses.house_file import HouseFile
from trainer.teaching.houses.together import SettingsClash

HouseChange = Callable[[House], House]
_MOST_LISTED = 12


class _Waiting(NamedTuple):
    typed: str
    change: HouseChange
    why: str


class HouseEditing:
    def __init__(self, nav: Navigator, opened: HouseFile) -> None:
        self.nav, self.opened = nav, opened
        self.tab = ""
        self.shown: House | None = None  # as it was last drawn
        self.earlier: House | None = None  # before its last change
        self._seen = ""  # its text when it was last drawn
        self._warnings: list[tuple[str, str]] = []
        self._waiting: dict[str, _Waiting] = {}  # by field

    def follow(self) -> House | None:
        """For a page that is about to be drawn."""
        if (house := self.opened.house) != self.shown:
            self.earlier, self.shown = self.shown, house
        self._seen, self._warnings = self.opened.file.text, self.opened.warnings()
        return house

    def warnings_about(self, *settings: str) -> Prose:
        return prose(*(said for setting, said in self._warnings if setting in settings), tone="slip")

    def undo_buttons(self) -> list[Button]:
        undo, redo = undo_buttons(self.opened.file)
        return [
            replace(undo, does=partial(self._go_back, undo.does, redo.does)),
            replace(redo, does=partial(self._go_back, redo.does, undo.does)),
        ]

    def _go_back(self, step: Callable[[], object], opposite: Callable[[], object]) -> None:
        """Only the file knows where a step leads, so it is taken, and taken back if it must be asked about."""
        self.forget_waiting()
        step()
        if self.opened.house and (alters := self.opened.alters(self._seen, self.opened.file.text)):
            opposite()
            self.nav.opens(_question_page, alters, step)()

    def turn_to(self, tab: str) -> None:
        self.tab = tab
        self.forget_waiting()

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    def forget_waiting(self) -> None:
        """What is no longer in view must not be saved by some later change."""
        self._waiting = {}

    def field(self, change: Callable[[str, House], House], label: str, value: str, **looks: Any) -> Input:
        """`change` is given what is typed, and `looks` are the rest of the `Input`."""
        takes, waiting = partial(self._take, label, change), self._waiting.get(label)
        return Input(label, waiting.typed if waiting else value, takes, problem=waiting.why if waiting else "", **looks)

    def does(self, change: HouseChange) -> Callable[[], None]:
        """For a button."""

        def press() -> None:
            try:
                self._save(change)
            except BadValue as error:
                raise refusal(self.opened.path, error.cause, error.fix) from None

        return press

    def opens(self, page: Callable[..., Page], *arguments: object) -> Callable[[], None]:
        """For a button that opens another page of this house, which is given this and then `arguments`."""

        def press() -> None:
            self.forget_waiting()
            self.nav.opens(page, self, *arguments)()

        return press

    def _take(self, label: str, change: Callable[[str, House], House], typed: str) -> None:
        self._waiting.pop(label, None)
        changes: list[HouseChange] = [partial(change, typed), *(each.change for each in self._waiting.values())]
        if self._waiting:  # two values that clash alone may suit each other
            with suppress(BadValue):
                self._save(*changes)
                self.forget_waiting()
                return
        try:
            self._save(changes[0])
        except SettingsClash as clash:
            self._waiting[label] = _Waiting(typed, changes[0], str(clash))

    def _save(self, *changes: HouseChange) -> None:
        house, seen = self.shown, self._seen
        assert house  # a house with faults has no form
        for change in changes:
            house = change(house)
        text = self.opened.text_for(house)
        save = partial(self.opened.file.change, lambda _: text, seen=seen)
        if seen == self.opened.file.text and (alters := self.opened.alters(seen, text)):
            self.nav.opens(_question_page, alters, save)()
        else:
            save()


def _question_page(nav: Navigator, alters: list[str], save: Callable[[], object]) -> Page:
    def agree() -> None:
        nav.back()
        save()

    more = f"There are {len(alters) - _MOST_LISTED} more." if len(alters) > _MOST_LISTED + 1 else ""
    blocks = [
        prose("Other work uses this house, and it will follow the new rule."),
        prose(*(alters[:_MOST_LISTED] if more else alters), more, title="What will change", tone="slip"),
        prose("If you make the change, read the notes and the answers that you wrote for these. They may be wrong."),
    ]
    foot = [Button("Keep the house as it is", nav.back), Button("Make the change", agree, main=True)]
    return teach_page(nav, "Change the house?", blocks, foot=foot)
