"""What a hand comes to: each way in which one is paid, taken or pushed, and the toke that follows it."""

from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import EVEN, Money
from trainer.game.rules import Rule
from trainer.game.steps import Pay, Push, Settlement, Stage, Surrender, Take
from trainer.game.value import replace
from trainer.game.wagers import toke_at


def pay_even(hand: Hand, rule: Rule, stage: Stage = Stage.SETTLE) -> Pay:
    return Pay(hand.wager, hand.stake, hand, rule, stage, odds=EVEN, amount=hand.stake)


def pay_natural(house: House, hand: Hand, stage: Stage) -> Pay:
    return _at_a_naturals_odds(house, pay_even(hand, Rule.NATURAL_PAYS, stage))


def _at_a_naturals_odds(house: House, step: Pay) -> Pay:
    stake = step.stake
    return replace(step, odds=house.blackjack_pays, amount=house.natural_wins(stake), at_evens=house.at_evens(stake))


def take(hand: Hand, rule: Rule, stage: Stage = Stage.SETTLE, *, only: Money | None = None) -> Take:
    return Take(hand.wager, hand.stake, hand, rule, stage, amount=only or hand.stake)


def push(hand: Hand, rule: Rule) -> Push:
    return Push(hand.wager, hand.stake, hand, rule, Stage.SETTLE)


def settle_toke(house: House, toke: Money, first_hand: Settlement) -> Pay | Take | Push:
    """It follows the seat's first hand, and is never doubled, split or insured."""
    wager, hand, stage = toke_at(first_hand.spot.seat), first_hand.hand, first_hand.stage
    if isinstance(first_hand, Pay):
        paid = Pay(wager, toke, hand, Rule.TOKE, stage, odds=EVEN, amount=toke)
        return _at_a_naturals_odds(house, paid) if first_hand.rule is Rule.NATURAL_PAYS else paid
    lost = house.surrender_takes(toke) if isinstance(first_hand, Surrender) else toke
    if isinstance(first_hand, Push) or not lost:
        return Push(wager, toke, hand, Rule.TOKE, stage)
    return Take(wager, toke, hand, Rule.TOKE, stage, amount=lost)
