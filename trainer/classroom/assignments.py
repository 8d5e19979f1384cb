"""What an assignment deals, and on what terms."""

import random
from dataclasses import replace

from trainer.formats.houses import load_house
from trainer.library.classes import Assignment, Class
from trainer.practice.drills.audition import audition_plan
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.drill import Drill, new_seed
from trainer.practice.plans import Mode, Plan, pack_plan
from trainer.practice.verdict import Terms
from trainer.storage.store import ASSIGNMENT_PREFIX
from trainer.text.audition import dealt
from trainer.text.numbers import counted


def source_of(assignment: Assignment) -> str:
    return ASSIGNMENT_PREFIX + assignment.key


def seed_of(assignment: Assignment, attempt: int) -> int:
    """A seed in the class file gives every student the same rounds; in an exam, other ones at each attempt."""
    if assignment.seed is None:
        return new_seed()
    if assignment.is_exam:
        return random.Random(f"{assignment.seed} attempt {attempt}").randrange(10**9)
    return assignment.seed


def drill_of(class_: Class, assignment: Assignment, seed: int) -> Drill:
    return Drill(
        assignment.drill,
        class_.house or load_house(),
        seed,
        level=assignment.level,
        seats=assignment.seats,
        bets=assignment.bets,
        bet=assignment.bet,
    )


def plan_of(class_: Class, assignment: Assignment, attempt: int) -> Plan:
    house, seed = class_.house or load_house(), seed_of(assignment, attempt)
    if assignment.pack:
        plan = pack_plan(assignment.pack)
    elif assignment.drill:
        plan = drill_of(class_, assignment, seed).plan(assignment.count)
    else:
        plan = audition_plan(house, class_.standards, seed)
    if assignment.is_exam and not plan.paced:
        intro = f"{terms(class_, assignment)} There are no hints, and no comment until the end.\n\n{plan.intro}"
        plan = replace(plan, intro=intro.strip())
    seconds = assignment.minutes * 60 if assignment.minutes else plan.seconds
    return replace(
        plan, title=assignment.title, source=source_of(assignment), pass_mark=assignment.pass_mark, seconds=seconds
    )


def wanted_terms(class_: Class, assignment: Assignment) -> Terms:
    return plan_of(class_, assignment, 1).terms(Mode(assignment.mode), class_.standards)


def terms(class_: Class, assignment: Assignment) -> str:
    """'6 rounds in 15 minutes, in exam mode. The pass mark is 80%.'"""
    minutes, bets, house = assignment.minutes, assignment.bets, class_.house or load_house()
    if pack := assignment.pack:
        sizes = ((len(pack.entries), "round"), (len(pack.questions), "question"))
        what = " and ".join(counted(*size) for size in sizes if size[0])
    elif assignment.drill and DRILLS[assignment.drill].whole_table:
        what = dealt(rounds=assignment.count, seats=assignment.seats, shift=assignment.drill == "shift")
    elif assignment.drill:
        what = f"{counted(assignment.count, 'item')} of the {assignment.drill} drill"
        what += f", on {assignment.bet}" if assignment.bet else ""
    else:
        school, bets = class_.standards, class_.standards.bets
        what, minutes = dealt(rounds=school.rounds, seats=school.seats, shift=school.shift), school.minutes
    limit = f" in {counted(minutes, 'minute')}" if minutes else ""
    mark = "" if assignment.pass_mark is None else f" The pass mark is {assignment.pass_mark:g}%."
    stakes = f" Bets are {bets.in_words(house)}." if bets else ""
    return f"{what}{limit}, in {assignment.mode} mode.{stakes}{mark}"
