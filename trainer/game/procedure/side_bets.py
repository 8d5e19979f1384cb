"""The bets beside a hand: insurance, or even money in its place, and the house's side bets.

Most side bets are settled as soon as the deal ends. A Buster waits, and so do queens that a blackjack would raise.
"""

from trainer.game.basis import Basis
from trainer.game.cards import UNSEEN, Card, could_be_blackjack, is_blackjack
from trainer.game.hands import Hand, first_hand
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.pay_tables import PayTable, deciding_cards, waits_for_blackjack, win_on
from trainer.game.procedure.results import pay_even
from trainer.game.procedure.so_far import RoundSoFar
from trainer.game.rounds import Departure, Note
from trainer.game.rules import Rule
from trainer.game.scenario import Insurance, Seat
from trainer.game.steps import LimitInsurance, OfferInsurance, Pay, RefuseInsurance, Stage, Step, Take
from trainer.game.value import replace
from trainer.game.wagers import SideBet, Wager, insurance_at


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


def settle_after_the_deal(round_: RoundSoFar) -> None:
    for seat in round_.house.in_settling_order([seat for seat in round_.scenario.seats if seat.side_bets]):
        for table in round_.house.side_bets:
            if table.bet not in dict(seat.side_bets) or len(seat.cards) < 2:
                continue
            queens = waits_for_blackjack(table, seat.cards) and could_be_blackjack(round_.dealer[:1])
            if queens or table.bet is SideBet.BUSTER:
                round_.waiting.append((seat, table))
            else:
                _settle(round_, seat, table, Stage.SIDE_BETS)


def settle_queens(round_: RoundSoFar) -> None:
    """After a peek that has found nothing."""
    for seat, table in [each for each in round_.waiting if each[1].bet is not SideBet.BUSTER]:
        round_.waiting.remove((seat, table))
        _settle(round_, seat, table, Stage.NO_BLACKJACK)


def settle_waiting(round_: RoundSoFar, number: int, *, known: bool) -> None:
    """`known` is whether the dealer's whole hand is."""
    for seat, table in round_.waiting:
        if seat.number == number and (known or (table.bet is not SideBet.BUSTER and len(round_.dealer) > 1)):
            _settle(round_, seat, table, Stage.SETTLE)


def _settle(round_: RoundSoFar, seat: Seat, table: PayTable, stage: Stage) -> None:
    wager, stake = Wager(seat.number, kind=table.bet), dict(seat.side_bets)[table.bet]
    hand = first_hand(seat.number, seat.bet, seat.cards, held=False)
    dealer = round_.dealer if stage is Stage.SETTLE else round_.dealer[:1]
    basis = Basis.BUSTER if table.bet is SideBet.BUSTER else Basis.SIDE_BET
    if UNSEEN in deciding_cards(table.bet, seat.cards, dealer):
        return
    if win := win_on(table, seat.cards, dealer):
        amount = round_.house.winnings(stake, win.odds)
        round_.settle(Pay(wager, stake, hand, basis, stage, odds=win.odds, amount=amount, lines=win.lines))
    else:
        round_.settle(Take(wager, stake, hand, basis, stage, amount=stake))
