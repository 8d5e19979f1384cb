"""What a record says beyond the cards, and what checking it comes to."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final, Literal, NamedTuple

from trainer.rules.answers import Answer
from trainer.rules.diagnosis import diagnose
from trainer.rules.feedback import done
from trainer.rules.money import Money
from trainer.rules.steps import Note, Round, Step
from trainer.rules.wording import instruction
from trainer.rules.working import working

WHO = "The dealer"
TAKE: Final = "take"
WIN: Final = "win"  # paid, but the observer did not see how much
VOID: Final = "void"  # the floor called the hand dead
Paid = Money | Literal["take", "win", "void"] | None  # the player's gain, one of those words, or nothing written


class Report(NamedTuple):
    """What the observer wrote down about one seat."""

    paid: tuple[Paid, ...] = ()
    insurance_paid: Paid = None
    saw: tuple[str, ...] = ()  # the ids of mistakes
    remarks: tuple[str, ...] = ()

    def is_void(self, hand: int) -> bool:
        """A lone `void` is about the whole seat."""
        return self.paid == (VOID,) or self.paid[hand - 1 : hand] == (VOID,)


Reports = Mapping[int, Report]  # by seat


class Kind(StrEnum):
    PAYOUT = "payout"
    DRAW = "draw"
    SIGNAL = "signal"
    REQUEST = "request"
    INSURANCE = "insurance"
    LIMIT = "limit"
    PROCEDURE = "procedure"


class Source(NamedTuple):
    """The part of the record that shows something. Only the reader of the file knows its line."""

    seat: int
    key: str
    request: tuple[int, int] | None = None  # the hand, and the position in its part


class Finding(NamedTuple):
    kind: Kind
    seat: int  # 0 for the whole round
    hand: int  # 0 for the whole seat, or its insurance
    happened: str
    due: str
    rule: str
    mistakes: tuple[str, ...]
    message: str
    source: Source
    amount: Money | None = None  # of a payout: what was paid less what was due
    working: str = ""  # the sums behind a payout, which the message holds too


class Unchecked(NamedTuple):
    seat: int
    hand: int
    reason: str
    source: Source


class Remark(NamedTuple):
    """The observer's own words. They are passed on, and never judged."""

    seat: int
    hand: int
    text: str
    source: Source


class Audit:
    """One round, checked."""

    __slots__ = ("findings", "hands_checked", "remarks", "round", "unchecked", "unexplained")

    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.findings: list[Finding] = []
        self.unchecked: list[Unchecked] = []
        self.remarks: list[Remark] = []
        self.unexplained: list[Note] = []  # slips of the pen rather than of the dealer: they are a pack's problems
        self.hands_checked = 0


def diagnosed(kind: Kind, round_: Round, due: Step, answer: Answer, source: Source) -> Finding:
    """The finding that the dealer gave `answer` where `due` was the step, in the words that the table would use."""
    diagnosis = diagnose(round_, due, answer, WHO)
    happened, order = f"{WHO} {done(round_, answer)}.", instruction(round_, due)
    finding = Finding(kind, *due.spot, happened, order, diagnosis.rule, diagnosis.mistakes, diagnosis.text, source)
    return finding._replace(amount=diagnosis.overpaid, working=working(round_, due)) if kind is Kind.PAYOUT else finding


def reworded(finding: Finding, did: str, why: str = "") -> Finding:
    """For what a record can show and the table has no key for."""
    return finding._replace(happened=f"{WHO} {did}.", message=f"{WHO} {did}. {why}".strip())
