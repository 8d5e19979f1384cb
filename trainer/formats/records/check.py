"""Checking a record: each round is read, played through and audited, and only what was found is kept."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from trainer.audit.checking import audit_round
from trainer.audit.findings import Audit, Finding, Remark, Reports, Unchecked
from trainer.audit.play import hands_changed
from trainer.audit.side_bets import offered
from trainer.audit.tally import Summary
from trainer.formats.packs.departures import Flaw, flaw_of
from trainer.formats.packs.soundness import impossibilities
from trainer.formats.places import YAML_SUFFIXES
from trainer.formats.problems import MOST_WARNINGS, Problem, Problems, Unusable, quoted
from trainer.formats.records.rounds import Place, RecordedRound, read_reports
from trainer.formats.records.sheet import sheet_rounds
from trainer.formats.records.yaml_file import yaml_rounds
from trainer.formats.sheets.by_hand import AS_SAVED, ByHand, HeadingMatch, match_for
from trainer.formats.sheets.grids import Progress
from trainer.game.house import House
from trainer.game.procedure import play_round
from trainer.game.rounds import Departure, Round
from trainer.game.scenario import Scenario, Signal
from trainer.game.value import Value, replace
from trainer.text.numbers import counted

_BATCH = 64  # rounds that are read, then played, then judged. Taking them one at a time is a tenth slower
# A pack's author is told to change the round. A record is evidence, so its writer is told how it was read.
_AS_READ = {
    Departure.UNMARKED: "It is taken as refused. If the dealer let it through, add a mistake such as cards-touched or "
    "forbidden-allowed under 'saw'.",
    Departure.NOT_REACHED: "It is ignored.",
    Departure.NO_CARDS: "Add them, as in 'split 3 K', with ? for each that was not seen.",
    Departure.SPARE_STAND: "",
}


class FlaggedRound(Value):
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
        self.matches: dict[HeadingMatch, None] = {}  # those by which a round was read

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

    def add(self, path: Path, progress: Progress | None = None, by_hand: ByHand = AS_SAVED) -> None:
        """Never raises: whatever cannot be read is in `problems`, and the rest is still checked."""
        problems, tally = Problems(str(path), MOST_WARNINGS), self.summary.all
        before = tally.hands_checked, tally.faulty_rounds
        given = self.house is not None
        self.files.append(problems.file)
        rounds = self._read(path, problems, progress, by_hand)
        while batch := list(islice(rounds, _BATCH)):
            played = [_played(recorded, partial=self.partial) for recorded in batch]
            for recorded, round_ in zip(batch, played, strict=True):
                if checked := _checked(recorded, round_, problems, house_given=given):
                    self._keep(problems.file, recorded, *checked)
                else:
                    self.unreadable += 1
        if before == (tally.hands_checked, tally.faulty_rounds) and not problems.errors:
            problems.error(0, "No hand could be checked.", "Write each seat's bet and cards, and what was 'paid'.")
        self.problems += problems.in_order()

    def _read(
        self, path: Path, problems: Problems, progress: Progress | None, by_hand: ByHand
    ) -> Iterator[RecordedRound]:
        rounds = yaml_rounds if path.suffix.lower() in YAML_SUFFIXES else sheet_rounds
        header = None
        try:
            for recorded in rounds(path, self.house, problems, progress, by_hand):
                if recorded is None:
                    self.unreadable += 1
                    continue
                if by_hand.matches and (here := recorded.header) and here is not header:
                    header = here
                    if match := match_for(header.texts, by_hand.matches):
                        self.matches[match] = None
                yield recorded
        except Unusable as error:
            problems.add(*error.problems)

    def _keep(self, file: str, recorded: RecordedRound, audit: Audit, reports: Reports) -> None:
        self.summary.add(audit, recorded.staff)
        self.houses[recorded.house.name] = None
        if audit.findings or audit.unchecked or audit.remarks:
            find = recorded.find
            flagged = FlaggedRound(
                file=file,
                name=recorded.name,
                staff=recorded.staff,
                table=recorded.table,
                time=recorded.time,
                round=audit.round,
                reports=reports,
                findings=sorted(((find(each.source), each) for each in audit.findings), key=lambda pair: pair[0].line),
                unchecked=[(find(each.source), each) for each in audit.unchecked],
                remarks=[(find(each.source), each) for each in audit.remarks],
            )
            self.flagged.append(flagged)


def _played(recorded: RecordedRound, *, partial: bool) -> Round | None:
    """None if no seat could be read."""
    house, scenario = recorded.house, recorded.scenario
    if not scenario.seats:
        return None
    if recorded.either_up and _ten_was_up(house, scenario):
        scenario = replace(scenario, dealer=scenario.dealer[::-1])
    return play_round(house, replace(scenario, others=True) if partial or recorded.others else scenario)


def _checked(
    recorded: RecordedRound, round_: Round | None, problems: Problems, *, house_given: bool
) -> tuple[Audit, Reports] | None:
    """None if the round cannot be read in full, or cannot have happened as it is written."""
    errors = problems.errors
    for flaw in impossibilities(recorded.house, recorded.scenario):
        recorded.report(flaw, problems)
    if recorded.own_house or not house_given:
        _report_bets_not_offered(recorded, problems)
    if round_ is None:
        read_reports(recorded, {}, problems)
        return None
    reports = read_reports(recorded, round_.hands, problems)
    audit = audit_round(round_, reports)
    muddled = set()  # seats whose `play` has an error, so that the number of hands is not known
    for note in audit.unexplained:
        if not (note.departure is Departure.WRONG_PARTS and note.seat in muddled):
            flaw = flaw_of(audit.round, note)
            recorded.report(replace(flaw, fix=_AS_READ.get(note.departure, flaw.fix)), problems)
            if not flaw.warning:
                muddled.add(note.seat)
    for seat, hands in round_.hands.items():
        if (entries := len(reports[seat].paid)) > len(hands) and not (seat in muddled or hands_changed(round_, seat)):
            cause = f"'paid' has {entries} entries, and the seat has {counted(len(hands), 'hand')}."
            fix = "Write one for each hand. Insurance goes under 'insurance_paid'."
            recorded.report(Flaw(seat, "paid", cause, fix), problems)
    return (audit, reports) if recorded.whole and problems.errors == errors else None


def _report_bets_not_offered(recorded: RecordedRound, problems: Problems) -> None:
    for seat in recorded.scenario.seats:
        for bet, _ in seat.side_bets:
            if not offered(recorded.house, bet):
                cause = f"The house {quoted(recorded.house.name)} does not offer {bet}."
                fix = "Name a house that does, under 'house' or with --house, or add it to the house's 'side_bets'."
                recorded.report(Flaw(seat.number, "side_bets", cause, fix), problems)


def _ten_was_up(house: House, scenario: Scenario) -> bool:
    """Of a dealer's bare BJ: where that spares the dealer a missed peek, or a surrender against an ace."""
    if any(seat.insurance for seat in scenario.seats):
        return False
    requests = (request for seat in scenario.seats for part in seat.play for request in part)
    surrendered = any(each.signal is Signal.SURRENDER and not each.refused for each in requests)
    return house.hole_card == "peek-ace" or (surrendered and house.surrender_against == "not-ace")
