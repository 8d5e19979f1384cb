"""Practice goes on when nothing can be saved, but a class must not. Each of these raises `Unusable`."""

from trainer.formats.problems import Problem, Unusable
from trainer.storage.database import Database
from trainer.storage.sittings import Sittings
from trainer.storage.store import Store


def require_readable(records: Store | Sittings) -> None:
    """Enough for a report."""
    if not records.database.is_readable:
        require_saving(records.database)


def require_saving(database: Database) -> None:
    if why := database.why_not_saving:
        raise Unusable(Problem(str(database.path), 0, f"The class's records cannot be used: {why}.", ""))
