"""A seat at the terminal's table: one student's connection, and the process that deals to them."""

import asyncio
import contextlib
import json
import os
import pickle
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from pathlib import Path

from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

import trainer
from trainer.faces.web.closes import BROKEN, LEFT
from trainer.faces.web.room import Room
from trainer.storage.store import Trainee

_LARGEST = {"width": 300, "height": 120}  # cells
_LONGEST_INPUT = 2000
_PATIENCE = 5  # seconds for a process to end when it is asked to
# The instructor's own terminal settings are not the students'.
_NOT_INHERITED = ("NO_COLOR", "LINES", "TEXTUAL")


def cells(side: str, asked: object) -> int:
    text = str(asked)
    return min(max(int(text), 1), _LARGEST[side]) if text.isascii() and text.isdigit() and len(text) < 9 else 80


class StudentProcess(AppService):
    def __init__(self, room: Room, student: Trainee, token: str, socket: web.WebSocketResponse) -> None:
        self.room, self.student, self.token, self.socket = room, student, token, socket
        self.downloads = DownloadManager()  # its own, so that no other student can ask for its pages
        self._reason: int | None = None
        self._heard: asyncio.Queue[str] = asyncio.Queue(32)
        super().__init__(
            "", write_bytes=self._send, write_str=self._send, close=self._hang_up, download_manager=self.downloads
        )

    async def _hang_up(self) -> None:
        """The app has quit. On Windows its process would wait for one more key, unless its input ends."""
        self.stdin.close()

    async def _send(self, data: bytes | str) -> None:
        """The process is always read, even once nobody is listening; otherwise it could never end."""
        with contextlib.suppress(ConnectionError, RuntimeError):
            await (self.socket.send_bytes(data) if isinstance(data, bytes) else self.socket.send_str(data))

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        """No shell, and no word of the student's in the command. -P keeps the instructor's folder off the path."""
        ours = {name: value for name, value in os.environ.items() if name.startswith(_NOT_INHERITED)}
        environment = dict(self._build_environment(width, height).items() - ours.items())
        environment |= {"TEXTUAL_COLOR_SYSTEM": "truecolor", "PYTHONPATH": _import_path()}
        # Ctrl+C in the instructor's terminal is for the server, which then ends the processes in good order.
        apart = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        self._process = process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-P",
            "-m",
            "trainer.faces.web.student",
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=environment,
            start_new_session=not apart,
            creationflags=apart,
        )
        self._stdin = process.stdin
        brief = pickle.dumps((self.room.class_, self.student, self.room.packs))
        self.stdin.write(len(brief).to_bytes(4, "big") + brief)
        return process

    async def run(self) -> None:
        await super().run()
        assert self._process
        self.stdin.close()
        status = await self._process.wait()
        if self._reason is None:  # a process that a signal ended is simply started again
            self._reason = LEFT if status == 0 else BROKEN if status > 0 else 1012
        self._closing = asyncio.create_task(self.socket.close(code=self._reason))

    async def end(self, reason: int) -> None:
        """Returns once the process has gone, and so can save nothing more."""
        self._reason = self._reason or reason
        if self._task is None or self._process is None:
            return
        await self.downloads.cancel_app_downloads(self.app_service_id)
        if not self._task.done():
            self.stdin.write(self.encode_packet(b"M", b'{"type": "quit"}'))
            await asyncio.wait([self._task], timeout=_PATIENCE)
        if not self._task.done():
            with contextlib.suppress(ProcessLookupError):
                self._process.kill()
            self._task.cancel()  # it may be waiting to write to a browser that has gone
            await asyncio.wait([self._task], timeout=_PATIENCE)

    async def listen(self) -> None:
        """Until the socket closes. It begins first, so that no process is started for a page that has gone."""
        async for message in self.socket:
            if message.type is WSMsgType.TEXT:
                await self._heard.put(message.data)

    async def relay(self) -> None:
        """Passes on keys, the pointer and the window's size, and nothing else."""
        while True:
            try:
                envelope = json.loads(await self._heard.get())
            except (ValueError, RecursionError):
                continue
            match envelope:
                case _ if self._reason is not None:
                    pass
                case ["stdin", str(keys)] if len(keys) <= _LONGEST_INPUT:
                    await self.send_bytes(keys.encode(errors="ignore"))
                case ["resize", {"width": width, "height": height}]:
                    await self.set_terminal_size(cells("width", width), cells("height", height))
                case ["ping", _]:
                    await self._send('["alive"]')


def _import_path() -> str:
    """A checkout that is run in place is not installed, and the process must find the same code."""
    home = Path(trainer.__file__).parent.parent
    installed = home.name in ("site-packages", "dist-packages")
    return os.pathsep.join(filter(None, ("" if installed else str(home), os.environ.get("PYTHONPATH"))))
