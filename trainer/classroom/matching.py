"""Telling which known person a name, a student id and an email stand for."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from trainer.formats.roster import Student, folded

# An id alone comes last: some are only row numbers, which shift when a row is added.
_PROOFS = (("student_id", "name"), ("email",), ("name",), ("figures", "name"), ("student_id",))
_ENCODINGS = ("mac_roman", "utf-8", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "cp850")


class _Details(NamedTuple):
    name: str
    student_id: str
    email: str

    @property
    def figures(self) -> str:
        """What a workbook holds of an id that it shows as S-00123."""
        return re.sub(r"\D", "", self.student_id).lstrip("0")


def match(people: Sequence[Student], known: Sequence[Student]) -> dict[int, int]:
    """From places in `people` to places in `known`, one to one.

    Any one detail may have been mended, but two that differ make another person. A detail that two people share proves
    nothing.
    """
    theirs = list(map(_plain, known))
    gone = {each.name for each in theirs} - {_plain(person).name for person in people}
    mine = [_plain(_as_once_read(person, gone)) for person in people]
    found: dict[int, int] = {}
    for proof in _PROOFS:
        candidates = _by(proof, theirs, set(found.values()))
        for value, places in _by(proof, mine, set(found)).items():
            others = candidates.get(value, [])
            if len(places) == len(others) == 1 and _differences(mine[places[0]], theirs[others[0]]) < 2:
                found[places[0]] = others[0]
    return found


def identify(person: Student, known: Sequence[Student]) -> int | None:
    """The place in `known` of whoever made a file. Here a name whose id or email differs may be a namesake's."""
    place = match([person], known).get(0)
    if place is None:
        return None
    one, other = _plain(person), _plain(known[place])
    shares_more = any(mine and mine == theirs for mine, theirs in zip(one[1:], other[1:], strict=True))
    return place if shares_more or not _differences(one, other) else None


def _as_once_read(person: Student, names: Collection[str]) -> Student:
    """With the garbled spelling of their name, if that is among `names`: putting it right changes no detail."""
    for encoding in () if person.name.isascii() else _ENCODINGS:
        with suppress(UnicodeEncodeError):
            garbled = person.name.encode(encoding).decode("cp1252", "replace")
            if folded(garbled) in names:
                return person._replace(name=garbled)
    return person


def _plain(person: Student) -> _Details:
    # A stored detail may still hold a workbook's spelling of a carriage return.
    name, student_id, email = (folded(text.replace("_x000D_", " ")) for text in person)
    return _Details(name, student_id.lstrip("0") or student_id[:1], email)  # a spreadsheet drops the zeros in front


def _by(proof: Sequence[str], people: Sequence[_Details], taken: set[int]) -> dict[tuple[str, ...], list[int]]:
    places: dict[tuple[str, ...], list[int]] = {}
    for place, person in enumerate(people):
        if place not in taken and all(value := tuple(getattr(person, detail) for detail in proof)):
            places.setdefault(value, []).append(place)
    return places


def _differences(one: _Details, other: _Details) -> int:
    return sum(bool(mine and theirs) and mine != theirs for mine, theirs in zip(one, other, strict=True))
