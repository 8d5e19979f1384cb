"""The folder's packs: what there is, and starting, opening and deleting one."""

from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from trainer.formats import places
from trainer.formats.files import as_if_saved, read_text, text_of, write_file
from trainer.formats.houses.settings import write_house
from trainer.formats.packs.reader import Pack
from trainer.formats.packs.sheet import holds_rounds
from trainer.formats.packs.writer import write_pack
from trainer.formats.problems import Problems, count_errors, quoted, refusal
from trainer.formats.yaml.editing import put, written
from trainer.formats.yaml.tree import SIZE_LIMIT, parse_tree, with_punctuation_mended
from trainer.library import finding
from trainer.library.classes import check_class
from trainer.library.game_lessons import is_game_lesson
from trainer.library.sharing import built_in_packs
from trainer.teaching.file_bytes import make_folder_for
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.houses.listed import usual_house
from trainer.teaching.packs.history import keep_assignments, new_id
from trainer.teaching.packs.pack_file import COPY_MARK, DRAFT_NAME, FIRST_TITLE, PackFile
from trainer.teaching.packs.reading import PackReading, read_pack_text
from trainer.teaching.packs.titles import free_title
from trainer.teaching.recycle_bin import DeletedFile

_OTHER_KINDS = {"house": "a house's rules", "class": "a class", "standards": "a school's pass marks"}


class ListedPack(NamedTuple):
    path: Path
    title: str
    key: str
    size: str  # of what is sound. It is empty for a new pack, which is not saved yet
    errors: int


def is_sheet(path: Path) -> bool:
    return path.suffix.lower() in places.SHEET_SUFFIXES


def listed_packs(folder: TeachingFolder) -> list[ListedPack]:
    """By title."""
    paths, houses = folder.files("pack"), tuple(places.stamps(folder.files("house")).items())
    with folder.confined():
        saved = [each for path, stamp in places.stamps(paths).items() for each in _listed(path, (stamp, houses))]
    drafts = [PackFile(folder, path).pack for path in folder.drafts("pack")]
    found = [*saved, *(ListedPack(pack.path, pack.title, pack.key, "", 0) for pack in drafts)]
    return sorted(found, key=lambda each: (each.title.casefold(), each.path))


@lru_cache(maxsize=1024)
def _listed(path: Path, _stamps: Hashable) -> list[ListedPack]:
    return [
        ListedPack(path, each.title, each.key, each.size, count_errors(each.problems))
        for each in finding.packs_in(path)
    ]


def new_pack(folder: TeachingFolder) -> PackFile:
    """It is saved once it has a round or a question. It replaces one that was started and never touched."""
    for draft in [PackFile(folder, path) for path in folder.drafts("pack")]:
        if not (draft.file.can_undo or draft.file.can_redo):
            folder.delete(draft.path)
    key = new_id("pack")  # in its name too, as another program may be starting a pack in this folder
    path = folder.new_path("pack", DRAFT_NAME + key)
    first = {"title": _free_title(folder, FIRST_TITLE), "id": key, "house": usual_house(folder, path) or None}
    return PackFile(folder, path, put("", (), first))


def copy_of(folder: TeachingFolder, path: Path) -> PackFile:
    """Of a built-in pack, one of the folder's, or a sheet. It has a history of its own. Raises `Unusable`."""
    with folder.confined():
        packs = finding.packs_in(path)
        if not packs or (is_sheet(path) and packs[0].errors):
            raise refusal(path, "This pack has faults, so a copy would lack some of it.", "Mend them first.")
        text = write_pack(packs[0]) if is_sheet(path) else read_text(path, SIZE_LIMIT)
        if is_game_lesson(path) and not _names_its_house(folder, text, packs[0]):
            text = put(text, (), {"house": write_house(packs[0].entries[0].round.house)})
    beside = None if path.is_relative_to(places.BUILT_IN) else path  # where the houses that it names are found
    return PackFile(folder, _saved_as_new(folder, text, f"{packs[0].title} {COPY_MARK}", beside))


def _names_its_house(folder: TeachingFolder, text: str, pack: Pack) -> bool:
    """Among the instructor's packs, a built-in house's name may mean a house of their own."""
    return read_pack_text(folder, text, folder.root / "packs" / "copy.yaml").pack.house == pack.house


def _saved_as_new(folder: TeachingFolder, text: str, title: str, beside: Path | None = None) -> Path:
    title = _free_title(folder, title)
    text = put(with_punctuation_mended(text), (), {"title": title, "id": new_id("pack")})
    make_folder_for(path := folder.new_path("pack", title, beside=beside))
    write_file(path, text)
    return path


def _free_title(folder: TeachingFolder, title: str) -> str:
    return free_title(title, (each.title for each in listed_packs(folder)))


class OpenedPack(NamedTuple):
    """A file from the device that has the id of a pack that is already here, or that is built in."""

    text: str
    title: str
    earlier: Path | None  # None for one that is built in, or a sheet


def open_file(folder: TeachingFolder, name: str, data: bytes) -> Path | OpenedPack:
    """It is kept as it is, with any faults. Raises `Unusable` if it is no pack."""
    if _holds_rounds(name, data):
        return folder.add("pack", name, data)
    text = text_of(data, Path(name))
    root = parse_tree(text, Problems(name))
    if (kind := finding.kind_of(root)) != "pack":
        raise refusal(name, f"This file holds {_OTHER_KINDS[kind]}, and is not a pack.", "Choose a pack.")
    looks_like_one = root.names() & {"scenarios", "questions", "rounds"} if root else "scenarios:" in text
    if not looks_like_one:
        raise refusal(name, "This file has no rounds and no questions.", "Choose a pack, or a sheet of rounds.")
    if root and (written(text, ("id",)) or written(text, ("title",))):
        pack = read_pack_text(folder, text, folder.root / "packs" / "opened.yaml").pack
        if earlier := next((each.path for each in listed_packs(folder) if each.key == pack.key and each.size), None):
            if not is_sheet(earlier) and _means_the_same(PackFile(folder, earlier), text, pack):
                return earlier
            return OpenedPack(text, pack.title, None if is_sheet(earlier) else earlier)
        if any(each.key == pack.key for each in built_in_packs()):
            return OpenedPack(text, pack.title, None)
    return folder.add("pack", name, data)


def _holds_rounds(name: str, data: bytes) -> bool:
    if not (is_sheet(Path(name)) or data.startswith(b"PK\x03\x04")):
        return False
    with as_if_saved(trial := Path("sheet"), data):
        if holds_rounds(trial):
            return True
    raise refusal(name, "This sheet has no rounds.", "It needs the columns round, dealer, bet and cards.")


def _means_the_same(file: PackFile, text: str, pack: Pack) -> bool:
    return file.file.text == text or (
        not (pack.errors or file.pack.errors) and write_pack(file.pack) == write_pack(pack)
    )


def keep_both(folder: TeachingFolder, opened: OpenedPack) -> Path:
    title = opened.title if opened.earlier else f"{opened.title} {COPY_MARK}"  # or it would pass for a built-in pack
    return _saved_as_new(folder, opened.text, title)


def replace_with(file: PackFile, opened: OpenedPack) -> None:
    """Undo brings the earlier one back."""

    def edit(_: str, reading: PackReading) -> str:
        if opened.title != reading.pack.title:
            keep_assignments(file.folder, file.path, reading.pack.title, opened.title)
        return opened.text

    file.change(edit)


def delete_pack(folder: TeachingFolder, path: Path) -> None:
    """Raises `Unusable`."""
    if users := [each for each in folder.users_of(path) if each in folder.files("class")]:
        with folder.confined():
            titles = " and ".join(quoted(check_class(each, Problems("")).title) for each in users)
        cause = f"This pack cannot be deleted, because it is set in {titles}."
        raise refusal(path, cause, "Take it out of the class's assignments first.")
    folder.delete(path)


def put_back(folder: TeachingFolder, deleted: DeletedFile) -> None:
    """If its download has been opened meanwhile, that keeps the results, and this starts afresh. Raises `Unusable`."""
    others = listed_packs(folder)
    folder.bin.put_back(deleted)
    if is_sheet(deleted.path):
        return
    file = PackFile(folder, deleted.path)
    if not (file.pack.size and any(each.size and each.key == file.pack.key for each in others)):
        return
    own = {"title": free_title(file.pack.title, (each.title for each in others)), "id": new_id("pack")}
    file.change(lambda text, _: put(with_punctuation_mended(text), (), own))
    file.file.forget_undos()
