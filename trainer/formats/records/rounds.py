"""A round as a record holds it, in YAML or a sheet. What the observer wrote is read once its hands are known."""

import re
from collections.abc import Callable, Mapping, Sized
from typing import NamedTuple, TypeVar, TypeVarTuple

from trainer.audit.checking import SEEABLE
from trainer.audit.findings import GIVEN_UP, Evidence, Observed
from trainer.formats import values
from trainer.formats.packs.departures import Flaw
from trainer.formats.packs.notation import written_play
from trainer.formats.packs.scenarios import WrittenScenario
from trainer.formats.packs.written_cards import BUST, names_no_ten
from trainer.formats.problems import BadValue, Problem, Problems, nearest, quoted
from trainer.formats.records.paid import entries, is_dash, one_entry, paid, side_paid
from trainer.formats.sheets.rows import Header, Row
from trainer.game.house import House
from trainer.game.scenario import Scenario, Seat, Signal
from trainer.game.value import Value, replace
from trainer.grading.mistakes import Mistake

T = TypeVar("T")
More = TypeVarTuple("More")
SAW_BREAK = "\0"  # between the cells, or the items of a list, that make up a `saw`
_BREAK = re.compile(r"([,;/\n])")
_NOTHING = ("", "none", "nothing", "n/a", "-")
_LONGEST_ID = max(name.count("-") for name in SEEABLE) + 1  # words
_NEAR = 0.85


class Place(NamedTuple):
    line: int
    cell: str = ""  # in a sheet


def shown_at(row: Row, column: str) -> str:
    """The column itself, unless the sheet lacks it."""
    return column if column in row.cells else "bet"


class RecordedRound(Value):
    name: str
    house: House
    scenario: Scenario
    observed: dict[int, Mapping[str, str]]  # the text of each seat, by key; 0 is a row with no seat
    places: WrittenScenario | dict[int, Row]  # in a sheet, the row of each seat, and under 0 that of the dealer's cards
    staff: str = ""
    table: str = ""
    time: str = ""
    own_house: bool = False  # the round names it, so --house does not replace it
    others: bool = False  # more seats were in play than are written
    whole: bool = True  # if not, `scenario` has the seats that could be read, so that their problems are told too
    either_up: bool = False  # the dealer has a bare BJ

    @property
    def header(self) -> Header | None:
        return None if isinstance(self.places, WrittenScenario) else self.places[0].header

    def find(self, source: Evidence | Flaw) -> Place:
        if isinstance(self.places, WrittenScenario):
            return Place(self.places.line(source.seat, source.key, source.request))
        row = self.places[source.seat]
        return Place(row.line, row.cell(_column_of(row, source)))

    def report(self, flaw: Flaw, problems: Problems) -> None:
        if isinstance(self.places, WrittenScenario):
            problems.add(Problem(problems.file, self.find(flaw).line, flaw.cause, flaw.fix, flaw.warning))
        else:
            row = self.places[flaw.seat]
            row.report(_column_of(row, flaw), flaw.cause, flaw.fix, problems, warning=flaw.warning)


def _column_of(row: Row, source: Evidence | Flaw) -> str:
    return shown_at(row, "cards" if source.key == "play" and not row.cells.get("play") else source.key)


def read_reports(recorded: RecordedRound, hands: Mapping[int, Sized], problems: Problems) -> dict[int, Observed]:
    """By seat."""
    reports = {
        seat.number: _Reader(recorded, seat.number, problems).report(seat, len(hands[seat.number]))
        for seat in recorded.scenario.seats
    }
    for number in recorded.observed:
        if number not in reports:
            reports[number] = _Reader(recorded, number, problems).report_without_cards()
    return reports


class _Reader:
    def __init__(self, recorded: RecordedRound, seat: int, problems: Problems) -> None:
        self.recorded, self.seat, self.problems = recorded, seat, problems
        self.text, self.currency = recorded.observed[seat], recorded.house.currency

    def report(self, seat: Seat, hands: int) -> Observed:
        text = self.text
        cards, play = text.get("cards", ""), text.get("play", "")
        given_up = _given_up(seat)
        report = Observed(self.read("paid", paid, hands, seat.bet, 0 in given_up) or ())
        if GIVEN_UP in report.paid and {n for n, each in enumerate(report.paid[:hands]) if each == GIVEN_UP} - given_up:
            cause = "'paid' says that a hand was given up, but 'play' does not."
            fix = "End the hand's play with surrender or rescue."
            self.recorded.report(Flaw(self.seat, "paid", cause, fix), self.problems)
        if text.get("insurance_paid"):
            insurance = self.read("insurance_paid", one_entry, seat.bet if seat.insurance else 0, "insurance")
            report = replace(report, insurance_paid=insurance)
        if text.get("toke_paid"):
            toke = self.read("toke_paid", one_entry, seat.toke, "toke")
            report = replace(report, toke_paid=toke)
        if text.get("side_paid") or seat.side_bets:
            beside = self.read("side_paid", side_paid, [stake for _, stake in seat.side_bets]) or ()
            report = replace(report, side_paid=beside, any_ten=names_no_ten(cards), either_up=self.recorded.either_up)
        if "?" in cards or "?" in play:
            in_play = written_play(play, self.currency).busts if "bust" in play.lower() else ()
            report = replace(report, busts=tuple(at + 1 for at in in_play) or ((1,) if BUST.search(cards) else ()))
        return self.with_saw(report) if text.get("saw") else report

    def report_without_cards(self) -> Observed:
        """Of a row with no seat, or of a seat that could not be read, whose other problems are still told."""
        for key in ("paid", "insurance_paid", "side_paid", "toke_paid"):
            if key == "paid" or not is_dash(self.text.get(key, "")):
                self.read(key, entries)
        return self.with_saw(Observed())

    def read(self, key: str, read: Callable[[str, str, *More], T], *more: *More) -> T | None:
        """`read` is given the text under `key`, the currency, and `more`."""
        try:
            return read(self.text.get(key, ""), self.currency, *more)
        except BadValue as error:
            for fault in error.each():
                self.recorded.report(Flaw(self.seat, key, fault.cause, fault.fix), self.problems)
            return None

    def with_saw(self, report: Observed) -> Observed:
        """`saw` has the ids of mistakes, and remarks. A remark runs on over its commas, up to the next id."""
        mistakes: list[Mistake] = []
        remarks: list[str] = []
        near_misses: list[tuple[str, str]] = []
        for text in self.text.get("saw", "").split(SAW_BREAK):
            remarks.append("")
            pieces = _BREAK.split(text)
            for mark, phrase in zip(["", *pieces[1::2]], pieces[::2], strict=True):
                ids, rest = _ids_and_rest(phrase)
                mistakes += map(Mistake, ids)
                near_misses += _near_misses(rest)
                if ids:
                    remarks += [rest, ""]
                else:
                    remarks[-1] += mark + phrase
        for cause, fix in near_misses[:3]:
            self.recorded.report(Flaw(self.seat, "saw", cause, fix, warning=True), self.problems)
        tidied = (" ".join(remark.split()).strip(",;/ ") for remark in remarks)
        kept = tuple(each for each in tidied if _as_id(each) not in _NOTHING)
        return replace(report, saw=tuple(mistakes), remarks=kept)


def _given_up(seat: Seat) -> set[int]:
    """The index of each hand that asks to surrender or to be rescued, and is not refused."""
    return {
        at
        for at, part in enumerate(seat.play)
        for each in part
        if each.signal is Signal.SURRENDER and not (each.refused or each.spoken)
    }


def _as_id(text: str) -> str:
    return values.name_of(text).replace("_", "-").rstrip(".!")


def _ids_and_rest(phrase: str) -> tuple[list[str], str]:
    """'no offer' is `no-offer`. Among other words only an id's own spelling is: 'no offer of a drink' is a remark."""
    words = phrase.split()
    if (ids := _only_ids(words)) is not None:
        return ids, ""
    own = [at for at, word in enumerate(words) if "-" in _as_id(word) and _as_id(word) in SEEABLE]
    rest = [at for at in range(len(words)) if at not in own]
    return [_as_id(words[at]) for at in own], " ".join(words[rest[0] : rest[-1] + 1])


def _only_ids(words: list[str]) -> list[str] | None:
    ids, at = [], 0
    while at < len(words):
        runs = ((n, _as_id(" ".join(words[at : at + n]))) for n in range(_LONGEST_ID, 0, -1))
        length, name = next((run for run in runs if run[1] in SEEABLE), (0, ""))
        if not length:
            return None
        ids.append(name)
        at += length
    return ids


def _near_misses(rest: str) -> list[tuple[str, str]]:
    hyphened = [word for word in rest.split() if "-" in word and _as_id(word) not in SEEABLE]
    return [
        (f"{quoted(text)} is not the id of a mistake, and is kept as a remark.", f"Did you mean '{meant}'?")
        for text in hyphened[:10] or [rest]
        if text and (meant := nearest(_as_id(text), SEEABLE, _NEAR))
    ]
