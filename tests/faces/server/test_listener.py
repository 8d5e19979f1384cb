"""Connections that are silent, broken or too many. None shuts anybody out, or prints anything."""

import asyncio
import select
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.support.classes import PRACTICE, make_codes, write_class
from tests.support.http_client import PATIENCE, client
from tests.support.link_client import LinkClient
from tests.support.raw_sockets import read_until_dropped, running

GET = b"GET /static/icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n"
POST = b"POST / HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
FORM = POST + b"Content-Type: application/x-www-form-urlencoded"
LINK = (
    b"GET /link HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\nUpgrade: websocket\r\n"
    b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
BAD = [
    b"\x16\x03\x01\x02\x00\r\n\r\n",  # as https:// begins
    b"GET / HTTP/1.1\r\n\r\n",
    b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n",
    b"GET / HTTP/1.1\r\nHost: localhost\r\nno colon\r\n\r\n",
    *(b"GET / HTTP/1.1\r\nHost: %b\r\n\r\n" % each for each in (b"localhost:x", b"localhost:99999", b"\xff", b"[")),
    POST + b"Content-Length: -1\r\n\r\n",
    POST + b"Content-Length: 5000\r\n\r\n" + b"a" * 5000,
    POST + b"Transfer-Encoding: chunked\r\n\r\nnot a number\r\n",
    FORM + b"\r\nContent-Encoding: gzip\r\nContent-Length: 4\r\n\r\nnope",
    FORM + b"; charset=none\r\nContent-Length: 6\r\n\r\ncode=\xff",
    POST + b"Content-Type: multipart/form-data; boundary=x\r\nContent-Length: 19\r\n\r\n--x\r\n\r\na\r\n--x--\r\n\r\n",
    *(LINK.replace(each, b"\xff") for each in (b"websocket", b"13", b"AAAAAAAAAAAAAAAAAAAAAA==")),
]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on open files, and 127.0.0.2")


def patience(seconds):
    return f"from trainer.faces.server import site; site._PATIENCE = {seconds}\n"


FEW_FILES = patience(3600) + "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (150, 150))\n"


def open_files(server):
    return len(list(Path(f"/proc/{server.process.pid}/fd").iterdir()))


@pytest.fixture(params=["serve", "web"])
def command(request, tmp_path):
    if request.param == "web":
        return "web", "--no-browser"
    return "serve", write_class(tmp_path, PRACTICE), "--port", 0


def test_a_bad_request_is_refused_and_prints_nothing(command):
    with running(*command) as server:
        server.connect(b"GET http://xn--/ HTTP/1.1\r\nHost: localhost\r\n\r\n").close()
        for sent in (b"", GET[:9], GET, LINK, LINK + b"\xff" * 20, FORM + b"\r\nContent-Length: 9\r\n\r\nco"):
            server.reset(sent)
        assert [each for each in BAD if server.status(each) // 100 != 4] == []
        server.status(LINK.replace(b"\r\n\r\n", b"\r\nSec-WebSocket-Protocol: other\r\n\r\n"))
        assert server.status() == 200
        server.process.terminate()
        server.process.wait()
        assert server.errors.read_text() == ""


def test_a_fault_of_ours_is_still_printed_but_only_once():
    planted = "from trainer.faces.server import site; site._packed = lambda path: 1 / 0"
    with running("web", "--no-browser", first=planted) as server:
        assert [server.status(), server.status()] == [500, 500]
        assert server.errors.read_text().count("ZeroDivisionError") == 1


def test_a_connection_that_is_silent_idle_or_trickling_is_dropped_but_a_table_is_not():
    def trickle(connection):
        with connection, suppress(ConnectionError):
            for _ in range(PATIENCE * 10):
                connection.sendall(b"a")
                if select.select([connection], [], [], 0.1)[0] and not connection.recv(999):
                    break
            else:
                pytest.fail("it was never dropped")

    def misbehave(server):
        silent, idle = server.connect(), server.connect(GET)
        for start in (GET[:-2] + b"Slow: ", POST + b"Content-Length: 4000\r\n\r\n"):
            trickle(server.connect(start))
        assert (read_until_dropped(silent), read_until_dropped(idle)[9:12]) == (b"", b"200")

    async def scene(server):
        async with client(server.url) as browser:
            await browser.get(server.key)
            line = await LinkClient.open(browser)
            await asyncio.to_thread(misbehave, server)
            await line.press("Back")

    with running("web", "--no-browser", first=patience(1)) as server:
        asyncio.run(scene(server))
        assert server.errors.read_text() == ""


@on_linux
@pytest.mark.parametrize("sent", [b"", GET, LINK], ids=["silent", "idle", "refused links"])
def test_more_connections_than_files_shut_nobody_out(tmp_path, sent):
    path = write_class(tmp_path, PRACTICE)
    codes = make_codes(path)

    async def scene(server, held):
        async with client(server.url) as one:
            seated = await LinkClient.open(one, codes[0])
            elsewhere = held.enter_context(server.connect(source="127.0.0.2"))
            await asyncio.to_thread(lambda: [held.enter_context(server.connect(sent)) for _ in range(400)])
            assert await asyncio.to_thread(server.status) == 200
            assert open_files(server) < 100
            async with client(server.url) as newcomer:
                late = await LinkClient.open(newcomer, codes[1])
                for line in (seated, late):
                    await line.press("Homework", "Start attempt 1")
                    assert "not being saved" not in str(line.screen)
            elsewhere.sendall(GET)
            assert elsewhere.recv(12) == b"HTTP/1.1 200"

    with running("serve", path, "--port", 0, first=FEW_FILES) as server, ExitStack() as held:
        asyncio.run(scene(server, held))
        assert server.errors.read_text() == ""


@on_linux
def test_running_out_of_files_prints_nothing_and_passes():
    no_bound = "from trainer.faces.server import listener; listener._most = lambda: 10_000"
    with running("web", "--no-browser", first=FEW_FILES + no_bound) as server:
        assert server.status() == 200
        with ExitStack() as held:
            many = [held.enter_context(server.connect(GET)) for _ in range(200)]
            for _ in range(PATIENCE * 100):
                if open_files(server) == 150:
                    break
                time.sleep(0.01)
            assert open_files(server) == 150
            for _ in range(3):
                many[0].sendall(GET)
                assert many[0].recv(65536)
            last = server.connect(GET)
        with last:
            assert last.recv(12) == b"HTTP/1.1 200"
        assert server.errors.read_text() == ""
