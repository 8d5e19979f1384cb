"""The pace at which typed codes are checked, and whose turn comes next."""

import asyncio
import re
from contextlib import closing
from pathlib import Path

import pytest
from aiohttp.test_utils import TestServer, make_mocked_request

from tests.support.classes import PRACTICE, write_class
from tests.support.http_client import client
from tests.support.written_rounds import run
from trainer.faces.server.class_server import ClassServer
from trainer.faces.server.served_class import ServedClass
from trainer.faces.server.sign_in import PAUSE, CodeChecks
from trainer.storage.codes import new_code


@pytest.fixture
def events(monkeypatch):
    """Pauses are noted here, and take no time."""
    noted, sleep = [], asyncio.sleep

    async def pause(seconds):
        if seconds >= 1:
            return await sleep(seconds)
        await sleep(0)
        noted.extend([seconds] * bool(seconds))

    monkeypatch.setattr(asyncio, "sleep", pause)
    return noted


def send_together(events, *sent):
    """Each is an address and a code. 'right' is right, and whoever sent 'abandoned' has gone."""
    checks = CodeChecks()

    async def send(address, code):
        async def check():
            events.append(code)
            return "token" if code == "right" else None

        return await checks.in_turn(address, check, lambda: code == "abandoned")

    async def together():
        return await asyncio.gather(*(send(*each) for each in sent))

    return asyncio.run(together())


def test_a_wrong_code_holds_up_the_next_from_any_address_and_a_right_one_does_not(events):
    sent = ("one", "a"), ("two", "b"), ("three", "right"), ("four", "c")
    assert send_together(events, *sent) == [None, None, "token", None]
    assert events == ["a", 0.05, "b", 0.05, "right", "c", 0.05]


def test_another_address_waits_for_one_of_a_guessers_codes_and_not_for_all(events):
    send_together(events, *[("guesser", "wrong")] * 50, ("student", "right"))
    assert events[:3] == ["wrong", 0.05, "right"]


def test_abandoned_codes_hold_nobody_up(events):
    assert send_together(events, *[("school", "abandoned")] * 50, ("school", "right"))[-1] == "token"
    assert events == ["right"]


@pytest.mark.parametrize("page", ["/", "/instructor"])
def test_each_sign_in_page_keeps_that_pace(tmp_path, events, page):
    path = write_class(tmp_path, PRACTICE)
    code = re.search(r"\w{5}-\w{5}", run("codes", path, *["--instructor"] * (page != "/")).stdout)[0]

    async def scene(app):
        async with TestServer(app) as server, client(str(server.make_url(""))) as browser:
            for each in ("wrong", code, "wrong"):
                await browser.post(page, data={"code": each}, allow_redirects=False)

    with closing(ServedClass(path, list)) as served_class:
        asyncio.run(scene(ClassServer(served_class, "", 10).application("127.0.0.1")))
    assert events == [0.05, 0.05]


@pytest.mark.parametrize(("url", "address"), [("https://class.example.com", "127.0.0.2"), ("", "127.0.0.1")])
def test_a_forwarded_address_counts_only_behind_tls(tmp_path, url, address):
    request = make_mocked_request("POST", "/", {"X-Forwarded-For": "127.0.1.1, 127.0.0.2"}).clone(remote="127.0.0.1")
    with closing(ServedClass(write_class(tmp_path, PRACTICE), list)) as served_class:
        assert ClassServer(served_class, url, 10).sign_ins.address(request) == address


def test_the_manuals_arithmetic_is_for_the_codes_and_the_pace_in_use():
    codes = [new_code().replace("-", "") for _ in range(500)]
    (length,), letters = set(map(len, codes)), set("".join(codes))
    page = (Path(__file__).parents[3] / "docs" / "class-security.md").read_text(encoding="utf-8")
    assert f"{len(letters) ** length:,} possible codes" in page
    assert f"at most {1 / PAUSE:g} wrong codes a second" in page
