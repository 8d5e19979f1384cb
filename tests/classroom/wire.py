"""A student at the far end of the wire, without a browser."""

import asyncio
import re

import aiohttp

_ESCAPES = re.compile(r"\x1b\[[0-9;?$]*[A-Za-z]")
PATIENCE = 120  # seconds, before a wait is taken to be a hang


def client(url):
    return aiohttp.ClientSession(url, headers={"Origin": url}, cookie_jar=aiohttp.CookieJar(unsafe=True))


class Table:
    """A connection to the table. It is read all the time, as a browser's is."""

    def __init__(self, socket):
        self.socket, self.drawn, self.said = socket, "", []
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, session, size=(100, 32), query="", **options):
        address = f"/ws?width={size[0]}&height={size[1]}{query}"
        return cls(await session.ws_connect(address, compress=15, **options))

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self.drawn += message.data.decode()
            elif message.type is aiohttp.WSMsgType.TEXT:
                self.said.append(message.json())
            self._news.set()
        self._news.set()

    @property
    def text(self):
        """All that has been drawn since the last key."""
        return _ESCAPES.sub("", self.drawn)

    async def wait(self, happened):
        async with asyncio.timeout(PATIENCE):
            while not happened():
                if self._reader.done():
                    raise ConnectionResetError(f"closed with {self.socket.close_code} after: {self.text[-500:]}")
                self._news.clear()
                await self._news.wait()

    async def until(self, text):
        await self.wait(lambda: text in self.text)

    async def press(self, keys, then=""):
        self.drawn = ""
        await self.socket.send_json(["stdin", keys])
        await self.until(then)

    async def closed(self):
        """The code with which the server closed it."""
        await asyncio.wait_for(asyncio.shield(self._reader), PATIENCE)
        return self.socket.close_code
