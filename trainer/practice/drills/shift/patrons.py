"""A player who stays for many rounds, the chips that they have, and how they bet from them."""

import random
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from trainer.game.chips import FULL_STACK, LOOSE, ChipGroup, Stack, cut, in_order, made_from, value_of
from trainer.game.house import Chip
from trainer.game.money import Money
from trainer.game.scenario import Seat, Signal
from trainer.game.value import replace
from trainer.game.wagers import SideBet, WagerKind
from trainer.practice.drills.players import Habits
from trainer.practice.drills.stakes import Stakes

_KEEPS_UP_A_SIDE_BET = 0.5
# By level
_BREAKS_RULES = {1: 0.02, 2: 0.05, 3: 0.1}  # on average: most players know the game, and a few keep trying things
_TOPS_WITH_ODD_CHIPS = {1: 0.08, 2: 0.22, 3: 0.55}
_LEAVES_UNSORTED = {1: 0, 2: 0.12, 3: 0.3}
_BETS_TALL = {1: 0.2, 2: 0.35, 3: 0.5}


class Bankroll:
    def __init__(self, rack: tuple[Chip, ...], stack: Stack = ()) -> None:
        self.rack = rack
        self._chips = Counter[Chip]()
        self._coins: Money = 0
        self.add(stack)

    @property
    def chips(self) -> Stack:
        """Highest first, without the coins."""
        return in_order(tuple(ChipGroup(*each) for each in self._chips.items()))

    @property
    def value(self) -> Money:
        return value_of(self.chips) + self._coins

    def add(self, stack: Stack) -> None:
        for chip, number in stack:
            if chip.colour == LOOSE:
                self._coins += chip.value * number
            else:
                self._chips[chip] += number

    def remove(self, stack: Stack) -> None:
        for chip, number in stack:
            self._chips[chip] -= number

    def stack_for(self, amount: Money, first: Chip | None = None) -> Stack | None:
        """Exactly that amount, if these chips make it: as many of `first` as will do, and then the highest."""
        stack = made_from(amount, tuple(sorted(self.chips, key=lambda group: group.chip != first)))
        return None if stack is None else in_order(stack)

    def spend(self, amount: Money) -> None:
        """Where the chips do not make the amount, the smallest that is left is broken."""
        if (stack := self.stack_for(amount)) is not None:
            self.remove(stack)
            return
        from_coins = min(amount, self._coins)
        self._coins, amount = self._coins - from_coins, amount - from_coins
        while amount > 0:
            held = [chip for chip, _ in self.chips]
            chip = next((chip for chip in held if chip.value <= amount), held[-1])
            self._chips[chip] -= 1
            amount -= chip.value
        self.add(cut(-amount, self.rack))

    def settle(self, laid: Sequence[Stack], net: Money) -> None:
        """Takes back the stacks that were laid at one seat, the main bet's first, with what the seat won or lost."""
        bet = value_of(laid[0])
        if net > 0 and net % bet == 0:  # sized into, so paid in the bet's own chips
            self.add(laid[0] * (net // bet))
        elif net > 0:
            self.add(cut(net, self.rack))
        owed = max(-net, 0)
        for stack in laid:
            if value_of(stack) <= owed:
                owed -= value_of(stack)
            else:
                self.add(stack)
        self.spend(owed)


class System(Enum):
    FLAT = auto()
    PRESSES = auto()  # more after a win
    CHASES = auto()  # more after a loss
    BY_FEEL = auto()


class Patron(Struct, kw_only=True, eq=False):
    seats: tuple[int, ...]
    stakes: Stakes
    rng: random.Random
    bankroll: Bankroll
    rounds_left: int
    rebuys: int
    system: System
    usual_bet: Money
    tall: bool  # bets 17 red rather than 3 green and 2 red
    habits: Habits
    side_bets: tuple[tuple[SideBet, Money], ...]
    tips: float  # how often, after a win
    last_bet: Money = 0
    last_net: Money = 0

    @property
    def smallest_bet(self) -> Money:
        return _bets_at(self.stakes)[0]

    @property
    def can_bet(self) -> bool:
        return self.bankroll.value >= self.smallest_bet

    @property
    def is_short(self) -> bool:
        return self.bankroll.value < 2 * self.usual_bet * len(self.seats)

    def lay(self) -> list[Seat]:
        """This round's wagers. They are out of the bankroll until they are settled."""
        wanted = self._wanted()
        seats = [self._bet(number, wanted) for number in self.seats if self.can_bet]
        self.last_bet = seats[0].bet if seats else 0
        return [self._with_extras(seat) for seat in seats]

    def _wanted(self) -> Money:
        won, lost = self.last_net > 0, self.last_net < 0
        if self.system is System.BY_FEEL and self.rng.random() < 0.6:
            return self.stakes.bet()
        if self.system is System.PRESSES and won:
            return self.last_bet + max(self.usual_bet // 2, self.stakes.usual)
        if self.system is System.CHASES and lost:
            return 2 * self.last_bet
        return self.usual_bet if won or lost else self.last_bet or self.usual_bet

    def _bet(self, number: int, wanted: Money) -> Seat:
        """The nearest to what is wanted that the chips make."""
        within_means = [bet for bet in _bets_at(self.stakes) if bet <= self.bankroll.value]
        nearest = sorted(within_means, key=lambda bet: abs(bet - wanted))
        table_chip = next((chip for chip in self.bankroll.rack if chip.value == self.stakes.usual), None)
        first = table_chip if self.tall and nearest[0] <= FULL_STACK * self.stakes.usual else None
        stack = next(filter(None, (self.bankroll.stack_for(bet, first) for bet in nearest)), None)
        if stack is None:
            self.bankroll.spend(nearest[0])
            return Seat(number, nearest[0], ())
        self.bankroll.remove(stack)
        stack = self._topped(stack)
        if self.rng.random() < _LEAVES_UNSORTED[self.stakes.level]:
            stack = tuple(self.rng.sample(stack, len(stack)))
        return Seat(number, value_of(stack), (), stacks=((WagerKind.HAND, stack),))

    def _topped(self, stack: Stack) -> Stack:
        """Odd chips, such as a blackjack leaves, get used up on top of a bet."""
        stakes, smallest = self.stakes, stack[-1].chip
        values = [*stakes.smaller, stakes.fraction] if stakes.level > 1 else stakes.smaller
        odd = [group for group in self.bankroll.chips if group.chip < smallest and group.chip.value in values]
        if not odd or self.rng.random() >= _TOPS_WITH_ODD_CHIPS[stakes.level]:
            return stack
        chip, held = self.rng.choices(odd, [number for _, number in odd])[0]
        top = (ChipGroup(chip, 1 if chip.value == stakes.fraction else self.rng.randint(1, min(held, 4))),)
        if value_of(stack + top) > stakes.most:
            return stack
        self.bankroll.remove(top)
        return stack + top

    def _with_extras(self, seat: Seat) -> Seat:
        for bet, amount in self.side_bets:
            if self.rng.random() < _KEEPS_UP_A_SIDE_BET and (stack := self._spare(amount)):
                seat = replace(seat, side_bets=(*seat.side_bets, (bet, amount)), stacks=(*seat.stacks, (bet, stack)))
        tips = self.last_net > 0 and self.rng.random() < self.tips
        if tips and (stack := self._spare(self.stakes.toke(seat.bet))):
            seat = replace(seat, toke=value_of(stack), stacks=(*seat.stacks, (WagerKind.TOKE, stack)))
        return seat

    def _spare(self, amount: Money) -> Stack | None:
        """Taken only from chips that make it, and never from the last of them."""
        stack = self.bankroll.stack_for(amount) if self.bankroll.value >= amount + self.smallest_bet else None
        self.bankroll.remove(stack or ())
        return stack

    def collect(self, seats: list[Seat], net: dict[int, Money]) -> None:
        """A toke does not come back."""
        for seat in seats:
            stacks = dict(seat.stacks)
            bet = stacks.get(WagerKind.HAND) or cut(seat.bet, self.bankroll.rack)
            self.bankroll.settle([bet, *(stacks[kind] for kind, _ in seat.side_bets)], net[seat.number])
        self.last_net = sum(net[seat.number] for seat in seats)
        self.rounds_left -= 1


def new_patron(seats: tuple[int, ...], stakes: Stakes, rng: random.Random) -> Patron:
    """With no chips yet."""
    wanted = min(stakes.bet(), stakes.bet())
    usual_bet = min(_bets_at(stakes), key=lambda bet: abs(bet - wanted))
    habits = Habits(
        hit=rng.choice((Signal.SCRATCH, Signal.TAP)),
        breaks_rules=_BREAKS_RULES[stakes.level] * rng.choice((0, 0.5, 0.5, 3)),
        daring=rng.choice((0, 0, 0, 0.15)),
        insures=rng.choice((0, 0, 0.3, 0.9)),
    )
    return Patron(
        seats=seats,
        stakes=stakes,
        rng=rng,
        bankroll=Bankroll(stakes.house.chips),
        rounds_left=rng.randint(12, 60),
        rebuys=rng.choice((0, 1, 1, 2)),
        system=rng.choice(list(System)),
        usual_bet=usual_bet,
        tall=rng.random() < _BETS_TALL[stakes.level],
        habits=habits,
        side_bets=stakes.side_bets(stakes.least),
        tips=rng.choice((0, 0, 0.15, 0.4)),
    )


def chips_in_play(patron: Patron) -> Stack:
    """What somebody has who was playing before the shift began, or comes from another table."""
    stakes, rng, rack = patron.stakes, patron.rng, patron.bankroll.rack
    small = stakes.usual * rng.randint(6, 30)
    large = max(patron.usual_bet * len(patron.seats) * rng.randint(4, 14) - small, 0)
    odd = [cut(value, rack) * rng.randint(0, 9) for value in stakes.smaller[:1]]
    stacks = [cut(stakes.usual, rack) * (small // stakes.usual), cut(large // stakes.usual * stakes.usual, rack), *odd]
    return tuple(group for stack in stacks for group in stack)


def _bets_at(stakes: Stakes) -> range:
    """The table's bets in its usual chip, or else the least that its limits allow."""
    least = -(-stakes.least // stakes.usual) * stakes.usual
    return range(least, max(stakes.most, least) + 1, stakes.usual)
