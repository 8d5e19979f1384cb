"""`check` on a long record, against another engine merely playing as many rounds."""

import csv
import random
import subprocess
import sys
from functools import partial

from tests.benchmark.tools import TRAINER, Figure, in_turns, processor_seconds_of
from tests.support.records import COLUMNS, rows_of
from trainer.formats.houses.reader import load_house
from trainer.practice.drills.generator import deal_round

ROUNDS = 100_000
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


def write_record(path, rounds):
    """Rightly dealt rounds with every kind of play, mixed bets and suits, so that few cells repeat."""
    house, rng = load_house(), random.Random(1)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, COLUMNS)
        writer.writeheader()
        for number in range(1, rounds + 1):
            writer.writerows(rows_of(deal_round(house, rng), number))
    return path


def megabytes(path):
    return float(subprocess.check_output([sys.executable, "-c", PEAK, *TRAINER, "check", path]))


def measure(folder):
    long = write_record(folder / "long.csv", ROUNDS)
    check = partial(processor_seconds_of, [*TRAINER, "check", long])
    ours, theirs = in_turns(check, partial(processor_seconds_of, [sys.executable, "-c", PLAY, str(ROUNDS)]), times=5)
    detail = f"{ours:.2f} s of processor time against {theirs:.2f} s, {long.stat().st_size / 1e6:.1f} MB"
    yield Figure("check on 100,000 one-seat rounds / blackjack21 playing them", ours / theirs, 3, detail)
    large, small = megabytes(long), megabytes(write_record(folder / "short.csv", ROUNDS // 10))
    yield Figure("check on 100,000 rounds, peak memory in MB", large, 150, "the whole process")
    yield Figure(
        "check, memory at 100,000 rounds / at 10,000", large / small, 1.1, f"{large:.1f} MB against {small:.1f} MB"
    )
