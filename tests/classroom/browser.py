"""A student in real Chromium. Every wait is for something on the screen."""

import shutil
from contextlib import contextmanager

import pytest

from tests.classroom.wire import PATIENCE

_QUIET = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
]  # fmt: skip
# The terminal is drawn on a canvas, so its text is read from its buffer.
_ROWS = """() => {
    const terminal = document.getElementById("terminal")?.terminal;
    if (!terminal || !document.getElementById("notice").hidden) return [];
    const { active } = terminal.buffer;
    return Array.from({ length: terminal.rows }, (_, y) => active.getLine(active.viewportY + y).translateToString());
}"""
# The middle of the lowest place where the text is, once it is there.
_PLACE = f"""([text, beside]) => {{
    const rows = ({_ROWS})(), y = rows.findLastIndex((row) => row.includes(text) && row.includes(beside));
    if (y < 0) return null;
    const box = document.querySelector(".xterm-screen").getBoundingClientRect();
    const x = rows[y].indexOf(text) + text.length / 2;
    return [box.x + (x * box.width) / rows[y].length, box.y + ((y + 0.5) * box.height) / rows.length];
}}"""


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    if not (program := shutil.which("chromium")):
        pytest.skip("there is no chromium on the PATH")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=_QUIET, timeout=PATIENCE * 1000)
        try:
            yield browser
        finally:
            browser.close()


class Tab:
    def __init__(self, context):
        self.page, self.addresses, self.errors = context.new_page(), [], []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("request", lambda request: self.addresses.append(request.url))
        self.page.on("websocket", lambda socket: self.addresses.append(socket.url))
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        # A request that the page's policy stops shows only here.
        self.page.on("console", lambda line: self.errors.append(line.text) if "Security Policy" in line.text else None)

    def sign_in(self, url, code):
        self.page.goto(url)
        self.page.wait_for_selector("#code:focus")
        self.page.keyboard.type(f"{code}\n")

    @property
    def text(self):
        return "\n".join(self.page.evaluate(_ROWS))

    def until(self, text, beside=""):
        """Where the text is, in pixels."""
        from playwright.sync_api import TimeoutError

        try:
            return self.page.wait_for_function(_PLACE, arg=[text, beside], polling=50).json_value()
        except TimeoutError:
            pytest.fail(f"{text!r} never appeared. The screen:\n{self.text}")

    def press(self, *keys, then):
        for key in keys:
            self.page.keyboard.press(key)
        self.until(then)

    def tap(self, text, then, beside=""):
        self.page.touchscreen.tap(*self.until(text, beside))
        self.until(then)

    def notice(self, heading):
        self.page.locator("#notice").get_by_role("heading", name=heading).wait_for()
