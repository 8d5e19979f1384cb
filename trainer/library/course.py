"""The course as a class's assignment, which must not grow when lessons are added."""

from pathlib import Path

from trainer.formats import values
from trainer.formats.packs.reader import Pack
from trainer.formats.problems import Unusable
from trainer.game.value import replace
from trainer.library import finding

WHOLE_COURSE = "whole-course"


def packs_set_by(name: str, folder: Path) -> list[Pack]:
    """As `load_packs`, but `course` is the first lessons and `whole-course` is all. A user's own files come first."""
    try:
        packs = finding.load_packs(name, folder)
    except Unusable:
        if _is_whole(name):
            return [pack for path in finding.lessons() for pack in finding.packs_in(path)]
        raise
    return packs[: finding.FIRST_LESSONS] if _are_lessons(packs) else packs


def as_one_pack(name: str, packs: list[Pack]) -> Pack:
    """The whole course has the key of `play course`, so that a go at home can be handed in for it."""
    if _is_whole(name) and _are_lessons(packs):
        return replace(finding.as_one_pack("course", packs), path=Path(WHOLE_COURSE), title="Whole course")
    return finding.as_one_pack(name, packs)


def lesson_number(pack: Pack) -> int:
    """Its own, whichever lessons are on offer beside it."""
    return int(pack.path.name.partition("-")[0])


def _is_whole(name: str) -> bool:
    return values.name_of(name) == values.name_of(WHOLE_COURSE)


def _are_lessons(packs: list[Pack]) -> bool:
    return all(finding.is_lesson(pack.path) for pack in packs)
