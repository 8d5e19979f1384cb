"""Before the deal: cash and chips are exchanged, and every bet is held to its limits."""

from trainer.game.chips import Stack, as_it_lies
from trainer.game.exchanges import usual_chips
from trainer.game.floor import CallId
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure.so_far import RoundSoFar
from trainer.game.scenario import Scenario, Seat
from trainer.game.steps import Deal, Exchange, LimitBet, RefuseBet
from trainer.game.wagers import Wager, WagerKind


def open_round(round_: RoundSoFar) -> None:
    house, scenario = round_.house, round_.scenario
    written = scenario.before or any(seat.put_out for seat in scenario.seats)
    usual = house.case_bets or (house.calls and CallId.CHECKS_PLAY in dict(house.calls))
    # A bet outside the limits that was dealt anyway is shown as dealt, or the right thing would be to refuse it.
    if not (written or (usual and all(_within_limits(house, seat) for seat in scenario.seats))):
        return
    for number, put_down in enumerate(scenario.before, 1):
        place, bet = Wager(put_down.seat, number, WagerKind.EXCHANGE), _bet_at(house, scenario, put_down.seat)
        round_.steps.append(Exchange(place, put_down, usual=usual_chips(house, put_down, bet), bet=bet))
    for seat in scenario.seats:
        put_out = dict(seat.put_out)
        if WagerKind.HAND in put_out:
            _hold_to_limits(round_, Wager(seat.number, 1), put_out[WagerKind.HAND], house.min_bet, house.max_bet)
        for table in house.side_bets:
            if table.bet in put_out:
                wager = Wager(seat.number, kind=table.bet)
                _hold_to_limits(round_, wager, put_out[table.bet], table.least, table.most)
    round_.steps.append(Deal(()))


def _bet_at(house: House, scenario: Scenario, number: int) -> Stack:
    seat = next((each for each in scenario.seats if each.number == number), None)
    if seat is None:
        return ()
    return as_it_lies(seat.bet, (stack for kind, stack in seat.stacks if kind is WagerKind.HAND), house.chips)


def _within_limits(house: House, seat: Seat) -> bool:
    staked = dict(seat.side_bets)
    beside = (table.within_limits(staked[table.bet]) for table in house.side_bets if table.bet in staked)
    return house.within_limits(seat.bet) and all(beside)


def _hold_to_limits(round_: RoundSoFar, wager: Wager, put_out: Money, least: Money | None, most: Money | None) -> None:
    if most and put_out > most:
        round_.steps.append(LimitBet(wager, put_out, amount=most))
    elif least and put_out < least:
        round_.steps.append(RefuseBet(wager, put_out, least=least))
