"""Accepting connections, and keeping too many of them from shutting anybody out."""

import asyncio
import contextlib
import errno
import socket
import sys
from collections import Counter

from aiohttp import web

from trainer.formats.problems import Problem, Unusable

_MOST = 2000  # connections that are not a table's. A browser opens up to six while it loads a page
_PAUSE = 0.002  # seconds after accepting has failed
_FILES_EACH, _FILES_SPARE = 8, 100  # a student's connections, and two databases with their logs


def listening_socket(host: str, port: int) -> socket.socket:
    """Raises `Unusable`."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4, if it has both
        listener = socket.create_server(address, family=family, backlog=1024)
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None)
        if number in (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE)):
            words = "Another program is using this port.", "Stop it, or choose another with --port."
        elif number == errno.EACCES:
            words = "This port needs an administrator.", "Choose one above 1024 with --port."
        else:
            words = "This is not an address of this machine.", "Use --host 0.0.0.0 for all of them."
        raise Unusable(Problem(f"{host}:{port}", 0, *words)) from None
    listener.setblocking(False)
    return listener


def raise_file_limit(students: int) -> int:
    """How many students the limit on open files allows, once it is raised. On macOS it begins at 256."""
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


def _most() -> int:
    """Two thirds of the files that may be open are left for the tables and their databases."""
    if sys.platform == "win32":
        return _MOST
    import resource

    allowed = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return _MOST if allowed == resource.RLIM_INFINITY else min(allowed // 3, _MOST)


class Listener:
    """Accepts in asyncio's place.

    On Windows, asyncio's own server closes its listener when one client resets (CPython issue 93821), and its other
    loop holds only 512 sockets. Anywhere, it prints a thousand tracebacks a second once no more files can be opened.
    """

    def __init__(self) -> None:
        self._most = _most()
        self._accepted = 0
        self._addresses: dict[asyncio.Transport, str] = {}  # with the longest unanswered first
        self._links: dict[asyncio.Transport, web.WebSocketResponse] = {}

    async def accept(self, listener: socket.socket, server: web.Server) -> None:
        """Until it is cancelled."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                accepted, peer = await loop.sock_accept(listener)
                transport, _ = await loop.connect_accepted_socket(server, accepted)
            except OSError:  # that client has gone, or no more files can be opened just now
                await asyncio.sleep(_PAUSE)
            else:
                self._addresses[transport] = peer[0]
                self._accepted += 1
                if self._accepted % (self._most // 10 + 1) == 0:
                    self._drop_surplus()

    async def note_response(self, request: web.Request, response: web.StreamResponse) -> None:
        if (transport := request.transport) in self._addresses:
            self._addresses[transport] = self._addresses.pop(transport)
            if isinstance(response, web.WebSocketResponse):
                self._links[transport] = response

    def _drop_surplus(self) -> None:
        """Makes room for a tenth more. The address that has most loses its oldest, but never a table's."""
        self._addresses = {each: address for each, address in self._addresses.items() if _is_open(each)}
        self._links = {each: link for each, link in self._links.items() if each in self._addresses and not link.closed}
        spare = [each for each in self._addresses if each not in self._links]
        # Each is ranked by how many newer ones its address has.
        counts, newer = Counter[str](), {}
        for each in reversed(spare):
            newer[each] = counts[self._addresses[each]]
            counts[self._addresses[each]] += 1
        for each in sorted(newer, key=newer.__getitem__)[self._most * 9 // 10 :]:
            each.abort()
            del self._addresses[each]


def _is_open(transport: asyncio.Transport) -> bool:
    """One that is closing stays open for as long as its peer reads nothing."""
    return bool(transport.get_extra_info("socket").fileno() >= 0)
