"""Checking one round of a record.

The procedure has already played the round with the cards as given. Its notes say where the dealer left it, and its
steps say what each wager was due. Here both become findings, named by the same diagnosis as at the table. Whatever a
fault makes unknowable, or the observer did not see, is listed as unchecked, and never guessed.
"""

from trainer.audit.draw import check_draw
from trainer.audit.findings import VOID, Audit, Evidence, FindingKind, Observed, Remark, Reports, diagnosed
from trainer.audit.money import check_hands, check_insurance_paid, check_toke, insurance_that_stood
from trainer.audit.play import check_requests, check_turns, with_surrenders
from trainer.audit.side_bets import check_side_bets
from trainer.audit.unseen import with_busts_taken, without_guesses
from trainer.game.rounds import Departure, Round
from trainer.game.rules import Rule
from trainer.game.scenario import Seat
from trainer.game.steps import LimitInsurance
from trainer.game.value import replace
from trainer.game.wagers import DEALER, Wager, insurance_at
from trainer.grading.answers import Action, Answer, right_answer
from trainer.grading.mistakes import Area, Mistake, Shows
from trainer.text.mistakes import MISTAKES

# The rest are a trainee's, in drills. Under `saw`, 'false alarm' is only a remark.
SEEABLE = tuple(mistake for mistake in Mistake if Shows.DRILL not in mistake.shows)
# These happen once in a round, on however many rows they are written.
_OF_THE_ROUND = {mistake for mistake in Mistake if mistake.area is Area.DEALER} | {
    Mistake.NO_DRAW_FOR_BUSTER,
    Mistake.NO_DRAW_FOR_PUSH_22,
    Mistake.NO_OFFER,
    Mistake.OFFERED_WITHOUT_ACE,
    Mistake.PEEKED_FIRST,
    Mistake.NO_PEEK,
    Mistake.NEEDLESS_PEEK,
    Mistake.REVEALED_EARLY,
    Mistake.NO_REVEAL,
    Mistake.WRONG_ORDER,
}


def audit_round(round_: Round, reports: Reports) -> Audit:
    """`reports` has an entry for each seat."""
    round_ = with_surrenders(round_, reports)
    if round_.notes:
        round_ = without_guesses(round_)
    if any(report.busts for report in reports.values()):
        round_ = with_busts_taken(round_, reports)
    audit = Audit(round_)
    seats = round_.scenario.seats
    for seat in seats:
        if not round_.house.within_limits(seat.bet):
            _outside_limits(audit, seat)
        if seat.insurance:
            _check_insuring(audit, seat, reports[seat.number])
        if VOID in reports[seat.number].paid and len(seat.cards) == 1:
            _card_short(audit, seat)
    if round_.notes:
        check_requests(audit)
        check_turns(audit)
        check_draw(audit, reports)
    for seat in seats:
        report = reports[seat.number]
        check_hands(audit, seat, report)
        if seat.toke:
            check_toke(audit, seat, report)
        if seat.insurance:
            check_insurance_paid(audit, seat, report)
        if seat.side_bets:
            check_side_bets(audit, seat, report)
    for written_at, report in reports.items():
        if report.saw or report.remarks:
            _check_seen(audit, written_at, report)
    return audit


def _card_short(audit: Audit, seat: Seat) -> None:
    happened = f"The dealer dealt only one card to seat {seat.number}, and the hand was called dead."
    due, source = "Deal two cards to every seat with a bet.", Evidence(seat.number, "cards")
    audit.state(FindingKind.PROCEDURE, Wager(seat.number, 1), Mistake.SEAT_MISSED, source, happened, due)


def _outside_limits(audit: Audit, seat: Seat) -> None:
    house, source = audit.round.house, Evidence(seat.number, "bet")
    happened = f"The dealer accepted a bet of {house.money(seat.bet)}."
    due = f"Accept only {house.money(house.min_bet)} to {house.money(house.max_bet)}."
    audit.state(FindingKind.LIMIT, Wager(seat.number), Mistake.BET_OUTSIDE_LIMITS, source, happened, due)


def _check_insuring(audit: Audit, seat: Seat, report: Observed) -> None:
    round_, source = audit.round, Evidence(seat.number, "insurance")
    assert seat.insurance
    stood, money = insurance_that_stood(round_, seat), round_.house.money
    wager = "even money" if seat.insurance.even_money else f"insurance of {money(stood)}" if stood else "insurance"
    for step in round_.steps:
        if isinstance(step, LimitInsurance) and step.spot.seat == seat.number:
            answer = replace(right_answer(step), amount=stood)
            finding = diagnosed(FindingKind.INSURANCE, round_, step, answer, source)
            audit.findings.append(finding.reworded(f"let {wager} stand on a bet of {money(seat.bet)}"))
    for note in round_.notes:
        due = note.due
        if due is None or note.spot != insurance_at(seat.number):
            continue
        spot, up = Wager(seat.number, 1), round_.dealer[0].rank
        if note.departure is Departure.WRONGLY_REFUSED:
            finding = diagnosed(FindingKind.REQUEST, round_, due, Answer(Action.REFUSE, spot), source)
            order = finding.due if seat.insurance.even_money else f"Accept insurance at seat {seat.number}."
            finding = replace(finding, mistakes=(Mistake.ALLOWED_REFUSED,), due=order)
            finding = finding if seat.insurance.even_money else replace(finding, spot=note.spot)
            audit.findings.append(finding.reworded(f"refused {wager} with an ace up"))
        elif note.departure is Departure.INSURED_WITHOUT_ACE:
            finding = diagnosed(FindingKind.INSURANCE, round_, due, Answer(Action.OFFER, spot), source)
            audit.findings.append(finding.reworded(f"allowed {wager} with {up} up"))
            if seat.insurance.even_money and report.paid == (seat.bet,):
                audit.spoil(seat.number)
        elif due.rule is Rule.INSURANCE_FOR:
            finding = diagnosed(FindingKind.INSURANCE, round_, due, Answer(Action.MOVE_ON, spot), source)
            audit.findings.append(finding.reworded(f"let {wager} stand on a hand that is no blackjack"))
        else:
            audit.unexplained.append(note)


def _check_seen(audit: Audit, written_at: int, report: Observed) -> None:
    """The faults and remarks under `saw`. What the cards and money have already shown is not found twice."""
    source = Evidence(written_at, "saw")
    audit.remarks += [Remark(Wager(written_at), text, source) for text in report.remarks]
    for mistake in report.saw:
        spot = DEALER if mistake in _OF_THE_ROUND else Wager(written_at)
        if not any(mistake in each.mistakes and spot.seat in (0, each.spot.seat) for each in audit.findings):
            words = MISTAKES[mistake]
            happened = f"The observer noted: {words.name}."
            audit.state(FindingKind.PROCEDURE, spot, mistake, source, happened, words.advice)
