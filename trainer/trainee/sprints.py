"""One-minute sprints, and a trainee's best at each."""

from datetime import date
from typing import NamedTuple

from trainer.game.value import replace
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import Mode, RunKind, RunSource
from trainer.practice.scoring.verdict import SPRINT_ACCURACY, SPRINT_SECONDS, sprint_score
from trainer.practice.session import Session
from trainer.storage import history
from trainer.text.drills import DRILL_SUMMARIES
from trainer.trainee.account import Account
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


def personal_bests(account: Account) -> list[PersonalBest]:
    best: dict[RunSource, history.RunScore] = {}
    for run in history.sprint_scores(account.store, account.trainee):
        if sprint_score(run.clean, run.out_of) > (best[run.source].clean if run.source in best else 0):
            best[run.source] = run
    return [
        PersonalBest(drill, level, found.clean, day_of(found.finished))
        for drill in DRILL_SUMMARIES
        for level in _LEVELS
        if (found := best.get(_source(drill, level)))
    ]


def bests_at_level(account: Account) -> dict[str, int]:
    """By drill."""
    return {each.drill: each.score for each in personal_bests(account) if each.level == account.level}


def start_sprint(account: Account, name: str, seed: int) -> Session:
    """It has no end but its clock, and is never taken up again."""
    store, best = account.store, bests_at_level(account).get(name, 0)
    before = f"Your best is {best}." if best else "This is your first sprint."
    drill = Drill(name, account.drill_house, seed, level=account.level, seats=1)
    about = f"{DRILL_SUMMARIES[name]}. {drill.lent}".strip()
    plan = replace(
        drill.plan(seconds=SPRINT_SECONDS),
        title=f"Sprint: {name}",
        source=_source(name, account.level),
        intro=f"{about}\n\nYou have one minute. Your score is how many you get right. "
        f"To score, you need {SPRINT_ACCURACY}% right. {before}",
        to_beat=best,
    )
    return store.session(store.new_run(account.trainee, plan, Mode.PRACTICE), plan, account.standards)
