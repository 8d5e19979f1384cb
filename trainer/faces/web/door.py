"""Signing students in and out."""

import hashlib
import math
from typing import NamedTuple

from aiohttp import web

from trainer.classroom.codes import Guesses
from trainer.classroom.records import folder_of
from trainer.faces.web import addresses
from trainer.faces.web.attendance import Attendance
from trainer.faces.web.room import Office
from trainer.faces.web.site import page_response, see_other
from trainer.storage.store import Trainee

_OUT = "dealer-out-"  # begins the name of the cookie by which a page signs out while the server is down
_WRONG_CODE = "That is not a code of this class. Check it against your slip, or ask for a new one."
_SPENT_PASS = "That QR code no longer works: it stops once you sign out. Type the code on your slip."


class SignIn(NamedTuple):
    student: Trainee
    token: str

    @property
    def name(self) -> str:
        return _name_of(self.token)


def _name_of(token: str) -> str:
    """What a page may know its sign-in by. It opens nothing."""
    return hashlib.sha256(f"name of {token}".encode(errors="replace")).hexdigest()[:16]


class Door:
    def __init__(self, office: Office, attendance: Attendance, url: str) -> None:
        self.office, self.room, self.attendance = office, office.room, attendance
        self.behind_tls = url.startswith("https")
        self.guesses = Guesses()
        self.cookie = f"dealer-{folder_of(self.room.class_).name[-8:]}"  # cookies do not tell one port from another

    async def who(self, request: web.Request) -> SignIn | None:
        token = request.cookies.get(self.cookie, "")
        if _OUT + _name_of(token) in request.cookies:
            await self._end(token)
        student = await self.office.do(self.room.student, token) if token else None
        return SignIn(student, token) if student else None

    def page(self, request: web.Request, status: int = 200, *, trouble: str = "", code: str = "") -> web.Response:
        title = self.room.class_.title
        return page_response("sign_in.html", status, title=title, trouble=trouble, code=code)

    async def slip(self, request: web.Request) -> web.Response:
        """Where a QR code leads, whoever is signed in. Its pass is after the #, which a browser does not send."""
        return self.page(request)

    async def sign_in(self, request: web.Request) -> web.Response:
        try:
            form = {name: value for name, value in (await request.post()).items() if isinstance(value, str)}
        except (ValueError, LookupError):
            form = {}
        code, scanned, address = form.get("code", ""), form.get("pass", ""), self.address(request)

        def check() -> tuple[int, str | None]:
            """In the office, where guesses that are sent together are still counted one by one."""
            if wait := math.ceil(self.guesses.wait(address)):
                return wait, None
            self.room.refresh()
            key = self.room.codes.bearer(scanned) if scanned else self.room.codes.owner(code)
            if key is None or key not in self.room.students:
                self.guesses.count(address)
                return 0, None
            return 0, self.room.codes.sign_in(key, scanned=bool(scanned))

        wait, token = await self.office.do(check)
        if wait:
            page = self.page(request, 429, trouble=f"Too many wrong codes. Try again in {wait} seconds.", code=code)
            page.headers["Retry-After"] = str(wait)
            return page
        if token is None:
            return self.page(request, 403, trouble=_SPENT_PASS if scanned else _WRONG_CODE, code=code)
        if (before := await self.who(request)) and before.student != await self.office.do(self.room.student, token):
            await self._end(before.token)  # the device has changed hands
        response = see_other("/")
        response.set_cookie(self.cookie, token, httponly=True, samesite="Lax", secure=self.behind_tls)
        return response

    async def sign_out(self, request: web.Request) -> web.Response:
        token, response = request.cookies.get(self.cookie, ""), see_other("/")
        name = _name_of(token)
        if request.query.get("who", "") in ("", name):  # and not a leftover page of the student before
            await self._end(token)
            response.del_cookie(self.cookie)
            response.del_cookie(_OUT + name)
        return response

    async def _end(self, token: str) -> None:
        await self.office.do(self.room.codes.sign_out, token)
        await self.attendance.turn_out({token})

    def address(self, request: web.Request) -> str:
        """Behind a proxy on this machine, the last address that it forwards is the one that it saw."""
        peer = request.remote or ""
        if self.behind_tls and addresses.is_loopback(peer):
            return ",".join(request.headers.getall("X-Forwarded-For", [peer])).rpartition(",")[2].strip()
        return peer
