"""Why a wager wins, pushes or loses, and how its amount is worked out."""

from typing import assert_never

from trainer.game import steps
from trainer.game.basis import Basis
from trainer.game.bonuses import best_bonus, is_near_a_bonus
from trainer.game.cards import is_blackjack, total
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import EVEN, Money
from trainer.game.rounds import Round
from trainer.game.steps import Settlement
from trainer.text.bonuses import bonus_made
from trainer.text.side_bets import paid_at_odds, side_bet_reason


def half(house: House, bet: Money, part: Money) -> str:
    rounded = "" if part * 2 == bet else f", rounded {'down' if part * 2 < bet else 'up'},"
    return f"half of {house.money(bet)}{rounded} is {house.money(part)}"


def settlement_reason(round_: Round, step: Settlement, whose: str) -> str:
    house, hand, dealer = round_.house, step.hand, total(round_.dealer)
    match step.basis:
        case Basis.HIGHER:
            return f"{hand.total} beats {whose} {dealer}{_stake(house, step)}"
        case Basis.SPLIT_21:
            return f"21 beats {whose} {dealer}, and after a split it wins only 1 to 1{_lammers(house, step)}"
        case Basis.LOWER:
            return f"{hand.total} loses to {whose} {dealer}{_stake(house, step)}"
        case Basis.EQUAL:
            return f"{hand.total} ties with {whose} {dealer}"
        case Basis.DEALER_BUST:
            return f"{whose} hand has bust with {dealer}{_stake(house, step)}"
        case Basis.DEALER_22:
            return f"{whose} hand is 22, which is a push at this table"
        case Basis.DEALER_BLACKJACK:
            return f"{whose} hand is a blackjack"
        case Basis.LATE_BLACKJACK:
            takes = {"all": "doubles and splits too", "one-per-hand": "only one bet from each hand"}
            what = takes.get(house.late_blackjack_takes, "only one bet from a seat")
            return f"here {whose} blackjack takes {what}{_lammers(house, step)}"
        case Basis.NATURAL_TIE:
            return f"the blackjack ties with {whose} blackjack"
        case Basis.NATURAL if step.stage is steps.Stage.SETTLE and is_blackjack(round_.dealer):
            return f"here a player's blackjack beats {whose} blackjack, and pays {_at_odds(house, step)}"
        case Basis.NATURAL:
            return f"a blackjack pays {_at_odds(house, step)}"
        case Basis.EVEN_MONEY:
            return f"the player chose to be paid 1 to 1 on {house.money(step.stake)} now"
        case Basis.CHARLIE:
            odds = "" if _bonus(house, step) else ", which wins 1 to 1"
            worked = _stake(house, step) if hand.doubled or hand.lammers or house.bonuses else ""
            return f"{len(hand.cards)} cards without a bust are a Charlie{odds}{worked}"
        case Basis.TWENTY_ONE if is_blackjack(hand.cards):
            return f"a 21 wins at once at this table, and after a split it wins only 1 to 1{_lammers(house, step)}"
        case Basis.TWENTY_ONE:
            return _bonus(house, step) or f"a 21 wins at once at this table{_stake(house, step)}"
        case Basis.RESCUE:
            bet, double = house.money(hand.bet), house.money(hand.doubled)
            return f"a rescue loses the first bet of {bet}, and the double of {double} goes back"
        case Basis.BUST:
            return f"the hand has bust with {hand.total}{_stake(house, step)}"
        case Basis.SURRENDER:
            return f"the player keeps half, and {half(house, step.stake, step.stake + step.gain)}"
        case Basis.INSURANCE_WON:
            return f"{whose} hand is a blackjack, so insurance pays {_at_odds(house, step)}"
        case Basis.INSURANCE_LOST:
            return f"{whose} hand is not a blackjack"
        case Basis.SIDE_BET | Basis.BUSTER | Basis.PUSH_22 | Basis.POT_OF_GOLD:
            assert isinstance(step, steps.Pay | steps.Take)
            return side_bet_reason(round_, step, whose)
        case Basis.TOKE:
            return _toke(house, step, round_.settlement(hand.wager))
        case _:
            assert_never(step.basis)


def _stake(house: House, step: Settlement) -> str:
    """Where the amount needs working out, or chips must be counted to pay it."""
    hand, money = step.hand, house.money
    if bonus := _bonus(house, step):
        return f", and {bonus}"
    if hand.lammers:
        worked = _lammers(house, step)
    elif hand.doubled:
        worked = f", and the doubled bet is {money(hand.bet)} + {money(hand.doubled)}"
    else:
        worked = f", and the bet is {money(hand.bet)}" if step.gain > 0 else ""
    return worked + _no_bonus(house, hand) if step.gain > 0 else worked


def _bonus(house: House, step: Settlement) -> str:
    """'six cards make 21: 2 to 1 on $15 is $30'"""
    if not (isinstance(step, steps.Pay) and step.bonus):
        return ""
    on = f"a lammer worth {house.money(step.plays_for)}" if step.hand.lammers else ""
    return f"{bonus_made(step.bonus, step.hand.cards)}: {paid_at_odds(house, step, on)}"


def _no_bonus(house: House, hand: Hand) -> str:
    """A further sentence, for a winner that a dealer might think has one."""
    if not (house.bonuses and is_near_a_bonus(hand)):
        return ""
    if hand.doubled:
        return ". A doubled hand gets no bonus"
    if best_bonus(house.bonuses, hand.cards):
        return ". In this house a split hand gets no bonus"
    return ". These cards are not in the bonus table" if hand.total == 21 else ". Only a 21 gets a bonus"


def _lammers(house: House, step: Settlement) -> str:
    """A further sentence on what they win, or do not lose."""
    number, money = step.hand.lammers, house.money
    if not number:
        return ""
    lammers, are = ("lammer", "is") if number == 1 else ("lammers", "are")
    if step.gain > 0 and step.stake:
        return f". {money(step.stake)} and a lammer win {money(step.gain)}"
    if step.gain > 0:
        return f". {'A lammer wins' if number == 1 else 'Two lammers win'} {money(step.gain)}"
    if step.stake:
        return f". The hand loses only its {money(step.stake)}, and no money for the lammer"
    return f". The hand loses no money, so only the {lammers} {are} picked up"


def _at_odds(house: House, step: Settlement) -> str:
    """'3 to 2 ($35 + $17.50 = $52.50)', the way it is taught: the bet, and the extra."""
    assert isinstance(step, steps.Pay)
    money, odds, bet, paid, odd = house.money, step.odds, step.stake, step.amount, step.at_evens
    if odd:
        whole = f"{money(bet - odd)} wins {money(paid - odd)}, and " if bet > odd else ""
        return f"{odds} only on each full {money(house.blackjack_unit)} ({whole}{money(odd)} wins {money(odd)})"
    exact, rest = divmod(bet * odds.win, odds.stake)
    product = f"{money(bet)} x {odds.win}" + (f" / {odds.stake}" if odds.stake > 1 else "")
    if exact != paid or rest:
        about = "just over " if rest else ""
        return f"{odds} ({product} is {about}{money(exact)}, rounded {house.rounding} to {money(paid)})"
    in_two_parts = odds.stake < odds.win < 2 * odds.stake
    return f"{odds} ({f'{money(bet)} + {money(paid - bet)}' if in_two_parts else product} = {money(paid)})"


def _toke(house: House, step: Settlement, followed: Settlement | None) -> str:
    if isinstance(step, steps.Pay) and step.odds != EVEN:
        return f"a toke on a blackjack wins {_at_odds(house, step)}"
    if isinstance(step, steps.Pay):
        bonus = ", with no bonus" if isinstance(followed, steps.Pay) and followed.bonus else ""
        return f"the seat's first hand won, so the toke wins 1 to 1{bonus}"
    if isinstance(step, steps.Push):
        return "the toke follows the seat's first hand, and loses nothing"
    if step.amount < step.stake:
        return f"half stays after a surrender, and {half(house, step.stake, step.stake - step.amount)}"
    if followed and followed.basis is Basis.RESCUE:
        return "the seat's first hand was rescued, so all of the toke is lost"
    return "the seat's first hand lost"
