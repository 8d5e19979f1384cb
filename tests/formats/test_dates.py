"""Dates as people type them. 15 January 2027 is a Friday."""

from datetime import date, datetime, time

import pytest

from trainer.formats.dates import TypedDate, typed_date
from trainer.formats.problems import BadValue


@pytest.mark.parametrize(
    "text",
    [
        "2027-01-15",
        "2027/1/15",
        "15 Jan 2027",
        "15th of January, 2027",
        "Jan. 15, 2027",
        "Friday, January 15th 2027",
        "15-JAN-2027",
        "15/01/2027",
        "1/15/2027",
        "15.1.2027",
        "“fri 15 jan 2027”",
        "２０２７-０１-１５",
    ],
)
def test_a_day_in_any_usual_spelling(text):
    assert typed_date(text) == (date(2027, 1, 15), None)


@pytest.mark.parametrize(
    ("text", "at"),
    [
        (" 17:00", (17, 0)),
        ("T17:30:00", (17, 30)),
        (" at 5pm", (17, 0)),
        (", 5.30 P.M.", (17, 30)),
        (" 9:15", (9, 15)),
        (" 12 pm", (12, 0)),
        (" noon", (12, 0)),
        (" 12:30 am", (0, 30)),
        (" 05:00", (5, 0)),
        (" 17h30", (17, 30)),
    ],
)
def test_a_time_may_follow(text, at):
    read = typed_date(f"2027-01-15{text}")
    assert read == (date(2027, 1, 15), time(*at))
    assert typed_date(read.iso) == typed_date(str(read)) == read


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("03/04/2027", "Write 4 Mar 2027 or 3 Apr 2027"),
        ("15 Jan", "needs its year"),
        ("15/01/27", "needs its year"),
        ("30 Feb 2027", "no such day"),
        ("2027-15-01", "no such day"),
        ("Mon 15 Jan 2027", "is a Friday"),
        ("next week", "not a date"),
        ("", "not a date"),
        ("Jan 2027", "not a date"),
        ("1 Jan 0001", "not a date"),
        ("2027-01-15 5:00", "17:00 or 05:00"),
        ("2027-01-15 midnight", "00:00 or 23:59"),
        ("2027-01-15 25:00", "no such"),
        ("2027-01-15T17:00Z", "not a date"),
        ("2027-01-15 17", "not a date"),
        ("2027 2028 1", "not a date"),
    ],
)
def test_what_could_be_misread_is_refused(text, said):
    with pytest.raises(BadValue) as refusal:
        typed_date(text)
    assert said in f"{refusal.value.cause} {refusal.value.fix}"


def test_a_date_that_reads_the_same_either_way_is_taken():
    assert typed_date("04/04/2027").day == date(2027, 4, 4)


def test_a_day_lasts_until_midnight():
    day = TypedDate(date(2027, 1, 15))
    assert day.start == datetime(2027, 1, 15).timestamp()
    assert datetime(2027, 1, 15, 23, 59, 59).timestamp() < day.end < datetime(2027, 1, 16).timestamp()
