"""Telling which known person a name, an id and an email stand for, and when that cannot be told."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import permutations
from typing import NamedTuple

from trainer.formats.roster import MOST_STUDENTS, Student, folded

# That a roster may have been saved in, or read in by mistake when a name was stored.
_ENCODINGS = (
    *("utf-8", "mac_roman", "cp850", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257"),
    *("gbk", "big5", "cp932", "cp949"),
)
_CLOSE = 0.7  # of two spellings of a word, as difflib measures it: 'Jon' and 'John' are, and so are 'Ana' and 'Anna'


class _Details(NamedTuple):
    name: str
    id: str
    email: str
    is_sure: bool  # that the id is no row number
    canvas_id: str

    @property
    def sure_id(self) -> str:
        return self.id if self.is_sure else ""

    @property
    def figures(self) -> str:
        """What a workbook holds of an id that it shows as S-00123."""
        return re.sub(r"\D", "", self.id).lstrip("0")

    @property
    def sure_figures(self) -> str:
        return self.figures if self.is_sure else ""

    @property
    def in_order(self) -> str:
        """The name with the given name first, where it is written 'Family, Given' as Canvas does."""
        family, _, given = self.name.partition(",")
        return f"{given.strip()} {family.strip()}".strip()

    @property
    def words(self) -> str:
        """The name, whatever its accents and whichever part comes first."""
        letters = (each for each in unicodedata.normalize("NFKD", self.name) if not "\u0300" <= each <= "\u036f")
        return " ".join(sorted("".join(letters).replace(",", " ").split()))


_Allows = Callable[[_Details, _Details], bool]


class _Pairs:
    """From places in `people` to places in `known`, one to one."""

    def __init__(self, people: Sequence[Student], known: Sequence[Student], found: Mapping[int, int]) -> None:
        self.theirs, self.found = list(map(_plain, known)), dict(found)
        stored = {each.name for each in self.theirs}
        gone = stored - {_plain(person).name for person in people}
        self.mine = [_plain(each if _plain(each).name in stored else _as_once_read(each, gone)) for each in people]

    def add(self, proof: Sequence[str], allows: _Allows = lambda *_: True, without: Collection[int] = ()) -> None:
        """Those who agree in each detail of `proof`. What two people share proves nothing."""
        candidates = _by(proof, self.theirs, {*self.found.values(), *without})
        for value, places in _by(proof, self.mine, self.found).items():
            others = candidates.get(value, [])
            if len(places) == len(others) == 1 and allows(self.mine[places[0]], self.theirs[others[0]]):
                self.found[places[0]] = others[0]

    def unpaired(self) -> dict[int, _Details]:
        taken = set(self.found.values())
        return {place: each for place, each in enumerate(self.theirs) if place not in taken}


def match(people: Sequence[Student], known: Sequence[Student], leavers: Collection[int] = ()) -> dict[int, int]:
    """From places in `people` to places in `known`, for those who are beyond doubt. An id alone never is.

    `leavers` are the places in `known` of those who were not on the last roster.
    """
    pairs = _Pairs(people, known, {})
    stayers = [each for place, each in enumerate(pairs.theirs) if place not in leavers]
    counts = Counter(each.in_order for each in pairs.mine) | Counter(each.in_order for each in stayers)

    def is_mended(one: _Details, other: _Details) -> bool:
        if counts[one.in_order] > 1:
            return not _conflicts(one, other)
        # Canvas never changes its number for a user.
        is_namesake = one.canvas_id != other.canvas_id and one.canvas_id and other.canvas_id
        return _differences(one, other) < 2 and not is_namesake and not has_anothers(one, other)

    def has_anothers(one: _Details, other: _Details) -> bool:
        """As when a spreadsheet sorts one column alone. A gradebook would then give their grades to that student."""
        if one.id == other.id != "":
            return False
        return any(one.email == each.email != "" or one.sure_id == each.sure_id != "" for each in stayers)

    proof: Sequence[str]
    for detail in ("canvas_id", "sure_id", "email", "sure_figures"):
        pairs.add((detail, "in_order"), without=leavers)
        pairs.add((detail, "in_order"))
    if _is_numbered_alike(pairs.mine, stayers):  # all that is left to tell namesakes by
        pairs.add(("figures", "name"), without=leavers)
    for proof in (("name",), ("in_order",)):
        pairs.add(proof, is_mended, without=leavers)
        pairs.add(proof, lambda one, other: not _conflicts(one, other) and not has_anothers(one, other))

    # A name may only have been moved beside another student's details.
    were = {each.in_order for each in pairs.unpaired().values()}
    are = {each.in_order for place, each in enumerate(pairs.mine) if place not in pairs.found}

    def is_renamed(one: _Details, other: _Details) -> bool:
        return one.in_order not in were and other.in_order not in are and not _conflicts(one, other)

    for proof in (("email",), ("sure_id", "words")):
        pairs.add(proof, is_renamed, without=leavers)
        pairs.add(proof, is_renamed)
    return pairs.found


def doubts(
    people: Sequence[Student], known: Sequence[Student], leavers: Collection[int], found: Mapping[int, int]
) -> dict[int, list[int]]:
    """For each of `people` who is not `found`, and may not be new: who in `known` they may be, the likeliest first."""
    pairs = _Pairs(people, known, found)
    unpaired, doubted = pairs.unpaired(), {}
    words = {at: set(each.words.split()) for at, each in unpaired.items()}
    every_word = set[str]().union(*words.values())
    for place, one in enumerate(pairs.mine):
        if place in found:
            continue
        spellings = [set(get_close_matches(word, every_word, MOST_STUDENTS, _CLOSE)) for word in one.words.split()]
        may_be = []
        for at, other in unpaired.items():
            is_alike = _is_alike(spellings, words[at])
            shared = (one.in_order == other.in_order, one.email == other.email != "", is_alike)
            # A row that went as this one came. A corrected spelling may also have moved it, and changed its number.
            is_replaced = at not in leavers and not _conflicts(one, other)
            has_new_id = people[place].student_id and other.id not in ("", one.id) and one.is_sure == other.is_sure
            has_same_id = one.sure_id == other.id != "" or one.canvas_id == other.canvas_id != ""
            if any(shared) or has_same_id or (is_replaced and not has_new_id):
                may_be.append(((*shared, one.id == other.id != ""), at))
        if may_be:
            doubted[place] = [at for _, at in sorted(may_be, key=lambda each: each[0], reverse=True)]
    return doubted


def identify(person: Student, known: Sequence[Student], leavers: Sequence[Student] = ()) -> int | None:
    """The place in `known` of whoever made a file. Here a name whose id or email differs may be a namesake's.

    The file of one of `leavers` is nobody's in `known`, though a newcomer may have been given their id.
    """
    pairs = _Pairs([person], known, {})
    for proof in (("id", "in_order"), ("email",), ("name",), ("in_order",), ("figures", "name"), ("id",)):
        pairs.add(proof, lambda one, other: _differences(one, other) < 2)
    if (place := pairs.found.get(0)) is None:
        return None
    one, other = _plain(person), pairs.theirs[place]
    if one.in_order != other.in_order and identify(person, leavers) is not None:
        return None
    shares_more = one.id == other.id != "" or one.email == other.email != ""
    return place if shares_more or not _differences(one, other) else None


def _is_alike(spellings: Sequence[set[str]], words: set[str]) -> bool:
    """Whether one name is within the other, however it is spelt. `spellings` has those of each word of the first."""
    return all(each & words for each in spellings) or words <= set[str]().union(*spellings)


def _is_numbered_alike(now: Sequence[_Details], before: Sequence[_Details]) -> bool:
    """Whether each name that is on both rosters has the same ids on both."""
    names = {each.name for each in now} & {each.name for each in before}
    one, other = (Counter((each.name, each.figures) for each in rows if each.name in names) for rows in (now, before))
    return one == other


def _as_once_read(person: Student, names: Collection[str]) -> Student:
    """With the garbled spelling of their name, if that is among `names`: putting it right changes no detail."""
    for saved, read in permutations(_ENCODINGS, 2) if names and not person.name.isascii() else ():
        with suppress(UnicodeEncodeError):
            garbled = person.name.encode(saved).decode(read, "replace")
            if folded(garbled) in names:
                return person._replace(name=garbled)
    return person


def _plain(person: Student) -> _Details:
    # A stored detail may still hold a workbook's spelling of a carriage return.
    name, id_, email = (folded(text.replace("_x000D_", " ")) for text in (person.name, person.any_id, person.email))
    id_ = id_.lstrip("0") or id_[:1]  # a spreadsheet drops the zeros in front
    # Rows may be numbered under any heading, even that of the student id.
    is_small = id_.isdecimal() and int(id_) <= MOST_STUDENTS
    is_sure = bool(person.canvas_id or (person.student_id and not is_small))
    return _Details(name, id_, email, is_sure, person.canvas_id.lstrip("0"))


def _by(proof: Sequence[str], people: Sequence[_Details], taken: Collection[int]) -> dict[tuple[str, ...], list[int]]:
    places: dict[tuple[str, ...], list[int]] = {}
    for place, person in enumerate(people):
        if place not in taken and all(value := tuple(getattr(person, detail) for detail in proof)):
            places.setdefault(value, []).append(place)
    return places


def _differences(one: _Details, other: _Details) -> int:
    details = ((one.in_order, other.in_order), (one.id, other.id), (one.email, other.email))
    return sum(bool(mine and theirs) and mine != theirs for mine, theirs in details)


def _conflicts(one: _Details, other: _Details) -> bool:
    """Whether their emails differ, or ids that are no row numbers."""
    details = ((one.sure_id, other.sure_id), (one.canvas_id, other.canvas_id), (one.email, other.email))
    return any(mine and theirs and mine != theirs for mine, theirs in details)
