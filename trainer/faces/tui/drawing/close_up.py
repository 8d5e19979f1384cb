"""The middle of the felt: whatever is marked, drawn large, with the player's signal beside it."""

from collections.abc import Sequence

from rich.cells import cell_len

from trainer.faces.tui.drawing import gestures, palette, signs, wagers
from trainer.faces.tui.drawing.canvas import Box, Canvas, clip, wrap
from trainer.faces.tui.drawing.cards import draw_fan, fan_width
from trainer.faces.tui.drawing.chips import Placed, Stacks
from trainer.faces.tui.drawing.wagers import Labelled
from trainer.game.chips import cut
from trainer.game.money import Money
from trainer.game.value import Value, replace
from trainer.game.view import Gesture, HandView, Laid, SeatView, TableView, WagerView
from trainer.game.wagers import DEALER, SideBet, Spot, Wager
from trainer.grading.answers import Action
from trainer.text import controls as words
from trainer.text.controls import ASKS
from trainer.text.felt import limit_sign
from trainer.text.pit import ASKING_FOR
from trainer.text.places import deciders
from trainer.text.side_bets import wager_name

_LEAST_CARD_COLUMNS = 8
_BETWEEN_FANS = 3


class Shown(Value):
    table: TableView
    working: bool = False  # totals and amounts are printed
    payout: Money = 0  # chips to set beside the close-up's bet
    close_up: Spot | None = None  # where the marker is on no seat
    lesson_actions: tuple[Action, ...] = ()  # the felt leaves out rules that these cannot need


class _Subject(Value):
    caption: str
    chips: list[Labelled]
    cards: Sequence[Laid] = ()
    dealers: Sequence[Laid] = ()  # cards that share in deciding it
    dealers_label: str = ""
    if_room: Sequence[Labelled] = ()


def draw_close_up(canvas: Canvas, box: Box, shown: Shown) -> Box | None:
    """Returns where the moving hand goes, if there is one."""
    table = shown.table
    spot = table.marker if isinstance(table.marker, Wager) else shown.close_up
    seat = table.seat(spot.seat) if spot else None
    subject = _subject(shown, seat, spot) if seat and isinstance(spot, Wager) else None
    if subject and spot and not table.dealt and not spot.is_exchange:
        _chips_alone(canvas, signs.beside_side_limits(canvas, box, table.house), shown, subject)
    elif subject and not (subject.cards or subject.dealers):
        _chips_alone(canvas, box, shown, subject)
    elif subject:
        return _cards_and_chips(canvas, box, shown, subject)
    elif not table.dealt and len(limit_sign(table.house).rows) > 1:
        signs.draw_all_limits(canvas, box, table.house)
    elif table.dealt and table.marker == DEALER:
        height = _card_height(box)
        top = box.y + (box.height - height - 1) // 2
        canvas.centre(box, top, "Your hand", palette.HEADLINE)
        draw_fan(canvas, Box(box.x + 1, top + 1, box.width - 2, height), table.dealer)
    else:
        canvas.centre(box, box.y + box.height // 2, f"♠ ♥  {table.house.name}  ♦ ♣", palette.FAINT)
    return None


def _subject(shown: Shown, seat: SeatView, spot: Wager) -> _Subject | None:
    table = shown.table
    if exchange := next((each for each in seat.exchanges if each.wager == spot), None):
        return _Subject(f'Seat {seat.number}: "{ASKING_FOR[exchange.work]}"', [wagers.put_down(exchange)])
    if lying := table.wager(spot):
        return _own_place(shown, seat, lying)
    hand = table.hand(spot)
    if hand is None:
        return None
    added = table.gesture.chips if table.gesture else 0
    chips = wagers.on_hand(table, hand)
    chips += [Labelled(replace(wagers.BET, name="Added"), table.stack(hand.wager, added))] if added else []
    insurance = [
        each for lying in seat.wagers if lying.wager.is_insurance for each in wagers.at_its_place(table, lying)
    ]
    side = (each for each in wagers.on_the_side(table, seat) if each.at_stake and each not in insurance)
    others = [each for each in side if not (each.wager and each.wager.is_exchange)]
    return _Subject(_hand_caption(shown, seat, hand), chips + insurance, hand.cards, if_room=others)


def _own_place(shown: Shown, seat: SeatView, lying: WagerView) -> _Subject:
    table, bet, hand = shown.table, lying.wager.kind, seat.hands[0]
    caption, chips = f"Seat {seat.number}: {wager_name(table.house, lying.wager)}", wagers.at_its_place(table, lying)
    if isinstance(bet, SideBet):
        return _Subject(caption, chips, *deciders(table, lying, bet))
    return _Subject(caption, wagers.on_hand(table, hand) + chips, hand.cards)


def _hand_caption(shown: Shown, seat: SeatView, hand: HandView) -> str:
    if shown.table.dealt and not shown.table.dealer:
        return ""
    total = words.shown_total(hand.cards, split=len(seat.hands) > 1) if shown.working else ""
    name = f"Seat {seat.number}" + (f", hand {hand.wager.hand}" if len(seat.hands) > 1 else "")
    return f'{name}: "{ASKS[seat.asks]}"' if seat.asks else f"{name}: {total}" if total else name


def _placed(shown: Shown, chips: Sequence[Labelled]) -> list[Placed]:
    table = shown.table

    def placed(each: Labelled) -> Placed:
        marked = each.at_stake and each.wager is not None and each.wager == table.marker
        figure = table.house.money(each.amount) if shown.working else ""
        return Placed(clip(each.label.name, 18), each.stack, figure, each.wager, marked)

    due = Placed("Due", cut(shown.payout, table.house.chips), table.house.money(shown.payout))
    return [*map(placed, chips), due] if shown.payout else list(map(placed, chips))


def _stacks(shown: Shown, subject: _Subject, *, height: int, room: int, most_room: int) -> Stacks:
    def stacks(chips: Sequence[Labelled], most: int) -> Stacks:
        spread = len(chips) == 1 and not shown.table.dealer
        return Stacks(_placed(shown, chips), shown.table.house, height=height, room=room, most_room=most, spread=spread)

    if subject.if_room and (everything := stacks([*subject.chips, *subject.if_room], 10 * room)).width <= room:
        return everything
    return stacks(subject.chips, most_room)


def _card_height(box: Box) -> int:
    return 9 if box.height >= 14 else box.height - 2


def _chips_alone(canvas: Canvas, box: Box, shown: Shown, subject: _Subject) -> None:
    """The caption stands beside the chips, which need all the height that there is."""
    lines = subject.caption.replace(": ", ":\n", 1).splitlines()
    said = max((cell_len(line) + 2 for line in lines), default=0)
    room = box.width - 2 - said
    stacks = _stacks(shown, subject, height=box.height, room=room, most_room=room)
    x = box.x + max((box.width - stacks.width) // 2, said + 1)
    for y, line in enumerate(lines, box.y + (box.height - len(lines)) // 2):
        canvas.put(x - said, y, line, palette.HEADLINE)
    stacks.draw(canvas, x, box.y + (box.height + max(stacks.height, min(box.height, 7))) // 2 - 1)


def _cards_and_chips(canvas: Canvas, box: Box, shown: Shown, subject: _Subject) -> Box | None:
    table, height = shown.table, _card_height(box)
    scale = 2 if box.height >= 14 else 1
    signal_width = gestures.WIDTH * scale if table.gesture else 0
    margin = 1 + max(box.width - 140, 0) // 3
    room = box.width - 2 * margin - signal_width - 3
    gap = _BETWEEN_FANS * bool(subject.cards and subject.dealers)
    dealers = min(fan_width(subject.dealers, height), room // 2)
    least = fan_width(subject.cards, height, tight=True) + gap + dealers
    stacks = _stacks(
        shown, subject, height=height + 2, room=room - min(least, room // 2 + 5), most_room=room - _LEAST_CARD_COLUMNS
    )
    own = min(fan_width(subject.cards, height), room - stacks.width - gap - dealers)
    cards = min(max(own + gap + dealers, cell_len(subject.caption)), room - stacks.width)
    # The cards stay in the middle if they can, so that the eye need not hunt for them.
    x = box.x + (box.width - cards - (0 if table.dealer else stacks.width + 2)) // 2
    x = max(min(x, box.right - margin - stacks.width - 2 - cards), box.x + margin + signal_width + 1)
    top = box.y + (box.height - height - 1) // 2
    canvas.centre(Box(x - 1, top, cards + 2, 1), top, subject.caption, palette.HEADLINE)
    left = x + (cards - own - gap - dealers) // 2
    draw_fan(canvas, Box(left, top + 1, own, height), subject.cards)
    if subject.dealers:
        fan = Box(left + own + gap, top + 1, dealers, height)
        draw_fan(canvas, fan, subject.dealers)
        canvas.centre(Box(fan.x - 2, fan.y, dealers + 4, 1), fan.bottom, subject.dealers_label, palette.PRINT)
    spare = box.right - margin - (x + cards + stacks.width)
    stacks.draw(canvas, x + cards + min(max(spare // 2, 2), 4 * scale), top + height + 1)
    if table.gesture is None:
        return None
    left = max(box.x + margin, x - signal_width - 6 * scale)
    return _signal(canvas, Box(left, box.y, signal_width, min(7 * scale, box.height)), table.gesture)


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


def draw_motion(canvas: Canvas, box: Box, table: TableView, who: gestures.Mannerisms, frame: int) -> None:
    assert table.gesture
    gestures.draw_gesture(canvas, box, table.gesture.signal, who, frame, chips=table.chips_in_sight())
    if said := words.speech(table.gesture):
        canvas.centre(box, box.bottom - 1, clip(f' "{said}" ', box.width), palette.BUBBLE)
