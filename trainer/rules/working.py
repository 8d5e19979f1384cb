"""The working behind a step: the sums that an instructor would do aloud."""

from collections.abc import Sequence

from trainer.rules.cards import Card, count, ranks, running_total, total
from trainer.rules.hands import Hand
from trainer.rules.house import House
from trainer.rules.money import HALF, Money, Odds
from trainer.rules.scenario import Request, Signal
from trainer.rules.steps import Do, Round, Stage, Step

_ABOUT_THE_TOTAL = ("bust", "twenty-one-closed", "double-on")
_SIGNALS = {Signal.DOUBLE: "chips and one finger", Signal.SPLIT: "chips and two fingers", Signal.SURRENDER: "a line"}


def at_odds_working(house: House, bet: Money, odds: Odds) -> str:
    """'$35 + $17.50 = $52.50', the way it is taught: the bet, and the extra."""
    money, paid = house.money, house.winnings(bet, odds)
    exact, rest = divmod(bet * odds.win, odds.stake)
    if exact == paid and not rest and odds.stake < odds.win < 2 * odds.stake:
        return f"{money(bet)} + {money(paid - bet)} = {money(paid)}"
    sum_ = f"{money(bet)} x {odds.win}" + (f" / {odds.stake}" if odds.stake > 1 else "")
    if exact == paid and not rest:
        return f"{sum_} = {money(paid)}"
    return f"{sum_} is {'just over ' if rest else ''}{money(exact)}, rounded {house.rounding} to {money(paid)}"


def counted_out(cards: Sequence[Card]) -> str:
    """The running total, and what kind of total it is where that matters."""
    best, soft = count(cards)
    kind = ", a bust" if best > 21 else f", a soft {best}" if soft and best < 21 else ", a hard 17" * (best == 17)
    return running_total(cards) + kind


def _half(house: House, bet: Money, half: Money) -> str:
    rounded = "" if half * 2 == bet else f", rounded {'down' if half * 2 < bet else 'up'},"
    return f"Half of {house.money(bet)}{rounded} is {house.money(half)}"


def working(round_: Round, step: Step) -> str:
    """May be empty. It names no card that is face down at that step."""
    house = round_.house
    if step.on_insurance:
        return _insurance(round_, step)
    if step.hand is None:
        if step.do in (Do.OFFER_INSURANCE, Do.PEEK):
            return f"The up card is {round_.dealer[0].rank}."
        if step.do is Do.REVEAL or len(step.cards) < 2:
            return ""
        return f"Dealer: {counted_out(step.cards)}."
    if step.do is Do.SURRENDER:
        back = house.winnings(step.hand.bet, HALF)
        return f"{_half(house, step.hand.bet, back)}: that goes back, and {house.money(step.amount or 0)} is taken."
    if step.rule == "natural-pays":
        return (
            f"A blackjack pays {house.blackjack_pays}: {at_odds_working(house, step.hand.bet, house.blackjack_pays)}."
        )
    if step.stage is Stage.INSURING:
        return f"Even money matches the bet: {house.money(step.hand.bet)}."
    if step.stage is Stage.SETTLE:
        return _outcome(round_, step, step.hand)
    return _turn(house, step, step.hand)


def _insurance(round_: Round, step: Step) -> str:
    house, bet = round_.house, round_.hands[step.seat][0].bet
    if step.do is Do.LIMIT_INSURANCE:
        return f"{_half(house, bet, house.most_insurance(bet))}."
    if step.do is Do.PAY:
        stood = round_.insurance.get(step.seat, 0)
        return f"Insurance pays {house.insurance_pays}: {at_odds_working(house, stood, house.insurance_pays)}."
    return "The dealer has no blackjack, so insurance loses." if step.do is Do.TAKE else ""


def _outcome(round_: Round, step: Step, hand: Hand) -> str:
    if step.rule == "natural-push":
        return "Both have blackjack."
    if step.rule in ("dealer-blackjack", "late-blackjack"):
        return "The dealer has blackjack."
    dealer, money = total(round_.dealer), round_.house.money
    result = (
        f"So {hand.total} {'beats' if hand.total > dealer else 'loses to' if hand.total < dealer else 'ties'} {dealer}"
    )
    stake = f" The stake is {money(hand.bet)} + {money(hand.doubled)} = {money(hand.stake)}." if hand.doubled else ""
    if step.do is Do.PAY and not hand.doubled:
        stake = f" The bet is {money(hand.bet)}."
    return (
        f"Player: {running_total(hand.cards)}. Dealer: {running_total(round_.dealer)}. "
        f"{'The dealer has bust' if dealer > 21 else result}.{stake}"
    )


def _turn(house: House, step: Step, hand: Hand) -> str:
    request = step.request
    if step.rule in _ABOUT_THE_TOTAL or step.do is Do.DOUBLE:
        return f"{_signal(request) if step.do is Do.DOUBLE else ''}The hand: {running_total(step.cards)}."
    if step.rule in ("double-amount", "split-amount") and request and request.amount:
        return f"The player put up {house.money(request.amount)} beside a bet of {house.money(hand.bet)}."
    if step.rule == "split-pair":
        return f"The cards are {ranks(step.cards)}."
    return "" if step.optional else _signal(request).strip()


def _signal(request: Request | None) -> str:
    if request is None:
        return ""
    if request.spoken:
        return "The player only spoke, and gave no signal. "
    return f"The signal was {_SIGNALS.get(request.signal, f'a {request.signal}')}. "
