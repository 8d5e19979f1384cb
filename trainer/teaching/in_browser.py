"""An instructor's work in a published site, where the browser's storage has the only copy."""

import hashlib
import shutil
from collections.abc import Mapping

import yaml

from trainer.classroom.site.account import SiteAccount
from trainer.formats import places
from trainer.formats.houses.settings import write_house
from trainer.game.house import House
from trainer.teaching.account import TeachingAccount
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.houses.listed import listed_houses
from trainer.teaching.recycle_bin import BIN

_FOLDER = "teaching"  # in the data folder
_GIVEN = ".from-the-site"  # an empty file for each of the site's houses that has been copied
_ONLY_HERE = (
    "Your work is kept only in this browser. Download each pack and house that you want to keep, or to use on another "
    "device. Nothing that you write or check here is sent to anyone."
)
_NOT_SAVING = {
    "full": (
        "Your work is not being saved, because this device is full. Before you close this page, free some space, or "
        "download each pack and house that you want to keep."
    ),
    "blocked": (
        "Your work is not being saved. This may be a private window, or the browser may not let sites keep data. "
        "Before you close this page, download each pack and house that you want to keep."
    ),
}
_MAY_ERASE = (
    "This browser may erase your work when space is short. In a private window, it is erased when you close the window."
)


class SiteTeachingAccount(TeachingAccount):
    """`trainee` is the account of whoever practises in this browser. The worker tells it about the storage.

    `address` is the site's own.
    """

    def __init__(self, folder: TeachingFolder, trainee: SiteAccount, address: str) -> None:
        super().__init__(folder, trainee.store.clock)
        self._site, self.address = trainee, address

    @property
    def trouble(self) -> str:
        return _NOT_SAVING.get(self._site.device.not_saving, "")

    @property
    def not_saving(self) -> str:
        return self.trouble

    @property
    def where_kept(self) -> str:
        return _ONLY_HERE

    @property
    def warnings(self) -> list[str]:
        """No browser says that a window is private, but a private one never promises to keep its storage."""
        return [_MAY_ERASE] if self._site.device.may_erase and not self.trouble else []

    def stamp(self) -> object:
        return super().stamp(), self._site.device


def site_folder(houses: Mapping[str, House]) -> TeachingFolder:
    """It is apart from the trainee's packs and houses. `houses` are the site's own, by name."""
    places.make_private_folder(root := places.data_folder() / _FOLDER)
    shutil.rmtree(root / BIN, ignore_errors=True)  # a browser's storage is small
    folder = TeachingFolder(root)
    for name, house in houses.items():
        _copy_once(folder, name, house)
    return folder


def _copy_once(folder: TeachingFolder, name: str, house: House) -> None:
    """The copy is the instructor's to change or delete. If the site's house changes, that comes as another copy."""
    data = yaml.safe_dump(write_house(house), sort_keys=False, allow_unicode=True).encode()
    given = folder.root / _GIVEN / hashlib.sha256(data).hexdigest()
    if given.exists():
        return
    if all(each.house != house for each in listed_houses(folder)):
        folder.add("house", f"{name}.yaml", data)
    places.make_private_folder(given.parent)
    given.touch()
