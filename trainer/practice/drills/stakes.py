"""The bets that players make: one scale at a table, mostly in one colour, and now and then with small chips on top."""

import random
from functools import lru_cache
from math import lcm

from trainer.formats.standards import BetRange
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.pay_tables import PayTable
from trainer.game.scenario import Seat
from trainer.game.value import replace
from trainer.game.wagers import SideBet

_SPREAD = 10  # the largest bet at a table, against the smallest
# By level: the smallest bet at a table, in minimum bets, and how many tables in a hundred have it.
_SCALES = {1: {1: 100}, 2: {1: 92, 4: 8}, 3: {1: 68, 5: 16, 20: 11, 100: 5}}
_ROUND_SHARE = {1: 0.8, 2: 0.55, 3: 0.3}  # bets that need nothing below the table's usual chip
_FRACTION_SHARE = {1: 0, 2: 0.06, 3: 0.16}  # of the others: those with a chip such as 2.50
_FINEST = 25  # nobody tops a bet with less than this part of the usual chip
_SIDE_BET_SHARE = {1: 0.3, 2: 0.45, 3: 0.6}  # of the seats, for each bet where a house has one or two
_USUAL_SIDE_BETS = BetRange(1_00, 25_00)  # where a house sets no limit
_TOKE_SHARE = 0.08
# By level: how many chips of one colour make a side bet or a toke.
_SMALL_COUNTS = {1: (1, 1, 1, 2), 2: (1, 1, 1, 2, 2, 3, 4), 3: (1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9)}


def has_tokes(house: House) -> bool:
    """Players tip where a house has any of the rest of the job. A house of hands alone keeps to hands."""
    return bool(house.side_bets or house.calls or house.case_bets)


def with_main_bet(house: House, seat: Seat, bet: Money) -> Seat:
    """A side bet that may be no more than the main bet comes down with it, or is not made."""
    held = {table.bet: table for table in house.side_bets if table.up_to_bet}
    lowered = ((kind, min(amount, bet) if kind in held else amount) for kind, amount in seat.side_bets)
    kept = ((kind, amount) for kind, amount in lowered if kind not in held or held[kind].within_limits(amount, bet))
    return replace(seat, bet=bet, side_bets=tuple(kept))


def _counts(chip: Money, least: Money, most: Money) -> range:
    """The numbers of this chip that make a bet between these. In a browser they may be too many for `len`."""
    return range(-(-least // chip), most // chip + 1)


@lru_cache(256)  # a drill may deal hundreds of tables to find one item
def _chips_for(house: House, least: Money, most: Money) -> tuple[Money, tuple[Money, ...], Money | None]:
    """At a table with these bets: the usual chip, the smaller whole ones, and one such as 2.50."""
    chips = sorted({lcm(chip.value, house.round_to) for chip in house.chips}, reverse=True)
    chips = [chip for chip in chips if _counts(chip, least, most)] or [house.round_to]
    # The usual chip is the largest that can make the smallest bet, and that leaves a choice of bets.
    fitting = [chip for chip in chips if chip <= least and _counts(chip, least, most)[3:]] or chips[-1:]
    usual = next((chip for chip in fitting if chip % 100 == 0), fitting[0])
    smaller = [chip for chip in chips if usual > chip >= usual / _FINEST]
    whole = tuple(chip for chip in smaller if chip % 100 == 0)
    return usual, whole, next((chip for chip in smaller if chip % 100), None)


class Stakes:
    """One table's bets. `odd` brings more mixed stacks, for a drill on amounts."""

    def __init__(
        self, house: House, rng: random.Random, level: int, bets: BetRange | None = None, *, odd: bool = False
    ) -> None:
        self.house, self.rng, self.level = house, rng, level
        self.toke_share = _TOKE_SHARE if has_tokes(house) else 0
        self.round_share = _ROUND_SHARE[level] / (2 if odd else 1)
        self.least, self.most = self._scale(bets.under(house) if bets else None)
        self.usual, self.smaller, self.fraction = _chips_for(house, self.least, self.most)

    def seat(self, number: int) -> Seat:
        """A player's wagers, before any card."""
        bet = self.bet()
        side_bets = self.side_bets(bet)
        tips = self.toke_share and self.rng.random() < self.toke_share
        return Seat(number, bet, (), side_bets=side_bets, toke=self.toke(bet) if tips else 0)

    def side_bets(self, bet: Money) -> tuple[tuple[SideBet, Money], ...]:
        """Those that a player makes beside this bet: none, one or two."""
        offered = self.house.side_bets
        share = _SIDE_BET_SHARE[self.level] * 2 / max(len(offered), 2)
        made = [table for table in offered if self.rng.random() < share]
        kept = self.rng.sample(made, 2) if len(made) > 2 else made
        return tuple((table.bet, amount) for table in made if table in kept and (amount := self.side_bet(table, bet)))

    def side_bet(self, table: PayTable, bet: Money) -> Money:
        """0 if the chips can make no amount within its limits."""
        unit, usual = self.house.round_to, self._usual_side_bets()
        least = -(-(table.least or unit) // unit) * unit
        largest = table.most_beside(bet) or max(usual.most, least)
        amount = self._a_few_chips(self.rng, least, min(max(bet, least), table.most or max(bet, least)))
        if amount > largest:  # drawn apart, so that the cards of a seed do not depend on this limit
            amount = self._a_few_chips(random.Random(bet + amount), least, largest)
        if not table.least and table.within_limits(usual.least, bet):
            amount = max(amount, usual.least)
        return amount if table.within_limits(amount, bet) else 0

    def _usual_side_bets(self) -> BetRange:
        """In chips that this house has. Where even its smallest is worth more, that is the bet."""
        least, most = _USUAL_SIDE_BETS
        chips = [lcm(chip.value, self.house.round_to) for chip in self.house.chips]
        chips = [chip for chip in chips if chip % least == 0] or [lcm(least, *chips)]
        return BetRange(min(chips), max(min(chips), *(most // chip * chip for chip in chips)))

    def toke(self, bet: Money) -> Money:
        return self._a_few_chips(self.rng, self.house.round_to, max(bet // 2, self.house.round_to))

    def _a_few_chips(self, rng: random.Random, least: Money, most: Money) -> Money:
        chips = [lcm(chip.value, self.house.round_to) for chip in self.house.chips if chip.value % 100 == 0]
        amounts = [chip * n for chip in chips for n in _SMALL_COUNTS[self.level] if least <= chip * n <= most]
        return rng.choice([each for each in amounts if each * _FINEST >= most] or [least])

    def bet(self) -> Money:
        chip = self._smallest_chip()
        counts = _counts(chip, self.least, self.most)
        if not counts:  # the house's limits hold no multiple of its round_to
            return counts.start * chip
        wanted = round(self._between(self.least, self.most) / chip)
        return chip * min(max(wanted, counts[0]), counts[-1])

    def in_chips(self, amount: Money) -> Money:
        """Insurance or a double, rounded down: players put out chips, not coins, where the stakes allow."""
        small_enough = (chip for chip in (self.usual, *self.smaller) if chip * 5 <= self.least)
        unit = next(small_enough, self.house.round_to)
        return max(amount // unit * unit, unit)

    def _scale(self, bets: BetRange | None) -> BetRange:
        least, most = bets or (self.house.min_bet, self.house.max_bet)
        if bets is None:
            scales = {times: n for times, n in _SCALES[self.level].items() if times == 1 or least * times * 2 <= most}
            least *= self.rng.choices(list(scales), list(scales.values()))[0]
        elif most > least * _SPREAD:
            # Drawn from beyond both ends, or the smallest and the largest bets would hardly ever come up.
            least = min(max(round(self._between(least / 3, most / 3)), least), -(-most // _SPREAD))
        return BetRange(least, min(least * _SPREAD, most))

    def _smallest_chip(self) -> Money:
        if self.rng.random() < self.round_share:
            return self.usual
        if self.fraction and (not self.smaller or self.rng.random() < _FRACTION_SHARE[self.level]):
            return self.fraction
        return self.rng.choice(self.smaller[: self.level] or [self.usual])

    def _between(self, least: float, most: float) -> float:
        """Small amounts are the likelier: 5 to 10 comes as often as 25 to 50."""
        return float(least * (most / least) ** self.rng.random())
