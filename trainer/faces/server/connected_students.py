"""Each student's connection, and the limit on how many are open at once."""

import asyncio
import time
from collections.abc import Collection
from contextlib import ExitStack, closing
from functools import partial

from trainer.classroom.account import StudentAccount
from trainer.classroom.clocks import Clocks
from trainer.faces.browser.backend import Backend
from trainer.faces.browser.face import BrowserFace
from trainer.faces.browser.press_filter import PressFilter
from trainer.faces.server.connection import CloseCode, Connection
from trainer.faces.server.served_class import ServedClass
from trainer.faces.server.threads_and_clocks import LinkClock, WorkQueues
from trainer.storage.store import Trainee

_KEPT = 30 * 60  # seconds for which a connection waits for its page to come back


class ConnectedStudents:
    def __init__(self, served: ServedClass, most: int) -> None:
        self.served, self.most = served, most
        self.connections: dict[str, Connection] = {}
        self._queues = WorkQueues()
        self._waiting: set[str] = set()

    def admit(self, student: Trainee) -> Connection | None:
        """None if the room is full. A connection whose page has gone gives up its place."""
        if student.key not in self.connections:
            self.connections[student.key] = Connection(partial(self._open, student), self.served.log, self._queues)
        others = [each for key, each in self.connections.items() if each.token and key != student.key]
        if len(others) >= self.most:
            idle = [each for each in others if not each.has_page]
            if not idle:
                if student.key not in self._waiting:  # their page asks again and again
                    self.served.log([f"{student.name} is waiting for a place: --max-students is {self.most}."])
                self._waiting.add(student.key)
                return None
            min(idle, key=lambda each: each.heard).close(CloseCode.IDLE)
        self._waiting.discard(student.key)
        return self.connections[student.key]

    async def sign_out(self, tokens: Collection[str]) -> None:
        connections = self.connections.values()
        await asyncio.gather(*(each.close(CloseCode.SIGNED_OUT) for each in connections if each.token in tokens))

    async def close_idle(self) -> None:
        since = time.monotonic() - _KEPT
        idle = (each for each in self.connections.values() if each.token and not each.has_page and each.heard < since)
        await asyncio.gather(*(each.close(CloseCode.IDLE) for each in idle))

    async def close(self, code: int) -> None:
        await asyncio.gather(*(each.close(code) for each in self.connections.values()))

    def waiting_to_save(self) -> str:
        """Why some student's answer has not been saved. Any thread may ask."""
        return next(filter(None, (each.waiting_to_save for each in list(self.connections.values()))), "")

    async def save_again(self) -> None:
        await asyncio.gather(*(each.save_again() for each in self.connections.values() if each.waiting_to_save))

    def _open(self, student: Trainee, clock: LinkClock) -> Backend:
        served, clocks = self.served, Clocks(self.served.timekeeper.clock, clock, clock.delay)
        with ExitStack() as stack:
            class_, packs = served.class_and_packs
            student = served.students.get(student.key, student)  # the roster may have changed since they first came
            account = stack.enter_context(closing(StudentAccount(class_, student, packs, clocks)))

            def follow_class() -> None:
                class_, packs = served.class_and_packs
                if class_ is not account.class_:
                    account.take_class(class_, served.students.get(student.key, student), packs)

            press_filter = PressFilter(BrowserFace(account))
            return Backend(press_filter, stack.pop_all().close, follow_class, lambda: account.waiting_to_save)
