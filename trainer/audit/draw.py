"""Whether the dealer's own hand has the cards that were due."""

from trainer.audit.findings import Audit, Evidence, Finding, FindingKind, Reports, Unchecked, diagnosed, reworded
from trainer.audit.play import dealt_out_of_turn, named
from trainer.audit.unseen import dealer_unseen, may_be_gone
from trainer.game.cards import UNSEEN
from trainer.game.hands import Hand
from trainer.game.procedure.dealer import dealer_draws
from trainer.game.rounds import Departure, Note, Round
from trainer.game.rules import Rule
from trainer.game.steps import DealersStep, Reveal, cards_of
from trainer.game.wagers import DEALER
from trainer.grading.answers import Action, Answer
from trainer.text.cards import ranks, total_in_words

_DEALER = Evidence(0, "dealer")
_FAULT = "Whether the dealer had to draw depends only on a hand or a bet with a fault."
_NOT_SEEN = "Whether the dealer drew rightly depends on a card that was not seen."
_NOT_WRITTEN = "Whether the dealer had to draw depends on the seats that are not written."
_DEAD = "Whether the dealer had to draw depends only on a hand that was called dead."
_OTHERS = "No hand was left. If more seats were in play, write yes under 'others', or check with --partial."


def check_draw(audit: Audit, reports: Reports) -> None:
    round_ = audit.round
    hands = round_.all_hands
    note = next((note for note in round_.notes if not note.seat), None)
    if dealer_unseen(round_):
        doubt: str | None = _NOT_SEEN
    elif note is None:
        spoiled = any(hand.spoiled and not hand.natural for hand in hands)
        doubt = _FAULT if spoiled and dealer_draws(round_.house, round_.dealer)[0] else None
    else:
        dead = [hand for hand in hands if reports[hand.seat].is_void(hand.number)]
        spare = note.departure is Departure.DEALER_SPARE
        doubt = _doubt_of_spare(round_, note, dead) if spare else _doubt_of_short(round_, note, hands, dead)
        if doubt is None:
            audit.findings.append(_wrong_draw(round_, note))
    if doubt:
        audit.unchecked.append(Unchecked(DEALER, doubt, _DEALER))


def _doubt_of_spare(round_: Round, note: Note, dead: list[Hand]) -> str | None:
    assert note.due
    if note.due.rule is not Rule.NO_HAND_LEFT:
        return None
    one_more = len(round_.scenario.dealer) == 2
    insured = one_more and any(each.departure is Departure.INSURED_WITHOUT_ACE for each in round_.notes)
    if insured or any(dealt_out_of_turn(round_, seat) for seat in round_.hands):
        return _FAULT
    return _DEAD if dead else None


def _doubt_of_short(round_: Round, note: Note, hands: list[Hand], dead: list[Hand]) -> str | None:
    assert note.due
    if isinstance(note.due, Reveal) or (len(cards_of(note.due)) == 1 and round_.insurance):
        return None
    # A natural is still unsettled here only if it is waiting for the second card.
    waiting = [hand for hand in hands if hand.gain is None]
    if any(not (hand.spoiled or hand in dead or may_be_gone(hand)) for hand in waiting):
        return None
    if any(UNSEEN in hand.cards for hand in waiting):
        return _NOT_SEEN
    if any(hand in dead for hand in waiting):
        return _DEAD
    return _NOT_WRITTEN if round_.scenario.others and not waiting else _FAULT


def _wrong_draw(round_: Round, note: Note) -> Finding:
    due = note.due
    assert isinstance(due, DealersStep)
    spare = round_.scenario.dealer[len(due.cards) :] if note.departure is Departure.DEALER_SPARE else ()
    finding = diagnosed(FindingKind.DRAW, round_, due, Answer(Action.CARD if spare else Action.MOVE_ON), _DEALER)
    hand = ranks(due.cards) + f" ({total_in_words(due.cards)})" * (len(due.cards) > 1)
    if spare:
        why = _OTHERS * (due.rule is Rule.NO_HAND_LEFT)
        return reworded(finding, f"drew {named(spare)} to {hand}", why)
    if isinstance(due, Reveal):
        return reworded(finding, f"showed no hole card beside the {hand}", "If there was one, add it, or ? for it.")
    return reworded(finding, f"stopped on {hand}")
