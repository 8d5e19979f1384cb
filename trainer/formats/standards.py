"""A school's standards: the time targets, and the terms of the mock audition."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from trainer.formats import places, values
from trainer.formats.bets import BetRange, bets_of
from trainer.formats.problems import Problems
from trainer.formats.yaml.fields import Fields, is_later_format
from trainer.formats.yaml.tree import read_tree
from trainer.game.house import House
from trainer.game.value import Value, field
from trainer.game.wagers import SEATS

FILE_NAME = "standards.yaml"
KEYS = ("pass_mark", "shift", "rounds", "seats", "minutes", "level", "bets", "targets", "sizing", "school", "format")
# Seconds for one step, typing included. No public standard exists, so these are the product's own.
_TARGETS = {
    "signals": 3.0, "draws": 3.0, "payouts": 5.0, "blackjacks": 6.0,
    "insurance": 6.0, "order": 3.0, "totals": 4.0, "chips": 6.0,
    "side-bets": 8.0, "limits": 6.0, "calls": 5.0, "incidents": 10.0,
}  # fmt: skip
_SHIFT_TARGETS = _TARGETS | {"chips": 15.0}  # an exchange is counted, and then cut from the rack
_RANGES = {"rounds": (1, 200), "seats": (1, len(SEATS)), "minutes": (1, 240), "level": (1, 3)}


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
    fields, default = Fields(root, "a standards file", KEYS, problems), Standards()
    rounds, seats, minutes, level = (
        fields.value(name, partial(values.whole_number, least=least, most=most)) or getattr(default, name)
        for name, (least, most) in _RANGES.items()
    )
    shift = bool(fields.value("shift", values.yes_no))
    targets = dict(_SHIFT_TARGETS if shift else _TARGETS)
    if node := fields.node("targets"):
        given = Fields(node, "the targets", [values.name_of(name) for name in targets], problems)
        seconds = partial(values.hundredths, most=600, what="seconds")
        targets = {name: given.value(values.name_of(name), seconds) or own for name, own in targets.items()}
    mark = fields.value("pass_mark", values.pass_mark)
    return Standards(
        school=fields.one_line("school"),
        pass_mark=default.pass_mark if mark is None else mark,
        rounds=rounds,
        seats=seats,
        minutes=minutes,
        level=level,
        targets=targets,
        own=True,
        bets=bets_of(fields, house),
        sizing=fields.value("sizing", values.yes_no) is not False,
        shift=shift,
    )
