"""`web` and `serve` on loopback, and pages that speak to them over the link."""

import asyncio
import re
import subprocess
import sys
import threading
from contextlib import closing

import aiohttp
import pytest

from tests.support.classes import PRACTICE, ROSTER, make_codes, saved, write_class
from tests.support.http_client import client
from tests.support.link_client import PROCEED, LinkClient, act, seat
from tests.support.servers import class_in_process, solo
from tests.support.written_rounds import run
from trainer.faces.server.connection import CloseCode
from trainer.storage.database import Database
from trainer.storage.store import Store, named

HOMEWORK, FINAL = ("Homework", "Start attempt 1"), ("Final", "Start attempt 1 of 2", PROCEED)


def test_web_needs_its_secret_and_saves_to_the_terminals_progress():
    async def scene(address):
        url = address.partition("/?")[0]
        async with client(url) as browser:
            assert [(await browser.get(each)).status for each in ("/", "/?key=", "/?key=é")] == [403] * 3
            assert await (await LinkClient.connect(browser)).closed() == CloseCode.NEW_ADDRESS
            assert (await browser.get(address.removeprefix(url))).url.query_string == ""
            with pytest.raises(aiohttp.WSServerHandshakeError):
                await browser.ws_connect("/link", headers={"Origin": "http://127.0.0.1:1"})
            line = await LinkClient.open(browser)
            await line.press("Back", "Leave", "Mock audition", PROCEED, act("reveal"))

    with solo("--trainee", "Student A") as (address, _):
        assert address.startswith("http://127.0.0.1:")
        asyncio.run(scene(address))
    with closing(Store()) as store:
        assert store.has_answers(named("Student A"))


def test_web_tells_a_wrong_house_before_it_serves():
    result = run("web", "--house", "nowhere")
    assert (result.exit_code, "nowhere" in result.stderr) == (2, True)


def test_a_full_room_waits_for_a_page_to_go(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    codes = make_codes(path)

    async def scene():
        async with class_in_process(path, most=1) as (one, other):
            first = await LinkClient.open(one, codes[0])
            await other.post("/", data={"code": codes[1]})
            assert await (await LinkClient.connect(other)).closed() == CloseCode.FULL
            await first.socket.close()
            assert "Student B" in (await LinkClient.open(other)).screen["subtitle"]

    asyncio.run(scene())


def test_a_student_who_is_removed_and_put_back_needs_their_code(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    code = make_codes(path)[0]

    async def scene():
        async with class_in_process(path) as (one, other):
            line = await LinkClient.open(one, code)
            write_class(tmp_path, PRACTICE, roster=ROSTER.replace("Student A,001,a@example.com\n", ""))
            assert await line.closed() == CloseCode.SIGNED_OUT
            write_class(tmp_path, PRACTICE)
            assert "code on your slip" in await (await one.get("/")).text()
            assert "Student A" in (await LinkClient.open(other, code)).screen["subtitle"]

    asyncio.run(scene())


def test_a_page_of_the_student_before_neither_opens_nor_signs_out_the_next(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    codes = make_codes(path)

    async def scene():
        async with class_in_process(path) as (device, _):
            before = await LinkClient.open(device, codes[0])
            after = await LinkClient.open(device, codes[1])
            assert await before.closed() == CloseCode.SIGNED_OUT
            assert await (await LinkClient.connect(device, who=before.who)).closed() == CloseCode.SIGNED_OUT
            await device.post("/sign-out", params={"who": before.who})
            await after.press(*HOMEWORK)

    asyncio.run(scene())


@pytest.mark.parametrize("mishap", ["slow write", "long work", "error"])
def test_what_befalls_one_student_holds_up_no_other(tmp_path, monkeypatch, mishap):
    path, told, write = write_class(tmp_path, PRACTICE), [], Database.write
    codes, begun, over = make_codes(path), threading.Event(), threading.Event()

    def troubled(database, *statements):
        if any("INTO main.answers" in query for query, _ in statements) and not begun.is_set():
            begun.set()
            if mishap == "error":
                raise ZeroDivisionError
            while not over.wait(60 if mishap == "slow write" else 0):
                sum(range(1000))
        write(database, *statements)

    async def scene():
        async with class_in_process(path, told=told) as (one, other):
            first = await LinkClient.open(one, codes[0])
            await first.press(*HOMEWORK)
            stuck = asyncio.create_task(first.press(act("move-on")))
            try:
                assert await asyncio.to_thread(begun.wait, 60)
                second = await LinkClient.open(other, codes[1])
                await second.press(*HOMEWORK, act("move-on"), act("reveal"))
                assert saved(path) == [("Student B", "right")] * 2
            finally:
                over.set()
            await asyncio.gather(stuck, return_exceptions=mishap == "error")
            if mishap == "error":
                assert (await first.closed(), "ZeroDivisionError" in told) == (CloseCode.FAULT, True)
                await (await LinkClient.open(one)).press(act("move-on"))

    monkeypatch.setattr(Database, "write", troubled)
    asyncio.run(scene())
    assert sorted(saved(path)) == [("Student A", "right")] + [("Student B", "right")] * 2


HIDDEN = """\
title: Hidden
house: {house}
scenarios:
  - title: A round
    dealer: {dealer}
    seats: [{{bet: 10, cards: {cards}, play: {play}}}]
"""


@pytest.mark.parametrize("mode", ["learn", "practice", "exam"])
@pytest.mark.parametrize(
    ("house", "deals", "steps"),
    [
        ("shoe", [("9s 8h", "Kd 9c", "wave"), ("9s 2d 3c Kh", "Kd 9c", "wave")], [seat(1), act("move-on")]),
        ("shoe", [("Ks 8h", "Kd 9c", "wave"), ("Ks Ah", "Kd 9c", "wave")], [seat(1)]),
        ("hand-held", [("9s 8h", "Kd 9c", "tuck"), ("9s Kh", "7c 6d", "tuck")], [seat(1), act("move-on")]),
    ],
)
def test_the_traffic_is_the_same_whatever_the_hidden_cards_are(tmp_path, mode, house, deals, steps):
    async def traffic(number, deal):
        folder = tmp_path / str(number)
        path = write_class(folder, f"{{title: Work, pack: hidden.yaml, mode: {mode}}}", more=f"id: c{number}\n")
        (folder / "hidden.yaml").write_text(HIDDEN.format(house=house, dealer=deal[0], cards=deal[1], play=deal[2]))
        code = make_codes(path)[0]
        async with class_in_process(path) as (one, _):
            line = await LinkClient.open(one, code)
            await line.press("Work")
            await line.press(re.search(r'"(Start attempt[^"]*)"', line.heard[-1])[1])
            await line.press(*[PROCEED] * (mode == "exam"), *steps)
            assert line.screen["picture"]
        first = re.search(r'"step":(\d+)', line.heard[0])[1]
        counted = re.sub(r'(?<="step":)\d+', lambda step: str(int(step[0]) - int(first)), "\n".join(line.heard))
        return re.sub(r'"(who|done)":"\w+"|"(elapsed|left)":[\d.e-]+', "", counted)  # chance, and the time of day

    assert asyncio.run(traffic(0, deals[0])) == asyncio.run(traffic(1, deals[1]))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.parametrize(("most", "students"), [(4096, 300), (900, 100)])
def test_a_limit_of_256_open_files_is_raised_or_else_the_room_is_smaller(most, students):
    code = (
        f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, {most}))\n"
        "from trainer.faces.server.listener import raise_file_limit\n"
        "print(room := raise_file_limit(300), len([open('/dev/null') for _ in range(room * 7)]))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split()[0] == str(students)
