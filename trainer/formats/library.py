"""Finding packs: by built-in name, by path, or all that are installed."""

import re
from pathlib import Path

from trainer.formats import houses, places, values
from trainer.formats.packs import Pack, collector_paused, pack_from
from trainer.formats.problems import Problem, Problems, Unusable, suggest
from trainer.formats.yaml_tree import Node, read_tree


def pack_name(path: Path) -> str:
    """A file's name without the number that puts it in order: 03-draws.yaml is `draws`."""
    return re.sub(r"^\d+-", "", path.stem)


def built_in_packs() -> list[Path]:
    return places.files_in(places.BUILT_IN) + places.files_in(places.BUILT_IN / "course")


def own_packs() -> list[Path]:
    return places.files_in(places.data_folder() / "packs", deep=True)


def find_files(name: str, folder: Path = Path()) -> list[Path]:
    """The file, the files in the folder, or the installed pack or house that `name` stands for."""
    path = folder / name
    if places.is_file(path):
        return [path]
    in_folder = places.files_in(path, deep=True) if places.is_folder(path) else None
    if in_folder:
        return in_folder
    if values.name_of(name) == "course":
        return places.files_in(places.BUILT_IN / "course")
    installed = built_in_packs() + own_packs() + places.files_in(places.BUILT_IN / "tour")
    for each in [*installed, *houses.known_houses().values()]:
        if values.name_of(name) in (values.name_of(each.stem), values.name_of(pack_name(each))):
            return [each]
    if in_folder is not None:
        raise Unusable(Problem(name, 0, "The folder holds no .yaml files.", "Name a pack, or a folder of packs."))
    fix = "Check the name and the folder." if path.suffix else suggest(name, map(pack_name, installed))
    raise Unusable(Problem(name, 0, "There is no such file, folder or built-in pack.", fix))


def kind_of(root: Node | None) -> str:
    """What a YAML file is, judged by its keys: a pack, unless it has a house's keys and none of a pack's."""
    keys = set(root.value) if root and isinstance(root.value, dict) else set()
    return "house" if keys & {*houses.SETTINGS, "based_on"} and not keys & {"scenarios", "questions"} else "pack"


def _packs_in(path: Path) -> list[Pack]:
    problems = Problems(str(path))
    with collector_paused():
        root = read_tree(path, problems)
        return [pack_from(root, path, problems)] if kind_of(root) == "pack" else []


def load_packs(name: str, folder: Path = Path()) -> list[Pack]:
    """Every pack that `name` stands for, broken ones too. House files among a folder's packs are not packs."""
    packs = [pack for path in find_files(name, folder) for pack in _packs_in(path)]
    if not packs:
        raise Unusable(Problem(name, 0, "This is a house, not a pack.", "Name a pack, and give the house as --house."))
    return packs


def lint(path: Path) -> list[Problem]:
    problems = Problems(str(path))
    with collector_paused():
        root = read_tree(path, problems)
        if kind_of(root) == "pack":
            return pack_from(root, path, problems).problems
    houses.check_house(path, problems)
    return problems.in_order()


def is_lesson(path: Path) -> bool:
    return path.parent == places.BUILT_IN / "course"


def installed_packs() -> list[Pack]:
    """The built-in packs and the user's own, broken ones too."""
    return [pack for path in built_in_packs() + own_packs() for pack in _packs_in(path)]


def as_one_pack(name: str, packs: list[Pack]) -> Pack:
    """A folder's packs, one after another."""
    if len(packs) == 1:
        return packs[0]
    title = Path(name).name.capitalize() or "Packs"
    entries = [entry._replace(key=f"{pack.key}/{entry.key}") for pack in packs for entry in pack.entries]
    questions = [each._replace(key=f"{pack.key}/{each.key}") for pack in packs for each in pack.questions]
    strict = all(pack.strict for pack in packs)
    return Pack(Path(name), title, key=title, strict=strict, entries=entries, questions=questions)
