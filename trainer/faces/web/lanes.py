"""Turns at the processor. With hundreds of threads at work at once, the server itself would never get one."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")


class Lane:
    """One job at a time. One that takes longer than `patience`, in seconds, goes on beside the next."""

    def __init__(self, patience: float) -> None:
        self._patience, self._lock = patience, asyncio.Lock()

    async def run(self, start: Callable[[], Future[Result]]) -> Result:
        async with self._lock:
            job = asyncio.wrap_future(start())
            await asyncio.wait([job], timeout=self._patience)
        return await asyncio.shield(job)


class Lanes:
    """A room that starts an exam together has many rounds to shuffle, and no answer is to wait behind those."""

    def __init__(self) -> None:
        self.table, self.menu = Lane(0.03), Lane(0.5)
