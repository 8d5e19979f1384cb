"""What can still be told of a round in which the observer did not see every card.

The procedure counts a seat's unseen card as nothing, and stops at the dealer's. Only what would hold whatever the
card was may become a finding.
"""

from trainer.game.cards import UNSEEN, total_range
from trainer.game.hands import Hand
from trainer.game.rounds import Departure, Note, Round
from trainer.game.rules import Rule
from trainer.game.steps import cards_of

NOT_SEEN = "The result depends on a card that was not seen."
_BY_THE_CARDS = frozenset({Rule.TWENTY_ONE_CLOSED, Rule.DOUBLE_ON, Rule.SPLIT_PAIR})


def without_guesses(round_: Round) -> Round:
    """Less the notes that hold only if an unseen card really counts nothing."""
    return round_._replace(notes=tuple(note for note in round_.notes if not _is_a_guess(round_, note)))


def _is_a_guess(round_: Round, note: Note) -> bool:
    due = note.due
    if due is None or not note.seat:
        return False
    if note.request is None:  # insurance needs the up card, and even money the seat's cards too
        seat = round_.scenario.seat(note.seat)
        return round_.dealer[0] == UNSEEN or (due.rule is Rule.EVEN_MONEY and UNSEEN in seat.cards)
    if UNSEEN not in cards_of(due):
        return False
    if note.departure in (Departure.CARRIED_OUT, Departure.UNMARKED):
        return due.rule in _BY_THE_CARDS
    return note.departure in (Departure.WRONGLY_REFUSED, Departure.NO_CARDS)


def dealer_unseen(round_: Round) -> bool:
    """Whether the dealer's hand, as far as it was due, comes to an unseen card."""
    short = any(note.departure is Departure.DEALER_SHORT for note in round_.notes)
    return UNSEEN in round_.scenario.dealer[: len(round_.dealer) + short]


def may_be_gone(hand: Hand) -> bool:
    """Whether an unseen card may have bust the hand, or made it a blackjack: the dealer draws for neither."""
    if UNSEEN not in hand.cards:
        return False
    if len(hand.cards) == 2:
        return not hand.split and all(card.value in (UNSEEN.value, 1, 10) for card in hand.cards)
    return total_range(hand.cards)[1] > 21


def rests_on_unseen(hand: Hand, rule: Rule) -> bool:
    """Whether the hand, settled under `rule`, could have had another result."""
    if UNSEEN not in hand.cards or rule in (Rule.BUST, Rule.SURRENDER):
        return False
    return rule not in (Rule.DEALER_BUST, Rule.DEALER_BLACKJACK) or may_be_gone(hand)
