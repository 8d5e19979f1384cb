"""The drill of bonuses: one finished hand to settle, with its amount. About half have a bonus."""

import random
from collections.abc import Iterable, Iterator
from functools import partial

from trainer.game.basis import Basis
from trainer.game.bonuses import best_bonus
from trainer.game.cards import card, total
from trainer.game.house import House
from trainer.game.pay_tables import Cards
from trainer.game.procedure.results import may_win_a_super_bonus
from trainer.game.rounds import Round
from trainer.game.steps import Pay, Refuse, Take, basis_of
from trainer.practice.drills.chosen_hands import (
    PAID_DOUBLE,
    ChosenHand,
    deal_chosen,
    drawn_to,
    played_to,
    two_cards,
)
from trainer.practice.drills.search import RoundSearch
from trainer.practice.items import Item, RoundItem, WholeStepItem

_BONUS_SHARE = 0.42  # some of the near misses have a lower bonus
_NEAR_MISS_SHARE = {1: 0.4, 2: 0.65, 3: 0.8}  # of the others, by level
_SPLIT_SHARE = {1: 0, 2: 0.1, 3: 0.2}  # of the bonuses, where a split hand can earn one
_TRIES = 40  # deals of one hand, for a dealer's hand that it beats
_SUITS = {
    "spades": ("sss",),
    "one suit": ("hhh", "ddd", "ccc"),
    "one colour": ("ssc", "ssc", "scc", "hhd", "hdd"),
    "mixed": ("shd", "ssh", "cdh", "scd", "hcc"),
}
_Wish = tuple[Cards, ChosenHand]  # the cards that the first hand is to end with, and how it comes by them


def bonuses(search: RoundSearch) -> Item:
    return _first_dealt(search, _wishes(search))


def doubled_bonus(search: RoundSearch) -> Item:
    """A hand that would have a bonus, had it not doubled."""
    hands = _bonus_hands(search.house, search.rng)
    return _first_dealt(search, (_wish(cards, doubled=True) for cards in hands if total(cards[:-1]) <= 14))


def _first_dealt(search: RoundSearch, wishes: Iterable[_Wish]) -> Item:
    for cards, hand in wishes:
        if item := _dealt(search, cards, hand):
            return item
    return RoundItem(round=search.deal())


def _three(rng: random.Random, ranks: str, suits: str = "") -> Cards:
    return tuple(map(card, rng.sample(ranks, 3), rng.choice(_SUITS[suits or rng.choice(list(_SUITS))])))


def _bonus_hands(house: House, rng: random.Random) -> list[Cards]:
    """One for each line of the house's table that some cards are paid on, in no order."""
    shapes = [drawn_to(house, rng, 21, length) for length in (5, 6, 7, 7, 8)]
    shapes += [_three(rng, ranks, suits) for ranks in ("678", "777") for suits in _SUITS]
    by_line = {best_bonus(house.bonuses, cards): cards for cards in rng.sample(shapes, len(shapes))}
    hands = [by_line[line] for line in house.bonuses if line in by_line]
    return rng.sample(hands, len(hands))


def _wish(cards: Cards, *, doubled: bool = False, split: bool = False) -> _Wish:
    return cards, played_to(cards, doubled=doubled, split=split)


def _near_misses(house: House, rng: random.Random) -> list[_Wish]:
    """Some are a bonus after all at some houses, such as the split hand. The procedure says which."""
    long_hand = partial(drawn_to, house, rng)
    found = [
        _wish(long_hand(20, 5)),
        _wish(long_hand(rng.choice((19, 20)), 6)),
        _wish(long_hand(21, 4)),
        _wish(long_hand(22, 5)),
        _wish(_three(rng, "678", "one colour")),
        _wish(_three(rng, "678"), doubled=True),
        _wish(_three(rng, rng.choice(("579", "489", "588", "669")), rng.choice(("spades", "one suit")))),
        _wish(_three(rng, rng.choice(("677", "668", "568")))),
        _wish(_three(rng, "778")),
        _wish(rng.choice((long_hand(21, 5), _three(rng, "678"), _three(rng, "777", "mixed"))), split=True),
    ]
    if house.doubles_with(4):
        elevens = (long_hand(11, length) for length in (4, rng.choice((4, 5))))
        found += [_wish((*cards, card(rng.choice("JQK"))), doubled=True) for cards in elevens]
    return rng.sample(found, len(found))


def _wishes(search: RoundSearch) -> Iterator[_Wish]:
    """The first that can be had is dealt."""
    house, rng = search.house, search.rng
    if rng.random() < _BONUS_SHARE:
        split = house.bonus_after_split and rng.random() < _SPLIT_SHARE[search.level]
        yield from (_wish(cards, split=split) for cards in _bonus_hands(house, rng))
    if rng.random() < _NEAR_MISS_SHARE[search.level]:
        yield from _near_misses(house, rng)
    for _ in range(_TRIES):
        yield _wish(drawn_to(house, rng, rng.choice((18, 19, 20, 21, 21)), rng.choice((3, 3, 4))))


def _dealt(search: RoundSearch, cards: Cards, chosen: ChosenHand) -> Item | None:
    """The hand wins, unless it is a bust."""
    for _ in range(_TRIES):
        round_ = deal_chosen(search, chosen)
        if round_ is None or any(isinstance(step, Refuse) and step.spot.is_hand for step in round_.steps):
            return None
        hand = round_.all_hands[0]
        settled = round_.settlement(hand.wager)
        is_due = isinstance(settled, Pay) or (isinstance(settled, Take) and settled.basis is Basis.BUST)
        whole = len(hand.cards) == len(cards) and not may_win_a_super_bonus(search.house, hand, round_.dealer[0])
        if settled and is_due and whole:
            return WholeStepItem(round=round_, step=round_.steps.index(settled))
    return None


def winning_21(search: RoundSearch) -> Item:
    return search.find(WholeStepItem, lambda step: basis_of(step) is Basis.TWENTY_ONE)


def rescues(search: RoundSearch) -> Item:
    house, rng = search.house, search.rng
    totals = house.double_totals or range(9, 12)

    def doubled() -> Round:
        cards = two_cards(house, rng, lambda best, soft: best in totals and not soft) or ()
        return deal_chosen(search, ChosenHand(cards, ((PAID_DOUBLE,),))) or search.deal()

    return search.find(WholeStepItem, lambda step: basis_of(step) is Basis.RESCUE, deal=doubled)
