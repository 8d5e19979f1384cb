"""Names a wrong answer. The table and the checker of records both use this.

A wrong amount is named by the faulty methods that give it, in `wrong_amounts`. Any other wrong answer is put to the
tests below, one for each mistake, and gets every name that fits.
"""

from collections.abc import Callable

from trainer.game import steps
from trainer.game.basis import Basis
from trainer.game.cards import is_blackjack, total
from trainer.game.chips import is_mixed_up, value_of
from trainer.game.floor import CallId
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import STAND_SIGNALS
from trainer.game.steps import Exchange, Settlement, Stage, Step, amount_of
from trainer.game.value import Value
from trainer.game.view import TableView
from trainer.game.wagers import DEALER, SETTLED_LAST, SideBet, Wager
from trainer.grading.answers import DOUBLES, PLAYS, SETTLES, Action, Answer, exchange_fault, exchange_slip, is_aimed_at
from trainer.grading.faulty_methods import WrongAmount
from trainer.grading.mistakes import Mistake
from trainer.grading.wrong_amounts import explain_gain
from trainer.grading.wrong_answers import WrongAnswer


class Diagnosis(Value):
    mistakes: tuple[Mistake, ...]  # every one that explains the answer
    rule: Rule
    methods: tuple[WrongAmount, ...] = ()  # by which a wrong amount could have been reached
    overpaid: Money = 0  # what the player got, less what was due


def diagnose(round_: Round, step: Step, answer: Answer, *, at_table: bool = False) -> Diagnosis:
    """`answer` is wrong for `step`, which was due. A record cannot tell what a dealer took a signal for, so only
    `at_table` does every answer get a name."""
    if isinstance(step, Settlement) and (gain := _gain(step, answer)) is not None:
        methods = tuple(explain_gain(round_, step, gain, taken=answer.action is Action.TAKE))
        mistakes = tuple(each.mistake for each in methods)
        return Diagnosis(mistakes, _rule(mistakes, step), methods, gain - step.gain)
    if isinstance(step, steps.Call | steps.Exchange | steps.LimitBet | steps.RefuseBet):
        summed = isinstance(step, steps.Exchange) and answer.action is Action.EXCHANGE
        overpaid = value_of(answer.chips) - (amount_of(step) or 0) if summed else 0
        return Diagnosis((_in_the_pit(step, answer),), step.rule, overpaid=overpaid)
    wrong = WrongAnswer(round_, step, answer)
    mistakes = tuple(mistake for mistake, fits in _TESTS.items() if fits(wrong))
    if at_table and not mistakes:
        mistakes = (next(mistake for mistake, fits in _OTHERWISE.items() if fits(wrong)),)
    return Diagnosis(mistakes, _rule(mistakes, step))


def _in_the_pit(step: steps.Call | steps.Exchange | steps.LimitBet | steps.RefuseBet, answer: Answer) -> Mistake:
    if isinstance(step, steps.Call):
        if step.incident:
            return Mistake.INCIDENT_MISREPORTED if answer.call is CallId.FLOOR else Mistake.FLOOR_NOT_CALLED
        return Mistake.APPROVAL_MISSED if step.waits else Mistake.CALL_MISSED
    if not isinstance(step, steps.Exchange):
        return Mistake.BET_CUT_WRONGLY if is_aimed_at(answer, step) else Mistake.BET_OUTSIDE_LIMITS
    if answer.action is not Action.EXCHANGE:
        return Mistake.EXCHANGE_LEFT
    return exchange_fault(step, answer.chips) or Mistake.EXCHANGE_WRONG_SUM


def _rule(mistakes: tuple[Mistake, ...], step: Step) -> Rule:
    return mistakes[0].rule if mistakes and mistakes[0].cites_its_own else step.rule


def _gain(step: Settlement, answer: Answer) -> Money | None:
    """What the answer gives the player, where it settles the same wager as the step."""
    if not is_aimed_at(answer, step):
        return None
    if answer.action is Action.PAY:
        return step.plays_for if answer.amount is None else answer.amount
    if answer.action is Action.TAKE_PART or (answer.action is Action.SURRENDER and isinstance(step, steps.Surrender)):
        return -(answer.amount or 0)
    return {Action.TAKE: -step.stake, Action.PUSH: 0}.get(answer.action)


def _over_half(w: WrongAnswer) -> bool:
    if not w.due(steps.LimitInsurance) or (w.here and w.did(Action.REFUSE)):
        return False
    return not (w.here and w.did(Action.LIMIT)) or (w.answer.amount or 0) > (amount_of(w.step) or 0)


def _mixed_up(w: WrongAnswer) -> bool:
    return w.in_turn and (w.did(Action.SPLIT) if w.due(steps.Double) else w.due(steps.Split) and w.did(*DOUBLES))


def _forbidden_allowed(w: WrongAnswer) -> bool:
    return (w.granted and not w.free) or (w.due(steps.RefuseInsurance) and w.ace_up and not w.did(Action.REFUSE))


def _offered_without_ace(w: WrongAnswer) -> bool:
    """To refuse at another seat lets nothing stand."""
    return not w.ace_up and (w.did(Action.OFFER) or (w.step.stage is Stage.INSURING and not w.did(Action.REFUSE)))


def _card_on_stand(w: WrongAnswer) -> bool:
    closed = w.under(Rule.DOUBLE_ONE_CARD, Rule.SPLIT_ACES, Rule.WORDS_ALONE)
    return w.gave_card and w.signal in STAND_SIGNALS and not closed


def _side_bet_left(w: WrongAnswer) -> bool:
    return w.step.spot.is_side_bet and w.step.stage < Stage.SETTLE and not (w.settled_too_soon or w.paid_too_soon)


def _side_bet_too_soon(w: WrongAnswer) -> bool:
    """Its result is known, but the house settles it later."""
    known = w.settled_too_soon not in (None, *SETTLED_LAST) and not w.queens_wait
    timing = w.round.house.side_bets_settled
    return known and (timing == "with-hand" or (timing == "after-peek" and w.step.stage < Stage.AFTER_PEEK))


def _card_after_double(w: WrongAnswer) -> bool:
    may_be_rescued = isinstance(w.step, steps.Stand | steps.Surrender) and w.step.hand.doubled > 0
    return w.gave_card and (w.under(Rule.DOUBLE_ONE_CARD) or (w.round.house.rescue and may_be_rescued))


def _left_a_21(w: WrongAnswer) -> bool:
    return w.rests_on(Basis.TWENTY_ONE) and w.step.stage is Stage.PLAY and (w.went_past or not w.here)


def _skipped_a_seat(w: WrongAnswer) -> bool:
    at_another = not w.here and w.answer.spot != DEALER and w.did(*PLAYS)
    return w.hand_to_play and at_another


# The most telling come first.
_TESTS: dict[Mistake, Callable[[WrongAnswer], bool]] = {
    Mistake.LEGAL_BET_REFUSED: lambda w: w.due(steps.Deal) and w.did(Action.LIMIT, Action.REFUSE),
    Mistake.QUEENS_TOO_SOON: lambda w: w.queens_wait,
    Mistake.BUSTER_TOO_SOON: lambda w: w.settled_too_soon is SideBet.BUSTER,
    Mistake.PUSH_22_TOO_SOON: lambda w: w.settled_too_soon is SideBet.PUSH_22,
    Mistake.POT_OF_GOLD_TOO_SOON: lambda w: w.settled_too_soon is SideBet.POT_OF_GOLD,
    Mistake.SIDE_BET_TOO_SOON: _side_bet_too_soon,
    Mistake.SIDE_BET_LEFT: _side_bet_left,
    Mistake.TOKE_FORGOTTEN: lambda w: w.step.spot.is_toke,
    Mistake.CHARLIE_MISSED: lambda w: w.rests_on(Basis.CHARLIE),
    Mistake.TWENTY_ONE_NOT_PAID: lambda w: w.rests_on(Basis.TWENTY_ONE) and w.here and not w.went_past,
    Mistake.TWENTY_ONE_PAID_LATE: _left_a_21,
    Mistake.BUST_TAKEN_EARLY: lambda w: (
        w.in_turn and w.under(Rule.LATE_BLACKJACK) and w.did(Action.TAKE, Action.TAKE_PART)
    ),
    Mistake.NO_DRAW_FOR_BUSTER: lambda w: w.stopped and w.drawn_only_for(SideBet.BUSTER),
    Mistake.NO_DRAW_FOR_PUSH_22: lambda w: w.stopped and w.drawn_only_for(SideBet.PUSH_22),
    Mistake.FREE_BET_NOT_ALLOWED: lambda w: w.granted and w.free,
    Mistake.FREE_BET_REFUSED: lambda w: w.did(Action.REFUSE) and w.free,
    Mistake.INSURANCE_OVER_HALF: _over_half,
    Mistake.FORBIDDEN_ALLOWED: _forbidden_allowed,
    Mistake.OFFERED_WITHOUT_ACE: _offered_without_ace,
    Mistake.PEEKED_FIRST: lambda w: w.did(Action.PEEK) and w.ace_up and w.step.stage in (Stage.OFFER, Stage.INSURING),
    Mistake.NO_OFFER: lambda w: w.step.stage is Stage.OFFER and not w.settled_too_soon,
    Mistake.NEEDLESS_PEEK: lambda w: w.did(Action.PEEK) and not w.round.peeks and w.step.stage > Stage.INSURING,
    Mistake.REVEALED_EARLY: lambda w: w.revealed_early,
    Mistake.NATURAL_TOO_SOON: lambda w: w.paid_too_soon,
    Mistake.NO_PEEK: lambda w: (
        w.due(steps.Peek) and not (w.did(Action.OFFER, Action.REVEAL) or w.paid_too_soon or w.settled_too_soon)
    ),
    Mistake.INSURANCE_LEFT: lambda w: w.rests_on(Basis.INSURANCE_LOST),
    Mistake.BUST_NOT_TAKEN: lambda w: w.rests_on(Basis.BUST) and not w.did(Action.OFFER, Action.PEEK),
    Mistake.BUST_AS_21: lambda w: w.rests_on(Basis.BUST) and total(w.cards) == 22 and w.here and w.did(Action.MOVE_ON),
    Mistake.SPLIT_21_AS_NATURAL: lambda w: w.paid_plain_21 and is_blackjack(w.cards),
    Mistake.DRAWN_21_AS_NATURAL: lambda w: w.paid_plain_21 and not is_blackjack(w.cards),
    Mistake.TAKEN_AS_BUST: lambda w: w.in_turn and w.did(Action.TAKE) and len(w.cards) > 2 and total(w.cards) <= 21,
    Mistake.ACTED_ON_WORDS: lambda w: w.played_on and w.under(Rule.WORDS_ALONE),
    Mistake.CARDS_TOUCHED: lambda w: w.played_on and w.under(Rule.NO_TOUCHING),
    Mistake.CARD_AFTER_DOUBLE: _card_after_double,
    Mistake.CARD_ON_SPLIT_ACE: lambda w: w.gave_card and w.under(Rule.SPLIT_ACES),
    Mistake.CARD_ON_STAND: _card_on_stand,
    Mistake.WRONG_ORDER: _skipped_a_seat,
    Mistake.HIT_PASSED_OVER: lambda w: w.went_past and w.due(steps.Hit),
    Mistake.ALLOWED_REFUSED: lambda w: (
        w.here and w.did(Action.REFUSE) and not w.free and bool(w.signal or w.step.stage is Stage.INSURING)
    ),
    Mistake.DOUBLE_CARD_WRONG_WAY: lambda w: w.in_turn and w.due(steps.Double) and w.did(*DOUBLES),
    Mistake.DOUBLE_SPLIT_MIXED: _mixed_up,
    Mistake.STOOD_ON_SOFT_17: lambda w: w.stopped and w.best == 17,
    Mistake.STOOD_SHORT: lambda w: w.stopped and w.best < 17,
    Mistake.STOPPED_AHEAD: lambda w: w.stopped and len(w.dealer) > 1 and w.best > (w.best_player or 21),
    Mistake.DREW_NO_HAND_LEFT: lambda w: w.drew and not w.overdrew,
    Mistake.HARD_READ_AS_SOFT: lambda w: (
        w.overdrew and w.best == 17 and w.has_ace and not w.soft and w.round.house.soft_17 == "hit"
    ),
    Mistake.DREW_ON_SOFT_17: lambda w: w.overdrew and w.best == 17 and w.soft,
    Mistake.DREW_ON_HARD_17: lambda w: w.overdrew and not (w.best == 17 and w.soft),
    Mistake.DREW_TO_BEAT: lambda w: w.overdrew and w.best < (w.best_player or 0),
    Mistake.MISCOUNTED: lambda w: w.miscounted,
}
# So that every fault has a name. The first that fits is taken.
_OTHERWISE: dict[Mistake, Callable[[WrongAnswer], bool]] = {
    Mistake.INSURANCE_CUT_SHORT: lambda w: w.here and w.due(steps.LimitInsurance),
    Mistake.NO_REVEAL: lambda w: w.due(steps.Reveal),
    Mistake.REQUEST_PASSED_OVER: lambda w: w.step.stage is Stage.INSURING or (w.went_past and not w.due(steps.Stand)),
    Mistake.SETTLED_EARLY: lambda w: w.did(*SETTLES) and w.step.stage < Stage.DEALER,
    Mistake.SIGNAL_MISREAD: lambda w: w.played_on and w.signal is not None,
    Mistake.OUT_OF_PLACE: lambda w: True,
}


def chip_slip(table: TableView, step: Step, answer: Answer) -> Diagnosis | None:
    """A slip in the handling of chips. `answer` is right for `step`, and `table` is as it was before it."""
    if isinstance(step, Exchange) and (mistake := exchange_slip(table.house, step, answer.chips)):
        return Diagnosis((mistake,), step.rule)
    if answer.sized and isinstance(step.spot, Wager) and any(map(is_mixed_up, table.stacks_at(step.spot))):
        return Diagnosis((Mistake.SIZED_MIXED_UP,), Mistake.SIZED_MIXED_UP.rule)
    return None
