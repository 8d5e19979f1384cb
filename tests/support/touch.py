"""A trainee's thumb on a real page, served from this process so that a test can see what is due."""

import asyncio
import threading
from contextlib import contextmanager

from aiohttp import web

from tests.support.servers import PHONE, device, new_page
from tests.support.trainees import commands_for
from trainer.faces.browser.backend import Backend
from trainer.faces.browser.face import BrowserFace
from trainer.faces.browser.press_filter import PressFilter
from trainer.faces.server.solo_server import SoloServer
from trainer.game.wagers import DEALER
from trainer.grading.marker import next_at_seat
from trainer.pages.buttons import LABELS
from trainer.practice import commands
from trainer.practice.prompts import read_chips
from trainer.practice.scene import Phase
from trainer.storage.store import Store
from trainer.trainee.account import Account

# Each tap is dated `pace` milliseconds after the last, however fast a test runs.
DATED_TAPS = """{
    let now = 0;
    window.pace = 1000;
    const date = (event) => Object.defineProperty(event, "timeStamp", { value: now });
    addEventListener("pointerdown", (event) => ((now += pace), date(event)), true);
    addEventListener("click", date, true);
}"""
# Counts the server's replies.
WATCH = (
    """{
    const { send } = WebSocket.prototype;
    window.unanswered = new Set();
    const { fetch } = window;
    window.fetch = async (...asked) => {
        unanswered.add(asked);
        // The press that follows a file is sent before this timer fires.
        return fetch(...asked).finally(() => setTimeout(() => unanswered.delete(asked)));
    };
    WebSocket.prototype.send = function (text) {
        unanswered.add(JSON.parse(text).id);
        this.addEventListener("message", ({ data }) => unanswered.delete(JSON.parse(data).done));
        send.call(this, text);
    };
}"""
    + DATED_TAPS
)
SETTLED = """async () => {
    const settled = () => !unanswered.size && document.body.dataset.link === "live";
    for (let tries = 0; !settled(); tries++) {
        if (tries > 5000) throw new Error("The server did not reply.");
        await new Promise((go) => setTimeout(go, 4));
    }
}"""


class OpensWith(Account):
    first = None

    def __init__(self, store):
        super().__init__(store)
        self.setup().leave()

    def opening(self):
        return self.first


@contextmanager
def serving(session=None, prepare=lambda account: None):
    """Yields the address and the server's windows. It opens at `session`, or at the menu."""
    windows, faults = [], []

    def open_(clock):
        account = OpensWith(Store())
        account.first = session
        prepare(account)
        windows.append(BrowserFace(account))
        return Backend(PressFilter(windows[-1]), account.store.close)

    with running(SoloServer(open_, faults.extend), faults) as url:
        yield url, windows


@contextmanager
def running(server, faults):
    """Yields its secret address."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    runner = web.AppRunner(server.application("127.0.0.1"), shutdown_timeout=1, lingering_time=0.2)

    async def start():
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()

    try:
        asyncio.run_coroutine_threadsafe(start(), loop).result()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/?key={server.secret}"
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
        assert faults == [], "\n".join(faults)


@contextmanager
def tab(browser, size=PHONE, **options):
    """An empty tab. Opening one costs more than a short test does, so the tests of a module may take turns in it."""
    with device(browser, size, **options) as context:
        context.add_init_script(WATCH)
        yield new_page(context)


@contextmanager
def seated_in(page, session=None, prepare=lambda account: None):
    """It leaves the tab empty, with no cookie."""
    with serving(session, prepare) as (url, windows):
        try:
            page.goto(url)
            touch = TouchPage(page, windows)
            touch.settle()
            yield touch
            assert page.errors == []
        finally:
            page.goto("about:blank")
            page.context.clear_cookies()
            page.errors.clear()


@contextmanager
def seated(browser, session=None, size=PHONE, *, prepare=lambda account: None, **options):
    with tab(browser, size, **options) as page, seated_in(page, session, prepare) as touch:
        yield touch


class TouchPage:
    def __init__(self, page, windows):
        self.page, self.windows = page, windows
        page.set_default_timeout(30_000)

    @property
    def session(self):
        return self.windows[-1].visit._session

    def settle(self):
        self.page.evaluate(SETTLED)

    def text(self, selector="#app"):
        return " ".join(self.page.inner_text(selector).split())

    def touch(self, locator):
        """In the middle of where it is drawn, so that whatever lay over it would be hit instead."""
        middle = """(node) => {
            node.scrollIntoView({ block: "nearest" });
            const { x, y, width, height } = node.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }"""
        self.page.touchscreen.tap(*locator.evaluate(middle))
        self.settle()

    def button(self, name):
        return self.page.locator(f'button[data-name="{name}"]').last

    def tap(self, *names):
        for name in names:
            self.touch(self.button(name))

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def act(self, action):
        self.tap(*["More"] * (not self.button(LABELS[action]).count()), LABELS[action])

    def cut(self, stack, house):
        for chip, number in stack:
            for handful, times in (("Stacks", number // 20), ("Fives", number % 20 // 5), ("Ones", number % 5)):
                self.tap(*[handful] * bool(times), *[f"{house.money(chip.value)} {chip.colour}"] * times)

    def mark(self, spot):
        """A seat is tapped first, where the place is shown only once its seat is marked."""
        kind = "" if spot == DEALER else f',"kind":"{spot.kind}"'
        place = self.page.locator(f"""[data-spot='{{"seat":{spot.seat},"hand":{spot.hand}{kind}}}']""")
        if not place.count():
            self.touch(self.page.locator(f"""[data-spot^='{{"seat":{spot.seat},']""").first)
        if self.session.exercise.referee.marker != spot:
            self.touch(place.last)

    def do(self, command):
        session = self.session
        match command:
            case commands.Act(action):
                self.act(action)
            case commands.Enter(typed) if session.prompt.in_chips:
                house = session.exercise.table().house
                self.cut(read_chips(typed, house), house)
                self.tap("OK")
            case commands.Enter(typed):
                self.tap(*typed.removesuffix(".00"), "OK")
            case commands.Choose(option):
                self.touch(self.page.locator(".options button").nth(option))
            case commands.Proceed():
                self.touch(self.page.locator(".go-on .main"))
            case _:
                raise AssertionError(f"No tap sends {command}.")

    def answer(self, right=True):
        """Keys reach a place by going round its seat, and a thumb goes straight there."""
        wanted = commands_for(self.session, right)
        if moves := [each for each in wanted if isinstance(each, commands.MoveToSeat)]:
            referee = self.session.exercise.referee
            spot = referee.marker
            for move in moves:
                spot = next_at_seat(referee.table.spots(), spot, move.seat)
            self.mark(spot)
        for command in wanted[len(moves) :]:
            self.do(command)

    def deal_all(self):
        session = self.session
        for _ in range(300):
            if session.phase is Phase.FINISHED:
                return
            self.answer()
        raise AssertionError(f"The session is stuck at: {self.text()}")
