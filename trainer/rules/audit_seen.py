"""What the observer wrote down under `saw`: faults, and remarks."""

from trainer.rules.audit_findings import Audit, Finding, Kind, Remark, Reports, Source
from trainer.rules.mistakes import MISTAKES, RECORD, SAW

_BREAKS = {
    "push": "push-paid push-taken",
    "higher-wins": "winner-pushed winner-taken stake-included colour-missed chip-miscounted drawn-21-as-natural "
    "wrong-amount",
    "lower-loses": "loser-pushed loser-paid",
    "card-values": "miscounted",
    "bust": "bust-as-21 bust-not-taken taken-as-bust",
    "split": "splits-netted double-split-mixed",
    "dealer-draws": "stood-short stopped-ahead",
    "dealer-soft-17": "stood-on-soft-17 drew-on-soft-17",
    "dealer-stands": "drew-on-hard-17 hard-read-as-soft drew-to-beat",
    "no-hand-left": "drew-no-hand-left",
    "natural-pays": "natural-even-money natural-wrong-odds odd-chip-dropped",
    "natural-timing": "natural-too-soon natural-out-of-turn",
    "rounding": "wrong-rounding",
    "split-21": "split-21-as-natural",
    "double-one-card": "original-bet-only less-in-full card-after-double",
    "late-blackjack": "more-than-one-bet",
    "split-aces": "card-on-split-ace",
    "double-card": "double-card-wrong-way",
    "surrender": "surrender-not-half",
    "insurance-offer": "no-offer peeked-first",
    "insurance-ace-only": "offered-without-ace",
    "insurance-limit": "insurance-over-half insurance-cut-short",
    "insurance-pays": "insurance-wrong-odds insurance-on-main-bet",
    "insurance-loses": "insurance-left",
    "even-money": "even-money-at-odds",
    "play-order": "wrong-order out-of-place settled-early",
    "requests": "forbidden-allowed allowed-refused request-passed-over signal-misread",
    "stand-signal": "card-on-stand",
    "hit-signal": "hit-passed-over",
    "words-alone": "acted-on-words",
    "no-touching": "cards-touched",
    "peek": "no-peek needless-peek",
    "reveal": "revealed-early no-reveal",
    "deal-order": "seat-missed",
    "table-limits": "bet-outside-limits",
}
_RULES = {mistake: rule for rule, mistakes in _BREAKS.items() for mistake in mistakes.split()}
# The rest are a trainee's, in drills. Under `saw`, 'false alarm' is only a remark.
SEEABLE = tuple(mistake.id for mistake in MISTAKES.values() if not {RECORD, SAW}.isdisjoint(mistake.shows))
# These happen once in a round, on however many rows they are written.
_OF_THE_ROUND = frozenset(
    {"no-offer", "offered-without-ace", "peeked-first", "no-peek", "needless-peek", "revealed-early", "wrong-order"}
    | {"no-reveal"}
    | {mistake.id for mistake in MISTAKES.values() if mistake.area == "The dealer's hand"}
)


def check_seen(audit: Audit, reports: Reports) -> None:
    """What the cards and money have already shown is not found twice."""
    for written_at, report in reports.items():
        for text in report.remarks:
            audit.remarks.append(Remark(written_at, 0, text, Source(written_at, "saw")))
        for name in report.saw:
            mistake, seat = MISTAKES[name], 0 if name in _OF_THE_ROUND else written_at
            if not any(name in each.mistakes and seat in (0, each.seat) for each in audit.findings):
                happened, rule = f"The observer noted: {mistake.name}.", _RULES[name]
                source = Source(written_at, "saw")
                audit.findings.append(
                    Finding(Kind.PROCEDURE, seat, 0, happened, mistake.advice, rule, (name,), happened, source)
                )
