"""What goes wrong in a shift: a bet outside the limits, and an incident."""

import random

from trainer.game.cards import is_blackjack
from trainer.game.floor import NEEDS_A_PLAYER, Incident, Mishap
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.scenario import Seat
from trainer.game.value import replace
from trainer.game.wagers import AnyKind, WagerKind
from trainer.practice.drills.shift.purse import Purse


def misjudged(house: House, seat: Seat, spare: Purse, rng: random.Random) -> Seat:
    """The seat with one wager first put out beyond its limit, if its player's chips make a believable one."""
    slips: list[tuple[AnyKind, Money]] = []
    for kind, stack in seat.stacks:
        if kind is WagerKind.TOKE or kind is WagerKind.INSURANCE or kind is WagerKind.EXCHANGE:
            continue
        if kind is WagerKind.HAND:
            amount, least, most = seat.bet, house.min_bet, house.max_bet
        else:
            table, amount = house.pay_table(kind), dict(seat.side_bets)[kind]
            least, most = table.least or 0, table.most or 0
        chips = Purse(house.chips, spare.chips + stack)
        beyond = _just_beyond(house, amount, least=least, most=most)
        slips += [(kind, each) for each in beyond if chips.stack_for(each)]
    return replace(seat, put_out=(rng.choice(slips),)) if slips else seat


def _just_beyond(house: House, amount: Money, *, least: Money, most: Money) -> list[Money]:
    """A chip or a few under a bet that is near the minimum, or over one that is at the maximum."""
    steps = [chip.value * n for chip in house.chips if chip.value % 100 == 0 for n in (1, 2, 3)]
    steps = [step for step in steps if step % house.round_to == 0]
    under = [least - step for step in steps if least / 5 <= step < least] if amount <= 2 * least else []
    return under + ([most + step for step in steps if most / 20 <= step <= most / 2] if amount == most else [])


def high_roller(house: House, number: int, rng: random.Random) -> Seat | None:
    """A passer-by's one bet: the maximum, and more often than not something over it."""
    over = _just_beyond(house, house.max_bet, least=0, most=house.max_bet)
    if not over or house.max_bet % house.round_to:
        return None
    put_out = ((WagerKind.HAND, rng.choice(over)),) if rng.random() < 0.7 else ()
    return Seat(number, house.max_bet, (), put_out=put_out)


def an_incident(round_: Round, empty_seats: list[int], rng: random.Random) -> Incident:
    """One that could happen in this round."""
    house, net = round_.house, round_.net()
    playing = [seat.number for seat in round_.scenario.seats if not is_blackjack(seat.cards)]
    places = dict.fromkeys(sorted(NEEDS_A_PLAYER), playing) | {
        Mishap.CARD_EXPOSED: [0],
        Mishap.CARD_FACE_UP: [0],
        Mishap.HOLE_CARD_EXPOSED: [0],
        Mishap.LATE_BET: empty_seats,
        Mishap.DISPUTE: [seat for seat in playing if net[seat] <= 0],  # nobody objects to a win
    }
    what = rng.choice([what for what, seats in places.items() if seats and house.can_have(what)])
    return Incident(what, rng.choice(places[what]))
