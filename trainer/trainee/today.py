"""Today's plan. It is made from the work of earlier days, so it holds still while it is being done.

The schedule of reviews is worked out from the saved answers, so it travels with them.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from trainer.formats.packs.reader import Pack
from trainer.game.rounds import Round
from trainer.game.skills import Skill
from trainer.game.steps import StepName, skill_of
from trainer.game.value import replace
from trainer.library.finding import lesson_number
from trainer.library.game_lessons import teaching_order
from trainer.practice.drills.drill import DRILL_FOR_TOPIC, DRILLS, Drill
from trainer.practice.items import Item, RoundItem, WatchItem
from trainer.practice.plans import AUDITION, Plan, RunKind, RunSource, pack_plan
from trainer.storage import history
from trainer.text.drills import DRILL_SUMMARIES
from trainer.text.numbers import counted
from trainer.trainee.account import Account
from trainer.trainee.days import DAY, coming_day, day_of, start_of
from trainer.trainee.readiness import Readiness, SkillCheck, Weakness, readiness
from trainer.trainee.topics import Topic, called_for, drill_for, target_of, topic_name

MINUTES = 15
_DATE_SETTING = "audition"
_REVIEW_MINUTES, _LEAST_DRILL_MINUTES, _MOST_STEPS = 3, 3, 5
_LAST_DAYS = 3  # with so few left, a mock audition is sat whatever else is missing
_SEATS = 3
# Rough seconds for each
_BETWEEN_ANSWERS, _A_STEP, _AN_ITEM, _A_SEAT, _AN_INTRO = 2, 3, 10, 15, 60
REVIEW = RunSource(RunKind.REVIEW)
_INTERVALS = (1, 3, 7, 14)  # in days: after the miss, and then after each clean review
_KEY = "review-"  # and the hash of the item that was first missed, so that its reviews can be found
_DAYS_BACK, _MOST_MISSES = 60, 400


class SkillDrill(NamedTuple):
    skill: Topic
    minutes: int

    @property
    def source(self) -> RunSource:
        """Not the drill's own, as a best score on a few items is none on twenty."""
        return RunSource(RunKind.DAY_PLAN, self.skill)

    def plan(self, account: Account, seed: int) -> Plan:
        name = drill_for(self.skill)
        an_answer = target_of(self.skill, account.standards) + _BETWEEN_ANSWERS
        each = _SEATS * _A_SEAT if DRILLS[name].whole_table else an_answer
        drill = Drill(name, account.drill_house, seed, level=account.standards.level, seats=_SEATS)
        return replace(drill.plan(max(round(60 * self.minutes / each), 1)), source=self.source)


class PlanStep(NamedTuple):
    label: str
    why: str
    minutes: int
    done: bool
    work: Pack | list[Item] | SkillDrill | None  # a lesson, misses, a drill, or else the mock audition


class DayPlan(NamedTuple):
    today: date
    audition: date | None
    steps: list[PlanStep]
    readiness: Readiness  # with today's work

    @property
    def days_left(self) -> int | None:
        return (self.audition - self.today).days if self.audition else None


def day_plan(account: Account) -> DayPlan:
    today, audition = day_of(account.store.now()), _audition_date(account)
    midnight = start_of(today)
    this_morning = readiness(account, today, until=midnight)

    def done(source: RunSource) -> bool:
        return history.has_finished(account.store, account.trainee, source, since=midnight)

    steps = []
    close = audition is not None and 0 < (audition - today).days <= _LAST_DAYS
    if this_morning.audition and (close or not this_morning.gaps):
        steps.append(PlanStep("Mock audition", this_morning.audition, account.standards.minutes, done(AUDITION), None))
    elif lesson := _next_lesson(account, midnight):
        label, source = f"Lesson {lesson_number(lesson)}: {lesson.title}", pack_plan(lesson).source
        steps.append(PlanStep(label, "", _lesson_minutes(lesson), done(source), lesson))
    if missed := list(_as_many_as_fit(_due_items(account, today))):
        label = f"Redo {counted(len(missed), 'earlier mistake')}"
        about = "A mistake comes back the next day. If you get it right, it comes back after 3, 7 and 14 days."
        minutes = min(ceil(sum(map(_seconds, missed)) / 60), _REVIEW_MINUTES)
        steps.append(PlanStep(label, about, minutes, done(REVIEW), missed))
    left = max(MINUTES - sum(step.minutes for step in steps), _LEAST_DRILL_MINUTES if this_morning.gaps else 0)
    now = readiness(account, today, until=start_of(today + timedelta(days=1)))
    said = {check.skill: check.said for check in now.skills}  # the steps hold still, but their figures keep up
    for check, minutes in _share_out(left, this_morning.skills[: _MOST_STEPS - len(steps)]):
        label, drill = f"Drill: {topic_name(check.skill).lower()}", SkillDrill(check.skill, minutes)
        why = said[check.skill] or f"{DRILL_SUMMARIES[drill_for(check.skill)]}."
        steps.append(PlanStep(label, why, minutes, done(drill.source), drill))
    return DayPlan(today, audition, steps, now)


def set_audition_date(account: Account, text: str) -> None:
    """Raises `BadValue`."""
    day = coming_day(text, day_of(account.store.now()))
    account.store.remember(account.trainee, _DATE_SETTING, day.isoformat() if day else "")


def _audition_date(account: Account) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(account.store.settings(account.trainee).get(_DATE_SETTING, ""))
    return None


def _next_lesson(account: Account, midnight: float) -> Pack | None:
    """The first that is not passed, leaving out those on work that this house does not have."""
    passed = history.sources_passed(account.store, account.trainee, until=midnight)
    unused = set(DRILL_FOR_TOPIC) - set(called_for(account.drill_house, account.standards))

    def is_on_other_work(lesson: Pack) -> bool:
        """A round with a buy-in opens with the deal too, so that step says nothing."""
        rounds = [
            any(skill_of(step) in unused and step.do is not StepName.DEAL for step in each.round.steps)
            for each in lesson.entries
        ]
        return 2 * sum(rounds) >= len(rounds)

    lessons = sorted(account.lessons_to_plan(), key=lambda each: teaching_order(each.path))
    to_pass = (each for each in lessons if pack_plan(each).source not in passed)
    return next((each for each in to_pass if not is_on_other_work(each)), None)


def _round_seconds(round_: Round, skills: Sequence[Skill]) -> int:
    return _A_STEP * (1 + sum(skill_of(step) in skills for step in round_.steps))


def _lesson_minutes(lesson: Pack) -> int:
    rounds = sum(_round_seconds(each.round, each.skills) for each in lesson.entries)
    return round((_AN_INTRO + rounds + _AN_ITEM * len(lesson.questions)) / 60)


def _seconds(item: Item) -> int:
    return max(_round_seconds(item.round, item.skills), _AN_ITEM) if isinstance(item, RoundItem) else _AN_ITEM


def _as_many_as_fit(items: Iterable[Item]) -> Iterator[Item]:
    seconds = 0
    for item in items:
        yield item
        seconds += _seconds(item)
        if seconds >= 60 * _REVIEW_MINUTES:
            return


def _share_out(minutes: int, weakest: list[SkillCheck]) -> list[tuple[SkillCheck, int]]:
    """Each minute goes to the skill that has had the least for its need."""
    weights = {Weakness.INACCURATE: 4, Weakness.SLOW: 3, Weakness.UNPROVEN: 2, Weakness.NONE: 1}
    shares = dict.fromkeys(weakest, 0)
    for _ in range(minutes):
        shares[min(shares, key=lambda each: (shares[each] + 0.5) / weights[each.weakness])] += 1
    return [(check, share) for check, share in shares.items() if share]


class _Schedule(NamedTuple):
    cleared: int  # clean reviews since the last miss
    last: float

    @property
    def due(self) -> date:
        if self.cleared >= len(_INTERVALS):
            return date.max
        return day_of(self.last) + timedelta(days=_INTERVALS[self.cleared])


def _origin(go: history.ItemGo) -> str:
    return go.key.removeprefix(_KEY) if go.key and go.key.startswith(_KEY) else go.item


def _due_items(account: Account, today: date) -> Iterator[Item]:
    """As things stood when the day began. Those that have just come due go first, so a backlog delays nothing new."""
    store, trainee, until = account.store, account.trainee, start_of(today)
    since = until - _DAYS_BACK * DAY
    schedules: dict[str, _Schedule] = {}
    for go in history.missed_goes(store, trainee, since=since, until=until, most=_MOST_MISSES):
        schedules.setdefault(_origin(go), _Schedule(0, go.at))
    for go in sorted(history.clean_goes(store, trainee, REVIEW, since=since, until=until), key=lambda go: go.at):
        if (schedule := schedules.get(_origin(go))) and day_of(go.at) >= schedule.due:
            schedules[_origin(go)] = _Schedule(schedule.cleared + 1, go.at)
    due = [hash_ for hash_, schedule in schedules.items() if schedule.due <= today]
    for hash_ in sorted(due, key=lambda each: schedules[each].due, reverse=True):
        item = store.item(hash_)
        # A watched round's mistake is no surprise a second time.
        if item and not isinstance(item, WatchItem) and not account.is_closed(item):
            yield replace(item, key=_KEY + hash_)
