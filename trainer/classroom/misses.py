"""The rounds and questions that went wrong, replayed to show the table as it was at the fault."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from trainer.classroom.sources import Person
from trainer.practice import exercises
from trainer.practice.items import Item
from trainer.practice.marks import Mark
from trainer.practice.plans import Mode
from trainer.storage.store import Store

_HARDEST, _LATEST = 6, 2
# What tells one scenario from another: a question's options come in a new order each time.
_SAME = ("kind", "title", "ask", "step", "wrong", "scenario", "house")


class Miss(NamedTuple):
    session: str  # its title
    item: Item
    mark: Mark


class Hard(NamedTuple):
    missed: int  # students who went wrong the first time that they met it
    met: int
    miss: Miss  # its most common fault


class _Go(NamedTuple):
    store: Store
    run: str
    position: int


@dataclass
class _Tally:
    met: set[int] = field(default_factory=set)
    faults: list[tuple[str, _Go]] = field(default_factory=list)


def hardest(people: list[Person]) -> list[Hard]:
    """Only a student's first go counts, or a round would look easy for having been learnt by heart."""
    query = """SELECT body, run, position, min(CASE result WHEN 'fault' THEN printf('%09d %s', number, mistakes) END)
               FROM answers JOIN items ON hash = item WHERE trainee = ? AND result != ''
               GROUP BY run, position ORDER BY min(at)"""
    tallies: dict[str, _Tally] = {}
    for place, person in enumerate(people):
        for store, trainee, _ in person.sources:
            for body, run, position, fault in store.database.read(query, trainee.key):
                tally = tallies.setdefault(_scenario(body), _Tally())
                if fault and place not in tally.met:
                    tally.faults.append((fault.partition(" ")[2], _Go(store, run, position)))
                tally.met.add(place)
    ranked = sorted((each for each in tallies.values() if each.faults), key=lambda t: (-len(t.faults), len(t.met)))
    found = []
    for tally in ranked[:_HARDEST]:
        common = Counter(names for names, _ in tally.faults).most_common(1)[0][0]
        if miss := _replayed(next(go for names, go in tally.faults if names == common)):
            found.append(Hard(len(tally.faults), len(tally.met), miss))
    return found


def _scenario(body: str) -> str:
    data = json.loads(body)
    return json.dumps([data.get(name) for name in _SAME])


def latest(person: Person) -> list[Miss]:
    query = f"""SELECT max(at), run, position FROM answers WHERE trainee = ? AND result = 'fault'
                GROUP BY run, position ORDER BY 1 DESC LIMIT {_LATEST}"""
    goes = [
        (at, _Go(store, run, position))
        for store, trainee, _ in person.sources
        for at, run, position in store.database.read(query, trainee.key)
    ]
    return [miss for _, go in sorted(goes, key=lambda each: -each[0])[:_LATEST] if (miss := _replayed(go))]


def _replayed(go: _Go) -> Miss | None:
    """The first fault of one go at an item."""
    runs = go.store.database.read("SELECT title, mode FROM runs WHERE id = ?", go.run)
    try:
        if not runs or (saved := go.store.go(go.run, go.position)) is None:
            return None
        ((title, mode),) = runs
        exercise = exercises.start(saved.item, exam=mode == Mode.EXAM)
        marks = (mark for answer in saved.answers for mark in exercise.restore(answer))
        return next((Miss(title, saved.item, mark) for mark in marks if mark.result == "fault"), None)
    except (AssertionError, LookupError, TypeError, ValueError):  # an edited export's answers may not fit its rounds
        return None
