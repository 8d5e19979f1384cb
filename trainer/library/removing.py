"""Taking a pack, a house or the standards out of the data folder. The file is set aside, never deleted."""

from itertools import count
from pathlib import Path
from typing import NamedTuple

from trainer.formats import places, standards, values
from trainer.formats.houses import reader as houses
from trainer.formats.output import refusal
from trainer.formats.problems import Problem, Unusable, quoted, suggest
from trainer.formats.text import files_read
from trainer.library import finding, own_houses
from trainer.library.linting import examine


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
    raise Unusable(Problem(name, 0, cause, fix))


def remove(going: Installed) -> Path:
    """Gives the file's new place, from which it can be added again. Raises `Unusable`, having changed nothing."""
    whole = _with_its_houses(going)
    if users := [each for each in installed() if each != going and _reads(each.path, whole)]:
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


def _with_its_houses(going: Installed) -> Path:
    """A pack that was added with house files has a folder of its own."""
    top = places.data_folder() / "packs" / going.path.stem
    inside = [each.path for each in installed() if each.path.is_relative_to(top)]
    return top if inside == [going.path] else going.path


def _reads(path: Path, needed: Path) -> bool:
    with files_read() as read:
        examine(path)
    return any(each.resolve().is_relative_to(needed.resolve()) for each in read)
