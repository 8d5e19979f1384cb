"""One page cannot keep the server busy."""

import asyncio

from aiohttp import WSCloseCode
from aiohttp.test_utils import TestServer

from tests.support.http_client import client
from tests.support.link_client import LinkClient
from tests.support.servers import solo
from tests.support.trainees import Clock
from trainer.faces.browser.backend import Backend
from trainer.faces.browser.face import BrowserFace
from trainer.faces.browser.press_filter import PressFilter
from trainer.faces.server.connection import RateLimit
from trainer.faces.server.solo_server import SoloServer
from trainer.storage.store import Store
from trainer.trainee.account import Account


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
            line = await LinkClient.open(browser)
            for _ in range(1000):
                await line.socket.send_str("x")
            assert await line.closed() == WSCloseCode.POLICY_VIOLATION
            assert (await LinkClient.open(browser)).screen["title"]

    with solo() as (address, _):
        asyncio.run(scene(address))


def test_presses_over_the_rate_are_taken_late_but_none_is_lost(monkeypatch):
    slept, sleep = [], asyncio.sleep

    def note(seconds):
        slept.append(seconds)
        return sleep(0 if seconds == 0.125 else seconds)

    def open_(_):
        store = Store()
        return Backend(PressFilter(BrowserFace(Account(store))), store.close)

    async def scene():
        server = SoloServer(open_, print)
        async with TestServer(server.application("127.0.0.1")) as site, client(str(site.make_url(""))) as browser:
            await browser.get("/", params={"key": server.secret})
            await (await LinkClient.open(browser)).press({"button": "Back"})

    monkeypatch.setattr(RateLimit, "charge", lambda *_: 0.125)
    monkeypatch.setattr(asyncio, "sleep", note)
    asyncio.run(scene())
    assert slept.count(0.125) == 1
