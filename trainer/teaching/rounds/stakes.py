"""Changes to the chips at a seat: its bet, its side bets and its toke."""

from trainer.game.chips import Stack, as_it_lies, cut, value_of
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.scenario import Seat
from trainer.game.value import replace
from trainer.game.wagers import AnyKind, SideBet, WagerKind


def stake_of(seat: Seat, kind: AnyKind) -> Money:
    """What is played, which is 0 where the seat has no such wager."""
    stakes: dict[AnyKind, Money] = {WagerKind.HAND: seat.bet, WagerKind.TOKE: seat.toke}
    return dict(seat.side_bets).get(kind, 0) if isinstance(kind, SideBet) else stakes[kind]


def stack_of(house: House, seat: Seat, kind: AnyKind, amount: Money) -> Stack:
    return as_it_lies(amount, (stack for of, stack in seat.stacks if of is kind), house.chips)


def with_stack(house: House, seat: Seat, kind: AnyKind, amount: Money, stack: Stack) -> Seat:
    """With no `stack`, or the usual one, the amount lies in the fewest chips."""
    others = tuple(each for each in seat.stacks if (each[0], value_of(each[1])) != (kind, amount))
    return replace(seat, stacks=others if stack in ((), cut(amount, house.chips)) else (*others, (kind, stack)))


def with_stake(seat: Seat, kind: AnyKind, amount: Money, put_out: Money = 0) -> Seat:
    """An `amount` of 0 takes a side bet or a toke away."""
    first = {**dict(seat.put_out), kind: put_out}
    seat = replace(seat, put_out=tuple(each for each in first.items() if each[1]))
    if isinstance(kind, SideBet):
        staked = {**dict(seat.side_bets), kind: amount}
        return replace(seat, side_bets=tuple(each for each in staked.items() if each[1]))
    return replace(seat, toke=amount) if kind is WagerKind.TOKE else replace(seat, bet=amount)


def with_chips_put_out(house: House, seat: Seat, kind: AnyKind, amount: Money) -> Seat:
    """Chips outside the limits are for the dealer to notice, and the nearest amount within them is played."""
    seat = _within_limits(house, seat, kind, amount)
    for table in house.side_bets:
        if kind is WagerKind.HAND and table.up_to_bet and (stake := stake_of(seat, table.bet)):
            put_out = dict(seat.put_out).get(table.bet, 0)
            if stake > seat.bet or put_out > stake:  # its limit has moved with the main bet
                seat = _within_limits(house, seat, table.bet, put_out or stake)
    return seat


def _within_limits(house: House, seat: Seat, kind: AnyKind, amount: Money) -> Seat:
    allowed = _allowed(house, seat, kind, amount)
    if not allowed or allowed.start <= amount < allowed.stop or amount % house.round_to:
        return with_stake(seat, kind, amount)
    return with_stake(seat, kind, allowed[0] if amount < allowed.start else allowed[-1], put_out=amount)


def _allowed(house: House, seat: Seat, kind: AnyKind, amount: Money) -> range | None:
    if kind is WagerKind.HAND:
        return house.stakes_within(house.min_bet, house.max_bet)
    table = next((table for table in house.side_bets if table.bet is kind), None)
    if table is None:
        return None
    least = table.least or 0
    return house.stakes_within(least, table.most_beside(seat.bet) or max(amount, least + house.round_to))


def without_spare_stacks(seat: Seat) -> Seat:
    """Those of amounts that have since been changed."""
    lying: set[tuple[AnyKind, Money | None]] = {(WagerKind.HAND, seat.bet), (WagerKind.TOKE, seat.toke)}
    lying |= {*seat.side_bets, *seat.put_out, (WagerKind.INSURANCE, seat.insurance.amount if seat.insurance else None)}
    lying |= {(WagerKind.HAND, request.amount) for part in seat.play for request in part}
    return replace(seat, stacks=tuple(each for each in seat.stacks if (each[0], value_of(each[1])) in lying))
