"""Who wins, and how much: what a hand, its toke and a side bet come to. No other module works that out."""

from fractions import Fraction
from typing import Literal, assert_never

from trainer.game.basis import Basis, OfDealer
from trainer.game.bonuses import best_bonus
from trainer.game.cards import UNSEEN, Card, is_blackjack
from trainer.game.hands import Hand, first_hand
from trainer.game.house import House
from trainer.game.money import EVEN, Money
from trainer.game.pay_tables import Cards, Line, PayTable, has_ranks, is_suited, win_on, with_any_suits
from trainer.game.scenario import Seat
from trainer.game.steps import Pay, Push, Settlement, Stage, Take
from trainer.game.value import replace
from trainer.game.wagers import SideBet, Wager, toke_at

_OF_THEIR_OWN = {SideBet.BUSTER: Basis.BUSTER, SideBet.PUSH_22: Basis.PUSH_22, SideBet.POT_OF_GOLD: Basis.POT_OF_GOLD}


def dealer_over_21(house: House, dealer: int) -> Literal[Basis.DEALER_BUST, Basis.DEALER_22] | None:
    """What the house makes of the dealer's total, where that settles the hands without comparing them.

    The step on which the dealer stops cites its rule too, so the two cannot disagree.
    """
    if dealer == 22 and house.dealer_22 == "pushes":
        return Basis.DEALER_22
    return Basis.DEALER_BUST if dealer > 21 else None


def against_total(house: House, hand: Hand, player: int, dealer: int) -> Pay | Take | Push:
    """Where neither has a blackjack. The totals are given, so that a miscount can be followed to its result too."""
    if player > 21:
        return take(hand, Basis.BUST)
    match basis := dealer_over_21(house, dealer):
        case Basis.DEALER_BUST:
            return pay_winner(house, hand, basis)
        case Basis.DEALER_22:
            return push(hand, basis)
        case None:
            if player > dealer:
                return pay_winner(house, hand, Basis.SPLIT_21 if is_blackjack(hand.cards) else Basis.HIGHER)
            return take(hand, Basis.LOWER) if player < dealer else push(hand, Basis.EQUAL)
        case _:
            assert_never(basis)


def against_blackjack(house: House, hand: Hand, *, first: bool) -> Pay | Take | Push:
    """`first` is whether it is the first of its seat's hands that are still on the table."""
    if hand.natural:
        return pay_natural(house, hand, Stage.SETTLE) if house.natural_tie == "wins" else push(hand, Basis.NATURAL_TIE)
    if not (hand.split or hand.doubled):
        return take(hand, Basis.DEALER_BLACKJACK)
    if house.late_blackjack_takes == "all":
        return take(hand, Basis.LATE_BLACKJACK)
    loses_a_bet = first or house.late_blackjack_takes == "one-per-hand"
    return take(hand, Basis.LATE_BLACKJACK, only=hand.bet) if loses_a_bet else push(hand, Basis.LATE_BLACKJACK)


def in_its_turn(house: House, hand: Hand) -> Pay | Take | None:
    """The result of a hand that its own cards have finished."""
    if hand.bust:
        return take(hand, Basis.BUST, Stage.PLAY)
    if house.twenty_one == "wins" and hand.total == 21 and not hand.natural and UNSEEN not in hand.cards:
        return pay_winner(house, hand, Basis.TWENTY_ONE, Stage.PLAY)
    return pay_winner(house, hand, Basis.CHARLIE, Stage.PLAY) if 0 < house.charlie <= len(hand.cards) else None


def bust_waits_for_blackjack(house: House, hand: Hand) -> bool:
    """Whether a dealer blackjack would cost the hand less than its bust does."""
    return house.late_blackjack_takes == "original-bet" and bool(hand.split or hand.doubled)


def holds_against_anything(house: House, step: Settlement) -> bool:
    """Whether the result is the same whatever the dealer holds."""
    return step.basis.of_dealer is OfDealer.NOTHING or (step.basis is Basis.NATURAL and house.natural_tie == "wins")


def pay_even(hand: Hand, basis: Basis, stage: Stage = Stage.SETTLE) -> Pay:
    return Pay(hand.wager, hand.stake, hand, basis, stage, odds=EVEN, amount=hand.plays_for)


def pay_winner(house: House, hand: Hand, basis: Basis, stage: Stage = Stage.SETTLE) -> Pay:
    """Any hand but a natural: 1 to 1, or its bonus in place of that."""
    paid = pay_even(hand, basis, stage)
    if bonus := bonus_of(house, hand):
        return replace(paid, odds=bonus.odds, amount=house.winnings(hand.plays_for, bonus.odds), bonus=bonus)
    return paid


def may_earn_a_bonus(house: House, hand: Hand) -> bool:
    return bool(house.bonuses) and not hand.doubled and (house.bonus_after_split or not hand.split)


def bonus_of(house: House, hand: Hand) -> Line | None:
    """What it is paid at, if it wins."""
    return best_bonus(house.bonuses, hand.cards) if may_earn_a_bonus(house, hand) else None


def bonus_rests_on_suits(house: House, hand: Hand) -> bool:
    """Whether a suit that is not written could change what the hand wins."""
    if len(hand.cards) != 3 or hand.total != 21 or not may_earn_a_bonus(house, hand):
        return False
    bonuses = (best_bonus(house.bonuses, cards) for cards in with_any_suits(hand.cards, house.decks))
    return len({Fraction(*bonus.odds) if bonus else 1 for bonus in bonuses}) > 1


def may_win_a_super_bonus(house: House, hand: Hand, up: Card) -> bool:
    """Many houses add a fixed prize for three suited sevens against a seven. The trainer does not deal it."""
    sevens = may_earn_a_bonus(house, hand) and has_ranks((*hand.cards, up), "7", "7", "7", "7")
    return sevens and any(map(is_suited, with_any_suits(hand.cards, house.decks)))


def surrender_takes(house: House, hand: Hand) -> Money:
    """A rescue loses one bet, and the double goes back."""
    return hand.bet if hand.doubled else house.surrender_takes(hand.bet)


def pay_natural(house: House, hand: Hand, stage: Stage) -> Pay:
    return _at_a_naturals_odds(house, pay_even(hand, Basis.NATURAL, stage))


def _at_a_naturals_odds(house: House, step: Pay) -> Pay:
    stake = step.stake
    return replace(step, odds=house.blackjack_pays, amount=house.natural_wins(stake), at_evens=house.at_evens(stake))


def take(hand: Hand, basis: Basis, stage: Stage = Stage.SETTLE, *, only: Money | None = None) -> Take:
    return Take(hand.wager, hand.stake, hand, basis, stage, amount=only or hand.stake)


def push(hand: Hand, basis: Basis) -> Push:
    return Push(hand.wager, hand.stake, hand, basis, Stage.SETTLE)


def settle_toke(house: House, toke: Money, followed: Settlement) -> Pay | Take | Push:
    """It follows the seat's first hand, and is never doubled, split or insured."""
    wager, hand, stage = toke_at(followed.spot.seat), followed.hand, followed.stage
    if isinstance(followed, Pay):
        paid = Pay(wager, toke, hand, Basis.TOKE, stage, odds=EVEN, amount=toke)
        return _at_a_naturals_odds(house, paid) if followed.basis is Basis.NATURAL else paid
    lost = house.surrender_takes(toke) if followed.basis is Basis.SURRENDER else toke
    if isinstance(followed, Push) or not lost:
        return Push(wager, toke, hand, Basis.TOKE, stage)
    return Take(wager, toke, hand, Basis.TOKE, stage, amount=lost)


def settle_side_bet(house: House, seat: Seat, table: PayTable, dealer: Cards, lammers: int, stage: Stage) -> Pay | Take:
    wager, stake = Wager(seat.number, kind=table.bet), dict(seat.side_bets)[table.bet]
    hand = first_hand(seat.number, seat.bet, seat.cards, held=False)
    basis = _OF_THEIR_OWN.get(table.bet, Basis.SIDE_BET)
    if win := win_on(table, seat.cards, dealer, lammers):
        amount = house.winnings(stake, win.odds)
        return Pay(wager, stake, hand, basis, stage, odds=win.odds, amount=amount, lines=win.lines)
    return Take(wager, stake, hand, basis, stage, amount=stake)
