"""When Python looks for garbage. Starting up makes some 150,000 objects and none of that, so it is not scanned."""

import gc


def while_starting() -> None:
    gc.set_threshold(300_000)


def once_started() -> None:
    """For a face that stays open, where a long scan would land on somebody's answer."""
    gc.freeze()
    gc.set_threshold(50_000)
