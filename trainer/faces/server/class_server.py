"""The server for a class."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

from aiohttp import WSCloseCode, web

from trainer.faces.server.connected_students import ConnectedStudents
from trainer.faces.server.connection import CloseCode, link_socket
from trainer.faces.server.instructor.routes import InstructorRoutes
from trainer.faces.server.served_class import ServedClass
from trainer.faces.server.sign_in import SignInRoutes, public_name
from trainer.faces.server.site import file_response, guarded_application, has_gone
from trainer.faces.server.threads_and_clocks import every_second

_UPKEEP_EVERY = 2  # seconds between checks of the class's files, and of who is still signed in


class ClassServer:
    def __init__(self, served: ServedClass, url: str, most: int) -> None:
        """`url` is the origin that students use, where that is a proxy's or has a name of its own."""
        self.served, self.url = served, url
        self.students = ConnectedStudents(served, most)
        self.sign_ins = SignInRoutes(served, self.students, url)

    def application(self, host: str) -> web.Application:
        app = guarded_application(host, self.url)
        app.router.add_get("/", self.home)
        app.router.add_post("/", self.sign_ins.sign_in)
        app.router.add_get("/slip", self.sign_ins.page)  # where a QR code leads, whoever is signed in
        app.router.add_post("/sign-out", self.sign_ins.sign_out)
        app.router.add_get("/link", self.link)
        InstructorRoutes(self.sign_ins).add_to(app)
        app.on_shutdown.append(lambda _: self.students.close(WSCloseCode.SERVICE_RESTART))
        app.cleanup_ctx.append(self._in_background)
        return app

    async def home(self, request: web.Request) -> web.Response:
        await self.served.jobs.run(self.served.refresh)
        if await self.sign_ins.student(request):
            return file_response(request, "app.html", "no-store")
        return await self.sign_ins.page(request)

    async def link(self, request: web.Request) -> web.StreamResponse:
        student, token, socket = await self.sign_ins.student(request), self.sign_ins.token(request), link_socket()
        if has_gone(request):
            return web.Response()
        await socket.prepare(request)
        # A page belongs to the sign-in that opened it, whatever cookie its browser has by now.
        if student is None or request.query.get("who", "") not in ("", public_name(token)):
            await socket.close(code=CloseCode.SIGNED_OUT)
        elif connection := self.students.admit(student):
            await connection.serve(socket, request.query, public_name(token), token)
        else:
            await socket.close(code=CloseCode.FULL)
        return socket

    async def _keep_up(self) -> None:
        while True:
            await asyncio.sleep(_UPKEEP_EVERY)
            await self.served.jobs.run(self.served.refresh)
            tokens = [each.token for each in self.students.connections.values() if each.token]
            await self.students.sign_out(await self.served.jobs.run(partial(self.served.codes.ended, tokens)))
            await self.students.save_again()
            await self.students.close_idle()

    async def _in_background(self, _: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_up())
        self.served.timekeeper.beat()
        with every_second(lambda: self.served.keep_time(self.students.waiting_to_save())):
            yield
        task.cancel()
        await self.served.jobs.run(self.served.timekeeper.beat)  # saves the clock, once every other job is over
