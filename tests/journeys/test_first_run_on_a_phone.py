"""A newcomer on a phone: setup, the tour and the first lesson."""

from tests.support.classes import account_of, write_class
from tests.support.servers import UNHURRIED, chromium, device, new_page, solo
from tests.support.touch import seated
from trainer.faces.browser.face import BrowserFace
from trainer.formats.houses.reader import load_house
from trainer.storage.store import Store
from trainer.trainee.account import Account


def test_a_table_is_set_up_by_touch_and_the_first_lesson_has_three_buttons():
    with chromium() as browser, solo() as (url, _), device(browser) as context:
        page = new_page(context, url)

        def tap(*names):
            for name in names:
                page.locator(f'button[data-name^="{name}"]').last.tap()
                page.wait_for_timeout(UNHURRIED)

        tap("Set up", "Blackjack", "Pounds", "3 to 2", "Dealer must stand", *["I don"] * 6)
        page.fill("input", "many")
        page.keyboard.press("Enter")
        page.get_by_text("Give the smallest bet").wait_for()
        assert page.input_value("input") == "many"
        page.fill("input", "3 to 300")
        page.keyboard.press("Enter")
        tap("21+3")
        assert page.evaluate("scrollTo(0, 1000), scrollY") > 0
        tap("Go on")
        assert page.evaluate("scrollY") == 0  # the next question opens at its heading
        tap("None")
        page.fill("input", "Big Quay")
        tap("Back", "None")
        assert page.locator("button.main").all_inner_texts() == ["Save"]
        page.tap("button.main")
        page.get_by_text("You are now training for Big Quay.").wait_for()
        page.wait_for_timeout(UNHURRIED)
        tap("Go on", "Leave", "Lesson 1")
        page.get_by_text("The player has 19").first.wait_for()
        tap("Begin")
        page.locator(".steps").wait_for()
        shown = page.locator(".steps button:visible").all()
        assert [each.get_attribute("data-name") for each in shown] == ["Pay", "Take", "Push"]
        assert page.errors == []
    house = load_house("big-quay")
    assert (house.currency, house.soft_17, house.max_bet, len(house.side_bets)) == ("£", "stand", 30_000, 1)


def test_no_button_loses_what_has_been_typed():
    def typed():
        return [field.input_value() for field in touch.page.locator("input").all()]

    with chromium() as browser, seated(browser) as touch:
        touch.tap("Today's plan", "Audition date")
        touch.page.fill("input", "3/4")
        touch.touch(touch.page.locator("form button"))
        touch.page.wait_for_selector(".fault")
        assert typed() == ["3/4"]
        touch.tap("Back", "Back", "Settings", "Someone new")
        touch.page.fill("input", "Student A")
        touch.tap("Back", "Someone new")
        assert typed() == ["Student A", "", ""]
        touch.touch(touch.page.locator("form button"))
        touch.tap("Someone new")
        assert typed() == ["", "", ""]
        touch.tap("Back", "Back", "Drills", "Blackjacks", "3", "7", "Rack", "Keypad", "Help", "Back")
        assert touch.text(".value") == "$37"


def test_each_question_is_a_new_moment_and_skipping_leads_to_the_tour():
    window = BrowserFace(Account(Store()))
    moments = {window.screen()["moment"]}
    for name in ("Set up my casino's table", "I don't know", "I don't know", "Skip setup"):
        window.press({"button": name})
        moments.add(window.screen()["moment"])
    assert len(moments) == 5
    assert window.visit.scene().title == "Learn the table"


def test_a_student_is_not_offered_it(tmp_path):
    with account_of(write_class(tmp_path, "pack: starter")) as account:
        assert "casino's table" not in str(BrowserFace(account).screen())
    assert "casino's table" in str(BrowserFace(Account(Store())).screen())
