"""Today's plan, the sprints and the payout ladder, as lines of the menu."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from trainer.formats.packs.reader import Pack
from trainer.game.money import Money
from trainer.game.value import replace
from trainer.practice.drills.drill import new_seed
from trainer.practice.plans import Mode, Plan, fixed_plan
from trainer.practice.session import Session
from trainer.text import plan as words
from trainer.text.drills import DRILL_SUMMARIES, drill_label
from trainer.text.skills import SKILL_NAMES
from trainer.text.sprints import LADDER_ABOUT, LADDER_TITLE, SPRINTS_ABOUT
from trainer.trainee import reviews, sprints
from trainer.trainee.days import day_in_words
from trainer.trainee.menu_items import Blank, MenuItem, MenuSection
from trainer.trainee.readiness import Readiness, TraineeProfile
from trainer.trainee.today import DayPlan, PlanStep, SkillDrill

_GAP_MINUTES = 3


class PlanHost(Protocol):
    """What these need of the account."""

    level: int

    @property
    def profile(self) -> TraineeProfile: ...
    def start(self, plan: Plan, mode: Mode | None = None) -> Session: ...
    def audition(self, seed: int) -> Session: ...
    def sprint(self, name: str, seed: int) -> Session: ...
    def climb(self, bets: list[Money], seed: int) -> Session: ...
    def set_audition_date(self, text: str) -> None: ...


def today_section(
    account: PlanHost, plan: DayPlan, lesson: Callable[[Pack], MenuItem[Session]]
) -> MenuSection[Session]:
    to_do = next((step for step in plan.steps if not step.done), None)
    steps = [
        replace(
            lesson(step.work)
            if isinstance(step.work, Pack)
            else MenuItem("", step.why, start=partial(_begin, account, step)),
            label=step.label,
            status=words.DONE if step.done else f"{step.minutes} min",
            is_next=step is to_do,
        )
        for step in plan.steps
    ]
    return MenuSection(plan.heading, [*steps, _verdict(account, plan.readiness), _date(account, plan)])


def _begin(account: PlanHost, step: PlanStep) -> Session:
    """In practice mode whatever the menu is set to, as only unaided work counts and a miss should be explained."""
    if isinstance(step.work, SkillDrill):
        return _drill(account, step.work)
    if isinstance(step.work, list):
        return account.start(fixed_plan(words.REVIEW_TITLE, reviews.SOURCE, step.work), Mode.PRACTICE)
    return account.audition(new_seed())


def _drill(account: PlanHost, drill: SkillDrill) -> Session:
    return account.start(drill.plan(account.profile, new_seed()), Mode.PRACTICE)


def _verdict(account: PlanHost, found: Readiness) -> MenuItem[Session]:
    standards = account.profile.standards
    said = words.verdict(found.missing, school=standards.school, own=standards.own)
    if not found.missing:
        return MenuItem(words.READY_LABEL, f"{said}.", "ready")
    gaps = [
        MenuItem(
            SKILL_NAMES[gap.skill],
            gap.said,
            gap.weakness.name.lower(),
            partial(_drill, account, SkillDrill(gap.skill, _GAP_MINUTES)),
        )
        for gap in found.gaps
    ]
    if found.audition:
        gaps.append(MenuItem("Mock audition", found.audition, "to pass", lambda: account.audition(new_seed())))
    names = ", ".join(gap.label.lower() for gap in gaps)
    return MenuItem(words.READY_LABEL, f"{said}: {names}.", "not yet", further=lambda: gaps)


def _date(account: PlanHost, plan: DayPlan) -> MenuItem[Session]:
    blank = Blank(words.DATE_ASK, account.set_audition_date)
    if plan.audition is None or plan.days_left is None:
        return MenuItem(words.DATE_LABEL, words.DATE_ABOUT, "not set", blank=blank)
    about = words.audition_on(day_in_words(plan.audition), plan.days_left)
    return MenuItem(words.DATE_LABEL, about, words.countdown(plan.days_left), blank=blank)


def sprints_offer(account: PlanHost) -> MenuItem[Session]:
    def sprint(name: str) -> Session:
        return account.sprint(name, new_seed())

    def each() -> list[MenuItem[Session]]:
        best = sprints.bests_at(account.profile.store, account.profile.trainee, account.level)
        return [
            MenuItem(
                drill_label(name), f"{about}.", f"best {best[name]}" if name in best else "", partial(sprint, name)
            )
            for name, about in DRILL_SUMMARIES.items()
        ]

    return MenuItem("Sprints", SPRINTS_ABOUT, further=each, is_folder=True)


def ladder_offer(account: PlanHost) -> MenuItem[Session]:
    def climb(bets: list[Money]) -> Session:
        return account.climb(bets, new_seed())

    def stretches() -> list[MenuItem[Session]]:
        from trainer.trainee.ladder import ladder_of

        whole = ladder_of(account.profile)
        gaps = MenuItem("Drill the gaps", f"{whole.terms} {whole.counts}", whole.status, partial(climb, whole.gaps()))
        parts = [
            MenuItem(each.span, each.in_words, each.status, partial(climb, [rung.bet for rung in each.rungs]))
            for each in whole.stretches()
        ]
        return [gaps, *parts]

    return MenuItem(LADDER_TITLE, LADDER_ABOUT, further=stretches, is_folder=True)
