"""The README shows the running program on a phone. `python -m tests.manual.test_phone_picture` takes it again."""

from pathlib import Path

from tests.support.manual import ROUND
from tests.support.servers import chromium
from tests.support.touch import seated
from tests.support.trainees import Clock, plan_of
from trainer.game.value import replace
from trainer.practice.session import Session

PICTURE = Path(__file__).resolve().parents[2] / "docs" / "phone.png"
_AT_REST = """for (const each of document.getAnimations()) {
    if (each instanceof CSSAnimation) { each.pause(); each.currentTime = 1500; } else each.finish();
}"""


def at_the_split(browser):
    """The picture, and what is on the felt in it."""
    plan = replace(plan_of(ROUND, title="Four players"), title="Blackjacks and odd bets")
    with seated(browser, Session(plan, clock=Clock())) as touch:
        for _ in range(3):
            touch.answer()
        touch.page.evaluate(_AT_REST)
        names = [touch.page.locator(each).get_attribute("aria-label") for each in (".ft-large", ".ft-signal")]
        return touch.page.screenshot(), names


def test_the_picture_is_taken_as_a_pair_of_eights_is_split():
    """Fonts differ between machines, so the pixels are not compared: only the size in the file's header."""
    with chromium() as browser:
        taken, (hand, signal) = at_the_split(browser)
    assert hand.startswith("Seat 5. 8 of ")
    assert "two fingers" in signal
    assert PICTURE.read_bytes()[:24] == taken[:24]


if __name__ == "__main__":
    with chromium() as started:
        PICTURE.write_bytes(at_the_split(started)[0])
