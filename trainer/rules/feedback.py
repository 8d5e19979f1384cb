"""What is said of a wrong answer: what was done, what was wrong with it, and the working."""

from collections.abc import Mapping

from trainer.rules.answers import IGNORES_MARKER, Action, Answer, is_aimed_at
from trainer.rules.cards import hand_in_words, running_total
from trainer.rules.mistakes import MISTAKES
from trainer.rules.money import Money
from trainer.rules.scenario import HIT_SIGNALS, STAND_SIGNALS
from trainer.rules.steps import DEALER, Do, Round, Stage, Step
from trainer.rules.wording import place
from trainer.rules.working import working

_DONE = {
    Action.CARD: "gave a card", Action.MOVE_ON: "moved on", Action.SPLIT: "split the hand",
    Action.DOUBLE_DOWN: "dealt a double card face down", Action.DOUBLE_UP: "dealt a double card face up",
    Action.SURRENDER: "took {} for a surrender", Action.REFUSE: "refused", Action.PAY: "paid {}",
    Action.TAKE: "took the bet", Action.TAKE_PART: "took {}", Action.PUSH: "called a push",
    Action.OFFER: "offered insurance", Action.LIMIT: "cut the insurance to {}", Action.PEEK: "peeked",
    Action.REVEAL: "turned over the hole card",
}  # fmt: skip
# Each completes "You did this, but ...". A mistake with none is a likely cause rather than a fact of the table.
_BUT = {
    "push-paid": "{wager} ties",
    "push-taken": "{wager} ties",
    "winner-pushed": "{wager} wins",
    "winner-taken": "{wager} wins",
    "loser-pushed": "{wager} loses",
    "loser-paid": "{wager} loses",
    "bust-not-taken": "{seat} has bust",
    "taken-as-bust": "the hand has not bust",
    "settled-early": "nothing is decided there yet",
    "stood-short": "the dealer must draw to {dealer}",
    "stood-on-soft-17": "in this house the dealer draws to soft 17",
    "drew-on-hard-17": "the dealer takes no card on {dealer}",
    "drew-on-soft-17": "in this house the dealer stands on soft 17",
    "drew-no-hand-left": "no hand is left to draw against",
    "natural-too-soon": "the dealer might still have blackjack too",
    "natural-out-of-turn": "this house pays blackjacks at another time",
    "wrong-amount": "{amount} was due",
    "card-after-double": "a doubled hand gets only one card",
    "card-on-split-ace": "a split ace gets only one card",
    "double-card-wrong-way": "on this hand it goes face {face}",
    "double-split-mixed": "the player asked for {request}",
    "surrender-not-half": "a surrender loses half the bet",
    "no-offer": "with an ace up, insurance is offered first",
    "offered-without-ace": "insurance is open only with an ace up",
    "peeked-first": "insurance must be offered, and closed, before the peek",
    "insurance-over-half": "{seat} may insure for no more than {amount}",
    "insurance-cut-short": "{seat} may insure for up to {amount}",
    "insurance-left": "the lost insurance at {seat} is still on the line",
    "card-on-stand": "the player signalled no more",
    "hit-passed-over": "{seat} asked for a card",
    "request-passed-over": "{seat} is waiting for an answer about {request}",
    "signal-misread": "the player asked for {request}",
    "acted-on-words": "words alone are not a signal",
    "cards-touched": "players may not touch the cards in a shoe game",
    "forbidden-allowed": "the house does not allow {request} there",
    "allowed-refused": "the player had properly asked for {request}",
    "wrong-order": "it is still the turn of {seat}",
    "no-peek": "with that up card the peek comes first",
    "needless-peek": "this house does not peek under that up card",
    "revealed-early": "it stays down until every seat has played",
    "no-reveal": "the hole card is still face down",
    "out-of-place": "{doing}",
}
_DOING = {
    Stage.DEALER: "it is the dealer's hand that is being played",
    Stage.SETTLE: "play is over, and the bets are waiting to be settled",
}


def done(round_: Round, answer: Answer) -> str:
    """The answer in the past tense: 'paid $35'."""
    if answer.spot == DEALER and answer.action in (Action.CARD, Action.MOVE_ON):
        return "drew a card" if answer.action is Action.CARD else "stopped"
    amount = "" if answer.amount is None else round_.house.money(answer.amount)
    return " ".join(_DONE[answer.action].format(amount).split())


def explain(
    round_: Round, step: Step, answer: Answer, named: Mapping[str, str], *, rule: str, overpaid: Money, who: str
) -> str:
    """`named` has each mistake, with any words for it that are more exact than its name."""
    why = "" if rule in ("play-order", "peek", "reveal") and rule != step.rule else working(round_, step)
    if "taken-as-bust" in named and _face_up(round_, step):
        why = f"The hand: {running_total(step.cards)}."
    amount = round_.house.money(abs(overpaid))
    cost = f"The player is {amount} short." if overpaid < 0 else f"The player has {amount} too much."
    return " ".join(filter(None, (_verdict(round_, step, answer, named, who), why, cost if overpaid else "")))


def slip_text(mistake: str, step: Step, answer: Answer) -> str:
    if mistake == "no-peek":
        return "You went on without a peek under a ten."
    if mistake == "wrong-order":
        return f"You settled seat {answer.spot.seat} out of order: seat {step.seat} was next."
    if step.rule == "natural-pays" and answer.action is not Action.PAY:
        return f"You left the blackjack at seat {step.seat} unpaid. Pay it now, or when you settle."
    return f"You paid the blackjack at seat {answer.spot.seat} early."


def _verdict(round_: Round, step: Step, answer: Answer, named: Mapping[str, str], who: str) -> str:
    did = f"{who} {done(round_, answer)}"
    if answer.action not in IGNORES_MARKER and answer.spot != DEALER and not is_aimed_at(answer, step):
        did += f" at seat {answer.spot.seat}" + (f", hand {answer.spot.hand}" if answer.spot.seat == step.seat else "")
    causes = [clause or MISTAKES[mistake].name for mistake, clause in named.items() if mistake not in _BUT]
    fact = next((_BUT[mistake] for mistake in named if mistake in _BUT), None)
    if fact:
        perhaps = f" Perhaps it was {', or '.join(causes)}." if causes else ""
        return f"{did}, but {fact.format_map(_facts(round_, step))}.{perhaps}"
    bare = len(causes) == 1 and any(named.values())
    return f"{did}{', ' if bare else ': ' if causes else ''}{', or '.join(causes)}."


def _facts(round_: Round, step: Step) -> dict[str, str]:
    dealer = step.cards if step.stage is Stage.DEALER else round_.dealer
    return {
        "seat": place(round_, step),
        "wager": "the insurance" if step.on_insurance else "the hand",
        "dealer": hand_in_words(dealer).removesuffix(", bust") if len(dealer) > 1 else "a single card",
        "amount": round_.house.money(step.amount or 0),
        "face": step.face or "",
        "request": _request(step),
        "doing": _DOING.get(step.stage, f"{place(round_, step)} is waiting"),
    }


def _request(step: Step) -> str:
    if step.request is None:
        return "even money" if step.rule == "even-money" else "its blackjack" if step.do is Do.PAY else "insurance"
    signal = step.request.signal
    return "a card" if signal in HIT_SIGNALS else "no more cards" if signal in STAND_SIGNALS else f"a {signal}"


def _face_up(round_: Round, step: Step) -> bool:
    """Whether the hand's total can be told at this step without naming a hidden card."""
    before = round_.steps[: round_.steps.index(step)] if step in round_.steps else round_.steps
    held = round_.house.game == "hand-held" and not (step.hand and step.hand.split)
    return not held and not any(each.hand is step.hand and each.face == "down" for each in before)
