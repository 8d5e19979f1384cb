"""One page cannot keep the server busy."""

import asyncio

from aiohttp import WSCloseCode

from tests.classroom.wire import client
from tests.trainees import Clock
from tests.web.harness import solo
from tests.web.line import Line
from trainer.faces.web.rate_limit import RateLimit


def test_a_burst_of_500_is_taken_at_once_and_then_50_a_second():
    now = Clock(1000)
    rate = RateLimit(now)
    now.now += 3600  # a long silence earns no larger burst
    waits = [round(rate.charge(), 6) for _ in range(550)]
    assert (waits[499], waits[500], waits[549]) == (0, 0.02, 1)
    now.now += 2
    assert rate.charge(50) < 1e-6 < rate.charge()


def test_a_page_that_floods_the_link_is_cut_off_and_may_come_back():
    async def scene(address):
        async with client(url := address.partition("/?")[0]) as browser:
            await browser.get(address.removeprefix(url))
            line = await Line.open(browser)
            for _ in range(1000):
                await line.socket.send_str("x")
            assert await line.closed() == WSCloseCode.POLICY_VIOLATION
            assert (await Line.open(browser)).screen["title"]

    with solo() as (address, _):
        asyncio.run(scene(address))
