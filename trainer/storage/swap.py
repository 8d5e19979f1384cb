"""Putting several files in the data folder at once: all of them or, even if the program is killed, none.

The new files wait under `new` in a hidden folder. Those that they replace are moved to `old` beside it, the new ones
are moved in, and then one rename takes `old` away. So a folder that still has `old` is a swap to be undone.
"""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from trainer.formats import places
from trainer.formats.problems import Problem, Unusable

REPLACED = "replaced"  # the folder that keeps what a restore took out
_PREFIX = ".restoring-"
_WAIT = 60.0  # seconds, for a restore that is still running


@contextmanager
def staging(home: Path) -> Iterator[Path]:
    """An empty folder for the files that `swap` is to put in `home`."""
    import tempfile

    places.make_private_folder(home)
    work = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=home))
    try:
        with _locked(work):
            (work / "new").mkdir()
            try:
                yield work / "new"
            finally:
                _undo(work)
    finally:
        _remove(work)


def swap(staged: Path, names: list[str]) -> Path | None:
    """Returns where the files that were replaced are kept."""
    work, home = staged.parent, staged.parent.parent
    (work / "names").write_bytes(b"\0".join(map(os.fsencode, names)))
    for path in (work / "names", *(staged / name for name in names)):
        with path.open("rb+") as file:
            os.fsync(file.fileno())  # or a power cut could leave the renames without the contents
        with suppress(OSError):  # some disks have no permissions
            path.chmod(0o600)
    places.make_private_folder(old := work / "old")
    has_old = _move_with_logs(names, home, old)
    for name in names:
        _move(staged / name, home / name)
    kept = home.absolute() / REPLACED / (time.strftime("%Y-%m-%d-%H%M%S-") + work.name.removeprefix(_PREFIX))
    _move(old, kept if has_old else work / "done")
    return kept if has_old else None


def undo_killed_restores() -> list[Problem]:
    """Call it before the data folder is read. Returns a warning if there was one. Raises `Unusable`."""
    home, undone = places.data_folder(), False
    try:
        folders = [each for each in home.iterdir() if each.name.startswith(_PREFIX)]
    except (OSError, ValueError):  # whoever needs the folder says what is wrong with it
        return []
    for work in folders:
        try:
            with _locked(work):
                undone |= _undo(work)
            _remove(work)
        except OSError as error:
            if places.is_folder(work / "old"):
                cause = f"A restore has not finished, and the earlier files cannot be put back ({error.strerror})."
                fix = "Close every other dealer-trainer, check that this folder can be written to, and try again."
                raise Unusable(Problem(str(home), 0, cause, fix)) from None
    cause = "A restore was stopped before it finished, so everything is as it was before."
    return [Problem(str(home), 0, cause, "Run 'dealer-trainer restore' again.", warning=True)] if undone else []


@contextmanager
def _locked(work: Path) -> Iterator[None]:
    """By SQLite, whose locks work on every system, and end with the program that holds them."""
    import sqlite3

    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(work / "lock", timeout=_WAIT, isolation_level=None)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise OSError(0, str(error)) from None
        yield


def _undo(work: Path) -> bool:
    """It may itself be killed at any step, and run again."""
    if not places.is_folder(work / "old"):
        return False
    names = [os.fsdecode(name) for name in (work / "names").read_bytes().split(b"\0")]
    for name in names:
        if not os.path.lexists(work / "new" / name) and os.path.lexists(work.parent / name):
            _move(work.parent / name, work / "new" / name)
    _move_with_logs(names, work / "old", work.parent)
    _move(work / "old", work / "done")
    return True


def _remove(work: Path) -> None:
    import shutil

    if not places.is_folder(work / "old"):  # which may hold the only copy of a file
        shutil.rmtree(work, ignore_errors=True)


def _move_with_logs(names: list[str], source: Path, target: Path) -> bool:
    """Whether any was there. A database's log would be mixed into another that took its place."""
    from trainer.storage.opening import companions

    paths = [each for name in names for each in (source / name, *companions(source / name)) if os.path.lexists(each)]
    for path in paths:
        _move(path, target / path.relative_to(source))
    return bool(paths)


def _move(source: Path, target: Path) -> None:
    places.make_private_folder(target.parent)
    source.replace(target)
