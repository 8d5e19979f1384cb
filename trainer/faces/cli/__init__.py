"""The command line: its entry point, which explains output that cannot be written."""

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO

from trainer.faces import collector
from trainer.faces.cli import training  # noqa: F401 (it adds the menu, which opens when no command is given)
from trainer.faces.cli.root import BAD_INPUT, cli, complain

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main() -> None:
    collector.for_a_command()
    _prepare_streams()
    status: str | int | None = 1  # as click has it, where a closed pipe cuts a command short
    try:
        try:
            cli(prog_name="dealer-trainer")
        except SystemExit as end:
            status = end.code
        sys.stdout.flush()  # now, as a failure while Python exits cannot be explained
    except OSError as error:
        if error.errno in (*_NO_ROOM, errno.EIO):
            fix = "Free some space, or send it to another disk." if error.errno in _NO_ROOM else "Check the disk."
            with suppress(OSError):
                complain([f"dealer-trainer: error: The output could not be written in full ({error.strerror}). {fix}"])
            status = BAD_INPUT
        elif not _is_closed_pipe(error):
            raise
    _flush_or_discard(sys.stdout)
    _flush_or_discard(sys.stderr)
    raise SystemExit(status)


def _prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows is not UTF-8 by default, and could not take a suit or a student's name.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace", **({} if stream.isatty() else {"encoding": "utf-8"}))
    if hasattr(sys.stdin, "reconfigure"):
        sys.stdin.reconfigure(errors="replace")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument, as it does a bad name for a file."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _flush_or_discard(stream: TextIO) -> None:
    """Or Python would try again, as it exits, to write what is left."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
