"""Why a step is right: its reason in a few words, and the sums that an instructor would do aloud."""

from typing import assert_never

from trainer.game import steps
from trainer.game.basis import Basis, OfDealer
from trainer.game.cards import is_blackjack, total
from trainer.game.exchanges import Work, notes_for
from trainer.game.floor import Incident
from trainer.game.house import House
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Signal
from trainer.game.steps import Settlement, Step, basis_of
from trainer.game.wagers import SideBet, Wager
from trainer.text.cards import counted_out, running_total, total_in_words
from trainer.text.messages import floor_says
from trainer.text.numbers import span, spelt
from trainer.text.pit import occasion, remedy, stack_sum
from trainer.text.settlements import half, settlement_reason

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
_FINGERS = {Signal.DOUBLE: "one finger", Signal.SPLIT: "two fingers"}
_FORBIDDING = {  # why a request is refused, or a hand is passed without a signal
    Rule.WORDS_ALONE: "words alone are not a signal",
    Rule.NO_TOUCHING: "players may not touch the cards in a shoe game",
    Rule.NATURAL_CLOSED: "a blackjack takes no more cards",
    Rule.DOUBLE_ONE_CARD: "a doubled hand gets only one card",
    Rule.SPLIT_ACES: "a split ace gets only one card",
    Rule.TWENTY_ONE_CLOSED: "a hand of 21 takes no more cards",
    Rule.DOUBLE_AFTER_SPLIT: "this house allows no double after a split",
    Rule.RESPLIT_ACES: "this house does not let aces be split again",
    Rule.LATE_BLACKJACK: "here this bust must wait, because a dealer blackjack would take only one bet",
}
_ON_THE_TOTAL = (Rule.TWENTY_ONE_CLOSED, Rule.DOUBLE_ON, Rule.FREE_DOUBLE)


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
        on_its_total = isinstance(step, steps.Double) or step.rule in _ON_THE_TOTAL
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
            return _nothing_left(round_) if step.rule is Rule.NO_HAND_LEFT else _dealers_hand(step, whose)
        case steps.LimitInsurance():
            return f"the limit is half the bet, and {half(house, step.hand.bet, step.amount)}"
        case steps.RefuseInsurance():
            return _no_insurance(house, step, whose)
        case steps.Pay() | steps.Take() | steps.Push() | steps.Surrender():
            return settlement_reason(round_, step, whose)
        case steps.Refuse() | steps.Hit() | steps.Stand() | steps.Split() | steps.Double():
            return _turn(house, step)
        case _:
            assert_never(step)


def _put_down(house: House, step: steps.Exchange) -> str:
    if step.put_down.work is not Work.BUY_IN:
        return f"the player put down {stack_sum(house, step.put_down.stack)}"
    notes = notes_for(step.amount)
    counts = ((notes.count(note), house.money(note)) for note in dict.fromkeys(notes))
    return f"the cash is {' + '.join(f'{number} x {note}' if number > 1 else note for number, note in counts)}"


def _nothing_left(round_: Round) -> str:
    """A 21 that was left unpaid is still on the table, and looks like a hand to play against."""
    if any(basis_of(each) is Basis.TWENTY_ONE for each in round_.steps):
        return "a 21 has already won, and no other hand is left to play against"
    return "no hand is left to play against"


def _dealers_hand(step: steps.Draw | steps.Stop, whose: str) -> str:
    best = total(step.cards)
    if step.rule is Rule.SECOND_CARD:
        return f"{whose} hand has only one card"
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
        return _granted(step)
    match step.rule:
        case Rule.FREE_DOUBLE | Rule.FREE_SPLIT:
            return f"the player put out no chips, and {_not_free(house, step)}"
        case Rule.DOUBLE:
            return f"only a hand of {'two' if house.double_cards == '2' else 'two or three'} cards may double"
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
            return (
                "in this house only a doubled hand may be given up" if house.rescue else "this house has no surrender"
            )
        case Rule.SURRENDER if hand.split or len(hand.cards) > 2:
            return f"only the first two cards{', or a doubled hand,' if house.rescue else ''} may be surrendered"
        case Rule.SURRENDER:
            return "this house has no surrender against an ace"
    return _FORBIDDING[step.rule]


def _granted(step: steps.TurnStep) -> str:
    hand, signal = step.hand, step.request.signal
    if step.request.free:
        qualifies = (
            f"hard {hand.total} gets a free double" if signal is Signal.DOUBLE else "this pair gets a free split"
        )
        return f"the player showed {_FINGERS[signal]} and put out no chips, and {qualifies}"
    if signal is Signal.DOUBLE and len(hand.cards) > 2:
        return f"the player {_SIGNALS[signal]}, and in this house {spelt(len(hand.cards))} cards may double"
    return f"the player {_SIGNALS[signal]}"


def _not_free(house: House, step: steps.TurnStep) -> str:
    hand = step.hand
    if step.rule is Rule.FREE_SPLIT:
        return "this house has no free splits" if house.free_splits == "no" else "ten-value cards get no free split"
    if not house.free_double_totals:
        return "this house has no free doubles"
    if len(hand.cards) > 2:
        return f"a hand of {spelt(len(hand.cards))} cards gets no free double"
    if hand.soft:
        return "a soft hand gets no free double"
    return f"hard {hand.total} is not {span(house.free_double_totals)}, so it gets no free double"
