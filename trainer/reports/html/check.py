"""The result of checking records, as a page to print."""

from collections.abc import Sequence
from datetime import datetime
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from trainer.audit.findings import GIVEN_UP, TAKE, VOID, WIN, FindingKind, Paid
from trainer.audit.money import insurance_that_stood
from trainer.audit.play import dealt_out_of_turn, hands_as_dealt
from trainer.formats.packs.notation import write_play
from trainer.formats.records.check import Check, FlaggedRound
from trainer.game.basis import Basis
from trainer.game.cards import Card
from trainer.game.house import House
from trainer.game.rounds import Departure
from trainer.game.scenario import Seat
from trainer.game.steps import Pay, Settlement
from trainer.game.wagers import Wager, toke_at
from trainer.reports import findings as words
from trainer.reports.html.render import render, save_page
from trainer.text.cards import dealer_in_words, hand_in_words
from trainer.text.mistakes import MISTAKES

MOST_DRAWN = 2000  # rounds: a browser gives up on many more
MOST_ON_SCREEN = 50  # of the rounds, and of each list
_MOST_LISTED = 200  # of the problems, and of the things unjudged for one reason
_IN_WORDS: dict[Paid, str] = {
    TAKE: "taken",
    WIN: "paid as a winner",
    VOID: "void",
    GIVEN_UP: "given up",
    None: "not recorded",
}


class _Wager(NamedTuple):
    """A hand, a side bet or a toke."""

    name: str  # of a hand, its total
    stake: str
    paid: str
    wrong: bool
    judged: bool
    cards: tuple[Card, ...] = ()  # with no suit that the record does not give: the page may be held against a video
    note: str = ""  # a hand's bonus or rescue


class _Seat(NamedTuple):
    number: int
    hands: list[_Wager]
    beside: list[_Wager]
    notes: list[str]
    wrong: bool


class _Table(NamedTuple):
    flagged: FlaggedRound
    dealer: tuple[Card, ...]
    total: str
    spare: tuple[Card, ...]
    short: bool
    seats: list[_Seat]


def _paid(house: House, paid: Paid) -> str:
    if not isinstance(paid, int):
        return _IN_WORDS[paid]
    return f"paid {house.money(paid)}" if paid > 0 else f"{house.money(-paid)} taken" if paid else "push"


def _beside(flagged: FlaggedRound, seat: Seat) -> list[_Wager]:
    house, report = flagged.round.house, flagged.reports[seat.number]
    entries = chain(report.side_paid, repeat(None))
    wagers = [(Wager(seat.number, kind=bet), stake, next(entries)) for bet, stake in seat.side_bets]
    wagers += [(toke_at(seat.number), seat.toke, report.toke_paid)] if seat.toke else []
    wrong, unjudged = ({entry.spot for _, entry in each} for each in (flagged.findings, flagged.unchecked))
    return [
        _Wager(
            words.wager_words(house, each), house.money(stake), _paid(house, paid), each in wrong, each not in unjudged
        )
        for each, stake, paid in wagers
    ]


def _bonus_or_rescue(due: Settlement | None) -> str:
    if isinstance(due, Pay) and due.bonus:
        return f"bonus of {due.odds}"
    return "rescued" if due and due.basis is Basis.RESCUE else ""


def _seat(flagged: FlaggedRound, seat: Seat) -> _Seat:
    round_, report = flagged.round, flagged.reports[seat.number]
    house, hands = round_.house, []
    findings = [finding for _, finding in flagged.findings if finding.spot.seat == seat.number]
    mispaid = {finding.spot.hand for finding in findings if finding.kind is FindingKind.PAYOUT}
    unjudged = {entry.spot.hand for _, entry in flagged.unchecked if entry.spot.seat == seat.number}
    out_of_turn = dealt_out_of_turn(round_, seat.number)
    for hand in hands_as_dealt(round_, seat):
        stakes = (hand.bet, hand.free_bet), (hand.doubled, hand.free_double)
        stake = " + ".join("lammer" if free else house.money(amount) for amount, free in stakes if amount)
        paid = _paid(house, report.paid_on(hand.number))
        total, judged = hand_in_words(hand.cards, split=hand.split), not (out_of_turn or hand.number in unjudged)
        stake = stake if hand.free_bet else f"bet {stake}"
        note = _bonus_or_rescue(round_.settlement(hand.wager)) if judged else ""
        hands.append(_Wager(total, stake, paid, hand.number in mispaid, judged, cards=hand.cards, note=note))
    notes = [write_play(seat.play, rescues=house.rescue)] if any(seat.play) else []
    if stood := insurance_that_stood(round_, seat):
        notes.append(f"insurance {house.money(stood)}, {_paid(house, report.insurance_paid)}")
    elif seat.insurance:
        asked = "even money" if seat.insurance.even_money else "insurance"
        notes.append(f"{asked} refused" if seat.insurance.refused else asked)
    return _Seat(seat.number, hands, beside=_beside(flagged, seat), notes=notes, wrong=out_of_turn or bool(findings))


def _table(flagged: FlaggedRound) -> _Table:
    round_ = flagged.round
    written = round_.scenario.dealer
    drew_wrongly = any(finding.kind is FindingKind.DRAW for _, finding in flagged.findings)
    short = drew_wrongly and any(note.departure is Departure.DEALER_SHORT for note in round_.notes)
    due = round_.dealer if drew_wrongly else written
    seats = [_seat(flagged, seat) for seat in round_.scenario.seats]
    total = dealer_in_words(round_.house, due)
    return _Table(flagged, dealer=due, total=total, spare=written[len(due) :], short=short, seats=seats)


def save_report(check: Check, path: Path) -> None:
    save_page(path, report_page(check), empty=check.is_empty)


def report_page(check: Check, notes: Sequence[str] = (), *, from_command: bool = True, on_screen: bool = False) -> str:
    """`on_screen` is shorter, and lacks the verdict and the problems, which the page around it has."""
    now = datetime.now()
    faulty = [flagged for flagged in check.flagged if flagged.findings]
    return render(
        "check.html",
        check=check,
        tally=check.summary.all,
        words=words,
        mistakes=MISTAKES,
        path=Path,
        tables=list(map(_table, faulty[: MOST_ON_SCREEN if on_screen else MOST_DRAWN])),
        most_listed=MOST_ON_SCREEN if on_screen else _MOST_LISTED,
        notes=[*words.matched(check), *notes],
        from_command=from_command,
        on_screen=on_screen,
        date=f"{now.day} {now:%B %Y, %H:%M}",
    )
