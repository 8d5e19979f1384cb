"""The drill of free bets: a request to grant or refuse, or a hand with lammers to settle."""

import random
from collections.abc import Callable, Iterator

from trainer.game.basis import Basis
from trainer.game.cards import card
from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.game.scenario import Request, Signal
from trainer.game.steps import Pay, Push, Refuse, Settlement, Take, TurnStep
from trainer.practice.drills.chosen_hands import (
    PAID_DOUBLE,
    PAID_SPLIT,
    ChosenHand,
    deal_chosen,
    drawn_to,
    two_cards,
    with_bets,
)
from trainer.practice.drills.players import FREE_DOUBLE, FREE_SPLIT
from trainer.practice.drills.search import RoundSearch
from trainer.practice.items import Item, RoundItem, StepItem, WholeStepItem

_REQUEST_SHARE = 0.45
_REFUSED_SHARE, _PAID_SHARE = 0.4, 0.2  # of the requests
_TRIES = 200  # deals of one kind of hand, for the result that is wanted
_ASKED_UNDER = {Rule.FREE_DOUBLE: Signal.DOUBLE, Rule.FREE_SPLIT: Signal.SPLIT}
# The splits, and each hand's double. The last hand is the one to settle.
_Stakes = tuple[tuple[Request, ...], tuple[Request | None, ...]]
_WITH_LAMMERS: tuple[_Stakes, ...] = (
    ((), (FREE_DOUBLE,)),
    ((FREE_SPLIT,), (None, None)),
    ((FREE_SPLIT,), (None, FREE_DOUBLE)),
    ((FREE_SPLIT,), (None, PAID_DOUBLE)),
)
_WITH_MONEY: tuple[_Stakes, ...] = (((), (PAID_DOUBLE,)), ((PAID_SPLIT,), (None, None)))
_Result = Callable[[Settlement], bool]


def _wins(step: Settlement) -> bool:
    return isinstance(step, Pay)


def _loses(step: Settlement) -> bool:
    return isinstance(step, Take)


def _ties(step: Settlement) -> bool:
    return isinstance(step, Push) and step.basis is Basis.EQUAL


def _meets_a_22(step: Settlement) -> bool:
    return step.basis is Basis.DEALER_22


def free_bets(search: RoundSearch) -> Item:
    asks = search.rule in _ASKED_UNDER or (search.rule is None and search.rng.random() < _REQUEST_SHARE)
    return (_request(search) if asks else _settlement(search)) or RoundItem(round=search.deal())


def _request(search: RoundSearch) -> Item | None:
    """The answer is drawn first. Whether a hand qualifies is for the procedure to say, at this house."""
    rng, only = search.rng, search.rule and _ASKED_UNDER[search.rule]
    lot = rng.random()
    refused, free = lot < _REFUSED_SHARE, lot < 1 - _PAID_SHARE or bool(only)
    for any_answer in (False, True):
        for _ in range(_TRIES):
            chosen = rng.choice(list(_hands_that_ask(search.house, rng, free=free)))
            *earlier, asked = chosen.play[0]
            round_ = deal_chosen(search, chosen) if only in (None, asked.signal) else None
            turn = [(n, step) for n, step in enumerate(round_.steps if round_ else ()) if isinstance(step, TurnStep)]
            for index, step in turn[len(earlier) :][:1]:
                is_it = step.request.signal is asked.signal and step.request.free == free
                if round_ and is_it and (any_answer or isinstance(step, Refuse) == refused):
                    return StepItem(round=round_, step=index)
    return None


def _hands_that_ask(house: House, rng: random.Random, *, free: bool) -> Iterator[ChosenHand]:
    """Those that qualify and those that just miss. The request is the last of the first hand's."""
    double, split = (FREE_DOUBLE, FREE_SPLIT) if free else (PAID_DOUBLE, PAID_SPLIT)
    totals = house.free_double_totals or range(9, 12)
    within = rng.choice(totals)
    # Nobody pays to double an ace and a 9, but a player may hope that it is a free 10.
    soft_totals = range(totals.start + 10, min(totals.stop + 10, 21)) if free else range(13, 19)
    two_card_totals: tuple[Callable[[int, bool], bool], ...] = (
        lambda best, soft: best in totals and not soft,
        lambda best, soft: best == within and not soft,
        lambda best, soft: best == totals.start - 1 and not soft,
        lambda best, soft: best == totals.stop and not soft,
        lambda best, soft: best in soft_totals and soft,
    )
    for fits in two_card_totals:
        if cards := two_cards(house, rng, fits):
            yield ChosenHand(cards, ((double,),))
    first, second, third = drawn_to(house, rng, rng.choice((9, 10, 11)), 3)
    yield ChosenHand((first, second), ((Request(Signal.HIT, (third,)), double),))
    yield ChosenHand((card("5"),) * 2, ((rng.choice((double, double, split)),),))
    tens = [rank for rank in house.ranks if card(rank).value == 10]
    for _ in range(2):  # it is the only pair to refuse
        yield ChosenHand(tuple(map(card, rng.choices(tens, k=2))), ((split,),))
    pair = (card(rng.choice("A2346789")),) * 2
    yield ChosenHand(pair, ((split,),))
    own_split = PAID_SPLIT if house.free_splits == "no" else FREE_SPLIT
    again, doubles = (pair[0], card("K")), (card(rng.choice("2345678")), card("K"))
    yield ChosenHand(pair, ((Request(Signal.SPLIT, again, free=own_split.free), split),))
    if pair[0].value + doubles[0].value in range(totals.start - 1, totals.stop + 1):
        yield ChosenHand(pair, ((Request(Signal.SPLIT, doubles, free=own_split.free), double),))


def _settlement(search: RoundSearch) -> Item | None:
    house, rng = search.house, search.rng
    results: list[_Result] = [_wins, _wins, _wins, _loses, _loses, _ties]
    if house.dealer_22 == "pushes":
        results += [_meets_a_22] * 2
    result = _wins if search.rule else rng.choice(results)
    kinds = [*_WITH_LAMMERS * 3, *(() if search.rule else _WITH_MONEY)]
    for splits, doubles in rng.sample(kinds, len(kinds)):
        for _ in range(_TRIES):
            round_ = deal_chosen(search, with_bets(house, rng, splits, doubles))
            if round_ is None or any(isinstance(step, Refuse) for step in round_.steps):
                break
            hand = round_.all_hands[-1]
            settled = round_.settlement(hand.wager)
            as_meant = len(round_.all_hands) == len(doubles) and bool(hand.doubled) == bool(doubles[-1])
            if settled and as_meant and result(settled):
                return WholeStepItem(round=round_, step=round_.steps.index(settled))
    return None
