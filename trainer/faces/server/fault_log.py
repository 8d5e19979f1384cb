"""What a server prints when something is raised: a fault of ours, once, and nothing that a client can cause."""

import logging
import traceback
from pathlib import Path

_OURS = Path(__file__).parents[2]


class _OwnFaults(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self._told: set[tuple[tuple[str, int | None], ...]] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if error is None or isinstance(error, ConnectionError):
            return False
        place = tuple((frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__))
        if place in self._told or not any(Path(file).is_relative_to(_OURS) for file, _ in place):
            return False
        self._told.add(place)
        return True


def log_only_own_faults() -> None:
    """aiohttp logs each request that it cannot read; and on Windows, asyncio logs each connection that is reset."""
    handler = logging.StreamHandler()
    handler.addFilter(_OwnFaults())
    for name in ("aiohttp", "asyncio"):
        logging.getLogger(name).addHandler(handler)
