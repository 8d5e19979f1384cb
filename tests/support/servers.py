"""Real servers on loopback, and pages in real Chromium that are worked by touch."""

from contextlib import asynccontextmanager, closing

from aiohttp import web

from tests.support.chromium import chromium
from tests.support.classes import served, serving
from tests.support.http_client import PATIENCE, client
from trainer.faces.server.class_server import ClassServer
from trainer.faces.server.served_class import ServedClass

__all__ = [
    "LAPTOP",
    "PHONE",
    "PHONE_SIDEWAYS",
    "SMALL_PHONE",
    "TABLET",
    "chromium",
    "device",
    "new_page",
    "served",
    "sign_in",
    "solo",
]

# What is left for a page inside the browser's own bars: on an iPhone 13, an iPhone SE, and the first on its side.
PHONE, SMALL_PHONE, PHONE_SIDEWAYS = (390, 664), (375, 548), (750, 342)
TABLET, LAPTOP = (820, 1180), (1366, 768)
UNHURRIED = 400  # milliseconds. A second tap on one place that comes sooner than this may be taken for a bounce


def solo(*options):
    """`dealer-trainer web`. Entered, it gives its secret address and its process."""
    return serving("web", "--no-browser", *options)


def device(browser, size=PHONE, *, ratio=1, touch=True, **options):
    """A browser context, with cookies of its own."""
    viewport = {"width": size[0], "height": size[1]}
    return browser.new_context(viewport=viewport, device_scale_factor=ratio, has_touch=touch, **options)


def new_page(context, url=None):
    """`page.errors` gathers what its scripts throw, and what its policy stops."""
    page = context.new_page()
    page.set_default_timeout(PATIENCE * 1000)
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(error.message))
    page.on("console", lambda line: page.errors.append(line.text) if "Security Policy" in line.text else None)
    if url:
        page.goto(url)
    return page


def sign_in(page, url, code):
    page.goto(url)
    page.fill("#code", code)
    with page.expect_websocket():
        page.keyboard.press("Enter")


@asynccontextmanager
async def class_in_process(path, most=10, told=None):
    """A class that is served in this process. Yields a browser for each of two students."""
    with closing(ServedClass(path, ([] if told is None else told).extend)) as served_class:
        runner = web.AppRunner(ClassServer(served_class, "", most).application("127.0.0.1"))
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            url = f"http://127.0.0.1:{runner.addresses[0][1]}"
            async with client(url) as one, client(url) as other:
                yield one, other
        finally:
            await runner.cleanup()
