"""A round as a record holds it, in YAML or a sheet. What the observer wrote is read once its hands are known."""

import re
from collections.abc import Callable, Mapping, Sized
from typing import NamedTuple, Protocol, TypeVar, TypeVarTuple

from trainer.audit.checking import SEEABLE
from trainer.audit.findings import Evidence, Observed, Paid
from trainer.formats import values
from trainer.formats.packs.notation import BUST, names_no_ten, written_play
from trainer.formats.problems import BadValue, Problems, nearest, quoted
from trainer.formats.records import paid as paid_notation
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.scenario import Scenario, Seat
from trainer.game.value import Value, replace
from trainer.grading.mistakes import Mistake

T = TypeVar("T")
More = TypeVarTuple("More")
_BREAK = re.compile(r"([,;/\n])")
_NOTHING = ("", "none", "nothing", "n/a", "-")
_LONGEST_ID = max(name.count("-") for name in SEEABLE) + 1  # words
_NEAR = 0.85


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
        report = Observed(self.read("paid", paid_notation.paid, hands, seat.bet) or ())
        if text.insurance_paid:
            report = replace(report, insurance_paid=self.beside("insurance", seat.bet if seat.insurance else 0))
        if text.toke_paid:
            report = replace(report, toke_paid=self.beside("toke", seat.toke))
        if text.side_paid or seat.side_bets:
            stakes = [stake for _, stake in seat.side_bets]
            report = replace(
                report,
                side_paid=self.read("side_paid", paid_notation.side_paid, stakes) or (),
                any_ten=names_no_ten(text.cards),
                either_up=self.recorded.either_up,
            )
        if "?" in text.cards or "?" in text.play:
            report = replace(report, busts=_busts(text, self.currency))
        return self.with_saw(report) if text.saw else report

    def report_without_cards(self) -> Observed:
        """Of a row with no seat, or of a seat that could not be read, whose other problems are still told."""
        self.read("paid", paid_notation.entries)
        for key in ("insurance_paid", "side_paid", "toke_paid"):
            if not paid_notation.is_dash(getattr(self.text, key)):
                self.read(key, paid_notation.entries)
        return self.with_saw(Observed())

    def read(self, key: str, read: Callable[[str, str, *More], T], *more: *More) -> T | None:
        """`read` is given the text under `key`, the currency, and `more`."""
        try:
            return read(getattr(self.text, key), self.currency, *more)
        except BadValue as error:
            for fault in error.each():
                self.tell(key, fault)
            return None

    def beside(self, key: str, bet: Money) -> Paid:
        """The entry for the seat's insurance or toke. `bet` is nothing where it has none."""

        def entry(text: str, currency: str) -> Paid:
            paid = paid_notation.one_entry(text, currency, bet, "insurance bet" if key == "insurance" else key)
            if paid and not bet:
                cause = f"'{key}_paid' is {quoted(text)}, but the seat has no {key}."
                raise BadValue(cause, f"Write the bet that stood under '{key}', or leave this empty.")
            return paid

        return self.read(f"{key}_paid", entry)

    def with_saw(self, report: Observed) -> Observed:
        seen = saw(self.text.saw)
        for word in seen.near_misses:
            self.tell("saw", word, warning=True)
        return replace(report, saw=seen.mistakes, remarks=seen.remarks)

    def tell(self, key: str, fault: BadValue, *, warning: bool = False) -> None:
        place = self.recorded.places.find(Evidence(self.seat, key))
        report_at(place, fault.cause, fault.fix, self.problems, warning=warning)


def _busts(text: ObservedText, currency: str) -> tuple[int, ...]:
    """The numbers of the hands that are written as bust."""
    in_play = written_play(text.play, currency).busts if "bust" in text.play.lower() else ()
    return tuple(at + 1 for at in in_play) or ((1,) if BUST.search(text.cards) else ())


class SawEntries(Value):
    mistakes: tuple[Mistake, ...] = ()
    remarks: tuple[str, ...] = ()
    near_misses: tuple[BadValue, ...] = ()


def _as_id(text: str) -> str:
    return values.name_of(text).replace("_", "-").rstrip(".!")


def saw(texts: tuple[str, ...]) -> SawEntries:
    """A remark runs on over its commas, up to the next id."""
    mistakes: list[Mistake] = []
    remarks: list[str] = []
    near_misses: list[BadValue] = []
    for text in texts:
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
    tidied = (" ".join(remark.split()).strip(",;/ ") for remark in remarks)
    return SawEntries(
        tuple(mistakes), tuple(each for each in tidied if _as_id(each) not in _NOTHING), tuple(near_misses[:3])
    )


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


def _near_misses(rest: str) -> list[BadValue]:
    hyphened = [word for word in rest.split() if "-" in word and _as_id(word) not in SEEABLE]
    return [
        BadValue(f"{quoted(text)} is not the id of a mistake, and is kept as a remark.", f"Did you mean '{meant}'?")
        for text in hyphened[:10] or [rest]
        if text and (meant := nearest(_as_id(text), SEEABLE, _NEAR))
    ]
