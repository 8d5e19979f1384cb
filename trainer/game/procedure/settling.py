"""Settling what is left on the table when the dealer's hand is finished."""

from trainer.game.cards import could_be_blackjack, is_blackjack, total
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.procedure.insurance import settle_insurance
from trainer.game.procedure.results import pay_even, pay_natural, push, take
from trainer.game.procedure.side_bets import settle_waiting
from trainer.game.procedure.so_far import RoundSoFar
from trainer.game.rules import Rule
from trainer.game.steps import Settlement, Stage


def settle(round_: RoundSoFar, *, known: bool) -> None:
    """Without the dealer's whole hand (`known`), only a natural that cannot be tied has a result."""
    house, dealer = round_.house, round_.dealer
    blackjack, dealer_total = is_blackjack(dealer), total(dealer)
    for seat in house.in_settling_order(list(round_.hands)):
        left = [hand for hand in round_.hands[seat] if hand.gain is None]
        for hand in house.in_settling_order(left):
            if blackjack:
                round_.settle(_against_blackjack(house, hand, first=hand is left[0]))
            elif hand.natural and (known or house.natural_tie == "wins" or not could_be_blackjack(dealer)):
                round_.settle(pay_natural(house, hand, Stage.SETTLE))
            elif hand.bust and len(dealer) > 1:
                round_.settle(take(hand, Rule.BUST))
            elif known:
                round_.settle(_compared(hand, dealer_total))
        if blackjack and seat in round_.insurance:
            round_.settle(settle_insurance(house, round_.hands[seat][0], round_.insurance[seat], dealer))
        if round_.waiting:
            settle_waiting(round_, seat, known=known)


def _against_blackjack(house: House, hand: Hand, *, first: bool) -> Settlement:
    if hand.natural:
        return pay_natural(house, hand, Stage.SETTLE) if house.natural_tie == "wins" else push(hand, Rule.NATURAL_PUSH)
    if not (hand.split or hand.doubled):
        return take(hand, Rule.DEALER_BLACKJACK)
    if house.late_blackjack_takes == "all":
        return take(hand, Rule.LATE_BLACKJACK)
    loses_a_bet = first or house.late_blackjack_takes == "one-per-hand"
    return take(hand, Rule.LATE_BLACKJACK, only=hand.bet) if loses_a_bet else push(hand, Rule.LATE_BLACKJACK)


def _compared(hand: Hand, dealer_total: int) -> Settlement:
    if dealer_total > 21:
        return pay_even(hand, Rule.DEALER_BUST)
    lead = hand.total - dealer_total
    if lead > 0:
        return pay_even(hand, Rule.SPLIT_21 if is_blackjack(hand.cards) else Rule.HIGHER_WINS)
    return take(hand, Rule.LOWER_LOSES) if lead else push(hand, Rule.PUSH)
