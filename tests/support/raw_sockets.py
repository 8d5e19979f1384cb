"""Bare sockets to a server on loopback, and a server whose error output is kept."""

import re
import socket
import struct
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tests.support.http_client import PATIENCE


class Running(NamedTuple):
    url: str
    key: str  # what follows the address that `web` prints
    process: subprocess.Popen
    errors: Path

    def connect(self, sending=b"", source="127.0.0.1"):
        connection = socket.create_connection(("127.0.0.1", self.url.rpartition(":")[2]), PATIENCE, (source, 0))
        connection.sendall(sending)
        return connection

    def status(self, request=b"GET /static/icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n"):
        with self.connect(request) as connection:
            return int(connection.recv(12)[9:])

    def reset(self, sending=b""):
        with self.connect(sending) as connection:
            at_once = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)


@contextmanager
def running(*arguments, first=""):
    """The real command, after the Python in `first`."""
    command = [sys.executable, "-c", f"{first}\nfrom trainer.faces.cli import main\nmain()", *map(str, arguments)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        errors = Path(folder, "errors.txt")
        with errors.open("wb") as file:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=file)
        with process:
            try:
                said = ""
                while "Ctrl+C" not in said:
                    said += (line := process.stdout.readline().decode())
                    assert line, errors.read_text()
                yield Running(*re.search(r"(http://127\.0\.0\.1:\d+)(\S*)", said).groups(), process, errors)
            finally:
                process.terminate()


def read_until_dropped(connection):
    heard = b""
    with connection, suppress(ConnectionError):
        while more := connection.recv(65536):
            heard += more
    return heard
