"""The table from the dealer's side: the seats, the printed line, the marked hand close up, and the dealer's own."""

from trainer.faces.tui.drawing import gestures, movements, palette, rules_print, signs
from trainer.faces.tui.drawing.canvas import Box, Canvas
from trainer.faces.tui.drawing.cards import draw_fan
from trainer.faces.tui.drawing.close_up import draw_close_up
from trainer.faces.tui.drawing.seats import draw_seats, rows_wanted
from trainer.game.value import replace
from trainer.game.view import SeatView, TableView
from trainer.game.wagers import DEALER
from trainer.pages.table import Shown, is_whole
from trainer.text import controls as words
from trainer.text.felt import felt

LEAST_HEIGHT = 14
_LEAST_SEAT_ROWS = 3


def draw_felt(canvas: Canvas, box: Box, shown: Shown) -> Box | None:
    """Returns the place of whatever moves, if anything does."""
    table = shown.table
    canvas.fill(box, palette.FELT)
    big = box.width >= 120 and box.height >= 27
    close = 14 if big else 9 if box.height >= 24 else 7
    if table.marker and not is_whole(table):  # a drill on one hand or one stack
        close = close if any(hand.cards for seat in table.seats for hand in seat.hands) else box.height
        return draw_close_up(canvas, Box(box.x, box.y + (box.height - close) // 2, box.width, close), shown)
    dealer = 7 if big and box.height >= 31 else 5 if box.height >= 17 else 3
    room = box.height - close - dealer - 1
    # While a long explanation has squeezed the felt, only the headlines are printed.
    spare_rows = room + 1 - _LEAST_SEAT_ROWS if dealer >= 5 else 0
    rules = felt(table.house, shown.lesson_actions)
    printed = rules_print.lay_out(rules, width=box.width, column_rows=dealer, spare_rows=spare_rows)
    rule_rows, room = 1 + len(printed.across), room - len(printed.across)
    if room < max(rows_wanted(table), _LEAST_SEAT_ROWS) and dealer >= 5:  # the close-up gives up what it can
        smaller = 9 if big else close - 1
        close, room = smaller, room + close - smaller
    seats = min(room, 11)
    spare = room - seats
    draw_seats(canvas, Box(box.x, box.y + spare // 4, box.width, seats), shown)
    line = box.y + seats + spare // 3
    rules_print.draw_headlines(canvas, Box(box.x, line, box.width, rule_rows), printed)
    _dealer(canvas, Box(box.x, box.bottom - dealer - spare // 4, box.width, dealer), shown, printed)
    return _middle(canvas, Box(box.x, line + rule_rows + spare // 6, box.width, close), shown)


def _middle(canvas: Canvas, box: Box, shown: Shown) -> Box | None:
    """An incident takes the place of the player's signal."""
    table = shown.table
    if table.sight is None:
        return draw_close_up(canvas, box, shown)
    scale = 2 if box.height >= 14 else 1
    place = Box(box.x + 1 + max(box.width - 100, 0) // 8, box.y, gestures.WIDTH * scale, min(7 * scale, box.height))
    rest = Box(place.right, box.y, box.right - place.right, box.height)
    draw_close_up(canvas, rest, replace(shown, table=replace(table, gesture=None)))
    return movements.draw_still(canvas, place, table)


def _dealer(canvas: Canvas, box: Box, shown: Shown, printed: rules_print.RulesLayout) -> None:
    table = shown.table
    margin = 1 + max(box.width - 100, 0) // 8
    side = rules_print.COLUMN_WIDTH + margin if box.height >= 5 else box.width // 4
    if box.height >= 5:
        rules_print.draw_columns(canvas, box._replace(x=box.x + margin, width=box.width - 2 * margin), printed)
    middle = Box(box.x + side, box.y, box.width - 2 * side, box.height)
    if not table.dealt:
        signs.draw_table_limits(canvas, middle, table.house)
        canvas.clickable(middle, DEALER)
        return
    total = words.dealers_total(table) if shown.working else ""
    news = words.peek_result(table)
    text = news or (f"Dealer: {total}" if total else "Dealer")
    marked = table.marker == DEALER
    cards = Box(middle.x, box.y, middle.width, box.height - 1)
    if box.height < 5:
        cards, middle = middle, Box(box.x, box.y - 1, side, box.height)
    text = f"► {text} ◄" if marked and len(text) + 4 <= middle.width else text
    style = palette.marker_style(canvas.display) if marked else palette.HEADLINE if news else palette.PRINT
    canvas.centre(middle, middle.bottom - 1, text, style)
    draw_fan(canvas, cards, table.dealer)
    canvas.clickable(Box(cards.x, box.y, cards.width, box.height), DEALER)


def cards_in_deal(table: TableView) -> int:
    return 2 * sum(bool(seat.hands) for seat in table.seats) + len(table.dealer)


def part_dealt(table: TableView, dealt: int) -> TableView:
    """The table after the first `dealt` cards: one to each seat, one to the dealer, and again."""
    playing = [seat for seat in table.seats if seat.hands]
    lap = len(playing) + 1

    def share(place: int) -> int:
        return (dealt > place) + (dealt > place + lap)

    def so_far(seat: SeatView, place: int) -> SeatView:
        hand = replace(seat.hands[0], cards=seat.hands[0].cards[: share(place)])
        before_the_deal = tuple(replace(each, cards=()) for each in seat.wagers if not each.wager.is_insurance)
        return SeatView(seat.number, (hand,), before_the_deal, stacks=seat.stacks)

    seats = tuple(so_far(seat, place) for place, seat in enumerate(playing))
    return TableView(table.house, seats, table.dealer[: share(lap - 1)])
