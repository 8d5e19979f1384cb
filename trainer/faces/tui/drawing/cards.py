"""Cards: full size for the hand in play, and ever smaller for the others."""

from collections.abc import Sequence

from trainer.faces.tui.drawing.canvas import Box, Canvas, Ink, Look, Span, width_of
from trainer.game.view import Laid

_SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣", "": " "}
_BACK = Ink("#7f9fe0", "#1f3f8f")
_EDGE = "#8a8a84"
_PIPS: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {  # rows from the centre: at each side, and in the middle
    "A": ((), (0,)), "2": ((), (-2, 2)), "3": ((), (-2, 0, 2)), "4": ((-2, 2), ()), "5": ((-2, 2), (0,)),
    "6": ((-2, 0, 2), ()), "7": ((-2, 0, 2), (-1,)), "8": ((-2, 0, 2), (-1, 1)), "9": ((-2, -1, 1, 2), (0,)),
    "10": ((-2, -1, 1, 2), (-1, 1)),
}  # fmt: skip
_LEAST_STEP = 3  # an edge and a 10


def _ink(laid: Laid, look: Look, *, spent: bool = False, shade: bool = False) -> Ink:
    if laid.card is None:
        return _BACK
    paper = "#a9b8ac" if spent else "#d9d6cc" if shade else "#fbfaf5"
    return Ink("#c01822" if laid.card.suit in ("h", "d") else "#15151a", paper, "bold" if look.colour else "reverse")


def _face(laid: Laid, look: Look) -> tuple[str, str]:
    if laid.card is None:
        return "░░", "░░"
    return laid.card.rank, laid.card.suit or " " if look.ascii else _SUITS[laid.card.suit]


def draw_card(canvas: Canvas, box: Box, laid: Laid, *, overlaps: bool = False, spent: bool = False) -> None:
    look = canvas.look
    ink, (rank, suit) = _ink(laid, look, spent=spent), _face(laid, look)
    if not look.colour:
        ink = Ink(ink.fg, ink.bg)
        canvas.frame(box, ink)
    else:
        canvas.fill(box, ink)
        if overlaps:
            canvas.fill(Box(box.x, box.y, 1, box.height), Ink(_EDGE, ink.bg), "│")
    inset = int(not look.colour)
    if laid.card is None:
        canvas.fill(Box(box.x + 1, box.y + inset, box.width - 2, box.height - 2 * inset), ink, "░")
    elif box.height - 2 * inset < 3:
        canvas.put(box.x + 1, box.y + inset, rank + suit, ink)
    else:
        canvas.put(box.x + 1, box.y + inset, rank, ink)
        canvas.put(box.x + 1, box.y + inset + 1, suit, ink)
        if box.width >= 7:
            canvas.put(box.right - 1 - len(rank), box.bottom - 1 - inset, rank, ink)
        if box.height - 2 * inset >= 5 and not look.ascii:  # letters make poor pips
            _pips(canvas, box, laid, ink)


def _pips(canvas: Canvas, box: Box, laid: Laid, ink: Ink) -> None:
    rank, suit = _face(laid, canvas.look)
    x, y = box.x + box.width // 2, box.y + box.height // 2
    if box.height >= 9 and rank in "JQK":
        canvas.frame(Box(x - 2, y - 2, 5, 5), ink)
        canvas.put(x, y, rank, ink)
        return
    sides, middle = _PIPS.get(rank, _PIPS["A"]) if box.height >= 9 else _PIPS["A"]
    for across, downs in ((-2, sides), (0, middle), (2, sides)):
        for down in downs:
            canvas.put(x + across, y + down, suit, ink)


def _sizes(cards: Sequence[Laid], height: int) -> list[tuple[int, int]]:
    """A cell is twice as tall as it is wide, so a card on its side is not simply the numbers swapped."""
    upright = (height + 2, height)
    return [(height * 2 - 1, max(height * 2 // 3, 3)) if laid.sideways else upright for laid in cards]


def fan_width(cards: Sequence[Laid], height: int, *, tight: bool = False) -> int:
    sizes = _sizes(cards, height)
    if tight and sizes:
        return _LEAST_STEP * (len(sizes) - 1) + sizes[-1][0]
    return sum(width + 1 for width, _ in sizes) - bool(sizes)


def draw_fan(canvas: Canvas, box: Box, cards: Sequence[Laid], *, spent: bool = False) -> None:
    """Left to right in the order dealt, centred, overlapping only as much as they must."""
    if not cards:
        return
    if fan_width(cards, box.height, tight=True) > box.width:
        lines = small_cards(cards, canvas.look, box.width, box.height, spent=spent) or []
        for y, line in enumerate(lines, box.y + (box.height - len(lines)) // 2):
            canvas.spans(box.x, y, line)
        return
    sizes = _sizes(cards, box.height)
    step = (box.width - sizes[-1][0]) // max(len(cards) - 1, 1)
    steps = [min(step, width + 1) for width, _ in sizes[:-1]]
    x = box.x + (box.width - sum(steps) - sizes[-1][0]) // 2
    for n, (laid, (width, height)) in enumerate(zip(cards, sizes, strict=True)):
        overlaps = n > 0 and steps[n - 1] <= sizes[n - 1][0]
        place = Box(x, box.y + (box.height - height) // 2, width, height)
        draw_card(canvas, place, laid, overlaps=overlaps, spent=spent)
        x += steps[n] if n < len(steps) else 0


def small_cards(cards: Sequence[Laid], look: Look, width: int, height: int, *, spent: bool = False) -> list[list[Span]]:
    """The largest style that fits: two rows high, then one, then ranks alone, then ranks with no gaps."""
    gap: Span = (" ", Ink(_EDGE))
    faces = [(*_face(laid, look), _ink(laid, look, spent=spent), laid) for laid in cards]
    for size in (3, 2):
        rows = flow([[(rank.ljust(size + laid.sideways), ink)] for rank, _, ink, laid in faces], gap, width)
        if 2 * len(rows) <= height and (size == 2 or len(rows) == 1):
            tops = [[(rank.ljust(size), ink) if not laid.sideways else (" " * (size + 1), gap[1])]
                    for rank, _, ink, laid in faces]  # fmt: skip
            feet = [[((rank + suit).center(size + 1) if laid.sideways else suit.rjust(size), ink)]
                    for rank, suit, ink, laid in faces]  # fmt: skip
            if not any(laid.card is None for laid in cards) or size == 2:
                return [
                    line for pair in zip(flow(tops, gap, width), flow(feet, gap, width), strict=True) for line in pair
                ]
    for with_suit in (True, False):
        tokens = [
            [((rank + suit * with_suit) if laid.card else "░" * (1 + with_suit), ink)]
            for rank, suit, ink, laid in faces
        ]
        if len(rows := flow(tokens, gap, width)) <= height:
            return rows
    tight = [
        [(laid.card.rank if laid.card else "░", _ink(laid, look, spent=spent, shade=n % 2 == 1))]
        for n, laid in enumerate(cards)
    ]
    rows = flow(tight, ("", gap[1]), width)
    return rows if len(rows) <= height else _cut_short(rows, height, width)


def flow(tokens: Sequence[list[Span]], gap: Span, width: int) -> list[list[Span]]:
    lines: list[list[Span]] = []
    used = width
    for token in tokens:
        size = width_of(token)
        if not lines or used + len(gap[0]) + size > width:
            lines.append(list(token))
            used = size
        else:
            lines[-1] += [gap, *token]
            used += len(gap[0]) + size
    return lines


def _cut_short(lines: list[list[Span]], height: int, width: int) -> list[list[Span]]:
    """Ends in two dots where something is left out. The marker brings the whole of it into view."""
    if len(lines) <= height or height < 1:
        return lines[: max(height, 0)]
    last = list(lines[height - 1])
    while last and sum(len(text) for text, _ in last) > width - 2:
        last.pop()
    return [*lines[: height - 1], [*last, ("..", Ink("#f4f1e8"))]]
