"""The one folder that holds an instructor's packs, houses and classes."""

import os
import re
import sys
import unicodedata
from collections.abc import Hashable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from pathlib import Path

from trainer.formats import places
from trainer.formats.files import files_read, write_file
from trainer.formats.problems import Problems, refusal
from trainer.formats.values import name_of
from trainer.library import finding, own_files
from trainer.library.classes import check_class
from trainer.teaching import listing
from trainer.teaching.edited_file import Check, EditedFile
from trainer.teaching.file_bytes import make_folder_for, move_file
from trainer.teaching.recycle_bin import RecycleBin

_LONGEST_STEM = 60  # bytes
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows keeps these names


class TeachingFolder:
    def __init__(self, root: Path | None = None) -> None:
        self.root = Path(os.path.realpath(root or places.data_folder()))
        self._kinds: dict[Path, tuple[listing.FileStamp, str | None]] = {}
        self._opened: dict[Path, EditedFile] = {}
        self._promised: set[Path] = set()
        self._held: Mapping[Path, listing.FileStamp] | None = None
        self.bin = RecycleBin(self.root)

    def confined(self) -> AbstractContextManager[None]:
        """Meanwhile no reader, in any thread, opens a file outside this folder and the built-in content."""
        return places.confined_to(self.root)

    def listed(self) -> Mapping[Path, listing.FileStamp]:
        return listing.candidates(self.root) if self._held is None else self._held

    @contextmanager
    def listed_once(self) -> Iterator[None]:
        """For drawing a page, which asks many times and saves nothing. A change meanwhile is seen afterwards."""
        before, self._held = self._held, self.listed()
        try:
            yield
        finally:
            self._held = before

    def stamp(self) -> Hashable:
        """Changes when a file is saved, comes or goes."""
        return hash(frozenset(self.listed().items()))

    def files(self, kind: str) -> list[Path]:
        """The saved files of a kind (pack, house, class or standards), in name order. `listing` has the limits."""
        known, self._kinds = self._kinds, {}
        with self.confined():
            for path, stamp in self.listed().items():
                is_known = path in known and known[path][0] == stamp
                self._kinds[path] = known[path] if is_known else (stamp, listing.kind_at(path, self.root))
        return sorted(path for path, (_, its_kind) in self._kinds.items() if its_kind == kind)

    def drafts(self, kind: str) -> list[Path]:
        """The new files that have been opened, and cannot be saved yet."""
        drafts = [path for path, file in self._opened.items() if file.is_draft]
        return sorted(path for path in drafts if listing.kind_by_folder(path, self.root) == kind)

    def open(self, path: Path, check: Check, first_text: str = "") -> EditedFile:
        """The same one each time, so that undo lasts while the program runs."""
        path = self._own(path)
        if path not in self._opened:
            self._opened[path] = EditedFile(self, path, check, first_text)
        return self._opened[path]

    def new_path(self, kind: str, title: str, suffix: str = ".yaml", beside: Path | None = None) -> Path:
        """It is never given again. Whatever is not a pack or a house, such as a roster, goes beside the classes."""
        folder = self._own(beside).parent if beside else self._own(self.root / listing.FOLDERS.get(kind, "classes"))
        others = [*self.listed(), *self._promised, *self._opened, *self.bin.paths()]
        if kind in ("pack", "house"):  # commands find these by their bare names
            others = [each for each in others if listing.kind_by_folder(each, self.root) != "class"]
            others += places.files_in(places.BUILT_IN, deep=True)
            taken = {"course", "whole_course", *(name for each in others for name in _names_of(each))}
        else:
            taken = {name_of(each.stem) for each in others if each.parent == folder and each.suffix.lower() == suffix}
        stem = stem_for(title) or kind
        paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
        path = next(
            each
            for each in paths
            if taken.isdisjoint(_names_of(each)) and not _DEVICES.fullmatch(each.stem) and not os.path.lexists(each)
        )
        self._promised.add(path)
        return path

    def rename(self, file: EditedFile, kind: str, title: str) -> None:
        """Gives a saved file a name that is made from `title`, unless another file names it. Raises `Unusable`."""
        if not self.users_of(old := file.path):
            move_file(old, new := self.new_path(kind, title, old.suffix, beside=old))
            file.path = new
            self._opened[new] = self._opened.pop(old)

    def name_from(self, file: Path, target: Path) -> str:
        """What to write in `file` so that every command finds `target`, even after the folder has been moved."""
        if target.is_relative_to(places.BUILT_IN):
            return finding.pack_name(target)
        return Path(os.path.relpath(self._own(target), self._own(file).parent)).as_posix()

    def add(self, kind: str, name: str, data: bytes) -> Path:
        """Keeps an uploaded file as it is, under a free name like its own. Raises `Unusable`."""
        given = Path(name.replace("\\", "/").rpartition("/")[2])
        suffix, stem = given.suffix.lower(), given.stem
        if suffix not in (*places.YAML_SUFFIXES, *places.SHEET_SUFFIXES):  # or no list would show it
            stem = re.sub(r"(?i)\.(ya?ml|csv)$", "", stem)
            is_yaml = kind in ("pack", "house", "standards")
            suffix = ".xlsx" if data.startswith(b"PK\x03\x04") else ".yaml" if is_yaml else ".csv"
        path = self.new_path(kind, stem, suffix)
        make_folder_for(path)
        write_file(path, data)
        return path

    def users_of(self, path: Path) -> list[Path]:
        """The packs, houses and classes that need this file, directly or through another."""
        real = os.path.realpath(path)
        others = [each for kind in listing.FOLDERS for each in self.files(kind) if os.path.realpath(each) != real]
        with self.confined():
            return [each for each in others if real in map(os.path.realpath, self._needed_by(each))]

    def _needed_by(self, path: Path) -> list[Path]:
        if self._kinds[path][1] == "class":
            return list(check_class(path, Problems("")).files)
        with files_read() as read:
            own_files.examine(path)
        return read

    def delete(self, path: Path) -> None:
        """Moves it to the bin. A draft is only forgotten. Raises `Unusable`."""
        path = self._own(path)
        if path in self._opened and self._opened[path].is_draft:
            del self._opened[path]
        else:
            self.bin.add(path)

    def withdraw(self, path: Path) -> None:
        """For an `EditedFile` whose first save is undone."""
        if self.users_of(path):
            cause = "This cannot be undone, because a class or a pack now uses this file."
            raise refusal(path, cause, "Take it out of there first.")
        self.bin.add(path)

    def _own(self, path: Path) -> Path:
        """In the one spelling that `files` gives. Raises `Unusable` if it is not in the folder."""
        if not places.is_within(path := self.root / path, self.root):
            raise refusal(path, *places.OUTSIDE)
        spelt = Path(os.path.realpath(path.parent), path.name)
        return spelt if spelt.is_relative_to(self.root) else Path(os.path.realpath(path))


def stem_for(title: str) -> str:
    """Letters and figures of any script, with hyphens between the words."""
    text = re.sub("['’]", "", unicodedata.normalize("NFKC", title[:1000]).lower())
    words = "".join(sign if unicodedata.category(sign)[0] in "LNM" else " " for sign in text).split()
    stem = "-".join(word for word in words if any(map(str.isalnum, word)))
    encoding = sys.getfilesystemencoding()  # which may lack some letters
    return stem.encode(encoding, "ignore")[:_LONGEST_STEM].decode(encoding, "ignore").strip("-")


def _names_of(path: Path) -> set[str]:
    return {name_of(path.stem), name_of(finding.pack_name(path))}
