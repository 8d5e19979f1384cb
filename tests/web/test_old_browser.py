"""A browser that lacks what the pages need is told so."""

import pytest

from tests.web.harness import chromium, device, new_page
from tests.web.thumb import serving

LACKS = (
    "delete HTMLElement.prototype.inert; delete window.BroadcastChannel; delete window.CSS",
    "CSS.supports = (what) => !what.includes(':has')",
    "CSS.supports = (what) => !what.includes('dvh')",
)


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.mark.parametrize("lack", LACKS)
def test_the_table_gives_way_to_a_sentence(browser, lack):
    with serving() as (url, _), device(browser) as context:
        context.add_init_script(lack)
        page = new_page(context)
        page.goto(url, wait_until="commit")
        page.get_by_text("This browser is too old").wait_for()
        assert "iOS 15.5" in page.inner_text("body")
