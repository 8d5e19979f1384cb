"""The houses in the user's data folder, and writing a new one there."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

import yaml

from trainer.formats import places, values
from trainer.formats.files import write_file
from trainer.formats.houses import reader as houses
from trainer.formats.houses.settings import write_house, write_rack
from trainer.formats.problems import Unusable, refusal, suggest
from trainer.game.house import Chip, House
from trainer.game.money import Money
from trainer.game.value import replace

# Whole bets need nothing smaller at 3 to 2, for insurance or for a surrender, and 6 to 5 is rounded to it.
_SMALLEST_CHIP: Money = 50
_HIGH_CHIP = Chip(500_000, "brown")
_LONGEST_STEM = 40
_HEADING = "# Made by dealer-trainer setup. Any setting that 'dealer-trainer new house FILE' lists can be added here.\n"


def folder() -> Path:
    return places.data_folder() / "houses"


def make_folder() -> None:
    try:
        folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fix = "Check the folder's permissions, or name another in DEALER_TRAINER_HOME."
        raise refusal(folder(), f"The data folder cannot be written ({error.strerror}).", fix) from None


def own_houses() -> dict[str, House]:
    """Those that can be used, by the name that --house takes."""
    found = {}
    for path in places.files_in(folder()):
        with suppress(Unusable):
            found[path.stem] = houses.read_house(path)
    return {name: house for name, house in found.items() if not houses.is_reserved(name)}


def load_installed(name: str) -> House:
    """A trainee's choice of table, which no file of that name in the working folder may replace. Raises `Unusable`."""
    return houses.load_house(name, folder())


def name_in_use(name: str) -> str:
    """Of the installed house that a user calls this, by its file or by its full name. Raises `Unusable`."""
    known = {stem: stem for stem in houses.known_houses()}
    for each, stem in (*known.items(), *((house.name, stem) for stem, house in own_houses().items())):
        if values.name_of(each) == values.name_of(name):
            return stem
    fix = suggest(name, known, houses.WHERE_LISTED)
    if places.is_file(Path(name)):
        fix = "Put it in the menu first, with 'dealer-trainer add'."
    raise refusal(name, "No house of this name is built in, or has been added or set up.", fix)


def save_house(name: str, settings: Mapping[str, object]) -> Path:
    """`settings` are as a house file gives them. It gets a rack to suit, and never replaces a file."""
    most = values.positive_amount(str(settings["max_bet"]), "")
    rack = [chip for chip in houses.load_house().chips if _SMALLEST_CHIP <= chip.value <= max(most, 10_000)]
    if most >= 2 * _HIGH_CHIP.value:
        rack.append(_HIGH_CHIP)
    chips = write_rack(tuple(rack))
    written = {"name": name, "based_on": houses.DEFAULT, **settings, "round_to": next(iter(chips)), "chips": chips}
    make_folder()
    path = folder() / f"{_free_stem(name)}.yaml"
    write_file(path, _HEADING + yaml.safe_dump(written, sort_keys=False, allow_unicode=True))
    return path


def keep_house(house: House) -> str:
    """One from another device. Gives the name that --house takes, of the user's own with those rules or a new one."""
    own = own_houses()
    if same := [stem for stem, each in own.items() if replace(house, name=each.name) == each]:
        return min(same, key=lambda stem: own[stem].name != house.name)
    taken = {each.name.casefold() for each in own.values()}
    names = (f"{house.name} {n}" if n > 1 else house.name for n in count(1))
    house = replace(house, name=next(name for name in names if name.casefold() not in taken))
    make_folder()
    stem = _free_stem(house.name[:_LONGEST_STEM] if any(map(str.isalnum, house.name[:_LONGEST_STEM])) else "table")
    write_file(folder() / f"{stem}.yaml", yaml.safe_dump(write_house(house), sort_keys=False, allow_unicode=True))
    return stem


def _free_stem(name: str) -> str:
    """Never a built-in house's, which it would replace in every pack that names that."""
    stem = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))
    taken = {values.name_of(each) for each in houses.known_houses()}
    taken |= {"con", "prn", "aux", "nul"}  # Windows keeps these for devices
    stems = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
    return next(each for each in stems if values.name_of(each) not in taken)
