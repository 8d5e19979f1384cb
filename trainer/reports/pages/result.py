"""A session's result, such as a mock audition's, as a page."""

import re
from datetime import datetime
from pathlib import Path

from trainer.practice.reasons import conditions
from trainer.practice.score import Score
from trainer.practice.verdict import per_cent
from trainer.reports import score as score_words
from trainer.reports.pages.render import render, save_page
from trainer.storage.store import Trainee
from trainer.text import controls as words


def result_page(score: Score, trainee: Trainee) -> str:
    now = datetime.now()
    houses = dict.fromkeys(attempt.item.round.house.name for attempt in score.attempts if attempt.item.round)
    return render(
        "result.html", score=score, trainee=trainee, words=words, say=score_words, per_cent=per_cent,
        terms=", ".join(conditions(score.terms)), houses=", ".join(houses), date=f"{now.day} {now:%B %Y, %H:%M}",
    )  # fmt: skip


def file_name(score: Score) -> str:
    title = re.sub(r"[^a-z0-9]+", "-", score.plan.title.lower()).strip("-")[:40] or "result"
    return f"{title}-{datetime.now():%Y-%m-%d-%H%M%S}.html"


def save_result(score: Score, trainee: Trainee) -> Path:
    """In the folder from which the program was started."""
    path = Path(file_name(score))
    save_page(path, result_page(score, trainee), unfinished=not score.complete, empty=not score.marks)
    return path.resolve()
