"""The dealer's steps. Each is a frozen value that holds the cards and chips as they were when it fell due.

Whatever treats steps by their kind ends its `match` in `assert_never`, so mypy lists what a new kind touches.
"""

from enum import IntEnum, StrEnum, auto
from typing import ClassVar, TypeGuard, assert_never

from trainer.game.basis import Basis, WhenPaid
from trainer.game.cards import Card
from trainer.game.chips import Stack
from trainer.game.exchanges import PutDown, Work
from trainer.game.floor import CallId, Incident
from trainer.game.hands import Hand
from trainer.game.money import Money, Odds
from trainer.game.pay_tables import Line
from trainer.game.rules import Rule
from trainer.game.scenario import Request
from trainer.game.skills import Skill
from trainer.game.value import Value
from trainer.game.wagers import DEALER, DealersHand, Spot, Wager, insurance_at


class StepName(StrEnum):
    """What a step is called in an answer key."""

    EXCHANGE = "exchange"
    LIMIT_BET = "limit-bet"
    CALL = "call"
    DEAL = "deal"
    OFFER_INSURANCE = "offer-insurance"
    LIMIT_INSURANCE = "limit-insurance"
    PEEK = "peek"
    REFUSE = "refuse"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    REVEAL = "reveal"
    DRAW = "draw"
    STOP = "stop"
    PAY = "pay"
    TAKE = "take"
    PUSH = "push"


class Stage(IntEnum):
    OPENING = auto()
    SIDE_BETS = auto()
    OFFER = auto()
    INSURING = auto()
    PEEK = auto()
    AFTER_PEEK = auto()  # side bets, where the house settles them then
    NO_BLACKJACK = auto()  # what is decided as soon as that is known
    NATURALS = auto()
    PLAY = auto()
    DEALER = auto()
    SETTLE = auto()


# The dealer's own steps


class _OfTheDealer(Value):
    cards: tuple[Card, ...]  # the dealer's that are face up
    spot: ClassVar[DealersHand] = DEALER


class Deal(_OfTheDealer):
    do = StepName.DEAL
    stage = Stage.OPENING
    rule = Rule.CASE_BETS


class OfferInsurance(_OfTheDealer):
    do = StepName.OFFER_INSURANCE
    stage = Stage.OFFER
    rule = Rule.INSURANCE_OFFER


class Peek(_OfTheDealer):
    do = StepName.PEEK
    stage = Stage.PEEK
    rule = Rule.PEEK


class Reveal(_OfTheDealer):
    do = StepName.REVEAL
    stage = Stage.DEALER
    rule = Rule.REVEAL


class Draw(_OfTheDealer):
    rule: Rule
    do = StepName.DRAW
    stage = Stage.DEALER


class Stop(_OfTheDealer):
    rule: Rule
    do = StepName.STOP
    stage = Stage.DEALER


class Call(Value):
    spot: Spot  # of the step that it is about
    call: CallId
    stage: Stage
    waits: bool  # for the floor
    incident: Incident | None = None
    do = StepName.CALL

    @property
    def rule(self) -> Rule:
        return Rule.CALL_THE_FLOOR if self.incident else Rule.APPROVALS if self.waits else Rule.CALLS


# Before the deal


class Exchange(Value):
    spot: Wager
    put_down: PutDown
    usual: Stack  # one right answer
    bet: Stack  # the seat's, if it has one
    do = StepName.EXCHANGE
    stage = Stage.OPENING

    @property
    def amount(self) -> Money:
        return self.put_down.amount

    @property
    def rule(self) -> Rule:
        return Rule.COLOUR_UP if self.put_down.work is Work.COLOUR_UP else Rule.BUY_IN


class _OfTheLimits(Value):
    spot: Wager
    put_out: Money
    stage = Stage.OPENING
    rule = Rule.TABLE_LIMITS


class LimitBet(_OfTheLimits):
    amount: Money  # what may stay
    do = StepName.LIMIT_BET


class RefuseBet(_OfTheLimits):
    least: Money
    do = StepName.REFUSE


# Answers to a request for insurance


class _OfInsuring(Value):
    hand: Hand
    stage = Stage.INSURING

    @property
    def spot(self) -> Wager:
        return insurance_at(self.hand.seat)


class LimitInsurance(_OfInsuring):
    amount: Money  # what may stay
    do = StepName.LIMIT_INSURANCE
    rule = Rule.INSURANCE_LIMIT


class RefuseInsurance(_OfInsuring):
    rule: Rule
    do = StepName.REFUSE


# Answers to a request in a hand's turn


class _OfATurn(Value):
    hand: Hand
    request: Request  # as the dealer sees it
    stage = Stage.PLAY

    @property
    def spot(self) -> Wager:
        return self.hand.wager


class Refuse(_OfATurn):
    rule: Rule
    do = StepName.REFUSE


class Hit(_OfATurn):
    after: Hand
    do = StepName.HIT
    rule = Rule.HIT_SIGNAL


class Stand(_OfATurn):
    rule: Rule  # the signal's, or the one that has closed the hand
    do = StepName.STAND

    @property
    def closed(self) -> bool:
        return self.rule is not Rule.STAND_SIGNAL


class Double(_OfATurn):
    after: Hand
    do = StepName.DOUBLE

    @property
    def rule(self) -> Rule:
        return Rule.FREE_DOUBLE if self.request.free else Rule.DOUBLE

    @property
    def face(self) -> str:
        return "down" if self.after.face_down else "up"


class Split(_OfATurn):
    left: Hand
    right: Hand
    do = StepName.SPLIT

    @property
    def rule(self) -> Rule:
        return Rule.FREE_SPLIT if self.request.free else Rule.SPLIT


class Surrender(_OfATurn):
    amount: Money  # what is taken
    do = StepName.SURRENDER

    @property
    def basis(self) -> Basis:
        return Basis.RESCUE if self.hand.doubled else Basis.SURRENDER

    @property
    def rule(self) -> Rule:
        return self.basis.rule

    @property
    def stake(self) -> Money:
        return self.hand.stake

    @property
    def plays_for(self) -> Money:
        return self.hand.plays_for

    @property
    def gain(self) -> Money:
        return -self.amount


# Settling a wager


class _OfAWager(Value):
    spot: Wager
    stake: Money  # the player's money on it, which is all that can be lost
    hand: Hand  # that it is on, or lies beside
    basis: Basis
    stage: Stage

    @property
    def rule(self) -> Rule:
        return self.basis.rule

    @property
    def plays_for(self) -> Money:
        """What a win is paid on: the stake, and a bet for each lammer."""
        return self.hand.plays_for if self.spot.is_hand else self.stake


class Pay(_OfAWager):
    odds: Odds
    amount: Money  # the winnings alone
    at_evens: Money = 0  # the part of the stake that wins 1 to 1, whatever the odds
    lines: tuple[Line, ...] = ()  # of a side bet's pay table
    bonus: Line | None = None
    do = StepName.PAY

    @property
    def rule(self) -> Rule:
        return Rule.BONUS if self.bonus else self.basis.rule

    @property
    def gain(self) -> Money:
        return self.amount


class Take(_OfAWager):
    amount: Money
    do = StepName.TAKE

    @property
    def gain(self) -> Money:
        return -self.amount


class Push(_OfAWager):
    do = StepName.PUSH
    gain = 0


DealersStep = Deal | OfferInsurance | Peek | Reveal | Draw | Stop
TurnStep = Refuse | Hit | Stand | Double | Split | Surrender
Settlement = Pay | Take | Push | Surrender  # each has the player's `gain`
SeatStep = LimitInsurance | RefuseInsurance | TurnStep | Pay | Take | Push  # each has a `hand`
Step = DealersStep | SeatStep | Exchange | LimitBet | RefuseBet | Call


_WithAnAmount = Pay | Take | Surrender | LimitInsurance | LimitBet | Exchange


def amount_of(step: Step) -> Money | None:
    return step.amount if isinstance(step, _WithAnAmount) else None


def basis_of(step: Step) -> Basis | None:
    return step.basis if isinstance(step, Settlement) else None


def is_paid_any_time(step: Step) -> TypeGuard[Pay]:
    """As a natural is: to pay it sooner or later than the house does is only a slip."""
    return isinstance(step, Pay) and step.basis.when_paid is WhenPaid.FREE


def cards_of(step: Step) -> tuple[Card, ...]:
    """Those of the hand that it is about, as they lie when it is due."""
    return step.cards if isinstance(step, DealersStep) else step.hand.cards if isinstance(step, SeatStep) else ()


def skill_of(step: Step) -> Skill:
    match step:
        case Exchange():
            return Skill.CHIPS
        case LimitBet() | RefuseBet() | Deal():
            return Skill.LIMITS
        case Call():
            return Skill.INCIDENTS if step.incident else Skill.CALLS
        case OfferInsurance() | LimitInsurance() | RefuseInsurance():
            return Skill.INSURANCE
        case Peek() | Reveal():
            return Skill.ORDER
        case Draw() | Stop():
            return Skill.DRAWS
        case Refuse() | Hit() | Stand() | Double() | Split():
            return Skill.SIGNALS
        case Pay() | Take() | Push() | Surrender():
            if step.spot.is_side_bet:
                return Skill.SIDE_BETS
            return Skill.INSURANCE if step.spot.is_insurance or step.basis is Basis.EVEN_MONEY else Skill.PAYOUTS
        case _:
            assert_never(step)
