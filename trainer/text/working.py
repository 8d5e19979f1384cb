"""Why a step is right: its reason in a few words, and the sums that an instructor would do aloud."""

from typing import assert_never

from trainer.game import steps
from trainer.game.basis import Basis, OfDealer
from trainer.game.cards import is_blackjack, total
from trainer.game.exchanges import Work, notes_for
from trainer.game.floor import Incident
from trainer.game.house import House
from trainer.game.money import EVEN, Money
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Signal
from trainer.game.steps import Settlement, Step
from trainer.game.wagers import SideBet, Wager
from trainer.text.cards import counted_out, running_total, total_in_words
from trainer.text.messages import floor_says
from trainer.text.pit import occasion, remedy, stack_sum
from trainer.text.side_bets import side_bet_reason

YOUR, THE_DEALERS = "your", "the dealer's"

_SIGNALS = {
    Signal.SCRATCH: "scratched the felt",
    Signal.TAP: "tapped the felt",
    Signal.SCRAPE: "scraped the cards",
    Signal.WAVE: "waved",
    Signal.TUCK: "tucked the cards",
    Signal.DOUBLE: "added chips and showed one finger",
    Signal.SPLIT: "added chips and showed two fingers",
    Signal.SURRENDER: "drew a line behind the bet",
}
_FORBIDDING = {  # why a request is refused, or a hand is passed without a signal
    Rule.WORDS_ALONE: "words alone are not a signal",
    Rule.NO_TOUCHING: "players may not touch the cards in a shoe game",
    Rule.NATURAL_CLOSED: "a blackjack takes no more cards",
    Rule.DOUBLE_ONE_CARD: "a doubled hand gets only one card",
    Rule.SPLIT_ACES: "a split ace gets only one card",
    Rule.TWENTY_ONE_CLOSED: "a hand of 21 takes no more cards",
    Rule.DOUBLE: "only a hand of two cards may double",
    Rule.DOUBLE_AFTER_SPLIT: "this house allows no double after a split",
    Rule.FREE_DOUBLE: "this hand gets no free double",
    Rule.FREE_SPLIT: "this pair gets no free split",
    Rule.RESPLIT_ACES: "this house does not let aces be split again",
    Rule.LATE_BLACKJACK: "here this bust must wait, because a dealer blackjack would take only one bet",
}


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


def working(round_: Round, step: Step) -> str:
    """The reason, after the adding up that it rests on. May be empty."""
    if isinstance(step, steps.Call) and step.incident:
        return floor_says(remedy(round_.house, step.incident.what))
    return f"{added_up(round_, step)} {sentence(reason(round_, step))}".strip()


def added_up(round_: Round, step: Step) -> str:
    if isinstance(step, steps.Draw | steps.Stop) and len(step.cards) > 1:
        return f"Dealer: {running_total(step.cards) if step.rule is Rule.DEALER_22 else counted_out(step.cards)}."
    if not (isinstance(step, steps.SeatStep) and step.spot.is_hand):
        return ""
    hand = running_total(step.hand.cards)
    if not isinstance(step, Settlement):
        on_its_total = isinstance(step, steps.Double) or step.rule in (Rule.TWENTY_ONE_CLOSED, Rule.DOUBLE_ON)
    elif step.basis.of_dealer is OfDealer.CARDS:
        return f"Player: {hand}. Dealer: {running_total(round_.dealer)}."
    else:
        on_its_total = step.basis.of_dealer is OfDealer.NOTHING and not step.hand.natural
    return f"The hand: {hand}." if on_its_total else ""


def reason(round_: Round, step: Step, whose: str = THE_DEALERS) -> str:
    """A clause, such as "19 beats your 18", which may be empty. It names no card that is face down at that step."""
    house = round_.house
    match step:
        case steps.OfferInsurance() | steps.Peek():
            return f"{whose} up card is {'an ace' if step.cards[0].is_ace else 'worth ten'}"
        case steps.Exchange():
            return _put_down(house, step)
        case steps.LimitBet(spot=Wager(kind=SideBet() as bet)) if house.pay_table(bet).up_to_bet:
            return f"{house.money(step.put_out)} is more than the main bet"
        case steps.LimitBet():
            return f"{house.money(step.put_out)} is over the maximum"
        case steps.RefuseBet():
            return f"{house.money(step.put_out)} is under the minimum of {house.money(step.least)}"
        case steps.Call(incident=Incident()):
            return "something has gone wrong"
        case steps.Call():
            return f"it is called {occasion(house, step.call)}"
        case steps.Deal():
            return ""
        case steps.Reveal():
            found = round_.peeks and is_blackjack(round_.dealer)
            return "the peek found a blackjack" if found else "the players have finished"
        case steps.Draw() | steps.Stop():
            return _dealers_hand(step, whose)
        case steps.LimitInsurance():
            return f"the limit is half the bet, and {half(house, step.hand.bet, step.amount)}"
        case steps.RefuseInsurance():
            return _no_insurance(house, step, whose)
        case steps.Pay() | steps.Take() | steps.Push() | steps.Surrender():
            return _settlement(round_, step, whose)
        case steps.Refuse() | steps.Hit() | steps.Stand() | steps.Split() | steps.Double():
            return _turn(house, step)
        case _:
            assert_never(step)


def half(house: House, bet: Money, part: Money) -> str:
    rounded = "" if part * 2 == bet else f", rounded {'down' if part * 2 < bet else 'up'},"
    return f"half of {house.money(bet)}{rounded} is {house.money(part)}"


def _put_down(house: House, step: steps.Exchange) -> str:
    if step.put_down.work is not Work.BUY_IN:
        return f"the player put down {stack_sum(house, step.put_down.stack)}"
    notes = notes_for(step.amount)
    counts = ((notes.count(note), house.money(note)) for note in dict.fromkeys(notes))
    return f"the cash is {' + '.join(f'{number} x {note}' if number > 1 else note for number, note in counts)}"


def _dealers_hand(step: steps.Draw | steps.Stop, whose: str) -> str:
    best = total(step.cards)
    if step.rule is Rule.SECOND_CARD:
        return f"{whose} hand has only one card"
    if step.rule is Rule.NO_HAND_LEFT:
        return "no hand is left to play against"
    if step.rule is Rule.DEALER_SOFT_17:
        return f"{whose} hand is soft 17, and this house {'hits' if isinstance(step, steps.Draw) else 'stands on'} it"
    if isinstance(step, steps.Draw):
        return f"{whose} hand is {total_in_words(step.cards)}, which is under 17"
    if step.rule is Rule.DEALER_BUST:
        return f"{whose} hand has bust with {best}"
    if step.rule is Rule.DEALER_22:
        return f"{whose} hand is 22, which is a push at this table"
    return f"{whose} hand is hard 17" if best == 17 else f"{whose} hand is {best}, which is over 17"


def _no_insurance(house: House, step: steps.RefuseInsurance, whose: str) -> str:
    if step.rule is Rule.INSURANCE_ACE_ONLY:
        return f"{whose} up card is not an ace"
    if step.rule is Rule.INSURANCE_FOR:
        return "in this house only a blackjack may be insured"
    return "only a blackjack may take even money" if house.offers_even_money else "this house has no even money"


def _turn(house: House, step: steps.TurnStep) -> str:
    hand, money = step.hand, house.money
    if not (isinstance(step, steps.Refuse) or (isinstance(step, steps.Stand) and step.closed)):
        return f"the player {_SIGNALS[step.request.signal]}"
    match step.rule:
        case Rule.DOUBLE_ON:
            return f"this house allows no double on {total_in_words(hand.cards)}"
        case Rule.DOUBLE_AMOUNT | Rule.SPLIT_AMOUNT:
            added = step.request.amount or 0
            size = "much" if added > hand.bet else "little"
            return f"the player added {money(added)} to a bet of {money(hand.bet)}, which is too {size}"
        case Rule.SPLIT_PAIR if len(hand.cards) > 2:
            return "only a hand of two cards may split"
        case Rule.SPLIT_PAIR:
            first, second = hand.cards
            here = " in this house" if first.value == second.value else ""
            return f"{first.rank} and {second.rank} are not a pair{here}"
        case Rule.MAX_HANDS:
            return f"a seat may have no more than {house.max_hands} hands"
        case Rule.SURRENDER if not house.surrender:
            return "this house has no surrender"
        case Rule.SURRENDER if hand.split or len(hand.cards) > 2:
            return "only the first two cards may be surrendered"
        case Rule.SURRENDER:
            return "this house has no surrender against an ace"
    return _FORBIDDING[step.rule]


def _settlement(round_: Round, step: Settlement, whose: str) -> str:
    house, hand, dealer = round_.house, step.hand, total(round_.dealer)
    match step.basis:
        case Basis.HIGHER:
            return f"{hand.total} beats {whose} {dealer}{_stake(house, step)}"
        case Basis.SPLIT_21:
            return f"21 beats {whose} {dealer}, and after a split it wins only 1 to 1"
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
            return f"here {whose} blackjack takes {takes.get(house.late_blackjack_takes, 'only one bet from a seat')}"
        case Basis.NATURAL_TIE:
            return f"the blackjack ties with {whose} blackjack"
        case Basis.NATURAL:
            return f"a blackjack pays {_at_odds(house, step)}"
        case Basis.EVEN_MONEY:
            return f"the player chose to be paid 1 to 1 on {house.money(step.stake)} now"
        case Basis.CHARLIE:
            return f"{len(hand.cards)} cards without a bust are a Charlie, which wins 1 to 1"
        case Basis.TWENTY_ONE:
            return f"a 21 wins at once at this table{_stake(house, step)}"
        case Basis.RESCUE:
            return f"a rescue loses one bet of {house.money(hand.bet)}, and the double goes back"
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
            return _toke(house, step)
        case _:
            assert_never(step.basis)


def _stake(house: House, step: Settlement) -> str:
    """Where the amount needs working out, or chips must be counted to pay it."""
    hand, money = step.hand, house.money
    if hand.doubled:
        return f", and the doubled bet is {money(hand.bet)} + {money(hand.doubled)}"
    return f", and the bet is {money(hand.bet)}" if step.gain > 0 else ""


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


def _toke(house: House, step: Settlement) -> str:
    if isinstance(step, steps.Pay) and step.odds != EVEN:
        return f"a toke on a blackjack wins {_at_odds(house, step)}"
    if isinstance(step, steps.Pay):
        return "the seat's first hand won, so the toke wins 1 to 1"
    if isinstance(step, steps.Push):
        return "the toke follows the seat's first hand, and loses nothing"
    if step.amount < step.stake:
        return f"half stays after a surrender, and {half(house, step.stake, step.stake - step.amount)}"
    return "the seat's first hand lost"
