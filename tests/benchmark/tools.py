"""What the parts of the benchmark share."""

import fcntl
import os
import pty
import re
import resource
import select
import struct
import subprocess
import sys
import termios
import time
from statistics import median
from typing import NamedTuple

TRAINER = [sys.executable, "-m", "trainer"]
_ESCAPES = re.compile(rb"\x1b\[[0-9;?$]*[A-Za-z]")
ONE_LABEL_APP = """
from textual.app import App
from textual.widgets import Label
class One(App):
    presses = 0
    def compose(self):
        yield Label("READY")
    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(f"key {self.presses}")
One().run()
"""


class Figure(NamedTuple):
    what: str
    value: float
    most: float
    detail: str


def seconds_of(command):
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def processor_seconds_of(command):
    """Unlike the time on the clock, it changes little when the machine is busy."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def in_turns(*measures, times=7):
    """The median of each. They take turns, so that a busy moment costs them alike."""
    return [median(column) for column in zip(*([each() for each in measures] for _ in range(times)), strict=True)]


def p95(times):
    return sorted(times)[int(0.95 * (len(times) - 1))]


class Terminal:
    """A program in a real pseudo-terminal."""

    def __init__(self, command, size=(80, 24), **environment):
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        environment = inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | environment
        self.started = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=environment)
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def read(self, wait):
        return os.read(self.master, 1 << 16) if select.select([self.master], [], [], wait)[0] else b""

    def until(self, text):
        """The time at which `text` was drawn."""
        seen = b""
        while text.encode() not in _ESCAPES.sub(b"", seen):
            if not (more := self.read(30)):
                raise TimeoutError(f"{text!r} never appeared")
            seen += more
        return time.perf_counter()

    def settle(self, quiet):
        """Reads until nothing has come for `quiet` seconds."""
        while self.read(quiet):
            pass

    def press(self, key):
        pressed = time.perf_counter()
        os.write(self.master, key.encode())
        return pressed


def first_frame(command, text, **environment):
    with Terminal(command, **environment) as terminal:
        return terminal.until(text) - terminal.started
