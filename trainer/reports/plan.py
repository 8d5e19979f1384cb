"""Today's plan and the payout ladder, as lines."""

from collections.abc import Iterator

from trainer.text import plan as words
from trainer.text.skills import SKILL_NAMES
from trainer.trainee.days import day_in_words
from trainer.trainee.ladder import Ladder
from trainer.trainee.readiness import TraineeProfile
from trainer.trainee.today import DayPlan

_ACROSS = 4


def plan_lines(plan: DayPlan, who: TraineeProfile) -> Iterator[str]:
    if plan.audition is None or plan.days_left is None:
        yield "No audition date is set. Give one with --audition, such as --audition '15 March'."
    else:
        yield words.audition_on(day_in_words(plan.audition), plan.days_left)
    yield f"House: {who.house.name}"
    yield ""
    yield plan.heading
    for step in plan.steps:
        yield f"  {words.DONE if step.done else f'{step.minutes} min':>6}  {step.label}"
    if not all(step.done for step in plan.steps):
        yield "The menu opens with these: run dealer-trainer, and press Enter."
    yield ""
    found = plan.readiness
    yield words.verdict(found.missing, school=who.standards.school, own=who.standards.own) + ".:"[bool(found.missing)]
    yield from (f"  {SKILL_NAMES[gap.skill]}: {gap.said}" for gap in found.gaps)
    if found.audition:
        yield f"  Mock audition: {found.audition}"


def ladder_lines(ladder: Ladder) -> Iterator[str]:
    yield ladder.terms
    yield ""
    width = max(len(ladder.house.money(rung.bet)) for rung in ladder.rungs)
    cells = [f"{ladder.house.money(bet):>{width}} {footing:<11}" for bet, footing in ladder.rungs]
    rows = -(-len(cells) // _ACROSS)
    for row in range(rows):
        yield " ".join(cells[row::rows]).rstrip()
    yield ""
    yield ladder.counts
