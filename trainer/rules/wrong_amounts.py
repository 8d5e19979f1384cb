"""The amounts that faulty methods give. A wrong settlement is named by finding the methods that lead to it."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.rules.cards import is_blackjack, total
from trainer.rules.chips import LOOSE, cut
from trainer.rules.hands import Hand
from trainer.rules.house import House
from trainer.rules.money import HALF, SIX_TO_FIVE, THREE_TO_TWO, Money, Odds, at_odds
from trainer.rules.steps import Do, Round, Stage, Step

LONG_HAND = 4  # cards
_EVEN = Odds(1, 1)
_OUTCOMES = {  # by the signs of the gain that was due and the gain that was given
    (0, 1): "push-paid", (0, -1): "push-taken", (1, 0): "winner-pushed",
    (1, -1): "winner-taken", (-1, 0): "loser-pushed", (-1, 1): "loser-paid",
}  # fmt: skip


class WrongAmount(NamedTuple):
    mistake: str
    gain: Money  # what the player would be given by it
    clause: str = ""  # where the case allows something more exact than the mistake's name


def sign(amount: int) -> int:
    return (amount > 0) - (amount < 0)


def explain_gain(round_: Round, step: Step, gain: Money) -> list[WrongAmount]:
    """Every named mistake that would give the player `gain` in place of what `step` settles."""
    found: dict[str, WrongAmount] = {}
    for wrong in wrong_amounts(round_, step):
        if wrong.gain == gain:
            found.setdefault(wrong.mistake, wrong)
    if outcome := outcome_mistake(step, sign(gain)):
        found.setdefault(outcome, WrongAmount(outcome, gain))
    return list(found.values())


def outcome_mistake(step: Step, given: int) -> str | None:
    """`given` is 1 for a payment, 0 for a push and -1 for a take."""
    if step.rule == "bust":
        return "bust-not-taken" if given >= 0 else None
    if step.do is Do.SURRENDER:
        return "surrender-not-half"
    return _OUTCOMES.get((sign(step.gain), given))


def wrong_amounts(round_: Round, step: Step) -> list[WrongAmount]:
    """The most telling come first."""
    if step.hand is None:
        stake = round_.insurance.get(step.seat, step.amount or 0)
        found = [*_insurance(round_, step, stake)]
    else:
        stake = step.hand.stake
        found = [*_hand(round_, step, step.hand)]
    if step.do is Do.PAY:
        found += _payment(round_.house, step.gain, stake)
    found += [WrongAmount(name, stake * given) for given in (1, 0, -1) if (name := outcome_mistake(step, given))]
    return [wrong for wrong in found if wrong.gain != step.gain]


def _insurance(round_: Round, step: Step, bet: Money) -> Iterator[WrongAmount]:
    house = round_.house
    if step.do is Do.PAY:
        for odds in (_EVEN, THREE_TO_TWO, Odds(2, 1)):
            yield WrongAmount("insurance-wrong-odds", house.winnings(bet, odds), f"insurance at {odds}")
        yield WrongAmount("insurance-on-main-bet", house.winnings(round_.hands[step.seat][0].bet, house.insurance_pays))


def _hand(round_: Round, step: Step, hand: Hand) -> Iterator[WrongAmount]:
    house, due = round_.house, step.gain
    if step.do is Do.SURRENDER:
        other = at_odds(hand.bet, HALF, house.round_to, up=house.rounding == "down")
        yield WrongAmount("wrong-rounding", other - hand.bet)
        return
    if step.stage is Stage.INSURING:
        yield WrongAmount("even-money-at-odds", house.winnings(hand.bet, house.blackjack_pays))
        return
    if step.rule == "natural-pays":
        yield from _natural(house, hand.bet, due)
    elif step.do is Do.PAY:
        yield from _colours(house, hand.bet, due, _EVEN)
    if hand.total == 21 and not hand.natural:
        yield WrongAmount(plain_21_mistake(hand), house.winnings(hand.stake, house.blackjack_pays))
    if step.rule == "late-blackjack" and house.late_blackjack_takes == "one-bet":
        yield WrongAmount("more-than-one-bet", -hand.stake)
    elif hand.doubled and due:
        yield WrongAmount("original-bet-only", hand.bet * sign(due))
        yield WrongAmount("less-in-full", 2 * hand.bet * sign(due))
    yield from _misreadings(round_, hand)
    gains = [each.gain or 0 for each in round_.hands[step.seat]]
    if due and step.stage is Stage.SETTLE and min(gains) < 0 < max(gains):
        yield WrongAmount("splits-netted", 0)
        yield WrongAmount("splits-netted", sum(gains))


def plain_21_mistake(hand: Hand) -> str:
    return "split-21-as-natural" if is_blackjack(hand.cards) else "drawn-21-as-natural"


def _natural(house: House, bet: Money, due: Money) -> Iterator[WrongAmount]:
    yield WrongAmount("natural-even-money", bet, "even money")
    for odds in (THREE_TO_TWO, SIX_TO_FIVE):
        yield WrongAmount("natural-wrong-odds", house.winnings(bet, odds), str(odds))
    for odd in (due % 100, 250 if due % 500 == 250 else 0):
        yield WrongAmount("odd-chip-dropped", due - odd, f"the odd {house.money(odd)} dropped")
    yield from _colours(house, bet, due, house.blackjack_pays)
    yield WrongAmount("wrong-rounding", at_odds(bet, house.blackjack_pays, house.round_to, up=house.rounding == "down"))


def _colours(house: House, bet: Money, due: Money, odds: Odds) -> Iterator[WrongAmount]:
    stack = cut(bet, house.chips)
    for chip, number in stack if len(stack) > 1 else ():
        missed = house.winnings(bet, odds) - house.winnings(bet - chip.value * number, odds)
        yield WrongAmount("colour-missed", due - missed, f"the {chip.colour} in the stack missed")


def _payment(house: House, due: Money, stake: Money) -> Iterator[WrongAmount]:
    yield WrongAmount("stake-included", due + stake)
    for chip, _ in cut(due, house.chips):
        if chip.colour != LOOSE:
            if due > chip.value:
                yield WrongAmount("chip-miscounted", due - chip.value, f"one {chip.colour} chip short")
            yield WrongAmount("chip-miscounted", due + chip.value, f"one {chip.colour} chip over")


def _misreadings(round_: Round, hand: Hand) -> Iterator[WrongAmount]:
    """The results of reading either total as one more or one less than it is."""
    if hand.natural or is_blackjack(round_.dealer):
        return
    dealer = total(round_.dealer)

    def gain(player: int, against: int) -> Money:
        return hand.stake * (-1 if player > 21 else 1 if against > 21 else sign(player - against))

    if hand.total == 22:
        yield WrongAmount("bust-as-21", gain(21, dealer))
    elif len(hand.cards) >= LONG_HAND:
        yield from (WrongAmount("miscounted", gain(hand.total + by, dealer)) for by in (-1, 1))
    if dealer == 22:
        yield WrongAmount("bust-as-21", gain(hand.total, 21))
    elif len(round_.dealer) >= LONG_HAND:
        yield from (WrongAmount("miscounted", gain(hand.total, dealer + by)) for by in (-1, 1) if dealer + by >= 17)
