"""What a record says that a wager got, beside what it was due."""

from trainer.audit.findings import TAKE, WHO, WIN, Audit, Evidence, Finding, FindingKind, Paid, Unchecked, diagnosed
from trainer.game.basis import Basis
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.steps import Settlement, Stage
from trainer.game.value import replace
from trainer.grading.answers import Action, Answer
from trainer.grading.mistakes import Mistake

DEAD = "The floor called the hand dead."
NO_AMOUNT = "It won and was paid, but the record does not say how much."
NOT_WRITTEN = "The record does not say what was paid."


def gain_of(paid: Paid, stake: Money) -> Money:
    """A win of unknown size counts as 1 to 1."""
    return paid if isinstance(paid, int) else -stake if paid == TAKE else stake


def fits(paid: Paid, due: Settlement) -> bool:
    return due.gain > 0 if paid == WIN else gain_of(paid, due.stake) == due.gain


def check_payout(audit: Audit, due: Settlement, paid: Paid, source: Evidence) -> None:
    if paid is None or (paid == WIN and due.gain > 0):
        audit.unchecked.append(Unchecked(due.spot, NO_AMOUNT if paid else NOT_WRITTEN, source))
    elif not fits(paid, due):
        audit.findings.append(wrong_payout(audit.round, due, paid, source))


def wrong_payout(round_: Round, due: Settlement, paid: Paid, source: Evidence) -> Finding:
    spot, gain = due.spot, gain_of(paid, due.stake)
    if paid == TAKE:
        answer = Answer(Action.TAKE, spot)
    elif gain:
        answer = Answer(Action.PAY if gain > 0 else Action.TAKE_PART, spot, abs(gain))
    else:
        answer = Answer(Action.PUSH, spot)
    finding = diagnosed(FindingKind.PAYOUT, round_, due, answer, source)
    if paid == WIN:
        unknown = " The record gives no amount, so it is counted at 1 to 1."
        finding = replace(
            finding,
            happened=f"{WHO} paid it as a winner.",
            message=finding.message + unknown,
            account=finding.account + unknown,
        )
    return replace(finding, mistakes=finding.mistakes + _settled_early(round_.house, due, gain))


def _settled_early(house: House, due: Settlement, gain: Money) -> tuple[Mistake, ...]:
    """A record does not say when a hand was settled, so a slip during play may explain the money too."""
    hand = due.hand
    if not due.spot.is_hand or due.stage is not Stage.SETTLE:
        return ()
    if due.basis is Basis.NATURAL_TIE and gain == house.natural_wins(hand.bet):
        return (Mistake.NATURAL_TOO_SOON,)
    ace_counts_one = not hand.soft and any(card.value == 1 for card in hand.cards)
    return (Mistake.TAKEN_AS_BUST,) if ace_counts_one and gain == -hand.stake else ()
