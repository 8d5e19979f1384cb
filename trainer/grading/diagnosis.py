"""Names a wrong answer. The table and the checker of records both use this.

A wrong amount is named by the faulty methods that give it, in `wrong_amounts`. Any other wrong answer is put to the
tests below, one for each mistake, and gets every name that fits.
"""

from collections.abc import Callable

from trainer.game import steps
from trainer.game.basis import Basis
from trainer.game.cards import is_blackjack, total
from trainer.game.chips import Stack, cut, height_of, in_order, is_mixed_up, value_of
from trainer.game.exchanges import (
    MOST_CHIPS,
    Work,
    has_needless_coins,
    largest_in,
    makes_a_bet,
    value_in_coins,
)
from trainer.game.floor import CallId
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import STAND_SIGNALS
from trainer.game.steps import Exchange, Settlement, Stage, Step, amount_of
from trainer.game.value import Value
from trainer.game.view import TableView
from trainer.game.wagers import DEALER, SideBet, Wager
from trainer.grading.answers import DOUBLES, PLAYS, SETTLES, Action, Answer, exchange_fault, is_aimed_at
from trainer.grading.cases import Case
from trainer.grading.mistakes import Mistake
from trainer.grading.wrong_amounts import WrongAmount, explain_gain


class Diagnosis(Value):
    mistakes: tuple[Mistake, ...]  # every one that explains the answer
    rule: Rule
    methods: tuple[WrongAmount, ...] = ()  # by which a wrong amount could have been reached
    overpaid: Money = 0  # what the player got, less what was due


def diagnose(round_: Round, step: Step, answer: Answer, *, at_table: bool = False) -> Diagnosis:
    """`answer` is wrong for `step`, which was due. A record cannot tell what a dealer took a signal for, so only
    `at_table` does every answer get a name."""
    if isinstance(step, Settlement) and (gain := _gain(step, answer)) is not None:
        methods = tuple(explain_gain(round_, step, gain))
        mistakes = tuple(each.mistake for each in methods)
        return Diagnosis(mistakes, _rule(mistakes, step), methods, gain - step.gain)
    if isinstance(step, steps.Call | steps.Exchange | steps.LimitBet | steps.RefuseBet):
        summed = isinstance(step, steps.Exchange) and answer.action is Action.EXCHANGE
        overpaid = value_of(answer.chips) - (amount_of(step) or 0) if summed else 0
        return Diagnosis((_in_the_pit(step, answer),), step.rule, overpaid=overpaid)
    case = Case(round_, step, answer)
    mistakes = tuple(mistake for mistake, fits in _TESTS.items() if fits(case))
    if at_table and not mistakes:
        mistakes = (next(mistake for mistake, fits in _OTHERWISE.items() if fits(case)),)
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
        return step.stake if answer.amount is None else answer.amount
    if answer.action is Action.TAKE_PART or (answer.action is Action.SURRENDER and isinstance(step, steps.Surrender)):
        return -(answer.amount or 0)
    return {Action.TAKE: -step.stake, Action.PUSH: 0}.get(answer.action)


def _over_half(c: Case) -> bool:
    if not c.due(steps.LimitInsurance) or (c.here and c.did(Action.REFUSE)):
        return False
    return not (c.here and c.did(Action.LIMIT)) or (c.answer.amount or 0) > (amount_of(c.step) or 0)


def _mixed_up(c: Case) -> bool:
    return c.in_turn and (c.did(Action.SPLIT) if c.due(steps.Double) else c.due(steps.Split) and c.did(*DOUBLES))


def _forbidden_allowed(c: Case) -> bool:
    return c.granted or (c.due(steps.RefuseInsurance) and c.ace_up and not c.did(Action.REFUSE))


def _offered_without_ace(c: Case) -> bool:
    """To refuse at another seat lets nothing stand."""
    return not c.ace_up and (c.did(Action.OFFER) or (c.step.stage is Stage.INSURING and not c.did(Action.REFUSE)))


def _card_on_stand(c: Case) -> bool:
    closed = c.under(Rule.DOUBLE_ONE_CARD, Rule.SPLIT_ACES, Rule.WORDS_ALONE)
    return c.gave_card and c.signal in STAND_SIGNALS and not closed


def _side_bet_left(c: Case) -> bool:
    return c.step.spot.is_side_bet and c.step.stage < Stage.SETTLE and not (c.settled_too_soon or c.paid_too_soon)


def _skipped_a_seat(c: Case) -> bool:
    at_another = not c.here and c.answer.spot != DEALER and c.did(*PLAYS)
    return c.hand_to_play and at_another


# The most telling come first.
_TESTS: dict[Mistake, Callable[[Case], bool]] = {
    Mistake.LEGAL_BET_REFUSED: lambda c: c.due(steps.Deal) and c.did(Action.LIMIT, Action.REFUSE),
    Mistake.QUEENS_TOO_SOON: lambda c: c.settled_too_soon is SideBet.LUCKY_LADIES,
    Mistake.BUSTER_TOO_SOON: lambda c: c.settled_too_soon is SideBet.BUSTER,
    Mistake.SIDE_BET_LEFT: _side_bet_left,
    Mistake.TOKE_FORGOTTEN: lambda c: c.step.spot.is_toke,
    Mistake.CHARLIE_MISSED: lambda c: c.rests_on(Basis.CHARLIE),
    Mistake.BUST_TAKEN_EARLY: lambda c: (
        c.in_turn and c.under(Rule.LATE_BLACKJACK) and c.did(Action.TAKE, Action.TAKE_PART)
    ),
    Mistake.NO_DRAW_FOR_BUSTER: lambda c: c.stopped and c.only_a_buster_left,
    Mistake.INSURANCE_OVER_HALF: _over_half,
    Mistake.FORBIDDEN_ALLOWED: _forbidden_allowed,
    Mistake.OFFERED_WITHOUT_ACE: _offered_without_ace,
    Mistake.PEEKED_FIRST: lambda c: c.did(Action.PEEK) and c.ace_up and c.step.stage in (Stage.OFFER, Stage.INSURING),
    Mistake.NO_OFFER: lambda c: c.step.stage is Stage.OFFER and not c.settled_too_soon,
    Mistake.NEEDLESS_PEEK: lambda c: c.did(Action.PEEK) and not c.round.peeks and c.step.stage > Stage.INSURING,
    Mistake.REVEALED_EARLY: lambda c: c.revealed_early,
    Mistake.NATURAL_TOO_SOON: lambda c: c.paid_too_soon,
    Mistake.NO_PEEK: lambda c: (
        c.due(steps.Peek) and not (c.did(Action.OFFER, Action.REVEAL) or c.paid_too_soon or c.settled_too_soon)
    ),
    Mistake.INSURANCE_LEFT: lambda c: c.rests_on(Basis.INSURANCE_LOST),
    Mistake.BUST_NOT_TAKEN: lambda c: c.rests_on(Basis.BUST) and not c.did(Action.OFFER, Action.PEEK),
    Mistake.BUST_AS_21: lambda c: c.rests_on(Basis.BUST) and total(c.cards) == 22 and c.here and c.did(Action.MOVE_ON),
    Mistake.SPLIT_21_AS_NATURAL: lambda c: c.paid_plain_21 and is_blackjack(c.cards),
    Mistake.DRAWN_21_AS_NATURAL: lambda c: c.paid_plain_21 and not is_blackjack(c.cards),
    Mistake.TAKEN_AS_BUST: lambda c: c.in_turn and c.did(Action.TAKE) and len(c.cards) > 2 and total(c.cards) <= 21,
    Mistake.ACTED_ON_WORDS: lambda c: c.played_on and c.under(Rule.WORDS_ALONE),
    Mistake.CARDS_TOUCHED: lambda c: c.played_on and c.under(Rule.NO_TOUCHING),
    Mistake.CARD_AFTER_DOUBLE: lambda c: c.gave_card and c.under(Rule.DOUBLE_ONE_CARD),
    Mistake.CARD_ON_SPLIT_ACE: lambda c: c.gave_card and c.under(Rule.SPLIT_ACES),
    Mistake.CARD_ON_STAND: _card_on_stand,
    Mistake.WRONG_ORDER: _skipped_a_seat,
    Mistake.HIT_PASSED_OVER: lambda c: c.went_past and c.due(steps.Hit),
    Mistake.ALLOWED_REFUSED: lambda c: (
        c.here and c.did(Action.REFUSE) and bool(c.signal or c.step.stage is Stage.INSURING)
    ),
    Mistake.DOUBLE_CARD_WRONG_WAY: lambda c: c.in_turn and c.due(steps.Double) and c.did(*DOUBLES),
    Mistake.DOUBLE_SPLIT_MIXED: _mixed_up,
    Mistake.STOOD_ON_SOFT_17: lambda c: c.stopped and c.best == 17,
    Mistake.STOOD_SHORT: lambda c: c.stopped and c.best < 17,
    Mistake.STOPPED_AHEAD: lambda c: c.stopped and len(c.dealer) > 1 and c.best > (c.best_player or 21),
    Mistake.DREW_NO_HAND_LEFT: lambda c: c.drew and not c.overdrew,
    Mistake.HARD_READ_AS_SOFT: lambda c: (
        c.overdrew and c.best == 17 and c.has_ace and not c.soft and c.round.house.soft_17 == "hit"
    ),
    Mistake.DREW_ON_SOFT_17: lambda c: c.overdrew and c.best == 17 and c.soft,
    Mistake.DREW_ON_HARD_17: lambda c: c.overdrew and not (c.best == 17 and c.soft),
    Mistake.DREW_TO_BEAT: lambda c: c.overdrew and c.best < (c.best_player or 0),
    Mistake.MISCOUNTED: lambda c: c.miscounted,
}
# So that every fault has a name. The first that fits is taken.
_OTHERWISE: dict[Mistake, Callable[[Case], bool]] = {
    Mistake.INSURANCE_CUT_SHORT: lambda c: c.here and c.due(steps.LimitInsurance),
    Mistake.NO_REVEAL: lambda c: c.due(steps.Reveal),
    Mistake.REQUEST_PASSED_OVER: lambda c: c.step.stage is Stage.INSURING or (c.went_past and not c.due(steps.Stand)),
    Mistake.SETTLED_EARLY: lambda c: c.did(*SETTLES) and c.step.stage < Stage.DEALER,
    Mistake.SIGNAL_MISREAD: lambda c: c.played_on and c.signal is not None,
    Mistake.OUT_OF_PLACE: lambda c: True,
}


def chip_slip(table: TableView, step: Step, answer: Answer) -> Diagnosis | None:
    """A slip in the handling of chips. `answer` is right for `step`, and `table` is as it was before it."""
    if isinstance(step, Exchange) and (mistake := _exchange_slip(table.house, step, answer.chips)):
        return Diagnosis((mistake,), step.rule)
    if answer.sized and isinstance(step.spot, Wager) and any(map(is_mixed_up, table.stacks_at(step.spot))):
        return Diagnosis((Mistake.SIZED_MIXED_UP,), Mistake.SIZED_MIXED_UP.rule)
    return None


def _exchange_slip(house: House, step: Exchange, given: Stack) -> Mistake | None:
    """What a pit would frown at in chips of the right value. The usual ones are always right."""
    usual, bets = step.usual, (house.min_bet, value_of(step.bet))
    if step.put_down.work is Work.COLOUR_UP:
        right = height_of(given) <= height_of(usual) or _goes_up_a_colour(house, step.put_down.stack, given)
        return None if right else Mistake.NOT_FEWEST_CHIPS
    if height_of(given) > max(MOST_CHIPS, height_of(usual)):
        return Mistake.TOO_MANY_CHIPS
    if makes_a_bet(usual, *bets) and not makes_a_bet(given, *bets):
        return Mistake.MINIMUM_NOT_GIVEN
    needless = has_needless_coins(given, house.min_bet) and value_in_coins(given) > value_in_coins(usual)
    return Mistake.NEEDLESS_COINS if needless else None


def _goes_up_a_colour(house: House, heap: Stack, given: Stack) -> bool:
    """To any above the heap's commonest, with the fewest chips from there down. In a tie the lower colour counts."""
    commonest = max(reversed(in_order(heap)), key=lambda group: group.number).chip
    fewest = cut(value_of(heap), tuple(chip for chip in house.chips if chip.value <= largest_in(given)))
    return largest_in(given) > commonest.value and height_of(given) <= min(height_of(fewest), height_of(heap))
