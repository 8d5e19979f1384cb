"""Whether each side bet was within its limits, and got what it was due."""

from collections.abc import Iterator
from itertools import product, zip_longest

from trainer.audit.findings import VOID, Audit, Evidence, FindingKind, Observed
from trainer.audit.money import DEAD
from trainer.audit.payouts import check_payout, fits
from trainer.audit.play import lammers_changed
from trainer.audit.unseen import NOT_SEEN, card_lacking
from trainer.game.cards import UNSEEN, card, could_be_blackjack, is_blackjack
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.pay_tables import Cards, PayTable, deciding_cards, rests_on_unknown, waits_for_blackjack, win_on
from trainer.game.rounds import Round
from trainer.game.scenario import Seat
from trainer.game.steps import Settlement
from trainer.game.wagers import ON_THE_DEALERS_HAND, SideBet, Wager
from trainer.grading.mistakes import Mistake
from trainer.text.side_bets import bet_name

_TOO_FEW = "'side_paid' has fewer entries than the seat has side bets, so it is not clear which is whose."
_LAMMERS = "A fault in the play of this seat leaves it unknown how many lammers it should have had."
_QUEEN_OF_HEARTS = card("Q", "h")


def offered(house: House, bet: SideBet) -> PayTable | None:
    return next((table for table in house.side_bets if table.bet is bet), None)


def check_side_bets(audit: Audit, seat: Seat, report: Observed) -> None:
    round_, source = audit.round, Evidence(seat.number, "side_paid")
    wagers = [Wager(seat.number, kind=bet) for bet, _ in seat.side_bets]
    dues = [_due(round_, seat, bet, report) for bet, _ in seat.side_bets]
    entries = report.side_paid[: len(dues)]
    for bet, stake in seat.side_bets:
        if (table := offered(round_.house, bet)) and not table.within_limits(stake, seat.bet):
            _outside_limits(audit, seat, table, stake)
    in_order = len(entries) == len(dues) or all(
        paid in (None, VOID) or isinstance(due, str) or fits(paid, due)
        for due, paid in zip(dues, entries, strict=False)
    )
    for wager, due, paid in zip_longest(wagers, dues, entries):
        if paid == VOID or entries == (VOID,):
            audit.leave_unchecked(wager, "The floor called the bet dead.", source)
        elif isinstance(due, str) or not in_order:
            audit.leave_unchecked(wager, due if isinstance(due, str) else _TOO_FEW, source)
        else:
            check_payout(audit, due, paid, source)


def _due(round_: Round, seat: Seat, bet: SideBet, report: Observed) -> Settlement | str:
    """Or the reason that it cannot be known."""
    table, dealer = offered(round_.house, bet), round_.dealer
    if table is None:
        return "The house does not offer this side bet, so it is left out."
    if report.paid == (VOID,):
        return DEAD
    if UNSEEN in deciding_cards(bet, seat.cards, dealer):
        return NOT_SEEN
    if bet is SideBet.POT_OF_GOLD and lammers_changed(round_, seat.number) and not is_blackjack(dealer):
        return _LAMMERS
    readings = list(_readings(round_.house, seat.cards, dealer, report))
    if len({win_on(table, *each) for each in readings}) > 1:
        return "The result depends on which cards made a blackjack that is written as BJ."
    if any(rests_on_unknown(table, *each, round_.house.decks) for each in readings):
        return "The result depends on a suit that is not written."
    due = round_.settlement(Wager(seat.number, kind=bet))
    if due is None or (waits_for_blackjack(table, seat.cards) and could_be_blackjack(dealer)):
        return card_lacking(round_)
    return due


def _readings(house: House, dealt: Cards, dealer: Cards, report: Observed) -> Iterator[tuple[Cards, Cards]]:
    """The seat's cards and the dealer's in each way that they may have been: BJ stands for any ten."""
    if not (report.any_ten or report.either_up):
        return iter([(dealt, dealer)])
    tens = [each for each in map(card, house.ranks) if each.value == 10]
    seats = [(dealt[0], ten) for ten in tens] if report.any_ten else [dealt]
    dealers = [(card("A"), tens[0]), *((ten, card("A")) for ten in tens)] if report.either_up else [dealer]
    return product(seats, dealers)


def _outside_limits(audit: Audit, seat: Seat, table: PayTable, stake: Money) -> None:
    name, money = bet_name(table), audit.round.house.money
    limit = f"less than {money(table.least)}" if table.least and stake < table.least else ""
    most = f"the main bet, {money(seat.bet)}," if table.up_to_bet else money(table.most or 0)
    due = f"Accept no {limit or f'more than {most}'} on the {name}."
    happened, source = f"The dealer accepted {money(stake)} on the {name}.", Evidence(seat.number, "side_bets")
    wager = Wager(seat.number, kind=table.bet)
    audit.state(FindingKind.LIMIT, wager, Mistake.BET_OUTSIDE_LIMITS, source, happened, due)


def calls_for_a_card(round_: Round, seat: Seat) -> bool:
    """Whether a side bet of the seat's still waits on the dealer's hand."""
    tables = (offered(round_.house, bet) for bet, _ in seat.side_bets)
    waiting = (table for table in tables if table and not round_.settlement(Wager(seat.number, kind=table.bet)))
    return len(seat.cards) > 1 and any(
        table.bet in ON_THE_DEALERS_HAND or (not round_.peeks and _surely_waits(round_, seat, table))
        for table in waiting
    )


def _surely_waits(round_: Round, seat: Seat, table: PayTable) -> bool:
    """For a dealer blackjack to be found or ruled out."""
    if table.bet is SideBet.POT_OF_GOLD:
        return round_.lammers(seat.number) > 0 and not lammers_changed(round_, seat.number)
    return waits_for_blackjack(table, seat.cards)


def would_call_for_a_card(round_: Round, seat: Seat, *, for_blackjack: bool) -> bool:
    """Whether a side bet that the house does not offer explains a draw. That may be only to look for a blackjack."""
    left_out = {bet for bet, _ in seat.side_bets if not offered(round_.house, bet)}
    pot_waits = for_blackjack and SideBet.POT_OF_GOLD in left_out and round_.lammers(seat.number) > 0
    return pot_waits or not left_out.isdisjoint(ON_THE_DEALERS_HAND)


def may_hold_queens(house: House, seat: Seat) -> bool:
    """Whether cards that are not written in full may be the queens that wait for a dealer blackjack."""
    table = offered(house, SideBet.LUCKY_LADIES)
    if table is None or table.bet not in dict(seat.side_bets) or len(seat.cards) < 2:
        return False
    at_best = tuple(_QUEEN_OF_HEARTS if each in (UNSEEN, card("Q")) else each for each in seat.cards)
    return waits_for_blackjack(table, at_best)
