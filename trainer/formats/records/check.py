"""Checking a record: each round is read, played through and audited, and only what was found is kept."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from trainer.audit.checking import audit_round
from trainer.audit.findings import Audit, Evidence, Finding, Observed, Paid, Remark, Reports, Unchecked
from trainer.audit.play import hands_changed
from trainer.audit.tally import Summary
from trainer.formats.packs.soundness import Flaw, flaw_of, impossibilities
from trainer.formats.places import YAML_SUFFIXES
from trainer.formats.problems import BadValue, Problem, Problems, Unusable, quoted
from trainer.formats.records import paid as paid_notation
from trainer.formats.records.rounds import ObservedText, Place, RecordedRound, report_at
from trainer.formats.records.saw import saw
from trainer.formats.records.sheet import sheet_rounds
from trainer.formats.records.yaml_file import yaml_rounds
from trainer.formats.sheets.grids import Progress
from trainer.game.house import House
from trainer.game.procedure import play_round
from trainer.game.rounds import Departure, Round
from trainer.game.scenario import Scenario, Seat
from trainer.grading.mistakes import Mistake

MOST_WARNINGS = 20  # of one file: a habit of the writer's would otherwise bury the findings
# A pack's author is told to change the round. A record is evidence, so its writer is told how it was read.
_AS_READ = {
    Departure.UNMARKED: "It is taken as refused. If the dealer let it through, add a mistake such as cards-touched or "
    "forbidden-allowed under 'saw'.",
    Departure.NOT_REACHED: "It is ignored.",
    Departure.NO_CARDS: "Add them, as in 'split 3 K', with ? for each that was not seen.",
    Departure.SPARE_STAND: "",
}


class FlaggedRound(NamedTuple):
    """A round with a finding, a remark, or something unchecked."""

    file: str
    name: str
    staff: str
    table: str
    time: str
    round: Round
    reports: Reports
    findings: list[tuple[Place, Finding]]
    unchecked: list[tuple[Place, Unchecked]]
    remarks: list[tuple[Place, Remark]]


class CappedWarnings(Problems):
    def __init__(self, file: str) -> None:
        super().__init__(file)
        self.warnings = 0

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            self.warnings += problem.warning
            if not problem.warning or self.warnings <= MOST_WARNINGS:
                super().add(problem)

    def in_order(self) -> list[Problem]:
        more = self.warnings - MOST_WARNINGS
        rest = [Problem(self.file, 0, f"There are {more:,} more warnings.", "", warning=True)] if more > 0 else []
        return super().in_order() + rest


class Check:
    """The result of checking any number of records."""

    def __init__(self, house: House | None = None, *, partial: bool = False) -> None:
        self.house = house
        self.partial = partial  # every round had more seats in play than are written
        self.files: list[str] = []
        self.houses: dict[str, None] = {}  # the names of those that rounds were checked under
        self.summary = Summary()
        self.flagged: list[FlaggedRound] = []
        self.problems: list[Problem] = []
        self.unreadable = 0  # rounds

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    @property
    def is_empty(self) -> bool:
        """Nothing was judged, so there is no result to put in the place of an earlier one."""
        return not (self.summary.all.hands_checked or self.summary.all.faulty_rounds)

    def findings(self) -> Iterator[tuple[FlaggedRound, Place, Finding]]:
        return ((flagged, *each) for flagged in self.flagged for each in flagged.findings)

    def unchecked(self) -> Iterator[tuple[FlaggedRound, Place, Unchecked]]:
        return ((flagged, *each) for flagged in self.flagged for each in flagged.unchecked)

    def remarks(self) -> Iterator[tuple[FlaggedRound, Place, Remark]]:
        return ((flagged, *each) for flagged in self.flagged for each in flagged.remarks)

    def add(self, path: Path, progress: Progress | None = None) -> None:
        """Never raises: whatever cannot be read is in `problems`, and the rest is still checked."""
        problems, tally = CappedWarnings(str(path)), self.summary.all
        before = tally.hands_checked, tally.faulty_rounds
        rounds = yaml_rounds if path.suffix.lower() in YAML_SUFFIXES else sheet_rounds
        self.files.append(problems.file)
        try:
            for recorded in rounds(path, self.house, problems, progress):
                if recorded and (checked := _checked(recorded, problems, partial=self.partial)):
                    self._keep(problems.file, recorded, *checked)
                else:
                    self.unreadable += 1
        except Unusable as error:
            problems.add(*error.problems)
        if before == (tally.hands_checked, tally.faulty_rounds) and not problems.errors:
            problems.error(0, "No hand could be checked.", "Write each seat's bet and cards, and what was 'paid'.")
        self.problems += problems.in_order()

    def _keep(self, file: str, recorded: RecordedRound, audit: Audit, reports: Reports) -> None:
        self.summary.add(audit, recorded.staff)
        self.houses[recorded.house.name] = None
        if audit.findings or audit.unchecked or audit.remarks:
            find = recorded.places.find
            findings = sorted(((find(each.source), each) for each in audit.findings), key=lambda pair: pair[0].line)
            unchecked = [(find(each.source), each) for each in audit.unchecked]
            remarks = [(find(each.source), each) for each in audit.remarks]
            flagged = FlaggedRound(
                file=file,
                name=recorded.name,
                staff=recorded.staff,
                table=recorded.table,
                time=recorded.time,
                round=audit.round,
                reports=reports,
                findings=findings,
                unchecked=unchecked,
                remarks=remarks,
            )
            self.flagged.append(flagged)


def report_flaw(flaw: Flaw, recorded: RecordedRound, problems: Problems) -> None:
    place = recorded.places.find(Evidence(flaw.seat, flaw.key, flaw.request))
    report_at(place, flaw.cause, flaw.fix, problems, warning=flaw.warning)


def _checked(recorded: RecordedRound, problems: Problems, *, partial: bool) -> tuple[Audit, Reports] | None:
    """None if the round cannot be read in full, or cannot have happened as it is written."""
    errors = problems.errors
    for flaw in impossibilities(recorded.house, recorded.scenario):
        report_flaw(flaw, recorded, problems)
    round_ = play_round(recorded.house, _as_meant(recorded, partial=partial))
    reports = {seat.number: _report(recorded, round_, seat, problems) for seat in recorded.scenario.seats}
    if len(recorded.observed) > len(reports):
        for number in recorded.observed.keys() - reports.keys():
            reports[number] = _report_without_cards(recorded, number, problems)
    audit = audit_round(round_, reports)
    muddled = set()  # seats whose `play` has an error, so that the number of hands is not known
    for note in audit.unexplained:
        if not (note.departure is Departure.WRONG_PARTS and note.seat in muddled):
            flaw = flaw_of(audit.round, note)
            report_flaw(flaw._replace(fix=_AS_READ.get(note.departure, flaw.fix)), recorded, problems)
            muddled |= set() if flaw.warning else {note.seat}
    for seat, hands in round_.hands.items():
        if (entries := len(reports[seat].paid)) > len(hands) and not (seat in muddled or hands_changed(round_, seat)):
            cause = f"'paid' has {entries} entries, and the seat has {len(hands)} hand{'s' * (len(hands) > 1)}."
            fix = "Write one for each hand. Insurance goes under 'insurance_paid'."
            report_flaw(Flaw(seat, "paid", cause, fix), recorded, problems)
    return (audit, reports) if recorded.whole and problems.errors == errors else None


def _as_meant(recorded: RecordedRound, *, partial: bool) -> Scenario:
    scenario = recorded.scenario
    if recorded.either_up and recorded.house.hole_card == "peek-ace" and not any(s.insurance for s in scenario.seats):
        scenario = scenario._replace(dealer=scenario.dealer[::-1])  # with the ten up, no peek was missed
    return scenario._replace(others=True) if partial or recorded.others else scenario


def _report(recorded: RecordedRound, round_: Round, seat: Seat, problems: Problems) -> Observed:
    observed, currency = recorded.observed[seat.number], round_.house.currency
    paid: tuple[Paid, ...] = ()
    insurance_paid = None
    try:
        paid = paid_notation.paid(observed.paid, currency, len(round_.hands[seat.number]), seat.bet)
    except BadValue as error:
        _report_bad(error, recorded, Evidence(seat.number, "paid"), problems)
    if observed.insurance_paid:
        try:
            insurance_paid = _insurance_paid(observed, seat, currency)
        except BadValue as error:
            _report_bad(error, recorded, Evidence(seat.number, "insurance_paid"), problems)
    if not observed.saw:
        return Observed(paid, insurance_paid)
    return Observed(paid, insurance_paid, *_saw(recorded, seat.number, problems))


def _report_without_cards(recorded: RecordedRound, seat: int, problems: Problems) -> Observed:
    """Of a row with no seat, or of a seat that could not be read, whose other problems are still told."""
    observed = recorded.observed[seat]
    for key, text in (("paid", observed.paid), ("insurance_paid", observed.insurance_paid)):
        try:
            if key == "paid" or not paid_notation.is_dash(text):
                paid_notation.entries(text, recorded.house.currency)
        except BadValue as error:
            _report_bad(error, recorded, Evidence(seat, key), problems)
    return Observed((), None, *_saw(recorded, seat, problems))


def _insurance_paid(observed: ObservedText, seat: Seat, currency: str) -> Paid:
    paid = paid_notation.insurance_paid(observed.insurance_paid, currency, seat.bet)
    if paid and seat.insurance is None:
        cause = f"'insurance_paid' is {quoted(observed.insurance_paid)}, but the seat has no insurance."
        raise BadValue(cause, "Write the bet that stood under 'insurance', or leave this empty.")
    return paid


def _saw(recorded: RecordedRound, seat: int, problems: Problems) -> tuple[tuple[Mistake, ...], tuple[str, ...]]:
    """The ids of the mistakes, and the remarks."""
    seen = saw(recorded.observed[seat].saw)
    for word in seen.near_misses:
        report_flaw(Flaw(seat, "saw", word.cause, word.fix, warning=True), recorded, problems)
    return seen.mistakes, seen.remarks


def _report_bad(error: BadValue, recorded: RecordedRound, source: Evidence, problems: Problems) -> None:
    for fault in error.each():
        report_at(recorded.places.find(source), fault.cause, fault.fix, problems)
