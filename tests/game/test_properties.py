"""What holds for every round, tried on seeded random ones under random houses."""

import math
import random
from fractions import Fraction
from types import SimpleNamespace

import pytest

from tests.support.game_rounds import seeded_round, varied_house
from tests.support.random_rounds import random_house, random_round
from tests.support.written_rounds import house, steps
from trainer.formats.packs.scenarios import write_scenario
from trainer.game.cards import RANKS, card
from trainer.game.procedure import play_round
from trainer.game.rules import Rule
from trainer.game.scenario import Insurance, Request, Scenario, Seat, Signal, excess_card, with_suits
from trainer.game.steps import Settlement, StepName, amount_of
from trainer.game.value import replace
from trainer.text.instructions import instruction
from trainer.text.rulebook import cited, rulebook


@pytest.fixture(scope="module")
def rounds():
    rng = random.Random(21)
    return [random_round(rng, at) for at in (random_house(rng) for _ in range(250)) for _ in range(8)]


def best(cards):
    low = sum(each.value for each in cards)
    return low + 10 if low <= 11 and any(each.rank == "A" for each in cards) else low


def rounded(at, amount, *, down=False):
    return (math.floor if down or at.rounding == "down" else math.ceil)(amount / at.round_to) * at.round_to


def hands_of(seat):
    """Each hand's cards, what it can win and what it can lose, worked out from the requests alone."""

    def hand(cards, *, free=False):
        return SimpleNamespace(cards=cards, wins=seat.bet, loses=0 if free else seat.bet, rescued=False)

    hands = [hand(list(seat.cards))]
    for index, part in enumerate(seat.play):
        for request in (each for each in part if not each.refused):
            own = hands[index]
            if len(request.cards) == 2:
                hands.insert(index + 1, hand([own.cards.pop(), request.cards[1]], free=request.free))
            own.cards += request.cards[:1]
            if request.cards and request.signal is Signal.DOUBLE:
                own.wins += request.amount or seat.bet
                own.loses += 0 if request.free else request.amount or seat.bet
            own.rescued |= request.signal is Signal.SURRENDER
    return hands


def winnings(at, seat, hand, *, split):
    """1 to 1, or the best bonus that the hand makes."""
    if best(hand.cards) != 21 or hand.wins > seat.bet or (split and not at.bonus_after_split):
        return hand.wins
    ranks, suits = "".join(sorted(each.rank for each in hand.cards)), {each.suit for each in hand.cards}
    made = {ranks, *(f"{number}-card-21" for number in range(len(hand.cards) + 1))}
    if len(suits) == 1:
        made |= {f"suited-{ranks}", f"spade-{ranks}" if suits == {"s"} else None}
    odds = [Fraction(*line.odds) for line in at.bonuses if line.name in made]
    return rounded(at, hand.wins * max(odds)) if odds else hand.wins


def expected_net(at, dealer, seat):
    """The seat's gain from the rules of the game, with no use of the procedure."""
    blackjack = len(dealer) == 2 and best(dealer) == 21
    asked, net = seat.insurance, 0
    if asked and not asked.refused:
        if asked.even_money:
            return seat.bet
        most = rounded(at, Fraction(seat.bet, 2), down=True)
        insured = min(asked.amount or most, most)
        net = rounded(at, insured * Fraction(*at.insurance_pays)) if blackjack else -insured
    if best(seat.cards) == 21:
        odd = seat.bet % at.blackjack_unit if at.blackjack_unit else 0
        tied = blackjack and at.natural_tie == "push"
        return net + (0 if tied else odd + rounded(at, (seat.bet - odd) * Fraction(*at.blackjack_pays)))
    hands, live, busts = hands_of(seat), [], []
    if hands[0].rescued and hands[0].wins == seat.bet:  # with no double, it is a surrender
        return net - seat.bet + rounded(at, Fraction(seat.bet, 2))
    for hand in hands:
        total, wins = best(hand.cards), winnings(at, seat, hand, split=len(hands) > 1)
        if hand.rescued:
            net -= seat.bet
        elif total > 21:
            busts.append(hand.loses)
        elif len(hand.cards) == at.charlie or (total == 21 and at.twenty_one == "wins"):
            net += wins
        else:
            live.append((total, wins, hand.loses))
    if blackjack:
        lost = {
            "all": sum(busts) + sum(loses for *_, loses in live),
            "one-bet": sum(busts) + seat.bet * bool(live),
            "one-per-hand": sum(busts) + seat.bet * len(live),
            "original-bet": seat.bet * bool(live or busts),
        }
        return net - lost[at.late_blackjack_takes]
    net -= sum(busts)
    if best(dealer) == 22 and at.dealer_22 == "pushes":
        return net
    house_total = best(dealer) if best(dealer) <= 21 else 0
    return net + sum(wins if total > house_total else -loses for total, wins, loses in live if total != house_total)


def test_the_sample_reaches_every_step_and_four_hands(rounds):
    assert {step.do for round_ in rounds for step in round_.steps} == set(StepName) - {
        StepName.EXCHANGE,
        StepName.LIMIT_BET,
        StepName.CALL,
        StepName.DEAL,
    }
    assert {len(hands) for round_ in rounds for hands in round_.hands.values()} == {1, 2, 3, 4}


def test_the_steps_add_up_to_the_net(rounds):
    games = [seeded_round(replace(varied_house(random.Random(seed)), side_bets=()), seed) for seed in range(1000)]
    assert {Rule.BONUS, Rule.RESCUE, Rule.FREE_DOUBLE, Rule.FREE_SPLIT} <= {s.rule for g in games for s in g.steps}
    for round_ in rounds + games:
        scenario = round_.scenario
        expected = {seat.number: expected_net(round_.house, scenario.dealer, seat) for seat in scenario.seats}
        assert round_.net() == expected, write_scenario(scenario)


def test_every_round_ends_with_each_wager_settled_once(rounds):
    for round_ in rounds:
        settled = sorted((step.spot.seat, step.spot.hand) for step in round_.steps if isinstance(step, Settlement))
        hands = [(seat, n + 1) for seat, hands in round_.hands.items() for n in range(len(hands))]
        assert settled == sorted(hands + [(seat, 0) for seat in round_.insurance])
        blackjack = len(round_.dealer) == 2 and best(round_.dealer) == 21
        assert sum(step.do is StepName.STOP for step in round_.steps) == (not blackjack)


def test_every_step_cites_a_rule_of_its_house_and_can_be_put_in_words(rounds):
    for round_ in rounds[::3]:
        for step in round_.steps:
            assert rulebook(round_.house)[step.rule].kind in ("rule of the game", "house convention")
            assert instruction(round_.house, step).endswith(".")


def test_nothing_that_a_house_sets_is_called_a_rule_of_the_game():
    rng = random.Random(5)
    for game in ("shoe", "hand-held"):
        books = [rulebook(replace(random_house(rng), game=game)) for _ in range(60)]
        for rule in books[0]:
            readings = {(book[rule].kind, book[rule].text) for book in books}
            assert len(readings) == 1 or {kind for kind, _ in readings} == {"house convention"}, rule
    assert cited(house(), Rule.DOUBLE_CARD).startswith(
        "How to deal the double card: The double card is dealt face down"
    )


def test_every_amount_can_be_paid_in_the_houses_units(rounds):
    assert not [step for round_ in rounds for step in round_.steps if (amount_of(step) or 0) % round_.house.round_to]


def test_a_round_written_down_deals_the_same_again(rounds):
    for round_ in rounds[::3]:
        again = play_round(round_.house, round_.scenario)
        assert (steps(again), again.notes) == (steps(round_), ())


def test_suits_are_filled_in_the_same_way_and_within_the_decks(rounds):
    for round_ in rounds[::10]:
        for decks in (1, 2):
            suited = with_suits(round_.scenario, decks)
            assert suited == with_suits(round_.scenario, decks)
            assert [each.rank for each in suited.all_cards()] == [each.rank for each in round_.scenario.all_cards()]
            assert all(each.suit for each in suited.all_cards())
            assert (excess_card(suited, decks) is None) == (excess_card(round_.scenario, decks) is None)


def test_the_suits_in_view_say_nothing_about_the_hole_card(rounds):
    for round_ in rounds[::10]:
        up_card, *_ = round_.scenario.dealer
        dealt = [with_suits(replace(round_.scenario, dealer=(up_card, card(hole))), 1) for hole in "A59K"]
        assert len({(each.dealer[0], each.seats) for each in dealt}) == 1


def test_a_scenario_of_nonsense_still_ends_and_cites_rules():
    rng = random.Random(7)

    def some(least, most):
        return tuple(card(rng.choice(RANKS)) for _ in range(rng.randint(least, most)))

    def request():
        signal = rng.choice(list(Signal))
        brings = rng.choice((0, {Signal.SPLIT: 2, Signal.SURRENDER: 0}.get(signal, 1)))
        return Request(signal, some(brings, brings), None, rng.random() < 0.2, rng.random() < 0.1)

    for _ in range(600):
        at = random_house(rng)
        play = tuple(tuple(request() for _ in range(rng.randint(0, 4))) for _ in range(rng.randint(0, 3)))
        asked = rng.choice((None, Insurance(None, rng.random() < 0.5, rng.random() < 0.5)))
        round_ = play_round(at, Scenario(some(1, 4), (Seat(1, 1000, some(2, 2), play, asked),)))
        assert round_.notes or all(hand.gain is not None for hand in round_.hands[1])
        cited = [*round_.steps, *(note.due for note in round_.notes if note.due)]
        assert {step.rule for step in cited} <= set(rulebook(at))
