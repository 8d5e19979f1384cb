"""The screen for every page around the table."""

from functools import partial

from msgspec import Struct, field
from textual import events

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.blocks import PageDrawing, Stop, foot_of, stops_of
from trainer.faces.tui.drawing.canvas import Box
from trainer.faces.tui.drawing.page import Layout, Picture, draw_page, too_small
from trainer.faces.tui.drawing.panel import FILLER, Piece, Row, button, draw_rows, flowed, text_rows
from trainer.faces.tui.drawing.signals import PACE
from trainer.faces.tui.drawn_screen import DrawnScreen
from trainer.faces.tui.table_layouts import mistake_page
from trainer.game.value import replace
from trainer.pages.blocks import Button, Form, Page, Signals
from trainer.pages.navigator import AtTable, PageMaker

_LOOK = 2  # seconds between looks at whether the page has changed by itself
_WIDEST, _LONGEST_FIELD, _DETAIL_ROWS = 100, 80, 2
_KEY_LABELS = {"escape": "Esc", "enter": "Enter", "left": "←", "right": "→"}


class _Cursor(Struct):
    """How a page was left, for coming back to it."""

    at: int = 0  # among the stops
    top: int = 0  # the first row in view
    typed: list[str] = field(default_factory=list)


class PageScreen(DrawnScreen):
    def __init__(self) -> None:
        super().__init__()
        self.shown, self.cursor = Page("", [], None), _Cursor()
        self._cursors: dict[PageMaker, _Cursor] = {}
        self._made_under: object = None
        self._height = self._length = 0  # of the rows in view, and of all
        self._rows_of: dict[int, range] = {}  # by stop
        self._letter = ""  # the last, in its own case, which `press` is not told
        self._signal_frame = 0

    def on_mount(self) -> None:
        self.set_interval(_LOOK, self._keep_fresh)
        self.set_interval(PACE, self._move_signals)

    def on_screen_resume(self) -> None:
        self._made_under = None
        self.redraw()

    def _keep_fresh(self) -> None:
        """A new day brings a new plan, and another window may have done some of it."""
        if self.is_active:
            self.trainer.nav.keep_up()
            self.trainer.follow()
            self.redraw()

    def _move_signals(self) -> None:
        if self.trainer.display_options.motion and any(isinstance(block, Signals) for block in self.shown.blocks):
            self._signal_frame += 1
            self.redraw()

    def _work_out(self) -> None:
        nav = self.trainer.nav
        if nav.opened and not isinstance(nav.top, AtTable) and self._made_under != (stamp := nav.stamp()):
            self.shown, self._made_under = nav.top(nav), stamp
            last = max(len(self.stops) - 1, 0)
            self._cursors = {page: cursor for page, cursor in self._cursors.items() if page in nav.opened}
            self.cursor = self._cursors.setdefault(nav.top, _Cursor(last if self.shown.button_for("enter") else 0))
            self.cursor.at = min(self.cursor.at, last)
            if (form := self._form) and not self.cursor.typed:
                self.cursor.typed = [*form.values] or ["" for _ in form.labels]
                self.cursor.at = self.stops.index(0) if any(self.cursor.typed) else self.cursor.at

    @property
    def stops(self) -> list[Stop]:
        return stops_of(self.shown)

    @property
    def _stop(self) -> Stop | None:
        return next(iter(self.stops[self.cursor.at :]), None)

    @property
    def _for_enter(self) -> Stop | None:
        return self._stop if self.stops and self._is_in_view(self.cursor.at) else self.shown.button_for("enter")

    @property
    def _form(self) -> Form | None:
        return next((block for block in self.shown.blocks if isinstance(block, Form)), None)

    # Drawing

    def page(self, width: int) -> Layout:
        assert self.shown.review
        return replace(mistake_page(self.shown.review, self.shown.subtitle, width), buttons=self._foot(width - 2))

    def redraw(self, *, to_the_stop: bool = False) -> None:
        if not self.is_active:
            return
        self._work_out()
        if self.shown.review:
            super().redraw()
            return
        width, height = self.app.size
        rail = Layout(self.shown.title, self.shown.subtitle)
        canvas = draw_page(rail, width, height, self.trainer.display_options).canvas
        if not too_small(width, height):
            room = min(width - 2, _WIDEST)
            drawing = PageDrawing(
                room, self.trainer.display_options, at=self.cursor.at, typed=self.cursor.typed, frame=self._signal_frame
            )
            rows, under = drawing.rows(self.shown), []
            if drawing.unshown:
                said = [*text_rows("", drawing.unshown.get(self.cursor.at, ""), room), []][:_DETAIL_ROWS]
                under = [[Piece([("─" * room, palette.QUIET)])], *said]
            rows = self._in_view(rows, height - 1 - len(under + self._foot(room)), to_the_stop=to_the_stop)
            under += self._foot(room)  # again, as what Enter does depends on what is in view
            canvas.fill(Box(0, 1, width, height - 1), palette.PANEL)
            draw_rows(canvas, Box((width - room) // 2, 1, room, len(rows)), rows)
            draw_rows(canvas, Box((width - room) // 2, height - len(under), room, len(under)), under)
        self.picture = Picture(canvas, rail)
        self.view.show(canvas)

    def _in_view(self, rows: list[Row], height: int, *, to_the_stop: bool) -> list[Row]:
        self._length, self._height = len(rows), height if len(rows) <= height else height - 1
        self._rows_of = {}
        for y, row in enumerate(rows):
            if row and isinstance(stop := row[0].target, int):
                self._rows_of[stop] = range(self._rows_of[stop].start if stop in self._rows_of else y, y + 1)
        if to_the_stop and (wanted := self._rows_of.get(self.cursor.at)):
            self.cursor.top = min(max(self.cursor.top, wanted.stop - self._height), wanted.start - 1)
        self.cursor.top = max(min(self.cursor.top, self._length - self._height), 0)
        in_view = rows[self.cursor.top : self.cursor.top + self._height]
        if self.cursor.top + self._height < self._length:
            in_view.append([FILLER, Piece([("↓ More below", palette.NOTICE)], "pagedown")])
        return in_view

    def _foot(self, width: int) -> list[Row]:
        form = self._form
        pieces = [button("Enter", form.submit_label, roomy=False)] if form and isinstance(self._stop, int) else []
        for each in foot_of(self.shown):
            key = "↓" if each.keys[0] == "enter" and each != self._for_enter else each.keys[0]
            if not (isinstance(self._stop, int) and len(key) == 1):  # in a field, a letter is typed
                pieces.append(button(_KEY_LABELS.get(key, key.upper()), each.label, each, roomy=False))
        return flowed(pieces, width)

    # Keys and clicks

    def on_key(self, event: events.Key) -> None:
        self._letter = event.character or ""

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(stop := self._stop, int):
            self._type(stop, " ".join(event.text.split()))
            self.redraw()

    def scroll_rows(self, rows: int) -> None:
        if self.shown.review:
            super().scroll_rows(rows)
        else:
            self.cursor.top += rows
            self.redraw()

    def press(self, key: object) -> None:
        if not self.trainer.nav.opened:  # the program is ending
            return
        stop, form = self._stop, self._form
        is_letter = isinstance(key, str) and len(key) == 1
        if isinstance(key, int):  # a click
            self.cursor.at = key
            self._choose(self._stop)
        elif isinstance(key, Button):
            self._choose(key)
        elif isinstance(stop, int) and form and key == "enter":
            self._choose(Button(form.submit_label, partial(form.submit, list(self.cursor.typed))))
        elif isinstance(stop, int) and key in ("backspace", "delete"):
            self.cursor.typed[stop] = self.cursor.typed[stop][:-1] if key == "backspace" else ""
        elif isinstance(stop, int) and is_letter:
            self._type(stop, self._letter)
        elif key in ("up", "down", "tab", "shift+tab"):
            self._step(1 if key in ("down", "tab") else -1)
        elif key in ("home", "end", "pageup", "pagedown"):
            self._jump(str(key))
        elif key == "enter" or (key == " " and stop == self._for_enter):
            self._choose(self._for_enter)
        elif keyed := self.shown.button_for(key):
            self._choose(keyed)
        elif form and is_letter:
            self.cursor.at = self.stops.index(0)
            self._type(0, self._letter)

    def _choose(self, stop: Stop | None) -> None:
        if isinstance(stop, Button):
            self._made_under = None
            self.trainer.do(stop.does)

    def _type(self, stop: int, text: str) -> None:
        self.cursor.typed[stop] = (self.cursor.typed[stop] + text)[:_LONGEST_FIELD]
        self.redraw(to_the_stop=True)

    def _is_in_view(self, stop: int, margin: int = 0) -> bool:
        rows = self._rows_of.get(stop)
        return rows is None or (
            self.cursor.top - margin < rows.stop and rows.start < self.cursor.top + self._height + margin
        )

    def _step(self, by: int) -> None:
        """To the next stop if it is near. Otherwise the page scrolls, so that no text is jumped over."""
        wanted = self.cursor.at + by if self._is_in_view(self.cursor.at) else self.cursor.at
        if wanted == len(self.stops) and self.shown.button_for("enter"):  # from the foot to the first in the list
            wanted = 0
        if 0 <= wanted < len(self.stops) and self._is_in_view(wanted, margin=4):
            self.cursor.at = wanted
            self.redraw(to_the_stop=True)
        else:
            self.cursor.top += 3 * by

    def _jump(self, key: str) -> None:
        rows = self._length if key in ("home", "end") else self._height
        down = key in ("end", "pagedown")
        self.scroll_rows(rows if down else -rows)
        if in_view := [stop for stop in self._rows_of if self._is_in_view(stop)]:
            self.cursor.at = in_view[-1] if down else in_view[0]
