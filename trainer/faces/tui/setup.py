"""Setup, a question to a page."""

from collections.abc import Callable

from textual import events

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Ink, wrap
from trainer.faces.tui.drawing.page import Layout, text_width
from trainer.faces.tui.drawing.panel import SPRING, Piece, Row, button, text_rows
from trainer.faces.tui.drawn_screen import DrawnScreen
from trainer.formats.problems import printable
from trainer.pages.keys import OPTION_KEYS
from trainer.text.setup import TITLE
from trainer.trainee.setup import Setup, SetupPage

_LONGEST = 40


class SetupScreen(DrawnScreen):
    """The answers are a list. Where one may be typed, that is its last line."""

    def __init__(self, setup: Setup, then: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.setup, self._then = setup, then
        self._at, self._letter = 0, ""

    def page(self, width: int) -> Layout:
        asked, room = self.setup.page(), min(width - 4, 84)
        rows = _rows(asked.ask, room, palette.ON_FELT.bold())
        for note in asked.notes:
            rows += [*[[]] * asked.saved, *_rows(note, room, palette.ON_FELT)]
        rows.append([])
        lines = list(enumerate(self._lines(asked)))
        fit = max(self.app.size.height - len(rows) - 6, 1)
        for n, line in lines[max(self._at - fit + 1, 0) :][:fit]:
            key = f" {OPTION_KEYS[n]} " if n < len(_keys(asked)) else "   "
            ink, sign = (palette.MARKER, "►") if n == self._at else (palette.ON_FELT, " ")
            rows.append([Piece([(f"{sign}{key}", ink.bold()), (f" {line}".ljust(room - 4), ink)], n)])
        buttons = [button("Enter", self._enter_does(asked)), *[button("←", "Back", "left")] * asked.can_go_back]
        buttons += [Piece([("↑ ↓ to move", palette.QUIET)])] * (len(lines) > 1)
        leave = [SPRING, button("Esc", "Skip" if self._then else "Leave", "escape")] * (not asked.saved)
        problem = text_rows("", asked.problem, text_width(width), body=palette.WRONG)
        return Layout(TITLE, status=asked.place, listing=rows, reading=problem, buttons=[buttons + leave])

    def _lines(self, asked: SetupPage) -> list[str]:
        lines = [printable(option) for option in asked.options]
        if asked.ticked is not None:
            return [*(f"[{'x' if n in asked.ticked else ' '}] {line}" for n, line in enumerate(lines)), asked.go_on]
        return lines + [f"{asked.typed}: {asked.text}{'_' * self._is_typing(asked)}"] * bool(asked.typed)

    def _is_typing(self, asked: SetupPage) -> bool:
        return bool(asked.typed) and self._at == len(asked.options)

    def _enter_does(self, asked: SetupPage) -> str:
        if self._at < len(asked.options):
            return "Choose" if asked.ticked is None else "Tick"
        return asked.go_on or "OK"

    def on_key(self, event: events.Key) -> None:
        self._letter = event.character or ""  # in its own case, which `press` is not told

    def on_paste(self, event: events.Paste) -> None:
        if self._is_typing(asked := self.setup.page()):
            self.setup.keep((asked.text + " ".join(event.text.split()))[:_LONGEST])
            self.redraw()

    def press(self, key: object) -> None:
        asked = self.setup.page()
        last, typing = max(len(self._lines(asked)) - 1, 0), self._is_typing(asked)
        letter = isinstance(key, str) and len(key) == 1
        if key in ("up", "down", "tab"):
            self._at = (self._at + (-1 if key == "up" else 1)) % (last + 1)
        elif typing and (letter or key == "backspace"):
            self.setup.keep((asked.text + self._letter)[:_LONGEST] if letter else asked.text[:-1])
        elif key in ("escape", "q"):
            self.setup.leave()
        elif key in ("left", "backspace"):
            self.setup.back()
        elif key in _keys(asked):
            self._pick(OPTION_KEYS.index(str(key)), asked)
        elif key in ("enter", " "):
            self._pick(self._at, asked)
        elif isinstance(key, int):
            self._at = key
            if not self._is_typing(asked):
                self._pick(key, asked)
        elif asked.typed and letter:
            self._at = last
            self.setup.keep((asked.text + self._letter)[:_LONGEST])
        self._follow(asked)

    def _pick(self, line: int, asked: SetupPage) -> None:
        if line < len(asked.options):
            self.setup.choose(line)
            self._at = len(asked.options) if asked.ticked is not None and self._at != line else self._at
        else:
            self.setup.enter(asked.text)

    def _follow(self, before: SetupPage) -> None:
        if self.setup.finished:
            self.trainer.back()
            if self._then:
                self._then()
        elif (asked := self.setup.page()).ask != before.ask:
            self._at = len(asked.options) if asked.text or asked.ticked is not None else 0


def _keys(asked: SetupPage) -> tuple[str, ...]:
    return () if asked.figures else tuple(OPTION_KEYS[: len(asked.options)])


def _rows(text: str, width: int, ink: Ink) -> list[Row]:
    return [[Piece([(line, ink)])] for line in wrap(printable(text), width)]
