"""The named mistakes that a step invites, each as the answer that makes it."""

from collections.abc import Iterable
from typing import assert_never

from trainer.game import steps
from trainer.game.basis import Basis
from trainer.game.rounds import Round
from trainer.game.steps import Settlement, Stage, Step
from trainer.game.wagers import DEALER, SideBet, Wager
from trainer.grading.answers import NEEDS_AMOUNT, PLAYS, Action, Answer, is_right, right_answer
from trainer.grading.diagnosis import Diagnosis, diagnose
from trainer.grading.mistakes import Area, Mistake
from trainer.grading.wrong_amounts import wrong_amounts

# One act can fairly go by any name of its group, whichever the diagnosis prefers.
_LOOK_ALIKES = [
    set(map(Mistake, group.split()))
    for group in (
        "miscounted bust-as-21 bust-not-taken dealer-22-paid",
        "taken-as-bust winner-taken push-taken",
        "drew-on-hard-17 drew-on-soft-17 hard-read-as-soft drew-no-hand-left drew-to-beat",
        "split-21-as-natural drawn-21-as-natural",
        "natural-too-soon natural-out-of-turn push-paid",
        "card-after-double card-on-split-ace double-card-wrong-way double-split-mixed card-on-stand",
        "no-offer peeked-first offered-without-ace no-peek",
        "winner-taken side-winner-taken a-2-3-missed soft-20-missed charlie-missed",
        "loser-paid k-a-2-paid wrong-line second-match-missed queens-too-soon",
        "toke-forgotten side-bet-left winner-pushed loser-pushed charlie-missed",
        "toke-wrong-odds natural-even-money natural-wrong-odds unit-ignored",
        "no-draw-for-buster stood-short stood-on-soft-17",
        "bust-taken-early more-than-one-bet",
        "insurance-over-half insurance-cut-short",
        "insurance-left loser-pushed loser-paid",
        "no-offer no-peek acted-on-words cards-touched card-on-stand hit-passed-over allowed-refused",
    )
]
# Each of these is like every name after it, though those need not be like one another.
_LOOK_ALIKES += [
    {Mistake(name), Mistake(other)}
    for name, others in {
        "twenty-one-not-paid": "twenty-one-paid-late winner-taken winner-pushed taken-as-bust bonus-missed",
        "bonus-missed": "bonus-wrong-line natural-even-money",
        "bonus-wrong-line": "bonus-not-earned bonus-on-double drawn-21-as-natural natural-wrong-odds toke-wrong-odds",
        "bonus-on-double": "bonus-not-earned drawn-21-as-natural",
        "bonus-not-earned": "drawn-21-as-natural split-21-as-natural toke-wrong-odds",
        "lammer-not-paid": "original-bet-only winner-pushed winner-taken",
        "lammer-taken": "less-in-full more-than-one-bet",
        "free-bet-not-allowed": "card-after-double card-on-split-ace double-split-mixed",
        "free-bet-refused": "allowed-refused",
        "rescue-half": "surrender-not-half",
        "rescue-in-full": "surrender-not-half taken-as-bust",
        "no-draw-for-push-22": "no-draw-for-buster stood-short stood-on-soft-17",
        "push-22-too-soon": "side-winner-taken winner-taken",
        "pot-of-gold-too-soon": "side-winner-taken winner-taken",
    }.items()
    for other in others.split()
]
_VAGUE = {
    Mistake.WRONG_AMOUNT,
    Mistake.SIGNAL_MISREAD,
    Mistake.REQUEST_PASSED_OVER,
    Mistake.SETTLED_EARLY,
    Mistake.OUT_OF_PLACE,
    Mistake.NO_REVEAL,
}
_CATCH_ALLS = {
    Mistake.FORBIDDEN_ALLOWED,
    Mistake.WRONG_ORDER,
    Mistake.CHIP_MISCOUNTED,
    Mistake.SIDE_BET_TOO_SOON,
    *_VAGUE,
}


def untrue_names(round_: Round, step: Step, answer: Answer) -> list[Mistake]:
    """The mistakes that nobody could fairly call this wrong answer."""
    named = set(diagnose(round_, step, answer).mistakes)
    near = {name for _, diagnosis in likely_mistakes(round_, step) for name in diagnosis.mistakes}
    of_dealing = {mistake for mistake in Mistake if mistake.area not in (Area.DRILLS, Area.PIT)}
    return sorted(of_dealing.difference(near, _CATCH_ALLS, *(group for group in _LOOK_ALIKES if group & named)))


def likely_mistakes(round_: Round, step: Step) -> list[tuple[Answer, Diagnosis]]:
    """Only answers that no pit would accept at this step, and that have a telling name."""
    wrong = (answer for answer in dict.fromkeys(_candidates(round_, step)) if not is_right(answer, step))
    diagnosed = ((answer, diagnose(round_, step, answer)) for answer in wrong)
    return [(answer, diagnosis) for answer, diagnosis in diagnosed if set(diagnosis.mistakes) - _VAGUE]


def _candidates(round_: Round, step: Step) -> list[Answer]:
    house, first = round_.house, Wager(round_.scenario.seats[0].number, 1)
    match step:
        case steps.Take(basis=Basis.BUST, stage=Stage.PLAY):
            for_lammers = (each for each in wrong_amounts(round_, step) if each.mistake is Mistake.LAMMER_TAKEN)
            return [Answer(Action.MOVE_ON, step.spot), *(_settlement(step, each.gain) for each in for_lammers)]
        case steps.Pay(basis=Basis.POT_OF_GOLD):  # lammers are miscounted by one, and its top lines would be absurd
            table = house.pay_table(SideBet.POT_OF_GOLD).lines
            at = table.index(step.lines[0])
            near = (None, *(line.odds for line in table[max(at - 1, 0) : at + 2]))
            return [_settlement(step, wrong.gain) for wrong in wrong_amounts(round_, step) if wrong.odds in near]
        case steps.Pay() | steps.Take() | steps.Push() | steps.Surrender():
            return [_settlement(step, wrong.gain) for wrong in wrong_amounts(round_, step)]
        case steps.OfferInsurance():
            return [Answer(Action.PEEK if round_.peeks else Action.MOVE_ON, first)]
        case steps.Peek():
            queens = (each for each in round_.steps if isinstance(each, steps.Pay) and each.stage is Stage.NO_BLACKJACK)
            return [Answer(Action.OFFER), Answer(Action.MOVE_ON, first), *map(right_answer, queens)]
        case steps.LimitInsurance():
            return [Answer(Action.LIMIT, step.spot, step.amount + house.chips[len(house.chips) // 2].value)]
        case steps.Draw() | steps.Stop():
            return [Answer(Action.CARD, DEALER), Answer(Action.MOVE_ON, DEALER)]
        case steps.LimitBet() | steps.RefuseBet():
            return [Answer(Action.DEAL)]
        case steps.Reveal():
            bust = (seat for seat, hands in round_.hands.items() if all(hand.bust for hand in hands))
            return _takes(round_, SideBet.PUSH_22, bust)
        case steps.RefuseInsurance() | steps.Deal() | steps.Exchange() | steps.Call():
            return []
        case steps.Refuse() | steps.Hit() | steps.Stand() | steps.Double() | steps.Split():
            answers = [Answer(action, step.spot) for action in Action if action in PLAYS - NEEDS_AMOUNT]
            if isinstance(step, steps.Stand) and step.hand.total == 21 and not step.hand.natural:
                answers.append(Answer(Action.PAY, step.spot, house.natural_wins(step.hand.plays_for)))
            if isinstance(step, steps.Double | steps.Split) and step.request.free:
                answers += _takes(round_, SideBet.POT_OF_GOLD, [step.spot.seat])
            return [*answers, Answer(Action.TAKE, step.spot)] if step.hand.bust else answers
        case _:
            assert_never(step)


def _takes(round_: Round, bet: SideBet, seats: Iterable[int]) -> list[Answer]:
    """Of this side bet, at those of the seats that have it."""
    placed = (seat for seat in seats if bet in dict(round_.scenario.seat(seat).side_bets))
    return [Answer(Action.TAKE, Wager(seat, kind=bet)) for seat in placed]


def _settlement(step: Settlement, gain: int) -> Answer:
    if gain > 0:
        return Answer(Action.PAY, step.spot, gain)
    if gain == 0:
        return Answer(Action.PUSH, step.spot)
    return Answer(Action.TAKE, step.spot) if -gain == step.stake else Answer(Action.TAKE_PART, step.spot, -gain)
