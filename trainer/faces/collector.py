"""How often Python looks for garbage. Its usual 700 new objects would have it scan the same ones over and over."""

import gc


def seldom() -> None:
    """Starting up makes no garbage, and an answer next to none. In a served room, every scan holds everybody up."""
    gc.set_threshold(300_000)


def for_a_terminal() -> None:
    """Textual does make garbage. What has been imported by now is never scanned."""
    gc.freeze()
    gc.set_threshold(50_000)
