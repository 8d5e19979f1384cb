"""A whole term, ready made: each week's lessons, drills, hands-on skills and test, and then the audition."""

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from trainer.formats.dates import WITH_A_TIME, typed_date
from trainer.formats.problems import BadValue, quoted
from trainer.game.house import House
from trainer.library import finding
from trainer.library.assignment_keys import ONLY_FOR_DRILLS
from trainer.library.set_packs import lesson_name
from trainer.teaching.syllabus import HandsOn, Practice, drills_for, lessons_for, skills_for
from trainer.text.numbers import counted

WrittenAssignment = dict[str, str | list[str]]

FEWEST_WEEKS, MOST_WEEKS = 1, 16
USUAL_WEEKS = 6
_SHORT = 2  # weeks, or fewer: there is time only for what is essential
_DRILLS_A_WEEK = 4  # at least, once so many have been taught
_WHOLE_TABLE = ONLY_FOR_DRILLS["seats"]
_LAST_YEAR = 2099  # that a class file's dates can have


def first_day(text: str) -> date:
    """Raises `BadValue`."""
    try:
        typed = typed_date(text)
    except BadValue as error:  # whose example offers a time of day
        raise BadValue(error.cause, error.fix.replace(WITH_A_TIME, "")) from None
    if typed.at is not None:
        raise BadValue(f"{quoted(text)} has a time of day, and a term starts on a day.", "Give the date alone.")
    return typed.day


def term(house: House, starts: date, weeks: int) -> list[WrittenAssignment]:
    """The assignments as a class file has them. Raises `BadValue`."""
    if not FEWEST_WEEKS <= weeks <= MOST_WEEKS:
        raise BadValue(f"A term cannot have {counted(weeks, 'week')}.", f"Choose from {FEWEST_WEEKS} to {MOST_WEEKS}.")
    if starts > date(_LAST_YEAR, 12, 31) - timedelta(weeks=weeks, days=-1):
        raise BadValue(f"The term would end after {_LAST_YEAR}.", "Check the year.")
    timetable, assignments = _Timetable(house, weeks), []
    for week in range(1, weeks + 1):
        opens = starts + timedelta(weeks=week - 1)
        when = {"unit": f"Week {week}", "opens": opens.isoformat(), "due": (opens + timedelta(days=6)).isoformat()}
        assignments += [{**each, **when} for each in timetable.work_of(week)]
    return assignments


class _Timetable:
    """The lessons take the first two thirds of the term. The rest is for speed, at fuller tables."""

    def __init__(self, house: House, weeks: int) -> None:
        self.weeks, self.lessons = weeks, lessons_for(house)
        self.lesson_weeks = -(-weeks * 2 // 3)
        # Rounded so that any week with a lesson more comes early, when the lessons are easiest.
        self.week_of = {name: n * self.lesson_weeks // len(self.lessons) + 1 for n, name in enumerate(self.lessons)}
        self.drills = [each for each in drills_for(house) if each.essential or weeks > _SHORT]
        skills = [each for each in skills_for(house) if each.essential or weeks > _SHORT]
        self.skills = {
            each: max(self.week_of[each.after], n * weeks // len(skills) + 1) for n, each in enumerate(skills)
        }
        self.skills[skills[-1]] = weeks
        self.last_set: dict[Practice, int] = {}  # the week

    def work_of(self, week: int) -> Iterator[WrittenAssignment]:
        """Call it for each week in turn."""
        known, new = sorted(self.last_set, key=self.last_set.__getitem__), []
        for name in (name for name in self.lessons if self.week_of[name] == week):
            yield _lesson(name, self.lessons[name])
            for practice in (each for each in self.drills if each.after == name):
                new.append(practice)
                yield self._drill(practice, week, level=2 if self.weeks <= _SHORT else 1)
        # Whole rounds come every week once they can. Of the rest, what has waited longest comes first.
        again = sorted(known, key=lambda each: each.drill not in _WHOLE_TABLE)[: max(_DRILLS_A_WEEK - len(new), 1)]
        for practice in again:
            yield self._drill(practice, week, level=3 if week > max(self.lesson_weeks, self.weeks - 2) else 2)
        yield from (_check_off(skill) for skill, its_week in self.skills.items() if its_week == week)
        yield self._test(week, new or known)
        if week == self.weeks:
            yield {"title": "Mock audition", "id": "audition", "audition": "yes", "attempts": "2"}

    def _drill(self, practice: Practice, week: int, *, level: int) -> WrittenAssignment:
        self.last_set[practice] = week
        names = {"title": f"{practice.title}, week {week}", "id": f"week-{week}-{practice.drill}"}
        return {**names, **self._dealt(practice.drill, week), "level": str(level), "pass_mark": "80"}

    def _test(self, week: int, practised: list[Practice]) -> WrittenAssignment:
        """A drill is dealt afresh for each attempt, so no practice can give it away."""
        at_table = any(each.drill == "table" for each in self.last_set)
        tested = (
            "table" if at_table else max(practised, key=lambda each: (each.essential, self.drills.index(each))).drill
        )
        terms = {"mode": "exam", "minutes": "20" if at_table else "10", "pass_mark": "80", "attempts": "2"}
        level = "2" if week >= self.lesson_weeks else "1"
        names = {"title": f"Week {week} test", "id": f"week-{week}-test"}
        return {**names, **self._dealt(tested, week), "level": level, **terms}

    def _dealt(self, drill: str, week: int) -> dict[str, str]:
        if drill not in _WHOLE_TABLE:
            return {"drill": drill, "count": "10" if drill == "errors" else "20"}
        # From three seats to the audition's seven, between the first whole round and the last week.
        first = next(self.week_of[each.after] for each in self.drills if each.drill == "table")
        seats = 3 + 4 * (week - first) // (self.weeks - first) if self.weeks > first else 5
        return {"drill": drill, "count": "10", "seats": str(seats)}


def _lesson(name: str, path: Path) -> WrittenAssignment:
    (pack,) = finding.packs_in(path)
    return {"title": pack.title, "id": f"lesson-{name}", "pack": lesson_name(path), "mode": "learn"}


def _check_off(skill: HandsOn) -> WrittenAssignment:
    return {"title": skill.title, "id": f"skill-{skill.name}", "check_off": "yes", "criteria": list(skill.criteria)}
