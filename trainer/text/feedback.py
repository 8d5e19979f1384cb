"""What is said of a wrong answer: what was done, what was wrong with it, and the working."""

from trainer.game import steps
from trainer.game.basis import Basis
from trainer.game.chips import in_order
from trainer.game.floor import CallId
from trainer.game.house import House
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import HIT_SIGNALS, STAND_SIGNALS
from trainer.game.steps import Stage, Step, amount_of, basis_of
from trainer.game.value import replace
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import IGNORES_MARKER, Action, Answer, is_aimed_at
from trainer.grading.diagnosis import Diagnosis
from trainer.grading.mistakes import Mistake
from trainer.grading.wrong_amounts import WrongAmount
from trainer.text.cards import hand_in_words, running_total
from trainer.text.instructions import done, place
from trainer.text.mistakes import MISTAKES
from trainer.text.pit import CALLS, stack_words
from trainer.text.side_bets import wager_name
from trainer.text.working import working

_DOING = {
    Stage.DEALER: "it is the dealer's hand that is being played",
    Stage.SETTLE: "play is over, and the bets are waiting to be settled",
}


def explain(
    round_: Round, step: Step, answer: Answer, diagnosis: Diagnosis, who: str = "You", *, with_working: bool = True
) -> str:
    mistakes, overpaid = diagnosis.mistakes, diagnosis.overpaid
    of_order = diagnosis.rule in (Rule.PLAY_ORDER, Rule.PEEK, Rule.REVEAL) and diagnosis.rule is not step.rule
    of_order |= (
        diagnosis.rule in (Rule.QUEENS_WAIT, Rule.BUSTER) and not is_aimed_at(answer, step) and step.spot != DEALER
    )
    why = "" if of_order else working(round_, step)
    face_up = isinstance(step, steps.TurnStep) and not (step.hand.held or step.hand.face_down)
    if Mistake.TAKEN_AS_BUST in mistakes and isinstance(step, steps.TurnStep) and face_up:
        why = f"The hand: {running_total(step.hand.cards)}."
    amount = round_.house.money(abs(overpaid))
    whose = "The toke" if step.spot.is_toke else "The player"
    cost = f"{whose} is {amount} short." if overpaid < 0 else f"{whose} has {amount} too much."
    why = why if with_working else ""
    left_lying = Mistake.SIDE_BET_LEFT in mistakes or Mistake.INSURANCE_LEFT in mistakes
    either = "The table settles any others that were due with it." * left_lying
    if step.spot.is_insurance and Mistake.PUSH_PAID in mistakes:
        either = "If that was meant for the blackjack: it ties with yours, so it is a push."
        diagnosis = replace(diagnosis, mistakes=mistakes[:-1])
    return " ".join(
        filter(None, (_verdict(round_, step, answer, diagnosis, who), why, cost if overpaid else "", either))
    )


def explain_slip(round_: Round, step: Step, answer: Answer, diagnosis: Diagnosis) -> str:
    mistake = diagnosis.mistakes[0]
    if mistake is Mistake.SIZED_MIXED_UP:
        return "The amount is right, but you sized into a mixed-up stack. Sort such a stack, and pay what it is worth."
    if isinstance(step, steps.Exchange) and diagnosis.rule is step.rule:
        gave, but = stack_words(in_order(answer.chips)), MISTAKES[mistake].but
        return f"You gave {gave}. The value is right, but {but}. It is usual to give {stack_words(step.usual)}."
    if mistake is Mistake.NEEDLESS_FLOOR:
        return "A false alarm: you called the floor, but nothing had gone wrong."
    if mistake is Mistake.NEEDLESS_CALL:
        return f'A false alarm: "{CALLS[answer.call or CallId.FLOOR]}" was not to be called there.'
    if isinstance(step, steps.Call):
        return f'You went on without calling "{CALLS[step.call]}".'
    if mistake is Mistake.TOKE_FORGOTTEN:
        return f"You left the toke at seat {step.spot.seat}. It is still to be settled."
    if mistake is Mistake.NO_PEEK:
        return "You went on without a peek under a ten."
    if mistake is Mistake.WRONG_ORDER and answer.spot.seat == step.spot.seat:
        return f"You settled the hands of seat {step.spot.seat} out of order: hand {step.spot.hand} was next."
    if mistake is Mistake.WRONG_ORDER:
        return f"You settled seat {answer.spot.seat} out of order: seat {step.spot.seat} was next."
    if basis_of(step) is Basis.NATURAL and answer.action is not Action.PAY:
        return f"You left the blackjack at seat {step.spot.seat} unpaid. Pay it now, or when you settle."
    return f"You paid the blackjack at seat {answer.spot.seat} early."


def _verdict(round_: Round, step: Step, answer: Answer, diagnosis: Diagnosis, who: str) -> str:
    did = f"{who} {_did(round_.house, step, answer)}"
    exact = {each.mistake: _method(round_.house, each, diagnosis) for each in diagnosis.methods}
    causes = [exact.get(each) or MISTAKES[each].name for each in diagnosis.mistakes if not MISTAKES[each].but]
    if fact := next((MISTAKES[each].but for each in diagnosis.mistakes if MISTAKES[each].but), None):
        perhaps = f" Perhaps it was {', or '.join(causes)}." if causes else ""
        return f"{did}, but {fact.format_map(_facts(round_, step))}.{perhaps}"
    bare = len(causes) == 1 and any(exact.values())
    return f"{did}{', ' if bare else ': ' if causes else ''}{', or '.join(causes)}."


def _did(house: House, step: Step, answer: Answer) -> str:
    """With the place, where that was not the step's."""
    spot = answer.spot
    did = done(house, answer, insurance=step.stage is not Stage.OPENING and not (spot.is_side_bet or spot.is_toke))
    if answer.action in IGNORES_MARKER or not isinstance(spot, Wager) or is_aimed_at(answer, step):
        return did
    if spot.is_hand or spot.is_exchange:
        same_seat = spot.seat == step.spot.seat and spot.is_hand and step.spot.is_hand
        return f"{did} at seat {spot.seat}" + f", hand {spot.hand}" * same_seat
    wager = f"the {wager_name(house, spot)} at seat {spot.seat}"
    return (
        f"took {wager}"
        if answer.action is Action.TAKE
        else f"{did} {'from' if answer.action is Action.MOVE_ON else 'on'} {wager}"
    )


def _method(house: House, wrong: WrongAmount, diagnosis: Diagnosis) -> str:
    """Words for a faulty method that are more exact than its mistake's name, if there are any."""
    colour = wrong.chip.colour if wrong.chip else ""
    return {
        Mistake.NATURAL_EVEN_MONEY: "even money",
        Mistake.NATURAL_WRONG_ODDS: f"{wrong.odds}",
        Mistake.WRONG_LINE: f"the line that pays {wrong.odds}",
        Mistake.INSURANCE_WRONG_ODDS: f"insurance at {wrong.odds}",
        Mistake.ODD_CHIP_DROPPED: f"the odd {house.money(-diagnosis.overpaid)} dropped",
        Mistake.COLOUR_MISSED: f"the {colour} in the stack missed",
        Mistake.CHIP_MISCOUNTED: f"one {colour} chip {'short' if diagnosis.overpaid < 0 else 'over'}",
    }.get(wrong.mistake, "")


def _facts(round_: Round, step: Step) -> dict[str, str]:
    dealer = step.cards if isinstance(step, steps.Reveal | steps.Draw | steps.Stop) else round_.dealer
    beyond = "under the minimum" if isinstance(step, steps.RefuseBet) else "over the maximum"
    return {
        "seat": place(step),
        "wager": f"the {wager_name(round_.house, step.spot)}" if isinstance(step.spot, Wager) else "",
        "dealer": hand_in_words(dealer, call_bust=False),
        "amount": round_.house.money(amount_of(step) or 0),
        "face": step.face if isinstance(step, steps.Double) else "",
        "limit": f"the bet at {place(step)} is {beyond}",
        "request": _request(step),
        "doing": _DOING.get(step.stage, f"{place(step)} is waiting"),
    }


def _request(step: Step) -> str:
    if not isinstance(step, steps.TurnStep):
        paying = "its blackjack" if isinstance(step, steps.Pay) else "insurance"
        return "even money" if step.rule is Rule.EVEN_MONEY else paying
    signal = step.request.signal
    return "a card" if signal in HIT_SIGNALS else "no more cards" if signal in STAND_SIGNALS else f"a {signal}"
