"""Signing students in and out."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from aiohttp import web

from trainer.classroom.records import folder_of
from trainer.faces.server import addresses
from trainer.faces.server.connected_students import ConnectedStudents
from trainer.faces.server.served_class import ServedClass
from trainer.faces.server.site import has_gone, page_response, read_form, see_other
from trainer.storage.store import Trainee

PAUSE = 0.05  # seconds after a wrong code in which no other is checked. docs/class-security.md has the arithmetic
_OUT = "dealer-out-"  # begins the name of the cookie by which a page signs out while the server is down
_WRONG_CODE = "That code is not right. Check the code on your slip, or ask your instructor for a new one."
_SPENT_PASS = "That QR code no longer works. It is only for the first time. Type the code on your slip."
_NOT_SAVED = "You cannot sign in right now, because nothing can be saved. Tell your instructor, and then try again."


class CodeChecks:
    """Checks typed codes too slowly for guessing. None is refused unread, as one address may be a whole school."""

    def __init__(self) -> None:
        self._checking = asyncio.Lock()
        self._addresses: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def in_turn(
        self, address: str, check: Callable[[], Awaitable[str | None]], has_gone: Callable[[], bool]
    ) -> str | None:
        """What `check` gives, which is None for a wrong code. Addresses take turns, however many codes each sends."""
        async with self._addresses.setdefault(address, asyncio.Lock()), self._checking:
            if has_gone():  # or codes that are sent and abandoned would make the queue as long as anyone liked
                return None
            if (found := await check()) is None:
                await asyncio.sleep(PAUSE)
            return found


def public_name(token: str) -> str:
    """What a page may know its sign-in by. Nobody can sign in with it."""
    return hashlib.sha256(f"name of {token}".encode(errors="replace")).hexdigest()[:16]


class SignInRoutes:
    def __init__(self, served: ServedClass, students: ConnectedStudents, url: str) -> None:
        self.served, self.students = served, students
        self.behind_tls = url.startswith("https")
        self.checks = CodeChecks()
        self.cookie = f"dealer-{folder_of(served.class_).name[-8:]}"  # cookies do not tell one port from another

    def token(self, request: web.Request) -> str:
        return request.cookies.get(self.cookie, "")

    async def student(self, request: web.Request) -> Trainee | None:
        token = self.token(request)
        if _OUT + public_name(token) in request.cookies:
            await self._end(token)
            return None  # even if that could not be saved
        return await self.served.jobs.run(lambda: self.served.student(token)) if token else None

    async def page(self, _: web.Request, status: int = 200, trouble: str = "", code: str = "") -> web.Response:
        return page_response("sign_in.html", status, title=self.served.class_.title, trouble=trouble, code=code)

    async def sign_in(self, request: web.Request) -> web.Response:
        form, before = await read_form(request), await self.student(request)
        code, scanned = form.get("code", ""), form.get("pass", "")
        run, codes = self.served.jobs.run, self.served.codes

        def check() -> str | None:
            self.served.refresh()
            key = codes.bearer(scanned) if scanned else codes.owner(code)
            return codes.sign_in(key) if key and key in self.served.students else None

        if not scanned:
            token = await self.checks.in_turn(self.address(request), lambda: run(check), lambda: has_gone(request))
        elif before and before.key == await run(lambda: codes.bearer(scanned, spent=True)):
            return see_other("/")  # scanned again by one who is still signed in
        else:
            token = await run(check)  # a pass is too long to guess at any pace
        if token is None:
            return await self.page(request, 403, _SPENT_PASS if scanned else _WRONG_CODE, code)
        if (student := await run(lambda: self.served.student(token))) is None:
            return await self.page(request, 503, _NOT_SAVED)
        if before and before != student:
            await self._end(self.token(request))  # another student has the device now
        response = see_other("/")
        response.set_cookie(self.cookie, token, httponly=True, samesite="Lax", secure=self.behind_tls)
        return response

    async def sign_out(self, request: web.Request) -> web.Response:
        token, response = self.token(request), see_other("/")
        if request.query.get("who", "") in ("", public_name(token)):  # and not a leftover page of the student before
            await self._end(token)
            response.del_cookie(self.cookie)
            response.del_cookie(_OUT + public_name(token))
        return response

    async def _end(self, token: str) -> None:
        if token:
            await self.served.jobs.run(lambda: self.served.codes.sign_out(token))
            await self.students.sign_out({token})

    def address(self, request: web.Request) -> str:
        """Behind a proxy on this machine, the last address that it forwards is the one that it saw."""
        peer = request.remote or ""
        if self.behind_tls and addresses.is_loopback(peer):
            return ",".join(request.headers.getall("X-Forwarded-For", [peer])).rpartition(",")[2].strip()
        return peer
