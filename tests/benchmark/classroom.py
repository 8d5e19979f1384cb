"""A room of 300 students on loopback against one student alone, with the server killed half way.

CLASSROOM_STUDENTS and CLASSROOM_SECONDS make the run smaller.
"""

import asyncio
import gc
import json
import os
import random
import subprocess
import time
from contextlib import AsyncExitStack
from typing import NamedTuple

import aiohttp

from tests.benchmark.tools import Figure, p95
from tests.support.classes import make_codes, saved, served, write_class
from tests.support.drill_presses import ROUNDS, Twin
from tests.support.http_client import client
from tests.support.link_client import LinkClient
from trainer.faces.server.listener import raise_file_limit
from trainer.storage.items import write_reply

SECONDS = min(int(os.environ.get("CLASSROOM_SECONDS", 60)), 300)
BETWEEN_ANSWERS, BETWEEN_TAPS = 2, 0.3  # seconds
WORK = f"{{title: Full table, drill: table, seats: 7, seed: 1, count: {ROUNDS}}}"


class Student:
    def __init__(self, number, code):
        self.number, self.code, self.name = number, code, f"Student {number}"
        self.expected = Twin(number)  # never interrupted
        self.taps = self.expected.script(SECONDS)
        self.sent = self.seen = 0  # answers
        self.cookies, self.times = None, []

    def go_on_after(self, answers):
        self.sent = self.seen = answers
        self.taps = Twin(self.number, self.expected.given[:answers]).script(SECONDS // 2)

    async def sign_in(self, session):
        if self.cookies:  # no code is typed again
            session.cookie_jar.update_cookies(self.cookies)
        else:
            await session.post("/", data={"code": self.code})
            self.cookies = {cookie.key: cookie.value for cookie in session.cookie_jar}

    async def open_page(self, session):
        self.line = await LinkClient.open(session)

    async def start(self, _):
        if self.line.screen["kind"] != "table":  # after a restart, it opens at the table
            await self.line.press("Full table", "Start attempt 1")
        assert self.line.screen["picture"]

    async def arrive(self, session):
        for stage in STAGES:
            await stage(self, session)

    async def deal(self, until):
        rng = random.Random(self.number + self.sent)
        due = time.perf_counter() + BETWEEN_TAPS + rng.uniform(0, BETWEEN_ANSWERS)
        for press, answers in self.taps:
            await asyncio.sleep(max(due - time.perf_counter(), BETWEEN_TAPS))
            if (pressed := time.perf_counter()) > until:
                return
            self.sent = answers
            await self.line.press(press)
            self.line.heard.clear()
            if answers > self.seen:
                self.times.append(time.perf_counter() - pressed)
                self.seen, due = answers, due + BETWEEN_ANSWERS * rng.uniform(0.75, 1.25)

    def astray(self, replies):
        """Answers that were seen to be taken and are not there, and answers that this student never gave."""
        given = [write_reply(each.reply) for each in self.expected.given[: self.sent]]
        strange = sum(json.loads(reply) != own for reply, own in zip(replies, given, strict=False))
        return max(self.seen - len(replies), 0) + max(len(replies) - len(given), 0) + strange


def megabytes_of(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])) * 1024 / 1e6


def students_wanted(most):
    return min(int(os.environ.get("CLASSROOM_STUDENTS", most)), most)


class Lesson(NamedTuple):
    waits: list  # seconds until the last student had done each stage. They all begin each one together
    megabytes: float  # by which the server grew, for each student


STAGES = Student.sign_in, Student.open_page, Student.start


async def lesson(path, students, seconds, *, kill=False, stages=STAGES):
    raise_file_limit(len(students))  # this end needs the files too
    with served(path, "--max-students", len(students)) as (url, server):
        empty, waits = megabytes_of(server), []
        async with AsyncExitStack() as stack:
            sessions = [await stack.enter_async_context(client(url)) for _ in students]
            for stage in stages:
                start = time.perf_counter()
                await asyncio.gather(*map(stage, students, sessions))
                waits.append(time.perf_counter() - start)
            gc.freeze()  # or a pause in this process, which plays every student, would be counted against the server
            until = time.perf_counter() + seconds + 30 * kill  # they are still answering when it is killed
            dealing = asyncio.gather(*(each.deal(until) for each in students), return_exceptions=True)
            await asyncio.sleep(seconds)
            full = await asyncio.to_thread(megabytes_of, server)
            if kill:
                server.kill()
            for error in await dealing:
                if error and not (kill and isinstance(error, ConnectionError | aiohttp.ClientError)):
                    raise error
    return Lesson(waits, (full - empty) / len(students))


def enrolled(folder, count):
    roster = "name,student id\n" + "".join(f"Student {n},{n}\n" for n in range(1, count + 1))
    path = write_class(folder, WORK, roster=roster, more=f"id: {folder.name}\n")
    return path, [Student(n, code) for n, code in enumerate(make_codes(path), 1)]


def one_alone(folder):
    """The student, who has dealt, and their waits."""
    path, (alone,) = enrolled(folder / "alone", 1)
    return alone, asyncio.run(lesson(path, [alone], SECONDS * 2 / 3)).waits


def answer_times(students, alone, most):
    times = [each for student in students for each in student.times]
    detail = f"{p95(times) * 1000:.1f} ms of {len(times):,} answers against {p95(alone.times) * 1000:.1f} ms"
    what = f"answer to scene, 95th percentile, {len(students):,} students for {SECONDS} s / one alone"
    return Figure(what, p95(times) / p95(alone.times), most, f"{detail} of {len(alone.times)}")


def in_words(waits):
    return "{:.2f} s to sign in, {:.2f} s for the first screen and {:.2f} s after Start".format(*waits)


def count(path, students, when):
    rows = saved(path, "reply")
    replies = [[reply for name, reply in rows if name == each.name] for each in students]
    astray = sum(map(Student.astray, students, replies))
    detail = f"{sum(each.seen for each in students):,} seen to be taken, {len(rows):,} saved"
    return Figure(f"answers lost or credited to another, {when}", astray, 0, detail), map(len, replies)


def measure(folder):
    alone, own_waits = one_alone(folder)
    path, students = enrolled(folder / "arrival", students_wanted(300))
    (wait,) = asyncio.run(lesson(path, students, 0, stages=[Student.arrive])).waits
    what = f"seconds to a table for the last of {len(students)} who"
    detail = f"alone, {in_words(own_waits)}"
    yield Figure(f"{what} type their codes together", wait, max(3, 10 * sum(own_waits)), detail)

    path, students = enrolled(folder / "room", len(students))
    first = asyncio.run(lesson(path, students, SECONDS / 2, kill=True))
    detail = f"with all beginning each stage together, {in_words(first.waits)}"
    yield Figure(f"{what} press Start together", first.waits[-1], max(3, 10 * own_waits[-1]), detail)
    figure, kept = count(path, students, "after the server is killed")
    yield figure
    for student, answers in zip(students, kept, strict=True):
        student.go_on_after(answers)
    second = asyncio.run(lesson(path, students, SECONDS / 2))
    figure = count(path, students, "after its restart")[0]
    yield figure._replace(detail=f"{figure.detail}; all were at their tables again in {sum(second.waits):.1f} s")
    yield answer_times(students, alone, 5)
    detail = "the growth of the server's resident memory"
    yield Figure("megabytes for each student", max(first.megabytes, second.megabytes), 2, detail)
