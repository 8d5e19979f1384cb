"""Whose work a report is about, where it is kept, and whether what was done away from the server counts.

It is kept in the class's records, this machine's, or files that were handed in.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from math import inf
from typing import NamedTuple

from trainer.classroom.assignments import drill_of, house_of, plan_of, source_of, with_extra_time
from trainer.classroom.standings import Standing, first_opened, standing, with_attempts
from trainer.formats.roster import Student, folded
from trainer.game.house import House
from trainer.game.rounds import Round
from trainer.game.value import replace
from trainer.library.built_in import houses_of
from trainer.library.classes import Assignment, Class
from trainer.practice.drills.drill import Drill, drill_source
from trainer.practice.items import Item, is_of_a_shift
from trainer.practice.plans import AUDITION, Mode, RunKind, RunSource
from trainer.practice.scoring.reasons import duration
from trainer.practice.scoring.verdict import Tally, Terms, Verdict, read_tally, read_terms
from trainer.storage import history
from trainer.storage.branches import origin
from trainer.storage.rows import Run
from trainer.storage.store import Store, Trainee
from trainer.text.numbers import counted

_MODES = list(Mode)  # the strictest last
_SAMPLE = 4  # items, by which a run is known to be of an assignment
_dealt_house = lru_cache(maxsize=128)(Drill.dealt_house)  # it deals a round, and is the same for every student


class WorkSource(NamedTuple):
    store: Store
    trainee: Trainee
    self_reported: bool = False
    homework_only: bool = False  # so that a mock audition at home is no grade for the exam in the room


_Judge = Callable[[WorkSource, Class, Assignment], Standing]


class Person(NamedTuple):
    student: Student
    sources: list[WorkSource]
    listed: bool = True  # on the roster, where there is one


def people_in(store: Store, trainees: Iterable[Trainee]) -> list[Person]:
    return [
        Person(Student(each.name or "Unnamed", each.student_id, each.email), [WorkSource(store, each)])
        for each in trainees
    ]


def tags(people: Sequence[Person]) -> list[str]:
    """What tells each from a namesake: the id, else the email, else a number. It is empty for a name that is unique."""
    students, found = [person.student for person in people], []
    names = [folded(each.name) for each in students]
    for place, student in enumerate(students):
        others = [each for n, each in enumerate(students) if names[n] == names[place] and n != place]
        taken = {"", *(detail for each in others for detail in (each.student_id, each.email))}
        number = f"no. {names[: place + 1].count(names[place])}"
        own = next(detail for detail in (student.student_id, student.email, number) if detail not in taken)
        found.append(own if others else "")
    return found


def names_by_key(store: Store, trainees: Sequence[Trainee]) -> dict[str, str]:
    """They tell namesakes apart."""
    tagged = zip(trainees, tags(people_in(store, trainees)), strict=True)
    return {each.key: f"{each.name} ({tag})" if tag else each.name for each, tag in tagged}


def handed_in(source: WorkSource, class_: Class, assignment: Assignment) -> Standing:
    """Only goes on the assignment's terms, or harder ones, are attempts.

    Those that a published site dealt as this assignment come first, and are judged as it judged them. Failing any, the
    class's mark and targets judge free practice of the same thing.
    """
    if assignment.link:
        opened = first_opened(source.store, source.trainee, assignment)
        return Standing(assignment, [], {}, self_reported=source.self_reported and opened is not None, opened=opened)
    # A site deals no exam, so a run that claims to be one is another class's, or was made up.
    dealt = [] if assignment.is_exam else source.store.runs(source.trainee, source_of(assignment))[::-1]
    runs, why_not = _attempts(source.store, dealt, class_, assignment)
    if runs:
        found = with_attempts(Standing(assignment, [], {}), runs, class_)
    else:
        runs, why_not_free = _attempts(source.store, _runs(source, assignment), class_, assignment)
        finished = (run for run in runs if run.finished is not None)
        verdicts = {run.id: _as_set(read_tally(run.tally), class_, assignment) for run in finished}
        found, why_not = Standing(assignment, runs, verdicts), why_not or why_not_free
    return found._replace(self_reported=source.self_reported, uncounted="" if found.verdicts else why_not)


def standing_of(sources: Sequence[WorkSource], class_: Class, work: Assignment, judge: _Judge = handed_in) -> Standing:
    """What the class's own server saw comes first: a file can never better it."""
    found = Standing(work, [], {})
    for source in sources:
        if source.homework_only and work.is_exam and class_.assignments:
            continue
        if not class_.assignments:
            found = unassigned(source, work)
        elif source.self_reported and not work.check_off:
            found = judge(source, class_, found.assignment)
        else:
            found = standing(source.store, source.trainee, class_, work)
        if found.runs or found.opened is not None or work.check_off:
            break
    if class_.assignments and found.runs and not (found.verdicts or found.self_reported or work.is_exam):
        files = (each for each in sources if each.self_reported)
        if any(judge(each, class_, found.assignment).verdicts for each in files):
            return found._replace(uncounted="the student must finish the attempt that they began on your server")
    return found


class Judgements:
    """`handed_in` reads saved rounds, which is too slow to do again each time that a live page asks."""

    def __init__(self) -> None:
        self._rest_on: object = None
        self._made: dict[tuple[str, str], Standing] = {}

    def __call__(self, source: WorkSource, class_: Class, assignment: Assignment) -> Standing:
        if (rest_on := (class_, source.store.stamp(others=True))) != self._rest_on:
            self._rest_on, self._made = rest_on, {}
        key = source.trainee.key, assignment.key
        if key not in self._made or self._made[key].assignment != assignment:  # as it is for this student
            self._made[key] = handed_in(source, class_, assignment)
        return self._made[key]


def _attempts(store: Store, goes: list[Run], class_: Class, assignment: Assignment) -> tuple[list[Run], str]:
    """Those of `goes` that count, and why the latest finished one that does not is left out."""
    runs: list[Run] = []
    if not goes:
        return runs, ""
    houses, why_not = _houses(class_, assignment), ""
    wanted = with_extra_time(plan_of(class_, assignment, 1), assignment).terms(Mode(assignment.mode), class_.standards)
    for run in goes:
        # An attempt that went on at two devices is two runs.
        if len({origin(each.id) for each in (*runs, run)}) > (assignment.attempts or inf):
            against = ["an unfinished go used the last attempt"]
        elif run.source.is_assigned and not _is_of(assignment, list(islice(history.items_dealt(store, run), _SAMPLE))):
            against = ["other work under the same title"]
        else:
            first = history.first_round(store, run)
            against = [*_easier_terms(store, run, wanted, assignment), *_other_work(first, class_, assignment, houses)]
        if not against:
            runs.append(run)
        elif run.finished is not None:
            why_not = "; ".join(against)
    return runs, why_not


def _is_of(assignment: Assignment, items: list[Item]) -> bool:
    """Another class, or an earlier class file, may have set something else under this id. A pack may be mended."""
    if not (pack := assignment.pack):
        return all(item.key.startswith(f"{assignment.drill}-") for item in items)
    own = {_players_ranks(each.round) for each in pack.entries} | {each.ask for each in pack.questions}
    return 2 * sum((_players_ranks(item.round) if item.round else item.heading) in own for item in items) >= len(items)


def _players_ranks(round_: Round) -> Hashable:
    """Suits are added as a round is dealt."""
    return tuple(tuple(card.rank for card in seat.cards) for seat in round_.scenario.seats)


def unassigned(source: WorkSource, work: Assignment) -> Standing:
    """With no class to set the terms, each go is judged by its own."""
    runs = _runs(source, work)
    verdicts = {run.id: run.verdict for run in runs if run.finished is not None}
    return Standing(work, runs, verdicts, source.self_reported)


def _as_set(tally: Tally, class_: Class, assignment: Assignment) -> Verdict:
    targets = class_.standards.targets
    paces = tuple(pace._replace(target=targets[pace.topic]) for pace in tally.paces if pace.topic in targets)
    return Verdict(tally._replace(paces=paces), assignment.pass_mark)


def _runs(source: WorkSource, assignment: Assignment) -> list[Run]:
    pack, drill = assignment.pack, assignment.drill
    name = RunSource(RunKind.PACK, pack.key) if pack else drill_source(drill, assignment.bet) if drill else AUDITION
    return source.store.runs(source.trainee, name)[::-1]


def _easier_terms(store: Store, run: Run, wanted: Terms, assignment: Assignment) -> Iterator[str]:
    sat = read_terms(run.terms or "{}")
    if _MODES.index(Mode(run.mode)) < _MODES.index(Mode(assignment.mode)):
        yield f"{run.mode} mode, not {assignment.mode}"
    if run.source.is_assigned and not run.terms:  # an attempt's are saved as it ends
        return
    length = sat.length if assignment.pack else sat.length or run.out_of or 0  # a drill may have been endless
    if length is not None and wanted.length and length < wanted.length:
        yield f"{counted(length, 'round' if wanted.seats else 'item')}, not {wanted.length}"
    if sat.seats and wanted.seats and sat.seats < wanted.seats:
        yield f"{counted(sat.seats, 'seat')}, not {wanted.seats}"
    if sat.level and wanted.level and sat.level < wanted.level:
        yield f"level {sat.level}, not {wanted.level}"
    if sat.bets != wanted.bets:
        yield f"bets of {sat.bets or 'the usual range'}, not {wanted.bets or 'the usual range'}"
    if wanted.seconds and round(took := history.seconds_taken(store, run, wanted.length)) > wanted.seconds:
        yield f"took {duration(took)}, over the limit of {duration(wanted.seconds)}"


def _houses(class_: Class, assignment: Assignment) -> list[House]:
    if assignment.pack:
        return houses_of(assignment.pack)
    if assignment.drill:
        return [_dealt_house(drill_of(class_, assignment, 0))]
    return [house_of(class_, assignment)]


def _other_work(first: Item | None, class_: Class, assignment: Assignment, houses: list[House]) -> Iterator[str]:
    """A house is its rules, whatever it is called."""
    if first is None or first.round is None:
        return
    house, shift = first.round.house, class_.standards.shift
    if houses and not any(replace(house, name=each.name) == each for each in houses):
        yield f"under '{house.name}', whose rules are not the assignment's"
    # Neither kind of audition stands in for the other: a shift has more kinds of work, and separate rounds more hands.
    if not (assignment.pack or assignment.drill) and is_of_a_shift(first) != shift:
        yield "separate rounds, not a shift" if shift else "a shift, not separate rounds"
