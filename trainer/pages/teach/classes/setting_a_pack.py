"""For a pack's page: the classes that have it as an assignment, and setting it in one."""

from collections.abc import Hashable
from functools import lru_cache, partial
from pathlib import Path

from trainer.library.classes import Assignment
from trainer.pages.blocks import Block, Button, Buttons, Page
from trainer.pages.navigator import Navigator
from trainer.pages.teach.classes.assignment import like_the_rest, open_new_assignment
from trainer.pages.teach.frame import teach_page
from trainer.teaching.classes.assignments import ClassAssignments, Settings
from trainer.teaching.classes.class_file import ClassFile
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.packs.pack_file import PackFile


def classes_block(nav: Navigator, file: PackFile) -> Buttons:
    set_in = _assignments(file.folder, file.path, file.folder.stamp())
    places = dict.fromkeys(f"“{title}”" + (f" ({each.unit})" if each.unit else "") for title, each in set_in)
    about = f"It is set in {' and in '.join(places)}. Your changes here apply there too." if places else ""
    sets = Button("Set it in a class", nav.opens(_units_page, file), icon="people", off=bool(file.pack.errors))
    return Buttons("Your classes", [sets], "bar", about or "No class has this pack as an assignment yet.")


def open_exams(folder: TeachingFolder, pack: Path, now: float) -> list[str]:
    """The titles of the classes in which it is an exam that has opened, and is not yet past its date."""
    exams = (
        title
        for title, each in _assignments(folder, pack, folder.stamp())
        if each.is_exam and each.is_open(now) and not (each.due and now >= each.due.end)
    )
    return list(dict.fromkeys(exams))


@lru_cache(maxsize=1)
def _assignments(folder: TeachingFolder, pack: Path, _stamp: Hashable) -> list[tuple[str, Assignment]]:
    """Each with the title of its class."""
    return [
        (class_.title, each)
        for class_ in (ClassFile(folder, path).class_ for path in folder.files("class"))
        for each in class_.assignments
        if any(part.path.resolve() == pack.resolve() for part in each.packs)
    ]


def _units_page(nav: Navigator, file: PackFile) -> Page:
    def start(work: ClassAssignments, settings: Settings) -> None:
        pack = file.folder.name_from(work.file.path, file.path)
        open_new_assignment(nav, work, "pack", {**settings, "pack": pack}, lambda _key: None)

    blocks: list[Block] = []
    for path in file.folder.files("class"):
        work = ClassAssignments(ClassFile(file.folder, path))
        if work.file.is_readable:
            units = {name: like_the_rest(held) for name, held in work.by_unit().items() if name}
            buttons = [Button(name, partial(start, work, settings)) for name, settings in units.items()]
            buttons.append(Button("With no dates", partial(start, work, {})))
            blocks.append(Buttons(work.file.class_.title, buttons, "bar", "Choose when the students will do it."))
    return teach_page(nav, "Set it in a class", blocks, subtitle=file.pack.title)
