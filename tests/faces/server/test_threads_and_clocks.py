"""The order in which jobs are done, and what a slow one holds up."""

import asyncio
import threading

import pytest

from tests.support.http_client import PATIENCE
from tests.support.tui import in_loop
from trainer.faces.server.threads_and_clocks import JobRunner, WorkQueue


@in_loop
async def test_a_queues_jobs_are_done_one_at_a_time_in_order_and_not_by_the_loop():
    queue, done = WorkQueue(PATIENCE), []

    def job(number):
        done.append(number)
        threading.Event().wait(0.001)
        done.append(number)
        return threading.get_ident()

    threads = await asyncio.gather(*(JobRunner().run(lambda n=n: job(n), queue) for n in range(50)))
    assert done == sorted([*range(50)] * 2)
    assert threading.get_ident() not in threads
    assert len(set(threads)) < 25


@in_loop
async def test_jobs_that_hang_are_passed_and_still_give_their_results():
    queue, over = WorkQueue(0.001), threading.Event()
    stuck = [JobRunner().run(lambda n=n: over.wait(PATIENCE) and n, queue) for n in range(50)]
    assert await JobRunner().run(lambda: "behind", queue) == "behind"
    assert not any(each.done() for each in stuck)
    over.set()
    assert await asyncio.gather(*stuck) == list(range(50))
    assert await JobRunner().run(lambda: "later", queue) == "later"


@in_loop
async def test_a_job_that_hangs_and_is_given_up_still_holds_up_its_owners_next():
    queue, over, jobs, done = WorkQueue(0.001), threading.Event(), JobRunner(), []
    stuck = jobs.run(lambda: over.wait(PATIENCE) and done.append("first"), queue)
    second = jobs.run(lambda: done.append("second"))
    await JobRunner().run(lambda: done.append("another's"), queue)
    stuck.cancel()
    for _ in range(5):
        await JobRunner().run(lambda: None, queue)
    over.set()
    await second
    assert done == ["another's", "first", "second"]


@in_loop
async def test_an_error_reaches_its_own_job_and_one_that_is_given_up_is_done_all_the_same():
    queue, jobs, done = WorkQueue(PATIENCE), JobRunner(), []
    failing = jobs.run(lambda: 1 / 0, queue)
    jobs.run(lambda: done.append("saved"), queue).cancel()
    assert await jobs.run(lambda: list(done), queue) == ["saved"]
    with pytest.raises(ZeroDivisionError):
        await failing
