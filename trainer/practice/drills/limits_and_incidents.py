"""The drills of limits and of incidents. Half of their items need nothing done, and look just like the rest."""

from trainer.game import steps
from trainer.game.cards import is_blackjack
from trainer.game.floor import NEEDS_A_PLAYER, Incident, Mishap
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.scenario import Scenario, Seat
from trainer.game.steps import Call, Stage, Step
from trainer.game.value import replace
from trainer.game.wagers import SEATS, WagerKind
from trainer.practice.drills.search import RoundSearch, bet_limits, plain_scenario, playing_chips
from trainer.practice.items import IncidentItem, Item, LimitsItem

_SEATS = {1: 2, 2: 4, 3: 6}  # by level
_HARD_TO_SEE = (Mishap.SEAT_MISSED, Mishap.BET_PINCHED)


def limits(search: RoundSearch) -> Item:
    """Some bets lie close to a limit in every item, so that a large or a small one is no sign."""
    rng, house = search.rng, replace(search.house, calls=(), approvals=())
    scenario = plain_scenario(search, _SEATS[search.level])
    seats = list(scenario.seats)
    close = rng.sample(range(len(seats)), search.level)
    most_outside = 2 if search.level == 3 and rng.random() < 0.3 else 1
    outside = most_outside if rng.random() < 0.5 else 0
    for turn, index in enumerate(close):
        seats[index] = _close_to_a_limit(search, seats[index], outside=turn < outside)
    return LimitsItem(round=play_round(house, replace(scenario, seats=tuple(seats))))


def _close_to_a_limit(search: RoundSearch, seat: Seat, *, outside: bool) -> Seat:
    rng, house = search.rng, search.house
    limited = [table for table in house.side_bets if table.most and table.bet in dict(seat.side_bets)]
    if limited and search.level > 1 and rng.random() < 0.5:
        table = rng.choice(limited)
        bet, put_out = _around(search, table.least or house.round_to, table.most or 0, outside=outside)
        side_bets = tuple((kind, bet if kind is table.bet else amount) for kind, amount in seat.side_bets)
        return replace(seat, side_bets=side_bets, put_out=((table.bet, put_out),))
    bet, put_out = _around(search, house.min_bet, house.max_bet, outside=outside)
    return replace(seat, bet=bet, put_out=((WagerKind.HAND, put_out),))


def _around(search: RoundSearch, least: Money, most: Money, *, outside: bool) -> tuple[Money, Money]:
    """A bet that stands, and what is first put out: at one of the limits, or a few chips to one side of it."""
    rng, house = search.rng, search.house
    values = [chip.value for chip in playing_chips(house) if chip.value % house.round_to == 0] or [house.round_to]
    can_be_cut_back = most % house.round_to == 0  # otherwise what stays would be no bet that a pack can hold
    least, most = bet_limits(house, least, most)
    if (small := [value for value in values if value < least]) and (rng.random() < 0.5 or not can_be_cut_back):
        chip = rng.choice(small)
        limit, inward = least, chip * rng.randint(1, min((least - 1) // chip, 4))
    else:
        large = [value for value in values if value * 4 <= most] or values[:1]
        limit, inward = most, -rng.choice(large[-search.level - 1 :]) * rng.randint(1, 4)
    if outside and (inward > 0 or can_be_cut_back):
        return limit, limit - inward
    bet = limit + inward if least <= limit + inward <= most and rng.random() < 0.65 else limit
    return bet, bet


def incidents(search: RoundSearch) -> Item:
    """Every item is dealt for an incident, at the moment for it. Half of them then go without it."""
    rng, house = search.rng, search.house
    mishaps = [what for what in Mishap if house.can_have(what) and (search.level > 1 or what not in _HARD_TO_SEE)]
    what, happens = rng.choice(mishaps), rng.random() < 0.5
    while True:
        scenario = search.deal(_SEATS[search.level]).scenario
        if (incident := _placed(search, scenario, what)) is None:
            continue
        interrupted = play_round(house, replace(scenario, incident=incident))
        at = next(n for n, step in enumerate(interrupted.steps) if isinstance(step, Call) and step.incident)
        if any(map(_is_routine, interrupted.steps[at + 1 : at + 2])):
            return IncidentItem(round=interrupted if happens else play_round(house, scenario), step=at)
        if rng.random() < 0.01:  # this house may never have a routine step at that moment
            what = rng.choice(mishaps)


def _placed(search: RoundSearch, scenario: Scenario, what: Mishap) -> Incident | None:
    if what is Mishap.LATE_BET:
        return Incident(what, search.rng.choice(sorted(set(SEATS) - {seat.number for seat in scenario.seats})))
    if what not in NEEDS_A_PLAYER:
        return Incident(what)
    seat = search.rng.choice(scenario.seats)
    return None if is_blackjack(seat.cards) else Incident(what, seat.number)


def _is_routine(step: Step) -> bool:
    """One that a single key does, and that no dealer may leave out or put off."""
    if isinstance(step, steps.Pay | steps.Take | steps.Push):
        return step.stage is Stage.SETTLE and step.spot.is_hand
    return isinstance(step, steps.Hit | steps.Split) or (isinstance(step, steps.Stand) and not step.closed)
