"""Steps in a dealer's words."""

from trainer.rules.scenario import Request, Signal
from trainer.rules.steps import Do, Round, Stage, Step

_REQUESTS = {
    Signal.DOUBLE: "the double", Signal.SPLIT: "the split", Signal.SURRENDER: "the surrender",
    Signal.TUCK: "the tuck", Signal.SCRAPE: "the scrape",
}  # fmt: skip


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def hand_name(seat: int, hand: int = 0) -> str:
    return f"seat {seat}, hand {hand}" if hand else f"seat {seat}"


def place(round_: Round, step: Step) -> str:
    """'seat 3', and its hand's number where the seat has split by then."""
    hand = step.hand
    first_split = next((each for each in round_.steps if each.do is Do.SPLIT and each.seat == step.seat), None)
    if hand is None or first_split is None:
        return hand_name(step.seat)
    before = step in round_.steps and round_.steps.index(step) <= round_.steps.index(first_split)
    return hand_name(step.seat, 0 if before else hand.number)


def _refused(request: Request | None, rule: str) -> str:
    if request is None:
        return "even money" if rule == "even-money" else "insurance"
    return _REQUESTS.get(request.signal, "the hit")


def instruction(round_: Round, step: Step) -> str:
    """The step as an order to the dealer: 'Pay seat 1 $52.50.'"""
    where, amount = place(round_, step), round_.house.money(step.amount or 0)
    match step.do:
        case Do.OFFER_INSURANCE:
            return "Offer insurance."
        case Do.LIMIT_INSURANCE:
            return f"Cut the insurance at {where} back to {amount}."
        case Do.PEEK:
            return "Peek at the hole card."
        case Do.REFUSE if step.rule == "words-alone":
            return f"Ask {where} for a hand signal."
        case Do.REFUSE:
            return f"Refuse {_refused(step.request, step.rule)} at {where}."
        case Do.HIT:
            return f"Give a card to {where}."
        case Do.STAND:
            return f"Move on from {where}."
        case Do.DOUBLE:
            return f"Deal the double card face {step.face} to {where}."
        case Do.SPLIT:
            return f"Split the pair at {where}."
        case Do.SURRENDER:
            return f"Take {amount} for the surrender at {where}."
        case Do.REVEAL:
            return "Turn over the hole card."
        case Do.DRAW:
            return "Draw a card to the dealer's hand."
        case Do.STOP:
            return "Draw no more."
        case Do.PAY if step.on_insurance:
            return f"Pay {amount} on the insurance at {where}."
        case Do.PAY:
            return f"Pay {amount}{', even money,' if step.stage is Stage.INSURING else ''} to {where}."
        case Do.TAKE:
            return f"Take {f'the {amount} insurance' if step.on_insurance else amount} from {where}."
        case Do.PUSH:
            return f"Push {where}."
