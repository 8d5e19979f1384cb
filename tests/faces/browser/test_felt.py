"""The felt in Chromium: crowded tables keep their sizes in every box, and can be worked by touch."""

from functools import cache
from itertools import product

import pytest

from tests.support.crowded_tables import FREE_BETS, SPANISH_HANDS, betting, seven_with_side_bets, with_incident
from tests.support.felt_page import (
    CROWDED,
    LANDSCAPE,
    LAPTOP_BOX,
    PORTRAIT,
    SMALL_BOX,
    TABLET_BOX,
    felt_page,
    show,
    view_at,
    views,
)
from tests.support.pit_rounds import heap, pit
from tests.support.servers import chromium
from tests.support.written_rounds import deal, seat
from trainer.faces.browser.picture import picture, signals
from trainer.game.exchanges import Work
from trainer.game.floor import Mishap
from trainer.library.finding import load_packs
from trainer.pages.table import Shown
from trainer.practice.plans import entry_item
from trainer.text.controls import gestures_at

pytestmark = pytest.mark.browser

FAULTS = """() => {
    const faults = [], table = document.querySelector(".ft-table");
    const words = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    while (words.nextNode()) {
        const node = words.currentNode.parentElement, matrix = node.getScreenCTM?.();
        const scale = matrix && !node.closest(".ft-was, .ft-is") ? Math.hypot(matrix.a, matrix.b) : 1;
        const size = parseFloat(getComputedStyle(node).fontSize) * scale;
        if (size < 13.95) faults.push(`${node.textContent} is ${size} px`);
    }
    for (const node of table.querySelectorAll("button")) {
        const { width, height, left, top, right, bottom } = node.getBoundingClientRect();
        if (Math.min(width, height) < 43.95) faults.push(`${node.className} is ${width} by ${height}`);
        if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
            faults.push(`${node.className} is out of the box`);
    }
    for (const node of [table, ...table.querySelectorAll(".ft-seat, .ft-tabs, .ft-subject, .ft-near")])
        if (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1)
            faults.push(`${node.className} overflows`);
    return faults;
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@cache
def worst_tables():
    tables = [table for name in ("opening", "heaps") for table in list(views(CROWDED[name]))[:4]]
    tables += list(views(CROWDED["side bets"]))[:24:6]
    tables += list(views(deal("Kh 9", seat("5d 4c", "tap 9, wave", bet=175, insurance="yes refused"))))[:1]
    splits = list(views(CROWDED["splits"]))
    tables += splits[::12] + [table for table in splits if table.gesture and table.gesture.chips][-3:]
    return tables + [next(filter(lambda table: table.sight, views(with_incident(what))), tables[0]) for what in Mishap]


@pytest.mark.parametrize(
    ("size", "ratio", "motion"),
    [(PORTRAIT, 3, "no-preference"), (PORTRAIT, 1, "reduce"), (LANDSCAPE, 2, "no-preference"),
     (TABLET_BOX, 2, "no-preference"), (LAPTOP_BOX, 1, "no-preference")],
)  # fmt: skip
def test_crowded_tables_keep_their_sizes_and_stay_in_the_box(browser, size, ratio, motion):
    page, faults = felt_page(browser, size, ratio=ratio, reduced_motion=motion), {}
    for n, table in enumerate(worst_tables()):
        show(page, picture(Shown(table, working=n % 2 == 0)))
        if found := page.evaluate(FAULTS):
            faults[n] = sorted(set(found))
    assert (faults, page.errors) == ({}, [])
    page.context.close()


@pytest.mark.parametrize("size", [PORTRAIT, SMALL_BOX, LANDSCAPE, LAPTOP_BOX])
def test_lammers_and_long_hands_keep_their_sizes_and_stay_in_the_box(browser, size):
    page, faults = felt_page(browser, size), {}
    tables = [view_at(FREE_BETS, n) for n in (0, 6, 7, 12, 27, 29, 34)] + [view_at(SPANISH_HANDS, n) for n in (3, 10)]
    for n, (table, working) in enumerate(product(tables, (False, True))):
        show(page, picture(Shown(table, working)))
        if found := page.evaluate(FAULTS):
            faults[n] = sorted(set(found))
    assert (faults, page.errors) == ({}, [])
    page.context.close()


def test_a_lammer_is_drawn_as_one_and_a_signal_with_no_chips_has_none(browser):
    page = felt_page(browser, PORTRAIT)
    show(page, picture(Shown(view_at(FREE_BETS))))
    assert (page.inner_text(".ft-signal"), page.locator(".ft-pushed .ft-edge").count()) == ("No chips", 0)
    assert "Free split, except tens" in page.inner_text(".ft-features")
    show(page, picture(Shown(view_at(FREE_BETS, 6))))
    assert page.locator(".ft-large .ft-lammer").all_text_contents() == ["FREE", "FREE"]
    assert page.locator(".ft-large .ft-edge").count() == page.locator(".ft-reminder .ft-edge").count() == 4


def test_a_small_phone_prints_the_games_lines_where_the_seat_needs_no_tabs(browser):
    page = felt_page(browser, SMALL_BOX)
    show(page, picture(Shown(view_at(SPANISH_HANDS, 10))))
    assert "No bonus on a double" in page.inner_text(".ft-features")
    show(page, picture(Shown(view_at(FREE_BETS, 6))))
    assert page.locator(".ft-features").count() == 0
    page.context.close()


def test_on_a_small_phone_a_lessons_bets_are_all_in_view(browser):
    page, faults = felt_page(browser, SMALL_BOX), {}
    for name in ("splits", "insurance", "side-bets", "tokes", "buy-ins"):
        for entry in load_packs(name)[0].entries[-2:]:
            for n, table in enumerate(views(entry_item(entry).round)):
                show(page, picture(Shown(table, working=n % 2 == 0)))
                if found := page.evaluate(FAULTS):
                    faults[entry.key, n] = found
    assert faults == {}


def test_on_a_small_phone_what_is_too_wide_says_that_there_is_more(browser):
    page, scrolled = felt_page(browser, SMALL_BOX), []
    for table in worst_tables():
        show(page, picture(Shown(table, working=True)))
        said = page.evaluate("getComputedStyle(document.querySelector('.ft-middle'), '::after').content")
        scrolled.append(bool(page.evaluate(FAULTS)))
        assert said == ('"Slide to see all"' if scrolled[-1] else "none")
    assert 0 < sum(scrolled) < len(scrolled) / 4


def test_every_chip_of_the_marked_place_is_drawn_and_every_colour_has_its_figure(browser):
    page = felt_page(browser, PORTRAIT)
    show(page, picture(Shown(view_at(CROWDED["heaps"], 1))))
    columns = page.locator(".ft-large .ft-stack > svg")
    assert [each.locator(".ft-edge").count() for each in columns.all()] == [20, 20, 20, 3, 20, 7, 12, 4]
    show(page, picture(Shown(view_at(deal("9 9", betting("2 red 1 green 3 red 1 black", 150))))))
    assert page.locator(".ft-large .ft-edge").count() == 7
    assert sorted(page.locator(".ft-large .ft-figure").all_text_contents()) == ["100", "25", "5", "5"]


def test_a_heap_too_large_for_the_box_is_all_there_to_scroll_to(browser):
    page = felt_page(browser, PORTRAIT)
    table = view_at(pit("9 9", seat("10 7"), before=(heap(Work.COLOUR_UP, "200 red 200 green 100 white"),)))
    show(page, picture(Shown(table)))
    assert page.locator(".ft-large .ft-edge").count() == 500
    for column in (page.locator(".ft-large .ft-stack > svg").nth(n) for n in (0, -1)):
        column.tap()
    assert page.evaluate("marked.map((spot) => spot.kind)") == ["exchange", "exchange"]


def test_a_tap_marks_a_seat_a_wager_or_the_dealer_even_during_the_deal(browser):
    page = felt_page(browser, PORTRAIT)
    table = picture(Shown(view_at(CROWDED["side bets"])))
    page.evaluate("(table) => { felt.show(table, { deal: true }).then(() => { window.dealt = true; }); }", table)
    page.evaluate("document.getAnimations().forEach((each) => each.pause())")
    assert not page.evaluate("window.dealt")
    for name in ("Seat 2. 7 of hearts, 8 of hearts.", "Your hand. Ace of hearts, one face down."):
        page.get_by_role("button", name=name).tap()
    page.locator(".ft-tabs").get_by_role("button", name="The toke at seat 7.").tap()
    assert page.evaluate("marked") == [
        {"seat": 2, "hand": 1, "kind": "hand"},
        {"seat": 0, "hand": 0},
        {"seat": 7, "hand": 0, "kind": "toke"},
    ]
    assert page.evaluate("window.dealt")


def test_the_sign_turns_over_to_show_the_rules_and_a_house_name_stays_text(browser):
    page = felt_page(browser, PORTRAIT)
    show(page, picture(Shown(view_at(deal("9 9", seat("10 7"))))) | {"house": "<i>Ours</i>"})
    page.get_by_role("button", name="Rules").tap()
    assert {"<i>Ours</i>", "Double on any two cards"} <= set(page.inner_text(".ft-turned").splitlines())
    assert page.evaluate(FAULTS) == []
    page.get_by_role("button", name="Close").tap()
    assert (page.locator(".ft-turned").count(), page.evaluate("marked")) == (0, [])


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_each_signal_moves_in_its_own_way_or_is_described(browser, motion):
    page, eight = felt_page(browser, PORTRAIT, reduced_motion=motion), signals(gestures_at(None))
    seen = page.evaluate(
        """(signals) => signals.map((signal) => {
            const node = document.body.appendChild(module.signalNode(signal));
            return [node.getAnimations({ subtree: true }).map((each) => each.animationName).join(), node.textContent];
        })""",
        eight,
    )
    if motion == "reduce":
        assert seen == [["", each["words"] + each["says"]] for each in eight]
    else:
        assert all(moves for moves, _ in seen)
        assert len({moves for moves, _ in seen}) == 7  # a double and a split differ in their fingers
        assert [text for _, text in seen if text] == ["Surrender."]


def widths(page, selector):
    return page.locator(selector).evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().width)")


@pytest.mark.parametrize("size", [PORTRAIT, SMALL_BOX, LANDSCAPE])
def test_before_the_deal_every_bet_is_large_enough_to_count_and_a_tap_marks_it(browser, size):
    page = felt_page(browser, size)
    show(page, picture(Shown(view_at(seven_with_side_bets(case_bets=True)))))
    assert page.locator(".ft-bets .ft-label").all_text_contents() == [f"Seat {n}" for n in range(1, 8)]
    assert min(widths(page, ".ft-bets .ft-edge")) >= 40
    assert page.locator(".ft-bets button").first.locator(".ft-edge").count() == 4  # $135 is 100 + 25 + 5 + 5
    assert page.evaluate(FAULTS) == []
    page.locator(".ft-bets button").nth(3).tap()
    assert page.evaluate("marked") == [{"seat": 4, "hand": 1, "kind": "hand"}]


@pytest.mark.parametrize(("size", "least_card", "least_chip"), [(PORTRAIT, 60, 44), (SMALL_BOX, 50, 44)])
def test_the_close_up_stays_large_through_a_split_and_a_double(browser, size, least_card, least_chip):
    page = felt_page(browser, size)
    for table in views(deal("9 8", seat("8 8", "split 3 K, double 9 / wave", bet=135))):
        show(page, picture(Shown(table)))
        assert min(widths(page, ".ft-large .ft-card")) >= least_card
        assert min(widths(page, ".ft-large .ft-edge"), default=least_chip) >= least_chip


@pytest.mark.parametrize("size", [PORTRAIT, SMALL_BOX, LAPTOP_BOX])
def test_no_chips_cover_a_seats_number(browser, size):
    covered = """() => [...document.querySelectorAll(".ft-box")].filter((box) => {
        const { right } = box.querySelector(".ft-number").getBoundingClientRect();
        return [...box.querySelectorAll("svg")].some((chips) => chips.getBoundingClientRect().left < right - 0.5);
    }).length"""
    page = felt_page(browser, size)
    for table in views(deal("9 8", *[seat("6 5", "double 9", bet=135)] * 2)):
        show(page, picture(Shown(table)))
        assert (page.evaluate(covered), page.evaluate(FAULTS)) == (0, [])


def test_a_total_is_not_read_as_part_of_the_seats_number_nor_a_corner_as_a_pip(browser):
    page = felt_page(browser, PORTRAIT)
    show(page, picture(Shown(view_at(deal("9 9", seat("3h 4s", "tap K, wave"))), working=True)))
    assert page.locator(".ft-large .ft-label").first.inner_text().split() == ["Seat", "1:", "Total", "7"]
    corner, *pips = sorted(widths(page, ".ft-large .ft-card:last-child path[transform]"))
    assert len(pips) == 4
    assert corner < 0.8 * min(pips)
