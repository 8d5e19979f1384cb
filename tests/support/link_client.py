"""A page at the far end of the link, without a browser."""

import asyncio
import itertools
import json
from copy import copy
from functools import reduce

import aiohttp

from tests.support.http_client import PATIENCE

PROCEED = {"command": "proceed"}
_IDS = itertools.count()


def act(action, typed=None):
    return {"command": "act", "action": action} | ({"typed": typed} if typed else {})


def seat(number):
    return {"command": "move-to-seat", "seat": number}


def changed(whole, change):
    way, part = change
    if not way:
        return part
    whole = copy(whole)
    whole[way[0]] = changed(whole[way[0]], (way[1:], part))
    return whole


class LinkClient:
    """It is read all the time, and answers pings, as a browser's is and does."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []
        self.step = self.screen = self.who = self.reply = None
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, session, **query):
        return cls(await session.ws_connect("/link", params={"page": next(_IDS), **query}, compress=15))

    @classmethod
    async def open(cls, session, code=None, **query):
        """With its first screen."""
        if code:
            await session.post("/", data={"code": code}, allow_redirects=False)
        line = await cls.connect(session, **query)
        await line.wait(lambda: line.screen)
        return line

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.TEXT and message.data != "{}":
                self.heard.append(message.data)
                said = json.loads(message.data)
                self.step, self.screen, self.who = (
                    said["step"],
                    reduce(changed, said["changes"], self.screen),
                    said.get("who", self.who),
                )
                self.reply = said if "done" in said else self.reply
                self._news.set()
        self._news.set()

    async def wait(self, happened):
        async with asyncio.timeout(PATIENCE):
            while not happened():
                if self._reader.done():
                    raise ConnectionResetError(f"closed with {self.socket.close_code}")
                self._news.clear()
                await self._news.wait()

    async def press(self, *presses):
        """One after another, each on the screen that the one before brought. A string is a button."""
        for each in presses:
            name, press = str(next(_IDS)), {"button": each} if isinstance(each, str) else each
            await self.socket.send_json({"id": name, "step": self.step, "press": press})
            await self.wait(lambda name=name: self.reply and self.reply["done"] == name)
            assert self.reply["counted"], f"{press} was refused"

    async def closed(self):
        """The code with which the server closed it."""
        await asyncio.wait_for(asyncio.shield(self._reader), PATIENCE)
        return self.socket.close_code
