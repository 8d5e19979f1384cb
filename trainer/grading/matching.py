"""Which step an answer is an attempt at, among the orders that a pit accepts."""

from collections.abc import Iterable
from itertools import takewhile
from typing import TypeGuard

from trainer.game.basis import Basis, WhenPaid
from trainer.game.rules import Rule
from trainer.game.steps import Call, Pay, Push, Settlement, Stage, Step, Stop, Take, basis_of, is_paid_any_time
from trainer.game.value import replace
from trainer.game.wagers import DEALER, SETTLED_LAST, SideBet, Wager
from trainer.grading.answers import PLAYS, SETTLES, Action, Answer, is_aimed_at, is_right
from trainer.grading.mistakes import Mistake
from trainer.grading.step_queue import StepQueue

_ANY_ORDER = (Stage.OPENING, Stage.INSURING, Stage.NO_BLACKJACK)
_IN_SETTLING_ORDER = (Stage.SIDE_BETS, Stage.AFTER_PEEK, Stage.NATURALS, Stage.SETTLE)
_BESIDE_THE_HANDS = (Stage.OPENING, Stage.SIDE_BETS, Stage.AFTER_PEEK, Stage.NO_BLACKJACK)


def may_be_left(step: Step) -> TypeGuard[Pay]:
    """A natural or a 21 that is due before the hands are settled. To leave it until then is only a slip."""
    early = step.stage in (Stage.NATURALS, Stage.PLAY)
    return early and isinstance(step, Pay) and step.basis.when_paid is not WhenPaid.FIXED


def as_meant(queue: StepQueue, answer: Answer) -> Answer:
    """Before play no hand can be taken, so the key is for a bet that is waiting: at that seat, or on the line."""
    due, seat = queue.pending[0], answer.spot.seat
    if answer.spot.is_side_bet and due.stage is Stage.INSURING and answer.action in (Action.LIMIT, Action.REFUSE):
        return replace(answer, spot=Wager(seat, 1))  # after the deal, neither can be for a side bet
    if not (answer.spot.is_hand and due.stage in _BESIDE_THE_HANDS) or queue.table.players_done:
        return answer
    waiting = sorted(due_with(queue, due), key=lambda step: not step.spot.is_insurance)
    near = [step for step in waiting if step.spot.seat == seat] or [s for s in waiting if s.spot.is_insurance]
    moved = (replace(answer, spot=step.spot) for step in near)
    return next((each for each, step in zip(moved, near, strict=True) if is_right(each, step)), answer)


def only_moves_marker(queue: StepQueue, answer: Answer) -> bool:
    """Moving on from something already finished, a dealer blackjack included, decides nothing."""
    if answer.action is not Action.MOVE_ON:
        return False
    if isinstance(answer.spot, Wager) and answer.spot.is_side_bet:
        seat = answer.spot.seat
        if answer.spot in queue.table.settled_with_hand(seat) and Wager(seat, 1) in queue.table.at_stake():
            return True
        due = due_with(queue, queue.due)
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
    bets = [step for step in due if isinstance(step, Pay | Take) and step.spot.is_side_bet]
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
        with_insurance = due.stage is Stage.AFTER_PEEK and queue.table.peeked is False
        stages = (due.stage, Stage.NO_BLACKJACK) if with_insurance else (due.stage,)
        return [step for step in queue.pending if step.stage in stages]
    return [due, *queue.beside(due)]


def free_of_order(queue: StepQueue, passed: list[Step], due: Step) -> list[Step]:
    """What may rightly be done ahead of `due`, with its calls, once the steps that are `passed` have been left out.

    That is whatever was put off, a Pot of Gold that can no longer win, and what goes with a natural before play.
    """
    free = [step for step in queue.pending if step.spot in queue.put_off]
    for step in queue.pending:
        if _has_no_lammer(queue, step) and _has_finished(queue, step.spot.seat, passed, due):
            free.append(step)
        elif is_paid_any_time(step) and step.stage is due.stage is Stage.PLAY and not queue.table.playing:
            free += [*queue.calls_for(step), *queue.beside(step)]
    # To settle them is to stop drawing only if nothing else is at stake. Otherwise the marker would tell the total.
    stops = isinstance(due, Stop) and {step.spot for step in free}.issuperset(queue.table.at_stake())
    return [] if stops or due.stage is Stage.SETTLE else free


def _has_no_lammer(queue: StepQueue, step: Step) -> bool:
    pot = isinstance(step, Take) and step.spot.kind is SideBet.POT_OF_GOLD
    return pot and not queue.round.lammers(step.spot.seat)


def _has_finished(queue: StepQueue, seat: int, passed: list[Step], due: Step) -> bool:
    leaving = (step for step in due_with(queue, due) if isinstance(step, Settlement))
    return {step.spot for step in (*passed, *leaving)}.issuperset(queue.table.still_to_play(seat))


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


def comes_after_the_peek(queue: StepQueue, answer: Answer) -> bool:
    """It is what the dealer would go on to, and it settles nothing that a blackjack could change."""
    spot = answer.spot
    if answer.action in SETTLES and isinstance(spot, Wager) and spot.is_side_bet:
        decided = spot.kind not in SETTLED_LAST and not queue.may_wait(spot)
        return decided and queue.round.house.side_bets_settled == "after-peek"
    if answer.action is Action.PAY and (pile := queue.table.pile(spot)):
        return pile.hand.natural and queue.round.house.natural_tie == "wins"
    return answer.action in PLAYS and spot != DEALER


def goes_on_to(answer: Answer, step: Step) -> bool:
    settles = step.stage is Stage.SETTLE and answer.action in SETTLES
    return settles or is_right(replace(answer, amount=None), step)


def calls_due_with(queue: StepQueue, answer: Answer, due: Step) -> list[Step]:
    together = due_with(queue, due)
    if any(isinstance(each, Pay) and each.stage is Stage.SETTLE and each.spot == answer.spot for each in together):
        # What is called over one winning hand is not about another.
        together = [each for each in together if each.spot == answer.spot or not each.spot.is_hand]
    return [each for each in (*together, *queue.calls_for(due)) if isinstance(each, Call)]


def call_meant(answer: Answer, near: Iterable[Step]) -> Call | None:
    """A call is spoken, so it needs no marker. Of two alike, the one at the marked hand or seat is meant."""
    calls = [each for each in near if isinstance(each, Call) and not each.incident and is_right(answer, each)]
    return min(calls, key=lambda each: (each.spot.seat != answer.spot.seat, each.spot != answer.spot), default=None)


def _waits_for_the_hands(queue: StepQueue, step: Step) -> bool:
    """A hand, or a toke whose hand is still there."""
    return step.spot.is_hand or (step.spot.is_toke and Wager(step.spot.seat, 1) in queue.table.at_stake())


def out_of_order(queue: StepQueue, step: Step, due: Step) -> tuple[Step, Mistake, Rule] | None:
    """The slip of doing `step` when `due` is next, if it is one: what should have come first, and why."""
    if step is due or step.spot.is_insurance or step.stage in _ANY_ORDER or step.spot in queue.put_off:
        return None
    if _has_no_lammer(queue, step):
        return None
    if step.stage is due.stage and step.stage in _IN_SETTLING_ORDER:
        # The side bets may have a pass of their own: all the losers, and then the winners.
        losers_gone = not any(map(_is_lost_side_bet, due_with(queue, due)))
        for earlier in takewhile(lambda each: each is not step, queue.pending):
            free = earlier.spot.is_insurance or earlier.spot in queue.put_off or isinstance(earlier, Call)
            free |= _is_lost_side_bet(step) and not _is_lost_side_bet(earlier)
            free |= losers_gone and step.spot.is_side_bet and _waits_for_the_hands(queue, earlier)
            # Within a seat, only split hands have an order.
            if not free and (earlier.spot.seat != step.spot.seat or (earlier.spot.is_hand and step.spot.is_hand)):
                if earlier.spot.is_toke:
                    return earlier, Mistake.TOKE_FORGOTTEN, Rule.TOKE
                return earlier, Mistake.WRONG_ORDER, Rule.SETTLING_ORDER
        return None
    if not step.spot.is_hand or (step.stage is Stage.PLAY and due.stage is Stage.PLAY and not queue.table.playing):
        return None  # a house that pays in turn also lets naturals be paid before play
    return due, Mistake.NATURAL_OUT_OF_TURN, Rule.NATURAL_TIMING
