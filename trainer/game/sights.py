"""An incident as the dealer sees it happen. It is shown, and never named."""

from collections.abc import Callable

from trainer.game.cards import DECK
from trainer.game.chips import ChipGroup, Stack, cut, value_of
from trainer.game.floor import Incident, Mishap
from trainer.game.rounds import Round
from trainer.game.value import replace
from trainer.game.view import HandView, IncidentView, Laid, Movement, SeatView, TableView
from trainer.game.wagers import Wager, WagerKind


def seen(view: TableView, round_: Round, incident: Incident) -> TableView:
    house, seat = round_.house, incident.seat
    used = list(round_.scenario.all_cards())
    stray = min(DECK[len(used) % len(DECK) :] + DECK, key=used.count)
    match incident.what:
        case Mishap.CARD_EXPOSED:
            return replace(view, sight=IncidentView(Movement.CARD_LEAVES_SHOE, card=stray))
        case Mishap.CARD_FACE_UP:
            return replace(view, sight=IncidentView(Movement.CARD_SHOWS_IN_SHOE, card=stray))
        case Mishap.HOLE_CARD_EXPOSED:
            return replace(
                view, dealer=tuple(map(Laid, round_.dealer[:2])), sight=IncidentView(Movement.HOLE_CARD_TURNS)
            )
        case Mishap.SEAT_MISSED:
            return _with_hand(view, seat, lambda hand: replace(hand, cards=hand.cards[:1]))
        case Mishap.BET_CAPPED:
            *below, top = bet = _bet_at(view, seat)
            capped = _with_bet(view, seat, (*below, top._replace(number=top.number + 1)))
            return replace(capped, sight=IncidentView(Movement.CHIPS_GO_ON, seat, moved=_one_of(top), unmoved=bet))
        case Mishap.BET_PINCHED:
            *below, top = _bet_at(view, seat)
            left = (*below, top._replace(number=top.number - 1)) if top.number > 1 else tuple(below)
            sight = IncidentView(Movement.CHIPS_COME_OFF, seat, moved=_one_of(top), unmoved=left)
            return replace(_with_bet(view, seat, left), sight=sight)
        case Mishap.LATE_BET:
            return replace(
                view, sight=IncidentView(Movement.CHIPS_GO_DOWN, seat, moved=cut(house.min_bet, house.chips))
            )
        case Mishap.DISPUTE:
            return replace(view, sight=IncidentView(Movement.PLAYER_OBJECTS, seat))


def _bet_at(view: TableView, number: int) -> Stack:
    return next(iter(view.stacks_at(Wager(number, 1))), cut(view.house.min_bet, view.house.chips))


def _one_of(group: ChipGroup) -> Stack:
    return (ChipGroup(group.chip, 1),)


def _with_bet(view: TableView, number: int, stack: Stack) -> TableView:
    view = _with_hand(view, number, lambda hand: replace(hand, bet=value_of(stack)))
    lies = (WagerKind.HAND, stack)
    seats = (replace(each, stacks=(lies, *each.stacks)) if each.number == number else each for each in view.seats)
    return replace(view, seats=tuple(seats))


def _with_hand(view: TableView, number: int, changed: Callable[[HandView], HandView]) -> TableView:
    def seat(each: SeatView) -> SeatView:
        return replace(each, hands=tuple(map(changed, each.hands))) if each.number == number else each

    here = view.marker is not None and view.marker.seat == number
    return replace(view, seats=tuple(map(seat, view.seats)), gesture=None if here else view.gesture)
