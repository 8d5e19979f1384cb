"""Signing students in and out."""

import hashlib
from typing import NamedTuple

from aiohttp import web

from trainer.classroom.records import folder_of
from trainer.faces.server import addresses
from trainer.faces.server.code_checks import CodeChecks
from trainer.faces.server.connected_students import ConnectedStudents
from trainer.faces.server.served_class import Office
from trainer.faces.server.site import has_gone, page_response, see_other
from trainer.storage.store import Trainee

_OUT = "dealer-out-"  # begins the name of the cookie by which a page signs out while the server is down
_WRONG_CODE = "That is not a code of this class. Check it against your slip, or ask for a new one."
_SPENT_PASS = "That QR code no longer works: it is only for your first sign-in. Type the code on your slip."
_NOT_SAVED = "The server cannot save your sign-in just now. Tell your instructor, and then type your code again."


class SignIn(NamedTuple):
    student: Trainee
    token: str

    @property
    def name(self) -> str:
        return _name_of(self.token)


def _name_of(token: str) -> str:
    """What a page may know its sign-in by. It opens nothing."""
    return hashlib.sha256(f"name of {token}".encode(errors="replace")).hexdigest()[:16]


class SignInRoutes:
    def __init__(self, office: Office, students: ConnectedStudents, url: str) -> None:
        self.office, self.served, self.students = office, office.served, students
        self.behind_tls = url.startswith("https")
        self.checks = CodeChecks()
        self.cookie = f"dealer-{folder_of(self.served.class_).name[-8:]}"  # cookies do not tell one port from another

    async def who(self, request: web.Request) -> SignIn | None:
        token = request.cookies.get(self.cookie, "")
        if _OUT + _name_of(token) in request.cookies:
            await self._end(token)
            return None  # even if that could not be saved
        student = await self.office.do(self.served.student, token) if token else None
        return SignIn(student, token) if student else None

    def page(self, request: web.Request, status: int = 200, *, trouble: str = "", code: str = "") -> web.Response:
        title = self.served.class_.title
        return page_response("sign_in.html", status, title=title, trouble=trouble, code=code)

    async def slip(self, request: web.Request) -> web.Response:
        """Where a QR code leads, whoever is signed in. Its pass is after the #, which a browser does not send."""
        return self.page(request)

    async def sign_in(self, request: web.Request) -> web.Response:
        try:
            form = {name: value for name, value in (await request.post()).items() if isinstance(value, str)}
        except (ValueError, LookupError):
            form = {}
        code, scanned, before = form.get("code", ""), form.get("pass", ""), await self.who(request)

        def check() -> str | None:
            self.served.refresh()
            key = self.served.codes.bearer(scanned) if scanned else self.served.codes.owner(code)
            return self.served.codes.sign_in(key) if key and key in self.served.students else None

        if not scanned:
            address = self.address(request)
            token = await self.checks.in_turn(address, lambda: self.office.do(check), lambda: has_gone(request))
        elif before and before.student.key == await self.office.do(
            lambda: self.served.codes.bearer(scanned, spent=True)
        ):
            return see_other("/")  # scanned again by one who is still signed in
        else:
            token = await self.office.do(check)  # a pass is too long to guess at any pace
        if token is None:
            return self.page(request, 403, trouble=_SPENT_PASS if scanned else _WRONG_CODE, code=code)
        if (student := await self.office.do(self.served.student, token)) is None:
            return self.page(request, 503, trouble=_NOT_SAVED)
        if before and before.student != student:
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
        await self.office.do(self.served.codes.sign_out, token)
        await self.students.turn_out({token})

    def address(self, request: web.Request) -> str:
        """Behind a proxy on this machine, the last address that it forwards is the one that it saw."""
        peer = request.remote or ""
        if self.behind_tls and addresses.is_loopback(peer):
            return ",".join(request.headers.getall("X-Forwarded-For", [peer])).rpartition(",")[2].strip()
        return peer
