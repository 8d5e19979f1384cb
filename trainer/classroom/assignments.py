"""What an assignment deals, and on what terms."""

import random
from functools import lru_cache
from urllib.parse import urlsplit

from trainer.formats.houses.reader import load_house
from trainer.game.house import House
from trainer.game.value import replace
from trainer.library.classes import Assignment, Class
from trainer.practice.drills.drill import DRILLS, Drill, DrillItems, audition_plan, new_seed, rounds_dealt
from trainer.practice.plans import Mode, Plan, RunKind, RunSource, pack_plan, part_intros, parts_plan
from trainer.storage.rows import Run
from trainer.storage.sittings import Sittings
from trainer.text.drills import drill_label
from trainer.text.numbers import counted
from trainer.text.side_bets import NAMES


def source_of(assignment: Assignment) -> RunSource:
    """A link's is of another kind, so that an id that changes hands never makes an opening into an attempt."""
    return RunSource(RunKind.LINK if assignment.link else RunKind.ASSIGNMENT, assignment.key)


def house_of(class_: Class, assignment: Assignment) -> House:
    """For what is generated. A pack is already under its house."""
    return assignment.house or class_.house or load_house()


def minutes_of(class_: Class, assignment: Assignment) -> int | None:
    """The time limit, with any more that this student has been given."""
    dealt_as_set = assignment.pack or assignment.drill or not assignment.is_dealt
    minutes = assignment.minutes if dealt_as_set else class_.standards.minutes
    return minutes and minutes + assignment.extra_minutes


def with_extra_time(plan: Plan, assignment: Assignment) -> Plan:
    """A deal is kept without it, so that it can be given or taken back part way."""
    return replace(plan, seconds=plan.seconds and plan.seconds + 60 * assignment.extra_minutes)


def with_part_intros(plan: Plan, assignment: Assignment, mode: Mode) -> Plan:
    """Each pack of a list is explained as it begins. If the clock never stops, all are explained before it starts."""
    if not assignment.parts or mode is Mode.EXAM or plan.seconds:
        return plan
    return replace(plan, intro="", part_intros=part_intros(plan, assignment.parts))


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
        house_of(class_, assignment),
        seed,
        level=assignment.level,
        seats=assignment.seats,
        bets=assignment.bets,
        bet=assignment.bet,
    )


def plan_of(class_: Class, assignment: Assignment, attempt: int) -> Plan:
    house, seed = house_of(class_, assignment), seed_of(assignment, attempt)
    if assignment.pack and assignment.parts:
        plan = parts_plan(assignment.pack, assignment.parts)
    elif assignment.pack:
        plan = pack_plan(assignment.pack)
    elif assignment.drill:
        plan = drill_of(class_, assignment, seed).plan(assignment.count)
    else:
        plan = audition_plan(house, class_.standards, seed)
    if (assignment.is_exam or assignment.minutes) and not plan.paced:  # so that no clock starts unawares
        silent = " There are no hints, and no comment until the end." if assignment.is_exam else ""
        plan = replace(plan, intro=f"{terms(class_, assignment)}{silent}\n\n{plan.intro}".strip(), example=None)
    seconds = assignment.minutes * 60 if assignment.minutes else plan.seconds
    return replace(
        plan, title=assignment.title, source=source_of(assignment), pass_mark=assignment.pass_mark, seconds=seconds
    )


def plan_as_dealt(sittings: Sittings, class_: Class, assignment: Assignment, run: Run) -> Plan:
    if kept := sittings.find(run.id):
        return kept[1]
    # The kept deal is lost. A seed that is given as practice's is used as it is, so this deals the same again.
    return plan_of(class_, replace(assignment, seed=run.seed, mode="practice"), 1)


def made_once(plan: Plan) -> Plan:
    """For a deal that the class shares: a round is made for whoever reaches it first, except in a shift."""
    dealt = plan.items
    if not (isinstance(dealt, DrillItems) and dealt.count and DRILLS[dealt.drill.name].make):
        return plan
    numbers = range(1, dealt.count + 1)
    return replace(plan, items=lambda: (_shared_item(dealt.drill, number) for number in numbers))


_shared_item = lru_cache(maxsize=512)(Drill.item)


def terms(class_: Class, assignment: Assignment) -> str:
    """'6 rounds in 15 minutes, in exam mode. The pass mark is 80%.'"""
    if assignment.check_off:
        return "A hands-on skill."
    if assignment.link:
        return f"Something to read or watch, at {urlsplit(assignment.link).hostname}."
    minutes, bets, house = minutes_of(class_, assignment), assignment.bets, house_of(class_, assignment)
    if assignment.pack:
        what = assignment.pack.size
    elif assignment.drill and DRILLS[assignment.drill].whole_table:
        what = rounds_dealt(assignment.count, assignment.seats, shift=assignment.drill == "shift")
    elif assignment.drill:
        what = f"{counted(assignment.count, 'question')} of the {drill_label(assignment.drill).lower()} drill"
        what += f", on {NAMES[assignment.bet]}" if assignment.bet else ""
    else:
        school, bets = class_.standards, class_.standards.bets
        what = rounds_dealt(school.rounds, school.seats, shift=school.shift)
    limit = f" in {counted(minutes, 'minute')}" if minutes else ""
    mark = "" if assignment.pass_mark is None else f" The pass mark is {assignment.pass_mark:g}%."
    stakes = f" Bets are {bets.in_words(house)}." if bets else ""
    where = f" The house is {house.name}." if assignment.house else ""
    return f"{what}{limit}, in {assignment.mode} mode.{where}{stakes}{mark}"
