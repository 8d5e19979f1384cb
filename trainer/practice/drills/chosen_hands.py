"""One seat whose cards and requests are chosen, for hands that a fair shoe gives too seldom.

Nothing here knows what the house allows. A seat is dealt out, and the round shows whether it went as it was meant to.
"""

import random
from collections.abc import Callable, Sequence
from itertools import permutations

from trainer.game.cards import Card, card, count, total
from trainer.game.house import House
from trainer.game.rounds import Round
from trainer.game.scenario import Play, Request, Scenario, Seat, Signal
from trainer.game.value import Value, replace
from trainer.game.wagers import SEATS
from trainer.practice.drills.generator import CardShoe, EmptyShoe, deal_out
from trainer.practice.drills.players import FREE_DOUBLE, FREE_SPLIT, Habits
from trainer.practice.drills.search import RoundSearch

PAID_DOUBLE, PAID_SPLIT = Request(Signal.DOUBLE), Request(Signal.SPLIT)
ORDERLY = dict.fromkeys(SEATS, Habits(breaks_rules=0, insures=0))
_OFTEN_SPLIT = ("2", "3", "4", "6", "7", "8")


class ChosenHand(Value):
    cards: tuple[Card, ...]  # the first two. A card with no suit is any of its rank
    play: Play = ()  # what each hand asks for first. After that, the player decides
    dealer: tuple[Card, ...] = ()  # the up card, where the play makes sense only against some

    def at(self, seat: Seat) -> Seat:
        return replace(seat, cards=self.cards, play=self.play)


def deal_chosen(search: RoundSearch, hand: ChosenHand, seat: Seat | None = None) -> Round | None:
    """None if the house's decks do not hold those cards. `seat` gives the wagers."""
    seat = hand.at(seat or Seat(search.rng.choice(SEATS), search.stakes().bet(), ()))
    shoe = CardShoe(search.house, search.rng)
    try:
        return deal_out(search.house, Scenario(hand.dealer, (seat,)), shoe, level=search.level, habits=ORDERLY)
    except EmptyShoe:
        return None


def any_suit(house: House) -> list[Card]:
    return [card(rank) for rank in house.ranks]


def two_cards(house: House, rng: random.Random, fits: Callable[[int, bool], bool]) -> tuple[Card, ...] | None:
    """No pair, and with a total and a softness that fit."""
    found = [two for two in permutations(any_suit(house), 2) if two[0].value != two[1].value and fits(*count(two))]
    return rng.choice(found) if found else None


def drawn_to(house: House, rng: random.Random, wanted: int, length: int) -> tuple[Card, ...]:
    """So many cards with that total, in an order in which a player might have hit each time."""
    ranks = any_suit(house)
    small = [each for each in ranks if each.value <= 2 * wanted // length]
    while True:
        first = rng.choices(small, k=length - 1)
        last = [each for each in ranks if total((*first, each)) == wanted]
        if last and all(best <= (18 if soft else 16) for best, soft in (count(first[:n]) for n in range(2, length))):
            return (*first, rng.choice(last))


def played_to(cards: Sequence[Card], *, doubled: bool = False, split: bool = False) -> ChosenHand:
    """A hand that ends with these cards. It may double for the last one, or be the first hand of a split."""
    first, second, *drawn = cards
    asks = [Request(Signal.HIT, (each,)) for each in drawn]
    if doubled:
        asks[-1] = replace(asks[-1], signal=Signal.DOUBLE)
    if split:
        asks.insert(0, Request(Signal.SPLIT, (second, card("K"))))
    return ChosenHand((first, card(first.rank) if split else second), ((*asks, Request(Signal.STAND)),))


def with_bets(
    house: House, rng: random.Random, splits: Sequence[Request], doubles: Sequence[Request | None]
) -> ChosenHand:
    """A seat that splits so many times, and then has one of `doubles` for each of its hands, from the left.

    Where it can, it pays only for what is not free: to split tens or double a soft hand, against a weak card.
    """
    first = card(rng.choice("JQK" if PAID_SPLIT in splits and house.free_splits == "not-tens" else _OFTEN_SPLIT))
    others = [each for each in any_suit(house) if each.value != first.value]

    def second_card(double: Request | None) -> Card:
        if double == PAID_DOUBLE and house.double_totals is None:
            return card("A")
        totals = house.free_double_totals or range(9, 12)
        hard = [each for each in others if not each.is_ace and (first.value + each.value in totals) == bool(double)]
        return rng.choice(hard or others)

    seconds = list(map(second_card, doubles))
    parts = [(double,) if double else () for double in doubles]
    # The first hand gets another of its rank each time but the last, so the newest hand is the nearest to it.
    kept = [*[first] * (len(splits) - 1), seconds[0]]
    asks = [replace(split, cards=(kept[n], seconds[-1 - n])) for n, split in enumerate(splits)]
    dealer = (card(rng.choice("456")),) if PAID_DOUBLE in doubles or PAID_SPLIT in splits else ()
    return ChosenHand((first, first if splits else seconds[0]), ((*asks, *parts[0]), *parts[1:]), dealer)


def most_lammers(house: House) -> int:
    hands = house.max_hands
    doubles = (hands if house.double_after_split else 1) if house.free_double_totals else 0
    if house.free_splits == "no":
        return doubles
    return hands - 1 + (doubles if house.double_after_split else 0)


def with_lammers(house: House, rng: random.Random, lammers: int, *, pays_too: bool) -> ChosenHand:
    """No more than `most_lammers`. `pays_too` adds a double with money, where a hand is left for one."""
    ways = []  # the fewest hands first
    for hands in range(1, house.max_hands + 1):
        free_splits = 0 if house.free_splits == "no" else hands - 1
        may_double = house.free_double_totals and (hands == 1 or house.double_after_split)
        if 0 <= lammers - free_splits <= (hands if may_double else 0):
            ways.append((hands, free_splits, lammers - free_splits))
    hands, free_splits, free_doubles = rng.choice(ways[:2])
    doubles = [*[FREE_DOUBLE] * free_doubles, PAID_DOUBLE if pays_too else None, *[None] * hands][:hands]
    splits = [FREE_SPLIT if free_splits else PAID_SPLIT] * (hands - 1)
    return with_bets(house, rng, splits, rng.sample(doubles, hands))
