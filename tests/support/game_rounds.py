"""Seeded rounds with bonuses, rescues and free bets, played by players who want whatever the house has."""

import random
from functools import cache

import yaml

from tests.support.every_setting import any_house
from tests.support.written_rounds import house
from trainer.formats.houses.settings import write_house
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.pay_tables import usual_table
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import closing_rule, refusal
from trainer.game.procedure.results import may_win_a_super_bonus
from trainer.game.scenario import Request, Scenario, Seat, Signal, excess_card
from trainer.game.wagers import SideBet

# Short shoes bring up long hands, the lines of three cards, and pairs.
_SHOES = ("A23456789JQK10", "A23456789JQK10", "A234", "678", "77K", "456K", "AK6")
_WANTED = (
    (Request(Signal.SPLIT, free=True), 0.8),
    (Request(Signal.SPLIT), 0.3),
    (Request(Signal.DOUBLE, free=True), 0.8),
    (Request(Signal.DOUBLE), 0.15),
    (Request(Signal.SURRENDER), 0.1),
    (Request(Signal.TAP), 0.9),
)
_BRINGS = {Signal.SPLIT: 2, Signal.SURRENDER: 0}


def game_round(rng, rules):
    """One that the house's decks can deal, and that has no super bonus in it."""
    while True:
        round_ = _deal(rng, rules)
        sevens = any(may_win_a_super_bonus(rules, hand, round_.dealer[0]) for hand in round_.all_hands)
        if not (sevens or excess_card(round_.scenario, rules.decks)):
            return round_


def _deal(rng, rules):
    ranks, suits = rng.choice(_SHOES), rng.choice(("shdc", "shdc", "sh"))
    shoe = [each for each in rules.one_deck if each.rank in ranks and each.suit in suits]
    up = rng.choice(shoe)

    def draw():
        return rng.choice(shoe)

    def player(hand, hands, asked):
        if closing_rule(rules, hand, hands):
            return None
        for request, chance in _WANTED:
            keen = rng.random() < (0.5 if hand.doubled else chance)
            sensible = hand.total < 19 or request.signal is Signal.SPLIT
            if keen and sensible and not refusal(rules, hand, hands, request, up):
                cards = tuple(draw() for _ in range(_BRINGS.get(request.signal, 1)))
                return Request(request.signal, cards, free=request.free)
        return None

    seats = []
    for number in range(1, rng.randint(2, 4)):
        side_bets = tuple((each.bet, rng.randint(1, 9) * 100) for each in rules.side_bets if rng.random() < 0.4)
        bet, toke = rng.randint(25, 60) * 100, rng.choice((0, 0, 200))
        seats.append(Seat(number, bet, (draw(), draw()), side_bets=side_bets, toke=toke))
    return play_round(rules, Scenario((up,), tuple(seats)), draw, player)


def house_text(rules):
    return yaml.safe_dump(write_house(rules), allow_unicode=True)


@cache
def game_houses():
    """By the name of a file: the two games, and each with other habits."""
    return {
        "spanish.yaml": house("spanish-21"),
        "free.yaml": house("free-bet"),
        "bonus-at-the-end.yaml": house(bonuses=USUAL_BONUSES, bonus_after_split=False, double_cards="3"),
        "free-no-hole.yaml": house("free-bet", hole_card="none", side_bets_settled="with-hand"),
    }


@cache
def rounds_of_the_games():
    """The name of a house and a round, the houses in turn."""
    rng = random.Random(22)
    return [(name, game_round(rng, rules)) for _ in range(150) for name, rules in game_houses().items()]


def any_game_house(rng):
    """Every setting is drawn by lot, and it offers the side bets that are settled last."""
    bets = (SideBet.PUSH_22, SideBet.POT_OF_GOLD, rng.choice((SideBet.LUCKY_LADIES, SideBet.MATCH_THE_DEALER)))
    plain = {"case_bets": False, "calls": (), "approvals": (), "call_words": (), "decks": 8}
    return any_house(rng, side_bets=tuple(map(usual_table, bets)), **plain)
