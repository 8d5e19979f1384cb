"""An instructor writes a round in Chromium: by finger alone, and by keys that come as fast as they can."""

import pytest

from tests.support.round_editor import OneRoundFile, pack_page
from tests.support.servers import LAPTOP, PHONE, TABLET, chromium
from tests.support.teaching import showing, teaching
from trainer.formats.packs.reader import read_pack
from trainer.reports.answer_key import key_json

OUT_OF_VIEW = """() => [...document.querySelectorAll(".ed-felt, .ed-picker button, .ed-answer")].filter((node) => {
    const { top, bottom, left, right, width, height } = node.getBoundingClientRect();
    return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth || Math.min(width, height) < 44;
}).map((node) => node.textContent)"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as found:
        yield found


def test_by_finger_a_split_a_double_a_side_bet_and_an_incident_get_the_key_worked_out_by_hand(browser, tmp_path):
    with teaching(browser, tmp_path, TABLET) as teacher:
        for name in ("Packs", "New pack"):
            teacher.touch(teacher.page.locator(f'button[data-name="{name}"]'))
        places = set()
        for name in (
            *("Seat 3, empty", "A $25 chip", "A $5 chip", "A $5 chip", "OK", "8", "8"),
            *("Side bet", "Main-floor game", "21+3", "5", "OK", "6", "♥ Hearts", "♥ Hearts", "♥ Hearts"),
            *("Incident", "A bet got larger after the deal"),
            *("Split", "3", "Double", "9", "K", "Stand", "10", "3"),
        ):
            teacher.tap(name)
            assert teacher.page.evaluate(OUT_OF_VIEW) == []
            places.add(str(teacher.page.locator(".ed-picker").bounding_box()))
        assert len(places) == 1
        assert "This round is saved." in teacher.text(".ed-answer")
        assert "Pay $70 to seat 3, hand 1." in teacher.text(".ed-answer")
    (path,) = tmp_path.glob("packs/*.yaml")
    (key,) = key_json([read_pack(path)])["scenarios"]
    # A flush wins 9 x $5. The dealer's 6 10 3 is 19, which beats 8 K, and loses to the doubled 8 3 9.
    assert [(step["do"], step.get("hand"), step.get("amount") or step.get("incident")) for step in key["steps"]] == [
        ("deal", None, None),
        ("pay", None, "45.00"),
        ("call", None, "bet-capped"),
        ("split", 1, None),
        ("double", 1, None),
        ("stand", 1, None),
        ("stand", 2, None),
        ("reveal", None, None),
        ("draw", None, None),
        ("stop", None, None),
        ("take", 2, "35.00"),
        ("pay", 1, "70.00"),
    ]
    assert key["net"] == {"3": "80.00"}


def test_no_key_is_lost_and_a_quick_second_tap_on_a_card_counts(browser, tmp_path):
    slot = OneRoundFile(tmp_path)
    with showing(browser, pack_page(slot), tmp_path, LAPTOP) as teacher:
        teacher.tap("Write")
        teacher.page.keyboard.type("135\n886p3dttstk420\n")
        teacher.settle()
        assert slot.written["seats"][0]["play"] == "split 3 10, double 10 / stand"
        teacher.page.evaluate("pace = 100")
        teacher.tap("9", "9")
        teacher.page.keyboard.type("s")
        teacher.settle()
        assert slot.written["seats"][1] == {"seat": "4", "bet": "20", "cards": "9 9", "play": "stand"}
        assert teacher.page.evaluate(OUT_OF_VIEW) == []


def test_on_a_phone_a_free_split_gets_its_lammer_and_the_answer_is_one_tap_away(browser, tmp_path):
    with showing(browser, pack_page(OneRoundFile(tmp_path, "free-bet")), tmp_path, PHONE) as teacher:
        teacher.tap("Write")
        teacher.page.keyboard.type("125\n886")
        teacher.settle()
        assert teacher.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        teacher.tap("Free split", "K", "Stand", "9", "Stand", "K", "2")
        assert teacher.page.locator(".ed-felt .ft-brass").count() == 1
        teacher.page.get_by_role("button", name="Answer").tap()
        ending = teacher.page.locator(".ed-ending")
        assert (ending.inner_text(), ending.bounding_box()["y"] < PHONE[1]) == ("Seat 1 breaks even.", True)
