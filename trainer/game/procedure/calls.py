"""Calls and incidents. Neither changes a round, so they are put among its steps once those are known."""

from collections.abc import Iterator

from trainer.game import steps
from trainer.game.exchanges import Work
from trainer.game.floor import CallId, Incident, Mishap
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.scenario import Scenario
from trainer.game.steps import Call, Settlement, Stage, Step
from trainer.game.wagers import DEALER, Wager

_SEEN_AT_THE_DEAL = (Mishap.HOLE_CARD_EXPOSED, Mishap.SEAT_MISSED, Mishap.LATE_BET)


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
            yield from [(CallId.DOUBLE_FOR_LESS, 0)] * (step.after.doubled < step.hand.bet)
            yield from [(CallId.DOUBLE_HARD_12, 0)] * step.hand.stiff
        case steps.Hit() if not step.hand.held and step.hand.stiff and step.hand.total >= 17:
            yield CallId.HIT_HARD_17, 0  # a held hand's total is not the dealer's to know
        case steps.Split() if step.hand.cards[0].value == 10:
            yield CallId.SPLIT_TENS, 0
        case steps.Surrender():
            yield CallId.SURRENDER, 0
        case steps.Pay() if step.spot.is_side_bet:
            yield CallId.SIDE_BET_WIN, step.amount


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
