"""Putting the user's packs, houses and standards in the data folder, where the menu finds them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from trainer.formats import places, standards, values
from trainer.formats.houses import reader as houses
from trainer.formats.output import refusal, write_file
from trainer.formats.problems import Problem, Unusable, quoted
from trainer.formats.text import cannot_read, files_read
from trainer.library import finding as library
from trainer.library.linting import examine, lint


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
    named = [each for each in dict.fromkeys(map(_absolute, read)) if not _is_installed(each)]
    named = [each for each in named if each != _absolute(path)]
    copies = _copies(kind, _absolute(path), named)
    target, earlier = next(iter(copies)), _earlier(kind, path)
    _refuse_clashes(kind, path, earlier)
    changes: dict[Path, bytes | None] = {
        **{each: None for each in earlier if each != target},
        **{copy: data for copy, source in copies.items() if (data := _bytes(source)) != _bytes(copy)},
    }
    if not replace and (taken := [each for each in changes if each.exists()]):
        cause = f"A different {taken[0].name} is already in {taken[0].parent}."
        raise refusal(path, cause, "Add --replace to replace it, or rename this one.")
    _apply(changes, target, path)
    return Added(kind, target, named, bool(changes), problems)


def _absolute(path: Path) -> Path:
    # Not resolve(): a link keeps the name by which a pack knows it.
    return Path(os.path.abspath(path))  # noqa: PTH100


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
    """What has been added under the same name."""
    if kind == "standards":
        return []
    own = places.files_in(places.data_folder() / "houses") if kind == "house" else library.own_packs()
    same = [each for each in own if values.name_of(each.stem) == values.name_of(path.stem)]
    return [each for each in same if kind == "house" or library.packs_in(each)]


def _refuse_clashes(kind: str, path: Path, earlier: list[Path]) -> None:
    if kind == "house" and houses.is_reserved(path.stem):
        raise refusal(path, f"{quoted(path.stem)} always means the built-in house.", "Rename the file.")
    for pack in library.packs_in(path) if kind == "pack" else ():
        same = [other.path for other in library.installed_packs() if other.key == pack.key]
        if same and not set(same) & set(earlier):  # a key that it already has stays its own
            cause = f"It would share its trainees' history with {same[0]}: both go by {quoted(pack.key)}."
            raise refusal(path, cause, "Give it another 'id', or if it has none, another title.")


def _apply(changes: dict[Path, bytes | None], target: Path, source: Path) -> None:
    before = {path: _bytes(path) for path in changes}
    try:
        for path, data in changes.items():
            _put(path, data)
        if errors := [problem for problem in lint(target) if not problem.warning]:
            raise refusal(source, f"It does not work from the data folder: {errors[0].cause}", errors[0].fix)
    except Unusable:
        for path, data in before.items():
            with suppress(Unusable):
                _put(path, data)
        raise


def _put(path: Path, data: bytes | None) -> None:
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
                kind, problems = examine(path)
            name = kind, "" if kind == "standards" else values.name_of(path.stem)
            if name in done:
                raise refusal(path, f"It would take the place of {done[name]}.", "Rename one of them.")
            yield path, _add(path, kind, problems, read, replace=replace)
            done[name] = path
        except Unusable as error:
            yield path, error
