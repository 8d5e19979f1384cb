"""The command line. Each module adds its commands to `cli`, and imports what is heavy only when one runs."""

import gc
import os
import sys

from trainer.faces.cli import authoring, checking, classroom, progress, training
from trainer.faces.cli.root import cli

__all__ = ["authoring", "checking", "classroom", "cli", "main", "progress", "training"]


def main() -> None:
    gc.set_threshold(50_000)  # starting up makes many objects, and the usual 700 would scan them over and over
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows is not UTF-8 by default, and could not take a suit or a student's name.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace", **({} if stream.isatty() else {"encoding": "utf-8"}))
    try:
        cli(prog_name="dealer-trainer")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
