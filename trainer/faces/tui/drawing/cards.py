"""Cards: full size for the hand in play, and ever smaller for the others."""

from collections.abc import Sequence

from trainer.faces.tui.drawing.canvas import Box, Canvas, CellStyle, DisplayOptions, Span, flow
from trainer.game.view import Laid

_SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣", "": " "}
_BACK = CellStyle("#7f9fe0", "#1f3f8f")
_EDGE = "#8a8a84"
_PIPS: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {  # rows from the centre: at each side, and in the middle
    "A": ((), (0,)),
    "2": ((), (-2, 2)),
    "3": ((), (-2, 0, 2)),
    "4": ((-2, 2), ()),
    "5": ((-2, 2), (0,)),
    "6": ((-2, 0, 2), ()),
    "7": ((-2, 0, 2), (-1,)),
    "8": ((-2, 0, 2), (-1, 1)),
    "9": ((-2, -1, 1, 2), (0,)),
    "10": ((-2, -1, 1, 2), (-1, 1)),
}
_LEAST_STEP = 3  # an edge and a 10


def _card_style(laid: Laid, display: DisplayOptions, *, spent: bool = False) -> CellStyle:
    if laid.card is None:
        return _BACK
    paper = "#a9b8ac" if spent else "#fbfaf5"
    ink = "#c01822" if laid.card.suit in ("h", "d") else "#15151a"
    return CellStyle(ink, paper, "bold" if display.colour else "reverse")


def _face(laid: Laid, display: DisplayOptions) -> tuple[str, str]:
    if laid.card is None:
        return "░░", "░░"
    return laid.card.rank, laid.card.suit or " " if display.ascii else _SUITS[laid.card.suit]


def draw_card(
    canvas: Canvas, box: Box, laid: Laid, *, overlaps: bool = False, spent: bool = False, shows: int | None = None
) -> None:
    """`shows` is how many of its columns the next card will leave in view."""
    display = canvas.display
    style, (rank, suit) = _card_style(laid, display, spent=spent), _face(laid, display)
    if not display.colour:
        style = CellStyle(style.fg, style.bg)
        canvas.frame(box, style)
    else:
        canvas.fill(box, style)
        if overlaps:
            canvas.fill(Box(box.x, box.y, 1, box.height), CellStyle(_EDGE, style.bg), "│")
    inset = int(not display.colour)
    if laid.card is None:
        canvas.fill(Box(box.x + 1, box.y + inset, box.width - 2, box.height - 2 * inset), style, "░")
        return
    rows = box.height - 2 * inset
    has_pips = box.height >= 9 and not display.ascii  # letters make poor pips
    suit_covered = shows is not None and shows <= len(rank) + 1
    # Under the rank, the suit would be counted as one more pip.
    if rows < 2 or ((has_pips or rows < 3) and not suit_covered):
        canvas.put(box.x + 1, box.y + inset, rank + suit, style)
    else:
        canvas.put(box.x + 1, box.y + inset, rank, style)
        canvas.put(box.x + 1, box.y + inset + 1, suit, style)
    if rows >= 3 and box.width >= 7:
        canvas.put(box.right - 1 - len(rank), box.bottom - 1 - inset, rank, style)
    if has_pips:
        _pips(canvas, box.x + box.width // 2, box.y + box.height // 2, laid, style)


def _pips(canvas: Canvas, x: int, y: int, laid: Laid, style: CellStyle) -> None:
    rank, suit = _face(laid, canvas.display)
    if rank in "JQK":
        canvas.frame(Box(x - 2, y - 2, 5, 5), style)
        canvas.put(x, y, rank, style)
        return
    sides, middle = _PIPS.get(rank, _PIPS["A"])
    for across, downs in ((-2, sides), (0, middle), (2, sides)):
        for down in downs:
            canvas.put(x + across, y + down, suit, style)


def _sizes(cards: Sequence[Laid], height: int) -> list[tuple[int, int]]:
    """A cell is twice as tall as it is wide, so a card on its side is not simply the numbers swapped."""
    upright = (height + 2, height)
    return [(height * 2 - 1, max(height * 2 // 3, 3)) if laid.sideways else upright for laid in cards]


def fan_width(cards: Sequence[Laid], height: int, *, tight: bool = False) -> int:
    sizes = _sizes(cards, height)
    if tight and sizes:
        return _LEAST_STEP * (len(sizes) - 1) + sizes[-1][0]
    return sum(width + 1 for width, _ in sizes) - 1 if sizes else 0


def draw_fan(canvas: Canvas, box: Box, cards: Sequence[Laid], *, spent: bool = False) -> None:
    """Left to right in the order dealt, centred, overlapping only as much as they must."""
    if not cards:
        return
    if fan_width(cards, box.height, tight=True) > box.width:
        lines = next(
            each for each in card_layouts(cards, canvas.display, box.width, spent=spent) if len(each) <= box.height
        )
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
        draw_card(canvas, place, laid, overlaps=overlaps, spent=spent, shows=steps[n] if n < len(steps) else None)
        x += steps[n] if n < len(steps) else 0


def card_layouts(
    cards: Sequence[Laid], display: DisplayOptions, width: int, *, spent: bool = False
) -> list[list[list[Span]]]:
    """The lines of each way to write them, the largest first. The last two have suits, and are one row."""
    faces = [(*_face(laid, display), _card_style(laid, display, spent=spent), laid.sideways) for laid in cards]
    layouts = []
    if width >= 11 and fan_width(cards, 3, tight=True) <= width:
        canvas = Canvas(width, 3, display, CellStyle(_EDGE))
        draw_fan(canvas, Box(0, 0, width, 3), cards, spent=spent)
        layouts.append([canvas.row(y) for y in range(3)])
    size = 3 if 4 * len(cards) <= width and all(laid.card for laid in cards) else 2
    tops = [
        [(" " * (size + 1), CellStyle(_EDGE)) if side else (rank.ljust(size), style)] for rank, _, style, side in faces
    ]
    feet = [
        [((rank + suit)[:3].center(size + 1) if side else suit.rjust(size), style)] for rank, suit, style, side in faces
    ]
    layouts.append([row for pair in zip(flow(tops, width, " "), flow(feet, width, " "), strict=True) for row in pair])
    layouts.append(flow([[((rank + suit).replace("░░░", "░"), style)] for rank, suit, style, _ in faces], width, " "))
    ranks = flow([[(rank.replace("░░", "░"), style)] for rank, _, style, _ in faces], width, " ")
    counted = [[(f"{len(cards)} cards", CellStyle("#f4f1e8"))]]
    return [*layouts, next(each for each in (layouts[-1], ranks, counted) if len(each) <= 1)]
