"""The trainee's calendar, and a date as people type it."""

import re
from calendar import day_name, month_name
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from trainer.formats.problems import BadValue

DAY = 86400
_NUMBERS = {"a": 1} | {
    word: n for n, word in enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1)
}
_SPANS = {"day": 1, "week": 7, "month": 30}
_FILLERS = {"st", "nd", "rd", "th", "of", "the", "on", "in", "this", "next"}
_NO_DATE = {"none", "no", "clear", "off"}
_FURTHEST = timedelta(days=3 * 365)
_JUST_PAST = timedelta(days=30)  # such a date is more likely a slip than next year's
_FIX = "Type it like 15 March, March 15, Friday or in 3 weeks; or none, for no date."


def day_of(at: float) -> date:
    """On this machine's calendar."""
    return datetime.fromtimestamp(at).date()


def start_of(day: date) -> float:
    return datetime.combine(day, time()).timestamp()


def day_in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def coming_day(text: str, today: date) -> date | None:
    """Today or later. A date that can be read in two ways is refused, never guessed. Raises `BadValue`."""
    if text.strip().casefold() in _NO_DATE:
        return None
    words = [word for word in re.findall(r"[0-9]+|[^\W0-9]+", text[:80].casefold()) if word not in _FILLERS]
    readings = set() if text.lstrip().startswith("-") else _readings(words, today)
    coming = sorted(day for day in readings if today <= day <= today + _FURTHEST)
    if len(coming) > 1:
        either = " or ".join(map(day_in_words, coming))
        raise BadValue(f"'{text}' could be {either}.", "Type the month's name.")
    if coming:
        return coming[0]
    if readings:
        nearest = min(readings, key=lambda day: abs(day - today))
        why = "has passed" if nearest < today else "is more than three years away"
        raise BadValue(f"{day_in_words(nearest)} {why}.", "Check the year.")
    raise BadValue(f"'{text[:40]}' is not a date.", _FIX)


def _named(word: str, names: Sequence[str]) -> int | None:
    """Counted from 1."""
    return next((n for n, name in enumerate(names, 1) if len(word) >= 3 and name.lower().startswith(word)), None)


def _readings(words: list[str], today: date) -> set[date]:
    match words:
        case ["today"]:
            return {today}
        case ["tomorrow"]:
            return {today + timedelta(days=1)}
        case [count, span] if span.removesuffix("s") in _SPANS:
            number = int(count) if re.fullmatch("[0-9]{1,4}", count) else _NUMBERS.get(count)
            return set() if number is None else {today + timedelta(days=number * _SPANS[span.removesuffix("s")])}
        case [first, *rest] if weekday := _named(first, day_name[:]):
            if not rest:
                return {today + timedelta(days=(weekday - today.isoweekday() - 1) % 7 + 1)}
            days = _calendar_dates(rest, today)
            if len(days) == 1 and min(days).isoweekday() != weekday:
                raise BadValue(f"That date is a {min(days):%A}.", "Check it, or leave out the weekday.")
            return {day for day in days if day.isoweekday() == weekday}
        case [figure] if re.fullmatch("[0-9]{1,2}", figure):
            coming = (today + timedelta(days=n) for n in range(62))
            return set([day for day in coming if day.day == int(figure)][:1])
    return _calendar_dates(words, today)


def _calendar_dates(words: list[str], today: date) -> set[date]:
    figures = [word for word in words if re.fullmatch("[0-9]{1,4}", word)]
    months = [month for word in words if (month := _named(word, month_name[1:]))]
    if len(figures) + len(months) != len(words) or len(months) > 1 or len(words) not in (2, 3):
        return set()
    numbers = list(map(int, figures))
    year = None
    if year_first := len(words) == 3 and len(figures[0]) == 4:
        year = numbers.pop(0)
    elif len(words) == 3:
        year = numbers.pop() + (2000 if len(figures[-1]) <= 2 else 0)
    month, day = *months, *numbers
    orders = [(month, day)] if months or year_first else [(month, day), (day, month)]
    found = set()
    for month, day in orders:
        with suppress(ValueError):
            earliest = today - _JUST_PAST
            next_year = (month, day) < (earliest.month, earliest.day)
            found.add(date(earliest.year + next_year if year is None else year, month, day))
    return found
