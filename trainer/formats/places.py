"""Where packs, houses and saved progress live."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

YAML_SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")
# A pack in a folder of this name came from a stranger. Whenever it is read, it has smaller limits and may name no file.
RECEIVED = "_received"

# File systems whose files another machine may have open, by the start of their names.
_SHARED = (
    "nfs|cifs|smb|afp|afs|webdav|davfs|ncp|9p|drvfs|ceph|gluster|lustre|gfs|ocfs|vboxsf|vmhgfs|prl_fs|virtiofs|sshfs"
    "|rclone|gvfs|s3fs"
)
_DRIVE_REMOTE = 4

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the scenarios inside the package; a checkout has them beside it.
BUILT_IN = _PACKAGE / "scenarios" if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent / "scenarios"

# The cause and the fix. It is the same whether or not the file exists.
OUTSIDE = "This names a file outside the folder that your work is kept in.", "Put a copy in that folder, and use that."
_CONFINED: list[Path] = []  # not a ContextVar: a class is served from other threads


def data_folder() -> Path:
    if home := os.environ.get("DEALER_TRAINER_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("dealer-trainer", appauthor=False)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """Meanwhile, in every thread, users' files are read only from this folder and the built-in content."""
    _CONFINED.append(real := Path(os.path.realpath(folder)))
    try:
        yield
    finally:
        _CONFINED.remove(real)


def is_outside(path: Path) -> bool:
    """Whether `confined_to` puts it out of reach."""
    return bool(_CONFINED) and not is_within(path, _CONFINED[-1], BUILT_IN)


def is_within(path: Path, *folders: Path) -> bool:
    """With links followed. `folders` have none in their own names."""
    try:
        path = path.absolute()
        real = Path(os.path.realpath(path))
        # elsewhere/../folder/file opens only if elsewhere exists, which would give that away.
        steps = (path, *path.parents) if ".." in path.parts else ()
        left = [Path(os.path.realpath(each.parent)) for each in steps if each.name == ".."]
    except (OSError, ValueError):
        return False
    return any(map(real.is_relative_to, folders)) and all(
        any(each.is_relative_to(folder) or folder.is_relative_to(each) for folder in folders) for each in left
    )


def is_received(folder: Path) -> bool:
    return folder.name == RECEIVED


def make_private_folder(folder: Path) -> None:
    """With each new folder above it. One that exists is left as it is, as it may hold other things of the user's."""
    for each in (*reversed(folder.parents), folder):
        if not is_folder(each):
            each.mkdir(0o700, exist_ok=True)


def files_in(folder: Path, suffixes: tuple[str, ...] = YAML_SUFFIXES, *, deep: bool = False) -> list[Path]:
    """In name order, without hidden files and the lock files that editors leave."""
    if is_outside(folder):
        return []
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if deep and not name.startswith(".")]
        found += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
    return sorted(path for path in found if path.suffix.lower() in suffixes and not _leads_out(path))


def _leads_out(path: Path) -> bool:
    return bool(_CONFINED) and path.is_symlink() and is_outside(path)


def is_file_in_reach(path: Path) -> bool:
    """For a name that a user's file gives. The program's own files, such as a class's results, are never confined."""
    return not is_outside(path) and is_file(path)


def is_file(path: Path) -> bool:
    # Unlike Path.is_file, this is False for a name that is too long or holds a null.
    return os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def stamps(paths: Iterable[Path]) -> dict[Path, tuple[int, int] | None]:
    """What tells that a file has been saved again, or has come or gone."""

    def stamp(path: Path) -> tuple[int, int] | None:
        try:
            found = path.stat()
        except OSError:
            return None
        return found.st_mtime_ns, found.st_size

    return {path: stamp(path) for path in paths}


def is_on_network(path: Path) -> bool:
    path = Path(os.path.realpath(path))
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(path.anchor) == _DRIVE_REMOTE)
    systems = dict(_mounts())
    system = next((systems[folder] for folder in map(str, (path, *path.parents)) if folder in systems), "")
    return re.match(_SHARED, system.removeprefix("fuse.")) is not None


def _mounts() -> list[tuple[str, str]]:
    """Each mounted folder, with its file system's name."""
    try:
        return read_mounts(os.fsdecode(Path("/proc/self/mounts").read_bytes()))
    except OSError:
        import subprocess

    try:
        return read_mounts(os.fsdecode(subprocess.check_output(["/sbin/mount"], timeout=2)))
    except (OSError, subprocess.SubprocessError):
        return []


def read_mounts(listing: str) -> list[tuple[str, str]]:
    """Linux lists `SOURCE FOLDER SYSTEM ...` with octal escapes, and macOS `SOURCE on FOLDER (SYSTEM, ...)`."""
    linux = re.findall(r"^\S+ (/\S*) (\S+) ", listing, re.MULTILINE)
    unescaped = [(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), folder), name) for folder, name in linux]
    return unescaped + re.findall(r"^.+? on (/.*) \((\w+)[^()]*\)$", listing, re.MULTILINE)
