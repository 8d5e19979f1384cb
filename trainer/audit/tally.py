"""The sums over checked rounds. Money overpaid and underpaid is never netted, nor added across currencies."""

from collections import Counter

from trainer.audit.findings import Audit, FindingKind
from trainer.game.money import Money
from trainer.grading.mistakes import Mistake


class FindingCounts:
    def __init__(self, name: str = "") -> None:
        self.name = name
        self.rounds = 0
        self.faulty_rounds = 0
        self.hands_checked = 0
        self.findings: Counter[FindingKind] = Counter()
        self.rounds_with: Counter[FindingKind] = Counter()
        self.mistakes: Counter[Mistake] = Counter()  # a finding counts for each mistake that would explain it
        self.overpaid: dict[str, Money] = {}  # by currency
        self.underpaid: dict[str, Money] = {}
        self.tokes_overpaid: Counter[str] = Counter()  # a toke is the dealer's money, and not a player's
        self.tokes_underpaid: Counter[str] = Counter()

    def add(self, audit: Audit) -> None:
        self.rounds += 1
        self.hands_checked += audit.hands_checked
        currency = audit.round.house.currency
        if currency not in self.overpaid:
            self.overpaid[currency] = self.underpaid[currency] = 0
        if not audit.findings:
            return
        self.faulty_rounds += 1
        self.rounds_with.update({finding.kind for finding in audit.findings})
        for finding in audit.findings:
            self.findings[finding.kind] += 1
            self.mistakes.update(finding.mistakes)
            if finding.amount and finding.spot.is_toke:
                (self.tokes_overpaid if finding.amount > 0 else self.tokes_underpaid)[currency] += abs(finding.amount)
            elif finding.amount:
                (self.overpaid if finding.amount > 0 else self.underpaid)[currency] += abs(finding.amount)

    @property
    def tokes_mispaid(self) -> bool:
        return bool(self.tokes_overpaid or self.tokes_underpaid)

    def toke_sums(self) -> tuple[dict[str, Money], dict[str, Money]]:
        """Overpaid and underpaid, in every currency that was checked."""
        over, under = self.tokes_overpaid, self.tokes_underpaid
        return {each: over[each] for each in self.overpaid}, {each: under[each] for each in self.overpaid}

    def error_rate(self, kind: FindingKind | None = None) -> float:
        """The share of rounds with a finding, or with one of this kind."""
        return (self.rounds_with[kind] if kind else self.faulty_rounds) / (self.rounds or 1)


class Summary:
    def __init__(self) -> None:
        self.all = FindingCounts()
        self._staff: dict[str, FindingCounts] = {}
        self._remarks: Counter[str] = Counter()
        self._first_typed: dict[str, str] = {}

    def add(self, audit: Audit, staff: str) -> None:
        self.all.add(audit)
        key = staff.casefold()  # one person, however the name was typed that day
        if key not in self._staff:
            self._staff[key] = FindingCounts(staff)
        self._staff[key].add(audit)
        for remark in audit.remarks:
            self._remarks[self._first_typed.setdefault(remark.text.casefold().rstrip(".!"), remark.text)] += 1

    def remarks(self) -> list[tuple[str, int]]:
        """Each remark and how often it was made, the commonest first."""
        return self._remarks.most_common()

    def by_staff(self) -> list[FindingCounts]:
        """The highest error rate first. Empty if the records name nobody."""
        tallies = sorted(self._staff.values(), key=lambda each: (not each.name, -each.error_rate(), each.name))
        return tallies if any(self._staff) else []
