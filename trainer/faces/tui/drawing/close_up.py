"""The middle of the felt: whatever is marked, drawn large, with the player's signal beside it."""

from collections.abc import Sequence

from rich.cells import cell_len

from trainer.faces.tui.drawing import gestures, movements, palette, signs
from trainer.faces.tui.drawing.canvas import Box, Canvas
from trainer.faces.tui.drawing.cards import draw_fan, fan_width
from trainer.faces.tui.drawing.chips import Stacks
from trainer.game.value import replace
from trainer.game.wagers import DEALER
from trainer.pages.table import CloseUp, Shown, ShownPile, close_up, places_at
from trainer.text.felt import limit_sign

_LEAST_CARD_COLUMNS = 8
_BETWEEN_FANS = 3


def draw_close_up(canvas: Canvas, box: Box, shown: Shown) -> Box | None:
    """Returns where the moving hand goes, if there is one."""
    table, near = shown.table, close_up(shown)
    if near and (near.cards or near.against):
        return _cards_and_chips(canvas, box, shown, near)
    if near:
        is_cased = not table.dealt and not near.place.spot.is_exchange
        _chips_alone(canvas, signs.beside_side_limits(canvas, box, table.house) if is_cased else box, shown, near)
    elif not table.dealt and len(limit_sign(table.house).rows) > 1:
        signs.draw_all_limits(canvas, box, table.house)
    elif not table.dealt:
        _all_bets(canvas, box, shown)
    elif table.marker == DEALER:
        height = _card_height(box)
        top = box.y + (box.height - height - 1) // 2
        canvas.centre(box, top, "Your hand", palette.HEADLINE)
        draw_fan(canvas, Box(box.x + 1, top + 1, box.width - 2, height), table.dealer)
    else:
        canvas.centre(box, box.y + box.height // 2, f"♠ ♥  {table.house.name}  ♦ ♣", palette.FAINT)
    return None


def _all_bets(canvas: Canvas, box: Box, shown: Shown) -> None:
    piles = [pile for seat in shown.table.seats for place in places_at(shown, seat) for pile in place.piles]
    bets = [replace(pile, label=f"Seat {pile.spot.seat}") for pile in piles if pile.role == "bet"]
    stacks = Stacks(bets, shown.table, height=box.height, room=box.width - 2, most_room=box.width - 2)
    stacks.draw(canvas, box.x + (box.width - stacks.width) // 2, box.y + (box.height + stacks.height) // 2 - 1)


def _caption(near: CloseUp) -> str:
    place = near.place
    about = f'"{near.says}"' if near.says else place.total if place.spot.is_hand else place.label
    return f"{near.caption}: {about}" if near.caption and about else near.caption


def _stacks(shown: Shown, near: CloseUp, *, height: int, room: int, most_room: int) -> Stacks:
    """Beside a hand, the seat's other wagers are shown too if there is room, and nothing else stands apart."""

    def stacks(piles: Sequence[ShownPile], most: int) -> Stacks:
        spread = len(piles) == 1 and bool(piles[0].stack) and not shown.table.dealer
        return Stacks(piles, shown.table, height=height, room=room, most_room=most, spread=spread)

    seat = shown.table.seat(near.place.spot.seat)
    at_stake = [each for each in places_at(shown, seat) if not each.result] if seat and near.place.spot.is_hand else []
    others = [pile for each in at_stake for pile in each.piles if pile.role == "side" and pile not in near.piles]
    reminds = any(pile.role == "reminder" for pile in near.piles)
    spare = min(room, most_room + _LEAST_CARD_COLUMNS - cell_len(_caption(near)))  # the caption is not cut for them
    if others and not reminds and (everything := stacks([*near.piles, *others], 10 * room)).width <= spare:
        return everything
    return stacks(near.piles, most_room)


def _card_height(box: Box) -> int:
    return 9 if box.height >= 14 else box.height - 2


def _chips_alone(canvas: Canvas, box: Box, shown: Shown, near: CloseUp) -> None:
    """The caption stands beside the chips, which need all the height that there is."""
    lines = _caption(near).replace(": ", ":\n", 1).splitlines()
    said = max((cell_len(line) + 2 for line in lines), default=0)
    room = box.width - 2 - said
    stacks = _stacks(shown, near, height=box.height, room=room, most_room=room)
    x = box.x + max((box.width - stacks.width) // 2, said + 1)
    for y, line in enumerate(lines, box.y + (box.height - len(lines)) // 2):
        canvas.put(x - said, y, line, palette.HEADLINE)
    stacks.draw(canvas, x, box.y + (box.height + max(stacks.height, min(box.height, 7))) // 2 - 1)


def _cards_and_chips(canvas: Canvas, box: Box, shown: Shown, near: CloseUp) -> Box | None:
    table, height = shown.table, _card_height(box)
    scale = 2 if box.height >= 14 else 1
    signal_width = gestures.WIDTH * scale if table.gesture else 0
    margin = 1 + max(box.width - 140, 0) // 3
    room = box.width - 2 * margin - signal_width - 3
    gap = _BETWEEN_FANS if near.cards and near.against else 0
    dealers = min(fan_width(near.against, height), room // 2)
    least = fan_width(near.cards, height, tight=True) + gap + dealers
    stacks = _stacks(
        shown, near, height=height + 2, room=room - min(least, room // 2 + 5), most_room=room - _LEAST_CARD_COLUMNS
    )
    own = min(fan_width(near.cards, height), room - stacks.width - gap - dealers)
    cards = min(max(own + gap + dealers, cell_len(_caption(near))), room - stacks.width)
    # The cards stay in the middle if they can, so that the eye need not hunt for them.
    x = box.x + (box.width - cards - (0 if table.dealer else stacks.width + 2)) // 2
    x = max(min(x, box.right - margin - stacks.width - 2 - cards), box.x + margin + signal_width + 1)
    top = box.y + (box.height - height - 1) // 2
    canvas.centre(Box(x - 1, top, cards + 2, 1), top, _caption(near), palette.HEADLINE)
    left = x + (cards - own - gap - dealers) // 2
    draw_fan(canvas, Box(left, top + 1, own, height), near.cards)
    if near.against:
        fan = Box(left + own + gap, top + 1, dealers, height)
        draw_fan(canvas, fan, near.against)
        canvas.centre(Box(fan.x - 2, fan.y, dealers + 4, 1), fan.bottom, near.against_label, palette.PRINT)
    spare = box.right - margin - (x + cards + stacks.width)
    stacks.draw(canvas, x + cards + min(max(spare // 2, 2), 4 * scale), top + height + 1)
    if table.gesture is None:
        return None
    left = max(box.x + margin, x - signal_width - 6 * scale)
    return movements.draw_still(canvas, Box(left, box.y, signal_width, min(7 * scale, box.height)), table)
