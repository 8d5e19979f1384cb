"""The server for a class."""

import asyncio
import contextlib
import sys
from collections.abc import AsyncIterator

from aiohttp import WSCloseCode, web

from trainer.faces.server import closes
from trainer.faces.server.connected_students import ConnectedStudents, TurnedAway
from trainer.faces.server.connection import link_socket
from trainer.faces.server.instructor.routes import InstructorRoutes
from trainer.faces.server.served_class import Office
from trainer.faces.server.sign_in import SignInRoutes
from trainer.faces.server.site import file_response, guarded_application, has_gone
from trainer.faces.server.timekeeping import keeping_time

_ROUNDS = 2  # seconds between looks at the class's files, and at who is still signed in
_FILES_EACH, _FILES_SPARE = 8, 100  # a student's connections, and two databases with their logs


def make_room_for(students: int) -> int:
    """How many the system's limit on open files allows, once it is raised. On macOS it begins at 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if allowed == resource.RLIM_INFINITY:
            return students
        wanted = students * _FILES_EACH + _FILES_SPARE
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        while wanted > allowed:  # macOS has a ceiling that it does not tell
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                allowed = wanted
            wanted //= 2
        students = min(students, max((allowed - _FILES_SPARE) // _FILES_EACH, 1))
    return students


class ClassServer:
    def __init__(self, office: Office, url: str, most: int) -> None:
        """`url` is the origin that students use, where that is a proxy's or has a name of its own."""
        self.office, self.served, self.url = office, office.served, url
        self.students = ConnectedStudents(self.served, most)
        self.sign_ins = SignInRoutes(office, self.students, url)

    def application(self, host: str) -> web.Application:
        app = guarded_application(host, self.url)
        app.add_routes(
            [
                web.get("/", self.front),
                web.post("/", self.sign_ins.sign_in),
                web.get("/slip", self.sign_ins.slip),
                web.post("/sign-out", self.sign_ins.sign_out),
                web.get("/link", self.link),
            ]
        )
        InstructorRoutes(self.sign_ins, self.students).add_to(app)
        app.on_shutdown.append(lambda _: self.students.clear(WSCloseCode.SERVICE_RESTART))
        app.cleanup_ctx.append(self._watching)
        return app

    async def front(self, request: web.Request) -> web.Response:
        await self.office.do(self.served.refresh)
        if await self.sign_ins.who(request):
            return file_response(request, "app.html", "no-store")
        return self.sign_ins.page(request)

    async def link(self, request: web.Request) -> web.StreamResponse:
        signed, socket = await self.sign_ins.who(request), link_socket()
        if has_gone(request):
            return web.Response()
        await socket.prepare(request)
        try:
            # A page belongs to the sign-in that opened it, whatever cookie its browser has by now.
            if signed is None or request.query.get("who", "") not in ("", signed.name):
                raise TurnedAway(closes.SIGNED_OUT)
            async with self.students.turn(signed.student, lambda: has_gone(request)):
                connection = await self.students.connection(signed.student, signed.token)
        except TurnedAway as refusal:
            await socket.close(code=refusal.reason)
        else:
            await connection.attend(socket, request.query, signed.name)
        return socket

    # Between requests

    async def _watching(self, _: web.Application) -> AsyncIterator[None]:
        async def watch() -> None:
            while True:
                await asyncio.sleep(_ROUNDS)
                await self.office.do(self.served.refresh)
                tokens = [table.token for table in self.students.tables.values()]
                await self.students.turn_out(await self.office.do(self.served.codes.ended, tokens))
                await self.students.save_again()
                await self.students.clear_abandoned()

        task = asyncio.create_task(watch())
        with keeping_time(self.served, self.students.waiting_to_save):
            yield
        task.cancel()
