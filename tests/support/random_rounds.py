"""Rounds for the engine's tests: written ones that must be sound, and seeded random ones."""

from typing import get_args, get_type_hints

from tests.support.written_rounds import deal, house, steps
from trainer.game.cards import RANKS, card
from trainer.game.house import House
from trainer.game.money import Odds
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import refusal
from trainer.game.scenario import HIT_SIGNALS, Insurance, Request, Scenario, Seat, Signal
from trainer.game.value import replace

TENS = ("10", "J", "Q", "K")
_CHOICES = {
    **{name: (True, False) if kind is bool else get_args(kind) for name, kind in get_type_hints(House).items()},
    "chips": (),
    "bonuses": (),
    **dict.fromkeys(("side_bets", "case_bets", "calls", "approvals", "call_words", "remedies"), ()),
    "charlie": (0, 0, 5),
    "double_on": ("any", "9-11", "10-11", "9-15"),
    "blackjack_unit": (0, 500),
    "max_hands": (2, 3, 4),
    "blackjack_pays": (Odds(3, 2), Odds(6, 5), Odds(7, 5), Odds(1, 1)),
    "insurance_pays": (Odds(2, 1), Odds(3, 2)),
    "round_to": (1, 25, 50, 100),
}


def sound(dealer, *seats, **settings):
    """The round, which must use exactly the cards and the requests that are written."""
    round_ = deal(dealer, *seats, **settings)
    assert round_.notes == ()
    return round_


def dealt(dealer, *seats, **settings):
    return steps(sound(dealer, *seats, **settings))


def won(dealer, *seats, **settings):
    """What the first seat gains, in whole money: halves and quarters are exact as floats."""
    return sound(dealer, *seats, **settings).net()[1] / 100


def random_house(rng):
    return house(**{name: rng.choice(choices) for name, choices in _CHOICES.items() if choices})


def random_round(rng, at):
    """Players who ask for anything at all. The round's scenario holds what they asked for and the cards that came."""
    ranks = rng.choice((RANKS, RANKS, ("A", "8", "K", "10"), ("A", "2", "3", "5", "K")))

    def draw():
        return card(rng.choice(ranks))

    def player(hand, hands, asked):
        if rng.random() >= 0.9:
            return None
        signal = rng.choice((*Signal, Signal.SPLIT, Signal.SPLIT, Signal.SPLIT, Signal.DOUBLE))
        staked = signal in (Signal.DOUBLE, Signal.SPLIT) and rng.random() < 0.2
        spoken = signal in (Signal.HIT, Signal.STAND) and rng.random() < 0.2
        request = Request(signal, amount=rng.choice((100, hand.bet + 100)) if staked else None, spoken=spoken)
        if refusal(at, hand, hands, request, up):
            return replace(request, refused=True)
        if signal is Signal.SPLIT:
            return replace(request, cards=(draw(), draw()))
        return replace(request, cards=(draw(),)) if signal in HIT_SIGNALS or signal is Signal.DOUBLE else request

    up = draw()
    seats = []
    for number in sorted(rng.sample(range(1, 8), rng.randint(1, 7))):
        cards = draw(), draw()
        asked = rng.choice((None, None, Insurance(), Insurance(rng.randint(1, 60) * 100), Insurance(even_money=True)))
        if asked:
            natural = sorted(each.value for each in cards) == [1, 10]
            even_money = natural and at.even_money and at.natural_tie == "push"
            allowed = even_money if asked.even_money else natural or at.insurance_for == "anyone"
            asked = replace(asked, refused=up.value != 1 or not allowed)
        seats.append(Seat(number, rng.randint(5, 99) * 100, cards, insurance=asked))
    return play_round(at, Scenario((up,), tuple(seats)), draw, player)
