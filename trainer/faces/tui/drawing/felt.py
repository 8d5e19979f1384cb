"""The table from the dealer's side: the seats, the printed line, the marked hand close up, and the dealer's own."""

from typing import NamedTuple

from trainer.faces.tui.drawing import gestures, palette, rules_print, wagers
from trainer.faces.tui.drawing.canvas import Box, Canvas, clip, wrap
from trainer.faces.tui.drawing.cards import draw_fan, fan_width
from trainer.faces.tui.drawing.chips import Stack, Stacks
from trainer.faces.tui.drawing.seats import draw_seats, marker_ink
from trainer.game.money import Money
from trainer.game.view import Gesture, HandView, SeatView, TableView
from trainer.game.wagers import DEALER, Spot
from trainer.text import controls as words
from trainer.text.controls import ASKS
from trainer.text.felt import felt

LEAST_HEIGHT = 14
_LEAST_SEAT_ROWS = 3
_LEAST_CARD_COLUMNS = 8


class Shown(NamedTuple):
    table: TableView
    working: bool = False  # totals and amounts are printed
    payout: Money = 0  # chips to set beside the close-up's bet
    close_up: Spot | None = None  # where the marker is on no seat


def draw_felt(canvas: Canvas, box: Box, shown: Shown) -> Box | None:
    """Returns where the moving hand goes, if there is one."""
    table = shown.table
    canvas.fill(box, palette.FELT)
    big = box.width >= 120 and box.height >= 27
    close = 14 if big else 9 if box.height >= 24 else 7
    dealer = 7 if big and box.height >= 31 else 5 if box.height >= 17 else 3
    room = box.height - close - dealer - 1
    # While a long explanation has squeezed the felt, only the headlines are printed.
    spare_rows = room - _LEAST_SEAT_ROWS if dealer >= 5 else 0
    printed = rules_print.lay_out(felt(table.house), width=box.width, column_rows=dealer, spare_rows=spare_rows)
    rule_rows = 1 + len(printed.across)
    seats = min(room - len(printed.across), 11)
    spare = room - len(printed.across) - seats
    if not table.dealer and table.marker:  # a drill on one hand or one stack
        return _close_up(canvas, Box(box.x, box.y + (box.height - close) // 2, box.width, close), shown)
    draw_seats(canvas, Box(box.x, box.y + spare // 4, box.width, seats), table, working=shown.working)
    line = box.y + seats + spare // 3
    rules_print.draw_headlines(canvas, Box(box.x, line, box.width, rule_rows), printed)
    _dealer(canvas, Box(box.x, box.bottom - dealer - spare // 4, box.width, dealer), shown, printed)
    return _close_up(canvas, Box(box.x, line + rule_rows + spare // 6, box.width, close), shown)


def _dealer(canvas: Canvas, box: Box, shown: Shown, printed: rules_print.Print) -> None:
    table = shown.table
    margin = 1 + max(box.width - 100, 0) // 8
    side = rules_print.COLUMN_WIDTH + margin if box.height >= 5 else box.width // 4
    if box.height >= 5:
        rules_print.draw_columns(canvas, box._replace(x=box.x + margin, width=box.width - 2 * margin), printed)
    middle = Box(box.x + side, box.y, box.width - 2 * side, box.height)
    total = words.shown_total(table.dealer) if shown.working else ""
    news = words.peek_result(table)
    text = news or (f"Dealer: {total}" if total else "Dealer")
    marked = table.marker == DEALER
    cards = Box(middle.x, box.y, middle.width, box.height - 1)
    if box.height < 5:
        cards, middle = middle, Box(box.x, box.y - 1, side, box.height)
    text = f"► {text} ◄" if marked and len(text) + 4 <= middle.width else text
    ink = marker_ink(canvas) if marked else palette.HEADLINE if news else palette.PRINT
    canvas.centre(middle, middle.bottom - 1, text, ink)
    draw_fan(canvas, cards, table.dealer)
    canvas.clickable(Box(cards.x, box.y, cards.width, box.height), DEALER)


def _close_up(canvas: Canvas, box: Box, shown: Shown) -> Box | None:
    table = shown.table
    spot = table.marker if table.marker and table.marker != DEALER else shown.close_up
    seat, hand = (table.seat(spot.seat), table.hand(spot)) if spot else (None, None)
    if spot is None and table.marker == DEALER:
        height = 9 if box.height >= 14 else box.height - 2
        top = box.y + (box.height - height - 1) // 2
        canvas.centre(box, top, "Your hand", palette.HEADLINE)
        draw_fan(canvas, Box(box.x + 1, top + 1, box.width - 2, height), table.dealer)
        return None
    if seat is None or hand is None:
        canvas.centre(box, box.y + box.height // 2, f"♠ ♥  {table.house.name}  ♦ ♣", palette.FAINT)
        return None
    scale = 2 if box.height >= 14 else 1
    signal_width = gestures.WIDTH * scale if table.gesture else 0
    height = 9 if scale > 1 else box.height - 2
    margin = 1 + max(box.width - 140, 0) // 3
    room = box.width - 2 * margin - signal_width - 3
    caption = _caption(shown, seat, hand)
    least = fan_width(hand.cards, height, tight=True)
    stacks = Stacks(
        _stacks(shown, seat, hand),
        table.house,
        height=height + 2,
        room=room - min(least, room // 2 + 5),
        most_room=room - _LEAST_CARD_COLUMNS * bool(hand.cards),
    )
    cards = min(max(fan_width(hand.cards, height), len(caption)), room - stacks.width)
    # The cards stay in the middle if they can, so that the eye need not hunt for them.
    x = box.x + (box.width - cards - (0 if table.dealer else stacks.width + 2)) // 2
    x = max(min(x, box.right - margin - stacks.width - 2 - cards), box.x + margin + signal_width + 1)
    top = box.y + (box.height - height - 1) // 2
    canvas.centre(Box(x - 1, top, cards + 2, 1), top, caption, palette.HEADLINE)
    draw_fan(canvas, Box(x, top + 1, cards, height), hand.cards)
    spare = box.right - margin - (x + cards + stacks.width)
    stacks.draw(canvas, x + cards + min(max(spare // 2, 2), 4 * scale) * bool(cards), top + height + 1)
    if table.gesture is None:
        return None
    left = max(box.x + margin, x - signal_width - 6 * scale)
    return _signal(canvas, Box(left, box.y, signal_width, 7 * scale), table.gesture)


def _caption(shown: Shown, seat: SeatView, hand: HandView) -> str:
    if not shown.table.dealer:
        return ""
    total = words.shown_total(hand.cards, split=len(seat.hands) > 1) if shown.working else ""
    name = f"Seat {seat.number}" + (f", hand {hand.wager.hand}" if len(seat.hands) > 1 else "")
    return f'{name}: "{ASKS[seat.asks]}"' if seat.asks else f"{name}: {total}" if total else name


def _stacks(shown: Shown, seat: SeatView, hand: HandView) -> list[Stack]:
    gesture, money = shown.table.gesture, shown.table.house.money
    amounts = [(wager.label.name, wager.amount) for wager in wagers.on_hand(hand)]
    amounts += [("Added", gesture.chips)] if gesture and gesture.chips else []
    amounts += [(wager.label.name, wager.amount) for wager in wagers.on_the_side(seat)]
    stacks = [Stack(name, amount, money(amount) if shown.working else "") for name, amount in amounts]
    return [*stacks, Stack("Due", shown.payout, money(shown.payout))] if shown.payout else stacks


def _signal(canvas: Canvas, box: Box, gesture: Gesture) -> Box | None:
    said = words.speech(gesture)
    if gesture.spoken:
        bubble = Box(box.x + (box.width - len(said) - 4) // 2, box.y + box.height // 2 - 1, len(said) + 4, 3)
        canvas.frame(bubble, palette.BUBBLE)
        canvas.put(bubble.x + 2, bubble.y + 1, said, palette.BUBBLE)
        canvas.put(bubble.x + 3, bubble.y - 1, "▄█", palette.ON_FELT)
        return None
    if canvas.look.motion:
        return box
    lines = wrap(words.movement(gesture) + (f' "{said}"' if said else ""), box.width - 2)
    for y, line in enumerate(lines, box.y + (box.height - len(lines)) // 2):
        canvas.put(box.x + 1, y, line, palette.ON_FELT)
    return None


def draw_motion(canvas: Canvas, box: Box, gesture: Gesture, who: gestures.Mannerisms, frame: int) -> None:
    gestures.draw_gesture(canvas, box, gesture.signal, who, frame)
    if said := words.speech(gesture):
        canvas.centre(box, box.bottom - 1, clip(f' "{said}" ', box.width), palette.BUBBLE)


def cards_in_deal(table: TableView) -> int:
    return 2 * len(table.seats) + len(table.dealer)


def part_dealt(table: TableView, dealt: int) -> TableView:
    """The table after the first `dealt` cards: one to each seat, one to the dealer, and again."""
    lap = len(table.seats) + 1

    def share(place: int) -> int:
        return (dealt > place) + (dealt > place + lap)

    seats = tuple(
        SeatView(seat.number, (seat.hands[0]._replace(cards=seat.hands[0].cards[: share(n)]),))
        for n, seat in enumerate(table.seats)
    )
    return TableView(table.house, seats, table.dealer[: share(lap - 1)])
