"""The whole data folder as one zip file, and putting it back."""

import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from trainer.formats import places, standards
from trainer.formats.files import check_file, drafted
from trainer.formats.problems import Problem, Unusable, refusal
from trainer.storage import damage
from trainer.storage.opening import Refused, copy_into, is_in_use, migrate
from trainer.storage.schema import MIGRATIONS
from trainer.storage.store import FILE_NAME
from trainer.storage.swap import staging, swap

_LABEL = "dealer-trainer-backup.txt"
# They are laid out alike. A release that knows only the first would call newer progress inside it damaged.
_FORMATS = (b"dealer-trainer backup, format 1\n", b"dealer-trainer backup, format 2\n")
_FILES, _FOLDERS = (FILE_NAME, standards.FILE_NAME), ("packs", "houses", "classes")
_DATABASE = ".sqlite"
_SUFFIXES = (_DATABASE, *places.YAML_SUFFIXES, *places.SHEET_SUFFIXES)
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


class Copied(NamedTuple):
    names: list[str]  # from the data folder, with forward slashes
    problems: list[Problem]  # one for each file that is left out


def back_up(file: Path) -> Copied:
    """Raises `Unusable`."""
    if file.suffix.lower() == ".pdf":
        raise refusal(file, "A backup is a zip file.", "End its name with .zip.")
    check_file(file, _is_backup)
    home = places.data_folder()
    with _scratch() as folder:
        copied = _copy_folder(home, folder)
        if not copied.names:
            nothing = Problem(str(home), 0, "There is nothing to back up.", "Nothing has been saved in this folder.")
            raise Unusable(*copied.problems or [nothing])
        if _holds_more(file, folder):
            fix = "Choose another name. To put that backup in place, use 'dealer-trainer restore'."
            raise refusal(file, "This backup holds work that the new one would not, and is left as it is.", fix)
        with drafted(file, _is_backup) as draft:
            with suppress(OSError):  # some disks have no permissions
                draft.chmod(0o600)  # it holds students' results
            with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr(_LABEL, _FORMATS[-1])
                for name in copied.names:
                    archive.write(folder / name, os.fsencode(name).decode(errors="replace"))
    return copied


def restore_from(source: Path) -> tuple[list[str], Path | None]:
    """What was put back, and where what it replaced is kept. All or nothing. Raises `Unusable`."""
    home = places.data_folder()
    with _explained(home, "Nothing was restored"), staging(home) as folder:
        if places.is_folder(source):
            names, problems = _copy_folder(source, folder)
        else:
            (unpacked := folder.with_name("unpacked")).mkdir()
            _unpack(source, unpacked)
            names, problems = _copy_folder(unpacked, folder, shown_as=source)
        if problems:
            raise Unusable(*(problem._replace(fix="Nothing was restored. Try another backup.") for problem in problems))
        if not names:
            raise refusal(source, "This is no backup, nor a copy of a data folder.", "Name what 'backup' saved.")
        for name in names:
            if Path(name).name == FILE_NAME:
                _bring_up_to_date(folder / name, source)
        for name in _names(home):
            if name.endswith(_DATABASE) and is_in_use(home / name):
                fix = "Stop serving, close every other dealer-trainer, and try again."
                raise refusal(home / name, "This is in use, so nothing was restored.", fix)
        return names, swap(folder, names)


def _is_backup(start: bytes) -> bool:
    return start.startswith(b"PK") and _LABEL.encode() in start[:100]


@contextmanager
def _scratch() -> Iterator[Path]:
    with (
        _explained(None, "The backup cannot be made"),
        tempfile.TemporaryDirectory(prefix=".dealer-trainer-") as folder,
    ):
        yield Path(folder)


@contextmanager
def _explained(folder: Path | None, failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = f"{failure} ({getattr(error, 'strerror', error)})."
        where = folder or Path(tempfile.tempdir or "temporary folder")
        raise refusal(where, cause, "Check that this folder has room, and can be written to.") from None


def _names(folder: Path) -> list[str]:
    """In name order, so a class's answers are copied before the sittings that they belong to."""
    paths = [folder / name for name in _FILES if places.is_file(folder / name)]
    paths += [path for name in _FOLDERS for path in places.files_in(folder / name, _SUFFIXES, deep=True)]
    return [path.relative_to(folder).as_posix() for path in paths]


def _copy_folder(source: Path, target: Path, shown_as: Path | None = None) -> Copied:
    copied = Copied([], [])
    for name in _names(source):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            _copy_file(source / name, target / name)
        except (*damage.ERRORS, OSError) as error:
            (target / name).unlink(missing_ok=True)
            spoiled = isinstance(error, _Damaged) or damage.is_plain_damage(error) or damage.may_be_damage(error)
            cause = "It is damaged." if spoiled else f"It cannot be copied ({getattr(error, 'strerror', error)})."
            fix = "It is left out, so keep your earlier backups."
            copied.problems.append(Problem(str((shown_as or source) / name), 0, cause, fix))
        else:
            copied.names.append(name)
    return copied


class _Damaged(sqlite3.DatabaseError):
    pass


def _copy_file(source: Path, target: Path) -> None:
    if source.suffix != _DATABASE:
        shutil.copyfile(source, target)
        return
    with closing(sqlite3.connect(target)) as copy:
        copy_into(copy, source)
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, which opens anywhere
        if damage.is_damaged(copy, MIGRATIONS if source.name == FILE_NAME else ()):
            raise _Damaged


def _bring_up_to_date(path: Path, source: Path) -> None:
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            migrate(connection, MIGRATIONS, path.parent)
    except Refused:
        raise refusal(source, "It is from a newer dealer-trainer, or another program.", "Upgrade to read it.") from None


def _unpack(file: Path, folder: Path) -> None:
    try:
        stream = file.open("rb")
    except (OSError, ValueError) as error:
        cause = f"The file cannot be read ({getattr(error, 'strerror', error)})."
        raise refusal(file, cause, "Check the path.") from None
    try:
        with stream, zipfile.ZipFile(stream) as archive:
            if archive.read(_LABEL) not in _FORMATS:
                raise refusal(file, "It was made by a newer dealer-trainer.", "Upgrade to read it.")
            if sum(each.file_size for each in archive.infolist()) > shutil.disk_usage(folder).free:
                raise refusal(file, "There is no room to unpack it.", "Free some space.")
            archive.extractall(folder)  # which keeps every name inside the folder
    except _BAD_ZIP:
        fix = "Name a file that 'dealer-trainer backup' saved. One from 'export' is read by 'import'."
        raise refusal(file, "This is not a whole backup.", fix) from None


def _holds_more(file: Path, folder: Path) -> bool:
    """Whether an earlier backup has a file or an answer that is not in `folder`."""
    if not places.is_file(file) or not file.stat().st_size:
        return False
    with _scratch() as old:
        try:
            _unpack(file, old)
            return not set(_names(old)) <= set(_names(folder)) or any(
                _answers(old / name) - _answers(folder / name) for name in _names(old) if Path(name).name == FILE_NAME
            )
        except (Unusable, *damage.ERRORS):  # there is no telling
            return True


def _answers(path: Path) -> set[tuple[str, int]]:
    with closing(sqlite3.connect(path)) as connection:
        return set(connection.execute("SELECT run, number FROM answers"))
