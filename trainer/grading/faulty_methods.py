"""The ways in which dealers work out a settlement wrongly, and the amount that each gives."""

from collections.abc import Iterator
from typing import assert_never

from trainer.game.basis import Basis
from trainer.game.bonuses import best_bonus, is_near_a_bonus
from trainer.game.cards import is_blackjack, total
from trainer.game.chips import LOOSE, cut, in_order
from trainer.game.hands import Hand
from trainer.game.house import Chip, House
from trainer.game.money import EVEN, HALF, SIX_TO_FIVE, THREE_TO_TWO, TWO_TO_ONE, Money, Odds, at_odds
from trainer.game.pay_tables import QUEENS_AND_BLACKJACK, PayTable, win_on
from trainer.game.procedure.results import against_total, pay_winner
from trainer.game.rounds import Round
from trainer.game.steps import Pay, Settlement, Stage, Take
from trainer.game.value import Value
from trainer.game.wagers import SideBet
from trainer.grading.mistakes import Mistake

LONG_HAND = 4  # cards
_STRAIGHTS = {"straight", "straight-flush"}


class WrongAmount(Value):
    mistake: Mistake
    gain: Money  # what the player would be given by it
    odds: Odds | None = None  # that were used
    chip: Chip | None = None  # that was missed or miscounted


def sign(amount: int) -> int:
    return (amount > 0) - (amount < 0)


def by_each_method(round_: Round, step: Settlement) -> Iterator[WrongAmount]:
    yield from _by_basis(round_, step)
    if isinstance(step, Pay):
        yield from _payment(round_.house, step)


def _by_basis(round_: Round, step: Settlement) -> Iterator[WrongAmount]:
    house, hand = round_.house, step.hand
    match step.basis:
        case Basis.HIGHER | Basis.SPLIT_21 | Basis.LOWER | Basis.EQUAL | Basis.DEALER_BUST | Basis.BUST:
            yield from _stake(round_, step)
            yield from _misreadings(round_, hand)
            yield from _netted(round_, step)
        case Basis.DEALER_22:
            yield WrongAmount(Mistake.DEALER_22_PAID, pay_winner(house, hand, Basis.DEALER_BUST).amount)
            yield from _as_a_natural(house, hand)
            yield from _misreadings(round_, hand)
        case Basis.DEALER_BLACKJACK | Basis.NATURAL_TIE:
            yield from _stake(round_, step)
        case Basis.LATE_BLACKJACK:
            if hand.bust:
                yield WrongAmount(Mistake.BUST_TAKEN_EARLY, -hand.stake)
            if house.late_blackjack_takes == "all":
                yield from _stake(round_, step)
            else:
                yield from _as_a_natural(house, hand)
                yield WrongAmount(Mistake.MORE_THAN_ONE_BET, -hand.stake)
            yield from _netted(round_, step)
        case Basis.NATURAL:
            assert isinstance(step, Pay)
            yield from _natural(round_, step)
        case Basis.EVEN_MONEY:
            yield WrongAmount(Mistake.EVEN_MONEY_AT_ODDS, house.natural_wins(hand.bet))
        case Basis.TWENTY_ONE:
            yield from (WrongAmount(Mistake.TWENTY_ONE_NOT_PAID, gain) for gain in (0, -hand.stake))
            yield from _stake(round_, step)
        case Basis.RESCUE:
            yield WrongAmount(Mistake.RESCUE_IN_FULL, -hand.stake)
            yield from (WrongAmount(Mistake.RESCUE_HALF, -house.surrender_takes(on)) for on in (hand.bet, hand.stake))
        case Basis.CHARLIE:
            yield from (WrongAmount(Mistake.CHARLIE_MISSED, gain) for gain in (0, -hand.stake))
            yield from _stake(round_, step)
        case Basis.SURRENDER:
            yield WrongAmount(Mistake.WRONG_ROUNDING, _rounded_the_other_way(house, hand.bet, HALF) - hand.bet)
        case Basis.INSURANCE_WON | Basis.INSURANCE_LOST:
            if isinstance(step, Pay):
                for odds in (EVEN, THREE_TO_TWO, TWO_TO_ONE):
                    yield WrongAmount(Mistake.INSURANCE_WRONG_ODDS, house.winnings(step.stake, odds), odds=odds)
                yield WrongAmount(Mistake.INSURANCE_ON_MAIN_BET, house.winnings(hand.bet, step.odds))
        case Basis.SIDE_BET | Basis.BUSTER | Basis.PUSH_22 | Basis.POT_OF_GOLD:
            assert isinstance(step.spot.kind, SideBet)
            yield from _side_bet(round_, step, house.pay_table(step.spot.kind))
        case Basis.TOKE:
            yield from _toke(round_, step)
        case _:
            assert_never(step.basis)


def _toke(round_: Round, step: Settlement) -> Iterator[WrongAmount]:
    house, followed = round_.house, round_.settlement(step.hand.wager)
    yield WrongAmount(Mistake.TOKE_FORGOTTEN, 0)
    if followed and followed.basis is Basis.RESCUE:
        yield WrongAmount(Mistake.RESCUE_HALF, -house.surrender_takes(step.stake))
    if isinstance(followed, Pay) and followed.bonus:
        yield WrongAmount(Mistake.TOKE_WRONG_ODDS, house.winnings(step.stake, followed.odds))
    if isinstance(step, Pay):
        for gain in (step.stake, house.natural_wins(step.stake), step.stake * (2 if step.hand.doubled else 1)):
            yield WrongAmount(Mistake.TOKE_WRONG_ODDS, gain)


def _side_bet(round_: Round, step: Settlement, table: PayTable) -> Iterator[WrongAmount]:
    house, dealt = round_.house, step.hand.cards
    lines = step.lines if isinstance(step, Pay) else ()
    won, ranks = [line.name for line in lines], {each.rank for each in (*dealt, round_.dealer[0])}
    paying = {line.name: house.winnings(step.stake, line.odds) for line in table.lines}
    if ranks == {"K", "A", "2"}:
        yield from (WrongAmount(Mistake.K_A_2_PAID, paying[name]) for name in paying if name in _STRAIGHTS)
    if ranks == {"A", "2", "3"} and _STRAIGHTS.intersection(won):
        yield WrongAmount(Mistake.A_2_3_MISSED, -step.stake)
    if won and table.bet is SideBet.LUCKY_LADIES and step.hand.soft:
        yield WrongAmount(Mistake.SOFT_20_MISSED, -step.stake)
    if len(won) > 1:
        yield from (WrongAmount(Mistake.SECOND_MATCH_MISSED, paying[name]) for name in won)
    if won == [QUEENS_AND_BLACKJACK] and (early := win_on(table, dealt, round_.dealer[:1])):
        yield WrongAmount(Mistake.QUEENS_TOO_SOON, house.winnings(step.stake, early.odds))
    for line in table.lines if len(won) == 1 else ():
        yield WrongAmount(Mistake.WRONG_LINE, paying[line.name], odds=line.odds)


def _stake(round_: Round, step: Settlement) -> Iterator[WrongAmount]:
    """For a hand that is no natural, and wins, pushes or loses on all that is riding on it."""
    house, hand = round_.house, step.hand
    bonuses = [*_bonuses(house, step)] if isinstance(step, Pay) else []
    yield from bonuses
    yield from _lammers(step)
    if isinstance(step, Pay):
        yield from _odd_chips(round_, step) if step.bonus else _colours(round_, step)
    on_a_line = {each.gain for each in bonuses} if best_bonus(house.bonuses, hand.cards) else ()
    yield from (each for each in _as_a_natural(house, hand) if each.gain not in on_a_line)
    if hand.doubled and not hand.free_double and step.gain:
        first = (hand.plays_for if step.gain > 0 else hand.stake) - hand.doubled  # a lammer has nothing to lose
        if first:
            yield WrongAmount(Mistake.ORIGINAL_BET_ONLY, first * sign(step.gain))
        yield WrongAmount(Mistake.LESS_IN_FULL, (first + hand.bet) * sign(step.gain))


def _bonuses(house: House, step: Pay) -> Iterator[WrongAmount]:
    hand, made = step.hand, best_bonus(house.bonuses, step.hand.cards)
    if step.bonus:
        yield WrongAmount(Mistake.BONUS_MISSED, hand.plays_for)
        mistake = Mistake.BONUS_WRONG_LINE
    elif made and hand.doubled:
        mistake = Mistake.BONUS_ON_DOUBLE
        yield WrongAmount(mistake, house.winnings(hand.bet, made.odds) + hand.doubled, odds=made.odds)
    elif made or is_near_a_bonus(hand):
        mistake = Mistake.BONUS_NOT_EARNED
    else:
        return
    for line in house.bonuses:
        yield WrongAmount(mistake, house.winnings(hand.plays_for, line.odds), odds=line.odds)


def _lammers(step: Settlement) -> Iterator[WrongAmount]:
    hand = step.hand
    for worth in (hand.bet * (number + 1) for number in range(hand.lammers)):
        if isinstance(step, Pay):  # a hand with a bonus has one bet or one lammer, never both
            yield WrongAmount(Mistake.LAMMER_NOT_PAID, hand.plays_for - worth)
        elif isinstance(step, Take):
            yield WrongAmount(Mistake.LAMMER_TAKEN, step.gain - worth)


def _as_a_natural(house: House, hand: Hand) -> Iterator[WrongAmount]:
    if hand.total == 21 and not hand.natural:
        mistake = Mistake.SPLIT_21_AS_NATURAL if is_blackjack(hand.cards) else Mistake.DRAWN_21_AS_NATURAL
        yield WrongAmount(mistake, house.natural_wins(hand.plays_for))


def _netted(round_: Round, step: Settlement) -> Iterator[WrongAmount]:
    gains = [each.gain or 0 for each in round_.hands[step.spot.seat]]
    if step.gain and step.stage is Stage.SETTLE and min(gains) < 0 < max(gains):
        yield WrongAmount(Mistake.SPLITS_NETTED, 0)
        yield WrongAmount(Mistake.SPLITS_NETTED, sum(gains))


def _rounded_the_other_way(house: House, bet: Money, odds: Odds) -> Money:
    return at_odds(bet, odds, house.round_to, up=house.rounding == "down")


def _natural(round_: Round, step: Pay) -> Iterator[WrongAmount]:
    house, bet = round_.house, step.stake
    yield WrongAmount(Mistake.NATURAL_EVEN_MONEY, bet)
    if step.at_evens:
        yield WrongAmount(Mistake.UNIT_IGNORED, house.winnings(bet, step.odds))
    for odds in (THREE_TO_TWO, SIX_TO_FIVE):
        yield WrongAmount(Mistake.NATURAL_WRONG_ODDS, house.winnings(bet, odds), odds=odds)
    yield from _odd_chips(round_, step)


def _odd_chips(round_: Round, step: Pay) -> Iterator[WrongAmount]:
    """For a hand that wins more than 1 to 1."""
    house, bet, due = round_.house, step.plays_for, step.amount
    for odd in (due % 100, 250 if due % 500 == 250 else 0):
        yield WrongAmount(Mistake.ODD_CHIP_DROPPED, due - odd)
    yield from _colours(round_, step)
    at_odds_ = _rounded_the_other_way(house, bet - step.at_evens, step.odds)
    yield WrongAmount(Mistake.WRONG_ROUNDING, at_odds_ + step.at_evens)


def _colours(round_: Round, step: Pay) -> Iterator[WrongAmount]:
    house, bet = round_.house, step.hand.bet
    stack = in_order(round_.scenario.seat(step.spot.seat).bet_as_it_lies(house))
    for chip, number in stack if len(stack) > 1 and not step.hand.free_bet else ():
        missed = house.winnings(bet, step.odds) - house.winnings(bet - chip.value * number, step.odds)
        yield WrongAmount(Mistake.COLOUR_MISSED, step.amount - missed, chip=chip)


def _payment(house: House, step: Pay) -> Iterator[WrongAmount]:
    yield WrongAmount(Mistake.STAKE_INCLUDED, step.amount + step.stake)
    for chip, _ in cut(step.amount, house.chips):
        if chip.colour != LOOSE:
            if step.amount > chip.value:
                yield WrongAmount(Mistake.CHIP_MISCOUNTED, step.amount - chip.value, chip=chip)
            yield WrongAmount(Mistake.CHIP_MISCOUNTED, step.amount + chip.value, chip=chip)


def _misreadings(round_: Round, hand: Hand) -> Iterator[WrongAmount]:
    """The results of reading either total as one more or one less than it is."""
    if is_blackjack(round_.dealer):
        return
    player, dealer = hand.total, total(round_.dealer)

    def gain(read: int, against: int) -> Money:
        if read == 21 and round_.house.twenty_one == "wins":
            return hand.plays_for
        return against_total(round_.house, hand, read, against).gain

    if player == 22:
        yield WrongAmount(Mistake.BUST_AS_21, gain(21, dealer))
    elif len(hand.cards) >= LONG_HAND:
        yield from (WrongAmount(Mistake.MISCOUNTED, gain(player + by, dealer)) for by in (-1, 1))
    if dealer == 22:
        yield WrongAmount(Mistake.BUST_AS_21, gain(player, 21))
    elif len(round_.dealer) >= LONG_HAND:
        yield from (WrongAmount(Mistake.MISCOUNTED, gain(player, dealer + by)) for by in (-1, 1) if dealer + by >= 17)
