"""'Deal me one like…': a generated round of a chosen kind, dealt as the drills deal theirs."""

import random
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from trainer.formats.packs.soundness import flaws
from trainer.formats.problems import refusal
from trainer.game import steps
from trainer.game.basis import Basis
from trainer.game.bonuses import best_bonus
from trainer.game.cards import card, count
from trainer.game.house import House
from trainer.game.procedure import play_round
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Insurance, Request, Scenario, Signal, from_deck
from trainer.game.steps import Step, basis_of, cards_of
from trainer.game.value import replace
from trainer.game.wagers import SEATS
from trainer.practice.drills import chips, pit
from trainer.practice.drills.bonuses import bonuses, rescues
from trainer.practice.drills.free_bets import free_bets
from trainer.practice.drills.generator import EmptyShoe
from trainer.practice.drills.search import MOST_DEALS, RoundSearch, is_hard
from trainer.practice.drills.side_bets import round_with_side_bet
from trainer.practice.items import Item
from trainer.teaching.rounds.suits import has_super_bonus

_Deal = Callable[[RoundSearch], Round | None]
_Test = Callable[[Round, Step], bool]


class RoundLike(NamedTuple):
    name: str
    deal: _Deal
    has: _Test  # of one of its steps
    fits: Callable[[House], bool] = lambda _: True


def _from(*hands: str, up: str = "", asks: Signal | None = None, insurance: Insurance | None = None) -> _Deal:
    """One seat, which starts with one of `hands`. `up` is the dealer's first cards."""

    def deal(search: RoundSearch) -> Round:
        cards = tuple(map(card, search.rng.choice(hands or ("",)).split()))
        seat = replace(search.stakes().seat(search.rng.choice(SEATS)), side_bets=(), toke=0)
        seat = replace(seat, cards=cards, play=((Request(asks),),) if asks else (), insurance=insurance)
        return search.deal_out(from_deck(Scenario(tuple(map(card, up.split())), (seat,)), search.house.ranks))

    return deal


def _of_drill(make: Callable[[RoundSearch], Item]) -> _Deal:
    """A drill may leave out the house's calls, and a pack has them."""
    return lambda search: (round_ := make(search).round) and play_round(search.house, round_.scenario)


def _side_bet(search: RoundSearch) -> Round:
    return round_with_side_bet(search, search.rng.choice(search.house.side_bets))


def _a(*kinds: type[Step]) -> _Test:
    return lambda _, step: isinstance(step, kinds)


def _is_odd_blackjack(round_: Round, step: Step) -> bool:
    return basis_of(step) is Basis.NATURAL and is_hard(round_, step)


def _is_soft_17(round_: Round, step: Step) -> bool:
    """With a hand still on the table, so that it matters whether the dealer draws."""
    later = round_.steps[round_.steps.index(step) :]
    decides = any(isinstance(each, steps.Settlement) and basis_of(each) is not Basis.NATURAL for each in later)
    return decides and isinstance(step, steps.Draw | steps.Stop) and count(cards_of(step)) == (17, True)


def _is_split_double(_: Round, step: Step) -> bool:
    return isinstance(step, steps.Double) and step.hand.split


def _is_incident(_: Round, step: Step) -> bool:
    return isinstance(step, steps.Call) and step.incident is not None


def _rests_on(*bases: Basis) -> _Test:
    return lambda _, step: basis_of(step) in bases


_BLACKJACK = ("A K", "Q A", "A J", "10 A")
LIKES = (
    RoundLike("A blackjack on an odd bet", _from(*_BLACKJACK), _is_odd_blackjack),
    RoundLike("A soft 17 for the dealer", _from(up="6 A"), _is_soft_17),
    RoundLike(
        "A split with a double",
        _from("8 8", "7 7", "6 6", "3 3", "2 2", asks=Signal.SPLIT),
        _is_split_double,
        lambda house: house.double_after_split,
    ),
    RoundLike("A double", _from("6 5", "7 4", "8 3", "6 4", "8 2", "5 4", asks=Signal.DOUBLE), _a(steps.Double)),
    RoundLike("Split aces", _from("A A", asks=Signal.SPLIT), _a(steps.Split)),
    RoundLike("Insurance", _from(up="A", insurance=Insurance()), _rests_on(Basis.INSURANCE_WON, Basis.INSURANCE_LOST)),
    RoundLike(
        "Even money",
        _from(*_BLACKJACK, up="A", insurance=Insurance(even_money=True)),
        _rests_on(Basis.EVEN_MONEY),
        lambda house: house.offers_even_money,
    ),
    RoundLike(
        "A surrender",
        _from("10 6", "9 7", "K 5", up="10", asks=Signal.SURRENDER),
        _a(steps.Surrender),
        lambda house: house.surrender,
    ),
    RoundLike("A request that must be refused", _from(), _a(steps.Refuse)),
    RoundLike(
        "A side bet that wins",
        _side_bet,
        lambda _, step: isinstance(step, steps.Pay) and step.spot.is_side_bet,
        lambda house: bool(house.side_bets),
    ),
    RoundLike("A toke", RoundSearch.deal_with_toke, lambda _, step: step.spot.is_toke),
    RoundLike("A buy-in or change", _of_drill(chips.buy_ins), _a(steps.Exchange)),
    RoundLike("A bet outside the limits", _of_drill(pit.limits), _a(steps.LimitBet, steps.RefuseBet)),
    RoundLike("An incident", _of_drill(pit.incidents), _is_incident),
    RoundLike("A full table", lambda search: search.deal(len(SEATS)), _a(steps.Pay)),
)


def _of_hand(make: Callable[[RoundSearch], Item], rule: Rule | None = None) -> _Deal:
    """The round in which a drill found its hand."""
    return lambda search: _of_drill(make)(replace(search, rule=rule))


def _is_bonus(_: Round, step: Step) -> bool:
    return isinstance(step, steps.Pay) and step.bonus is not None


def _is_near_miss(round_: Round, step: Step) -> bool:
    """It is paid with no bonus, though it has a bonus's cards, or would make one with another last card."""
    if not (isinstance(step, steps.Pay) and step.spot.is_hand) or step.bonus:
        return False
    house, (*first, last) = round_.house, step.hand.cards
    return any(best_bonus(house.bonuses, (*first, card(rank, last.suit))) for rank in house.ranks)


def _is_free(kind: type[steps.Double | steps.Split | steps.Refuse]) -> _Test:
    return lambda _, step: isinstance(step, kind) and step.request.free


def _is_losing_lammer(_: Round, step: Step) -> bool:
    return isinstance(step, steps.Take) and step.spot.is_hand and step.hand.lammers > 0


def _pays_bonuses(house: House) -> bool:
    return bool(house.bonuses)


def _has_free_bets(house: House) -> bool:
    return house.has_free_bets


def _doubles_free(house: House) -> bool:
    return any(total in (house.double_totals or range(21)) for total in house.free_double_totals)


# Most houses have none of these.
LIKES_OF_OTHER_GAMES = (
    RoundLike("A bonus", _of_hand(bonuses), _is_bonus, _pays_bonuses),
    RoundLike("A hand that just misses a bonus", _of_hand(bonuses), _is_near_miss, _pays_bonuses),
    RoundLike(
        "A 21 that is paid at once", _from(), _rests_on(Basis.TWENTY_ONE), lambda house: house.twenty_one == "wins"
    ),
    RoundLike("A rescue", _of_hand(rescues), _rests_on(Basis.RESCUE), lambda house: house.rescue),
    RoundLike("A free double", _of_hand(free_bets, Rule.FREE_DOUBLE), _is_free(steps.Double), _doubles_free),
    RoundLike(
        "A free split",
        _of_hand(free_bets, Rule.FREE_SPLIT),
        _is_free(steps.Split),
        lambda house: house.free_splits != "no",
    ),
    RoundLike("A free bet that must be refused", _of_hand(free_bets), _is_free(steps.Refuse), _has_free_bets),
    RoundLike("A lammer that loses", _of_hand(free_bets), _is_losing_lammer, _has_free_bets),
    RoundLike("A 22 for the dealer", _from(), _rests_on(Basis.DEALER_22), lambda house: house.dealer_22 == "pushes"),
)


def likes_for(house: House) -> list[RoundLike]:
    """What is special to the house comes first."""
    return [like for like in (*LIKES_OF_OTHER_GAMES, *LIKES) if like.fits(house)]


def deal_like(like: RoundLike, house: House, rng: random.Random) -> Scenario:
    """Whole and sound. Raises `Unusable`."""
    for _ in range(MOST_DEALS if like.fits(house) else 0):
        search = RoundSearch(house=house, rng=rng, level=2, seats=1, bets=None, odd_bets=False, rule=None)
        with suppress(EmptyShoe):
            round_ = like.deal(search)
            is_like = round_ and any(like.has(round_, step) for step in round_.steps)
            if round_ and is_like and not (flaws(round_) or has_super_bonus(round_)):
                return round_.scenario
    raise refusal(like.name, f"No such round came up under {house.name}.", "Choose another kind, or write it yourself.")
