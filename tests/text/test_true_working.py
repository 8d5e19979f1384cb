"""Under every value of every setting, what is said of a settlement is true.

Totals and results are worked out again, from the cards and the house alone. The sentences are searched for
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
from tests.support.side_bet_lines import bonus_odds
from tests.support.worked_results import due_to, due_to_hand, is_blackjack, money_on, outcome, points, sign, total
from tests.support.written_rounds import house as built_in
from trainer.game.basis import Basis
from trainer.game.rules import Rule
from trainer.game.steps import Settlement, Stage, Stop
from trainer.game.value import replace
from trainer.practice.drills.generator import deal_round
from trainer.practice.drills.stakes import Stakes
from trainer.text.instructions import instruction
from trainer.text.rulebook import rulebook
from trainer.text.working import working

ROUNDS = 12  # of seven seats, for each value
SIGNS = {
    1: r"\b(beats|wins|won|pays?|paid)\b",
    0: r"\b(ties?|push(es)?)\b",
    -1: r"\b(loses(?! nothing)|lost|take|pick up)\b",
}
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
GAMES = ("spanish-21", "free-bet")
ADDING_UP = r"\b(?:[2-9AJQK]|10)(?:,? \+ (?:[2-9AJQK]|10) = \d+(?: or \d+)?)+"
BUST = r"(?<!without a )(?<!not )\bbust(s|ed)?\b"
ALL_WIN = r"(?i)\b(every|each|all)\b[^.]*\bwins?\b"


@cache
def rounds_under(name):
    if name in GAMES:
        return rounds_of(name)
    rng, rounds = random.Random(name), []
    for value in SETTINGS[name] * ROUNDS:
        house = any_house(rng, **{name: value})
        stakes = Stakes(house, rng, level=3, odd=True)
        stakes.toke_share = 0.3
        rounds.append(deal_round(house, rng, seats=7, level=3, stakes=stakes))
    return rounds


def rounds_of(game):
    """A built-in house, whose rarer results the houses that are drawn by lot seldom reach."""
    rng, house = random.Random(game), built_in(game)
    stakes = Stakes(house, rng, level=3, odd=True)
    stakes.toke_share = 0.3
    return [deal_round(house, rng, seats=7, level=3, stakes=stakes) for _ in range(ROUNDS * 10)]


def settlements(round_):
    return [step for step in round_.steps if isinstance(step, Settlement)]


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
        stake = step.hand.bet if step.spot.is_hand else stake  # a lammer wins a bonus as the bet would
        odd = stake % house.blackjack_unit if house.blackjack_unit and odds is house.blackjack_pays else 0
        true |= {math.floor(stake * Fraction(*odds)), house.blackjack_unit, odd, stake - odd, gain - odd}
        if Fraction(*odds) != 1:
            assert gain in said or (odd and {odd, gain - odd} - {0} <= said), "the winnings are worked out"
    assert said <= true
    check_sums(text)
    named = [Fraction(int(win), int(against)) for win, against in re.findall(r"(?<!¢)\b(\d+) to (\d+)", text)]
    assert not named or Fraction(*odds or (1, 1)) in named


def check_totals(round_, step, text, result):
    player, dealer = total(step.hand.cards), total(round_.dealer)
    for line in re.findall(r"\b\d-\d-\d\b", text):
        assert line.split("-") == sorted(card.rank for card in step.hand.cards)
    figures = [
        int(each) for each in re.findall(r"\b\d+\b", re.sub(r"¢\d+|\d+ to \d+|[x/] \d+|\d-\d-\d|\d[♠♥♦♣]", "", text))
    ]
    assert set(figures) <= {player, dealer, len(step.hand.cards), 21}
    for first, verb, second in re.findall(r"(\d+) (beats|loses|ties)\D*(\d+)", text):
        assert (int(first), int(second)) == (player, dealer)
        assert re.fullmatch(SIGNS[sign(player - dealer)], verb)
    if re.search(BUST, text):
        assert (player > 21 and result < 0) or (dealer > 21 and result > 0)
    if step.stage is Stage.SETTLE and not (is_blackjack(round_.dealer) or is_blackjack(step.hand.cards)):
        deciding = {player} if player > 21 else {dealer} if dealer > 21 else {player, dealer}
        assert deciding <= set(figures), "the totals that decide it are given"


def check_lammers_and_bonuses(round_, step, text, gain, odds):
    hand, lammers = step.hand, step.hand.free_bet + step.hand.free_double
    assert ("lammer" in text) is bool(lammers and outcome(round_, step, gain))
    assert ("lammers" in text) is ("lammer" in text and lammers == 2)
    for money, won in re.findall(r"(?:¢(\d+) and )?\w+ lammers? wins? ¢(\d+)", text):
        assert (int(money or 0), int(won)) == (money_on(hand), money_on(hand) + lammers * hand.bet)
    for stake, made in re.findall(r"\d on (?:a lammer worth )?¢(\d+)(?:, rounded \w+,)? is ¢(\d+)", text):
        assert (int(stake), int(made)) == (hand.bet, gain)
        assert ("rounded" in text) is (hand.bet * Fraction(*odds) != gain)
    for number in re.findall(r"(\w+) cards make 21", text.lower()):
        assert (NUMBERS.index(number), total(hand.cards)) == (len(hand.cards), 21)
    suits = {card.suit for card in hand.cards}
    assert "suited" not in text or len(suits) == 1
    assert "spades" not in text or suits == {"s"}
    assert "bonus" not in text or not odds, "a bonus is only mentioned to say that there is none"
    assert "doubled" not in text or hand.doubled
    assert "split hand" not in text or (hand.split and not round_.house.bonus_after_split)
    assert "not in the bonus table" not in text or bonus_odds(round_.house.bonuses, hand.cards) == 1


def check_settlement(round_, step):
    house, (gain, odds) = round_.house, due_to(round_, step)
    assert step.gain == gain
    result = outcome(round_, step, gain)
    order = in_cents(instruction(house, step), house)
    assert amounts(order) == {abs(gain)} - {0}
    assert re.search(SIGNS[result], order.lower())
    text = without_the_adding_up(in_cents(working(round_, step), house), step.hand.cards, round_.dealer)
    assert re.search(r"[a-z]{3}", re.sub(r"(The hand|Player|Dealer):", "", text)), "there is a reason"
    assert {each for each, words in SIGNS.items() if re.search(words, text)} <= {result}
    check_amounts(house, step, text, gain, odds)
    if step.spot.is_hand:
        check_totals(round_, step, text, result)
        check_lammers_and_bonuses(round_, step, text, gain, odds)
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


@pytest.mark.parametrize("name", [*SETTINGS, *GAMES])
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
    rounds = [round_ for name in (*SETTINGS, *GAMES) for round_ in rounds_under(name)]
    bases = Counter(step.basis for round_ in rounds for step in settlements(round_))
    assert [basis for basis in Basis if bases[basis] < 5] == []
    hands = [step for round_ in rounds for step in settlements(round_) if step.spot.is_hand]
    assert sum(step.rule is Rule.BONUS for step in hands) >= 5
    assert sum(step.stake == 0 and step.do == "take" for step in hands) >= 5
    totals = Counter(total(round_.dealer) for round_ in rounds)
    assert [each for each in range(17, 27) if totals[each] < 5] == []
