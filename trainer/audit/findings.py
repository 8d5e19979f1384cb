"""What a record says beyond the cards, and what checking it comes to."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final, Literal

from trainer.game.money import Money
from trainer.game.rounds import Note, Round
from trainer.game.rules import Rule
from trainer.game.steps import Step
from trainer.game.value import Value, replace
from trainer.game.wagers import Spot
from trainer.grading.answers import Answer
from trainer.grading.diagnosis import diagnose
from trainer.grading.mistakes import Mistake
from trainer.text.feedback import explain
from trainer.text.instructions import done, instruction
from trainer.text.working import working

TAKE: Final = "take"
WIN: Final = "win"  # paid, but the observer did not see how much
VOID: Final = "void"  # the floor called the hand dead
GIVEN_UP: Final = "surrender"  # or rescued, but the observer did not see how much was taken
# The player's gain, one of those words, or nothing written.
Paid = Money | Literal["take", "win", "void", "surrender"] | None


class Observed(Value):
    """What the observer wrote down about one seat."""

    paid: tuple[Paid, ...] = ()
    insurance_paid: Paid = None
    saw: tuple[Mistake, ...] = ()
    remarks: tuple[str, ...] = ()
    side_paid: tuple[Paid, ...] = ()  # in the order in which the side bets are written
    toke_paid: Paid = None
    busts: tuple[int, ...] = ()  # the hands that are written as bust, where a card was not seen
    any_ten: bool = False  # the seat's cards are written as BJ, with no rank for the ten
    either_up: bool = False  # the dealer's are a bare BJ

    def paid_on(self, hand: int) -> Paid:
        return self.paid[hand - 1] if hand <= len(self.paid) else None

    def is_void(self, hand: int) -> bool:
        """A lone `void` is about the whole seat."""
        return self.paid == (VOID,) or self.paid[hand - 1 : hand] == (VOID,)


Reports = Mapping[int, Observed]  # by seat


class FindingKind(StrEnum):
    PAYOUT = "payout"
    DRAW = "draw"
    SIGNAL = "signal"
    REQUEST = "request"
    INSURANCE = "insurance"
    LIMIT = "limit"
    PROCEDURE = "procedure"


class Evidence(Value):
    """The part of the record that shows something. Only the reader of the file knows its line."""

    seat: int
    key: str
    request: tuple[int, int] | None = None  # the hand, and the position in its part


class Finding(Value):
    kind: FindingKind
    spot: Spot  # the dealer's hand stands for the whole round
    happened: str
    due: str
    rule: Rule
    mistakes: tuple[Mistake, ...]
    message: str
    source: Evidence
    amount: Money | None = None  # of a payout: what was paid less what was due
    working: str = ""  # the sums behind a payout, which the message holds too
    account: str = ""  # where there is working: the message without it

    def reworded(self, did: str, why: str = "") -> "Finding":
        """For what a record can show and the table has no key for."""
        return replace(self, happened=f"The dealer {did}.", message=f"The dealer {did}. {why}".strip())

    def with_note(self, note: str) -> "Finding":
        """Of a payout: about how the record was read."""
        return replace(self, message=f"{self.message} {note}", account=f"{self.account} {note}")


class Unchecked(Value):
    spot: Spot
    reason: str
    source: Evidence


class Remark(Value):
    """The observer's own words. They are passed on, and never judged."""

    spot: Spot
    text: str
    source: Evidence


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

    def state(self, kind: FindingKind, spot: Spot, mistake: Mistake, source: Evidence, happened: str, due: str) -> None:
        """Adds a fault that is no wrong answer to any step."""
        finding = Finding(kind, spot, happened, due, mistake.rule, mistakes=(mistake,), message=happened, source=source)
        self.findings.append(finding)

    def leave_unchecked(self, spot: Spot, reason: str, source: Evidence) -> None:
        self.unchecked.append(Unchecked(spot, reason, source))

    def spoil(self, seat: int, *, every_hand: bool = False) -> None:
        """Goes on with a round in which the seat's first hand, or every one, has no knowable result."""
        hands = tuple(
            replace(hand, spoiled=True) if every_hand or hand.number == 1 else hand for hand in self.round.hands[seat]
        )
        self.round = replace(self.round, hands={**self.round.hands, seat: hands})


def diagnosed(kind: FindingKind, round_: Round, due: Step, answer: Answer, source: Evidence) -> Finding:
    """The finding that the dealer gave `answer` where `due` was the step, in the words that the table would use."""
    diagnosis = diagnose(round_, due, answer)
    finding = Finding(
        kind,
        due.spot,
        happened=f"The dealer {done(round_.house, answer)}.",
        due=instruction(round_.house, due),
        rule=diagnosis.rule,
        mistakes=diagnosis.mistakes,
        message=explain(round_, due, answer, diagnosis),
        source=source,
    )
    if kind is not FindingKind.PAYOUT:
        return finding
    account = explain(round_, due, answer, diagnosis, with_working=False)
    return replace(finding, amount=diagnosis.overpaid, working=working(round_, due), account=account)
