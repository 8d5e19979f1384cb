"""Under every value of every setting, what is said of a settlement is true.

Totals and results are worked out again here, from the cards and the house alone. The sentences are searched for
figures and for words of winning and losing, so that they can be reworded freely.
"""

import math
import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from tests.support.every_setting import SETTINGS, any_house
from tests.support.side_bet_lines import odds_won
from trainer.game.basis import Basis
from trainer.game.rules import Rule
from trainer.game.scenario import Signal
from trainer.game.steps import Settlement, Stage, Stop
from trainer.game.value import replace
from trainer.practice.drills.generator import deal_round
from trainer.practice.drills.stakes import Stakes
from trainer.text.instructions import instruction
from trainer.text.rulebook import rulebook
from trainer.text.working import working

ROUNDS = 12  # of seven seats, for each value
SIGNS = {1: r"\b(beats|wins|won|pays?|paid)\b", 0: r"\b(ties?|push(es)?)\b", -1: r"\b(loses(?! nothing)|lost|take)\b"}
ADDING_UP = r"\b(?:[2-9AJQK]|10)(?:,? \+ (?:[2-9AJQK]|10) = \d+(?: or \d+)?)+"
BUST = r"(?<!without a )(?<!not )\bbust(s|ed)?\b"
ALL_WIN = r"(?i)\b(every|each|all)\b[^.]*\bwins?\b"


@cache
def rounds_under(name):
    rng, rounds = random.Random(name), []
    for value in SETTINGS[name] * ROUNDS:
        house = any_house(rng, **{name: value})
        stakes = Stakes(house, rng, level=3, odd=True)
        stakes.toke_share = 0.3
        rounds.append(deal_round(house, rng, seats=7, level=3, stakes=stakes))
    return rounds


def settlements(round_):
    return [step for step in round_.steps if isinstance(step, Settlement)]


# The results, worked out again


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
    house, seat, stake = round_.house, round_.scenario.seat(hand.seat), hand.bet + hand.doubled
    player, dealer, dealer_blackjack = total(hand.cards), total(round_.dealer), is_blackjack(round_.dealer)
    if seat.insurance and seat.insurance.even_money and not seat.insurance.refused:
        return stake, None
    if has_surrendered(seat):
        return at_odds(house, stake, (1, 2)) - stake, None
    if is_blackjack(hand.cards) and not hand.split:
        tied = dealer_blackjack and house.natural_tie == "push"
        return (0, None) if tied else (on_a_natural(house, stake), house.blackjack_pays)
    if has_left(round_, hand):
        return -stake if player > 21 else stake, None
    if dealer_blackjack:
        first = next(each for each in round_.hands[hand.seat] if not has_left(round_, each))
        one_bet = hand.wager == first.wager or house.late_blackjack_takes == "one-per-hand"
        return -stake if house.late_blackjack_takes == "all" else -hand.bet if one_bet else 0, None
    if player > 21:
        return -stake, None
    if dealer == 22 and house.dealer_22 == "pushes":
        return 0, None
    return stake * (1 if dealer > 21 else sign(player - dealer)), None


def has_surrendered(seat):
    granted = (each for part in seat.play for each in part if not (each.refused or each.spoken))
    return any(each.signal is Signal.SURRENDER for each in granted)


def has_left(round_, hand):
    """In its turn, as a bust or a Charlie."""
    if total(hand.cards) > 21:
        return not (round_.house.late_blackjack_takes == "original-bet" and (hand.split or hand.doubled))
    return 0 < round_.house.charlie <= len(hand.cards)


def due_to(round_, step):
    house, seat, stake = round_.house, round_.scenario.seat(step.spot.seat), step.stake
    if step.spot.is_insurance:
        odds = house.insurance_pays if is_blackjack(round_.dealer) else None
    elif step.spot.is_side_bet:
        won = odds_won(house.pay_table(step.spot.kind), seat.cards, round_.dealer)
        odds = won.as_integer_ratio() if won and won > 0 else None
    else:
        gain, odds = due_to_hand(round_, step.hand)
        if step.spot.is_hand:
            return gain, odds
        if has_surrendered(seat):
            return at_odds(house, stake, (1, 2)) - stake, None
        return on_a_natural(house, stake) if odds else stake * sign(gain), odds
    return at_odds(house, stake, odds) if odds else -stake, odds


def sign(number):
    return (number > 0) - (number < 0)


# What a sentence claims


def in_cents(text, house):
    """With each amount of money as ¢ and its cents."""
    amount = re.escape(house.currency) + r" ?(\d+(?:,\d{3})*(?:\.\d\d)?)"
    return re.sub(amount, lambda found: f"¢{Fraction(found[1].replace(',', '')) * 100}", text)


def amounts(text):
    return {int(each) for each in re.findall(r"¢(\d+)", text)}


def without_the_adding_up(text, *hands):
    """Each running total must be of one of these hands, and right at every card."""
    for chain in re.findall(ADDING_UP, text):
        ranks = chain.split()[:1]
        for rank, low, high in re.findall(r"\+ (\w+) = (\d+)(?: or (\d+))?", chain):
            ranks.append(rank)
            assert (int(high or low), int(low)) == (points(ranks), points(ranks) - (10 if high else 0))
        assert ranks in [[card.rank for card in cards] for cards in hands]
    return re.sub(ADDING_UP, "", text)


def check_sums(text):
    for first, second, made in re.findall(r"¢(\d+) \+ ¢(\d+) = ¢(\d+)", text):
        assert int(first) + int(second) == int(made)
    for stake, times, over, made in re.findall(r"¢(\d+) x (\d+)(?: / (\d+))?[^¢]*¢(\d+)", text):
        assert int(stake) * int(times) // int(over or 1) == int(made)


def check_amounts(house, step, text, gain, odds):
    stake, said = step.stake, amounts(text)
    true = {stake, abs(gain), stake + gain if gain < 0 else gain - stake}
    if step.spot.is_hand:
        true |= {step.hand.bet, step.hand.doubled}
    if odds:
        odd = stake % house.blackjack_unit if house.blackjack_unit and odds is house.blackjack_pays else 0
        true |= {math.floor(stake * Fraction(*odds)), house.blackjack_unit, odd, stake - odd, gain - odd}
        if Fraction(*odds) != 1:
            assert gain in said or (odd and {odd, gain - odd} - {0} <= said), "the winnings are worked out"
    assert said <= true
    check_sums(text)
    named = [Fraction(int(win), int(against)) for win, against in re.findall(r"(?<!¢)\b(\d+) to (\d+)", text)]
    assert not named or Fraction(*odds or (1, 1)) in named


def check_totals(round_, step, text, gain):
    player, dealer = total(step.hand.cards), total(round_.dealer)
    figures = [int(each) for each in re.findall(r"\b\d+\b", re.sub(r"¢\d+|\d+ to \d+|[x/] \d+", "", text))]
    assert set(figures) <= {player, dealer, len(step.hand.cards), 21}
    for first, verb, second in re.findall(r"(\d+) (beats|loses|ties)\D*(\d+)", text):
        assert (int(first), int(second)) == (player, dealer)
        assert re.fullmatch(SIGNS[sign(player - dealer)], verb)
    if re.search(BUST, text):
        assert (player > 21 and gain < 0) or (dealer > 21 and gain > 0)
    if step.stage is Stage.SETTLE and not (is_blackjack(round_.dealer) or is_blackjack(step.hand.cards)):
        deciding = {player} if player > 21 else {dealer} if dealer > 21 else {player, dealer}
        assert deciding <= set(figures), "the totals that decide it are given"


def check_settlement(round_, step):
    house, (gain, odds) = round_.house, due_to(round_, step)
    assert step.gain == gain
    order = in_cents(instruction(house, step), house)
    assert amounts(order) == {abs(gain)} - {0}
    assert re.search(SIGNS[sign(gain)], order.lower())
    text = without_the_adding_up(in_cents(working(round_, step), house), step.hand.cards, round_.dealer)
    assert re.search(r"[a-z]{3}", re.sub(r"\w[\w ]*:", "", text)), "there is a reason"
    assert {each for each, words in SIGNS.items() if re.search(words, text)} <= {sign(gain)}
    check_amounts(house, step, text, gain, odds)
    if step.spot.is_hand:
        check_totals(round_, step, text, gain)
    if re.search(r"\b(no|not a) blackjack", text):
        assert not is_blackjack(round_.dealer)
    elif "blackjack" in text:
        assert is_blackjack(round_.dealer) or (is_blackjack(step.hand.cards) and gain > 0)


def check_stop(round_, stop):
    """Neither the step before settling nor the rulebook may promise a win that does not follow."""
    dealer, rules = total(round_.dealer), rulebook(round_.house)
    left = [step.hand for step in settlements(round_) if step.stage is Stage.SETTLE and step.spot.is_hand]
    all_win = all(due_to_hand(round_, hand)[0] > 0 for hand in left if total(hand.cards) <= 21)
    text = without_the_adding_up(working(round_, stop), round_.dealer)
    assert {int(each) for each in re.findall(r"\d+", text)} <= {dealer, 17, 21}
    if re.search(BUST, text) or re.search(ALL_WIN, f"{text} {rules[stop.rule].text}"):
        assert dealer > 21
        assert all_win
        if any(total(hand.cards) > 21 for hand in left):
            assert "unless it has bust" in rules[stop.rule].text
    if dealer > 21 and not all_win:
        assert str(dealer) in rules[Rule.DEALER_BUST].text, "the rule of the dealer's bust names its exception"


@pytest.mark.parametrize("name", SETTINGS)
def test_every_settlement_has_a_true_working(name):
    for round_ in rounds_under(name):
        for step in round_.steps:
            try:
                if isinstance(step, Settlement):
                    check_settlement(round_, step)
                elif isinstance(step, Stop):
                    check_stop(round_, step)
            except AssertionError as error:
                error.add_note(f"{working(round_, step)}\n{step}\n{replace(round_.house, chips=())}")
                raise


def test_the_rounds_reach_every_basis_and_every_total_that_a_dealer_stops_on():
    rounds = [round_ for name in SETTINGS for round_ in rounds_under(name)]
    bases = Counter(step.basis for round_ in rounds for step in settlements(round_))
    assert [basis for basis in Basis if bases[basis] < 5] == []
    totals = Counter(total(round_.dealer) for round_ in rounds)
    assert [each for each in range(17, 27) if totals[each] < 5] == []
