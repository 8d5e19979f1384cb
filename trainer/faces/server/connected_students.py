"""Who is at a table. A student has one, and the newest page gets it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import ExitStack, asynccontextmanager, closing
from functools import partial

from trainer.classroom.account import StudentAccount
from trainer.classroom.clocks import Clocks
from trainer.faces.browser.press_filter import PressFilter
from trainer.faces.browser.window import Window
from trainer.faces.server import closes
from trainer.faces.server.connection import Connection, Opened
from trainer.faces.server.link_clock import LinkClock
from trainer.faces.server.served_class import ServedClass
from trainer.faces.server.threads_and_clocks import WorkQueues
from trainer.storage.store import Trainee
from trainer.trainee.front import FrontDesk

_KEPT = 30 * 60  # seconds for which a connection waits for its page to come back


class TurnedAway(Exception):
    def __init__(self, reason: int) -> None:
        self.reason = reason


class ConnectedStudents:
    def __init__(self, served: ServedClass, most: int) -> None:
        self.served, self.most = served, most
        self.tables: dict[str, Connection] = {}
        self._turns: dict[str, asyncio.Lock] = {}
        self._newest: dict[str, object] = {}
        self._queues = WorkQueues()
        self._waiting: set[str] = set()

    @asynccontextmanager
    async def turn(self, student: Trainee, has_gone: Callable[[], bool]) -> AsyncIterator[None]:
        """Of several pages that wait for it, only the newest has it. Raises `TurnedAway`."""
        self._newest[student.key] = ticket = object()
        async with self._turns.setdefault(student.key, asyncio.Lock()):
            if self._newest[student.key] is not ticket or has_gone():
                raise TurnedAway(closes.ELSEWHERE)
            yield

    async def connection(self, student: Trainee, token: str) -> Connection:
        """The one that the student has, or a new one."""
        held = self.tables.get(student.key)
        if held and not held.ended:
            held.token = token
            return held
        connection = Connection(partial(self._open, student), self.served.log, self._queues)
        connection.token = token
        await self.seat(student, connection)
        return connection

    async def seat(self, student: Trainee, table: Connection) -> None:
        """Returns once the table before it has saved all that it had. Raises `TurnedAway`."""
        before = self.tables.get(student.key)
        if before is None and len(self.tables) >= self.most:
            idle = self._unattended()
            if not idle:
                if student.key not in self._waiting:  # their page asks again and again
                    self.served.log([f"{student.name} is waiting for a place: --max-students is {self.most}."])
                self._waiting.add(student.key)
                raise TurnedAway(closes.FULL)
            before = self.tables.pop(min(idle, key=lambda key: idle[key].heard))
        self._waiting.discard(student.key)
        self.tables[student.key] = table
        if before:
            await before.end(closes.ELSEWHERE)

    def vacate(self, key: str, table: Connection) -> None:
        if self.tables.get(key) is table:
            del self.tables[key]

    async def turn_out(self, tokens: Collection[str]) -> None:
        await self._end([key for key, table in self.tables.items() if table.token in tokens], closes.SIGNED_OUT)

    async def clear_abandoned(self) -> None:
        since = time.monotonic() - _KEPT
        await self._end(
            [key for key, connection in self._unattended().items() if connection.heard < since], closes.LEFT
        )

    def waiting_to_save(self) -> str:
        """Why some student's answer has not been saved. Any thread may ask."""
        return next(filter(None, (each.waiting_to_save for each in list(self.tables.values()))), "")

    async def save_again(self) -> None:
        await asyncio.gather(*(each.save_again() for each in self.tables.values() if each.waiting_to_save))

    async def clear(self, reason: int) -> None:
        await self._end(list(self.tables), reason)

    async def _end(self, keys: list[str], reason: int) -> None:
        async def end(key: str, table: Connection) -> None:
            await table.end(reason)
            self.vacate(key, table)

        await asyncio.gather(*(end(key, self.tables[key]) for key in keys))

    def _unattended(self) -> dict[str, Connection]:
        return {key: each for key, each in self.tables.items() if not each.is_attended}

    def _open(self, student: Trainee, clock: LinkClock) -> Opened:
        served, clocks = self.served, Clocks(self.served.timekeeper.clock, clock, clock.delay)
        with ExitStack() as stack:
            class_, packs = served.class_and_packs
            account = stack.enter_context(closing(StudentAccount(class_, student, packs, clocks)))

            def follow_class() -> None:
                class_, packs = served.class_and_packs
                if class_ is not account.class_:
                    account.take_class(class_, served.students.get(student.key, student), packs)

            press_filter = PressFilter(Window(FrontDesk(account)))
            return Opened(press_filter, stack.pop_all().close, follow_class, lambda: account.waiting_to_save)
