"""Writing a file without ever costing the user one."""

import os
from collections.abc import Callable
from pathlib import Path

from trainer.formats.problems import Problem, Unusable


def write_file(path: Path, content: str | bytes, replaces: Callable[[bytes], bool] | None = None) -> None:
    """All or nothing. A file that is already there is replaced only if `replaces` knows its start as our own output."""
    data = content.encode() if isinstance(content, str) else content
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        if path.exists():
            with path.open("rb") as file:
                start = file.read(2048)
            if replaces is None or (start and not replaces(start)):
                raise Unusable(
                    Problem(str(path), 0, "This file already exists, and is left as it is.", "Choose another name.")
                )
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        fix = "Check that the folder exists, has room, and that the file is not open elsewhere."
        raise Unusable(Problem(str(path), 0, f"The file cannot be written ({reason}).", fix)) from None
