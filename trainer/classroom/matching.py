"""Telling which known person a name, a student id and an email stand for."""

from collections.abc import Sequence

from trainer.formats.roster import Student, folded

# An id alone comes last: some are only row numbers, which shift when a row is added.
_PROOFS = (("student_id", "name"), ("email",), ("name",), ("student_id",))


def match(people: Sequence[Student], known: Sequence[Student]) -> dict[int, int]:
    """From places in `people` to places in `known`, one to one.

    Any one detail may have been mended, but two that differ make another person. A detail that two people share proves
    nothing.
    """
    mine, theirs = list(map(_plain, people)), list(map(_plain, known))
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


def _plain(person: Student) -> Student:
    name, student_id, email = map(folded, person)
    return Student(name, student_id.lstrip("0") or student_id[:1], email)  # a spreadsheet drops the zeros in front


def _by(proof: Sequence[str], people: Sequence[Student], taken: set[int]) -> dict[tuple[str, ...], list[int]]:
    places: dict[tuple[str, ...], list[int]] = {}
    for place, person in enumerate(people):
        if place not in taken and all(value := tuple(getattr(person, detail) for detail in proof)):
            places.setdefault(value, []).append(place)
    return places


def _differences(one: Student, other: Student) -> int:
    return sum(bool(mine and theirs) and mine != theirs for mine, theirs in zip(one, other, strict=True))
