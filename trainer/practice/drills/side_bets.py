"""The drill of side bets: one bet, to be paid, taken or left to wait."""

from collections.abc import Iterator

from trainer.game.cards import could_be_blackjack
from trainer.game.house import House
from trainer.game.pay_tables import PayTable, usual_table, waits_for_blackjack
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Scenario, Seat
from trainer.game.steps import Call, Stage
from trainer.game.value import replace
from trainer.game.wagers import SEATS, SideBet, Wager
from trainer.practice.drills.generator import CardShoe, Habits, deal_out
from trainer.practice.drills.search import RoundSearch
from trainer.practice.drills.side_bet_cards import EASILY_MISSED, NEAR_MISSES, CardTest, ResultTest, cards_for
from trainer.practice.items import Item, SideBetItem

_LOSING_SHARE = 0.4
_EASILY_MISSED_SHARE = 0.35  # of the hard winners
_WAITING_SHARE = 0.15  # of the items on a bet that can wait
_BET_FOR_RULE = {Rule.QUEENS_WAIT: SideBet.LUCKY_LADIES, Rule.BUSTER: SideBet.BUSTER}


def with_side_bets(house: House, bet: SideBet | None) -> House:
    """A house is lent, at the usual pay tables, the bet that is asked for, or all eight if it has none."""
    offered = [table.bet for table in house.side_bets]
    lent = [bet] if bet else [] if offered else list(SideBet)
    return replace(house, side_bets=(*house.side_bets, *(usual_table(each) for each in lent if each not in offered)))


def side_bets(search: RoundSearch) -> Item:
    table = _table(search)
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


def _table(search: RoundSearch) -> PayTable:
    asked = search.bet or (search.rule and _BET_FOR_RULE.get(search.rule))
    offered = search.house.side_bets
    return search.rng.choice([table for table in offered if table.bet is asked] or offered)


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
    begun = Scenario(cards.dealer, (Seat(number, bet, cards.seat, side_bets=((table.bet, stake),)),))
    habits = {number: Habits(breaks_rules=0, insures=0)}
    return deal_out(house, begun, CardShoe(house.decks, rng), level=search.level, habits=habits)
