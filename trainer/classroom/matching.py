"""Telling which known person a name, a student id and an email stand for."""

from collections.abc import Sequence

from trainer.formats.roster import Student, folded


def match(people: Sequence[Student], known: Sequence[Student]) -> dict[int, int]:
    """From places in `people` to places in `known`, one to one: by id, then by email, then by name.

    A detail that two people share proves nothing, and nor does a name whose id or email differs.
    """
    found: dict[int, int] = {}
    for detail in ("student_id", "email", "name"):
        ours, theirs = _by(detail, people, set(found)), _by(detail, known, set(found.values()))
        for value, places in ours.items():
            others = theirs.get(value, [])
            if len(places) == len(others) == 1 and not _differ(people[places[0]], known[others[0]], detail):
                found[places[0]] = others[0]
    return found


def _by(detail: str, people: Sequence[Student], taken: set[int]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place, person in enumerate(people):
        if place not in taken and (value := _plain(person, detail)):
            places.setdefault(value, []).append(place)
    return places


def _plain(person: Student, detail: str) -> str:
    return folded(getattr(person, detail))


def _differ(one: Student, other: Student, matched_on: str) -> bool:
    def clash(detail: str) -> bool:
        mine, theirs = _plain(one, detail), _plain(other, detail)
        if detail == "student_id":  # a spreadsheet drops the zeros in front of a number
            mine, theirs = mine.lstrip("0"), theirs.lstrip("0")
        return bool(mine and theirs) and mine != theirs

    if matched_on == "student_id":  # ids that are only row numbers shift when a row is added
        return clash("name") and clash("email")
    return matched_on == "name" and (clash("student_id") or clash("email"))
