"""A class's report, and its sign-in slips, as pages."""

import time
from pathlib import Path

from trainer.classroom import figures
from trainer.classroom.figures import Report
from trainer.faces import class_report, words
from trainer.faces.html.render import render, save_page
from trainer.practice import reasons
from trainer.practice.progress import RECENT, TOPIC_NAMES
from trainer.practice.store import Trainee


def save_report(path: Path, report: Report) -> None:
    page = render(
        "class_report.html", report=report, say=class_report, reasons=reasons, words=words, topics=TOPIC_NAMES,
        recent=RECENT, few=figures.FEW, now=time.time(),
    )  # fmt: skip
    save_page(path, page)


def save_slips(path: Path, title: str, codes: list[tuple[Trainee, str]], url: str) -> None:
    save_page(path, render("class_slips.html", title=title, codes=codes, url=url))
