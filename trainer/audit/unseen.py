"""What can still be told of a round in which the observer did not see every card.

The procedure counts a seat's unseen card as nothing, and stops at the dealer's. Only what would hold whatever the
card was may become a finding.
"""

from typing import assert_never

from trainer.audit.findings import Reports
from trainer.game.basis import Basis, OfPlayer
from trainer.game.cards import UNSEEN, Card, card, could_be_blackjack, is_blackjack, total_range
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.procedure.results import bust_waits_for_blackjack, may_earn_a_bonus, take
from trainer.game.rounds import Departure, Note, Round
from trainer.game.rules import Rule
from trainer.game.steps import Pay, Settlement, Stage, Surrender, cards_of
from trainer.game.value import replace

NOT_SEEN = "The result depends on a card that was not seen."
_BY_THE_CARDS = frozenset({Rule.TWENTY_ONE_CLOSED, Rule.DOUBLE_ON, Rule.SPLIT_PAIR})


def without_guesses(round_: Round) -> Round:
    """Less the notes that hold only if an unseen card really counts nothing."""
    return replace(round_, notes=tuple(note for note in round_.notes if not _is_a_guess(round_, note)))


def with_busts_taken(round_: Round, reports: Reports) -> Round:
    """A hand that the observer saw bust has lost, whatever its unseen card was."""
    for hand in round_.all_hands:
        if hand.number in reports[hand.seat].busts and UNSEEN in hand.cards and not bust_would_wait(round_, hand):
            others = (step for step in round_.steps if step.spot != hand.wager or not isinstance(step, Settlement))
            steps = (*others, take(hand, Basis.BUST, Stage.PLAY))
            hands = tuple(
                replace(each, gain=-hand.stake) if each.wager == hand.wager else each
                for each in round_.hands[hand.seat]
            )
            round_ = replace(round_, steps=steps, hands={**round_.hands, hand.seat: hands})
    return round_


def bust_would_wait(round_: Round, hand: Hand) -> bool:
    """And its result is then not yet that of a bust."""
    undecided = is_blackjack(round_.dealer) or could_be_blackjack(round_.dealer, peeked=round_.peeks)
    return undecided and bust_waits_for_blackjack(round_.house, hand)


def _is_a_guess(round_: Round, note: Note) -> bool:
    due = note.due
    if due is None or not note.seat:
        return False
    if note.request is None:  # insurance needs the up card, and what only a natural may have needs the seat's too
        for_naturals = due.rule in (Rule.EVEN_MONEY, Rule.INSURANCE_FOR)
        return round_.dealer[0] == UNSEEN or (for_naturals and UNSEEN in round_.scenario.seat(note.seat).cards)
    surrender = isinstance(due, Surrender) and due.basis is Basis.SURRENDER
    if surrender and round_.dealer[0] == UNSEEN and round_.house.surrender_against == "not-ace":
        return True
    if UNSEEN not in cards_of(due):
        return False
    if note.departure in (Departure.CARRIED_OUT, Departure.UNMARKED):
        may_be_free = bool(round_.house.free_double_totals) and len(cards_of(due)) == 2
        return due.rule in _BY_THE_CARDS or (due.rule is Rule.FREE_DOUBLE and may_be_free)
    return note.departure in (Departure.WRONGLY_REFUSED, Departure.NO_CARDS)


def dealer_unseen(round_: Round) -> bool:
    """Whether the dealer's hand, as far as it was due, comes to an unseen card."""
    short = any(note.departure is Departure.DEALER_SHORT for note in round_.notes)
    return UNSEEN in round_.scenario.dealer[: len(round_.dealer) + short]


def card_lacking(round_: Round) -> str:
    """Why a result that needs more of the dealer's hand is not known."""
    return NOT_SEEN if dealer_unseen(round_) else "The result depends on a dealer's card that is missing."


def may_be_gone(house: House, hand: Hand) -> bool:
    """Whether an unseen card may have made a bust, a blackjack or a 21 that wins: the dealer draws for none."""
    if UNSEEN not in hand.cards:
        return False
    would_win = house.twenty_one == "wins" or (len(hand.cards) == 2 and not hand.split)
    return total_range(hand.cards)[1] > 21 or (would_win and _may_be_21(hand.cards))


def _may_be_21(cards: tuple[Card, ...]) -> bool:
    """They include one that was not seen."""
    at = cards.index(UNSEEN)
    with_an_ace = cards if any(each.is_ace for each in cards) else (*cards[:at], card("A"), *cards[at + 1 :])
    (least, most), (least_soft, most_soft) = total_range(cards), total_range(with_an_ace)
    return least <= 21 <= most or least_soft <= 11 <= most_soft


def rests_on_unseen(house: House, hand: Hand, due: Settlement) -> bool:
    """Whether the hand could have had another result."""
    if UNSEEN not in hand.cards:
        return False
    wins_after_a_hit = isinstance(due, Pay) and len(hand.cards) > 2
    if wins_after_a_hit and may_earn_a_bonus(house, hand) and _may_be_21(hand.cards):
        return True
    match due.basis.of_player:
        case OfPlayer.NOTHING:
            return False
        case OfPlayer.IN_PLAY:
            return may_be_gone(house, hand)
        case OfPlayer.CARDS:
            return True
        case _:
            assert_never(due.basis.of_player)
