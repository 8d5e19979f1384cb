"""`check` on a long record, against another engine merely playing as many rounds."""

import csv
import random
import subprocess
import sys
from functools import partial

from tests.benchmark.tools import TRAINER, Figure, in_turns, processor_seconds_of
from tests.support.records import COLUMNS, rows_of
from trainer.formats.houses.reader import load_house
from trainer.game.cards import RANKS, card
from trainer.game.scenario import Request, Scenario, Signal
from trainer.game.value import replace
from trainer.game.wagers import SEATS
from trainer.practice.drills.generator import CardShoe, deal_out, deal_round
from trainer.practice.drills.stakes import Stakes

ROUNDS = 100_000
SPLIT_EVERY = 4  # rounds, in the record that is rich in splits. Left to themselves, players split one in 25
PLAY = """
import sys
from blackjack21 import DEFAULT_SUITS, Deck, GameState, Table
deck = Deck(DEFAULT_SUITS, count=6)
table = Table([("Player", 10)], deck)
for _ in range(int(sys.argv[1])):
    if len(deck) < 78:
        deck.reset()
    table.start_game()
    while table.state == GameState.PLAYERS_TURN:
        table.hit() if table.current_hand.total < 17 else table.stand()
    table.players[0].hands[0].result
"""
# From a small process of its own: a child starts with its parent's peak.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""


def split_round(house, rng):
    pair = (card(rng.choice(RANKS)),) * 2
    seat = replace(Stakes(house, rng, level=2).seat(rng.choice(SEATS)), cards=pair, play=((Request(Signal.SPLIT),),))
    return deal_out(house, Scenario((), (seat,)), CardShoe(house, rng))


def write_record(path, rounds, *, splits=False):
    """Rightly dealt rounds with every kind of play, mixed bets and suits, so that few cells repeat."""
    house, rng = load_house(), random.Random(1)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, COLUMNS)
        writer.writeheader()
        for number in range(1, rounds + 1):
            deal = split_round if splits and number % SPLIT_EVERY == 0 else deal_round
            writer.writerows(rows_of(deal(house, rng), number))
    return path


def megabytes(path):
    return float(subprocess.check_output([sys.executable, "-c", PEAK, *TRAINER, "check", path]))


def speed(what, record):
    check = partial(processor_seconds_of, [*TRAINER, "check", record])
    ours, theirs = in_turns(check, partial(processor_seconds_of, [sys.executable, "-c", PLAY, str(ROUNDS)]), times=5)
    detail = f"{ours:.2f} s of processor time against {theirs:.2f} s, {record.stat().st_size / 1e6:.1f} MB"
    return Figure(what, ours / theirs, 3, detail)


def measure(folder):
    long = write_record(folder / "long.csv", ROUNDS)
    yield speed("check on 100,000 one-seat rounds / blackjack21 playing them", long)
    yield speed("the same, with every fourth round split", write_record(folder / "splits.csv", ROUNDS, splits=True))
    large, small = megabytes(long), megabytes(write_record(folder / "short.csv", ROUNDS // 10))
    yield Figure("check on 100,000 rounds, peak memory in MB", large, 150, "the whole process")
    yield Figure(
        "check, memory at 100,000 rounds / at 10,000", large / small, 1.1, f"{large:.1f} MB against {small:.1f} MB"
    )
