"""The list of the folder's packs, and the ways to start another."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from trainer.formats.yaml.tree import SIZE_LIMIT
from trainer.library import finding
from trainer.library.sharing import built_in_packs
from trainer.pages.blocks import Banner, Block, Button, Buttons, FileChoice, Page, prose
from trainer.pages.navigator import Navigator
from trainer.pages.teach.asking import asks_first
from trainer.pages.teach.blocks import ListRow
from trainer.pages.teach.file_list import file_list_page
from trainer.pages.teach.frame import problems_block, teach_page
from trainer.pages.teach.packs.pack import pack_page
from trainer.pages.teach.packs.round import open_round
from trainer.pages.teach.packs.using import use_buttons
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.packs import collection
from trainer.teaching.packs.collection import ListedPack, OpenedPack
from trainer.teaching.packs.pack_file import PackFile
from trainer.teaching.packs.slot import PackSlot
from trainer.text.numbers import counted


def packs_page(nav: Navigator, folder: TeachingFolder) -> Page:
    starts = [
        Button("New pack", partial(_new, nav, folder), ("n",), icon="add", main=True),
        Button("Copy a built-in pack", nav.opens(_built_in_page, folder), icon="copy"),
    ]
    rows = [_row(nav, folder, each) for each in collection.listed_packs(folder)]
    about = "A pack is a set of rounds and questions for your students. You have none yet."
    opens = FileChoice("Open a pack from this device", partial(_open_file, nav, folder), SIZE_LIMIT)
    put_back = partial(collection.put_back, folder)
    return file_list_page(nav, folder, "pack", starts=starts, rows=rows, if_none=about, opens=opens, put_back=put_back)


def _row(nav: Navigator, folder: TeachingFolder, pack: ListedPack) -> ListRow:
    delete: Callable[[], None] = partial(collection.delete_pack, folder, pack.path)
    opens = partial(_open_unless_sat, nav, folder, pack)
    if pack.errors:
        status = counted(pack.errors, "fault")
        button = Button(pack.title, opens, (), "It cannot be dealt until it is mended.", status, "fault")
    elif not pack.size:
        button = Button(
            pack.title, opens, (), "It is saved once it has a round or a question.", "not saved yet", "slip"
        )
        why = "It has never been saved, so it cannot be put back."
        delete = asks_first(nav, f"Delete “{pack.title}”?", why, "Delete", delete)
    else:
        button = Button(pack.title, opens, (), f"{pack.size}.", "sheet" if collection.is_sheet(pack.path) else "")
    copy = Button("Copy", partial(_copy, nav, folder, pack.path), icon="copy", off=not (pack.size or pack.errors))
    return ListRow(button, [copy, Button("Delete", delete, icon="bin")])


def _open_unless_sat(nav: Navigator, folder: TeachingFolder, pack: ListedPack) -> None:
    """Every change is saved at once, so the time to ask about an open exam is before the first."""
    opens: Callable[[], None] = partial(_open, nav, folder, pack.path)
    if folder.files("class") and not (pack.errors or collection.is_sheet(pack.path)):
        from trainer.pages.teach.classes.setting_a_pack import open_exams  # a site would be slow to compile it

        if classes := open_exams(folder, pack.path, nav.account.store.now()):
            question = f"“{pack.title}” is an exam that is open now in “{'” and in “'.join(classes)}”."
            why = (
                "If you change it, students who begin later get another exam than those who have already begun. "
                "Looking at it or printing it changes nothing."
            )
            opens = asks_first(nav, question, why, "Open the pack", opens)
    opens()


def _open(nav: Navigator, folder: TeachingFolder, path: Path, *, in_place: bool = False) -> None:
    if collection.is_sheet(path):
        nav.opens(_sheet_page, folder, path, in_place=in_place)()
    else:
        nav.opens(pack_page, PackFile(folder, path), in_place=in_place)()


def _new(nav: Navigator, folder: TeachingFolder) -> None:
    nav.opens(pack_page, file := collection.new_pack(folder))()
    open_round(nav, PackSlot(file))


def _copy(nav: Navigator, folder: TeachingFolder, path: Path, *, in_place: bool = False) -> None:
    nav.opens(pack_page, collection.copy_of(folder, path), in_place=in_place)()


def _built_in_page(nav: Navigator, folder: TeachingFolder) -> Page:
    buttons = [
        Button(
            f"{finding.lesson_number(pack)}. {pack.title}" if finding.is_lesson(pack.path) else pack.title,
            partial(_copy, nav, folder, pack.path, in_place=True),
            detail=f"{pack.size}.",
        )
        for pack in built_in_packs()
    ]
    about = "You get a copy to change as you like. The built-in pack stays as it is."
    return teach_page(nav, "Copy a built-in pack", [Buttons("", buttons, "rows", about)])


def _sheet_page(nav: Navigator, folder: TeachingFolder, path: Path) -> Page:
    with folder.confined():
        (pack,) = finding.packs_in(path)
    copies = partial(_copy, nav, folder, path, in_place=True)
    copy = Button("Make a pack that I can edit", copies, icon="copy", main=True, off=bool(pack.errors))
    about = "This pack is a spreadsheet, so it cannot be changed here. You can edit a copy, and the sheet will stay."
    blocks: list[Block] = [
        Buttons("", [copy], "bar", about),
        problems_block(pack.problems),
        use_buttons(nav, folder, pack),
    ]
    return teach_page(nav, pack.title, blocks, subtitle=pack.size)


def _open_file(nav: Navigator, folder: TeachingFolder, name: str, data: bytes) -> None:
    if isinstance(opened := collection.open_file(folder, name, data), Path):
        _open(nav, folder, opened)
    else:
        nav.opens(_other_version_page, folder, opened)()


def _other_version_page(nav: Navigator, folder: TeachingFolder, opened: OpenedPack) -> Page:
    def replace(path: Path) -> None:
        collection.replace_with(PackFile(folder, path), opened)
        _open(nav, folder, path, in_place=True)

    def keep_both() -> None:
        _open(nav, folder, collection.keep_both(folder, opened), in_place=True)

    choices = [
        Button("Keep both", keep_both, detail="The one from the file becomes a new pack, with results of its own.")
    ]
    if opened.earlier:
        detail = "Your students' results stay. Undo brings your version back."
        choices.insert(0, Button("Replace mine", partial(replace, opened.earlier), detail=detail))
    banner = Banner(opened.title, ["This file is another version of a pack that is already here."])
    return teach_page(nav, "Open a file", [banner, prose("What do you want to do?"), Buttons("", choices, "cards")])
