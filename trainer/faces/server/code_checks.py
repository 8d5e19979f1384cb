"""Checking typed codes at a pace that makes guessing hopeless. None is refused unread: one address may be a school."""

import asyncio
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

PAUSE = 0.05  # seconds after a wrong code in which no other is checked. docs/class-security.md has the arithmetic


class CodeChecks:
    def __init__(self) -> None:
        self._checking = asyncio.Lock()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def in_turn(
        self, address: str, check: Callable[[], Awaitable[str | None]], has_gone: Callable[[], bool]
    ) -> str | None:
        """What `check` gives, which is None for a wrong code. Addresses take turns, however many codes each sends."""
        queue = self._queues.setdefault(address, asyncio.Lock())
        async with queue, self._checking:
            if has_gone():  # or codes that are sent and abandoned would make the queue as long as anyone liked
                return None
            if (found := await check()) is None:
                await asyncio.sleep(PAUSE)
            return found
