"""Whole rounds, dealt by touch at a phone's size."""

from functools import cache

import pytest

from tests.support import deal, house, seat
from tests.trainees import Clock, session_of
from tests.web.harness import chromium
from tests.web.thumb import seated
from trainer.formats.packs.reader import read_pack
from trainer.game import steps
from trainer.game.skills import Skill
from trainer.library.finding import built_in_packs
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.drill import Drill
from trainer.practice.items import AmountQuestionItem, QuestionItem, RoundItem
from trainer.practice.plans import Mode, fixed_plan
from trainer.practice.session import Session

WINNER = deal("9 8", seat("K 9", "wave", bet="35"))
TO_THE_PAYOUT = ("Move on", "Reveal", "Move on", "Pay")
KINDS = {
    "a side bet": lambda step: isinstance(step, steps.Pay) and step.spot.is_side_bet,
    "a toke": lambda step: isinstance(step, steps.Pay) and step.spot.is_toke,
    "insurance": lambda step: isinstance(step, steps.Pay) and step.spot.is_insurance,
    "too much insurance": lambda step: isinstance(step, steps.LimitInsurance),
    "a split": lambda step: isinstance(step, steps.Split),
    "a double": lambda step: isinstance(step, steps.Double),
    "a surrender": lambda step: isinstance(step, steps.Surrender),
    "a refusal": lambda step: isinstance(step, steps.Refuse),
    "an exchange": lambda step: isinstance(step, steps.Exchange),
    "a bet over the limit": lambda step: isinstance(step, steps.LimitBet),
    "a bet under the limit": lambda step: isinstance(step, steps.RefuseBet),
    "a call": lambda step: isinstance(step, steps.Call) and not step.incident,
    "an incident": lambda step: isinstance(step, steps.Call) and step.incident,
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@cache
def course_rounds():
    return [entry.round for path in built_in_packs() for entry in read_pack(path).entries]


def shortest_with(kind):
    return min((each for each in course_rounds() if any(map(KINDS[kind], each.steps))), key=lambda r: len(r.steps))


def session_with(*items, mode=Mode.PRACTICE):
    return Session(fixed_plan("A pack", "pack:test", list(items)), mode)


def results(session):
    return [mark.result for attempt in session.attempts for mark in attempt.marks]


def test_a_round_is_dealt_by_hand_to_its_results(browser):
    with seated(browser, session_of(deal("9 7 5", seat("5 6", "tap 9, wave", bet="15")))) as thumb:
        thumb.tap("Card", "Move on", "Reveal", "Card", "Move on", "Take", "Next")
        assert "100%" in thumb.text(".headline")


def test_a_round_of_every_kind_is_dealt_without_a_fault(browser):
    items = [RoundItem(key=kind, title=kind, round=shortest_with(kind), skills=tuple(Skill)) for kind in KINDS]
    session = session_with(*items)
    with seated(browser, session) as thumb:
        thumb.deal_all()
        assert f"{len(KINDS)} of {len(KINDS)}" in thumb.text(".headline")
    assert set(results(session)) == {"right"}


def test_an_item_of_every_drill_is_answered(browser):
    session = session_with(*(Drill(name, house(), seed=3, seats=1).item(1) for name in DRILLS))
    with seated(browser, session) as thumb:
        thumb.deal_all()
        assert f"{len(DRILLS)} of {len(DRILLS)}" in thumb.text(".headline")
    assert set(results(session)) == {"right"}


def test_in_an_exam_the_seat_is_tapped_and_nothing_is_said(browser):
    session = session_of(deal("9 8", seat("K 9", "wave", number=3), seat("K 7", "wave", number=6)), mode=Mode.EXAM)
    with seated(browser, session) as thumb:
        assert thumb.text(".notes") == "Tap the seat at which to start."
        thumb.answer()
        thumb.tap("Card")
        assert thumb.text(".notes") == ""
        thumb.deal_all()
    assert results(session) == ["right", "fault", "right", "right", "right", "right"]


def test_questions_take_an_option_or_an_amount_with_cents(browser):
    choice = QuestionItem(key="a", title="", ask="Is <b>A 6</b> soft?", options=("No", "<i>Yes</i>"), right=1)
    figure = AmountQuestionItem(key="b", title="", ask="A blackjack on $5?", amount=750, answer="$7.50")
    session = session_with(choice, figure)
    with seated(browser, session) as thumb:
        assert thumb.text(".sheet") == "Is <b>A 6</b> soft?"
        thumb.tap("No")
        assert thumb.text(".answer") == "<i>Yes</i>"
        thumb.tap("Go on", "7", ".", "5", "OK")
    assert results(session) == ["fault", "right"]


def test_the_keypad_rubs_out_and_a_mistyped_amount_costs_nothing(browser):
    session = session_of(WINNER)
    with seated(browser, session) as thumb:
        thumb.tap(*TO_THE_PAYOUT, "3", ".", ".", "OK")
        assert "Not counted" in thumb.text(".notes")
        thumb.tap("3", "6", "Delete", "5")
        assert thumb.text(".value") == "$35"
        thumb.tap("OK")
    assert results(session) == ["right"] * 4


def test_chips_are_cut_in_ones_fives_and_stacks_and_taken_back(browser):
    session = session_of(WINNER)
    with seated(browser, session) as thumb:
        thumb.tap(*TO_THE_PAYOUT, "Rack", "Stacks", "$5 red")
        assert thumb.text(".value") == "$100"
        thumb.tap("Delete", "Ones", "$25 green", "$2.50 pink", "Fives", "$5 red")
        assert thumb.text(".value") == "$52.50"
        thumb.tap("Take back", "$2.50 pink", "$2.50 pink", "$5 red", "$5 red", "$5 red")
        assert thumb.text(".value") == "$35"
        thumb.tap("OK")
    assert results(session) == ["right"] * 4


def test_a_double_tap_gives_no_digit_and_no_chip_but_two_quick_digits_count(browser):
    with seated(browser, session_of(WINNER)) as thumb:
        thumb.tap(*TO_THE_PAYOUT[:-1])
        thumb.page.evaluate("pace = 120")
        for name, value in (("Pay", ""), ("1", "$11"), ("Rack", "$11")):
            box = thumb.button(name).bounding_box()
            for _ in range(2):
                thumb.page.touchscreen.tap(box["x"] + 12, box["y"] + 12)
                thumb.settle()
            assert thumb.text(".value") == value


def test_a_payout_is_sized_into_the_bet(browser):
    session = session_of(WINNER)
    with seated(browser, session) as thumb:
        thumb.tap(*TO_THE_PAYOUT, "Same as the bet")
    assert results(session) == ["right"] * 4


def test_a_stray_tap_on_same_as_the_bet_does_not_replace_an_amount_that_is_begun(browser):
    session = session_of(WINNER)
    with seated(browser, session) as thumb:
        thumb.tap(*TO_THE_PAYOUT, "7", "Same as the bet")
        assert (thumb.text(".value"), results(session)) == ("$7", ["right"] * 3)


def test_the_buttons_keep_their_places_whatever_is_due(browser):
    places = "(all) => all.map((each) => [each.dataset.name, each.getBoundingClientRect().toJSON()])"
    with seated(browser, session_of(WINNER)) as thumb:
        seen = []
        for step in TO_THE_PAYOUT:
            seen.append(thumb.page.locator(".controls button").evaluate_all(places))
            thumb.tap(step)
    assert seen == seen[:1] * 4
    areas = {name: box["width"] * box["height"] for name, box in seen[0]}
    assert areas["Card"] > areas["Pay"] > areas["Peek"]


def test_before_the_deal_its_buttons_are_in_sight(browser):
    with seated(browser, session_of(deal("9 8", seat("K 9", "wave"), case_bets=True))) as thumb:
        assert all(thumb.button(name).is_visible() for name in ("Exchange", "Cut it back", "Refuse / ask", "Call"))
        thumb.tap("Deal")
        assert thumb.button("Peek").is_visible()


def test_a_mistake_is_explained_seen_again_saved_and_redone(browser):
    with seated(browser, session_of(deal("9 8", seat("K 6", "surrender", bet="20"), surrender=True))) as thumb:
        thumb.tap("Card")
        assert "The taps were: More, then Surrender." in thumb.text(".notes")
        thumb.tap("Go on")
        thumb.deal_all()
        thumb.tap("A round")
        assert "Wrong." in thumb.text(".notes")
        assert thumb.page.get_by_label("Seat 1. King").first.is_visible()
        thumb.tap("Done")
        with thumb.page.expect_download() as saved:
            thumb.tap("Save a page")
        assert "0 of 1" in saved.value.path().read_text(encoding="utf-8")
        thumb.tap("Redo the missed", "More", "Surrender", "1", "0", "OK")
        assert results(thumb.session) == ["right"]


def test_a_tap_that_was_on_its_way_when_time_ran_out_does_not_dismiss_the_results(browser):
    clock = Clock()
    with seated(browser, Session(Drill("totals", house(), 1).plan(None, 60), clock=clock)) as thumb:
        thumb.tap("1", "OK")
        thumb.page.evaluate("() => { window.still = performance.now(); performance.now = () => still; }")
        thumb.tap("Go on")
        clock.now += 61
        thumb.page.wait_for_selector(".headline")
        moment = thumb.page.get_attribute("#app", "data-moment")
        thumb.tap("Done")
        assert thumb.page.get_attribute("#app", "data-moment") == moment
        thumb.page.evaluate("still += 1600")
        thumb.tap("Done")
        assert thumb.page.get_attribute("#app", "data-moment") != moment


def test_nor_does_the_next_after_an_answer_that_came_just_too_late(browser):
    clock = Clock()
    with seated(browser, Session(Drill("totals", house(), 1).plan(None, 1), clock=clock)) as thumb:
        thumb.tap("1", "OK", "Go on", "1")
        thumb.page.evaluate("() => { window.still = performance.now() + 600; performance.now = () => still; }")
        thumb.windows[-1].tick = lambda: False  # the answer gets there before the server looks at the clock
        clock.now += 2
        thumb.tap("OK", "Done")
        assert thumb.page.locator(".headline").is_visible()


def test_the_phones_own_back_asks_before_leaving_and_the_menu_keeps_its_place(browser):
    with seated(browser) as thumb:
        thumb.tap("Drills", "Totals")
        thumb.page.go_back()
        thumb.tap("Leave the table")
        assert 0 < thumb.button("Totals").bounding_box()["y"] < 664
        assert "Leave?" not in thumb.page.get_by_role("status").text_content()


def test_keys_typed_ahead_of_the_prompt_are_its_amount_and_enter_costs_nothing(browser):
    session = session_of(WINNER)
    with seated(browser, session) as thumb:
        thumb.tap("Move on")
        thumb.keys("Enter", " ", "O", "s")
        thumb.page.evaluate(
            """() => ["p", "3", "5", "Enter"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })))"""
        )
        thumb.page.wait_for_selector("[data-phase=round-over]")
    assert results(session) == ["right"] * 4


def test_a_keyboard_cuts_chips_and_tab_reaches_the_buttons(browser):
    session = session_of(WINNER)
    with seated(browser, session) as thumb:
        for _ in range(30):
            if not thumb.page.locator('[data-name="Move on"]:focus').count():
                thumb.keys("Tab")
        thumb.keys("Enter", "o", "s", "p", *["ArrowRight"] * 5, "PageUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown")
        assert thumb.text(".value") == "$35"
        thumb.keys("Enter")
    assert results(session) == ["right"] * 4


def test_a_screen_reader_is_told_the_hand_and_the_movement_but_not_what_it_means(browser):
    with seated(browser, session_of(WINNER), reduced_motion="reduce") as thumb:
        said = thumb.page.get_by_role("status").text_content()
        assert "Seat 1. King" in said
        assert said.endswith("A flat hand passes from side to side over the cards.")
        assert thumb.page.evaluate("document.getAnimations().length") == 0
        thumb.touch(thumb.page.get_by_role("button", name="Card", exact=True))
        assert thumb.page.get_by_role("status").text_content().startswith("Wrong.")
        assert thumb.page.evaluate("document.activeElement.closest('.controls') !== null")
