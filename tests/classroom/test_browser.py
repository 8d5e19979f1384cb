"""A class at /terminal from end to end, in real Chromium."""

import pytest

from tests.classroom.browser import Tab, chromium
from tests.classroom.school import EXAM, PRACTICE, make_codes, saved, served, write_class
from tests.support import run

LAPTOP, TABLET = {"width": 1366, "height": 768}, {"width": 768, "height": 1024}


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


def test_a_mistake_made_by_keys_alone_outlives_a_reload_and_reaches_the_report(browser, tmp_path):
    path = write_class(tmp_path, PRACTICE)
    code = make_codes(path)[0]
    with served(path) as (url, _), browser.new_context(viewport=LAPTOP) as context:
        tab = Tab(context)
        tab.sign_in(f"{url}/terminal", code.lower())
        tab.until("Assignments")
        tab.press("Enter", then="Start attempt 1")
        tab.press("Enter", then="A winner")
        tab.press(*"sosp10", "Enter", then="A clean round.")
        tab.press("Enter", then="A tie")
        tab.press("h", then="the player signalled no more")

        tab.page.reload()
        tab.until("A tie")
        tab.press(*"osx", then="Round over, with 1 fault.")
        tab.press("Enter", then="Results: Homework")
        tab.until("1 of 2")
        with tab.page.expect_download() as download:
            tab.page.keyboard.press("f")
        assert "Student A" in download.value.path().read_text(encoding="utf-8")

        assert [each for each in tab.addresses if not each.startswith((f"{url}/", f"ws{url[4:]}/"))] == []
        assert f"{url}/static/textual.js" in tab.addresses
        assert tab.errors == []

        said = run("report", path, "--html", tmp_path / "report.html").stdout
        tab.page.goto((tmp_path / "report.html").as_uri())
        assert "A card on a stand signal" in tab.page.locator("#student-1").inner_text()
    assert saved(path) == [("Student A", result) for result in ["right"] * 4 + ["fault"] + ["right"] * 3]
    assert "1  A card on a stand signal (1 student)" in said
    assert "1 of 1: Homework · A tie" in said


def test_a_round_is_dealt_and_paid_by_finger_alone(browser, tmp_path):
    path = write_class(tmp_path, PRACTICE)
    code = make_codes(path)[1]
    with served(path) as (url, _), browser.new_context(viewport=TABLET, has_touch=True) as context:
        tab = Tab(context)
        tab.sign_in(f"{url}/terminal", code)
        tab.tap("to do", then="Start attempt 1")
        tab.tap("Start attempt 1".ljust(43), then="A winner")
        tab.tap("S Move on", then="Right. Move on")
        tab.tap("O Reveal", then="Right. Turn")
        tab.tap("S Move on", then="Right. Draw no more")
        tab.tap("P Pay", then="Rack")
        tab.tap(" 9  ", then="$9_")
        tab.tap("Delete", then="$_")
        tab.tap(" 5  ", then="$5_")
        tab.tap(" 5  ", then="$10_", beside="Rack")
        tab.tap("Enter OK", then="A clean round.")
    assert saved(path, "result, reply")[-1] == ("Student B", "right", '["pay", 1, 1, 1000]')


def test_an_exam_follows_a_second_tab_and_comes_back_by_itself_after_a_restart(browser, tmp_path):
    path = write_class(tmp_path, EXAM)
    code = make_codes(path)[0]
    with browser.new_context(viewport=LAPTOP) as context:
        first, second = Tab(context), Tab(context)
        with served(path) as (url, server):
            first.sign_in(f"{url}/terminal", code)
            first.until("Final")
            first.press("Enter", then="Start attempt 1 of 2")
            first.press("Enter", then="Enter Begin")
            first.press("Enter", *"1sos1x", then="The round is over.")  # a winner pushed

            second.page.goto(f"{url}/terminal")
            first.notice("Open in another window")
            second.until("A tie")
            second.press(*"1s", then="Your hand")
            server.kill()
            second.notice("Connecting again")
        with served(path, port=url.rpartition(":")[2]):
            second.until("Your hand")
            second.press(*"os1x", then="The round is over.")
    assert [result for _, result in saved(path)] == ["right"] * 3 + ["fault"] + ["right"] * 4
