"""What is sent to one page. Its first screen goes whole, and each later one as the parts in which it differs."""

import json
from typing import Any

import msgspec

from trainer.faces.browser.screens.usher import Json

Change = tuple[tuple[str | int, ...], Any]  # the way to a part, and what is there now
_IN_PARTS = ("picture", "seats")  # any other part is small, and goes whole


class ScreenDiffer:
    """It lasts as long as one connection, over which nothing is lost or comes out of order."""

    def __init__(self) -> None:
        self._screen: Json | None = None  # that the page has

    def written(self, message: Json) -> str:
        """With `changes` in place of its `screen`."""
        if "screen" in message:
            message = dict(message)
            before, self._screen = self._screen, message.pop("screen")
            message["changes"] = _changes(before, self._screen)
        try:
            return msgspec.json.encode(message).decode()  # ten times as fast as json, which a full room needs
        except UnicodeEncodeError:  # a file's name may hold bytes that are not text, and json escapes those
            return json.dumps(message)


def _changes(old: Any, new: Any, way: tuple[str | int, ...] = ()) -> list[Change]:
    if not _same_shape(old, new):
        return [(way, new)]
    changes: list[Change] = []
    for key, part in new.items() if isinstance(new, dict) else enumerate(new):
        if old[key] is not part and old[key] != part:
            changes += _changes(old[key], part, (*way, key)) if key in _IN_PARTS else [((*way, key), part)]
    return changes


def _same_shape(old: Any, new: Any) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys()
    return isinstance(old, list) and isinstance(new, list) and len(old) == len(new)
