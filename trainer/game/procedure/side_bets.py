"""Side bets. Most are settled as soon as the deal ends; a Buster, and queens that a blackjack would raise, wait."""

from trainer.game.basis import Basis
from trainer.game.cards import UNSEEN, could_be_blackjack
from trainer.game.hands import first_hand
from trainer.game.pay_tables import PayTable, deciding_cards, waits_for_blackjack, win_on
from trainer.game.procedure.so_far import RoundSoFar
from trainer.game.scenario import Seat
from trainer.game.steps import Pay, Stage, Take
from trainer.game.wagers import SideBet, Wager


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
