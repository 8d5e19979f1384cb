"""Packs that are sent from one person to another, as a file or in a link, and kept in the data folder.

What is kept is never the stranger's own file, but the pack as `write_pack` writes it. So a phone needs neither a
spreadsheet's reader nor a house file at its next start, and a file and a link with the same pack are known to be one.
"""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.formats import places, values
from trainer.formats.files import RECEIVED_LIMIT, as_if_saved, size_in_words
from trainer.formats.packs.reader import Pack, PackQuestion, PackRound, pack_from
from trainer.formats.packs.sheet import holds_rounds, read_sheet_pack
from trainer.formats.packs.writer import write_pack
from trainer.formats.problems import Problem, Problems, Unusable, printable, quoted, refusal
from trainer.formats.yaml.tree import parse_tree, read_tree
from trainer.game.value import replace
from trainer.library import finding
from trainer.library.game_lessons import is_game_lesson
from trainer.library.own_files import put

ROOM = 4 * RECEIVED_LIMIT  # for all of them together, as each start reads them all
LONGEST_TITLE = 200
_OURS = re.compile(rb'\s*\{\s*"kind"\s*:\s*"dealer-trainer ')  # how our JSON files start
_NOT_A_PACK = {
    "house": "This file has a casino's rules and is not a pack, so ask your instructor for a pack that uses them.",
    "class": "This file is for the instructor of a class and is not a pack, so ask your instructor for a pack.",
    "standards": "This file has a school's pass marks and is not a pack, so ask your instructor for a pack.",
    "progress": "This file has saved progress and is not a pack, so open it from Progress in the menu.",
}
# With what phones and mail programs add: pack (1).yaml, pack.yaml.txt, pack.yaml (2).
_FILE_NAME = r"(?is)(.*?)(?:\s*\(\d+\))*(\.ya?ml|\.[ct]sv|\.xls[xm]?|\.ods)?(?:\s*\(\d+\)|\.txt|\.bin)*"


class Offer(NamedTuple):
    """A sound pack that has not been kept yet."""

    pack: Pack
    text: str
    earlier: Pack | None  # the installed one that has its key

    @property
    def is_installed(self) -> bool:
        return self.earlier is not None and not self.earlier.errors and write_pack(self.earlier) == self.text


def folder() -> Path:
    return places.data_folder() / "packs" / places.RECEIVED


def text_to_send(pack: Pack) -> str:
    """It has been read back as a phone will read it. Raises `Unusable`."""
    text = write_pack(pack)
    if len(text.encode()) > RECEIVED_LIMIT:
        raise _too_large(pack.path)
    if len(pack.title) > LONGEST_TITLE:
        raise refusal(pack.path, f"The title has more than {LONGEST_TITLE} characters.", "Make it shorter.")
    path = Path(places.RECEIVED, "pack.yaml")  # never opened: `teach` reads nothing outside its folder
    back = pack_from(parse_tree(text, problems := Problems(str(path)), RECEIVED_LIMIT), path, problems)
    arrived = {each.key: _dealt(each) for each in _items(back)}
    changed = [each.line for each in _items(pack) if arrived.get(each.key) != _dealt(each)]
    if changed or back.errors:
        cause = "This would not be the same on another device."
        raise Unusable(Problem(str(pack.path), min(changed, default=0), cause, "Write it in a simpler way."))
    return text


def _items(pack: Pack) -> list[PackRound | PackQuestion]:
    return [*pack.entries, *pack.questions]


def _dealt(item: PackRound | PackQuestion) -> object:
    return item.round if isinstance(item, PackRound) else replace(item, line=0)


def _too_large(name: Path | str) -> Unusable:
    cause = f"A pack that is sent can be {size_in_words(RECEIVED_LIMIT)} at most, and this is larger."
    return refusal(name, cause, "It must be split into smaller packs.")


def offer(name: str, data: bytes, installed: Sequence[Pack]) -> Offer:
    """Of a stranger's file, by the name that they gave it. Raises `Unusable`, and changes nothing."""
    name = printable(re.split(r"[/\\]", name)[-1][-LONGEST_TITLE:])
    if _OURS.match(data):
        raise refusal(name, _NOT_A_PACK["progress"], "")
    if len(data) > RECEIVED_LIMIT:
        raise _too_large(name)
    pack = _read(name, data)
    if pack.errors:
        raise Unusable(*(_for_trainee(problem, name) for problem in pack.errors))
    pack = replace(pack, path=Path(name))
    earlier = next((each for each in installed if each.key == pack.key), None)
    found = Offer(pack, text_to_send(pack), earlier)
    if not found.is_installed:
        check_name(pack, [each for each in installed if not places.is_received(each.path.parent)])
    return found


def check_name(pack: Pack, others: Sequence[Pack]) -> None:
    """Raises `Unusable` if it could pass for one of `others`, or for the course, or share the history of one."""
    # A link may have been sent before a game's lesson took its title.
    titles = (each.title for each in others if not is_game_lesson(each.path))
    taken = {values.name_of(name) for name in (*(each.key for each in others), *titles, "course", "whole-course")}
    for what, name in (("title", pack.title), ("id", pack.key)):
        if values.name_of(name) in taken:
            cause = f"The trainer already has a different pack that is called {quoted(name)}."
            raise refusal(pack.path, cause, f"This pack needs another {what}.")


def _read(name: str, data: bytes) -> Pack:
    """The name gives a title to a pack that has none, and is never used on the disk."""
    parts = re.fullmatch(_FILE_NAME, name)
    assert parts
    title, suffix = " ".join(parts[1].replace(":", " ").split()) or "Pack", (parts[2] or "").lower()
    with as_if_saved(path := Path(places.RECEIVED, "pack"), data):
        is_sheet = suffix not in places.YAML_SUFFIXES and (suffix or holds_rounds(path))
        if is_sheet or data.startswith(b"PK\x03\x04"):
            return replace(read_sheet_pack(path), title=title, key=title)
        problems = Problems(str(path))
        root = read_tree(path, problems)
        if (kind := finding.kind_of(root)) != "pack":
            raise refusal(name, _NOT_A_PACK[kind], "")
        return pack_from(root, path.with_name(f"{title}.yaml"), problems)


def _for_trainee(problem: Problem, name: str) -> Problem:
    """One in a house that the pack names is in that house's file. A phone has nowhere to type a command."""
    file = Path(problem.file)
    fix = "" if "dealer-trainer" in problem.fix else problem.fix
    return problem._replace(file=name if places.is_received(file.parent) else file.name, fix=fix)


def keep(offered: Offer) -> Path:
    """In place of any earlier version, whose history it has by its key. Raises `Unusable`."""
    key, data = offered.pack.key, offered.text.encode()
    # With the hash, it is no other pack's or house's name in a command, nor a device's on Windows.
    words = re.findall("[a-z0-9]+", key.lower()[:40])
    path = folder() / f"{'-'.join([*words, hashlib.sha256(key.encode()).hexdigest()[:16]])}.yaml"
    others = places.stamps(each for each in places.files_in(folder()) if each != path)
    if len(data) + sum(stamp[1] for stamp in others.values() if stamp) > ROOM:
        raise refusal("", "There is no room for another pack.", "Remove a pack that you have finished, and try again.")
    put(path, data)
    return path


def remove(pack: Pack) -> None:
    """Its results stay. Raises `Unusable`."""
    assert places.is_received(pack.path.parent)
    put(pack.path, None)
