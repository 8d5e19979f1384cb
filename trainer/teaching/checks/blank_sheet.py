"""The sheet to fill in, with its example rounds dealt and paid rightly under a house."""

from collections.abc import Iterator
from pathlib import Path

from trainer.formats.packs.notation import write_amount, write_play
from trainer.formats.problems import Problems
from trainer.formats.records.sheet import sheet_rounds
from trainer.formats.sheets.by_hand import ByHand
from trainer.game.house import House
from trainer.game.procedure import play_round
from trainer.game.procedure.requests import doubles_free, splits_free
from trainer.game.rounds import Round
from trainer.game.scenario import Insurance, Request, Scenario, Seat, Signal
from trainer.game.steps import Double, Pay, Settlement, Split
from trainer.game.value import replace
from trainer.game.wagers import insurance_at
from trainer.library.starters import starter_rows, starter_sheet, workbook_of


def blank_sheet(house: House) -> bytes:
    header, *rows = starter_rows("record")
    written = ByHand(starter_sheet("record", ".csv"))
    examples = filter(None, sheet_rounds(Path("record.csv"), None, Problems(""), None, written))
    rounds = [_played(house, each.scenario) for each in examples]
    changes = [_cells(round_, seat) for round_ in rounds for seat in round_.scenario.seats]
    fitted = [list(map(cells.get, header, row)) for row, cells in zip(rows, changes, strict=True)]
    return workbook_of([header, *fitted, *([""] * header.index("help") + [each] for each in _help(house))])


def _help(house: House) -> Iterator[str]:
    """Without these, right dealing would be written down so that it looks wrong, or cannot be judged."""
    if house.has_free_bets:
        yield "play: for a lammer, write free double 9 or free split 3 K. Without free, it is the player's own money."
    if house.rescue:
        yield "play: a rescue is double 2, rescue. Under paid, write the amount that was taken, as in -25."
    if house.bonuses:
        yield "paid: write the winnings with the bonus in them. For a 6-7-8 or 7-7-7, write the suits, as in 6h 7h 8s."


def _played(house: House, scenario: Scenario) -> Round:
    """Each bet is brought within the limits, and nobody asks for what the house refuses or pays for what is free."""
    seats = tuple(_within_limits(house, seat) for seat in scenario.seats)
    tried = play_round(house, replace(scenario, seats=seats))
    return play_round(house, replace(scenario, seats=tuple(_as_allowed(tried, seat) for seat in seats)))


def _within_limits(house: House, seat: Seat) -> Seat:
    stakes = house.stakes_within(house.min_bet, house.max_bet) or [house.min_bet]
    bet = max(stakes[0], min(stakes[-1], seat.bet - seat.bet % house.round_to))
    return replace(seat, bet=bet, insurance=seat.insurance and Insurance())


def _as_allowed(tried: Round, seat: Seat) -> Seat:
    refused = {note.request.signal for note in tried.notes if note.request and note.seat == seat.number}
    free = {
        Signal.DOUBLE: any(isinstance(step, Double) and doubles_free(tried.house, step.hand) for step in tried.steps),
        Signal.SPLIT: any(isinstance(step, Split) and splits_free(tried.house, step.hand) for step in tried.steps),
    }

    def allowed(request: Request) -> Request:
        if request.signal in refused:
            return replace(request, signal=Signal.HIT if request.cards else Signal.STAND)
        return replace(request, free=free.get(request.signal, False))

    play = tuple(tuple(map(allowed, part)) for part in seat.play)
    return replace(seat, play=play, insurance=seat.insurance if tried.insurance.get(seat.number) else None)


def _cells(round_: Round, seat: Seat) -> dict[str, str]:
    insured = round_.insurance.get(seat.number)
    return {
        "bet": write_amount(seat.bet),
        "play": write_play(seat.play),
        "paid": " ".join(_paid(round_.settlement(hand.wager)) for hand in round_.hands[seat.number]),
        "insurance": write_amount(insured) if insured else "",
        "insurance_paid": _paid(round_.settlement(insurance_at(seat.number))),
    }


def _paid(step: Settlement | None) -> str:
    return "" if step is None else write_amount(step.amount) if isinstance(step, Pay) else str(step.do)
