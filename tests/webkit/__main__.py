"""A newcomer's first round in WebKit, at the sizes of two phones, against the real `dealer-trainer web`.

`.ci/webkit` runs it. Given a folder, it also leaves a picture of each step there.
"""

import base64
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.servers import PHONE, SMALL_PHONE, UNHURRIED, solo
from tests.webkit.driver import until, webkit

# The dealer has 9 and 7, and draws a 3. Seat 2 bets $10 and draws to 20, and seat 5 stands on 18.
TO_THE_KEYPAD = ("Begin", "Card", "Move on", "Move on", "Reveal", "Card", "Move on", "Take", "Pay")
AT_REST = "document.getAnimations().forEach((each) => each instanceof CSSAnimation || each.finish())"
CUT_OFF = """[...document.querySelectorAll(".notes, .ft-table, .ft-subject, html")]
    .filter((node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1)
    .map((node) => `${node.className || "the page"} shows ${node.clientHeight} of ${node.scrollHeight} px`)"""
OUTSIDE = """[...document.querySelectorAll(".notes p, .controls button, .ft-large .ft-stack")].filter((node) => {
    const { top, bottom } = node.getBoundingClientRect();
    const box = node.closest(".notes, .ft-subject, .dealing").getBoundingClientRect();
    return top < Math.max(box.top, 0) - 1 || bottom > Math.min(box.bottom, innerHeight) + 1;
}).map((node) => `'${node.textContent}' is outside its box`)"""


def deal_the_first_round(browser, url, size, pictures):
    def text(selector):
        return browser.value("document.querySelector(arguments[0])?.textContent.trim()", selector)

    def moment():
        return browser.value("document.getElementById('app').dataset.moment")

    def tap(name):
        before = moment()
        browser.click(f'button[data-name^="{name}"]')
        if not name.isdigit():
            until(lambda: moment() != before, f"the reply to {name}")
        time.sleep(UNHURRIED / 1000)

    def tap_and_look(*names):
        for name in names:
            tap(name)
            browser.value(AT_REST)
            if pictures:
                file = pictures / f"{size[0]}x{size[1]}-{len(list(pictures.iterdir())):02}.png"
                file.write_bytes(base64.b64decode(browser.ask("/screenshot")))
            faults = browser.value(CUT_OFF) + browser.value(OUTSIDE)
            assert faults == [], f"At {size}, after {name}: {faults}"

    browser.open(url)
    browser.resize(size)
    until(moment, "the first page")
    tap("Skip this")
    tap_and_look(*TO_THE_KEYPAD)
    assert text(".notes").startswith("Give $10, then tap OK."), text(".notes")
    assert text(".ft-large .ft-stack") == "5", "The bet of two red chips is not in the close-up."
    tap_and_look("1", "0", "OK")
    assert "Right. You paid $10 at seat 2." in text(".notes"), text(".notes")
    assert "fault" not in text(".notes"), text(".notes")


def main(pictures=None):
    for size in (PHONE, SMALL_PHONE):
        with TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["DEALER_TRAINER_HOME"] = home
            with solo() as (url, _), webkit(Path(home)) as browser:
                deal_the_first_round(browser, url, size, pictures)
        print(f"A round was dealt in WebKit at {size[0]}x{size[1]}, and nothing was cut off.")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
