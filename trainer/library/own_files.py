"""Checking the user's files, adding them to the data folder, where the menu finds them, and taking them out again."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from trainer.formats import places, standards, values
from trainer.formats.files import cannot_read, files_read, write_file
from trainer.formats.houses import reader as houses
from trainer.formats.packs.reader import Pack
from trainer.formats.problems import Problem, Problems, Unusable, quoted, refusal, suggest
from trainer.library import finding, own_houses
from trainer.library.classes import Class, check_class


class Examined(NamedTuple):
    kind: str
    problems: list[Problem]
    class_: Class | None = None  # as far as it could be read


def examine(path: Path) -> Examined:
    if isinstance(found := finding.pack_or_kind(path), Pack):
        return Examined("pack", found.problems)
    problems, class_ = Problems(str(path)), None
    if found == "house":
        houses.check_house(path, problems)
    elif found == "class":
        class_ = check_class(path, problems)
    else:
        standards.check_standards(path, problems)
    return Examined(found, problems.in_order(), class_)


def lint(path: Path) -> list[Problem]:
    return examine(path).problems


class Added(NamedTuple):
    kind: str
    path: Path  # in the data folder
    houses: list[Path]  # the house files that it names, which went with it
    changed: bool
    warnings: list[Problem]


def _add(path: Path, kind: str, problems: list[Problem], read: list[Path], *, replace: bool) -> Added:
    """`read` is the files that checking it opened. Raises `Unusable`, and then has changed nothing."""
    if kind == "class":
        raise refusal(path, "A class stays where it is.", "Run it with 'dealer-trainer serve'.")
    if any(not problem.warning for problem in problems):
        raise Unusable(*problems)
    if _is_installed(path):
        return Added(kind, path, [], False, problems)
    # Not resolve(): a link keeps the name by which a pack knows it.
    source, *named = dict.fromkeys(Path(os.path.abspath(each)) for each in (path, *read))  # noqa: PTH100
    named = [each for each in named if not _is_installed(each)]
    copies = _copies(kind, source, named)
    target, earlier = next(iter(copies)), _earlier(kind, path)
    changes: dict[Path, bytes | None] = {
        **{each: None for each in earlier if each != target},
        **{copy: data for copy, each in copies.items() if (data := _bytes(each)) != _bytes(copy)},
    }
    if not replace and (taken := [each for each in changes if each.exists()]):
        cause = f"A different {taken[0].name} is already in {taken[0].parent}."
        raise refusal(path, cause, "Add --replace to replace it, or rename this one.")
    _apply(changes, target, path)
    return Added(kind, target, named, bool(changes), problems)


def _is_installed(path: Path) -> bool:
    data, path = places.data_folder().resolve(), path.resolve()
    folders = (places.BUILT_IN, data / "packs", data / "houses")
    return path == data / standards.FILE_NAME or any(map(path.is_relative_to, folders))


def _bytes(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if places.is_file(path) else None
    except OSError as error:
        raise cannot_read(path, error) from None


def _copies(kind: str, path: Path, named: list[Path]) -> dict[Path, Path]:
    """From where each goes to where it is. House files keep their place beside the file that names them."""
    data = places.data_folder()
    if kind == "standards":
        return {data / standards.FILE_NAME: path}
    named = [each for each in named if each.anchor == path.anchor]  # one on another drive is named in full
    top = Path(os.path.commonpath([each.parent for each in (path, *named)]))
    if kind == "house" and top != path.parent:
        raise refusal(path, "It is based on a house in another folder.", "Put both in one folder, and mend based_on.")
    folder = data / "houses" if kind == "house" else data / "packs" / (path.stem if named else "")
    return {folder / each.relative_to(top): each for each in (path, *named)}


def _earlier(kind: str, path: Path) -> list[Path]:
    """What has been added under the same name. Raises `Unusable` if the name, or a pack's key, is another's."""
    if kind == "standards":
        return []
    own = places.files_in(own_houses.folder()) if kind == "house" else finding.own_packs()
    same = [each for each in own if values.name_of(each.stem) == values.name_of(path.stem)]
    if kind == "house":
        if houses.is_reserved(path.stem):
            raise refusal(path, f"{quoted(path.stem)} always means the built-in house.", "Rename the file.")
        return same
    earlier = list(filter(finding.packs_in, same))
    for pack in finding.packs_in(path):
        sharing = [other.path for other in finding.installed_packs() if other.key == pack.key]
        if sharing and not set(sharing) & set(earlier):  # a key that it already has stays its own
            cause = f"It would share its trainees' history with {sharing[0]}: both go by {quoted(pack.key)}."
            raise refusal(path, cause, "Give it another 'id', or if it has none, another title.")
    return earlier


def _apply(changes: dict[Path, bytes | None], target: Path, source: Path) -> None:
    before = {path: _bytes(path) for path in changes}
    try:
        for path, data in changes.items():
            put(path, data)
        if errors := [problem for problem in lint(target) if not problem.warning]:
            raise refusal(source, f"It does not work from the data folder: {errors[0].cause}", errors[0].fix)
    except Unusable:
        for path, data in before.items():
            with suppress(Unusable):
                put(path, data)
        raise


def put(path: Path, data: bytes | None) -> None:
    """None deletes the file. Raises `Unusable`."""
    try:
        if data is None:
            path.unlink(missing_ok=True)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fix = "Check the folder's permissions, or name another in DEALER_TRAINER_HOME."
        raise refusal(path, f"The data folder cannot be written ({error.strerror}).", fix) from None
    write_file(path, data, replaces=lambda _: True)


def add_all(paths: list[Path], *, replace: bool = False) -> Iterator[tuple[Path, Added | Unusable]]:
    """One that fails costs only itself, and none replaces another of the same batch."""
    done: dict[tuple[str, str], Path] = {}
    for path in dict.fromkeys(paths):
        try:
            with files_read() as read:
                kind, problems, _ = examine(path)
            name = kind, "" if kind == "standards" else values.name_of(path.stem)
            if name in done:
                raise refusal(path, f"It would take the place of {done[name]}.", "Rename one of them.")
            yield path, _add(path, kind, problems, read, replace=replace)
            done[name] = path
        except Unusable as error:
            yield path, error


class Installed(NamedTuple):
    kind: str
    path: Path
    title: str

    @property
    def place(self) -> str:
        """In the data folder. No two have the same."""
        return self.path.relative_to(places.data_folder()).as_posix()

    def goes_by(self, name: str) -> bool:
        names = (self.path.stem, self.path.name, finding.pack_name(self.path), self.title)
        return values.name_of(name) in map(values.name_of, filter(None, names))


def installed() -> list[Installed]:
    """Broken ones too."""
    found = [Installed("pack", path, pack.title) for path in finding.own_packs() for pack in finding.packs_in(path)]
    names = {stem: house.name for stem, house in own_houses.own_houses().items()}
    found += [Installed("house", path, names.get(path.stem, "")) for path in places.files_in(own_houses.folder())]
    school = places.data_folder() / standards.FILE_NAME
    return [*found, Installed("standards", school, "")] if places.is_file(school) else found


def find_installed(name: str) -> Installed:
    """Raises `Unusable` unless just one goes by this name."""
    own = installed()
    found = [each for each in own if name.replace("\\", "/") == each.place or Path(name) == each.path]
    found = found or [each for each in own if each.goes_by(name)]
    if len(found) == 1:
        return found[0]
    built_in = [*map(finding.pack_name, finding.built_in_packs()), *houses.known_houses(), "course"]
    if found:
        cause, fix = "More than one has this name.", f"Name {' or '.join(quoted(each.place) for each in found)}."
    elif values.name_of(name) in map(values.name_of, built_in):
        cause, fix = "This is built in, and cannot be removed.", "Only what you added or set up can be."
    else:
        cause = "No pack or house of this name has been added."
        names = [each.path.stem for each in own]
        fix = suggest(name, names, "The menu lists them all.") if own else "So there is nothing to remove."
    raise refusal(name, cause, fix)


def remove(going: Installed) -> Path:
    """Gives the file's new place, from which it can be added again. Raises `Unusable`, having changed nothing."""
    own, top = installed(), places.data_folder() / "packs" / going.path.stem
    # A pack that was added with house files has a folder of its own.
    whole = top if [each.path for each in own if each.path.is_relative_to(top)] == [going.path] else going.path
    if users := [each for each in own if each != going and _reads(each.path, whole)]:
        named = ", ".join(f"the {each.kind} {quoted(each.path.stem)}" for each in users)
        fix = f"Remove {'those' if users[1:] else 'that'} first, or name another house in {users[0].path}."
        raise refusal(going.path, f"This {going.kind} is still needed by {named}.", fix)
    shelves = (places.data_folder() / "removed" / str(n) for n in count(1))
    shelf = next(each for each in shelves if not each.exists())
    try:
        shelf.mkdir(parents=True)
        whole.rename(shelf / whole.name)
    except OSError as error:
        fix = "Check the data folder's permissions, and close the file if it is open."
        raise refusal(going.path, f"It cannot be moved ({error.strerror}).", fix) from None
    return shelf / going.path.relative_to(whole.parent)


def _reads(path: Path, needed: Path) -> bool:
    with files_read() as read:
        examine(path)
    return any(each.resolve().is_relative_to(needed.resolve()) for each in read)
