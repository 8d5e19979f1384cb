"""Whether each hand and each insurance bet got what it was due."""

from trainer.audit.findings import (
    TAKE,
    VOID,
    WHO,
    WIN,
    Audit,
    Evidence,
    Finding,
    FindingKind,
    Observed,
    Paid,
    Unchecked,
    diagnosed,
)
from trainer.audit.play import dealt_out_of_turn, hands_changed, peek_ends_round
from trainer.audit.unseen import NOT_SEEN, dealer_unseen, may_be_gone, rests_on_unseen
from trainer.game.cards import UNSEEN, is_blackjack
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure.insurance import settle_insurance
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Seat
from trainer.game.steps import Settlement, Stage
from trainer.game.wagers import insurance_at
from trainer.grading.answers import Action, Answer
from trainer.grading.mistakes import Mistake

_SPOILED = "A fault in the play of this hand leaves its right result unknown."
_PAST_BLACKJACK = "The seat was given cards after a peek should have found the dealer's blackjack."
_NO_DRAW = "The result depends on a dealer's card that is missing."
_DEAD = "The floor called the hand dead."
_NO_AMOUNT = "It won and was paid, but the record does not say how much."
_ADDED_UP = "One entry of 'paid' stands for the whole seat, so what each wager got is not known."


def insurance_that_stood(round_: Round, seat: Seat) -> Money:
    """A record gives the bet that the dealer let stand, even where it should have been cut back."""
    asked = seat.insurance
    return 0 if asked is None or asked.refused else asked.put_up(round_.house, seat.bet)


def check_insurance_paid(audit: Audit, seat: Seat, report: Observed) -> None:
    round_, source, paid = audit.round, Evidence(seat.number, "insurance_paid"), report.insurance_paid
    stood = insurance_that_stood(round_, seat)
    if not stood and not paid:
        return
    if not stood:
        reason = "The record settles an insurance bet, but shows none that stood."
    elif paid == VOID or report.paid == (VOID,):
        reason = _DEAD
    elif round_.dealer[0].value > 1:
        reason = "Insurance without an ace up has no right result."
    elif len(round_.dealer) < 2:
        reason = _card_lacking(round_)
    elif paid is None:
        reason = "The record does not say how the insurance was settled."
    elif paid == WIN and is_blackjack(round_.dealer):
        reason = _NO_AMOUNT
    else:
        due = settle_insurance(round_.house, round_.hands[seat.number][0], stood, round_.dealer)
        if due.gain != (-stood if paid == TAKE else paid):
            audit.findings.append(_wrong_payout(round_, due, paid, source))
        return
    audit.unchecked.append(Unchecked(insurance_at(seat.number), reason, source))


def check_hands(audit: Audit, seat: Seat, report: Observed) -> None:
    round_, entries = audit.round, report.paid
    hands = round_.hands[seat.number]
    added_up = len(entries) == 1 and (len(hands) > 1 or seat.insurance) and _is_added_up(round_, seat, report)
    for at, hand in enumerate(hands):
        paid = entries[at] if at < len(entries) else None
        if VOID in entries and report.is_void(hand.number):
            reason = _DEAD
        elif why := _unknowable(round_, hand, report):
            reason = why
        elif added_up:
            reason = _ADDED_UP
        elif paid is None:
            reason = "The record does not say what was paid."
        elif paid == WIN and (hand.gain or 0) > 0:
            reason = _NO_AMOUNT
        else:
            audit.hands_checked += 1
            if hand.gain != (-hand.stake if paid == TAKE else paid) and (due := round_.settlement(hand.wager)):
                audit.findings.append(_wrong_payout(round_, due, paid, Evidence(seat.number, "paid")))
            continue
        audit.unchecked.append(Unchecked(hand.wager, reason, Evidence(seat.number, "paid")))


def _is_added_up(round_: Round, seat: Seat, report: Observed) -> bool:
    """Whether the seat's one entry is, or may be, what all its wagers came to."""
    (paid,), hands = report.paid, round_.hands[seat.number]
    fits_first = hands[0].gain == (-hands[0].stake if paid == TAKE else paid)
    if any(_unknowable(round_, hand, report) for hand in hands):
        return not fits_first
    net = sum(hand.gain or 0 for hand in hands)
    if len(hands) > 1 and (paid == net or (paid == TAKE and net < 0) or (paid == WIN and net > 0)):
        return True
    return report.insurance_paid is None and not fits_first and paid == round_.net()[seat.number]


def _card_lacking(round_: Round) -> str:
    return NOT_SEEN if dealer_unseen(round_) else _NO_DRAW


def _unknowable(round_: Round, hand: Hand, report: Observed) -> str | None:
    if not (round_.notes or hand.split or UNSEEN in hand.cards or round_.dealer[0] is UNSEEN):
        return None
    hands = round_.hands[hand.seat]
    if hand.spoiled:
        if peek_ends_round(round_) and dealt_out_of_turn(round_, hand.seat):
            return _PAST_BLACKJACK
        faulty = any(note.seat == hand.seat for note in round_.notes)
        return _SPOILED if faulty else NOT_SEEN
    if (settlement := round_.settlement(hand.wager)) is None:
        return _card_lacking(round_)
    rule = settlement.rule
    if rests_on_unseen(hand, rule):
        return NOT_SEEN
    blind = len(round_.dealer) < 2 and (round_.peeks or round_.dealer[0] is UNSEEN)
    if blind and rule not in (Rule.BUST, Rule.EVEN_MONEY):
        return _card_lacking(round_)
    before = hands[: hand.number - 1]
    doubtful = [each for each in before if each.spoiled or may_be_gone(each) or report.is_void(each.number)]
    if not doubtful:
        return None
    if len(report.paid) != len(hands) and hands_changed(round_, hand.seat):
        return "A fault changed the seat's hands, so it is not clear which entry of 'paid' is this one's."
    one_bet = round_.house.late_blackjack_takes == "one-bet" and is_blackjack(round_.dealer) and rule is not Rule.BUST
    if one_bet and all(each in doubtful or each.total > 21 for each in before):
        return "Which hand loses the one bet depends on a hand that cannot be judged."
    return None


def _wrong_payout(round_: Round, due: Settlement, paid: Paid, source: Evidence) -> Finding:
    spot = due.spot
    if paid == WIN:
        answer = Answer(Action.PAY, spot, due.stake)
    elif not isinstance(paid, int):
        answer = Answer(Action.TAKE, spot)
    elif paid:
        answer = Answer(Action.PAY if paid > 0 else Action.TAKE_PART, spot, abs(paid))
    else:
        answer = Answer(Action.PUSH, spot)
    finding = diagnosed(FindingKind.PAYOUT, round_, due, answer, source)
    if paid == WIN:
        message = f"{finding.message} The record gives no amount, so it is counted at 1 to 1."
        finding = finding._replace(happened=f"{WHO} paid it as a winner.", message=message)
    return finding._replace(
        mistakes=finding.mistakes + _settled_early(round_.house, due, due.gain + (finding.amount or 0))
    )


def _settled_early(house: House, due: Settlement, gain: Money) -> tuple[Mistake, ...]:
    """A record does not say when a hand was settled, so a slip during play may explain the money too."""
    hand = due.hand
    if not due.spot.is_hand or due.stage is not Stage.SETTLE:
        return ()
    if due.rule is Rule.NATURAL_PUSH and gain == house.winnings(hand.bet, house.blackjack_pays):
        return (Mistake.NATURAL_TOO_SOON,)
    ace_counts_one = not hand.soft and any(card.value == 1 for card in hand.cards)
    return (Mistake.TAKEN_AS_BUST,) if ace_counts_one and gain == -hand.stake else ()
