"""What a dealer can do at the table, and which of those things a step calls for."""

from enum import StrEnum
from typing import assert_never

from trainer.game import steps
from trainer.game.chips import Stack, cut, height_of, in_order, value_of
from trainer.game.exchanges import MOST_CHIPS, Work, has_needless_coins, largest_in, makes_a_bet, value_in_coins
from trainer.game.floor import CallId, Mishap
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.steps import Call, Deal, Exchange, Pay, Peek, Push, Reveal, Split, Step, Surrender, amount_of
from trainer.game.value import Value
from trainer.game.wagers import DEALER, Spot
from trainer.grading.mistakes import Mistake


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
    EXCHANGE = "exchange"
    DEAL = "deal"
    CALL = "call"


NEEDS_AMOUNT = frozenset({Action.PAY, Action.TAKE_PART, Action.SURRENDER, Action.LIMIT})
IGNORES_MARKER = frozenset({Action.OFFER, Action.PEEK, Action.REVEAL, Action.DEAL, Action.CALL})
OPENS = frozenset({Action.EXCHANGE, Action.LIMIT, Action.REFUSE, Action.DEAL, Action.CALL})  # before the deal
SETTLES = frozenset({Action.PAY, Action.TAKE, Action.TAKE_PART, Action.PUSH})
DOUBLES = frozenset({Action.DOUBLE_DOWN, Action.DOUBLE_UP})
PLAYS = DOUBLES | {Action.CARD, Action.MOVE_ON, Action.SPLIT, Action.SURRENDER, Action.REFUSE}
_NamedAsItsAction = Exchange | Deal | Call | Peek | Reveal | Split | Surrender | Pay | Push


class Answer(Value):
    action: Action
    spot: Spot = DEALER  # where the marker was
    amount: Money | None = None
    chips: Stack = ()  # given in an exchange
    call: CallId | None = None
    mishap: Mishap | None = None  # what the floor is told
    sized: bool = False  # the amount was not named: the dealer sized into the wager


def action_for(step: Step) -> Action:
    if isinstance(step, _NamedAsItsAction):
        return Action(step.do)
    match step:
        case steps.Refuse() | steps.RefuseInsurance() | steps.RefuseBet():
            return Action.REFUSE
        case steps.OfferInsurance():
            return Action.OFFER
        case steps.LimitInsurance() | steps.LimitBet():
            return Action.LIMIT
        case steps.Hit() | steps.Draw():
            return Action.CARD
        case steps.Stand() | steps.Stop():
            return Action.MOVE_ON
        case steps.Double():
            return Action.DOUBLE_DOWN if step.after.face_down else Action.DOUBLE_UP
        case steps.Take():
            return Action.TAKE if step.amount == step.stake else Action.TAKE_PART
        case _:
            assert_never(step)


def right_answer(step: Step) -> Answer:
    """An exchange has many, and this has the usual chips."""
    action = action_for(step)
    if isinstance(step, Call):
        return Answer(action, step.spot, call=step.call, mishap=step.incident.what if step.incident else None)
    if isinstance(step, Exchange):
        return Answer(action, step.spot, chips=step.usual)
    return Answer(action, step.spot, amount_of(step) if action in NEEDS_AMOUNT else None)


def is_aimed_at(answer: Answer, step: Step) -> bool:
    """Whether the answer is an attempt, right or wrong, at this step rather than at some other."""
    due = action_for(step)
    if due in IGNORES_MARKER or answer.action in IGNORES_MARKER:
        return answer.action is due
    # A seat's insurance is reached from any of its hands.
    from_a_hand = step.spot.is_insurance and answer.spot.is_hand and answer.spot.seat == step.spot.seat
    return from_a_hand or answer.spot == step.spot


def is_right(answer: Answer, step: Step) -> bool:
    """An answer with no amount, where one is needed, is a call in a drill that asks only for the outcome."""
    if not is_aimed_at(answer, step):
        return False
    if answer.action is Action.TAKE_PART and isinstance(step, steps.Take | Surrender):
        return answer.amount == step.amount  # the same chips leave the table, whichever key was used
    due = right_answer(step)
    if isinstance(step, Call):
        return (answer.call, answer.mishap) == (due.call, due.mishap)
    if isinstance(step, Exchange):
        return answer.action is due.action and exchange_fault(step, answer.chips) is None
    return answer.action is due.action and answer.amount in (None, due.amount)


def exchange_fault(step: Exchange, given: Stack) -> Mistake | None:
    """Nothing is asked of the chips that the usual ones do not do, so every exchange has a right answer."""
    if value_of(given) != step.amount:
        return Mistake.EXCHANGE_WRONG_SUM
    put_down = step.put_down.stack

    def in_large_chips(stack: Stack) -> Money:
        return value_of(tuple(group for group in stack if group.chip.value >= largest_in(put_down)))

    unbroken = in_large_chips(given) >= in_large_chips(put_down) > in_large_chips(step.usual)
    return Mistake.CHANGE_NOT_SMALLER if step.put_down.work is Work.CHANGE and unbroken else None


def exchange_slip(house: House, step: Exchange, given: Stack) -> Mistake | None:
    """What a pit would frown at in chips of the right value. The usual ones are always right."""
    usual, bets = step.usual, (house.min_bet, value_of(step.bet))
    if step.put_down.work is Work.COLOUR_UP:
        right = height_of(given) <= height_of(usual) or _goes_up_a_colour(house, step.put_down.stack, given)
        return None if right else Mistake.NOT_FEWEST_CHIPS
    if height_of(given) > max(MOST_CHIPS, height_of(usual)):
        return Mistake.TOO_MANY_CHIPS
    if makes_a_bet(usual, *bets) and not makes_a_bet(given, *bets):
        return Mistake.MINIMUM_NOT_GIVEN
    needless = has_needless_coins(given, house.min_bet) and value_in_coins(given) > value_in_coins(usual)
    return Mistake.NEEDLESS_COINS if needless else None


def _goes_up_a_colour(house: House, heap: Stack, given: Stack) -> bool:
    """To any above the heap's commonest, with the fewest chips from there down. In a tie the lower colour counts."""
    commonest = max(reversed(in_order(heap)), key=lambda group: group.number).chip
    fewest = cut(value_of(heap), tuple(chip for chip in house.chips if chip.value <= largest_in(given)))
    return largest_in(given) > commonest.value and height_of(given) <= min(height_of(fewest), height_of(heap))
