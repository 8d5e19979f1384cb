"""Dates as people type them. Today is Monday 3 March 2031."""

from datetime import date

import pytest

from tests.support.simulated_trainee import FIRST_DAY
from trainer.formats.problems import BadValue
from trainer.trainee.days import coming_day
from trainer.trainee.progress import streak


@pytest.mark.parametrize(
    "typed",
    [
        "2031-03-15", "2031/3/15", "15 March", "march 15", "Mar. 15th, 2031", "the 15th of March", "15mar", "15/3",
        "3/15", "15.03.2031", "3/15/31", "15-Mar-31", "Saturday 15 March", "in 12 days", " 12 DAYS ", "the 15th",
    ],
)  # fmt: skip
def test_one_day_in_many_ways(typed):
    assert coming_day(typed, FIRST_DAY) == date(2031, 3, 15)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("today", "2031-03-03"), ("tomorrow", "2031-03-04"), ("fri", "2031-03-07"), ("monday", "2031-03-10"),
        ("in two weeks", "2031-03-17"), ("in a month", "2031-04-02"), ("5 sept", "2031-09-05"), ("4/4", "2031-04-04"),
        ("10 jan", "2032-01-10"), ("2031-04-05", "2031-04-05"), ("2nd", "2031-04-02"),
    ],
)  # fmt: skip
def test_other_days(typed, day):
    assert coming_day(typed, FIRST_DAY) == date.fromisoformat(day)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("4/5", "could be Saturday 5 April 2031 or Sunday 4 May 2031"),
        ("1 March 2031", "has passed"), ("1 March", "has passed"), ("15 March 2301", "three years"),
        ("31 April", "not a date"), ("soon", "not a date"), ("March", "not a date"), ("March 2031", "not a date"),
        ("Friday 15 March", "is a Saturday"), ("-3 days", "not a date"), ("", "not a date"), ("9" * 5000, "not a date"),
        ("9999 months", "three years"), ("1 2 3 4", "not a date"), ("² march", "not a date"), ("0/0/0", "not a date"),
        ("1.5 weeks", "not a date"),
    ],
)  # fmt: skip
def test_what_is_not_one_coming_day_is_refused(typed, why):
    with pytest.raises(BadValue, match=why):
        coming_day(typed, FIRST_DAY)


@pytest.mark.parametrize(("today", "days"), [(9, 2), (10, 2), (11, 0)])
def test_days_in_a_row_last_until_a_whole_day_is_missed(today, days):
    assert streak([date(2031, 3, n) for n in (1, 2, 3, 8, 9)], date(2031, 3, today)) == (days, 3)
