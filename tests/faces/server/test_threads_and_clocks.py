"""Whose turn it is at the processor."""

import asyncio
import threading

import pytest

from tests.support.http_client import PATIENCE
from tests.support.tui import in_loop
from trainer.faces.server.threads_and_clocks import WorkQueue


@in_loop
async def test_jobs_are_done_in_order_in_one_other_thread():
    queue, done = WorkQueue(PATIENCE), []
    threads = await asyncio.gather(
        *(queue.submit(lambda n=n: done.append(n) or threading.get_ident()) for n in range(50))
    )
    assert done == list(range(50))
    assert len(set(threads) - {threading.get_ident()}) == 1 == len(set(threads))


@in_loop
async def test_jobs_that_hang_are_passed_and_still_give_their_results():
    queue, over = WorkQueue(0.01), threading.Event()
    stuck = [queue.submit(lambda n=n: over.wait(PATIENCE) and n) for n in (1, 2, 3)]
    assert await queue.submit(lambda: "behind") == "behind"
    assert not any(each.done() for each in stuck)
    over.set()
    assert await asyncio.gather(*stuck) == [1, 2, 3]
    assert await queue.submit(lambda: "later") == "later"


@in_loop
async def test_an_error_reaches_its_own_job_and_one_that_is_given_up_is_done_all_the_same():
    queue, done = WorkQueue(PATIENCE), []
    failing = queue.submit(lambda: 1 / 0)
    queue.submit(lambda: done.append("saved")).cancel()
    assert await queue.submit(lambda: list(done)) == ["saved"]
    with pytest.raises(ZeroDivisionError):
        await failing
