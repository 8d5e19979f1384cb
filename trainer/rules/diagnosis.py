"""Names a wrong answer. The table and the checker of records both use this.

A wrong amount is named by the faulty methods that give it, in `wrong_amounts`. Any other wrong answer is put to the
tests below, one for each mistake, and gets every name that fits.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from trainer.rules.answers import DOUBLES, PLAYS, SETTLES, Action, Answer, is_aimed_at
from trainer.rules.cards import Card, count, is_blackjack, total
from trainer.rules.feedback import explain
from trainer.rules.money import Money
from trainer.rules.scenario import STAND_SIGNALS, Signal
from trainer.rules.steps import DEALER, SETTLEMENTS, Do, Round, Stage, Step
from trainer.rules.wrong_amounts import LONG_HAND, explain_gain

_CITES = {  # where a mistake breaks another rule than the one that the due step cites
    "natural-too-soon": "natural-timing", "natural-out-of-turn": "natural-timing", "wrong-rounding": "rounding",
    "double-card-wrong-way": "double-card", "offered-without-ace": "insurance-ace-only", "needless-peek": "peek",
    "revealed-early": "reveal", "splits-netted": "split", "split-21-as-natural": "split-21", "taken-as-bust": "bust",
    "original-bet-only": "double-one-card", "less-in-full": "double-one-card", "wrong-order": "play-order",
    "settled-early": "play-order", "insurance-cut-short": "insurance-limit",
}  # fmt: skip
_GRANTS = {Signal.DOUBLE: DOUBLES, Signal.SPLIT: {Action.SPLIT}, Signal.SURRENDER: {Action.SURRENDER}}


class Diagnosis(NamedTuple):
    mistakes: tuple[str, ...]  # every one that explains the answer
    rule: str
    text: str
    overpaid: Money = 0  # what the player got, less what was due


def diagnose(round_: Round, step: Step, answer: Answer, who: str = "You", *, at_table: bool = False) -> Diagnosis:
    """`answer` is wrong for `step`, which was due. A record cannot tell what a dealer took a signal for, so only
    `at_table` does every answer get a name."""
    gain = _gain(round_, step, answer)
    if gain is None:
        case = _Case(round_, step, answer)
        found = [mistake for mistake, fits in _TESTS.items() if fits(case)]
        if at_table and not found:
            found = [next(mistake for mistake, fits in _OTHERWISE.items() if fits(case))]
        named = dict.fromkeys(found, "")
    else:
        named = {wrong.mistake: wrong.clause for wrong in explain_gain(round_, step, gain)} or {"wrong-amount": ""}
    rule = _CITES.get(next(iter(named), ""), step.rule)
    overpaid = 0 if gain is None else gain - step.gain
    text = explain(round_, step, answer, named, rule=rule, overpaid=overpaid, who=who)
    return Diagnosis(tuple(named), rule, text, overpaid)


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


@dataclass(frozen=True)
class _Case:
    """A wrong answer, and the facts that the tests ask about."""

    round: Round
    step: Step
    answer: Answer

    def did(self, *actions: Action) -> bool:
        return self.answer.action in actions

    @property
    def ace_up(self) -> bool:
        return self.round.dealer[0].value == 1

    @property
    def peeks(self) -> bool:
        return any(each.do is Do.PEEK for each in self.round.steps)

    @property
    def here(self) -> bool:
        return is_aimed_at(self.answer, self.step)

    # A player's turn

    @property
    def in_turn(self) -> bool:
        """It was given to the hand whose turn it is, and which has not bust."""
        return self.step.stage is Stage.PLAY and self.here and self.step.rule != "bust"

    @property
    def signal(self) -> Signal | None:
        return self.step.request.signal if self.in_turn and self.step.request else None

    @property
    def gave_card(self) -> bool:
        return self.in_turn and self.did(Action.CARD, *DOUBLES)

    @property
    def played_on(self) -> bool:
        return self.in_turn and self.did(*PLAYS)

    @property
    def went_past(self) -> bool:
        """It left the hand whose turn it is."""
        left = self.did(Action.MOVE_ON) if self.here else self.did(Action.REVEAL, *PLAYS)
        return self.step.stage is Stage.PLAY and left

    @property
    def granted(self) -> bool:
        """It carried out a request that was to be refused, and no mistake of its own names that."""
        has_own = self.step.rule in ("words-alone", "no-touching") or (
            self.gave_card and self.step.rule in ("double-one-card", "split-aces")
        )
        if self.step.do is not Do.REFUSE or self.signal is None or has_own:
            return False
        return self.did(*_GRANTS.get(self.signal, {Action.CARD}))

    @property
    def paid_plain_21(self) -> bool:
        hand = self.step.hand
        whole = hand is not None and not hand.natural and self.step.cards == hand.cards
        return self.in_turn and self.did(Action.PAY) and whole and total(self.step.cards) == 21

    @property
    def paid_too_soon(self) -> bool:
        """A natural, while the dealer's second card is unknown and might make a blackjack."""
        hands, stage = self.round.hands.get(self.answer.spot.seat, []), self.step.stage
        if not (self.did(Action.PAY) and hands and hands[0].natural and self.round.dealer[0].value in (1, 10)):
            return False
        if self.peeks:
            return stage is Stage.PEEK
        return stage is Stage.PLAY or (stage is Stage.DEALER and len(self.step.cards) < 2)

    @property
    def revealed_early(self) -> bool:
        shown = self.step.stage >= Stage.DEALER or (self.step.stage is Stage.LOST_INSURANCE and not self.peeks)
        early = self.step.stage >= Stage.PEEK and not shown
        return self.did(Action.REVEAL) and self.round.house.hole_card != "none" and early

    # The dealer's hand

    @property
    def dealer(self) -> tuple[Card, ...]:
        return self.step.cards if self.step.stage is Stage.DEALER else self.round.dealer

    @property
    def best(self) -> int:
        return total(self.dealer)

    @property
    def soft(self) -> bool:
        return count(self.dealer)[1]

    @property
    def has_ace(self) -> bool:
        return any(card.value == 1 for card in self.dealer)

    @property
    def best_player(self) -> int | None:
        stands = (each.hand for each in self.round.steps if each.do is Do.STAND)
        return max((hand.total for hand in stands if hand and not hand.natural), default=None)

    @property
    def stopped(self) -> bool:
        """Starting to settle is standing."""
        stood = self.did(*SETTLES) or (self.did(Action.MOVE_ON) and self.answer.spot == DEALER)
        return self.step.do is Do.DRAW and stood and not self.paid_too_soon

    @property
    def drew(self) -> bool:
        over = self.step.do is Do.STOP or self.step.stage is Stage.SETTLE
        return over and self.did(Action.CARD) and self.answer.spot == DEALER

    @property
    def overdrew(self) -> bool:
        return self.drew and self.step.rule != "no-hand-left" and self.best >= 17

    @property
    def miscounted(self) -> bool:
        by_one = (self.stopped and self.best == 16) or (self.overdrew and self.best == 17 and not self.has_ace)
        return by_one and len(self.dealer) >= LONG_HAND


def _over_half(c: _Case) -> bool:
    if c.step.do is not Do.LIMIT_INSURANCE or (c.here and c.did(Action.REFUSE)):
        return False
    return not (c.here and c.did(Action.LIMIT)) or (c.answer.amount or 0) > (c.step.amount or 0)


def _mixed_up(c: _Case) -> bool:
    return c.in_turn and (c.did(Action.SPLIT) if c.step.do is Do.DOUBLE else c.step.do is Do.SPLIT and c.did(*DOUBLES))


def _forbidden_allowed(c: _Case) -> bool:
    return c.granted or (c.step.stage is Stage.INSURING and c.step.do is Do.REFUSE and c.ace_up)


def _card_on_stand(c: _Case) -> bool:
    closed = c.step.rule in ("double-one-card", "split-aces", "words-alone")
    return c.gave_card and c.signal in STAND_SIGNALS and not closed


def _skipped_a_seat(c: _Case) -> bool:
    at_another = not c.here and c.answer.spot != DEALER and c.did(*PLAYS)
    return c.step.stage is Stage.PLAY and c.step.rule != "bust" and at_another


# The most telling come first.
_TESTS: dict[str, Callable[[_Case], bool]] = {
    "insurance-over-half": _over_half,
    "forbidden-allowed": _forbidden_allowed,
    "offered-without-ace": lambda c: not c.ace_up and (c.did(Action.OFFER) or c.step.stage is Stage.INSURING),
    "peeked-first": lambda c: c.did(Action.PEEK) and c.ace_up and c.step.stage <= Stage.INSURING,
    "no-offer": lambda c: c.step.stage is Stage.OFFER,
    "needless-peek": lambda c: c.did(Action.PEEK) and not c.peeks and c.step.stage > Stage.INSURING,
    "revealed-early": lambda c: c.revealed_early,
    "natural-too-soon": lambda c: c.paid_too_soon,
    "no-peek": lambda c: c.step.do is Do.PEEK and not (c.did(Action.OFFER, Action.REVEAL) or c.paid_too_soon),
    "insurance-left": lambda c: c.step.stage is Stage.LOST_INSURANCE,
    "bust-not-taken": lambda c: c.step.rule == "bust" and not c.did(Action.OFFER, Action.PEEK),
    "bust-as-21": lambda c: c.step.rule == "bust" and total(c.step.cards) == 22 and c.here and c.did(Action.MOVE_ON),
    "split-21-as-natural": lambda c: c.paid_plain_21 and is_blackjack(c.step.cards),
    "drawn-21-as-natural": lambda c: c.paid_plain_21 and not is_blackjack(c.step.cards),
    "taken-as-bust": lambda c: c.in_turn and c.did(Action.TAKE) and len(c.step.cards) > 2,
    "acted-on-words": lambda c: c.played_on and c.step.rule == "words-alone",
    "cards-touched": lambda c: c.played_on and c.step.rule == "no-touching",
    "card-after-double": lambda c: c.gave_card and c.step.rule == "double-one-card",
    "card-on-split-ace": lambda c: c.gave_card and c.step.rule == "split-aces",
    "card-on-stand": _card_on_stand,
    "wrong-order": _skipped_a_seat,
    "hit-passed-over": lambda c: c.went_past and c.step.do is Do.HIT,
    "allowed-refused": lambda c: c.here and c.did(Action.REFUSE) and bool(c.signal or c.step.stage is Stage.INSURING),
    "double-card-wrong-way": lambda c: c.in_turn and c.step.do is Do.DOUBLE and c.did(*DOUBLES),
    "double-split-mixed": _mixed_up,
    "stood-on-soft-17": lambda c: c.stopped and c.best == 17,
    "stood-short": lambda c: c.stopped and c.best < 17,
    "stopped-ahead": lambda c: c.stopped and len(c.dealer) > 1 and c.best > (c.best_player or 21),
    "drew-no-hand-left": lambda c: c.drew and not c.overdrew,
    "hard-read-as-soft": lambda c: (
        c.overdrew and c.best == 17 and c.has_ace and not c.soft and c.round.house.soft_17 == "hit"
    ),
    "drew-on-soft-17": lambda c: c.overdrew and c.best == 17 and c.soft,
    "drew-on-hard-17": lambda c: c.overdrew and not (c.best == 17 and c.soft),
    "drew-to-beat": lambda c: c.overdrew and c.best < (c.best_player or 0),
    "miscounted": lambda c: c.miscounted,
}
# So that every fault has a name. The first that fits is taken.
_OTHERWISE: dict[str, Callable[[_Case], bool]] = {
    "insurance-cut-short": lambda c: c.here and c.step.do is Do.LIMIT_INSURANCE,
    "no-reveal": lambda c: c.step.do is Do.REVEAL,
    "request-passed-over": lambda c: c.step.stage is Stage.INSURING or (c.went_past and c.step.do is not Do.STAND),
    "settled-early": lambda c: c.did(*SETTLES) and c.step.stage < Stage.DEALER,
    "signal-misread": lambda c: c.played_on and c.signal is not None,
    "out-of-place": lambda c: True,
}
