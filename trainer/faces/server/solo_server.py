"""The server for one trainee. Whoever has opened its secret address is that trainee."""

import hmac
import secrets
from collections.abc import Callable

from aiohttp import WSCloseCode, web

from trainer.faces.browser.backend import Backend
from trainer.faces.server.connection import CloseCode, Connection, Log, link_socket
from trainer.faces.server.site import file_response, guarded_application, page_response, see_other
from trainer.faces.server.threads_and_clocks import LinkClock, WorkQueues


class SoloServer:
    def __init__(self, open_: Callable[[LinkClock], Backend], log: Log) -> None:
        self.secret = secrets.token_urlsafe(16)
        self._connection = Connection(open_, log, WorkQueues())

    def application(self, host: str) -> web.Application:
        app = guarded_application(host)
        app.add_routes([web.get("/", self.home), web.get("/link", self.link)])
        app.on_shutdown.append(lambda _: self._connection.close(WSCloseCode.SERVICE_RESTART))
        return app

    def _cookie(self, request: web.Request) -> str:
        return f"dealer-web-{request.url.port}"  # cookies do not tell one port from another

    def _is_secret(self, text: str) -> bool:
        return hmac.compare_digest(text.encode(errors="replace"), self.secret.encode())

    def _is_let_in(self, request: web.Request) -> bool:
        return self._is_secret(request.cookies.get(self._cookie(request), ""))

    async def home(self, request: web.Request) -> web.Response:
        if self._is_secret(request.query.get("key", "")):
            response = see_other("/")
            response.set_cookie(self._cookie(request), self.secret, httponly=True, samesite="Lax")
            return response
        if self._is_let_in(request):
            return file_response(request, "app.html", "no-store")
        return page_response("shut_out.html", 403, title="Dealer trainer")

    async def link(self, request: web.Request) -> web.StreamResponse:
        socket = link_socket()
        await socket.prepare(request)
        if self._is_let_in(request):
            await self._connection.serve(socket, request.query, "trainee", self.secret)
        else:
            await socket.close(code=CloseCode.SIGNED_OUT)
        return socket
