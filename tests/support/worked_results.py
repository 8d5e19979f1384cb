"""What each wager comes to, worked out again from the cards and the house alone."""

import math
from fractions import Fraction

from tests.support.side_bet_lines import bonus_odds, odds_won
from trainer.game.scenario import Signal
from trainer.game.value import replace


def points(ranks):
    hard = sum(1 if rank == "A" else 10 if rank in "JQK" else int(rank) for rank in ranks)
    return hard + 10 if "A" in ranks and hard <= 11 else hard


def total(cards):
    return points([card.rank for card in cards])


def is_blackjack(cards):
    return len(cards) == 2 and total(cards) == 21


def at_odds(house, stake, odds):
    units = stake * Fraction(*odds) / house.round_to
    return (math.ceil if house.rounding == "up" else math.floor)(units) * house.round_to


def on_a_natural(house, stake):
    odd = stake % house.blackjack_unit if house.blackjack_unit else 0
    return at_odds(house, stake - odd, house.blackjack_pays) + odd


def due_to_hand(round_, hand):
    """The gain, and the odds where those are not 1 to 1."""
    house, seat, stake = round_.house, round_.scenario.seat(hand.seat), money_on(hand)
    player, dealer, dealer_blackjack = total(hand.cards), total(round_.dealer), is_blackjack(round_.dealer)
    if seat.insurance and seat.insurance.even_money and not seat.insurance.refused:
        return stake, None
    if has_surrendered(round_, hand):
        return -hand.bet if hand.doubled else at_odds(house, stake, (1, 2)) - stake, None
    if is_blackjack(hand.cards) and not hand.split:
        tied = dealer_blackjack and house.natural_tie == "push"
        return (0, None) if tied else (on_a_natural(house, stake), house.blackjack_pays)
    if has_left(round_, hand):
        return (-stake, None) if player > 21 else won_by(house, hand)
    if dealer_blackjack:
        first = next(each for each in round_.hands[hand.seat] if not has_left(round_, each))
        one_bet = hand.wager == first.wager or house.late_blackjack_takes == "one-per-hand"
        return -stake if house.late_blackjack_takes == "all" else -hand.bet if one_bet else 0, None
    if player > 21:
        return -stake, None
    if dealer == 22 and house.dealer_22 == "pushes":
        return 0, None
    return won_by(house, hand) if dealer > 21 or player > dealer else (stake * sign(player - dealer), None)


def money_on(hand):
    return (0 if hand.free_bet else hand.bet) + (0 if hand.free_double else hand.doubled)


def won_by(house, hand):
    barred = hand.doubled or (hand.split and not house.bonus_after_split)
    odds = Fraction(1 if barred else bonus_odds(house.bonuses, hand.cards)).as_integer_ratio()
    return (hand.bet + hand.doubled, None) if odds == (1, 1) else (at_odds(house, hand.bet, odds), odds)


def lammers_at(seat):
    return sum(each.free for part in seat.play for each in part if not (each.refused or each.spoken))


def has_surrendered(round_, hand):
    parts = round_.scenario.seat(hand.seat).play[hand.number - 1 : hand.number]
    granted = (each for part in parts for each in part if not (each.refused or each.spoken))
    return any(each.signal is Signal.SURRENDER for each in granted)


def has_left(round_, hand):
    """In its turn, as a bust, a Charlie, a 21 or a rescue."""
    if has_surrendered(round_, hand) or (total(hand.cards) == 21 and round_.house.twenty_one == "wins"):
        return True
    if total(hand.cards) > 21:
        return not (round_.house.late_blackjack_takes == "original-bet" and (hand.split or hand.doubled))
    return 0 < round_.house.charlie <= len(hand.cards)


def due_to(round_, step):
    house, seat, stake = round_.house, round_.scenario.seat(step.spot.seat), step.stake
    if step.spot.is_insurance:
        odds = house.insurance_pays if is_blackjack(round_.dealer) else None
    elif step.spot.is_side_bet:
        won = odds_won(house.pay_table(step.spot.kind), seat.cards, round_.dealer, lammers_at(seat))
        odds = won.as_integer_ratio() if won and won > 0 else None
    else:
        gain, odds = due_to_hand(round_, step.hand)
        if step.spot.is_hand:
            return gain, odds
        if has_surrendered(round_, step.hand) and not step.hand.doubled:
            return at_odds(house, stake, (1, 2)) - stake, None
        return (on_a_natural(house, stake), odds) if odds is house.blackjack_pays else (stake * sign(gain), None)
    return at_odds(house, stake, odds) if odds else -stake, odds


def sign(number):
    return (number > 0) - (number < 0)


def outcome(round_, step, gain):
    """1, 0 or -1. A hand with only lammers moves no money when it loses, so it is judged as if they were chips."""
    if not step.spot.is_hand:
        return sign(gain)
    return sign(due_to_hand(round_, replace(step.hand, free_bet=False, free_double=False))[0])
