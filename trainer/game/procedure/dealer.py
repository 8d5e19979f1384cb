"""The dealer's own hand."""

from collections.abc import Iterable

from trainer.game.cards import UNSEEN, Card, could_be_blackjack, count
from trainer.game.house import House
from trainer.game.procedure.results import dealer_over_21
from trainer.game.procedure.side_bets import rests_on_blackjack
from trainer.game.procedure.so_far import RoundSoFar
from trainer.game.rounds import Departure, Note
from trainer.game.rules import Rule
from trainer.game.steps import Draw, Reveal, Stop
from trainer.game.wagers import DEALER, ON_THE_DEALERS_HAND


def dealer_draws(house: House, cards: Iterable[Card]) -> tuple[bool, Rule]:
    """Whether the dealer draws to these cards while a hand is left, and the rule."""
    best, soft = count(cards)
    if best == 17 and soft:
        return house.soft_17 == "hit", Rule.DEALER_SOFT_17
    if basis := dealer_over_21(house, best):
        return False, basis.rule
    return (True, Rule.DEALER_DRAWS) if best <= 16 else (False, Rule.DEALER_STANDS)


def deal_hole_card(round_: RoundSoFar) -> None:
    if round_.house.hole_card != "none":
        _take_card(round_, Reveal(round_.dealer))


def show_second_card(round_: RoundSoFar) -> bool:
    """False if a second card is due and missing."""
    if round_.house.hole_card != "none":
        round_.steps.append(Reveal(round_.dealer[:1]))
        return len(round_.dealer) == 2
    undecided = [hand for hand in round_.unsettled() if not (hand.natural and round_.house.natural_tie == "wins")]
    side_bets = any(rests_on_blackjack(round_, seat, table) for seat, table in round_.waiting)
    waiting = (round_.insurance or side_bets or undecided) and round_.up != UNSEEN and could_be_blackjack(round_.dealer)
    for_others = round_.scenario.others and len(round_.scenario.dealer) > 1
    if not (waiting or for_others or _hand_left(round_)):
        return True
    round_.steps.append(step := Draw(round_.dealer, Rule.SECOND_CARD))
    return _take_card(round_, step)


def draw(round_: RoundSoFar) -> bool:
    """False if the scenario runs out of cards."""
    left = _hand_left(round_) or _may_have_been_left(round_)
    while True:
        draws, rule = dealer_draws(round_.house, round_.dealer)
        if not (left and draws):
            round_.steps.append(Stop(round_.dealer, Rule.NO_HAND_LEFT if draws else rule))
            return True
        round_.steps.append(step := Draw(round_.dealer, rule))
        if not _take_card(round_, step):
            return False


def note_spare_cards(round_: RoundSoFar) -> None:
    if len(round_.scenario.dealer) > len(round_.dealer):
        on_blackjack = Stop(round_.dealer, Rule.DEALER_STANDS)  # which is no step
        stop = next((step for step in round_.steps if isinstance(step, Stop)), on_blackjack)
        round_.notes.append(Note(Departure.DEALER_SPARE, DEALER, stop))


def _hand_left(round_: RoundSoFar) -> bool:
    """Or anything else for which the dealer plays as if one were."""
    for hands in round_.hands.values():
        for hand in hands:
            if hand.gain is None and not (hand.natural or hand.bust):
                return True
    return round_.house.dealer_plays_out or any(table.bet in ON_THE_DEALERS_HAND for _, table in round_.waiting)


def _may_have_been_left(round_: RoundSoFar) -> bool:
    """A spoiled hand, or one at a seat that is not written, might have been left: written draws are taken as due."""
    spoiled = (hand.spoiled and not hand.natural for hands in round_.hands.values() for hand in hands)
    return len(round_.scenario.dealer) > len(round_.dealer) and (round_.scenario.others or any(spoiled))


def _take_card(round_: RoundSoFar, due: Reveal | Draw) -> bool:
    """Adds the next card to the dealer's hand. False if the scenario has run out, or come to an unseen card."""
    written, taken = round_.scenario.dealer, len(round_.dealer)
    if taken < len(written) and UNSEEN not in (round_.up, written[taken]):
        round_.dealer = written[: taken + 1]
    elif round_.shoe:
        round_.dealer += (round_.shoe(),)
    else:
        round_.notes.append(Note(Departure.DEALER_SHORT, DEALER, due))
        return False
    return True
