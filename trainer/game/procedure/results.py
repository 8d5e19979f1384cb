"""What a hand comes to: each way in which one is paid, taken or pushed."""

from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import EVEN, Money
from trainer.game.rules import Rule
from trainer.game.steps import Pay, Push, Stage, Take


def pay_even(hand: Hand, rule: Rule, stage: Stage = Stage.SETTLE) -> Pay:
    return Pay(hand.wager, hand.stake, hand, rule, stage, odds=EVEN, amount=hand.stake)


def pay_natural(house: House, hand: Hand, stage: Stage) -> Pay:
    odds = house.blackjack_pays
    return Pay(hand.wager, hand.bet, hand, Rule.NATURAL_PAYS, stage, odds=odds, amount=house.winnings(hand.bet, odds))


def take(hand: Hand, rule: Rule, stage: Stage = Stage.SETTLE, *, only: Money | None = None) -> Take:
    return Take(hand.wager, hand.stake, hand, rule, stage, amount=only or hand.stake)


def push(hand: Hand, rule: Rule) -> Push:
    return Push(hand.wager, hand.stake, hand, rule, Stage.SETTLE)
