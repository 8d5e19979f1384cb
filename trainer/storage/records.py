"""What the store, a class's sittings and its codes have in common.

Practice goes on when nothing can be saved, but a class must not. What is required here raises `Unusable`.
"""

from trainer.formats.problems import Problem, Unusable
from trainer.storage.database import Database


class Records:
    database: Database

    @property
    def trouble(self) -> str:
        """It is empty while all is being saved."""
        return self.database.trouble

    @property
    def is_readable(self) -> bool:
        return self.database.is_readable

    @property
    def why_not_saving(self) -> str:
        """With the file's name, as a class has several."""
        return self.trouble and f"{self.database.why_not_saving} ({self.database.path.name})"

    @property
    def waiting_to_save(self) -> str:
        """Why a write that is to be tried again has not been made."""
        return self.why_not_saving if self.database.is_behind else ""

    def close(self) -> None:
        self.database.close()

    def require_readable(self) -> None:
        """Enough for a report."""
        if not self.is_readable:
            self.require_saving()

    def require_saving(self) -> None:
        if why := self.database.why_not_saving:
            raise Unusable(Problem(str(self.database.path), 0, f"The class's records cannot be used: {why}.", ""))


def retry(*records: Records) -> None:
    for each in records:
        each.database.retry()
