"""One-minute sprints, and a trainee's best at each."""

from datetime import date
from typing import NamedTuple

from trainer.game.house import House
from trainer.game.value import replace
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Plan, RunKind, RunSource
from trainer.practice.scoring.verdict import SPRINT_ACCURACY, SPRINT_SECONDS, sprint_score
from trainer.storage import history
from trainer.storage.store import Store, Trainee
from trainer.text.drills import DRILL_SUMMARIES
from trainer.trainee.days import day_of

_LEVELS = (1, 2, 3)


class PersonalBest(NamedTuple):
    drill: str
    level: int
    score: int
    day: date


def _source(drill: str, level: int) -> RunSource:
    """Each level has a best of its own."""
    return RunSource(RunKind.SPRINT, f"{drill}:{level}")


def personal_bests(store: Store, trainee: Trainee) -> list[PersonalBest]:
    best: dict[RunSource, history.RunScore] = {}
    for run in history.sprint_scores(store, trainee):
        if sprint_score(run.clean, run.out_of) > (best[run.source].clean if run.source in best else 0):
            best[run.source] = run
    return [
        PersonalBest(drill, level, found.clean, day_of(found.finished))
        for drill in DRILL_SUMMARIES
        for level in _LEVELS
        if (found := best.get(_source(drill, level)))
    ]


def bests_at(store: Store, trainee: Trainee, level: int) -> dict[str, int]:
    return {each.drill: each.score for each in personal_bests(store, trainee) if each.level == level}


def sprint_plan(name: str, house: House, *, level: int, seed: int, best: int) -> Plan:
    before = f"Your best is {best}." if best else "This is your first sprint."
    return replace(
        Drill(name, house, seed, level=level, seats=1).plan(seconds=SPRINT_SECONDS),
        title=f"Sprint: {name}",
        source=_source(name, level),
        intro=f"{DRILL_SUMMARIES[name]}.\n\nYou have one minute. Your score is how many you get right. "
        f"To score, you need {SPRINT_ACCURACY}% right. {before}",
        to_beat=best,
    )
