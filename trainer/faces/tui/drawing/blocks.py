"""A page's blocks as rows of text. They can be read without colour, so commands print them too."""

from collections.abc import Iterator, Sequence
from typing import TypeGuard, assert_never

from rich.cells import cell_len, set_cell_size

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import CellStyle, DisplayOptions, Span, clip, width_of, wrap
from trainer.faces.tui.drawing.panel import Piece, Row
from trainer.faces.tui.drawing.signals import draw_signals
from trainer.formats.problems import printable
from trainer.game.value import replace
from trainer.pages import blocks
from trainer.pages.blocks import Block, Button, Page, Tone
from trainer.reports.charts import bar, columns

_TONES = {"": palette.PANEL.bold(), "right": palette.RIGHT, "slip": palette.NOTICE, "fault": palette.WRONG}
_FILLS = {"": "#343d44", "right": palette.GREEN, "slip": "#6b5210", "fault": "#8a1c22"}
_CHART_ROWS, _GRID_ACROSS = 4, 10
_WIDE = 96  # columns, with room for each skill's trend
# What the arrow keys stop at: a button, or the number of one of the form's fields.
Stop = Button | int


def stops_of(page: Page) -> list[Stop]:
    """After a list comes the foot's button for Enter, or the arrow keys could not get back to it."""
    stops: list[Stop] = []
    for block in page.shown():
        if isinstance(block, blocks.Form):
            stops += range(len(block.labels))
        elif isinstance(block, blocks.Buttons) and not _is_in_the_foot(block):
            stops += block.buttons
    on_enter = page.button_for("enter")
    return [*stops, on_enter] if stops and on_enter else stops


def foot_of(page: Page) -> list[Button]:
    """The buttons that are worked by their keys. A switch is one of them, under its title."""
    keyed = [
        replace(button, label=block.title or button.label)
        for block in page.shown()
        if _is_in_the_foot(block)
        for button in block.buttons
        if button.keys
    ]
    return [*keyed, *page.foot] if page.back is None or page.back in page.foot else [*keyed, *page.foot, page.back]


def _is_in_the_foot(block: Block) -> TypeGuard[blocks.Buttons]:
    return isinstance(block, blocks.Buttons) and block.style in ("tools", "switch")


def page_lines(page: Page, width: int = 78) -> Iterator[str]:
    yield ": ".join(filter(None, (page.title, page.subtitle)))
    for row in PageDrawing(width, DisplayOptions(colour=False)).rows(page):
        yield "".join(text for piece in row for text, _ in piece.spans).rstrip()


class PageDrawing:
    """The target of a row that can be clicked is its place among `stops_of`."""

    def __init__(
        self, width: int, display: DisplayOptions, *, at: int | None = None, typed: Sequence[str] = (), frame: int = 0
    ) -> None:
        self._width, self._display, self._at, self._typed, self._frame = width, display, at, typed, frame
        self._stops = 0  # so far
        self.unshown: dict[int, str] = {}  # the details that had no room, by stop

    def rows(self, page: Page) -> list[Row]:
        rows: list[Row] = []
        for block in page.shown():
            if not _is_in_the_foot(block):
                rows += [[], *self._text(getattr(block, "title", ""), palette.NOTICE), *self._block(block)]
        return rows

    def _block(self, block: Block) -> Iterator[Row]:
        match block:
            case blocks.Buttons():
                labels = max(cell_len(button.label) for button in block.buttons) + 2
                for button in block.buttons:
                    yield from self._button(button, block.style, labels)
                yield from self._text(block.about, palette.QUIET)
            case blocks.Form():
                for label, typed in zip(block.labels, self._typed, strict=True):
                    yield from self._field(label, typed)
            case blocks.Banner():
                yield from self._banner(block)
            case blocks.Prose():
                yield from self._text(
                    "\n\n".join(block.paragraphs), _TONES[block.tone] if block.tone else palette.PANEL
                )
            case blocks.Entries():
                yield from self._entries(block)
            case blocks.Figures():
                yield from self._figures(block.figures)
            case blocks.Meters():
                yield from self._meters(block.meters)
            case blocks.Chart():
                yield from self._chart(block)
            case blocks.Grid():
                yield from self._grid(block)
            case blocks.Signals():
                yield from self._signals(block)
            case blocks.ForBrowser():
                pass
            case _:
                assert_never(block)

    def _text(self, text: str, style: CellStyle, indent: int = 0, target: int | None = None) -> list[Row]:
        lines = wrap(text, self._width - indent) if text else []
        return [_row((" " * indent + printable(line), style), target=target) for line in lines]

    def _next_stop(self) -> tuple[int, bool]:
        """Its place, and whether the arrow keys are at it."""
        self._stops += 1
        return self._stops - 1, self._stops - 1 == self._at

    def _button(self, button: Button, kind: str, labels: int) -> Iterator[Row]:
        """A row has its detail beside it if that fits, after a column of `labels`."""
        stop, is_at = self._next_stop()
        plain = CellStyle(palette.WHITE, palette.GREEN) if kind == "lead" else palette.PANEL
        style = palette.marker_style(self._display) if is_at else plain
        key = f"{button.keys[0]})" if button.keys and button.keys[0].isdigit() else ""
        tick = (
            ""
            if button.chosen is None
            else ("[{}]" if button.toggles else "({})").format("x" if button.chosen else " ")
        )
        lead = " ".join(filter(None, ("►" if is_at else " ", key, tick))) + " "
        status = f" {button.status} "
        room = self._width - len(lead) - cell_len(status)
        if kind == "lead":
            for line in ("", lead + clip(button.label, room), *(f"  {each}" for each in wrap(button.detail, room)), ""):
                yield _row((set_cell_size(line, self._width), style), target=stop)
            return
        beside = kind != "cards" and labels + cell_len(button.detail) <= room
        if button.detail and not beside and kind != "cards":
            self.unshown[stop] = button.detail
        quiet = style if is_at else palette.QUIET
        toned = _TONES[button.tone] if button.tone and not is_at else quiet
        for n, line in enumerate(wrap(printable(button.label), room)):
            left = (" " * len(lead) if n else lead) + set_cell_size(line, labels if beside else room)
            right = set_cell_size(button.detail, room - labels) if beside else ""
            yield _row((left, style), (right, quiet), (" " * cell_len(status) if n else status, toned), target=stop)
        if kind == "cards":
            yield from self._text(button.detail, palette.QUIET, len(lead) + 2, stop)

    def _field(self, label: str, typed: str) -> Iterator[Row]:
        stop, is_at = self._next_stop()
        room = min(self._width - 4, 60)
        shown = set_cell_size((f"{typed}_" if is_at else typed)[-room:], room)
        yield _row((f"{'►' if is_at else ' '} {label}:", palette.NOTICE if is_at else palette.PANEL), target=stop)
        yield _row(("  ", palette.PANEL), (f"[{shown}]", palette.BUTTON), target=stop)

    def _banner(self, banner: blocks.Banner) -> Iterator[Row]:
        style, room = CellStyle(palette.WHITE, _FILLS[banner.tone]), self._width - 4
        headline = f"{banner.headline.upper()} · {banner.figure}" if banner.figure else banner.headline
        lines = [(line, style.bold()) for line in wrap(headline, room)]
        lines += [(line, style) for line in wrap("\n".join(banner.lines), room) if line]
        yield _row((f"┌{'─' * (room + 2)}┐", style))
        for line, line_ink in lines:
            yield _row(("│ ", style), (set_cell_size(printable(line), room), line_ink), (" │", style))
        yield _row((f"└{'─' * (room + 2)}┘", style))

    def _entries(self, block: blocks.Entries) -> Iterator[Row]:
        column = min(max(cell_len(heading) for heading, _ in block.entries) + 2, self._width // 2)
        for n, (heading, text) in enumerate(block.entries):
            if block.beside:
                for m, line in enumerate(wrap(text, self._width - column)):
                    yield _row(
                        (set_cell_size("" if m else heading, column), palette.PANEL.bold()), (line, palette.PANEL)
                    )
            else:
                yield from [[]] if n or block.title else []
                yield from (*self._text(heading, palette.PANEL.bold()), *self._text(text, palette.PANEL))

    def _figures(self, figures: Sequence[blocks.Figure]) -> Iterator[Row]:
        bands: list[dict[blocks.Figure, int]] = []  # each figure with its width
        for each in figures:
            size = max(map(cell_len, (each.label, each.value, each.note))) + 3
            if not bands or sum(bands[-1].values()) + size > self._width + 3:
                bands.append({})
            bands[-1][each] = size
        for n, band in enumerate(bands):
            if n:
                yield []
            yield _row(*((set_cell_size(each.label, size), palette.QUIET) for each, size in band.items()))
            yield _row(*((set_cell_size(each.value, size), _TONES[each.tone]) for each, size in band.items()))
            if any(each.note for each in band):
                yield _row(*((set_cell_size(each.note, size), palette.QUIET) for each, size in band.items()))

    def _meters(self, meters: Sequence[blocks.Meter]) -> Iterator[Row]:
        names, badges = max(cell_len(each.label) for each in meters), max(len(each.badge) for each in meters)
        for each in meters:
            figure = f"{each.figure:>5} {bar(each.per_cent, 100, 10)} ", _TONES[each.tone or "slip"]
            if not each.detail:
                yield _row(figure, (clip(each.label, self._width - len(figure[0])), palette.PANEL))
                continue
            badge = each.badge.capitalize().ljust(badges + 2 if badges else 0)
            start = [(set_cell_size(each.label, names), palette.PANEL), figure, (badge, palette.PANEL)]
            used = width_of(start)
            first, *rest = wrap(each.detail, self._width - used)
            trend = f" {columns(each.trend, 100)[0]}" if len(each.trend) > 1 and self._width >= _WIDE else ""
            yield _row(
                *start, (set_cell_size(first, self._width - used - len(trend)), palette.QUIET), (trend, figure[1])
            )
            yield from (_row((" " * used + line, palette.QUIET)) for line in rest)

    def _chart(self, chart: blocks.Chart) -> Iterator[Row]:
        size = max(min(self._width // len(chart.columns), 7), 2)
        heights = [each.value or None for each in chart.columns]
        yield _row(("".join(chart.figure(each.value).center(size - 1) + " " for each in chart.columns), palette.PANEL))
        for line in columns(heights, chart.most, _CHART_ROWS, size):
            yield _row((line, palette.RIGHT))
        yield _row(("─" * (size * len(chart.columns) - 1), palette.QUIET))
        yield _row(("".join(each.short_name.center(size - 1) + " " for each in chart.columns), palette.QUIET))
        yield from self._text(chart.span, palette.QUIET)

    def _grid(self, grid: blocks.Grid) -> Iterator[Row]:
        def cell(label: str, kind: blocks.CellKind, size: int) -> Span:
            return f"{label} {kind.sign or ' '}".rjust(size), _filled(kind.tone)

        gap: Span = (" ", palette.PANEL)
        size = max(cell_len(label) for label, _ in grid.cells) + 2
        across = _GRID_ACROSS if _GRID_ACROSS * (size + 1) <= self._width else _GRID_ACROSS // 2
        size = max(size, self._width // across - 1)
        for start in range(0, len(grid.cells), across):
            yield _row(*(span for each in grid.cells[start : start + across] for span in (cell(*each, size), gap)))
        legend = (
            (f" {kind.sign or '·'} {kind.name}: {len(grid.labels(kind))} ", _filled(kind.tone)) for kind in grid.kinds
        )
        yield from ([], _row(*(span for each in legend for span in (each, gap))))

    def _signals(self, block: blocks.Signals) -> Iterator[Row]:
        canvas = draw_signals(block, self._width, self._display, self._frame)
        yield from (_row(*canvas.row(y)) for y in range(canvas.height))


def _filled(tone: Tone) -> CellStyle:
    return CellStyle(palette.WHITE if tone else palette.GREY, _FILLS[tone] if tone else "#262d33")


def _row(*spans: Span, target: int | None = None) -> Row:
    return [Piece(list(spans), target)]
