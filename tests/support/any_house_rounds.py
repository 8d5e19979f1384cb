"""Seeded rounds of Spanish 21, Free Bet and houses with habits of their own, whose players ask for anything."""

import random

from tests.support.written_rounds import house, offering
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.cards import card
from trainer.game.floor import CallId
from trainer.game.hands import first_hand
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import refusal
from trainer.game.procedure.side_bets import insurance_refusal
from trainer.game.scenario import Insurance, Request, Scenario, Seat, Signal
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
_SHOES = ("A 2 3 4 5 6 7 8 9 J Q K", "6 7 7 8", "A 2 3 4 5", "A 5 6 K", "A 4 5 Qh Qh", "4 5 6 K")
_ASKS = ((Signal.SPLIT, 0.8), (Signal.DOUBLE, 0.3), (Signal.SURRENDER, 0.1), (Signal.HIT, 0.85))


def game_house(rng, **fixed):
    settings = {key: rng.choice(each) for key, each in _CHOICES.items() if rng.random() < 0.35}
    settings["side_bets_settled"] = rng.choice(("after-deal", "after-peek", "with-hand", "with-hand"))
    bets = ("lucky-ladies", *rng.sample(list(SideBet), 2), "push-22", "pot-of-gold")
    settings["side_bets"] = offering(*dict.fromkeys(bets))
    rules = house(rng.choice(("shoe", "hand-held", "spanish-21", "free-bet")), **settings | fixed)
    if rules.rescue and not fixed:  # which cannot go with free bets
        return replace(rules, free_doubles="no", free_splits="no")
    return replace(rules, rescue=False, late_blackjack_takes="all") if rules.has_free_bets else rules


def game_round(rules, seed):
    """What a player asks for depends on the seed and the hand alone, so two houses can be dealt the same round."""
    rng = random.Random(seed)
    shoe = rng.choice(_SHOES).split()

    def draw(rng=rng):
        rank, *suit = rng.choice(shoe)
        return card(rank, "".join(suit) or rng.choice("sshc"))

    def player(hand, hands, asked):
        own = random.Random(f"{seed} {hand.seat} {hand.cards} {len(asked)}")
        first, second, *drawn = hand.cards
        if any(each.refused for each in asked[-2:-1]):
            return None
        if hand.doubled:
            signal = Signal.SURRENDER if hand.total < 21 and own.random() < 0.4 else None
        else:
            fits = {Signal.SPLIT: first.value == second.value and not drawn, Signal.DOUBLE: hand.total < 14}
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
        bet, cards = rng.choice((10_00, 15_00, 35_00)), (draw(), draw())
        hand = first_hand(number, bet, cards, held=False)
        asked = Insurance(even_money=hand.natural) if dealer[0].is_ace and rng.random() < 0.5 else None
        asked = asked and replace(asked, refused=bool(insurance_refusal(rules, hand, asked, dealer[0])))
        staked = tuple((table.bet, 5_00) for table in rules.side_bets if rng.random() < 0.35)
        seats.append(Seat(number, bet, cards, insurance=asked, side_bets=staked, toke=rng.choice((0, 3_00))))
    written = dealer[:1] if rules.hole_card == "none" else dealer
    return play_round(rules, Scenario(written, tuple(seats)), draw, player)
