"""Turns at the processor. With hundreds of threads at work at once, the server itself would never get one."""

import asyncio
import contextlib
import math
import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

Result = TypeVar("Result")


class WorkQueue:
    """Jobs one after another, in a thread.

    One that takes longer than `patience`, in seconds, is left that thread, and those behind it go on in a new one.
    """

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._waiting: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]]] = SimpleQueue()
        self._worker: threading.Thread | None = None
        self._overdue_at = math.inf  # of the worker's job
        self._watched = False

    def submit(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        """The job is done even if nobody waits for it any longer."""
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.put((job, done))
        if not self._watched:
            self._watch()
        return done

    def _watch(self) -> None:
        self._watched = not self._waiting.empty()
        if self._watched:
            if self._worker is None or time.monotonic() > self._overdue_at:
                self._worker, self._overdue_at = threading.Thread(target=self._work, daemon=True), math.inf
                self._worker.start()
            asyncio.get_running_loop().call_later(self._patience, self._watch)

    def _work(self) -> None:
        while self._worker is threading.current_thread():
            self._do(*self._waiting.get())

    def _do(self, job: Callable[[], Any], done: asyncio.Future[Any]) -> None:
        result, error = None, None
        self._promise(time.monotonic() + self._patience)
        try:
            result = job()
        except Exception as raised:
            error = raised
        self._promise(math.inf)
        with contextlib.suppress(RuntimeError):  # the server has stopped
            done.get_loop().call_soon_threadsafe(_deliver, done, result, error)

    def _promise(self, finished_by: float) -> None:
        if self._worker is threading.current_thread():  # nobody waits for one that has been replaced
            self._overdue_at = finished_by


def _deliver(done: asyncio.Future[Result], result: Result, error: Exception | None) -> None:
    if done.cancelled():
        return
    if error:
        done.set_exception(error)
    else:
        done.set_result(result)


class WorkQueues:
    """A room that starts an exam together has many rounds to shuffle, and no answer is to wait behind those."""

    def __init__(self) -> None:
        self.table, self.menu = WorkQueue(0.02), WorkQueue(0.5)
