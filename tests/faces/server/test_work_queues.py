"""Whose turn it is at the processor."""

import asyncio
import threading

import pytest

from tests.support.http_client import PATIENCE
from tests.support.tui import in_loop
from trainer.faces.server.work_queues import WorkQueue


@in_loop
async def test_jobs_are_done_in_order_in_one_other_thread():
    lane, done = WorkQueue(PATIENCE), []
    threads = await asyncio.gather(
        *(lane.submit(lambda n=n: done.append(n) or threading.get_ident()) for n in range(50))
    )
    assert done == list(range(50))
    assert len(set(threads) - {threading.get_ident()}) == 1 == len(set(threads))


@in_loop
async def test_jobs_that_hang_are_passed_and_still_give_their_results():
    lane, over = WorkQueue(0.01), threading.Event()
    stuck = [lane.submit(lambda n=n: over.wait(PATIENCE) and n) for n in (1, 2, 3)]
    assert await lane.submit(lambda: "behind") == "behind"
    assert not any(each.done() for each in stuck)
    over.set()
    assert await asyncio.gather(*stuck) == [1, 2, 3]
    assert await lane.submit(lambda: "later") == "later"


@in_loop
async def test_an_error_reaches_its_own_job_and_one_that_is_given_up_is_done_all_the_same():
    lane, done = WorkQueue(PATIENCE), []
    failing = lane.submit(lambda: 1 / 0)
    lane.submit(lambda: done.append("saved")).cancel()
    assert await lane.submit(lambda: list(done)) == ["saved"]
    with pytest.raises(ZeroDivisionError):
        await failing
