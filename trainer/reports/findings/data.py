"""The result of checking records, for other programs: as JSON, and as a sheet of findings."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from trainer.audit.findings import Finding, FindingKind, Remark, Unchecked
from trainer.audit.tally import FindingCounts
from trainer.formats.output import Replaces, refusal, write_file
from trainer.formats.records.check import Check, FlaggedRound
from trainer.formats.records.rounds import Place
from trainer.formats.sheets.writer import check_csv, csv_bytes
from trainer.game.money import Money, decimal
from trainer.game.wagers import Wager
from trainer.reports.findings.words import rule_text
from trainer.storage.earlier_reports import EARLIER_FINDINGS_HEADER

_HEADER = (
    "file,line,cell,round,seat,hand,staff,table,time,kind,amount,currency,"
    "happened,due,rule,rule_text,mistakes,message,wager"
)
COLUMNS = _HEADER.split(",")


def _placed(flagged: FlaggedRound, place: Place, entry: Finding | Unchecked | Remark) -> dict[str, Any]:
    spot = entry.spot
    wager = {"wager": spot.kind} if isinstance(spot, Wager) and not spot.is_hand else {}
    return {
        "file": flagged.file,
        "line": place.line,
        "cell": place.cell or None,
        "round": flagged.name,
        "seat": entry.spot.seat or None,
        "hand": entry.spot.hand or None,
        **wager,
        "staff": flagged.staff or None,
        "table": flagged.table or None,
        "time": flagged.time or None,
    }


def _findings(check: Check) -> Iterator[dict[str, Any]]:
    for flagged, place, finding in check.findings():
        yield _placed(flagged, place, finding) | {
            "kind": finding.kind,
            "amount": None if finding.amount is None else decimal(finding.amount),
            "currency": flagged.round.house.currency,
            "happened": finding.happened,
            "due": finding.due,
            "rule": finding.rule,
            "rule_text": rule_text(flagged, finding),
            "mistakes": finding.mistakes,
            "message": finding.message,
        }


def _sums(tally: FindingCounts) -> dict[str, Any]:
    return {
        "rounds": tally.rounds,
        "hands_checked": tally.hands_checked,
        "faulty_rounds": tally.faulty_rounds,
        "error_rate": round(tally.error_rate(), 6),
        "by_kind": {
            kind: {"findings": tally.findings[kind], "error_rate": round(tally.error_rate(kind), 6)}
            for kind in FindingKind
            if tally.findings[kind]
        },
        "money": _money(tally.overpaid, tally.underpaid),
        "tokes": _money(*tally.toke_sums()) if tally.tokes_mispaid else [],
    }


def _money(overpaid: dict[str, Money], underpaid: dict[str, Money]) -> list[dict[str, str]]:
    return [
        {"currency": currency, "overpaid": decimal(overpaid[currency]), "underpaid": decimal(underpaid[currency])}
        for currency in overpaid
    ]


def check_json(check: Check) -> dict[str, Any]:
    return _sums(check.summary.all) | {
        "houses": list(check.houses),
        "unreadable_rounds": check.unreadable,
        "by_staff": [{"staff": each.name or None} | _sums(each) for each in check.summary.by_staff()],
        "findings": list(_findings(check)),
        "unchecked": [_placed(*entry) | {"reason": entry[2].reason} for entry in check.unchecked()],
        "remarks": [_placed(*entry) | {"text": entry[2].text} for entry in check.remarks()],
        "remark_counts": [{"text": text, "times": times} for text, times in check.summary.remarks()],
        "problems": [problem._asdict() for problem in check.problems],
    }


def save_findings(check: Check, path: Path) -> None:
    """It replaces an earlier sheet of findings, and no other file."""
    entries = [each | {"mistakes": " ".join(each["mistakes"])} for each in _findings(check)]
    entries += [_placed(*each) | {"kind": "remark", "message": each[2].text} for each in check.remarks()]
    rows = (map(entry.get, COLUMNS) for entry in entries)
    write_file(path, csv_bytes([COLUMNS, *rows]), _replaces(path, empty=check.is_empty))


def check_findings_name(path: Path) -> None:
    check_csv(path, _replaces(path, empty=False))


def _replaces(path: Path, *, empty: bool) -> Replaces:
    headers = csv_bytes([COLUMNS]), EARLIER_FINDINGS_HEADER

    def replaces(start: bytes) -> bool:
        if empty and start.startswith(headers) and start not in headers:
            raise refusal(path, "There is nothing to save, so this file is left as it is: it holds findings.", "")
        return start.startswith(headers)

    return replaces
