"""A trainee's window on the server. It outlives their page, and does its work in a queue."""

import asyncio
import contextlib
import secrets
import threading
import time
import traceback
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from aiohttp import WSCloseCode, WSMsgType, web

from trainer.faces.browser.backend import ScreenDiffer
from trainer.faces.browser.press_filter import Press, PressFilter, Showing, read_press
from trainer.faces.server import closes
from trainer.faces.server.link_clock import BEAT, LinkClock
from trainer.faces.server.rate_limit import RateLimit
from trainer.faces.server.served_class import Log
from trainer.faces.server.threads_and_clocks import WorkQueue, WorkQueues

_LOOK = 2  # seconds between looks at whether a page has changed by itself
_OPENING = 25  # messages that opening a page counts as
_FLOOD = 2  # seconds over the rate, at which a page that sends anything but presses is cut off
_DEAD = 60  # seconds of silence after which a connection is given up
Result = TypeVar("Result")


class Opened(NamedTuple):
    """What a connection holds. It is made, used and closed by one job at a time."""

    press_filter: PressFilter
    close: Callable[[], None]
    follow_class: Callable[[], None] = lambda: None
    waiting_to_save: Callable[[], str] = lambda: ""  # which any thread may ask


def link_socket() -> web.WebSocketResponse:
    """Uncompressed: a few bytes could cost the server a long message, and Safari has often broken compression."""
    return web.WebSocketResponse(autoping=False, timeout=1, max_msg_size=1 << 14, compress=False)


def _has_changed(opened: Opened) -> bool:
    opened.follow_class()
    return opened.press_filter.window.tick()


def _show_afresh(opened: Opened, who: str) -> Showing:
    _has_changed(opened)
    return opened.press_filter.show(who=who)


def _take_press(opened: Opened, press: Press) -> Showing:
    opened.follow_class()
    return opened.press_filter.take(press)


class Connection:
    def __init__(self, open_: Callable[[LinkClock], Opened], log: Log, queues: WorkQueues) -> None:
        self.token = ""  # of the sign-in that last came to it
        self.heard, self.ended = time.monotonic(), False
        self._open, self._log, self._queues = open_, log, queues
        self._opened: Opened | None = None
        self._clock = LinkClock()
        self._at_work = threading.Lock()  # two of its jobs can be in different threads
        self._last_work: asyncio.Future[None] | None = None
        self._differ, self._rate = ScreenDiffer(), RateLimit()
        self._turn = asyncio.Lock()  # so that screens are sent in the order in which they were made
        self._socket: web.WebSocketResponse | None = None
        self._page, self._step = "", 0
        self._awaited: bytes | None = None  # the ping behind a screen that has yet to arrive
        self._shown_at = self._looked_at = 0.0
        self._has_limit = False
        self._closing: set[asyncio.Task[bool]] = set()

    @property
    def is_attended(self) -> bool:
        return self._socket is not None

    @property
    def is_at_table(self) -> bool:
        return self._opened is not None and self._opened.press_filter.window.visit is not None

    @property
    def waiting_to_save(self) -> str:
        return opened.waiting_to_save() if (opened := self._opened) else ""

    async def attend(self, socket: web.WebSocketResponse, query: Mapping[str, str], who: str) -> None:
        """Serves this page until it goes, or a newer one takes over. `who` names its sign-in."""
        page = query.get("page", "")
        if self.ended:
            await socket.close(code=closes.BROKEN)
            return
        if query.get("again") and self.is_attended and page != self._page:  # it was cut off before it could be told
            await socket.close(code=closes.ELSEWHERE)
            return
        self._dismiss(closes.ELSEWHERE)
        self._page, self._differ = page, ScreenDiffer()
        self._socket, self.heard = socket, time.monotonic()
        beats = asyncio.create_task(self._beat(socket))
        try:
            async with self._turn:
                await asyncio.sleep(self._rate.charge(_OPENING) if self._opened else 0)
                self._step = 0
                await self._show(socket, partial(_show_afresh, who=who), self._queues.menu)
            async for message in socket:
                if self._socket is not socket:
                    break
                self.heard, wait = time.monotonic(), self._rate.charge()
                if message.type is WSMsgType.TEXT and (press := read_press(message.data)):
                    await asyncio.sleep(wait)
                    await self._take(socket, press)
                elif wait > _FLOOD:
                    self._dismiss(WSCloseCode.POLICY_VIOLATION)
                elif message.type is WSMsgType.PONG and self._awaited in (None, message.data):
                    self._run_clock()
                elif message.type is WSMsgType.PING:
                    await socket.pong(message.data)
        except ConnectionError:
            pass
        finally:
            beats.cancel()
            if self._socket is socket:
                self._socket = None
                self._clock.cut_off()
            await asyncio.gather(*self._closing, return_exceptions=True)

    async def save_again(self) -> None:
        """For one whose page has gone. A page that is open does this by itself."""
        if self.waiting_to_save and not self.is_attended:
            await self._work(_has_changed)

    async def end(self, reason: int) -> None:
        """Returns once all is saved, and nothing more can be."""
        self._dismiss(reason)
        self.ended = True
        self._last_work = self._last_work or self._queues.table.submit(self._close)
        await asyncio.shield(self._last_work)

    def _dismiss(self, reason: int) -> None:
        """A page that has stalled would never reply, so nothing waits for it."""
        self._clock.cut_off()
        if self._socket is not None:
            self._closing.add(closing := asyncio.create_task(self._socket.close(code=reason, drain=False)))
            closing.add_done_callback(self._closing.discard)
            self._socket = None

    async def _take(self, socket: web.WebSocketResponse, press: Press) -> None:
        async with self._turn:
            self._run_clock()
            self._clock.pressed()
            await self._show(socket, partial(_take_press, press=press), self._queue)
            if self._awaited is None and self._socket is socket:
                self._clock.catch_up()

    @property
    def _queue(self) -> WorkQueue:
        return self._queues.table if self.is_at_table else self._queues.menu

    async def _show(self, socket: web.WebSocketResponse, make: Callable[[Opened], Showing], queue: WorkQueue) -> None:
        """The clock stands still until a new step has arrived. The browser itself answers a ping, not the page."""
        shown = await self._work(make, queue) if self._socket is socket else None
        if shown and self._socket is socket:
            is_new, self._step = shown.step != self._step, shown.step
            self._has_limit = (shown.message["screen"].get("clock") or {}).get("left") is not None
            if is_new:
                self._clock.hold()
                self._awaited, self._shown_at = secrets.token_bytes(4), time.monotonic()
            await socket.send_str(self._differ.written(shown.message))
            if is_new and self._awaited:
                await socket.ping(self._awaited)

    def _run_clock(self) -> None:
        self._awaited = None
        self._clock.heard()

    async def _beat(self, socket: web.WebSocketResponse) -> None:
        with contextlib.suppress(ConnectionError):
            while time.monotonic() - max(self.heard, self._shown_at) < _DEAD or self._turn.locked():
                await asyncio.sleep(BEAT)
                while (early := self._shown_at + BEAT - time.monotonic()) > 0:  # a new step does for a beat
                    await asyncio.sleep(early)
                await socket.ping()
                await socket.send_str("{}")  # a page cannot see a ping
                if not self._turn.locked():
                    await self._look(socket)
        if self._socket is socket:
            self._dismiss(WSCloseCode.GOING_AWAY)

    async def _look(self, socket: web.WebSocketResponse) -> None:
        """Sends the screen if time has run out, a date has come, or the instructor has changed something."""
        if self._has_limit or time.monotonic() - self._looked_at >= _LOOK:
            self._looked_at = time.monotonic()
            async with self._turn:
                if await self._work(_has_changed):
                    await self._show(socket, lambda opened: opened.press_filter.show(), self._queue)

    async def _work(self, job: Callable[[Opened], Result], queue: WorkQueue | None = None) -> Result | None:
        try:
            return await (queue or self._queues.table).submit(partial(self._do, job))
        except Exception:  # a fault of ours costs one trainee a moment: their page opens what was saved
            self._log(["A table stopped, and will be opened again.", *traceback.format_exc().splitlines()])
            await self.end(closes.BROKEN)
            return None

    def _do(self, job: Callable[[Opened], Result]) -> Result | None:
        with self._at_work:
            if self.ended:
                return None
            self._opened = self._opened or self._open(self._clock)
            return job(self._opened)

    def _close(self) -> None:
        with self._at_work:
            if self._opened:
                opened, self._opened = self._opened, None
                opened.close()
