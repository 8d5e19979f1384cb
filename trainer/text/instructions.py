"""Steps and answers in a dealer's words."""

from typing import assert_never

from trainer.game import steps
from trainer.game.basis import Basis
from trainer.game.chips import value_of
from trainer.game.floor import CallId, Incident
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.game.scenario import Signal
from trainer.game.steps import Stage, Step, basis_of
from trainer.game.wagers import DEALER, Wager
from trainer.grading.answers import DOUBLES, IGNORES_MARKER, Action, Answer, is_aimed_at
from trainer.text.pit import MISHAPS, call_words, stack_words
from trainer.text.side_bets import wager_name

_REQUESTS = {
    Signal.DOUBLE: "the double",
    Signal.SPLIT: "the split",
    Signal.SURRENDER: "the surrender",
    Signal.TUCK: "the tuck",
    Signal.SCRAPE: "the scrape",
}
_DONE = {
    Action.CARD: "gave a card",
    Action.MOVE_ON: "moved on",
    Action.SPLIT: "split the hand",
    Action.DOUBLE_DOWN: "dealt a double card face down",
    Action.DOUBLE_UP: "dealt a double card face up",
    Action.SURRENDER: "took {} for a surrender",
    Action.REFUSE: "refused",
    Action.PAY: "paid {}",
    Action.TAKE: "took the bet",
    Action.TAKE_PART: "took {}",
    Action.PUSH: "called a push",
    Action.OFFER: "offered insurance",
    Action.LIMIT: "cut the insurance to {}",
    Action.PEEK: "peeked",
    Action.REVEAL: "turned over the hole card",
    Action.DEAL: "dealt the cards",
}


def hand_name(seat: int, hand: int = 0) -> str:
    return f"seat {seat}, hand {hand}" if hand else f"seat {seat}"


def place(step: Step) -> str:
    """'seat 3', and its hand's number where the seat has split by then."""
    split = step.spot.is_hand and isinstance(step, steps.SeatStep) and step.hand.split
    return hand_name(step.spot.seat, step.spot.hand if split else 0)


def _bet(house: House, wager: Wager) -> str:
    return "bet" if wager.is_hand else wager_name(house, wager)


def _has_only_lammers(step: Step) -> bool:
    return step.spot.is_hand and isinstance(step, steps.SeatStep) and not step.hand.stake


def _lammers(hand: Hand) -> str:
    return "lammer" if hand.lammers == 1 else "lammers"


def instruction(house: House, step: Step) -> str:
    """The step as an order to the dealer: 'Pay $52.50 to seat 1.'"""
    where, money = place(step), house.money
    match step:
        case steps.Exchange():
            return f"Give {money(step.amount)} in chips to {where}, such as {stack_words(step.usual)}."
        case steps.LimitBet():
            return f"Cut the {_bet(house, step.spot)} at {where} back to {money(step.amount)}."
        case steps.RefuseBet():
            return f"Refuse the {_bet(house, step.spot)} at {where}: it must be {money(step.least)} or more."
        case steps.Deal():
            return "Deal."
        case steps.Call(incident=Incident(what=what)):
            return f'Stop, call the floor, and say: "{MISHAPS[what]}."'
        case steps.Call():
            return f'Call "{call_words(house, step.call)}"{" and wait for the floor" if step.waits else ""}.'
        case steps.OfferInsurance():
            return "Offer insurance."
        case steps.LimitInsurance():
            return f"Cut the insurance at {where} back to {money(step.amount)}."
        case steps.RefuseInsurance():
            return f"Refuse {'even money' if step.rule is Rule.EVEN_MONEY else 'insurance'} at {where}."
        case steps.Peek():
            return "Peek at the hole card."
        case steps.Refuse(rule=Rule.WORDS_ALONE):
            return f"Ask {where} for a hand signal."
        case steps.Refuse():
            asked = f"the {step.request.name}" if step.request.free else _REQUESTS.get(step.request.signal, "the hit")
            return f"Refuse {asked} at {where}."
        case steps.Hit():
            return f"Give a card to {where}."
        case steps.Stand():
            return f"Move on from {where}."
        case steps.Double() if step.request.free:
            return f"Put down a lammer, and deal the double card face {step.face} to {where}."
        case steps.Split() if step.request.free:
            return f"Put down a lammer, and split the pair at {where}."
        case steps.Double():
            return f"Deal the double card face {step.face} to {where}."
        case steps.Split():
            return f"Split the pair at {where}."
        case steps.Surrender():
            return f"Take {money(step.amount)} for the {'rescue' if step.hand.doubled else 'surrender'} at {where}."
        case steps.Reveal():
            return "Turn over the hole card."
        case steps.Draw():
            return "Draw a card."
        case steps.Stop():
            return "Stop drawing."
        case steps.Pay() if step.spot.is_hand:
            return f"Pay {money(step.amount)}{', even money,' if step.basis is Basis.EVEN_MONEY else ''} to {where}."
        case steps.Pay():
            return f"Pay {money(step.amount)} on the {wager_name(house, step.spot)} at {where}."
        case steps.Take() if _has_only_lammers(step):
            return f"Pick up the {_lammers(step.hand)} at {where}."
        case steps.Take() if step.spot.is_hand and step.hand.lammers:
            return f"Pick up the lammer, and take {money(step.amount)} from {where}."
        case steps.Take() if step.spot.is_hand:
            return f"Take {money(step.amount)} from {where}."
        case steps.Take() if step.amount < step.stake:
            return f"Take {money(step.amount)} of the {wager_name(house, step.spot)} at {where}."
        case steps.Take():
            return f"Take the {money(step.amount)} {wager_name(house, step.spot)} from {where}."
        case steps.Push():
            return f"Push {where}." if step.spot.is_hand else f"Push the {wager_name(house, step.spot)} at {where}."
        case _:
            assert_never(step)


def done(house: House, answer: Answer, *, insurance: bool = True) -> str:
    """The answer in the past tense: 'paid $35'. Without `insurance`, what is cut back is a bet."""
    if answer.spot == DEALER and answer.action in (Action.CARD, Action.MOVE_ON):
        return "drew a card" if answer.action is Action.CARD else "stopped drawing"
    if answer.action is Action.EXCHANGE:
        return f"gave {stack_words(answer.chips)} ({house.money(value_of(answer.chips))})"
    if answer.action is Action.CALL:
        told = f', and said "{MISHAPS[answer.mishap]}"' if answer.mishap else ""
        if answer.call is None or answer.call is CallId.FLOOR:
            return f"called the floor{told}"
        return f'called "{call_words(house, answer.call)}"'
    if answer.action is Action.LIMIT and not insurance:
        return f"cut the bet to {house.money(answer.amount or 0)}"
    if answer.action is Action.SURRENDER and answer.amount is None:
        return "took a surrender"
    amount = "" if answer.amount is None else house.money(answer.amount)
    return " ".join(_DONE[answer.action].format(amount).split())


def done_at(house: House, answer: Answer, step: Step, *, with_place: bool = True) -> str:
    """As someone who saw it would put it, when `step` was next: 'took the 21+3 at seat 3'."""
    action, aimed = answer.action, is_aimed_at(answer, step)
    spot = step.spot if aimed else answer.spot
    if aimed and isinstance(step, steps.RefuseInsurance) and step.rule is Rule.EVEN_MONEY:
        spot = Wager(spot.seat, 1)  # the player only asked, so there are no chips on the insurance line
    did = done(house, answer, insurance=step.stage is not Stage.OPENING and not (spot.is_side_bet or spot.is_toke))
    if action in IGNORES_MARKER or not isinstance(spot, Wager):
        return did
    if action is Action.REFUSE and aimed and step.rule is Rule.WORDS_ALONE:
        did = "asked for a hand signal"
    elif action is Action.REFUSE and aimed and isinstance(step, steps.RefuseInsurance):
        did = f"refused {'even money' if step.rule is Rule.EVEN_MONEY else 'insurance'}"
    elif aimed and isinstance(step, steps.TurnStep) and step.request.free and action in (*DOUBLES, Action.SPLIT):
        did = did.replace("a double card", "a free double") if action in DOUBLES else f"put down a lammer and {did}"
    elif action is Action.SURRENDER and aimed and basis_of(step) is Basis.RESCUE:
        did = did.replace("a surrender", "a rescue")
    elif action is Action.TAKE and aimed and basis_of(step) is Basis.RESCUE:
        did = "took the bet and the double"
    elif action is Action.TAKE and aimed and isinstance(step, steps.SeatStep) and _has_only_lammers(step):
        did = f"took the {_lammers(step.hand)}"
    elif action is Action.TAKE:
        did = f"took the {_bet(house, spot)}"
    elif not (spot.is_hand or spot.is_exchange or (spot.is_insurance and action is Action.LIMIT)):
        did += f" {'from' if action in (Action.MOVE_ON, Action.TAKE_PART) else 'on'} the {wager_name(house, spot)}"
    other_hand = spot.is_hand and step.spot.is_hand and spot.seat == step.spot.seat
    where = place(step) if aimed else hand_name(spot.seat, spot.hand if other_hand else 0)
    return f"{did} at {where}" if with_place else did
