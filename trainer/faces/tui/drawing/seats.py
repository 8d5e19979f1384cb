"""The seven seats along the far side of the table, each drawn as large as its room allows."""

from trainer.faces import words
from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, Ink, Span, clip, width_of
from trainer.faces.tui.drawing.cards import cut_short, draw_fan, fan_width, flow, small_cards
from trainer.faces.tui.drawing.chips import tokens
from trainer.rules.money import Money
from trainer.rules.steps import Do, Spot
from trainer.rules.table import HandView, SeatView, TableView

SEATS = 7
_ARC = (0, 1, 2, 2, 2, 1, 0)  # the far edge curves away from the dealer
_RESULTS = {Do.PAY: ("paid", "+"), Do.TAKE: ("taken", "-"), Do.PUSH: ("push", "="), Do.SURRENDER: ("gave up", "-")}
_GAP: Span = (" ", palette.ON_FELT)
_Lines = list[list[Span]]


def draw_seats(canvas: Canvas, box: Box, table: TableView, *, working: bool) -> None:
    width = min((box.width - 2) // SEATS, 26)
    left = box.x + (box.width - width * SEATS + 1) // 2
    for number in range(1, SEATS + 1):
        drop = (2 - _ARC[number - 1]) * min(max(box.height - 8, 0), 2) // 2
        place = Box(left + (number - 1) * width, box.y + drop, width - 1, box.height - drop)
        if seat := table.seat(number):
            _Seat(canvas, place, table, seat, working).draw()
        else:
            canvas.centre(place, place.y, f"( {number} )", palette.FAINT)


class _Seat:
    def __init__(self, canvas: Canvas, box: Box, table: TableView, seat: SeatView, working: bool) -> None:
        self.canvas, self.box, self.table, self.seat, self.working = canvas, box, table, seat, working
        self.marked = table.marker is not None and table.marker.seat == seat.number

    def chips(self, amount: Money, lead: str = "") -> _Lines:
        house = self.table.house
        pieces = [[(house.money(amount), palette.ON_FELT)]] if self.working else tokens(amount, house, self.canvas.look)
        if len(lead) + width_of(pieces[0]) > self.box.width:
            lead = lead.replace("ins", "i").strip()
        pieces[0] = [(lead, palette.HEADLINE), *pieces[0]]
        return flow(pieces, _GAP, self.box.width)

    def draw(self) -> None:
        canvas, box, seat = self.canvas, self.box, self.seat
        if self.marked:
            canvas.fill(box, Ink(palette.WHITE, palette.DARK_GREEN))
        canvas.clickable(box, Spot(seat.number, 1))
        hands = seat.hands
        least = len(hands) if len(hands) > 1 else 1 + (len(hands[0].cards) > 5)
        room = box.height - 1 - least
        insurance = cut_short(self.insurance(), min(room - 1, 1 + (box.height > 8)), box.width)
        room -= len(insurance)
        money = self.money(max(room - (len(hands) == 1 and room > 1), 0))
        self.label(insurance_hidden=not insurance)
        y = self.lines(box.y + 1, money)
        self.cards(Box(box.x, y, box.width, box.bottom - len(insurance) - y))
        self.lines(box.bottom - len(insurance), insurance)

    def lines(self, y: int, lines: _Lines) -> int:
        for line in lines:
            self.canvas.spans(self.box.x + max(self.box.width - width_of(line), 0) // 2, y, line)
            y += 1
        return y

    def label(self, *, insurance_hidden: bool) -> None:
        seat = self.seat
        insuring = seat.says or (seat.insurance and not seat.insurance_settled)
        text = f"{seat.number}, ins." if insuring and insurance_hidden else f"Seat {seat.number}"
        if self.marked:
            self.canvas.centre(self.box, self.box.y, f"►{text.center(self.box.width - 2)}◄", marker_ink(self.canvas))
        else:
            self.canvas.centre(self.box, self.box.y, text, palette.PRINT)

    def money(self, room: int) -> _Lines:
        """The bet, then what has been done with it."""
        hands, width = self.seat.hands, self.box.width
        results = [hand.settled for hand in hands if hand.settled]
        paid = sum(result.amount for result in results if result.do is Do.PAY)
        gone = len(results) == len(hands) and all(result.do in (Do.TAKE, Do.SURRENDER) for result in results)
        bet = self.chips(hands[0].bet) if hands[0].bet and not gone else []
        after: _Lines = []
        if paid:
            after = self.chips(paid, "+")
        elif len(hands) == 1 and results:
            after = [[(_RESULTS[results[0].do][0], palette.PRINT)]]
        elif len(hands) == 1 and hands[0].doubled:
            after = self.chips(hands[0].doubled, "&")
        after = cut_short(after, max(room - bool(bet), min(room, 1)), width)
        return cut_short(bet, room - len(after), width) + after

    def insurance(self) -> _Lines:
        seat = self.seat
        if seat.says:
            return [[(clip(seat.says, self.box.width), palette.BUBBLE)]]
        if seat.insurance_settled:
            paid = seat.insurance_settled.do is Do.PAY
            return self.chips(seat.insurance_settled.amount, "ins+") if paid else []
        return self.chips(seat.insurance, "ins ") if seat.insurance else []

    def cards(self, box: Box) -> None:
        hands = self.seat.hands
        if len(hands) == 1:
            self.only_hand(hands[0], box)
            return
        y = box.y
        for index, hand in enumerate(hands):
            if y < box.bottom:
                y = self.split_hand(hand, Box(box.x, y, box.width, max((box.bottom - y) // (len(hands) - index), 1)))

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
        here = hand.spot == self.table.marker
        sign = "►" if here else _RESULTS[hand.settled.do][1] if hand.settled else "&" if hand.doubled else " "
        self.canvas.put(box.x, box.y, sign, palette.HEADLINE)
        lines = small_cards(hand.cards, self.canvas.look, box.width - 1, 1, spent=bool(hand.settled))
        if box.height > 1 and (len(hand.cards) > 3 or any(laid.sideways for laid in hand.cards)):
            lines = small_cards(hand.cards, self.canvas.look, box.width - 1, box.height, spent=bool(hand.settled))
        for y, line in enumerate(lines, box.y):
            self.canvas.spans(box.x + 1, y, line)
        self.canvas.clickable(Box(box.x, box.y, box.width, len(lines)), hand.spot)
        return box.y + min(len(lines) + 1, box.height)


def marker_ink(canvas: Canvas) -> Ink:
    return palette.MARKER if canvas.look.colour else Ink(palette.GOLD, None, "reverse bold")
