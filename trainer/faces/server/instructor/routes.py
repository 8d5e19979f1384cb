"""The instructor's addresses. Each but the sign-in goes through one gate, which no student's code or cookie opens."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from aiohttp import web

from trainer.classroom import wording
from trainer.classroom.changes import NeedsConfirming
from trainer.classroom.codes import INSTRUCTOR
from trainer.faces.server.code_checks import CodeChecks
from trainer.faces.server.connected_students import ConnectedStudents
from trainer.faces.server.instructor.records import InstructorRecords
from trainer.faces.server.instructor.views import Json
from trainer.faces.server.sign_in import SignInRoutes
from trainer.faces.server.site import Handler, has_gone, page_response, see_other
from trainer.formats.problems import BadValue, Unusable
from trainer.storage.class_records import require_readable

PATH = "/instructor"
Result = TypeVar("Result")


class InstructorRoutes:
    def __init__(self, sign_ins: SignInRoutes, students: ConnectedStudents) -> None:
        self.sign_ins, self.served, self.students = sign_ins, sign_ins.served, students
        self.cookie = f"instructor-{sign_ins.cookie}"
        self.checks = CodeChecks()
        self._thread = ThreadPoolExecutor(1)  # its own, so that no student's sign-in waits for a report
        self._records: InstructorRecords | None = None

    def add_to(self, app: web.Application) -> None:
        readers = {
            "room": self.live,
            "term": lambda _: self._do(InstructorRecords.term),
            "records": lambda _: self._do(InstructorRecords.records),
            "student": self._asking(InstructorRecords.student, "key"),
            "replay": self._asking(InstructorRecords.replay, "run", "position"),
            "download": self._asking(InstructorRecords.download, "kind", "assignment"),
        }
        app.add_routes([web.get(f"{PATH}/{name}", self._gated(read)) for name, read in readers.items()])
        app.add_routes(
            [
                web.get(PATH, self.front),
                web.get(f"{PATH}/", self.front),
                web.post(PATH, self.sign_in),
                web.post(f"{PATH}/leave", self.sign_out),
                web.post(f"{PATH}/change", self._gated(self.change)),
            ]
        )
        app.cleanup_ctx.append(self._closing)

    async def _closing(self, _: web.Application) -> AsyncIterator[None]:
        yield
        if self._records:
            await self._do(lambda records: records.close())
        self._thread.shutdown()

    async def _do(self, job: Callable[[InstructorRecords], Result]) -> Result:
        def work() -> Result:
            self._records = self._records or InstructorRecords(self.served)
            self._records.recover()
            return job(self._records)

        return await asyncio.wrap_future(self._thread.submit(work))

    # Signing in

    async def _is_instructor(self, request: web.Request) -> bool:
        token = request.cookies.get(self.cookie, "")
        return bool(token) and await self._do(lambda records: records.own_codes.signed_in(token)) == INSTRUCTOR

    def _gated(self, answer: Callable[[web.Request], Awaitable[Json]]) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            try:
                if not await self._is_instructor(request):
                    return web.json_response({"trouble": "Sign in as the instructor first."}, status=403)
                return web.json_response(await answer(request) | {"trouble": self._not_saving() or self.served.refused})
            except NeedsConfirming as question:
                return web.json_response({"confirm": str(question)})
            except BadValue as error:
                return web.json_response({"trouble": f"{error.cause} {error.fix}"}, status=400)
            except Unusable as error:
                return web.json_response({"trouble": self._told(error)}, status=503)

        return handle

    def _not_saving(self) -> str:
        return wording.not_saving(self.served.timekeeper.trouble)

    def _told(self, error: Unusable) -> str:
        """Its paths are for the terminal, as whoever asked may not be the instructor."""
        self.served.log(error.problems)
        why = self._not_saving() or "The terminal that serves the class says why."
        return f"The class's records cannot be used just now. {why}"

    def _sign_in_page(self, status: int = 200, trouble: str = "") -> web.Response:
        return page_response("instructor_sign_in.html", status, title=self.served.class_.title, trouble=trouble)

    async def front(self, request: web.Request) -> web.Response:
        try:
            known = await self._is_instructor(request)
        except Unusable as error:
            return self._sign_in_page(503, self._told(error))
        return page_response("instructor.html", title=self.served.class_.title) if known else self._sign_in_page()

    async def sign_in(self, request: web.Request) -> web.Response:
        try:
            code = str((await request.post()).get("code", ""))
        except (ValueError, LookupError):
            code = ""
        address = self.sign_ins.address(request)

        def check(records: InstructorRecords) -> str | None:
            if records.own_codes.owner(code) != INSTRUCTOR:
                return None
            token = records.own_codes.sign_in(INSTRUCTOR)
            require_readable(records.own_codes)  # or the page would only ask for the code again
            return token

        try:
            token = await self.checks.in_turn(address, lambda: self._do(check), lambda: has_gone(request))
        except Unusable as error:
            return self._sign_in_page(503, self._told(error))
        if token is None:
            return self._sign_in_page(403, "That is not the instructor's code.")
        response = see_other(PATH)
        response.set_cookie(
            self.cookie, token, path=PATH, httponly=True, samesite="Strict", secure=self.sign_ins.behind_tls
        )
        return response

    async def sign_out(self, request: web.Request) -> web.Response:
        if await self._is_instructor(request):
            await self._do(lambda records: records.own_codes.sign_out(request.cookies.get(self.cookie, "")))
        response = see_other(PATH)
        response.del_cookie(self.cookie, path=PATH)
        return response

    # Behind the gate

    def _asking(self, read: Callable[..., Json], *names: str) -> Callable[[web.Request], Awaitable[Json]]:
        return lambda request: self._do(lambda records: read(records, *(request.query.get(n, "") for n in names)))

    async def live(self, _: web.Request) -> Json:
        tables = self.students.tables.items()
        connected = {key for key, table in tables if table.is_attended}
        return await self._do(lambda records: records.live(connected))

    async def change(self, request: web.Request) -> Json:
        try:
            asked = {name: value for name, value in (await request.post()).items() if isinstance(value, str)}
        except (ValueError, LookupError):
            asked = {}
        return await self._do(lambda records: records.change(asked))
