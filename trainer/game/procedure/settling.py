"""Settling what is left on the table when the dealer's hand is finished."""

from trainer.game.cards import could_be_blackjack, is_blackjack, total
from trainer.game.procedure.insurance import settle_insurance
from trainer.game.procedure.results import against_blackjack, against_total, pay_natural
from trainer.game.procedure.side_bets import settle_waiting
from trainer.game.procedure.so_far import RoundSoFar
from trainer.game.steps import Stage


def settle(round_: RoundSoFar, *, known: bool) -> None:
    """Without the dealer's whole hand (`known`), only a natural that cannot be tied has a result."""
    house, dealer = round_.house, round_.dealer
    blackjack, dealer_total = is_blackjack(dealer), total(dealer)
    for seat in house.in_settling_order(list(round_.hands)):
        left = [hand for hand in round_.hands[seat] if hand.gain is None]
        for hand in house.in_settling_order(left):
            if blackjack:
                round_.settle(against_blackjack(house, hand, first=hand is left[0]))
            elif hand.natural and (known or house.natural_tie == "wins" or not could_be_blackjack(dealer)):
                round_.settle(pay_natural(house, hand, Stage.SETTLE))
            elif known or (hand.bust and len(dealer) > 1):
                round_.settle(against_total(house, hand, hand.total, dealer_total))
        if blackjack and seat in round_.insurance:
            round_.settle(settle_insurance(house, round_.hands[seat][0], round_.insurance[seat], dealer))
        if round_.waiting:
            settle_waiting(round_, seat, known=known)
