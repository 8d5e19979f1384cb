"""A session's results, such as a mock audition's, as a page."""

import re
import time
from datetime import datetime
from pathlib import Path

from trainer.formats.dates import moment
from trainer.practice.scene import Results
from trainer.reports.html.render import render, save_page
from trainer.storage.store import Trainee


def result_page(results: Results, trainee: Trainee) -> str:
    """Only results with a printout have one."""
    date = moment(results.finished or time.time())
    return render("result.html", results=results, printout=results.printout, trainee=trainee, date=date)


def file_name(results: Results) -> str:
    title = re.sub(r"[^a-z0-9]+", "-", results.title.lower()).strip("-")[:40] or "result"
    return f"{title}-{datetime.now():%Y-%m-%d-%H%M%S}.html"


def save_result(path: Path, results: Results, trainee: Trainee) -> Path:
    printout = results.printout
    assert printout
    save_page(path, result_page(results, trainee), unfinished=not printout.complete, empty=printout.empty)
    return path.resolve()
