"""Seeded rounds with side bets and tokes, in houses that between them have every setting."""

import random
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.formats.houses.reader import load_house
from trainer.game.cards import DECK, card
from trainer.game.hands import first_hand
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import closing_rule, refusal
from trainer.game.procedure.side_bets import insurance_refusal
from trainer.game.scenario import Insurance, Request, Scenario, Seat, Signal, excess_card
from trainer.game.wagers import SideBet

_ALL = f"decks: 8\nside_bets: [{', '.join(SideBet)}]\n"
HOUSE_FILES = {
    "unit.yaml": _ALL + "blackjack_pays: 6:5\nblackjack_unit: 5\nsurrender: yes\nsurrender_against: not-ace",
    "charlie.yaml": _ALL + "charlie: 5\nnatural_tie: wins\nhole_card: none\nlate_blackjack_takes: one-per-hand",
    "original.yaml": _ALL + "hole_card: none\nlate_blackjack_takes: original-bet\ninsurance_for: naturals",
    "plays-out.yaml": _ALL
    + "hole_card: no-peek\nlate_blackjack_takes: one-bet\ndealer_plays_out: yes\ndouble_on: 9-15\ndealer_22: pushes",
}
# Short shoes bring up the rare lines of a pay table.
_SHOES = (
    DECK,
    DECK,
    [each for each in DECK if each.rank in ("K", "A", "2", "3")],
    [each for each in DECK if each.rank in ("A", "8", "9", "K")],
    [card("Q", "h"), card("Q", "h"), card("A", "s"), card("6", "d"), card("7", "d"), card("8", "d")],
    [card("Q", "h"), card("Q", "h"), card("A", "s"), card("9", "c")],
)


@cache
def rounds_with_wagers():
    """The name of a house and a round, the houses in turn."""
    rng, houses = random.Random(11), {}
    with TemporaryDirectory() as folder:
        for name, text in HOUSE_FILES.items():
            Path(folder, name).write_text(text)
            houses[name] = load_house(str(Path(folder, name)))
    dealt = ((name, _deal(house, rng)) for _ in range(500) for name, house in houses.items())
    return [(name, round_) for name, round_ in dealt if not excess_card(round_.scenario, round_.house.decks)]


def _deal(house, rng):
    shoe = rng.choice(_SHOES)
    up = rng.choice(shoe)

    def draw():
        return rng.choice(shoe)

    def player(hand, hands, asked):
        if closing_rule(house, hand, hands):
            return None
        for signal, odds in ((Signal.SPLIT, 0.7), (Signal.DOUBLE, 0.2), (Signal.SURRENDER, 0.1), (Signal.TAP, 0.8)):
            wanted = rng.random() < odds and (signal is Signal.SPLIT or hand.total < 18)
            if wanted and not refusal(house, hand, hands, Request(signal), up):
                return Request(signal, tuple(draw() for _ in range({"split": 2, "surrender": 0}.get(signal, 1))))
        return None

    seats = []
    for number in range(1, rng.randint(2, 4)):
        bet, cards = rng.randint(5, 60) * 100, (draw(), draw())
        forbidden = insurance_refusal(house, first_hand(number, bet, cards, held=False), Insurance(), up)
        insurance = Insurance(refused=bool(forbidden)) if up.is_ace and rng.random() < 0.4 else None
        side_bets = tuple(
            (each.bet, rng.randint(1, 9) * 100) for each in rng.sample(house.side_bets, rng.randint(0, 3))
        )
        seats.append(Seat(number, bet, cards, insurance=insurance, side_bets=side_bets, toke=rng.choice((0, 100, 500))))
    return play_round(house, Scenario((up,), tuple(seats)), draw, player)
