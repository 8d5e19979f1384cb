"""The seven seats along the far side of the table, each drawn as large as its room allows."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from trainer.faces.tui.drawing import palette, wagers
from trainer.faces.tui.drawing.canvas import Box, Canvas, Ink, Span, clip, width_of
from trainer.faces.tui.drawing.cards import draw_fan, fan_width, small_cards
from trainer.faces.tui.drawing.wagers import Labelled, Lines
from trainer.game.steps import StepName
from trainer.game.value import Value
from trainer.game.view import HandView, Movement, SeatView, TableView
from trainer.game.wagers import SEATS, Wager
from trainer.text import controls as words
from trainer.text.controls import ASKS

_ARC = (0, 1, 2, 2, 2, 1, 0)  # the far edge curves away from the dealer
_RESULTS = {
    StepName.PAY: ("paid", "+"),
    StepName.TAKE: ("taken", "-"),
    StepName.PUSH: ("push", "="),
    StepName.SURRENDER: ("gave up", "-"),
}


def rows_wanted(table: TableView) -> int:
    """For a row to each wager, and to insurance. Settled ones count, so that nothing shifts during a round."""
    most = max((sum(not each.wager.is_insurance for each in seat.wagers) for seat in table.seats), default=0)
    return 4 + most if most else 0


def draw_seats(canvas: Canvas, box: Box, table: TableView, *, working: bool) -> None:
    width = min((box.width - 2) // len(SEATS), 26)
    left = box.x + (box.width - width * len(SEATS) + 1) // 2
    curve = min(max(box.height - max(8, rows_wanted(table) + 2), 0), 2)
    for number in SEATS:
        seat = table.seat(number) or _late_comer(table, number)
        crowded = seat is not None and len(seat.hands) > 2  # it needs the rows that the curve would take
        drop = 0 if crowded else (2 - _ARC[number - 1]) * curve // 2
        place = Box(left + (number - 1) * width, box.y + drop, width - 1, box.height - drop)
        if seat:
            _SeatDrawing(canvas, place, table, seat, working).draw()
        else:
            canvas.centre(place, place.y, f"( {number} )", palette.FAINT)


def _late_comer(table: TableView, number: int) -> SeatView | None:
    sight = table.sight
    if sight and sight.movement is Movement.CHIPS_GO_DOWN and sight.seat == number:
        return SeatView(number, (HandView(Wager(number, 1), (), sight.chips),))
    return None


class _Layout(Value):
    heading: str
    above: list[Labelled]  # the cards
    below: list[Labelled]
    card_rows: int
    shared: bool = False  # those below share lines


_Line = list[tuple[list[Span], Wager | None]]  # each part with the wager that a click on it marks


class _SeatDrawing:
    """A heading, the hands' wagers, the cards, and the wagers on the side. No amount is ever drawn in part."""

    def __init__(self, canvas: Canvas, box: Box, table: TableView, seat: SeatView, working: bool) -> None:
        self.canvas, self.box, self.table, self.seat, self.working = canvas, box, table, seat, working
        self.marked = table.marker is not None and table.marker.seat == seat.number
        self.writer = wagers.Writer(table.house, canvas.look, box.width, working, table.marker)

    def layouts(self) -> Iterator[_Layout]:
        """The fullest first. What a crowded seat leaves out is in the close-up whenever the marker is on it."""
        seat, name = self.seat, f"Seat {self.seat.number}"
        above, below = wagers.on_hands(self.table, seat.hands), wagers.on_the_side(self.table, seat)
        longest = max((len(hand.cards) for hand in seat.hands), default=0)
        card_rows = max(len(seat.hands), 1 + (longest > 5)) if longest else 0
        yield _Layout(name, above, below, card_rows)
        below = [wager for wager in below if wager.at_stake]
        yield _Layout(name, above, below, card_rows)
        above = [wager for wager in above if wager.at_stake]
        yield _Layout(name, above, below, card_rows)
        bets = [wager for wager in above if wager.label is wagers.BET]
        others = [wager for wager in above if wager not in bets]
        headings = [f"{seat.number}: {figure}" for bet in bets for figure in self.writer.figures(bet.amount)]
        with_bet = [heading for heading in headings if cell_len(heading) <= self.box.width][:1]
        for rows in range(card_rows, 0, -1) or [0]:
            for kept in (others, []):
                for shared in (False, True):
                    yield _Layout(name, bets + kept, below, rows, shared)
                    yield from (_Layout(heading, kept, below, rows, shared) for heading in with_bet)
        # The marker's own wager stays, and a line says how many more there are.
        here = [wager for wager in below if wager.wager == self.table.marker]
        for kept in (here, []) if with_bet or not bets else ():
            yield _Layout(next(iter(with_bet), name), [], kept, min(card_rows, 1), shared=True)
        yield _Layout(f"{seat.number}: more", [], [], 0)

    def written(self, layout: _Layout, rows: int) -> tuple[list[_Line], list[_Line]] | None:
        """The lines above the cards and below them, if they fit."""
        shared = self.sharing_lines(layout.below) if layout.shared else []
        apart = layout.above + ([] if layout.shared else layout.below)
        if shared is None or (fitted := self.writer.fit(apart, rows - len(shared))) is None:
            return None
        each: list[list[_Line]] = [
            [[(line, wager.wager)] for line in lines] for wager, lines in zip(apart, fitted, strict=True)
        ]
        above, below = each[: len(layout.above)], each[len(layout.above) :]
        return [line for lines in above for line in lines], [line for lines in below for line in lines] + shared

    def sharing_lines(self, shown: Sequence[Labelled]) -> list[_Line] | None:
        """Each goes on the first line that has room for it."""
        parts: _Line = [(self.writer.briefly(wager), wager.wager) for wager in shown]
        if left_out := sum(not each.settled for each in self.seat.wagers) + len(self.seat.exchanges) - len(shown):
            parts.append(([(f"{left_out} more", palette.PRINT)], None))
        lines: list[_Line] = []
        for part in parts:
            if width_of(part[0]) > self.box.width:
                return None
            if line := next((line for line in lines if _width([*line, part]) <= self.box.width), None):
                line.append(part)
            else:
                lines.append([part])
        return lines

    def draw(self) -> None:
        canvas, box, seat = self.canvas, self.box, self.seat
        if self.marked:
            canvas.fill(box, Ink(palette.WHITE, palette.DARK_GREEN))
        canvas.clickable(box, Wager(seat.number, 1))
        said: list[_Line] = [[([(clip(ASKS[seat.asks], box.width), palette.BUBBLE)], None)]] if seat.asks else []
        room = max(box.height - 1 - len(said), 0)
        layout, (above, below) = next(
            (layout, written) for layout in self.layouts() if (written := self.written(layout, room - layout.card_rows))
        )
        if len(above) + len(below) + layout.card_rows < room:
            above += [[(line, None)] for line in self.result()]
        below += said
        self.heading(layout.heading)
        y = self.lines(box.y + 1, above)
        self.cards(Box(box.x, y, box.width, box.bottom - len(below) - y))
        self.lines(box.bottom - len(below), below)

    def lines(self, y: int, lines: Sequence[_Line]) -> int:
        box = self.box
        for line in lines:
            x = box.x + max(box.width - _width(line), 0) // 2
            for spans, wager in line:
                end = self.canvas.spans(x, y, spans)
                if wager:
                    self.canvas.clickable(Box(x, y, end - x, 1) if line[1:] else Box(box.x, y, box.width, 1), wager)
                x = end + 1
            y += 1
        return y

    def heading(self, text: str) -> None:
        box = self.box
        if self.marked and cell_len(text) <= box.width - 2:
            text = f"►{text.center(box.width - 2)}◄"
        self.canvas.centre(box, box.y, text, palette.marker_ink(self.canvas.look) if self.marked else palette.PRINT)

    def result(self) -> Lines:
        """In a word, where no chips were paid to show it."""
        settled = self.seat.hands[0].settled if len(self.seat.hands) == 1 else None
        return [[(_RESULTS[settled.do][0], palette.PRINT)]] if settled and settled.do is not StepName.PAY else []

    def cards(self, box: Box) -> None:
        hands = self.seat.hands
        if not hands or box.height < 1:
            return
        if len(hands) == 1:
            self.only_hand(hands[0], box)
            return
        y, shown = box.y, hands if len(hands) <= box.height else hands[: box.height - 1]
        for index, hand in enumerate(shown):
            y = self.split_hand(hand, Box(box.x, y, box.width, (box.bottom - y) // (len(hands) - index) or 1))
        if len(shown) < len(hands):
            self.canvas.centre(box, y, f"{len(hands)} hands", palette.PRINT)

    def only_hand(self, hand: HandView, box: Box) -> None:
        canvas, spent = self.canvas, bool(hand.settled)
        if box.height >= 3 and box.width >= 14 and fan_width(hand.cards, 3, tight=True) <= box.width:
            cards = Box(box.x, box.y + (box.height > 4), box.width, 3)
            draw_fan(canvas, cards, hand.cards, spent=spent)
        else:
            lines = small_cards(hand.cards, canvas.look, box.width, box.height, spent=spent)
            cards = Box(box.x + (box.width - max(map(width_of, lines), default=0)) // 2, box.y, box.width, len(lines))
            for y, line in enumerate(lines, cards.y):
                canvas.spans(cards.x, y, line)
        if self.working and cards.bottom < box.bottom:
            canvas.centre(box, cards.bottom, words.shown_total(hand.cards), palette.ON_FELT)

    def split_hand(self, hand: HandView, box: Box) -> int:
        here = hand.wager == self.table.marker
        sign = "►" if here else _RESULTS[hand.settled.do][1] if hand.settled else "&" if hand.doubled else " "
        self.canvas.put(box.x, box.y, sign, palette.HEADLINE)
        lines = small_cards(hand.cards, self.canvas.look, box.width - 1, 1, spent=bool(hand.settled))
        if box.height > 1 and (len(hand.cards) > 3 or any(laid.sideways for laid in hand.cards)):
            lines = small_cards(hand.cards, self.canvas.look, box.width - 1, box.height, spent=bool(hand.settled))
        for y, line in enumerate(lines, box.y):
            self.canvas.spans(box.x + 1, y, line)
        self.canvas.clickable(Box(box.x, box.y, box.width, len(lines)), hand.wager)
        return box.y + min(len(lines) + 1, box.height)


def _width(line: _Line) -> int:
    return sum(width_of(spans) + 1 for spans, _ in line) - 1
