"""A class's report, and its sign-in slips, as pages."""

import time
from pathlib import Path

from trainer.classroom import figures
from trainer.classroom.figures import ClassReport
from trainer.practice import reasons
from trainer.practice.results import feedback_on
from trainer.reports import class_report
from trainer.reports.pages.render import render, save_page
from trainer.storage.history import RECENT
from trainer.storage.store import Trainee
from trainer.text.mistakes import MISTAKES
from trainer.text.skills import SKILL_NAMES


def save_report(path: Path, report: ClassReport) -> None:
    page = render(
        "class_report.html",
        report=report,
        mistake_words=MISTAKES,
        say=class_report,
        reasons=reasons,
        feedback_on=feedback_on,
        topics=SKILL_NAMES,
        recent=RECENT,
        few=figures.FEW,
        now=time.time(),
    )
    save_page(path, page)


def save_slips(path: Path, title: str, codes: list[tuple[Trainee, str]], url: str) -> None:
    save_page(path, render("class_slips.html", title=title, codes=codes, url=url))
