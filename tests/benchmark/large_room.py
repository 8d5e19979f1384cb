"""A room of 1,000 students against one alone. CLASSROOM_STUDENTS and CLASSROOM_SECONDS make the run smaller."""

import asyncio

from tests.benchmark.classroom import (
    SECONDS,
    answer_times,
    count,
    enrolled,
    in_words,
    lesson,
    one_alone,
    students_wanted,
)


def measure(folder):
    alone, _ = one_alone(folder)
    path, students = enrolled(folder / "room", students_wanted(1000))
    waits = asyncio.run(lesson(path, students, SECONDS)).waits
    figure = answer_times(students, alone, 10)
    yield figure._replace(detail=f"{figure.detail}; the last waited {in_words(waits)}")
    yield count(path, students, f"of {len(students):,} students")[0]
