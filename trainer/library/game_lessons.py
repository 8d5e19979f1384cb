"""The lessons on Spanish 21 and Free Bet. Anyone may take them, but they are in the course only at a house like theirs.

One rule alone, such as a bonus for three sevens or a 22 that pushes, is not such a house. The lesson would be mostly
about rules that it lacks, and the other lessons take in the one that it has.
"""

from collections.abc import Callable
from pathlib import Path

from trainer.formats import places
from trainer.game.house import House

_TAKEN_BEFORE = "13-full-table"  # which puts together all that a table has


def _has_spanish_rules(house: House) -> bool:
    return sum((house.deck == "spanish", house.twenty_one == "wins", house.double_cards != "2", house.rescue)) > 1


def _has_a_bonus_table(house: House) -> bool:
    kinds = {line.name.rpartition("-")[2] for line in house.bonuses}  # 21, 678 and 777
    return len(kinds) > 1


_IS_FOR: dict[str, Callable[[House], bool]] = {
    "25-spanish-rules": _has_spanish_rules,
    "26-bonus-hands": _has_a_bonus_table,
    "27-free-requests": lambda house: house.has_free_bets,
    "28-lammers": lambda house: house.has_free_bets,
}


def is_game_lesson(path: Path) -> bool:
    return path.stem in _IS_FOR and path.parent == places.BUILT_IN / "course"


def is_for(lesson: Path, house: House) -> bool:
    return not is_game_lesson(lesson) or _IS_FOR[lesson.stem](house)


def teaching_order(lesson: Path) -> tuple[str, bool, str]:
    """A key to sort by."""
    return (_TAKEN_BEFORE, False, lesson.stem) if is_game_lesson(lesson) else (lesson.stem, True, "")
