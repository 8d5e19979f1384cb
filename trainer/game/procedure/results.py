"""Who wins, and how much: what a hand comes to, and the toke that follows it. No other module works that out."""

from typing import Literal, assert_never

from trainer.game.basis import Basis, OfDealer
from trainer.game.cards import is_blackjack
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import EVEN, Money
from trainer.game.steps import Pay, Push, Settlement, Stage, Surrender, Take
from trainer.game.value import replace
from trainer.game.wagers import toke_at


def dealer_over_21(house: House, dealer: int) -> Literal[Basis.DEALER_BUST, Basis.DEALER_22] | None:
    """What the house makes of the dealer's total, where that settles the hands without comparing them.

    The step on which the dealer stops cites its rule too, so the two cannot disagree.
    """
    if dealer == 22 and house.dealer_22 == "pushes":
        return Basis.DEALER_22
    return Basis.DEALER_BUST if dealer > 21 else None


def against_total(house: House, hand: Hand, player: int, dealer: int) -> Pay | Take | Push:
    """Where neither has a blackjack. The totals are given, so that a miscount can be followed to its result too."""
    if player > 21:
        return take(hand, Basis.BUST)
    match basis := dealer_over_21(house, dealer):
        case Basis.DEALER_BUST:
            return pay_even(hand, basis)
        case Basis.DEALER_22:
            return push(hand, basis)
        case None:
            if player > dealer:
                return pay_even(hand, Basis.SPLIT_21 if is_blackjack(hand.cards) else Basis.HIGHER)
            return take(hand, Basis.LOWER) if player < dealer else push(hand, Basis.EQUAL)
        case _:
            assert_never(basis)


def against_blackjack(house: House, hand: Hand, *, first: bool) -> Pay | Take | Push:
    """`first` is whether it is the first of its seat's hands that are still on the table."""
    if hand.natural:
        return pay_natural(house, hand, Stage.SETTLE) if house.natural_tie == "wins" else push(hand, Basis.NATURAL_TIE)
    if not (hand.split or hand.doubled):
        return take(hand, Basis.DEALER_BLACKJACK)
    if house.late_blackjack_takes == "all":
        return take(hand, Basis.LATE_BLACKJACK)
    loses_a_bet = first or house.late_blackjack_takes == "one-per-hand"
    return take(hand, Basis.LATE_BLACKJACK, only=hand.bet) if loses_a_bet else push(hand, Basis.LATE_BLACKJACK)


def in_its_turn(house: House, hand: Hand) -> Pay | Take | None:
    """The result of a hand that its own cards have finished."""
    if hand.bust:
        return take(hand, Basis.BUST, Stage.PLAY)
    return pay_even(hand, Basis.CHARLIE, Stage.PLAY) if 0 < house.charlie <= len(hand.cards) else None


def bust_waits_for_blackjack(house: House, hand: Hand) -> bool:
    """Whether a dealer blackjack would cost the hand less than its bust does."""
    return house.late_blackjack_takes == "original-bet" and bool(hand.split or hand.doubled)


def holds_against_anything(house: House, step: Settlement) -> bool:
    """Whether the result is the same whatever the dealer holds."""
    return step.basis.of_dealer is OfDealer.NOTHING or (step.basis is Basis.NATURAL and house.natural_tie == "wins")


def pay_even(hand: Hand, basis: Basis, stage: Stage = Stage.SETTLE) -> Pay:
    return Pay(hand.wager, hand.stake, hand, basis, stage, odds=EVEN, amount=hand.stake)


def pay_natural(house: House, hand: Hand, stage: Stage) -> Pay:
    return _at_a_naturals_odds(house, pay_even(hand, Basis.NATURAL, stage))


def _at_a_naturals_odds(house: House, step: Pay) -> Pay:
    stake = step.stake
    return replace(step, odds=house.blackjack_pays, amount=house.natural_wins(stake), at_evens=house.at_evens(stake))


def take(hand: Hand, basis: Basis, stage: Stage = Stage.SETTLE, *, only: Money | None = None) -> Take:
    return Take(hand.wager, hand.stake, hand, basis, stage, amount=only or hand.stake)


def push(hand: Hand, basis: Basis) -> Push:
    return Push(hand.wager, hand.stake, hand, basis, Stage.SETTLE)


def settle_toke(house: House, toke: Money, first_hand: Settlement) -> Pay | Take | Push:
    """It follows the seat's first hand, and is never doubled, split or insured."""
    wager, hand, stage = toke_at(first_hand.spot.seat), first_hand.hand, first_hand.stage
    if isinstance(first_hand, Pay):
        paid = Pay(wager, toke, hand, Basis.TOKE, stage, odds=EVEN, amount=toke)
        return _at_a_naturals_odds(house, paid) if first_hand.basis is Basis.NATURAL else paid
    lost = house.surrender_takes(toke) if isinstance(first_hand, Surrender) else toke
    if isinstance(first_hand, Push) or not lost:
        return Push(wager, toke, hand, Basis.TOKE, stage)
    return Take(wager, toke, hand, Basis.TOKE, stage, amount=lost)
