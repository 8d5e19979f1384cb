"""Which actions have a button in view at the table, and which are behind More.

This follows from the house, the actions of the lesson or drill, and whether the cards are out. It never follows from
the step that is due, so the buttons give nothing away.
"""

from collections.abc import Collection

from trainer.game.house import House
from trainer.game.value import Value
from trainer.game.view import TableView
from trainer.grading.answers import Action
from trainer.text.controls import CONTROLS

LABELS = {action: control.label for action, control in CONTROLS.items()} | {Action.REFUSE: "Refuse / ask"}
_PLAYING = (Action.CARD, Action.MOVE_ON)
_SETTLING = (Action.PAY, Action.TAKE, Action.PUSH)
_BEFORE_THE_DEAL = (Action.EXCHANGE, Action.LIMIT, Action.REFUSE, Action.CALL)
# The most often needed come first.
_SMALL = (
    Action.SPLIT,
    Action.DOUBLE_UP,
    Action.DOUBLE_DOWN,
    Action.REFUSE,
    Action.CALL,
    Action.OFFER,
    Action.PEEK,
    Action.REVEAL,
    Action.SURRENDER,
    Action.TAKE_PART,
    Action.LIMIT,
    Action.EXCHANGE,
)
_MOST_SMALL = 9  # with More, these fill two rows on a phone


class ActionButtons(Value):
    """By size. An action that is not on offer is still listed, so that the others keep their places."""

    large: tuple[Action, ...]
    medium: tuple[Action, ...]
    small: tuple[Action, ...] = ()
    more: tuple[Action, ...] = ()  # only those on offer


def action_buttons(table: TableView, offered: Collection[Action]) -> ActionButtons:
    if not table.dealt:
        return ActionButtons((Action.DEAL,), _BEFORE_THE_DEAL)
    small = [action for action in _SMALL if _is_used_in(table.house, action)][:_MOST_SMALL]
    more = [action for action in _SMALL if action in offered and action not in small]
    # A lesson or a drill has places to spare, so it seldom needs More.
    for place in reversed(range(len(small))):
        if more and small[place] not in offered:
            small[place] = more.pop(0)
    return ActionButtons(_PLAYING, _SETTLING, tuple(small), tuple(more))


def _is_used_in(house: House, action: Action) -> bool:
    used = {
        Action.SURRENDER: house.surrender or house.rescue,
        Action.PEEK: house.hole_card in ("peek", "peek-ace"),
        Action.REVEAL: house.hole_card != "none",
        Action.TAKE_PART: house.hole_card != "peek" and house.late_blackjack_takes != "all",
    }
    return used.get(action, True)
