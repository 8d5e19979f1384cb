"""Tables to draw, and a page that holds nothing but the felt."""

import json
from itertools import islice
from pathlib import Path

from tests.support.crowded_tables import BUSY_START, TWO_BETS, betting, seven_with_side_bets
from tests.support.pit_rounds import heap, pit
from tests.support.servers import device, new_page
from tests.support.trainees import answer, scene, session_of
from tests.support.written_rounds import deal, seat
from trainer.faces import browser
from trainer.game.exchanges import PutDown, Work
from trainer.practice.scene import Phase

STATIC = Path(browser.__file__).parent / "static"
# What the table's screen leaves for the felt, at each of the sizes in harness.py.
PORTRAIT, SMALL_BOX, LANDSCAPE, TABLET_BOX, LAPTOP_BOX = (390, 368), (375, 252), (398, 294), (820, 800), (1000, 700)
_PAGE = """<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/felt.css">
<body style="margin: 0"><div id="box" style="height: 100vh"></div><script type="module">
import * as module from "/felt.js";
window.marked = [];
window.module = module;
window.felt = module.createFelt(document.getElementById("box"), { onMark: (spot) => marked.push(spot) });
</script>"""

FOUR_HANDS = "split 8 3, split 8 2, split 2 2, tap 2, tap A, tap 4, wave / double 9 / double 10 / tap 5, tap 3, wave"
_SIDES = {"side": {"21+3": 23, "lucky-ladies": 12}, "toke": 6}
CROWDED = {
    "side bets": seven_with_side_bets("Ah 8s", insurance="yes"),
    "splits": deal(
        "Ah 5s 10d",
        *(
            seat("8s 8h", FOUR_HANDS, bet=1285, insurance="yes", number=n, **_SIDES)
            if n in (1, 4)
            else seat("2c 3d", "tap 2h, tap Ah, tap As, tap 3c, tap 4d, wave", bet=135, number=n, **_SIDES)
            for n in range(1, 8)
        ),
        side_bets=TWO_BETS,
    ),
    "opening": BUSY_START,
    "heaps": pit(
        "9 9",
        betting("2 red 1 green 3 red 1 black 2 white 1 green 4 red 1 white", 198),
        before=(PutDown(2, Work.BUY_IN, 1885_00), heap(Work.COLOUR_UP, "63 red 27 green 12 white 4 black")),
    ),
}


def views(round_):
    """The table at each step of a round that is dealt rightly."""
    session = session_of(round_)
    while (now := scene(session)).phase not in (Phase.ROUND_OVER, Phase.FINISHED):
        if now.table:
            yield now.table
        answer(session)


def view_at(round_, step=0):
    return next(islice(views(round_), step, None))


def felt_page(browser, size, **options):
    """The page's files come straight from the disk, with no server."""

    def serve(route):
        name = route.request.url.removeprefix("http://localhost/")
        route.fulfill(path=STATIC / name) if name else route.fulfill(body=_PAGE, content_type="text/html")

    page = new_page(device(browser, size, **options))
    page.route("**/*", serve)
    page.goto("http://localhost/")
    page.wait_for_function("window.felt")
    return page


def show(page, picture):
    """With cards and chips at rest."""
    page.evaluate(
        """(json) => {
            felt.show(JSON.parse(json));
            for (const each of document.getAnimations()) if (!(each instanceof CSSAnimation)) each.finish();
        }""",
        json.dumps(picture),
    )
