"""The working behind a step: the sums that an instructor would do aloud."""

from typing import assert_never

from trainer.game import steps
from trainer.game.basis import Basis
from trainer.game.cards import total
from trainer.game.floor import Incident
from trainer.game.house import House
from trainer.game.money import EVEN, Money, Odds
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Request, Signal
from trainer.game.steps import Settlement, Step
from trainer.game.wagers import SideBet
from trainer.text.cards import counted_out, ranks, running_total
from trainer.text.pit import exchange_working, occasion, remedy
from trainer.text.side_bets import side_bet_working

_SIGNALS = {Signal.DOUBLE: "chips and one finger", Signal.SPLIT: "chips and two fingers", Signal.SURRENDER: "a line"}


def working(round_: Round, step: Step) -> str:
    """May be empty. It names no card that is face down at that step."""
    house = round_.house
    match step:
        case steps.OfferInsurance() | steps.Peek():
            return f"The up card is {step.cards[0].rank}."
        case steps.Exchange():
            return exchange_working(house, step)
        case steps.LimitBet():
            return f"{house.money(step.put_out)} is over the maximum of {house.money(step.amount)}."
        case steps.RefuseBet():
            return f"{house.money(step.put_out)} is under the minimum of {house.money(step.least)}."
        case steps.Call(incident=Incident(what=what)):
            return f'The floor says: "{remedy(house, what)}"'
        case steps.Call():
            return f"It is called {occasion(house, step.call)}."
        case steps.Reveal() | steps.RefuseInsurance() | steps.Deal():
            return ""
        case steps.Draw() | steps.Stop():
            return f"Dealer: {counted_out(step.cards)}." if len(step.cards) > 1 else ""
        case steps.LimitInsurance():
            return f"{half(house, step.hand.bet, step.amount)}."
        case steps.Pay() | steps.Take() | steps.Push() | steps.Surrender():
            return _settlement(round_, step)
        case steps.Double():
            return f"{_signal(step.request)} The hand: {running_total(step.hand.cards)}."
        case steps.Refuse() | steps.Hit() | steps.Stand() | steps.Split():
            return _turn(house, step)
        case _:
            assert_never(step)


def at_odds_working(house: House, bet: Money, odds: Odds, paid: Money) -> str:
    """'$35 + $17.50 = $52.50', the way it is taught: the bet, and the extra."""
    money = house.money
    exact, rest = divmod(bet * odds.win, odds.stake)
    if exact == paid and not rest and odds.stake < odds.win < 2 * odds.stake:
        return f"{money(bet)} + {money(paid - bet)} = {money(paid)}"
    sum_ = f"{money(bet)} x {odds.win}" + (f" / {odds.stake}" if odds.stake > 1 else "")
    if exact == paid and not rest:
        return f"{sum_} = {money(paid)}"
    return f"{sum_} is {'just over ' if rest else ''}{money(exact)}, rounded {house.rounding} to {money(paid)}"


def half(house: House, bet: Money, part: Money) -> str:
    rounded = "" if part * 2 == bet else f", rounded {'down' if part * 2 < bet else 'up'},"
    return f"Half of {house.money(bet)}{rounded} is {house.money(part)}"


def _settlement(round_: Round, step: Settlement) -> str:
    house, hand = round_.house, step.hand
    match step.basis:
        case Basis.HIGHER | Basis.SPLIT_21:
            return _compared(round_, step, f"So {hand.total} beats {total(round_.dealer)}")
        case Basis.LOWER:
            return _compared(round_, step, f"So {hand.total} loses to {total(round_.dealer)}")
        case Basis.EQUAL:
            return _compared(round_, step, f"So {hand.total} ties {total(round_.dealer)}")
        case Basis.DEALER_BUST:
            return _compared(round_, step, "The dealer has bust")
        case Basis.DEALER_BLACKJACK | Basis.LATE_BLACKJACK:
            return "The dealer has blackjack."
        case Basis.NATURAL_TIE:
            return "Both have blackjack."
        case Basis.NATURAL:
            return f"A blackjack pays {_payment(house, step)}."
        case Basis.EVEN_MONEY:
            return f"Even money matches the bet: {house.money(step.gain)}."
        case Basis.CHARLIE:
            return f"The hand: {running_total(hand.cards)}. {len(hand.cards)} cards without a bust win 1 to 1."
        case Basis.BUST:
            return f"The hand: {running_total(hand.cards)}."
        case Basis.SURRENDER:
            back = half(house, step.stake, step.stake + step.gain)
            return f"{back}: that goes back, and {house.money(-step.gain)} is taken."
        case Basis.INSURANCE_WON:
            return f"Insurance pays {_payment(house, step)}."
        case Basis.INSURANCE_LOST:
            return "The dealer has no blackjack, so insurance loses."
        case Basis.SIDE_BET | Basis.BUSTER:
            assert isinstance(step, steps.Pay | steps.Take)
            assert isinstance(step.spot.kind, SideBet)
            return side_bet_working(round_, step, step.spot.kind)
        case Basis.TOKE:
            return _toke(house, step)
        case _:
            assert_never(step.basis)


def _payment(house: House, step: Settlement) -> str:
    assert isinstance(step, steps.Pay)
    money, odd = house.money, step.at_evens
    if not odd:
        return f"{step.odds}: {at_odds_working(house, step.stake, step.odds, step.amount)}"
    odds = f"{step.odds} on each whole {money(house.blackjack_unit)}, and 1 to 1 on the rest"
    if odd == step.stake:
        return f"{odds}: {money(odd)} wins {money(odd)}"
    whole, won = step.stake - odd, step.amount - odd
    return f"{odds}: {money(whole)} wins {money(won)}, and {money(odd)} wins {money(odd)}, making {money(step.amount)}"


def _toke(house: House, step: Settlement) -> str:
    if isinstance(step, steps.Pay):
        if step.odds == EVEN:
            return f"The first hand won, so its toke wins 1 to 1: {house.money(step.amount)}."
        return f"A toke on a blackjack wins {_payment(house, step)}."
    if isinstance(step, steps.Take) and step.amount < step.stake:
        return f"The hand surrendered. {half(house, step.stake, step.stake - step.amount)}, and the rest is taken."
    return "The first hand lost, so its toke loses." if step.gain else "The toke neither wins nor loses."


def _compared(round_: Round, step: Settlement, result: str) -> str:
    hand, money = step.hand, round_.house.money
    stake = f" The bet is {money(hand.bet)}." if step.gain > 0 else ""
    if hand.doubled:
        stake = f" The stake is {money(hand.bet)} + {money(hand.doubled)} = {money(hand.stake)}."
    return f"Player: {running_total(hand.cards)}. Dealer: {running_total(round_.dealer)}. {result}.{stake}"


def _turn(house: House, step: steps.TurnStep) -> str:
    hand, request = step.hand, step.request
    if step.rule in (Rule.TWENTY_ONE_CLOSED, Rule.DOUBLE_ON, Rule.LATE_BLACKJACK):
        return f"The hand: {running_total(hand.cards)}."
    if step.rule in (Rule.DOUBLE_AMOUNT, Rule.SPLIT_AMOUNT) and request.amount:
        return f"The player put up {house.money(request.amount)} beside a bet of {house.money(hand.bet)}."
    if step.rule is Rule.SPLIT_PAIR:
        return f"The cards are {ranks(hand.cards)}."
    return "" if isinstance(step, steps.Stand) and step.closed else _signal(request)


def _signal(request: Request) -> str:
    if request.spoken:
        return "The player only spoke, and gave no signal."
    return f"The signal was {_SIGNALS.get(request.signal, f'a {request.signal}')}."
