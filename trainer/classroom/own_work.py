"""What a trainee did away from the class's server, and whether it was the work that the class was set."""

from trainer.classroom.assignments import drill_of, house_of, wanted_terms
from trainer.classroom.sources import WorkSource
from trainer.classroom.standings import Standing, tally_of
from trainer.game.house import House
from trainer.game.rounds import Round
from trainer.game.value import replace
from trainer.library.built_in import houses_of
from trainer.library.classes import Assignment, Class
from trainer.library.course import is_whole_course
from trainer.practice.drills.drill import drill_source
from trainer.practice.drills.shift.figures import is_of_a_shift
from trainer.practice.items import Item
from trainer.practice.plans import AUDITION, Mode, RunKind, RunSource
from trainer.practice.scoring.reasons import duration
from trainer.practice.scoring.verdict import Tally, Terms, Verdict, read_terms
from trainer.storage import history
from trainer.storage.rows import Run
from trainer.storage.store import Store
from trainer.text.numbers import counted

_MODES = list(Mode)  # the strictest last


def handed_in(source: WorkSource, class_: Class, assignment: Assignment) -> Standing:
    """Only goes on the assignment's terms, or harder ones, are attempts. The class's mark and targets judge them."""
    store, wanted, houses = source.store, wanted_terms(class_, assignment), _houses(class_, assignment)
    runs, uncounted = [], ""
    for run in _runs(source, assignment):
        easier = _easier_terms(store, run, wanted, assignment) + _other_house(store, run, houses)
        if not (assignment.pack or assignment.drill):
            easier += _other_audition(store, run, shift=class_.standards.shift)
        if not easier:
            runs.append(run)
        elif run.finished is not None:
            uncounted = "; ".join(easier)
    runs, targets = runs[: assignment.attempts], class_.standards.targets
    verdicts = {
        run.id: _as_set(tally_of(store, run, _terms(run), assignment, targets), class_, assignment)
        for run in runs
        if run.finished is not None
    }
    return Standing(assignment, runs, verdicts, source.self_reported, "" if verdicts else uncounted)


def unassigned(source: WorkSource, work: Assignment) -> Standing:
    """With no class to set the terms, each go is judged by its own."""
    runs = _runs(source, work)
    verdicts = {
        run.id: Verdict(tally_of(source.store, run, _terms(run), work, {}), _terms(run).pass_mark)
        for run in runs
        if run.finished is not None
    }
    return Standing(work, runs, verdicts, source.self_reported)


def _as_set(tally: Tally, class_: Class, assignment: Assignment) -> Verdict:
    targets = class_.standards.targets
    paces = tuple(pace._replace(target=targets[pace.topic]) for pace in tally.paces if pace.topic in targets)
    return Verdict(tally._replace(paces=paces), assignment.pass_mark)


def _runs(source: WorkSource, assignment: Assignment) -> list[Run]:
    pack, drill = assignment.pack, assignment.drill
    name = RunSource(RunKind.PACK, pack.key) if pack else drill_source(drill, assignment.bet) if drill else AUDITION
    return source.store.runs(source.trainee, name)[::-1]


def _terms(run: Run) -> Terms:
    return read_terms(run.terms) if run.terms else Terms()


def _easier_terms(store: Store, run: Run, wanted: Terms, assignment: Assignment) -> list[str]:
    """The first release saved no terms, but its answers show all of them but the level and a pack's length."""
    sat, first, found = _terms(run), _first_round(store, run), []
    if _MODES.index(Mode(run.mode)) < _MODES.index(Mode(assignment.mode)):
        found.append(f"{run.mode} mode, not {assignment.mode}")
    # Its `course` was shorter than the whole course is.
    unknown = assignment.pack and not is_whole_course(assignment.pack)
    length = sat.length or (None if unknown else run.out_of or 0)
    if length is not None and wanted.length and length < wanted.length:
        found.append(f"{counted(length, 'round' if wanted.seats else 'item')}, not {wanted.length}")
    if first and wanted.seats and (seats := sat.seats or len(first.scenario.seats)) < wanted.seats:
        found.append(f"{counted(seats, 'seat')}, not {wanted.seats}")
    if sat.level and wanted.level and sat.level < wanted.level:
        found.append(f"level {sat.level}, not {wanted.level}")
    if sat.bets != wanted.bets:
        found.append(f"bets of {sat.bets or 'the usual range'}, not {wanted.bets or 'the usual range'}")
    if wanted.seconds and round(took := history.seconds_taken(store, run, wanted.length)) > wanted.seconds:
        found.append(f"took {duration(took)}, over the limit of {duration(wanted.seconds)}")
    return found


def _houses(class_: Class, assignment: Assignment) -> list[House]:
    if assignment.pack:
        return houses_of(assignment.pack)
    if assignment.drill:
        return [drill_of(class_, assignment, 0).dealt_house()]
    return [house_of(class_, assignment)]


def _other_house(store: Store, run: Run, houses: list[House]) -> list[str]:
    """A house is its rules, whatever it is called."""
    first = _first_round(store, run)
    if first is None or not houses or any(replace(first.house, name=each.name) == each for each in houses):
        return []
    return [f"under '{first.house.name}', whose rules are not the assignment's"]


def _other_audition(store: Store, run: Run, *, shift: bool) -> list[str]:
    """Neither kind stands in for the other: a shift has more kinds of work, and separate rounds more hands."""
    first = _first_dealt(store, run)
    if first is None or is_of_a_shift(first) == shift:
        return []
    return ["separate rounds, not a shift" if shift else "a shift, not separate rounds"]


def _first_round(store: Store, run: Run) -> Round | None:
    first = _first_dealt(store, run)
    return first.round if first else None


def _first_dealt(store: Store, run: Run) -> Item | None:
    items = map(store.item, history.items_dealt(store, run))
    return next((item for item in items if item and item.round), None)
