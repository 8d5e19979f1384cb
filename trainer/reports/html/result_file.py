"""A result that is to be saved under a name given beforehand."""

from contextlib import suppress
from pathlib import Path

from trainer.formats.problems import Unusable
from trainer.practice.items import Item
from trainer.practice.scoring.marks import Saved
from trainer.practice.scoring.results import whole_results
from trainer.practice.scoring.score import Score
from trainer.practice.session import Session
from trainer.reports.html.render import Document, check_page
from trainer.reports.html.result import save_result
from trainer.storage.store import Trainee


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
