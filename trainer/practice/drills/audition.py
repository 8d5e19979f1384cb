"""The mock audition: the table drill or a whole shift, on a school's standards."""

from trainer.formats.bets import BetRange
from trainer.formats.standards import Standards
from trainer.game.house import House
from trainer.game.value import replace
from trainer.practice.drills.drill import Drill
from trainer.practice.plans import AUDITION, Plan
from trainer.text.numbers import counted


def audition_plan(house: House, standards: Standards, seed: int) -> Plan:
    rounds, seats, minutes, shift = standards.rounds, standards.seats, standards.minutes, standards.shift
    drill = Drill("shift" if shift else "table", house, seed, level=standards.level, seats=seats, bets=standards.bets)
    setting = f"{rounds_dealt(rounds, seats, shift=shift)}, in {counted(minutes, 'minute')}. {house.name}."
    if shift:
        setting += " Players buy chips, come and go. Check the limits, and call the floor if anything goes wrong."
    if standards.bets:
        setting += " " + _about_bets(standards.bets, house)
    conduct = (
        "There are no hints, and mistakes are explained only at the end. The clock does not stop. "
        "You choose the seat at which play starts, and the seat at which you start to pay and take."
    )
    whose = f"set by {standards.school or 'your school'}" if standards.own else "this program's defaults"
    to_pass = (
        f"To pass, deal {standards.pass_mark:g}% of the rounds correctly, and be fast enough at each kind of step. "
        f"These standards are {whose}."
    )
    return replace(
        drill.plan(rounds, minutes * 60),
        title="Mock audition",
        source=AUDITION,
        intro="\n\n".join((setting, conduct, to_pass)),
        pass_mark=standards.pass_mark,
        paced=True,
    )


def _about_bets(asked: BetRange, house: House) -> str:
    """A standards file is written for no one house, so its bets may not suit this one."""
    bets = asked.under(house)
    if bets is None:
        return f"This table does not take the standards' bets of {asked.in_words(house)}, so you get its usual ones."
    return f"Bets are {bets.in_words(house)}."


def rounds_dealt(rounds: int, seats: int, *, shift: bool) -> str:
    dealt = f"{counted(rounds, 'round')} at a table of {seats}"
    return f"A shift of {dealt}" if shift else dealt
