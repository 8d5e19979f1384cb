"""A class's report, and its sign-in slips, as pages."""

import time
from pathlib import Path

from trainer.classroom import figures
from trainer.classroom.figures import Report
from trainer.faces import class_report, words
from trainer.faces.html.render import render
from trainer.formats.output import write_file
from trainer.practice.progress import RECENT, TOPIC_NAMES
from trainer.practice.store import Trainee


def save_report(path: Path, report: Report) -> None:
    """It replaces an earlier report, and no other page: slips cannot be made again."""
    page = render(
        "class_report.html", report=report, say=class_report, words=words, topics=TOPIC_NAMES,
        recent=RECENT, few=figures.FEW, now=time.time(),
    )  # fmt: skip
    write_file(path, page, replaces=lambda start: b"<title>Class report: " in start)


def save_slips(path: Path, title: str, codes: list[tuple[Trainee, str]], url: str) -> None:
    """It replaces nothing, as an earlier page may hold the only copy of other students' codes."""
    write_file(path, render("class_slips.html", title=title, codes=codes, url=url))
