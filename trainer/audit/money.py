"""Whether each hand, its toke and its insurance got what they were due."""

from collections.abc import Mapping

from trainer.audit.bonuses import doubt_of_bonus
from trainer.audit.findings import TAKE, VOID, WIN, Audit, Evidence, Finding, FindingKind, Observed, Paid
from trainer.audit.payouts import check_payout, gain_of, lacks_amount, wrong_payout
from trainer.audit.play import dealt_out_of_turn, hands_changed, peek_ends_round
from trainer.audit.unseen import NOT_SEEN, card_lacking, may_be_gone, rests_on_unseen
from trainer.game.basis import Basis
from trainer.game.cards import UNSEEN, is_blackjack
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure.results import holds_against_anything, settle_toke, take
from trainer.game.procedure.side_bets import settle_insurance
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Seat
from trainer.game.steps import Settlement, basis_of
from trainer.game.wagers import insurance_at, toke_at
from trainer.grading.mistakes import Mistake

DEAD = "The floor called the hand dead."
_SPOILED = "A fault in the play of this hand leaves its right result unknown."
_TOKE_DOUBLED = "The player may have doubled the toke with the hand."
_IN_PART = "Which hand loses the one bet depends on a hand that cannot be judged."


def insurance_that_stood(round_: Round, seat: Seat) -> Money:
    """A record gives the bet that the dealer let stand, even where it should have been cut back."""
    asked = seat.insurance
    return 0 if asked is None or asked.refused else asked.put_up(round_.house, seat.bet)


def check_insurance_paid(audit: Audit, seat: Seat, report: Observed) -> None:
    round_, source, paid = audit.round, Evidence(seat.number, "insurance_paid"), report.insurance_paid
    stood = insurance_that_stood(round_, seat)
    dealer = round_.scenario.dealer[:2]  # as written: a bet that should not have stood calls for no second card
    if not stood and not paid:
        return
    if not stood:
        reason = "The record settles an insurance bet, but shows none that stood."
    elif paid == VOID or report.paid == (VOID,):
        reason = DEAD
    elif round_.dealer[0].value > 1:
        reason = "Insurance without an ace up has no right result."
    elif len(dealer) < 2 or UNSEEN in dealer:
        reason = card_lacking(round_)
    elif paid is None:
        reason = "The record does not say how the insurance was settled."
    else:
        due = settle_insurance(round_.house, round_.hands[seat.number][0], stood, dealer)
        check_payout(audit, due, paid, source)
        return
    audit.leave_unchecked(insurance_at(seat.number), reason, source)


def check_toke(audit: Audit, seat: Seat, report: Observed) -> None:
    round_, source = audit.round, Evidence(seat.number, "toke_paid")
    hand = round_.hands[seat.number][0]
    if reason := DEAD if report.toke_paid == VOID or report.is_void(1) else _unknowable(round_, hand, report):
        audit.leave_unchecked(toke_at(seat.number), reason, source)
    elif first := round_.settlement(hand.wager):
        due = settle_toke(round_.house, seat.toke, first)
        if hand.doubled and _may_be_doubled(due, report.toke_paid):
            audit.leave_unchecked(due.spot, _TOKE_DOUBLED, source)
        else:
            check_payout(audit, due, report.toke_paid, source)


def _may_be_doubled(toke: Settlement, paid: Paid) -> bool:
    """Whether it won or lost more than it was due to, up to twice as much."""
    return isinstance(paid, int) and paid * toke.gain > 0 and abs(toke.gain) < abs(paid) <= 2 * abs(toke.gain)


def check_hands(audit: Audit, seat: Seat, report: Observed) -> None:
    round_, hands = audit.round, audit.round.hands[seat.number]
    several = len(hands) > 1 or seat.insurance or seat.side_bets
    added_up = bool(several and len(report.paid) == 1 and _is_added_up(round_, seat, report))
    sharing = _sharing_one_bet(round_, hands, report) if len(hands) > 1 else []
    summed: dict[Hand, Paid] = {}
    for hand in hands:
        paid = report.paid_on(hand.number)
        if reason := _doubt(round_, hand, report, added_up=added_up):
            audit.leave_unchecked(hand.wager, reason, Evidence(seat.number, "paid"))
        elif hand in sharing:
            summed[hand] = paid
        else:
            audit.hands_checked += 1
            if hand.gain != gain_of(paid, hand) and (due := round_.settlement(hand.wager)):
                audit.findings.append(wrong_payout(round_, due, paid, Evidence(seat.number, "paid")))
    if summed:
        _check_one_bet(audit, summed, whole=len(summed) == len(sharing))


def _doubt(round_: Round, hand: Hand, report: Observed, *, added_up: bool) -> str | None:
    """Why the hand's entry cannot be judged."""
    if VOID in report.paid and report.is_void(hand.number):
        return DEAD
    if reason := _unknowable(round_, hand, report):
        return reason
    if added_up:
        return "One entry of 'paid' stands for the whole seat, so what each wager got is not known."
    paid = report.paid_on(hand.number)
    return lacks_amount(paid, hand.gain or 0) or doubt_of_bonus(round_, hand, paid)


def _is_added_up(round_: Round, seat: Seat, report: Observed) -> bool:
    """Whether the seat's one entry is, or may be, what all its wagers came to."""
    (paid,), hands = report.paid, round_.hands[seat.number]
    fits_first = hands[0].gain == (-hands[0].stake if paid == TAKE else paid)
    if any(_unknowable(round_, hand, report) or doubt_of_bonus(round_, hand, None) for hand in hands):
        return not fits_first
    net = sum(hand.gain or 0 for hand in hands)
    if len(hands) > 1 and (paid == net or (paid == TAKE and net < 0) or (paid == WIN and net > 0)):
        return True
    if fits_first:
        return False
    settled = [step for step in round_.steps if isinstance(step, Settlement) and step.spot.seat == seat.number]
    insurance = sum(step.gain for step in settled if step.spot.is_insurance and report.insurance_paid is None)
    side_bets = sum(step.gain for step in settled if step.spot.is_side_bet and not report.side_paid)
    return paid in (net + insurance, net + insurance + side_bets)


def _unknowable(round_: Round, hand: Hand, report: Observed) -> str | None:
    if not (round_.notes or hand.spoiled or UNSEEN in hand.cards or round_.dealer[0] is UNSEEN):
        return None
    hands = round_.hands[hand.seat]
    if hand.spoiled:
        if peek_ends_round(round_) and dealt_out_of_turn(round_, hand.seat):
            return "The seat was given cards after a peek should have found the dealer's blackjack."
        faulty = any(note.seat == hand.seat for note in round_.notes)
        return _SPOILED if faulty else NOT_SEEN
    if (settlement := round_.settlement(hand.wager)) is None:
        return card_lacking(round_)
    if rests_on_unseen(round_.house, hand, settlement):
        return NOT_SEEN
    blind = len(round_.dealer) < 2 and (round_.peeks or round_.dealer[0] is UNSEEN)
    if blind and not holds_against_anything(round_.house, settlement):
        return card_lacking(round_)
    before = hands[: hand.number - 1]
    doubtful = any(each.spoiled or may_be_gone(round_.house, each) or report.is_void(each.number) for each in before)
    if doubtful and len(report.paid) != len(hands) and hands_changed(round_, hand.seat):
        return "A fault changed the seat's hands, so it is not clear which entry of 'paid' is this one's."
    return None


def _sharing_one_bet(round_: Round, hands: tuple[Hand, ...], report: Observed) -> list[Hand]:
    """The hands that were, or should perhaps have been, on the table when the blackjack was found."""
    if round_.house.late_blackjack_takes not in ("one-bet", "original-bet") or not is_blackjack(round_.dealer):
        return []
    met_it = {step.spot for step in round_.steps if basis_of(step) is Basis.LATE_BLACKJACK}
    return [hand for hand in hands if hand.wager in met_it or hand.spoiled or report.is_void(hand.number)]


def _check_one_bet(audit: Audit, entries: Mapping[Hand, Paid], *, whole: bool) -> None:
    """A split seat loses one bet to a late blackjack. Any hand may give it up, so its hands are judged as one sum.

    Of only some of the hands, all that can be told is that they gave up too much.
    """
    first = next(iter(entries))
    source = Evidence(first.seat, "paid")
    gains = {hand: gain_of(paid, hand) for hand, paid in entries.items()}
    over = sum(gains.values()) + first.bet
    if not whole and over >= 0:
        for hand in entries:
            audit.leave_unchecked(hand.wager, _IN_PART, source)
        return
    audit.hands_checked += len(entries)
    if over and len(entries) == 1:
        due = take(first, Basis.LATE_BLACKJACK, only=first.bet)
        audit.findings.append(wrong_payout(audit.round, due, entries[first], source))
    elif over:
        audit.findings.append(_wrong_sum(audit.round.house, gains, source))


def _wrong_sum(house: House, gains: Mapping[Hand, Money], source: Evidence) -> Finding:
    hand = next((hand for hand, gain in gains.items() if gain != hand.gain), next(iter(gains)))
    given, money = sum(gains.values()), house.money
    over, mistakes = given + hand.bet, _mistakes_in_sum(gains, hand.bet)
    did = f"took {money(-given)}" if given < 0 else f"paid {money(given)}" if given else "took nothing"
    happened = f"The dealer {did} on the {len(gains)} hands that were left."
    working = f"The dealer has blackjack, and it takes one bet: {money(hand.bet)}."
    cost = f"The player is {money(-over)} short." if over < 0 else f"The player has {money(over)} too much."
    return Finding(
        FindingKind.PAYOUT,
        hand.wager,
        happened=happened,
        due=f"Take {money(hand.bet)} in all from seat {hand.seat}, from any one hand.",
        source=source,
        rule=Rule.LATE_BLACKJACK,
        mistakes=mistakes,
        message=f"{happened} {working} {cost}",
        account=f"{happened} {cost}",
        amount=over,
        working=working,
    )


def _mistakes_in_sum(gains: Mapping[Hand, Money], bet: Money) -> tuple[Mistake, ...]:
    given = sum(gains.values())
    if given < -bet:
        early = any(hand.bust and gain == -hand.stake for hand, gain in gains.items())
        return (Mistake.BUST_TAKEN_EARLY, Mistake.MORE_THAN_ONE_BET) if early else (Mistake.MORE_THAN_ONE_BET,)
    if any(gain > 0 for gain in gains.values()):
        return (Mistake.LOSER_PAID,)
    return (Mistake.WRONG_AMOUNT if given else Mistake.LOSER_PUSHED,)
