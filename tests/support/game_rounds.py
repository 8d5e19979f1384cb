"""Seeded rounds of Spanish 21, Free Bet and houses with habits of their own, whose players ask for anything."""

import random
from functools import cache

import yaml

from tests.support.every_setting import any_house
from tests.support.written_rounds import house, offering
from trainer.formats.houses.settings import write_house
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.cards import card
from trainer.game.floor import CallId
from trainer.game.hands import first_hand
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import refusal
from trainer.game.procedure.results import may_win_a_super_bonus
from trainer.game.procedure.side_bets import insurance_refusal
from trainer.game.scenario import Insurance, Request, Scenario, Seat, Signal, excess_card
from trainer.game.value import replace
from trainer.game.wagers import SideBet

_CHOICES = {
    "game": ["hand-held"],
    "hole_card": ["peek-ace", "no-peek", "none"],
    "naturals_paid": ["before-play", "at-end"],
    "late_blackjack_takes": ["one-bet", "one-per-hand", "original-bet"],
    "settle_from": ["first-base"],
    "natural_tie": ["push", "wins"],
    "charlie": [5],
    "surrender": [True],
    "deck": ["spanish"],
    "dealer_22": ["pushes"],
    "twenty_one": ["stands", "wins", "wins"],
    "bonuses": [USUAL_BONUSES, USUAL_BONUSES[::2]],
    "bonus_after_split": [False],
    "double_cards": ["3", "any"],
    "rescue": [True],
    "free_doubles": ["9-11", "10-15"],
    "free_splits": ["not-tens", "any"],
    "calls": [((CallId.SURRENDER, 0), (CallId.SIDE_BET_WIN, 40_00), (CallId.BIG_PAYOUT, 40_00))],
}
# Short shoes bring up pairs, 21s, bonuses and the rare lines of a pay table.
_SHOES = ("A 2 3 4 5 6 7 8 9 10 J Q K", "6 7 7 8", "A 2 3 4 5", "A 5 6 K", "A 4 5 Qh Qh", "4 5 6 K")
_ASKS = ((Signal.SPLIT, 0.8), (Signal.DOUBLE, 0.4), (Signal.SURRENDER, 0.1), (Signal.HIT, 0.85))


def varied_house(rng, **fixed):
    """A built-in house with some settings changed, so that its rounds are like real ones."""
    settings = {key: rng.choice(each) for key, each in _CHOICES.items() if rng.random() < 0.35}
    settings["side_bets_settled"] = rng.choice(("after-deal", "after-peek", "with-hand", "with-hand"))
    bets = ("lucky-ladies", *rng.sample(list(SideBet), 2), "push-22", "pot-of-gold")
    settings["side_bets"] = offering(*dict.fromkeys(bets))
    rules = house(rng.choice(("shoe", "hand-held", "spanish-21", "free-bet")), **settings | fixed)
    if rules.rescue and not fixed:  # which cannot go with free bets
        return replace(rules, free_doubles="no", free_splits="no")
    return replace(rules, rescue=False, late_blackjack_takes="all") if rules.has_free_bets else rules


def seeded_round(rules, seed):
    """What a player asks for depends on the seed and the hand alone, so two houses can be dealt the same round."""
    rng = random.Random(seed)
    shoe = [each for each in rng.choice(_SHOES).split() if each != "10" or each in rules.ranks]

    def draw(rng=rng):
        rank = rng.choice(shoe)
        return card("Q", "h") if rank == "Qh" else card(rank, rng.choice("sshc"))

    def player(hand, hands, asked):
        own = random.Random(f"{seed} {hand.seat} {hand.cards} {len(asked)}")
        first, second, *drawn = hand.cards
        if any(each.refused for each in asked[-2:-1]):
            return None
        if hand.doubled:
            signal = Signal.SURRENDER if hand.total < 21 and own.random() < 0.4 else None
        else:
            fits = {Signal.SPLIT: first.value == second.value and not drawn, Signal.DOUBLE: hand.total < 16}
            wanted = (each for each, odds in _ASKS if own.random() < odds and fits.get(each, hand.total < 19))
            signal = next(wanted, None)
        if signal is None:
            return None
        request = Request(signal, free=signal in (Signal.SPLIT, Signal.DOUBLE) and own.random() < 0.6)
        if refusal(rules, hand, hands, request, dealer[0]):
            return replace(request, refused=True)
        return replace(request, cards=tuple(draw(own) for _ in range({"split": 2, "surrender": 0}.get(signal, 1))))

    dealer, seats = (draw(), draw()), []
    for number in range(1, rng.randint(2, 5)):
        bet, cards = max(rng.choice((10_00, 15_00, 37_00)), rules.min_bet), (draw(), draw())
        hand = first_hand(number, bet, cards, held=False)
        asked = Insurance(even_money=hand.natural) if dealer[0].is_ace and rng.random() < 0.5 else None
        asked = asked and replace(asked, refused=bool(insurance_refusal(rules, hand, asked, dealer[0])))
        staked = tuple((table.bet, 5_00) for table in rules.side_bets if rng.random() < 0.35)
        seats.append(Seat(number, bet, cards, insurance=asked, side_bets=staked, toke=rng.choice((0, 3_00))))
    written = dealer[:1] if rules.hole_card == "none" else dealer
    return play_round(rules, Scenario(written, tuple(seats)), draw, player)


def game_round(rng, rules):
    """One that the house's decks can deal, and that has no super bonus in it."""
    while True:
        round_ = seeded_round(rules, rng.random())
        sevens = any(may_win_a_super_bonus(rules, hand, round_.dealer[0]) for hand in round_.all_hands)
        if not (sevens or excess_card(round_.scenario, rules.decks)):
            return round_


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
    return any_house(rng, side_bets=offering(*bets), **plain)
