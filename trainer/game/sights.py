"""An incident as the dealer sees it happen. It is shown, and never named."""

from collections.abc import Callable

from trainer.game.cards import DECK
from trainer.game.floor import Incident, Mishap
from trainer.game.rounds import Round
from trainer.game.value import replace
from trainer.game.view import HandView, Laid, Movement, SeatView, Sight, TableView


def seen(view: TableView, round_: Round, incident: Incident) -> TableView:
    house, seat = round_.house, incident.seat
    used = list(round_.scenario.all_cards())
    stray = min(DECK[len(used) % len(DECK) :] + DECK, key=used.count)
    bet = next((each.bet for each in round_.scenario.seats if each.number == seat), house.min_bet)
    chip = max((chip.value for chip in house.chips if 2 * chip.value <= bet), default=bet)
    match incident.what:
        case Mishap.CARD_EXPOSED:
            return replace(view, sight=Sight(Movement.CARD_LEAVES_SHOE, card=stray))
        case Mishap.CARD_FACE_UP:
            return replace(view, sight=Sight(Movement.CARD_SHOWS_IN_SHOE, card=stray))
        case Mishap.HOLE_CARD_EXPOSED:
            return replace(view, dealer=tuple(map(Laid, round_.dealer[:2])), sight=Sight(Movement.HOLE_CARD_TURNS))
        case Mishap.SEAT_MISSED:
            return _with_hand(view, seat, lambda hand: replace(hand, cards=hand.cards[:1]))
        case Mishap.BET_CAPPED:
            capped = _with_hand(view, seat, lambda hand: replace(hand, bet=bet + chip))
            return replace(capped, sight=Sight(Movement.CHIPS_GO_ON, seat, chips=chip))
        case Mishap.BET_PINCHED:
            pinched = _with_hand(view, seat, lambda hand: replace(hand, bet=bet - chip))
            return replace(pinched, sight=Sight(Movement.CHIPS_COME_OFF, seat, chips=chip))
        case Mishap.LATE_BET:
            return replace(view, sight=Sight(Movement.CHIPS_GO_DOWN, seat, chips=house.min_bet))
        case Mishap.DISPUTE:
            return replace(view, sight=Sight(Movement.PLAYER_OBJECTS, seat))


def _with_hand(view: TableView, number: int, changed: Callable[[HandView], HandView]) -> TableView:
    def seat(each: SeatView) -> SeatView:
        return replace(each, hands=tuple(map(changed, each.hands))) if each.number == number else each

    here = view.marker is not None and view.marker.seat == number
    return replace(view, seats=tuple(map(seat, view.seats)), gesture=None if here else view.gesture)
