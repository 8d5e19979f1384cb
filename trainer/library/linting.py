"""All that is wrong with a user's file, whichever kind it is."""

from pathlib import Path

from trainer.formats.houses.reader import check_house
from trainer.formats.packs.reader import Pack
from trainer.formats.problems import Problem, Problems
from trainer.formats.standards import check_standards
from trainer.library.classes import check_class
from trainer.library.finding import pack_or_kind


def examine(path: Path) -> tuple[str, list[Problem]]:
    """The kind of file that it is, and its problems."""
    if isinstance(found := pack_or_kind(path), Pack):
        return "pack", found.problems
    problems = Problems(str(path))
    if found == "house":
        check_house(path, problems)
    elif found == "class":
        check_class(path, problems)
    else:
        check_standards(path, problems)
    return found, problems.in_order()


def lint(path: Path) -> list[Problem]:
    return examine(path)[1]
