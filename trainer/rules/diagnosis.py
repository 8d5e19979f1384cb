"""Names a wrong answer and explains it. The table and the checker of records both use this."""

from typing import NamedTuple

from trainer.rules.answers import DOUBLES, IGNORES_MARKER, PLAYS, SETTLES, Action, Answer, is_aimed_at
from trainer.rules.cards import count, is_blackjack, running_total, total
from trainer.rules.hands import Hand
from trainer.rules.mistakes import MISTAKES
from trainer.rules.money import Money
from trainer.rules.scenario import HIT_SIGNALS, STAND_SIGNALS, Signal
from trainer.rules.steps import DEALER, SETTLEMENTS, Do, Round, Stage, Step
from trainer.rules.working import working
from trainer.rules.wrong_amounts import LONG_HAND, explain_gain, plain_21_mistake

_DONE = {
    Action.CARD: "gave a card", Action.MOVE_ON: "moved on", Action.SPLIT: "split the hand",
    Action.DOUBLE_DOWN: "dealt a double card face down", Action.DOUBLE_UP: "dealt a double card face up",
    Action.SURRENDER: "took {} for a surrender", Action.REFUSE: "refused", Action.PAY: "paid {}",
    Action.TAKE: "took the bet", Action.TAKE_PART: "took {}", Action.PUSH: "called a push",
    Action.OFFER: "offered insurance", Action.LIMIT: "cut the insurance to {}", Action.PEEK: "peeked",
    Action.REVEAL: "turned over the hole card",
}  # fmt: skip
_CITES = {  # where a mistake breaks another rule than the one that the due step cites
    "natural-too-soon": "natural-timing", "natural-out-of-turn": "natural-timing", "wrong-rounding": "rounding",
    "double-card-wrong-way": "double-card", "offered-without-ace": "insurance-ace-only", "needless-peek": "peek",
    "revealed-early": "reveal", "splits-netted": "split", "split-21-as-natural": "split-21", "taken-as-bust": "bust",
    "original-bet-only": "double-one-card", "less-in-full": "double-one-card",
}  # fmt: skip
_CARD_ON_CLOSED = {"double-one-card": "card-after-double", "split-aces": "card-on-split-ace"}


class Diagnosis(NamedTuple):
    mistakes: tuple[str, ...]  # every one that explains the answer; there may be none
    rule: str
    text: str
    overpaid: Money = 0  # what the player got, less what was due


def done(round_: Round, answer: Answer) -> str:
    """The answer in the past tense: 'paid $35'."""
    if answer.spot == DEALER and answer.action in (Action.CARD, Action.MOVE_ON):
        return "drew a card" if answer.action is Action.CARD else "stopped"
    return _DONE[answer.action].format("" if answer.amount is None else round_.house.money(answer.amount)).strip()


def diagnose(round_: Round, step: Step, answer: Answer, who: str = "You") -> Diagnosis:
    """`answer` is wrong for `step`, which was due."""
    did, gain = done(round_, answer), _gain(round_, step, answer)
    if gain is None:
        named = dict.fromkeys(_name(round_, step, answer), "")
    else:
        named = {wrong.mistake: wrong.clause for wrong in explain_gain(round_, step, gain)}
    if answer.action not in IGNORES_MARKER and answer.spot != DEALER and not is_aimed_at(answer, step):
        did += f" at seat {answer.spot.seat}" + (f", hand {answer.spot.hand}" if answer.spot.seat == step.seat else "")
    clauses = [clause or MISTAKES[mistake].name for mistake, clause in named.items()]
    bare = len(clauses) == 1 and any(named.values())
    said = f"{who} {did}{', ' if bare else ': ' if clauses else ''}{', or '.join(clauses)}."
    overpaid = 0 if gain is None else gain - step.gain
    cost = ""
    if overpaid:
        amount = round_.house.money(abs(overpaid))
        cost = f"The player is {amount} short." if overpaid < 0 else f"The player has {amount} too much."
    rule = _CITES.get(next(iter(named), ""), step.rule)
    if "wrong-order" in named:
        rule = "settling-order" if step.stage is Stage.SETTLE else "play-order"
    why = "" if rule in ("play-order", "peek", "reveal") and rule != step.rule else working(round_, step)
    if "taken-as-bust" in named and step.hand and _face_up(round_, step):
        why = f"The hand: {running_total(step.cards)}."
    return Diagnosis(tuple(named), rule, " ".join(filter(None, (said, why, cost))), overpaid)


def _face_up(round_: Round, step: Step) -> bool:
    """Whether the hand's total can be told at this step without naming a hidden card."""
    assert step.hand
    before = round_.steps[: round_.steps.index(step)] if step in round_.steps else round_.steps
    held = round_.house.game == "hand-held" and not step.hand.split
    return not held and not any(each.hand is step.hand and each.face == "down" for each in before)


def _gain(round_: Round, step: Step, answer: Answer) -> Money | None:
    """What the answer gives the player, where it settles the same wager as the step."""
    if step.do not in SETTLEMENTS or not is_aimed_at(answer, step):
        return None
    stake = step.hand.stake if step.hand else round_.insurance.get(step.seat, 0)
    if answer.action is Action.PAY:
        return stake if answer.amount is None else answer.amount
    if answer.action is Action.TAKE_PART or (answer.action is Action.SURRENDER and step.do is Do.SURRENDER):
        return -(answer.amount or 0)
    return {Action.TAKE: -stake, Action.PUSH: 0}.get(answer.action)


def _name(round_: Round, step: Step, answer: Answer) -> list[str]:
    action, up = answer.action, round_.dealer[0].value
    if step.do is Do.OFFER_INSURANCE and not step.seat:
        return ["peeked-first", "no-offer"] if action is Action.PEEK else ["no-offer"]
    if action is Action.OFFER:
        return ["offered-without-ace"] if up != 1 else []
    if step.stage is Stage.INSURING:
        return _name_insuring(round_, step, answer)
    if action is Action.PEEK:
        return [] if any(each.do is Do.PEEK for each in round_.steps) else ["needless-peek"]
    if action is Action.REVEAL:
        early = round_.house.hole_card != "none" and step.stage < Stage.DEALER and not _after_reveal(round_, step)
        return (["revealed-early"] if early else []) + (["bust-not-taken"] if step.rule == "bust" else [])
    hands = round_.hands.get(answer.spot.seat, [])
    if action is Action.PAY and hands and hands[0].natural and _may_be_tied(round_, step):
        return ["natural-too-soon"]
    if step.do is Do.PEEK:
        return ["no-peek"]
    if step.stage is Stage.DEALER:
        return _name_draw(round_, step, action) if answer.spot == DEALER else _name_unfinished(round_, step, action)
    if step.hand is None or step.stage is not Stage.PLAY:
        return []
    if not is_aimed_at(answer, step):
        if step.rule == "bust":
            return ["bust-not-taken"]
        return ["wrong-order"] if answer.spot != DEALER else []
    return _name_turn(step, step.hand, action)


def _after_reveal(round_: Round, step: Step) -> bool:
    return step.stage is Stage.LOST_INSURANCE and not any(each.do is Do.PEEK for each in round_.steps)


def _may_be_tied(round_: Round, step: Step) -> bool:
    """Whether, when `step` is due, the dealer's second card is still unknown and might make a blackjack."""
    if round_.dealer[0].value not in (1, 10):
        return False
    if any(each.do is Do.PEEK for each in round_.steps):
        return step.stage <= Stage.PEEK
    return step.stage is Stage.PLAY or (step.stage is Stage.DEALER and len(step.cards) < 2)


def _name_insuring(round_: Round, step: Step, answer: Answer) -> list[str]:
    action, here = answer.action, is_aimed_at(answer, step)
    names = []
    if step.do is Do.LIMIT_INSURANCE:
        if not (here and action is Action.LIMIT) or (answer.amount or 0) > (step.amount or 0):
            names.append("insurance-over-half")
        if here and action is Action.REFUSE:
            names = ["allowed-refused"]
    elif step.do is Do.REFUSE:
        names.append("forbidden-allowed" if round_.dealer[0].value == 1 else "offered-without-ace")
    elif here and action is Action.REFUSE:
        names.append("allowed-refused")
    return names + (["peeked-first"] if action is Action.PEEK and round_.dealer[0].value == 1 else [])


def _name_turn(step: Step, hand: Hand, action: Action) -> list[str]:
    request, best = step.request, total(step.cards)
    if step.rule == "bust":
        return ["bust-not-taken", *(["bust-as-21"] if best == 22 and action is Action.MOVE_ON else [])]
    if action is Action.PAY and best == 21 and not hand.natural and step.cards == hand.cards:
        return [plain_21_mistake(hand)]
    if action is Action.TAKE:
        return ["taken-as-bust"] if len(step.cards) > 2 else []
    if request is None or action not in PLAYS:
        return []
    signal, gives_card = request.signal, action is Action.CARD or action in DOUBLES
    if step.do is Do.REFUSE and step.rule in ("words-alone", "no-touching"):
        names = ["acted-on-words" if request.spoken else "cards-touched"]
        return names + (["card-on-stand"] if gives_card and signal is Signal.TUCK else [])
    if gives_card and step.rule in _CARD_ON_CLOSED:
        return [_CARD_ON_CLOSED[step.rule]]
    if step.do is Do.REFUSE:
        granted = {Signal.DOUBLE: DOUBLES, Signal.SPLIT: {Action.SPLIT}, Signal.SURRENDER: {Action.SURRENDER}}
        return ["forbidden-allowed"] if action in granted.get(signal, {Action.CARD}) else []
    if signal in HIT_SIGNALS and action in (Action.MOVE_ON, Action.REFUSE):
        return ["hit-passed-over" if action is Action.MOVE_ON else "allowed-refused"]
    if action is Action.REFUSE:
        return ["allowed-refused"]
    if signal in STAND_SIGNALS:
        return ["card-on-stand"] if gives_card else []
    if step.do is Do.DOUBLE and action in DOUBLES:
        return ["double-card-wrong-way"]
    mixed = (step.do is Do.DOUBLE and action is Action.SPLIT) or (step.do is Do.SPLIT and action in DOUBLES)
    return ["double-split-mixed"] if mixed else []


def _name_unfinished(round_: Round, step: Step, action: Action) -> list[str]:
    """Settling when a draw is due is standing."""
    return _name_draw(round_, step, Action.MOVE_ON) if action in SETTLES and step.do is Do.DRAW else []


def _name_draw(round_: Round, step: Step, action: Action) -> list[str]:
    best, soft = count(step.cards)
    in_play = [each.hand.total for each in round_.steps if each.do is Do.STAND and each.hand and not each.hand.natural]
    long = len(step.cards) >= LONG_HAND
    names = []
    if step.do is Do.DRAW and action is Action.MOVE_ON and len(step.cards) > 1:
        names.append("stood-on-soft-17" if best == 17 else "stood-short")
        names += ["stopped-ahead"] if in_play and best > max(in_play) else []
        names += ["miscounted"] if long and best == 16 else []
    elif step.do is Do.STOP and action is Action.CARD and not is_blackjack(step.cards):
        if step.rule == "no-hand-left":
            return ["drew-no-hand-left"]
        aces = any(card.value == 1 for card in step.cards)
        names += ["hard-read-as-soft"] if best == 17 and not soft and aces and round_.house.soft_17 == "hit" else []
        names.append("drew-on-soft-17" if best == 17 and soft else "drew-on-hard-17")
        names += ["drew-to-beat"] if in_play and best < max(in_play) else []
        names += ["miscounted"] if long and best == 17 and not soft and not aces else []
    return names
