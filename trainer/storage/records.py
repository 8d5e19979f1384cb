"""Practice goes on when nothing can be saved, but a class must not. What is required here raises `Unusable`."""

from typing import Protocol

from trainer.formats.problems import Problem, Unusable
from trainer.storage.database import Database


class Records(Protocol):
    """A `Store`, `Sittings` or `Codes`."""

    database: Database


def require_readable(records: Records) -> None:
    """Enough for a report."""
    if not records.database.is_readable:
        require_saving(records.database)


def require_saving(database: Database) -> None:
    if why := database.why_not_saving:
        raise Unusable(Problem(str(database.path), 0, f"The class's records cannot be used: {why}.", ""))


def retry(*records: Records) -> None:
    for each in records:
        each.database.retry()


def why_not_saving(*records: Records) -> str:
    """With the file's name, as a class has several."""
    troubled = (each.database for each in records if each.database.why_not_saving)
    return next((f"{each.why_not_saving} ({each.path.name})" for each in troubled), "")


def waiting_to_save(*records: Records) -> str:
    """Why a write that is to be tried again has not been made."""
    return why_not_saving(*(each for each in records if each.database.is_behind))
