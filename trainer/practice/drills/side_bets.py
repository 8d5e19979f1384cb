"""The drill of side bets: one bet, to be paid, taken or left to wait.

Its cards are made to give a chosen result, as a fair shoe would take thousands of rounds to give the rare ones.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from trainer.game.cards import SUITS, Card, card, could_be_blackjack, count, total
from trainer.game.house import House
from trainer.game.pay_tables import Cards, PayTable, Win, usual_table, waits_for_blackjack, win_on
from trainer.game.procedure.dealer import dealer_draws
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Scenario, Seat
from trainer.game.steps import Call, Stage
from trainer.game.value import replace
from trainer.game.wagers import SEATS, SideBet, Wager
from trainer.practice.drills.generator import CardShoe, deal_out
from trainer.practice.drills.players import Habits
from trainer.practice.drills.search import RoundSearch
from trainer.practice.items import Item, SideBetItem

_TRIES = 3000
_QUEEN_OF_HEARTS = card("Q", "h")
_NOTABLE_RANKS = ("7 7 7", "6 7 8", "K A 2", "A 2 3", "Q K A", "10 J K", "A 9", "K Q", "K J", "Q Q")
_LOSING_SHARE = 0.4
_EASILY_MISSED_SHARE = 0.35  # of the hard winners
_WAITING_SHARE = 0.15  # of the items on a bet that can wait
_OF_FREE_BETS = (SideBet.PUSH_22, SideBet.POT_OF_GOLD)
_BET_FOR_RULE = {Rule.QUEENS_WAIT: SideBet.LUCKY_LADIES, Rule.BUSTER: SideBet.BUSTER}


class FirstCards(NamedTuple):
    seat: Cards  # two
    dealer: Cards  # the up card and the next; for a Buster, the whole hand

    @property
    def three(self) -> Cards:
        return (*self.seat, self.dealer[0])

    def has(self, ranks: str) -> bool:
        return sorted(each.rank for each in self.three) == sorted(ranks.split())


ResultTest = Callable[[FirstCards, Win | None], bool]
CardTest = Callable[[FirstCards], bool]


def _suits(cards: Cards) -> int:
    return len({each.suit for each in cards})


def _of_one_colour(cards: Cards) -> bool:
    return len({each.suit in ("h", "d") for each in cards}) == 1


def _unlike_tens(first: Card, second: Card) -> bool:
    return first.value == second.value and first.rank != second.rank


_ACE_AT_AN_END: tuple[CardTest, ...] = (lambda c: c.has("A 2 3"), lambda c: c.has("Q K A"))
# Winners that are easy to take, or to pay short.
EASILY_MISSED: dict[SideBet, tuple[CardTest, ...]] = {
    SideBet.TWENTY_ONE_PLUS_3: _ACE_AT_AN_END,
    SideBet.TOP_3: _ACE_AT_AN_END,
    SideBet.LUCKY_LADIES: (lambda c: count(c.seat)[1],),
    SideBet.MATCH_THE_DEALER: (lambda c: c.seat[0].rank == c.seat[1].rank,),
    SideBet.LUCKY_LUCKY: (lambda c: any(each.is_ace for each in c.three),),
}
# Losers that are easy to pay.
NEAR_MISSES: dict[SideBet, tuple[CardTest, ...]] = {
    SideBet.TWENTY_ONE_PLUS_3: (lambda c: c.has("K A 2"), lambda c: c.has("10 J K"), lambda c: _of_one_colour(c.three)),
    SideBet.TOP_3: (
        lambda c: c.has("K A 2") and _suits(c.three) == 1,
        lambda c: _suits(c.three) == 1,
        lambda c: c.has("6 7 8") or c.has("Q K A"),
    ),
    SideBet.PERFECT_PAIRS: (lambda c: _unlike_tens(*c.seat), lambda c: c.seat[0].rank == c.dealer[0].rank),
    SideBet.LUCKY_LADIES: (lambda c: total(c.seat) == 19, lambda c: total(c.seat) == 21),
    SideBet.MATCH_THE_DEALER: (
        lambda c: _unlike_tens(c.seat[0], c.dealer[0]),
        lambda c: c.seat[0].rank == c.seat[1].rank,
    ),
    SideBet.LUCKY_LUCKY: (lambda c: total(c.three) == 18, lambda c: total(c.three) == 22),
    SideBet.ROYAL_MATCH: (lambda c: {each.rank for each in c.seat} == {"K", "Q"}, lambda c: _of_one_colour(c.seat)),
    SideBet.BUSTER: (lambda c: total(c.dealer) == 21, lambda c: len(c.dealer) >= 5),
}


def cards_for(house: House, table: PayTable, wish: ResultTest, rng: random.Random) -> FirstCards | None:
    """None if the house's decks hold no such cards: one deck has no suited pair."""
    for _ in range(_TRIES):
        cards = _drawn_out(house, rng) if table.bet is SideBet.BUSTER else _shaped(house, rng)
        possible = max(Counter(cards.seat + cards.dealer).values()) <= house.decks
        if possible and wish(cards, win_on(table, cards.seat, cards.dealer)):
            return cards
    return None


def _shaped(house: House, rng: random.Random) -> FirstCards:
    """Far more often alike, or in a run, than cards from a shoe are."""
    if rng.random() < 0.03:
        dealer = [card("A", rng.choice(SUITS)), rng.choice(house.one_deck)]
        return FirstCards((_QUEEN_OF_HEARTS,) * 2, tuple(rng.sample(dealer, 2)))
    at = rng.randrange(len(house.ranks) - 2)
    one, notable = rng.choice(house.ranks), [rank for rank in rng.choice(_NOTABLE_RANKS).split() if rank in house.ranks]
    shaped = rng.choice(([], [], [], [one] * 2, [one] * 3, list(house.ranks[at : at + 3]), notable, notable))
    ranks = rng.sample([*shaped, *rng.choices(house.ranks, k=3 - len(shaped))], 3)
    suits = [rng.choice(SUITS)] * 3 if rng.random() < 0.25 else rng.choices(SUITS, k=3)
    first, second, up = map(card, ranks, suits)
    return FirstCards((first, second), (up, rng.choice(house.one_deck)))


def _drawn_out(house: House, rng: random.Random) -> FirstCards:
    """The smaller its first cards, the longer the dealer's hand."""
    length, highest = rng.choice(((2, 10), (3, 8), (4, 5), (5, 4), (6, 3), (7, 3)))
    small = [each for each in house.one_deck if each.value <= highest]
    dealer: list[Card] = []
    while dealer_draws(house, dealer)[0]:
        dealer.append(rng.choice(small if len(dealer) < length else house.one_deck))
    return FirstCards(tuple(rng.sample(house.one_deck, 2)), tuple(dealer))


def with_side_bets(house: House, bet: SideBet | None) -> House:
    """A house is lent, at the usual pay tables, the bet that is asked for, or all eight if it has none."""
    offered = [table.bet for table in house.side_bets]
    lent = (
        [bet]
        if bet
        else []
        if offered
        else [each for each in SideBet if house.has_free_bets or each not in _OF_FREE_BETS]
    )
    return replace(house, side_bets=(*house.side_bets, *(usual_table(each) for each in lent if each not in offered)))


def side_bets(search: RoundSearch) -> Item:
    asked, offered = search.bet or (search.rule and _BET_FOR_RULE.get(search.rule)), search.house.side_bets
    table = search.rng.choice([each for each in offered if each.bet is asked] or offered)
    early = search.rng.random() < _WAITING_SHARE or search.rule is Rule.QUEENS_WAIT
    if early and (round_ := _dealt(search, table, _waits(table))):
        after_the_deal = (each.stage > Stage.OPENING and not isinstance(each, Call) for each in round_.steps)
        return SideBetItem(round=round_, step=list(after_the_deal).index(True))
    round_ = round_with_side_bet(search, table)
    settlement = round_.settlement(Wager(round_.scenario.seats[0].number, kind=table.bet))
    assert settlement
    return SideBetItem(round=round_, step=round_.steps.index(settlement))


def round_with_side_bet(search: RoundSearch, table: PayTable) -> Round:
    """One seat with this bet. Each line of its table is as likely as any other."""
    return next(round_ for wish in _wishes(search, table) if (round_ := _dealt(search, table, wish)))


def _waits(table: PayTable) -> ResultTest | None:
    if table.bet is SideBet.BUSTER:
        return lambda *_: True
    if table.bet is SideBet.LUCKY_LADIES:
        return lambda cards, _: waits_for_blackjack(table, cards.seat) and could_be_blackjack(cards.dealer[:1])
    return None


def _wishes(search: RoundSearch, table: PayTable) -> Iterator[ResultTest]:
    """The first that can be had is dealt."""
    rng = search.rng

    def looking(look: CardTest, *, wins: bool) -> ResultTest:
        return lambda cards, win: (win is not None) == wins and look(cards)

    def on_line(name: str) -> ResultTest:
        return lambda _, win: win is not None and name in (line.name for line in win.lines)

    if rng.random() >= _LOSING_SHARE:
        if search.hard and table.bet in EASILY_MISSED and rng.random() < _EASILY_MISSED_SHARE:
            yield looking(rng.choice(EASILY_MISSED[table.bet]), wins=True)
        yield from (on_line(line.name) for line in rng.sample(table.lines, len(table.lines)))
    if search.hard:
        yield looking(rng.choice(NEAR_MISSES[table.bet]), wins=False)
    yield lambda _, win: win is None


def _dealt(search: RoundSearch, table: PayTable, wish: ResultTest | None) -> Round | None:
    house, rng, stakes = search.house, search.rng, search.stakes()
    if wish is None or (cards := cards_for(house, table, wish, rng)) is None:
        return None
    bet, number = stakes.bet(), rng.choice(SEATS)
    stake = stakes.side_bet(table, bet) or table.least or house.round_to
    if table.up_to_bet and stake > bet:  # the side bet's minimum is high for this table
        bet = min(stake, house.max_bet)
    begun = Scenario(cards.dealer, (Seat(number, bet, cards.seat, side_bets=((table.bet, stake),)),))
    habits = {number: Habits(breaks_rules=0, insures=0)}
    return deal_out(house, begun, CardShoe(house, rng), level=search.level, habits=habits)
