"""Where a round needs a suit: only while a side bet or a bonus could come to another amount for it."""

from collections.abc import Iterable, Iterator

from trainer.game.cards import UNSEEN, Card
from trainer.game.house import House
from trainer.game.pay_tables import deciding_cards, rests_on_unknown
from trainer.game.procedure.results import bonus_rests_on_suits, may_win_a_super_bonus
from trainer.game.rounds import Round
from trainer.game.scenario import Seat
from trainer.game.steps import Pay, Settlement
from trainer.game.wagers import ON_THE_DEALERS_HAND, SideBet, Wager
from trainer.teaching.rounds.choices import SuitChoice
from trainer.teaching.rounds.draft import DEALERS, UP_CARD, CardAt, HandAt


def suits_for_the_deal(house: House, seat: Seat, dealer: tuple[Card, ...]) -> Iterator[SuitChoice]:
    """For the side bets that the first cards decide."""
    places = CardAt(HandAt(seat.number), 0), CardAt(HandAt(seat.number), 1), UP_CARD
    if UNSEEN in (*seat.cards, *dealer[:1]):
        return
    for table in house.side_bets:
        staked = table.bet in dict(seat.side_bets) and table.bet not in ON_THE_DEALERS_HAND
        if staked and rests_on_unknown(table, seat.cards, dealer, house.decks):
            yield _first_unsuited(places, deciding_cards(table.bet, seat.cards, dealer[:1]), table.bet, None)


def suit_for_a_bonus(house: House, paid: Pay, at: HandAt) -> SuitChoice | None:
    cards = paid.hand.cards
    if not bonus_rests_on_suits(house, paid.hand):
        return None
    return _first_unsuited((at.first_card(), *(CardAt(at, n) for n in range(1, len(cards)))), cards, None, paid.spot)


def suits_for_the_dealer(round_: Round) -> Iterator[SuitChoice]:
    """For the side bets that the dealer's whole hand decides."""
    house, dealer = round_.house, round_.dealer
    for step in (each for each in round_.steps if isinstance(each, Settlement)):
        bet = step.spot.kind
        on_the_dealer = isinstance(bet, SideBet) and bet in ON_THE_DEALERS_HAND and UNSEEN not in dealer
        if on_the_dealer and rests_on_unknown(table := house.pay_table(SideBet(bet)), (), dealer, house.decks):
            yield _first_unsuited((CardAt(DEALERS, n) for n in range(len(dealer))), dealer, table.bet, step.spot)


def has_super_bonus(round_: Round) -> bool:
    return any(may_win_a_super_bonus(round_.house, hand, round_.dealer[0]) for hand in round_.all_hands)


def _first_unsuited(
    places: Iterable[CardAt], cards: tuple[Card, ...], bet: SideBet | None, holds_up: Wager | None
) -> SuitChoice:
    return next(SuitChoice(at, card, bet, holds_up) for at, card in zip(places, cards, strict=False) if not card.suit)
