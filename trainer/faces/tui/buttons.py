"""The rows of buttons under the felt: the actions, and the tools beside them."""

from collections.abc import Collection

from trainer.faces.tui.drawing.page import text_width
from trainer.faces.tui.drawing.panel import FILLER, Piece, Row, button, flowed, row_width
from trainer.grading.answers import Action
from trainer.pages.buttons import action_buttons
from trainer.pages.keys import HINT_KEY, KEYS, MORE_KEY, SIGNS_KEY
from trainer.practice.scene import Scene
from trainer.text.controls import CONTROLS
from trainer.text.felt import BONUSES

_ROWS = (
    (Action.DEAL, Action.CARD, Action.MOVE_ON, Action.SPLIT, Action.DOUBLE_DOWN, Action.DOUBLE_UP),
    (
        Action.PAY,
        Action.TAKE,
        Action.PUSH,
        Action.TAKE_PART,
        Action.SURRENDER,
        Action.REFUSE,
        Action.CALL,
        Action.EXCHANGE,
    ),
    (Action.OFFER, Action.LIMIT, Action.PEEK, Action.REVEAL),
)
_BOOKS = [("B", "Rules"), ("W", "Words")]
_FEW_ACTIONS = 8  # these leave room for wide buttons
_WIDE = 96  # columns


def action_rows(scene: Scene, width: int, *, more: bool) -> list[Row]:
    """With `more`, those behind More. Every letter works all the while."""
    assert scene.table
    buttons, room = action_buttons(scene.table, scene.actions), text_width(width)
    in_view = [action for action in (*buttons.large, *buttons.medium, *buttons.small) if action in scene.actions]
    roomy = width >= _WIDE or len(in_view) <= _FEW_ACTIONS
    if more and buttons.more:
        reading = [button(SIGNS_KEY.upper(), "Limits, pay tables and calls", roomy=roomy)]
        if scene.rulebook:
            reading += [button(key, label, roomy=roomy) for key, label in _BOOKS]
        others = [_action(action, roomy=roomy) for action in buttons.more]
        return [[*others, FILLER, _tight(MORE_KEY, "Back", width)], reading, tools(scene, width, pay_tables=False)]
    first, *rows = _rows_of(in_view, room, roomy=roomy)
    corner = [_tight(MORE_KEY, "More", width)] if buttons.more else []
    if in_corner := row_width(first + _pay_tables(scene, width) + corner) < width:
        corner = _pay_tables(scene, width) + corner
    *rows, last = [[*first, FILLER, *corner], *rows]
    ends = tools(scene, width, pay_tables=not in_corner)
    if row_width(last + ends) > room or (corner and not rows):
        return [*rows, last, ends]
    return [*rows, [piece for piece in last if piece != FILLER] + ends]


def _rows_of(actions: Collection[Action], room: int, *, roomy: bool) -> list[Row]:
    """What is too much for its row goes on to the start of the next."""
    rows: list[Row] = []
    left_over: Row = []
    for listed in _ROWS:
        pieces = left_over + [_action(action, roomy=roomy) for action in listed if action in actions]
        fitted = flowed(pieces, room)[:1]
        left_over = pieces[sum(map(len, fitted)) :]
        rows += fitted
    return rows + flowed(left_over, room)


def _action(action: Action, *, roomy: bool) -> Piece:
    return button(KEYS[action].upper(), CONTROLS[action].label, roomy=roomy)


def tools(scene: Scene, width: int, *, pay_tables: bool = True) -> Row:
    """At the right-hand end of a row."""
    listed = [(HINT_KEY.upper(), "Hint")] if scene.offers_hint else []
    if scene.rulebook and width >= 120:
        listed += _BOOKS
    buttons = [button(key, label, roomy=width >= _WIDE) for key, label in [*listed, ("?", "Help"), ("Q", "Leave")]]
    return [FILLER, *(_pay_tables(scene, width) if pay_tables else []), *buttons]


def _pay_tables(scene: Scene, width: int) -> Row:
    table = scene.table
    if table and table.house.bonuses:
        return [_tight(SIGNS_KEY, BONUSES, width)]
    has_some = table and table.dealer and table.house.side_bets
    return [_tight(SIGNS_KEY, "Pay tables" if width >= _WIDE else "Odds", width)] if has_some else []


def _tight(key: str, label: str, width: int) -> Piece:
    piece = button(key.upper(), label, roomy=width >= _WIDE)
    return piece._replace(spans=piece.spans[:2])
