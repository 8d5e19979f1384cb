"""What an assignment deals, and where a student stands with it."""

import random
from dataclasses import replace
from typing import NamedTuple

from trainer.formats.classes import Assignment, Class
from trainer.formats.houses import load_house
from trainer.practice.drills import Drill, audition_plan, new_seed
from trainer.practice.plans import Mode, Plan, pack_plan
from trainer.practice.store import Run, Store, Trainee
from trainer.practice.verdict import per_cent
from trainer.rules.wording import counted

PREFIX = "assignment:"


def source_of(assignment: Assignment) -> str:
    return PREFIX + assignment.key


def seed_of(assignment: Assignment, attempt: int) -> int:
    """A seed in the class file gives every student the same rounds; in an exam, other ones at each attempt."""
    if assignment.seed is None:
        return new_seed()
    if assignment.is_exam:
        return random.Random(f"{assignment.seed} attempt {attempt}").randrange(10**9)
    return assignment.seed


def plan_of(class_: Class, assignment: Assignment, attempt: int) -> Plan:
    house, seed = class_.house or load_house(), seed_of(assignment, attempt)
    if assignment.pack:
        plan = pack_plan(assignment.pack)
    elif assignment.drill:
        plan = Drill(assignment.drill, house, seed, assignment.level, assignment.seats).plan(assignment.count)
    else:
        plan = audition_plan(house, class_.standards, seed)
    if assignment.is_exam and not plan.paced:
        intro = f"{terms(class_, assignment)} There are no hints, and no comment until the end.\n\n{plan.intro}"
        plan = replace(plan, intro=intro.strip())
    seconds = assignment.minutes * 60 if assignment.minutes else plan.seconds
    return replace(
        plan, title=assignment.title, source=source_of(assignment), pass_mark=assignment.pass_mark, seconds=seconds
    )


def terms(class_: Class, assignment: Assignment) -> str:
    """'6 rounds in 15 minutes, in exam mode. The pass mark is 80%.'"""
    minutes = assignment.minutes
    if pack := assignment.pack:
        sizes = ((len(pack.entries), "round"), (len(pack.questions), "question"))
        what = " and ".join(counted(*size) for size in sizes if size[0])
    elif assignment.drill == "table":
        what = f"{counted(assignment.count, 'round')} at a table of {assignment.seats}"
    elif assignment.drill:
        what = f"{counted(assignment.count, 'item')} of the {assignment.drill} drill"
    else:
        school = class_.standards
        what, minutes = f"{counted(school.rounds, 'round')} at a table of {school.seats}", school.minutes
    limit = f" in {counted(minutes, 'minute')}" if minutes else ""
    mark = "" if assignment.pass_mark is None else f" The pass mark is {assignment.pass_mark:g}%."
    return f"{what}{limit}, in {assignment.mode} mode.{mark}"


class Standing(NamedTuple):
    assignment: Assignment
    runs: list[Run]  # the attempts, the first first
    self_reported: bool = False

    @property
    def finished(self) -> list[Run]:
        return [run for run in self.runs if run.finished is not None]

    @property
    def begun(self) -> Run | None:
        return self.runs[-1] if self.runs and self.runs[-1].finished is None else None

    @property
    def may_start(self) -> bool:
        allowed = self.assignment.attempts
        return self.begun is None and (allowed is None or len(self.runs) < allowed)

    @property
    def best(self) -> int | None:
        """In per cent, of the finished attempts."""
        return max((score_of(run) for run in self.finished), default=None)

    @property
    def passed(self) -> bool | None:
        """By the pass mark as it is now. None where there is no mark, or no finished attempt."""
        mark = self.assignment.pass_mark
        if mark is None or not self.finished:
            return None
        if not (self.assignment.pack or self.assignment.drill):  # an audition is judged on its pace too
            return any(run.passed for run in self.finished)
        return any(run.out_of and (run.clean or 0) * 10_000 >= round(mark * 100) * run.out_of for run in self.finished)

    @property
    def done(self) -> bool:
        return bool(self.finished) and self.passed is not False


def score_of(run: Run) -> int:
    return min(max(per_cent(run.clean or 0, run.out_of or 0), 0), 100)


def standing(store: Store, trainee: Trainee, assignment: Assignment) -> Standing:
    """Practice from before an assignment was made an exam is no attempt at the exam."""
    runs = reversed(store.runs(trainee, source_of(assignment)))
    return Standing(assignment, [run for run in runs if run.mode == Mode.EXAM or not assignment.is_exam])
