"""The bets beside a hand: insurance, or even money in its place, and the house's side bets.

Most side bets are settled when the house says. Some wait for the end, and so do queens that a blackjack would raise.
"""

from trainer.game.basis import Basis
from trainer.game.cards import Card, could_be_blackjack, is_blackjack
from trainer.game.hands import Hand, lammers_on
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.pay_tables import PayTable, waits_for_blackjack
from trainer.game.procedure.results import pay_even
from trainer.game.procedure.so_far import RoundSoFar
from trainer.game.rounds import Departure, Note
from trainer.game.rules import Rule
from trainer.game.scenario import Insurance, Seat
from trainer.game.steps import LimitInsurance, OfferInsurance, Pay, RefuseInsurance, Stage, Step, Take
from trainer.game.value import replace
from trainer.game.wagers import ON_THE_DEALERS_HAND, SideBet, insurance_at


def hear_insurance(round_: RoundSoFar) -> None:
    if round_.up.is_ace:
        round_.steps.append(OfferInsurance(round_.dealer))
    for seat in round_.scenario.seats:
        if seat.insurance is not None:
            _insure(round_, round_.hands[seat.number][0], seat.insurance)


def insurance_refusal(house: House, hand: Hand, asked: Insurance, up: Card) -> Rule | None:
    """The rule that forbids it, or None if it is allowed."""
    if not up.is_ace:
        return Rule.INSURANCE_ACE_ONLY
    if asked.even_money:
        return None if hand.natural and house.offers_even_money else Rule.EVEN_MONEY
    return Rule.INSURANCE_FOR if house.insurance_for == "naturals" and not hand.natural else None


def _insure(round_: RoundSoFar, hand: Hand, asked: Insurance) -> None:
    house, wager, ace_up = round_.house, insurance_at(hand.seat), round_.up.is_ace
    even_money = pay_even(hand, Basis.EVEN_MONEY, Stage.INSURING)
    if forbidden := insurance_refusal(house, hand, asked, round_.up):
        step = RefuseInsurance(hand, forbidden)
        round_.steps.append(step)
        if not asked.refused:
            round_.notes.append(Note(Departure.UNMARKED if ace_up else Departure.INSURED_WITHOUT_ACE, wager, step))
    elif asked.refused:
        due: Step = even_money if asked.even_money else OfferInsurance(round_.dealer)
        round_.notes.append(Note(Departure.WRONGLY_REFUSED, wager, due))
        round_.put(replace(hand, spoiled=asked.even_money))
    elif asked.even_money:
        round_.settle(even_money)
    else:
        put_up, most = asked.put_up(house, hand.bet), house.most_insurance(hand.bet)
        if put_up > most:
            round_.steps.append(LimitInsurance(hand, most))
        if min(put_up, most):
            round_.insurance[hand.seat] = min(put_up, most)


def take_insurance(round_: RoundSoFar) -> None:
    for seat in round_.house.in_settling_order(list(round_.insurance)):
        round_.settle(settle_insurance(round_.house, round_.hands[seat][0], round_.insurance[seat], round_.dealer))


def settle_insurance(house: House, hand: Hand, bet: Money, dealer: tuple[Card, ...]) -> Pay | Take:
    wager, odds = insurance_at(hand.seat), house.insurance_pays
    if is_blackjack(dealer):
        return Pay(wager, bet, hand, Basis.INSURANCE_WON, Stage.SETTLE, odds=odds, amount=house.winnings(bet, odds))
    return Take(wager, bet, hand, Basis.INSURANCE_LOST, Stage.NO_BLACKJACK, amount=bet)


def lay_side_bets(round_: RoundSoFar) -> None:
    for seat in round_.house.in_settling_order([seat for seat in round_.scenario.seats if seat.side_bets]):
        if len(seat.cards) == 2:
            round_.waiting += [(seat, table) for table in round_.house.side_bets if table.bet in dict(seat.side_bets)]
    if round_.house.side_bets_settled == "after-deal":
        round_.settle_decided(Stage.SIDE_BETS)


def settle_before_play(round_: RoundSoFar) -> None:
    """After a peek that has found nothing, or where none is due. By then only queens are left of `after-deal`."""
    timing = round_.house.side_bets_settled
    if timing != "with-hand":
        round_.settle_decided(Stage.AFTER_PEEK if timing == "after-peek" else Stage.NO_BLACKJACK)


def rests_on_blackjack(round_: RoundSoFar, seat: Seat, table: PayTable) -> bool:
    """Whether a dealer blackjack would change what the bet comes to."""
    if table.bet is SideBet.POT_OF_GOLD:
        return lammers_on(round_.hands[seat.number]) > 0
    return table.bet in ON_THE_DEALERS_HAND or waits_for_blackjack(table, seat.cards)


def settle_waiting(round_: RoundSoFar, number: int, *, known: bool) -> None:
    """`known` is whether the dealer's whole hand is."""
    for seat, table in [each for each in round_.waiting if each[0].number == number]:
        undecided = could_be_blackjack(round_.dealer) and rests_on_blackjack(round_, seat, table)
        if known or not (undecided or table.bet in ON_THE_DEALERS_HAND):
            round_.settle_side_bet(seat, table, Stage.SETTLE)
