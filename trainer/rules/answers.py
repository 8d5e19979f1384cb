"""What a dealer can do at the table, and which of those things a step calls for."""

from enum import StrEnum
from typing import NamedTuple

from trainer.rules.money import Money
from trainer.rules.steps import DEALER, Do, Spot, Step


class Action(StrEnum):
    """Always all on offer. One gives a card and one moves on, whether to a seat or to the dealer."""

    CARD = "card"
    MOVE_ON = "move-on"
    SPLIT = "split"
    DOUBLE_DOWN = "double-down"
    DOUBLE_UP = "double-up"
    SURRENDER = "surrender"
    REFUSE = "refuse"
    PAY = "pay"
    TAKE = "take"
    TAKE_PART = "take-part"
    PUSH = "push"
    OFFER = "offer"
    LIMIT = "limit"
    PEEK = "peek"
    REVEAL = "reveal"


NEEDS_AMOUNT = frozenset({Action.PAY, Action.TAKE_PART, Action.SURRENDER, Action.LIMIT})
IGNORES_MARKER = frozenset({Action.OFFER, Action.PEEK, Action.REVEAL})
SETTLES = frozenset({Action.PAY, Action.TAKE, Action.TAKE_PART, Action.PUSH})
DOUBLES = frozenset({Action.DOUBLE_DOWN, Action.DOUBLE_UP})
PLAYS = DOUBLES | {Action.CARD, Action.MOVE_ON, Action.SPLIT, Action.SURRENDER, Action.REFUSE}

_ACTIONS = {
    Do.OFFER_INSURANCE: Action.OFFER, Do.LIMIT_INSURANCE: Action.LIMIT, Do.PEEK: Action.PEEK,
    Do.REFUSE: Action.REFUSE, Do.HIT: Action.CARD, Do.STAND: Action.MOVE_ON, Do.SPLIT: Action.SPLIT,
    Do.SURRENDER: Action.SURRENDER, Do.REVEAL: Action.REVEAL, Do.DRAW: Action.CARD, Do.STOP: Action.MOVE_ON,
    Do.PAY: Action.PAY, Do.TAKE: Action.TAKE, Do.PUSH: Action.PUSH,
}  # fmt: skip


class Answer(NamedTuple):
    action: Action
    spot: Spot = DEALER  # where the marker was
    amount: Money | None = None


def stake_of(step: Step) -> Money:
    """All that is riding on the hand or the insurance bet that a step settles."""
    return step.hand.stake if step.hand else step.amount or 0


def right_answer(step: Step) -> Answer:
    if step.do is Do.DOUBLE:
        action = Action.DOUBLE_UP if step.face == "up" else Action.DOUBLE_DOWN
    elif step.do is Do.TAKE and step.amount != stake_of(step):
        action = Action.TAKE_PART
    else:
        action = _ACTIONS[step.do]
    spot = Spot(step.seat, 1) if step.on_insurance else step.spot
    return Answer(action, spot, step.amount if action in NEEDS_AMOUNT else None)


def is_aimed_at(answer: Answer, step: Step) -> bool:
    """Whether the answer is an attempt, right or wrong, at this step rather than at some other."""
    due = right_answer(step)
    if due.action in IGNORES_MARKER or answer.action in IGNORES_MARKER:
        return answer.action is due.action
    return answer.spot.seat == step.seat if step.on_insurance else answer.spot == step.spot


def is_right(answer: Answer, step: Step) -> bool:
    """An answer with no amount, where one is needed, is a call in a drill that asks only for the outcome."""
    if not is_aimed_at(answer, step):
        return False
    if answer.action is Action.TAKE_PART and step.do in (Do.TAKE, Do.SURRENDER):
        return answer.amount == step.amount  # the same chips leave the table, whichever key was used
    due = right_answer(step)
    return answer.action is due.action and answer.amount in (None, due.amount)
