"""A school's standards: the time targets, and the terms of the mock audition."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from trainer.formats import places, values
from trainer.formats.bets import BetRange, bets_of
from trainer.formats.problems import Problems
from trainer.formats.yaml.fields import Fields, is_later_format
from trainer.formats.yaml.tree import read_tree
from trainer.game.house import House
from trainer.game.value import Value, field
from trainer.game.wagers import SEATS

FILE_NAME = "standards.yaml"
# Seconds for one step, typing included. No public standard exists, so these are the product's own.
_TARGETS = {
    "signals": 3.0,
    "draws": 3.0,
    "payouts": 5.0,
    "blackjacks": 6.0,
    "insurance": 6.0,
    "order": 3.0,
    "totals": 4.0,
    "chips": 6.0,
    "side-bets": 8.0,
    "limits": 6.0,
    "calls": 5.0,
    "incidents": 10.0,
}
_SHIFT_TARGETS = _TARGETS | {"chips": 15.0}  # an exchange is counted, and then cut from the rack
_READERS: dict[str, Callable[[str], Any]] = {
    "pass_mark": values.pass_mark,
    "shift": values.yes_no,
    "rounds": partial(values.whole_number, least=1, most=200),
    "seats": partial(values.whole_number, least=1, most=len(SEATS)),
    "minutes": partial(values.whole_number, least=1, most=240),
    "level": partial(values.whole_number, least=1, most=3),
    "sizing": values.yes_no,
}
KEYS = (*_READERS, "bets", "targets", "school", "format")


class Standards(Value):
    school: str = ""
    pass_mark: float = 80
    rounds: int = 10
    seats: int = len(SEATS)
    minutes: int = 15
    level: int = 2
    targets: Mapping[str, float] = field(default_factory=lambda: _TARGETS)
    own: bool = False  # set by a school, rather than the defaults
    bets: BetRange | None = None  # None is what players bet at the house
    sizing: bool = True  # whether = may stand for an amount that equals the bet
    shift: bool = False  # the audition is a whole shift, rather than separate rounds

    def is_slow(self, topic: str, seconds: float) -> bool:
        return seconds > self.targets.get(topic, float("inf"))


def load_standards(path: Path | None = None) -> Standards:
    """From `path`, or else the data folder's file, or else the defaults. Raises `Unusable`."""
    if path is None:
        path = places.data_folder() / FILE_NAME
        if not places.is_file(path):
            return Standards()
    problems = Problems(str(path))
    standards = check_standards(path, problems)
    problems.raise_errors()
    return standards


def check_standards(path: Path, problems: Problems, house: House | None = None) -> Standards:
    """With the `house` that the audition is dealt under, the bets are checked against its limits."""
    root = read_tree(path, problems)
    if root is None or is_later_format(root, problems):
        return Standards()
    fields = Fields(root, "a standards file", KEYS, problems)
    terms = {name: value for name, read in _READERS.items() if (value := fields.value(name, read)) is not None}
    targets = _SHIFT_TARGETS if terms.get("shift") else _TARGETS
    if node := fields.node("targets"):
        given = Fields(node, "the targets", [values.name_of(name) for name in targets], problems)
        seconds = partial(values.hundredths, most=600, what="seconds")
        targets = {name: given.value(values.name_of(name), seconds) or own for name, own in targets.items()}
    return Standards(fields.one_line("school"), targets=targets, own=True, bets=bets_of(fields, house), **terms)
