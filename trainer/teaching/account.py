"""The account behind the instructor's pages."""

import time
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from pathlib import Path

from trainer.storage.store import Store
from trainer.teaching.folder import TeachingFolder
from trainer.trainee.account import Account


class TeachingAccount(Account):
    """Its store is in memory, so nothing that is done here is in anybody's progress."""

    teaches = True
    address = ""  # of the site that the pages are in, if they are in one

    def __init__(
        self,
        folder: TeachingFolder,
        clock: Callable[[], float] = time.monotonic,
        served: Callable[[], Collection[Path]] = tuple,
    ) -> None:
        """`served` gives the classes that are being served, with whatever the pages show of them."""
        super().__init__(Store(Path(":memory:"), clock=clock))
        self.folder, self.served = folder, served

    @property
    def not_saving(self) -> str:
        """Why the files are not being kept. On a computer, a change that cannot be saved is refused."""
        return ""

    @property
    def where_kept(self) -> str:
        return f"Your work is saved as you go, in {self.folder.root}."

    def holding_stamp(self) -> AbstractContextManager[None]:
        return self.folder.listed_once()

    def stamp(self) -> object:
        return self.folder.stamp(), self.served()
