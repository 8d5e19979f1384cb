"""Cookies do not tell ports apart, so ours arrives among those of every other program on the same host."""

import asyncio

import aiohttp

from tests.support.classes import PRACTICE, make_codes, served, write_class
from tests.support.link_client import LinkClient


def test_a_sign_in_holds_behind_a_cookie_whose_value_is_json(tmp_path):
    path = write_class(tmp_path, PRACTICE)
    code = make_codes(path)[0]

    async def visit(url):
        async with aiohttp.ClientSession(url, headers={"Origin": url}, cookie_jar=aiohttp.DummyCookieJar()) as browser:
            reply = await browser.post("/", data={"code": code}, allow_redirects=False)
            ours = reply.headers["Set-Cookie"].partition(";")[0]
            cookies = f'prefs={{"theme":"dark","size":2}}; {ours}'
            line = LinkClient(await browser.ws_connect("/link", headers={"Cookie": cookies}))
            await line.wait(lambda: line.screen)
            assert "Student A" in line.screen["subtitle"]

    with served(path) as (url, _):
        asyncio.run(visit(url))
