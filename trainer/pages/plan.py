"""Today's plan, being ready for an audition, and its date."""

from collections.abc import Sequence
from functools import partial

from trainer.formats.packs.reader import Pack
from trainer.formats.problems import BadValue
from trainer.game.value import replace
from trainer.pages import practice
from trainer.pages.blocks import Banner, Block, Button, Buttons, Form, Page, prose
from trainer.pages.navigator import Navigator
from trainer.pages.results import deal
from trainer.practice.drills.drill import new_seed
from trainer.practice.items import Item
from trainer.practice.plans import Mode, fixed_plan
from trainer.text.numbers import counted
from trainer.trainee.days import day_in_words
from trainer.trainee.readiness import ENOUGH, RECENT_DAYS, Readiness, Weakness
from trainer.trainee.today import REVIEW, DayPlan, PlanStep, SkillDrill, day_plan, set_audition_date
from trainer.trainee.topics import topic_name

_GAP_MINUTES = 3
_GAPS = {
    Weakness.INACCURATE: "Too many mistakes",
    Weakness.SLOW: "Not fast enough yet",
    Weakness.UNPROVEN: "Not enough practice yet",
}


def plan_button(nav: Navigator, days_left: int | None) -> Button:
    status = f"{counted(days_left, 'day')} left" if days_left and days_left > 0 else ""
    about = "Today's steps, and how ready you are."
    return Button("Today's plan", nav.opens(plan_page), detail=about, status=status, icon="plan")


def next_step(nav: Navigator, steps: Sequence[PlanStep]) -> Button:
    for number, step in enumerate(steps, 1):
        if not step.done:
            about = f"About {counted(step.minutes, 'minute')}. This is step {number} of {len(steps)} in today's plan."
            return Button(step.label, partial(_begin, nav, step.work), ("next",), about)
    more = practice.what_next(nav)
    return replace(more, label="Practise some more", keys=("next",), detail=f"Today's plan is done. {more.detail}")


def _begin(nav: Navigator, work: Pack | list[Item] | SkillDrill | None) -> None:
    """In practice mode whatever the menu is set to, as only unaided work counts and a mistake should be explained."""
    account = nav.account
    if isinstance(work, Pack):
        practice.open_pack(nav, work)
    elif isinstance(work, SkillDrill):
        deal(nav, account.start(work.plan(account, new_seed()), Mode.PRACTICE))
    elif work:
        deal(nav, account.start(fixed_plan("Your earlier mistakes", REVIEW, work), Mode.PRACTICE))
    else:
        deal(nav, account.audition(new_seed()))


def plan_page(nav: Navigator) -> Page:
    plan = day_plan(nav.account)
    steps = [_step(nav, step) for step in plan.steps]
    date = Button("Audition date", nav.opens(_date_page), detail=_countdown(plan))
    blocks = [
        Buttons(_heading(plan.steps), steps, "cards"),
        Buttons("Your audition", [date], "cards"),
        *_readiness(nav, plan.readiness),
    ]
    return nav.page("Today's plan", blocks, subtitle=nav.account.drill_house.name)


def _step(nav: Navigator, step: PlanStep) -> Button:
    detail = f"{step.work.size}." if isinstance(step.work, Pack) else step.why
    button = Button(step.label, partial(_begin, nav, step.work), detail=detail, status=f"{step.minutes} min")
    return replace(button, status="done", tone="right") if step.done else button


def _heading(steps: Sequence[PlanStep]) -> str:
    minutes, left = sum(step.minutes for step in steps), sum(step.minutes for step in steps if not step.done)
    if not left:
        return "Today's plan is done"
    heading = f"Today's {counted(minutes, 'minute')}"
    return heading if left == minutes else f"{heading}, {left} left"


def _countdown(plan: DayPlan) -> str:
    if plan.audition is None or (days := plan.days_left) is None:
        return "No date is set."
    day = day_in_words(plan.audition)
    if days < 0:
        return f"Your audition was on {day}, {counted(-days, 'day')} ago."
    return f"Your audition is on {day}, in {counted(days, 'day')}." if days else f"Your audition is today, {day}."


def _readiness(nav: Navigator, found: Readiness) -> list[Block]:
    standards = nav.account.standards
    if not found.missing:
        whose = f"the standards of {standards.school or 'your school'}" if standards.own else "this program's standards"
        return [
            Banner("Ready", [f"You meet {whose}. This does not test your hands on real cards and chips."], "", "right")
        ]
    blocks: list[Block] = [Banner("Not ready yet", [f"You still have {counted(found.missing, 'thing')} to work on."])]
    for weakness, title in _GAPS.items():
        gaps = [
            Button(topic_name(gap.skill), partial(_begin, nav, SkillDrill(gap.skill, _GAP_MINUTES)), detail=gap.said)
            for gap in found.gaps
            if gap.weakness is weakness
        ]
        about = f"Each skill needs {ENOUGH} answers in the last {RECENT_DAYS} days."
        blocks.append(Buttons(title, gaps, "cards", about if weakness is Weakness.UNPROVEN else ""))
    if found.audition:
        audition = Button("Mock audition", partial(_begin, nav, None), detail=found.audition)
        blocks.append(Buttons("Not passed yet", [audition], "cards"))
    return blocks


def _date_page(nav: Navigator, typed: str = "", refusal: str = "") -> Page:
    def save(given: Sequence[str]) -> None:
        try:
            if given[0].strip():
                set_audition_date(nav.account, given[0])
            nav.back()
        except BadValue as error:
            nav.opens(_date_page, given[0], str(error), in_place=True)()

    asks = prose("When is your audition? Type a date, such as 15 March, Friday or in 3 weeks. Type none to remove it.")
    form = Form(["Audition date"], "Save", save, [typed], required=False)
    return nav.page("Audition date", [asks, prose(refusal, tone="fault"), form])
