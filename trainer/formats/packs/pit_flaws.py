"""Whether what a scenario has before the deal, and its incident, can happen under its house."""

from collections.abc import Iterator

from trainer.formats.packs.flaw import Flaw
from trainer.game.chips import in_order
from trainer.game.exchanges import Work, usual_chips
from trainer.game.floor import NEEDS_A_PLAYER, Mishap
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.scenario import Scenario, Seat
from trainer.game.wagers import SideBet, WagerKind


def pit_flaws(house: House, scenario: Scenario) -> Iterator[Flaw]:
    yield from _exchanges(house, scenario)
    if scenario.before or any(seat.put_out for seat in scenario.seats):
        for seat in scenario.seats:
            yield from _bets(house, seat)
    if scenario.incident and (cause := _impossible(house, scenario, scenario.incident.what, scenario.incident.seat)):
        yield Flaw(0, "incident", cause, "Change the incident, or its seat.")


def _exchanges(house: House, scenario: Scenario) -> Iterator[Flaw]:
    for put_down in scenario.before:
        usual, what = usual_chips(house, put_down), f"{house.money(put_down.amount)} at seat {put_down.seat}"
        if any(chip not in house.chips for chip, _ in (*put_down.stack, *usual)):
            yield Flaw(0, "before", f"This house's chips cannot make the {what}.", "Change the amount, or the rack.")
        elif put_down.work is not Work.BUY_IN and usual == in_order(put_down.stack):
            cause = f"The {what} is already in the chips that it would be given."
            yield Flaw(0, "before", cause, "Put down larger chips for change, or smaller ones to colour up.")


def _bets(house: House, seat: Seat) -> Iterator[Flaw]:
    put_out, staked = dict(seat.put_out), dict(seat.side_bets)
    yield from _made_up(house, seat, "bet", put_out.get(WagerKind.HAND), seat.bet, (house.min_bet, house.max_bet))
    for table in house.side_bets:
        if table.bet in staked:
            limits = table.least or 0, table.most or max(staked[table.bet], put_out.get(table.bet, 0))
            yield from _made_up(house, seat, "side_bets", put_out.get(table.bet), staked[table.bet], limits)
    for kind in put_out:
        if isinstance(kind, SideBet) and kind not in staked:
            fix = "Add it to 'side_bets', with the amount that it ends up at."
            yield Flaw(seat.number, "side_put_out", f"Seat {seat.number} puts out {kind}, but has no such bet.", fix)


def _made_up(
    house: House, seat: Seat, key: str, put_out: Money | None, bet: Money, limits: tuple[Money, Money]
) -> Iterator[Flaw]:
    (least, most), money = limits, house.money
    if not least <= bet <= most:
        cause = f"This round opens before the deal, so a bet of {money(bet)} would not be dealt to."
        first = "put_out" if key == "bet" else "side_put_out"
        yield Flaw(seat.number, key, cause, f"Write it under '{first}', and here a bet within the limits.")
    elif put_out and put_out >= least and bet != min(put_out, most):
        cause = f"{money(put_out)} is put out, so the bet is {money(min(put_out, most))}, not {money(bet)}."
        yield Flaw(seat.number, key, cause, "Change one of them.")


def _impossible(house: House, scenario: Scenario, what: Mishap, seat: int) -> str:
    betting = seat in (each.number for each in scenario.seats)
    if what is Mishap.LATE_BET:
        return f"A late bet goes into an empty place, and seat {seat} has a bet." * betting
    if what is Mishap.HOLE_CARD_EXPOSED and house.hole_card == "none":
        return f"{house.name} has no hole card to expose."
    return f"Nobody is betting at seat {seat}." * (not betting and (what in NEEDS_A_PLAYER or seat != 0))
