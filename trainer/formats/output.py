"""Writing a file without ever costing the user one. Most hold codes or results, so each is its owner's alone."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.formats.places import is_file, is_folder
from trainer.formats.problems import Problem, Unusable

# Given the start of the file that is already there, says whether it is the command's own earlier output.
Replaces = Callable[[bytes], bool]

START = 32_768  # bytes
_FIXES = {
    errno.ENOSPC: "Free some space, or choose another disk.",
    errno.EDQUOT: "Free some space, or choose another disk.",
    errno.ENAMETOOLONG: "Choose a shorter name.",
}


def check_file(path: Path, replaces: Replaces | None = None) -> None:
    """Raises `Unusable` if `write_file` would refuse this name. Call it before the work starts: it changes nothing."""
    with _draft(path, replaces):
        pass


def write_file(path: Path, content: str | bytes, replaces: Replaces | None = None) -> None:
    """All or nothing. A file that is already there is replaced only if `replaces` knows its start as our own output."""
    with drafted(path, replaces) as draft:
        draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)


@contextmanager
def drafted(path: Path, replaces: Replaces | None = None) -> Iterator[Path]:
    """`write_file` for what is written bit by bit: an empty file, which takes the name if the block ends well."""
    with _draft(path, replaces) as draft:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())  # or a power cut could leave the name on an empty file
        draft.replace(os.path.realpath(path))


def refusal(path: Path, cause: str, fix: str = "Choose another name.") -> Unusable:
    return Unusable(Problem(str(path), 0, cause, fix))


@contextmanager
def _draft(path: Path, replaces: Replaces | None) -> Iterator[Path]:
    if "\0" in str(path):
        raise refusal(path, "This cannot be a file's name.")
    try:
        folder = Path(os.path.realpath(path)).parent  # a link is written through, not replaced
        if is_folder(path):
            raise refusal(path, "This is a folder.", "Add a name for the file.")
        if not is_folder(folder):
            raise refusal(path, "There is no such folder.", "Check that the folder exists.")
        _check_what_is_there(path, replaces)
        draft = folder / f".dealer-trainer-{os.urandom(6).hex()}.part"
        draft.touch(0o600, exist_ok=False)
        try:
            yield draft
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        fix = _FIXES.get(error.errno or 0, "Choose a folder that you can write to, and close the file if it is open.")
        raise refusal(path, f"The file cannot be written ({error.strerror}).", fix) from None


def _check_what_is_there(path: Path, replaces: Replaces | None) -> None:
    try:
        path.stat()
    except FileNotFoundError:
        return
    if not is_file(path):
        raise refusal(path, "This is a device or a pipe, not a file.")
    with path.open("rb") as file:
        start = file.read(START)
    if replaces is None or (start and not replaces(start)):
        raise refusal(path, "This file already exists, and is left as it is.")
    if not os.access(path, os.W_OK):
        raise refusal(path, "This file is read-only, and is left as it is.")
