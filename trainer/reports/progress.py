"""A trainee's progress, as lines for the screen and the terminal, and as JSON."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from trainer.reports.charts import bar, columns, on_scale
from trainer.storage.history import RECENT
from trainer.text import sprints as words
from trainer.text.drills import drill_label
from trainer.text.mistakes import MISTAKES
from trainer.trainee.progress import Day, Progress

_TREND_DAYS = 11
_MOST_MISTAKES = 6


def _accuracy(day: Day) -> float:
    return 100 * day.right / day.answers


def progress_lines(progress: Progress, width: int = 76) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is a heading."""
    if not progress.topics:
        yield "Nothing yet. Deal a lesson or a drill, and it will show here.", False
        return
    yield f"{'Skill':<16}{'Mastery':<9}{'Answers':>7}  {f'Last {RECENT}':<16}{'Time/target':<13}By day", True
    for topic in progress.topics:
        time = (
            "" if topic.seconds is None else f"{topic.seconds:.1f}" + (f"/{topic.target:g} s" if topic.target else " s")
        )
        (trend,) = columns([_accuracy(day) for day in topic.days[-_TREND_DAYS:]], 100)
        accuracy = f"{topic.accuracy:>3}% {bar(topic.accuracy, 100, 10)}"
        yield f"{topic.name:<16}{topic.mastery:<9}{topic.answers:>7,}  {accuracy:<16}{time:<13}{trend}", False
    if hinted := sum(topic.hinted for topic in progress.topics):
        yield f"Right only with a hint, so no fault but not yet known: {hinted} of the last answers.", False
    yield words.days_in_a_row(*progress.streak), False
    if progress.bests:
        yield "", False
        yield words.BESTS, True
        for best in progress.bests:
            yield f"{best.score:>6} {drill_label(best.drill)}, level {best.level}, on {_short(best.day)}", False
    if progress.mistakes:
        yield "", False
        yield "Most frequent mistakes", True
        for mistake, times in progress.mistakes[:_MOST_MISTAKES]:
            yield f"{times:>6,} {bar(times, progress.mistakes[0][1], 10)} {MISTAKES[mistake].label}", False
    room = (width - 7) // 2
    days, paces = progress.days[-room:], progress.paces[-room:]
    dates = [day.day for day in days]
    yield from _chart("Right answers, on each day of practice", dates, [_accuracy(day) for day in days], 100, "%")
    if slowest := max(day.seconds or 0 for day in days):
        yield from _chart("Seconds for an answer", dates, [day.seconds for day in days], slowest, " s")
    if rates := [pace.hands_an_hour for pace in paces]:
        yield from _chart(words.hands_an_hour(rates[-1]), [pace.day for pace in paces], rates, max(rates), "")


def _short(day: date) -> str:
    return f"{day.day} {day:%b}"


def _chart(
    title: str, days: Sequence[date], values: Sequence[float | None], most: float, unit: str
) -> Iterator[tuple[str, bool]]:
    yield "", False
    yield title, True
    rows = columns(values, most, 4, 2 if len(days) > 16 else 4)
    for label, row in zip((on_scale(most, unit), "", "", "0"), rows, strict=True):
        yield f"{label:>6} {row}", False
    first, last = _short(days[0]), _short(days[-1])
    yield (
        f"{'':7}{first}{last.rjust(max(len(rows[0]) - len(first) - 1, len(last) + 1)) if len(days) > 1 else ''}",
        False,
    )


def progress_json(progress: Progress) -> dict[str, Any]:
    def days(listed: list[Day]) -> list[dict[str, Any]]:
        return [day._asdict() | {"day": day.day.isoformat()} for day in listed]

    trainee = progress.trainee
    return {
        "trainee": {"name": trainee.name, "student_id": trainee.student_id, "email": trainee.email},
        "answers": sum(topic.answers for topic in progress.topics),
        "skills": [
            {
                "skill": t.topic,
                "mastery": t.mastery,
                "answers": t.answers,
                "accuracy": t.accuracy,
                "seconds": t.seconds,
                "target": t.target,
                "days": days(t.days),
            }
            for t in progress.topics
        ],
        "days": days(progress.days),
        "mistakes": [{"id": mistake, "name": MISTAKES[mistake].name, "count": n} for mistake, n in progress.mistakes],
        "days_in_a_row": progress.streak.days,
        "most_days_in_a_row": progress.streak.longest,
        "sprints": [best._asdict() | {"day": best.day.isoformat()} for best in progress.bests],
        "pace": [
            {
                "day": p.day.isoformat(),
                "hands": p.hands,
                "seconds": round(p.seconds, 1),
                "hands_an_hour": p.hands_an_hour,
            }
            for p in progress.paces
        ],
    }
