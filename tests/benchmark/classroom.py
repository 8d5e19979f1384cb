"""A room of students on loopback against one student alone, with the server killed half way.

CLASSROOM_STUDENTS and CLASSROOM_SECONDS make the run smaller.
"""

import asyncio
import json
import os
import random
import subprocess
import time
from contextlib import AsyncExitStack
from typing import NamedTuple

import aiohttp

from tests.benchmark.tools import Figure, p95
from tests.benchmark.twin import ROUNDS, Twin
from tests.classroom.school import make_codes, saved, served, write_class
from tests.classroom.wire import Table, client
from trainer.storage.items import write_reply

STUDENTS = min(int(os.environ.get("CLASSROOM_STUDENTS", 30)), 40)
SECONDS = min(int(os.environ.get("CLASSROOM_SECONDS", 120)), 300)
SIZE = (113, 32)  # a tablet on its side
BETWEEN_ANSWERS, BETWEEN_KEYS = 2, 0.15  # seconds
WORK = f"{{title: Full table, drill: table, seats: 7, seed: 1, count: {ROUNDS}}}"


class Student:
    def __init__(self, number, code):
        self.number, self.code, self.name = number, code, f"Student {number}"
        self.expected = Twin(number, SIZE)  # never interrupted
        self.expected.script(SECONDS)
        self.sent = self.seen = 0  # answers
        self.cookies, self.times = None, []

    def prepare(self, answers):
        self.sent = self.seen = answers
        self.keys = Twin(self.number, SIZE, self.expected.given[:answers]).script(SECONDS // 2)

    async def sit(self, session):
        if self.cookies:  # no code is typed again
            session.cookie_jar.update_cookies(self.cookies)
            self.table = await Table.open(session, SIZE)
        else:
            await session.post("/", data={"code": self.code})
            self.cookies = {cookie.key: cookie.value for cookie in session.cookie_jar}
            self.table = await Table.open(session, SIZE)
            await self.table.until("Full table")
            await self.table.press("\r", "Start attempt")
            await self.table.press("\r")
        await self.table.until("Leave")

    async def deal(self, until):
        rng = random.Random(self.number + self.sent)
        due = time.perf_counter() + rng.uniform(0, BETWEEN_ANSWERS)
        for key, shows, answers in self.keys:
            await asyncio.sleep(max(due - time.perf_counter(), BETWEEN_KEYS))
            if (pressed := time.perf_counter()) > until:
                return
            self.sent = answers
            await self.table.press(key, shows)
            if shows:
                self.times.append(time.perf_counter() - pressed)
                if answers > self.seen:
                    self.seen, due = answers, due + BETWEEN_ANSWERS * rng.uniform(0.75, 1.25)

    def astray(self, replies):
        """Answers that were seen to be taken and are not there, and answers that this student never gave."""
        given = [write_reply(each.reply) for each in self.expected.given[: self.sent]]
        strange = sum(json.loads(reply) != own for reply, own in zip(replies, given, strict=False))
        return max(self.seen - len(replies), 0) + max(len(replies) - len(given), 0) + strange


def processes():
    """By id: the parent's id, and the resident megabytes."""
    listed = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,rss=,stat="], capture_output=True, text=True, check=True)
    rows = map(str.split, listed.stdout.splitlines())
    return {int(pid): (int(parent), int(size) * 1024 / 1e6) for pid, parent, size, state in rows if state[0] != "Z"}


class Lesson(NamedTuple):
    seated: float  # seconds until everybody was at the table
    megabytes: float  # for each student, the server's growth included
    left_behind: int  # processes


async def lesson(path, students, seconds, *, kill=False):
    with served(path) as (url, server):
        empty, start = processes()[server.pid][1], time.perf_counter()
        async with AsyncExitStack() as stack:
            sessions = [await stack.enter_async_context(client(url)) for _ in students]
            await asyncio.gather(*map(Student.sit, students, sessions))
            seated = time.perf_counter() - start
            await asyncio.sleep(2)
            until = time.perf_counter() + seconds + 30 * kill  # they are still typing when it is killed
            dealing = asyncio.gather(*(each.deal(until) for each in students), return_exceptions=True)
            await asyncio.sleep(seconds)
            running = await asyncio.to_thread(processes)
            children = {pid: size for pid, (parent, size) in running.items() if parent == server.pid}
            if kill:
                server.kill()
            for error in await dealing:
                if error and not (kill and isinstance(error, ConnectionError | aiohttp.ClientError)):
                    raise error
    for _ in range(100):
        if not (left := children.keys() & processes().keys()):
            break
        await asyncio.sleep(0.2)
    return Lesson(seated, (sum(children.values()) + running[server.pid][1] - empty) / len(students), len(left))


def enrolled(folder, count):
    roster = "name,student id\n" + "".join(f"Student {n},{n}\n" for n in range(1, count + 1))
    path = write_class(folder, WORK, roster=roster, more=f"id: {folder.name}\n")
    students = [Student(n, code) for n, code in enumerate(make_codes(path), 1)]
    for student in students:
        student.prepare(0)
    return path, students


def count(path, students, when):
    rows = saved(path, "reply")
    replies = [[reply for name, reply in rows if name == each.name] for each in students]
    astray = sum(map(Student.astray, students, replies))
    detail = f"{sum(each.seen for each in students):,} seen to be taken, {len(rows):,} saved"
    return Figure(f"answers lost or credited to another, {when}", astray, 0, detail), map(len, replies)


def measure(folder):
    path, (alone,) = enrolled(folder / "alone", 1)
    asyncio.run(lesson(path, [alone], SECONDS / 2))

    path, students = enrolled(folder / "room", STUDENTS)
    first = asyncio.run(lesson(path, students, SECONDS / 2, kill=True))
    figure, kept = count(path, students, "after the server is killed")
    yield figure
    yield Figure("processes that outlive the killed server", first.left_behind, 0, f"of {STUDENTS}")
    for student, answers in zip(students, kept, strict=True):
        student.prepare(answers)
    second = asyncio.run(lesson(path, students, SECONDS / 2))
    yield count(path, students, "after its restart")[0]

    times = [each for student in students for each in student.times]
    detail = f"{p95(times) * 1000:.1f} ms of {len(times):,} keys against {p95(alone.times) * 1000:.1f} ms"
    detail += f" of {len(alone.times)}; all were seated in {first.seated:.1f} s, and again in {second.seated:.1f} s"
    what = f"key to repaint, 95th percentile, {STUDENTS} students for {SECONDS} s / one alone"
    yield Figure(what, p95(times) / p95(alone.times), 5, detail)
    detail = "resident, with shared libraries counted in full for each"
    yield Figure("megabytes for each student", max(first.megabytes, second.megabytes), 80, detail)
