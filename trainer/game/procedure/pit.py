"""What goes on around the cards: exchanges and limits before the deal, calls and incidents.

Calls and incidents change nothing in a round, so they are put among its steps once those are known.
"""

from collections.abc import Iterator

from trainer.game import steps
from trainer.game.exchanges import Work, usual_chips
from trainer.game.floor import CallId, Incident, Mishap
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure.so_far import RoundSoFar
from trainer.game.scenario import Scenario, Seat
from trainer.game.steps import Call, Deal, Exchange, LimitBet, RefuseBet, Settlement, Stage, Step
from trainer.game.wagers import DEALER, Wager, WagerKind

_SEEN_AT_THE_DEAL = (Mishap.HOLE_CARD_EXPOSED, Mishap.SEAT_MISSED, Mishap.LATE_BET)


def open_round(round_: RoundSoFar) -> None:
    house, scenario = round_.house, round_.scenario
    written = scenario.before or any(seat.put_out for seat in scenario.seats)
    usual = house.case_bets or (house.calls and CallId.CHECKS_PLAY in dict(house.calls))
    # A bet outside the limits that was dealt anyway is shown as dealt, or the right thing would be to refuse it.
    if not (written or (usual and all(_within_limits(house, seat) for seat in scenario.seats))):
        return
    bets = {seat.number: seat.bet_as_it_lies(house) for seat in scenario.seats}
    for number, put_down in enumerate(scenario.before, 1):
        place, bet = Wager(put_down.seat, number, WagerKind.EXCHANGE), bets.get(put_down.seat, ())
        round_.steps.append(Exchange(place, put_down, usual=usual_chips(house, put_down, bet), bet=bet))
    for seat in scenario.seats:
        put_out = dict(seat.put_out)
        if WagerKind.HAND in put_out:
            _hold_to_limits(round_, Wager(seat.number, 1), put_out[WagerKind.HAND], house.min_bet, house.max_bet)
        for table in house.side_bets:
            if table.bet in put_out:
                wager = Wager(seat.number, kind=table.bet)
                _hold_to_limits(round_, wager, put_out[table.bet], table.least, table.most_beside(seat.bet))
    round_.steps.append(Deal(()))


def _within_limits(house: House, seat: Seat) -> bool:
    staked = dict(seat.side_bets)
    beside = (table.within_limits(staked[table.bet], seat.bet) for table in house.side_bets if table.bet in staked)
    return house.within_limits(seat.bet) and all(beside)


def _hold_to_limits(round_: RoundSoFar, wager: Wager, put_out: Money, least: Money | None, most: Money | None) -> None:
    if most and put_out > most:
        round_.steps.append(LimitBet(wager, put_out, amount=most))
    elif least and put_out < least:
        round_.steps.append(RefuseBet(wager, put_out, least=least))


def with_calls(house: House, scenario: Scenario, dealt: list[Step]) -> list[Step]:
    """Each call comes just before the step that it is about."""
    least = dict(house.calls)
    called: list[Step] = []
    for step in dealt:
        for call, amount in _occasions(scenario, step):
            if call in least and amount >= least[call]:
                called.append(Call(step.spot, call, step.stage, waits=call in house.approvals))
        called.append(step)
    return called


def _occasions(scenario: Scenario, step: Step) -> Iterator[tuple[CallId, Money]]:
    """What some house would call at this step, each with the amount that it is about."""
    match step:
        case steps.Deal():
            yield CallId.CHECKS_PLAY, max(seat.bet for seat in scenario.seats)
        case steps.Exchange():
            yield CallId.COLOUR_UP if step.put_down.work is Work.COLOUR_UP else CallId.CHANGE, step.put_down.amount
        case steps.Double():
            if step.after.doubled < step.hand.bet:
                yield CallId.DOUBLE_FOR_LESS, 0
            if step.hand.stiff:
                yield CallId.DOUBLE_HARD_12, 0
        case steps.Hit() if not step.hand.held and step.hand.stiff and step.hand.total >= 17:
            yield CallId.HIT_HARD_17, 0  # a held hand's total is not the dealer's to know
        case steps.Split() if step.hand.cards[0].value == 10:
            yield CallId.SPLIT_TENS, 0
        case steps.Surrender():
            yield CallId.SURRENDER, 0
        case steps.Pay() if step.spot.is_side_bet:
            yield CallId.SIDE_BET_WIN, step.amount
        case steps.Pay() if step.spot.is_hand:
            yield CallId.BIG_PAYOUT, step.amount


def with_incident(incident: Incident, dealt: list[Step]) -> list[Step]:
    if not dealt:
        return dealt
    at = _moment(incident, dealt)
    spot = Wager(incident.seat) if incident.seat else DEALER
    stage = dealt[min(at, len(dealt) - 1)].stage
    return [*dealt[:at], Call(spot, CallId.FLOOR, stage, waits=True, incident=incident), *dealt[at:]]


def _moment(incident: Incident, dealt: list[Step]) -> int:
    """How many steps are done when it happens."""
    after_the_deal = sum(step.stage is Stage.OPENING for step in dealt)
    here = [n for n, step in enumerate(dealt) if step.spot.is_hand and incident.seat in (0, step.spot.seat)]
    if incident.what is Mishap.DISPUTE:
        return max((n + 1 for n in here if isinstance(dealt[n], Settlement)), default=len(dealt))
    turns = (n for n in here if dealt[n].stage is Stage.PLAY)
    return after_the_deal if incident.what in _SEEN_AT_THE_DEAL else next(turns, after_the_deal)
