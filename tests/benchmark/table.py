"""The table in a real pseudo-terminal, against a Textual app of one label."""

import sys
from functools import partial

from tests.benchmark.tools import ONE_LABEL_APP, TRAINER, Figure, Terminal, first_frame, in_turns, p95
from tests.support import house
from tests.trainees import keys_for_session
from trainer.practice.drills import Drill
from trainer.practice.session import Session

BASELINE = [sys.executable, "-c", ONE_LABEL_APP]
ROUNDS = 6
QUIET = 0.04  # longer than any gap within one repaint, and shorter than the gap between a moving hand's frames


def repaints(command, ready, keys, size):
    """From each key to the last byte of the repaint that follows it."""
    times = []
    with Terminal(command, size) as terminal:
        terminal.until(ready)
        terminal.settle(QUIET)
        for key in keys:
            pressed = terminal.press("\r" if key == "enter" else key)
            if painted := terminal.settle(QUIET):
                times.append(painted - pressed)
    if len(times) < 0.95 * len(keys):
        raise RuntimeError(f"only {len(times)} of {len(keys)} keys were followed by a repaint")
    return times


def measure(folder):
    play = partial(first_frame, [*TRAINER, "play", "starter"], "Leave")
    ours, empty = in_turns(play, partial(first_frame, BASELINE, "READY"), times=11)
    yield Figure("first frame of play / an empty app", ours / empty, 1.5, f"{ours:.3f} s against {empty:.3f} s")

    keys = keys_for_session(Session(Drill("table", house(), 1, seats=7).plan(ROUNDS + 1)), ROUNDS)
    command = [*TRAINER, "drill", "table", "--seats", "7", "--seed", "1"]
    for size in ((80, 24), (140, 40)):
        table, label = [], []
        for _ in range(2):
            table += repaints(command, "Leave", keys, size)
            label += repaints(BASELINE, "READY", ["x"] * len(keys), size)
        detail = f"{p95(table) * 1000:.1f} ms against {p95(label) * 1000:.1f} ms, {len(table)} keys, hands moving"
        what = f"key to repaint at seven seats, {size[0]}x{size[1]}, 95th percentile / one label"
        yield Figure(what, p95(table) / p95(label), 5, detail)
