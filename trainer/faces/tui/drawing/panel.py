"""The panel under the table: what there is to read, and buttons. A button's target is the key that it stands for."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.faces.keys import KEYS
from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import Box, Canvas, Ink, Look, Span, clip, width_of, wrap
from trainer.faces.tui.drawing.chips import chip_ink, figure, tokens
from trainer.game.chips import Stack, cut
from trainer.game.house import House
from trainer.grading.answers import Action
from trainer.practice.marks import Wanted
from trainer.practice.scene import Confirmation, Feedback
from trainer.text import controls as words


class Piece(NamedTuple):
    spans: list[Span]
    target: object = None


Row = list[Piece]  # a piece with no spans pushes the rest to the right
SPRING = Piece([])
_ROWS = (
    (Action.CARD, Action.MOVE_ON, Action.SPLIT, Action.DOUBLE_DOWN, Action.DOUBLE_UP),
    (Action.PAY, Action.TAKE, Action.PUSH, Action.TAKE_PART, Action.SURRENDER, Action.REFUSE),
    (Action.OFFER, Action.LIMIT, Action.PEEK, Action.REVEAL),
)
_HEADINGS = {"right": palette.RIGHT, "slip": palette.NOTICE, "fault": palette.WRONG}


def button(key: str, label: str, target: object = None, *, roomy: bool = True) -> Piece:
    pad = " " * roomy
    spans = [(f"{pad}{key}", palette.KEY), (f" {label}{pad}", palette.BUTTON), (" " * (not roomy), palette.PANEL)]
    return Piece(spans, target or key.lower())


def text_rows(heading: str, text: str, width: int, ink: Ink = palette.NOTICE, body: Ink = palette.PANEL) -> list[Row]:
    first, *rest = wrap(f"{heading} {text}".strip(), width)
    lead = heading if first.startswith(heading) else ""
    return [[Piece([(lead, ink), (first[len(lead) :], body)])], *([Piece([(line, body)])] for line in rest)]


def action_rows(actions: Sequence[Action], *, roomy: bool) -> list[Row]:
    def row(listed: Sequence[Action]) -> Row:
        return [button(KEYS[each].upper(), words.CONTROLS[each].label, roomy=roomy) for each in listed]

    rows = [row([action for action in listed if action in actions]) for listed in _ROWS]
    return [each for each in rows if each]


def keys_to_press(wanted: Wanted) -> str:
    seat = f"{wanted.seat}, then " if wanted.seat else ""
    return f"Press {seat}{KEYS[wanted.action].upper()} ({words.CONTROLS[wanted.action].label})."


def feedback_rows(feedback: Sequence[Feedback], width: int) -> list[Row]:
    rows = []
    for each in feedback:
        for n, paragraph in enumerate(each.paragraphs):
            ink = palette.NOTICE if n else _HEADINGS[each.result]
            body = palette.QUIET if paragraph.quiet else palette.PANEL
            rows += text_rows(paragraph.heading, paragraph.in_full(keys_to_press), width, ink=ink, body=body)
    return rows


def right_row(last: Confirmation, look: Look, width: int) -> Row:
    row = [Piece([("Right. ", palette.RIGHT), (clip(last.text, width - 7), palette.QUIET)])]
    chips = figured(cut(last.payout, last.house.chips), look) if last.payout and last.house else []
    return with_chips(row, [[(f" {text} " if look.colour else text, ink)] for ((text, ink),) in chips], width)


def figured(stack: Stack, look: Look) -> list[list[Span]]:
    """Off the felt, chips always carry their figures."""
    return tokens(stack, look._replace(by_colour=False))


def with_chips(row: Row, chips: list[list[Span]], width: int) -> Row:
    """All of them or none, as part of a stack would be a wrong amount."""
    whole = [*row, *map(Piece, chips)]
    return whole if sum(width_of(piece.spans) + 1 for piece in whole) - 1 <= width else row


def rack_row(house: House, chosen: int, width: int) -> Row:
    size = max(min((width - 5) // len(house.chips) - 1, 8), 0)
    row = [Piece([("Rack", palette.QUIET)])]
    for n, chip in enumerate(house.chips):
        text = (f"[{figure(chip)}]" if n == chosen else figure(chip)).center(size)
        row.append(Piece([(text, chip_ink(chip))], chip))
    return row


def keypad_row(*, point: bool, cancel: bool) -> Row:
    keys = [Piece([(f" {key} ", palette.KEY)], key) for key in "1234567890" + "." * point]
    ends = [Piece([(" Delete ", palette.BUTTON)], "backspace"), button("Enter", "OK")]
    return keys + ends + [button("Esc", "Cancel", "escape")] * cancel


def draw_rows(canvas: Canvas, box: Box, rows: Sequence[Row]) -> None:
    for y, row in enumerate(rows, box.y):
        x = box.x
        for n, piece in enumerate(row):
            if not piece.spans:
                x = max(x, box.right - sum(width_of(later.spans) + 1 for later in row[n + 1 :]) + 1)
                continue
            end = canvas.spans(x, y, piece.spans)
            if piece.target is not None:
                canvas.clickable(Box(x, y, end - x, 1), piece.target)
            x = end + 1
