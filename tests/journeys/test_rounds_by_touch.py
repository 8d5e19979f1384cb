"""Whole rounds, dealt by touch at a phone's size."""

from functools import cache

import pytest

from tests.support.servers import chromium
from tests.support.touch import seated, seated_in, tab
from tests.support.trainees import Clock, session_of
from tests.support.written_rounds import deal, house, seat
from trainer.formats.packs.reader import read_pack
from trainer.game import steps
from trainer.game.skills import Skill
from trainer.library.finding import built_in_packs
from trainer.practice.drills.drill import DRILLS, Drill
from trainer.practice.items import AmountQuestionItem, QuestionItem, RoundItem, WatchItem
from trainer.practice.plans import Mode, RunKind, RunSource, fixed_plan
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


@pytest.fixture(scope="module")
def phone(browser):
    with tab(browser) as page:
        yield page


@cache
def course_rounds():
    return [entry.round for path in built_in_packs() for entry in read_pack(path).entries]


def shortest_with(kind):
    return min((each for each in course_rounds() if any(map(KINDS[kind], each.steps))), key=lambda r: len(r.steps))


def session_with(*items, mode=Mode.PRACTICE):
    return Session(fixed_plan("A pack", RunSource(RunKind.PACK, "test"), list(items)), mode)


def results(session):
    return [mark.result for attempt in session.attempts for mark in attempt.marks]


def test_a_round_is_dealt_by_hand_to_its_results(phone):
    with seated_in(phone, session_of(deal("9 7 5", seat("5 6", "tap 9, wave", bet="15")))) as touch:
        touch.tap("Card", "Move on", "Reveal", "Card", "Move on", "Take", "Next")
        assert "100%" in touch.text(".banner")


def test_a_round_of_every_kind_is_dealt_without_a_fault(phone):
    items = [RoundItem(key=kind, title=kind, round=shortest_with(kind), skills=tuple(Skill)) for kind in KINDS]
    session = session_with(*items)
    with seated_in(phone, session) as touch:
        touch.deal_all()
        assert f"{len(KINDS)} of {len(KINDS)}" in touch.text(".banner")
    assert set(results(session)) == {"right"}


def test_an_item_of_every_drill_is_answered(phone):
    session = session_with(*(Drill(name, house(), seed=3, seats=1).item(1) for name in DRILLS))
    with seated_in(phone, session) as touch:
        touch.deal_all()
        assert f"{len(DRILLS)} of {len(DRILLS)}" in touch.text(".banner")
    assert set(results(session)) == {"right"}


def test_in_an_exam_the_seat_is_tapped_and_nothing_is_said(phone):
    session = session_of(deal("9 8", seat("K 9", "wave", number=3), seat("K 7", "wave", number=6)), mode=Mode.EXAM)
    with seated_in(phone, session) as touch:
        assert touch.text(".notes") == "Tap the seat where you start."
        touch.answer()
        touch.tap("Card")
        assert touch.text(".notes") == ""
        touch.deal_all()
    assert results(session) == ["right", "fault", "right", "right", "right", "right"]


def test_questions_take_an_option_or_an_amount_with_cents(phone):
    choice = QuestionItem(key="a", title="", ask="Is <b>A 6</b> soft?", options=("No", "<i>Yes</i>"), right=1)
    figure = AmountQuestionItem(key="b", title="", ask="A blackjack on $5?", amount=750, answer="$7.50")
    session = session_with(choice, figure)
    with seated_in(phone, session) as touch:
        assert touch.text(".sheet") == "Is <b>A 6</b> soft?"
        touch.tap("No")
        assert touch.text(".answer") == "<i>Yes</i>"
        touch.tap("Go on", "7", ".", "5", "OK")
    assert results(session) == ["fault", "right"]


def test_the_keypad_rubs_out_and_a_mistyped_amount_costs_nothing(phone):
    session = session_of(WINNER)
    with seated_in(phone, session) as touch:
        touch.tap(*TO_THE_PAYOUT, "3", ".", ".", "OK")
        assert "That does not count" in touch.text(".notes")
        touch.tap("3", "6", "Delete", "5")
        assert touch.text(".value") == "$35"
        touch.tap("OK")
    assert results(session) == ["right"] * 4


def test_chips_are_cut_in_ones_fives_and_stacks_and_taken_back(phone):
    session = session_of(WINNER)
    with seated_in(phone, session) as touch:
        touch.tap(*TO_THE_PAYOUT, "Rack", "Stacks", "$5 red")
        assert touch.text(".value") == "$100"
        touch.tap("Delete", "Ones", "$25 green", "$2.50 pink", "Fives", "$5 red")
        assert touch.text(".value") == "$52.50"
        touch.tap("Take back", "$2.50 pink", "$2.50 pink", "$5 red", "$5 red", "$5 red")
        assert touch.text(".value") == "$35"
        touch.tap("OK")
    assert results(session) == ["right"] * 4


def test_a_double_tap_gives_no_digit_and_no_chip_but_two_quick_digits_count(phone):
    with seated_in(phone, session_of(WINNER)) as touch:
        touch.tap(*TO_THE_PAYOUT[:-1])
        touch.page.evaluate("pace = 120")
        for name, value in (("Pay", ""), ("1", "$11"), ("Rack", "$11")):
            box = touch.button(name).bounding_box()
            for _ in range(2):
                touch.page.touchscreen.tap(box["x"] + 12, box["y"] + 12)
                touch.settle()
            assert touch.text(".value") == value


def test_a_payout_is_sized_into_the_bet(phone):
    session = session_of(WINNER)
    with seated_in(phone, session) as touch:
        touch.tap(*TO_THE_PAYOUT, "Same as the bet")
    assert results(session) == ["right"] * 4


def test_a_stray_tap_on_same_as_the_bet_does_not_replace_an_amount_that_is_begun(phone):
    session = session_of(WINNER)
    with seated_in(phone, session) as touch:
        touch.tap(*TO_THE_PAYOUT, "7", "Same as the bet")
        assert (touch.text(".value"), results(session)) == ("$7", ["right"] * 3)


def test_the_buttons_keep_their_places_whatever_is_due(phone):
    places = "(all) => all.map((each) => [each.dataset.name, each.getBoundingClientRect().toJSON()])"
    with seated_in(phone, session_of(WINNER)) as touch:
        seen = []
        for step in TO_THE_PAYOUT:
            seen.append(touch.page.locator(".controls button").evaluate_all(places))
            touch.tap(step)
    assert seen == seen[:1] * 4
    areas = {name: box["width"] * box["height"] for name, box in seen[0]}
    assert areas["Card"] > areas["Pay"] > areas["Peek"]


def test_before_the_deal_its_buttons_are_in_sight(phone):
    with seated_in(phone, session_of(deal("9 8", seat("K 9", "wave"), case_bets=True))) as touch:
        assert all(touch.button(name).is_visible() for name in ("Exchange", "Cut it back", "Refuse / ask", "Call"))
        touch.tap("Deal")
        assert touch.button("Peek").is_visible()


def test_a_mistake_is_explained_seen_again_saved_and_redone(phone):
    with seated_in(phone, session_of(deal("9 8", seat("K 6", "surrender", bet="20"), surrender=True))) as touch:
        touch.tap("Card")
        assert "Surrender for you." in touch.text(".notes")
        touch.tap("Go on")
        touch.deal_all()
        touch.tap("A round")
        assert "Wrong." in touch.text(".notes")
        assert touch.page.get_by_label("Seat 1. King").first.is_visible()
        touch.tap("Done")
        with touch.page.expect_download() as saved:
            touch.tap("Save a page")
        assert "0 of 1" in saved.value.path().read_text(encoding="utf-8")
        touch.tap("Redo mistakes", "Surrender", "1", "0", "OK")
        assert results(touch.session) == ["right"]


def test_a_tap_that_was_on_its_way_when_time_ran_out_does_not_dismiss_the_results(phone):
    clock = Clock()
    with seated_in(phone, Session(Drill("totals", house(), 1).plan(None, 60), clock=clock)) as touch:
        touch.tap("1", "OK")
        touch.page.evaluate("() => { window.still = performance.now(); performance.now = () => still; }")
        touch.tap("Go on")
        clock.now += 61
        touch.page.wait_for_selector(".banner")
        moment = touch.page.get_attribute("#app", "data-moment")
        touch.tap("Done")
        assert touch.page.get_attribute("#app", "data-moment") == moment
        touch.page.evaluate("still += 1600")
        touch.tap("Done")
        assert touch.page.get_attribute("#app", "data-moment") != moment


def test_nor_does_the_next_after_an_answer_that_came_just_too_late(phone):
    clock = Clock()
    with seated_in(phone, Session(Drill("totals", house(), 1).plan(None, 1), clock=clock)) as touch:
        touch.tap("1", "OK", "Go on", "1")
        touch.page.evaluate("() => { window.still = performance.now() + 600; performance.now = () => still; }")
        touch.windows[-1].tick = lambda: False  # the answer gets there before the server looks at the clock
        clock.now += 2
        touch.tap("OK", "Done")
        assert touch.page.locator(".banner").is_visible()


def test_the_phones_own_back_asks_before_leaving_and_the_menu_keeps_its_place(browser):
    with seated(browser) as touch:
        touch.tap("Drills", "Totals")
        touch.page.go_back()
        touch.tap("Leave the table")
        assert 0 < touch.button("Totals").bounding_box()["y"] < 664
        assert "Leave?" not in touch.page.get_by_role("status").text_content()


def test_keys_typed_ahead_of_the_prompt_are_its_amount_and_enter_costs_nothing(phone):
    session = session_of(WINNER)
    with seated_in(phone, session) as touch:
        touch.tap("Move on")
        touch.keys("Enter", " ", "O", "s")
        touch.page.evaluate(
            """() => ["p", "3", "5", "Enter"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })))"""
        )
        touch.page.wait_for_selector("[data-phase=round-over]")
    assert results(session) == ["right"] * 4


def test_a_keyboard_cuts_chips_and_tab_reaches_the_buttons(phone):
    session = session_of(WINNER)
    with seated_in(phone, session) as touch:
        for _ in range(30):
            if not touch.page.locator('[data-name="Move on"]:focus').count():
                touch.keys("Tab")
        touch.keys("Enter", "o", "s", "p", *["ArrowRight"] * 5, "PageUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown")
        assert touch.text(".value") == "$35"
        touch.keys("Enter")
    assert results(session) == ["right"] * 4


def test_a_screen_reader_is_told_the_hand_and_the_movement_but_not_what_it_means(browser):
    with seated(browser, session_of(WINNER), reduced_motion="reduce") as touch:
        said = touch.page.get_by_role("status").text_content()
        assert "Seat 1. King" in said
        assert said.endswith("A flat hand passes from side to side over the cards.")
        assert touch.page.evaluate("document.getAnimations().length") == 0
        touch.touch(touch.page.get_by_role("button", name="Card", exact=True))
        assert touch.page.get_by_role("status").text_content().startswith("Wrong.")
        assert touch.page.evaluate("document.activeElement.closest('.controls') !== null")


def test_a_page_that_is_opened_during_the_deal_takes_taps_at_once(phone):
    round_ = deal("9 8", seat("K 9", "wave"))
    with seated_in(phone, session_of(round_, round_)) as touch:
        touch.page.evaluate("""() => {
            const { animate } = Element.prototype;
            Element.prototype.animate = function (...given) {
                const animation = animate.apply(this, given);
                animation.pause();
                return animation;
            };
        }""")
        while touch.session.position == 1:
            touch.answer()
        touch.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
        touch.tap("Help", "Back")
        assert touch.button("Card").is_visible()


def test_a_seat_is_enlarged_while_the_program_deals(phone):
    round_ = deal("9 8", seat("K 9", "wave"), seat("7h 6h", "tap 5, wave", bet=35))
    session = Session(
        fixed_plan("Errors", RunSource(RunKind.PACK, "test"), [WatchItem(key="w", title="", round=round_)])
    )
    with seated_in(phone, session) as touch:
        touch.touch(touch.page.locator(".ft-seat").nth(1))
        assert touch.text(".ft-large").startswith("7")
        touch.keys("ArrowLeft")
        assert "Seat 1" in touch.text(".ft-large")
