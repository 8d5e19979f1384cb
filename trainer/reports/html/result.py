"""A session's results, such as a mock audition's, as a page."""

import re
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from trainer.formats.dates import moment
from trainer.formats.problems import Unusable
from trainer.practice.items import Item
from trainer.practice.scene import Results
from trainer.practice.scoring.results import whole_results
from trainer.practice.scoring.score import Saved, Score
from trainer.practice.session import Session
from trainer.reports.html.render import Document, check_page, render, save_page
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


class ResultFile:
    """It stands in as the session's journal, so the page is saved as the session ends, even if the window is then
    closed. Making one raises `Unusable` if the name cannot be used."""

    def __init__(self, path: Path, session: Session, trainee: Trainee) -> None:
        check_page(path, Document.RESULT)
        self._path, self._session, self._trainee = path, session, trainee
        self._saved = False
        self._journal, session.journal = session.journal, self

    def record(self, item: Item, saved: Saved) -> None:
        if self._journal:
            self._journal.record(item, saved)

    def finish(self, score: Score) -> None:
        if self._journal:
            self._journal.finish(score)
        with suppress(Unusable):  # the results must still be shown; `save` is called again on leaving, and says why
            self.save()

    def save(self) -> Path:
        """As the session stands, unless that is done already. Raises `Unusable`."""
        if not self._saved:
            save_result(self._path, whole_results(self._session.score()), self._trainee)
            self._saved = True
        return self._path.resolve()
