"""What a real terminal sends, and the state in which it is left."""

import os
import signal
import subprocess
import sys

import pytest
from textual._xterm_parser import XTermParser

from tests.support.trainees import scene, session_of
from tests.support.tui import app_for, in_loop
from tests.support.written_rounds import deal, seat
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase

ROUND = deal("9 9", seat("10 6", "tap 4"))
# From the Kitty keyboard protocol's table of functional keys: the locks and their neighbours, media keys and modifiers.
SILENT = [*range(57358, 57364), *range(57428, 57455)]


async def send(pilot, text):
    for event in XTermParser().feed(text):
        pilot.app.post_message(event)
    await pilot.pause()


@pytest.mark.parametrize("ending", ["", ";2", ";5", ";65;65", ";130"])
@in_loop
async def test_a_modifier_or_a_lock_alone_does_nothing(ending):
    session = session_of(ROUND, mode=Mode.EXAM)
    app = app_for(session)
    async with app.run_test() as pilot:
        silent = "".join(f"\x1b[{code}{ending}u" for code in SILENT)
        await send(pilot, f"1{silent}")
        assert (scene(session).prompt, session.score().marks) == (None, [])
        await send(pilot, f"q{silent}\x1b[99;9u\x1b[113;2;81u")  # Q, then Cmd+C, then Shift+Q
        assert session.phase is Phase.FINISHED


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_stop_puts_the_terminal_back(name):
    import termios

    ours, theirs = os.openpty()
    before, number = termios.tcgetattr(theirs), getattr(signal, name)
    command = [sys.executable, "-m", "trainer", "drill", "totals"]
    env = {**os.environ, "TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as program:
        shown = b""
        while b"Drill: totals" not in shown:
            shown += os.read(ours, 65536)
        program.send_signal(number)
        os.set_blocking(ours, False)
        with os.fdopen(ours, "rb", buffering=0) as screen:
            while (more := screen.read()) or program.poll() is None:
                shown += more or b""
            shown += screen.read() or b""
            after = termios.tcgetattr(theirs)
    os.close(theirs)
    assert (program.returncode, after) == (128 + number, before)
    assert b"\x1b[?1049l" in shown
    assert b"Traceback" not in shown
