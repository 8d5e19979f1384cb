"""The drill of side bets: one bet, to be paid, taken or left to wait."""

from collections.abc import Iterator

from trainer.game.cards import card, could_be_blackjack
from trainer.game.house import House
from trainer.game.pay_tables import PayTable, usual_table, waits_for_blackjack
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Scenario, Seat
from trainer.game.steps import Call, Double, Split, Stage
from trainer.game.value import replace
from trainer.game.wagers import ON_THE_DEALERS_HAND, SEATS, SideBet, Wager
from trainer.practice.drills.chosen_hands import (
    ORDERLY,
    PAID_DOUBLE,
    PAID_SPLIT,
    ChosenHand,
    deal_chosen,
    most_lammers,
    with_bets,
    with_lammers,
)
from trainer.practice.drills.generator import CardShoe, deal_out
from trainer.practice.drills.players import FREE_DOUBLE
from trainer.practice.drills.search import MOST_DEALS, RoundSearch
from trainer.practice.drills.side_bet_cards import EASILY_MISSED, CardTest, ResultTest, cards_for, near_misses
from trainer.practice.drills.stakes import Stakes
from trainer.practice.items import Item, SideBetItem

_LOSING_SHARE = 0.4
_EASILY_MISSED_SHARE = 0.35  # of the hard winners
_WAITING_SHARE = 0.15  # of the items on a bet that can wait
_OF_FREE_BETS = (SideBet.PUSH_22, SideBet.POT_OF_GOLD)
_BET_FOR_RULE = {Rule.QUEENS_WAIT: SideBet.LUCKY_LADIES, Rule.BUSTER: SideBet.BUSTER}


def with_side_bets(house: House, bet: SideBet | None) -> House:
    """A house is lent, at the usual pay tables, the bet that is asked for, or all that suit it if it has none."""
    offered = [table.bet for table in house.side_bets]
    usual = [each for each in SideBet if house.has_free_bets or each not in _OF_FREE_BETS]
    lent = [bet] if bet else [] if offered else usual
    return replace(house, side_bets=(*house.side_bets, *(usual_table(each) for each in lent if each not in offered)))


def side_bets(search: RoundSearch) -> Item:
    asked, offered = search.bet or (search.rule and _BET_FOR_RULE.get(search.rule)), search.house.side_bets
    table = search.rng.choice([each for each in offered if each.bet is asked] or offered)
    early = search.rng.random() < _WAITING_SHARE or search.rule is Rule.QUEENS_WAIT
    if early and (item := _too_early(search, table)):
        return item
    round_ = round_with_side_bet(search, table)
    settlement = round_.settlement(Wager(round_.scenario.seats[0].number, kind=table.bet))
    assert settlement
    return SideBetItem(round=round_, step=round_.steps.index(settlement))


def _too_early(search: RoundSearch, table: PayTable) -> SideBetItem | None:
    """Just after the deal. A Pot of Gold is shown just after its first lammer, when it could be paid too soon."""
    if table.bet is SideBet.POT_OF_GOLD:
        round_ = _with_pot_of_gold(search, table, wins=True)
        given = (n for n, each in enumerate(round_.steps, 1) if isinstance(each, Double | Split) and each.request.free)
        later = (n for at in given for n, each in enumerate(round_.steps) if n >= at and not isinstance(each, Call))
        step = next(later, None)
        return SideBetItem(round=round_, step=step) if step and round_.steps[step].stage < Stage.SETTLE else None
    if (dealt := _dealt(search, table, _waits(search, table))) is None:
        return None
    after_the_deal = (each.stage > Stage.OPENING and not isinstance(each, Call) for each in dealt.steps)
    return SideBetItem(round=dealt, step=list(after_the_deal).index(True))


def round_with_side_bet(search: RoundSearch, table: PayTable) -> Round:
    """One seat with this bet. Each line of its table is as likely as any other."""
    if table.bet is SideBet.POT_OF_GOLD:
        return _with_pot_of_gold(search, table, wins=search.rng.random() >= _LOSING_SHARE)
    return next(round_ for wish in _wishes(search, table) if (round_ := _dealt(search, table, wish)))


def _waits(search: RoundSearch, table: PayTable) -> ResultTest | None:
    timing = search.house.side_bets_settled
    if table.bet in ON_THE_DEALERS_HAND:
        return lambda *_: True
    if table.bet is SideBet.LUCKY_LADIES and (timing == "after-deal" or search.rule is Rule.QUEENS_WAIT):
        return lambda cards, _: waits_for_blackjack(table, cards.seat) and could_be_blackjack(cards.dealer[:1])
    if timing == "after-peek":
        return lambda cards, _: search.house.peeks_under(cards.dealer[0])
    return (lambda *_: True) if timing == "with-hand" else None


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
        yield looking(rng.choice(near_misses(search.house, table.bet)), wins=False)
    yield lambda _, win: win is None


def _dealt(search: RoundSearch, table: PayTable, wish: ResultTest | None) -> Round | None:
    house, rng, stakes = search.house, search.rng, search.stakes()
    if wish is None or (cards := cards_for(house, table, wish, rng)) is None:
        return None
    begun = Scenario(cards.dealer, (replace(_seat(stakes, table), cards=cards.seat),))
    return deal_out(house, begun, CardShoe(house, rng), level=search.level, habits=ORDERLY)


def _seat(stakes: Stakes, table: PayTable) -> Seat:
    house, bet, number = stakes.house, stakes.bet(), stakes.rng.choice(SEATS)
    stake = stakes.side_bet(table, bet) or table.least or house.round_to
    if table.up_to_bet and stake > bet:  # the side bet's minimum is high for this table
        bet = min(stake, house.max_bet)
    return Seat(number, bet, (), side_bets=((table.bet, stake),))


def _with_pot_of_gold(search: RoundSearch, table: PayTable, *, wins: bool) -> Round:
    """Any number of lammers that the house can give. What looks like one is a double or a split that was paid for."""
    house, rng, seat = search.house, search.rng, _seat(search.stakes(), table)
    lammers = rng.randint(1, most_lammers(house)) if wins and house.has_free_bets else 0
    for _ in range(MOST_DEALS):
        if lammers:
            chosen = with_lammers(house, rng, lammers, pays_too=search.hard)
        else:
            paid = (with_bets(house, rng, (), (PAID_DOUBLE,)), with_bets(house, rng, (PAID_SPLIT,), (None, None)))
            refused = ChosenHand((card("A"), card("8")), ((FREE_DOUBLE,),))
            chosen = rng.choice((*paid, *paid, refused)) if search.hard else ChosenHand(())
        round_ = deal_chosen(search, chosen, seat)
        if round_ and round_.lammers(seat.number) == lammers:
            return round_
    return search.deal_out(Scenario((), (seat,)))
