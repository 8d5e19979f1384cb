"""A round as a record holds it, whether the file is YAML or a sheet."""

from typing import NamedTuple, Protocol

from trainer.audit.findings import Evidence
from trainer.formats.problems import Problems
from trainer.game.house import House
from trainer.game.scenario import Scenario
from trainer.game.value import Value


class Place(NamedTuple):
    line: int
    cell: str = ""  # in a sheet


class Places(Protocol):
    def find(self, source: Evidence) -> Place: ...


class ObservedText(Value):
    """What was paid and seen at a seat, still as text: what `paid` means depends on the number of hands."""

    paid: str = ""
    insurance_paid: str = ""
    saw: tuple[str, ...] = ()  # each cell, or each item of a list
    side_paid: str = ""
    toke_paid: str = ""
    cards: str = ""  # this and `play` are for the words that stand in for cards: bust and BJ
    play: str = ""


class RecordedRound(Value):
    name: str
    house: House
    scenario: Scenario
    observed: dict[int, ObservedText]  # by seat; 0 is a row with no seat
    places: Places
    staff: str = ""
    table: str = ""
    time: str = ""
    own_house: bool = False  # the round names it, so --house does not replace it
    others: bool = False  # more seats were in play than are written
    whole: bool = True  # if not, `scenario` has the seats that could be read, so that their problems are told too
    either_up: bool = False  # the dealer has a bare BJ


def report_at(place: Place, cause: str, fix: str, problems: Problems, *, warning: bool = False) -> None:
    (problems.warn if warning else problems.error)(
        place.line, f"Cell {place.cell}: {cause}" if place.cell else cause, fix
    )
