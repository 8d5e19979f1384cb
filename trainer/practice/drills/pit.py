"""The drills of limits, incidents and calls.

Half of their items need nothing done, and look just like the rest: a hit on 16, a split of nines.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import lcm

from trainer.formats.standards import BetRange
from trainer.game import steps
from trainer.game.cards import Card, count, is_blackjack
from trainer.game.exchanges import PutDown, Work
from trainer.game.floor import NEEDS_A_PLAYER, CallId, Incident, Mishap
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import closing_rule, usual_stand
from trainer.game.rounds import Round
from trainer.game.scenario import Request, Scenario, Seat, Signal
from trainer.game.steps import Call, Stage, Step
from trainer.game.value import replace
from trainer.game.wagers import SEATS, SideBet, WagerKind
from trainer.grading.step_queue import StepQueue
from trainer.practice.drills.chips import put_down
from trainer.practice.drills.search import (
    MOST_DEALS,
    RoundSearch,
    bet_limits,
    playing_chips,
    table_chip,
    without_calls,
)
from trainer.practice.drills.side_bets import round_with_side_bet
from trainer.practice.drills.stakes import with_main_bet
from trainer.practice.items import CallItem, IncidentItem, Item, LimitsItem

_SEATS = {1: 2, 2: 4, 3: 6}  # by level
_HARD_TO_SEE = (Mishap.SEAT_MISSED, Mishap.BET_PINCHED)
_Occasion = tuple[Round, Step | None]  # and the step that may need a call, if the round came to it
_BRINGS = {Signal.SPLIT: 2, Signal.SURRENDER: 0}
_SIDE_BET_TRIES = 30  # each is a search of its own, for the cards of one line of the pay table


def limits(search: RoundSearch) -> Item:
    """Some bets lie close to a limit in every item, so that a large or a small one is no sign."""
    rng, house = search.rng, without_calls(search.house)
    scenario = search.plain_scenario(_SEATS[search.level])
    seats = list(scenario.seats)
    close = rng.sample(range(len(seats)), search.level)
    most_outside = 2 if search.level == 3 and rng.random() < 0.3 else 1
    outside = most_outside if rng.random() < 0.5 else 0
    for turn, index in enumerate(close):
        seats[index] = _close_to_a_limit(search, seats[index], outside=turn < outside)
    return LimitsItem(round=play_round(house, replace(scenario, seats=tuple(seats))))


def _close_to_a_limit(search: RoundSearch, seat: Seat, *, outside: bool) -> Seat:
    rng, house = search.rng, search.house
    limited = [table for table in house.side_bets if table.most_beside(seat.bet) and table.bet in dict(seat.side_bets)]
    if limited and search.level > 1 and rng.random() < 0.5:
        table = rng.choice(limited)
        least, most = table.least or house.round_to, table.most_beside(seat.bet) or 0
        bet, put_out = _around(search, least, most, outside=outside)
        side_bets = tuple((kind, bet if kind is table.bet else amount) for kind, amount in seat.side_bets)
        return replace(seat, side_bets=side_bets, put_out=((table.bet, put_out),))
    bet, put_out = _around(search, house.min_bet, house.max_bet, outside=outside)
    # A side bet is held to the lower of the two, so that there is only one thing to put right.
    return replace(with_main_bet(house, seat, min(bet, put_out)), bet=bet, put_out=((WagerKind.HAND, put_out),))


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


def with_usual_calls(house: House) -> House:
    if house.calls:
        return house
    large = max(100_00, 20 * house.min_bet)
    usual = {
        CallId.CHECKS_PLAY: large <= house.max_bet,
        CallId.CHANGE: True,
        CallId.COLOUR_UP: True,
        CallId.DOUBLE_FOR_LESS: house.double_for_less,
        CallId.DOUBLE_HARD_12: house.double_totals is None or 12 in house.double_totals,
        CallId.HIT_HARD_17: house.game == "shoe",
        CallId.SPLIT_TENS: True,
        CallId.SURRENDER: house.surrender,
    }
    from_amount = (CallId.CHECKS_PLAY, CallId.CHANGE)
    listed = tuple((call, large if call in from_amount else 0) for call, arises in usual.items() if arises)
    return replace(house, calls=listed, approvals=(CallId.COLOUR_UP,))


def calls(search: RoundSearch) -> Item:
    search = replace(search, house=with_usual_calls(search.house))
    listed = [call for call, _ in search.house.calls]
    search.rng.shuffle(listed)
    for due in (search.rng.random() < 0.5, False):
        for call in listed:
            if item := _find(search, call, due=due):
                return item
    round_ = search.deal()  # whatever this house calls has no look-alike
    return CallItem(round=round_, step=next(n for n, step in enumerate(round_.steps) if not isinstance(step, Call)))


def _find(search: RoundSearch, call: CallId, *, due: bool) -> CallItem | None:
    for _ in range(_SIDE_BET_TRIES if call is CallId.SIDE_BET_WIN else MOST_DEALS):
        round_, step = _OCCASIONS[call](search)
        if step is None or round_.notes:
            continue
        made = [each.call for each in StepQueue(round_).calls_for(step)]
        if call in made if due else not made:
            return CallItem(round=round_, step=round_.steps.index(step))
    return None


def _near(search: RoundSearch, call: CallId) -> Money:
    """The amount from which the house makes this call, or a few chips to either side of it."""
    house, reach = search.house, 10 - 2 * search.level
    chip = lcm(table_chip(house).value, house.round_to)
    apart = search.rng.choice((0, 0, *range(-reach, reach + 1)))
    return max((dict(house.calls).get(call, house.min_bet) // chip + apart) * chip, _limits(house).least)


def _limits(house: House) -> BetRange:
    return bet_limits(house, house.min_bet, house.max_bet)


def _bets(search: RoundSearch) -> _Occasion:
    house, scenario = search.house, search.plain_scenario(2 * search.level)
    seats, bet = list(scenario.seats), _near(search, CallId.CHECKS_PLAY)
    index = search.rng.randrange(len(seats))
    seats[index] = with_main_bet(house, seats[index], min(bet, _limits(house).most))
    round_ = play_round(house, replace(scenario, seats=tuple(seats)))
    return round_, _first(round_, steps.Deal)


def _exchange(search: RoundSearch) -> _Occasion:
    house, scenario, work = search.house, search.plain_scenario(), search.rng.choice([*Work, Work.BUY_IN])
    offered = PutDown(0, work, _near(search, CallId.CHANGE)) if work is Work.BUY_IN else put_down(search, work)
    seat = with_main_bet(house, scenario.seats[0], _limits(house).least)  # so that the bet itself is not one to call
    before = (offered._replace(seat=seat.number),)
    round_ = play_round(house, replace(scenario, seats=(seat,), before=before))
    return round_, _first(round_, steps.Exchange)


def _turn(search: RoundSearch, signals: Sequence[Signal], fits: Callable[[tuple[Card, ...]], bool]) -> _Occasion:
    """A seat whose two cards fit gives one of these signals, and then stands."""
    rng, house, signal = search.rng, search.house, search.rng.choice(signals)
    shoe = list(house.one_deck) * house.decks
    while not fits(cards := tuple(rng.sample(shoe, 2))):
        continue
    for card in cards:
        shoe.remove(card)
    rng.shuffle(shoe)
    bet = search.plain_scenario().seats[0].bet
    chip = lcm(table_chip(house).value, house.round_to)
    less = bet // 2 // chip * chip
    amount = less if less and signal is Signal.DOUBLE and house.double_for_less and rng.random() < 0.35 else None
    wishes = [Request(signal, tuple(shoe.pop() for _ in range(_BRINGS.get(signal, 1))), amount)]

    def player(hand: Hand, hands: int, _: Sequence[Request]) -> Request | None:
        return None if closing_rule(house, hand, hands) else wishes.pop() if wishes else usual_stand(hand.held)

    round_ = play_round(house, Scenario((shoe.pop(),), (Seat(rng.choice(SEATS), bet, cards),)), shoe.pop, player)
    return round_, _first(round_, steps.Hit, steps.Double, steps.Split, steps.Surrender)


def _side_bet(search: RoundSearch) -> _Occasion:
    """Side bets are small, so only the rare lines of a pay table win enough to be called."""
    if not (tables := [table for table in search.house.side_bets if table.bet is not SideBet.BUSTER]):
        return search.deal(), None
    round_ = round_with_side_bet(search, search.rng.choice(tables))
    return round_, next((step for step in round_.steps if isinstance(step, steps.Pay) and step.spot.is_side_bet), None)


def _payout(search: RoundSearch) -> _Occasion:
    """A hand that wins about the amount: on its bet alone, with a double, or as a natural."""
    house, round_ = search.house, search.deal()
    seat, paid = round_.scenario.seats[0], _hand_paid(round_)
    if paid is None or any(request.amount for part in seat.play for request in part):
        return round_, None
    if seat.insurance and seat.insurance.amount:
        return round_, None
    chip, (least, most) = lcm(table_chip(house).value, house.round_to), _limits(house)
    bet = round(_near(search, CallId.BIG_PAYOUT) * seat.bet / paid.amount / chip) * chip
    seat = with_main_bet(house, replace(seat, stacks=()), min(max(bet, least), most))
    round_ = play_round(house, replace(round_.scenario, seats=(seat,)))
    return round_, _hand_paid(round_)


def _hand_paid(round_: Round) -> steps.Pay | None:
    return next((step for step in round_.steps if isinstance(step, steps.Pay) and step.spot.is_hand), None)


def _first(round_: Round, *kinds: type[Step]) -> Step | None:
    return next((step for step in round_.steps if isinstance(step, kinds)), None)


def _totals(least: int, most: int) -> Callable[[tuple[Card, ...]], bool]:
    return lambda cards: least <= count(cards)[0] <= most


def _high_pair(cards: tuple[Card, ...]) -> bool:
    return cards[0].value == cards[1].value and cards[0].value in (1, 7, 8, 9, 10)


_OCCASIONS: dict[CallId, Callable[[RoundSearch], _Occasion]] = {
    CallId.CHECKS_PLAY: _bets,
    CallId.CHANGE: _exchange,
    CallId.COLOUR_UP: _exchange,
    CallId.DOUBLE_FOR_LESS: partial(_turn, signals=[Signal.DOUBLE], fits=_totals(9, 11)),
    CallId.DOUBLE_HARD_12: partial(_turn, signals=[Signal.DOUBLE], fits=_totals(11, 13)),
    CallId.HIT_HARD_17: partial(_turn, signals=[Signal.SCRATCH, Signal.TAP], fits=_totals(16, 18)),
    CallId.SPLIT_TENS: partial(_turn, signals=[Signal.SPLIT], fits=_high_pair),
    CallId.SURRENDER: partial(_turn, signals=[Signal.SURRENDER, Signal.HIT], fits=_totals(15, 16)),
    CallId.SIDE_BET_WIN: _side_bet,
    CallId.BIG_PAYOUT: _payout,
}
