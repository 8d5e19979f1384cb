"""The seven seats along the far side of the table, each written as fully as its room allows."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, CellStyle, DisplayOptions, Span, clip, flow, width_of
from trainer.faces.tui.drawing.cards import card_layouts
from trainer.faces.tui.drawing.chips import lammer, tokens
from trainer.game.chips import in_order, value_of
from trainer.game.money import decimal
from trainer.game.value import Value
from trainer.game.view import HandView, SeatView, TableView
from trainer.game.wagers import SEATS, Spot, Wager
from trainer.pages.table import Shown, ShownPile, ShownPlace, late_bet, one_seat, places_at
from trainer.text.cards import with_pips
from trainer.text.controls import ASKS, ON_A_LAMMER

_ARC = (0, 1, 2, 2, 2, 1, 0)  # the far edge curves away from the dealer
_ROOM_FOR_A_WORD = 17  # columns at a seat: the marker, three cards and 2×FREE
_GAP: Span = (" ", palette.ON_FELT)
_PLUS: Span = ("+", palette.ON_FELT)
# What a crowded seat gives up, first to last. Reading chips is part of the job, so a stake is seldom a figure.
_NOTHING, _LARGE_CARDS, _SETTLED, _SUITS, _CHIPS, _HANDS, _STAKES = range(7)


class _Line(NamedTuple):
    spans: list[Span]
    target: Spot | None = None  # that a click marks


class _Form(NamedTuple):
    """One way to write a thing."""

    loses: int
    lines: list[_Line]


def rows_wanted(table: TableView) -> int:
    """For a row to each wager, and to insurance. Settled ones count, so that nothing shifts during a round."""
    most = max((sum(not each.wager.is_insurance for each in seat.wagers) for seat in table.seats), default=0)
    return 4 + most if most else 0


def draw_seats(canvas: Canvas, box: Box, shown: Shown) -> None:
    table = shown.table
    width = min((box.width - 2) // len(SEATS), 26)
    left = box.x + (box.width - width * len(SEATS) + 1) // 2
    curve = min(max(box.height - max(8, rows_wanted(table) + 2), 0), 2)
    for number in SEATS:
        seat = table.seat(number)
        crowded = seat is not None and len(seat.hands) > 2  # it needs the rows that the curve would take
        drop = 0 if crowded else (2 - _ARC[number - 1]) * curve // 2
        place = Box(left + (number - 1) * width, box.y + drop, width - 1, box.height - drop)
        if seat or late_bet(table, number):
            _draw_seat(canvas, place, one_seat(shown, number), number)
        else:
            canvas.centre(place, place.y, f"( {number} )", palette.FAINT)


def _draw_seat(canvas: Canvas, box: Box, shown: Shown, number: int) -> None:
    heading, style = f"Seat {number}", palette.PRINT
    if shown.table.marker:
        canvas.fill(box, CellStyle(palette.WHITE, palette.DARK_GREEN))
        heading, style = f"►{heading.center(box.width - 2)}◄", palette.marker_style(canvas.display)
    canvas.centre(box, box.y, heading, style)
    canvas.clickable(box, Wager(number, 1))
    lines = _seat_lines(_SeatWriter(shown, canvas.display, box.width), number, box.height - 1)
    for y, (spans, target) in enumerate(lines, 1):
        canvas.spans(box.x + max(box.width - width_of(spans), 0) // 2, box.y + y, spans)
        if target:
            canvas.clickable(Box(box.x, box.y + y, box.width, 1), target)


@lru_cache(4 * len(SEATS))  # a step seldom changes more than two seats
def _seat_lines(writer: "_SeatWriter", number: int, rows: int) -> list[_Line]:
    """The bets, the cards, and at the foot the other wagers. What is left out is in the close-up when it is marked."""
    table, marker = writer.shown.table, writer.shown.table.marker
    seat = table.seat(number) or SeatView(number, (HandView(Wager(number, 1), (), value_of(late_bet(table, number))),))
    places = places_at(writer.shown, seat)
    hands = [place for place in places if place.spot.is_hand]
    top = [*writer.stakes(hands), writer.hands(hands)]
    if seat.asks:
        top.append([_Form(_NOTHING, [_Line([(clip(ASKS[seat.asks], writer.width), palette.BUBBLE)])])])
    apart = {place.spot: writer.wager(place) for place in places if place.piles and not place.spot.is_hand}
    at_stake = [place.spot for place in places if place.spot in apart and not place.result]
    # Those that follow the marked one are the last to go, so that clicks can reach each in turn.
    at = at_stake.index(marker) if marker in at_stake else -1
    can_go = at_stake[at + 1 :] + at_stake[: max(at, 0)]
    more: list[list[_Form]] = []
    while can_go and sum(len(forms[-1].lines) for forms in (*top, *apart.values(), *more)) > rows:
        left_out = can_go.pop()
        del apart[left_out]
        count = sum(spot not in apart for spot in at_stake)
        more = [[_Form(_NOTHING, [_Line([(f"{count} more", palette.PRINT)], left_out)])]]
    parts = _fit([*top, *apart.values(), *more], rows)
    spare = [_Line([])] * (rows - sum(map(len, parts)))
    return [line for part in (*parts[: len(top)], spare, *parts[len(top) :]) for line in part]


def _fit(things: Sequence[list[_Form]], rows: int) -> list[list[_Line]]:
    """Shortens whatever loses least by it, until all fit. At the very last a thing is left out, but never a part."""
    forms = [[*each, _Form(_STAKES + len(things) - n, [])] for n, each in enumerate(things)]
    while sum(len(each[0].lines) for each in forms) > max(rows, 0):
        min((each for each in forms if each[0].lines), key=lambda each: (each[1].loses, -len(each[0].lines))).pop(0)
    return [each[0].lines for each in forms]


def _needs_no_label(pile: ShownPile) -> bool:
    return pile.role == "bet" or pile.lammers > 0


def _lammers_at_stake(hand: ShownPlace) -> int:
    return 0 if hand.result else sum(pile.lammers for pile in hand.piles)


class _SeatWriter(Value):
    """Gives the forms of each thing at a seat: the best first, and each shorter than the one before."""

    shown: Shown
    display: DisplayOptions
    width: int

    def stakes(self, hands: Sequence[ShownPlace]) -> list[list[_Form]]:
        """Split hands carry the same bet, so it is written once. Doubles and lammers go with their cards."""
        if len(hands) > 1:
            bets = [hand.piles[0] for hand in hands if not hand.result and hand.piles[0].stack]
            return [self._pile(bet, ["Bet", ""]) for bet in bets[:1]]
        return [
            self._pile(pile, [pile.label, ""] if _needs_no_label(pile) else [pile.label], settled=bool(hand.result))
            for hand in hands
            if not hand.cleared
            for pile in hand.piles
        ]

    def wager(self, place: ShownPlace) -> list[_Form]:
        """Of one that has been paid, the winnings are enough."""
        labels = [place.label, place.short]
        if place.result:
            labels = [f"{label} paid" for label in labels]
        elif place.cards:
            labels = [with_pips([laid.card for laid in place.cards if laid.card]).replace(" ", "")]
        return self._pile(place.piles[-1], labels, settled=bool(place.result))

    def hands(self, hands: Sequence[ShownPlace]) -> list[_Form]:
        # Cards keep a margin, as a gap of one column would join them to the next seat's.
        room = self.width - (3 if self.width >= 14 else 1)
        if len(hands) == 1:
            (hand,) = hands
            word = "" if hand.result == "paid" else hand.result or hand.total  # chips show what was paid
            under = [_Line([(clip(word.capitalize(), self.width), palette.ON_FELT)])] if word else []
            *larger, one_row = (
                list(map(_Line, layout))
                for layout in card_layouts(hand.cards, self.display, room, spent=bool(hand.result))
            )
            forms = [_Form(_LARGE_CARDS, lines + under) for lines in larger]
            return self._shortening([*forms, _Form(_SETTLED, larger[-1]), _Form(_SUITS, one_row)])
        forms = [
            _Form(loses, [line for hand in hands for line in self._split_hand(hand, room, loses)])
            for loses in (_NOTHING, _SETTLED, _SUITS, _CHIPS)
        ]
        counted = _Line([(f"{len(hands)} hands", palette.PRINT)])
        if lammers := sum(map(_lammers_at_stake, hands)):
            forms.append(_Form(_HANDS, [counted, _Line(self._lammers(lammers))]))
        return self._shortening([*forms, _Form(_HANDS, [counted])])

    def _lammers(self, number: int) -> list[Span]:
        plate = lammer(self.display)
        return plate * number if width_of(plate) * number <= self.width else [(f"{number}×", palette.ON_FELT), *plate]

    def _lammers_in_brief(self, number: int) -> list[Span]:
        """At the end of a hand's cards, where they cannot have a row of their own."""
        if self.width < _ROOM_FOR_A_WORD:
            return [(ON_A_LAMMER[0] * number, palette.LAMMER)]
        return [(f"{number}×" if number > 1 else "", palette.ON_FELT), (ON_A_LAMMER, palette.LAMMER)]

    def _split_hand(self, hand: ShownPlace, room: int, loses: int) -> list[_Line]:
        if hand.result and loses >= _SUITS:
            return [_Line([(hand.result.capitalize(), palette.PRINT)])]
        lammers = _lammers_at_stake(hand)
        beside = self._lammers_in_brief(lammers) if lammers and loses >= _CHIPS else []
        # A space parts the cards from a lammer's letter, which could be read as one more card.
        for_cards = (min(room, self.width - width_of(beside) - 1) if beside else room) - 1
        *_, with_suits, one_row = card_layouts(hand.cards, self.display, for_cards, spent=bool(hand.result))
        first, *rest = with_suits if loses < _SUITS else one_row
        sign: Span = ("►" if hand.spot == self.shown.table.marker else " ", palette.HEADLINE)
        rows = [[sign, *first], *([_GAP, *row] for row in rest)]
        lines = [
            _Line([*row, (" " * (room - width_of(row + beside)), palette.ON_FELT), *beside], hand.spot) for row in rows
        ]
        if hand.result:
            return [*lines, _Line([(hand.result.capitalize(), palette.PRINT)])]
        if lammers and not beside:
            lines.append(_Line(self._lammers(lammers), hand.spot))
        double = next((pile for pile in hand.piles[1:] if pile.stack), None)
        if double and loses == _NOTHING:
            return lines + self._pile(double, ["Double"])[0].lines
        if double and loses < _CHIPS:
            return [*lines, _Line([("Doubled", palette.HEADLINE)])]
        return lines

    def _pile(self, pile: ShownPile, labels: Sequence[str], *, settled: bool = False) -> list[_Form]:
        """In chips where they fit, and otherwise as a figure."""
        house, marked = self.shown.table.house, pile.spot == self.shown.table.marker and not pile.spot.is_hand
        style = palette.marker_style(self.display) if marked and not settled else palette.HEADLINE
        ways: list[tuple[int, list[list[Span]]]] = []
        if pile.lammers:
            ways.append((_LARGE_CARDS, [lammer(self.display)]))
        elif pile.role == "heap" or not pile.figure:
            for stack in dict.fromkeys((pile.stack, in_order(pile.stack))):
                first, *rest = tokens(stack, house, by_colour=self.display.by_colour)
                ways.append((_LARGE_CARDS, [[first], *([_PLUS, each] for each in rest)]))
        if pile.role == "heap":  # its sum is the answer, and the close-up has room for it all
            ways.append((_CHIPS, []))
        elif pile.stack:
            figures = house.money(pile.amount), decimal(pile.amount).removesuffix(".00")
            figure = next((each for each in figures if len(each) <= self.width), "")
            ways.append((_SETTLED if settled else _CHIPS, [[(figure, palette.ON_FELT)]]))
        forms = [
            _Form(loses, [_Line(line, pile.spot) for line in self._labelled((label, style), pieces)])
            for loses, pieces in ways
            for label in labels
        ]
        if settled:
            forms.append(_Form(_SETTLED, []))
        elif pile.role == "added":
            forms.append(_Form(_HANDS, [_Line([("Doubled", style)])]))
        return self._shortening(forms)

    def _labelled(self, label: Span, pieces: list[list[Span]]) -> list[list[Span]]:
        if label[0] and pieces and width_of([label, _GAP, *pieces[0]]) <= self.width:
            return flow([[label, _GAP, *pieces[0]], *pieces[1:]], self.width)
        lines = flow(pieces, self.width)
        return [[label], *lines] if label[0] else lines

    def _shortening(self, forms: Iterable[_Form]) -> list[_Form]:
        kept: list[_Form] = []
        for form in forms:
            fits = all(width_of(line.spans) <= self.width for line in form.lines)
            if fits and (not kept or len(form.lines) < len(kept[-1].lines)):
                kept.append(form)
        return kept or [_Form(_NOTHING, [])]
