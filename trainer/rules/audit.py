"""Checking one round of a record.

The procedure has already played the round with the cards as given. Its notes say where the dealer left it, and its
steps say what each wager was due. Here both become findings, named by the same diagnosis as at the table. Whatever a
fault makes unknowable is listed as unchecked, and never guessed.
"""

from trainer.rules.answers import Action, Answer, right_answer
from trainer.rules.audit_findings import (
    TAKE,
    WHO,
    Audit,
    Finding,
    Kind,
    Paid,
    Report,
    Reports,
    Source,
    Unchecked,
    diagnosed,
    reworded,
)
from trainer.rules.audit_play import (
    check_requests,
    check_turns,
    dealt_out_of_turn,
    hands_changed,
    peek_ends_round,
    with_surrenders,
)
from trainer.rules.audit_seen import check_seen
from trainer.rules.cards import is_blackjack, ranks, total_in_words
from trainer.rules.hands import Hand
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.rules.procedure import dealer_draws, settle_insurance
from trainer.rules.scenario import Seat
from trainer.rules.steps import SETTLEMENTS, Departure, Do, Note, Round, Stage, Step

_DEALER = Source(0, "dealer")
_SPOILED = "A fault in the play of this hand leaves its right result unknown."
_PAST_BLACKJACK = "The seat was given cards after a peek should have found the dealer's blackjack."
_NO_DRAW = "The result depends on a dealer's card that is missing."
_DRAW_UNKNOWN = "Whether the dealer had to draw depends only on a hand or a bet with a fault."


def audit_round(round_: Round, reports: Reports) -> Audit:
    """`reports` has an entry for each seat. Hands that turn out to be spoiled are marked so."""
    round_ = with_surrenders(round_, reports)
    audit = Audit(round_)
    seats = round_.scenario.seats
    for seat in seats:
        if not round_.house.within_limits(seat.bet):
            audit.findings.append(_outside_limits(round_, seat))
        if seat.insurance:
            _check_insuring(audit, seat, reports[seat.number])
    if round_.notes:
        check_requests(audit)
        check_turns(audit)
        _check_draw(audit)
    for seat in seats:
        report = reports[seat.number]
        _check_hands(audit, seat.number, report.paid)
        if seat.insurance:
            _check_insurance_paid(audit, seat, report.insurance_paid)
    check_seen(audit, reports)
    return audit


def _outside_limits(round_: Round, seat: Seat) -> Finding:
    money = round_.house.money
    happened = f"{WHO} accepted a bet of {money(seat.bet)}."
    due = f"Accept only {money(round_.house.min_bet)} to {money(round_.house.max_bet)}."
    source = Source(seat.number, "bet")
    return Finding(Kind.LIMIT, seat.number, 0, happened, due, "table-limits", ("bet-outside-limits",), happened, source)


# Insurance


def insurance_that_stood(round_: Round, seat: Seat) -> Money:
    """A record gives the bet that the dealer let stand, even where it should have been cut back."""
    asked = seat.insurance
    if asked is None or asked.refused or asked.even_money:
        return 0
    return asked.amount or round_.house.most_insurance(seat.bet)


def _check_insuring(audit: Audit, seat: Seat, report: Report) -> None:
    round_, source = audit.round, Source(seat.number, "insurance")
    assert seat.insurance
    stood, money = insurance_that_stood(round_, seat), round_.house.money
    wager = "even money" if seat.insurance.even_money else f"insurance of {money(stood)}" if stood else "insurance"
    for step in round_.steps:
        if step.do is Do.LIMIT_INSURANCE and step.seat == seat.number:
            answer = right_answer(step)._replace(amount=stood)
            finding = diagnosed(Kind.INSURANCE, round_, step, answer, source)
            audit.findings.append(reworded(finding, f"let {wager} stand on a bet of {money(seat.bet)}"))
    for note in round_.notes:
        due = note.due
        if due is None or due.stage is not Stage.INSURING or note.seat != seat.number:
            continue
        spot, up = due.spot._replace(hand=1), round_.dealer[0].rank
        if note.departure is Departure.WRONGLY_REFUSED:
            finding = diagnosed(Kind.REQUEST, round_, due, Answer(Action.REFUSE, spot), source)
            order = finding.due if seat.insurance.even_money else f"Accept insurance at seat {seat.number}."
            finding = finding._replace(mistakes=("allowed-refused",), due=order)
            audit.findings.append(reworded(finding, f"refused {wager} with an ace up"))
        elif note.departure is Departure.INSURED_WITHOUT_ACE:
            finding = diagnosed(Kind.INSURANCE, round_, due, Answer(Action.OFFER, spot), source)
            audit.findings.append(reworded(finding, f"allowed {wager} with {up} up"))
            if seat.insurance.even_money and report.paid == (seat.bet,):
                round_.hands[seat.number][0].spoiled = True
        else:
            audit.unexplained.append(note)


def _check_insurance_paid(audit: Audit, seat: Seat, paid: Paid) -> None:
    round_, source = audit.round, Source(seat.number, "insurance_paid")
    stood = insurance_that_stood(round_, seat)
    if not stood and not paid:
        return
    if not stood:
        reason = "The record settles an insurance bet, but shows none that stood."
    elif round_.dealer[0].value != 1:
        reason = "Insurance without an ace up has no right result."
    elif len(round_.dealer) < 2:
        reason = _NO_DRAW
    elif peek_ends_round(round_) and dealt_out_of_turn(round_, seat.number):
        reason = _PAST_BLACKJACK
    elif paid is None:
        reason = "The record does not say how the insurance was settled."
    else:
        due = settle_insurance(round_.house, seat.number, stood, round_.dealer)
        if due.gain != (-stood if paid == TAKE else paid):
            as_it_stood = round_._replace(insurance={**round_.insurance, seat.number: stood})
            audit.findings.append(_wrong_payout(as_it_stood, due, paid, source))
        return
    audit.unchecked.append(Unchecked(seat.number, 0, reason, source))


# The dealer's hand


def _check_draw(audit: Audit) -> None:
    round_ = audit.round
    hands = [hand for hands in round_.hands.values() for hand in hands]
    note = next((note for note in round_.notes if not note.seat), None)
    if note is None:
        if any(hand.spoiled and not hand.natural for hand in hands) and dealer_draws(round_.house, round_.dealer)[0]:
            audit.unchecked.append(Unchecked(0, 0, _DRAW_UNKNOWN, _DEALER))
    elif _draw_in_doubt(round_, note, hands):
        audit.unchecked.append(Unchecked(0, 0, _DRAW_UNKNOWN, _DEALER))
    else:
        audit.findings.append(_wrong_draw(round_, note))


def _draw_in_doubt(round_: Round, note: Note, hands: list[Hand]) -> bool:
    due = note.due
    assert due
    if note.departure is Departure.DEALER_SPARE:
        one_more = len(round_.scenario.dealer) == 2
        insured = one_more and any(each.departure is Departure.INSURED_WITHOUT_ACE for each in round_.notes)
        return due.rule == "no-hand-left" and (insured or any(dealt_out_of_turn(round_, seat) for seat in round_.hands))
    if due.do is Do.REVEAL or (len(due.cards) == 1 and round_.insurance):
        return False
    # A natural is still unsettled here only if it is waiting for the second card.
    return not any(hand.gain is None and not hand.spoiled for hand in hands)


def _wrong_draw(round_: Round, note: Note) -> Finding:
    due = note.due
    assert due
    spare = round_.scenario.dealer[len(due.cards) :] if note.departure is Departure.DEALER_SPARE else ()
    finding = diagnosed(Kind.DRAW, round_, due, Answer(Action.CARD if spare else Action.MOVE_ON), _DEALER)
    hand = ranks(due.cards) + f" ({total_in_words(due.cards)})" * (len(due.cards) > 1)
    if spare:
        why = "No hand was left." * (due.rule == "no-hand-left")
        return reworded(finding, f"drew the {ranks(spare)} to {hand}", why)
    if due.do is Do.REVEAL:
        return reworded(finding, f"showed no hole card beside the {hand}", "If there was one, add it to the record.")
    return reworded(finding, f"stopped on {hand}")


# Settling


def _check_hands(audit: Audit, seat: int, entries: tuple[Paid, ...]) -> None:
    round_ = audit.round
    for at, hand in enumerate(round_.hands[seat]):
        paid = entries[at] if at < len(entries) else None
        reason = _unknowable(round_, hand, len(entries)) if round_.notes else None
        if reason or paid is None:
            reason = reason or "The record does not say what was paid."
            audit.unchecked.append(Unchecked(seat, hand.number, reason, Source(seat, "paid")))
            continue
        audit.hands_checked += 1
        if hand.gain != (-hand.stake if paid == TAKE else paid):
            audit.findings.append(_wrong_payout(round_, settlement(round_, hand), paid, Source(seat, "paid")))


def settlement(round_: Round, hand: Hand) -> Step:
    return next(step for step in round_.steps if step.hand is hand and step.do in SETTLEMENTS)


def _unknowable(round_: Round, hand: Hand, entries: int) -> str | None:
    if hand.spoiled:
        return _PAST_BLACKJACK if peek_ends_round(round_) and dealt_out_of_turn(round_, hand.seat) else _SPOILED
    if hand.gain is None:
        return _NO_DRAW
    hands, rule = round_.hands[hand.seat], settlement(round_, hand).rule
    blind_peek = len(round_.dealer) < 2 and any(step.do is Do.PEEK for step in round_.steps)
    if blind_peek and rule not in ("bust", "even-money"):
        return _NO_DRAW
    before = hands[: hand.number - 1]
    if not any(each.spoiled for each in before):
        return None
    if entries != len(hands) and hands_changed(round_, hand.seat):
        return "A fault changed the seat's hands, so it is not clear which entry of 'paid' is this one's."
    one_bet = round_.house.late_blackjack_takes == "one-bet" and is_blackjack(round_.dealer) and rule != "bust"
    if one_bet and all(each.spoiled or each.total > 21 for each in before):
        return "Which hand loses the one bet depends on a hand with a fault."
    return None


def _wrong_payout(round_: Round, due: Step, paid: Paid, source: Source) -> Finding:
    spot = right_answer(due).spot
    if not isinstance(paid, int):
        answer = Answer(Action.TAKE, spot)
    elif paid:
        answer = Answer(Action.PAY if paid > 0 else Action.TAKE_PART, spot, abs(paid))
    else:
        answer = Answer(Action.PUSH, spot)
    finding = diagnosed(Kind.PAYOUT, round_, due, answer, source)
    return finding._replace(
        mistakes=finding.mistakes + _settled_early(round_.house, due, due.gain + (finding.amount or 0))
    )


def _settled_early(house: House, due: Step, gain: Money) -> tuple[str, ...]:
    """A record does not say when a hand was settled, so a slip during play may explain the money too."""
    hand = due.hand
    if hand is None or due.stage is not Stage.SETTLE:
        return ()
    if due.rule == "natural-push" and gain == house.winnings(hand.bet, house.blackjack_pays):
        return ("natural-too-soon",)
    ace_counts_one = not hand.soft and any(card.value == 1 for card in hand.cards)
    return ("taken-as-bust",) if ace_counts_one and gain == -hand.stake else ()
