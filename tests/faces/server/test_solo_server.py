"""Who gets in after `web` is started again."""

import asyncio
import json
import socket
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.support.servers import chromium, device, new_page, solo


def get(address, cookies=None):
    """The status, and the cookies that it sets."""

    async def ask():
        async with aiohttp.ClientSession(cookies=cookies) as browser:
            reply = await browser.get(address, allow_redirects=False)
            return reply.status, {name: each.value for name, each in reply.cookies.items()}

    return asyncio.run(ask())


def home_of(address):
    return address.partition("?")[0]


def test_only_a_browser_that_opened_an_earlier_address_gets_in(home):
    with solo() as (first, _):
        _, cookies = get(first)
    ((name, cookie),) = cookies.items()
    kept = (home / "last-web.json").read_text()
    assert cookie not in kept
    with solo() as (second, _):
        assert (home_of(second), second != first) == (home_of(first), True)
        assert get(home_of(second), cookies)[0] == 200
        assert get(first)[0] == get(f"{home_of(second)}?key={cookie}")[0] == 403
        for claim in (first.partition("key=")[2], *json.loads(kept)["cookies"], ""):
            assert get(home_of(second), {name: claim})[0] == 403


@pytest.mark.parametrize("since", ["13 hours", "a damaged file", "the port was taken"])
def test_an_earlier_browser_is_shut_out_after(home, since):
    with solo() as (first, _):
        (cookie,) = get(first)[1].values()
    file = home / "last-web.json"
    kept = json.loads(file.read_text())
    if since == "13 hours":
        kept["cookies"] = {each: at - 13 * 3600 for each, at in kept["cookies"].items()}
    file.write_text("[" if since == "a damaged file" else json.dumps(kept))
    taken = urlsplit(first).port if since == "the port was taken" else 0
    with socket.create_server(("127.0.0.1", taken)), solo() as (second, _):
        (name,) = get(second)[1]
        assert get(home_of(second), {name: cookie})[0] == 403


def test_an_open_page_goes_on_after_a_restart_but_never_as_another_trainee():
    def wait_for(status):
        page.wait_for_selector(f'body[data-link="{status}"]', state="attached")

    with chromium() as browser, device(browser) as phone:
        with solo("--trainee", "Student A") as (address, server):
            page = new_page(phone, address)
            wait_for("live")
            server.kill()
        wait_for("down")
        assert "Check that the trainer is still running" in page.inner_text("#curtain")
        with solo("--trainee", "Student A"):
            wait_for("live")
        wait_for("down")
        with solo("--trainee", "Student B") as (address, _):
            wait_for("new-address")
            assert "The trainer was started again" in page.inner_text("#curtain")
            assert "signed out" not in page.content()
            page.goto(address)
            wait_for("live")
        assert page.errors == []
