"""An instructor's pack in a class that has another house, where its rounds may come to other answers."""

from trainer.formats import places
from trainer.formats.packs.reader import Pack, PackRound, dealt_under
from trainer.formats.problems import Unusable
from trainer.game.house import House
from trainer.library.classes import Assignment
from trainer.teaching.classes.assignments import ClassAssignments, Settings
from trainer.teaching.houses.listed import names_from
from trainer.teaching.packs.houses import has_same_answers


def changed_packs(assignment: Assignment) -> list[Pack]:
    """Those that the students would not deal as their author saw them. A built-in one is written for any house."""
    own = (pack for pack in assignment.packs if not pack.path.is_relative_to(places.BUILT_IN))
    return [pack for pack in own if pack.house and any(_is_changed(each, pack.house) for each in pack.entries)]


def _is_changed(entry: PackRound, written_for: House) -> bool:
    if entry.notice or entry.own_house or entry.round.house == written_for:
        return bool(entry.notice)
    as_written = dealt_under(written_for, entry.round.scenario)
    return as_written is None or not has_same_answers(as_written, entry.round)


def with_packs_house(work: ClassAssignments, settings: Settings) -> Settings:
    """It names the house of its packs if they all have the same one, and the class's would change them."""
    unnamed = {key: value for key, value in settings.items() if key != "house"}
    try:
        read = work.read(unnamed)
    except Unusable:  # it is not whole yet
        return unnamed
    houses = {pack.house for pack in read.packs}
    if len(houses) > 1 or not changed_packs(read):
        return unnamed
    names = [name for name, each in names_from(work.file.folder, work.file.path).items() if each.house in houses]
    return {**unnamed, "house": names[0]} if names else unnamed
