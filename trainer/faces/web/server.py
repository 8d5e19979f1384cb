"""The web server: signing in, and a seat for each student."""

import asyncio
import contextlib
import errno
import math
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from urllib.parse import urlsplit

import jinja2
import textual_serve
from aiohttp import WSCloseCode, web

from trainer.classroom.codes import Guesses
from trainer.classroom.records import folder_of
from trainer.faces.web import addresses, seats
from trainer.faces.web.room import Room
from trainer.faces.web.seats import StudentProcess
from trainer.formats.problems import Problem, Unusable
from trainer.storage.store import Trainee

_HERE, _THEIRS = Path(__file__).parent, Path(textual_serve.__file__).parent / "static"
_FILES = {
    "textual.js": _THEIRS / "js" / "textual.js",
    "xterm.css": _THEIRS / "css" / "xterm.css",
    "mono.ttf": _THEIRS / "fonts" / "RobotoMono-VariableFont_wght.ttf",
    **{path.name: path for path in (_HERE / "static").iterdir()},
}
_TYPES = {".js": "text/javascript", ".css": "text/css", ".ttf": "font/ttf", ".svg": "image/svg+xml"}
_PAGES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_HERE / "pages"), autoescape=True, undefined=jinja2.StrictUndefined
)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self'; "
    "connect-src 'self'{sockets}; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)
_ROUNDS = 2  # seconds between looks at the class's files, and at who is still signed in
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Server:
    def __init__(self, room: Room, host: str, url: str = "", most: int = 40) -> None:
        """`url` is the origin that students use, where that is a proxy's or has a name of its own."""
        self.room, self.host, self.url, self.most = room, host, url, most
        self.seats: dict[str, StudentProcess] = {}
        self.guesses = Guesses()
        self.cookie = f"dealer-{folder_of(room.class_).name[-8:]}"  # cookies do not tell one port from another
        self._turns: dict[str, asyncio.Lock] = {}
        self._waiting: set[str] = set()

    def application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            return self._refusal(request) or await handler(request)

        app = web.Application(middlewares=[guard], client_max_size=4096)
        app.add_routes(
            [
                web.get("/", self.front),
                web.post("/", self.sign_in),
                web.post("/sign-out", self.sign_out),
                web.get("/ws", self.table),
                web.get("/download/{key}", self.download),
                web.get("/static/{name}", self.static),
            ]
        )
        app.on_response_prepare.append(self._add_headers)
        app.on_shutdown.append(self._clear_room)
        app.cleanup_ctx.append(self._watching)
        return app

    # Guards

    def _refusal(self, request: web.Request) -> web.Response | None:
        if not addresses.is_ours(request.host, self.host, urlsplit(self.url).hostname or self.host):
            text = "The class is not served under this name. Use the address that your instructor gave."
            return web.Response(status=403, text=f"{text}\n(Instructor: to allow this one, give it as --url.)")
        acts = request.method not in ("GET", "HEAD") or request.path == "/ws"
        if acts and request.headers.get("Origin") != (self.url or f"http://{request.host}"):
            where = f"Open the class at {self.url}" if self.url else "Open the address that your instructor gave"
            return web.Response(status=403, text=f"This did not come from the class's own page. {where}.")
        return None

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        # Older Safari does not count a page's own WebSocket as 'self'.
        own = f" ws{(self.url or f'http://{request.host}').removeprefix('http')}" if response.status != 403 else ""
        response.headers["Content-Security-Policy"] = _POLICY.format(sockets=own)
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers.setdefault("Cache-Control", "no-store")

    def _token(self, request: web.Request) -> str:
        return request.cookies.get(self.cookie, "")

    def _address(self, request: web.Request) -> str:
        """Behind a proxy on this machine, the last address that it forwards is the one that it saw."""
        peer = request.remote or ""
        if self.url.startswith("https") and addresses.is_loopback(peer):
            return ",".join(request.headers.getall("X-Forwarded-For", [peer])).rpartition(",")[2].strip()
        return peer

    # Pages

    def _page(self, name: str, status: int = 200, **values: object) -> web.Response:
        text = _PAGES.get_template(name).render(title=self.room.class_.title, **values)
        return web.Response(status=status, body=text.encode(errors="replace"), content_type="text/html")

    async def front(self, request: web.Request) -> web.Response:
        self.room.refresh()
        if student := self.room.student(self._token(request)):
            return self._page("table.html", student=student)
        return self._page("sign_in.html", trouble="")

    async def sign_in(self, request: web.Request) -> web.Response:
        try:
            code = (await request.post()).get("code")
        except (ValueError, LookupError):
            code = None
        address = self._address(request)
        if wait := math.ceil(self.guesses.wait(address)):
            page = self._page("sign_in.html", 429, trouble=f"Too many wrong codes. Try again in {wait} seconds.")
            page.headers["Retry-After"] = str(wait)
            return page
        self.room.refresh()
        key = self.room.codes.owner(code) if isinstance(code, str) else None
        if key is None or key not in self.room.students:
            self.guesses.count(address)
            trouble = "That is not a code of this class. Check it against your slip, or ask for a new one."
            return self._page("sign_in.html", 403, trouble=trouble)
        response = web.Response(status=303, headers={"Location": "/"})
        token, secure = self.room.codes.sign_in(key), self.url.startswith("https")
        response.set_cookie(self.cookie, token, httponly=True, samesite="Lax", secure=secure)
        return response

    async def sign_out(self, request: web.Request) -> web.Response:
        self.room.codes.sign_out(self._token(request))
        await self._turn_out_strangers()
        response = web.Response(status=303, headers={"Location": "/"})
        response.del_cookie(self.cookie)
        return response

    async def static(self, request: web.Request) -> web.StreamResponse:
        if (path := _FILES.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        # Windows takes types from its registry, where a script is often plain text.
        return web.FileResponse(path, headers={"Content-Type": _TYPES[path.suffix], "Cache-Control": "no-cache"})

    async def download(self, request: web.Request) -> web.Response:
        student, key = self.room.student(self._token(request)), request.match_info["key"]
        try:
            downloads = self.seats[student.key if student else ""].downloads
            name = (await downloads.get_download_metadata(key)).file_name
            page = b"".join([chunk async for chunk in downloads.download(key)])
        except (KeyError, ValueError):
            raise web.HTTPNotFound from None
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return web.Response(body=page, content_type="text/html", charset="utf-8", headers=headers)

    # Seats

    async def table(self, request: web.Request) -> web.StreamResponse:
        token = self._token(request)
        if (student := self.room.student(token)) is None:
            raise web.HTTPForbidden(text="Sign in first.")
        socket = web.WebSocketResponse(heartbeat=20, timeout=2, max_msg_size=1 << 16)
        await socket.prepare(request)
        seat = StudentProcess(self.room, student, token, socket)
        try:
            if await self._admit(seat, *(seats.cells(side, request.query.get(side)) for side in ("width", "height"))):
                await seat.relay()
            else:
                await socket.close(code=seats.FULL)
        finally:
            await seat.end(WSCloseCode.GOING_AWAY)
            if self.seats.get(student.key) is seat:
                del self.seats[student.key]
        return socket

    async def _admit(self, seat: StudentProcess, width: int, height: int) -> bool:
        """A student has one process. The newest window gets it, once the one before has saved all that it had."""
        student: Trainee = seat.student
        async with self._turns.setdefault(student.key, asyncio.Lock()):
            before = self.seats.get(student.key)
            if before is None and len(self.seats) >= self.most:
                if student.key not in self._waiting:  # their page asks again and again
                    self.room.tell([f"{student.name} is waiting for a place: --max-students is {self.most}."])
                self._waiting.add(student.key)
                return False
            self._waiting.discard(student.key)
            self.seats[student.key] = seat
            if before:
                await before.end(seats.ELSEWHERE)
            await seat.start(width, height)
        return True

    async def _turn_out_strangers(self) -> None:
        gone = [seat for seat in self.seats.values() if self.room.student(seat.token) is None]
        await asyncio.gather(*(seat.end(seats.SIGNED_OUT) for seat in gone))

    async def _watching(self, _: web.Application) -> AsyncIterator[None]:
        async def watch() -> None:
            while True:
                await asyncio.sleep(_ROUNDS)
                self.room.refresh()
                await self._turn_out_strangers()

        task = asyncio.create_task(watch())
        yield
        task.cancel()

    async def _clear_room(self, _: web.Application) -> None:
        await asyncio.gather(*(seat.end(WSCloseCode.SERVICE_RESTART) for seat in list(self.seats.values())))


def serve(server: Server, port: int, ready: Callable[[int], None]) -> None:
    """Until Ctrl+C. `ready` is given the port. Raises `Unusable`."""

    async def run() -> None:
        runner, stop = web.AppRunner(server.application(), access_log=None, shutdown_timeout=3), asyncio.Event()
        await runner.setup()
        try:
            await _listen(runner, server.host, port)
            with contextlib.suppress(NotImplementedError):  # on Windows
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
            ready(runner.addresses[0][1])
            await stop.wait()
        finally:
            await runner.cleanup()

    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(run())


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None)
        if number in (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE)):
            words = "Another program is using this port.", "Stop it, or choose another with --port."
        elif number == errno.EACCES:
            words = "This port needs an administrator.", "Choose one above 1024 with --port."
        else:
            words = "This is not an address of this machine.", "Use --host 0.0.0.0 for all of them."
        raise Unusable(Problem(f"{host}:{port}", 0, *words)) from None
