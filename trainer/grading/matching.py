"""Which step an answer is an attempt at, among the orders that a pit accepts."""

from collections.abc import Sequence
from itertools import takewhile
from typing import TypeGuard

from trainer.game.basis import Basis
from trainer.game.rules import Rule
from trainer.game.steps import Call, Pay, Push, Settlement, Stage, Step, Take, basis_of, is_paid_any_time
from trainer.game.value import replace
from trainer.game.wagers import DEALER, Wager, toke_at
from trainer.grading.answers import SETTLES, Action, Answer, is_aimed_at, is_right
from trainer.grading.mistakes import Mistake
from trainer.grading.step_queue import StepQueue

_ANY_ORDER = (Stage.OPENING, Stage.INSURING, Stage.NO_BLACKJACK)
_IN_SETTLING_ORDER = (Stage.SIDE_BETS, Stage.NATURALS, Stage.SETTLE)
_BESIDE_THE_HANDS = (Stage.OPENING, Stage.SIDE_BETS, Stage.NO_BLACKJACK)


def is_natural_due(step: Step) -> TypeGuard[Pay]:
    return is_paid_any_time(step) and step.stage in (Stage.NATURALS, Stage.PLAY)


def as_meant(queue: StepQueue, answer: Answer) -> Answer:
    """Before play no hand can be taken, so the key is for a bet that is waiting: at that seat, or on the line."""
    due, seat = queue.pending[0], answer.spot.seat
    if not (answer.spot.is_hand and due.stage in _BESIDE_THE_HANDS) or queue.table.players_done:
        return answer
    waiting = due_with(queue, due)
    near = [step for step in waiting if step.spot.seat == seat] or [s for s in waiting if s.spot.is_insurance]
    moved = (replace(answer, spot=step.spot) for step in near)
    return next((each for each, step in zip(moved, near, strict=True) if is_right(each, step)), answer)


def only_moves_marker(queue: StepQueue, answer: Answer) -> bool:
    """Moving on from something already finished, a dealer blackjack included, decides nothing."""
    if answer.action is not Action.MOVE_ON:
        return False
    if isinstance(answer.spot, Wager) and answer.spot.is_side_bet:
        due = due_with(queue, queue.pending[0])
        if waits := all(step.spot != answer.spot for step in due):
            queue.table.pass_by(answer.spot)
        elif waits := not queue.interruption and _is_paid_later(answer.spot, due):
            queue.table.come_back_to(answer.spot)
        return waits
    if answer.spot != DEALER:
        pile = queue.table.pile(answer.spot)
        return pile is not None and pile.passed and not queue.table.players_done
    if queue.pending[0].stage is Stage.SETTLE:
        queue.table.settling = True
        return True
    return False


def _is_lost_side_bet(step: Step) -> bool:
    return isinstance(step, Take) and step.spot.is_side_bet


def _is_paid_later(wager: Wager, due: list[Step]) -> bool:
    """A winner may be passed on the way to a loser, or on the way back to a winner that was passed before it."""
    bets = [step for step in due if isinstance(step, Pay | Take) and step.stage is Stage.SIDE_BETS]
    wins = any(isinstance(step, Pay) and step.spot == wager for step in bets)
    return wins and (bets[0].spot != wager or any(map(_is_lost_side_bet, bets)))


def target_of(queue: StepQueue, answer: Answer, due: Step) -> Step | None:
    """The step that the answer is an attempt at, among those that may be done when `due` is next."""
    if due.stage in _IN_SETTLING_ORDER and answer.action not in SETTLES:
        is_next = due is next(each for each in queue.pending if not isinstance(each, Call) or each.incident)
        return due if is_aimed_at(answer, due) and is_next else None
    together = due_with(queue, due)
    here = [step for step in together if is_aimed_at(answer, step)]
    return min(here, key=lambda step: _unlikely(answer, step), default=None)


def due_with(queue: StepQueue, due: Step) -> list[Step]:
    if due.stage in _ANY_ORDER + _IN_SETTLING_ORDER:
        return [step for step in queue.pending if step.stage is due.stage]
    settles = isinstance(due, Settlement) and due.spot.hand == 1
    return [due, *(step for step in queue.pending if settles and step.spot == toke_at(due.spot.seat))]


def _unlikely(answer: Answer, step: Step) -> tuple[bool, bool]:
    """One key serves a hand and its insurance. Against a blackjack hands lose, so pay is for the insurance."""
    return not is_right(answer, step), step.spot.is_insurance != (answer.action is Action.PAY)


def choose_the_losing_hand(queue: StepQueue, answer: Answer) -> None:
    """Where a late blackjack takes one bet from a seat, it does not matter from which hand."""
    at_seat = (each for each in queue.pending if each.spot.seat == answer.spot.seat)
    seat = [each for each in at_seat if basis_of(each) is Basis.LATE_BLACKJACK]
    take = next((each for each in seat if isinstance(each, Take)), None)
    pushes = [each for each in seat if isinstance(each, Push)]
    if take is None or not pushes or queue.pending[0].stage is not Stage.SETTLE:
        return
    if answer.action is Action.PUSH and answer.spot == take.spot:
        queue.swap(pushes[0])
    elif answer.action in (Action.TAKE, Action.TAKE_PART):
        for push in (each for each in pushes if each.spot == answer.spot):
            queue.swap(push)


def goes_on_to(answer: Answer, step: Step) -> bool:
    settles = step.stage is Stage.SETTLE and answer.action in SETTLES
    return settles or is_right(replace(answer, amount=None), step)


def call_meant(queue: StepQueue, answer: Answer, coming: list[Step], any_time: Sequence[Call] = ()) -> Call | None:
    """A call is spoken, so it needs no marker. Of two alike, the one at the marked hand or seat is meant."""
    together = due_with(queue, coming[0]) if coming else []
    if any(isinstance(each, Pay) and each.stage is Stage.SETTLE and each.spot == answer.spot for each in together):
        # What is called over one winning hand is not about another.
        together = [each for each in together if each.spot == answer.spot or not each.spot.is_hand]
    near = [*together, *takewhile(lambda each: isinstance(each, Call), coming), *any_time]
    calls = [each for each in near if isinstance(each, Call) and not each.incident and is_right(answer, each)]
    return min(calls, key=lambda each: (each.spot.seat != answer.spot.seat, each.spot != answer.spot), default=None)


def out_of_order(queue: StepQueue, step: Step, due: Step) -> tuple[Step, Mistake, Rule] | None:
    """The slip of doing `step` when `due` is next, if it is one: what should have come first, and why."""
    if step is due or step.spot.is_insurance or step.stage in _ANY_ORDER or step.spot in queue.put_off:
        return None
    if step.stage is due.stage and step.stage in _IN_SETTLING_ORDER:
        for earlier in takewhile(lambda each: each is not step, queue.pending):
            free = earlier.spot.is_insurance or earlier.spot in queue.put_off or isinstance(earlier, Call)
            free |= _is_lost_side_bet(step) and not _is_lost_side_bet(earlier)  # the losers may all be taken first
            # Within a seat, only split hands have an order.
            if not free and (earlier.spot.seat != step.spot.seat or (earlier.spot.is_hand and step.spot.is_hand)):
                if earlier.spot.is_toke:
                    return earlier, Mistake.TOKE_FORGOTTEN, Rule.TOKE
                return earlier, Mistake.WRONG_ORDER, Rule.SETTLING_ORDER
        return None
    if step.spot.is_toke or (step.stage is Stage.PLAY and due.stage is Stage.PLAY and not queue.table.playing):
        return None  # a house that pays in turn also lets naturals be paid before play
    return due, Mistake.NATURAL_OUT_OF_TURN, Rule.NATURAL_TIMING
