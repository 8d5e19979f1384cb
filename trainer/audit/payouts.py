"""One entry of a record, held against what its wager was due."""

from collections.abc import Iterator

from trainer.audit.findings import GIVEN_UP, TAKE, WIN, Audit, Evidence, Finding, FindingKind, Paid, diagnosed
from trainer.game.basis import Basis
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.rounds import Round
from trainer.game.scenario import Request, Signal
from trainer.game.steps import Settlement, Stage
from trainer.game.value import replace
from trainer.grading.answers import Action, Answer
from trainer.grading.mistakes import Mistake

_NO_AMOUNT = "It won and was paid, but the record does not say how much."
_NOT_WRITTEN = "The record does not say what was paid."
_NO_AMOUNT_TAKEN = "The hand was given up, but the record does not say how much was taken."
_AT_EVENS = "The record gives no amount, so it is counted at 1 to 1."


def gain_of(paid: Paid, wager: Hand | Settlement) -> Money:
    """A win of unknown size counts as 1 to 1, on money and lammers alike. A take is of the money alone."""
    return paid if isinstance(paid, int) else -wager.stake if paid == TAKE else wager.plays_for


def fits(paid: Paid, due: Settlement) -> bool:
    return due.gain > 0 if paid == WIN else gain_of(paid, due) == due.gain


def lacks_amount(paid: Paid, due: Money) -> str | None:
    """Why the entry says too little to be judged. `due` is the player's right gain."""
    if paid is None:
        return _NOT_WRITTEN
    if paid == GIVEN_UP:
        return _NO_AMOUNT_TAKEN
    return _NO_AMOUNT if paid == WIN and due > 0 else None


def check_payout(audit: Audit, due: Settlement, paid: Paid, source: Evidence) -> None:
    if reason := lacks_amount(paid, due.gain):
        audit.leave_unchecked(due.spot, reason, source)
    elif not fits(paid, due):
        audit.findings.append(wrong_payout(audit.round, due, paid, source))


def wrong_payout(round_: Round, due: Settlement, paid: Paid, source: Evidence) -> Finding:
    spot, gain = due.spot, gain_of(paid, due)
    if paid == TAKE and due.basis is not Basis.RESCUE:  # where "took the bet" would sound right
        answer = Answer(Action.TAKE, spot)
    elif gain:
        answer = Answer(Action.PAY if gain > 0 else Action.TAKE_PART, spot, abs(gain))
    else:
        answer = Answer(Action.PUSH, spot)
    finding = diagnosed(FindingKind.PAYOUT, round_, due, answer, source)
    if paid == WIN:
        finding = replace(finding, happened="The dealer paid it as a winner.").with_note(_AT_EVENS)
    if note := _if_miswritten(round_, due, paid):
        finding = finding.with_note(note)
    return replace(finding, mistakes=finding.mistakes + _settled_early(round_.house, due, paid))


def _settled_early(house: House, due: Settlement, paid: Paid) -> tuple[Mistake, ...]:
    """A record does not say when a hand was settled, so a slip during play may explain the money too."""
    hand, gain = due.hand, gain_of(paid, due)
    if not due.spot.is_hand or due.stage is not Stage.SETTLE:
        return ()
    if due.basis is Basis.NATURAL_TIE and gain == house.natural_wins(hand.bet):
        return (Mistake.NATURAL_TOO_SOON,)
    ace_counts_one = not hand.soft and any(card.value == 1 for card in hand.cards)
    taken = paid == TAKE or gain == -hand.stake != 0
    return (Mistake.TAKEN_AS_BUST,) if ace_counts_one and taken else ()


def _if_miswritten(round_: Round, due: Settlement, paid: Paid) -> str | None:
    """A record is judged as it is written. But where one word would make it right, its writer is told which."""
    house, hand = round_.house, due.hand
    if due.basis is Basis.RESCUE and paid == TAKE:
        return f"In a record, 'take' is the whole stake. If only the bet was taken, write -{house.money(hand.bet)}."
    if house.rescue and due.spot.is_hand and hand.doubled and hand.total < 21 and paid == -hand.bet:
        return "If the hand was rescued, this was right: write 'rescue' after the double."
    for request, freed in _with_more_free_bets(round_, due.spot.seat) if house.has_free_bets else ():
        if (instead := freed.settlement(due.spot)) and fits(paid, instead):
            return f"If the {request.signal} was free, this was right: write '{request.name}'."
    return None


def _with_more_free_bets(round_: Round, number: int) -> Iterator[tuple[Request, Round]]:
    """The round as each of a seat's paid doubles and splits that could have been free is made so, in turn."""
    scenario, seat = round_.scenario, round_.scenario.seat(number)
    for at, part in enumerate(seat.play):
        for position, request in enumerate(part):
            if request.signal not in (Signal.DOUBLE, Signal.SPLIT) or request.free or request.amount:
                continue
            free, parts = replace(request, free=True), [list(each) for each in seat.play]
            parts[at][position] = free
            changed = replace(seat, play=tuple(map(tuple, parts)))
            seats = tuple(changed if each.number == number else each for each in scenario.seats)
            freed = play_round(round_.house, replace(scenario, seats=seats))
            if not any(note.seat == number and note.request == free for note in freed.notes):
                seat = changed
                yield free, freed
