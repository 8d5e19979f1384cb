"""The screen that shows a drawn page. It repaints only the cells that have changed, and keeps the hand moving."""

from collections.abc import Callable
from functools import lru_cache
from typing import Protocol, cast

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from trainer.faces.tui.drawing.canvas import Canvas, CellStyle, DisplayOptions
from trainer.faces.tui.drawing.page import LEAST_SIZE, Layout, Picture, draw_page, too_small
from trainer.game.value import replace
from trainer.pages.navigator import Navigator

# The numpad, where a terminal reports it apart.
_KEY_NAMES = {"decimal": ".", "separator": ",", "f1": "?", "space": " ", "add": "up", "subtract": "down"}
_SHORTCUTS = frozenset({"ctrl", "super", "hyper", "meta"})  # a key held with one of these is not meant for the table


@lru_cache(maxsize=1024)
def _rich_style(style: CellStyle) -> Style:
    return Style.parse(f"{style.effects} {style.fg} on {style.bg}")


class CanvasView(Widget):
    DEFAULT_CSS = "CanvasView { width: 100%; height: 100%; }"
    ALLOW_SELECT = False
    canvas: Canvas | None = None

    def show(self, canvas: Canvas) -> None:
        old, self.canvas = self.canvas, canvas
        if old is None or (old.width, old.height) != (canvas.width, canvas.height):
            self.refresh()
            return
        rows = range(canvas.height)
        changed = [y for y in rows if old.chars[y] != canvas.chars[y] or old.styles[y] != canvas.styles[y]]
        if changed:
            self.refresh(*(Region(0, y, canvas.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        # There is no border, padding or tint to add, so Textual's own cache of styled lines would only cost time.
        lines = [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]
        for line_filter in self.app.get_line_filters():
            lines = [line.apply_filter(line_filter, self.styles.background) for line in lines]
        return lines

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        if canvas is None or y >= canvas.height:
            return Strip.blank(self.size.width, Style())
        return Strip([Segment(text, _rich_style(style)) for text, style in canvas.row(y)], canvas.width)


class Application(Protocol):
    """What a screen may ask of the application, which alone knows the other screens."""

    nav: Navigator

    @property
    def display_options(self) -> DisplayOptions: ...
    def do(self, does: Callable[[], object]) -> None: ...
    def follow(self) -> None: ...


class DrawnScreen(Screen[None]):
    """Subclasses say what is on the page and what a key does."""

    def __init__(self) -> None:
        super().__init__()
        self.view = CanvasView()
        self.picture: Picture | None = None
        self._drawn: object = None  # all that the picture was drawn from
        self._scroll = self._frame = 0
        self._motion: Timer | None = None
        self._clicked: object = None

    @property
    def trainer(self) -> Application:
        return cast(Application, self.app)

    def page(self, width: int) -> Layout:
        raise NotImplementedError

    def press(self, key: object) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.view

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        width, height = self.app.size
        page = replace(self.page(max(width, LEAST_SIZE[0])), scroll=self._scroll)
        wanted = page, width, height, self.trainer.display_options
        if wanted == self._drawn:  # a screen that opens is asked three times
            return
        self._drawn = wanted
        before, self.picture = self.picture, draw_page(page, width, height, self.trainer.display_options)
        if before is None or (before.page.shown, bool(before.hand_box)) != (page.shown, bool(self.picture.hand_box)):
            self._frame = 0  # a new signal starts from its beginning, even if it is the same as the last
            if self._motion:
                self._motion.stop()
            self._motion = self.set_interval(self.picture.player.pace, self._move) if self.picture.hand_box else None
        self.view.show(self.picture.at(self._frame))

    def _move(self) -> None:
        if self.picture and self.is_active:
            self._frame += 1
            self.view.show(self.picture.at(self._frame))

    def on_key(self, event: events.Key) -> None:
        key = _KEY_NAMES.get(event.key) or (
            event.character.lower() if event.character and event.is_printable else event.key
        )
        if _SHORTCUTS.isdisjoint(event.key.split("+")):
            event.stop()
            event.prevent_default()
            self._pressed(key)

    def on_click(self, event: events.Click) -> None:
        target = self.picture.canvas.target_at(event.screen_x, event.screen_y) if self.picture else None
        # The second half of a double click must not land on whatever the first half brought up.
        if target is not None and (event.chain == 1 or (target, self.trainer.nav.turns) == self._clicked):
            self._clicked = target, self.trainer.nav.turns
            self._pressed(target)
        elif event.chain == 1:
            self._pressed(None)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(1)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-1)

    def scroll_rows(self, rows: int) -> None:
        self._scroll = max(min(self._scroll + rows, self.picture.most_scroll if self.picture else 0), 0)
        self.redraw()

    def _pressed(self, key: object) -> None:
        if not self.is_active or (too_small(*self.app.size) and key != "q"):
            return
        if key in ("up", "down") and self.picture and self.picture.most_scroll:
            self.scroll_rows(3 if key == "down" else -3)
            return
        self._scroll = 0
        self.press(key)
        if self.is_active:
            self.redraw()
