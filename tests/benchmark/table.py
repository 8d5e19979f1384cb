"""The table in a real pseudo-terminal, against a Textual app of one label."""

import sys
from functools import partial

from tests.benchmark.tools import ONE_LABEL_APP, TRAINER, Figure, Terminal, first_frame, in_turns, p95
from tests.support.drill_keys import ROUNDS, Twin

BASELINE = [sys.executable, "-c", ONE_LABEL_APP]
ANSWERS = 150
QUIET = 0.04  # between keys; shorter than the gap between a moving hand's frames


def repaints(command, ready, keys, size):
    """From each key until a row that it changed is drawn. The lowest is taken, as rows are written from the top."""
    times = []
    with Terminal(command, size) as terminal:
        terminal.until(ready)
        for key, shows, *_ in keys:
            terminal.settle(QUIET)
            pressed = terminal.press(key)
            if shows:
                times.append(terminal.until(shows) - pressed)
    if len(times) < 0.9 * len(keys):
        raise RuntimeError(f"only {len(times)} of {len(keys)} keys were followed by a repaint")
    return times


def measure(folder):
    play = partial(first_frame, [*TRAINER, "play", "starter"], "Leave")
    ours, empty = in_turns(play, partial(first_frame, BASELINE, "READY"), times=31)
    yield Figure("first frame of play / an empty app", ours / empty, 1.5, f"{ours:.3f} s against {empty:.3f} s")

    command = [*TRAINER, "drill", "table", "--seats", "7", "--seed", "1", "--count", str(ROUNDS)]
    for size in ((80, 24), (140, 40)):
        keys, table, label = Twin(1, size).script(ANSWERS), [], []
        for _ in range(2):
            table += repaints(command, "Leave", keys, size)
            label += repaints(BASELINE, "READY", [("x", f"key {n + 1}") for n in range(len(keys))], size)
        detail = f"{p95(table) * 1000:.1f} ms against {p95(label) * 1000:.1f} ms, {len(table)} keys, hands moving"
        what = f"key to repaint at seven seats, {size[0]}x{size[1]}, 95th percentile / one label"
        yield Figure(what, p95(table) / p95(label), 5, detail)
