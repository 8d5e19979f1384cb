"""One student's process. The server says who it is for through the pipe, before anything from the browser."""

import contextlib
import os
import pickle
import sys
from collections.abc import Callable

from textual import messages
from textual.driver import Driver
from textual.drivers.web_driver import WebDriver

from trainer.classroom.desk import ClassDesk
from trainer.desk.front import FrontDesk
from trainer.faces.tui.app import TrainerApp
from trainer.faces.tui.drawing.canvas import Look

_NOTE_TIME = 2  # seconds: the most of an exam's clock that a killed process can forget


class _Tethered(WebDriver):
    def run_input_thread(self) -> None:
        """The pipe closes when the server dies, and the process must not stay behind."""
        super().run_input_thread()
        with contextlib.suppress(RuntimeError):
            self._app.post_message(messages.ExitApp())


class StudentApp(TrainerApp):
    def __init__(self, desk: FrontDesk, look: Look, note_time: Callable[[], None]) -> None:
        super().__init__(desk, look)
        self._note_time = note_time

    def get_driver_class(self) -> type[Driver]:
        return _Tethered

    def on_ready(self) -> None:
        self.set_interval(_NOTE_TIME, self._note_time)


def _read(size: int) -> bytes:
    """Unbuffered, as whatever follows is for Textual."""
    data = b""
    while len(data) < size:
        data += os.read(sys.stdin.fileno(), size - len(data)) or sys.exit()
    return data


def main() -> None:
    desk = ClassDesk(*pickle.loads(_read(int.from_bytes(_read(4), "big"))))
    saved = desk.store.settings(desk.trainee)
    with contextlib.closing(desk), contextlib.suppress(BrokenPipeError):
        look = Look(
            ascii=saved.get("ascii") == "yes",
            motion=saved.get("motion") != "no",
            by_colour=saved.get("by_colour") == "yes",
        )
        StudentApp(FrontDesk(desk), look, desk.note_time).run()


if __name__ == "__main__":
    main()
