"""The progress page."""

from datetime import date

from trainer.faces.browser.screens import blocks
from trainer.faces.browser.screens.blocks import Meter
from trainer.faces.browser.screens.usher import Json, Usher, page
from trainer.storage.history import RECENT
from trainer.text import sprints
from trainer.text.drills import drill_label
from trainer.text.mistakes import MISTAKES
from trainer.text.numbers import counted
from trainer.trainee.progress import Day, TopicProgress

_TREND_DAYS, _CHART_DAYS, _MOST_MISTAKES = 11, 30, 6


def progress_page(usher: Usher) -> Json:
    progress = usher.front.progress()
    title = ": ".join(filter(None, ("Progress", progress.trainee.name)))
    if not progress.topics:
        return page(usher, title, [blocks.text("Nothing yet. Deal a lesson or a drill, and it will show here.")])
    shown = [blocks.meters(f"Skills, by the last {RECENT} answers", map(_skill, progress.topics))]
    shown.append(blocks.text(sprints.days_in_a_row(*progress.streak)))
    if progress.bests:
        bests = ((str(best.score), f"{drill_label(best.drill)}, level {best.level}") for best in progress.bests)
        shown.append(blocks.entries(sprints.BESTS, bests, beside=True))
    if frequent := progress.mistakes[:_MOST_MISTAKES]:
        bars = (
            Meter(MISTAKES[mistake].label, 100 * times / frequent[0][1], f"{times:,}", tone="fault")
            for mistake, times in frequent
        )
        shown.append(blocks.meters("Most frequent mistakes", bars))
    days = {_dated(day.day): day for day in progress.days[-_CHART_DAYS:]}
    accuracy = [(label, _accuracy(day)) for label, day in days.items()]
    shown.append(blocks.chart("Right answers, on each day of practice", accuracy, 100, "%"))
    if slowest := max(day.seconds or 0 for day in days.values()):
        seconds = [(label, day.seconds) for label, day in days.items()]
        shown.append(blocks.chart("Seconds for an answer", seconds, slowest, " s"))
    if rates := [(_dated(pace.day), pace.hands_an_hour) for pace in progress.paces[-_CHART_DAYS:]]:
        shown.append(blocks.chart(sprints.hands_an_hour(rates[-1][1]), rates, max(rate for _, rate in rates) or 1, ""))
    return page(usher, title, shown)


def _dated(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _accuracy(day: Day) -> float:
    return 100 * day.right / day.answers


def _skill(topic: TopicProgress) -> Meter:
    detail = [counted(topic.answers, "answer")]
    if topic.hinted:
        detail.append(f"{topic.hinted} right only with a hint")
    if topic.seconds is not None:
        detail.append(f"{topic.seconds:.1f} s" + (f", target {topic.target:g} s" if topic.target else ""))
    return Meter(
        label=topic.name,
        per_cent=topic.accuracy,
        figure=f"{topic.accuracy}%",
        detail=" · ".join(detail),
        badge=topic.mastery,
        tone="right" if topic.mastery in ("accurate", "mastered") else "",
        trend=[_accuracy(day) for day in topic.days[-_TREND_DAYS:]],
    )
