"""Whether the dealer's own hand has the cards that were due."""

from trainer.audit.findings import VOID, Audit, Evidence, Finding, FindingKind, Reports, diagnosed
from trainer.audit.payouts import gain_of
from trainer.audit.play import dealt_out_of_turn, named
from trainer.audit.side_bets import calls_for_a_card, may_hold_queens, would_call_for_a_card
from trainer.audit.unseen import bust_would_wait, dealer_unseen, may_be_gone
from trainer.game.basis import Basis
from trainer.game.cards import UNSEEN, could_be_blackjack
from trainer.game.hands import Hand
from trainer.game.procedure.dealer import dealer_draws
from trainer.game.procedure.results import holds_against_anything
from trainer.game.rounds import Departure, Note, Round
from trainer.game.rules import Rule
from trainer.game.scenario import Seat
from trainer.game.steps import DealersStep, Pay, Reveal, Stage, basis_of, cards_of
from trainer.game.wagers import DEALER
from trainer.grading.answers import Action, Answer
from trainer.text.cards import dealer_in_words, ranks

_DEALER = Evidence(0, "dealer")
_FAULT = "Whether the dealer had to draw depends only on a hand or a bet with a fault."
_NOT_SEEN = "Whether the dealer drew rightly depends on a card that was not seen."
_DEAD = "Whether the dealer had to draw depends only on a hand that was called dead."
_TWENTY_ONE_LEFT = "The dealer need not have drawn, unless a 21 was left to be paid at the end."
_UNINSURABLE = (Rule.INSURANCE_ACE_ONLY, Rule.INSURANCE_FOR)
_OTHERS = "No hand was left. If more seats were in play, write yes under 'others', or check with --partial."


def check_draw(audit: Audit, reports: Reports) -> None:
    round_ = audit.round
    note = next((note for note in round_.notes if not note.seat), None)
    if dealer_unseen(round_):
        doubt: str | None = _NOT_SEEN
    elif note is None:
        spoiled = any(hand.spoiled and not hand.natural for hand in round_.all_hands)
        doubt = _FAULT if spoiled and dealer_draws(round_.house, round_.dealer)[0] else None
    elif note.departure is Departure.DEALER_SHORT and not _is_called_for(round_, note, reports):
        doubt = _doubt_of_short(round_, note, reports)
    else:
        doubt = _doubt_of_spare(round_, note, reports) if note.departure is Departure.DEALER_SPARE else None
        if doubt is None:
            audit.findings.append(_wrong_draw(round_, note))
    if doubt:
        audit.leave_unchecked(DEALER, doubt, _DEALER)


def _doubt_of_spare(round_: Round, note: Note, reports: Reports) -> str | None:
    assert note.due
    if note.due.rule is not Rule.NO_HAND_LEFT:
        return None
    seats, one_more = round_.scenario.seats, len(round_.scenario.dealer) == 2
    insured = one_more and any(each.due and each.due.rule in _UNINSURABLE for each in round_.notes)
    left_on = any(_is_left_unpaid(round_, hand, reports) for hand in round_.all_hands)
    if insured or left_on or any(dealt_out_of_turn(round_, seat) for seat in round_.hands):
        return _FAULT
    for_blackjack = one_more and could_be_blackjack(round_.dealer)
    if any(would_call_for_a_card(round_, seat, for_blackjack=for_blackjack) for seat in seats):
        return "Whether the dealer had to draw depends only on a side bet that is left out."
    if for_blackjack and any(_may_wait(round_, seat) for seat in seats):
        return _NOT_SEEN
    if any(basis_of(step) is Basis.TWENTY_ONE for step in round_.steps) and (for_blackjack or _is_played_out(round_)):
        return _TWENTY_ONE_LEFT
    return _DEAD if any(reports[hand.seat].is_void(hand.number) for hand in round_.all_hands) else None


def _is_played_out(round_: Round) -> bool:
    """Whether the dealer's cards, as they are written, could be right if a hand had been left."""
    house, cards = round_.house, round_.scenario.dealer
    seen = cards[: cards.index(UNSEEN)] if UNSEEN in cards else cards
    draws = [dealer_draws(house, seen[:number])[0] for number in range(1, len(seen) + 1)]
    return all(draws) if UNSEEN in cards else all(draws[:-1]) and not draws[-1]


def _is_left_unpaid(round_: Round, hand: Hand, reports: Reports) -> bool:
    """A hand that wins whatever the dealer holds, and that the dealer played against: that is its payout's fault."""
    due, paid = round_.settlement(hand.wager), reports[hand.seat].paid_on(hand.number)
    outright = isinstance(due, Pay) and due.stage > Stage.INSURING and holds_against_anything(round_.house, due)
    return outright and gain_of(paid, hand) <= 0


def _may_wait(round_: Round, seat: Seat) -> bool:
    """For the dealer's second card."""
    busts = (may_be_gone(round_.house, hand) and bust_would_wait(round_, hand) for hand in round_.hands[seat.number])
    return may_hold_queens(round_.house, seat) or any(busts)


def _is_called_for(round_: Round, note: Note, reports: Reports) -> bool:
    """Whether something of which there is no doubt was waiting for the missing card."""
    assert note.due
    if round_.house.dealer_plays_out or (len(cards_of(note.due)) == 1 and round_.insurance and not round_.peeks):
        return True
    if any(calls_for_a_card(round_, seat) and reports[seat.number].paid != (VOID,) for seat in round_.scenario.seats):
        return True
    # A natural is still unsettled here only if it is waiting for the second card.
    waiting = (hand for hand in round_.all_hands if hand.gain is None and not may_be_gone(round_.house, hand))
    return any(not (hand.spoiled or reports[hand.seat].is_void(hand.number)) for hand in waiting)


def _doubt_of_short(round_: Round, note: Note, reports: Reports) -> str | None:
    """None where the card was only for hands that are written as bust."""
    hands = round_.all_hands
    waiting = [hand for hand in hands if hand.gain is None]
    if isinstance(note.due, Reveal):
        return "The dealer's hole card is not written."
    if any(UNSEEN in hand.cards for hand in waiting):
        return _NOT_SEEN
    if any(reports[hand.seat].is_void(hand.number) for hand in hands):
        return _DEAD
    if round_.scenario.others and not waiting:
        return "Whether the dealer had to draw depends on the seats that are not written."
    return _FAULT if any(hand.spoiled for hand in hands) else None


def _wrong_draw(round_: Round, note: Note) -> Finding:
    due = note.due
    assert isinstance(due, DealersStep)
    spare = round_.scenario.dealer[len(due.cards) :] if note.departure is Departure.DEALER_SPARE else ()
    finding = diagnosed(FindingKind.DRAW, round_, due, Answer(Action.CARD if spare else Action.MOVE_ON), _DEALER)
    hand = (
        f"{ranks(due.cards)} ({dealer_in_words(round_.house, due.cards)})" if len(due.cards) > 1 else ranks(due.cards)
    )
    if spare:
        why = _OTHERS if due.rule is Rule.NO_HAND_LEFT else ""
        return finding.reworded(f"drew {named(spare)} to {hand}", why)
    if isinstance(due, Reveal):
        return finding.reworded(f"showed no hole card beside the {hand}", "If there was one, add it, or ? for it.")
    return finding.reworded(f"stopped on {hand}")
