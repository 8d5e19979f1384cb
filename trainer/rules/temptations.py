"""The named mistakes that a step invites, each as the answer that makes it."""

from trainer.rules.answers import IGNORES_MARKER, NEEDS_AMOUNT, PLAYS, Action, Answer, is_right, right_answer, stake_of
from trainer.rules.diagnosis import Diagnosis, diagnose
from trainer.rules.mistakes import DRILL, MISTAKES
from trainer.rules.steps import DEALER, SETTLEMENTS, Do, Round, Spot, Stage, Step
from trainer.rules.wrong_amounts import wrong_amounts

# One act can fairly go by any name of its group, whichever the diagnosis prefers.
_LOOK_ALIKES = [
    set(group.split())
    for group in (
        "miscounted bust-as-21 bust-not-taken",
        "taken-as-bust winner-taken push-taken",
        "drew-on-hard-17 drew-on-soft-17 hard-read-as-soft drew-no-hand-left drew-to-beat",
        "split-21-as-natural drawn-21-as-natural",
        "natural-too-soon natural-out-of-turn push-paid",
        "card-after-double card-on-split-ace double-card-wrong-way double-split-mixed card-on-stand",
        "no-offer peeked-first offered-without-ace no-peek",
        "insurance-over-half insurance-cut-short",
        "insurance-left loser-pushed loser-paid",
        "no-offer no-peek acted-on-words cards-touched card-on-stand hit-passed-over allowed-refused",
    )
]
_VAGUE = {"wrong-amount", "signal-misread", "request-passed-over", "settled-early", "out-of-place", "no-reveal"}
_CATCH_ALLS = {"forbidden-allowed", "wrong-order", "chip-miscounted", *_VAGUE}


def untrue_names(round_: Round, step: Step, answer: Answer) -> list[str]:
    """The mistakes that nobody could fairly call this wrong answer."""
    named = set(diagnose(round_, step, answer).mistakes)
    near = {name for _, diagnosis in temptations(round_, step) for name in diagnosis.mistakes}
    of_dealing = {name for name, mistake in MISTAKES.items() if DRILL not in mistake.shows}
    return sorted(of_dealing.difference(near, _CATCH_ALLS, *(group for group in _LOOK_ALIKES if group & named)))


def temptations(round_: Round, step: Step) -> list[tuple[Answer, Diagnosis]]:
    """Only answers that no pit would accept at this step, and that have a telling name."""
    wrong = (answer for answer in dict.fromkeys(_candidates(round_, step)) if not is_right(answer, step))
    diagnosed = ((answer, diagnose(round_, step, answer, "The dealer")) for answer in wrong)
    return [(answer, diagnosis) for answer, diagnosis in diagnosed if set(diagnosis.mistakes) - _VAGUE]


def _candidates(round_: Round, step: Step) -> list[Answer]:
    spot, house = right_answer(step).spot, round_.house
    first = round_.scenario.seats[0].number
    if step.do in SETTLEMENTS:
        answers = [_settlement(step, spot, wrong.gain) for wrong in wrong_amounts(round_, step)]
        return [Answer(Action.MOVE_ON, spot)] if step.rule == "bust" else answers
    if step.do is Do.OFFER_INSURANCE:
        return [Answer(Action.PEEK if house.hole_card.startswith("peek") else Action.MOVE_ON, Spot(first, 1))]
    if step.do is Do.PEEK:
        return [Answer(Action.OFFER), Answer(Action.MOVE_ON, Spot(first, 1))]
    if step.do is Do.LIMIT_INSURANCE:
        return [Answer(Action.LIMIT, spot, (step.amount or 0) + house.chips[len(house.chips) // 2].value)]
    if step.stage is Stage.DEALER:
        return [] if step.do is Do.REVEAL else [Answer(Action.CARD, DEALER), Answer(Action.MOVE_ON, DEALER)]
    if step.stage is not Stage.PLAY or step.hand is None:
        return []
    answers = [Answer(action, spot) for action in Action if action in PLAYS - NEEDS_AMOUNT - IGNORES_MARKER]
    if step.hand.total == 21 and step.cards == step.hand.cards and not step.hand.natural and step.do is Do.STAND:
        answers.append(Answer(Action.PAY, spot, house.winnings(step.hand.stake, house.blackjack_pays)))
    return answers


def _settlement(step: Step, spot: Spot, gain: int) -> Answer:
    if gain > 0:
        return Answer(Action.PAY, spot, gain)
    if gain == 0:
        return Answer(Action.PUSH, spot)
    whole = step.hand is None or -gain == stake_of(step)
    return Answer(Action.TAKE, spot) if whole else Answer(Action.TAKE_PART, spot, -gain)
