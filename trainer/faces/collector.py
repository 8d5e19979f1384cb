"""The only place that tunes the garbage collector.

Python looks for garbage after every 700 new objects. The trainer makes very many objects and almost no garbage, so it
would scan the same ones again and again. That doubles the time to read a large pack, and each scan stops a whole class.
"""

import atexit
import gc


def for_a_command() -> None:
    gc.set_threshold(300_000)
    atexit.register(gc.freeze)  # or Python scans everything once more as it exits


def for_a_terminal() -> None:
    """Textual does make garbage. What has been imported by now is never scanned."""
    gc.freeze()
    gc.set_threshold(50_000)
