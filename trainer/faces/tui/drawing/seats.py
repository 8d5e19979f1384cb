"""The seven seats along the far side of the table, each drawn as large as its room allows."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len

from trainer.faces.tui.drawing import palette, wagers
from trainer.faces.tui.drawing.canvas import Box, Canvas, Ink, clip, width_of
from trainer.faces.tui.drawing.cards import draw_fan, fan_width, small_cards
from trainer.faces.tui.drawing.wagers import Labelled, Lines
from trainer.game.steps import Do
from trainer.game.view import HandView, SeatView, TableView
from trainer.game.wagers import SEATS, Wager
from trainer.text import controls as words
from trainer.text.controls import ASKS

_ARC = (0, 1, 2, 2, 2, 1, 0)  # the far edge curves away from the dealer
_RESULTS = {Do.PAY: ("paid", "+"), Do.TAKE: ("taken", "-"), Do.PUSH: ("push", "="), Do.SURRENDER: ("gave up", "-")}


def draw_seats(canvas: Canvas, box: Box, table: TableView, *, working: bool) -> None:
    width = min((box.width - 2) // len(SEATS), 26)
    left = box.x + (box.width - width * len(SEATS) + 1) // 2
    for number in SEATS:
        seat = table.seat(number)
        crowded = seat is not None and len(seat.hands) > 2  # it needs the rows that the curve would take
        drop = 0 if crowded else (2 - _ARC[number - 1]) * min(max(box.height - 8, 0), 2) // 2
        place = Box(left + (number - 1) * width, box.y + drop, width - 1, box.height - drop)
        if seat:
            _SeatDrawing(canvas, place, table, seat, working).draw()
        else:
            canvas.centre(place, place.y, f"( {number} )", palette.FAINT)


class _Layout(NamedTuple):
    heading: str
    above: list[Labelled]  # the cards
    below: list[Labelled]
    card_rows: int


class _SeatDrawing:
    """A heading, the hands' wagers, the cards, and the wagers on the side. No amount is ever drawn in part."""

    def __init__(self, canvas: Canvas, box: Box, table: TableView, seat: SeatView, working: bool) -> None:
        self.canvas, self.box, self.table, self.seat, self.working = canvas, box, table, seat, working
        self.marked = table.marker is not None and table.marker.seat == seat.number
        self.writer = wagers.Writer(table.house, canvas.look, box.width, working)

    def layouts(self) -> Iterator[_Layout]:
        """The fullest first. What a crowded seat leaves out is in the close-up whenever the marker is there."""
        seat, name = self.seat, f"Seat {self.seat.number}"
        above, below = wagers.on_hands(seat.hands), wagers.on_the_side(seat)
        card_rows = max(len(seat.hands), 1 + (len(seat.hands[0].cards) > 5))
        yield _Layout(name, above, below, card_rows)
        above, below = ([wager for wager in each if wager.at_stake] for each in (above, below))
        yield _Layout(name, above, below, card_rows)
        bets = [wager for wager in above if wager.label is wagers.BET]
        others = [wager for wager in above if wager not in bets]
        headings = [f"{seat.number}: {figure}" for bet in bets for figure in self.writer.figures(bet.amount)]
        with_bet = [heading for heading in headings if cell_len(heading) <= self.box.width][:1]
        for rows in range(card_rows, 0, -1):
            for kept in (others, []):
                yield _Layout(name, bets + kept, below, rows)
                yield from (_Layout(heading, kept, below, rows) for heading in with_bet)
        yield _Layout(f"{seat.number}: more", [], [], 0)

    def draw(self) -> None:
        canvas, box, seat = self.canvas, self.box, self.seat
        if self.marked:
            canvas.fill(box, Ink(palette.WHITE, palette.DARK_GREEN))
        canvas.clickable(box, Wager(seat.number, 1))
        said: Lines = [[(clip(ASKS[seat.asks], box.width), palette.BUBBLE)]] if seat.asks else []
        room = box.height - 1 - len(said)
        layout, written = next(
            (layout, written)
            for layout in self.layouts()
            if (written := self.writer.fit(layout.above + layout.below, room - layout.card_rows)) is not None
        )
        above = [line for lines in written[: len(layout.above)] for line in lines]
        below = [line for lines in written[len(layout.above) :] for line in lines]
        if len(above) + len(below) + layout.card_rows < room:
            above += self.result()
        below += said
        self.heading(layout.heading)
        y = self.lines(box.y + 1, above)
        self.cards(Box(box.x, y, box.width, box.bottom - len(below) - y))
        self.lines(box.bottom - len(below), below)

    def lines(self, y: int, lines: Lines) -> int:
        for line in lines:
            self.canvas.spans(self.box.x + max(self.box.width - width_of(line), 0) // 2, y, line)
            y += 1
        return y

    def heading(self, text: str) -> None:
        box = self.box
        if self.marked and cell_len(text) <= box.width - 2:
            text = f"►{text.center(box.width - 2)}◄"
        self.canvas.centre(box, box.y, text, marker_ink(self.canvas) if self.marked else palette.PRINT)

    def result(self) -> Lines:
        """In a word, where no chips were paid to show it."""
        hand, *others = self.seat.hands
        if others or not hand.settled or hand.settled.do is Do.PAY:
            return []
        return [[(_RESULTS[hand.settled.do][0], palette.PRINT)]]

    def cards(self, box: Box) -> None:
        hands = self.seat.hands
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


def marker_ink(canvas: Canvas) -> Ink:
    return palette.MARKER if canvas.look.colour else Ink(palette.GOLD, None, "reverse bold")
