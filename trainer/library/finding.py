"""Finding packs, by built-in name, by path or all that are installed, and telling one kind of file from another."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from trainer.formats import places, values
from trainer.formats.houses import reader as houses
from trainer.formats.houses.settings import SETTINGS
from trainer.formats.packs.reader import Pack, pack_from
from trainer.formats.problems import Problems, Unusable, quoted, refusal, suggest
from trainer.formats.yaml.tree import Node, read_tree
from trainer.game.house import House
from trainer.game.value import replace
from trainer.library.built_in import as_built_in
from trainer.library.game_lessons import is_for, is_game_lesson

_SUFFIXES = (*places.YAML_SUFFIXES, *places.SHEET_SUFFIXES)
# The keys that give a file away. Any other file is taken for a pack, and gets a pack's messages.
_KINDS = {
    "pack": {"scenarios", "questions"},
    "class": {"roster", "assignments"},
    "house": {*SETTINGS, "based_on"},
    "standards": {"targets", "school", "rounds", "minutes", "level"},
}
# The lessons that `course` held when classes first set it. Their marks, time limits and results are for these.
FIRST_LESSONS = 13
_WHOLE_COURSE = values.name_of("whole-course")
_RANGE = r"#?(\d{1,3})(?: ?(?:[-‐‑‒–—−]|to|through|thru) ?(?:lesson )?(\d{1,3}))?"


def pack_name(path: Path) -> str:
    """A file's name without the number that puts it in order: 03-draws.yaml is `draws`."""
    return re.sub(r"^\d+-", "", path.stem)


def lessons() -> list[Path]:
    return places.files_in(places.BUILT_IN / "course")


def common_lessons() -> list[Path]:
    """What `course` means in a command, and `whole-course` in a class. Saved goes and marks are for just these."""
    return [path for path in lessons() if not is_game_lesson(path)]


def course_at(house: House) -> list[Path]:
    return [path for path in lessons() if is_for(path, house)]


def built_in_packs() -> list[Path]:
    return places.files_in(places.BUILT_IN) + lessons()


def own_packs() -> list[Path]:
    return places.files_in(places.data_folder() / "packs", _SUFFIXES, deep=True)


def find_files(name: str, folder: Path = Path()) -> list[Path]:
    """The file, the files in the folder, or the installed pack or house that `name` stands for."""
    path = folder / name
    if places.is_outside(path) and not places.is_outside(folder):
        raise refusal(name, *places.OUTSIDE)
    if places.is_file_in_reach(path):
        return [path]
    in_folder = _in_folder(path) if not places.is_outside(path) and places.is_folder(path) else None
    if in_folder:
        return in_folder
    if values.name_of(name) == "course":
        return common_lessons()
    # These always mean the built-in pack. Any other built-in name came later, when a user may have had it: theirs wins.
    # A game's lesson gives way to a house too.
    reserved = [places.BUILT_IN / "starter.yaml", *lessons()[:FIRST_LESSONS]]
    if found := _named(name, reserved):
        return found
    later = [each for each in built_in_packs() if each not in reserved] + places.files_in(places.BUILT_IN / "tour")
    installed = reserved + own_packs() + later
    if found := _named(name, sorted([*installed, *houses.known_houses().values()], key=is_game_lesson)):
        return found
    if values.plain(name).startswith("lesson") and (numbered := numbered_lessons(name)):
        return numbered
    if in_folder is not None:
        cause = "The folder holds no .yaml files, and no sheet of rounds."
        raise refusal(name, cause, "Name a pack, or a folder of packs.")
    if places.is_file_in_reach(text := path.with_name(f"{path.name}.txt") if path.name else path):
        fix = f"There is {quoted(text.name)}: your editor has added .txt. Take that off its name."
        raise refusal(name, "There is no such file.", fix)
    packs = map(pack_name, installed)
    fix = "Check the name and the folder." if path.suffix else suggest(name, packs, "The menu lists them all.")
    raise refusal(name, "There is no such file, folder or built-in pack.", fix)


def _named(name: str, paths: Iterable[Path]) -> list[Path]:
    """The first that `name` stands for, if any."""
    wanted = values.name_of(name)
    return next(([each] for each in paths if wanted in map(values.name_of, (each.stem, pack_name(each)))), [])


def numbered_lessons(name: str) -> list[Path]:
    """Of 'lessons 1-4', 'lessons 1, 2 and 5', or the '2' of [lesson 1, 2]. It is empty for any other name."""
    parts = re.split(r",? and |[,&+]", re.sub(r"^lessons?[-_]?", "", values.plain(name)))
    ranges = [found for part in parts if (found := re.fullmatch(_RANGE, part.strip()))]
    if len(ranges) < len(parts):
        return []
    course, named = lessons(), []
    for first, last in ((int(each[1]), int(each[2] or each[1])) for each in ranges):
        if missing := [number for number in (first, last) if not 1 <= number <= len(course)]:
            raise refusal(name, f"There is no lesson {missing[0]}.", f"The lessons are 1 to {len(course)}.")
        if last < first:
            raise refusal(name, "The lessons are counted backwards.", f"Write 'lessons {last}-{first}'.")
        named += course[first - 1 : last]
    return named


def _is_sheet(path: Path) -> bool:
    return path.suffix.lower() in (*places.SHEET_SUFFIXES, ".xls", ".xlsm", ".ods")  # to be told what to do


def _in_folder(folder: Path) -> list[Path]:
    found = places.files_in(folder, _SUFFIXES, deep=True)
    if not any(map(_is_sheet, found)):
        return found
    from trainer.formats.packs.sheet import holds_rounds

    return [path for path in found if not _is_sheet(path) or holds_rounds(path)]


def kind_of(root: Node | None) -> str:
    return kind_with(root.names() if root else set())


def kind_with(keys: set[str]) -> str:
    if "title" in keys:  # a pack that lacks its scenarios, or calls them rounds
        keys = keys - _KINDS["standards"]
    return next((kind for kind, telling in _KINDS.items() if keys & telling), "pack")


def pack_or_kind(path: Path) -> Pack | str:
    """The pack, broken or not, or else the kind of file that it is."""
    if _is_sheet(path):
        from trainer.formats.packs.sheet import read_sheet_pack

        return read_sheet_pack(path)
    is_built_in = is_lesson(path) or path.parent in (places.BUILT_IN, places.BUILT_IN / "tour")
    return _read_once(path) if is_built_in else _read(path)


@cache  # a term names every lesson, and is checked again at each change
def _read_once(path: Path) -> Pack | str:
    return _read(path)


def _read(path: Path) -> Pack | str:
    problems = Problems(str(path))
    root = read_tree(path, problems)
    if (kind := kind_of(root)) != "pack":
        return kind
    pack = pack_from(root, path, problems)
    return as_built_in(pack) if path.is_relative_to(places.BUILT_IN) else pack


def packs_in(path: Path) -> list[Pack]:
    return [found] if isinstance(found := pack_or_kind(path), Pack) else []


def packs_in_all(paths: Iterable[Path]) -> list[Pack]:
    return [pack for path in paths for pack in packs_in(path)]


def load_packs(name: str, folder: Path = Path()) -> list[Pack]:
    """Every pack that `name` stands for, broken ones too. A folder's other kinds of file are passed over."""
    found = [pack_or_kind(path) for path in find_files(name, folder)]
    if packs := [each for each in found if isinstance(each, Pack)]:
        return packs
    fix = "Name a pack, and give the house as --house." if found[0] == "house" else "Name a pack."
    what = "a standards file" if found[0] == "standards" else f"a {found[0]}"
    raise refusal(name, f"This is {what}, not a pack.", fix)


@cache  # a menu asks this of every pack, several times
def is_lesson(path: Path) -> bool:
    return path.parent == places.BUILT_IN / "course"


def installed_packs() -> list[Pack]:
    """The built-in packs and the user's own, broken ones too."""
    return packs_in_all(built_in_packs() + own_packs())


def as_one_pack(name: str, packs: list[Pack]) -> Pack:
    """A folder's packs, one after another."""
    if len(packs) == 1:
        return packs[0]
    title = Path(name).name.capitalize() or "Packs"
    entries = [replace(entry, key=f"{pack.key}/{entry.key}") for pack in packs for entry in pack.entries]
    questions = [replace(each, key=f"{pack.key}/{each.key}") for pack in packs for each in pack.questions]
    strict = all(pack.strict for pack in packs)
    return Pack(Path(name), title, key=title, strict=strict, entries=entries, questions=questions)


def packs_set_by(name: str, folder: Path) -> list[Pack]:
    """As `load_packs`, but `course` is the first lessons, `whole-course` the common ones. Users' files come first."""
    try:
        packs = load_packs(name, folder)
    except Unusable:
        if values.name_of(name) == _WHOLE_COURSE:
            return packs_in_all(common_lessons())
        raise
    return packs[:FIRST_LESSONS] if all(is_lesson(pack.path) for pack in packs) else packs


def as_set_pack(name: str, packs: list[Pack]) -> Pack:
    """The whole course has the key of `play course`, so that a go at home can be handed in for it."""
    if values.name_of(name) == _WHOLE_COURSE and all(is_lesson(pack.path) for pack in packs):
        return replace(as_one_pack("course", packs), path=Path("whole-course"), title="Whole course")
    return as_one_pack(name, packs)


def lesson_number(pack: Pack) -> int:
    """Its own, whichever lessons are on offer beside it."""
    return int(pack.path.name.partition("-")[0])
